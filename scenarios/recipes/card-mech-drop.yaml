# The Mech Dropper. Published: it brings mechs into an attack from elsewhere, once in its round.
# Assumed: all else, and which cards have it.
ruleset: card-mech-drop
version: 1
extends: recipe-terms

cards:
  abilities:
    mech_drop: [4/2/1, 4/2/1*]

actions:
  - id: house.mech-drop
    text:
      en: >-
        Once a round, whoever played a Mech Dropper card may bring mechs into their attack from elsewhere. Assumed: they
        come from any one other area, at any point of a land or amphibious battle, and the initiative stays as it was.
      it: >-
        Una volta per round, chi ha giocato una carta Mech Dropper può portare nel proprio attacco robot che si trovano
        altrove. Per ipotesi: arrivano da una sola altra area, in qualsiasi momento di un attacco aereo-terrestre o
        anfibio, e l'iniziativa non cambia.
    name: mech_drop
    during: battle
    once: round
    takes: {from: area, mechs: 1..20}
    when: >-
      card(player).ability == "mech_drop" and player == battle.attacker
      and owner(action.from) == player and action.from ~= battle.from
      and (battle.kind == "land" or battle.kind == "amphibious")
      and action.mechs <= rested(action.from, "mech") and action.mechs <= room(battle.from)
    do: |
      remove(action.from, "mech", action.mechs)
      join(player, "mech", action.mechs)
