steps:
  - say: "Brew potions for points: the first to 30 wins. These objectives show each potion's recipe, points and brewing time. Press Enter."
    point: [objective]
  - say: "An Ingredient counts as one of its two words, such as the Element Sun or the Strength Max. In a recipe, the words that you lack are in small letters. Press Enter."
    point: [card]
  - say: "Each turn you draw, and then may destroy one objective. You can't fill Siesta Syrup: go to it with the arrows and press Enter."
    point: [objective 1]
    play: [destroy 1]
  - say: "What luck: your hand fills the new one. The ticks show which cards it takes. Press Enter to claim it and set it brewing."
    point: [objective 1]
    play: [claim 1 1 18 ore, add 1 38 hex, add 1 39 hex, add 1 22 mid]
  - say: "Dawn Tonic is ready too, but a board brews one potion at a time. Another board costs three cards: press b."
    point: [build]
    play: [build]
  - say: "The cursor finds the cards that you will miss least. Press Enter three times to discard them."
    point: [card]
    play: [discard 27, discard 5, discard 11]
  - say: "Now press Enter to brew Dawn Tonic on your new board."
    point: [objective 2]
    play: [claim 2 2 1 sun, add 2 25 aid, add 2 33 low]
  - say: "Your boards say when each brew will score, and the race adds them up. You have done all you can, so press e to end your turn."
    point: [board 1]
    play: [end]
    replies: [keep, claim 4 1 13 dew, add 1 9 aid, add 1 14 mid, end]
  - say: "Each turn opens with what you missed: Sage is brewing too. Press Enter to keep the objectives, and Dawn Tonic scores."
    point: [keep]
    play: [keep]
  - say: "Five points! And you drew Bellows, a Special that takes off counters. Go down to it, and press Enter to finish the Serum now."
    point: [card 55]
    play: [use 55]
  - say: "13 points, but cards are scarce. An empty board can be traded for two: go to your second board and press r."
    point: [board 1 2]
    play: [return 2]
  - say: "Watch the race: the top line warns when anyone's brews will reach 30, and w shows all that a player has. Press Enter."
    point: [seat]
