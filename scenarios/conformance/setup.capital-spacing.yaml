scenario: The first players may not claim neighbouring capitals
tags: [setup]
map:
  land: [paris, brussels, london, rome]
  capitals: [paris, brussels, london, rome]
  links: {paris: [brussels], london: [], rome: []}
  adjacent_capitals: {paris: [london]}
given: {phase: claim_capital}
steps:
  - claim: paris
  - claim: brussels
    illegal: setup.capital-spacing
    note: Brussels is linked to Paris.
  - claim: london
    illegal: setup.capital-spacing
    note: The map lists London as adjacent to Paris.
  - claim: rome
---
scenario: The third player in turn order must keep away, and the fourth need not
tags: [setup]
map:
  land: [paris, brussels, rome, moscow, cairo]
  capitals: [paris, brussels, rome, moscow, cairo]
  adjacent_capitals: {brussels: [paris]}
players: [red, blue, green, yellow]
given: {phase: claim_capital, order: [yellow, green, blue, red]}
steps:
  - claim: paris
  - claim: rome
  - {claim: brussels, by: blue, illegal: setup.capital-spacing}
  - claim: moscow
  - {claim: brussels, by: red, expect: {capitals: {red: brussels}}}
---
scenario: The spacing is waived when every free capital is adjacent to a claimed one
tags: [setup]
map:
  land: [paris, brussels, london]
  capitals: [paris, brussels, london]
  adjacent_capitals: {paris: [brussels, london]}
given: {phase: claim_capital}
steps:
  - claim: paris
  - {claim: london, expect: {capitals: {blue: london}}}
---
scenario: A ruleset may let everyone claim neighbouring capitals
tags: [setup]
rules: {setup: {spaced_players: 0}}
map: {land: [paris, brussels, rome], capitals: [paris, brussels, rome], links: {paris: [brussels], rome: []}}
given: {phase: claim_capital}
steps:
  - claim: paris
  - {claim: brussels, expect: {capitals: {blue: brussels}}}
