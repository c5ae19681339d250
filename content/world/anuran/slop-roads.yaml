# Encounters in the Slop and other wet places.
scenes:
  - id: anuran-doily
    kind: encounter
    title: The Lawn
    where: [swamp, anuran]
    tags: [beast, water]
    text: >
      In the middle of the mire lies an acre of perfect lawn. A pedlar is sitting on it with his pack
      beside him, and seems to be sitting in a dip.

      "Don't step on!" he calls. "It doesn't hurt, that's the devil of it. I only stopped to do my boots."
      The lawn has digested him up to the ribs. All round the edge, the turf has started to curl up like a
      pie crust.
    choices:
      - id: pack
        label: Run for his pack before it closes
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            He holds it out for {hero}, and mentions that the strap needs seeing to. The lawn shuts behind you
            with a kiss.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            {hero} falls, feels lovely, and is dragged off it with a good deal of surface missing.
          effects: [{harm: serious}]
      - id: letter
        label: Stay, and take down a message
        text: >
          It is to his sister, mostly about where things are. He is telling you about the valuables that
          wash up under the old Pumping Station when the lawn reaches his lungs.
        effects: [{survey: 3}, {reveal: pumping-station}, {condition: shaken}]
      - id: burn
        label: Burn it out, so that it gets no one else
        cost: {supplies: 2}
        text: >
          "Good idea," says the pedlar. You pour on your cooking oil. The lawn screams from underneath, and
          rolls over, and its belly is all buttons.
        effects: [{standing: {anuran: 1}}, {deed: "You burnt the man-eating lawn of the Slop, and the pedlar with it."}]
      - id: leap
        label: Snatch the pack without touching down
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} crosses the acre in one arc, tongue trailing. "Oh, well done," says the pedlar.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            {hero} lands a yard short of the far side, and leaves the soles of both feet on the grass.
          effects: [{harm: light}]

  - id: anuran-two-ruts
    kind: encounter
    title: A Covered Bridge
    where: [swamp, anuran]
    tags: [beast, dark]
    text: >
      The causeway runs into a low tunnel, pink inside, with a fringe of white stones along the top. Cart
      tracks go in. A drommet's harness bell is ringing somewhere at the back, slower and slower, and
      somebody is beating on something soft and shouting that he has children.

      A warm wind blows out of the tunnel, and then, after a time, in. The carter has driven into a mud
      gulper's mouth.
    choices:
      - id: cut
        label: Cut the carter out
        fight:
          foes: [mud-gulper, bolster-leech]
          range: close
          won:
            text: >
              He slides out bald, in the remains of a cart. He has no children, he admits, but he has a cash
              box.
            effects: [{coin: 7}, {deed: "You cut a carter out of a mud gulper."}]
      - id: tickle
        label: Reach in and tickle its throat
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            {hero} finds the dangling part and swings on it. You are hit by a carter, a drommet and a month of
            other traffic.
          effects: [{loot: fine}, {condition-all: reeking}]
        failure:
          text: >
            The stones come down. You get {hero} back, and the shouting stops.
          effects: [{harm: serious}]
      - id: jack
        label: Stand in the jaws and hold them open
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            "Please mind the doors," says {hero}, buckling a little. The carter leads his beast out, and gives
            you the load.
          effects: [{supplies: 4}, {harm: graze}]
        failure:
          text: >
            {hero} is folded double and spat into a tree.
          effects: [{harm: light}]
      - id: round
        label: Wade round it while it is busy
        text: >
          It is a long way round, and you can hear the carter for most of it.
        effects: [{haste: -1}]

  - id: anuran-lights
    kind: encounter
    title: The Night the Mud Breathes
    where: [swamp, anuran]
    text: >
      The marsh is giving up its gas. Bubbles as big as haystacks heave out of the mud, each in a skin of
      shining slime, and rise through the dusk by hundreds. Some have carried up a piece of the old sea bed: a
      starfish, an anchor, a shoal of bones still in formation. Anuran boys are riding them, and stepping off
      on to treetops. The wind is going your way.
    choices:
      - id: ride
        label: Catch one, and ride the wind
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            You lie spread on the trembling top of it, with the whole Slop glimmering below and a fleet of
            ships in bottles shining far off, and come down miles on.
          effects: [{haste: 3}, {survey: 3}, {reveal: bottled-fleet}]
        failure:
          text: >
            {hero} looks down and takes a tighter grip. You fall a long way, through the smell.
          effects: [{harm-all: graze}, {condition-all: reeking}]
      - id: pot
        label: Shoot down the one with a chest in it
        check: {skill: shooting, difficulty: average}
        success:
          text: >
            It goes up in a sheet of green flame, and a purser's chest lands at your feet, open.
          effects: [{coin: 7}]
        failure:
          text: >
            {hero} hits the bubble just overhead, and it bursts in flames.
          effects: [{harm: light}, {condition-all: dazzled}]
      - id: watch
        label: Rest here, and watch them go
        text: >
          Very high up they meet the Glass, and roll along it, looking for the way out.
        effects: [{haste: -1}, {heal-all: light}]

  - id: anuran-widow-leech
    kind: encounter
    title: Bed and Breakfast
    where: [swamp, anuran]
    tags: [beast, secret]
    text: >
      The inn on stilts is cheap, and the beds are wonderful: long, grey, warm, and shaped to the body. It
      is past midnight when a mattress swallows. The beds are leeches, and have been at you for hours.

      The landlady is in the doorway with a candle and a row of jugs. "Only a pint," she whispers.
      "They're all I've got. They hardly ever go too far." Under the stairs you noticed a lot of luggage.
    choices:
      - id: fight
        label: Get up and kill the beds
        fight:
          foes: [bolster-leech, bolster-leech, bolster-leech]
          range: close
          ambush: foes
          won:
            text: >
              The room is ankle deep in former guests. She sits in it, stroking a bolster, while you go
              through the luggage.
            effects: [{loot: fine}, {deed: "You slaughtered the beds at an inn in the Slop."}]
      - id: terms
        label: Let them feed, and charge her by the pint
        cost: {harm: light}
        text: >
          She pays like a lamb, and does you a black pudding for the road. You leave it on a gatepost.
          Whatever else was in your blood has gone too.
        effects: [{coin: 6}, {cure: band}]
      - id: threat
        label: Threaten to burn the inn down
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            She salts them off you herself, sobbing, and takes down the sign. You are given the pick of the
            lost property.
          effects: [{loot: common}]
        failure:
          text: >
            It comes out as a sigh. She tucks {hero} in.
          effects: [{harm: light}, {condition-all: weary}]

  - id: anuran-nuil-raft
    kind: encounter
    title: Room for One More
    where: [swamp, sea, anuran, plains, forest, hills, fungus]
    when: {met: nuil}
    cast: [nuil]
    tags: [water, child]
    text: >
      A river has burst its banks. A green door is crossing the flood with eight Anuran infants on it, too
      new to swim in salt. Nuil, the Grotto Kin who carries it everywhere, is underneath, pushing, with
      only his blistered face out. He could sink through the riverbed and be safe in a moment. Behind him
      the back of a mud gulper is closing at about the speed of a trotting dog.
    also:
      - when: {flag: nuil-knocked}
        text: >
          One of the infants keeps banging the knocker. "Come in," he gasps, each time.
      - when: {flag: nuil-mocked}
        text: >
          He sees who you are, and does not call out.
    choices:
      - id: tow
        label: Get a line to the knob and haul
        check: {skill: might, difficulty: average, timed: true}
        success:
          text: >
            The door comes up the bank like a sledge. Jaws close on the letter flap. Nuil thinks something at
            you that keeps you warm all day.
          effects: [{standing: {grotto-kin: 1, anuran: 1}}]
        failure:
          text: >
            The line slips, and the jaws tip the door. You land Nuil and six of the eight.
          effects: [{condition-all: shaken}]
      - id: splash
        label: Jump in, and be the nearer meal
        fight:
          foes: [mud-gulper]
          range: close
          ambush: foes
          won:
            text: >
              When you crawl out he has stood the door up on the bank, and is showing them through it one at a
              time.
            effects: [{standing: {grotto-kin: 1, anuran: 1}}, {deed: "You fought a gulper for Nuil's door and its eight passengers."}]
      - id: feed
        label: Throw your provisions in its path
        cost: {supplies: 3}
        text: >
          The ridge of water swerves, and your bacon goes down in one gulp. Nuil grounds the door, counts
          his passengers, and wipes their feet.
        effects: [{standing: {grotto-kin: 1}}]

  - id: anuran-ferry-drag
    kind: encounter
    title: The Last Hundred Yards
    where: [swamp, anuran, salt-flats, plains]
    when: {met: ferryman, not: {played: mantic-ferry-afloat}}
    cast: [ferryman]
    tags: [machine]
    text: >
      A groove comes over the horizon, and at the end of it is the salt ferry. Its Automaton pilot, Do Not
      Immerse, means to see it float. He has the hawser over his shoulder, where it has worn halfway
      through. Ahead, beyond one bank of sucking mud, is a creek that runs to the sea. He has been stuck
      here for six days, and a row of Anurans has brought lunch.

      "We apologise," he says, sinking, "for the delay."
    also:
      - when: {flag: ferryman-insulted}
        text: >
          "Passengers previously ejected may push."
    choices:
      - id: shove
        label: Get in the mud and shove
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            The mud lets go with a belch. The bow dips, and lifts, by itself. He stands looking at that, then
            presses the fare box on you.
          effects: [{coin: 5}, {standing: {automaton: 1}}, {deed: "You pushed the salt ferry down to real water."}]
        failure:
          text: >
            You gain four feet and lose a bag. He logs it as a good day's run.
          effects: [{lose-gear: 1}]
      - id: hire
        label: Pay the audience to lick the keel
        cost: {coin: 4}
        text: >
          Twenty tongues lay down a slipway. The ferry goes by like soap, with its pilot running after it
          ringing a bell.
        effects: [{standing: {automaton: 1}}]
      - id: rig
        label: Make a winch out of the paddle wheel
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            It works once, violently. He takes you down the creek as his first passengers, hugging the bank.
          effects: [{haste: 3}, {standing: {automaton: 1}}]
        failure:
          text: >
            {hero} hitches the cable to a tree and starts the winch. The ferry stays put, and the tree
            arrives at speed.
          effects: [{harm: light}]
      - id: lighten
        label: Make him strip the ferry, to lighten her
        text: >
          Off come the benches, the funnel and the brass bell that he has polished every morning. The bare
          hull slides down to the creek. He tells you to take the fittings away where he cannot see them.
        effects: [{coin: 5}, {standing: {automaton: -1}}]

  - id: anuran-slab-rain
    kind: encounter
    title: The Pool Overhead
    where: [swamp, sea, anuran]
    when: {doom: 50}
    tags: [cosmos, height]
    text: >
      A mere has come loose in one piece. It hangs thirty feet above its bed, wobbling, with the ringed
      planets magnified in it and its fish still going round. A family of Anurans is inside. They have swum to
      the bottom and are looking down at you, while frost spreads across the top. The father has pushed the
      smallest out through the underside, and is holding her by one foot.
    choices:
      - id: catch
        label: Get underneath, and call for all of them
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            They come like ripe plums, in order of size. {hero} gets under all five, including, unwisely, the
            grandmother.
          effects: [{harm: graze}, {standing: {anuran: 2}}, {deed: "You caught a family as they dropped out of a flying lake."}]
        failure:
          text: >
            You catch the smallest. The rest are still deciding who should go next when the frost reaches
            them.
          effects: [{condition-all: shaken}]
      - id: one
        label: Make sure of the child, and get clear
        text: >
          He lets go, and sees her land. His arm is still sticking out, waving, when it turns white. You carry
          her to the next village.
        effects: [{haste: -1}, {standing: {anuran: 1}}]
      - id: spell
        label: Burst the lake
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          It costs a fortnight of heartbeats. The whole mere falls on you, with everyone in it alive, and a
          great many perch.
        effects: [{supplies: 3}, {standing: {anuran: 1, xagzan: 1}}]

  - id: anuran-salt-parade
    kind: encounter
    title: Mind the Plates
    where: [swamp, anuran, salt-flats]
    when: {doom: 30}
    tags: [corpse]
    text: >
      The reeds are black here, and crackle. Across the path sits a line of Anurans, a whole hamlet on the
      move, with their bundles on their heads. They are crusted white and hollow as pastry. Little round
      holes have been bored in their backs.

      The last one blinks. "Water," she says. "Mind the plates." All about you on the ground lie brine
      ticks, as flat and brown as plates. They have drunk the others dry, and are edging nearer.
    choices:
      - id: stamp
        label: Stand over her, and break the plates
        fight:
          foes: [brine-tick, brine-tick, brine-tick]
          range: close
          won:
            text: >
              You roll her in a puddle until she unwrinkles. She goes down the line, taking the savings out of
              each bundle, and gives you half.
            effects: [{coin: 6}, {standing: {anuran: 1}}]
      - id: decoy
        label: Throw your waterskins, and grab her
        cost: {supplies: 2}
        text: >
          The skins vanish under a clattering heap. She weighs no more than a hat, and directs you to a spring
          in a voice like a page turning.
        effects: [{standing: {anuran: 1}}, {haste: 1}]
      - id: steps
        label: Walk where they are about not to be
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} strolls in and out, with ticks snapping shut on every footprint, and brings her and her
            bundle.
          effects: [{coin: 3}, {standing: {anuran: 1}}]
        failure:
          text: >
            {hero} gets her out. But she is an awkward load, and a tick fastens on while both hands are
            full.
          effects: [{harm: light}, {condition: weary}]
      - id: snatch
        label: Dash in and snatch her
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} is in and out with the ticks clattering behind. She weighs nothing. She asks you to go
            back for her husband, and then says no, never mind.
          effects: [{standing: {anuran: 1}}]
        failure:
          text: >
            Three of them get their drills in. {hero} comes out shrivelled, and she has stopped blinking.
          effects: [{harm: serious}]
