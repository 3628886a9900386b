scenario: A house rule can keep armies out of an empty capital while capitals are locked
tags: [move]
rules: {movement: {locked_capitals: true}}
map: {land: [rome, milan, paris], capitals: [rome, paris], links: {milan: [rome, paris]}}
given:
  phase: movement
  vp: {red: 19}
  capitals: {red: rome, blue: paris}
  board:
    milan: {owner: red, tank: 2}
steps:
  - move: {from: milan, to: paris}
    illegal: move.locked-capital
    note: Paris is empty, but nobody has 20 VP yet.
  - move: {from: milan, to: rome}
    note: Red may always go home.
---
scenario: As standard an empty capital can be walked into
tags: [move]
map: {land: [lyon, paris], capitals: [paris], links: {lyon: [paris]}}
given:
  phase: movement
  capitals: {blue: paris}
  board:
    lyon: {owner: red, tank: 1}
steps:
  - {move: {from: lyon, to: paris}, expect: {tokens: {red: {capital: 1}}}}
---
scenario: An empty capital opens to moves when anyone has twenty VP
tags: [move]
rules: {movement: {locked_capitals: true}}
map: {land: [lyon, paris], capitals: [paris], links: {lyon: [paris]}}
given:
  phase: movement
  vp: {blue: 20}
  capitals: {blue: paris}
  board:
    lyon: {owner: red, tank: 1}
steps:
  - {move: {from: lyon, to: paris}, expect: {board: {paris: {owner: red, tank: 1}}}}
---
scenario: The bar on moves follows the lock, and spares held and unclaimed capitals
tags: [move]
rules: {movement: {locked_capitals: true}, combat: {capital_lock_opens_for: attacker}}
map:
  land: [lyon, paris, bern, rome]
  capitals: [paris, bern, rome]
  links: {lyon: [paris, bern, rome]}
players: [red, blue, green]
given:
  phase: movement
  vp: {red: 19, blue: 20}
  capitals: {blue: paris, green: rome}
  board:
    lyon: {owner: red, tank: 2, bomber: 1}
    rome: {owner: red, tank: 1}
steps:
  - {move: {from: lyon, to: paris}, illegal: move.locked-capital}
  - {move: {from: lyon, to: paris, kind: strategic}, illegal: move.locked-capital}
  - move: {from: lyon, to: bern, units: {tank: 1}}
  - move: {from: lyon, to: rome, units: {tank: 1}}
