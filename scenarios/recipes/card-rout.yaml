# Published: one card ability forces the defenders to retreat before the fight, once in its round.
# Assumed: all else, its name, and which cards have it.
ruleset: card-rout
version: 1
extends: recipe-terms

cards:
  abilities:
    rout: [3/2/2, 3/2/2*]

define:
  "refuge(area)": >-
    distance(area, battle.to) == 1 and not is_sea(area)
    and (owner(area) == "none" or owner(area) == battle.defender) and units(battle.to) <= room(area)

counters:
  rolled:
    label: {en: The fight has begun, it: Lo scontro è cominciato}
    reset: battle
  routed:
    label: {en: The defenders must flee, it: I difensori devono fuggire}
    reset: battle

triggers:
  - id: house.too-late-to-rout
    text:
      en: After the first roll of a battle, it is too late for a rout.
      it: Dopo il primo lancio di un combattimento è troppo tardi per mettere in fuga i difensori.
    at: roll
    when: card(battle.attacker).ability == "rout"
    do: counter.rolled = 1

actions:
  - id: house.rout
    text:
      en: >-
        Once a round, whoever played a rout card may make the defenders retreat before the fight. Assumed: only in a
        land attack on another player, whose units have somewhere to go.
      it: >-
        Una volta per round, chi ha giocato una carta di fuga può far ritirare i difensori prima dello scontro. Per
        ipotesi: solo in un attacco aereo-terrestre contro un altro giocatore, le cui unità abbiano dove andare.
    name: rout
    during: battle
    once: round
    when: >-
      card(player).ability == "rout" and player == battle.attacker and counter.rolled == 0
      and battle.kind == "land" and battle.defender ~= "neutral" and not is_out(battle.defender)
      and any(neighbours(battle.to), refuge)
    do: counter.routed = 1
  - id: house.flee
    text:
      en: >-
        Routed defenders must leave. Assumed: they all go to one linked land area of their choice, free or their own.
      it: >-
        I difensori messi in fuga devono andarsene. Per ipotesi: vanno tutti in una sola area di terra collegata, a loro
        scelta, libera o propria.
    name: flee
    during: battle
    due: counter.routed == 1 and player == battle.defender
    takes: {to: area}
    when: refuge(action.to)
    do: shift(battle.to, action.to)
