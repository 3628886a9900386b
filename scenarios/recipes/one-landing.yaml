# A fleet cannot raid every coast in one turn.
ruleset: one-landing
version: 1

define:
  most_landings: 1

counters:
  landings:
    label: {en: Landings this turn, it: Sbarchi in questo turno}
    reset: turn

triggers:
  - id: house.count-landings
    text:
      en: Each amphibious attack is counted.
      it: Si tiene il conto degli attacchi anfibi.
    at: attack
    when: action.kind == "amphibious"
    do: counter.landings = counter.landings + 1

forbid:
  - id: house.one-landing
    text:
      en: A player's amphibious attacks are limited to {most_landings} a turn.
      it: Gli attacchi anfibi di un giocatore sono limitati a {most_landings} per turno.
    action: attack
    when: action.kind == "amphibious" and counter.landings >= most_landings
