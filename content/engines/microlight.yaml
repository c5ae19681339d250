engines:
  - id: microlight
    system: microlight
    name: 2d6 Microlight
    summary: Rolled stats, a career and 2d6 against 8; everyone shoots at once, and armour matters.
    numbers:
      # From the source.
      careers:
        marines: {physical: 2, technical: 1, space: 1}
        navy: {technical: 2, space: 2}
        army: {physical: 2, technical: 2}
        scouts: {physical: 1, technical: 1, stealth: 1, space: 1}
        merchants: {technical: 1, space: 1, social: 2}
        noble: {physical: 1, knowledge: 1, social: 2}
        rogue: {technical: 1, stealth: 2, social: 1}
        scholar: {technical: 2, knowledge: 2}
        belter: {physical: 1, technical: 1, space: 2}
        agent: {physical: 1, stealth: 2, social: 1}
      gear:  # by item id
        jack: {tl: 1, protection: 1, credits: 50}
        mesh: {tl: 6, protection: 2, credits: 150}
        cloth: {tl: 7, protection: 3, credits: 250}
        flack: {tl: 7, protection: 4, credits: 100}
        vacc-suit: {tl: 8, protection: 4, credits: 7000}
        reflec: {tl: 10, protection: 10, credits: 1500}
        combat-armour: {tl: 11, protection: 12, credits: 200000}
        battle-armour: {tl: 13, protection: 16, credits: 2000000}
        neural-comm: {tl: 12, credits: 5000}
        subdermal-armour: {tl: 11, protection: 3, credits: 100000}
        augmented-stat: {tl: 12, stat: 2, credits: 1000000}
        augmented-skill: {tl: 12, skill: 1, credits: 50000}
        wafer-jack: {tl: 12, credits: 10000}
        augmented-vision: {tl: 13, credits: 10000}
      funds-die: 1000  # credits for each pip of 2d6
      kit-cap: 2000
      wreck: {dice: 4}
      # House numbers.
      loosening: [20, 75]
      credits-a-coin: 100
      stats: {might: STR, agility: DEX, endurance: END, wits: MIND, senses: MIND, presence: MIND}
      heritage: 2  # added to a stat for a strong talent, and taken off for a weak one
      lone-end: 8
      botch: -5  # the Effect at which a failure is a botch
      overrun: 5  # the Timing that slows the next march
      ranges: {close: 0, medium: 0, long: -1, extreme: -2}
      quick: -1
      weapons:
        puny: {dice: 1}
        light: {dice: 2, adds: -1}
        common: {dice: 2}
        elite: {dice: 3}
        heavy: {dice: 4}
      automatics:  # the bursts in a clip and in a belt are the source's
        clip: {auto: 4, bursts: 2, carried: 2}
        belt: {auto: 6, bursts: 10, carried: 1}
      extra-auto: {puny: 0, light: 0, common: 0, elite: 1, heavy: 1}
      armours: {light: 2, medium: 4, heavy: 6, powered: 12}  # for items not under gear
      foe-armours: {light: 1, medium: 2, heavy: 4, powered: 6}
      harms:
        graze: {dice: 1, adds: -1}
        light: {dice: 1, adds: 1}
        serious: {dice: 2, adds: 2}
        grave: {dice: 3, adds: 3}
      cares:
        slight: {end: 3, stats: 1}
        light: {end: 4, stats: 3}
        serious: {end: 12, stats: 7}
        full: {end: 99, stats: 99}
      foes:  # by threat
        - {stat: 7, end: 6, skill: 2, adds: 4}
        - {stat: 9, end: 13, skill: 2, adds: 5}
        - {stat: 11, end: 46, skill: 2, adds: 3, attacks: 2}
      most-skill: 3
      most-stat: 11
      advance-end: 3

topics:
  - id: microlight-tasks
    title: Tasks, Effect and Timing
    engines: [microlight]
    text: >
      Roll 2d6 + stat DM + skill + Expertise + difficulty DM, and succeed on 8 or more. A stat's DM
      is (stat − 7) / 2, rounded down. Difficulty runs from +4 (easy) to −6 (formidable). The total
      less 8 is the Effect: 4 or more is a triumph, and −5 or less a botch. Expertise gives +1 in
      one narrow skill, and any skill at adept or better counts as one. A timed task takes 1d6
      hours, and a long one slows the next march. Driving is DEX + Technical, and piloting a
      sky-ship DEX + Space.
  - id: microlight-combat
    title: Combat and wounds
    engines: [microlight]
    text: >
      Everyone acts at once and the wounds land afterwards, so a dying foe still strikes. Guns roll
      DEX + Physical; blades, fists and thrown weapons STR + Physical; a vehicle's gun DEX +
      Technical, and a ship's MIND + Space. Damage is the weapon's dice + Effect − armour. It comes
      off END, then off STR or DEX as the hero's standing choice says, which lowers that DM. At STR
      or DEX 0 a hero is out of action.
  - id: microlight-autofire
    title: Autofire
    engines: [microlight]
    text: >
      Roll as many dice as the weapon's Auto rating and sort them into pairs, dropping an odd die.
      Each pair is an attack, on which skill counts for at most 1. You are asked how to pair them
      when you can trade more hits for a harder one. Hits stay on the target until it has had
      enough, then walk on to the next foe. A burst uses half a clip or a tenth of a belt, and
      towns refill both.
  - id: microlight-gear
    title: Credits, armour and augments
    engines: [microlight]
    text: >
      A hero starts with 2d6 × 1,000 credits and may spend 2,000 before play; the rest joins the
      purse at 100 credits a coin. Armour comes off every hit: Jack 1, Mesh 2, Cloth 3, Flack 4,
      Vacc 4, Combat 12, Battle 16, and Reflec 10 against lasers alone. Subdermal armour adds 3.
      Augmented stat gives +2 to one stat and augmented skill +1 to one skill, each once in a
      lifetime. What costs over 12,000 credits has to be found.
