# The built-in map `world`. It is an original map with the published counts of Dust: 48 land areas (6 capitals, 12 VK)
# and 28 sea areas (4 VK), wrapping east to west. It is not the printed board.
#
# Every capital has 3 land links, 2 sea links, and a VK deposit on land within 3 links. The other links and deposits
# were balanced with `dustcheck simulate`. See docs/world.md.
name: World

land: [alaska, yukon, prairies, quebec, greenland, california, texas, newyork, mexico,
       colombia, peru, amazon, brazil, santiago, pampas, patagonia,
       iceland, britain, norway, paris, germany, iberia, balkans, moscow,
       sahara, egypt, nigeria, ethiopia, congo, zambezi, capetown, madagascar,
       siberia, kamchatka, mongolia, beijing, japan, tibet, persia, arabia, india, siam,
       java, papua, darwin, perth, sydney, zealand]

sea: [arctic, norwegian, hudson, labrador, natlantic, biscay, med, sargasso, caribbean, midatlantic, guinea,
      satlantic, benguela, agulhas, arabian, bengal, indian,
      bering, yellowsea, chinasea, philippine, coral, tasman, npacific, galapagos, spacific, humboldt, drake]

capitals: [newyork, santiago, paris, capetown, beijing, sydney]

vk: [amazon, brazil, patagonia, iceland, norway, balkans, nigeria, ethiopia, siberia, siam, java, papua,
     midatlantic, satlantic, indian, coral]

# The nearest rivals, 3 links apart.
adjacent_capitals: {newyork: [paris], sydney: [capetown, santiago]}

links:
  # Land to land.
  alaska: [yukon, kamchatka]
  yukon: [prairies, california]
  prairies: [quebec, california, texas, newyork]
  quebec: [greenland, newyork]
  greenland: [iceland]
  california: [texas, mexico]
  texas: [newyork, mexico]
  mexico: [colombia]
  colombia: [peru, amazon]
  peru: [amazon, santiago]
  amazon: [brazil, pampas]
  brazil: [pampas, sahara]
  santiago: [pampas, patagonia]
  pampas: [patagonia]
  patagonia: [zealand]
  iceland: [britain, norway]
  britain: [norway, paris]
  norway: [germany, moscow]
  paris: [germany, iberia]
  germany: [balkans, moscow]
  iberia: [sahara]
  balkans: [moscow, persia]
  moscow: [siberia]
  sahara: [egypt, nigeria]
  egypt: [nigeria, ethiopia, arabia]
  nigeria: [congo]
  ethiopia: [congo, zambezi, arabia]
  congo: [zambezi, capetown]
  zambezi: [capetown, madagascar]
  capetown: [madagascar]
  madagascar: [perth]
  siberia: [kamchatka, mongolia, persia]
  kamchatka: [mongolia, japan]
  mongolia: [beijing, tibet]
  beijing: [japan, tibet]
  tibet: [persia, india]
  persia: [arabia, india]
  arabia: [india]
  india: [siam]
  siam: [java]
  java: [papua, darwin, perth]
  papua: [darwin]
  darwin: [perth, sydney]
  perth: [sydney]
  sydney: [zealand]
  # Each sea's coasts, then the seas beyond it.
  arctic: [moscow, siberia, norwegian, bering]
  norwegian: [greenland, iceland, norway, labrador]
  hudson: [yukon, prairies, quebec, labrador]
  labrador: [quebec, greenland, iceland, natlantic]
  natlantic: [quebec, newyork, britain, biscay, sargasso]
  biscay: [britain, paris, iberia, midatlantic]
  med: [paris, iberia, balkans, sahara, egypt, midatlantic]
  sargasso: [newyork, caribbean, midatlantic]
  caribbean: [texas, mexico, colombia, galapagos]
  midatlantic: [amazon, brazil, sahara, guinea]
  guinea: [brazil, nigeria, congo, satlantic, benguela]
  satlantic: [pampas, patagonia, benguela, drake]
  benguela: [congo, capetown, agulhas]
  agulhas: [capetown, madagascar, indian, tasman]
  arabian: [ethiopia, arabia, india, bengal, indian]
  bengal: [india, siam, java, indian, chinasea]
  indian: [madagascar, perth]
  bering: [kamchatka, alaska, npacific]
  yellowsea: [beijing, japan, chinasea, philippine]
  chinasea: [beijing, siam, java, philippine]
  philippine: [japan, papua, coral, npacific]
  coral: [papua, darwin, sydney, zealand, tasman, spacific]
  tasman: [perth, sydney, zealand]
  npacific: [alaska, california, galapagos]
  galapagos: [mexico, colombia, humboldt, spacific]
  spacific: [zealand, humboldt, drake]
  humboldt: [peru, santiago, drake]
  drake: [santiago, patagonia]

