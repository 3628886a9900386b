scenario: Rangers roll twice in the mountains, where mechs cannot follow
tags: [variant]
rules: ../highlands.yaml
map: world
given:
  phase: combat
  board:
    india: {owner: red, ranger: 2, mech: 1}
    tibet: {owner: blue, tank: 1, ranger: 1}
    siam: {owner: blue, tank: 1}
steps:
  - {attack: {from: india, to: tibet}, illegal: house.no-mechs-uphill}
  - attack: {from: india, to: tibet, units: {ranger: 2}}
    expect: {battle: {to_roll: attacker, dice: 4}}
  - {roll: 0, expect: {battle: {dice: 3}}, note: The defending ranger has the extra die too.}
  - roll: 0
  - roll: 0
  - attack: {from: india, to: siam}
    note: On the plain a ranger rolls one die.
    expect: {battle: {dice: 4}}
---
scenario: A ranger costs three points, and a mech does not move uphill
tags: [variant]
rules: ../highlands.yaml
map: world
given:
  phase: production
  board: {india: {owner: red, mech: 1, centre: true}}
steps:
  - {produce: {at: india, units: {ranger: 2}}, expect: {points: 0}}
  - end: production
  - {move: {from: india, to: tibet}, illegal: house.no-mechs-uphill}
  - move: {from: india, to: tibet, units: {ranger: 2}}
  - move: {from: india, to: siam}
