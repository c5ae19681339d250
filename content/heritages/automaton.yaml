heritages:
  - id: automaton
    name: Automaton
    plural: Automatons
    names: automaton-name
    summary: Needs no food or air; repaired, never rested
    text: >-
      You were built to unload ships, and several of your parts were left to you by friends. You
      eat nothing, need no air in the Cosmos, and can talk to old machines. Sleep does you no good:
      your dents stay until someone mends them at camp. You clank, and each day's march through
      swamp or sea gets into your joints and grazes you.
    skills:
      iron-frame: adept
      machine-speech: apprentice
      exact-record: apprentice
      blades: apprentice
      machines: apprentice
      might: apprentice
      gunnery: apprentice
      piloting: apprentice
      sneaking: feeble
    gifts: [stand-clear, a-word-with-the-works]
    later-gifts: [night-service, this-side-down]
    strong: [endurance, might]
    weak: [agility]
    traits:
      perks: [no-food, air, repaired]
      hard-ground: [swamp, sea]
    gear: [cargo-hook]

skills:
  - id: machine-speech
    name: Automaton (Machine Speech)
    text: Questioning or commanding devices in their own clicks.
    talent: wits
    field: technical
    access: innate
  - id: iron-frame
    name: Automaton (Iron Frame)
    text: Lifting, bracing, and walking through fire or vacuum.
    talent: might
    field: physical
    access: heritage
  - id: exact-record
    name: Automaton (Exact Record)
    text: Recalling, measuring, timing and citing the regulation.
    talent: wits
    field: knowledge
    access: innate

gifts:
  - id: stand-clear
    name: Please Stand Clear
    text: In a fight, roll Iron Frame to graze every foe and make their blows much less likely to land this round.
    power:
      use: fight
      check: {skill: iron-frame, difficulty: routine}
      text: "{hero} sounds a warning bell, puts out both arms and begins to revolve."
      effects: [{ward: band}, {strike-all: graze}]
      recharge: 3
  - id: a-word-with-the-works
    name: A Word with the Works
    text: After failing at machines, locks, piloting, gunnery or lore, try again with Machine Speech.
    power:
      use: rescue
      check: {skill: machine-speech}
      rescues: [machines, locks, piloting, gunnery, lore]
      text: "{hero} clicks politely at the nearest mechanism, which has not been asked its opinion in years."
      recharge: 2
  - id: night-service
    name: Night Service
    text: Take a light wound in wear and tear to haul the sleeping band three hexes farther on the next march.
    power:
      use: road
      cost: {harm: light}
      text: "{hero} stacks you on a pallet at bedtime, and calls out the stops softly until dawn."
      effects: [{haste: 3}]
      recharge: 5
  - id: this-side-down
    name: This Side Down
    text: In a fight, roll Iron Frame to wound one foe seriously and cost it its action.
    power:
      use: fight
      check: {skill: iron-frame}
      text: "{hero} lifts {foe} with a straight back, as per the manual, and unloads."
      effects: [{stun: foe}, {strike: serious}]
      recharge: 3
