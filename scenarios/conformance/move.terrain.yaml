scenario: Land units stay on land, and subs at sea
tags: [move]
map:
  land: [naples, rome]
  sea: [tyrrhenian, ionian]
  links: {naples: [rome, tyrrhenian], tyrrhenian: [ionian]}
given:
  phase: movement
  board:
    naples: {owner: red, tank: 1}
    tyrrhenian: {owner: red, sub: 1}
steps:
  - move: {from: naples, to: tyrrhenian}
    illegal: move.terrain
    note: Subs carry tanks across the sea, but a tank never stops there.
  - {move: {from: tyrrhenian, to: naples}, illegal: move.terrain}
  - move: {from: naples, to: rome}
  - move: {from: tyrrhenian, to: ionian}
---
scenario: Each kind of move has its terrain, and a wrong one hides the path rules
tags: [move]
map:
  land: [naples, rome, tunis]
  sea: [tyrrhenian, ionian, baltic]
  links: {naples: [rome, tyrrhenian], tyrrhenian: [ionian], tunis: [], baltic: []}
given:
  phase: movement
  board:
    naples: {owner: red, bomber: 1}
    tyrrhenian: {owner: red, sub: 1}
steps:
  - {move: {from: naples, to: rome, kind: sea}, illegal: move.terrain}
  - {move: {from: tyrrhenian, to: ionian, kind: land}, illegal: move.terrain}
  - {move: {from: naples, to: ionian, kind: amphibious}, illegal: move.terrain}
  - {move: {from: tyrrhenian, to: naples, kind: amphibious}, illegal: move.terrain}
  - {move: {from: naples, to: ionian, kind: strategic}, illegal: move.terrain}
  - {move: {from: naples, to: baltic}, illegal: move.terrain}
  - {move: {from: tyrrhenian, to: tunis}, illegal: move.terrain}
