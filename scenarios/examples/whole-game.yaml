# A whole game under the standard rules on the built-in map `world`, from the deal to victory.
# Red starts in Europe and blue in Africa, and they meet in the Sahara.
#
# A card reads combat/movement/production: the attacks, moves and extra points of that round.
# A roll gives the hits of the side whose turn it is to roll. Each hit destroys the costliest
# enemy unit that is not shielded.
scenario: A whole game, from Paris to Cape Town in five rounds
tags: [example, setup.capital]
map: world
players: [red, blue]

steps:
  # Setup. The first card decides who chooses first, and adds to the reinforcements.
  - deal:
      red: [2/1/4, 3/2/2, 3/1/3, 2/2/3*, 4/1/2, 1/1/5]
      blue: [1/2/4, 2/2/3, 4/2/1, 1/3/3, 3/3/1, 3/2/2*]
    note: Each player is dealt six cards.
  - play: {red: 2/1/4, blue: 1/2/4}
    note: Red has the higher combat value, and chooses first.

  # The players take turns to claim a capital,
  - {claim: paris, note: Red's home is Paris.}
  - {claim: capetown, note: Blue's home is Cape Town.}
  # two VK deposits,
  - claim: norway
  - claim: nigeria
  - claim: balkans
  - {claim: ethiopia, note: Each player has the two deposits nearest home.}
  # and five plain areas.
  - claim: germany
  - claim: congo
  - claim: iberia
  - claim: zambezi
  - claim: britain
  - claim: egypt
  - claim: moscow
  - claim: madagascar
  - {claim: sahara, note: Red takes a foothold in Africa.}
  - claim: arabia
  # Then each places three centres.
  - build: paris
  - build: capetown
  - build: iberia
  - build: congo
  - build: balkans
  - build: egypt
    note: The last centre is placed, and neutrals fill the rest of the land.
    expect: {phase: reinforce, points: 16}

  - produce: {at: iberia, units: {tank: 2, mech: 1}}
  - produce: {at: balkans, units: {tank: 1, mech: 1}}
  - {end: reinforce, note: Red has put its reinforcements in Iberia and the Balkans.}
  - produce: {at: egypt, units: {tank: 1, mech: 2}}
  - produce: {at: congo, units: {tank: 2}}
  - end: reinforce
    note: Blue has put most of its own in Egypt. Round 1 begins.
    expect: {round: 1, phase: cards}

  # Round 1. The truce protects centres and deposits, but not the Sahara.
  - play: {red: 3/2/2, blue: 2/2/3}
    note: Red goes first, with 14 points.
    expect: {turn: red, points: 14}
  - produce: {at: paris, units: {sub: 1}, to: med}
    note: Red launches the first sub of the game.
  - produce: {at: iberia, units: {mech: 2}}
  - end: production
  - move: {from: iberia, to: sahara, units: {tank: 2, mech: 2}}
    note: Red reinforces the Sahara.
  - end: movement
  - attack: {from: sahara, to: nigeria}
    illegal: attack.truce
    note: Nigeria is a deposit, so it is safe in round 1.
  - attack: {from: balkans, to: persia, units: {tank: 1, mech: 1}}
    note: Red turns on the neutrals in Persia instead.
  - {roll: 0, by: neutral}
  - {roll: 2, by: red, note: Persia falls., expect: {outcome: captured}}
  - end: turn

  - produce: {at: congo, units: {tank: 2, mech: 1}}
  - produce: {at: egypt, units: {fighter: 2}}
  - end: production
  - move: {from: congo, to: nigeria, units: {tank: 3, mech: 1}}
  - end: movement
  - attack: {from: egypt, to: sahara, units: {tank: 1, fighter: 2, mech: 2}}
    note: Blue attacks the Sahara from Egypt.
  - {roll: 2, by: blue}
  - {roll: 2, by: red, note: Red shoots down both fighters.}
  - {roll: 1, by: blue}
  - {roll: 1, by: red, note: Each side is down to two mechs.}
  - {retreat: {unit: mech}, by: blue}
  - {roll: 0, by: blue}
  - retreat: {unit: mech}
    by: blue
    note: Blue pulls its mechs out, one before each roll.
    expect: {outcome: repelled}
  - end: turn
    note: Each capital scores 2 VP. Red also has the most land and the most sea.
    expect: {vp: {red: 6, blue: 2}}

  # Round 2. The Sahara changes hands twice, and each player takes a deposit at sea.
  - play: {red: 3/1/3, blue: 4/2/1}
    note: Blue gives up income to go first.
    expect: {turn: blue, points: 13}
  - produce: {at: egypt, units: {tank: 2, mech: 1}}
  - produce: {at: capetown, units: {sub: 1}, to: benguela}
  - end: production
  - move: {from: benguela, to: satlantic}
    note: Blue takes the deposit in the South Atlantic.
  - end: movement
  - attack: {from: nigeria, to: sahara, units: {tank: 3, mech: 1}}
    note: Blue attacks the Sahara again, from Nigeria.
  - {roll: 1, by: red}
  - {roll: 1, by: blue}
  - retreat: {unit: mech, to: iberia}
    by: red
    note: Red saves its last mech, and gives up the Sahara.
    expect: {outcome: captured}
  - end: turn

  - produce: {at: iberia, units: {tank: 3, sub: 1}, to: biscay}
  - produce: {at: balkans, units: {mech: 1}}
  - end: production
  - move: {from: biscay, to: midatlantic}
    note: Red takes the deposit in the Mid-Atlantic.
  - end: movement
  - attack: {from: iberia, to: sahara, units: {tank: 3, mech: 2}}
  - {roll: 3, by: red, note: Red wins the Sahara back with one roll., expect: {outcome: captured}}
  - attack: {from: persia, to: arabia, units: {mech: 1}}
  - {roll: 1, by: red, note: A lone mech takes Arabia., expect: {outcome: captured}}
  - end: turn
    note: Each player now has three deposits, which are worth 1 VP.
    expect: {vp: {red: 13, blue: 5}}

  # Round 3. Red builds a fourth centre and takes Nigeria.
  - play: {red: 2/2/3*, blue: 1/3/3}
    note: With three centres backed by deposits, red has 18 points.
    expect: {turn: red, points: 18}
  - {build: sahara, note: Red builds a centre at the front.}
  - {buy: 5/1/1, note: Red buys a card for the last assault.}
  - produce: {at: balkans, units: {tank: 2, mech: 1}}
  - produce: {at: iberia, units: {tank: 1}}
  - end: production
  - move: {from: balkans, to: sahara, units: {tank: 2, mech: 2}, kind: amphibious}
    note: The sub in the Mediterranean ferries an army to Africa.
  - end: movement
  - attack: {from: sahara, to: nigeria, units: {tank: 2, mech: 1}}
  - {roll: 0, by: red}
  - {roll: 1, by: blue}
  - {roll: 1, by: red, note: Red takes Nigeria and its deposit., expect: {outcome: captured}}
  - end: turn
    note: The lost deposit costs blue 3 points at once.
    expect: {turn: blue, points: 15}

  - produce: {at: congo, units: {tank: 2, mech: 1}}
  - produce: {at: egypt, units: {tank: 3}}
  - end: production
  - end: movement
  - attack: {from: egypt, to: arabia, units: {tank: 1, mech: 1}}
  - {roll: 0, by: red}
  - {roll: 1, by: blue, note: Blue retakes Arabia., expect: {outcome: captured}}
  - end: turn
    note: Red holds all three supremacies and passes 20 VP. The capitals are open.
    expect:
      vp: {red: 22, blue: 7}
      supremacy: {land: red, sea: red, centres: red}

  # Round 4. Red breaks into the Congo, and blue cuts in behind.
  - play: {red: 4/1/2, blue: 3/3/1}
    note: Red goes first, with 20 points.
    expect: {turn: red, points: 20}
  - produce: {at: sahara, units: {tank: 2, mech: 2}}
  - produce: {at: paris, units: {bomber: 1}}
  - end: production
  - move: {from: sahara, to: nigeria, units: {tank: 4, mech: 4}}
  - end: movement
  - attack: {from: nigeria, to: congo, units: {tank: 4, mech: 5}}
    note: Red attacks the Congo with 14 dice.
    expect: {battle: {to_roll: attacker, dice: 14}}
  - {roll: 4, by: red}
  - {roll: 2, by: blue, note: One mech and the centre's three dice destroy two tanks.}
  - {roll: 3, by: red, note: Red takes the Congo and its centre., expect: {outcome: captured}}
  - end: turn

  - produce: {at: capetown, units: {tank: 4, mech: 1}}
    note: Blue spends everything on the defence of Cape Town.
  - end: production
  - end: movement
  - attack: {from: egypt, to: sahara, units: {tank: 3, mech: 2}}
    note: Blue attacks the garrison that red left in the Sahara.
  - {roll: 1, by: blue}
  - {roll: 2, by: red}
  - {roll: 1, by: blue, note: Blue takes the Sahara and its centre., expect: {outcome: captured}}
  - end: turn
    note: Red still leads in centres, by four to three.
    expect: {vp: {red: 31, blue: 9}}

  # Round 5. The assault on Cape Town.
  - play: {red: 5/1/1, blue: 3/2/2*}
    note: Red plays the card that it bought, to be sure of going first.
    expect: {turn: red, points: 19}
  - produce: {at: congo, units: {tank: 3, mech: 2}}
  - produce: {at: iberia, units: {fighter: 1}}
  - end: production
  - move: {from: paris, to: congo, units: {bomber: 1}, kind: strategic}
    note: The road south is cut, but the bomber needs none.
  - end: movement
  - attack: {from: congo, to: capetown, units: {tank: 4, mech: 7, bomber: 1}}
    note: Red attacks Cape Town. The capital rolls first, with 12 dice.
    expect: {battle: {to_roll: defender, dice: 12}}
  - {roll: 4, by: blue, note: Blue destroys the unescorted bomber and three tanks.}
  - {roll: 5, by: red}
  - {roll: 2, by: blue}
  - {roll: 4, by: red, note: Cape Town falls., expect: {outcome: captured}}
  - end: turn
    note: Without its capital, blue has only 8 points.
    expect: {turn: blue, points: 8}

  - produce: {at: sahara, units: {tank: 4}}
  - end: production
  - end: movement
  - attack: {from: sahara, to: nigeria, units: {tank: 4, mech: 2}}
  - {roll: 2, by: blue, note: Blue retakes Nigeria too late., expect: {outcome: captured}}
  - end: turn
    note: Two capitals, three supremacies and three deposits take red to 42 VP and victory.

expect:
  round: 5
  phase: over
  winners: [red]
  vp: {red: 42, blue: 10}
  supremacy: {land: red, sea: red, centres: red}
  tokens: {red: {capital: 2, vk: 3}, blue: {capital: 0, vk: 3}}
  board:
    paris: {owner: red, tank: 1, mech: 1, centre: true}
    capetown: {owner: red, mech: 6, centre: true}
    nigeria: {owner: blue, tank: 4, mech: 2}
