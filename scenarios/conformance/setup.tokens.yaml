scenario: A token comes with each live capital and each VK deposit
tags: [setup]
map: {land: [rome, paris, ruhr, silesia, lyon], capitals: [rome, paris], vk: [ruhr, silesia]}
given: {phase: claim_capital}
steps:
  - claim: rome
    expect: {tokens: {red: {capital: 1, vk: 0}, blue: {capital: 0, vk: 0}}}
  - claim: paris
  - claim: ruhr
    note: A deposit brings a VK token.
    expect: {tokens: {red: {capital: 1, vk: 1}}}
  - claim: silesia
  - claim: lyon
    note: Plain land brings none.
    expect: {tokens: {red: {capital: 1, vk: 1}}}
---
scenario: Tokens follow the board, and an unclaimed capital has none
tags: [setup]
map:
  land: [rome, paris, bern, lorraine]
  sea: [biscay]
  capitals: [rome, paris, bern]
  vk: [lorraine, biscay]
  links: {lorraine: [paris, bern], rome: [], biscay: []}
given:
  phase: movement
  vp: {red: 20}
  capitals: {red: rome, blue: paris}
  board:
    rome: {owner: red, tank: 1}
    lorraine: {owner: red, tank: 1, mech: 1}
    biscay: {owner: red, sub: 1}
    paris: {owner: blue, tank: 1}
steps:
  - move: {from: lorraine, to: bern, units: {tank: 1}}
    expect: {tokens: {red: {capital: 1, vk: 2}, blue: {capital: 1, vk: 0}}}
  - end: movement
  - attack: {from: lorraine, to: paris}
  - roll: 0
  - roll: 1
    expect:
      tokens: {red: {capital: 2, vk: 1}, blue: {capital: 0, vk: 0}}
      capitals: {red: rome, blue: paris}
