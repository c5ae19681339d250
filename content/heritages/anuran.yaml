heritages:
  - id: anuran
    name: Anuran
    plural: Anurans
    names: anuran-name
    summary: Leaps, swims and bites; deserts hurt
    text: >-
      You are a toad the size of an armchair, raised by a whole pond. You bite from behind, which
      spares people the worry. With you to lead, the band crosses swamp and sea like open road,
      and you have an edge on sneaking there. Your skin must stay wet: each day's march over
      desert, salt or glass grazes you.
    skills:
      bite-from-behind: adept
      long-leap: apprentice
      big-throat: apprentice
      blades: apprentice
      waters: adept
      sneaking: apprentice
      haggling: apprentice
      stealing: apprentice
      wastes: feeble
    gifts: [polite-bite, one-bound]
    later-gifts: [point-of-order, tongue-out]
    strong: [agility]
    traits:
      easy-ground: [swamp, sea]
      hard-ground: [desert, salt-flats, glass]
      edges:
        - {skills: [sneaking], when: {any: [{at: swamp}, {at: sea}]}}
    gear: [eel-spear]

skills:
  - id: bite-from-behind
    name: Anuran (Bite from Behind)
    text: Lying in wait, and seizing whoever has not turned round yet.
    talent: agility
    field: stealth
    access: heritage
  - id: long-leap
    name: Anuran (Long Leap)
    text: Jumping, diving, and crossing gaps and water.
    talent: agility
    field: physical
    access: heritage
  - id: big-throat
    name: Anuran (Big Throat)
    text: Bellowing, mimicry, swaying a crowd and swallowing the evidence.
    talent: presence
    field: social
    access: heritage

gifts:
  - id: polite-bite
    name: The Polite Bite
    text: In a fight, roll Bite from Behind to wound one foe seriously and give everyone an edge against it.
    power:
      use: fight
      check: {skill: bite-from-behind}
      text: "{hero} sails overhead and lands out of sight. There is a noise like a trunk being shut."
      effects: [{expose: foe}, {strike: serious}]
      recharge: 1
  - id: one-bound
    name: With One Bound
    text: After failing at athletics, sneaking, mountains or waters, try again with Long Leap.
    power:
      use: rescue
      check: {skill: long-leap}
      rescues: [athletics, sneaking, mountains, waters]
      text: "{hero} folds up, unfolds, and is forty feet from the problem."
      recharge: 2
  - id: point-of-order
    name: Point of Order
    text: In a fight, roll Big Throat to cost every foe its action and shake their morale.
    power:
      use: fight
      check: {skill: big-throat, difficulty: routine}
      text: "{hero} swells to twice the size and says one word. Birds drop out of the air."
      effects: [{stun: all}, {rout: 1}]
      recharge: 4
  - id: tongue-out
    name: Tongue Out
    text: Fish the air and the puddles as you go, for three days of supplies. Nobody asks what it is.
    power:
      use: road
      when: {not: {any: [{at: desert}, {at: salt-flats}, {at: glass}, {at: ice}, {at: cosmos}]}}
      text: "{hero} is busy at the roadside all morning, and presses the results into a loaf."
      effects: [{supplies: 3}]
      recharge: 7
