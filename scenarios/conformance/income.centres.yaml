scenario: A centre pays three points when a VK deposit backs it
tags: [income]
map: {land: [rome, milan, ruhr, paris, lyon], capitals: [rome, paris], vk: [ruhr]}
given:
  phase: production
  board:
    rome: {owner: red, tank: 1, centre: true}
    milan: {owner: red, tank: 1, centre: true}
    ruhr: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1, centre: true}
steps:
  - expect: {points: 9}
    note: Red has two centres but one deposit, so gets 3, and 6 for the capital.
  - end: turn
    note: Blue has no deposit, so its centre pays nothing.
    expect: {turn: blue, points: 6}
---
scenario: Deposits at sea back centres too, and spare deposits pay nothing
tags: [income]
map:
  land: [rome, ruhr, milan, turin]
  sea: [baltic, biscay]
  capitals: [rome]
  vk: [ruhr, baltic, biscay]
given:
  phase: production
  board:
    rome: {owner: red, tank: 1, centre: true}
    ruhr: {owner: red, tank: 1, centre: true}
    baltic: {owner: red, sub: 1}
    biscay: {owner: red, sub: 1}
    milan: {centre: true}
    turin: {owner: blue, tank: 1, centre: true}
expect: {points: 12}
---
scenario: A ruleset may change what a centre pays
tags: [income]
rules: {production: {centre: 10}}
map: {land: [ruhr], vk: [ruhr]}
given:
  phase: production
  board:
    ruhr: {owner: red, tank: 1, centre: true}
expect: {points: 10}
