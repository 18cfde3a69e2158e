steps:
  - say: "You collect Sapphires, and have stashed two. Six wins. Sage is one Garnet short of winning, so hurry! Press Enter."
    point: [seat]
  - say: "Gems go from hand to pouch by being purified. Your own gem is free. Of a pair, or of three different gems, you keep one. Press Enter."
    point: [hand sapphire]
  - say: "You could point at each gem and choose for yourself, but Purify all has a good plan, marked on the cards. Press Enter to take it."
    play: [affinity sapphire, affinity sapphire, pair emerald, unique ruby aquamarine amethyst, unique aquamarine onyx diamond]
  - say: "Every gem in a pouch is a spell. Press c to go to your pouch, and Enter to cast Dig with the Emerald."
    point: [pouch 0 emerald]
    play: [cast emerald]
  - say: "You dug up another Sapphire! Press Enter to purify it."
    point: [hand sapphire]
    play: [affinity sapphire]
  - say: "Sapphires are safe only once stashed, at the end of your turn. Press e to end it. But Sage holds a Ruby..."
    point: [pouch 1 ruby]
    play: [end]
    replies: [cast ruby 1 sapphire]
  - say: "Anyone can cast in anyone's turn, and Sage is shattering a Sapphire! Your Aquamarine cancels a spell: press n."
    point: [pouch 0 aquamarine]
    play: [cast aquamarine]
  - say: "Saved. After a spell your turn goes on, so press e again, and all three Sapphires are stashed."
    play: [end]
    replies: [affinity garnet, pair topaz, end]
  - say: "You are asked whenever it matters, and Sage is about to win! Press s to sling your Ruby, Enter to aim, and Enter to shatter the Garnet."
    point: [pouch 1 garnet]
    play: [cast ruby 2 garnet]
    replies: [end]
  - say: "Just in time. You drew up to ten, and there is your sixth Sapphire. In a real game, s slings at any moment, asked or not. Press Enter."
    point: [hand sapphire]
  - say: "That is all there is to it. Press Enter, then play this game out: purify that Sapphire and end your turn to win."
    point: [seat 0]
