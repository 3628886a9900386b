scenario: Reinforcements are twelve points plus the card's production
tags: [setup]
map: {land: [rome, paris], capitals: [rome, paris]}
given:
  phase: reinforce
  cards: {red: 3/2/2, blue: 1/1/5}
  board:
    rome: {owner: red, tank: 1, centre: true}
    paris: {owner: blue, tank: 1, centre: true}
steps:
  - expect: {points: 14}
    note: Red has 12 + 2. Capitals and centres add nothing yet.
  - produce: {at: rome, units: {mech: 2, tank: 2}}
    expect: {points: 0}
  - end: reinforce
    expect: {turn: blue, points: 17}
  - end: reinforce
    note: When the last player is done, round 1 begins. Setup is not scored.
    expect: {round: 1, phase: cards, vp: {red: 0, blue: 0}}
---
scenario: Centres placed in setup produce at once, under the production rules
tags: [setup]
map: {land: [rome, paris], capitals: [rome, paris]}
given: {phase: claim_capital}
steps:
  - claim: rome
  - claim: paris
  - build: rome
  - build: paris
  - {produce: {at: paris, units: {tank: 1}}, illegal: produce.centre}
  - {produce: {at: rome, units: {bomber: 1, mech: 1, tank: 1}}, illegal: produce.cost}
  - {produce: {at: rome, units: {tank: 6}}, illegal: produce.capacity}
  - produce: {at: rome, units: {tank: 5}}
    expect: {points: 2, board: {rome: {owner: red, tank: 6, mech: 1}}}
---
scenario: A ruleset may change the reinforcements, and the minimum income does not apply
tags: [setup]
rules: {setup: {reinforcement: 1}}
map: {land: [rome]}
given: {phase: reinforce, cards: {red: 3/2/2}}
expect: {round: 0, points: 3}
