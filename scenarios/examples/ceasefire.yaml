scenario: Three misses in a row end a battle
map:
  land: [paris, lyon, turin]
  links: {lyon: [paris, turin]}
  positions: {paris: [0, 1], lyon: [1, 0], turin: [2.5, 0]}
  labels: {paris: Paris, lyon: Lyon, turin: Turin}
given:
  phase: combat
  board:
    paris: {owner: red, tank: 1}
    lyon: {owner: red, tank: 2, mech: 1}
    turin: {owner: blue, tank: 2}
steps:
  - attack: {from: lyon, to: turin}
    note: Red attacks Turin with two tanks and a mech.
  - {roll: 0, note: Red misses.}
  - roll: {hits: 1, kill: {mech: 1}}
    illegal: battle.shield
    note: Blue cannot destroy the mech while a tank shields it.
  - {roll: 0, note: Blue misses.}
  - {roll: 0, note: A third miss in a row brings a ceasefire.}
expect:
  outcome: ceasefire
  board: {turin: {owner: blue, tank: 2}}
tags: [example, ceasefire.land]
