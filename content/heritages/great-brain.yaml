heritages:
  - id: great-brain
    name: Great Brain
    plural: Great Brains
    names: great-brain-name
    summary: Deduces, invents, commands; must be carried
    text: >-
      Your head outweighs the rest of you, and deserves to. You know history, medicine and machines,
      can reason your way out of most mistakes, and direct a fight better than you could take part
      in one. You know the short ways over ice. You must be carried, which slows a band on foot
      unless it has a fit bearer. You are frail, and overheat: each day's march over desert grazes
      you.
    skills:
      deduction: adept
      invention: apprentice
      overbear: apprentice
      lore: adept
      machines: apprentice
      medicine: apprentice
      customs: apprentice
      locks: apprentice
      shooting: apprentice
      athletics: feeble
    gifts: [it-follows, do-as-i-say]
    later-gifts: [untested-prototype, from-first-principles]
    strong: [wits]
    weak: [might, endurance]
    traits:
      perks: [carried]
      easy-ground: [ice]
      hard-ground: [desert]
    gear: [pocket-ray]

skills:
  - id: deduction
    name: Great Brain (Deduction)
    text: Inferring a great deal from very little.
    talent: wits
    field: knowledge
    access: innate
  - id: invention
    name: Great Brain (Invention)
    text: Devising a gadget or a method on the spot.
    talent: wits
    field: technical
    access: innate
  - id: overbear
    name: Great Brain (Overbear)
    text: Commanding, lecturing and out-arguing.
    talent: presence
    field: social
    access: heritage

gifts:
  - id: it-follows
    name: It Follows
    text: After failing at notice, insight, lore, customs, haggling or any survival, try again with Deduction.
    power:
      use: rescue
      check: {skill: deduction}
      rescues: [notice, insight, lore, customs, haggling, mountains, wastes, wilds, waters]
      text: '"Firstly, no," says {hero}. "Secondly, look at the mud on it."'
      recharge: 3
  - id: do-as-i-say
    name: Do As I Say
    text: In a fight, give everyone an edge against every foe until it ends.
    power:
      use: fight
      text: "{hero} lists the enemy's weak points in order of interest, and assigns them."
      effects: [{expose: all}]
      recharge: 2
  - id: untested-prototype
    name: Untested Prototype
    text: In a fight, spend two coin in parts and roll Invention to wound every foe seriously.
    power:
      use: fight
      cost: {coin: 2}
      check: {skill: invention}
      text: "{hero} winds up a thing made of spoons. It was meant to do something else, but this is also useful."
      effects: [{strike-all: serious}]
      recharge: 5
  - id: from-first-principles
    name: From First Principles
    text: Lift the fog for three hexes around, and learn of one quest or hidden site.
    power:
      use: road
      text: "{hero} asks to be handed a pebble, and derives the surrounding country from it."
      effects: [{survey: 3}, {rumour: 1}]
      recharge: 8
