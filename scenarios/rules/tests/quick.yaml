scenario: Twenty VP win the quick game
tags: [variant]
rules: ../quick.yaml
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  turn: blue
  vp: {red: 17}
  board: {rome: {owner: red, tank: 1}, milan: {owner: blue, tank: 1}}
steps:
  - {end: turn, expect: {vp: {red: 19}, winners: []}}
  - play: {red: 5/1/1, blue: 1/1/5}
  - end: turn
  - {end: turn, expect: {phase: over, winners: [red]}}
---
scenario: The quick game ends after round 8 at the latest
tags: [variant]
rules: ../quick.yaml
map: {land: [milan]}
given: {round: 7, phase: combat, turn: blue, vp: {blue: 3}}
steps:
  - {end: turn, expect: {phase: cards}}
  - play: {red: 5/1/1, blue: 1/1/5}
  - end: turn
  - {end: turn, expect: {round: 8, winners: [blue]}}
---
scenario: Capitals open at ten VP in the quick game
tags: [variant]
rules: ../quick.yaml
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  turn: blue
  vp: {red: 8}
  board: {rome: {owner: red, tank: 1}, milan: {owner: blue, tank: 1}}
steps:
  - {attack: {from: milan, to: rome}, illegal: attack.capital-lock}
  - end: turn
  - play: {red: 1/1/5, blue: 5/1/1}
  - end: production
  - end: movement
  - attack: {from: milan, to: rome}
---
scenario: The quick game has three claims of land, and larger reinforcements
tags: [variant]
rules: ../quick.yaml
map: {land: [a, b, c, d, e, f, g], links: {a: [b, c, d, e, f, g]}}
given: {phase: claim_capital}
steps:
  - claim: a
  - claim: b
  - claim: c
  - claim: d
  - claim: e
  - {claim: f, expect: {phase: place_centres}}
  - build: a
  - build: b
  - build: c
  - build: d
  - build: e
  - {build: f, expect: {phase: reinforce, points: 16}}
