# 16 families in 3 levels. Recipes that double up an attribute, or brew for longer, are worth more.
format: 1

potions:
  - name: Dawn Tonic
    flavour: "Tastes like getting up on time."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [sun, aid, low]}
      - {level: 2, quality: 7, time: 2, recipe: [sun, dew, aid, mid]}
      - {level: 3, quality: 12, time: 3, recipe: [sun, dew, aid, hex, max, low]}

  - name: Cinder Curse
    flavour: "Their toast will never be right again."
    levels:
      - {level: 1, quality: 4, time: 1, recipe: [sun, hex, mid]}
      - {level: 2, quality: 10, time: 2, recipe: [sun, sun, hex, joy, max]}
      - {level: 3, quality: 14, time: 3, recipe: [sun, sun, hex, hex, low, mid]}

  - name: Summer Cordial
    flavour: "One long evening, bottled."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [sun, joy, max]}
      - {level: 2, quality: 8, time: 2, recipe: [sun, joy, joy, low]}
      - {level: 3, quality: 13, time: 3, recipe: [sun, sun, joy, nap, mid, max]}

  - name: Siesta Syrup
    flavour: "Shutters close for miles around."
    levels:
      - {level: 1, quality: 6, time: 2, recipe: [sun, nap, low]}
      - {level: 2, quality: 8, time: 1, recipe: [sun, dew, nap, aid, mid]}
      - {level: 3, quality: 15, time: 4, recipe: [sun, dew, nap, nap, max, max], isolated: true}

  - name: Spring Salve
    flavour: "Cold enough to frighten a sprain."
    levels:
      - {level: 1, quality: 4, time: 1, recipe: [dew, aid, mid]}
      - {level: 2, quality: 8, time: 2, recipe: [dew, aid, aid, max]}
      - {level: 3, quality: 13, time: 3, recipe: [dew, dew, aid, joy, low, mid]}

  - name: Marsh Venom
    flavour: "Do not follow the little lights."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [dew, hex, max]}
      - {level: 2, quality: 8, time: 1, recipe: [dew, air, hex, nap, low]}
      - {level: 3, quality: 15, time: 4, recipe: [dew, air, hex, hex, mid, mid]}

  - name: Puddle Fizz
    flavour: "Makes the drinker five years old and booted."
    levels:
      - {level: 1, quality: 6, time: 2, recipe: [dew, joy, low]}
      - {level: 2, quality: 7, time: 2, recipe: [dew, sun, joy, mid]}
      - {level: 3, quality: 12, time: 3, recipe: [dew, sun, joy, aid, max, low], isolated: true}

  - name: Mist Lullaby
    flavour: "The whole valley turns over and snores."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [dew, nap, mid]}
      - {level: 2, quality: 10, time: 2, recipe: [dew, dew, nap, hex, max]}
      - {level: 3, quality: 14, time: 3, recipe: [dew, dew, nap, nap, low, mid]}

  - name: Granite Balm
    flavour: "Good as new in ten thousand years."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [ore, aid, max]}
      - {level: 2, quality: 10, time: 2, recipe: [ore, ore, aid, nap, low]}
      - {level: 3, quality: 12, time: 3, recipe: [ore, air, aid, nap, mid, max]}

  - name: Obsidian Serum
    flavour: "So dark that the spoon comes out shorter."
    levels:
      - {level: 1, quality: 6, time: 2, recipe: [ore, hex, low]}
      - {level: 2, quality: 8, time: 2, recipe: [ore, hex, hex, mid]}
      - {level: 3, quality: 14, time: 3, recipe: [ore, ore, hex, hex, max, low], isolated: true}

  - name: Miner's Mead
    flavour: "Sung about at great depth."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [ore, joy, mid]}
      - {level: 2, quality: 8, time: 1, recipe: [ore, dew, joy, hex, max]}
      - {level: 3, quality: 13, time: 3, recipe: [ore, ore, joy, hex, low, mid]}

  - name: Burrow Brew
    flavour: "Serves one badger for one winter."
    levels:
      - {level: 1, quality: 4, time: 1, recipe: [ore, nap, max]}
      - {level: 2, quality: 7, time: 2, recipe: [ore, air, nap, low]}
      - {level: 3, quality: 15, time: 4, recipe: [ore, air, nap, nap, mid, mid]}

  - name: Second Wind
    flavour: "The hill was not so steep after all."
    levels:
      - {level: 1, quality: 6, time: 2, recipe: [air, aid, low]}
      - {level: 2, quality: 8, time: 1, recipe: [air, sun, aid, hex, mid]}
      - {level: 3, quality: 13, time: 3, recipe: [air, air, aid, hex, max, low], isolated: true}

  - name: Howling Bitter
    flavour: "Uncork it outdoors."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [air, hex, mid]}
      - {level: 2, quality: 7, time: 2, recipe: [air, dew, hex, max]}
      - {level: 3, quality: 15, time: 4, recipe: [air, dew, hex, hex, low, low]}

  - name: Skylark Elixir
    flavour: "Tie the drinker to something heavy."
    levels:
      - {level: 1, quality: 4, time: 1, recipe: [air, joy, max]}
      - {level: 2, quality: 10, time: 2, recipe: [air, air, joy, nap, low]}
      - {level: 3, quality: 12, time: 3, recipe: [air, ore, joy, nap, mid, max]}

  - name: Pillow Vapour
    flavour: "Counts the sheep for you."
    levels:
      - {level: 1, quality: 5, time: 1, recipe: [air, nap, low]}
      - {level: 2, quality: 8, time: 2, recipe: [air, nap, nap, mid]}
      - {level: 3, quality: 14, time: 3, recipe: [air, air, nap, nap, max, low]}
