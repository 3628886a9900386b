scenario: An ally cannot be attacked, but an opponent can
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    rome: {owner: green, tank: 1}
    alps: {owner: red, tank: 2}
    gaul: {owner: blue, tank: 1}
steps:
  - {attack: {from: alps, to: rome}, illegal: house.allies}
  - {attack: {from: alps, to: gaul}, expect: {battle: {to: gaul}}}
---
scenario: The even seats are allies too, and neutrals are not on their team
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: blue
  board:
    rome: {owner: yellow, tank: 1}
    alps: {owner: blue, tank: 2}
    gaul: {owner: neutral, tank: 1}
steps:
  - {attack: {from: alps, to: rome}, illegal: house.allies}
  - {attack: {from: alps, to: gaul}, expect: {battle: {to: gaul}}}
---
scenario: A move passes through allied and own land, but cannot stop with the ally or cross free land
rules: teams
map: {land: [rome, alps, gaul, paris, kent], links: {alps: [rome, gaul], paris: [gaul, kent]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 3}
    alps: {owner: green, tank: 1}
    gaul: {owner: red, tank: 1}
steps:
  - {move: {from: rome, to: alps}, illegal: move.destination}
  - {move: {from: rome, to: kent}, illegal: move.land-path}
  - move: {from: rome, to: paris, units: {tank: 2}}
expect:
  moves_left: 2
  board: {rome: {owner: red, tank: 1}, alps: {owner: green, tank: 1}, paris: {owner: red, tank: 2}}
---
scenario: There is no passage through an opponent's land
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 3}
    alps: {owner: blue, tank: 1}
steps:
  - {move: {from: rome, to: gaul}, illegal: move.land-path}
---
scenario: A team whose VP add up to the target wins together
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: yellow
  vp: {red: 35, blue: 50, green: 23, yellow: 9}
  board:
    alps: {owner: green, tank: 1}
steps:
  - end: turn
    note: Green scores 2 for the most land, which makes 60 against 59.
    expect: {phase: over, winners: [red, green], vp: {red: 35, blue: 50, green: 25, yellow: 9}}
---
scenario: A team one VP short plays on, though one of them has 40 VP and a capital
rules: teams
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: yellow
  vp: {red: 40, green: 15}
  board:
    rome: {owner: red, tank: 1}
steps:
  - end: turn
    note: Red scores 2 for the capital and 2 for the most land, which makes 59.
    expect: {round: 3, phase: cards, winners: [], vp: {red: 44, green: 15}}
---
scenario: When both teams pass the target, the higher sum wins
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: yellow
  vp: {red: 55, blue: 31, green: 6, yellow: 31}
steps:
  - {end: turn, expect: {phase: over, winners: [blue, yellow]}}
---
scenario: Six players may make three teams, and neutrals are on none
rules: {extends: teams, define: {team_count: 3}}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
players: [red, blue, green, yellow, black, white]
given:
  phase: combat
  board: {rome: {owner: yellow, tank: 1}, alps: {owner: red, tank: 2}, gaul: {owner: green, tank: 1}}
steps:
  - expect: {that: 'not allied("green", "neutral") and not allied("neutral", "green")'}
  - {attack: {from: alps, to: rome}, illegal: house.allies}
  - attack: {from: alps, to: gaul}
---
scenario: A team wins with its member who is out
rules: teams
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  turn: yellow
  out: [green]
  vp: {red: 30, green: 30}
steps:
  - {end: turn, expect: {winners: [red, green]}}
