scenario: A move ends in a free area or in one's own
tags: [move]
map: {land: [lyon, paris, turin, geneva], links: {lyon: [paris, turin, geneva]}}
given:
  phase: movement
  board:
    lyon: {owner: red, tank: 2}
    paris: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - move: {from: lyon, to: turin}
    illegal: move.destination
    note: It takes an attack to enter blue's area.
  - move: {from: lyon, to: geneva, units: {tank: 1}}
  - move: {from: lyon, to: paris, units: {tank: 1}}
    expect: {board: {paris: {owner: red, tank: 2}, geneva: {owner: red, tank: 1}}}
---
scenario: No move ends among neutrals, among enemy subs or where it began
tags: [move]
map:
  land: [lyon, paris, geneva]
  sea: [biscay, channel]
  links: {lyon: [paris, geneva], biscay: [channel]}
given:
  phase: movement
  board:
    lyon: {owner: red, bomber: 1}
    paris: {owner: red, bomber: 1}
    geneva: {owner: neutral, tank: 1}
    biscay: {owner: red, sub: 1}
    channel: {owner: blue, sub: 1}
steps:
  - {move: {from: lyon, to: geneva}, illegal: move.destination}
  - {move: {from: lyon, to: geneva, kind: strategic}, illegal: move.destination}
  - {move: {from: biscay, to: channel}, illegal: move.destination}
  - {move: {from: lyon, to: lyon}, illegal: move.destination}
  - move: {from: {lyon: {bomber: 1}, paris: {bomber: 1}}, to: paris, kind: strategic}
    illegal: move.destination
