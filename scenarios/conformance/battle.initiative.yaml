scenario: The attacker rolls first only with the higher initiative
tags: [battle]
map: {land: [lyon, turin, geneva], links: {lyon: [turin, geneva]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 3}
    turin: {owner: blue, fighter: 1}
    geneva: {owner: blue, fighter: 1}
steps:
  - attack: {from: lyon, to: turin, units: {mech: 2}}
    note: Mechs and fighters have 1 initiative each, so red leads by 2 to 1.
    expect: {battle: {to_roll: attacker}}
  - roll: 1
  - attack: {from: lyon, to: geneva, units: {mech: 1}}
    note: A tie goes to the defender.
    expect: {battle: {to_roll: defender}}
---
scenario: Fighters and mechs have one initiative, and tanks and bombers none
tags: [battle]
rules: {combat: {repeat_attacks: true}}
map: {land: [lyon, turin, geneva], links: {lyon: [turin, geneva]}}
given:
  phase: combat
  attacks_left: 5
  board:
    lyon: {owner: red, tank: 2, fighter: 2, mech: 1, bomber: 1}
    turin: {owner: blue, tank: 1}
    geneva: {owner: blue, mech: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 2}}
    note: Only the chosen units count, not those that stay in Lyon.
    expect: {battle: {to_roll: defender}}
  - {retreat: {unit: tank}, by: red}
  - roll: 1
  - {attack: {from: lyon, to: turin, units: {bomber: 1}}, expect: {battle: {to_roll: defender}}}
  - {retreat: {unit: bomber}, by: red}
  - {attack: {from: lyon, to: turin, units: {fighter: 1}}, expect: {battle: {to_roll: attacker}}}
  - retreat: {unit: fighter}
  - {attack: {from: lyon, to: turin, units: {mech: 1}}, expect: {battle: {to_roll: attacker}}}
  - retreat: {unit: mech}
  - {attack: {from: lyon, to: geneva, units: {fighter: 1}}, expect: {battle: {to_roll: defender}}}
---
scenario: Initiative is decided once, and then the sides alternate
tags: [battle]
map: {land: [calais, dover], sea: [channel], links: {channel: [calais, dover]}}
given:
  phase: combat
  board:
    calais: {owner: red, tank: 2, fighter: 1}
    channel: {owner: red, sub: 1}
    dover: {owner: blue, tank: 3}
steps:
  - attack: {from: calais, to: dover, kind: amphibious}
    expect: {battle: {to_roll: attacker}}
  - {roll: 1, expect: {battle: {to_roll: defender}}}
  - {roll: {hits: 1, kill: {fighter: 1}}, expect: {battle: {to_roll: attacker}}}
  - {roll: 0, expect: {battle: {to_roll: defender}}}
---
scenario: A ruleset may change a unit's initiative
tags: [battle]
rules: {units: {tank: {initiative: 2}}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, mech: 1}
steps:
  - {attack: {from: lyon, to: turin}, expect: {battle: {to_roll: attacker}}}
