format: 1

potions:
  - name: Starter Potion
    starter: true
    copies: 2
    damage: 1
    flavour: "Mostly pond. The bottle does the work."

vessels:
  - name: Starter Vessel
    starter: true
    thrown: {damage: loaded}
    flavour: "It was a jam jar this morning."

artifacts:
  - name: Starter Artifact
    starter: true
    used: {damage: 2}
    flavour: "A forked stick, a garter and high hopes."

rings:
  - name: Starter Ring
    starter: true
    sell: 1
    first_potion_bonus: 1
    flavour: "Turns your finger green with envy of other rings."
