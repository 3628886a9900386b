scenario: Nobody has fewer than six points to spend
tags: [income]
map: {land: [ruhr, silesia], vk: [ruhr, silesia]}
given:
  phase: production
  cards: {red: 3/2/2, blue: 1/2/4}
  board:
    ruhr: {owner: red, tank: 1, centre: true}
    silesia: {owner: blue, tank: 1, centre: true}
steps:
  - expect: {points: 6}
    note: Red's centre and card come to 3 + 2, which is raised to 6.
  - end: turn
    note: Blue's come to 3 + 4, which needs no raising.
    expect: {turn: blue, points: 7}
---
scenario: The minimum may apply before the card is added
tags: [income]
rules: {production: {minimum_includes_card: false}}
map: {land: [rome, ruhr, silesia], capitals: [rome], vk: [ruhr, silesia]}
given:
  phase: production
  cards: {red: 3/2/2, blue: 1/2/4}
  board:
    ruhr: {owner: red, tank: 1, centre: true}
    rome: {owner: blue, tank: 1}
    silesia: {owner: blue, tank: 1, centre: true}
steps:
  - expect: {points: 8}
  - {end: turn, expect: {points: 13}}
---
scenario: A ruleset may do without a minimum income
tags: [income]
rules: {production: {minimum: 0}}
map: {land: [rome]}
given: {phase: production, cards: {red: 3/2/2}}
steps:
  - expect: {points: 2}
  - {end: turn, expect: {points: 0}}
