scenario: A captured centre is destroyed
rules: razed-centres
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, mech: 1, centre: true}
    gaul: {owner: blue, tank: 1, centre: true}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
    expect: {board: {alps: {centre: true}, gaul: {owner: red, mech: 1, centre: false}}}
---
scenario: A centre stands if the attack fails, or if a strike empties its area
rules: razed-centres
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  board:
    alps: {owner: red, tank: 1}
    med: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1, centre: true}
steps:
  - attack: {from: alps, to: rome}
  - {roll: 1, expect: {outcome: repelled, board: {rome: {owner: blue, tank: 1, centre: true}}}}
  - attack: {from: med, to: rome}
  - {roll: 1, expect: {outcome: strike, board: {rome: {centre: true}}}}
