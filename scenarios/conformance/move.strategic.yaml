scenario: Bombers gather from anywhere in one strategic move
tags: [move]
map: {land: [london, cairo, malta]}
given:
  phase: movement
  board:
    london: {owner: red, fighter: 1, bomber: 2}
    cairo: {owner: red, bomber: 1}
steps:
  - move: {from: london, to: malta, units: {fighter: 1, bomber: 2}, kind: strategic}
    illegal: move.strategic
    note: The fighter cannot come along.
  - move: {from: {london: {bomber: 2}, cairo: {bomber: 1}}, to: malta, kind: strategic}
    note: Bombers need no path, and two origins still count as one move.
    expect: {moves_left: 2, board: {malta: {owner: red, bomber: 3}, cairo: free}}
---
scenario: No other standard unit moves strategically
tags: [move]
map: {land: [london, malta]}
given:
  phase: movement
  board:
    london: {owner: red, tank: 1, fighter: 1, mech: 1, bomber: 1}
steps:
  - {move: {from: london, to: malta, units: {tank: 1}, kind: strategic}, illegal: move.strategic}
  - {move: {from: london, to: malta, units: {fighter: 1}, kind: strategic}, illegal: move.strategic}
  - {move: {from: london, to: malta, units: {mech: 1}, kind: strategic}, illegal: move.strategic}
  - move: {from: london, to: malta, kind: strategic}
    note: With no units named, only those that can take part go.
    expect:
      board: {london: {owner: red, tank: 1, fighter: 1, mech: 1}, malta: {owner: red, bomber: 1}}
---
scenario: A ruleset decides which units are strategic
tags: [move]
rules: {units: {fighter: {strategic: true}, bomber: {strategic: false}}}
map: {land: [london, malta]}
given:
  phase: movement
  board:
    london: {owner: red, fighter: 1, bomber: 1}
steps:
  - {move: {from: london, to: malta, units: {bomber: 1}, kind: strategic}, illegal: move.strategic}
  - move: {from: london, to: malta, units: {fighter: 1}, kind: strategic}
