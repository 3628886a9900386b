scenario: Each live capital held is worth two VP a round
tags: [score]
map: {land: [rome, paris, bern, lyon], capitals: [rome, paris, bern]}
given:
  phase: combat
  turn: blue
  capitals: {red: rome, blue: paris}
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: red, tank: 1}
    bern: {owner: blue, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - end: turn
    note: Red scores Rome and captured Paris. Nobody claimed Bern in setup, so it gives nothing.
    expect: {vp: {red: 4, blue: 0}}
---
scenario: Scoring waits for the last turn, and VP add up over the rounds
tags: [score]
map: {land: [rome, paris, lyon], capitals: [rome, paris]}
given:
  phase: combat
  vp: {red: 5, blue: 7}
  capitals: {red: rome, blue: paris}
  board:
    rome: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {vp: {red: 5, blue: 7}}}
  - {end: turn, expect: {round: 3, vp: {red: 7, blue: 7}}}
  - play: random
  - end: turn
  - {end: turn, expect: {round: 4, vp: {red: 9, blue: 7}}}
---
scenario: A ruleset may change what a capital scores
tags: [score]
rules: {scoring: {capital: 5}}
map: {land: [rome, paris], capitals: [rome, paris]}
given:
  phase: combat
  turn: blue
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {vp: {red: 5, blue: 5}}}