groups:
  north_america: [alaska, yukon, prairies, quebec, greenland, california, texas, newyork, mexico]
  south_america: [colombia, peru, amazon, brazil, santiago, pampas, patagonia]
  europe: [iceland, britain, norway, paris, germany, iberia, balkans, moscow]
  africa: [sahara, egypt, nigeria, ethiopia, congo, zambezi, capetown, madagascar]
  asia: [siberia, kamchatka, mongolia, beijing, japan, tibet, persia, arabia, india, siam]
  oceania: [java, papua, darwin, perth, sydney, zealand]
  mountains: [yukon, peru, norway, balkans, ethiopia, persia, tibet, papua]
  islands: [greenland, iceland, britain, madagascar, japan, java, papua, zealand]

# Stretched as on a game board, so that crowded areas have room.
positions:
  alaska: [122, 822]
  yukon: [255, 795]
  prairies: [315, 705]
  quebec: [440, 730]
  greenland: [555, 865]
  california: [185, 650]
  texas: [300, 600]
  newyork: [420, 635]
  mexico: [270, 505]
  colombia: [385, 425]
  peru: [365, 320]
  amazon: [480, 355]
  brazil: [580, 290]
  santiago: [380, 210]
  pampas: [512, 205]
  patagonia: [435, 125]
  iceland: [690, 795]
  britain: [690, 708]
  norway: [850, 815]
  paris: [755, 625]
  germany: [850, 700]
  iberia: [708, 525]
  balkans: [905, 605]
  moscow: [985, 740]
  sahara: [730, 415]
  egypt: [890, 425]
  nigeria: [805, 340]
  ethiopia: [975, 325]
  congo: [855, 255]
  zambezi: [960, 190]
  capetown: [870, 115]
  madagascar: [1075, 155]
  siberia: [1150, 800]
  kamchatka: [1385, 800]
  mongolia: [1235, 710]
  beijing: [1315, 625]
  japan: [1460, 660]
  tibet: [1185, 605]
  persia: [1055, 590]
  arabia: [1020, 460]
  india: [1160, 480]
  siam: [1285, 485]
  java: [1330, 325]
  papua: [1465, 345]
  darwin: [1370, 240]
  perth: [1275, 160]
  sydney: [1400, 150]
  zealand: [1545, 90]
  arctic: [1065, 900]
  norwegian: [715, 890]
  hudson: [375, 810]
  labrador: [560, 768]
  natlantic: [550, 670]
  biscay: [622, 608]
  med: [835, 508]
  sargasso: [515, 560]
  caribbean: [405, 520]
  midatlantic: [578, 468]
  guinea: [715, 255]
  satlantic: [595, 60]
  benguela: [740, 65]
  agulhas: [1085, 40]
  arabian: [1095, 370]
  bengal: [1225, 385]
  indian: [1185, 250]
  bering: [1515, 890]
  yellowsea: [1420, 555]
  chinasea: [1405, 440]
  philippine: [1530, 485]
  coral: [1530, 235]
  tasman: [1420, 40]
  npacific: [110, 555]
  galapagos: [205, 385]
  spacific: [120, 170]
  humboldt: [250, 255]
  drake: [290, 60]

labels:
  alaska: Alaska
  yukon: Yukon
  prairies: Prairies
  quebec: Quebec
  greenland: Greenland
  california: California
  texas: Texas
  newyork: New York
  mexico: Mexico
  colombia: Colombia
  peru: Peru
  amazon: Amazon
  brazil: Brazil
  santiago: Santiago
  pampas: Pampas
  patagonia: Patagonia
  iceland: Iceland
  britain: Britain
  norway: Norway
  paris: Paris
  germany: Germany
  iberia: Iberia
  balkans: Balkans
  moscow: Moscow
  sahara: Sahara
  egypt: Egypt
  nigeria: Nigeria
  ethiopia: Ethiopia
  congo: Congo
  zambezi: Zambezi
  capetown: Cape Town
  madagascar: Madagascar
  siberia: Siberia
  kamchatka: Kamchatka
  mongolia: Mongolia
  beijing: Beijing
  japan: Japan
  tibet: Tibet
  persia: Persia
  arabia: Arabia
  india: India
  siam: Siam
  java: Java
  papua: Papua
  darwin: Darwin
  perth: Perth
  sydney: Sydney
  zealand: New Zealand
  arctic: Arctic Ocean
  norwegian: Norwegian Sea
  hudson: Hudson Bay
  labrador: Labrador Sea
  natlantic: North Atlantic
  biscay: Biscay
  med: Mediterranean
  sargasso: Sargasso Sea
  caribbean: Caribbean
  midatlantic: Mid-Atlantic
  guinea: Gulf of Guinea
  satlantic: South Atlantic
  benguela: Benguela
  agulhas: Agulhas
  arabian: Arabian Sea
  bengal: Bay of Bengal
  indian: Indian Ocean
  bering: Bering Sea
  yellowsea: Yellow Sea
  chinasea: China Sea
  philippine: Philippine Sea
  coral: Coral Sea
  tasman: Tasman Sea
  npacific: North Pacific
  galapagos: Galapagos
  spacific: South Pacific
  humboldt: Humboldt
  drake: Drake Passage
