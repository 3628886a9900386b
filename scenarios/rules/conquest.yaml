# The game is won on the board, and VP only settle a tie between players who qualify together.
ruleset: conquest
version: 1
extends: standard

combat:
  capital_lock: 0    # VP no longer lock the capitals; the house rule below does, for round 1

forbid:
  - id: house.capitals-open-in-round-2
    text: No attack targets a live capital before round 2.
    action: attack
    when: round < 2 and is_capital(action.to)

adjust:
  - id: house.supremacy-income
    text: Each supremacy gives 3 more production points.
    value: income
    add: 3 * supremacies(player)

# The winner holds 4 capitals and 9 VK with 2 players, 3 and 8 with 3 or 4, and 3 and 7 with 5 or 6.
# Two players claim only two capitals, so for them the unclaimed capitals of the map count too.
victory:
  when: >-
    #players == 2 and held(player, "vk") >= 9
    and count(areas, function(area) return is_capital_site(area) and owner(area) == player end) >= 4
    or #players > 2 and held(player, "capitals") >= 3 and held(player, "vk") >= (#players <= 4 and 8 or 7)
