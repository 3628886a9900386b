# Production points keep from one round to the next. The reinforcements of setup do not.
ruleset: saved-points
version: 1

define:
  most_saved: 10

counters:
  saved:
    label: {en: Saved points, it: PP risparmiati}
    per: player

triggers:
  - id: house.save-points
    text:
      en: Up to {most_saved} unspent production points are saved, and only the rest are lost.
      it: I PP non spesi si risparmiano, fino a un massimo di {most_saved}, e solo gli altri vanno persi.
    at: end
    when: action.phase == "production"
    do: counter.saved[player] = math.min(points, most_saved)

adjust:
  - id: house.spend-savings
    text:
      en: Saved points are added to the player's next income.
      it: I PP risparmiati si sommano alla rendita successiva del giocatore.
    value: income
    add: counter.saved[player]
