scenario: Each hit destroys one enemy unit, chosen by the shooter
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2, fighter: 2}
    turin: {owner: blue, tank: 2, fighter: 2}
steps:
  - attack: {from: lyon, to: turin}
  - roll: {hits: 2, kill: {tank: 1}}
    illegal: battle.casualties
    note: Two hits destroy two units.
  - roll: {hits: 2, kill: {tank: 2}}
    expect: {battle: {attackers: {fighter: 2}}}
  - roll: 1
    note: With no choice stated, the hit takes the costliest unit that it can.
    expect: {battle: {defenders: {tank: 2, fighter: 1}}}
---
scenario: A stated choice names units in the battle, no more than there are hits
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2, mech: 1, fighter: 1}
    turin: {owner: blue, mech: 3}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 1, mech: 1}}
  - {roll: {hits: 0, kill: {tank: 1}}, illegal: battle.casualties}
  - {roll: {hits: 1, kill: {fighter: 1}}, illegal: battle.casualties}
  - {roll: {hits: 2, kill: {tank: 2}}, illegal: battle.casualties}
  - roll: {hits: 2, kill: {mech: 1}}
    illegal: battle.casualties
    note: The wrong count hides the fact that the mech is shielded.
  - {roll: {hits: 3, kill: {tank: 2, mech: 1}}, illegal: battle.casualties}
  - roll: {hits: 6, kill: {tank: 1, mech: 1}}
    note: The four hits to spare are lost, and do not reach the units that stayed in Lyon.
    expect: {outcome: repelled, board: {lyon: {owner: red, tank: 1, fighter: 1}}}
---
scenario: With no choice stated, each hit in turn takes the costliest unit not shielded
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 4}
    turin: {owner: blue, tank: 2, fighter: 1, mech: 1, bomber: 1}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 2
    note: The fighter falls first, which leaves the bomber open to the second hit.
    expect: {board: {turin: {owner: blue, tank: 2, mech: 1}}}
  - roll: 0
  - {roll: 2, expect: {board: {turin: {owner: blue, mech: 1}}}}
---
scenario: On equal cost a hit takes the unit listed first in the ruleset
tags: [battle]
rules:
  units:
    armoured car: {terrain: land, cost: 2, dice: 1, supply: 10}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 1}
    turin: {owner: blue, armoured car: 1, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 1, expect: {battle: {defenders: {armoured car: 1}}}}
---
scenario: At sea each side chooses the other's losses
tags: [battle]
rules:
  units:
    cruiser: {terrain: sea, cost: 7, dice: 2, supply: 5}
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 1, cruiser: 1}
    ionian: {owner: blue, sub: 1, cruiser: 1}
steps:
  - attack: {from: adriatic, to: ionian}
  - {roll: {attacker: 0, defender: {hits: 2, kill: {sub: 2}}}, illegal: battle.casualties}
  - roll: {attacker: {hits: 1, kill: {sub: 1}}, defender: 1}
    expect: {battle: {attackers: {sub: 1}, defenders: {cruiser: 1}}}
---
scenario: The shooter chooses, so a hit takes the dearer of two units
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 2}
    turin: {owner: blue, tank: 1, fighter: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 1, expect: {battle: {defenders: {tank: 1}}}}
---
scenario: Where the owner chooses, a hit takes the cheaper of two units
tags: [battle]
rules:
  combat: {casualties: owner}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 2}
    turin: {owner: blue, tank: 1, fighter: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 1, expect: {battle: {defenders: {fighter: 1}}}}
