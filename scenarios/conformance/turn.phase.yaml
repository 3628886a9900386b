scenario: A turn runs through production, movement and combat in that order
tags: [turn]
map: {land: [paris, lyon], links: {paris: [lyon]}}
given:
  phase: production
  board:
    paris: {owner: red, tank: 2, centre: true}
steps:
  - move: {from: paris, to: lyon, units: {tank: 1}}
    illegal: turn.phase
    note: Red is still producing.
  - end: production
  - move: {from: paris, to: lyon, units: {tank: 1}}
  - produce: {at: paris, units: {tank: 1}}
    illegal: turn.phase
    note: There is no going back to production.
  - end: turn
    expect: {turn: blue, phase: production}
---
scenario: Each phase of a turn takes only its own actions and its own ending
tags: [turn]
map: {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given:
  phase: production
  board:
    lyon: {owner: red, tank: 2, centre: true}
    turin: {owner: blue, tank: 1}
steps:
  - {deal: random, illegal: turn.phase}
  - {play: {red: 3/2/2}, illegal: turn.phase}
  - {claim: paris, illegal: turn.phase}
  - {attack: {from: lyon, to: turin}, illegal: turn.phase}
  - {end: reinforce, illegal: turn.phase}
  - {end: movement, illegal: turn.phase}
  - {end: combat, illegal: turn.phase}
  - {end: production, expect: {phase: movement}}
  - {build: lyon, illegal: turn.phase}
  - {buy: 3/2/2, illegal: turn.phase}
  - {attack: {from: lyon, to: turin}, illegal: turn.phase}
  - {end: production, illegal: turn.phase}
  - {end: movement, expect: {phase: combat}}
  - {move: {from: lyon, to: paris}, illegal: turn.phase}
  - move: {from: turin, to: paris}
    by: blue
    illegal: turn.phase
    note: The phase is tried before the player.
  - {end: combat, expect: {phase: production, turn: blue}}
  - {end: turn, expect: {phase: cards, round: 3, turn: none}}
  - {end: turn, illegal: turn.phase}
---
scenario: Each phase of setup takes only its own actions
tags: [turn]
rules: {setup: {centres: 1}}
map: {land: [paris, rome], capitals: [paris, rome]}
steps:
  - expect: {round: 0, phase: deal, turn: none}
  - {play: {red: 3/2/2}, illegal: turn.phase}
  - deal:
      red: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 3/1/3]
      blue: [2/4/1, 2/3/2, 2/2/3, 2/1/4, 1/5/1, 1/4/2]
  - {deal: random, illegal: turn.phase}
  - {claim: paris, by: red, illegal: turn.phase}
  - {play: {red: 5/1/1, blue: 2/4/1}, expect: {phase: claim_capital}}
  - claim: paris
  - {build: paris, illegal: turn.phase}
  - {end: turn, illegal: turn.phase}
  - {claim: rome, expect: {phase: place_centres}}
  - build: paris
  - {produce: {at: rome, units: {tank: 1}}, illegal: turn.phase}
  - {build: rome, expect: {phase: reinforce}}
  - {build: paris, illegal: turn.phase}
  - {buy: 1/1/5, illegal: turn.phase}
  - {end: production, illegal: turn.phase}
  - {end: turn, illegal: turn.phase}
  - produce: {at: paris, units: {tank: 1}}
  - {end: reinforce, expect: {phase: reinforce, turn: blue}}
