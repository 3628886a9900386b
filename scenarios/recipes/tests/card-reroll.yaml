scenario: A reroll improves one roll of its owner, once a round
rules: card-reroll
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 5/1/1, blue: 4/2/1}
  board:
    alps: {owner: red, tank: 3}
    gaul: {owner: blue, tank: 3}
steps:
  - {use: reroll, illegal: turn.battle}
  - attack: {from: alps, to: gaul}
  - {use: reroll, by: blue, illegal: house.reroll}
  - {use: reroll, by: red, expect: {battle: {to_roll: defender, hit_chance: 1/3}}}
  - {roll: 0, expect: {battle: {to_roll: attacker, dice: 3, hit_chance: 5/9}}}
  - {roll: 2, expect: {battle: {to_roll: defender, defenders: {tank: 1}, hit_chance: 1/3}}}
  - {roll: 0, expect: {battle: {to_roll: attacker, hit_chance: 1/3}}}
  - {use: reroll, illegal: house.reroll}
---
scenario: A defender at sea may use the reroll on another player's turn
rules: card-reroll
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {blue: 5/1/1*}
  board:
    med: {owner: red, sub: 2}
    gulf: {owner: blue, sub: 2}
steps:
  - attack: {from: med, to: gulf}
  - {use: reroll, by: blue, expect: {battle: {hit_chance: {attacker: 1/3, defender: 5/9}}}}
  - roll: {attacker: 0, defender: 1}
    expect: {battle: {hit_chance: {attacker: 1/3, defender: 1/3}}, used: {red: [], blue: [reroll]}}
---
scenario: A reroll is spent by the roll that it improves
rules: card-reroll
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 5/1/1}
  board: {alps: {owner: red, mech: 1}, gaul: {owner: blue, tank: 2}}
steps:
  - attack: {from: alps, to: gaul}
  - {use: reroll, expect: {counters: {rerolling: {red: 1, blue: 0}}}}
  - {roll: 1, expect: {counters: {rerolling: {red: 0}}}}
---
scenario: At sea, the defender's reroll is spent too
rules: card-reroll
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {blue: 5/1/1}
  board: {med: {owner: red, sub: 1}, gulf: {owner: blue, sub: 1}}
steps:
  - attack: {from: med, to: gulf}
  - {use: reroll, by: blue}
  - {roll: {attacker: 0, defender: 0}, expect: {counters: {rerolling: {red: 0, blue: 0}}}}
---
scenario: In a strike, only the side that fires has a roll to improve
rules: card-reroll
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {red: 5/1/1, blue: 5/1/1*}
  board: {med: {owner: red, sub: 1}, rome: {owner: blue, tank: 1}}
steps:
  - attack: {from: med, to: rome}
  - {use: reroll, by: blue, illegal: house.reroll}
  - {use: reroll, expect: {battle: {hit_chance: 5/9}}}
