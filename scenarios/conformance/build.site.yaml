scenario: A centre is built on land that the player holds
tags: [build]
map: {land: [turin, milan], links: {turin: [milan]}}
given:
  phase: production
  board:
    turin: {owner: red, tank: 1}
steps:
  - build: milan
    illegal: build.site
    note: Milan is next door and free, but red has no unit there.
  - build: turin
    expect: {board: {turin: {owner: red, tank: 1, centre: true}}}
---
scenario: No centre is built at sea or on another's land, but a deposit will do
tags: [build]
map: {land: [ruhr, lyon, bern], sea: [baltic], vk: [ruhr]}
given:
  phase: production
  board:
    ruhr: {owner: red, fighter: 1}
    baltic: {owner: red, sub: 1}
    lyon: {owner: blue, tank: 1}
    bern: {owner: neutral, tank: 1}
steps:
  - {build: baltic, illegal: build.site}
  - {build: lyon, illegal: build.site}
  - {build: bern, illegal: build.site}
  - build: ruhr
