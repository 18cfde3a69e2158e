# The fifteen kinds of potion. A recipe lists its layers bottom first, in an order that is ours.
format: 1

kinds:
  # The base game. These recipes and points follow a fan's transcription of the tiles:
  # KytraScript/KytraPotionExplosion on GitHub.
  - id: wisdom
    name: Potion of Wisdom
    power: take_any
    count: 1
    flavour: "Tastes of old libraries and being right."
    tiles:
      - {recipe: R2 Y2, points: 5, copies: 2, starter: true}
      - {recipe: R2 K2 B1, points: 6, copies: 2}
      - {recipe: Y4 K2, points: 8, copies: 2}
      - {recipe: B4 R2 K1, points: 11, copies: 2}

  - id: magnetical
    name: Potion of Magnetical Attraction
    power: take_mixed
    count: 2
    flavour: "Keep it well away from the cutlery."
    tiles:
      - {recipe: B2 K2, points: 4, copies: 2, starter: true}
      - {recipe: R2 K2 Y1, points: 6, copies: 2}
      - {recipe: B4 R2, points: 8, copies: 2}
      - {recipe: Y4 K2 R1, points: 10, copies: 2}

  - id: abyssal
    name: Abyssal Draft
    power: take_bottom
    count: 1
    flavour: "The good stuff always sinks."
    tiles:
      - {recipe: R2 B2, points: 4, copies: 2, starter: true}
      - {recipe: B2 Y2 K1, points: 6, copies: 2}
      - {recipe: R4 Y2, points: 8, copies: 2}
      - {recipe: K4 B2 Y1, points: 10, copies: 2}

  - id: love
    name: Elixir of Blind Love
    power: steal_flask
    flavour: "They will give you everything, and regret it by lunch."
    tiles:
      - {recipe: Y2 R1 K1, points: 4, copies: 2, starter: true}
      - {recipe: B3 Y2, points: 5, copies: 2}
      - {recipe: B3 K2 Y1, points: 7, copies: 2}
      - {recipe: R4 K3, points: 10, copies: 2}

  - id: prismatic
    name: Potion of Prismatic Joy
    power: place_any
    count: 3
    flavour: "After one sip, every colour is close enough."
    tiles:
      - {recipe: R2 B1 Y1, points: 3, copies: 2, starter: true}
      - {recipe: K3 R2, points: 5, copies: 2}
      - {recipe: K3 B2 R1, points: 7, copies: 2}
      - {recipe: Y4 B3, points: 9, copies: 2}

  - id: sands
    name: Sands of Time
    power: repeat
    flavour: "You have read this label before."
    tiles:
      - {recipe: K2 Y2, points: 3, copies: 2, starter: true}
      - {recipe: B2 Y2 R1, points: 4, copies: 2}
      - {recipe: K4 B2, points: 6, copies: 2}
      - {recipe: R4 Y2 B1, points: 9, copies: 2}

  - id: balm
    name: Balm of Uttermost Stickiness
    power: take_run
    count: 2
    advanced: true
    flavour: "The cork is a formality."
    tiles:
      - {recipe: K2 R1 B1, points: 4, copies: 2, starter: true}
      - {recipe: Y3 K2, points: 5, copies: 2}
      - {recipe: Y3 R2 K1, points: 7, copies: 2}
      - {recipe: B4 R3, points: 10, copies: 2}

  - id: lavamancing
    name: Filter of Lavamancing
    power: discard_colour
    count: 5
    advanced: true
    flavour: "Clears a blocked track, and most of the bench."
    tiles:
      - {recipe: B2 K1 Y1, points: 5, copies: 2, starter: true}
      - {recipe: R3 B2, points: 7, copies: 2}
      - {recipe: R3 Y2 B1, points: 9, copies: 2}
      - {recipe: K4 Y3, points: 11, copies: 2}

  # The expansions. These recipes and points are ours, made to the base game's pattern.
  # The formula for the points is in ../README.md.
  - id: feather
    name: Brew of Feather Touch
    power: take_row
    count: 2
    expansion: fifth_ingredient
    flavour: "Store it with something heavy on top."
    tiles:
      - {recipe: Y2 B2, points: 4, copies: 2, starter: true}
      - {recipe: K2 B2 R1, points: 5, copies: 2}
      - {recipe: Y4 K2, points: 7, copies: 2}
      - {recipe: R4 B2 K1, points: 10, copies: 2}

  - id: varnish
    name: Chameleonic Varnish
    power: recolour
    expansion: fifth_ingredient
    flavour: "It was on this shelf a moment ago."
    tiles:
      - {recipe: Y2 B1 R1, points: 3, copies: 2, starter: true}
      - {recipe: K3 Y2, points: 5, copies: 2}
      - {recipe: K3 B2 Y1, points: 7, copies: 2}
      - {recipe: R4 B3, points: 9, copies: 2}

  - id: concoction
    name: Ghastly Concoction
    power: exchange
    count: 1
    expansion: fifth_ingredient
    flavour: "Goes straight through you, and then the wall."
    tiles:
      - {recipe: K2 R2, points: 4, copies: 2, starter: true}
      - {recipe: Y2 R2 B1, points: 6, copies: 2}
      - {recipe: K4 Y2, points: 8, copies: 2}
      - {recipe: B4 R2 Y1, points: 10, copies: 2}

  - id: poltergeist
    name: Dram of Poltergeist Sweat
    power: steal_exchange
    expansion: fifth_ingredient
    flavour: "Nobody took it. It just moved."
    tiles:
      - {recipe: K2 Y1 B1, points: 4, copies: 2, starter: true}
      - {recipe: R3 K2, points: 5, copies: 2}
      - {recipe: R3 Y2 K1, points: 7, copies: 2}
      - {recipe: B4 Y3, points: 10, copies: 2}

  - id: selfishness
    name: Concentrate of Selfishness
    power: steal_each
    expansion: sixth_student
    flavour: "Serves one."
    tiles:
      - {recipe: B2 Y2, points: 4, copies: 2, starter: true}
      - {recipe: R2 Y2 K1, points: 6, copies: 2}
      - {recipe: B4 R2, points: 8, copies: 2}
      - {recipe: K4 Y2 R1, points: 10, copies: 2}

  - id: generosity
    name: Generosity Confection
    power: share
    expansion: sixth_student
    flavour: "Everyone gets a sweet. You choose who gets the liquorice."
    tiles:
      - {recipe: R2 K1 Y1, points: 5, copies: 2, starter: true}
      - {recipe: B3 R2, points: 7, copies: 2}
      - {recipe: B3 K2 R1, points: 9, copies: 2}
      - {recipe: Y4 K3, points: 11, copies: 2}

  - id: serum
    name: Fulminating Serum
    power: discard_any
    count: 2
    expansion: serum
    flavour: "Do not shake. Do not stir. Try not to look at it."
    tiles:
      - {recipe: R2 K2, points: 5, copies: 2, starter: true}
      - {recipe: B2 K2 Y1, points: 7, copies: 2}
      - {recipe: R4 B2, points: 9, copies: 2}
      - {recipe: Y4 K2 B1, points: 11, copies: 2}
