# The Diplomat. Published: it forces peace with one opponent, once in its round.
# Assumed: all else, and which cards have it.
ruleset: card-peace
version: 1
extends: recipe-terms

cards:
  abilities:
    peace: [1/1/5, 1/1/5*]

define:
  "at_peace(a, b)": counter.peace[a][b] == 1

counters:
  peace:
    label: {en: At peace, it: In pace}
    per: [player, player]
    reset: round

actions:
  - id: house.make-peace
    text:
      en: >-
        Once a round, whoever played a Diplomat card may force peace with one opponent. Assumed: they do so in anybody's
        turn, outside a battle.
      it: >-
        Una volta per round, chi ha giocato una carta Diplomatico può imporre la pace a un avversario. Per ipotesi: lo
        fa nel turno di chiunque, fuori da un combattimento.
    name: peace
    during: [production, movement, combat]
    by: anyone
    once: round
    takes: {with: player}
    when: card(player).ability == "peace" and not allied(player, action.with) and not is_out(action.with)
    do: |
      counter.peace[player][action.with] = 1
      counter.peace[action.with][player] = 1

forbid:
  - id: house.peace
    text:
      en: >-
        Two players at peace do not attack or fire at each other. Assumed: the peace binds both, until the round ends.
      it: >-
        Due giocatori in pace non si attaccano né si bombardano. Per ipotesi: la pace vincola entrambi, fino alla fine
        del round.
    action: attack
    when: at_peace(player, owner(action.to))
