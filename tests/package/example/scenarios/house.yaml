ruleset: Guarded capitals
forbid:
  - id: house.no-empty-capitals
    text: A move may not leave a capital empty.
    action: move
    when: is_capital(action.from) and action.count == units(action.from)
