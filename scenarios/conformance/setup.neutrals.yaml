scenario: Land that nobody claimed gets a neutral tank and mech
tags: [setup]
map: {land: [rome, paris, berlin], sea: [ligurian], capitals: [rome, paris, berlin]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - build: rome
    expect: {board: {berlin: free}}
  - build: paris
    note: As reinforcement begins, neutrals fill the free land. The sea stays empty.
    expect:
      phase: reinforce
      board:
        berlin: {owner: neutral, tank: 1, mech: 1}
        ligurian: free
---
scenario: Neutrals have no supply limit, and fill plain land and deposits alike
tags: [setup]
rules:
  setup: {vk_claims: 0, land_claims: 0, centres: 0, neutral_units: {bomber: 16}}
map: {land: [rome, paris, ruhr, lyon], capitals: [rome, paris], vk: [ruhr]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
expect:
  board:
    ruhr: {owner: neutral, bomber: 16}
    lyon: {owner: neutral, bomber: 16}
---
scenario: A ruleset may do without neutrals
tags: [setup]
rules: {setup: {centres: 0, neutral_units: {}}}
map: {land: [rome, paris, berlin], capitals: [rome, paris, berlin]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - {claim: paris, expect: {phase: reinforce, board: {berlin: free}}}
---
scenario: A position given at reinforcement gets no neutrals
tags: [setup]
map: {land: [rome, milan], capitals: [rome]}
given:
  phase: reinforce
  board:
    rome: {owner: red, tank: 1}
steps:
  - end: reinforce
  - end: reinforce
expect: {round: 1, board: {milan: free}}
