# A house ruleset states only what differs from the one that it extends.
ruleset: Walkers
extends: standard

units:
  # A changed unit keeps everything that is not named here. As standard a mech costs 5.
  mech: {cost: 4}

  # A new unit needs a terrain, a cost, dice and a supply. The rest is optional.
  walker:
    label: Walker
    terrain: land
    cost: 8
    dice: 3
    initiative: 2
    supply: 2
    shielded_by: mech

# Capitals open at 10 VP, not at 20.
combat:
  capital_lock: 10
