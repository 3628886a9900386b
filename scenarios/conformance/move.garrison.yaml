scenario: A house rule can make every move leave a unit behind
tags: [move]
rules: {movement: {garrison: true}}
map: {land: [paris, lyon], links: {paris: [lyon]}}
given:
  phase: movement
  board:
    paris: {owner: red, tank: 3}
steps:
  - move: {from: paris, to: lyon, units: {tank: 3}}
    illegal: move.garrison
    note: This would leave Paris empty.
  - move: {from: paris, to: lyon, units: {tank: 2}}
    expect: {board: {paris: {owner: red, tank: 1}}}
---
scenario: As standard an area may be left empty
tags: [move]
map: {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given:
  phase: movement
  board:
    paris: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - {move: {from: paris, to: lyon}, expect: {board: {paris: free}}}
  - end: movement
  - attack: {from: lyon, to: turin}
---
scenario: A garrison stays in every origin on land, and none at sea
tags: [move]
rules: {movement: {garrison: true}}
map:
  land: [naples, sicily, tunis]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [naples, sicily, ionian], tunis: []}
given:
  phase: movement
  board:
    naples: {owner: red, tank: 1, bomber: 1}
    tunis: {owner: red, bomber: 2}
    tyrrhenian: {owner: red, sub: 1}
steps:
  - {move: {from: naples, to: sicily, kind: amphibious}, illegal: move.garrison}
  - move: {from: {naples: {bomber: 1}, tunis: {bomber: 2}}, to: sicily, kind: strategic}
    illegal: move.garrison
  - move: {from: tunis, to: sicily, units: {bomber: 3}, kind: strategic}
    illegal: move.units
    note: Missing units hide the missing garrison.
  - move: {from: {naples: {bomber: 1}, tunis: {bomber: 1}}, to: sicily, kind: strategic}
  - {move: {from: tyrrhenian, to: ionian}, expect: {board: {tyrrhenian: free}}}
---
scenario: Land and amphibious attacks leave a garrison, and the other kinds need not
tags: [move]
rules: {movement: {garrison: true}}
map:
  land: [calabria, naples, sardinia]
  sea: [tyrrhenian, ionian]
  links: {calabria: [naples, tyrrhenian, ionian], tyrrhenian: [sardinia, ionian]}
given:
  phase: combat
  attacks_left: 4
  board:
    calabria: {owner: red, bomber: 2}
    tyrrhenian: {owner: red, sub: 1}
    naples: {owner: blue, tank: 1}
    sardinia: {owner: blue, tank: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - {attack: {from: calabria, to: naples}, illegal: move.garrison}
  - {attack: {from: calabria, to: sardinia, kind: amphibious}, illegal: move.garrison}
  - {attack: {from: calabria, to: naples, units: {bomber: 3}}, illegal: attack.units}
  - attack: {from: calabria, to: ionian}
  - roll: 0
  - attack: {from: tyrrhenian, to: sardinia}
  - roll: 0
  - attack: {from: tyrrhenian, to: ionian}
  - roll: {attacker: 1, defender: 0}
  - attack: {from: calabria, to: naples, units: {bomber: 1}}
