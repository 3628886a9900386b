scenario: Capitals cannot be attacked until someone has twenty VP
tags: [attack]
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  turn: blue
  vp: {red: 18}
  board:
    rome: {owner: red, tank: 1}
    milan: {owner: blue, tank: 3}
steps:
  - attack: {from: milan, to: rome}
    illegal: attack.capital-lock
    note: Nobody has 20 VP yet.
  - {end: turn, expect: {vp: {red: 20, blue: 0}}}
  - play: {red: 1/1/5, blue: 5/1/1}
  - end: production
  - end: movement
  - attack: {from: milan, to: rome}
    note: Red's 20 VP open every capital, even to blue, who has none.
---
scenario: At nineteen VP each, every kind of attack on a live capital is barred
tags: [attack]
map:
  land: [rome, naples, tunis]
  sea: [tyrrhenian]
  capitals: [rome, tunis]
  links: {naples: [rome], tyrrhenian: [rome, naples, tunis]}
given:
  phase: combat
  vp: {red: 19, blue: 19}
  capitals: {blue: rome}
  board:
    naples: {owner: red, tank: 1}
    tyrrhenian: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1}
    tunis: {owner: blue, tank: 1}
steps:
  - {attack: {from: naples, to: rome}, illegal: attack.capital-lock}
  - {attack: {from: naples, to: rome, kind: amphibious}, illegal: attack.capital-lock}
  - {attack: {from: tyrrhenian, to: rome}, illegal: attack.capital-lock}
  - attack: {from: naples, to: tunis, kind: amphibious}
    note: Nobody claimed Tunis in setup, so it is plain land.
---
scenario: The lock holds against a player's own lost capital, and beside the truce
tags: [attack]
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  round: 1
  phase: combat
  capitals: {red: rome}
  board:
    milan: {owner: red, tank: 3}
    rome: {owner: blue, tank: 1, centre: true}
steps:
  - {attack: {from: milan, to: rome}, illegal: [attack.capital-lock, attack.truce]}
---
scenario: A bystander's twenty VP open the capitals
tags: [attack]
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
players: [red, blue, green]
given:
  phase: combat
  vp: {green: 20}
  board:
    milan: {owner: red, tank: 3}
    rome: {owner: blue, tank: 1}
steps:
  - {attack: {from: milan, to: rome}, expect: {battle: {to: rome}}}
---
scenario: A ruleset may open capitals only to an attacker with enough VP
tags: [attack]
rules: {combat: {capital_lock: 10, capital_lock_opens_for: attacker}}
map: {land: [vienna, prague], capitals: [vienna, prague], links: {vienna: [prague]}}
given:
  phase: combat
  vp: {red: 9, blue: 10}
  board:
    vienna: {owner: red, tank: 1}
    prague: {owner: blue, tank: 1}
steps:
  - {attack: {from: vienna, to: prague}, illegal: attack.capital-lock}
  - end: turn
  - end: production
  - end: movement
  - {attack: {from: prague, to: vienna}, expect: {battle: {to: vienna}}}
---
scenario: A ruleset may leave capitals open from the start
tags: [attack]
rules: {combat: {capital_lock: 0}}
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  board:
    milan: {owner: red, tank: 3}
    rome: {owner: blue, tank: 1}
steps:
  - {attack: {from: milan, to: rome}, expect: {battle: {to: rome}}}
