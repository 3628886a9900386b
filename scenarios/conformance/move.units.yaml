scenario: A player moves only units that are there
tags: [move]
map: {land: [paris, lyon], links: {paris: [lyon]}}
given:
  phase: movement
  board:
    paris: {owner: red, tank: 2, mech: 1}
steps:
  - move: {from: paris, to: lyon, units: {tank: 3}}
    illegal: move.units
    note: Paris has two tanks, not three.
  - move: {from: paris, to: lyon, units: {tank: 2}}
    note: Both may go, and entering free Lyon takes it.
    expect:
      board: {paris: {owner: red, mech: 1}, lyon: {owner: red, tank: 2}}
---
scenario: At least one of the player's own units leaves each origin
tags: [move]
map: {land: [paris, lyon, turin, geneva, lille], links: {lyon: [paris, turin, geneva], lille: []}}
given:
  phase: movement
  board:
    paris: {owner: red, tank: 1, bomber: 1}
    lille: {owner: red, bomber: 1}
    turin: {owner: blue, tank: 1}
steps:
  - {move: {from: paris, to: lyon, units: {tank: 0}}, illegal: move.units}
  - {move: {from: paris, to: lyon, units: {tank: 1, mech: 1}}, illegal: move.units}
  - {move: {from: turin, to: lyon, units: {tank: 1}}, illegal: move.units}
  - {move: {from: turin, to: lyon}, illegal: move.units}
  - {move: {from: geneva, to: lyon}, illegal: move.units}
  - move: {from: {paris: {bomber: 1}, lille: {bomber: 0}}, to: lyon, kind: strategic}
    illegal: move.units
  - move: {from: {paris: {bomber: 1}, lille: {bomber: 2}}, to: lyon, kind: strategic}
    illegal: move.units
  - move: {from: paris, to: lyon, units: all}
    expect: {board: {paris: free, lyon: {owner: red, tank: 1, bomber: 1}}}
