scenario: The defender of a capital always rolls first
tags: [battle]
map: {land: [milan, turin, rome], capitals: [rome], links: {milan: [turin, rome]}}
given:
  phase: combat
  vp: {red: 20}
  board:
    milan: {owner: red, mech: 4}
    turin: {owner: blue, tank: 1}
    rome: {owner: blue, tank: 1}
steps:
  - attack: {from: milan, to: turin, units: {mech: 2}}
    note: Against plain land the mechs' initiative gives red the first roll.
    expect: {battle: {to_roll: attacker}}
  - roll: 1
  - attack: {from: milan, to: rome, units: {mech: 2}}
    note: Against a capital it does not.
    expect: {battle: {to_roll: defender}}
---
scenario: A live capital rolls first for whoever holds it, against landings but not strikes
tags: [battle]
map:
  land: [naples, rome, tunis]
  sea: [tyrrhenian]
  capitals: [rome, tunis]
  links: {tyrrhenian: [naples, rome, tunis]}
given:
  phase: combat
  vp: {red: 20}
  capitals: {red: rome}
  board:
    naples: {owner: red, mech: 2}
    tyrrhenian: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1}
    tunis: {owner: blue, tank: 1}
steps:
  - {attack: {from: tyrrhenian, to: rome}, expect: {battle: {to_roll: attacker}}}
  - roll: 0
  - attack: {from: naples, to: tunis, units: {mech: 1}, kind: amphibious}
    note: Nobody claimed Tunis, so it has no such right.
    expect: {battle: {to_roll: attacker}}
  - roll: 1
  - {attack: {from: naples, to: rome, kind: amphibious}, expect: {battle: {to_roll: defender}}}
---
scenario: As standard a capital gives its attackers nothing
tags: [battle]
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  board:
    rome: {owner: red, tank: 1}
    milan: {owner: blue, tank: 1}
steps:
  - {attack: {from: rome, to: milan}, expect: {battle: {to_roll: defender}}}
---
scenario: A ruleset may give the first roll to attackers from a capital too
tags: [battle]
rules: {combat: {capital_initiative: always}}
map:
  land: [vienna, prague, graz, budapest, belgrade]
  capitals: [vienna, prague, budapest]
  links: {vienna: [prague, graz], budapest: [belgrade]}
given:
  phase: combat
  vp: {red: 20}
  capitals: {red: vienna, blue: prague}
  board:
    vienna: {owner: red, tank: 1, mech: 1}
    budapest: {owner: red, tank: 1}
    graz: {owner: blue, mech: 1}
    belgrade: {owner: blue, tank: 1}
    prague: {owner: blue, tank: 1}
steps:
  - {attack: {from: vienna, to: graz, units: {tank: 1}}, expect: {battle: {to_roll: attacker}}}
  - roll: 1
  - attack: {from: budapest, to: belgrade}
    note: Budapest was never claimed.
    expect: {battle: {to_roll: defender}}
  - roll: 1
  - attack: {from: vienna, to: prague}
    note: Between two capitals the defender keeps the first roll.
    expect: {battle: {to_roll: defender}}
---
scenario: A ruleset may make capitals fight like any other land
tags: [battle]
rules: {combat: {capital_initiative: never}}
map: {land: [rome, milan], capitals: [rome], links: {rome: [milan]}}
given:
  phase: combat
  vp: {red: 20}
  board:
    milan: {owner: red, mech: 1}
    rome: {owner: blue, tank: 1}
steps:
  - {attack: {from: milan, to: rome}, expect: {battle: {to_roll: attacker}}}
