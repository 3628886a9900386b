scenario: A player has only twenty mechs
tags: [supply]
map: {land: [turin, milan]}
given:
  phase: production
  points: 10
  board:
    turin: {owner: red, mech: 9, centre: true}
    milan: {owner: red, mech: 10}
steps:
  - produce: {at: turin, units: {mech: 2}}
    illegal: supply.units
    note: Red has 19 mechs on the board, so there is one left in the box.
  - produce: {at: turin, units: {mech: 1}}
    expect: {board: {turin: {owner: red, mech: 10}}}
---
scenario: Each type of unit has its own supply, and each player has their own
tags: [supply]
map: {land: [genoa, lyon], sea: [ligurian], links: {genoa: [ligurian], lyon: []}}
given:
  phase: production
  points: 40
  board:
    genoa: {owner: red, tank: 59, fighter: 19, bomber: 14, centre: true}
    ligurian: {owner: red, sub: 14}
    lyon: {owner: blue, tank: 60, fighter: 20, mech: 20, bomber: 15}
steps:
  - produce: {at: genoa, units: {tank: 1, fighter: 1, bomber: 1, sub: 1}, to: ligurian}
  - {produce: {at: genoa, units: {tank: 1}}, illegal: supply.units}
  - {produce: {at: genoa, units: {fighter: 1}}, illegal: supply.units}
  - {produce: {at: genoa, units: {bomber: 1}}, illegal: supply.units}
  - {produce: {at: genoa, units: {sub: 1}, to: ligurian}, illegal: supply.units}
  - produce: {at: genoa, units: {mech: 1}}
---
scenario: A destroyed unit returns to the supply
tags: [supply]
map: {land: [turin, lyon], links: {turin: [lyon]}}
given:
  phase: combat
  board:
    turin: {owner: red, mech: 1}
    lyon: {owner: blue, tank: 60, centre: true}
steps:
  - attack: {from: turin, to: lyon}
  - roll: 1
  - {roll: 1, expect: {outcome: repelled}}
  - end: turn
  - {produce: {at: lyon, units: {tank: 2}}, illegal: supply.units}
  - {produce: {at: lyon, units: {tank: 1}}, expect: {board: {lyon: {owner: blue, tank: 60}}}}
---
scenario: A supply of none takes a unit out of play
tags: [supply]
rules: {units: {bomber: {supply: 0}}}
map: {land: [turin]}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1, centre: true}
steps:
  - {produce: {at: turin, units: {bomber: 1}}, illegal: supply.units}
---
scenario: A player with no tank left to claim with is skipped
tags: [supply]
rules: {units: {tank: {supply: 2}}}
map: {land: [rome, paris, milan, lyon, bern], capitals: [rome, paris]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - claim: milan
  - {claim: lyon, expect: {phase: place_centres, board: {bern: free}}}
