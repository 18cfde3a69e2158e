steps:
  - say: "You collect Sapphires, and have stashed two. Six wins. Sage is one Garnet short of winning, so hurry! Press Enter."
    point: [seat]
  - say: "Gems go from hand to pouch by being purified. Your own gem is free: press Enter to purify both Sapphires."
    point: [hand sapphire]
    play: [affinity sapphire, affinity sapphire]
  - say: "Of three different gems (a Unique) you keep one. Press Enter to keep the Ruby, then Enter twice to toss the two weakest."
    point: [hand ruby]
    play: [unique ruby diamond amethyst]
  - say: "The ◈ by your name are Sapphires waiting in your pouch. Of a pair you keep one: press Enter to purify an Aquamarine."
    point: [hand aquamarine]
    play: [pair aquamarine]
  - say: "You draw back up to ten each turn, so use up your hand. Press Enter for the pair of Emeralds."
    point: [hand emerald]
    play: [pair emerald]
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
  - say: "Saved. After a spell your turn goes on, so press e again, and then Enter to stash all three."
    play: [end, stash 3]
    replies: [affinity garnet, pair topaz, end]
  - say: "Sage is about to win! Press s to sling your Ruby, Enter to aim, and Enter to shatter the Garnet. s works in mid-turn too."
    point: [pouch 1 garnet]
    play: [cast ruby 2 garnet]
    replies: [end]
  - say: "Just in time. You drew up to ten, and there is your sixth Sapphire. Press Enter to purify it."
    point: [hand sapphire]
    play: [affinity sapphire]
  - say: "That is all there is to it. Press Enter, then play this game out: end your turn and stash that Sapphire to win."
    point: [seat 0]
