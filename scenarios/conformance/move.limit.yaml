scenario: The card's movement value is the number of moves
tags: [move]
map: {land: [paris, lyon, turin, milan], links: {lyon: [paris, turin], turin: [milan]}}
given:
  phase: movement
  cards: {red: 3/2/2}
  board:
    paris: {owner: red, tank: 3}
steps:
  - move: {from: paris, to: lyon}
    note: A move is one move however many units go.
    expect: {moves_left: 1}
  - move: {from: lyon, to: turin}
    expect: {moves_left: 0}
  - move: {from: turin, to: milan}
    illegal: move.limit
    note: The middle number of 3/2/2 allows two moves.
---
scenario: Moves of every kind share the allowance, and a refused move uses none
tags: [move]
map:
  land: [naples, sicily, tunis]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [naples, sicily, ionian], tunis: []}
given:
  phase: movement
  cards: {red: 1/3/3, blue: 1/5/1}
  board:
    naples: {owner: red, tank: 1, bomber: 1}
    tyrrhenian: {owner: red, sub: 1}
steps:
  - {move: {from: naples, to: tunis}, illegal: move.land-path, expect: {moves_left: 3}}
  - {move: {from: naples, to: tunis, kind: strategic}, expect: {moves_left: 2}}
  - {move: {from: naples, to: sicily, kind: amphibious}, expect: {moves_left: 1}}
  - {move: {from: tyrrhenian, to: ionian}, expect: {moves_left: 0}}
  - {move: {from: ionian, to: tyrrhenian}, illegal: move.limit}
  - end: turn
  - {end: production, expect: {turn: blue, moves_left: 5}}
  - {end: movement, expect: {moves_left: 0}}
---
scenario: A unit that has moved may still attack
tags: [move]
map: {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given:
  phase: movement
  moves_left: 1
  board:
    paris: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - move: {from: paris, to: lyon}
  - {move: {from: lyon, to: paris}, illegal: move.limit}
  - end: movement
  - {attack: {from: lyon, to: turin}, expect: {battle: {attackers: {tank: 1}}}}
