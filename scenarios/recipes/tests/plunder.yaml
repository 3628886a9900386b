scenario: A captured capital gives 5 VP, and play waits for the victim's discard
rules: plunder
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 20}
  hands: {red: [2/2/3], blue: [5/1/1, 4/2/1]}
  board:
    gaul: {owner: red, tank: 2}
    paris: {owner: blue, tank: 1}
steps:
  - attack: {from: gaul, to: paris}
  - roll: 0
  - roll: 1
    expect: {outcome: captured, vp: {red: 5, blue: 20}, counters: {owes_card: {red: 0, blue: 1}}}
  - {end: combat, illegal: turn.due}
  - {use: {tribute: {card: 2/2/3}}, by: red, illegal: turn.due}
  - {use: {tribute: {card: 2/2/3}}, illegal: house.tribute}
  - use: {tribute: {card: 4/2/1}}
    expect: {turn: red, hands: {red: [2/2/3], blue: [5/1/1]}, discards: [4/2/1]}
  - {use: {tribute: {card: 5/1/1}}, by: blue, illegal: house.tribute}
  - {end: combat, expect: {turn: blue}}
---
scenario: A victim with no cards owes nothing
rules: plunder
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 20}
  board:
    gaul: {owner: red, tank: 2}
    paris: {owner: blue, tank: 1}
steps:
  - attack: {from: gaul, to: paris}
  - roll: 0
  - {roll: 1, expect: {vp: {red: 5}, counters: {owes_card: {blue: 0}}}}
  - {end: combat, expect: {turn: blue}}
---
scenario: Plain land is not plundered
rules: plunder
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  hands: {blue: [5/1/1]}
  board:
    alps: {owner: red, tank: 2}
    gaul: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 0
  - {roll: 1, expect: {outcome: captured, vp: {red: 0}}}
  - {end: combat, expect: {turn: blue, hands: {blue: [5/1/1]}}}
---
scenario: A victim's only card is owed
rules: plunder
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {blue: 20}
  hands: {blue: [5/1/1]}
  board: {gaul: {owner: red, tank: 2}, paris: {owner: blue, tank: 1}}
steps:
  - attack: {from: gaul, to: paris}
  - roll: 0
  - roll: 1
  - {use: {tribute: {card: 5/1/1}}, expect: {hands: {blue: []}, counters: {owes_card: {blue: 0}}}}
