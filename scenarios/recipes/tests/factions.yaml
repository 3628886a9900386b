scenario: Each faction pays its own prices
rules: factions
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  board:
    rome: {owner: red, tank: 1, centre: true}
    paris: {owner: blue, tank: 1, centre: true}
steps:
  - {produce: {at: rome, units: {bomber: 1, tank: 1}}, illegal: produce.cost}
  - {produce: {at: rome, units: {mech: 1, tank: 1}}, expect: {points: 0}}
  - {end: turn, expect: {turn: blue, points: 6}}
  - {produce: {at: paris, units: {mech: 1, tank: 1}}, illegal: produce.cost}
  - {produce: {at: paris, units: {bomber: 1}}, expect: {points: 2}}
  - {produce: {at: paris, units: {tank: 1}}, illegal: produce.cost}
---
scenario: The prices of each of three seats
rules: factions
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
players: [red, blue, green]
given:
  phase: production
  points: 20
  cards: {blue: 1/1/20, green: 1/1/20}
  board:
    rome: {owner: red, tank: 1, centre: true}
    alps: {owner: blue, tank: 1, centre: true}
    gaul: {owner: green, tank: 1, centre: true}
steps:
  - {produce: {at: rome, units: {mech: 1}}, expect: {points: 16}}
  - {produce: {at: rome, units: {bomber: 1, tank: 1}}, expect: {points: 8}}
  - {end: turn, expect: {points: 20}}
  - {produce: {at: alps, units: {mech: 1}}, expect: {points: 15}}
  - {produce: {at: alps, units: {bomber: 1}}, expect: {points: 11}}
  - {produce: {at: alps, units: {tank: 1}}, expect: {points: 8}}
  - end: turn
  - {produce: {at: gaul, units: {mech: 1, bomber: 1, tank: 1}}, expect: {points: 7}}
