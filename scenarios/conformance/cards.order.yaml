scenario: Turn order goes by combat, then movement, then stars
tags: [cards]
map: {land: [rome]}
players: [red, blue, green, yellow]
given:
  phase: cards
  hands: {red: [3/1/3**], blue: [3/2/2], green: [3/2/2*], yellow: [4/1/2]}
steps:
  - play: {red: 3/1/3**, blue: 3/2/2, green: 3/2/2*}
    note: The order does not change until everyone has played.
    expect: {order: [red, blue, green, yellow]}
  - play: {yellow: 4/1/2}
    note: Yellow has the most combat, red the least movement, and a star puts green before blue.
    expect: {order: [yellow, green, blue, red], turn: yellow}
---
scenario: A full tie goes by seat order, not by production or by the last round
tags: [cards]
map: {land: [rome]}
players: [red, blue, green]
given:
  phase: cards
  order: [green, blue, red]
  hands: {red: [2/2/1], blue: [2/2/5], green: [2/2/3]}
steps:
  - {play: {green: 2/2/3}, expect: {order: [green, blue, red]}}
  - {play: {blue: 2/2/5, red: 2/2/1}, expect: {order: [red, blue, green]}}
---
scenario: The cards played in setup decide who claims first
tags: [cards]
map: {land: [rome, paris], capitals: [rome, paris]}
steps:
  - deal:
      red: [2/4/1, 2/3/2, 2/2/3, 2/1/4, 1/5/1, 1/5/1**]
      blue: [5/1/1, 4/2/1, 4/1/2, 3/3/1, 3/2/2, 2/1/4*]
  - play: {red: 1/5/1**, blue: 2/1/4*}
    expect: {round: 0, phase: claim_capital, order: [blue, red], turn: blue}
