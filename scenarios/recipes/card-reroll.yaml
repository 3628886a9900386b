# Sigrid. Published: she rerolls the misses of one roll, once in her round.
# Assumed: all else, and which cards have it. A roll has no faces here, so the reroll is declared before it.
ruleset: card-reroll
version: 1

cards:
  abilities:
    reroll: [5/1/1, 5/1/1*]

define:
  reroll_times: 1
  "answers_fire()": battle.kind == "land" or battle.kind == "amphibious" or battle.kind == "naval"

counters:
  rerolling:
    label: {en: Rerolls the next roll, it: Rilancia i prossimi dadi}
    per: player
    reset: battle

actions:
  - id: house.reroll
    text:
      en: >-
        Once a round, whoever played a Sigrid card may reroll the misses of one roll. Assumed: they declare it before
        that roll, in attack or in defence.
      it: >-
        Una volta per round, chi ha giocato una carta Sigrid può rilanciare i dadi andati a vuoto in un lancio. Per
        ipotesi: lo dichiara prima di quel lancio, in attacco o in difesa.
    name: reroll
    during: battle
    once: round
    when: card(player).ability == "reroll" and (player == battle.attacker or answers_fire())
    do: counter.rerolling[player] = 1

adjust:
  - id: house.second-chance
    text:
      en: A declared reroll gives each missed die {reroll_times} more try.
      it: Il rilancio dichiarato dà a ogni dado andato a vuoto {reroll_times} tentativo in più.
    value: rerolls
    add: counter.rerolling[player] * reroll_times

triggers:
  - id: house.reroll-spent
    text:
      en: A reroll lasts for one roll. At sea, both sides roll together.
      it: Il rilancio vale per un solo lancio. In mare le due parti lanciano insieme.
    at: roll
    when: counter.rerolling[player] == 1 or battle.kind == "naval"
    do: |
      counter.rerolling[player] = 0
      if battle.kind == "naval" then counter.rerolling[battle.defender] = 0 end
