heritages:
  - id: tellurian
    name: Tellurian
    plural: Tellurians
    names: tellurian-name
    summary: Crack shot, pilot and salvager; an outsider
    text: >-
      Your ancestors were the haulage crew, and you are only passing through. You begin with a
      raygun, can fly anything, and bring richer hauls out of delves. After twelve generations you
      still talk to the passengers loudly and slowly: the band pays more in every market, and
      persuasion is harder for you in any town but Layover.
    skills:
      dead-eye: adept
      jury-rig: apprentice
      sheer-nerve: apprentice
      shooting: adept
      piloting: apprentice
      gunnery: apprentice
      wastes: apprentice
      customs: feeble
    gifts: [from-the-hip, gum-and-wire]
    later-gifts: [crew-coming-through, bank-shot]
    strong: [agility]
    traits:
      perks: [salvage]
      prices: 10
      edges:
        - {by: -1, skills: [persuasion], when: {in-town: true, not: {at: layover}}}
    gear: [raygun]

skills:
  - id: dead-eye
    name: Tellurian (Dead-Eye)
    text: Trick shots, long throws and quick draws.
    talent: agility
    field: physical
    access: heritage
  - id: jury-rig
    name: Tellurian (Jury-Rig)
    text: Making junk work, once.
    talent: wits
    field: technical
    access: heritage
  - id: sheer-nerve
    name: Tellurian (Sheer Nerve)
    text: Bluffing authority, and strolling up to what everyone else is running from.
    talent: presence
    field: social
    access: innate

gifts:
  - id: from-the-hip
    name: From the Hip
    text: In a fight, roll Dead-Eye to wound every foe lightly.
    power:
      use: fight
      check: {skill: dead-eye}
      text: "{hero} goes along the row from left to right, like someone playing a scale."
      effects: [{strike-all: light}]
      recharge: 3
  - id: gum-and-wire
    name: Gum and Wire
    text: After failing at machines, locks, piloting, gunnery, medicine or might, try again with Jury-Rig.
    power:
      use: rescue
      check: {skill: jury-rig}
      rescues: [machines, locks, piloting, gunnery, medicine, might]
      text: "{hero} adds a hairpin and a yard of wire, and tells everyone not to breathe on it."
      recharge: 3
  - id: crew-coming-through
    name: Crew Coming Through
    text: After failing at deceit, intimidation, persuasion, sneaking or nerve, try again with Sheer Nerve.
    power:
      use: rescue
      check: {skill: sheer-nerve}
      rescues: [deceit, intimidation, persuasion, sneaking, nerve]
      text: "{hero} produces a clipboard and asks who is in charge here."
      recharge: 3
  - id: bank-shot
    name: Bank Shot
    text: In a fight, roll Dead-Eye to wound one foe seriously and cost it its action.
    power:
      use: fight
      check: {skill: dead-eye}
      text: The shot rings off three things on the way, and arrives from a side that nobody was guarding.
      effects: [{stun: foe}, {strike: serious}]
      recharge: 3
