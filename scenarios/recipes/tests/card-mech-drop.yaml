scenario: Mechs join an attack from anywhere, fight in it and move in with it
rules: card-mech-drop
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {red: 4/2/1}
  board:
    tunis: {owner: red, mech: 3}
    rome: {owner: red, tank: 2}
    alps: {owner: blue, tank: 2}
steps:
  - attack: {from: rome, to: alps, units: {tank: 1}}
  - {use: {mech_drop: {from: tunis, mechs: 4}}, by: red, illegal: house.mech-drop}
  - use: {mech_drop: {from: tunis, mechs: 2}}
    by: red
    note: The initiative was decided before the mechs came.
    expect:
      battle: {to_roll: defender, attackers: {tank: 1, mech: 2}}
      board: {tunis: {owner: red, mech: 1}, rome: {owner: red, tank: 2, mech: 2}}
  - {use: {mech_drop: {from: tunis, mechs: 1}}, by: red, illegal: house.mech-drop}
  - {roll: 0, expect: {battle: {dice: 5}}}
  - roll: 2
    expect: {board: {rome: {owner: red, tank: 1}, alps: {owner: red, tank: 1, mech: 2}}}
---
scenario: Neither an attacker without the card nor a defender with it may drop mechs
rules: card-mech-drop
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {blue: 4/2/1}
  board:
    rome: {owner: red, mech: 1}
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 1}
    paris: {owner: blue, mech: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {use: {mech_drop: {from: rome, mechs: 1}}, by: red, illegal: house.mech-drop}
  - {use: {mech_drop: {from: paris, mechs: 1}}, by: blue, illegal: house.mech-drop}
---
scenario: From 1 mech up to all 20 may be dropped, but not from the attack's own origin
rules: card-mech-drop
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {red: 4/2/1*}
  board: {tunis: {owner: red, mech: 20}, rome: {owner: red, tank: 1}, alps: {owner: blue, tank: 1}}
steps:
  - attack: {from: rome, to: alps}
  - {use: {mech_drop: {from: tunis, mechs: 0}}, by: red, illegal: house.mech-drop}
  - {use: {mech_drop: {from: rome, mechs: 1}}, by: red, illegal: house.mech-drop}
  - {use: {mech_drop: {from: tunis, mechs: 20}}, by: red, expect: {board: {tunis: free}}}
---
scenario: No mech is dropped into a strike
rules: card-mech-drop
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {red: 4/2/1}
  board: {tunis: {owner: red, mech: 1}, rome: {owner: red, bomber: 1}, med: {owner: blue, sub: 1}}
steps:
  - attack: {from: rome, to: med}
  - {use: {mech_drop: {from: tunis, mechs: 1}}, illegal: house.mech-drop}
---
scenario: Dropped mechs keep to a stacking limit
rules: {extends: [stacking, card-mech-drop]}
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  cards: {red: 4/2/1}
  board: {tunis: {owner: red, mech: 2}, rome: {owner: red, tank: 9}, alps: {owner: blue, tank: 1}}
steps:
  - attack: {from: rome, to: alps}
  - {use: {mech_drop: {from: tunis, mechs: 2}}, by: red, illegal: house.mech-drop}
  - {use: {mech_drop: {from: tunis, mechs: 1}}, by: red}
