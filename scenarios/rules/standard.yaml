# The Epic rules of Dust (40 VP). This file is the only place where the game's numbers stand.
# A value marked "assumed" has no known source. If you own the game, override it in a ruleset of your own.
ruleset: standard
version: 1

# Initiative values, and the dice of fighter, bomber and sub, are assumed.
units:
  tank: {terrain: land, cost: 2, dice: 1, initiative: 0, supply: 60}
  fighter: {terrain: land, cost: 3, dice: 1, initiative: 1, supply: 20}
  mech: {terrain: land, cost: 5, dice: 2, initiative: 1, supply: 20, shielded_by: tank}
  bomber: {terrain: land, cost: 6, dice: 2, initiative: 0, supply: 15,
           shielded_by: fighter, strategic: true, antisub_dice: 2}
  sub: {terrain: sea, cost: 4, dice: 1, initiative: 0, supply: 15, transport: true, shore_dice: 1}

die:
  sides: 6
  hits: 2

cards:
  deal: 6
  hand_limit: 5
  cost: 1
  # The make-up is assumed: every triple from 1 up that adds to 7, with 0, 1 and 2 stars.
  deck: [
    1/1/5, 1/1/5*, 1/1/5**, 1/2/4, 1/2/4*, 1/2/4**, 1/3/3, 1/3/3*, 1/3/3**,
    1/4/2, 1/4/2*, 1/4/2**, 1/5/1, 1/5/1*, 1/5/1**, 2/1/4, 2/1/4*, 2/1/4**,
    2/2/3, 2/2/3*, 2/2/3**, 2/3/2, 2/3/2*, 2/3/2**, 2/4/1, 2/4/1*, 2/4/1**,
    3/1/3, 3/1/3*, 3/1/3**, 3/2/2, 3/2/2*, 3/2/2**, 3/3/1, 3/3/1*, 3/3/1**,
    4/1/2, 4/1/2*, 4/1/2**, 4/2/1, 4/2/1*, 4/2/1**, 5/1/1, 5/1/1*, 5/1/1**]

setup:
  capital_units: {tank: 1, mech: 1}
  spaced_players: 3
  vk_claims: 2
  claim_units: {tank: 1}
  land_claims: 5
  centres: 3
  neutral_units: {tank: 1, mech: 1}
  reinforcement: 12

production:
  capital: 6
  captured_capital: 0
  centre: 3
  minimum: 6
  minimum_includes_card: true
  capacity: 5

centres:
  cost: 6
  supply: 24
  defence_dice: 3                   # assumed

movement:
  locked_capitals: false            # assumed
  garrison: false                   # assumed

combat:
  truce_rounds: 1
  capital_lock: 20
  capital_lock_opens_for: everyone  # or attacker
  repeat_attacks: false
  capital_initiative: defending     # or always, never
  strike_shields: true
  casualties: shooter               # or owner

ceasefire:
  rolls: 3
  count: shared                     # or either_side, total
  naval: misses                     # or exchanges
  amphibious: return                # assumed; or destroyed

retreat:
  units: 1
  who: both                         # or roller, attacker
  sea_route: nearest                # or any

scoring:
  capital: 2
  supremacy: 2
  vk_per_point: 3

victory:
  vp: 40
  needs_capital: true
  max_rounds: 0                     # assumed; 0 means no last round
