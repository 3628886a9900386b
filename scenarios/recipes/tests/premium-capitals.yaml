scenario: Another player's 20 VP do not open the capitals, and nor does an attack on plain land
rules: premium-capitals
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {red: 19, blue: 20}
  board:
    gaul: {owner: red, tank: 2}
    alps: {owner: blue, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {attack: {from: gaul, to: paris}, illegal: attack.capital-lock}
  - attack: {from: gaul, to: alps, units: {tank: 1}}
  - {roll: 1, expect: {counters: {opened: 0}}}
  - {attack: {from: gaul, to: paris}, illegal: attack.capital-lock}
---
scenario: Once a player with 20 VP has attacked a capital, even in vain, everyone may
rules: premium-capitals
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {red: 20}
  board:
    rome: {owner: red, tank: 1}
    alps: {owner: blue, tank: 1}
    gaul: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {attack: {from: gaul, to: paris}, expect: {counters: {opened: 1}}}
  - {roll: 1, expect: {outcome: repelled}}
  - end: combat
  - end: production
  - end: movement
  - {attack: {from: alps, to: rome}, expect: {turn: blue, battle: {to: rome, to_roll: defender}}}
---
scenario: Missiles open the capitals, and then anyone's missiles may hit one
rules: {extends: [premium-capitals, card-missiles]}
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {red: 20}
  cards: {red: 2/2/3, blue: 2/2/3*}
  board: {rome: {owner: red, tank: 1, centre: true}, paris: {owner: blue, tank: 1, centre: true}}
steps:
  - use: {missiles: {from: rome, to: paris}}
  - {roll: 0, expect: {counters: {opened: 1}}}
  - end: combat
  - end: production
  - end: movement
  - use: {missiles: {from: paris, to: rome}}
---
scenario: Until then, a player without the VP fires at none
rules: {extends: [card-missiles, premium-capitals]}
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 20}
  cards: {red: 2/2/3}
  board: {rome: {owner: red, tank: 1, centre: true}, paris: {owner: blue, tank: 1}}
steps:
  - {use: {missiles: {from: rome, to: paris}}, illegal: house.missiles}
---
scenario: An open capital may be walked into, even where locked ones may not
rules: {extends: premium-capitals, movement: {locked_capitals: true}}
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  capitals: {blue: paris}
  counters: {opened: 1}
  board: {gaul: {owner: red, tank: 1}}
steps:
  - move: {from: gaul, to: paris}
