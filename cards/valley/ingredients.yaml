# 104 Ingredients. Their effects count only in the Alchemist game.
# Seeking has a cost and many cards delay, or six alchemists would finish in six rounds.
format: 1

ingredients:
  - name: Marigold
    attributes: [sun, aid]
    copies: 3
    effects: [{draw: 1}]
    flavour: "Opens at dawn and minds its own business."

  - name: Firethorn
    attributes: [sun, hex]
    copies: 3
    effects: [{delay: 1, each: true}]
    one_use: true
    flavour: "Every berry has a bodyguard."

  - name: Buttercup
    attributes: [sun, joy]
    copies: 3
    cost: 1
    effects: [{seek: dew}]
    flavour: "Glows under any chin at all."

  - name: Red Poppy
    attributes: [sun, nap]
    copies: 3
    effects: [{delay: 1, each: true}, {draw: 1}]
    one_use: true
    flavour: "The field looks so comfortable."

  - name: Sundrop
    attributes: [sun, low]
    copies: 2
    cost: 1
    effects: [{seek: aid}]
    flavour: "A thimbleful of noon."

  - name: Saffron
    attributes: [sun, mid]
    copies: 2
    cost: 1
    effects: [{draw: 2}]
    flavour: "Picked with tweezers, sold with a straight face."

  - name: Ember Cap
    attributes: [sun, max]
    copies: 2
    effects: [{hasten: 1}]
    flavour: "Cooks itself, given time."

  - name: Sunstone
    attributes: [sun]
    effects: [{forage: 3}]
    isolated: true
    flavour: "Still warm from last summer."

  - name: Watercress
    attributes: [dew, aid]
    copies: 3
    cost: 1
    effects: [{seek: ore}]
    flavour: "Grows wherever boots get wet."

  - name: Bog Myrtle
    attributes: [dew, hex]
    copies: 3
    effects: [{destroy: objective}, {draw: 1}]
    flavour: "Keeps off midges and visitors."

  - name: Rain Lily
    attributes: [dew, joy]
    copies: 3
    effects: [{draw: 1}]
    flavour: "Delighted by terrible weather."

  - name: Blue Lotus
    attributes: [dew, nap]
    copies: 3
    effects: [{peek: each_rival}, {draw: 1}]
    flavour: "Floats through the afternoon."

  - name: Duckweed
    attributes: [dew, low]
    copies: 2
    cost: 1
    effects: [{seek: hex}]
    flavour: "Ask the ducks first."

  - name: Eelgrass
    attributes: [dew, mid]
    copies: 2
    effects: [{peek: rival}, {draw: 1}]
    flavour: "Sways towards whatever is going on."

  - name: Frost Fern
    attributes: [dew, max]
    copies: 2
    effects: [{delay: 1, each: true}, {draw: 1}]
    one_use: true
    flavour: "Grows on windows, from the inside."

  - name: Moon Pearl
    attributes: [dew]
    cost: 1
    effects: [{recover: ingredient}]
    isolated: true
    flavour: "The mussel wants it back."

  - name: Comfrey
    attributes: [ore, aid]
    copies: 3
    cost: 1
    effects: [{recover: ingredient}]
    flavour: "Knits bones and, at a pinch, socks."

  - name: Mandrake
    attributes: [ore, hex]
    copies: 3
    effects: [{destroy: card}, {draw: 1}]
    one_use: true
    flavour: "Pull gently and apologise."

  - name: Truffle
    attributes: [ore, joy]
    copies: 3
    effects: [{draw: 1}]
    flavour: "The pig takes ten per cent."

  - name: Cave Moss
    attributes: [ore, nap]
    copies: 3
    cost: 1
    effects: [{seek: air}]
    flavour: "Has never once been woken."

  - name: Chalk
    attributes: [ore, low]
    copies: 2
    cost: 1
    effects: [{seek: joy}]
    flavour: "A cliff, in instalments."

  - name: Rock Salt
    attributes: [ore, mid]
    copies: 2
    effects: [{destroy: equip}]
    flavour: "Bad news for slugs and charms."

  - name: Ironroot
    attributes: [ore, max]
    copies: 2
    cost: 1
    effects: [{gain_board: 1}]
    flavour: "Blunts one spade a season."

  - name: Lodestone
    attributes: [ore]
    effects: [{steal: 1}]
    isolated: true
    flavour: "Things follow it home."

  - name: Feverfew
    attributes: [air, aid]
    copies: 3
    effects: [{destroy: equip}, {draw: 1}]
    flavour: "Fewer every day."

  - name: Crow Quill
    attributes: [air, hex]
    copies: 3
    effects: [{steal: 1}]
    one_use: true
    flavour: "Writes only ransom notes."

  - name: Larkspur
    attributes: [air, joy]
    copies: 3
    cost: 1
    effects: [{seek: sun}]
    flavour: "Up early and loud about it."

  - name: Owl Down
    attributes: [air, nap]
    copies: 3
    effects: [{peek: each_rival}, {draw: 1}]
    flavour: "Shed without a sound."

  - name: Dandelion
    attributes: [air, low]
    copies: 2
    effects: [{draw: 1}]
    flavour: "One puff, and everybody has some."

  - name: Catkin
    attributes: [air, mid]
    copies: 2
    cost: 1
    effects: [{seek: nap}]
    flavour: "Purrs in a light breeze."

  - name: Storm Seed
    attributes: [air, max]
    copies: 2
    cost: 1
    effects: [{hasten: 1, each: true}]
    flavour: "Plant well away from the house."

  - name: Cloud Wisp
    attributes: [air]
    cost: 1
    effects: [{hasten: 2}]
    isolated: true
    flavour: "Keep the lid on."

  - name: Daisy
    attributes: [aid, low]
    copies: 2
    cost: 1
    effects: [{seek: mid}]
    flavour: "Mends anything smaller than a bruise."

  - name: Honeycomb
    attributes: [aid, mid]
    copies: 2
    effects: [{delay: 1, each: true}]
    one_use: true
    flavour: "The bees were not consulted."

  - name: Heartsease
    attributes: [aid, max]
    copies: 2
    effects: [{recover: destroyed}]
    one_use: true
    isolated: true
    flavour: "For what the doctor can't find."

  - name: Angelica
    attributes: [aid]
    cost: 2
    effects: [{draw: 3, beyond_limit: true}]
    flavour: "Taller than the gardener, and kinder."

  - name: Nettle
    attributes: [hex, low]
    copies: 2
    effects: [{destroy: objective}, {draw: 1}]
    flavour: "Grasp firmly, regret at leisure."

  - name: Toadstool
    attributes: [hex, mid]
    copies: 2
    effects: [{destroy: card}, {destroy: card}]
    one_use: true
    flavour: "The toad is standing just behind you."

  - name: Nightshade
    attributes: [hex, max]
    copies: 2
    effects: [{delay: 2, each: true}]
    one_use: true
    flavour: "Lovely berries. No."

  - name: Wolfsbane
    attributes: [hex]
    effects: [{destroy: potion}, {draw: 1}]
    one_use: true
    isolated: true
    flavour: "Not popular with anyone, really."

  - name: Clover
    attributes: [joy, low]
    copies: 2
    cost: 1
    effects: [{seek: max}]
    flavour: "Count the leaves again."

  - name: Bilberry
    attributes: [joy, mid]
    copies: 2
    effects: [{draw: 1}]
    flavour: "Half the basket never gets home."

  - name: Goldenrod
    attributes: [joy, max]
    copies: 2
    effects: [{draw: 2}]
    one_use: true
    flavour: "A firework that takes all August."

  - name: Mistletoe
    attributes: [joy]
    effects: [{recover: special}]
    one_use: true
    flavour: "Mind where you stand."

  - name: Camomile
    attributes: [nap, low]
    copies: 2
    cost: 1
    effects: [{seek: low}]
    flavour: "Best taken sitting down."

  - name: Lavender
    attributes: [nap, mid]
    copies: 2
    effects: [{delay: 1}, {draw: 1}]
    one_use: true
    flavour: "Smells of other people's cupboards."

  - name: Valerian
    attributes: [nap, max]
    copies: 2
    effects: [{recover: potion}]
    flavour: "Wake me in spring."

  - name: Dream Moth
    attributes: [nap]
    effects: [{forage: 4}]
    isolated: true
    flavour: "Eats holes in the night."
