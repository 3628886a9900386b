scenario: An amphibious attack needs a chain of the attacker's subs
tags: [attack]
map:
  land: [naples, sardinia, corfu]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [naples, sardinia, ionian], ionian: [corfu]}
given:
  phase: combat
  board:
    naples: {owner: red, tank: 3}
    tyrrhenian: {owner: red, sub: 1}
    sardinia: {owner: blue, tank: 1}
    corfu: {owner: blue, tank: 1}
steps:
  - attack: {from: naples, to: corfu, kind: amphibious}
    illegal: attack.amphibious-route
    note: Red has no sub in the Ionian Sea.
  - attack: {from: naples, to: sardinia, kind: amphibious}
    note: The sub carries the tanks, and takes no part in the battle.
    expect: {battle: {kind: amphibious, attackers: {tank: 3}}}
---
scenario: Winning a sea opens a route for a landing in the same turn
tags: [attack]
map:
  land: [naples, rome, corfu]
  sea: [tyrrhenian, ionian]
  links: {naples: [rome], tyrrhenian: [naples, ionian], ionian: [corfu]}
given:
  phase: combat
  board:
    naples: {owner: red, mech: 1}
    tyrrhenian: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 1}
    corfu: {owner: blue, tank: 1}
    rome: {owner: blue, tank: 1}
steps:
  - attack: {from: naples, to: rome, kind: amphibious}
    illegal: attack.amphibious-route
    note: A link by land is no sea route.
  - {attack: {from: naples, to: corfu, kind: amphibious}, illegal: attack.amphibious-route}
  - attack: {from: tyrrhenian, to: ionian, units: {sub: 1}}
  - roll: {attacker: 1, defender: 0}
  - attack: {from: naples, to: corfu, kind: amphibious}
  - {roll: 1, expect: {board: {corfu: {owner: red, mech: 1}, ionian: {owner: red, sub: 1}}}}
