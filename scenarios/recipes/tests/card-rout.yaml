scenario: Routed defenders choose where they flee, and the attackers move in
rules: card-rout
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 3/2/2}
  board:
    alps: {owner: red, mech: 1}
    gaul: {owner: blue, tank: 3, bomber: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {use: rout, by: blue, illegal: house.rout}
  - use: rout
  - {roll: 0, illegal: turn.due}
  - {use: {flee: {to: rome}}, illegal: house.flee}
  - use: {flee: {to: paris}}
    expect:
      outcome: captured
      counters: {routed: 0}
      used: {red: [rout]}
      board: {alps: free, gaul: {owner: red, mech: 1}, paris: {owner: blue, tank: 3, bomber: 1}}
  - end: combat
---
scenario: After the first roll it is too late for a rout
rules: card-rout
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 3/2/2}
  board:
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 3}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 0
  - {use: rout, by: red, illegal: house.rout}
---
scenario: Defenders with nowhere to go cannot be routed
rules: card-rout
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 3/2/2}
  board:
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 3}
    paris: {owner: neutral, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {use: rout, by: red, illegal: house.rout}
---
scenario: Neutrals are not routed, and the next battle starts afresh
rules: card-rout
map: {land: [rome, alps, gaul, paris, kent], links: {alps: [rome, gaul], paris: [gaul], kent: [rome]}}
given:
  phase: combat
  cards: {red: 3/2/2*}
  board: {rome: {owner: neutral, tank: 1}, alps: {owner: red, tank: 2}, gaul: {owner: blue, tank: 1}}
steps:
  - attack: {from: alps, to: rome, units: {tank: 1}}
  - {use: rout, by: red, illegal: house.rout}
  - {roll: 0, expect: {counters: {rolled: 1}}}
  - {retreat: {unit: tank}, by: red, expect: {outcome: repelled, counters: {rolled: 0}}}
  - attack: {from: alps, to: gaul}
  - {use: rout, by: red}
---
scenario: Routed defenders go only where all of them fit
rules: {extends: [card-rout, stacking]}
map: {land: [alps, gaul, paris, kent], links: {gaul: [alps, paris, kent]}}
given:
  phase: combat
  cards: {red: 3/2/2}
  board:
    alps: {owner: red, mech: 1}
    gaul: {owner: blue, tank: 3}
    paris: {owner: blue, tank: 8}
    kent: {owner: blue, tank: 7}
steps:
  - attack: {from: alps, to: gaul}
  - use: rout
  - {use: {flee: {to: paris}}, illegal: house.flee}
  - {use: {flee: {to: kent}}, expect: {outcome: captured, board: {kent: {owner: blue, tank: 10}}}}
