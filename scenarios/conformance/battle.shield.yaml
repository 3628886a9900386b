scenario: A mech cannot be destroyed while a tank shields it
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 3}
    turin: {owner: blue, tank: 1, mech: 2}
steps:
  - attack: {from: lyon, to: turin}
  - roll: {hits: 2, kill: {mech: 2}}
    illegal: battle.shield
    note: The tank must go first.
  - roll: {hits: 2, kill: {tank: 1, mech: 1}}
    note: A tank destroyed by the same roll no longer shields.
    expect: {battle: {defenders: {mech: 1}}}
---
scenario: Fighters shield bombers, down to the last one, and shield nothing else
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 4}
    turin: {owner: blue, fighter: 2, mech: 1, bomber: 2}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: {hits: 2, kill: {fighter: 1, bomber: 1}}, illegal: battle.shield}
  - roll: {hits: 1, kill: {mech: 1}}
  - roll: 0
  - {roll: {hits: 3, kill: {fighter: 2, bomber: 1}}, expect: {battle: {defenders: {bomber: 1}}}}
---
scenario: A tank that stays behind or retreats shields nothing, and none shields a bomber
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3, mech: 2}
    turin: {owner: blue, tank: 1, mech: 2, bomber: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 1, mech: 2}}
  - {roll: {hits: 1, kill: {mech: 1}}, illegal: battle.shield}
  - {retreat: {unit: tank}, by: red}
  - {roll: {hits: 1, kill: {mech: 1}}, expect: {board: {lyon: {owner: red, tank: 3, mech: 1}}}}
  - {roll: {hits: 1, kill: {bomber: 1}}, expect: {battle: {defenders: {tank: 1, mech: 2}}}}
---
scenario: As standard shields hold against a strike
tags: [battle]
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1}
    brest: {owner: blue, tank: 1, mech: 1}
steps:
  - attack: {from: biscay, to: brest}
  - {roll: {hits: 1, kill: {mech: 1}}, illegal: battle.shield}
  - {roll: 1, expect: {board: {brest: {owner: blue, mech: 1}}}}
---
scenario: A ruleset may let strikes ignore shields, which still hold in battle
tags: [battle]
rules: {combat: {strike_shields: false}}
map:
  land: [brest, nantes]
  sea: [biscay, channel]
  links: {brest: [nantes, biscay, channel]}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1}
    channel: {owner: red, sub: 1}
    nantes: {owner: red, mech: 3}
    brest: {owner: blue, tank: 1, fighter: 1, mech: 2, bomber: 1}
steps:
  - attack: {from: biscay, to: brest}
  - roll: {hits: 1, kill: {mech: 1}}
  - attack: {from: channel, to: brest}
  - {roll: 1, expect: {board: {brest: {owner: blue, tank: 1, fighter: 1, mech: 1}}}}
  - attack: {from: nantes, to: brest}
  - {roll: {hits: 1, kill: {mech: 1}}, illegal: battle.shield}
---
scenario: A ruleset may remove a shield or add one
tags: [battle]
rules: {units: {mech: {shielded_by: none}, fighter: {shielded_by: tank}}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 3}
    turin: {owner: blue, tank: 1, fighter: 1, mech: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: {hits: 1, kill: {fighter: 1}}, illegal: battle.shield}
  - {roll: {hits: 1, kill: {mech: 1}}, expect: {battle: {defenders: {tank: 1, fighter: 1}}}}
