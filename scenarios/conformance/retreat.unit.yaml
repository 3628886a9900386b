scenario: Only a unit that is in the battle can retreat
tags: [retreat]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1, mech: 2}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin, units: {mech: 2}}
  - retreat: {unit: tank}
    illegal: retreat.unit
    note: Red's tank never left Lyon.
  - retreat: {unit: mech}
    expect: {battle: {attackers: {mech: 1}}}
---
scenario: A unit that is destroyed or has retreated cannot retreat, but a shielded one can
tags: [retreat]
map: {land: [lyon, turin, milan], links: {turin: [lyon, milan]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1, fighter: 1, bomber: 1}
    turin: {owner: blue, tank: 2, mech: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: fighter, to: milan}, by: blue, illegal: retreat.unit}
  - {retreat: {unit: mech, to: milan}, by: blue}
  - {retreat: {unit: bomber}, by: red}
  - roll: {hits: 1, kill: {fighter: 1}}
  - {retreat: {unit: fighter}, by: red, illegal: retreat.unit}
  - {retreat: {unit: bomber}, by: red, illegal: retreat.unit}
