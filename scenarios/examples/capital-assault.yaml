# A capital is the hardest place on the board to take. It cannot be attacked until someone has
# 20 VP, its defender always rolls first, and a centre there adds three dice.
#
# Try it: give red 15 VP instead of 16, and see which step fails and why.
scenario: Red waits for the capitals to open, then storms Rome
tags: [example, attack.capital-lock]

map:
  land: [paris, lyon, milan, florence, rome, naples]
  capitals: [paris, rome]
  links:
    lyon: [paris, milan]
    florence: [milan, rome]
    rome: [naples]
  positions:
    paris: [0, 3]
    lyon: [1, 2]
    milan: [2.6, 2]
    florence: [3.6, 1.1]
    rome: [4.6, 0.2]
    naples: [6, -0.4]
  labels: {paris: Paris, lyon: Lyon, milan: Milan, florence: Florence, rome: Rome, naples: Naples}

# The position: red has the last turn of round 4, and is about to fight.
given:
  round: 4
  phase: combat
  order: [blue, red]
  turn: red
  vp: {red: 16, blue: 12}
  hands: {red: [4/2/1], blue: [1/2/4]}
  board:
    paris: {owner: red, tank: 1, centre: true}
    lyon: {owner: red, tank: 1}
    milan: {owner: red, tank: 2}
    florence: {owner: red, tank: 3, mech: 3}
    rome: {owner: blue, tank: 2, mech: 1, centre: true}
    naples: {owner: blue, tank: 1}

steps:
  # `illegal` says that the step must be refused, and under which rule. Nothing changes.
  - attack: {from: florence, to: rome}
    illegal: attack.capital-lock
    note: Rome cannot be attacked while nobody has 20 VP.
  - end: turn
    note: Red scores 2 VP for Paris and 2 for the most land. At 20 VP every capital is open.
    expect: {round: 5, vp: {red: 20, blue: 14}}

  # A card reads combat/movement/production. The higher combat value goes first.
  - play: {red: 4/2/1, blue: 1/2/4}
    note: Red plays the higher combat value, to strike before blue can reinforce.
    expect: {order: [red, blue]}
  - end: production
    note: Red produces nothing.
  - move: {from: milan, to: florence, units: {tank: 1}}
    note: One more tank joins the army in Florence.
  - end: movement
    note: The army is in place.

  - attack: {from: florence, to: rome, units: {tank: 3, mech: 3}}
    note: Red has the higher initiative, but a capital rolls first, here with 7 dice.
    expect:
      battle: {to_roll: defender, dice: 7}    # 2 for the tanks, 2 for the mech, 3 for the centre
  - roll: 2
    note: Blue scores two hits. They fall on tanks, which shield the mechs.
    expect:
      battle: {attackers: {tank: 1, mech: 3}}
  - roll: 2
    note: Red answers with two hits, and Rome's mech stands alone.
  - roll: 1
    note: Blue destroys the last attacking tank.
  - roll: 2
    note: Red's mechs take Rome, and its centre with it.
    expect:
      outcome: captured
      board:
        rome: {owner: red, mech: 3, centre: true}
      tokens: {red: {capital: 2}, blue: {capital: 0}}

  - end: turn
    note: Without its capital, blue has only the minimum income of 6 points.
    expect: {turn: blue, points: 6}
  - end: turn
    note: Red scores 4 VP for two capitals, and 4 for the most land and the most centres.

expect:
  vp: {red: 28, blue: 14}
