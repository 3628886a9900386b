scenario: At sea both sides roll together
tags: [battle]
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 3}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: adriatic, to: ionian}
    expect: {battle: {to_roll: both, dice: {attacker: 3, defender: 1}}}
  - roll: 1
    illegal: battle.simultaneous
    note: A roll at sea gives the hits of both sides.
  - roll: {attacker: 1, defender: 1}
    note: Blue's sub fires as it sinks.
    expect: {board: {ionian: {owner: red, sub: 2}}}
---
scenario: On land and in a strike one side rolls at a time
tags: [battle]
map: {land: [brest, nantes], sea: [biscay], links: {nantes: [brest, biscay]}}
given:
  phase: combat
  board:
    brest: {owner: red, tank: 1}
    biscay: {owner: red, sub: 1}
    nantes: {owner: blue, tank: 1}
steps:
  - attack: {from: biscay, to: nantes}
  - {roll: {attacker: 1, defender: 0}, illegal: battle.simultaneous}
  - roll: 0
  - attack: {from: brest, to: nantes}
  - {roll: {attacker: 0, defender: 0}, illegal: battle.simultaneous}
  - roll: {attacker: 9, defender: 9}
    illegal: battle.simultaneous
    note: The wrong form of roll hides the impossible number of hits.
  - roll: 0
