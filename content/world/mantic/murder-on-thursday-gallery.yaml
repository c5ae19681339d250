# The main quest: the keeper at the rail, with the net or without. At `mantic-tide` 4 the safe ways close.
scenes:
  - id: mantic-murder-net
    text: >
      You carry the net up to the gallery. Aulio the keeper is at the rail, soaked, with the Needle under
      his arm.

      "Hook it up, and over I go," he croaks. "Then show them the dummy, and give them some hope tonight.
      Or let me stay dead until autumn, when they'll need it more. You'd be hated as murderers, but I'd
      pay you, and the Needle can spy on the Receiver." He shuts his eyes. "Or tie it badly. I've left you
      everything. I'm very tired."
    choices:
      - id: expose
        label: Save him, and show the town the trick
        when: {not: {clock: {mantic-tide: 4}}}
        check: {skill: performance, difficulty: easy}
        success: {goto: mantic-murder-doubted}
        failure: {goto: mantic-murder-riot}
      - id: expose-late
        label: Save him, and tell a sodden, angry town
        when: {clock: {mantic-tide: 4}}
        check: {skill: performance, difficulty: average}
        success: {goto: mantic-murder-doubted}
        failure: {goto: mantic-murder-riot}
      - id: perfect
        label: Save him in secret, and take the blame
        when: {not: {clock: {mantic-tide: 4}}}
        check: {skill: deceit, difficulty: easy}
        success: {goto: mantic-murder-blamed}
        failure: {goto: mantic-murder-turnip}
      - id: perfect-late
        label: Save him in secret, with no time to rehearse
        when: {clock: {mantic-tide: 4}}
        check: {skill: deceit, difficulty: average}
        success: {goto: mantic-murder-blamed}
        failure: {goto: mantic-murder-turnip}
      - id: inherit
        label: Tie the net badly, let him die, and inherit
        cost: {days: 2}
        text: >
          He watches you make the knot. He was a sailor once. He gives {hero} the Needle to hold.
        goto: mantic-murder-fell

  - id: mantic-murder-no-net
    text: >
      You burst on to the gallery with no net, and stand just where nine hundred people saw you stand.
      Aulio the keeper has his back against a loose bar of the rail, and the Needle under his arm.

      "I know the net's gone," he croaks. "If I walk down those stairs they'll only say it was some other
      Thursday. You're in the will." The beam swings away. The bar begins to turn in its socket.
    also:
      - when: {clock: {mantic-tide: 4}}
        text: >
          You have been so long coming that he has lashed the Needle to his wrist.
    choices:
      - id: catch
        label: Lunge, and catch him as he falls
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            {hero} gets his ankle in one hand and the rail in the other, and is nearly pulled in two.
            Below, a weeping child pushes out the dummy on cue.
          effects: [{harm: light}]
          goto: mantic-murder-doubted
        failure:
          text: >
            {hero} is left holding a boot. The scream is much shorter than he practised it. The Needle
            rings once on the stones, and skips into the sea.
          effects: [{flag: mantic-aulio-fell}, {deed: "You were a moment too late for the keeper of Tomorrow Light."}]
          goto: mantic-murder-deep
      - id: early
        label: Be on the ledge below, arms out
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: average}
        success:
          text: >
            {hero} started down the ladder a minute ago. There is a noise like two deckchairs colliding,
            and both are alive. The apprentice pushes out the dummy.
          effects: [{harm: serious}]
          goto: mantic-murder-doubted
        failure:
          text: >
            The right ledge, a second early. {hero} has just lowered both arms when he goes by, and the
            Needle goes on into the sea.
          effects: [{flag: mantic-aulio-fell}, {deed: "You reached for the keeper of Tomorrow Light, and missed."}]
          goto: mantic-murder-deep
      - id: inherit
        label: Take the Needle, and let him die
        when: {not: {clock: {mantic-tide: 4}}}
        cost: {days: 3}
        text: >
          It slides out from under his arm quite easily. He seems to have expected a little more of you.
        effects: [{standing: {mantic: -1}}]
        goto: mantic-murder-fell
      - id: tackle
        label: Drag him from the rail by force
        check: {skill: hand-to-hand, difficulty: very-difficult}
        success:
          text: >
            You sit on him. The bar drops out by itself, he screams from sheer temper, and the apprentice
            takes it for her cue.
          goto: mantic-murder-doubted
        failure:
          text: >
            So that is the push. He goes over backwards, looking at {hero}. First to the body is a mourner
            with odd hands: the Receiver's thief, who leaves with the Needle.
          effects:
            - {flag: mantic-aulio-fell}
            - {deed: "You tried to save the keeper of Tomorrow Light, and knocked him off it."}
            - {fail: mantic-murder-on-thursday}
      - id: below
        label: Let him fall, and run for the rocks
        when: {clock: {mantic-tide: 4}}
        text: >
          You hear it from the stairs. The lashing parts when he strikes, and the Needle slides off the rock
          into the sea.
        effects: [{flag: mantic-aulio-fell}, {deed: "You left the keeper of Tomorrow Light to his fall."}]
        goto: mantic-murder-deep
      - id: away
        label: Leave, to spare him, and lose the Needle
        text: >
          You go down, and he waits, baffled, in the rain. Presently a constable with odd hands goes up to
          take charge of the evidence. It is the Receiver's impostor, Mister Sundries.
        effects: [{deed: "You refused to attend a murder, and lost the Needle."}, {fail: mantic-murder-on-thursday}]
