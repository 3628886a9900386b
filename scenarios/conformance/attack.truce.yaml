scenario: Centres and VK deposits are safe in round 1
tags: [attack]
map: {land: [metz, ruhr, paris, dijon], vk: [ruhr], links: {metz: [ruhr, paris, dijon]}}
given:
  round: 1
  phase: combat
  board:
    metz: {owner: red, tank: 3}
    paris: {owner: blue, tank: 1, centre: true}
    ruhr: {owner: neutral, tank: 1}
    dijon: {owner: blue, tank: 1}
steps:
  - {attack: {from: metz, to: paris}, illegal: attack.truce}
  - attack: {from: metz, to: ruhr}
    illegal: attack.truce
    note: The truce covers a deposit even when neutrals hold it.
  - attack: {from: metz, to: dijon}
    note: Dijon has neither a centre nor a deposit.
---
scenario: The truce is over in round 2
tags: [attack]
map: {land: [metz, ruhr], vk: [ruhr], links: {metz: [ruhr]}}
given:
  round: 2
  phase: combat
  board:
    metz: {owner: red, tank: 3}
    ruhr: {owner: blue, tank: 1, centre: true}
steps:
  - {attack: {from: metz, to: ruhr}, expect: {battle: {to: ruhr}}}
---
scenario: The truce bars attacks of every kind, but not attacks from a centre
tags: [attack]
map:
  land: [brest, bilbao, nantes]
  sea: [biscay, channel]
  vk: [channel]
  links: {biscay: [brest, bilbao, channel], brest: [channel, nantes]}
given:
  round: 1
  phase: combat
  board:
    brest: {owner: red, bomber: 1, centre: true}
    biscay: {owner: red, sub: 1}
    bilbao: {owner: blue, tank: 1, centre: true}
    channel: {owner: blue, sub: 1}
    nantes: {owner: blue, tank: 1}
steps:
  - {attack: {from: brest, to: bilbao, kind: amphibious}, illegal: attack.truce}
  - {attack: {from: biscay, to: bilbao}, illegal: attack.truce}
  - {attack: {from: biscay, to: channel}, illegal: attack.truce}
  - {attack: {from: brest, to: channel}, illegal: attack.truce}
  - attack: {from: brest, to: nantes}
---
scenario: A ruleset may lengthen the truce
tags: [attack]
rules: {combat: {truce_rounds: 3}}
map: {land: [metz, ruhr], vk: [ruhr], links: {metz: [ruhr]}}
given:
  round: 3
  phase: combat
  board:
    metz: {owner: red, tank: 3}
    ruhr: {owner: blue, tank: 1}
steps:
  - {attack: {from: metz, to: ruhr}, illegal: attack.truce}
  - end: turn
  - end: turn
  - play: {red: 5/1/1, blue: 1/1/5}
  - end: production
  - end: movement
  - {attack: {from: metz, to: ruhr}, expect: {round: 4}}
---
scenario: A ruleset may do without the truce
tags: [attack]
rules: {combat: {truce_rounds: 0}}
map: {land: [metz, ruhr], vk: [ruhr], links: {metz: [ruhr]}}
given:
  round: 1
  phase: combat
  board:
    metz: {owner: red, tank: 3}
    ruhr: {owner: blue, tank: 1}
steps:
  - {attack: {from: metz, to: ruhr}, expect: {battle: {to: ruhr}}}
