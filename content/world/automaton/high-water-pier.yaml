# The siege's last night, on the Long Pier.
scenes:
  - id: automaton-siege-turnstiles
    kind: quest
    title: The Last Night
    tags: [height, beast]
    text: >
      This is the last night of the siege. The Float is at the far end of the pier, and if too many crabs get past
      you the pier will fall. What is left of the harbour staff is drawn up at the turnstiles, many of them sharing
      legs. Below, the salt is moving from one side of the world to the other. The crabs have found the shore end,
      and are starting up on to the planks.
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
        label: Trip the crabs with the slot machines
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
      The Float hums in its cage, no louder than a bee. A microphone is tied to the bars, and Harbourmaster Patent
      Pending has the amplifier turned as far as it goes. She has been calling the crabs herself.

      "The hum tells them that the tide is in," she says. "I merely pass it on. Look at my harbour. Every berth
      taken. They are queuing." Then a lighthouse rises past the rail, with the Empress of the crabs inside it. Stop
      the hum, or you will have to stop her.
    also:
      - when: {flag: automaton-wireman-woken}
        text: >
          The wireman has got out his cutters. He is waiting for the Harbourmaster to look at him.
    choices:
      - id: sleepers
        label: Break up the sleepers, and build the wall
        when: {flag: automaton-sleepers-loaded}
        goto: automaton-siege-spanners
      - id: fleet
        label: Lead the crabs off to sea, in the fleet
        when: {flag: automaton-fleet-ready}
        goto: automaton-siege-west
      - id: witness
        label: Hold the Empress while the wireman pleads
        when: {flag: automaton-wireman-woken}
        check: {skill: nerve}
        success:
          text: >
            You stand in the beam and keep the Empress looking at you. He needs about a minute. "Ma'am," you hear
            him say, "that is Batch Six she has in her mouth. You taught him knots."
          goto: automaton-siege-cancelled
        failure:
          text: >
            {hero} flinches from the lighthouse beam, and it swings on to the wireman. The claw follows it, and he
            never gets to speak.
          goto: automaton-siege-empress
      - id: proof
        label: Name her dead, to make her stop the hum
        when: {flag: automaton-hum-known, not: {flag: automaton-wireman-woken}}
        check: {skill: persuasion}
        success:
          text: >
            You have known since the first night, and have been keeping a list. {hero} reads out every docker broken
            since, by name, as departures. She stops you at the twentieth.
          goto: automaton-siege-cancelled
        failure:
          text: >
            "They were on duty," says Patent Pending. "They have never been so happy." The dreadful thing is that
            she has asked them.
          goto: automaton-siege-empress
      - id: shout
        label: Shout at her that the sea is never coming
        when: {not: {flag: automaton-hum-known}}
        check: {skill: intimidation, difficulty: very-difficult}
        success:
          text: >
            {hero} says it with the microphone live, and it comes back off the flats from every side. She has never
            heard it from a loudspeaker. It sounds official.
          goto: automaton-siege-cancelled
        failure:
          text: >
            "Abuse of staff will not be tolerated," she says, and turns her back. The hum goes on.
          goto: automaton-siege-empress
      - id: rule
        label: Prove by the bye-laws that she must stop
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: difficult}
        success:
          text: >
            A delay that outlasts the passengers shall be deemed a cancellation. {hero} gives the date on which the
            last ticket-holder died. She has always known it.
          goto: automaton-siege-cancelled
        failure:
          text: >
            {hero} cites the rule on cancelling a late sea. She repealed that one herself, at night, and can quote
            the minute.
          goto: automaton-siege-empress
      - id: turn
        label: Take the Empress's first blow yourselves
        text: >
          You shove the last dockers behind you. The claw takes the shelter, the rail and you.
        effects: [{harm-all: light}]
        goto: automaton-siege-empress
      - id: dockers
        label: Send the dockers in first, then face her
        text: >
          They go forward with their hooks, thanking you for your patience. It takes her one sweep. You are
          untouched, and the microphone has carried your order to the whole town.
        effects: [{standing: {automaton: -2}}, {deed: "You sent the last dockers of the Long Pier against the Empress ahead of you."}]
        goto: automaton-siege-empress

  - id: automaton-siege-empress
    text: >
      One claw takes hold of the pier, and the planks stand up like piano keys. She is older than the Stop.
      There is dry weed on her that grew in the real sea, and she has walked all this way because she was told
      that it had come back. The lamp goes round once, and settles on the cage.
    choices:
      - id: stand
        label: Fight the Empress for the Float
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
      - id: plates
        label: Lever the hull plates down on her
        when: {flag: automaton-pier-plated}
        check: {skill: might}
        success:
          text: >
            The bows of thirty steamers come off the pier head together, and go through the lighthouse like an
            axe through a cake. Patent Pending looks down at her fleet, and at what she called here to be
            killed by it.
          goto: automaton-siege-cancelled
        failure:
          text: >
            They slide early, and take the cage with them. She is left picking through the scrap for the sea.
            The Float has bobbed up out of it, far beyond your reach, and at noon the marines come by with a
            net.
          effects: [{harm: serious}, {fail: automaton-high-water}]
      - id: lamp
        label: Board her, and steer her off by her lamp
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
            sails out of the wreckage, and is hanging there at noon when the Receiver's marines come.
          effects: [{harm: serious}, {fail: automaton-high-water}]
      - id: loose
        label: Give up the Float, to save the dockers
        text: >
          The wind takes it away over the flats, humming, and the whole host turns and follows. Nobody else is
          broken that night. Far out, at first light, something with fins comes down on it.
        effects:
          - {standing: {automaton: 1}}
          - {deed: "You let the Float go, to save the dockers of Port Punctual."}
          - {fail: automaton-high-water}
