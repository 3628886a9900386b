scenario: A retreat by sea goes to the nearest shore
tags: [retreat]
map:
  land: [rome, naples, sardinia, corfu]
  sea: [tyrrhenian, ionian]
  links: {naples: [rome], tyrrhenian: [naples, sardinia, ionian], ionian: [corfu]}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 3}
    naples: {owner: blue, tank: 2}
    tyrrhenian: {owner: blue, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: rome, to: naples}
  - retreat: {unit: tank, to: corfu}
    illegal: retreat.sea-route
    note: Corfu is two seas away, and Sardinia only one.
  - retreat: {unit: tank, to: sardinia}
    expect: {board: {sardinia: {owner: blue, tank: 1}}}
---
scenario: A nearer shore in enemy hands does not count, and equally near ones all serve
tags: [retreat]
map:
  land: [rome, naples, sardinia, corfu, malta, potenza]
  sea: [tyrrhenian, ionian]
  links: {naples: [rome, potenza], tyrrhenian: [naples, sardinia, ionian], ionian: [corfu, malta]}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 3}
    sardinia: {owner: red, tank: 1}
    naples: {owner: blue, tank: 3}
    tyrrhenian: {owner: blue, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: rome, to: naples}
  - retreat: {unit: tank, to: corfu}
    note: Potenza is nearer by land, but has no sea route, so it does not count either.
  - roll: 0
  - {retreat: {unit: tank, to: malta}, by: blue}
expect:
  board: {corfu: {owner: blue, tank: 1}, malta: {owner: blue, tank: 1}}
---
scenario: A linked area counts as a nearer shore, and is itself always allowed
tags: [retreat]
map:
  land: [rome, naples, calabria, bari, corfu, malta]
  sea: [tyrrhenian, ionian]
  links:
    naples: [rome, calabria, bari]
    tyrrhenian: [naples, calabria, ionian]
    ionian: [bari, corfu, malta]
given:
  phase: combat
  board:
    rome: {owner: red, tank: 3}
    malta: {owner: red, tank: 1}
    naples: {owner: blue, tank: 2}
    tyrrhenian: {owner: blue, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: rome, to: naples}
  - {retreat: {unit: tank, to: corfu}, illegal: retreat.sea-route}
  - retreat: {unit: tank, to: malta}
    illegal: retreat.destination
    note: That red holds Malta hides the fact that it is too far.
  - retreat: {unit: tank, to: bari}
    note: Bari is as far by sea as Corfu, but it is linked to Naples.
---
scenario: A ruleset may allow a retreat along any sea route
tags: [retreat]
rules: {retreat: {sea_route: any}}
map:
  land: [rome, naples, sardinia, corfu]
  sea: [tyrrhenian, ionian]
  links: {naples: [rome], tyrrhenian: [naples, sardinia, ionian], ionian: [corfu]}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 3}
    naples: {owner: blue, tank: 2}
    tyrrhenian: {owner: blue, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: rome, to: naples}
  - {retreat: {unit: tank, to: corfu}, expect: {board: {corfu: {owner: blue, tank: 1}}}}
