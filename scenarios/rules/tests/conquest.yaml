scenario: In conquest VP do not win, and each supremacy gives three points
tags: [variant]
rules: ../conquest.yaml
given:
  phase: combat
  turn: blue
  vp: {red: 60}
  board: {paris: {owner: red, tank: 1, centre: true}}
steps:
  - {end: turn, expect: {winners: [], supremacy: {land: red, centres: red}}}
  - {play: {red: 5/1/1, blue: 1/1/5}, expect: {points: 13}}
---
scenario: In conquest capitals open in round 2
tags: [variant]
rules: ../conquest.yaml
given:
  round: 1
  phase: combat
  turn: blue
  board: {paris: {owner: red, tank: 1}, iberia: {owner: blue, tank: 1}}
steps:
  - {attack: {from: iberia, to: paris}, illegal: house.capitals-open-in-round-2}
  - end: turn
  - play: {red: 1/1/5, blue: 5/1/1}
  - end: production
  - end: movement
  - attack: {from: iberia, to: paris}
---
scenario: With two players, four capitals and nine VK conquer
tags: [variant]
rules: ../conquest.yaml
map:
  land: [c1, c2, c3, c4, v1, v2, v3, v4, v5, v6, v7, v8, v9]
  capitals: [c1, c2, c3, c4]
  vk: [v1, v2, v3, v4, v5, v6, v7, v8, v9]
  links: {c1: [c2, c3, c4, v1, v2, v3, v4, v5, v6, v7, v8, v9]}
given:
  phase: movement
  order: [blue, red]
  turn: red
  capitals: {red: c1, blue: c2}
  board: {c1: {owner: red, tank: 2}, c2: &red {owner: red, tank: 1}, c3: *red, c4: *red,
          v1: *red, v2: *red, v3: *red, v4: *red, v5: *red, v6: *red, v7: *red, v8: *red}
steps:
  - {end: turn, expect: {winners: []}, note: Eight VK are too few.}
  - play: {red: 1/3/3, blue: 5/1/1}
  - end: turn
  - end: production
  - move: {from: c4, to: v9}
  - {end: turn, expect: {winners: []}, note: So are three capitals.}
  - play: {red: 1/3/3*, blue: 5/1/1*}
  - end: turn
  - end: production
  - move: {from: c1, to: c4, units: {tank: 1}}
  - {end: turn, expect: {winners: [red]}}
---
scenario: With four players, three live capitals and eight VK conquer
tags: [variant]
rules: ../conquest.yaml
players: [red, blue, green, yellow]
map:
  land: [c1, c2, c3, v1, v2, v3, v4, v5, v6, v7, v8]
  capitals: [c1, c2, c3]
  vk: [v1, v2, v3, v4, v5, v6, v7, v8]
  links: {c1: [c2, c3, v1, v2, v3, v4, v5, v6, v7, v8]}
given:
  phase: combat
  turn: yellow
  capitals: {red: c1, blue: c2, green: c3}
  board: {c1: {owner: red, tank: 2}, c2: &red {owner: red, tank: 1}, c3: *red,
          v1: *red, v2: *red, v3: *red, v4: *red, v5: *red, v6: *red, v7: *red}
steps:
  - {end: turn, expect: {winners: []}, note: Seven VK are too few.}
  - play: {red: 5/1/1, blue: 4/1/2, green: 3/1/3, yellow: 2/1/4}
  - end: production
  - move: {from: c1, to: v8, units: {tank: 1}}
  - end: turn
  - end: turn
  - end: turn
  - {end: turn, expect: {winners: [red]}}
---
scenario: With five players, three live capitals and seven VK conquer
tags: [variant]
rules: ../conquest.yaml
players: [red, blue, green, yellow, purple]
map:
  land: [c1, c2, c3, v1, v2, v3, v4, v5, v6, v7]
  capitals: [c1, c2, c3]
  vk: [v1, v2, v3, v4, v5, v6, v7]
  links: {c1: [c2, c3, v1, v2, v3, v4, v5, v6, v7]}
given:
  phase: combat
  turn: purple
  vp: {blue: 50}
  capitals: {red: c1, blue: c2, green: c3}
  board: {c1: &red {owner: red, tank: 1}, c2: *red, c3: *red,
          v1: *red, v2: *red, v3: *red, v4: *red, v5: *red, v6: *red, v7: *red}
steps:
  - {end: turn, expect: {winners: [red]}}
