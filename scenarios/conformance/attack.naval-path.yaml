scenario: Subs attack at any distance, but not past another enemy
tags: [attack]
map:
  land: [malta]
  sea: [tyrrhenian, ionian, aegean, marmara]
  links: {ionian: [tyrrhenian, aegean], aegean: [marmara], malta: []}
given:
  phase: combat
  board:
    tyrrhenian: {owner: red, sub: 2}
    aegean: {owner: blue, sub: 1}
    marmara: {owner: blue, sub: 1}
steps:
  - attack: {from: tyrrhenian, to: marmara}
    illegal: attack.naval-path
    note: Blue's sub in the Aegean is in the way.
  - attack: {from: tyrrhenian, to: aegean}
    note: The free Ionian Sea is not.
    expect: {battle: {kind: naval}}
---
scenario: A naval attack passes its own subs, but no third player and no land
tags: [attack]
map:
  land: [suez]
  sea: [tyrrhenian, ionian, adriatic, aegean, marmara, red sea]
  links: {ionian: [tyrrhenian, adriatic, aegean], aegean: [marmara], suez: [ionian, red sea]}
players: [red, blue, green]
given:
  phase: combat
  board:
    tyrrhenian: {owner: red, sub: 1}
    ionian: {owner: red, sub: 1}
    suez: {owner: red, tank: 1}
    aegean: {owner: green, sub: 1}
    marmara: {owner: blue, sub: 1}
    red sea: {owner: blue, sub: 1}
    adriatic: {owner: blue, sub: 1}
steps:
  - {attack: {from: tyrrhenian, to: marmara}, illegal: attack.naval-path}
  - {attack: {from: tyrrhenian, to: red sea}, illegal: attack.naval-path}
  - {attack: {from: tyrrhenian, to: adriatic}, expect: {battle: {attackers: {sub: 1}}}}
