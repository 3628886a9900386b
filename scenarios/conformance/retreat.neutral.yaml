scenario: Neutrals stand and fight
tags: [retreat]
map: {land: [lyon, geneva, bern], links: {geneva: [lyon, bern]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    geneva: {owner: neutral, tank: 1, mech: 1}
steps:
  - attack: {from: lyon, to: geneva}
  - retreat: {unit: mech, to: bern}
    by: neutral
    illegal: retreat.neutral
    note: Bern is free, and a player could have gone there.
  - retreat: {unit: tank}
    by: red
    note: Their attacker may still retreat.
---
scenario: Neutrals do not fall back even on other neutrals
tags: [retreat]
map: {land: [lyon, geneva, bern], links: {geneva: [lyon, bern]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    geneva: {owner: neutral, tank: 2}
    bern: {owner: neutral, tank: 1}
steps:
  - attack: {from: lyon, to: geneva}
  - {retreat: {unit: tank, to: bern}, illegal: retreat.neutral}
