# A limit on the units in one area. The recipes whose effects bring units keep to it, by asking `room`.
ruleset: stacking
version: 1
extends: recipe-terms

define:
  stack_limit: 10
  "room(area)": stack_limit - units(area)
  "made(terrain)": >-
    sum(unit_types, function(kind) return unit_info(kind).terrain == terrain and action.units[kind] or 0 end)

forbid:
  - id: house.stack-move
    text:
      en: No move may leave more than {stack_limit} units in an area.
      it: Nessun movimento può lasciare più di {stack_limit} unità in un'area.
    action: move
    when: action.count > room(action.to)
  - id: house.stack-produce
    text:
      en: No production may leave more than {stack_limit} units in an area.
      it: Nessuna produzione può lasciare più di {stack_limit} unità in un'area.
    action: produce
    when: made("land") > room(action.at) or action.to ~= nil and made("sea") > room(action.to)
  - id: house.stack-retreat
    text:
      en: A defender may not retreat to an area that has {stack_limit} units.
      it: Il difensore non può ritirarsi in un'area che ha già {stack_limit} unità.
    action: retreat
    when: player == battle.defender and action.to ~= nil and units(action.to) >= stack_limit

invariants:
  - id: house.stack-limit
    text:
      en: No area has more than {stack_limit} units.
      it: Nessuna area ha più di {stack_limit} unità.
    holds: all(areas, function(area) return units(area) <= stack_limit end)
