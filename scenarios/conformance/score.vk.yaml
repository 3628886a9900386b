scenario: Every three VK deposits are worth one VP
tags: [score]
map:
  land: [ruhr, silesia, donbas, urals, kiruna, lyon]
  vk: [ruhr, silesia, donbas, urals, kiruna]
given:
  phase: combat
  turn: blue
  board:
    ruhr: {owner: red, tank: 1}
    silesia: {owner: red, tank: 1}
    donbas: {owner: red, tank: 1}
    urals: {owner: blue, tank: 1}
    kiruna: {owner: blue, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - end: turn
    note: Red's three deposits score 1 VP. Blue's two are rounded down to nothing.
    expect: {vp: {red: 1, blue: 0}}
---
scenario: Deposits at sea score too, and six are worth two VP
tags: [score]
rules: {scoring: {supremacy: 0}}
map:
  land: [ruhr, silesia, donbas, urals]
  sea: [baltic, biscay]
  vk: [ruhr, silesia, donbas, urals, baltic, biscay]
given:
  phase: combat
  turn: blue
  board:
    ruhr: {owner: red, tank: 1}
    silesia: {owner: red, tank: 1}
    donbas: {owner: red, tank: 1}
    urals: {owner: red, tank: 1}
    baltic: {owner: red, sub: 1}
    biscay: {owner: red, sub: 1}
steps:
  - {end: turn, expect: {vp: {red: 2}}}
---
scenario: A ruleset may score every deposit
tags: [score]
rules: {scoring: {vk_per_point: 1}}
map: {land: [ruhr, lyon], vk: [ruhr]}
given:
  phase: combat
  turn: blue
  board:
    ruhr: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {vp: {red: 1, blue: 0}}}
---
scenario: A ruleset may score no deposits at all
tags: [score]
rules: {scoring: {vk_per_point: 0, supremacy: 0}}
map: {land: [ruhr, silesia, donbas], vk: [ruhr, silesia, donbas]}
given:
  phase: combat
  turn: blue
  board:
    ruhr: {owner: red, tank: 1}
    silesia: {owner: red, tank: 1}
    donbas: {owner: red, tank: 1}
steps:
  - {end: turn, expect: {vp: {red: 0}}}
