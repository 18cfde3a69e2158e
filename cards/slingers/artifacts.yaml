format: 1

artifacts:
  # Flat damage, whatever the fuel, with a taste for one quality.
  - name: Peashooter
    buy: 3
    sell: 2
    used:
      - {damage: 2}
      - {if: {loaded: dry}, damage: 2}
    flavour: "Peas sold separately, and never used."
  - name: Bellows
    buy: 4
    sell: 3
    used:
      - {damage: 2}
      - {if: {loaded: hot}, damage: 3}
    flavour: "Breathes in politely, and out otherwise."
  - name: Icicle Bow
    buy: 4
    sell: 3
    used:
      - {damage: 2}
      - {if: {loaded: cold}, damage: 3}
    flavour: "The ammunition never testifies."
  - name: Bilge Pump
    buy: 4
    sell: 3
    used:
      - {damage: 2}
      - {if: {loaded: wet}, damage: 3}
    flavour: "Moves the problem to somebody else's boat."
  - name: Sandblaster
    buy: 3
    sell: 2
    used:
      - {damage: 2}
      - {if: {loaded: dry}, pips: 2, sweep: 1}
    flavour: "Removes paint, rust and smirks."
  - name: Blunderbuss
    buy: 6
    sell: 4
    used:
      - {damage: 3}
      - {if: {loaded: hot}, splash: 1}
    flavour: "Aiming is considered bad manners."
  - name: Frost Hammer
    buy: 4
    sell: 3
    used:
      - {damage: 2}
      - {if: {loaded: cold}, smash: 1}
    flavour: "To this, everything looks like a teacup."
  - name: Siege Ladle
    buy: 6
    sell: 4
    used:
      - {damage: 3}
      - {if: {loaded: wet}, heal: 1}
    flavour: "Seconds are compulsory."

  # Other uses for a potion.
  - name: Trebuchette
    buy: 5
    sell: 4
    used:
      - {damage: loaded}
      - {damage: 2}
    flavour: "A siege engine for the smaller kitchen."
  - name: Leech Jar
    buy: 3
    sell: 2
    used:
      - {heal: 3}
      - {if: {loaded: wet}, heal: 2}
    flavour: "Nine out of ten leeches recommend it."
  - name: Coin Press
    buy: 3
    sell: 3
    used:
      - {pips: 3}
      - {if: {loaded: dry}, pips: 1}
    flavour: "The king's face comes out a little runny."
  - name: Umbrella
    buy: 2
    sell: 2
    block: 4
    flavour: "Unlucky indoors. Essential here."
  - name: Dustbin Lid
    buy: 3
    sell: 2
    used:
      - {damage: 2}
    block: 3
    flavour: "Defends with one side and disagrees with the other."
  - name: Dredging Hook
    buy: 3
    sell: 2
    used:
      - {damage: 2}
      - {if: {loaded: wet}, recover: 1}
    flavour: "One slinger's trash is the same slinger's treasure."
  - name: Weathervane
    buy: 4
    sell: 3
    used:
      - {damage: 2}
      - {if: {loaded: hot}, damage: 2}
      - {if: {loaded: wet}, heal: 2}
    flavour: "Points at whoever is about to have weather."
