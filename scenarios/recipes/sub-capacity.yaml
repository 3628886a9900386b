# A sea route carries only as much as its weakest area does.
ruleset: sub-capacity
version: 1

define:
  sub_load: 3
  "carries_them(area)": owner(area) == player and units(area, "sub") * sub_load >= action.count

forbid:
  - id: house.sub-capacity
    text:
      en: A sub carries at most {sub_load} units at a time, in every sea area of the route.
      it: Un sottomarino trasporta al massimo {sub_load} unità alla volta, in ogni area di mare della rotta.
    action: [move, attack]
    when: action.kind == "amphibious" and not joined(action.from, action.to, carries_them)
