scenario: A land attack goes to a linked area
tags: [attack]
map: {land: [paris, lyon, turin], links: {lyon: [paris, turin]}}
given:
  phase: combat
  board:
    paris: {owner: red, tank: 3}
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: paris, to: turin}
    illegal: attack.adjacent
    note: Unlike a move, an attack cannot pass through red's own Lyon.
  - attack: {from: lyon, to: turin}
    expect: {battle: {from: lyon, to: turin}}
---
scenario: Strikes reach only linked areas
tags: [attack]
map:
  land: [brest, bilbao, dover]
  sea: [biscay, channel, baltic]
  links: {biscay: [brest, bilbao, channel], channel: [brest, dover], baltic: []}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    biscay: {owner: red, sub: 1}
    bilbao: {owner: blue, tank: 1}
    dover: {owner: blue, tank: 1}
    channel: {owner: blue, sub: 1}
    baltic: {owner: blue, sub: 1}
steps:
  - {attack: {from: biscay, to: dover}, illegal: attack.adjacent}
  - {attack: {from: brest, to: baltic}, illegal: attack.adjacent}
  - attack: {from: brest, to: bilbao}
    illegal: attack.adjacent
    note: A sea route joins the two, but an amphibious attack must be named as one.
  - attack: {from: biscay, to: bilbao}
  - roll: 0
  - attack: {from: brest, to: channel}
