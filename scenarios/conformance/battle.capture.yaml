scenario: When the last defender falls, the attackers move in
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 4}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin, units: {tank: 3}}
  - roll: 1
    note: Red loses a tank. Until the battle is won, the attackers count as in Lyon.
    expect: {outcome: none, board: {lyon: {owner: red, tank: 3}}}
  - roll: 1
    note: The two survivors take Turin, and the tank that did not fight stays behind.
    expect:
      outcome: captured
      board: {lyon: {owner: red, tank: 1}, turin: {owner: red, tank: 2}}
---
scenario: When the last attacker falls, the attack is repelled and the defenders stay put
tags: [battle]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 1
    expect: {outcome: repelled, battle: none, board: {lyon: free, turin: {owner: blue, tank: 1}}}
---
scenario: When both fleets sink, the sea is left free
tags: [battle]
map: {land: [bari], sea: [adriatic, ionian], links: {adriatic: [ionian], bari: []}}
given:
  phase: combat
  board:
    adriatic: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 1}
steps:
  - attack: {from: adriatic, to: ionian, units: {sub: 1}}
  - roll: {attacker: 1, defender: 1}
    expect: {outcome: mutual, board: {adriatic: {owner: red, sub: 1}, ionian: free}}
---
scenario: A captured centre changes hands, and the victors may attack onwards
tags: [battle]
map: {land: [lyon, turin, milan], links: {turin: [lyon, milan]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 2}
    turin: {owner: blue, tank: 1, centre: true}
    milan: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {roll: 1, expect: {board: {lyon: free, turin: {owner: red, mech: 2, centre: true}}}}
  - {attack: {from: turin, to: milan}, expect: {outcome: none}}
---
scenario: Retreating a side's last unit ends the battle
tags: [battle]
map: {land: [lyon, turin, geneva, milan], links: {lyon: [turin, geneva], turin: [milan]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 1}
    geneva: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: geneva, units: {tank: 1}}
  - retreat: {unit: tank}
    by: red
    expect: {outcome: repelled, board: {lyon: {owner: red, tank: 2}}}
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank}, by: red}
  - retreat: {unit: tank, to: milan}
    by: blue
    note: The red tank that retreated does not advance.
    expect:
      outcome: captured
      board:
        lyon: {owner: red, tank: 1}
        turin: {owner: red, tank: 1}
        milan: {owner: blue, tank: 1}
