# Conquest wins the land, but not its factories. A centre that is walked into, or only struck, still stands.
ruleset: razed-centres
version: 1

triggers:
  - id: house.raze
    text:
      en: A captured centre is destroyed.
      it: Un centro conquistato viene distrutto.
    at: capture
    do: remove_centre(battle.to)
