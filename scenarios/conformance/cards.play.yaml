scenario: Each player plays one card a round, from the hand
tags: [cards]
map: {land: [rome]}
given:
  phase: cards
  hands: {red: [3/2/2, 1/1/5], blue: [4/2/1]}
steps:
  - play: {red: 5/1/1}
    illegal: cards.play
    note: Red does not hold this card.
  - play: {red: 3/2/2}
    expect: {cards: {red: 3/2/2, blue: none}, hands: {red: [1/1/5]}}
  - play: {red: 1/1/5}
    illegal: cards.play
    note: Red has already played this round.
  - play: {blue: 4/2/1}
    expect: {phase: production}
---
scenario: A refused play plays none of its cards
tags: [cards]
map: {land: [rome]}
given:
  phase: cards
  hands: {red: [3/2/2], blue: [4/2/1]}
steps:
  - play: {red: 3/2/2, blue: 4/2/1*}
    illegal: cards.play
    expect: {cards: {red: none, blue: none}, hands: {red: [3/2/2], blue: [4/2/1]}}
---
scenario: An empty hand plays a card from the pile
tags: [cards]
map: {land: [rome]}
given:
  phase: cards
  hands: {blue: [4/2/1]}
steps:
  - {play: {red: 4/2/1}, illegal: cards.draw}
  - play: {red: 4/2/1, blue: 1/1/5}
    illegal: cards.play
    note: Blue's card is not in the hand, which hides the fault in red's draw.
  - {play: {red: 2/2/3}, expect: {cards: {red: 2/2/3}, hands: {red: 0}}}
  - {play: {red: 2/2/3*}, illegal: cards.play}
  - {play: random, expect: {cards: {red: 2/2/3, blue: 4/2/1}}}
---
scenario: Played cards leave the table when the next round begins
tags: [cards]
map: {land: [rome]}
given:
  phase: production
  cards: {red: 3/2/2, blue: 2/2/3}
  hands: {red: [1/1/5]}
steps:
  - {end: turn, expect: {cards: {red: 3/2/2, blue: 2/2/3}}}
  - {end: turn, expect: {phase: cards, cards: {red: none, blue: none}}}
  - {play: {red: 3/2/2}, illegal: cards.play}
  - play: {red: 1/1/5}
