scenario: Plain land is claimed one free area at a time, with a tank
tags: [setup]
map: {land: [rome, paris, berlin, milan, lyon], capitals: [rome, paris, berlin]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
    note: This map has no VK deposits, so the claims of plain land come next.
  - claim: berlin
    illegal: setup.land
    note: A capital that nobody chose is still not plain land during setup.
  - claim: milan
    expect: {board: {milan: {owner: red, tank: 1}}}
  - {claim: milan, illegal: setup.land}
  - claim: lyon
---
scenario: The claims of plain land stop after five passes
tags: [setup]
map:
  land: [rome, paris, milan, turin, genoa, venice, naples, lyon, lille, nantes, brest, dijon, bern]
  capitals: [rome, paris]
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - claim: milan
  - claim: lyon
  - claim: turin
  - claim: lille
  - claim: genoa
  - claim: nantes
  - claim: venice
  - {claim: brest, expect: {phase: claim_land, turn: red}}
  - claim: naples
  - {claim: dijon, expect: {phase: place_centres, turn: red, board: {bern: free}}}
  - {claim: bern, illegal: turn.phase}
---
scenario: Neither a sea nor a leftover deposit is plain land
tags: [setup]
rules: {setup: {vk_claims: 0, land_claims: 1}}
map:
  land: [rome, paris, ruhr, milan, lyon, bern]
  sea: [ligurian]
  capitals: [rome, paris]
  vk: [ruhr]
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - {claim: ruhr, illegal: setup.land}
  - {claim: ligurian, illegal: setup.land}
  - claim: milan
  - {claim: lyon, expect: {phase: place_centres}}
