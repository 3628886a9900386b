scenario: Artillery shells linked land once a turn, with no answer
rules: artillery
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, artillery: 2, tank: 1}
    gaul: {owner: blue, tank: 3}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {shell: {from: alps, to: paris}}, illegal: house.shell}
  - {use: {shell: {from: alps, to: rome}}, illegal: house.shell}
  - use: {shell: {from: alps, to: gaul}}
    expect: {attacks_left: 2, battle: {kind: bombard, to_roll: attacker, dice: 4}}
  - roll: 2
    expect:
      outcome: strike
      board: {alps: {owner: red, artillery: 2, tank: 1}, gaul: {owner: blue, tank: 1}}
  - {use: {shell: {from: alps, to: gaul}}, illegal: house.shell}
---
scenario: Shelling needs artillery, a land target and an attack to spend
rules: artillery
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  attacks_left: 1
  board:
    rome: {owner: red, artillery: 1}
    alps: {owner: blue, tank: 1}
    med: {owner: blue, sub: 1}
    gulf: {owner: red, sub: 1}
steps:
  - {use: {shell: {from: rome, to: med}}, illegal: house.shell}
  - {use: {shell: {from: gulf, to: med}}, illegal: house.shell}
  - attack: {from: gulf, to: med}
  - {roll: {attacker: 1, defender: 0}, expect: {attacks_left: 0}}
  - {use: {shell: {from: rome, to: alps}}, illegal: house.shell}
---
scenario: A locked capital cannot be shelled
rules: artillery
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 19}
  board:
    gaul: {owner: red, artillery: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {shell: {from: gaul, to: paris}}, illegal: house.shell}
---
scenario: Shelling damages a heavy tank when both club rules are in play
rules: {extends: [artillery, heavy-tank]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, artillery: 1}
    gaul: {owner: blue, heavy: 1}
steps:
  - use: {shell: {from: alps, to: gaul}}
  - {roll: 1, expect: {battle: none, outcome: strike, board: {gaul: {owner: blue, damaged: 1}}}}
---
scenario: Shelling keeps the truce and the lock that the ruleset sets
rules: {extends: artillery, combat: {truce_rounds: 2, capital_lock: 10}}
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 10}
  board:
    alps: {owner: blue, tank: 1, centre: true}
    gaul: {owner: red, artillery: 1}
    paris: {owner: blue, tank: 1}
steps:
  - {use: {shell: {from: gaul, to: alps}}, illegal: house.shell}
  - {use: {shell: {from: gaul, to: paris}}, expect: {battle: {kind: bombard, dice: 2}}}
---
scenario: Artillery costs 4, and a player has 10
rules: artillery
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: production
  points: 9
  board: {rome: {owner: red, artillery: 9, centre: true}}
steps:
  - {produce: {at: rome, units: {artillery: 1}}, expect: {points: 5}}
  - {produce: {at: rome, units: {artillery: 1}}, illegal: supply.units}
---
scenario: Artillery fights like a tank, and neither flies nor hunts subs
rules: artillery
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: movement
  board: {rome: {owner: red, artillery: 2}, alps: {owner: blue, tank: 1}, med: {owner: blue, sub: 1}}
steps:
  - {move: {from: rome, to: tunis, kind: strategic, units: {artillery: 1}}, illegal: move.strategic}
  - end: movement
  - {attack: {from: rome, to: med, units: {artillery: 1}}, illegal: attack.units}
  - {attack: {from: rome, to: alps}, expect: {battle: {to_roll: defender}}}
  - {roll: 0, expect: {battle: {dice: 2}}}
---
scenario: The last attack may be a shell, but an area with no artillery has none to fire
rules: artillery
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  attacks_left: 1
  board: {rome: {owner: red, tank: 1}, alps: {owner: blue, tank: 2}, gaul: {owner: red, artillery: 1}}
steps:
  - {use: {shell: {from: rome, to: alps}}, illegal: house.shell}
  - {use: {shell: {from: gaul, to: alps}}, expect: {attacks_left: 0, counters: {fired: {gaul: 1, rome: 0}}}}
  - roll: 0
  - {end: combat, expect: {counters: {fired: {gaul: 0}}}}
---
scenario: Nobody shells an ally, or a player that they are at peace with
rules: {extends: [teams, artillery, card-peace]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/1/5}
  board: {rome: {owner: green, tank: 1}, alps: {owner: red, artillery: 1}, gaul: {owner: blue, tank: 1}}
steps:
  - {use: {shell: {from: alps, to: rome}}, illegal: house.shell}
  - use: {peace: {with: blue}}
  - {use: {shell: {from: alps, to: gaul}}, illegal: house.shell}
