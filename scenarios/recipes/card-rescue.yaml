# Published: one card ability saves destroyed units, once in its round.
# Assumed: all else, its name, and which cards have it.
ruleset: card-rescue
version: 1
extends: recipe-terms

cards:
  abilities:
    rescue: [1/3/3, 1/3/3*]

define:
  rescued_units: 1
  "rescuable(kind)": math.min(counter.fallen[player][kind], rescued_units)

counters:
  fallen:
    label: {en: Lost in this battle, it: Perdite di questo combattimento}
    per: [player, unit]
    reset: battle

triggers:
  - id: house.count-fallen
    text:
      en: Whoever played a rescue card sets their destroyed units aside until the battle ends.
      it: >-
        Chi ha giocato una carta di soccorso tiene da parte le proprie unità distrutte fino alla fine del combattimento.
    at: losses
    when: player ~= "neutral" and card(player).ability == "rescue"
    do: |
      for _, kind in ipairs(unit_types) do
        if dies_when_hit(kind) then
          counter.fallen[player][kind] = counter.fallen[player][kind] + lost[kind]
        end
      end

actions:
  - id: house.rescue
    text:
      en: >-
        Once a round, whoever played a rescue card may save destroyed units. Assumed: up to {rescued_units} of one type
        go back into the battle that they were lost in, while it lasts.
      it: >-
        Una volta per round, chi ha giocato una carta di soccorso può salvare unità distrutte. Per ipotesi: fino a
        {rescued_units} di uno stesso tipo rientrano nel combattimento in cui sono cadute, finché questo dura.
    name: rescue
    during: battle
    once: round
    takes: {unit: unit}
    when: card(player).ability == "rescue" and rescuable(action.unit) > 0
    do: join(player, action.unit, rescuable(action.unit))
