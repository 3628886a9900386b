scenario: Bombers fly three links, over land or sea, from each of their origins
rules: bomber-range
map: {land: [rome, alps, paris, kent, atlantis], sea: [med], links: {alps: [rome, med], paris: [med, kent], atlantis: []}}
given:
  phase: movement
  board:
    rome: {owner: red, bomber: 2}
    alps: {owner: red, bomber: 1}
steps:
  - {move: {from: rome, to: kent, kind: strategic}, illegal: house.bomber-range}
  - {move: {from: rome, to: atlantis, kind: strategic}, illegal: house.bomber-range}
  - move: {from: {alps: {bomber: 1}, rome: {bomber: 1}}, to: kent, kind: strategic}
    illegal: house.bomber-range
  - move: {from: {alps: {bomber: 1}, rome: {bomber: 1}}, to: paris, kind: strategic}
expect: {board: {paris: {owner: red, bomber: 2}}}
