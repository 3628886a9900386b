scenario: Three misses in a row stop a land battle
tags: [ceasefire]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 2}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 0
  - roll: 0
    note: Both sides' misses go on one count.
    expect: {battle: {misses: 2}}
  - roll: 0
    note: The third ends the battle, and everyone stays where they were.
    expect:
      outcome: ceasefire
      board: {lyon: {owner: red, tank: 2}, turin: {owner: blue, tank: 2}}
---
scenario: Any hit resets the ceasefire count, and a retreat leaves it alone
tags: [ceasefire]
map: {land: [lyon, turin, geneva], links: {lyon: [turin, geneva]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 2}
    geneva: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 0
  - roll: 0
  - {roll: 1, expect: {battle: {misses: 0}}}
  - roll: 0
  - roll: 0
  - {retreat: {unit: tank}, expect: {battle: {misses: 2, to_roll: attacker}}}
  - {roll: 0, expect: {outcome: ceasefire, board: {lyon: {owner: red, tank: 2}}}}
  - {attack: {from: lyon, to: geneva}, expect: {battle: {misses: 0}}}
---
scenario: A ruleset may give each side its own count of misses
tags: [ceasefire]
rules: {ceasefire: {count: either_side}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 4}
    turin: {owner: blue, tank: 4}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 0, by: blue}
  - {roll: 0, by: red, expect: {battle: {misses: 1}}}
  - {roll: 0, by: blue, expect: {battle: {misses: 2}}}
  - {roll: 0, by: red, expect: {battle: {misses: 2}}}
  - roll: 1
    by: blue
    note: Blue's hit resets blue's count, and red's stays at 2.
    expect: {battle: {misses: 2}}
  - {roll: 0, by: red, expect: {outcome: ceasefire}}
---
scenario: With a count for each side, a side's own hit starts it afresh
tags: [ceasefire]
rules: {ceasefire: {count: either_side, rolls: 2}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 4}
    turin: {owner: blue, tank: 4}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 0, by: blue}
  - {roll: 1, by: red, expect: {battle: {misses: 1}}}
  - {roll: 1, by: blue, expect: {battle: {misses: 0}}}
  - {roll: 1, by: red}
  - {roll: 0, by: blue, expect: {battle: {misses: 1}}}
  - {roll: 1, by: red}
  - {roll: 0, by: blue, expect: {outcome: ceasefire}}
---
scenario: A ruleset may count every miss of the battle, in a row or not
tags: [ceasefire]
rules: {ceasefire: {count: total}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 3}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 0
  - {roll: 1, expect: {battle: {misses: 1}}}
  - roll: 1
  - {roll: 0, expect: {battle: {misses: 2}}}
  - {roll: 0, expect: {outcome: ceasefire}}
---
scenario: With no ceasefire a battle goes on until neither side has dice
tags: [ceasefire]
rules:
  ceasefire: {rolls: 0}
  units:
    truck: {terrain: land, cost: 1, dice: 0, supply: 10}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1, truck: 1}
    turin: {owner: blue, tank: 1, truck: 1}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 0
  - roll: 0
  - roll: 0
  - {roll: 0, expect: {outcome: none}}
  - {roll: 1, by: blue, expect: {battle: {attackers: {truck: 1}}}}
  - {retreat: {unit: truck}, by: red, expect: {outcome: repelled}}
  - end: turn
  - end: production
  - end: movement
  - attack: {from: turin, to: lyon}
  - {roll: 0, by: red, expect: {outcome: none}}
  - {retreat: {unit: tank}, by: blue, expect: {outcome: none}}
  - {roll: 0, by: blue, expect: {outcome: ceasefire}}
