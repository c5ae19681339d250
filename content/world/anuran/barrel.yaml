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
      You have the lid off the barrel, to give the tadpoles air, when a whine comes over the marsh. Needle
      flies! They come in low and fast, in line abreast. One dips, and rises with a tadpole kicking on its
      spike, and sucks him dry in the air.

      The lid has rolled away. Nurse Wump throws herself across the barrel, and cannot cover it all. The
      flies wheel for another pass. Beside you roars the whirlpool of the Plughole.
    choices:
      - id: fight
        label: Stand over Wump, and fight them off
        fight:
          foes: [needle-fly, needle-fly, needle-fly]
          won:
            text: >
              You stamp the last wing into the mud. Wump climbs off the barrel, bleeding, and counts.
              "Fifty-nine. Get that lid, and MOVE."
            effects: [{stage: anuran-barrel-mill}]
          lost: {goto: anuran-barrel-thinned}
          fled: {goto: anuran-barrel-thinned}
      - id: whirl
        label: Ride the whirlpool, to drown the flies
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            You launch the barrel and cling on. The flies dive after you, and the downdraught sucks them
            under. On the third circuit {hero} steers clear, and the current flings you far up the
            channel.
          effects: [{haste: 2}, {stage: anuran-barrel-mill}]
        failure:
          text: >
            The current smashes the barrel against the brass rim. A stave bursts, tadpoles spill into the
            shallows, and the flies come down.
          goto: anuran-barrel-thinned
      - id: shoot
        label: Hit the whole line with one shot
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            {hero} sidesteps, waits until the flies are exactly in line, and fires. The beam goes through
            them all. Burning wings shower into the marsh.
          effects: [{grit: 1}, {stage: anuran-barrel-mill}]
        failure:
          text: >
            The line breaks as {hero} fires. The beam hits water, and the flies are past you and into the
            barrel.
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
      You have got Nurse Wump's tadpoles to the millpond, when Hester Dabbery comes running. "Not yet!
      There's a pike!" A long ridge of water crosses the pond. A swan goes under with one shriek, and the
      ridge turns towards your bank.

      The tadpoles have legs now, and have smelled fresh water. They are swarming over the side of the
      barrel faster than Wump can throw them back.
    choices:
      - id: bait
        label: Let the pike bite you, and hang on
        cost: {harm: serious}
        text: >
          {hero} plunges in. The jaws close like a mantrap, and {hero} grips the gills and holds on. Wump
          hauls both ashore, and beats the pike dead with the lid. There is meat for days.
        effects: [{supplies: 3}]
        goto: anuran-barrel-poured
      - id: stalk
        label: Dive, and bite the pike from behind
        when: {heritage: anuran}
        check: {skill: bite-from-behind, difficulty: average}
        success:
          text: >
            {hero} slides under the weed and strikes behind the gills. The pond boils red. Then {hero}
            backs up the bank, dragging several days' dinner.
          effects: [{supplies: 3}, {grit: 1}]
          goto: anuran-barrel-poured
        failure:
          text: >
            The pike turns first, and takes {hero} by the leg. They thrash across the pond, locked together,
            until Wump gets a net over both.
          effects: [{harm: light}]
          goto: anuran-barrel-poured
      - id: sluice
        label: Heave the sluice open, and strand him
        check: {skill: might, difficulty: average}
        success:
          text: >
            {hero} wrenches the wheel round, and the pond roars out through the gate. The pike is left
            thrashing on the mud. You slit him open, and take what his last victim was carrying.
          effects: [{loot: common}]
          goto: anuran-barrel-poured
        failure:
          text: >
            The wheel jams. You fight the tadpoles back into the barrel, and hold the lid down until next day,
            when the millwright frees the gate and gaffs the pike.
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
