# A unit that takes two hits, in different rolls. A damaged tank is the same piece turned over, so they share a supply.
ruleset: heavy-tank
version: 1
extends: recipe-terms

units:
  heavy:
    label: {en: Heavy tank, it: Carro pesante}
    terrain: land
    cost: 7
    dice: 2
    supply: 6
  damaged:
    label: {en: Damaged heavy tank, it: Carro pesante danneggiato}
    terrain: land
    cost: 4    # it cannot be bought, but casualties go by cost
    dice: 1
    supply: 6

define:
  "dies_when_hit(kind)": kind ~= "heavy"
  "heavies_left()": unit_info("heavy").supply - army(player, "heavy") - army(player, "damaged")

forbid:
  - id: house.no-wrecks
    text:
      en: Damaged tanks cannot be produced, and each one on the board counts against the supply of heavy tanks.
      it: >-
        I carri danneggiati non si possono produrre, e ognuno di quelli in gioco conta nella riserva dei carri pesanti.
    action: produce
    when: action.units.damaged > 0 or action.units.heavy > 0 and action.units.heavy > heavies_left()

triggers:
  - id: house.two-steps
    text:
      en: A heavy tank that is hit is replaced by a damaged one, which fights on. The same roll cannot hit it again.
      it: >-
        Un carro pesante colpito è sostituito da uno danneggiato, che continua a combattere. Lo stesso lancio non può
        colpirlo di nuovo.
    at: losses
    do: join(player, "damaged", lost.heavy)
