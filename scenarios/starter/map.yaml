# To see it: dustcheck draw map map.yaml -o map.png
name: The strait
land: [rome, alps, naples, tunis, sahara]
sea: [med]
capitals: [rome, tunis]
vk: [alps, sahara]

# A link holds both ways, so once is enough.
links:
  rome: [alps, naples]
  tunis: [sahara]
  med: [rome, naples, tunis]

# For figures: x runs to the right, and y up.
positions: {alps: [0, 4], rome: [1, 3], naples: [2.6, 2.4], med: [1, 1.5], tunis: [0.4, 0], sahara: [2.2, -0.4]}
labels: {rome: Rome, alps: Alps, naples: Naples, tunis: Tunis, sahara: Sahara, med: Mediterranean}
