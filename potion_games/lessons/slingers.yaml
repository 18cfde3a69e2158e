steps:
  - say: >-
      Welcome to the arena. Each ◆ is a cube of Essence, worth one vial of 10 HP.
      Drain all of Sage's cubes before Sage drains yours.
    point: [player]
  - say: >-
      Your holster has the four cards that you can play, in any order.
      Nothing is secret: w lays out all of any player's cards in full.
    point: [held]
  - say: >-
      A potion can simply be thrown. The × marks in Sage's vial show what this one would do,
      with your ring's help. Press t to let fly.
    point: [held 1]
    play: [throw 1 at 2]
  - say: >-
      Potions do more as fuel. Press l to load the other one into your artifact.
    point: [held 1, held 2]
    play: [load 1 into 2]
  - say: >-
      An artifact spends a potion, and stays for next time. Isadore, your character, adds 1.
      Press t to fire it.
    point: [held 1]
    play: [use 1 1 at 2]
  - say: >-
      Sage's vial is empty! Now for shopping. You get 6 pips a turn, and more by selling.
      Press Right, then s to sell your ring.
    point: [held 2, pips]
    play: [sell 2]
  - say: >-
      Potions are Hot, Cold, Wet or Dry. Press 2, then Enter to buy the Hot Ember Jar.
      It goes on top of your deck.
    point: [market 2]
    play: [buy 2]
  - say: >-
      The Kettle deals the sum of its potions, and more for Hot + Wet. Your deck has both.
      Press 4, then Enter to buy it.
    point: [market 4, deck]
    play: [buy 4]
  - say: >-
      Pips don't keep, but you have spent yours well. Press e to end your turn.
    point: [pips]
    play: [end]
  - say: >-
      A vial that is empty when a turn ends costs a cube, and is filled again. Sage has two left. Now Sage plays.
    point: [player 2]
    replies: [throw 1 at 1, buy 1, end]
  - say: >-
      A turn opens with what you missed, and with your holster refilled. A vessel needs two potions.
      Press Right, then l to load both into the Kettle.
    point: [held 2]
    play: [load 3 into 2, load 3 into 2]
  - say: >-
      A vessel is thrown once, and adds its potions to its bonus. See what that would do to Sage's vial!
      Press t to throw it.
    point: [held 2]
    play: [throw 2 at 2]
  - say: >-
      A whole vial in one throw! The Kettle is gone, but its potions went under your deck. Enter on any deck or rival shows their cards.
    point: [deck]
  - say: >-
      Meet your character's goal, and f flips the card to a stronger side.
      Abilities, if you have any, are under a. And u undoes a slip.
    point: [character]
