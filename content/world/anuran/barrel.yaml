# A side quest: sixty tadpoles go inland, growing legs and opinions.
quests:
  - id: anuran-barrel
    title: This End Wet
    people: anuran
    rumoured: true
    summary: >
      A nurse at the Common Pond has ladled sixty tadpoles into a barrel, which is kidnapping from everybody.
      She wants them taken to the sweet water at Dabbery Mill before they get their legs.
    stages:
      - {scene: anuran-barrel-load, site: common-pond, lead: Collect a barrel from Nurse Wump at the Common Pond.}
      - {scene: anuran-barrel-stilts, site: the-plughole, lead: Roll the barrel north past the Plughole.}
      - {scene: anuran-barrel-mill, site: dabbery-mill, lead: Pour what is left into the pond at Dabbery Mill.}

recruits:
  - id: anuran-wump
    name: Nurse Wump
    heritage: anuran
    skills: {medicine: adept, might: apprentice}

scenes:
  - id: anuran-barrel-load
    kind: quest
    title: Sixty, Assorted
    tags: [child]
    text: >
      Nurse Wump has forearms like hams and a barrel marked PICKLES. "Sixty tadpoles, the strongest I've
      got, and they'll not last the month in this water. I'm coming too." The barrel says something. "No,
      we are NOT nearly there." Any tadpole in the Pond may be anybody's, so taking one is kidnapping from
      the whole nation, and the only dry path runs between two rows of doting parents.
    choices:
      - id: bluff
        label: Roll it past them as pickles
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            "I'm a pickle!" cries a small voice. {hero} repeats it, brightly, and is given a wide berth.
          effects: [{stage: anuran-barrel-stilts}]
        failure:
          text: >
            Somebody asks to try one, and lifts the lid. You leave at a run, with a mother's teeth in
            {hero}.
          effects: [{harm: light}, {standing: {anuran: -1}}, {stage: anuran-barrel-stilts}]
      - id: consent
        label: Take off the lid, and ask their consent
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} tells them where the barrel is going, and why. They file past it, each looking for a
            family likeness, and each finding one. Then they load you with food for the journey.
          effects: [{supplies: 3}, {standing: {anuran: 1}}, {stage: anuran-barrel-stilts}]
        failure:
          text: >
            They put it to the Chorus, and sit on the barrel until it has been sung. Wump steals it back
            the following night.
          effects: [{days: 1}, {stage: anuran-barrel-stilts}]
      - id: reeds
        label: Float it out through the leech beds
        text: >
          You wade with the barrel between you. On the far side Wump goes over everyone with a hot iron,
          and the leeches drop off as fat as marrows.
        effects: [{harm-all: graze}, {haste: -1}, {stage: anuran-barrel-stilts}]

  - id: anuran-barrel-stilts
    kind: quest
    title: Something in the Lid
    tags: [beast, child]
    text: >
      The tadpoles in your barrel have back legs now, and have elected a Speaker, who demands that the lid
      be left off. So it is off when the whine begins. Needle flies come across the marsh in line abreast.
      One dips, hardly slowing, and rises with the Speaker on its spike. You can see him going down the
      tube.

      The rest bank for another pass. Wump has thrown herself over the barrel and does not quite cover it.
    choices:
      - id: fight
        label: Stand over her and swat
        fight:
          foes: [needle-fly, needle-fly, needle-fly]
          won:
            text: >
              Fifty-nine, says Wump, counting. The barrel votes to eat the flies.
            effects: [{stage: anuran-barrel-mill}]
          lost: {goto: anuran-barrel-thinned}
          fled: {goto: anuran-barrel-thinned}
      - id: whirl
        label: Ride the whirlpool's rim, to shake them off
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            The downdraught takes the flies like fluff. {hero} kicks free on the third circuit, to shrill
            cries of "Again!"
          effects: [{haste: 2}, {stage: anuran-barrel-mill}]
        failure:
          text: >
            You strike the brass, and a stave goes.
          goto: anuran-barrel-thinned
      - id: shoot
        label: Take the whole line with one shot
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            {hero} steps three paces left and waits until there seems to be only one fly. Wings come down for
            some time.
          effects: [{grit: 1}, {stage: anuran-barrel-mill}]
        failure:
          text: >
            They break formation a moment early.
          goto: anuran-barrel-thinned

  - id: anuran-barrel-thinned
    text: >
      The flies feed until they can hardly rise. Afterwards Wump counts the tadpoles twice, and gets
      twenty-two of the sixty both times. None of them objects to the lid.
    effects: [{flag: anuran-barrel-thinned}, {stage: anuran-barrel-mill}]

  - id: anuran-barrel-mill
    kind: quest
    title: Sweet Water
    tags: [child, bargain]
    text: >
      By the time you reach the millpond, Nurse Wump's barrel of tadpoles is walking by itself, on legs
      stuck through the bunghole. Hester Dabbery says that they may stay and welcome, only there is a
      pike. He had a calf in June, and before that a Pottle. As she speaks a duck goes under without a
      ripple.

      The children have never smelled fresh water, and are climbing out.
    choices:
      - id: bait
        label: Be the bait, and hold on to the pike
        cost: {harm: serious}
        text: >
          {hero} paddles. It is like being shut in a gate. You haul them both up the bank, and Wump finishes
          it with the lid.
        effects: [{supplies: 3}]
        goto: anuran-barrel-poured
      - id: stalk
        label: Lie in the weed, and out-pike him
        when: {heritage: anuran}
        check: {skill: bite-from-behind, difficulty: average}
        success:
          text: >
            {hero} takes the pike just behind the gills. The pond boils, and {hero} walks out of it
            backwards, dragging him by the tail.
          effects: [{supplies: 3}, {grit: 1}]
          goto: anuran-barrel-poured
        failure:
          text: >
            He has had the same idea. They go round and round, each with a mouthful of the other, until Wump
            nets both.
          effects: [{harm: light}]
          goto: anuran-barrel-poured
      - id: sluice
        label: Strand him with the mill sluice
        check: {skill: might, difficulty: average}
        success:
          text: >
            {hero} winds until nine feet of pike lie gasping on the weed. There is a watch inside him, and
            other things.
          effects: [{loot: common}]
          goto: anuran-barrel-poured
        failure:
          text: >
            The wheel sticks. You have to sit on the children all the next day, while the millwright frees it.
          effects: [{days: 1}]
          goto: anuran-barrel-poured

  - id: anuran-barrel-poured
    text: >
      They go in like a dropped tray. At dusk a thin, flat piping starts among the lilies: the first Chorus of
      Little Blomb, abolishing barrels.
    effects: [{deed: "You carried a barrel of tadpoles to sweet water, and founded Little Blomb."}, {flag: anuran-little-blomb}]
    branch:
      - when: {flag: anuran-barrel-thinned}
        text: >
          Wump will stay with them. She gives you her bag, and goes back to counting.
        effects: [{item: surgeons-bag}, {complete: anuran-barrel}]
      - text: >
          They abolish nurses next. Wump blows her nose, picks up her bag, and tells you that you all look
          peaky.
        effects: [{recruit: anuran-wump}, {standing: {anuran: 1}}, {complete: anuran-barrel}]
