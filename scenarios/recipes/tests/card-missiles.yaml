scenario: Missiles reach any enemy area from a centre, once a round, and cost no attack
rules: card-missiles
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 2/2/3}
  board:
    rome: {owner: red, tank: 1, centre: true}
    alps: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1, mech: 2}
steps:
  - {use: {missiles: {from: alps, to: paris}}, illegal: house.missiles}
  - {use: {missiles: {from: rome, to: gaul}}, illegal: house.missiles}
  - use: {missiles: {from: rome, to: paris}}
    expect: {attacks_left: 2, battle: {kind: bombard, from: rome, to: paris, dice: 3}}
  - {roll: 2, expect: {outcome: strike, board: {paris: {owner: blue, mech: 1}}}}
  - {use: {missiles: {from: rome, to: paris}}, illegal: house.missiles}
---
scenario: A missile card in the hand gives no missiles
rules: card-missiles
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 5/1/1}
  hands: {red: [2/2/3]}
  board:
    rome: {owner: red, tank: 1, centre: true}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {missiles: {from: rome, to: paris}}, illegal: house.missiles}
---
scenario: Missiles spare what is under truce, and a locked capital
rules: card-missiles
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  round: 1
  cards: {red: 2/2/3}
  board:
    rome: {owner: red, tank: 1, centre: true}
    alps: {owner: blue, tank: 1, centre: true}
    gaul: {owner: blue, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {missiles: {from: rome, to: alps}}, illegal: house.missiles}
  - {use: {missiles: {from: rome, to: paris}}, illegal: house.missiles}
  - {use: {missiles: {from: rome, to: gaul}}, expect: {battle: {to: gaul}}}
---
scenario: Missiles spare an ally, in whichever order the recipes are named
rules: {extends: [card-missiles, teams]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 2/2/3*}
  board: {rome: {owner: red, tank: 1, centre: true}, gaul: {owner: green, tank: 1}, paris: {owner: neutral, tank: 1}}
steps:
  - {use: {missiles: {from: rome, to: rome}}, illegal: house.missiles}
  - {use: {missiles: {from: rome, to: gaul}}, illegal: house.missiles}
  - use: {missiles: {from: rome, to: paris}}
