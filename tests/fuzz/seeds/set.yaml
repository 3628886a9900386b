scenario: s
rules: {counters: {c: {per: [player, area]}}}
map: {land: [a, b]}
given: {phase: combat}
steps:
  - set: {board: {a: {owner: red, tank: 2, centre: true}, b: free}, vp: {red: 3}, attacks_left: 1}
  - {set: {board: {b: {centre: true}}, counters: {c: {red: {a: -1}}}}, note: n}
