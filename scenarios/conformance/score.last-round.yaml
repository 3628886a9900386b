scenario: A house rule can end the game after a set number of rounds
tags: [score]
rules: {victory: {max_rounds: 5}}
map: {land: [rome]}
given:
  round: 4
  phase: combat
  turn: blue
  vp: {red: 11, blue: 12}
steps:
  - end: turn
    note: Round 4 is not the last.
    expect: {round: 5, phase: cards}
  - play: {red: 5/1/1, blue: 1/1/5}
  - end: turn
  - end: turn
    note: After round 5 the most VP win, with or without a capital.
    expect: {round: 5, phase: over, winners: [blue]}
---
scenario: As standard there is no last round
tags: [score]
map: {land: [rome]}
given: {round: 500, phase: combat, turn: blue, vp: {red: 11, blue: 12}}
steps:
  - {end: turn, expect: {round: 501, phase: cards, winners: []}}
---
scenario: In the last round a player who qualifies beats one with more VP who does not
tags: [score]
rules: {victory: {max_rounds: 5}}
map: {land: [rome, lyon], capitals: [rome]}
given:
  round: 5
  phase: combat
  turn: blue
  vp: {red: 38, blue: 45}
  board:
    rome: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {phase: over, winners: [red]}}
---
scenario: A game already past its last round ends at the next scoring, and a tie is shared
tags: [score]
rules: {victory: {max_rounds: 5}}
map: {land: [rome]}
players: [red, blue, green]
given: {round: 7, phase: combat, turn: green, vp: {red: 12, blue: 11, green: 12}}
steps:
  - {end: turn, expect: {round: 7, phase: over, winners: [red, green]}}
