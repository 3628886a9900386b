# The same board on a picture. Positions are its pixels, from the top left corner.
name: Two Isles
image: isles.jpg
land: [Highmoor, Stonegate, Westhaven, Millbrook, Saltmarsh, Ironcliff, Eastwatch, Pinewood]
sea: [North Sound, The Narrows, Outer Sea]
capitals: [Westhaven, Eastwatch]
vk: [Stonegate, Saltmarsh, Ironcliff, Pinewood]
groups: {hills: [Highmoor, Ironcliff]}
links:
  Highmoor: [Stonegate, Westhaven, Millbrook, North Sound, Outer Sea]
  Stonegate: [Millbrook, North Sound, The Narrows]
  Westhaven: [Millbrook, Saltmarsh, Outer Sea]
  Millbrook: [Saltmarsh, The Narrows]
  Saltmarsh: [The Narrows, Outer Sea]
  Ironcliff: [Eastwatch, North Sound, The Narrows, Outer Sea]
  Eastwatch: [Pinewood, The Narrows, Outer Sea]
  Pinewood: [The Narrows, Outer Sea]
  North Sound: [The Narrows, Outer Sea]
  The Narrows: [Outer Sea]
labels:
  North Sound: {en: North Sound, it: Canale Nord}
  The Narrows: {en: The Narrows, it: Lo Stretto}
  Outer Sea: {en: Outer Sea, it: Mare Aperto}
positions:
  Highmoor: [215, 150]
  Stonegate: [365, 135]
  Westhaven: [170, 295]
  Millbrook: [320, 280]
  Saltmarsh: [270, 420]
  Ironcliff: [690, 150]
  Eastwatch: [745, 290]
  Pinewood: [665, 415]
  North Sound: [525, 70]
  The Narrows: [505, 330]
  Outer Sea: [480, 525]
