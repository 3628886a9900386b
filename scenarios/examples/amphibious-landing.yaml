# An army crosses the sea on a chain of its own subs. Red must win the last stretch of water,
# shells the coast, and then lands, with no way to retreat. That takes three attacks.
#
# Try it: change red's card to 2/2/3, and see which step fails and why.
scenario: Red clears the Ionian Sea and lands in Greece
tags: [example, attack.amphibious-route]

map:
  land: [rome, naples, epirus, athens]
  sea: [tyrrhenian, ionian]
  links:
    rome: [naples, tyrrhenian]
    tyrrhenian: [naples, ionian]
    epirus: [ionian, athens]
  positions:
    rome: [0, 2.4]
    naples: [1.5, 1.8]
    tyrrhenian: [0.4, 0.6]
    ionian: [2.6, 0]
    epirus: [4, 1.2]
    athens: [5.2, 0.2]
  labels:
    rome: Rome
    naples: Naples
    epirus: Epirus
    athens: Athens
    tyrrhenian: Tyrrhenian Sea
    ionian: Ionian Sea

given:
  phase: combat
  cards: {red: 3/2/2}    # three attacks
  board:
    rome: {owner: red, tank: 1}
    naples: {owner: red, tank: 3, mech: 2}
    tyrrhenian: {owner: red, sub: 4}
    ionian: {owner: blue, sub: 1}
    epirus: {owner: blue, tank: 3, mech: 1}
    athens: {owner: blue, tank: 1}

steps:
  - attack: {from: naples, to: epirus, kind: amphibious}
    illegal: attack.amphibious-route
    note: There is no sea route to Epirus while blue holds the Ionian Sea.

  # First attack: a naval battle, in which both sides roll together.
  - attack: {from: tyrrhenian, to: ionian, units: {sub: 3}}
    note: Three subs attack. The fourth stays, to keep the chain unbroken.
  - roll: {attacker: 1, defender: 1}
    note: Each side sinks a sub, and the two survivors take the Ionian Sea.
    expect:
      outcome: captured
      board:
        ionian: {owner: red, sub: 2}

  # Second attack: a strike, which is one roll with no answer.
  - attack: {from: ionian, to: epirus}
    note: The subs shell the coast.
  - roll: 1
    note: One tank is destroyed, and blue cannot fire back.
    expect: {outcome: strike}

  # Third attack: the landing. An amphibious attack always states its `kind`.
  - attack: {from: naples, to: epirus, units: {tank: 2, mech: 2}, kind: amphibious}
    note: Two tanks and two mechs cross both seas. Their initiative gives red the first roll.
    expect: {attacks_left: 0, battle: {to_roll: attacker, dice: 6}}
  - roll: 1
    note: Red destroys a tank.
  - roll: 2
    note: Blue destroys both of red's tanks.
  - retreat: {unit: mech}
    by: red
    illegal: retreat.amphibious
    note: Red would like to save a mech, but a landing force cannot retreat.
  - retreat: {unit: mech, to: athens}
    by: blue
    note: The defender can, and blue's mech falls back to Athens.
  - roll: 1
    note: Red destroys the last tank, and the mechs come ashore.

expect:
  outcome: captured
  board:
    naples: {owner: red, tank: 1}
    epirus: {owner: red, mech: 2}
    athens: {owner: blue, tank: 1, mech: 1}
