scenario: A defender retreats to a neighbouring area that is free or its own
tags: [retreat]
map: {land: [lyon, turin, milan, venice], links: {turin: [lyon, milan], milan: [venice]}}
given:
  phase: combat
  board:
    lyon: {owner: red, tank: 3}
    turin: {owner: blue, tank: 2}
steps:
  - attack: {from: lyon, to: turin}
  - retreat: {unit: tank, to: venice}
    by: blue
    illegal: retreat.destination
    note: Venice is two links away.
  - retreat: {unit: tank, to: milan}
    by: blue
    note: Milan is next door, and the tank takes it.
    expect: {board: {milan: {owner: blue, tank: 1}, turin: {owner: blue, tank: 1}}}
---
scenario: An attacker retreats to its origin and nowhere else
tags: [retreat]
map: {land: [lyon, turin, genoa], links: {turin: [lyon, genoa], lyon: [genoa]}}
given:
  phase: combat
  board:
    lyon: {owner: red, mech: 2}
    genoa: {owner: red, tank: 1}
    turin: {owner: blue, tank: 1}
steps:
  - attack: {from: lyon, to: turin}
  - {retreat: {unit: mech, to: genoa}, illegal: retreat.destination}
  - retreat: {unit: mech, to: lyon}
    expect: {battle: {attackers: {mech: 1}}, board: {lyon: {owner: red, mech: 2}}}
---
scenario: A defender does not retreat among others, into the sea or over enemy subs
tags: [retreat]
map:
  land: [genoa, marseille, turin, milan, corsica]
  sea: [ligurian]
  links: {genoa: [marseille, turin, milan, ligurian], ligurian: [corsica]}
given:
  phase: combat
  board:
    marseille: {owner: red, tank: 2}
    ligurian: {owner: red, sub: 1}
    genoa: {owner: blue, tank: 2}
    milan: {owner: blue, tank: 1}
    turin: {owner: neutral, tank: 1}
steps:
  - attack: {from: marseille, to: genoa}
  - {retreat: {unit: tank, to: marseille}, illegal: retreat.destination}
  - {retreat: {unit: tank, to: turin}, illegal: retreat.destination}
  - {retreat: {unit: tank, to: genoa}, illegal: retreat.destination}
  - {retreat: {unit: tank, to: ligurian}, illegal: retreat.destination}
  - {retreat: {unit: tank, to: corsica}, illegal: retreat.destination}
  - {retreat: {unit: tank, to: milan}, expect: {board: {milan: {owner: blue, tank: 2}}}}
---
scenario: A defending sub retreats to a linked sea, and an attacking one all the way back
tags: [retreat]
map:
  land: [corfu]
  sea: [ligurian, tyrrhenian, ionian, aegean, marmara]
  links: {tyrrhenian: [ligurian], ionian: [tyrrhenian, aegean, corfu], aegean: [marmara]}
given:
  phase: combat
  board:
    ligurian: {owner: red, sub: 2}
    ionian: {owner: blue, sub: 2}
    aegean: {owner: blue, sub: 1}
steps:
  - attack: {from: ligurian, to: ionian}
  - {retreat: {unit: sub, to: corfu}, by: blue, illegal: retreat.destination}
  - {retreat: {unit: sub, to: marmara}, by: blue, illegal: retreat.destination}
  - {retreat: {unit: sub, to: tyrrhenian}, by: red, illegal: retreat.destination}
  - retreat: {unit: sub, to: tyrrhenian}
    by: blue
    note: Blue now sits on red's way home, which does not stop red's retreat.
  - {retreat: {unit: sub, to: ligurian}, by: red, expect: {battle: {attackers: {sub: 1}}}}
