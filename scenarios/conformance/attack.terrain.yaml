scenario: The kind of attack must fit the two terrains
tags: [attack]
map: {land: [brest], sea: [biscay], links: {brest: [biscay]}}
given:
  phase: combat
  board:
    biscay: {owner: red, sub: 1}
    brest: {owner: blue, tank: 1}
steps:
  - attack: {from: biscay, to: brest, kind: naval}
    illegal: attack.terrain
    note: A naval attack goes from sea to sea.
  - attack: {from: biscay, to: brest}
    note: With no kind named, the terrains decide. From sea to land is a shore strike.
    expect: {battle: {kind: shore}}
---
scenario: Every kind of attack is refused from or against the wrong terrain
tags: [attack]
map:
  land: [brest, nantes, oslo]
  sea: [biscay, channel, baltic]
  links: {brest: [nantes, biscay, channel], biscay: [nantes, channel], oslo: [], baltic: []}
given:
  phase: combat
  board:
    brest: {owner: red, bomber: 1}
    biscay: {owner: red, sub: 1}
    nantes: {owner: blue, tank: 1}
    oslo: {owner: blue, tank: 1}
    channel: {owner: blue, sub: 1}
    baltic: {owner: blue, sub: 1}
steps:
  - {attack: {from: brest, to: channel, kind: land}, illegal: attack.terrain}
  - {attack: {from: biscay, to: nantes, kind: land}, illegal: attack.terrain}
  - {attack: {from: brest, to: channel, kind: amphibious}, illegal: attack.terrain}
  - {attack: {from: biscay, to: nantes, kind: amphibious}, illegal: attack.terrain}
  - {attack: {from: brest, to: channel, kind: naval}, illegal: attack.terrain}
  - {attack: {from: brest, to: nantes, kind: shore}, illegal: attack.terrain}
  - {attack: {from: biscay, to: channel, kind: shore}, illegal: attack.terrain}
  - {attack: {from: brest, to: nantes, kind: antisub}, illegal: attack.terrain}
  - {attack: {from: biscay, to: channel, kind: antisub}, illegal: attack.terrain}
  - attack: {from: brest, to: baltic, kind: land}
    illegal: attack.terrain
    note: The wrong terrain hides the missing link, and below it the missing path.
  - {attack: {from: biscay, to: oslo, kind: naval}, illegal: attack.terrain}
  - {attack: {from: brest, to: channel}, expect: {battle: {kind: antisub}}}
  - roll: 0
  - {attack: {from: biscay, to: channel}, expect: {battle: {kind: naval}}}
  - roll: {attacker: 0, defender: 1}
  - {attack: {from: brest, to: nantes}, expect: {battle: {kind: land}}}
