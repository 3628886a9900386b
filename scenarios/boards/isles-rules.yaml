# A short game for two on a board of its own.
ruleset: Two Isles
map: isles.yaml
players: [red, blue]
setup: {vk_claims: 1, land_claims: 1, centres: 2}
units:
  sub: {cost: 3}
victory: {vp: 20}
combat: {capital_lock: 10}
adjust:
  - id: house.hill-forts
    text:
      en: The defender of an area in the hills rolls 1 more die.
      it: Chi difende un'area di collina lancia 1 dado in più.
    value: dice
    add: player == battle.defender and in_group(battle.to, "hills") and 1 or 0
