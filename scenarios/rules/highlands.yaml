# A new unit, and terrain that matters. It needs a map with a group called `mountains`, as `world` has.
ruleset: highlands
version: 1
extends: standard

units:
  ranger: {label: Ranger, terrain: land, cost: 3, dice: 1, initiative: 1, supply: 10}

forbid:
  - id: house.no-mechs-uphill
    text: Mechs neither move into the mountains nor attack them.
    action: [move, attack]
    when: action.units.mech > 0 and in_group(action.to, "mountains")

adjust:
  - id: house.mountain-troops
    text: In a battle for a mountain, each ranger rolls 1 more die.
    value: dice
    add: >-
      in_group(battle.to, "mountains")
      and (player == battle.attacker and battle.attackers or battle.defenders).ranger
      or 0
