scenario: The card is added on top of the minimum income
tags: [variant]
rules: ../other-readings.yaml
map: {land: [milan]}
given: {phase: production, cards: {red: 1/1/5}}
expect: {points: 11}
---
scenario: Only a player with twenty VP may attack a capital, and rolls first from one
tags: [variant]
rules: ../other-readings.yaml
map: {land: [rome, paris, milan], capitals: [rome, paris], links: {rome: [paris, milan]}}
given:
  phase: combat
  vp: {blue: 20}
  board: {rome: {owner: red, tank: 1}, paris: {owner: blue, tank: 1}, milan: {owner: blue, mech: 1}}
steps:
  - {attack: {from: rome, to: paris}, illegal: attack.capital-lock}
  - {attack: {from: rome, to: milan}, expect: {battle: {to_roll: attacker}}}
---
scenario: Each side counts its own misses, and only the side about to roll retreats
tags: [variant]
rules: ../other-readings.yaml
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board: {lyon: {owner: red, tank: 2}, turin: {owner: blue, tank: 2}}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank}, by: red, illegal: retreat.timing}
  - roll: 0
  - retreat: {unit: tank}
  - roll: 0
  - roll: 0
  - {roll: 0, expect: {outcome: none}}
  - {roll: 0, expect: {outcome: ceasefire}}
---
scenario: A naval battle stops after three exchanges, and a strike ignores shields
tags: [variant]
rules: ../other-readings.yaml
map: {land: [brest], sea: [biscay, channel], links: {biscay: [brest, channel]}}
given:
  phase: combat
  board: {biscay: {owner: red, sub: 2}, channel: {owner: blue, sub: 2}, brest: {owner: blue, tank: 1, mech: 1}}
steps:
  - attack: {from: biscay, to: channel}
  - roll: {attacker: 0, defender: 0}
  - roll: {attacker: 1, defender: 0}
  - {roll: {attacker: 0, defender: 0}, expect: {outcome: ceasefire}}
  - attack: {from: biscay, to: brest}
  - roll: {hits: 1, kill: {mech: 1}}
---
scenario: A defender retreats by any sea route
tags: [variant]
rules: ../other-readings.yaml
map:
  land: [nantes, brest, bilbao, cork]
  sea: [biscay, celtic]
  links: {brest: [nantes, biscay], biscay: [bilbao, celtic], celtic: [cork]}
given:
  phase: combat
  board:
    nantes: {owner: red, tank: 1}
    brest: {owner: blue, tank: 2}
    biscay: {owner: blue, sub: 1}
    celtic: {owner: blue, sub: 1}
steps:
  - attack: {from: nantes, to: brest}
  - {retreat: {unit: tank, to: cork}, note: "Bilbao is nearer, and that no longer matters."}
