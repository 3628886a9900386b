scenario: Holding one's own capital gives six points
tags: [income]
map: {land: [rome, paris, lyon], capitals: [rome, paris]}
given:
  phase: production
  capitals: {red: rome, blue: paris}
  cards: {red: 3/2/2, blue: 2/3/2}
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
steps:
  - expect: {points: 8}
    note: Red gets 6 for Rome and 2 for the card. Captured Paris adds nothing.
  - end: turn
    note: Blue has lost Paris, and falls back on the minimum income.
    expect: {turn: blue, points: 6}
---
scenario: A ruleset may pay for captured capitals, but unclaimed ones never pay
tags: [income]
rules: {production: {capital: 9, captured_capital: 4}}
map: {land: [rome, paris, berlin, vienna], capitals: [rome, paris, berlin, vienna]}
players: [red, blue, green]
given:
  phase: production
  capitals: {red: rome, blue: paris, green: berlin}
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: red, tank: 1}
    berlin: {owner: red, tank: 1}
    vienna: {owner: red, tank: 1}
expect: {points: 17}
---
scenario: A home capital left empty pays nothing
tags: [income]
map: {land: [rome, milan], capitals: [rome]}
given:
  phase: production
  capitals: {red: rome}
  cards: {red: 1/1/5}
  board:
    milan: {owner: red, tank: 1}
expect: {points: 6}
