# A new unit, which fights like a tank and can also shell its neighbours with no answer.
ruleset: artillery
version: 1
extends: recipe-terms

units:
  artillery:
    label: {en: Artillery, it: Artiglieria}
    terrain: land
    cost: 4
    dice: 1
    supply: 10

define:
  shell_dice: 2

counters:
  fired:
    label: {en: Has fired, it: Ha sparato}
    per: area
    reset: turn

actions:
  - id: house.shell
    text:
      en: >-
        For one attack, the artillery of an area fires {shell_dice} dice each at linked enemy land that may be attacked.
        An area fires once a turn.
      it: >-
        Al costo di un attacco, l'artiglieria di un'area lancia {shell_dice} dadi per pezzo contro un'area di terra
        nemica, collegata e attaccabile. Ogni area spara una volta per turno.
    name: shell
    during: combat
    takes: {from: area, to: area}
    when: >-
      owner(action.from) == player and rested(action.from, "artillery") > 0
      and attacks_left > 0 and counter.fired[action.from] == 0
      and distance(action.from, action.to) == 1 and not is_sea(action.to) and may_hit(action.to)
    do: |
      add_attacks(-1)
      counter.fired[action.from] = 1
      strike(action.from, action.to, shell_dice * rested(action.from, "artillery"))
