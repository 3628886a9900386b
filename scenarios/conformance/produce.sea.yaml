scenario: A sub is launched into a sea next to its centre
tags: [produce]
map:
  land: [naples]
  sea: [tyrrhenian, ionian]
  links: {tyrrhenian: [naples, ionian]}
given:
  phase: production
  board:
    naples: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: naples, units: {sub: 1}, to: ionian}
    illegal: produce.sea
    note: The Ionian Sea does not touch Naples.
  - produce: {at: naples, units: {sub: 1, tank: 1}, to: tyrrhenian}
    note: The sub goes to sea, and the tank stays at the centre.
    expect:
      board: {tyrrhenian: {owner: red, sub: 1}, naples: {owner: red, tank: 2}}
---
scenario: A sea is named exactly when subs are produced, and is free or the player's own
tags: [produce]
map:
  land: [calabria, naples]
  sea: [tyrrhenian, ionian, messina]
  links: {calabria: [naples, tyrrhenian, ionian, messina]}
given:
  phase: production
  board:
    calabria: {owner: red, tank: 1, centre: true}
    tyrrhenian: {owner: red, sub: 1}
    ionian: {owner: blue, sub: 1}
    messina: {owner: neutral, sub: 1}
steps:
  - {produce: {at: calabria, units: {sub: 1}}, illegal: produce.sea}
  - {produce: {at: calabria, units: {tank: 1}, to: tyrrhenian}, illegal: produce.sea}
  - {produce: {at: calabria, units: {sub: 1}, to: naples}, illegal: produce.sea}
  - {produce: {at: calabria, units: {sub: 1}, to: ionian}, illegal: produce.sea}
  - {produce: {at: calabria, units: {sub: 1}, to: messina}, illegal: produce.sea}
  - produce: {at: calabria, units: {sub: 1}, to: tyrrhenian}
    expect: {board: {tyrrhenian: {owner: red, sub: 2}}}
