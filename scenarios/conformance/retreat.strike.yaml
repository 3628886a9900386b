scenario: Nobody retreats from a strike
tags: [retreat]
map: {land: [brest, rennes, nantes], sea: [biscay], links: {brest: [rennes, nantes, biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1}
    nantes: {owner: red, tank: 1}
    brest: {owner: blue, tank: 2}
steps:
  - attack: {from: biscay, to: brest}
  - retreat: {unit: tank, to: rennes}
    by: blue
    illegal: retreat.strike
    note: The sub's one roll comes without warning.
  - roll: 0
  - attack: {from: nantes, to: brest}
  - retreat: {unit: tank, to: rennes}
    by: blue
    note: From a land battle the same retreat is allowed.
---
scenario: A strike bars the retreat of both sides, and hides every other fault in it
tags: [retreat]
map: {land: [brest], sea: [biscay, channel], links: {biscay: [brest, channel]}}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 2}
    biscay: {owner: neutral, sub: 2}
steps:
  - attack: {from: brest, to: biscay}
  - {retreat: {unit: bomber}, by: red, illegal: retreat.strike}
  - {retreat: {unit: sub, to: channel}, by: neutral, illegal: retreat.strike}
  - {retreat: {unit: mech, to: channel}, by: red, illegal: retreat.strike}
