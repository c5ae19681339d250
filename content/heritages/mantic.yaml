heritages:
  - id: mantic
    name: Mantic
    plural: Mantics
    names: mantic-name
    summary: Picks the next encounter; frail in the present
    text: >-
      You are long and brittle, and remember next week about as well as others remember last.
      You can look down the road and choose what the band meets, and it is never ambushed while you
      are with it. The present keeps tripping you: you are frail, weak in the arm and no hand in a
      fight, except at saying where the blows will fall.
    skills:
      foresight: adept
      already-moving: apprentice
      last-word: apprentice
      shooting: apprentice
      medicine: apprentice
      insight: apprentice
      wilds: apprentice
      deceit: apprentice
      might: feeble
    gifts: [remember-tomorrow, duck-now]
    later-gifts: [not-that-way, how-it-ends]
    strong: [senses]
    weak: [endurance]
    traits:
      perks: [alert]
      edges:
        - {by: -1, skills: [hand-to-hand, blades]}
    gear: [early-sling, bandages]

skills:
  - id: foresight
    name: Mantic (Foresight)
    text: Knowing what an act will bring.
    talent: senses
    field: knowledge
    access: innate
  - id: already-moving
    name: Mantic (Already Moving)
    text: Dodging, catching, and happening to stand in the right spot.
    talent: agility
    field: physical
    access: heritage
  - id: last-word
    name: Mantic (Last Word)
    text: Unnerving or winning people by knowing their next sentence.
    talent: presence
    field: social
    access: innate

gifts:
  - id: remember-tomorrow
    name: Remember Tomorrow
    text: For the next two encounters on the road, see two coming and pick one, or neither.
    power:
      use: road
      text: "{hero} gazes down the road, wincing now and then, and laughs once at something you will say."
      effects: [{foresee: 2}]
      recharge: 7
  - id: duck-now
    name: Duck Now
    text: In a fight, make the foes' blows much less likely to land this round, and give everyone an edge against one foe.
    power:
      use: fight
      text: '"Left," says {hero}, rather bored. "Down. Mind the tail. Now it leaves its neck open."'
      effects: [{ward: band}, {expose: foe}]
      recharge: 2
  - id: not-that-way
    name: Not That Way
    text: After failing any roll, try again with Foresight. The first try turns out to have been a vision.
    power:
      use: rescue
      check: {skill: foresight}
      text: '"And that is what would have happened," says {hero}, catching your sleeve.'
      recharge: 5
  - id: how-it-ends
    name: How It Ends
    text: In a fight, roll Last Word to cost one foe its action and badly shake the morale of all.
    power:
      use: fight
      check: {skill: last-word, difficulty: routine}
      text: "{hero} looks at a particular patch of ground, then at {foe}, and lays a flower on it."
      effects: [{stun: foe}, {rout: 2}]
      recharge: 3
