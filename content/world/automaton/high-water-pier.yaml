# The siege's last night, on the Long Pier, and its three outcomes.
scenes:
  - id: automaton-siege-turnstiles
    kind: quest
    title: The Last Night
    tags: [height, beast]
    text: >
      The coloured bulbs come on, all the way out. What is left of the harbour staff is drawn up at the
      turnstiles, many of them sharing legs. Below, the salt is moving from one side of the world to the
      other. The crabs have found the shore end, and are starting up on to the planks.
    also:
      - when: {flag: automaton-room-abandoned}
        text: >
          The small ones in front wear brass faces, with their eyes shut and tickets in their hatbands.
      - when: {flag: automaton-dock-abandoned}
        text: >
          The big ones are in fresh paint, with portholes.
      - when: {clock: {automaton-breach: 2}}
        text: >
          Too many have been let by. The deck sways underfoot, and rivets are dropping out of it. It cannot
          take much more.
    choices:
      - id: powder
        label: Blow up the first span behind you
        when: {flag: automaton-powder-saved}
        text: >
          Someone has to stay and hold the kegs against the girder. The armless foreman sits on them, and asks
          you to light it. A hundred yards of pier go up, with everything that was on them.
        effects: [{clock: {automaton-breach: -2}}]
        goto: automaton-siege-cage
      - id: hold
        label: Hold the turnstiles with the dockers
        fight:
          foes: [salt-crab, brine-tick, brine-tick]
          range: close
          won:
            text: >
              You give ground a lamp-post at a time, and make them pay for two miles. The dockers who are left
              link arms across the deck and tell you to go on.
            effects: [{clock: {automaton-breach: -1}}]
            goto: automaton-siege-cage
          lost:
            text: >
              The line goes. You are thrown on a luggage trolley and given a push, by somebody who does not
              follow.
            effects: [{clock: {automaton-breach: 2}}]
            goto: automaton-siege-cage
          fled:
            text: >
              Behind you the turnstiles click round, faster and faster.
            effects: [{clock: {automaton-breach: 1}}]
            goto: automaton-siege-cage
      - id: slots
        label: Tip the slot machines over as you run
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            Three centuries of pennies go out across the planks, and the front rank goes over the side with
            its legs whirling. Some of the money lands in your clothes.
          effects: [{coin: 6}]
        failure:
          text: >
            They are bolted down. {hero} is still heaving at the Laughing Stoker when the claws arrive.
          effects: [{harm: light}, {clock: {automaton-breach: 2}}]
        goto: automaton-siege-cage
      - id: run
        label: Leave the dockers to it, and run for the end
        text: >
          They stand aside for you, and close up again. You hear them for the first mile.
        effects: [{clock: {automaton-breach: 1}}]
        goto: automaton-siege-cage

  - id: automaton-siege-cage
    branch:
      - when: {clock: {automaton-breach: 4}}
        text: >
          You are in sight of the cage when the pier kneels. It goes down span after span, with its lights
          still on, and you go with it.

          You wake under a heap of deckchairs. The Float hangs overhead in the empty noon, with nothing left
          to reach it from. A rocket cruiser is lowering a net.
        effects:
          - {harm-all: light}
          - {deed: "You let too many crabs by, and the Long Pier fell."}
          - {fail: automaton-high-water}
      - when: {clock: {automaton-breach: 2}}
        text: >
          The last span drops a fathom as you cross it, and folds. You climb out along the handrail with
          girders coming down round you. There will be a day's digging to get ashore.
        effects: [{harm-all: light}, {days: 1}]
        goto: automaton-siege-volume
      - goto: automaton-siege-volume

  - id: automaton-siege-volume
    text: >
      The Float hums in its cage, no louder than a bee. A microphone has been tied to the bars. Patent Pending
      stands beside it with her key in the amplifier, turned as far as it goes.

      "It tells them that the tide is in," she says. "I merely pass it on." She is looking down at the
      thousands, shoving for room along her quays. "Every berth taken. Do you see? They are queuing."

      Then a lighthouse rises past the rail, with the Empress inside it.
    also:
      - when: {flag: automaton-wireman-woken}
        text: >
          The wireman has got out his cutters. He is waiting for her to look at him.
    choices:
      - id: sleepers
        label: Strip the sleepers, and build the wall
        when: {flag: automaton-sleepers-loaded}
        goto: automaton-siege-spanners
      - id: fleet
        label: Take the Float, and lead them to the fleet
        when: {flag: automaton-fleet-ready}
        goto: automaton-siege-west
      - id: witness
        label: Let the wireman tell her to cancel the sea
        when: {flag: automaton-wireman-woken}
        check: {skill: nerve, difficulty: routine}
        success:
          text: >
            You stand in the beam and keep the Empress looking at you. He needs about a minute. "Ma'am," you
            hear him say, "that is Batch Six she has in her mouth. You taught him knots."
          goto: automaton-siege-cancelled
        failure:
          text: >
            {hero} flinches from the beam, and it swings on to the wireman. The claw follows it.
          goto: automaton-siege-empress
      - id: proof
        label: Read her the cost; make her cancel the sea
        when: {flag: automaton-hum-known, not: {flag: automaton-wireman-woken}}
        check: {skill: persuasion}
        success:
          text: >
            You have known since the first night, and have been keeping a list. {hero} reads out every docker
            broken since, by name, as departures. She stops you at the twentieth.
          goto: automaton-siege-cancelled
        failure:
          text: >
            "They were on duty," says Patent Pending. "They have never been so happy." The dreadful thing is
            that she has asked them.
          goto: automaton-siege-empress
      - id: shout
        label: Shout at her that the sea is never coming
        when: {not: {flag: automaton-hum-known}}
        check: {skill: intimidation, difficulty: very-difficult}
        success:
          text: >
            {hero} says it with the microphone live, and it comes back off the flats from every side. She has
            never heard it from a loudspeaker. It sounds official.
          goto: automaton-siege-cancelled
        failure:
          text: >
            "Abuse of staff will not be tolerated," she says, and turns her back.
          goto: automaton-siege-empress
      - id: rule
        label: Cite the rule on services not running
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: difficult}
        success:
          text: >
            Bye-law ninety: a delay that outlasts the passengers shall be deemed a cancellation. {hero} gives
            the date on which the last ticket-holder died. She has always known it.
          goto: automaton-siege-cancelled
        failure:
          text: >
            She repealed that one herself, at night, and can quote the minute.
          goto: automaton-siege-empress
      - id: turn
        label: Leave her to it, and face the Empress
        goto: automaton-siege-empress

  - id: automaton-siege-empress
    text: >
      One claw takes hold of the pier, and the planks stand up like piano keys. She is older than the Stop.
      There is dry weed on her that grew in the real sea, and she has walked all this way because she was told
      that it had come back. The lamp goes round once, and settles on the cage.
    choices:
      - id: stand
        label: Stand between her and the Float
        fight:
          foes: [crab-empress, brine-tick]
          range: close
          deadly: true
          won:
            text: >
              The lighthouse leans, and goes on leaning, and breaks in three on the salt. The rest stand still
              round it. They will be back tomorrow, for as long as they are called. Patent Pending looks at
              what she sent for.
            effects: [{item: salt-pearl}]
            goto: automaton-siege-cancelled
          lost: &cage-lost
            text: >
              She cracks the cage like a nut, and finds no sea in it. The Float drifts off, level, over the
              wreck of the pier. At noon a rocket cruiser comes and scoops it up.
            effects:
              - {deed: "You lost the Long Pier to the Empress of the crabs."}
              - {fail: automaton-high-water}
          fled: *cage-lost
      - id: lamp
        label: Board her, and turn her lamp out to sea
        check: {skill: athletics, difficulty: very-difficult}
        success:
          text: >
            {hero} goes up a hundred stairs, ankle deep in her young, and jams the lamp. She follows her own
            beam off into the dark, trailing loudspeakers. One is left, and Patent Pending unhooks its
            mouthpiece.
          goto: automaton-siege-cancelled
        failure:
          text: >
            She shrugs, and {hero} leaves by an upper window. Then she takes the end off the pier. The Float
            sails out of the wreckage, and is hanging there at noon when Haggerty comes.
          effects: [{harm: serious}, {fail: automaton-high-water}]
      - id: loose
        label: Loose the Float, and save who is left
        text: >
          The wind takes it away over the flats, humming, and the whole host turns and follows. Nobody else is
          broken that night. Far out, at first light, something with fins comes down on it.
        effects:
          - {standing: {automaton: 1}}
          - {deed: "You let the Float go, to save the dockers of Port Punctual."}
          - {fail: automaton-high-water}

  - id: automaton-siege-spanners
    text: >
      Eight bolts to a sleeper. The fitters work down the wagons while you pass the pieces forward, and the
      wall goes up across the pier, ribs and shins, with the hands turned outward. The Empress hits it and it
      holds. It needs one more course.

      What is left on the last wagon is the pair from the third row. Their fingers have corroded together.
    choices:
      - id: all
        label: Use them
        text: >
          They go in as one piece, at the top.
        goto: automaton-siege-spent
      - id: gap
        label: Leave them, and stop the gap yourselves
        text: >
          You lie in the hole until dawn with your backs to the claws. The pair sleep through it.
        effects: [{harm-all: serious}, {flag: automaton-pair-spared}]
        goto: automaton-siege-spent

  - id: automaton-siege-spent
    text: >
      By morning the crabs have worn their claws to stumps, and no crab will ever get past that wall. Patent
      Pending declares the harbour safe. She has made a recording of the hum, for next season. She offers you
      the leftover parts, which are worth a good deal, and the dockers watch you take them.
    effects:
      - {flag: automaton-sleepers-spent}
      - {coin: 20}
      - {item: boiler-plate}
      - {standing: {automaton: -2}}
      - {deed: "You held the Long Pier with a wall made of the sleepers from the Waiting Room."}
    goto: automaton-siege-timetable

  - id: automaton-siege-west
    text: >
      You tow the Float down the line of hulls on a string, like a child's balloon. Behind you there is a wet,
      tearing sound, and then one steamer after another stands up. The Empress takes the biggest. The small
      ones get the lifeboats.

      The harbour is safe for as long as you keep walking. The Spill is a long way west, and they will have to
      be brought near enough to smell it.
    choices:
      - id: all-the-way
        label: Walk them the whole way to the water
        cost: {days: 2}
        text: >
          Two days, with a fleet at your heels. On the last ridge they go past you at a gallop, and the ships
          go in with all flags flying.
        effects: [{standing: {automaton: 1}}]
        goto: automaton-siege-walked
      - id: channel
        label: Find the old channel, and let it lead them
        check: {skill: wastes}
        success:
          text: >
            {hero} finds a dip where the salt is grey and faintly damp. The Empress puts a feeler to it. She
            does not look at the Float again.
          goto: automaton-siege-walked
        failure:
          text: >
            In the haze you lead them in a great circle, and then have to do it properly, half blind and out
            of water.
          effects: [{days: 2}, {harm-all: light}, {supplies: -2}]
          goto: automaton-siege-walked
      - id: taste
        label: Taste the wind for open water
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            One thread of it, a little north of west. {hero} walks up that thread until the crabs have it too,
            and then gets out of the way.
          goto: automaton-siege-walked
        failure:
          text: >
            It is a pickle works. The fleet has to be backed out, and taken round.
          effects: [{days: 2}]
          goto: automaton-siege-walked

  - id: automaton-siege-walked
    text: >
      Patent Pending has followed on foot, with the register. She calls each ship by name as it goes, and
      writes down the time. They are the first departures that she has had to enter since the Stop, and she
      has to be reminded which column.
    effects:
      - {flag: automaton-fleet-walked}
      - {standing: {automaton: 1}}
      - {item: depth-charges}
      - {deed: "You sent the fleet of Port Punctual to sea, on the backs of the crabs."}
    goto: automaton-siege-timetable

  - id: automaton-siege-cancelled
    text: >
      She turns back the key. In the quiet you can hear the bulbs buzzing. There are three chimes.

      "The sea has been cancelled. There will be no replacement service. We apologise to those who have
      waited."

      The crabs stand a moment, and wander off in ones and twos. All along the pier, hooks are being laid
      down. A docker asks you what people do.
    effects:
      - {flag: automaton-sea-cancelled}
      - {standing: {automaton: 1}}
      - {grit: 1}
      - {deed: "You brought the Harbourmaster to announce that the sea was cancelled."}
    goto: automaton-siege-timetable

  - id: automaton-siege-timetable
    text: >
      Before she signs over the Float, she opens her chest and takes out the timetable of the world. It has a
      line for every day of the voyage. The last says ARRIVE, and the rest of the page is white. A delegate's
      counterfoil marks the place, with her name on it and no cross.

      "I turned over," says Patent Pending, "to see what we did next. They were waiting for my vote, and I
      kept turning over."
    effects:
      - {flag: automaton-blank-known}
      - {complete: automaton-high-water}
