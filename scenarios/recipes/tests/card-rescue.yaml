scenario: One lost unit comes back into the battle, once a round
rules: card-rescue
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {blue: 1/3/3}
  board:
    alps: {owner: red, mech: 3}
    gaul: {owner: blue, tank: 1, fighter: 2}
steps:
  - attack: {from: alps, to: gaul}
  - {use: {rescue: {unit: fighter}}, by: blue, illegal: house.rescue}
  - {roll: 2, expect: {battle: {defenders: {tank: 1}}, counters: {fallen: {blue: {fighter: 2, tank: 0}}}}}
  - {use: {rescue: {unit: tank}}, illegal: house.rescue}
  - use: {rescue: {unit: fighter}}
    expect: {battle: {to_roll: defender, dice: 2, defenders: {tank: 1, fighter: 1}}}
  - {use: {rescue: {unit: fighter}}, illegal: house.rescue}
  - roll: 1
  - use: {rescue: {unit: mech}}
    by: red
    note: Red lost a mech, but did not play the card.
    illegal: house.rescue
---
scenario: The loss that ends a battle cannot be undone
rules: card-rescue
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/3/3}
  board:
    alps: {owner: red, tank: 1}
    gaul: {owner: blue, tank: 1}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {outcome: repelled, counters: {fallen: {red: {tank: 0}}}}}
  - {use: {rescue: {unit: tank}}, illegal: turn.battle}
---
scenario: A rescued attacker takes its old place in a full area
rules: {extends: [stacking, card-rescue]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/3/3*}
  board: {alps: {owner: red, tank: 10}, gaul: {owner: blue, tank: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
  - {use: {rescue: {unit: tank}}, expect: {battle: {attackers: {tank: 10}}}}
---
scenario: A heavy tank that is only damaged was not lost
rules: {extends: [heavy-tank, card-rescue]}
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {blue: 1/3/3}
  board: {alps: {owner: red, mech: 1}, gaul: {owner: blue, heavy: 1}}
steps:
  - attack: {from: alps, to: gaul}
  - roll: 1
  - {use: {rescue: {unit: heavy}}, illegal: house.rescue}
---
scenario: Neutrals have nothing set aside
rules: card-rescue
map: {land: [rome, alps, gaul, paris], links: {alps: [rome, gaul], gaul: [paris]}}
given:
  phase: combat
  cards: {red: 1/3/3}
  board: {alps: {owner: red, mech: 1}, gaul: {owner: neutral, tank: 2}}
steps:
  - attack: {from: alps, to: gaul}
  - {roll: 1, expect: {counters: {fallen: {neutral: {tank: 0}}}}}
