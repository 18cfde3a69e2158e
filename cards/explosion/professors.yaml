# The professors of the Fifth Ingredient.
format: 1

professors:
  - id: humblescore
    name: Albedus Humblescore
    rule: forgive_help
    count: 2
    flavour: "Has never been known to refuse a small present."

  - id: prissymann
    name: Gideon Prissymann
    rule: scold_spills
    count: 1
    flavour: "Can hear a drip from three corridors away."

  - id: thriftymind
    name: Antiqua Thriftymind
    rule: exchange_full_flask
    flavour: "Still has her first teabag."

  - id: explosiwa
    name: Overwhilma Explosiwa
    rule: exchange_big_pick
    count: 8
    flavour: "Draws her eyebrows on fresh each morning."

  - id: tidygall
    name: Gravitha Tidygall
    rule: scold_untidy
    count: 1
    flavour: "Eats alphabet soup in order."

  - id: shuimo
    name: Shi Zan Shuimo
    rule: help_repeats
    flavour: "Finds one more drop in every empty bottle."

  - id: oclockitt
    name: Anxiogenous O'Clockitt
    rule: scold_slow
    count: 1
    flavour: "Boils a three-minute egg in two."
