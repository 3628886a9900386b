scenario: A peace binds both players, and only them, until the round ends
rules: card-peace
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
players: [red, blue, green]
given:
  phase: combat
  cards: {blue: 1/1/5}
  board:
    rome: {owner: green, tank: 1}
    alps: {owner: red, tank: 3}
    gaul: {owner: blue, tank: 2}
    paris: {owner: green, tank: 1}
steps:
  - {use: {peace: {with: blue}}, illegal: house.make-peace}
  - {use: {peace: {with: blue}}, by: blue, illegal: house.make-peace}
  - {use: {peace: {with: red}}, by: blue}
  - {use: {peace: {with: green}}, by: blue, illegal: house.make-peace}
  - {attack: {from: alps, to: gaul}, illegal: house.peace}
  - attack: {from: alps, to: rome, units: {tank: 1}}
  - roll: 1
  - end: combat
  - end: production
  - end: movement
  - {attack: {from: gaul, to: alps}, illegal: house.peace}
  - attack: {from: gaul, to: paris, units: {tank: 1}}
  - roll: 1
  - end: combat
  - end: turn
  - play: {red: 5/1/1, blue: 4/2/1, green: 3/2/2}
  - end: production
  - end: movement
  - {attack: {from: alps, to: gaul}, expect: {round: 3, battle: {to: gaul}}}
---
scenario: A peace has nothing to say about free areas and neutrals
rules: card-peace
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/1/5}
  board:
    alps: {owner: red, tank: 1}
    gaul: {owner: neutral, tank: 1}
steps:
  - use: {peace: {with: blue}}
  - {attack: {from: alps, to: rome}, illegal: attack.target}
  - {attack: {from: alps, to: gaul}, expect: {battle: {to: gaul}}}
---
scenario: Peace is made with an opponent who is still in the game, and binds nobody's ally
rules: {extends: [teams, card-peace]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/1/5*}
  out: [yellow]
steps:
  - {use: {peace: {with: green}}, illegal: house.make-peace}
  - {use: {peace: {with: yellow}}, illegal: house.make-peace}
  - {use: {peace: {with: blue}}, expect: {counters: {peace: {red: {blue: 1}, blue: {red: 1, green: 0}}}}}
