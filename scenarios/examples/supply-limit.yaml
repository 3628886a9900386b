# Points are not the only limit on production. Each player has a fixed supply of every unit
# (20 mechs, for one), and each centre produces at most five units a turn.
#
# Try it: take one mech out of Hamburg, and see which step is no longer refused.
scenario: Red runs out of mechs, and gets one back by losing it
tags: [example, supply.units]

map:
  land: [ruhr, hamburg, berlin, prague, warsaw]
  capitals: [berlin]
  vk: [ruhr]
  links:
    hamburg: [ruhr, berlin]
    berlin: [ruhr, prague, warsaw]
    prague: [warsaw]
  positions: {ruhr: [0, 0.6], hamburg: [1, 2], berlin: [2.4, 1.3], prague: [3, 0], warsaw: [4.6, 1.2]}
  labels: {ruhr: Ruhr, hamburg: Hamburg, berlin: Berlin, prague: Prague, warsaw: Warsaw}

# Red has 19 of its 20 mechs on the board.
given:
  round: 6
  phase: production
  points: 20    # Set by hand. Without this line the rules work out the income.
  hands: {red: [2/1/4], blue: [1/3/3]}
  board:
    ruhr: {owner: red, mech: 6, centre: true}
    hamburg: {owner: red, mech: 5}
    berlin: {owner: red, mech: 6, centre: true}
    prague: {owner: red, mech: 2}
    warsaw: {owner: blue, tank: 3}

steps:
  - produce: {at: berlin, units: {mech: 2}}
    illegal: supply.units
    note: Red can pay for two mechs, but only one is left in the supply.
  - produce: {at: berlin, units: {mech: 1}}
    note: Berlin produces the twentieth mech.
    expect: {points: 15}
  - produce: {at: berlin, units: {tank: 5}}
    illegal: produce.capacity
    note: Tanks are plentiful, but five more would make six units from one centre.
  - produce: {at: berlin, units: {tank: 4}}
    note: Four tanks bring Berlin to its limit.
  - produce: {at: ruhr, units: {mech: 1}}
    illegal: supply.units
    note: Another centre has its own five units, but draws on the same supply.
  - end: production
    note: The 7 points left over are lost.
  - end: movement
    note: Red makes no move.

  # A destroyed unit goes back to the supply.
  - attack: {from: prague, to: warsaw}
    note: Two mechs attack Warsaw, with no tank to shield them.
  - roll: 2
    note: Red destroys two tanks.
  - roll: 1
    note: Blue destroys a mech, which returns to red's supply.
  - retreat: {unit: mech}
    note: The other mech falls back to Prague.
    expect: {outcome: repelled}
  - end: turn
    note: Red ends its turn with 19 mechs.
  - end: turn
    note: Blue passes, and the round is scored.

  - play: {red: 2/1/4, blue: 1/3/3}
    note: Red goes first again, with 13 points.
    expect: {points: 13}    # 6 for Berlin, 3 for the centre that the Ruhr backs, 4 for the card
  - produce: {at: ruhr, units: {mech: 1}}
    note: The mech lost at Warsaw is built anew in the Ruhr.

expect:
  board:
    ruhr: {owner: red, mech: 7, centre: true}
