scenario: A capital keeps a guard
rules: house.yaml
map: {land: [rome, alps], capitals: [rome], links: {rome: [alps]}}
given:
  phase: movement
  board:
    rome: {owner: red, tank: 2}
steps:
  - move: {from: rome, to: alps}
    illegal: house.no-empty-capitals
  - move: {from: rome, to: alps, units: {tank: 1}}
