scenario: Paris keeps a guard
given:
  phase: movement
  board:
    paris: {owner: red, tank: 1}
steps:
  - move: {from: paris, to: iberia}
    illegal: house.no-empty-capitals
