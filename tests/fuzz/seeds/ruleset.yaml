ruleset: House
extends: [standard, quick]
cards: {deck: [1/1/5, 3/2/2**], deal: 1, abilities: {spy: [1/1/5]}}
setup: {neutral_units: {}}
units:
  walker: {terrain: land, cost: 8, dice: 3, supply: 4, shielded_by: mech, label: W}
forbid:
  - id: house.late
    text: No early bombers.
    action: [produce, move]
    when: round < 3 and action.units.bomber > 0
adjust:
  - {id: house.income, text: More., value: income, add: 3 * supremacies(player)}
invariants:
  - id: house.navy
    holds: all(areas, function(a) return units(a, "sub") <= 6 end)
drop: []
players: [ann, bob]
map: {land: [rome, alps], links: {rome: [alps]}, labels: {rome: {en: Rome, it: Roma}}}
define: {bonus: -3, "mine(area)": owner(area) == player}
counters:
  saved: {per: [player, area], start: 1, reset: turn, label: {en: Saved, it: Messi via}}
triggers:
  - id: house.save
    text: {en: "Save {bonus}.", it: "Metti via {bonus}."}
    at: [move, attack]
    when: mine(action.to)
    do: |
      counter.saved[player][action.to] = bonus
      add_vp(player, 1)
actions:
  - id: house.fire
    name: fire
    during: [combat, battle]
    by: anyone
    takes: {to: area, card: hand_card, dice: 1..6}
    once: game
    due: round > 9
    do: discard(player, action.card)
permit:
  - {id: house.far, rule: [attack.adjacent, move.limit], when: round > 1}
victory:
  text: A capital each.
  when: "held(player, 'capitals') >= #players"
