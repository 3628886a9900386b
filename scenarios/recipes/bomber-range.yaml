# Bombers no longer cross the world in one move.
ruleset: bomber-range
version: 1

define:
  bomber_range: 3
  "too_far(origin)": distance(origin, action.to) > bomber_range

forbid:
  - id: house.bomber-range
    text:
      en: A strategic move covers at most {bomber_range} links from each origin, over land or sea.
      it: >-
        Un movimento strategico copre al massimo {bomber_range} collegamenti da ogni area di partenza, su terra o su
        mare.
    action: move
    when: action.kind == "strategic" and any(action.origins, too_far)
