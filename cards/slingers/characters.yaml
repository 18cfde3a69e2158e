format: 1

characters:
  - id: pluot
    name: Pluot
    title: "An alchemist, very nearly"
    playstyle: Aggressive
    proficiency: Potions
    stars: 1
    front: {named_bonus: 1}
    flip: {qualities: 4}
    back: {named_bonus: 2, take: {price: 2}}
    item:
      name: Bottle Bungee
      salvage: 1
      flavour: "The deposit on those bottles adds up."
    flavour: "Failed the theory paper. Passed the practical through a window."

  - id: twins
    name: The Twins
    title: "Two nurses, no patience"
    playstyle: Flexible
    proficiency: Self healing
    stars: 1
    front: {potion_thrown: {heal: 1}}
    flip: {heal: 7}
    back: {vessel_bonus: 3, vessel_thrown: {heal: 2}}
    flavour: "They finish each other's sentences, and other people."

  - id: isadore
    name: Isadore
    title: "A captain on shore leave"
    playstyle: Aggressive
    proficiency: Artifacts
    stars: 2
    front: {artifact_bonus: 1}
    flip: {artifacts: 2}
    back: {conjure: 1, take: {price: 3}}
    item:
      name: Captain's Badge
      punish: 1
      flavour: "No fancy stuff on her deck."
    flavour: "Believes that a warning shot should hit."

  - id: saltimbocca
    name: Saltimbocca
    title: "An explorer of bargain bins"
    playstyle: Strategic
    proficiency: Thrifting
    stars: 2
    front: {discount: {pips: 1}}
    flip: {trash_items: 6}
    back: {hurl: 2}
    flavour: "Asks for the price, then the weight, then the range."

  - id: nickles
    name: Nickles
    title: "A devil in good shoes"
    playstyle: Flexible
    proficiency: Pips
    stars: 2
    front: {sling: {most: 2, price: 1}}
    flip: {spend: 10}
    back: {sling: {most: 4, price: 1}, take: {price: 3}}
    item:
      name: Bottomless Purse
      turn_start: {pips: 2}
      flavour: "Somebody, somewhere, is always two pips short."
    flavour: "There is no problem that he can't throw money at."

  - id: bolo
    name: Bolo
    title: "A shopkeeper who hears things"
    playstyle: Strategic
    proficiency: Selling
    stars: 3
    front: {item_sale_bonus: 2}
    flip: {sales: 25}
    back: {potion_sale_bonus: 2, swap: 4, turn_start: {pips: 3}}
    flavour: "One careful owner. Several careless ones."

  - id: reets
    name: Reets
    title: "A mapmaker under a curse"
    playstyle: Technical
    proficiency: Holster
    stars: 3
    front: {draw: {price: 2, most: 1}, first_potion_bonus: 1}
    flip: {own_market: 5}
    # His draws cost pips: with free ones he buys a vessel back from the trash and throws it, turn after turn.
    back: {draw: {price: 1, most: 2}, free_drops: true, scavenge: 1}
    flavour: "Knows a short cut to the bottom of any bag."

  - id: sweetbitter
    name: Sweetbitter
    title: "A researcher with a plan"
    playstyle: Technical
    proficiency: Resilience
    stars: 4
    front: {take: {price: 3, to_deck: true}}
    flip: {kinds: 4}
    back: {potion_bonus: 1, ritual: {items: 1, one_vial: true}, turn_end: {heal: 2}}
    item:
      name: Pickled Heart
      undying: true
      flavour: "Hers. She finds it keeps better outside."
    flavour: "Death is a finding that she has been unable to reproduce."
