# Where the player aid can be read in two ways, `standard` takes one reading and this takes the other.
# Copy the lines that your table agrees with into a ruleset of your own.
ruleset: other-readings
version: 1
extends: standard

production:
  minimum_includes_card: false        # the card is added on top of the minimum income

combat:
  capital_lock_opens_for: attacker    # the attacker needs the 20 VP, not just anybody
  capital_initiative: always          # an attack from a capital rolls first too
  strike_shields: false               # a strike picks any target

ceasefire:
  count: either_side                  # three misses by one side, not three in a row between both
  naval: exchanges                    # three exchanges at sea, hits or not

retreat:
  who: roller                         # only the side about to roll may retreat
  sea_route: any                      # by any sea route, not only the shortest
