ruleset: House
extends: standard
cards: {deck: [1/1/5, 3/2/2**], deal: 1}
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
victory:
  when: "held(player, 'capitals') >= #players"
