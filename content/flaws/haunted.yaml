flaws:
  - id: haunted
    name: Haunted
    text: >
      A raygun left your partner Jory as a shadow on a wall, and the shadow has come after you. It shows
      itself in the dark, and near the dead.
    triggers: [{tag: corpse}, {tag: dark}, {weather: fog}]
    scenes: [haunted-one-too-many, haunted-share, haunted-touch]
    reckoning: haunted-the-wall

scenes:
  - id: haunted-one-too-many
    kind: flaw
    title: Jory
    text: >
      {hero} once talked a friend called Jory into robbing a warehouse, and swore that the watchman would be
      asleep. The watchman's raygun left Jory as a shadow on the bricks. Tonight {other} shakes out a blanket,
      and he is printed on it: cap on, mouth open, caught in mid-stride with one arm flung out at {hero}. The
      blanket is folded away. The shadow stays where it was, in the air.
    choices:
      - id: lamps
        label: Drive him off with every light you own
        flaw: give-in
        text: >
          You burn every candle and a good deal of the dripping. He waits just outside the glare, with that
          arm out, and {hero} stares into the flames sooner than at him.
        effects: [{supplies: -2}, {condition: dazzled}]
      - id: face
        label: Look at him steadily, for once
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            {hero} has always taken it that Jory died accusing. But the face is turned a little aside, towards
            where the watchman stood, and it is only frightened. He fades at dawn.
        failure:
          text: >
            {hero} bears it for a moment, and then screams to be got away from here. You flee through the
            dark, and are hours finding the road again.
          effects: [{haste: -3}, {condition: shaken}]
  - id: haunted-share
    kind: flaw
    title: Jory's Half
    text: >
      The purse is open for counting when Jory's shadow slides across it, and every coin that it covers grows
      frost. It is nearer than last time. {hero} got out of that warehouse with the takings, and it was always
      to have been halves.
    choices:
      - id: bury
        label: Bury his share
        flaw: give-in
        text: >
          He takes no notice of the money. Over the hole, {hero} sees the outflung hand closely for the first
          time. The fingers are spread, as they would be to push somebody.
        effects: [{coin: -4}, {flag: haunted-hand-seen}]
      - id: talk
        label: Tell him that the living need it
        flaw: resist
        check: {skill: persuasion}
        success:
          text: >
            The frost melts at once. Jory never cared about money. As he draws back, {hero} sees that the
            outflung hand is open and flat, as it would be to push somebody.
          effects: [{flag: haunted-hand-seen}]
        failure:
          text: >
            {hero} ends by screaming, and throwing coins at him. They stick to whatever picks them up.
          effects: [{coin: -6}, {condition: chilled}]
      - id: listen
        label: Listen for what he is thinking
        when: {heritage: grotto-kin}
        check: {skill: mind-touch}
        success:
          text: >
            There is only half a thought, going round and round. {hero} repeats it aloud: "Look ou".
          effects: [{flag: haunted-hand-seen}]
        failure:
          text: >
            {hero} gets the instant of the beam, entire.
          effects: [{harm: light}]
  - id: haunted-touch
    kind: flaw
    title: Arm's Length
    text: >
      Other shadows have begun to collect behind dead Jory's, strangers off other walls, drawn by the one who
      has somewhere to go. They lie across the ground like a crowd at sunset. His arm is now an inch from the
      edge of {hero}'s own shadow.
    choices:
      - id: flee
        label: Flee, and do not stop all night
        flaw: give-in
        text: >
          You travel until daybreak without a halt, and without looking at the ground.
        effects: [{condition-all: weary}, {haste: 1}]
      - id: dismiss
        label: Say the burial words for the strangers
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            It takes the rites of five peoples. They fade, and only Jory is left. {hero} says the words for
            him too. He shakes his head: he has something to finish first.
        failure:
          text: >
            They are the wrong words. The shadows stand up.
          fight: {foes: [leftover, leftover, leftover], range: close, ambush: foes}
  - id: haunted-the-wall
    kind: flaw
    title: The Rest of the Step
    text: >
      The light goes white and flat, and the air smells of sacking. There is a wall where none was. {hero} is
      back in the warehouse, on the very spot, and from somewhere comes the rising whine of a watchman's
      raygun. Jory peels off the bricks, arm out, mouth wide, and comes on at a dead run.
    also:
      - when: {flag: haunted-hand-seen}
        text: >
          {hero} knows by now what that open hand was trying to do.
    choices:
      - id: let
        label: Let him push you clear
        when: {flag: haunted-hand-seen}
        cost: {harm: light}
        goto: haunted-pushed
      - id: stand
        label: Keep still, and let him reach you
        when: {not: {flag: haunted-hand-seen}}
        check: {skill: nerve, difficulty: difficult}
        success: {goto: haunted-pushed}
        failure:
          text: >
            {hero} ducks away from him, into the beam. When sight returns, Jory is back at the start of his
            stride.
          effects: [{harm: serious}]
      - id: fight
        label: Go for the watchman this time
        fight:
          foes: [empty-suit, leftover]
          range: close
          won:
            text: >
              There was nothing in the uniform. Jory slows to a walk, lowers his arm, and strolls off along
              the wall with his hands in his pockets.
            effects: [{overcome: haunted}]
      - id: keep
        label: Step aside, and keep him with you
        text: >
          He would be gone, afterwards. {hero} cannot have that. He falls in again, and takes to running ahead
          at whatever means you harm.
        effects: [{foresee: 4}, {grit: 1}]
  - id: haunted-pushed
    text: >
      The hand strikes like a flung sack of ice. {hero} goes sprawling, and the beam passes through the empty
      place. It is all that he has been trying to do. Jory straightens his cap, looks to see that no harm is
      done, and goes out.
    effects: [{overcome: haunted}, {deed: "{hero} let a dead friend finish his last step."}]

epilogues:
  - id: haunted-overcome
    hero: true
    when: {overcame: haunted, won: true}
    text: >
      {hero} went back to the warehouse and found the wall quite clean. The owner could not see why anyone
      should want to buy it, or to hang a cap there.
