# Points buy walls. Like a centre, a fortress stays in an area that is left empty, and serves whoever walks in.
ruleset: fortresses
version: 1

define:
  fort_cost: 4
  fort_dice: 2
  "fortified(area)": counter.fort[area] > 0

counters:
  fort:
    label: {en: Fortress, it: Fortezza}
    per: area

actions:
  - id: house.fortify
    text:
      en: For {fort_cost} points, a player may build a fortress in a land area that they hold and that has none.
      it: Per {fort_cost} PP un giocatore può costruire una fortezza in un'area di terra che controlla e che non ne ha.
    name: fortify
    during: production
    takes: {area: area}
    when: >-
      points >= fort_cost and owner(action.area) == player
      and not is_sea(action.area) and not fortified(action.area)
    do: |
      add_points(-fort_cost)
      counter.fort[action.area] = 1

adjust:
  - id: house.walls
    text:
      en: The defender of a fortress rolls {fort_dice} more dice.
      it: Chi difende una fortezza lancia {fort_dice} dadi in più.
    value: dice
    add: player == battle.defender and fortified(battle.to) and fort_dice or 0

triggers:
  - id: house.breach
    text:
      en: A captured fortress is destroyed.
      it: Una fortezza conquistata viene distrutta.
    at: capture
    do: counter.fort[battle.to] = 0
