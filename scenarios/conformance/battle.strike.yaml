scenario: A strike is one roll, with no answer and no advance
tags: [battle]
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 2}
    brest: {owner: blue, tank: 1, mech: 1}
steps:
  - attack: {from: biscay, to: brest}
    expect: {battle: {kind: shore, to_roll: attacker}}
  - roll: 1
    note: The subs destroy the tank, and the mech cannot fire back.
    expect:
      outcome: strike
      battle: none
      board: {biscay: {owner: red, sub: 2}, brest: {owner: blue, mech: 1}}
---
scenario: A target emptied by a strike is free, and keeps its centre
tags: [battle]
map:
  land: [brest, bilbao]
  sea: [biscay, channel]
  links: {biscay: [bilbao], brest: [channel]}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    biscay: {owner: red, sub: 1}
    bilbao: {owner: blue, tank: 1, centre: true}
    channel: {owner: blue, sub: 1}
steps:
  - attack: {from: biscay, to: bilbao}
  - roll: 1
    expect: {outcome: strike, board: {bilbao: {centre: true}, biscay: {owner: red, sub: 1}}}
  - attack: {from: brest, to: channel}
  - roll: 2
    expect: {outcome: strike, board: {channel: free, brest: {owner: red, bomber: 1}}}
---
scenario: A strike that misses is a strike, however short the ceasefire
tags: [battle]
rules: {ceasefire: {rolls: 1}}
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    biscay: {owner: blue, sub: 1}
steps:
  - attack: {from: brest, to: biscay}
  - {roll: 0, expect: {outcome: strike, battle: none, board: {biscay: {owner: blue, sub: 1}}}}
