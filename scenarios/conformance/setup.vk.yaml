scenario: Each player claims two VK deposits on land, with a tank each
tags: [setup]
map:
  land: [rome, paris, lyon, ruhr, silesia, donbas, urals, kiruna]
  capitals: [rome, paris]
  vk: [ruhr, silesia, donbas, urals, kiruna]
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - claim: lyon
    illegal: setup.vk
    note: Lyon has no deposit.
  - {claim: ruhr, expect: {board: {ruhr: {owner: red, tank: 1}}}}
  - claim: silesia
  - claim: donbas
  - claim: urals
    note: After two passes the phase is over, though Kiruna is still free.
    expect: {phase: claim_land, turn: red}
---
scenario: A deposit at sea or already taken cannot be claimed
tags: [setup]
map:
  land: [rome, paris, berlin, lyon, ruhr, silesia]
  sea: [baltic]
  capitals: [rome, paris, berlin]
  vk: [ruhr, silesia, baltic]
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - {claim: baltic, illegal: setup.vk}
  - {claim: berlin, illegal: setup.vk}
  - claim: ruhr
  - {claim: ruhr, illegal: setup.vk}
  - claim: silesia
    note: No deposit is left on land, so the second pass is skipped.
    expect: {phase: claim_land, turn: red}
---
scenario: A ruleset may change the number of VK claims and the units that make a claim
tags: [setup]
rules: {setup: {vk_claims: 1, claim_units: {fighter: 1, mech: 2}}}
map:
  land: [rome, paris, lyon, ruhr, silesia, donbas]
  capitals: [rome, paris]
  vk: [ruhr, silesia, donbas]
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - {claim: ruhr, expect: {board: {ruhr: {owner: red, fighter: 1, mech: 2}}}}
  - {claim: silesia, expect: {phase: claim_land}}
  - {claim: lyon, expect: {board: {lyon: {owner: red, fighter: 1, mech: 2}}}}
