name: Strait
version: 1
x-coast: &coast [rome, "Tunisì"]
land: [rome, alps, Tunisì, no, null]
sea:
  - med
capitals: *coast
vk: [alps, med]
links:
  <<: {no: [null]}
  rome: [alps, med]
  med: *coast
adjacent_capitals: {rome: [Tunisì]}
groups: {mountains: [alps]}
positions: {rome: [0, 1], med: [0.5, -2e1]}
labels:
  rome: 'L''Urbe'
  alps: |
    The
    Alps
