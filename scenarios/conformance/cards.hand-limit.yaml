scenario: Buying a card may not take a hand past five
tags: [cards]
map: {land: [rome]}
given:
  phase: production
  points: 6
  hands: {red: [1/1/5, 1/2/4, 1/3/3, 1/4/2]}
steps:
  - buy: 5/1/1
    note: The fifth card costs 1 point, like any other.
    expect: {hands: {red: 5}, points: 5}
  - buy: 4/2/1
    illegal: cards.hand-limit
    note: Red has the points for a sixth, but no room for it.
---
scenario: A ruleset may change the hand limit and the price of a card
tags: [cards]
rules: {cards: {hand_limit: 2, cost: 3}}
map: {land: [rome]}
given:
  phase: production
  points: 5
  hands: {red: [1/1/5]}
steps:
  - {buy: 5/1/1, expect: {points: 2}}
  - {buy: 4/2/1, illegal: [cards.hand-limit, produce.cost]}
  - {buy: 1/1/5, illegal: [cards.hand-limit, produce.cost, cards.draw]}
