scenario: Only the units that stood still may attack
rules: move-or-attack
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 2, mech: 1}
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 1}
steps:
  - move: {from: rome, to: alps}
    expect: {counters: {moved: {alps: {tank: 2, mech: 1}, rome: {tank: 0}}}}
  - end: movement
  - {attack: {from: alps, to: gaul, units: {tank: 2}}, illegal: house.move-or-attack}
  - {attack: {from: alps, to: gaul, units: {mech: 1}}, illegal: house.move-or-attack}
  - attack: {from: alps, to: gaul, units: {tank: 1}}
---
scenario: A unit that moves on takes its mark with it, and the marks go when the turn ends
rules: move-or-attack
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 1}
    alps: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - move: {from: rome, to: alps}
  - move: {from: alps, to: gaul, units: {tank: 1}}
    expect: {counters: {moved: {alps: {tank: 0}, gaul: {tank: 1}}}}
  - end: movement
  - {attack: {from: gaul, to: paris}, illegal: house.move-or-attack}
  - {end: combat, expect: {counters: {moved: {gaul: {tank: 0}}}}}
---
scenario: Bombers gathered from two origins have all moved
rules: move-or-attack
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board:
    rome: {owner: red, bomber: 1}
    alps: {owner: red, bomber: 2}
    gaul: {owner: red, bomber: 1}
    paris: {owner: blue, tank: 1}
steps:
  - move: {from: {rome: {bomber: 1}, alps: {bomber: 1}}, to: gaul, kind: strategic}
    expect: {counters: {moved: {alps: {bomber: 0}, gaul: {bomber: 2}}}}
  - end: movement
  - {attack: {from: gaul, to: paris, units: {bomber: 2}}, illegal: house.move-or-attack}
  - attack: {from: gaul, to: paris, units: {bomber: 1}}
---
scenario: A marked bomber that flies on with others leaves a rested one behind
rules: move-or-attack
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board:
    rome: {owner: red, bomber: 2}
    gaul: {owner: red, bomber: 1}
    paris: {owner: blue, tank: 1}
steps:
  - move: {from: rome, to: gaul, kind: strategic, units: {bomber: 1}}
  - move: {from: {rome: {bomber: 1}, gaul: {bomber: 1}}, to: alps, kind: strategic}
    expect: {counters: {moved: {rome: {bomber: 0}, gaul: {bomber: 0}, alps: {bomber: 2}}}}
  - end: movement
  - {attack: {from: gaul, to: paris}, expect: {battle: {attackers: {bomber: 1}}}}
---
scenario: Artillery that has moved does not shell
rules: {extends: [move-or-attack, artillery]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board: {rome: {owner: red, artillery: 2}, alps: {owner: red, artillery: 1}, gaul: {owner: blue, tank: 1}}
steps:
  - move: {from: rome, to: alps}
  - end: movement
  - {use: {shell: {from: alps, to: gaul}}, expect: {battle: {dice: 2}}}
---
scenario: Mechs that have moved are not dropped into an attack
rules: {extends: [card-mech-drop, move-or-attack]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  cards: {red: 4/2/1}
  board: {rome: {owner: red, mech: 1}, gaul: {owner: red, tank: 1}, paris: {owner: blue, tank: 1}}
steps:
  - move: {from: rome, to: alps}
  - end: movement
  - attack: {from: gaul, to: paris}
  - {use: {mech_drop: {from: alps, mechs: 1}}, by: red, illegal: house.mech-drop}
