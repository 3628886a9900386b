scenario: The attacker picks units from the origin, and all the defenders fight
tags: [attack]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2, mech: 1}
    turin: {owner: blue, tank: 1, fighter: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 3}}
    illegal: attack.units
    note: Lyon has only two tanks.
  - attack: {from: lyon, to: turin, units: {tank: 2}}
    note: The mech stays out of the battle. Blue has no such choice.
    expect:
      battle: {attackers: {tank: 2}, defenders: {tank: 1, fighter: 1}}
---
scenario: An attack needs at least one unit of the attacker's own
tags: [attack]
map: {land: [lyon, turin, milan, genoa], links: {turin: [lyon, milan, genoa]}}
players: [red, blue, green]
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
    milan: {owner: green, tank: 1}
steps:
  - {attack: {from: lyon, to: turin, units: {}}, illegal: attack.units}
  - {attack: {from: milan, to: turin, units: {tank: 1}}, illegal: attack.units}
  - {attack: {from: genoa, to: turin}, illegal: attack.units}
  - attack: {from: lyon, to: turin, units: {tank: 1, mech: 0}}
---
scenario: Of the standard units only bombers hunt subs
tags: [attack]
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    brest: {owner: red, tank: 1, fighter: 1, mech: 1, bomber: 1}
    biscay: {owner: blue, sub: 1}
steps:
  - {attack: {from: brest, to: biscay, units: {tank: 1}}, illegal: attack.units}
  - {attack: {from: brest, to: biscay, units: {fighter: 1}}, illegal: attack.units}
  - {attack: {from: brest, to: biscay, units: {mech: 1, bomber: 1}}, illegal: attack.units}
  - {attack: {from: brest, to: biscay}, expect: {battle: {attackers: {bomber: 1}}}}
---
scenario: A sea unit with no shore dice cannot strike the coast
tags: [attack]
rules:
  units:
    corvette: {terrain: sea, cost: 3, dice: 1, supply: 5}
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1, corvette: 1}
    brest: {owner: blue, tank: 1}
steps:
  - {attack: {from: biscay, to: brest, units: {corvette: 1}}, illegal: attack.units}
  - {attack: {from: biscay, to: brest}, expect: {battle: {attackers: {sub: 1}}}}
