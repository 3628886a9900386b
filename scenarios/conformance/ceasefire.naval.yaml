scenario: Three exchanges in which both sides miss stop a naval battle
tags: [ceasefire]
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 2}
steps:
  - attack: {from: adriatic, to: ionian}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 0, defender: 0}
    note: An exchange counts once, though two sides have missed.
    expect: {battle: {misses: 2}}
  - roll: {attacker: 0, defender: 0}
    expect: {outcome: ceasefire, board: {adriatic: {owner: red, sub: 2}}}
---
scenario: At sea a hit by either side resets the count, however misses are counted on land
tags: [ceasefire]
rules: {ceasefire: {count: total}}
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 2}
steps:
  - attack: {from: adriatic, to: ionian}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 0, defender: 0}
  - {roll: {attacker: 0, defender: 1}, expect: {battle: {misses: 0}}}
  - roll: {attacker: 0, defender: 0}
  - {roll: {attacker: 1, defender: 0}, expect: {battle: {misses: 0}}}
  - roll: {attacker: 0, defender: 0}
  - {roll: {attacker: 0, defender: 0}, expect: {outcome: none}}
  - {roll: {attacker: 0, defender: 0}, expect: {outcome: ceasefire}}
---
scenario: A ruleset may stop a naval battle after three exchanges, hits or not
tags: [ceasefire]
rules: {ceasefire: {naval: exchanges}}
map: {land: [bari], sea: [adriatic, ionian, aegean], links: {ionian: [adriatic, aegean], bari: []}}
given:
  phase: combat
  board:
    ionian: {owner: red, sub: 4}
    adriatic: {owner: blue, sub: 3}
    aegean: {owner: blue, sub: 1}
steps:
  - attack: {from: ionian, to: adriatic}
  - roll: {attacker: 1, defender: 1}
  - {roll: {attacker: 0, defender: 0}, expect: {battle: {misses: 2}}}
  - roll: {attacker: 1, defender: 0}
    expect:
      outcome: ceasefire
      board: {ionian: {owner: red, sub: 3}, adriatic: {owner: blue, sub: 1}}
  - attack: {from: ionian, to: aegean}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 1, defender: 0}
    note: A third exchange that sinks the last defender is still a capture.
    expect: {outcome: captured}
---
scenario: With no ceasefire a naval battle has no limit of exchanges
tags: [ceasefire]
rules: {ceasefire: {rolls: 0, naval: exchanges}}
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 1}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: adriatic, to: ionian}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 0, defender: 0}
  - {roll: {attacker: 0, defender: 0}, expect: {outcome: none}}
