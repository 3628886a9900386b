scenario: Units are paid from the points left
tags: [produce]
map: {land: [turin]}
given:
  phase: production
  points: 7
  board:
    turin: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: turin, units: {mech: 1, fighter: 1}}
    illegal: produce.cost
    note: A mech and a fighter cost 5 + 3, one point too many.
  - produce: {at: turin, units: {mech: 1, tank: 1}}
    note: A mech and a tank cost exactly 7.
    expect: {points: 0}
---
scenario: Every unit, a centre and a card have their own price
tags: [produce]
map: {land: [genoa, turin], sea: [ligurian], links: {genoa: [ligurian], turin: []}}
given:
  phase: production
  points: 27
  board:
    genoa: {owner: red, tank: 1, centre: true}
    turin: {owner: red, tank: 1}
steps:
  - {produce: {at: genoa, units: {tank: 1}}, expect: {points: 25}}
  - {produce: {at: genoa, units: {fighter: 1}}, expect: {points: 22}}
  - {produce: {at: genoa, units: {mech: 1}}, expect: {points: 17}}
  - {produce: {at: genoa, units: {bomber: 1}}, expect: {points: 11}}
  - {produce: {at: genoa, units: {sub: 1}, to: ligurian}, expect: {points: 7}}
  - {buy: 3/2/2, expect: {points: 6}}
  - {build: turin, expect: {points: 0}}
  - {buy: 2/2/3, illegal: produce.cost}
---
scenario: Five points do not buy a centre
tags: [produce]
map: {land: [turin]}
given:
  phase: production
  points: 5
  board:
    turin: {owner: red, tank: 1}
steps:
  - {build: turin, illegal: produce.cost, expect: {points: 5}}
---
scenario: A ruleset may change prices, down to nothing
tags: [produce]
rules: {centres: {cost: 2}, units: {tank: {cost: 0}}}
map: {land: [genoa, turin]}
given:
  phase: production
  points: 2
  board:
    genoa: {owner: red, tank: 1, centre: true}
    turin: {owner: red, tank: 1}
steps:
  - {build: turin, expect: {points: 0}}
  - {produce: {at: genoa, units: {tank: 2}}, expect: {board: {genoa: {owner: red, tank: 3}}}}
