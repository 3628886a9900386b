scenario: All players share one supply of centres
tags: [supply]
rules: {centres: {supply: 2}}
map: {land: [turin, milan, lyon]}
given:
  phase: production
  points: 12
  board:
    turin: {owner: red, tank: 1}
    milan: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1, centre: true}
steps:
  - build: turin
    note: To keep the example small, the box holds 2 centres here, not the standard 24.
  - build: milan
    illegal: supply.centres
    note: Blue's centre and red's first have emptied the box.
---
scenario: The board holds twenty-four centres, abandoned ones included
tags: [supply]
map:
  land: [turin, milan, genoa, venice, naples, bari, lyon, lille, nantes, brest, dijon, metz, bonn,
         essen, kiel, mainz, munich, bremen, porto, bilbao, seville, malaga, graz, linz, basel]
given:
  phase: production
  points: 12
  board:
    turin: {owner: red, tank: 1}
    milan: {owner: red, tank: 1}
    genoa: {owner: red, tank: 1, centre: true}
    venice: {owner: blue, tank: 1, centre: true}
    naples: {owner: neutral, tank: 1, centre: true}
    bari: &abandoned {centre: true}
    lyon: *abandoned
    lille: *abandoned
    nantes: *abandoned
    brest: *abandoned
    dijon: *abandoned
    metz: *abandoned
    bonn: *abandoned
    essen: *abandoned
    kiel: *abandoned
    mainz: *abandoned
    munich: *abandoned
    bremen: *abandoned
    porto: *abandoned
    bilbao: *abandoned
    seville: *abandoned
    malaga: *abandoned
    graz: *abandoned
    linz: *abandoned
    basel: *abandoned
steps:
  - build: turin
  - {build: milan, illegal: supply.centres}
