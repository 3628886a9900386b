scenario: Only an area held by someone else can be attacked
tags: [attack]
map: {land: [lyon, paris, turin, geneva], links: {lyon: [paris, turin, geneva]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    paris: {owner: red, tank: 1}
    geneva: {owner: neutral, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
    illegal: attack.target
    note: Turin is free. It is taken by a move, not by an attack.
  - {attack: {from: lyon, to: paris}, illegal: attack.target}
  - attack: {from: lyon, to: geneva}
    note: Neutrals may be attacked, just as another player may.
---
scenario: An empty centre and an empty sea are no targets
tags: [attack]
map: {land: [brest, nantes, rennes], sea: [biscay], links: {brest: [nantes, rennes, biscay]}}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    nantes: {centre: true}
    rennes: {owner: blue, tank: 1}
steps:
  - {attack: {from: brest, to: nantes}, illegal: attack.target}
  - {attack: {from: brest, to: biscay}, illegal: attack.target}
  - {attack: {from: brest, to: brest}, illegal: attack.target}
  - attack: {from: brest, to: rennes}
