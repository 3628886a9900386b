scenario: A fortress costs points, and needs own land that has none
rules: fortresses
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  points: 11
  board:
    rome: {owner: red, tank: 1}
    alps: {owner: red, tank: 1}
    gaul: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {fortify: {area: paris}}, illegal: house.fortify}
  - {use: {fortify: {area: rome}}, expect: {points: 7, counters: {fort: {rome: 1, alps: 0}}}}
  - {use: {fortify: {area: rome}}, illegal: house.fortify}
  - {use: {fortify: {area: alps}}, expect: {points: 3}}
  - {use: {fortify: {area: gaul}}, illegal: house.fortify}
---
scenario: A fortress gives its defender 2 dice, gives an attacker none, and falls with its area
rules: fortresses
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  counters: {fort: {alps: 1, gaul: 1}}
  board:
    alps: {owner: red, tank: 2}
    gaul: {owner: blue, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {attack: {from: alps, to: gaul}, expect: {battle: {to_roll: defender, dice: 3}}}
  - {roll: 0, expect: {battle: {to_roll: attacker, dice: 2}}}
  - {roll: 1, expect: {outcome: captured, counters: {fort: {alps: 1, gaul: 0}}}}
  - {attack: {from: gaul, to: paris}, expect: {battle: {to_roll: defender, dice: 1}}}
---
scenario: The last points may buy a fortress, but not at sea
rules: fortresses
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: production
  points: 4
  board: {rome: {owner: red, tank: 1}, med: {owner: red, sub: 1}}
steps:
  - {use: {fortify: {area: med}}, illegal: house.fortify}
  - {use: {fortify: {area: rome}}, expect: {points: 0}}
