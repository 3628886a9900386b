scenario: After a ceasefire a landing force sails home
tags: [ceasefire]
map: {land: [calais, dover], sea: [channel], links: {channel: [calais, dover]}}
given:
  phase: combat
  board:
    calais: {owner: red, tank: 3}
    channel: {owner: red, sub: 1}
    dover: {owner: blue, tank: 1}
steps:
  - attack: {from: calais, to: dover, kind: amphibious}
  - roll: 0
  - roll: 0
  - roll: 0
    note: The tanks could not have retreated, but the ceasefire returns them to Calais.
    expect: {outcome: ceasefire, board: {calais: {owner: red, tank: 3}}}
---
scenario: A ruleset may destroy a stalled landing force, and only a landing force
tags: [ceasefire]
rules: {ceasefire: {amphibious: destroyed}}
map:
  land: [calais, lille, dover]
  sea: [channel]
  links: {channel: [calais, dover], calais: [lille]}
given:
  phase: combat
  board:
    calais: {owner: red, tank: 3}
    channel: {owner: red, sub: 1}
    dover: {owner: blue, tank: 1}
    lille: {owner: blue, tank: 1}
steps:
  - attack: {from: calais, to: lille}
  - roll: 0
  - roll: 0
  - {roll: 0, expect: {outcome: ceasefire, board: {calais: {owner: red, tank: 3}}}}
  - attack: {from: calais, to: dover, units: {tank: 2}, kind: amphibious}
  - roll: 0
  - roll: 0
  - roll: 0
    expect:
      outcome: ceasefire
      board:
        calais: {owner: red, tank: 1}
        channel: {owner: red, sub: 1}
        dover: {owner: blue, tank: 1}
