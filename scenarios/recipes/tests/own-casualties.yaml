scenario: With no choice stated, the side hit loses its cheapest units
rules: own-casualties
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, mech: 3}
    gaul: {owner: blue, tank: 1, fighter: 2, bomber: 1}
steps:
  - {attack: {from: alps, to: gaul}, expect: {battle: {to_roll: attacker}}}
  - {roll: 2, expect: {battle: {defenders: {fighter: 1, bomber: 1}}}}
---
scenario: The side hit may state another choice, but shields still hold
rules: own-casualties
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  board:
    alps: {owner: red, mech: 3}
    gaul: {owner: blue, tank: 1, fighter: 1, mech: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: {hits: 1, kill: {mech: 1}}, illegal: battle.shield}
  - {roll: {hits: 1, kill: {fighter: 1}}, expect: {battle: {defenders: {tank: 1, mech: 1}}}}
