scenario: Each side may retreat one unit before each roll
tags: [retreat]
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank}, by: red}
  - retreat: {unit: tank}
    by: red
    illegal: retreat.timing
    note: Red has had its retreat for this roll.
  - roll: 0
  - retreat: {unit: tank}
    by: red
    note: After a roll by either side, red may pull out another.
    expect: {battle: {attackers: {tank: 1}}}
---
scenario: The two sides have a retreat each, which does not pass the roll or carry over
tags: [retreat]
map: {land: [lyon, turin, milan], links: {turin: [lyon, milan]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 3}
steps:
  - attack: {from: lyon, to: turin}
  - roll: 0
  - {retreat: {unit: tank}, by: red, expect: {battle: {to_roll: attacker}}}
  - {retreat: {unit: tank, to: milan}, by: blue, expect: {battle: {to_roll: attacker}}}
  - {retreat: {unit: tank, to: milan}, by: blue, illegal: retreat.timing}
---
scenario: A ruleset may let only the side about to roll retreat, which at sea is both
tags: [retreat]
rules: {retreat: {who: roller}}
map:
  land: [lyon, turin, milan]
  sea: [tyrrhenian, ionian, aegean]
  links: {turin: [lyon, milan], ionian: [tyrrhenian, aegean]}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 1}
    turin: {owner: blue, tank: 2}
    tyrrhenian: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 2}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank}, by: red, illegal: retreat.timing}
  - {retreat: {unit: tank, to: milan}, by: blue}
  - roll: 0
  - {retreat: {unit: tank, to: milan}, by: blue, illegal: retreat.timing}
  - {retreat: {unit: tank}, by: red}
  - attack: {from: tyrrhenian, to: ionian}
  - {retreat: {unit: sub, to: aegean}, by: blue}
  - {retreat: {unit: sub}, expect: {battle: {attackers: {sub: 1}, defenders: {sub: 1}}}}
---
scenario: A ruleset may let only attackers retreat, and two at a time
tags: [retreat]
rules: {retreat: {who: attacker, units: 2}}
map: {land: [lyon, turin, milan], links: {turin: [lyon, milan]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 4}
    turin: {owner: blue, tank: 2}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank, to: milan}, by: blue, illegal: retreat.timing}
  - {retreat: {unit: tank}, by: red}
  - {retreat: {unit: tank}, by: red}
  - {retreat: {unit: tank}, by: red, illegal: retreat.timing}
---
scenario: A ruleset may forbid retreats altogether
tags: [retreat]
rules: {retreat: {units: 0}}
map: {land: [lyon, turin], links: {lyon: [turin]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 2}
    turin: {owner: blue, tank: 2}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: tank}, by: red, illegal: retreat.timing}
