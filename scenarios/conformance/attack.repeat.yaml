scenario: The same attack cannot be made twice in a turn
tags: [attack]
map: {land: [lyon, genoa, turin], links: {turin: [lyon, genoa]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 4}
    genoa: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 1}}
  - {roll: 1, expect: {outcome: repelled}}
  - attack: {from: lyon, to: turin}
    illegal: attack.repeat
    note: Fresh tanks make no difference. Lyon has had its try at Turin.
  - attack: {from: genoa, to: turin}
    note: From another origin it is another attack.
---
scenario: Another kind is still a repeat, but another target or another turn is not
tags: [attack]
map:
  land: [naples, rome, bari]
  sea: [tyrrhenian]
  links: {naples: [rome, bari], tyrrhenian: [naples, rome]}
given:
  phase: combat
  board:
    naples: {owner: red, tank: 3}
    tyrrhenian: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1}
    bari: {owner: blue, tank: 1}
steps:
  - attack: {from: naples, to: rome, units: {tank: 1}}
  - roll: 1
  - {attack: {from: naples, to: rome, kind: amphibious}, illegal: attack.repeat}
  - attack: {from: naples, to: bari, units: {tank: 1}}
  - roll: 1
  - end: turn
  - end: turn
  - play: {red: 5/1/1, blue: 1/1/5}
  - end: production
  - end: movement
  - attack: {from: naples, to: rome}
---
scenario: A strike cannot be repeated either
tags: [attack]
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1}
    brest: {owner: blue, tank: 1}
steps:
  - attack: {from: biscay, to: brest}
  - roll: 0
  - {attack: {from: biscay, to: brest}, illegal: attack.repeat}
---
scenario: A ruleset may allow repeated attacks
tags: [attack]
rules: {combat: {repeat_attacks: true}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 1}}
  - roll: 1
  - {attack: {from: lyon, to: turin}, expect: {attacks_left: 1, outcome: none}}
