# A player with nothing left is out of the game. With `teams`, the last team wins, with those of it who are out.
ruleset: elimination
version: 1
extends: recipe-terms

define:
  "standing(p)": not is_out(p) and army(p) > 0
  "has_side_left(p)": any(players, function(q) return allied(p, q) and not is_out(q) end)
  "unopposed(p)": all(players, function(q) return allied(p, q) or not standing(q) end)

triggers:
  - id: house.elimination
    text:
      en: >-
        A player who has no units left when a battle ends is out, and the last side left wins at once. If the last sides
        destroy each other, they share the win.
      it: >-
        Chi resta senza unità alla fine di un combattimento è eliminato, e l'ultima parte rimasta vince subito. Se le
        ultime parti si distruggono a vicenda, vincono insieme.
    at: battle_end
    when: any(players, function(p) return not is_out(p) and not standing(p) end)
    do: |
      for _, p in ipairs(players) do
        if not standing(p) and any(players, standing) then eliminate(p) end
      end
      for _, p in ipairs(players) do
        if has_side_left(p) and unopposed(p) then win(p) end
      end
