scenario: Only the player whose turn it is may act
tags: [turn]
map: {land: [vienna, prague], links: {vienna: [prague]}}
given:
  phase: movement
  turn: red
  board:
    vienna: {owner: blue, tank: 1}
steps:
  - move: {from: vienna, to: prague}
    by: blue
    illegal: turn.player
    note: It is red's turn.
  - end: turn
  - end: production
  - move: {from: vienna, to: prague}
    by: blue
    note: Now it is blue's.
---
scenario: On land the side to roll rolls, and either side may retreat
tags: [turn]
map: {land: [vienna, prague, dresden], links: {prague: [vienna, dresden]}}
players: [red, blue, green]
given:
  phase: combat
  board:
    vienna: {owner: red, tank: 3}
    prague: {owner: blue, tank: 3}
steps:
  - attack: {from: vienna, to: prague}
  - {roll: 0, by: red, illegal: turn.player}
  - {roll: 0, by: green, illegal: turn.player}
  - {roll: 9, by: red, illegal: turn.player, note: A gate hides the impossible number of hits.}
  - {retreat: {unit: tank, to: dresden}, by: green, illegal: turn.player}
  - {retreat: {unit: tank}, by: red}
  - {retreat: {unit: tank, to: dresden}, by: blue}
  - {roll: 0, by: blue, expect: {turn: red}}
  - {roll: 0, by: blue, illegal: turn.player}
  - {roll: 0, by: red}
---
scenario: At sea either side may give the roll, but no bystander
tags: [turn]
map: {sea: [adriatic, ionian], land: [bari], links: {adriatic: [ionian], bari: []}}
players: [red, blue, green]
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: adriatic, to: ionian}
  - {roll: {attacker: 0, defender: 0}, by: green, illegal: turn.player}
  - {roll: {attacker: 0, defender: 0}, by: red}
  - {roll: {attacker: 0, defender: 0}, by: blue, expect: {battle: {misses: 2}}}
---
scenario: Neutrals roll in their own defence and take no turn
tags: [turn]
map: {land: [vienna, prague], links: {vienna: [prague]}}
given:
  phase: combat
  board:
    vienna: {owner: red, tank: 1}
    prague: {owner: neutral, tank: 1}
steps:
  - {attack: {from: prague, to: vienna}, by: neutral, illegal: turn.player}
  - attack: {from: vienna, to: prague}
  - {roll: 0, by: blue, illegal: turn.player}
  - {roll: 1, by: neutral, expect: {outcome: repelled}}
