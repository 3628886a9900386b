# One die decides the weather of each round, before the cards are chosen.
ruleset: weather
version: 1

define:
  storm: 1
  mud: 2
  mud_moves: 1
  "retreats_by_sea()": >-
    action.verb == "retreat" and player == battle.defender and action.to ~= nil and distance(battle.to, action.to) > 1

counters:
  sky:
    label: {en: Weather die, it: Dado del tempo}
    reset: round

actions:
  - id: house.weather
    text:
      en: Before the cards of each round, a die is rolled for the weather.
      it: Prima delle carte di ogni round si lancia un dado per il tempo.
    name: weather
    during: cards
    by: chance
    once: round
    due: round >= 1
    takes: {die: 1..6}
    do: counter.sky = action.die

forbid:
  - id: house.storm
    text:
      en: On a {storm} there is a storm, and nobody moves, attacks or retreats by a sea route.
      it: Con un {storm} c'è tempesta, e nessuno muove, attacca o si ritira lungo una rotta navale.
    action: [move, attack, retreat]
    when: counter.sky == storm and (action.kind == "amphibious" or retreats_by_sea())

adjust:
  - id: house.mud
    text:
      en: On a {mud} there is mud, and everyone's moves are cut by {mud_moves}.
      it: Con un {mud} c'è fango, e i movimenti di ciascuno calano di {mud_moves}.
    value: moves
    add: counter.sky == mud and -mud_moves or 0
