scenario: The card's production value is added to the income
tags: [income]
map: {land: [rome, paris], capitals: [rome, paris]}
given:
  phase: production
  cards: {red: 1/1/5, blue: 5/1/1}
  board:
    rome: {owner: red, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - expect: {points: 11}
    note: Red gets 6 for the capital and 5 for the card.
  - end: turn
    note: Blue's card gives only 1.
    expect: {turn: blue, points: 7}
---
scenario: Income is fixed as production begins, and what is not spent is lost
tags: [income]
map: {land: [rome, ruhr], capitals: [rome], vk: [ruhr]}
given:
  phase: production
  cards: {red: 1/1/5**}
  board:
    rome: {owner: red, tank: 1}
    ruhr: {owner: red, tank: 1}
steps:
  - build: ruhr
    note: The new centre does not pay until the next round.
    expect: {points: 5}
  - {end: production, expect: {points: 0}}
  - end: turn
  - end: turn
  - play: {red: 5/1/1, blue: 1/2/4}
    expect: {turn: red, points: 10}
