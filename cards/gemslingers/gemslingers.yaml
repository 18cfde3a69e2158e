format: 1

gemslingers:
  - {name: Red Hattie, affinity: ruby, flavour: "Has never left a window whole."}
  - {name: The Rainmaker, affinity: aquamarine, flavour: "Paid in advance. Still no rain."}
  - {name: Old Indigo, affinity: sapphire, flavour: "Bites every stone, just to be sure."}
  - {name: Sundown Sal, affinity: topaz, flavour: "Owns forty head of cattle and has bought none."}
  - {name: Cactus Kid, affinity: emerald, flavour: "Hug at your own risk."}
  - {name: Widow Sage, affinity: amethyst, flavour: "Attends every funeral, with a wheelbarrow."}
  - {name: Ace Sterling, affinity: diamond, flavour: "The only clean cuffs for two hundred miles."}
  - {name: Midnight Moss, affinity: onyx, flavour: "Stagecoaches stop for him out of habit."}
  - {name: Miss Mirage, affinity: opal, flavour: "Wanted in three towns, often at once."}
  - {name: Dynamite Dot, affinity: garnet, flavour: "Counts to ten on seven fingers."}
