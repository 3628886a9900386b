scenario: A landing force cannot retreat, but its enemy can
tags: [retreat]
map:
  land: [calais, dover, london]
  sea: [channel]
  links: {channel: [calais, dover], dover: [london]}
given:
  phase: combat
  board:
    calais: {owner: red, tank: 3}
    channel: {owner: red, sub: 1}
    dover: {owner: blue, tank: 2}
steps:
  - attack: {from: calais, to: dover, kind: amphibious}
  - retreat: {unit: tank}
    by: red
    illegal: retreat.amphibious
    note: Red came by sea, and must fight it out.
  - retreat: {unit: tank, to: london}
    by: blue
    expect: {battle: {defenders: {tank: 1}}}
---
scenario: A landing cannot retreat even where a road leads home
tags: [retreat]
map:
  land: [naples, rome]
  sea: [tyrrhenian]
  links: {naples: [rome], tyrrhenian: [naples, rome]}
given:
  phase: combat
  board:
    naples: {owner: red, mech: 1, bomber: 1}
    tyrrhenian: {owner: red, sub: 1}
    rome: {owner: blue, tank: 1}
steps:
  - attack: {from: naples, to: rome, kind: amphibious}
  - {retreat: {unit: bomber, to: naples}, illegal: retreat.amphibious}
  - {retreat: {unit: tank}, illegal: [retreat.amphibious, retreat.unit]}
