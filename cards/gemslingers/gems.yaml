format: 1

gems:
  - id: ruby
    name: Ruby
    colour: red
    spell: Shatter
    effects:
      - shatter: any
    flavour: "The only argument out here that nobody asks to hear twice."

  - id: aquamarine
    name: Aquamarine
    colour: cyan
    spell: Negate
    effects:
      - negate: true
    flavour: "The last cold water in the badlands, and it goes on other people's plans."

  - id: sapphire
    name: Sapphire
    colour: blue
    spell: Prospect
    cost: 1
    effects:
      - draw: 3
    flavour: "Sell the mule and dig one more hole."

  - id: topaz
    name: Topaz
    colour: yellow
    spell: Rustle
    cost: 1
    effects:
      - rustle: true
    flavour: "It wandered over by itself, Sheriff."

  - id: emerald
    name: Emerald
    colour: green
    spell: Dig
    effects:
      - draw: 2
    flavour: "The only green thing that ever came out of this ground."

  - id: amethyst
    name: Amethyst
    colour: purple
    spell: Salvage
    effects:
      - {salvage: true, unless: amethyst}
    flavour: "Vultures eat well, too."

  - id: diamond
    name: Diamond
    colour: white
    spell: Polish
    effects:
      - polish: 1
    flavour: "Spit, sleeve and patience."

  - id: onyx
    name: Onyx
    colour: black
    spell: Hold-up
    effects:
      - hold_up: 3
      - draw: 1
    flavour: "Hands where I can see them. Now open them."

  - id: opal
    name: Opal
    colour: pink
    spell: Mirror
    effects:
      - {mirror: true, unless: [opal, aquamarine]}
    flavour: "Never had an idea of its own, and never needed one."

  - id: garnet
    name: Garnet
    colour: orange
    spell: Cave-in
    effects:
      - spill: 2
      - cave_in: half
    flavour: "That beam was holding something up, as it turns out."
