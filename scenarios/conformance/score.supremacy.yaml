scenario: The most land, the most sea and the most centres are worth two VP each
tags: [score]
map: {land: [turin, milan, lyon], sea: [ligurian]}
given:
  phase: combat
  turn: blue
  board:
    turin: {owner: red, tank: 1}
    milan: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 9, centre: true}
    ligurian: {owner: blue, sub: 1}
steps:
  - end: turn
    note: Areas count, not units. Red leads on land, and blue at sea and in centres.
    expect:
      supremacy: {land: red, sea: blue, centres: blue}
      vp: {red: 2, blue: 4}
---
scenario: Neutrals do not compete for a supremacy, and a count of none never holds one
tags: [score]
map: {land: [turin, geneva, bern, basel], sea: [ligurian]}
given:
  phase: combat
  turn: blue
  supremacy: {sea: blue, centres: red}
  board:
    turin: {owner: red, tank: 1}
    geneva: {owner: neutral, tank: 1, centre: true}
    bern: {owner: neutral, tank: 1}
    basel: {centre: true}
steps:
  - end: turn
    expect: {supremacy: {land: red, sea: none, centres: none}, vp: {red: 2, blue: 0}}
---
scenario: A supremacy changes hands only at scoring
tags: [score]
map: {land: [turin, milan, lyon], links: {turin: [milan], lyon: []}}
given:
  phase: movement
  supremacy: {land: blue}
  board:
    turin: {owner: red, tank: 2}
    lyon: {owner: blue, tank: 1}
steps:
  - {move: {from: turin, to: milan, units: {tank: 1}}, expect: {supremacy: {land: blue}}}
  - {end: turn, expect: {supremacy: {land: blue}}}
  - {end: turn, expect: {supremacy: {land: red}, vp: {red: 2, blue: 0}}}
---
scenario: A ruleset may change what a supremacy scores, and an empty-handed player plays on
tags: [score]
rules: {scoring: {supremacy: 3}}
map: {land: [turin], sea: [ligurian]}
given:
  phase: combat
  turn: blue
  board:
    turin: {owner: red, tank: 1, centre: true}
    ligurian: {owner: red, sub: 1}
steps:
  - {end: turn, expect: {vp: {red: 9, blue: 0}}}
  - {play: {red: 1/1/5, blue: 5/1/1}, expect: {turn: blue, points: 6}}
