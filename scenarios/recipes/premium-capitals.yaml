# Only a player who has the VP of `combat.capital_lock` may be the first to attack a capital. After that, anyone may.
ruleset: premium-capitals
version: 1
extends: recipe-terms

combat:
  capital_lock_opens_for: attacker

define:
  "still_locked(area)": counter.opened == 0 and is_locked(area, player)

counters:
  opened:
    label: {en: Capitals are open, it: Le capitali sono attaccabili}

triggers:
  - id: house.first-assault
    text:
      en: The first attack or strike on a live capital opens them all.
      it: Il primo attacco o bombardamento contro una capitale attiva le rende tutte attaccabili.
    at: [attack, roll]    # shells and missiles declare no attack, but they roll
    when: is_capital(battle.to)
    do: counter.opened = 1

permit:
  - id: house.open-capitals
    text:
      en: Once the capitals are open, every player may attack them.
      it: Da quando le capitali sono attaccabili, lo sono per tutti i giocatori.
    rule: [attack.capital-lock, move.locked-capital]
    when: counter.opened == 1
