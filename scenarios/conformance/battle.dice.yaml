scenario: A side scores at most as many hits as it has dice
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1, mech: 1}
    turin: {owner: blue, tank: 5}
steps:
  - attack: {from: lyon, to: turin}
    note: A tank rolls 1 die and a mech 2. Each die hits on 2 faces of 6.
    expect: {battle: {to_roll: attacker, dice: 3, hit_chance: 1/3}}
  - {roll: 4, illegal: battle.dice}
  - roll: 3
    note: Blue answers with the dice of the two tanks that are left.
    expect: {battle: {to_roll: defender, dice: 2}}
---
scenario: Fighters roll one die and bombers two, and a unit that retreats takes its dice away
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, fighter: 3, tank: 4}
    turin: {owner: blue, bomber: 2}
steps:
  - {attack: {from: lyon, to: turin, units: {fighter: 3}}, expect: {battle: {dice: 3}}}
  - {retreat: {unit: fighter}, expect: {battle: {dice: 2}}}
  - {roll: 3, illegal: battle.dice}
  - roll: {hits: 3, kill: {mech: 1}}
    illegal: battle.dice
    note: Too many hits hide the wrong choice of casualties.
  - {roll: 0, expect: {battle: {dice: 4}}}
---
scenario: A sub rolls one die at sea or at the shore, and a bomber two against subs
tags: [battle]
map:
  land: [brest, bilbao]
  sea: [biscay, channel]
  links: {biscay: [bilbao, channel], brest: [channel]}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 2}
    biscay: {owner: red, sub: 3}
    bilbao: {owner: blue, tank: 5}
    channel: {owner: blue, sub: 6}
steps:
  - {attack: {from: biscay, to: bilbao}, expect: {battle: {dice: 3}}}
  - {roll: 4, illegal: battle.dice}
  - roll: 3
  - {attack: {from: brest, to: channel}, expect: {battle: {dice: 4}}}
  - {roll: 5, illegal: battle.dice}
  - roll: 4
  - attack: {from: biscay, to: channel}
    expect: {battle: {dice: {attacker: 3, defender: 2}, hit_chance: {attacker: 1/3, defender: 2/6}}}
  - {roll: {attacker: 4, defender: 0}, illegal: battle.dice}
  - {roll: {attacker: 0, defender: 3}, illegal: battle.dice}
  - {roll: {attacker: 3, defender: 2}, expect: {board: {channel: {owner: red, sub: 1}}}}
---
scenario: A ruleset may change the die, and a strike's dice apart from a battle's
tags: [battle]
rules:
  die: {sides: 10, hits: 4}
  units: {sub: {shore_dice: 3}, bomber: {antisub_dice: 1}}
map:
  land: [brest, bilbao]
  sea: [biscay, channel]
  links: {biscay: [bilbao], brest: [channel]}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    biscay: {owner: red, sub: 1}
    bilbao: {owner: blue, tank: 1}
    channel: {owner: blue, sub: 1}
steps:
  - {attack: {from: biscay, to: bilbao}, expect: {battle: {dice: 3, hit_chance: 2/5}}}
  - roll: 0
  - {attack: {from: brest, to: channel}, expect: {battle: {dice: 1}}}
---
scenario: A side with no dice still rolls, and misses
tags: [battle]
rules:
  units:
    truck: {terrain: land, cost: 1, dice: 0, supply: 10}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, truck: 1}
steps:
  - {attack: {from: lyon, to: turin}, expect: {battle: {to_roll: defender, dice: 0}}}
  - {roll: 1, illegal: battle.dice}
  - {roll: random, expect: {battle: {to_roll: attacker, misses: 1}}}
