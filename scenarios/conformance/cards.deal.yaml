scenario: The deal gives every player exactly six cards
tags: [cards]
map: {land: [rome, paris], capitals: [rome, paris]}
steps:
  - deal:
      red: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 3/1/3]
      blue: [2/4/1, 2/3/2, 2/2/3, 2/1/4, 1/5/1]
    illegal: cards.deal
    note: Blue is one card short.
  - deal:
      red: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 3/1/3]
      blue: [2/4/1, 2/3/2, 2/2/3, 2/1/4, 1/5/1, 1/4/2]
    expect: {phase: cards, hands: {red: 6, blue: 6}}
---
scenario: A deal may not give a seventh card or leave a player out
tags: [cards]
map: {land: [rome, paris], capitals: [rome, paris]}
steps:
  - deal: {red: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 3/1/3, 1/1/5], blue: random}
    illegal: cards.deal
  - deal: {red: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 3/1/3]}
    illegal: cards.deal
  - deal: {red: [9/9/9], blue: random}
    illegal: cards.deal
    note: The wrong number of cards hides the card that is not in the pile.
    expect: {phase: deal, hands: {red: 0, blue: 0}}
  - deal: random
    expect: {round: 0, phase: cards, hands: {red: 6, blue: 6}}
---
scenario: A ruleset may deal another number of cards
tags: [cards]
rules: {cards: {deal: 2}}
map: {land: [rome, paris], capitals: [rome, paris]}
steps:
  - {deal: {red: [5/1/1, 4/2/1, 4/1/2], blue: [1/1/5, 1/2/4]}, illegal: cards.deal}
  - deal: {red: [5/1/1, 4/2/1], blue: [1/1/5, 1/2/4]}
    expect: {hands: {red: [4/2/1, 5/1/1], blue: [1/1/5, 1/2/4]}}
