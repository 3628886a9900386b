# A scenario is a position, some steps, and what must come of them.
# Try it: change capital_lock in house-rules.yaml to 11, and run this again.
scenario: Capitals open at 10 VP
rules: house-rules.yaml
map: map.yaml
given:
  phase: combat
  turn: red
  vp: {blue: 10}
  board:
    alps: {owner: red, tank: 2, mech: 1}
    rome: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: rome}
    expect:
      battle: {to_roll: defender}
  - roll: 0
    note: A capital rolls first, and misses.
  - roll: 1
    note: One hit destroys its only tank.
expect:
  outcome: captured
  board:
    rome: {owner: red, tank: 2, mech: 1}
