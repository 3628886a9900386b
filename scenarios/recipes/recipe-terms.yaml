# The terms by which recipes take account of each other. Alone, this changes nothing.
# Each term has its standard meaning here, and one recipe gives it another. Since a ruleset is applied only once,
# before all that extend it, the order of the recipes makes no difference.
ruleset: recipe-terms
version: 1

define:
  "allied(a, b)": a == b                           # teams
  "at_peace(a, b)": "false"                        # card-peace
  "still_locked(area)": is_locked(area, player)    # premium-capitals
  "room(area)": math.huge                          # stacking: how many more units may enter
  "rested(area, kind)": units(area, kind)          # move-or-attack: how many units there may still fight
  "dies_when_hit(kind)": "true"                    # heavy-tank

  # A strike obeys no rule about declaring an attack, so an action that strikes asks this.
  "may_hit(area)": >-
    owner(area) ~= "none" and not allied(player, owner(area)) and not at_peace(player, owner(area))
    and not under_truce(area) and not still_locked(area)
