# A step with `illegal` passes only if it is refused under that rule.
scenario: Mechs are cheap, and bombers must wait
rules: house-rules.yaml
map: map.yaml
given:
  round: 2
  phase: production
  points: 10
  board:
    rome: {owner: red, tank: 1, centre: true}
steps:
  - produce: {at: rome, units: {bomber: 1}}
    illegal: house.no-early-bombers
  - produce: {at: rome, units: {mech: 2}}
    expect: {points: 2}
