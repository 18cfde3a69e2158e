steps:
  - say: "Welcome to the lab! Fill these two bottles with marbles of the right colours, and each scores the points on its label. Press Enter."
    point: [layer]
  - say: "Each turn you pull one marble. If the two that roll together match, they explode and are yours too. A number jumps to a track: press 2, then Enter."
    point: [marble 2 4]
    play: [pick 2 4]
  - say: "Three explosions in a chain: seven marbles from one pick! Press f to place all that fit."
    point: [hand]
    play: [place R 1 1, place R 1 1, place Y 1 2, place Y 1 2, place B 2 1, place K 2 3]
  - say: "Wisdom is complete: 5 points. A potion can also be drunk once, and keeps its points. Press d, then Enter."
    point: [potion wisdom]
    play: [drink wisdom]
  - say: "Wisdom takes any marble, though only a pick explodes. Your other bottle wants this blue: press →, then Enter."
    point: [marble 3 4]
    play: [take 3 4]
  - say: "Marbles can also be placed one at a time. Press ↑ to point at the blue layer, then Enter."
    point: [layer 2 1]
    play: [place B 2 1]
  - say: "The spare black goes in your flask, which keeps three marbles for later. Press e to end your turn."
    point: [flask]
    play: [end]
  - say: "An empty burner gets a new tile. Choose another Wisdom, since three of a kind earn a bonus: press Enter."
    point: [stack 1]
    play: [draw 1]
    replies: [pick 1 3, place B 2 1, place B 2 1, place Y 1 2, end]
  - say: "Below is what your rival did, and ✦ marks the track it chose. Press Enter."
    point: [rival 2]
  - say: "Go to the marble marked » «: then ✶ shows what it would bring, and [ ] the holes it would fill. Press 4 and ↑, then Enter."
    point: [marble 4 5]
    play: [pick 4 5]
  - say: "Arrows, Tab or the mouse point at anything to have it explained, and in a real game u undoes. Press f to place your marbles."
    point: [hand]
    play: [place Y 2 2, place R 1 1, place R 1 1, place K 1 2, place K 1 2]
  - say: "One yellow short! Once a turn, a Little Help takes any marble for -2 points. Press h, then 3, then Enter."
    point: [marble 3 4]
    play: [help 3 4]
  - say: "Press f to complete Abyssal: 6 points for the price of 2."
    point: [hand]
    play: [place Y 2 2]
  - say: "Three potions of a kind, or five different kinds, win a Skill token: 4 points. Under each player's tiles is how near they are. Press Enter."
    point: [score]
  - say: "When the tokens are gone, the round is finished and the highest score wins. The top line warns when someone can end the game. Press Enter."
    point: [skill]
