# The main quest: Thursday night. With little proof, the true accusation looks no likelier than the false
# ones; it gets easier as `mantic-hoax` and `mantic-hand` rise.
scenes:
  - id: mantic-murder-causeway
    kind: quest
    title: Thursday
    tags: [water]
    text: >
      Night has fallen, and it has rained since noon. The town is across already, nine hundred umbrellas
      on the black rock. The sea is closing over the causeway behind them. Each time the beam comes round
      it shows a row of humps, keeping pace with you, a little nearer.
    also:
      - when: {late: mantic-murder-on-thursday}
        text: >
          You have left it until the spring tide, and the marker posts are under.
    choices:
      - id: wade
        label: Wade now, and do not look round
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            It takes things that splash. Something as rough as a wall slides along {hero}'s side, and goes
            on sliding, and is gone.
          goto: mantic-murder-first-question
        failure:
          text: >
            {hero} looks round. You finish the crossing by swimming, far down the wrong side of the rock.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-first-question
      - id: bait
        label: Throw it your provisions, and run
        cost: {supplies: 3}
        text: >
          The sack bobs once. You are on the steps before the water has stopped boiling.
        goto: mantic-murder-first-question
      - id: boat
        label: Wait for the constable's boat
        text: >
          It comes when it was always going to. You land dry, with very little of the evening left.
        effects: [{clock: {mantic-tide: 2}}]
        goto: mantic-murder-first-question

  - id: mantic-murder-first-question
    text: >
      The three suspects wait in the oil store, wrapped to the chin in oilskins. Ioau has duly broken his
      arm. Overhead, the keeper's boots go round and round.

      You go over it once more: a dry coat on a wet night, a grave two feet short, a scream heard three
      evenings early. There is time to take one person aside. Whose plan is it that the town has foreseen?
    choices:
      - id: ioau
        label: "Ioau's: he means to kill an old enemy"
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            {hero} finds the sore place, and Ioau weeps that he has wished it for years. It takes a
            quarter of an hour to learn that wishing is all he has done.
          goto: mantic-murder-wrong
        failure:
          text: >
            Ioau answers at length. He is still answering when the boots overhead stop.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-wrong
      - id: oriu
        label: "Oriu's: she means to steal the Needle"
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            She is hiding something, and {hero} sees it. But at the word "plan" she looks, with pure
            hatred, at the child. By then the minutes are gone.
          goto: mantic-murder-wrong
        failure:
          text: >
            She has been silent for twenty years, and finds your questions no strain.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-wrong
      - id: eiae-guess
        label: "Eiae's: she means to fake his death"
        when: {not: {clock: {mantic-hoax: 2}}}
        check: {skill: insight, difficulty: difficult}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}
      - id: eiae-case
        label: "Eiae's: she means to fake his death"
        when: {clock: {mantic-hoax: 2}, not: {clock: {mantic-hoax: 3}}}
        check: {skill: insight, difficulty: average}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}
      - id: eiae-proof
        label: "Eiae's: she means to fake his death"
        when: {clock: {mantic-hoax: 3}}
        check: {skill: insight, difficulty: routine}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}

  - id: mantic-murder-confession
    text: >
      "Yes," says Eiae, before you reach the end, and opens a cupboard. A canvas Aulio sits inside in a
      dry coat, folded in half.

      "He drops in a net while the beam's turned away, and I shove this out of the door. Everything they
      saw comes true, and they were still wrong. Then they might be wrong about autumn. They've stopped
      planting, you know." She leans from the window to show you the net, and stays there.
    goto: mantic-murder-second-question

  - id: mantic-murder-denial
    text: >
      You have it right, and she is ten years old and lies like a clock. It takes far too long to find the
      cupboard, and the canvas keeper folded inside.

      "He lands in a net," she says at last. "It's to show them that you can see true and still be wrong.
      About autumn. He's perfectly safe, look." She leans out of the window, and makes a small noise.
    effects: [{clock: {mantic-tide: 1}}]
    goto: mantic-murder-second-question

  - id: mantic-murder-wrong
    text: >
      On the stairs Eiae runs into you, dragging a canvas man in a dry coat. It folds in the middle.
      Sawdust, short grave, rehearsals: it was all before you.

      "It's only pretend," she sobs, "to show them a vision can fool you. He's meant to land in a net.
      Somebody's taken the net, and he won't listen!" There is no time left to find out who.
    effects: [{clock: {mantic-tide: 2}}]
    goto: mantic-murder-no-net

  - id: mantic-murder-second-question
    text: >
      Four bare hooks stick out beneath the gallery. So there is to be a murder after all.

      Two witnesses foresaw this part: someone who stooped under the door, who rang a crier's bell, who
      went down a rope with both hands and bloodied it. You think back to the three of them in the square,
      and what each was wearing. Who has taken the net?
    also:
      - when: {flag: mantic-clue-bell}
        text: >
          You have reason to distrust that bell.
      - when: {flag: mantic-clue-spike}
        text: >
          The knots have been picked open with a spike.
      - when: {flag: mantic-clue-stone}
        text: >
          And somebody needs it to be true that nothing seen can be helped.
    choices:
      - id: ioau
        label: Ioau the Teller
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            The constable is convinced, and goes to handcuff him. She can find only one wrist. The other
            has been in plaster since Wednesday, and never held a rope.
          goto: mantic-murder-no-net
        failure:
          text: >
            "With this arm?" says Ioau. Behind you a door closes softly, and there is a red smear on the
            latch.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-no-net
      - id: oriu-guess
        label: Oriu the Mute
        when: {not: {clock: {mantic-hand: 1}}}
        check: {skill: persuasion, difficulty: difficult}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: oriu-case
        label: Oriu the Mute
        when: {clock: {mantic-hand: 1}, not: {clock: {mantic-hand: 2}}}
        check: {skill: persuasion, difficulty: average}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: oriu-proof
        label: Oriu the Mute
        when: {clock: {mantic-hand: 2}}
        check: {skill: persuasion, difficulty: routine}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: eiae
        label: Eiae the apprentice
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            You almost make her believe it. Then she runs out to him through the gallery door, with a
            clear yard above her head.
          goto: mantic-murder-no-net
        failure:
          text: >
            She holds out two small, whole palms. Then she kicks {hero}, and you hear the keeper begin
            clearing his throat.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-no-net

  - id: mantic-murder-oriu-speaks
    text: >
      She brings her hands out of the oilskin. The lint is soaked through. Ioau's bell drops on the floor.

      "I saw my boy in the water," says Oriu, in a voice like a hinge. "So I let him go down to the beach.
      If it can be got round, then I could have." She does not finish. She moves aside from the barrel
      that she has been sitting on, and the net is in it.
    effects: [{flag: mantic-oriu-spoke}]
    goto: mantic-murder-net

  - id: mantic-murder-gully
    text: >
      The lint on her palms is red, and she lets you see it. She will not give up a word. But her eyes go
      once to the window, and down. The net is in the gully below the tower, snagged on a rock, going
      under with every swell. A crab in the wheelhouse of a wrecked trawler has begun to reel it in.
    choices:
      - id: fight
        label: Take it from the crab
        fight:
          foes: [salt-crab, cannon-fish]
          range: close
          won:
            text: >
              You climb the tower with the net over your shoulders, streaming.
            goto: mantic-murder-net
          lost:
            text: >
              The swell throws you back on the steps without it.
            goto: mantic-murder-no-net
          fled:
            text: >
              The last corks go under.
            goto: mantic-murder-no-net
      - id: haul
        label: Get a grip on one end and pull
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            It comes free with a claw still in it.
          goto: mantic-murder-net
        failure:
          text: >
            The crab has more legs to brace. {hero} is dragged over the barnacles and has to let go.
          effects: [{harm: light}]
          goto: mantic-murder-no-net
