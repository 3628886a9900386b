scenario: Unspent points come back next round, and spent ones do not
rules: saved-points
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  board:
    rome: {owner: red, tank: 1, centre: true}
    paris: {owner: blue, tank: 1, centre: true}
steps:
  - {produce: {at: rome, units: {tank: 1}}, expect: {points: 4}}
  - {end: turn, expect: {turn: blue, points: 6, counters: {saved: {red: 4, blue: 0}}}}
  - produce: {at: paris, units: {tank: 3}}
  - {end: turn, expect: {counters: {saved: {red: 4, blue: 0}}}}
  - {play: {red: 5/1/1, blue: 4/2/1}, expect: {turn: red, points: 10}}
  - {produce: {at: rome, units: {mech: 2}}, expect: {points: 0}}
  - {end: turn, expect: {turn: blue, points: 6, counters: {saved: {red: 0}}}}
---
scenario: Savings stop at the club's limit
rules: saved-points
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  counters: {saved: {red: 5}}
steps:
  - expect: {points: 11}
  - {end: production, expect: {counters: {saved: {red: 10}}}}
  - {end: movement, expect: {counters: {saved: {red: 10}}}}
---
scenario: Unspent reinforcements are not saved
rules: saved-points
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given: {phase: reinforce}
steps:
  - {end: reinforce, expect: {turn: blue, counters: {saved: {red: 0}}}}
