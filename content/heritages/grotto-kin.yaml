heritages:
  - id: grotto-kin
    name: Grotto Kin
    plural: Grotto Kin
    names: grotto-kin-name
    summary: Passes walls, touches minds; daylight hurts
    text: >-
      You grew up in a room with no door, hearing everybody think. You can put an arm through
      stone, or a thought into a stranger. You open the under-roads to the band, lead it easily
      through fungus, and have an edge on sneaking and notice in delves and the dark. Daylight
      blisters you: each day's march over desert, salt, glass or ice grazes you.
    skills:
      pass-through: adept
      mind-touch: apprentice
      stone-ear: apprentice
      blades: apprentice
      mountains: apprentice
      sneaking: apprentice
      insight: apprentice
      locks: apprentice
      performance: feeble
    gifts: [reach-inside, never-mind-the-wall]
    later-gifts: [tedious-song, what-they-meant]
    strong: [senses]
    traits:
      perks: [under-roads]
      easy-ground: [fungus]
      hard-ground: [desert, salt-flats, glass, ice]
      edges:
        - {skills: [sneaking, notice], when: {any: [{in-delve: true}, {tag: dark}]}}
    gear: [rock-pick]

skills:
  - id: pass-through
    name: Grotto Kin (Pass Through)
    text: Reaching or stepping through solid things.
    talent: wits
    field: stealth
    access: innate
  - id: mind-touch
    name: Grotto Kin (Mind Touch)
    text: Reading, soothing or signalling to a mind.
    talent: presence
    field: social
    access: innate
  - id: stone-ear
    name: Grotto Kin (Stone Ear)
    text: Hearing hollows and footfalls through rock, and working in the dark.
    talent: senses
    field: stealth
    access: heritage

gifts:
  - id: reach-inside
    name: Reach Inside
    text: In a fight, roll Pass Through to wound one foe lightly, whatever it wears, and cost it its action.
    power:
      use: fight
      check: {skill: pass-through, difficulty: routine}
      text: "{hero} sinks into the ground, comes up an arm's length from {foe}, reaches in and moves something."
      effects: [{stun: foe}, {strike: light}]
      recharge: 1
  - id: never-mind-the-wall
    name: Never Mind the Wall
    text: After failing at locks, stealing, sneaking, athletics or might, try again with Pass Through.
    power:
      use: rescue
      check: {skill: pass-through}
      rescues: [locks, stealing, sneaking, athletics, might]
      text: "{hero} breathes out, goes the colour of weak tea, and stops taking solid things seriously."
      recharge: 3
  - id: tedious-song
    name: The Tedious Song
    text: In a fight, roll Mind Touch to shake the foes' morale and give everyone an edge against them all.
    power:
      use: fight
      check: {skill: mind-touch, difficulty: routine}
      text: "{hero} lends them the song about the ninety-nine stalactites. They will have it for weeks."
      effects: [{expose: all}, {rout: 1}]
      recharge: 3
  - id: what-they-meant
    name: What They Meant
    text: After failing at insight, persuasion, haggling, customs or beasts, try again with Mind Touch.
    power:
      use: rescue
      check: {skill: mind-touch}
      rescues: [insight, persuasion, haggling, customs, beasts]
      text: "{hero} stops listening to the noises and answers what is behind them."
      recharge: 2
