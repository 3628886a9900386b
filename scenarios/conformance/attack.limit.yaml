scenario: The card's first number is how many attacks a player may make
tags: [attack]
map: {land: [lyon, turin, milan], links: {turin: [lyon, milan]}}
given:
  phase: combat
  cards: {red: 1/3/3}
  board:
    lyon: {owner: red, mech: 2}
    turin: {owner: blue, tank: 1}
    milan: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
    expect: {attacks_left: 0}
  - roll: 1
  - attack: {from: turin, to: milan}
    illegal: attack.limit
    note: Red's card 1/3/3 allows one attack, and Turin has used it.
---
scenario: Strikes and naval battles use up attacks, and a refused attack does not
tags: [attack]
map:
  land: [calabria, sicily]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [calabria, sicily, ionian], ionian: [calabria]}
given:
  phase: combat
  cards: {red: 3/1/3, blue: 5/1/1}
  board:
    calabria: {owner: red, bomber: 1}
    tyrrhenian: {owner: red, sub: 2}
    sicily: {owner: blue, tank: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - {attack: {from: calabria, to: sicily}, illegal: attack.adjacent, expect: {attacks_left: 3}}
  - attack: {from: calabria, to: ionian}
  - {roll: 0, expect: {attacks_left: 2}}
  - attack: {from: tyrrhenian, to: sicily}
  - {roll: 0, expect: {attacks_left: 1}}
  - attack: {from: tyrrhenian, to: ionian, units: {sub: 1}}
  - {roll: {attacker: 1, defender: 0}, expect: {attacks_left: 0}}
  - {attack: {from: calabria, to: sicily, kind: amphibious}, illegal: attack.limit}
  - end: combat
  - end: production
  - {end: movement, expect: {turn: blue, attacks_left: 5}}
