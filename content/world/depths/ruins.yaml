scenes:
  - id: depths-firing-wall
    kind: delve
    title: The White Wall
    where: [ruin]
    tags: [corpse]
    text: >
      Somebody once lined people up here and used a raygun. Their shadows are still on the plaster,
      hands raised, and their rings and buckles lie in a row along the foot of the wall. Your own
      shadows slide in among them as you pass. When you walk on, {hero}'s stays behind. Two of the
      others have it by the wrists.
    choices:
      - id: fight
        label: Take it back by force
        text: >
          They peel off the wall with a sound like sticking plaster.
        fight:
          foes: [leftover, leftover, leftover]
          range: close
          won:
            text: >
              The shadow creeps back to {hero}'s heels, and stays very close. There is nobody left
              to mind about the rings.
            effects: [{coin: 6}]
      - id: names
        label: Read out the sentence, and say it is served
        check: {skill: lore}
        success:
          text: >
            The notice by the door says that they would not be packed. {hero} reads each name in the
            old speech, and one by one they put their hands down.
          effects: [{grit: 1}, {condition-all: emboldened}]
        failure:
          text: >
            {hero} gets as far as the word for "fire" before recognising it. The whole wall
            flinches, and so does everything attached to it.
          effects: [{harm: light}, {condition: shaken}]
      - id: tear
        label: Walk on until it tears free
        cost: {harm: light}
        text: >
          It stretches the length of the room, and parts at one wrist. The cold of the torn place lasts for
          days.
        effects: [{condition: chilled}]

  - id: depths-old-window
    kind: delve
    title: The Slow Window
    where: [ruin]
    tags: [relic]
    text: >
      Light takes a thousand years to get through this pane. In it a huge red sun hangs over a
      country with no edge, hills behind hills behind hills, and a crowd stands at a rope, watching
      your world being lifted away. They are the ones who were not packed. Some are holding children
      up. The window blocks the passage from wall to wall.
    choices:
      - id: cut
        label: Ease it from its frame, and keep a corner
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            The lead peels back and the pane swings like a door. You take a chip with a bird in it.
            The bird is still flying.
          effects: [{coin: 8}]
        failure:
          text: >
            It cracks, and ten centuries of afternoon come out at once.
          effects: [{harm-all: graze}, {condition-all: dazzled}]
      - id: watch
        label: Watch until you see how the masons left
        check: {skill: nerve}
        success:
          text: >
            A workman comes close, presses a stone beside the frame, and goes back to stand with the
            crowd. You press the same stone. {hero} waves, before going through.
          effects: [{condition: inspired}]
        failure:
          text: >
            The red sun gutters, and {hero} sees them understand. You break through the wall beside
            it, in the end, so as not to look again.
          effects: [{condition: shaken}, {condition-all: weary}]
      - id: bend
        label: Bend the old light into a bottle
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery, difficulty: routine}
        success:
          text: >
            The picture pours off the glass like syrup, leaving it clear and brittle. What {hero}
            corks up is very hot.
          effects: [{item: fire-egg}, {coin: 3}]
        failure:
          text: >
            {hero} has heard too much about dying suns to keep a steady pulse. The spell spills.
          effects: [{harm: light}]

  - id: depths-keystone
    kind: delve
    title: What Holds the Roof
    where: [ruin]
    tags: [dark, treasure]
    text: >
      The ceiling has come down in one piece, and stopped two feet from the floor. What stopped it
      is a strongbox. Grit trickles from the slab whenever anyone speaks. On your stomachs, halfway
      across, you come level with the lock, and can see that it has never been opened.
    choices:
      - id: pick
        label: Open it where it stands
        check: {skill: locks}
        success:
          text: >
            The front drops. {hero} draws out the contents with two fingers, and you are all just
            clear when the empty box begins to fold.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            The box's door was bearing some of the load. As it opens the slab drops six inches, and you
            squeeze out flayed and empty-handed.
          effects: [{harm-all: light}]
      - id: lift
        label: Take the weight, and kick the box out
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            For three seconds {hero} is part of the building. The box skids out at the far side, and
            so, without some skin, do you.
          effects: [{loot: fine}]
        failure:
          text: >
            The slab settles an inch, and {hero} has to be drawn out from under it like a letter.
          effects: [{harm: serious}]
      - id: prop
        label: Jam your own gear in, and just get across
        text: >
          You hear it being crushed flat behind you as you wriggle the last yards.
        effects: [{lose-gear: 1}, {condition: weary}]
      - id: dig
        label: Dig the floor out from under it
        when: {heritage: clurian}
        check: {skill: hard-graft}
        success:
          text: >
            {hero} has lifted potatoes from worse. A trench, a pier of rubble, another trench, and
            the box drops out of its own accord.
          effects: [{loot: fine}]
        failure:
          text: >
            Under the flagstones are more flagstones. {hero} goes on well past the point of sense.
          effects: [{condition: weary}, {harm: graze}]

  - id: depths-sentry-court
    kind: delve
    title: The Clean Circle
    where: [ruin]
    tags: [machine, fire]
    text: >
      Rubble and cobweb choke the hall, except for a circle twenty paces across, where the floor is swept and
      slightly glazed. A brass pillar stands at the centre, with one foot on a chest. A moth blunders over the
      line. There is a click and a thread of red light, and a pinch of ash comes down.
    choices:
      - id: rush
        label: Rush it, for the chest
        text: >
          The head turns. A smaller eye detaches itself from the top, and rises, ringing.
        fight:
          foes: [brass-sentry, watch-eye]
          range: long
          won:
            text: >
              The pillar sags like a candle. Within the minute, the first spider is over the line.
            effects: [{loot: fine}]
      - id: lens
        label: Put out its eye from behind a column
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            The lens stars. It goes on firing at the cracks, straight up, while you drag the chest
            from under it.
          effects: [{loot: common}, {coin: 3}]
        failure:
          text: >
            The shot rings off its collar. It cuts the column in half.
          effects: [{harm: graze}]
          fight: {foes: [brass-sentry], range: long, ambush: foes}
      - id: dead
        label: Be a cold thing, and drift across
        when: {heritage: xagzan}
        check: {skill: still-pulse}
        success:
          text: >
            At two beats a minute {hero} is of no more interest than the floor. The switch is at the
            back, under a little flap.
          effects: [{loot: fine}]
        failure:
          text: >
            One heart stays quiet. The other is startled by a cinder, and gives a single thump, and the red
            thread finds it.
          effects: [{harm: serious}]

  - id: depths-own-backs
    kind: delve
    title: The Party in Front
    where: [ruin]
    tags: [dark, sorcery]
    text: >
      Ahead of you in the passage is a light, and someone's back. It is your own. Some gate-cutter's
      experiment has joined this corridor to itself, and both ways lead here. You pass the same skeleton three
      times; it has worn its boots through. Then you see what holds the loop shut: a spinning violet prism,
      hovering behind the head of the figure in front. Turn round, and it dodges, and stays behind you.
    choices:
      - id: shoot
        label: Shoot the prism off your own neck
        check: {skill: shooting}
        success:
          text: >
            {hero} fires at the figure in front, a hair high, and the prism bursts just behind. The corridor
            comes unjoined with a twang. You take the skeleton's pack as you go.
          effects: [{loot: common}]
        failure:
          text: >
            {hero} is shot in the back, and has nobody else to blame. The second try breaks the prism.
          effects: [{harm: light}, {condition: shaken}]
      - id: grab
        label: Reach behind you, and grab it blind
        check: {skill: hand-to-hand}
        success:
          text: >
            It is like shaving in two mirrors. {hero} gropes backwards, steering by the hand of the figure in
            front, and wrenches the prism out of the air. The walls straighten.
          effects: [{grit: 1}, {condition: emboldened}]
        failure:
          text: >
            {hero} catches it by an edge, and is wrung like a cloth before it cracks and lets you out.
          effects: [{harm: light}, {condition: weary}]
      - id: seam
        label: Feel for the seam, and unpick it
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            Apprentice work. {hero} leads you over the join and pulls one thread. The prism drops, cold, and
            is worth something as a jewel.
          effects: [{coin: 6}]
        failure:
          text: >
            The seam closes early, through your baggage.
          effects: [{lose-gear: 1}]
      - id: behind
        label: Pounce on it, from behind yourself
        when: {heritage: anuran}
        check: {skill: bite-from-behind, difficulty: routine}
        success:
          text: >
            {hero} leaps at the figure in front, which leaps too, but a long tongue makes up the difference.
            The prism cracks, and the loop spills out all that was ever lost in it.
          effects: [{loot: common}]
        failure:
          text: >
            {hero} lands on the hindmost figure, bites with great force, and yells. The thrashing about breaks
            the prism.
          effects: [{harm: light}]

  - id: depths-glass-fever
    kind: delve
    title: The Quiet Ward
    where: [ruin]
    tags: [corpse, dark]
    text: >
      Cots have been dragged in here and set in rows. The people on them have turned to glass, from
      the feet up, so that your light goes through the whole room and shows every bone. The nurse is
      glass too, in her chair by the medicine chest. A fine bright dust lies over everything, and
      stirs at your step.
    choices:
      - id: chest
        label: Mask up properly, and sort the medicines
        check: {skill: medicine}
        success:
          text: >
            Wet cloths, slow steps. Her notes are in the lid. She had found the cure, and there was
            one dose, and she was still deciding.
          effects: [{item: surgeons-bag}]
        failure:
          text: >
            The cloth slips. By the far door {hero}'s fingertips have begun to clink, and the
            scraping is not pleasant.
          effects: [{condition: fevered}]
      - id: breath
        label: Cross on one breath
        check: {skill: endurance, who: worst}
        success:
          text: >
            You burst out at the other end with spots before your eyes, and a small glass hand
            mirror that was lying in the way.
          effects: [{coin: 3}]
        failure:
          text: >
            {hero} gasps at the last cot but one, and coughs glitter.
          effects: [{harm: light}, {condition: poisoned}]
      - id: taste
        label: Taste out a lane of clean air
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            A draught winds between the cots, no wider than a plank. {hero} leads you along it, by
            way of the chest.
          effects: [{item: knit-bone}, {item: bandages}]
        failure:
          text: >
            {hero} puts out a tongue, and draws it back glittering. The sickness starts before the far door.
          effects: [{condition: poisoned}]
      - id: burn
        label: Burn out the ward, and cross the ashes
        text: >
          You throw in your lamp oil and cooking fat, and shut the door. The glass people ring as they crack.
          When it has cooled there is no dust left, and no medicine.
        effects: [{supplies: -2}]

  - id: depths-the-model
    kind: delve
    title: To Scale
    where: [ruin]
    tags: [relic, machine]
    text: >
      Under a locked dome lies Ephaphus, four feet across, with real clouds. The rim is crumbling as
      you watch. Through the lens on its brass arm you find this very building, and a hole in its
      roof, and some specks bent over a dome. The model's Lamp is a diamond. The door beyond is
      geared to the same works, and has stuck.
    choices:
      - id: study
        label: Free the gears, and study the country
        check: {skill: machines}
        success:
          text: >
            The door grinds up. You take turns at the lens, tracing roads, and try not to notice the
            carts on them.
          effects: [{survey: 7}, {rumour: 1}]
        failure:
          text: >
            {hero}'s elbow jogs the table. The earthquake arrives at once.
          effects: [{harm-all: light}]
      - id: reach
        label: Unlock the dome, and reach in for a jewel
        check: {skill: locks, difficulty: difficult}
        success:
          text: >
            You dare not touch the Lamp, but there is a spare in a clip beside it. As {hero} lifts
            it out, the daylight is briefly crossed by four enormous bars.
          effects: [{coin: 10}, {deed: "You reached into a model of the world, and your hand darkened the sky."}]
        failure:
          text: >
            The pick skids in and falls. Far overhead something a mile long comes whistling down,
            and misses, and the ceiling lands on you anyway.
          effects: [{harm-all: light}, {condition: shaken}]
      - id: force
        label: Force the door without shaking the table
        check: {skill: might}
        success:
          text: >
            It rises by hairs. Not one tiny tree trembles.
        failure:
          text: >
            It slips. {hero} puts a shoulder under it, sooner than let it bang.
          effects: [{harm: light}]
      - id: lens
        label: Use the lens, and find another way round
        text: >
          You trace the roads for miles, and a back stair out of this very room. It is long, steep and half
          fallen in.
        effects: [{survey: 3}, {condition-all: weary}]

  - id: depths-wire-room
    kind: delve
    title: Offcuts
    where: [ruin]
    tags: [corpse, treasure]
    text: >
      The room looks empty. On the floor lies a treasure hunter, in slices. When the dust of your
      arrival drifts inward it parts along dozens of straight lines: cutting wire, left over from
      the Packing, too thin to have a side. His satchel has rolled into the middle, with only one
      corner off.
    choices:
      - id: flour
        label: Throw flour, and see every strand
        cost: {supplies: 2}
        text: >
          The web stands out white for a moment at a time. It takes all the flour you have, but you
          come out with the satchel and the same number of ears.
        effects: [{loot: common}]
      - id: feel
        label: Feel a way through with a blade
        check: {skill: blades}
        success:
          text: >
            Tick, and turn. Tick, and duck. {hero} brings you out by way of the satchel, for the
            loss of a quarter-inch of steel.
          effects: [{loot: common}, {coin: 2}]
        failure:
          text: >
            It does not hurt at all. {hero} only finds out in the next room, from the footprints.
          effects: [{harm: serious}]
      - id: leap
        label: Leap through the one big gap
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            Legs together, eyes shut. {hero} lands by the spool, and winds the whole web in. A yard
            of it, on a handle, will fetch a great deal.
          effects: [{loot: common}, {coin: 6}]
        failure:
          text: >
            The gap is wide enough for an Anuran's head and shoulders. It takes a slice off each hip.
          effects: [{harm: light}, {condition: lamed}]

  - id: depths-fencing-master
    kind: delve
    title: The Lesson
    where: [ruin, derelict]
    tags: [duel, machine]
    text: >
      A headless steel figure stands on a strip of rotted matting, with a red heart painted on its
      chest. It salutes. The button wore off its foil long ago, and the pupils since then are
      stacked behind a curtain. The far door has no handle. Over it, a scoreboard shows a very large
      number, and a nought.
    weight: 2
    choices:
      - id: fence
        label: Take guard, and learn what it knows
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            It fights in a style that died with the old sun. On the tenth pass {hero} sees how it is done, and
            does it back. The nought rolls over, shedding rust.
          effects: [{teach: blades}]
        failure:
          text: >
            It runs {hero} through, corrects the position of the feet, and opens the door for the
            end of class.
          effects: [{harm: serious}]
      - id: mob
        label: Forget the rules and smash it
        text: >
          A whistle blows. The wall opens, and the school's porter rolls out to deal with you.
        fight:
          foes: [brass-sentry, floor-polisher]
          range: close
          won:
            text: >
              The master has stood aside throughout, as from something beneath notice. It drops its
              foil at your feet and turns to the wall.
            effects: [{item: duelling-foil}]
      - id: foresee
        label: Name each thrust before it comes
        when: {heritage: mantic}
        check: {skill: foresight}
        success:
          text: >
            "Low, high, low, feint." It slows, and stops. Having nothing to teach, it presents
            {hero} with the school cup.
          effects: [{coin: 7}]
        failure:
          text: >
            {hero} calls three thrusts correctly. The machine has a fourth, kept for pupils who talk, and
            afterwards it opens the door.
          effects: [{harm: light}]
