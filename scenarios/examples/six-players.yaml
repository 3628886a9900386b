# A full table in the middle of a game, on the built-in map `world`. Green takes one turn: it
# produces, brings up a sub, and crosses the Atlantic to take a VK deposit from blue.
scenario: Six players in round 4, and a landing in Brazil
tags: [example, battle.capture]
map: world
players: [red, blue, green, yellow, purple, orange]

given:
  round: 4
  phase: production
  order: [purple, red, green, orange, blue, yellow]
  turn: green
  cards: {purple: 4/2/1, red: 4/1/2*, green: 3/2/2**, orange: 3/1/3, blue: 2/2/3*, yellow: 1/2/4}
  hands:
    red: [2/3/2, 1/1/5*]
    blue: [5/1/1]
    green: [3/3/1]
    yellow: [4/2/1**, 2/1/4]
    purple: [1/3/3]
    orange: [2/4/1*]
  vp: {red: 9, blue: 7, green: 12, yellow: 6, purple: 13, orange: 11}
  supremacy: {land: purple, sea: orange, centres: green}

  # Each player's home is the capital that they hold here.
  board:
    # Red, from New York
    newyork: {owner: red, tank: 3, mech: 1, centre: true}
    quebec: {owner: red, tank: 1}
    greenland: {owner: red, tank: 2, fighter: 1, centre: true}
    prairies: {owner: red, tank: 1}
    california: {owner: red, tank: 2}
    texas: {owner: red, tank: 1, bomber: 1, centre: true}
    mexico: {owner: red, tank: 3, mech: 2}
    natlantic: {owner: red, sub: 2}
    caribbean: {owner: red, sub: 1}

    # Blue, from Santiago
    santiago: {owner: blue, tank: 2, mech: 1, centre: true}
    peru: {owner: blue, tank: 1}
    colombia: {owner: blue, tank: 4, mech: 1, centre: true}
    amazon: {owner: blue, tank: 2, fighter: 1}
    brazil: {owner: blue, tank: 2, mech: 1}
    pampas: {owner: blue, tank: 1, centre: true}
    satlantic: {owner: blue, sub: 2}
    humboldt: {owner: blue, sub: 1}

    # Green, from Paris
    paris: {owner: green, tank: 2, mech: 1, centre: true}
    britain: {owner: green, tank: 2}
    norway: {owner: green, tank: 2, fighter: 1, centre: true}
    germany: {owner: green, tank: 1, bomber: 1}
    balkans: {owner: green, tank: 3, mech: 1, centre: true}
    iberia: {owner: green, tank: 3, mech: 1, centre: true}
    sahara: {owner: green, tank: 2, mech: 1}
    biscay: {owner: green, sub: 1}
    med: {owner: green, sub: 2}

    # Yellow, from Cape Town
    capetown: {owner: yellow, tank: 2, mech: 1, centre: true}
    congo: {owner: yellow, tank: 1, fighter: 1, bomber: 1, centre: true}
    nigeria: {owner: yellow, tank: 4, mech: 1}
    zambezi: {owner: yellow, tank: 1}
    ethiopia: {owner: yellow, tank: 3, centre: true}
    egypt: {owner: yellow, tank: 2, mech: 1}
    benguela: {owner: yellow, sub: 2}

    # Purple, from Beijing
    beijing: {owner: purple, tank: 2, mech: 1, centre: true}
    japan: {owner: purple, tank: 1}
    mongolia: {owner: purple, tank: 1}
    siberia: {owner: purple, tank: 2, centre: true}
    moscow: {owner: purple, tank: 2, mech: 2}
    tibet: {owner: purple, tank: 1}
    persia: {owner: purple, tank: 2, fighter: 2}
    india: {owner: purple, tank: 3, mech: 1, centre: true}
    yellowsea: {owner: purple, sub: 2}
    arctic: {owner: purple, sub: 1}

    # Orange, from Sydney
    sydney: {owner: orange, tank: 2, mech: 1, centre: true}
    perth: {owner: orange, tank: 1}
    darwin: {owner: orange, fighter: 1, bomber: 1}
    papua: {owner: orange, tank: 2, centre: true}
    java: {owner: orange, tank: 2, mech: 1, centre: true}
    siam: {owner: orange, tank: 3, mech: 1}
    coral: {owner: orange, sub: 1}
    philippine: {owner: orange, sub: 2}
    chinasea: {owner: orange, sub: 1}
    bengal: {owner: orange, sub: 1}

    # Neutrals, where nobody has come yet. `&garrison` names an entry, and `*garrison` repeats it.
    alaska: &garrison {owner: neutral, tank: 1, mech: 1}
    yukon: *garrison
    iceland: *garrison
    patagonia: *garrison
    madagascar: *garrison
    kamchatka: *garrison
    zealand: *garrison
    arabia: {owner: neutral, mech: 1}

steps:
  - expect: {points: 14}
    note: Green has 14 points, 6 for Paris, 6 for two centres backed by VK and 2 for the card.
  - produce: {at: iberia, units: {tank: 1, mech: 1, fighter: 1, sub: 1}, to: biscay}
    note: Iberia produces an invasion force, and a sub to carry it.
  - end: production
    note: Every point is spent.
  - move: {from: biscay, to: midatlantic, units: {sub: 1}}
    note: A sub takes the deposit in the Mid-Atlantic, and completes a sea route to Brazil.
  - move: {from: germany, to: iberia, units: {bomber: 1}, kind: strategic}
    note: The bomber flies in from Germany.
  - end: movement
    note: Green has used both of its moves.
  - attack:
      from: iberia
      to: brazil
      kind: amphibious
      units: {tank: 3, fighter: 1, mech: 2, bomber: 1}
    note: Green lands in Brazil, with the initiative and ten dice.
    expect: {battle: {to_roll: attacker, dice: 10}}
  - roll: 2
    note: Two hits destroy blue's tanks.
  - roll: 1
    note: Blue's mech shoots down the fighter.
  - roll: 3
    note: Green takes Brazil, and now holds four VK deposits.

expect:
  outcome: captured
  tokens: {green: {capital: 1, vk: 4}, blue: {capital: 1, vk: 2}}
  board:
    brazil: {owner: green, tank: 3, mech: 2, bomber: 1}
    iberia: {owner: green, tank: 1, centre: true}
