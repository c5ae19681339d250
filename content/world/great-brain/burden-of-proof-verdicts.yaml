# The three ways to end the trial with the Brake, and the way to end it without.
scenes:
  - id: great-brain-verdict-nan
    text: >
      Nan sets the Provost down on the exhibits table and stands in the witness box, rubbing her neck. No one has
      ever seen the top of her head before.

      "Nan," says the Provost, quite softly. "Who will do my towels?"

      Nan looks at her feet. The bench waits. You must get her to say that she foretold the leak, and that the
      Provost hid it.
    choices:
      - id: proof
        label: Hand her the bundle, and let her read
        when: {flag: great-brain-nan-willing, item: great-brain-bundle}
        text: >
          "That's my seven," says Nan. "I always cross them."
        goto: great-brain-verdict-credited
      - id: slip
        label: Misread her sums, so that she corrects you
        when: {item: great-brain-bundle, not: {flag: great-brain-nan-willing}}
        check: {skill: deceit}
        success:
          text: >
            She bears it for a line and a half. "CARRY the three," says Nan, and then it is too late.
          goto: great-brain-verdict-credited
        failure: &great-brain-nan-silent
          text: >
            "I'm a sideboard," says Nan. "I don't know anything." She picks the Provost up again. Laughter runs
            round the tiers, and the lamps go out one by one.
          goto: great-brain-verdict-last-chance
      - id: chalk
        label: Have her work it afresh, from memory
        when: {flag: great-brain-nan-willing, not: {item: great-brain-bundle}}
        cost: {days: 1}
        text: >
          It takes all night, and the floor of the pit. Toward dawn the judges are asking her to slow down.
        goto: great-brain-verdict-credited
      - id: name
        label: Offer her the credit, by name
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            She gives it some thought. "Tuckett, N.," she says. "In front. I know it is not alphabetical, but I did
            the work."
          effects: [{grit: 1}]
          goto: great-brain-verdict-credited
        failure: *great-brain-nan-silent
      - id: spare
        label: Spare her, and rush the Brake's guard
        text: >
          You tell the court that there are no questions. Nan picks up the Provost, and holds on rather tightly.
        goto: great-brain-verdict-lever

  - id: great-brain-verdict-credited
    text: >
      She proves the leak, and the date, and then, since she is up, how to hold the library with a few wedges and no
      lever. It was on the blackboard at the Rest all along. Obeliscus is freed. The Provost resigns in three
      numbered points, and then sits on the table, because she has no way of leaving.

      After a while Nan goes and gets her. The bearers bring you the Brake, and the pick of the stores.
    effects:
      - {flag: great-brain-bearers-credited}
      - {standing: {great-brain: 1, clurian: 1}}
      - {item: crampons}
      - {deed: "You called Nan Tuckett as a witness, and Ibid had to cite its furniture."}
      - {complete: great-brain-burden-of-proof}

  - id: great-brain-verdict-ribbon
    text: >
      You show the Provost the bundle, which proves that she knew of the leak and buried it. She knows the ribbon.
      It was out of her own hair, when she had room for hair.

      "A copy of the lever could be made," she says. "The library would creep, but it would last my time. There is
      a discretionary fund. Only Obeliscus must be guilty, you understand. If he is right, people will ask who knew."

      Across the pit, Obeliscus gives you a hopeful nod.
    choices:
      - id: deal
        label: Take the Brake and the money
        when: {clock: {great-brain-votes: 5}}
        text: >
          She has counted the lamps too, and does not haggle.
        goto: great-brain-verdict-hushed
      - id: press
        label: Make her believe that you would publish
        when: {not: {clock: {great-brain-votes: 5}}}
        check: {skill: intimidation}
        success:
          text: >
            {hero} unties the bow, and draws breath to read.
          goto: great-brain-verdict-hushed
        failure: &great-brain-bundle-burnt
          text: >
            She has kept you talking while a proctor got behind you. The bundle goes downstairs, to help with the
            stove.
          effects: [{lose-item: great-brain-bundle}]
          goto: great-brain-verdict-last-chance
      - id: mercy
        label: Demand the Brake, and his mind spared too
        check: {skill: haggling, difficulty: difficult}
        success:
          text: >
            The stove will be painted red and left unlit. He must smile at a spoon in public for the rest of his
            life, somewhere a long way off.
          effects: [{flag: great-brain-obeliscus-shamming}]
          goto: great-brain-verdict-hushed
        failure: *great-brain-bundle-burnt

  - id: great-brain-verdict-hushed
    text: >
      The defence withdraws. That night the Brake is handed to you at the kitchen door, rolled in a carpet, with a
      purse, a gun from the college collection and an honorary degree. A red broom handle stands in its place.
    effects:
      - {flag: great-brain-hushed-up}
      - {coin: 16}
      - {item: refuter}
      - {standing: {great-brain: 1}}
      - {deed: "You blackmailed the Provost of Ibid, and let your own client be convicted."}
    also:
      - when: {not: {flag: great-brain-obeliscus-shamming}}
        text: >
          Your way out leads past a small hot door. "Thirdly," someone is saying behind it. "Thirdly. Oh, what
          comes after?"
        effects: [{flag: great-brain-obeliscus-warmed}]
      - effects: [{complete: great-brain-burden-of-proof}]

  - id: great-brain-verdict-last-chance
    text: >
      "Guilty," says the senior judge, and the porters start toward the dock to take Obeliscus to the Warm Room. The
      proctors have wheeled a heat ray in front of the Brake. The Beadle's bell jar stoops over it, with the death
      ray already warm. You can reach the lever or the prisoner, and only one of them is guarded.
    choices:
      - id: charge
        label: Fight through them all to the Brake
        fight:
          foes: [great-brain-beadle, brass-sentry, college-proctor]
          won: {goto: great-brain-verdict-slide}
          lost: &great-brain-contempt
            text: >
              You come round in a snowdrift, in contempt of court. Smoke is rising from the chimney of the Warm Room.
            effects: [{flag: great-brain-obeliscus-warmed}, {days: 1}]
            goto: great-brain-verdict-lost
          fled: &great-brain-bolted
            text: >
              You leave by the gutters. Obeliscus calls after you, politely, to ask whether this is part of the plan.
            effects: [{flag: great-brain-obeliscus-warmed}]
            goto: great-brain-verdict-lost
      - id: client
        label: Snatch Obeliscus, and give up the Brake
        text: >
          You go out through a window with your client under one arm, and toboggan to safety on the dock.
        effects: [{deed: "You gave up the Brake to keep Reader Obeliscus from the Warm Room."}]
        goto: great-brain-verdict-lost

  - id: great-brain-verdict-lever
    text: >
      The lever is twenty paces off, and the Beadle stands over it. He was a great physicist once. Now he floats in
      a bell jar on three iron legs, and nobody has dared to ask him what the nozzle does since the day he showed
      them. The shadow of the man who asked is still on the wall.
    choices:
      - id: fight
        label: Fight the Beadle
        fight:
          foes: [great-brain-beadle, college-proctor, college-proctor]
          won: {goto: great-brain-verdict-slide}
          lost: *great-brain-contempt
          fled: *great-brain-bolted
      - id: run
        label: Slide between his legs on the ice
        check: {skill: athletics, difficulty: very-difficult, timed: true}
        success:
          text: >
            The beam cuts a trench behind {hero} the whole way, and is a yard short at the end.
          goto: great-brain-verdict-slide
        failure:
          text: >
            The nozzle coughs. {hero} is flung smoking against the dock, and the hall is in uproar.
          effects: [{harm: serious}]
          goto: great-brain-verdict-last-chance
      - id: shot
        label: Shoot out the lever's catch from here
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            Off a gutter, off the bell jar, and in. The lever topples, and skates across the pit to your feet.
          goto: great-brain-verdict-slide
        failure:
          text: >
            It rings the bell jar like a gong. He turns round.
          effects: [{harm: light}]
          goto: great-brain-verdict-last-chance
      - id: sit
        label: Back off, and stay near your client
        text: >
          You sit down again. The judges have seen where you were looking, and the lamps go out together.
        goto: great-brain-verdict-last-chance

  - id: great-brain-verdict-slide
    text: >
      The Brake comes up as easily as a daisy. Three centuries of glacier arrive at once.

      The library sets off with all its windows lit, tower and all, and the back wall of the hall goes along.
      Through the gap, for the first time, the whole college has a clear view north. There are the planets. There is
      a hill, turning over. Nobody says firstly.

      The floor is breaking up under you.
    effects:
      - {flag: great-brain-library-lost}
      - {standing: {great-brain: -2}}
      - {deed: "You pulled the Brake in open court, and sent the library of Ibid over the edge."}
    choices:
      - id: people
        label: Get the readers out of the library
        cost: {harm: light}
        text: >
          You throw them from the steps into the snow, Obeliscus catching. The building goes over empty, and it
          snows pages for a week. The college, with nothing left to read, turns its whole mind to caulking the sky.
        effects: [{standing: {great-brain: 1}}, {doom: -2}, {complete: great-brain-burden-of-proof}]
      - id: case
        label: Raid the locked case as it goes by
        check: {skill: nerve}
        success:
          text: >
            {hero} steps aboard, breaks the glass, chooses, and steps off at the brink. You collect Obeliscus on the
            way out. Not all the readers had looked up from their books.
          effects: [{loot: rare}, {complete: great-brain-burden-of-proof}]
        failure:
          text: >
            {hero} jumps too soon, with nothing, and is buried under Theology. Obeliscus shows you where to dig.
          effects: [{harm: serious}, {days: 1}, {complete: great-brain-burden-of-proof}]

  - id: great-brain-verdict-lost
    text: >
      The college considers the matter closed, and goes in to dinner with the Receiver's banker. By the cheese, she
      has bought the Brake.
    effects: [{fail: great-brain-burden-of-proof}]

  - id: great-brain-exhibits-collected
    title: Property of the Court
    text: >
      An usher from Ibid has followed you all night, with a sledge. Now that the trial of Reader Obeliscus is over,
      he explains, any exhibits and summonses that you did not use belong to the college. He goes through your packs
      for them, and leaves you a copy of the transcript. You appear in it as "a noise".
    effects:
      - {lose-item: great-brain-plate}
      - {lose-item: great-brain-dean}
      - {lose-item: great-brain-dorcas}
      - {lose-item: great-brain-mite}
      - {lose-item: great-brain-bundle}
