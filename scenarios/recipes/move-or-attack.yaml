# In one turn, a unit either moves or fights. Nor may one that has moved shell, or be dropped into an attack.
ruleset: move-or-attack
version: 1
extends: recipe-terms

define:
  "rested(area, kind)": units(area, kind) - counter.moved[area][kind]

counters:
  moved:
    label: {en: Has moved, it: Ha mosso}
    per: [area, unit]
    reset: turn

triggers:
  - id: house.mark-moved
    text:
      en: Units that move are marked until the turn ends. Marked units are the first to move on.
      it: >-
        Le unità che muovono restano segnate fino alla fine del turno. Quelle segnate sono le prime a muovere di nuovo.
    at: move
    do: |
      for _, kind in ipairs(unit_types) do
        for _, origin in ipairs(action.origins) do
          counter.moved[origin][kind] = math.max(0, counter.moved[origin][kind] - action.sent[origin][kind])
        end
        counter.moved[action.to][kind] = counter.moved[action.to][kind] + action.units[kind]
      end

forbid:
  - id: house.move-or-attack
    text:
      en: A unit that moved this turn cannot attack.
      it: Un'unità che ha mosso in questo turno non può attaccare.
    action: attack
    when: any(unit_types, function(kind) return action.units[kind] > rested(action.from, kind) end)
