scenario: Centres are placed for free during setup, on the player's own land
tags: [setup]
map: {land: [rome, paris, milan], capitals: [rome, paris]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - {claim: milan, expect: {phase: place_centres, points: 0}}
  - build: rome
    note: Red has no points and needs none.
    expect: {board: {rome: {owner: red, tank: 1, mech: 1, centre: true}}}
  - {build: milan, illegal: build.site}
  - build: paris
  - {build: rome, illegal: build.one-per-area}
  - build: milan
    note: Nobody has room for another centre, so the remaining passes are skipped.
    expect: {phase: reinforce, points: 12}
---
scenario: The placing of centres stops after three passes
tags: [setup]
map:
  land: [rome, paris, milan, turin, genoa, lyon, lille, nantes]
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
  - build: rome
  - build: paris
  - build: milan
  - {build: lyon, expect: {phase: place_centres, turn: red}}
  - build: turin
  - {build: lille, expect: {phase: reinforce, turn: red}}
  - {build: genoa, illegal: turn.phase}
---
scenario: The placing of centres stops early when the supply runs out
tags: [setup]
rules: {centres: {supply: 1}}
map: {land: [rome, paris], capitals: [rome, paris]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - build: rome
    expect: {phase: reinforce, board: {paris: {owner: blue, tank: 1, mech: 1, centre: false}}}
