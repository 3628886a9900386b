scenario: Nothing happens once the game is over
tags: [turn]
map: {land: [rome, milan], capitals: [rome]}
given:
  phase: combat
  turn: blue
  vp: {red: 38}
  board:
    rome: {owner: red, tank: 1}
    milan: {owner: blue, tank: 1}
steps:
  - end: turn
    note: The round is scored, and Rome takes red to 40 VP.
    expect: {phase: over, winners: [red]}
  - play: {blue: 3/2/2}
    illegal: turn.game-over
    note: There is no next round to play a card in.
---
scenario: One point short of victory, the next round is played
tags: [turn]
map: {land: [rome, milan], capitals: [rome]}
given:
  phase: combat
  turn: blue
  vp: {red: 37}
  board:
    rome: {owner: red, tank: 1}
    milan: {owner: blue, tank: 1}
steps:
  - end: turn
  - play: {blue: 3/2/2}
    expect: {phase: cards, cards: {blue: 3/2/2}, winners: []}
---
scenario: The end of the game is the first gate, whatever the action
tags: [turn]
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  turn: blue
  vp: {red: 38}
  board:
    rome: {owner: red, tank: 1, centre: true}
    milan: {owner: blue, tank: 1}
steps:
  - {end: turn, expect: {phase: over, turn: none}}
  - {deal: random, illegal: turn.game-over}
  - {claim: milan, by: red, illegal: turn.game-over}
  - {build: milan, by: blue, illegal: turn.game-over}
  - {produce: {at: rome, units: {tank: 1}}, by: red, illegal: turn.game-over}
  - {buy: 3/2/2, by: red, illegal: turn.game-over}
  - {move: {from: rome, to: milan}, by: red, illegal: turn.game-over}
  - {attack: {from: milan, to: rome}, by: blue, illegal: turn.game-over}
  - {roll: 0, illegal: turn.game-over}
  - {retreat: {unit: tank}, illegal: turn.game-over}
  - {end: turn, illegal: turn.game-over}
expect: {round: 2, vp: {red: 42, blue: 0}}
