# A game of about half the length: a lower target, capitals that open sooner, and a last round.
ruleset: quick
version: 1
extends: standard

setup:
  land_claims: 3
  reinforcement: 16

combat:
  capital_lock: 10

victory:
  vp: 20
  max_rounds: 8
