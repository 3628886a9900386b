# A ruleset states only what differs from the standard rules. `dustcheck export standard` prints all that can differ.
ruleset: My house rules
extends: standard

# Capitals can be attacked once someone has 10 VP, not 20.
combat:
  capital_lock: 10

units:
  mech: {cost: 4}

# A rule of our own. It refuses an action when its condition is true.
forbid:
  - id: house.no-early-bombers
    text: Bombers cannot be produced before round 3.
    action: produce
    when: round < 3 and action.units.bomber > 0
