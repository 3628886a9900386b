scenario: On a tie the holder keeps a supremacy, and nobody gains one
tags: [score]
map: {land: [turin, lyon]}
given:
  phase: combat
  turn: blue
  supremacy: {land: blue}
  board:
    turin: {owner: red, tank: 1, centre: true}
    lyon: {owner: blue, tank: 1, centre: true}
steps:
  - end: turn
    note: Both counts are tied. Blue keeps the land, and the centres still have no holder.
    expect:
      supremacy: {land: blue, centres: none}
      vp: {red: 0, blue: 2}
---
scenario: A holder who is not among the tied leaders loses the supremacy to nobody
tags: [score]
map: {land: [turin, milan, lyon, paris, bern]}
players: [red, blue, green]
given:
  phase: combat
  turn: green
  supremacy: {land: green}
  board:
    turin: {owner: red, tank: 1}
    milan: {owner: red, tank: 1}
    lyon: {owner: blue, tank: 1}
    paris: {owner: blue, tank: 1}
    bern: {owner: green, tank: 1}
steps:
  - {end: turn, expect: {supremacy: {land: none}, vp: {red: 0, blue: 0, green: 0}}}
---
scenario: A tie for second place does not trouble the leader
tags: [score]
map: {land: [bari], sea: [adriatic, ionian, aegean, baltic]}
players: [red, blue, green]
given:
  phase: combat
  turn: green
  supremacy: {sea: red}
  board:
    adriatic: {owner: red, sub: 1}
    baltic: {owner: blue, sub: 1}
    ionian: {owner: green, sub: 1}
    aegean: {owner: green, sub: 1}
steps:
  - {end: turn, expect: {supremacy: {sea: green}, vp: {red: 0, blue: 0, green: 2}}}
