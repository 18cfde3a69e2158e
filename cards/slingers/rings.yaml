format: 1

rings:
  - name: Pitcher's Band
    buy: 6
    sell: 4
    potion_bonus: 2
    flavour: "All in the wrist, and a little in the finger."
  - name: Tinker's Signet
    buy: 3
    sell: 2
    artifact_bonus: 1
    flavour: "Its seal means 'I have made some improvements'."
  - name: Potter's Loop
    buy: 3
    sell: 2
    vessel_bonus: 3
    flavour: "Puts a spin on anything with a handle."
  - name: Turtle Ring
    buy: 4
    sell: 3
    armour: 1
    flavour: "Slow to put on, slower to take off."
  - name: Miser's Knuckle
    buy: 5
    sell: 3
    turn_start: {pips: 3}
    flavour: "Has never once reached for the bill."
  - name: Mood Ring
    buy: 4
    sell: 3
    tint: 1
    first_potion_bonus: 2
    flavour: "The potion is whatever you feel it is."
  - name: Smoke Ring
    buy: 5
    sell: 3
    turn_end: {blast: 2}
    flavour: "Lingers long after you have had your turn."
  - name: Ring of Spite
    buy: 4
    sell: 3
    turn_end: {heal: 1}
    healed: {blast: 1}
    flavour: "Feeling better is no fun unless they feel worse."
  - name: Bath Ring
    buy: 4
    sell: 3
    turn_start: {gain: 1}
    vessel_thrown: {heal: 2}
    flavour: "There is always a little more where that came from."
  - name: Key Ring
    buy: 4
    sell: 3
    discount: {pips: 1}
    flavour: "Opens the back door of every stall."
