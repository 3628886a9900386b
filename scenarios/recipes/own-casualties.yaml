# The side that is hit chooses its losses. Shields still hold.
ruleset: own-casualties
version: 1

combat:
  casualties: owner
