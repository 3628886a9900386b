# Teams by seat: with 2 teams, odd seats against even ones. They are of equal size with 4 or 6 players.
ruleset: teams
version: 1
extends: recipe-terms

players: [red, blue, green, yellow]

define:
  team_count: 2
  team_target: 60
  # Neutrals and free areas have seat 0, and are nobody's allies.
  "allied(a, b)": seat(a) > 0 and seat(b) > 0 and seat(a) % team_count == seat(b) % team_count
  "allied_land(area)": not is_sea(area) and allied(owner(area), player)
  "team_vp(p)": sum(players, function(q) return allied(p, q) and vp(q) or 0 end)
  "team_wins(p)": team_vp(p) >= team_target and all(players, function(q) return team_vp(p) >= team_vp(q) end)

forbid:
  - id: house.allies
    text:
      en: The seats are dealt in turn to {team_count} teams. Nobody attacks or fires at an ally.
      it: I posti sono assegnati a rotazione a {team_count} squadre. Nessuno attacca né bombarda un alleato.
    action: attack
    when: allied(owner(action.to), player)

permit:
  - id: house.passage
    text:
      en: A land move may pass through an ally's areas.
      it: Un movimento terrestre può attraversare le aree di un alleato.
    rule: move.land-path
    when: joined(action.from, action.to, allied_land)

triggers:
  - id: house.shared-victory
    text:
      en: Allies win together, whichever of them has more VP.
      it: Gli alleati vincono insieme, chiunque di loro abbia più PV.
    at: scoring
    when: team_wins(player)
    do: |
      for _, p in ipairs(players) do
        if allied(p, player) then win(p) end
      end

victory:
  text:
    en: The leading team wins once its VP add up to {team_target}.
    it: La squadra in testa vince quando la somma dei suoi PV arriva a {team_target}.
  when: team_wins(player)
