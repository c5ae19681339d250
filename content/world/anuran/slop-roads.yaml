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
            {hero} crosses the acre in one arc, tongue trailing. "Oh, well done," says the pedlar. The
            tongue has brushed the grass, and is numb for days.
          effects: [{loot: common}, {coin: 4}, {condition: poisoned}]
        failure:
          text: >
            {hero} lands a yard short of the far side, and leaves the soles of both feet on the grass.
          effects: [{harm: light}]

  - id: anuran-two-ruts
    kind: encounter
    title: The Reed Bed
    where: [swamp, anuran]
    tags: [water, corpse]
    text: >
      Reeds stand out of the mud in rows, and each is breathing. A whole Anuran village has buried itself
      with its savings, to sleep through the end of the world.

      Robbers with spades are working along the rows. One goes ahead with a bag of corks. They stop a
      reed, wait until the mud has finished heaving, and dig. They have just corked a row of eight, and
      the last four reeds are very short.
    choices:
      - id: corks
        label: Run down the row, pulling corks
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            Eight reeds gasp. Eight Anurans come up out of the mud behind the robbers, and you are not
            needed further. The father gives you what was in the men's sack.
          effects: [{coin: 5}, {standing: {anuran: 1}}]
        failure:
          text: >
            {hero} has freed the short ones when a spade comes round, edge first. The robbers run, and you
            are too late for the parents.
          effects: [{harm: light}, {condition: shaken}]
      - id: fight
        label: Kill the robbers, so that they never return
        fight:
          foes: [bandit, bandit, bandit]
          range: close
          ambush: band
          won:
            text: >
              You get to the corks in time for six of the eight. The rest of the village sleeps on, and
              you sink the robbers where nobody will dig.
            effects: [{coin: 7}, {deed: "You killed the men who were corking the sleepers' reeds."}]
      - id: wake
        label: Beat the mud, and wake the whole village
        text: >
          Two hundred heads break the surface, and the robbers bolt. But an Anuran can sleep like that
          only once. They must now face the end awake, with nothing in the larder, and you leave them what
          you can.
        effects: [{supplies: -2}]
      - id: under
        label: Walk under the mud, and hand them up
        when: {heritage: automaton}
        cost: {harm: graze}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            Eight sleepers rise out of the ground on an iron arm, still snoring. The robbers drop
            everything and flee. The mud will be in {hero}'s joints for days.
          effects: [{loot: fine}, {condition: weary}]
        failure:
          text: >
            {hero} gets all eight up, and sinks in doing it. The robbers are long gone before the digging
            is finished.
          effects: [{haste: -2}]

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
    title: Shut
    where: [swamp, sea, anuran, plains, forest, hills, fungus]
    when: {met: nuil}
    cast: [nuil]
    tags: [water, child]
    text: >
      A dyke has burst, and the gap has been stopped with a green door. Nuil, the Grotto Kin who carries
      it everywhere, has his back against it. On the far side is a flood of brine. On this side is a pond
      where Anuran refugees have left their tadpoles.

      He has been here since sunrise, and daylight burns his people. His face is running like a candle.
      "If I faint," he says, "I shall go through it."
    also:
      - when: {flag: nuil-knocked}
        text: >
          "I knew that you would call again," he adds.
      - when: {flag: nuil-mocked}
        text: >
          He sees who you are, and does not ask for help.
    choices:
      - id: hold
        label: Take his place until the flood drops
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            Nuil sinks into the cool of the bank. The planks bow, and brine spurts through the keyhole,
            but {hero} is still there when the water turns.
          effects: [{standing: {grotto-kin: 1, anuran: 1}}, {deed: "You held Nuil's door shut against a flood."}]
        failure:
          text: >
            The door comes in on top of {hero}. You scoop up a hatful of tadpoles, and Nuil finds his door
            in a tree.
          effects: [{harm: light}, {condition-all: shaken}]
      - id: bags
        label: Wall up the gap with your flour sacks
        cost: {supplies: 3}
        text: >
          The sacks swell and set. You peel Nuil off the paint and cover him up, and from under the
          blanket he tells you what he has overheard on the roads.
        effects: [{standing: {anuran: 1}}, {rumour: 2}]
      - id: drag
        label: Drag him into the shade, and lose the pond
        text: >
          He is too weak to stop you. The brine goes in, and he hears every one of those small minds go
          out. He will live, and his people will thank you. He does not.
        effects: [{standing: {grotto-kin: 1, anuran: -1}}]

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
            It works once, violently. He takes you down the creek as his first passengers, hugging the
            bank. Part of your kit went into the winch, and stays there.
          effects: [{haste: 3}, {standing: {automaton: 1}}, {lose-gear: 1}]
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
    title: One Grain
    where: [swamp, anuran, salt-flats]
    when: {doom: 30}
    tags: [water]
    text: >
      The lagoon is so thick with brine that it is only waiting for an excuse to set. A stork stands in a
      side pool, locked to the neck in clear crystal. Across the middle wades a hamlet of Anurans, chin
      deep, moving so as not to make a ripple.

      One dry grain would start it. On the bank beside you is a dune of loose salt, and the wind is
      getting up. They need a quarter of an hour.
    choices:
      - id: wet
        label: Empty your waterskins over the dune
        cost: {supplies: 2}
        text: >
          The crust holds until the last of them has climbed out. Then a grain blows in, and the lagoon
          turns to stone with a shriek. You walk straight over it.
        effects: [{standing: {anuran: 1}}, {haste: 1}]
      - id: screen
        label: Hold up your tent against the wind
        check: {skill: might, difficulty: average}
        success:
          text: >
            {hero} stands in the blowing salt with the canvas cracking overhead, and not one grain gets
            by. The headwoman counts her people ashore, and then opens the village purse.
          effects: [{coin: 5}, {standing: {anuran: 1}}]
        failure:
          text: >
            A corner tears loose. White needles race across the water and catch the last dozen, and you
            are chipping them out until dark.
          effects: [{haste: -2}, {condition-all: weary}]
      - id: wade
        label: Wade out, and bring in the slowest
        check: {skill: waters, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} tows in a raft of infants with the crystal crackling a yard behind. The rest, with
            nothing to carry, leap for it and get clear.
          effects: [{standing: {anuran: 2}}, {deed: "You raced a setting lagoon with a raft of infants."}]
        failure:
          text: >
            {hero} shoves the raft ashore, and the lagoon shuts like a vice at about the waist.
          effects: [{harm: serious}, {standing: {anuran: 1}}]
      - id: steps
        label: Catch each grain that would have fallen in
        when: {heritage: mantic}
        cost: {harm: graze}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            There are hundreds, and {hero} is in front of every one. Afterwards the next few days are
            painfully clear.
          effects: [{foresee: 2}, {condition: weary}]
        failure:
          text: >
            A grain drops from {hero}'s own sleeve. Most of the hamlet is ashore by then, and they all saw
            it.
          effects: [{standing: {anuran: -1}}]
