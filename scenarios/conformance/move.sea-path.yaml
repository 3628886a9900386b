scenario: Subs sail any distance, but not past an enemy
tags: [move]
map:
  land: [malta]
  sea: [ligurian, tyrrhenian, ionian, aegean, marmara]
  links: {tyrrhenian: [ligurian, ionian], aegean: [ionian, marmara], malta: []}
given:
  phase: movement
  board:
    ligurian: {owner: red, sub: 1}
    aegean: {owner: blue, sub: 1}
steps:
  - move: {from: ligurian, to: marmara}
    illegal: move.sea-path
    note: Blue's sub blocks the Aegean.
  - move: {from: ligurian, to: ionian}
    note: Free water is no obstacle, and is not taken in passing.
    expect: {board: {ionian: {owner: red, sub: 1}, tyrrhenian: free}}
---
scenario: A sea path runs through one's own subs, but not past neutrals or over land
tags: [move]
map:
  land: [suez]
  sea: [tyrrhenian, ionian, levantine, aegean, marmara, red sea]
  links: {ionian: [tyrrhenian, levantine, aegean], aegean: [marmara], suez: [levantine, red sea]}
given:
  phase: movement
  board:
    tyrrhenian: {owner: red, sub: 1}
    ionian: {owner: red, sub: 1}
    suez: {owner: red, tank: 1}
    aegean: {owner: neutral, sub: 1}
steps:
  - {move: {from: tyrrhenian, to: marmara}, illegal: move.sea-path}
  - {move: {from: tyrrhenian, to: red sea}, illegal: move.sea-path}
  - move: {from: tyrrhenian, to: levantine}
    expect: {board: {levantine: {owner: red, sub: 1}, ionian: {owner: red, sub: 1}}}
