scenario: A player who loses the last unit is out, and takes no more turns
rules: elimination
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
players: [red, blue, green]
given:
  phase: combat
  hands: {blue: [2/2/3]}
  board:
    alps: {owner: red, mech: 1}
    gaul: {owner: blue, tank: 1}
    paris: {owner: green, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {out: [blue], hands: {blue: []}, discards: [2/2/3], winners: []}}
  - {end: combat, expect: {turn: green, phase: production}}
  - end: turn
  - {play: {red: 4/2/1, green: 5/1/1}, expect: {round: 3, turn: green, phase: production}}
---
scenario: A player with a unit left elsewhere stays in
rules: elimination
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, mech: 1}
    gaul: {owner: blue, tank: 1}
    paris: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {outcome: captured, out: []}}
  - {end: combat, expect: {turn: blue}}
---
scenario: An attacker who loses everything hands the game to the last player left
rules: elimination
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  vp: {red: 30}
  board:
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
    expect: {outcome: repelled, out: [red], phase: over, winners: [blue], vp: {red: 30, blue: 0}}
---
scenario: The last two players, who sink each other, share the win
rules: elimination
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  board: {med: {owner: red, sub: 1}, gulf: {owner: blue, sub: 1}}
steps:
  - attack: {from: med, to: gulf}
  - {roll: {attacker: 1, defender: 1}, expect: {outcome: mutual, winners: [red, blue]}}
---
scenario: The last team wins, with its member who is out
rules: {extends: [elimination, teams]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  out: [green, yellow]
  board: {alps: {owner: red, mech: 1}, gaul: {owner: blue, tank: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {winners: [red, green]}}
---
scenario: Two allies who are left need not fight it out
rules: {extends: [teams, elimination]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  out: [yellow]
  board: {rome: {owner: green, tank: 1}, alps: {owner: red, mech: 1}, gaul: {owner: blue, tank: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {winners: [red, green]}}
