heritages:
  - id: clurian
    name: Clurian
    plural: Clurians
    names: clurian-name
    summary: Cousins, credit and gossip in every town
    text: >-
      You are a native human, related to nearly everyone and in debt to the ones you like. You hear
      a free rumour in every town, the band pays family prices, and somebody will always lend you
      something. You have no marvels in you and do not care for them: nerve is harder for you in
      delves and against horrors, and everything is harder in the Cosmos.
    skills:
      cousinry: adept
      hard-graft: apprentice
      horse-sense: apprentice
      blades: apprentice
      wilds: apprentice
      persuasion: apprentice
      beasts: apprentice
      haggling: apprentice
      deceit: feeble
    gifts: [whose-are-you, tie-a-knot]
    later-gifts: [put-your-back-in-it, up-you-get]
    strong: [endurance]
    traits:
      perks: [gossip]
      prices: -15
      edges:
        - {by: -1, skills: [nerve], when: {any: [{in-delve: true}, {tag: horror}]}}
        - {by: -1, when: {at: cosmos}}
    gear: [billhook]

skills:
  - id: cousinry
    name: Clurian (Cousinry)
    text: Proving kinship with a stranger, and claiming the favours and credit that go with it.
    talent: presence
    field: social
    access: heritage
  - id: hard-graft
    name: Clurian (Hard Graft)
    text: Hauling, digging, herding and still being at it when the others have stopped.
    talent: endurance
    field: physical
    access: heritage
  - id: horse-sense
    name: Clurian (Horse Sense)
    text: Smelling a lie, a bad price or bad weather.
    talent: senses
    field: knowledge
    access: innate

gifts:
  - id: whose-are-you
    name: Now, Whose Are You?
    text: In a fight with people, roll Cousinry to cost them all their action and badly shake their morale.
    power:
      use: fight
      when: {tag: folk}
      check: {skill: cousinry}
      text: "{hero} knows that chin, and asks after its mother. Weapons sink all along the line."
      effects: [{stun: all}, {rout: 2}]
      recharge: 3
  - id: tie-a-knot
    name: Tie Another Knot
    text: In a town, roll Cousinry to borrow five coin and two days of supplies. They would be hurt if you paid.
    power:
      use: road
      when: {in-town: true}
      check: {skill: cousinry}
      text: "{hero} goes in at a back door and comes out with a purse, a pie and one more knot."
      effects: [{coin: 5}, {supplies: 2}]
      recharge: 7
  - id: put-your-back-in-it
    name: Put Your Back in It
    text: After failing at might, endurance, athletics or any survival, try again with Hard Graft.
    power:
      use: rescue
      check: {skill: hard-graft}
      rescues: [might, endurance, athletics, mountains, wastes, wilds, waters]
      text: "{hero} has had worse harvests, says so, and spits on both hands."
      recharge: 2
  - id: up-you-get
    name: Up You Get
    text: In a fight, heal every hero of a light wound.
    power:
      use: fight
      text: "{hero} uses the voice that the Aunts use at five in the morning. Nobody dares go on bleeding."
      effects: [{heal-all: light}]
      recharge: 4
