# Ballistic Missiles. Published: the name, and that an ability is used once in its round.
# Assumed: all else, and which cards have it.
ruleset: card-missiles
version: 1
extends: recipe-terms

cards:
  abilities:
    missiles: [2/2/3, 2/2/3*]

define:
  missile_dice: 3

actions:
  - id: house.missiles
    text:
      en: >-
        Once a round, whoever played a Ballistic Missiles card may use them. Assumed: they fire {missile_dice} dice from
        a centre at any enemy area that may be attacked, and spend no attack.
      it: >-
        Una volta per round, chi ha giocato una carta Missili balistici può usarli. Per ipotesi: lanciano {missile_dice}
        dadi da un centro contro una qualsiasi area nemica attaccabile, senza consumare un attacco.
    name: missiles
    during: combat
    once: round
    takes: {from: area, to: area}
    when: >-
      card(player).ability == "missiles"
      and has_centre(action.from) and owner(action.from) == player and may_hit(action.to)
    do: strike(action.from, action.to, missile_dice)
