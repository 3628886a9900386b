scenario: Each player claims one free capital, with a tank and a mech
tags: [setup]
map: {land: [rome, paris, berlin, lyon], capitals: [rome, paris, berlin]}
given: {phase: claim_capital}
steps:
  - claim: lyon
    illegal: setup.capital
    note: Lyon is not a capital.
  - claim: rome
    expect:
      capitals: {red: rome, blue: none}
      board: {rome: {owner: red, tank: 1, mech: 1}}
  - claim: rome
    illegal: setup.capital
    note: Rome is taken, so blue must look elsewhere.
  - claim: paris
    expect: {capitals: {blue: paris}, phase: claim_land, board: {berlin: free}}
---
scenario: A ruleset may change the units that come with a capital
tags: [setup]
rules: {setup: {capital_units: {fighter: 2}}}
map: {land: [rome, paris], sea: [ligurian], capitals: [rome, paris]}
given: {phase: claim_capital}
steps:
  - {claim: ligurian, illegal: setup.capital}
  - {claim: rome, expect: {board: {rome: {owner: red, fighter: 2}}}}
---
scenario: A player for whom no capital is left is skipped
tags: [setup]
map: {land: [rome, ruhr], capitals: [rome], vk: [ruhr]}
given: {phase: claim_capital, order: [blue, red]}
steps:
  - claim: rome
    expect: {capitals: {blue: rome, red: none}, phase: claim_vk, turn: blue}
