scenario: A land move runs any distance through one's own areas
tags: [move]
map:
  land: [paris, lyon, turin, milan]
  links: {lyon: [paris, turin], turin: [milan]}
given:
  phase: movement
  board:
    paris: {owner: red, tank: 3}
    lyon: {owner: red, tank: 1}
steps:
  - move: {from: paris, to: milan, units: {tank: 1}}
    illegal: move.land-path
    note: Turin lies in between, and red does not hold it.
  - move: {from: paris, to: turin, units: {tank: 1}}
  - move: {from: paris, to: milan, units: {tank: 1}}
    note: With a tank in Turin the road is open.
    expect: {board: {milan: {owner: red, tank: 1}}}
---
scenario: A land path crosses no enemy, neutral or sea, but may go the long way round
tags: [move]
map:
  land: [lyon, turin, geneva, marseille, genoa, milan, bern, corsica]
  sea: [ligurian]
  links:
    lyon: [turin, geneva, marseille]
    milan: [turin, genoa]
    geneva: [bern]
    marseille: [genoa]
    ligurian: [marseille, corsica]
given:
  phase: movement
  board:
    lyon: {owner: red, tank: 1, fighter: 1, bomber: 1}
    marseille: {owner: red, tank: 1}
    genoa: {owner: red, tank: 1}
    ligurian: {owner: red, sub: 1}
    turin: {owner: blue, tank: 1}
    geneva: {owner: neutral, tank: 1}
steps:
  - {move: {from: lyon, to: bern}, illegal: move.land-path}
  - {move: {from: lyon, to: bern, units: {bomber: 1}}, illegal: move.land-path}
  - {move: {from: marseille, to: corsica}, illegal: move.land-path}
  - move: {from: lyon, to: milan, units: {tank: 1}}
  - move: {from: marseille, to: genoa}
  - move: {from: lyon, to: milan}
    illegal: move.land-path
    note: Leaving Marseille cut the coast road, and blue holds the other.
