# Neutral land gets harder to take, the longer it is left alone.
ruleset: growing-neutrals
version: 1
extends: recipe-terms

define:
  growth: 1
  neutral_limit: 4

triggers:
  - id: house.militia
    text:
      en: As each round begins, the tanks of every neutral area grow by {growth}, until it has {neutral_limit} units.
      it: >-
        All'inizio di ogni round i carri di ogni area neutrale aumentano di {growth}, finché l'area non ha
        {neutral_limit} unità.
    at: round
    do: |
      for _, area in ipairs(areas) do
        if owner(area) == "neutral" then
          place(area, "neutral", "tank", math.min(growth, neutral_limit - units(area), room(area)))
        end
      end
