scenario: The weather is rolled before the cards, once in every round
rules: weather
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given: {phase: cards}
steps:
  - {play: {red: 4/2/1}, illegal: turn.due}
  - {use: {weather: {die: 7}}, illegal: house.weather}
  - {use: {weather: {die: 2}}, expect: {counters: {sky: 2}, used: {none: [weather]}}}
  - {use: {weather: {die: 6}}, illegal: house.weather}
  - play: {red: 4/2/1, blue: 3/3/1}
  - {end: production, expect: {moves_left: 1}}
  - end: turn
  - {end: production, expect: {turn: blue, moves_left: 2}}
  - {end: turn, expect: {round: 3, counters: {sky: 0}, used: {none: []}}}
  - {play: {red: 4/2/1*}, illegal: turn.due}
  - use: {weather: {die: 6}}
  - play: {red: 4/2/1*, blue: 3/3/1*}
  - {end: production, expect: {moves_left: 2}}
---
scenario: A storm stops amphibious moves and no others
rules: weather
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: movement
  counters: {sky: 1}
  board:
    rome: {owner: red, tank: 2}
    med: {owner: red, sub: 1}
steps:
  - {move: {from: rome, to: tunis, kind: amphibious}, illegal: house.storm}
  - {move: {from: rome, to: alps}, expect: {moves_left: 2}}
---
scenario: There is no weather during setup
rules:
  extends: weather
  cards: {deal: 1}
map: {land: [rome, alps, gaul, paris], capitals: [rome, paris], links: {alps: [rome, gaul], gaul: [paris]}}
steps:
  - deal: {red: [5/1/1], blue: [4/2/1]}
  - {use: {weather: {die: 3}}, illegal: house.weather}
  - {play: {red: 5/1/1, blue: 4/2/1}, expect: {phase: claim_capital}}
---
scenario: A storm stops a landing and a retreat by sea, but not a retreat by land
rules: weather
map: {land: [rome, alps, gaul, tunis], sea: [med], links: {rome: [alps, gaul, med], med: [tunis]}}
given:
  phase: combat
  counters: {sky: 1}
  board: {alps: {owner: red, tank: 2}, rome: {owner: blue, tank: 2}, med: {owner: blue, sub: 1}}
steps:
  - {attack: {from: alps, to: rome, kind: amphibious}, illegal: house.storm}
  - attack: {from: alps, to: rome}
  - {retreat: {unit: tank, to: tunis}, by: blue, illegal: house.storm}
  - {retreat: {unit: tank, to: gaul}, by: blue}
  - {retreat: {unit: tank}, by: red}
---
scenario: Round 1 has weather, and the die has no 0
rules: weather
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given: {phase: cards, round: 1}
steps:
  - {use: {weather: {die: 0}}, illegal: house.weather}
  - use: {weather: {die: 1}}
