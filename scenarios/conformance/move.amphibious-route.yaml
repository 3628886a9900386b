scenario: Land units cross the sea on an unbroken chain of subs
tags: [move]
map:
  land: [naples, corfu]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [naples, ionian], ionian: [corfu]}
given:
  phase: movement
  board:
    naples: {owner: red, tank: 6}
    tyrrhenian: {owner: red, sub: 2}
steps:
  - move: {from: naples, to: corfu, kind: amphibious}
    illegal: move.amphibious-route
    note: Red has no sub in the Ionian Sea.
  - move: {from: tyrrhenian, to: ionian, units: {sub: 1}}
  - move: {from: naples, to: corfu, kind: amphibious}
    note: One sub in each sea carries any number of units, and stays where it is.
    expect: {board: {corfu: {owner: red, tank: 6}, ionian: {owner: red, sub: 1}}}
---
scenario: A sea route uses no enemy sub, no road and no island as a stepping stone
tags: [move]
map:
  land: [rome, naples, sicily, corfu, tunis]
  sea: [tyrrhenian, ionian, hammamet]
  links:
    naples: [rome, tyrrhenian]
    sicily: [tyrrhenian, ionian, hammamet]
    ionian: [corfu]
    hammamet: [tunis]
given:
  phase: movement
  board:
    rome: {owner: red, tank: 1}
    naples: {owner: red, tank: 1}
    sicily: {owner: red, tank: 1}
    tyrrhenian: {owner: red, sub: 1}
    ionian: {owner: red, sub: 1}
    hammamet: {owner: blue, sub: 1}
steps:
  - {move: {from: sicily, to: tunis, kind: amphibious}, illegal: move.amphibious-route}
  - {move: {from: rome, to: sicily, kind: amphibious}, illegal: move.amphibious-route}
  - {move: {from: rome, to: naples, kind: amphibious}, illegal: move.amphibious-route}
  - {move: {from: naples, to: corfu, kind: amphibious}, illegal: move.amphibious-route}
  - move: {from: naples, to: sicily, kind: amphibious}
  - move: {from: sicily, to: corfu, kind: amphibious}
    expect: {board: {corfu: {owner: red, tank: 2}}}
---
scenario: Only a transport makes a sea route
tags: [move]
rules:
  units:
    cruiser: {terrain: sea, cost: 6, dice: 2, supply: 5}
    ferry: {terrain: sea, cost: 1, dice: 0, supply: 5, transport: true}
map:
  land: [calais, dover]
  sea: [channel, biscay]
  links: {channel: [calais, dover, biscay]}
given:
  phase: movement
  board:
    calais: {owner: red, tank: 1}
    channel: {owner: red, cruiser: 1}
    biscay: {owner: red, ferry: 1}
steps:
  - {move: {from: calais, to: dover, kind: amphibious}, illegal: move.amphibious-route}
  - move: {from: biscay, to: channel}
  - move: {from: calais, to: dover, kind: amphibious}
