format: 1

vessels:
  # One quality.
  - name: Clay Jug
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, damage: 2}
    flavour: "Holds two potions and one grudge."
  - name: Ice Bucket
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: cold}, damage: 2}
    flavour: "The challenge is getting out of the way."
  - name: Goldfish Bowl
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: wet}, damage: 2}
    flavour: "The goldfish has been rehomed. Probably."
  - name: Hourglass
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: dry}, damage: 2}
    flavour: "Their time is up, then down, then everywhere."

  # A pair that doesn't oppose.
  - name: Kettle
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, wet]}, damage: 4}
    flavour: "Whistles all the way there."
  - name: Powder Keg
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, dry]}, damage: 3, splash: 2}
    flavour: "Do not sit, smoke or gloat on this side."
  - name: Snow Globe
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, wet]}, damage: 2, smash: 1}
    flavour: "Shake well before serving."
  - name: Strongbox
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, dry]}, claim: 6}
    flavour: "Opens on impact. Help yourself."
  - name: Funeral Urn
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, dry]}, damage: 4}
    flavour: "Great-uncle always wanted to travel."
  - name: Soup Tureen
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, wet]}, heal: 5}
    flavour: "Serves eight, whether they like it or not."

  # Two bonuses, each by itself.
  - name: Vacuum Flask
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, damage: 2}
      - {if: {loaded: cold}, damage: 2}
    flavour: "Keeps hot things hot and cold things airborne."
  - name: Cruet Set
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: wet}, heal: 2}
      - {if: {loaded: dry}, damage: 2}
    flavour: "Season to taste. Theirs."
  - name: Crucible
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, smash: 1}
      - {if: {loaded: dry}, pips: 3}
    flavour: "Whatever survives it was worth keeping."
  - name: Chamber Pot
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: cold}, discard: 1}
      - {if: {loaded: wet}, damage: 2}
    flavour: "Nobody keeps their grip when they see it coming."

  # Their own arithmetic.
  - name: Cannonball
    buy: 4
    sell: 3
    thrown:
      - {damage: 5}
    flavour: "Technically hollow. Technically a vessel."
  - name: Piggy Bank
    buy: 4
    sell: 3
    thrown:
      - {damage: 3, pips: 3}
    flavour: "Saved for a rainy day, or a raining pig."
  - name: Gilded Decanter
    buy: 4
    sell: 3
    thrown:
      - {damage: price}
    flavour: "It is the expense that really hurts."
  - name: Cauldron
    buy: 3
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {potions: 3}, damage: 3}
    flavour: "Lift with the knees."
  - name: Hot Water Bottle
    buy: 4
    sell: 3
    thrown:
      - {damage: 3, heal: loaded}
    flavour: "A comfort right up to the moment you let go."
  - name: Beehive
    buy: 5
    sell: 3
    thrown:
      - {damage: loaded}
      - {blast: 1, discard: 1}
    flavour: "The tenants were not consulted."
