scenario: A lone heavy tank holds its area after one hit, and falls to the second
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, mech: 1}
    gaul: {owner: blue, heavy: 1}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
    expect:
      battle: {to_roll: defender, dice: 1, defenders: {damaged: 1}}
      board: {gaul: {owner: blue, damaged: 1}}
  - roll: 0
  - {roll: 1, expect: {outcome: captured, board: {gaul: {owner: red, mech: 1}}}}
---
scenario: An attacking heavy tank that is hit stays among the attackers
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, heavy: 1}
    gaul: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
    expect:
      battle: {to_roll: attacker, dice: 1, attackers: {damaged: 1}}
      board: {alps: {owner: red, damaged: 1}}
  - {roll: 1, expect: {outcome: captured, board: {alps: free, gaul: {owner: red, damaged: 1}}}}
---
scenario: A strike damages a heavy tank and is over
rules: heavy-tank
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  board:
    med: {owner: red, sub: 1}
    tunis: {owner: blue, heavy: 1}
steps:
  - attack: {from: med, to: tunis}
  - {roll: 1, expect: {battle: none, outcome: strike, board: {tunis: {owner: blue, damaged: 1}}}}
---
scenario: Heavy tanks are produced whole
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  points: 7
  board:
    rome: {owner: red, tank: 1, centre: true}
steps:
  - {produce: {at: rome, units: {damaged: 1}}, illegal: house.no-wrecks}
  - {produce: {at: rome, units: {heavy: 1}}, expect: {points: 0}}
---
scenario: Whole and damaged tanks share a supply of 6
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  points: 30
  board: {rome: {owner: red, heavy: 3, damaged: 2, centre: true}}
steps:
  - {produce: {at: rome, units: {heavy: 2}}, illegal: house.no-wrecks}
  - produce: {at: rome, units: {heavy: 1}}
  - {produce: {at: rome, units: {heavy: 1}}, illegal: house.no-wrecks}
  - produce: {at: rome, units: {tank: 1}}
  - {produce: {at: rome, units: {damaged: 5}}, illegal: [house.no-wrecks, supply.units]}
---
scenario: All 6 may be damaged
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board: {alps: {owner: red, heavy: 1, damaged: 5}, gaul: {owner: blue, tank: 1}}
steps:
  - {attack: {from: alps, to: gaul}, expect: {battle: {to_roll: defender}}}
  - {roll: 1, expect: {battle: {attackers: {damaged: 6}, dice: 6}}}
---
scenario: A heavy tank rolls 2 dice, and neither kind flies or hunts subs
rules: heavy-tank
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: movement
  board: {rome: {owner: red, heavy: 1, damaged: 1}, alps: {owner: blue, tank: 1}, med: {owner: blue, sub: 1}}
steps:
  - {move: {from: rome, to: tunis, kind: strategic, units: {heavy: 1}}, illegal: move.strategic}
  - {move: {from: rome, to: tunis, kind: strategic, units: {damaged: 1}}, illegal: move.strategic}
  - end: movement
  - {attack: {from: rome, to: med, units: {heavy: 1}}, illegal: attack.units}
  - {attack: {from: rome, to: med, units: {damaged: 1}}, illegal: attack.units}
  - attack: {from: rome, to: alps}
  - {roll: 0, expect: {battle: {dice: 3}}}
---
scenario: A shooter takes a damaged tank before a fighter
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board: {alps: {owner: red, mech: 2}, gaul: {owner: blue, damaged: 1, fighter: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {battle: {defenders: {fighter: 1}}}}
---
scenario: An owner gives up a damaged tank before a mech
rules: {extends: [heavy-tank, own-casualties]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board: {alps: {owner: red, mech: 2}, gaul: {owner: blue, damaged: 1, mech: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {battle: {defenders: {mech: 1}}}}
---
scenario: Too many heavy tanks stop no other production
rules: heavy-tank
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  board: {rome: {owner: red, heavy: 4, damaged: 4, centre: true}}
steps:
  - produce: {at: rome, units: {tank: 1}}
