# The main quest: the keeper at the rail, with the net or without. At `mantic-tide` 4 the safe ways close.
scenes:
  - id: mantic-murder-net
    text: >
      Aulio stands with his back to the loose bar, soaked, the Needle under his arm. It points straight
      down.

      "Hook it up, and I go over," he croaks. "Then show them the dummy tonight, if you can hold them.
      Better, let me stay dead until the first of autumn, when they will need it most. You'd be murderers
      until then." He shuts his eyes. "Or tie it badly. I have left you everything, in case. I'm very
      tired."
    choices:
      - id: expose
        label: Catch him, and show the town the trick
        when: {not: {clock: {mantic-tide: 4}}}
        check: {skill: performance, difficulty: easy}
        success: {goto: mantic-murder-doubted}
        failure: {goto: mantic-murder-riot}
      - id: expose-late
        label: Catch him, and face a sodden, angry town
        when: {clock: {mantic-tide: 4}}
        check: {skill: performance, difficulty: average}
        success: {goto: mantic-murder-doubted}
        failure: {goto: mantic-murder-riot}
      - id: perfect
        label: Catch him, and play the murderers
        when: {not: {clock: {mantic-tide: 4}}}
        check: {skill: deceit, difficulty: easy}
        success: {goto: mantic-murder-blamed}
        failure: {goto: mantic-murder-turnip}
      - id: perfect-late
        label: Play the murderers, with no time to rehearse
        when: {clock: {mantic-tide: 4}}
        check: {skill: deceit, difficulty: average}
        success: {goto: mantic-murder-blamed}
        failure: {goto: mantic-murder-turnip}
      - id: inherit
        label: Tie it badly, and inherit
        cost: {days: 2}
        text: >
          He watches you make the knot. He was a sailor once. He gives {hero} the Needle to hold.
        goto: mantic-murder-fell

  - id: mantic-murder-no-net
    text: >
      You burst on to the gallery, and stand just where nine hundred people saw you stand. Aulio has his
      back against the loose bar and the Needle under his arm.

      "I know it's gone," he croaks. "If I walk down those stairs they'll only say it was some other
      Thursday. You're in the will." The beam swings away. The bar begins to turn in its socket.
    also:
      - when: {clock: {mantic-tide: 4}}
        text: >
          You have been so long coming that he has lashed the Needle to his wrist.
    choices:
      - id: catch
        label: Go over the rail after him
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            {hero} gets his ankle, and the rest of you get {hero}. Below, a weeping child pushes out the
            dummy on cue.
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
            and both are alive. Eiae pushes out the dummy.
          effects: [{harm: serious}]
          goto: mantic-murder-doubted
        failure:
          text: >
            The right ledge, a second early. {hero} has just lowered both arms when he goes by, and the
            Needle goes on into the sea.
          effects: [{flag: mantic-aulio-fell}, {deed: "You reached for the keeper of Tomorrow Light, and missed."}]
          goto: mantic-murder-deep
      - id: inherit
        label: Take the Needle, and let him go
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
            You sit on him. The bar drops out by itself, he screams from sheer temper, and Eiae takes it for
            her cue.
          goto: mantic-murder-doubted
        failure:
          text: >
            So that is the push. He goes over backwards, looking at {hero}. First to the body is a mourner
            with odd hands, who does not stay.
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
        label: Spoil the vision by leaving the gallery
        text: >
          You go down, and he waits, baffled, in the rain. Presently a constable with odd hands goes up to
          take charge of the evidence.
        effects: [{deed: "You refused to attend a murder, and lost the Needle."}, {fail: mantic-murder-on-thursday}]
