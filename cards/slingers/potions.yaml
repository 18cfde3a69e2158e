format: 1

# A plain potion costs a pip more than its damage, so that it pays to send it through a vessel or an artifact.
potions:
  # Hot hits hardest, breaks things, and sometimes bites back.
  - name: Warm Regards
    quality: hot
    damage: 1
    buy: 1
    sell: 1
    flavour: "Delivered by hand, at speed."
  - name: Ember Jar
    quality: hot
    damage: 2
    buy: 3
    sell: 1
    copies: 2
    flavour: "Keep away from curtains, beards and rivals."
  - name: Dragon's Gargle
    quality: hot
    damage: 3
    buy: 4
    sell: 2
    flavour: "Collected by a very brief apprentice."
  - name: Backdraught
    quality: hot
    damage: 3
    buy: 3
    sell: 1
    thrown: {recoil: 2}
    flavour: "Eyebrows grow back."
  - name: Firecracker
    quality: hot
    damage: 1
    buy: 4
    sell: 2
    thrown: {smash: 1}
    flavour: "Fits neatly into somebody else's pocket."
  - name: Slag Bomb
    quality: hot
    damage: 2
    buy: 5
    sell: 2
    thrown: {smash: 1}
    flavour: "Returns fine craftsmanship to the ore it came from."
  - name: Lamp Oil
    quality: hot
    damage: 1
    buy: 3
    sell: 1
    mixed: {damage: 2}
    flavour: "Harmless until it has company."
  - name: Chilli Reduction
    quality: hot
    damage: 2
    buy: 4
    sell: 2
    mixed: {damage: 2}
    flavour: "Simmered until the spoon resigned."
  - name: Second Helping
    quality: hot
    damage: 1
    buy: 2
    sell: 1
    thrown: {if: {thrown: 1}, damage: 1}
    flavour: "You looked as if you wanted more."
  - name: Hot Toddy
    quality: hot
    damage: 1
    buy: 3
    sell: 2
    thrown: {heal: 2}
    flavour: "One sip for you, and the mug for them."
  - name: Spitting Fat
    quality: hot
    damage: 3
    buy: 4
    sell: 2
    thrown: {splash: 1}
    flavour: "Nobody near the pan is a bystander."
  - name: Last Straw
    quality: hot
    damage: 2
    buy: 3
    sell: 1
    thrown: {if: {hp: 4}, damage: 2}
    flavour: "Highly flammable, like its owner."
  - name: Phoenix Dandruff
    quality: hot
    damage: 1
    buy: 3
    sell: 1
    mixed: {recover: 1}
    flavour: "It keeps coming back."

  # Cold makes the other side let go of things.
  - name: Cold Shoulder
    quality: cold
    damage: 1
    buy: 1
    sell: 1
    flavour: "Bottled at a family reunion."
  - name: Sleet Vial
    quality: cold
    damage: 2
    buy: 3
    sell: 1
    copies: 2
    flavour: "All the charm of February."
  - name: Glacier Milk
    quality: cold
    damage: 3
    buy: 4
    sell: 2
    flavour: "Ten thousand years past its date."
  - name: Numb Fingers
    quality: cold
    damage: 1
    buy: 3
    sell: 2
    thrown: {discard: 1}
    flavour: "Was that expensive? It sounded expensive."
  - name: Black Ice
    quality: cold
    damage: 2
    buy: 4
    sell: 2
    thrown: {discard: 1}
    flavour: "First the feet go, then the shopping."
  - name: Brittle Frost
    quality: cold
    damage: 0
    buy: 3
    sell: 1
    thrown: {smash: 1}
    flavour: "One tap, and the warranty is void."
  - name: Icicle Tip
    quality: cold
    damage: 1
    buy: 4
    sell: 2
    thrown: {smash: 1}
    flavour: "Makes its point, then destroys the evidence."
  - name: Crushed Ice
    quality: cold
    damage: 1
    buy: 2
    sell: 1
    mixed: {damage: 1}
    flavour: "Improves any cocktail's stopping power."
  - name: Mint Compress
    quality: cold
    damage: 0
    buy: 2
    sell: 1
    thrown: {heal: 3}
    flavour: "Apply to own forehead. Throw the tin."
  - name: Snowball Effect
    quality: cold
    damage: 2
    buy: 3
    sell: 1
    thrown: {if: {thrown: 2}, damage: 3}
    flavour: "The third one has a rock in it."
  - name: Frozen Assets
    quality: cold
    damage: 2
    buy: 3
    sell: 3
    thrown: {sweep: 1}
    flavour: "Keeps its value in a cool, dark place."
  - name: Hailstones
    quality: cold
    damage: 2
    buy: 4
    sell: 2
    thrown: {blast: 1}
    flavour: "Forecast: everybody."
  - name: Cold Cash
    quality: cold
    damage: 2
    buy: 3
    sell: 2
    thrown: {pips: 1}
    flavour: "Hard, too."

  # Wet heals, and washes things back out of the trash.
  - name: Damp Squib
    quality: wet
    damage: 1
    buy: 1
    sell: 1
    flavour: "Exceeds all expectations, narrowly."
  - name: Brine Flask
    quality: wet
    damage: 2
    buy: 3
    sell: 1
    copies: 2
    flavour: "For rubbing in the wound it has just made."
  - name: Kraken Ink
    quality: wet
    damage: 3
    buy: 4
    sell: 2
    flavour: "Never comes out. Neither did the diver."
  - name: Spa Water
    quality: wet
    damage: 1
    buy: 3
    sell: 2
    thrown: {heal: 2}
    flavour: "Refreshing at one end of its flight."
  - name: Leech Tea
    quality: wet
    damage: 2
    buy: 4
    sell: 2
    thrown: {heal: 2}
    flavour: "Takes a little, gives a little."
  - name: Chicken Soup
    quality: wet
    damage: 1
    buy: 2
    sell: 1
    mixed: {heal: 2}
    flavour: "Does the most good in a proper pot."
  - name: Backwash
    quality: wet
    damage: 2
    buy: 4
    sell: 2
    mixed: {recover: 1}
    flavour: "There is always a bit left in the bottom."
  - name: Turning Tide
    quality: wet
    damage: 3
    buy: 4
    sell: 2
    thrown: {sweep: 2}
    flavour: "Brings back whatever you threw at it."
  - name: Eel Grease
    quality: wet
    damage: 1
    buy: 3
    sell: 2
    thrown: {discard: 1}
    flavour: "Try holding on to anything now."
  - name: Rust Water
    quality: wet
    damage: 1
    buy: 4
    sell: 2
    thrown: {smash: 1}
    flavour: "Fifty years of neglect in one splash."
  - name: Flash Flood
    quality: wet
    damage: 1
    buy: 2
    sell: 1
    thrown: {sweep: 3}
    flavour: "Everything must go, and does."
  - name: Watered Wine
    quality: wet
    damage: 1
    buy: 2
    sell: 1
    thrown: {gain: 1}
    flavour: "Goes twice as far."
  - name: Thickener
    quality: wet
    damage: 0
    buy: 2
    sell: 1
    mixed: {damage: 3}
    flavour: "Nothing alone. Unspeakable in gravy."

  # Dry pays its way, and stirs up the market.
  - name: Dry Wit
    quality: dry
    damage: 1
    buy: 1
    sell: 1
    flavour: "Stings about a minute later."
  - name: Dust Puff
    quality: dry
    damage: 2
    buy: 3
    sell: 1
    copies: 2
    flavour: "Aged under a wizard's bed."
  - name: Sandstorm
    quality: dry
    damage: 3
    buy: 4
    sell: 2
    flavour: "Some desert may have settled in transit."
  - name: Fool's Gold
    quality: dry
    damage: 1
    buy: 2
    sell: 2
    thrown: {pips: 2}
    flavour: "The fishmonger still takes it."
  - name: Pocket Lint
    quality: dry
    damage: 0
    buy: 1
    sell: 1
    thrown: {sweep: 1, gain: 1}
    flavour: "Oh, so that's where the change went."
  - name: Salt Money
    quality: dry
    damage: 3
    buy: 5
    sell: 3
    thrown: {pips: 2}
    flavour: "Worth its weight, and it weighs plenty."
  - name: Instant Potion
    quality: dry
    damage: 2
    buy: 4
    sell: 2
    thrown: {gain: 1}
    flavour: "Just add grievance."
  - name: Moth Eggs
    quality: dry
    damage: 2
    buy: 3
    sell: 1
    thrown: {sweep: 2}
    flavour: "Bad for trade, wonderful for moths."
  - name: Sneezing Powder
    quality: dry
    damage: 1
    buy: 3
    sell: 2
    thrown: {discard: 1, pips: 1}
    flavour: "Bless you. You dropped something. And again."
  - name: Dry Rot
    quality: dry
    damage: 0
    buy: 3
    sell: 2
    thrown: {smash: 1}
    flavour: "It was fine until you leant on it."
  - name: Black Powder
    quality: dry
    damage: 2
    buy: 4
    sell: 2
    mixed: {damage: 2}
    flavour: "Best kept in a confined space, briefly."
  - name: Baker's Yeast
    quality: dry
    damage: 1
    buy: 2
    sell: 1
    mixed: {pips: 2}
    flavour: "Leave somewhere warm, and the dough rises."
