# The siege's second night, at the Dry Dock or the Waiting Room.
scenes:
  - id: automaton-siege-idle
    kind: quest
    title: The Idle
    tags: [crowd]
    text: >
      The crabs will reach the fleet tonight. The Automatons who live here, the Idle, are big enough to stop an
      army, and they are having a pottery class. Oil Weekly, who was the biggest dredger on the coast, holds a wet
      grey lump in one bucket.

      "We do not work," she says. "It took us two hundred years to stop. If we pick up a hook tonight, we will
      be back on the rota by morning, and glad of it. You don't know what you are asking."
    choices:
      - id: hobby
        label: Get them to fight, as amateur dramatics
        check: {skill: performance}
        success:
          text: >
            {hero} hands out parts. The pile-driver is to be Second Defender, and goes off behind a hull to
            find his motivation.
          effects: [{flag: automaton-idle-roused}]
        failure:
          text: >
            They are so taken with it that they pull down the barricade to build a stage.
          effects: [{clock: {automaton-breach: 1}}]
        goto: automaton-siege-hulls
      - id: pots
        label: Buy their pots, to win their help
        cost: {coin: 10}
        text: >
          No one has ever wanted one. Oil Weekly wraps each in sacking. "We can't have our collectors eaten,"
          she says, and starts her main engine.
        effects: [{flag: automaton-idle-roused}]
        goto: automaton-siege-hulls
      - id: order
        label: Order them back on the rota
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} reads out names and stations. Down go the violins, all together, with a terrible relief.
            Oil Weekly treads on her pot on the way to her post.
          effects: [{flag: automaton-idle-roused}, {standing: {automaton: -1}}]
        failure:
          text: >
            {hero} is told to hold that expression, and is sketched until dusk.
        goto: automaton-siege-hulls
      - id: alone
        label: Leave them be, and rest until dark
        text: >
          You lie in the shade of a propeller, listening to someone get a scale wrong.
        effects: [{heal-all: light}]
        goto: automaton-siege-hulls

  - id: automaton-siege-hulls
    text: >
      The crabs come over the dock gate in the starlight, and pour down the steps. The steamers tower on either
      hand, each balanced on a row of oak blocks, and the crabs go straight for the blocks. Nearest the gate
      stands the flagship, the Reliance, with her brasswork done and the tables laid. She has never been wet.
    choices:
      - id: aisle
        label: Fight them between the hulls
        branch:
          - when: {flag: automaton-idle-roused}
            text: >
              The Idle go in on both sides of you, with a noise like a foundry falling downstairs. They leave
              you just the one.
            fight:
              foes: [salt-crab]
              range: close
              won: &dock-held
                text: >
                  The last of them backs up the steps with a claw hanging. Thirty ships are still standing.
                effects: [{clock: {automaton-breach: -1}}]
                goto: automaton-siege-moult
              lost: &dock-overrun
                text: >
                  You are driven up a ladder and into a coal bunker. All night you feel ships going over, one
                  against the next, and the crabs streaming on towards the pier.
                effects: [{clock: {automaton-breach: 2}}]
                goto: automaton-siege-moult
              fled: *dock-overrun
          - fight: {foes: [salt-crab, salt-crab], range: medium, won: *dock-held, lost: *dock-overrun, fled: *dock-overrun}
      - id: flagship
        label: Sacrifice the flagship, to crush them
        check: {skill: notice}
        effects: [{standing: {automaton: -1}}]
        success:
          text: >
            {hero} finds the one block that is taking the weight. Nine thousand tons lean out across the
            stars, and all the crockery slides at once. Then there is nothing moving at that end of the dock.
        failure:
          text: >
            She goes the other way, through the dock wall, and you have to run out from under her funnels. The
            crabs use her as a bridge.
          effects: [{harm-all: light}, {clock: {automaton-breach: 2}}]
        goto: automaton-siege-moult
      - id: horn
        label: Boom like a bigger crab
        when: {heritage: anuran}
        check: {skill: big-throat}
        success:
          text: >
            {hero} does it from inside an empty boiler. The front rank stops, works out how large that must
            be, and leaves over the backs of the second.
        failure:
          text: >
            It is the wrong boom. Every male within a mile comes to court {hero}, through whatever is in the
            way.
          effects: [{harm: light}, {clock: {automaton-breach: 1}}]
        goto: automaton-siege-moult

  - id: automaton-siege-moult
    text: >
      One crab has stayed behind. As the Lamp rises she splits down the back and steps out, soft as dough and
      shivering. She lowers herself into a tugboat. Then she stands, boat and all, and turns round and round,
      feeling for the water that she has been told is here.

      "They'd walk to the real sea, if they had a roof for the journey," says Oil Weekly. "We've roofs. Cut leg
      holes in these ships, and you could lead the lot of them away."
    choices:
      - id: day
        label: Take a day to make the fleet into shells
        cost: {days: 1}
        text: >
          Eight to a ship, with the edges filed smooth. The Idle agree that it counts as fretwork, and drag
          the fleet after you on rollers.
        effects: [{flag: automaton-fleet-ready}, {stage: automaton-siege-turnstiles}]
      - id: burn
        label: Cut the leg holes in one scorching morning
        check: {skill: endurance}
        success:
          text: >
            {hero} crawls from bilge to bilge with a cutting torch, in plates too hot to lean on. By noon the
            fleet is on rollers, and follows you out of the gate.
          effects: [{flag: automaton-fleet-ready}]
        failure:
          text: >
            {hero} is pulled out of the fourth bilge, scorched and raving. Four ships will be no use to
            anyone.
          effects: [{harm: light}, {condition: weary}]
        partial:
          text: >
            It is done, with {hero} blistered from end to end. The fleet follows you on rollers.
          effects: [{harm: serious}, {flag: automaton-fleet-ready}]
        goto: automaton-siege-onward
      - id: plate
        label: Break up the hulls to armour the pier
        text: >
          The plates go off on wagons, with parts of names on them. You keep back a piece with armholes.
        effects:
          - {clock: {automaton-breach: -2}}
          - {flag: automaton-pier-plated}
          - {item: crab-shield}
          - {stage: automaton-siege-turnstiles}

  - id: automaton-siege-onward
    text: >
      Westward, the pier stands on its own reflection in the haze. Something tall is walking towards it from
      the south, with a light going round on top.
    effects: [{stage: automaton-siege-turnstiles}]

  - id: automaton-siege-caretaker
    kind: quest
    title: The Sleepers
    tags: [dark]
    text: >
      You have come to guard the sleepers through the second night. Their caretaker is called Soft Cloth Only. "It
      is the little crabs that come here," she says. "They need a shell about so big." She measures it against the
      nearest sleeper's head.

      The building is mostly windows. She has a broom, and has evidently been using it for years: the back row
      is all shoulders. Outside, the note begins, and a sound like hail comes towards you over the salt.
    choices:
      - id: windows
        label: Meet them at the windows
        fight:
          foes: [brine-tick, brine-tick, brine-tick]
          range: close
          won:
            text: >
              You stamp and shovel until the floor crunches. She goes along the rows, counting, and gets the
              same number twice.
            goto: automaton-siege-clock
          lost: &room-overrun
            text: >
              They go over you like a carpet. When you can look, a great many heads are leaving by the windows, close
              to the ground.
            effects: [{clock: {automaton-breach: 1}}]
            goto: automaton-siege-clock
          fled: *room-overrun
      - id: lamps
        label: Lure them away, with buckets for shells
        check: {skill: beasts}
        success:
          text: >
            {hero} runs out clanking, and sows buckets across the flats. Each is tried on, fought over and
            carried proudly away.
        failure:
          text: >
            There are two dozen buckets and some thousands of crabs. The rest follow {hero} back indoors.
          effects: [{harm: light}, {clock: {automaton-breach: 1}}]
        goto: automaton-siege-clock
      - id: sit
        label: Sit among the sleepers, as bait
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            {hero} takes the end seat and goes cold. The leader climbs up, tries an ear, and gets a spark of
            sorcery through the claw. It tells the others that these are occupied.
        failure:
          text: >
            A feeler goes up {hero}'s nose, and both hearts go off like alarm clocks.
          effects: [{harm: serious}]
        goto: automaton-siege-clock

  - id: automaton-siege-clock
    text: >
      Towards four the roof peels back. A full-grown crab looks in, with stars behind her, and reaches for the
      station clock. It hangs on a chain over the middle rows, and weighs as much as a house.

      "They go by that," says Soft Cloth Only. "If they wake and it isn't there, they won't know how long it
      has been." She has climbed on a bench, with the broom.
    choices:
      - id: fight
        label: Go up the girders and drive her off
        fight:
          foes: [salt-crab, brine-tick]
          range: close
          won:
            text: >
              She slides down the outside of the building, taking the gutter. The clock swings to a stop and
              strikes four.
            effects: [{clock: {automaton-breach: -1}}]
            goto: automaton-siege-tickets
          lost: &clock-taken
            text: >
              She shakes you off, and the clock comes down on rows nine to twelve. She wears what is left of
              it to the pier.
            effects: [{clock: {automaton-breach: 2}}]
            goto: automaton-siege-tickets
          fled: *clock-taken
      - id: eye
        label: Shoot for an eyestalk, past the chain
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            She screams through every joint, and goes away sideways into the dark.
        failure:
          text: >
            {hero} hits the chain. You get most of the sleepers out from underneath, and not quite all of
            yourselves.
          effects: [{harm-all: light}, {clock: {automaton-breach: 1}}]
        goto: automaton-siege-tickets
      - id: give
        label: Lift the caretaker down; let the clock go
        text: >
          It goes up through the roof, ticking. Soft Cloth Only stands under the place. After a moment she
          begins counting seconds aloud, and she does not stop when you speak to her.
        effects: [{clock: {automaton-breach: 1}}, {flag: automaton-clock-lost}, {standing: {automaton: -1}}]
        goto: automaton-siege-tickets

  - id: automaton-siege-tickets
    text: >
      Morning brings a tram from the Harbourmaster, with empty wagons and a case of spanners. The order is
      pinned to the front. The sleepers' frames, bolted together, would make a wall that nothing could pass.
      They would not feel it. They would not be anybody afterwards.

      The caretaker reads it, and points her broom at a small sleeper with wire cutters in his pocket. "Or ask him
      why the crabs come. He put up her loudspeakers, and switched himself off the next day."
    choices:
      - id: load
        label: Load the sleepers, to build that wall
        text: >
          They stack well. She walks beside the tram as far as the points, putting hats straight.
        effects: [{flag: automaton-sleepers-loaded}, {stage: automaton-siege-turnstiles}]
      - id: wake
        label: Spare them, and wake the wireman to speak
        text: >
          He sits up, and listens. "So she is still playing it," he says. "The Float's hum tells crabs that the tide
          is in, and the Harbourmaster broadcasts it for fifty miles. She is calling them. I had better come."
        effects:
          - {flag: automaton-hum-known}
          - {flag: automaton-wireman-woken}
          - {stage: automaton-siege-turnstiles}
