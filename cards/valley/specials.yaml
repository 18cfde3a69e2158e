# 26 Specials, for the Advanced and Alchemist games. The last seven designs are Equips.
# Attacks are one_use: with split_deck the draw pile is tiny, and a discarded card comes straight back.
format: 1

specials:
  - name: Market Day
    copies: 2
    cost: 1
    effects: [{draw: 3}]
    flavour: "Everything must go, including the stall."

  - name: Bumper Crop
    effects: [{draw: 3, beyond_limit: true}, {share: 1}]
    flavour: "The neighbours will be getting marrows."

  - name: Woodland Walk
    copies: 2
    effects: [{forage: 4}]
    flavour: "Bring a basket and no plans."

  - name: Compost Heap
    copies: 2
    effects: [{recover: ingredient}]
    flavour: "Nothing in the valley is gone for long."

  - name: Magpie
    copies: 2
    effects: [{steal: 1}]
    one_use: true
    flavour: "One for sorrow. Theirs."

  - name: Village Gossip
    effects: [{peek: each_rival}, {draw: 1}]
    flavour: "You didn't hear it from her."

  - name: Bellows
    copies: 2
    effects: [{hasten: 2}]
    flavour: "A watched pot boils if you lean on it."

  - name: Cold Snap
    effects: [{delay: 1, each: true}]
    one_use: true
    flavour: "Every chimney in the valley goes quiet."

  - name: Stray Goat
    effects: [{destroy: equip}, {destroy: card}]
    one_use: true
    flavour: "It ate the label, then the jar."

  - name: Landslide
    effects: [{destroy: potion}, {draw: 1}]
    one_use: true
    flavour: "The hillside drops in unannounced."

  - name: Phoenix Ash
    effects: [{recover: destroyed}, {draw: 1}]
    one_use: true
    isolated: true
    flavour: "Sweep up carefully. It isn't finished."

  - name: Old Almanac
    effects: [{recover: potion}]
    flavour: "Somebody has pressed a recipe between the frosts."

  - name: Barn Raising
    effects: [{gain_board: 1}]
    flavour: "Forty helpers, one hammer."

  - name: Valley Echo
    effects: [{mimic: true}]
    isolated: true
    flavour: "Says it again, a little smugly."

  - name: Copper Still
    equip: {to: own_board, time: -1}
    flavour: "Polished daily, explained never."

  - name: Window Box
    equip: {to: own_potion, income: 1}
    flavour: "Thrives on the fumes."

  - name: Gilt Label
    equip: {to: own_potion, quality: 2}
    flavour: "The same potion, in a better hat."

  - name: Guard Goose
    equip: {to: own_board, protect: true, quality: 1}
    isolated: true
    flavour: "Nobody has ever got past. Nor have you."

  - name: Deep Pantry
    equip: {to: own_board, hand_limit: 3, reward: 1}
    flavour: "There is another shelf behind the shelf."

  - name: Fruit Flies
    equip: {to: rival_potion, quality: -2}
    flavour: "They come with the bottle now."

  - name: Damp Logs
    equip: {to: rival_board, time: 1}
    flavour: "A neighbourly gift, fresh from the river."
