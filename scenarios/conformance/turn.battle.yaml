scenario: A battle is fought to its end before anything else happens
tags: [turn]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 1}
steps:
  - roll: 1
    illegal: turn.battle
    note: No attack has been declared, so there is nothing to roll for.
  - attack: {from: lyon, to: turin}
  - end: combat
    illegal: turn.battle
    note: Red cannot walk away from an open battle.
  - roll: 0
  - {roll: 1, expect: {outcome: captured}}
  - end: combat
---
scenario: An open battle is a gate ahead of the phase and the player
tags: [turn]
map: {land: [lyon, turin, geneva], links: {lyon: [turin, geneva]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 1}
    geneva: {owner: blue, tank: 1}
steps:
  - {retreat: {unit: tank}, illegal: turn.battle}
  - attack: {from: lyon, to: turin, units: {tank: 2}}
  - {attack: {from: lyon, to: geneva, units: {tank: 1}}, by: red, illegal: turn.battle}
  - {move: {from: lyon, to: geneva}, by: red, illegal: turn.battle}
  - {build: turin, by: blue, illegal: turn.battle}
  - {end: turn, by: red, illegal: turn.battle}
  - {retreat: {unit: tank}, by: red}
  - {roll: 1, expect: {outcome: repelled, battle: none}}
  - {roll: 0, illegal: turn.battle}
  - {retreat: {unit: tank}, illegal: turn.battle}
---
scenario: A roll outside the combat phase is refused for want of a battle
tags: [turn]
map: {land: [lyon]}
given: {phase: production}
steps:
  - {roll: 0, illegal: turn.battle}
  - {roll: 0, by: blue, illegal: turn.battle}
