heritages:
  - id: xagzan
    name: Xagzan
    plural: Xagzan
    names: xagzan-name
    summary: Sorcery paid for in heartbeats; uses the gates
    text: >-
      You were born with two hearts and a fixed number of beats, and every spell spends some. Your
      sorcery is always ready and always hurts you. You can take the band through the warp gates,
      and you never run if you can help it. Everyone blames your people for the Receiver, so
      persuasion and haggling are harder for you outside the Glaze.
    skills:
      heart-sorcery: adept
      gate-sense: apprentice
      still-pulse: apprentice
      blades: apprentice
      lore: apprentice
      nerve: apprentice
      wastes: apprentice
      medicine: apprentice
      insight: apprentice
      athletics: feeble
    gifts: [heart-fire, spend-an-hour]
    later-gifts: [fold-the-road, lend-a-pulse]
    strong: [presence]
    traits:
      perks: [gates]
      edges:
        - {by: -1, skills: [persuasion, haggling], when: {not: {at: xagzan}}}
    gear: [glass-knife]

skills:
  - id: heart-sorcery
    name: Xagzan (Heart Sorcery)
    text: Moving, burning or bending things by spell, at so many heartbeats the pound.
    talent: presence
    field: knowledge
    access: innate
  - id: gate-sense
    name: Xagzan (Gate Sense)
    text: Reading warps, wards and the set of the Cosmos.
    talent: senses
    field: space
    access: innate
  - id: still-pulse
    name: Xagzan (Still Pulse)
    text: Slowing both hearts to outlast poison, cold or panic, or to pass for dead.
    talent: endurance
    field: physical
    access: heritage

gifts:
  - id: heart-fire
    name: Heart Fire
    text: In any round of a fight, take a graze and roll Heart Sorcery to wound one foe seriously.
    power:
      use: fight
      cost: {harm: graze}
      check: {skill: heart-sorcery}
      text: "{hero} counts out two hundred beats, and they cross the gap as a thudding red flame."
      effects: [{strike: serious}]
      recharge: 0
  - id: spend-an-hour
    name: Spend an Hour
    text: After failing a feat of body or hand, take a light wound and try again with Heart Sorcery.
    power:
      use: rescue
      cost: {harm: light}
      check: {skill: heart-sorcery}
      rescues: [might, athletics, locks, stealing, sneaking, machines, piloting, intimidation]
      text: "{hero} goes grey at the lips, and what was about to happen bends a little to the left."
      recharge: 1
  - id: fold-the-road
    name: Fold the Road
    text: Take a light wound to add three hexes to the next march.
    power:
      use: road
      cost: {harm: light}
      text: "{hero} pinches up nine miles of country like a tablecloth, and you step over the crease."
      effects: [{haste: 3}]
      recharge: 5
  - id: lend-a-pulse
    name: Lend a Pulse
    text: In a fight, take a graze to heal whoever is worst hurt of a serious wound.
    power:
      use: fight
      cost: {harm: graze}
      text: "{hero} lays a palm on the wound and beats for two until it closes."
      effects: [{heal: serious}]
      recharge: 3
