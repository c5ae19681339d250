# The main quest: Thursday night. With little proof, the true accusation looks no likelier than the false
# ones; it gets easier as `mantic-hoax` and `mantic-hand` rise.
scenes:
  - id: mantic-murder-causeway
    kind: quest
    title: Thursday
    tags: [water]
    text: >
      It is the night of the murder, and it has rained since noon. The whole town has crossed to the
      lighthouse to watch, nine hundred umbrellas on the black rock. You are last, and the tide is closing
      over the causeway. Each time the beam comes round it shows a sea serpent, hump behind hump, cruising
      beside the stones.

      Every minute lost here is one less to stop the keeper falling.
    also:
      - when: {late: mantic-murder-on-thursday}
        text: >
          You have left it until the spring tide, and the marker posts are under.
    choices:
      - id: wade
        label: Wade slowly past the serpent
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The serpent strikes at whatever splashes, so you do not. A flank as rough as a wall slides
            along {hero}'s side, and goes on sliding, and is gone.
          goto: mantic-murder-first-question
        failure:
          text: >
            {hero} bolts, and a coil sweeps you off the stones. You finish the crossing by swimming, far
            down the wrong side of the rock.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-first-question
      - id: bait
        label: Throw the serpent your food, and run
        cost: {supplies: 3}
        text: >
          The sack bobs once. You are on the steps before the water has stopped boiling.
        goto: mantic-murder-first-question
      - id: boat
        label: Wait for a boat, and arrive very late
        text: >
          It comes when it was always going to. You land dry, with very little of the evening left.
        effects: [{clock: {mantic-tide: 2}}]
        goto: mantic-murder-first-question

  - id: mantic-murder-first-question
    text: >
      The three suspects wait in the lighthouse oil store, wrapped to the chin in oilskins: the crier,
      with his arm now duly broken; the silent widow; the little apprentice. Overhead, the keeper's boots
      go round and round.

      You go over it once more. A dry coat on a wet night. A grave two feet short. A scream heard three
      evenings early, and a small voice asking for it longer. You can accuse one person before he falls.
      Who planned what the town has foreseen?
    choices:
      - id: ioau
        label: The crier, to kill an old enemy
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            {hero} finds the sore place, and the crier weeps that he has wished it for years. It takes a
            quarter of an hour to learn that wishing is all he has done.
          goto: mantic-murder-wrong
        failure:
          text: >
            The crier answers at length. He is still answering when the boots overhead stop.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-wrong
      - id: oriu
        label: The widow, to steal the Needle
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
        label: The apprentice, to fake a death
        when: {not: {clock: {mantic-hoax: 2}}}
        check: {skill: insight, difficulty: difficult}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}
      - id: eiae-case
        label: The apprentice, to fake a death
        when: {clock: {mantic-hoax: 2}, not: {clock: {mantic-hoax: 3}}}
        check: {skill: insight, difficulty: average}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}
      - id: eiae-proof
        label: The apprentice, to fake a death
        when: {clock: {mantic-hoax: 3}}
        check: {skill: insight, difficulty: routine}
        success: {goto: mantic-murder-confession}
        failure: {goto: mantic-murder-denial}

  - id: mantic-murder-confession
    text: >
      "Yes," says Eiae the apprentice, and opens a cupboard. Inside, folded in half, sits a canvas dummy
      of the keeper in a dry coat.

      "He drops into a net while the beam's turned away, and I shove this on to the rocks. All they
      foresaw comes true, and nobody's dead. They think the world ends in autumn, you know. They've
      stopped planting. We want to show them they can be wrong." She leans from the window to point out
      the net, and goes rigid.
    goto: mantic-murder-second-question

  - id: mantic-murder-denial
    text: >
      You have it right, and the apprentice lies stoutly. It takes far too long to find the
      cupboard, and the canvas dummy of the keeper folded inside.

      "He lands in a net, and they find this," she says at last. "It's to show them you can see true and
      still be wrong. They all think the world ends in autumn. He's perfectly safe, look." She leans out
      of the window, and makes a small noise.
    effects: [{clock: {mantic-tide: 1}}]
    goto: mantic-murder-second-question

  - id: mantic-murder-wrong
    text: >
      You have accused the wrong one. On the stairs the apprentice runs into you, dragging a canvas dummy
      of the keeper in a dry coat. It folds in the middle. Sawdust, short grave, rehearsals: it was all
      before you.

      "It's only pretend," she sobs, "to show them a vision can fool you. He's meant to land in a net.
      Somebody's taken the net, and he won't listen!" There is no time left to find out who.
    effects: [{clock: {mantic-tide: 2}}]
    goto: mantic-murder-no-net

  - id: mantic-murder-second-question
    text: >
      The net is gone. Four bare hooks stick out beneath the gallery, and if the keeper jumps now he will
      really die.

      The sexton and the showwoman both foresaw the thief: someone who stooped under the door, rang a
      crier's bell, and slid down a rope with both hands, leaving it bloody. You think back to the three
      suspects in the square, and their bandages. Who has the net?
    also:
      - when: {flag: mantic-clue-bell}
        text: >
          You have learnt that the bell may have been taken, and rung to mislead.
      - when: {flag: mantic-clue-spike}
        text: >
          The knots were picked open with a marlinspike. You watched the widow buy one.
      - when: {flag: mantic-clue-stone}
        text: >
          And you remember the drowned boy's stone. His mother needs every vision to come true.
    choices:
      - id: ioau
        label: Accuse the crier
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            The constable is convinced, and goes to handcuff him. She can find only one wrist. The other
            has been in plaster since Wednesday, and never held a rope.
          goto: mantic-murder-no-net
        failure:
          text: >
            "With this arm?" says the crier. Behind you a door closes softly, and there is a red smear on
            the latch.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-no-net
      - id: oriu-guess
        label: Accuse the widow
        when: {not: {clock: {mantic-hand: 1}}}
        check: {skill: persuasion, difficulty: difficult}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: oriu-case
        label: Accuse the widow
        when: {clock: {mantic-hand: 1}, not: {clock: {mantic-hand: 2}}}
        check: {skill: persuasion, difficulty: average}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: oriu-proof
        label: Accuse the widow
        when: {clock: {mantic-hand: 2}}
        check: {skill: persuasion, difficulty: routine}
        success: {goto: mantic-murder-oriu-speaks}
        failure: {goto: mantic-murder-gully}
      - id: eiae
        label: Accuse the apprentice
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            You almost make her believe it. Then she runs out to him through the gallery door, with a
            clear yard above her head. She could never have had to stoop.
          goto: mantic-murder-no-net
        failure:
          text: >
            She holds out two small, whole palms. Then she kicks {hero}, and you hear the keeper begin
            clearing his throat.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-no-net

  - id: mantic-murder-oriu-speaks
    text: >
      The widow Oriu brings her hands out of her oilskin. The rope has skinned both palms. The crier's
      stolen bell drops on the floor.

      "I foresaw my boy drowned," she says, in a voice like a hinge. "So I let him go down to the beach.
      If a vision can be got round, then I could have..." She does not finish. She gets up from the barrel
      that she has been sitting on, and the net is in it.
    effects: [{flag: mantic-oriu-spoke}]
    goto: mantic-murder-net

  - id: mantic-murder-gully
    text: >
      It was the widow: the lint on her palms is red, and she lets you see it. She will not give up a
      word. But her eyes go once to the window, and down. The net is in the gully below the tower, snagged
      on a rock, going under with every swell. A crab in the wheelhouse of a wrecked trawler has begun to
      reel it in.
    choices:
      - id: fight
        label: Fight the crab for the net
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
        label: Haul the net out of its claws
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
