scenario: A centre produces at most five units in a phase
tags: [produce]
map: {land: [turin, milan]}
given:
  phase: production
  points: 20
  board:
    turin: {owner: red, tank: 1, centre: true}
    milan: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: turin, units: {tank: 3}}
  - produce: {at: turin, units: {tank: 2}}
  - produce: {at: turin, units: {tank: 1}}
    illegal: produce.capacity
    note: This would be Turin's sixth unit.
  - produce: {at: milan, units: {tank: 1}}
    note: Each centre has its own count.
---
scenario: Subs count towards a centre's five, and the count starts again each round
tags: [produce]
map: {land: [genoa], sea: [ligurian], links: {genoa: [ligurian]}}
given:
  phase: production
  points: 30
  board:
    genoa: {owner: red, tank: 1, centre: true}
steps:
  - {produce: {at: genoa, units: {tank: 4, sub: 2}, to: ligurian}, illegal: produce.capacity}
  - produce: {at: genoa, units: {tank: 3, sub: 2}, to: ligurian}
  - {produce: {at: genoa, units: {tank: 1}}, illegal: produce.capacity}
  - end: turn
  - end: turn
  - play: {red: 5/1/1, blue: 1/1/5}
  - {produce: {at: genoa, units: {tank: 1}}, expect: {board: {genoa: {owner: red, tank: 5}}}}
---
scenario: A ruleset may change the capacity, and every broken rule is reported
tags: [produce]
rules: {production: {capacity: 2}}
map: {land: [turin]}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1, centre: true}
steps:
  - {produce: {at: turin, units: {tank: 3}}, illegal: produce.capacity}
  - {produce: {at: turin, units: {mech: 3}}, illegal: [produce.capacity, produce.cost]}
  - produce: {at: turin, units: {tank: 2}}
