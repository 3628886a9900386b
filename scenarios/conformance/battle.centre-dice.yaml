scenario: The defender of a centre rolls three more dice
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2, centre: true}
    turin: {owner: blue, tank: 1, centre: true}
steps:
  - attack: {from: lyon, to: turin}
    note: Blue rolls 1 die for the tank and 3 for the centre.
    expect: {battle: {to_roll: defender, dice: 4}}
  - roll: 0
    note: Red's own centre is no help in attack.
    expect: {battle: {to_roll: attacker, dice: 2}}
---
scenario: A centre helps neutrals too, on every roll of a landing
tags: [battle]
map: {land: [calais, dover], sea: [channel], links: {channel: [calais, dover]}}
given:
  phase: combat
  board:
    calais: {owner: red, tank: 6}
    channel: {owner: red, sub: 1}
    dover: {owner: neutral, tank: 2, centre: true}
steps:
  - {attack: {from: calais, to: dover, kind: amphibious}, expect: {battle: {dice: 5}}}
  - {roll: 6, illegal: battle.dice}
  - roll: 5
  - {roll: 1, expect: {battle: {to_roll: defender, dice: 4}}}
---
scenario: A centre does not answer a strike
tags: [battle]
map: {land: [dover], sea: [channel], links: {channel: [dover]}}
given:
  phase: combat
  board:
    channel: {owner: red, sub: 1}
    dover: {owner: blue, tank: 1, centre: true}
steps:
  - {attack: {from: channel, to: dover}, expect: {battle: {to_roll: attacker, dice: 1}}}
  - {roll: 0, expect: {battle: none}}
---
scenario: A ruleset may leave centres undefended
tags: [battle]
rules: {centres: {defence_dice: 0}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 1, centre: true}
steps:
  - {attack: {from: lyon, to: turin}, expect: {battle: {to_roll: defender, dice: 1}}}
