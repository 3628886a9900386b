scenario: An action that is due comes before anything else
tags: [turn]
rules:
  actions:
    - id: house.tribute
      text: A player starts each production phase by paying 2 points.
      name: tribute
      during: production
      once: turn
      due: true
      do: add_points(-2)
map: {land: [lyon]}
given:
  phase: production
  points: 6
  board:
    lyon: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: lyon, units: {tank: 1}}
    illegal: turn.due
    note: The tribute has not been paid.
  - {end: production, illegal: turn.due}
  - {use: tribute, expect: {points: 4}}
  - produce: {at: lyon, units: {tank: 1}}
---
scenario: What is due is a gate ahead of the battle, the phase and the player
tags: [turn]
rules:
  actions:
    - {id: house.tribute, name: tribute, during: production, once: turn, due: true, do: add_points(-2)}
map: {land: [lyon]}
given: {phase: production}
steps:
  - {roll: 0, illegal: turn.due}
  - {end: movement, illegal: turn.due}
  - {use: tribute, by: blue, illegal: turn.due}
  - use: tribute
  - {roll: 0, illegal: turn.battle}
---
scenario: An action that nothing allows is not due
tags: [turn]
rules:
  actions:
    - {id: house.tribute, name: tribute, during: production, due: true, when: points >= 2, do: add_points(-2)}
map: {land: [lyon]}
given: {phase: production, points: 3}
steps:
  - {end: production, illegal: turn.due}
  - {use: tribute, expect: {points: 1}}
  - end: production
