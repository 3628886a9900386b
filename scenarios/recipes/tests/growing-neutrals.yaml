scenario: Neutrals grow each round up to their limit, and nobody else does
rules: growing-neutrals
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 1}
    alps: {owner: neutral, tank: 1, mech: 1}
    gaul: {owner: neutral, tank: 2, mech: 1}
steps:
  - {end: turn, expect: {board: {alps: {owner: neutral, tank: 1, mech: 1}}}}
  - end: turn
    expect:
      round: 3
      board:
        rome: {owner: red, tank: 1}
        alps: {owner: neutral, tank: 2, mech: 1}
        gaul: {owner: neutral, tank: 3, mech: 1}
        paris: free
  - play: {red: 5/1/1, blue: 4/2/1}
  - end: turn
  - end: turn
    expect: {board: {alps: {owner: neutral, tank: 3, mech: 1}, gaul: {owner: neutral, tank: 3, mech: 1}}}
---
scenario: Neutrals keep to a stacking limit that is lower than their own
rules: {extends: [growing-neutrals, stacking], define: {stack_limit: 3, growth: 2}}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: blue
  board: {alps: {owner: neutral, tank: 2}}
steps:
  - {end: turn, expect: {board: {alps: {owner: neutral, tank: 3}}}}
