scenario: A new centre produces nothing until the next round
tags: [produce]
map: {land: [turin]}
given:
  phase: production
  points: 8
  board:
    turin: {owner: red, tank: 1}
steps:
  - build: turin
  - produce: {at: turin, units: {tank: 1}}
    illegal: produce.new-centre
    note: Red has the points, but the centre was built in this phase.
  - end: turn
  - end: turn
  - play: {red: 5/1/1, blue: 1/1/5}
  - produce: {at: turin, units: {tank: 1}}
    note: A round later it is ready.
---
scenario: A new centre launches no subs, and does not hold up an old one
tags: [produce]
map: {land: [genoa, turin], sea: [ligurian], links: {genoa: [ligurian], turin: []}}
given:
  phase: production
  points: 10
  board:
    genoa: {owner: red, tank: 1}
    turin: {owner: red, tank: 1, centre: true}
steps:
  - build: genoa
  - {produce: {at: genoa, units: {sub: 1}, to: ligurian}, illegal: produce.new-centre}
  - {produce: {at: turin, units: {tank: 2}}, expect: {points: 0}}
