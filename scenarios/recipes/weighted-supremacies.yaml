# Each supremacy has a worth of its own, in place of the usual one.
ruleset: weighted-supremacies
version: 1

scoring:
  supremacy: 0

define:
  land_vp: 4
  sea_vp: 1
  centres_vp: 3
  "worth(which, amount)": holder(which) == player and amount or 0

adjust:
  - id: house.weighted-supremacies
    text:
      en: The most land gives {land_vp} VP, the most sea {sea_vp} and the most centres {centres_vp}.
      it: La supremazia di terra vale {land_vp} PV, quella di mare {sea_vp} e quella dei centri {centres_vp}.
    value: score
    add: worth("land", land_vp) + worth("sea", sea_vp) + worth("centres", centres_vp)
