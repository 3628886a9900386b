# Two of the seats have prices of their own. The others pay as usual.
ruleset: factions
version: 1

define:
  walker_seat: 1
  mech_discount: 1
  air_seat: 2
  bomber_discount: 2
  tank_surcharge: 1

adjust:
  - id: house.walker-works
    text:
      en: The player in seat {walker_seat} pays {mech_discount} less for a mech.
      it: Chi siede al posto {walker_seat} paga un robot {mech_discount} PP in meno.
    value: cost
    add: unit == "mech" and seat(player) == walker_seat and -mech_discount or 0
  - id: house.air-power
    text:
      en: The player in seat {air_seat} pays {bomber_discount} less for a bomber.
      it: Chi siede al posto {air_seat} paga un bombardiere {bomber_discount} PP in meno.
    value: cost
    add: unit == "bomber" and seat(player) == air_seat and -bomber_discount or 0
  - id: house.little-steel
    text:
      en: The player in seat {air_seat} pays {tank_surcharge} more for a tank.
      it: Chi siede al posto {air_seat} paga un carro {tank_surcharge} PP in più.
    value: cost
    add: unit == "tank" and seat(player) == air_seat and tank_surcharge or 0
