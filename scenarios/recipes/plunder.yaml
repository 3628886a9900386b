# Taking a capital by force pays at once. Walking into an empty one is no capture.
ruleset: plunder
version: 1

define:
  plunder_vp: 5

counters:
  owes_card:
    label: {en: Owes a card, it: Deve una carta}
    per: player
    reset: turn

triggers:
  - id: house.plunder
    text:
      en: Capturing a live capital gives {plunder_vp} VP at once.
      it: Conquistare una capitale attiva dà subito {plunder_vp} PV.
    at: capture
    when: is_capital(battle.to)
    do: add_vp(player, plunder_vp)
  - id: house.sacked
    text:
      en: A player whose live capital is captured owes a card, if they have one.
      it: Chi perde in combattimento una capitale attiva deve una carta, se ne ha.
    at: capture
    when: 'is_capital(battle.to) and battle.defender ~= "neutral" and #hand(battle.defender) > 0'
    do: counter.owes_card[battle.defender] = 1

actions:
  - id: house.tribute
    text:
      en: A player who owes a card discards one of their choice before play goes on.
      it: Chi deve una carta ne scarta una a sua scelta prima che il gioco prosegua.
    name: tribute
    during: combat
    by: anyone
    takes: {card: hand_card}
    due: counter.owes_card[player] > 0
    do: |
      discard(player, action.card)
      counter.owes_card[player] = 0
