scenario: The second landing of a turn is refused, and other attacks are not
rules: one-landing
map: {land: [rome, alps, tunis, egypt], sea: [med, gulf], links: {rome: [alps, med], med: [gulf, tunis], gulf: [egypt]}}
given:
  phase: combat
  board:
    rome: {owner: red, mech: 3}
    med: {owner: red, sub: 1}
    gulf: {owner: red, sub: 1}
    alps: {owner: blue, tank: 1}
    tunis: {owner: blue, tank: 1}
    egypt: {owner: blue, tank: 1}
steps:
  - {attack: {from: rome, to: tunis, kind: amphibious, units: {mech: 1}}, expect: {counters: {landings: 1}}}
  - roll: 1
  - {attack: {from: rome, to: egypt, kind: amphibious}, illegal: house.one-landing}
  - attack: {from: rome, to: alps, units: {mech: 1}}
  - {roll: 1, expect: {counters: {landings: 1}}}
  - {end: combat, expect: {counters: {landings: 0}}}
  - end: turn
  - play: {red: 5/1/1, blue: 4/2/1}
  - end: production
  - end: movement
  - attack: {from: rome, to: egypt, kind: amphibious}
