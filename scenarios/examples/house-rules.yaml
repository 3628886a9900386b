# This scenario is played under the house rules in rulesets/walkers.yaml: a new unit, cheaper
# mechs, and capitals that open early. Every other rule is the standard one.
#
# Try it: change the walker's cost or dice in that file, and see which expectation notices.
scenario: Walkers march on Vienna
tags: [example]
rules: rulesets/walkers.yaml    # relative to this file

map:
  land: [berlin, munich, prague, vienna, budapest]
  capitals: [berlin, vienna]
  links:
    berlin: [munich, prague]
    vienna: [munich, prague, budapest]
  positions: {berlin: [1, 3], munich: [0, 0.4], prague: [2, 1.7], vienna: [3, 0.4], budapest: [4.8, 0]}
  labels: {berlin: Berlin, munich: Munich, prague: Prague, vienna: Vienna, budapest: Budapest}

given:
  round: 3
  phase: production
  points: 24
  vp: {red: 10, blue: 6}
  board:
    berlin: {owner: red, tank: 2, centre: true}
    munich: {owner: red, tank: 1}
    prague: {owner: red, tank: 1}
    vienna: {owner: blue, tank: 2, mech: 1}
    budapest: {owner: blue, tank: 1}

steps:
  # The standard rules apply to a new unit as to any other.
  - produce: {at: berlin, units: {walker: 3}}
    illegal: supply.units
    note: The house rules give each player only two walkers.
  - produce: {at: berlin, units: {walker: 2, mech: 2}}
    note: Two walkers at 8 points and two mechs at 4 use all 24 points.
    expect: {points: 0}
  - end: production
    note: The new army is ready in Berlin.
  - move: {from: berlin, to: prague, units: {tank: 1, mech: 2, walker: 2}}
    note: The walkers and their escort move up to Prague.
  - end: movement
    note: Vienna is next door.

  - attack: {from: prague, to: vienna, units: {tank: 1, mech: 2, walker: 2}}
    note: Under these rules 10 VP open the capitals. Vienna still rolls first.
    expect:
      battle: {to_roll: defender, dice: 4}

  # Shields form a chain: tanks shield mechs, and mechs shield walkers.
  - roll: {hits: 2, kill: {tank: 1, walker: 1}}
    illegal: battle.shield
    note: Blue cannot destroy a walker while a mech shields it.
  - roll: {hits: 2, kill: {tank: 1, mech: 1}}
    note: Blue destroys the tank and a mech instead.
    expect:
      battle: {to_roll: attacker, dice: 8}    # 2 for the mech, 3 for each walker
  - roll: 3
    note: Three hits from eight dice take Vienna.

expect:
  outcome: captured
  board:
    vienna: {owner: red, mech: 1, walker: 2}
