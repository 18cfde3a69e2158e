format: 1

vessels:
  # One quality.
  - name: Clay Jug
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, damage: 4}
    flavour: "Holds two potions and one grudge."
  - name: Ice Bucket
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: cold}, damage: 4}
    flavour: "The challenge is getting out of the way."
  - name: Goldfish Bowl
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: wet}, damage: 4}
    flavour: "The goldfish has been rehomed. Probably."
  - name: Hourglass
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: dry}, damage: 4}
    flavour: "Their time is up, then down, then everywhere."

  # A pair that doesn't oppose.
  - name: Kettle
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, wet]}, damage: 6}
    flavour: "Whistles all the way there."
  - name: Powder Keg
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, dry]}, damage: 4, splash: 3}
    flavour: "Do not sit, smoke or gloat on this side."
  - name: Snow Globe
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, wet]}, damage: 4, smash: 1}
    flavour: "Shake well before serving."
  - name: Strongbox
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, dry]}, claim: 9}
    flavour: "Opens on impact. Help yourself."
  - name: Funeral Urn
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [cold, dry]}, damage: 6}
    flavour: "Great-uncle always wanted to travel."
  - name: Soup Tureen
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: [hot, wet]}, heal: 5, splash: 2}
    flavour: "Serves eight, whether they like it or not."

  # Two bonuses, each by itself.
  - name: Vacuum Flask
    buy: 5
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, damage: 3}
      - {if: {loaded: cold}, damage: 3}
    flavour: "Keeps hot things hot and cold things airborne."
  - name: Cruet Set
    buy: 4
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: wet}, heal: 3}
      - {if: {loaded: dry}, damage: 3}
    flavour: "Season to taste. Theirs."
  - name: Crucible
    buy: 5
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {loaded: hot}, damage: 2, smash: 1}
      - {if: {loaded: dry}, pips: 4}
    flavour: "Whatever survives it was worth keeping."
  - name: Chamber Pot
    buy: 4
    sell: 2
    thrown:
      - {damage: loaded}
      - {if: {loaded: cold}, discard: 1}
      - {if: {loaded: wet}, damage: 3}
    flavour: "Nobody keeps their grip when they see it coming."

  # Their own arithmetic.
  - name: Cannonball
    buy: 5
    sell: 2
    thrown:
      - {damage: 6}
    flavour: "Technically hollow. Technically a vessel."
  - name: Piggy Bank
    buy: 5
    sell: 3
    thrown:
      - {damage: 3, pips: 3}
    flavour: "Saved for a rainy day, or a raining pig."
  - name: Gilded Decanter
    buy: 5
    sell: 3
    thrown:
      - {damage: price}
    flavour: "It is the expense that really hurts."
  - name: Cauldron
    buy: 4
    sell: 3
    thrown:
      - {damage: loaded}
      - {if: {potions: 3}, damage: 5}
    flavour: "Lift with the knees."
  - name: Hot Water Bottle
    buy: 4
    sell: 2
    thrown:
      - {damage: 3, heal: loaded}
    flavour: "A comfort right up to the moment you let go."
  - name: Beehive
    buy: 6
    sell: 3
    thrown:
      - {damage: loaded}
      - {blast: 2, discard: 1}
    flavour: "The tenants were not consulted."
