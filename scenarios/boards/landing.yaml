scenario: A landing on Ironcliff
title: {en: A landing on Ironcliff, it: Uno sbarco a Ironcliff}
rules: isles-rules.yaml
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
    note:
      en: |
        The sub carries the army over.
        It stays where it is.
      it: |
        Il sottomarino trasporta l'armata.
        Resta dove si trova.
  - {id: capture, roll: 1}
expect: {outcome: captured}
