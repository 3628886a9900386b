scenario: Production and movement fill an area up to ten and no further
rules: stacking
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: production
  points: 20
  board:
    rome: {owner: red, tank: 9, centre: true}
    alps: {owner: red, tank: 8}
    med: {owner: red, sub: 9}
steps:
  - {produce: {at: rome, units: {tank: 2}}, illegal: house.stack-produce}
  - {produce: {at: rome, units: {sub: 2}, to: med}, illegal: house.stack-produce}
  - produce: {at: rome, units: {tank: 1, sub: 1}, to: med}
  - end: production
  - {move: {from: rome, to: alps, units: {tank: 3}}, illegal: house.stack-move}
  - move: {from: rome, to: alps, units: {tank: 2}}
expect: {board: {alps: {owner: red, tank: 10}, med: {owner: red, sub: 10}}}
---
scenario: A defender cannot retreat into a full area, but an attacker goes back to one
rules: stacking
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, tank: 10}
    gaul: {owner: blue, tank: 3}
    paris: {owner: blue, tank: 9}
steps:
  - attack: {from: alps, to: gaul}
  - {retreat: {unit: tank, to: paris}, by: blue}
  - {retreat: {unit: tank, to: alps}, by: red}
  - roll: 0
  - {retreat: {unit: tank, to: paris}, by: blue, illegal: house.stack-retreat}
---
scenario: A new kind of ship counts at sea, and not in the area that makes it
rules:
  extends: stacking
  units: {cruiser: {terrain: sea, cost: 1, dice: 2, supply: 5}}
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: production
  board:
    rome: {owner: red, tank: 10, centre: true}
    med: {owner: red, sub: 9}
steps:
  - {produce: {at: rome, units: {cruiser: 2}, to: med}, illegal: house.stack-produce}
  - {produce: {at: rome, units: {cruiser: 1}, to: med}, expect: {board: {med: {owner: red, sub: 9, cruiser: 1}}}}
---
scenario: Subs do not count in the area that makes them, nor tanks at sea
rules: stacking
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: production
  points: 20
  board: {rome: {owner: red, tank: 10, centre: true}, med: {owner: red, sub: 9}}
steps:
  - {produce: {at: rome, units: {tank: 1}}, illegal: house.stack-produce}
  - produce: {at: rome, units: {sub: 1}, to: med}
