scenario: Reinforcements include no subs
tags: [setup]
map: {land: [naples], sea: [tyrrhenian], links: {naples: [tyrrhenian]}}
given:
  phase: reinforce
  board:
    naples: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: naples, units: {sub: 1}, to: tyrrhenian}
    illegal: setup.no-subs
    note: The seas stay empty during setup.
  - end: reinforce
  - end: reinforce
  - play: {red: 3/2/2, blue: 1/1/5}
  - produce: {at: naples, units: {sub: 1}, to: tyrrhenian}
    note: From round 1 the same order is fine.
    expect: {round: 1, board: {tyrrhenian: {owner: red, sub: 1}}}
---
scenario: Every sea unit is barred from reinforcements, even among land units
tags: [setup]
rules:
  units:
    cruiser: {terrain: sea, cost: 3, dice: 2, supply: 5}
map: {land: [naples], sea: [tyrrhenian], links: {naples: [tyrrhenian]}}
given:
  phase: reinforce
  board:
    naples: {owner: red, tank: 1, centre: true}
steps:
  - {produce: {at: naples, units: {tank: 1, cruiser: 1}, to: tyrrhenian}, illegal: setup.no-subs}
  - {produce: {at: naples, units: {sub: 1}}, illegal: [setup.no-subs, produce.sea]}
  - {produce: {at: naples, units: {tank: 1, sub: 0}}, expect: {points: 10}}
