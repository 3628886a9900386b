scenario: Units are produced where the player holds a centre
tags: [produce]
map: {land: [turin, milan]}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1, centre: true}
    milan: {owner: red, tank: 1}
steps:
  - produce: {at: milan, units: {tank: 1}}
    illegal: produce.centre
    note: Milan has no centre.
  - produce: {at: turin, units: {tank: 1}}
    note: Turin has one, and the new tank appears there.
    expect: {board: {turin: {owner: red, tank: 2}}}
---
scenario: A centre must be held, and must produce at least one unit
tags: [produce]
map: {land: [turin, milan, lyon, bern]}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1, centre: true}
    milan: {centre: true}
    lyon: {owner: blue, tank: 1, centre: true}
    bern: {owner: neutral, tank: 1, centre: true}
steps:
  - {produce: {at: milan, units: {tank: 1}}, illegal: produce.centre}
  - {produce: {at: lyon, units: {tank: 1}}, illegal: produce.centre}
  - {produce: {at: bern, units: {tank: 1}}, illegal: produce.centre}
  - {produce: {at: turin, units: {tank: 0}}, illegal: produce.centre}
---
scenario: A centre stays put and works for whoever walks in
tags: [produce]
map: {land: [turin, milan, lyon], links: {turin: [milan, lyon]}}
given:
  phase: movement
  board:
    turin: {owner: red, tank: 1, centre: true}
    lyon: {owner: blue, tank: 1}
steps:
  - move: {from: turin, to: milan}
    expect: {board: {turin: {centre: true}, milan: {owner: red, tank: 1, centre: false}}}
  - end: turn
  - end: production
  - move: {from: lyon, to: turin}
  - end: turn
  - play: {red: 1/1/5, blue: 5/1/1}
  - produce: {at: turin, units: {mech: 1}}
    expect: {board: {turin: {owner: blue, tank: 1, mech: 1, centre: true}}}
