scenario: A landing on the painted board
map: isles-painted.yaml
given:
  round: 2
  phase: combat
  board:
    Westhaven: {owner: red, tank: 2}
    Millbrook: {owner: red, tank: 2, mech: 1}
    The Narrows: {owner: red, sub: 1}
    Ironcliff: {owner: blue, tank: 1}
    Eastwatch: {owner: blue, tank: 2, fighter: 1}
steps:
  - id: landing
    attack: {kind: amphibious, from: Millbrook, to: Ironcliff}
