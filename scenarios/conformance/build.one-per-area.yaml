scenario: An area has room for one centre
tags: [build]
map: {land: [turin, milan]}
given:
  phase: production
  points: 12
  board:
    turin: {owner: red, tank: 1}
    milan: {owner: red, tank: 1}
steps:
  - build: turin
  - build: turin
    illegal: build.one-per-area
    note: Turin has its centre already.
  - build: milan
---
scenario: Building on an enemy's centre breaks two rules at once
tags: [build]
map: {land: [turin, lyon]}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1, centre: true}
    lyon: {owner: blue, tank: 1, centre: true}
steps:
  - {build: turin, illegal: build.one-per-area}
  - {build: lyon, illegal: [build.one-per-area, build.site]}
