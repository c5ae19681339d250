heritages:
  - id: lacertilian
    name: Lacertilian
    plural: Lacertilians
    names: lacertilian-name
    summary: Duellist with a tail; cannot lie or bear cold
    text: >-
      You are seven feet of clan warrior, and your scales show whatever you feel. Nobody is better
      with a sabre, and with you to lead the band crosses badlands like open road. You cannot lie to
      save your life. Cold makes you stupid: every roll is harder on the ice and at dawn, and each
      day's march over ice grazes you.
    skills:
      tail-work: adept
      true-colours: apprentice
      taste-the-air: apprentice
      blades: adept
      wastes: apprentice
      intimidation: apprentice
      athletics: apprentice
      deceit: feeble
    gifts: [tail-sweep, see-for-yourself]
    later-gifts: [single-combat, drop-the-tail]
    strong: [might, endurance]
    weak: [wits]
    traits:
      easy-ground: [badlands]
      hard-ground: [ice]
      edges:
        - {by: -1, when: {any: [{at: ice}, {phase: dawn}]}}
    gear: [sabre]

skills:
  - id: tail-work
    name: Lacertilian (Tail Work)
    text: Sweeping, gripping, climbing and balancing with five feet of tail.
    talent: agility
    field: physical
    access: heritage
  - id: true-colours
    name: Lacertilian (True Colours)
    text: Being believed, issuing a challenge, or overawing with a show of scarlet.
    talent: presence
    field: social
    access: heritage
  - id: taste-the-air
    name: Lacertilian (Taste the Air)
    text: Tracking by tongue, and finding water, poison or fear.
    talent: senses
    field: stealth
    access: heritage

gifts:
  - id: tail-sweep
    name: Tail Sweep
    text: In a fight, roll Tail Work to graze every foe and cost them all their action.
    power:
      use: fight
      check: {skill: tail-work}
      text: "{hero} turns to leave. The tail comes round at shin height like the boom of a yacht."
      effects: [{stun: all}, {strike-all: graze}]
      recharge: 3
  - id: see-for-yourself
    name: See for Yourself
    text: After failing at persuasion, intimidation or customs, try again with True Colours.
    power:
      use: rescue
      check: {skill: true-colours}
      rescues: [persuasion, intimidation, customs]
      text: "{hero} bares the throat, where it shows most, and says it again in full colour."
      recharge: 3
  - id: single-combat
    name: Single Combat
    text: In a fight, accept a light wound and roll True Colours to wound one foe gravely and shake the rest.
    power:
      use: fight
      cost: {harm: light}
      check: {skill: true-colours, difficulty: routine}
      text: "{hero} goes crimson from snout to tip, grants {foe} the first blow, and takes the second."
      effects: [{strike: grave}, {rout: 1}]
      recharge: 3
  - id: drop-the-tail
    name: Drop the Tail
    text: In a fight, take a light wound and the whole band gets clean away.
    power:
      use: fight
      cost: {harm: light}
      text: The tail comes off and carries on the fight by itself. {hero} does not wish to discuss it.
      effects: [{leave: band}]
      recharge: 10
