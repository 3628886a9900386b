scenario: Two subs carry six, and a route carries what its weakest area does
rules: sub-capacity
map: {land: [rome, alps, tunis, egypt], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis], gulf: [egypt]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 14}
    med: {owner: red, sub: 2}
    gulf: {owner: red, sub: 1}
steps:
  - {move: {from: rome, to: egypt, kind: amphibious, units: {tank: 4}}, illegal: house.sub-capacity}
  - move: {from: rome, to: egypt, kind: amphibious, units: {tank: 3}}
  - {move: {from: rome, to: tunis, kind: amphibious, units: {tank: 7}}, illegal: house.sub-capacity}
  - move: {from: rome, to: tunis, kind: amphibious, units: {tank: 6}}
  - {move: {from: rome, to: alps}, expect: {board: {alps: {owner: red, tank: 5}}}}
---
scenario: The limit holds for a landing too
rules: sub-capacity
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 3, mech: 1}
    med: {owner: red, sub: 1}
    tunis: {owner: blue, tank: 1}
steps:
  - {attack: {from: rome, to: tunis, kind: amphibious}, illegal: house.sub-capacity}
  - attack: {from: rome, to: tunis, kind: amphibious, units: {tank: 2, mech: 1}}
