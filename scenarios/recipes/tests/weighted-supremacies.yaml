scenario: Each supremacy has its own worth, and pays its new holder
rules: weighted-supremacies
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  turn: blue
  supremacy: {land: blue, sea: red}
  board:
    rome: {owner: red, tank: 1}
    alps: {owner: red, tank: 1}
    tunis: {owner: blue, tank: 1}
    med: {owner: blue, sub: 1}
steps:
  - end: turn
    expect: {supremacy: {land: red, sea: blue, centres: none}, vp: {red: 4, blue: 1}}
---
scenario: A supremacy that nobody holds pays nobody
rules: weighted-supremacies
map: {land: [rome, alps, tunis], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis]}}
given:
  phase: combat
  turn: blue
  board:
    rome: {owner: red, tank: 1}
    tunis: {owner: blue, tank: 1, centre: true}
steps:
  - end: turn
    expect: {supremacy: {land: none, sea: none, centres: blue}, vp: {red: 0, blue: 3}}
