scenario: Forty VP and a capital win the game
tags: [score]
map: {land: [rome, lyon], capitals: [rome]}
given:
  phase: combat
  turn: blue
  vp: {red: 38, blue: 45}
  board:
    rome: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - end: turn
    note: Rome takes red to 40 VP. Blue has more, but holds no capital and cannot win.
    expect: {phase: over, vp: {red: 40, blue: 45}, winners: [red]}
---
scenario: Neither thirty-nine VP nor an unclaimed capital is enough to win
tags: [score]
map: {land: [rome, bern], capitals: [rome, bern]}
given:
  phase: combat
  turn: blue
  vp: {red: 37, blue: 45}
  capitals: {red: rome}
  board:
    rome: {owner: red, tank: 1}
    bern: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {round: 3, phase: cards, vp: {red: 39, blue: 45}, winners: []}}
---
scenario: Victory waits for scoring, a captured capital will do, and the most VP win
tags: [score]
map: {land: [rome, paris], capitals: [rome, paris]}
given:
  round: 9
  phase: combat
  vp: {red: 40, blue: 41}
  capitals: {red: rome, blue: paris}
  board:
    paris: {owner: red, tank: 1}
    rome: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {phase: production, winners: []}}
  - {end: turn, expect: {round: 9, phase: over, winners: [blue]}}
---
scenario: A tie for the most VP is a shared victory
tags: [score]
map: {land: [rome, paris, berlin], capitals: [rome, paris, berlin]}
players: [red, blue, green]
given:
  phase: combat
  turn: green
  vp: {red: 39, blue: 38, green: 39}
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
    berlin: {owner: green, tank: 1}
steps:
  - {end: turn, expect: {winners: [green, red]}}
---
scenario: A ruleset may lower the target and ask for no capital
tags: [score]
rules: {victory: {vp: 20, needs_capital: false}}
map: {land: [lyon]}
given:
  phase: combat
  turn: blue
  vp: {red: 19, blue: 18}
  board:
    lyon: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {phase: over, winners: [blue]}}
