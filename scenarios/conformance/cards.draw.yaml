scenario: A card that is drawn comes from the draw pile
tags: [cards]
map: {land: [rome]}
given:
  phase: production
  hands: {blue: [3/2/2]}
steps:
  - buy: 3/2/2
    illegal: cards.draw
    note: The deck has one such card, and it is in blue's hand.
  - buy: 3/2/2*
    note: With a star it is another card, and that one is still in the pile.
    expect: {hands: {red: [3/2/2*]}}
---
scenario: No card is dealt twice, and none that the deck lacks
tags: [cards]
rules: {cards: {deal: 2}}
map: {land: [rome, paris], capitals: [rome, paris]}
steps:
  - {deal: {red: [5/1/1, 5/1/1], blue: [1/1/5, 1/2/4]}, illegal: cards.draw}
  - {deal: {red: [5/1/1, 1/1/5], blue: [1/1/5, 1/2/4]}, illegal: cards.draw}
  - {deal: {red: [5/1/1, 5/1/2], blue: [1/1/5, 1/2/4]}, illegal: cards.draw}
  - {deal: {red: [5/1/1, 6/1/0], blue: [1/1/5, 1/2/4]}, illegal: cards.draw}
  - {deal: {red: [5/1/1, 5/1/1***], blue: [1/1/5, 1/2/4]}, illegal: cards.draw}
  - deal: {red: [5/1/1, 5/1/1**], blue: [1/1/5, 1/2/4]}
---
scenario: The standard deck is the fifteen ways to make seven, each with up to two stars
tags: [cards]
rules: {cards: {deal: 15, hand_limit: 20}, setup: {centres: 0}}
map: {land: [rome, paris, berlin], capitals: [rome, paris, berlin]}
players: [red, blue, green]
steps:
  - deal:
      red: [1/1/5, 1/2/4, 1/3/3, 1/4/2, 1/5/1, 2/1/4, 2/2/3, 2/3/2,
            2/4/1, 3/1/3, 3/2/2, 3/3/1, 4/1/2, 4/2/1, 5/1/1]
      blue: [1/1/5*, 1/2/4*, 1/3/3*, 1/4/2*, 1/5/1*, 2/1/4*, 2/2/3*, 2/3/2*,
             2/4/1*, 3/1/3*, 3/2/2*, 3/3/1*, 4/1/2*, 4/2/1*, 5/1/1*]
      green: [1/1/5**, 1/2/4**, 1/3/3**, 1/4/2**, 1/5/1**, 2/1/4**, 2/2/3**, 2/3/2**,
              2/4/1**, 3/1/3**, 3/2/2**, 3/3/1**, 4/1/2**, 4/2/1**, 5/1/1**]
  - play: {red: 5/1/1, blue: 4/2/1*, green: 3/3/1**}
  - claim: rome
  - claim: paris
  - claim: berlin
  - end: reinforce
  - end: reinforce
  - end: reinforce
  - play: {red: 4/2/1, blue: 3/3/1*, green: 2/4/1**}
  - buy: 5/1/1
    note: The pile was empty, so the three cards played in setup become the pile.
  - buy: 4/2/1*
  - buy: 3/3/1**
  - {buy: random, illegal: cards.draw}
---
scenario: The discards come back only when the pile is empty
tags: [cards]
rules: {cards: {deck: [5/1/1, 4/2/1, 3/3/1, 2/4/1, 1/5/1]}}
map: {land: [rome]}
given:
  phase: combat
  turn: blue
  cards: {red: 5/1/1, blue: 4/2/1}
  hands: {red: [3/3/1], blue: [2/4/1]}
steps:
  - end: turn
  - play: {red: 3/3/1, blue: 2/4/1}
  - {buy: 5/1/1, illegal: cards.draw, note: One card is left in the pile.}
  - buy: 1/5/1
  - {buy: 3/3/1, illegal: cards.draw, note: A card played this round is not yet a discard.}
  - buy: 5/1/1
  - {buy: random, expect: {hands: {red: [1/5/1, 5/1/1, 4/2/1]}}}
  - {buy: random, illegal: cards.draw, expect: {points: 3}}
---
scenario: With no card anywhere, an empty hand plays a blank
tags: [cards]
rules: {cards: {deck: [5/1/1, 4/2/1]}}
map: {land: [rome]}
given:
  phase: cards
  hands: {blue: [5/1/1, 4/2/1]}
steps:
  - {play: {red: 4/2/1}, illegal: cards.draw}
  - play: {red: 0/0/0, blue: 5/1/1}
    expect: {order: [blue, red], cards: {red: 0/0/0}}
  - end: turn
  - {end: production, expect: {turn: red, moves_left: 0}}
  - end: turn
  - play: {red: 0/0/0}
    illegal: cards.draw
    note: Blue's card has been discarded, so there is a card to draw. The blank is no discard.
  - {play: {red: random}, expect: {cards: {red: 5/1/1}}}
---
scenario: When two empty hands draw for the last card, the first seat gets it
tags: [cards]
rules: {cards: {deck: [1/1/5]}}
map: {land: [rome]}
given: {phase: cards, order: [blue, red]}
steps:
  - {play: {blue: 1/1/5, red: 0/0/0}, illegal: cards.draw}
  - {play: random, expect: {cards: {red: 1/1/5, blue: 0/0/0}}}
