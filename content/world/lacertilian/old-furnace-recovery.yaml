# Winning the Spark back from Haggerty, with a dragon that wants it too.
scenes:
  - id: lacertilian-hunt-mast
    kind: quest
    title: Something Under the Hill
    tags: [height, beast]
    text: >
      The cruiser's jets are burning blue. The Receiver's marines have put the Spark in her firebox, and
      have not bought coal since.

      In a gully below the wire lies a grey ridge with harpoons in it. Old Furnace has walked all the way from
      the Griddle, unlit, on the five legs that work. She is watching those jets. Frost has formed on her
      eyes.
    again: >
      The jets still burn blue, and the sentries have been doubled. The dragon has dragged herself a little
      nearer to the wire.
    also:
      - when: {flag: haggerty-turned}
        text: >
          The Commodore has come over to your side, though her sentries do not know it.
    choices:
      - id: approach
        label: Ask the Commodore for it, as a friend
        when: {flag: haggerty-turned}
        text: >
          "I never liked that job," says Haggerty. "She looked at me." She clears the engine room. The
          firebox, she says, is your own affair.
        goto: lacertilian-hunt-firebox
      - id: ride
        label: Mount the dragon, and charge the gate
        check: {skill: beasts, difficulty: very-difficult}
        success:
          text: >
            You draw the harpoons, and she lets you. She goes through the wire, the guardhouse and the drill
            squad, and climbs the mast with you clinging to her neck, as far as the engine-room hatch.
          goto: lacertilian-hunt-firebox
        failure:
          text: >
            She remembers what comes after people with ropes. Even cold, her tail breaks things.
          effects: [{harm-all: serious}, {days: 1}]
      - id: storm
        label: Storm the mast, sabre in hand
        fight:
          foes: [haggerty, rocket-marine, rocket-marine]
          won:
            text: >
              You take the girders one landing at a time. At the top Haggerty runs out of marines, curses you,
              and steps off with her rockets lit.
            goto: lacertilian-hunt-firebox
          lost:
            text: >
              They put you to scraping the jets from the inside. It is two days before you find a loose plate.
            effects: [{days: 2}]
          fled:
            text: >
              You slide down a guy wire with beams snapping round you, and lie up behind the dragon.
            effects: [{days: 1}]
      - id: stokers
        label: Bribe your way aboard as stokers
        cost: {coin: 14, days: 2}
        text: >
          The mate takes your money and works you like anyone else. It is two days of clinker and curses before you
          are left alone with the firebox door.
        effects: [{condition-all: weary}]
        goto: lacertilian-hunt-firebox

  - id: lacertilian-hunt-firebox
    tags: [fire, machine]
    text: >
      The firebox is a steel room with a white-hot floor. The Spark stands in the middle, four paces in,
      fanned by the blowers to the height of a tree. One corner of it, low down, is cool. The stokers' tongs
      have melted to the elbow.
    again: >
      The Spark is roaring where you left it, with its one cool corner turned toward you.
    choices:
      - id: blowers
        label: Stop the blowers without bursting them
        check: {skill: machines, difficulty: difficult}
        success: {text: "Valve by valve, {hero} brings it down to a candle.", goto: lacertilian-hunt-regained}
        failure:
          text: >
            The blowback takes out the side of the engine room, and you with it. The mess hut breaks your
            fall.
          effects: [{harm-all: light}, {days: 1}]
      - id: tail
        label: Hang from the flue, and snatch it
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: difficult}
        success: {text: "{hero} swings in by the tail, and out again, smoking.", goto: lacertilian-hunt-regained}
        failure:
          text: >
            The flue comes away. You get {hero} out by the ankles, and down the mast in a wet sheet.
          effects: [{harm: serious}, {days: 1}]
      - id: walk
        label: Walk in, and pick it up
        cost: {harm: grave}
        text: >
          {hero} crosses the white-hot floor, takes the Spark by its corner, and comes out burning.
        goto: lacertilian-hunt-regained
      - id: flood
        label: Burst the water tank over it, and be scalded
        cost: {days: 1}
        text: >
          The floor goes from white to black, and the whole tank comes back at you as steam. You find the Spark by
          feel, and lie a day in the gully before you can move.
        effects: [{harm-all: serious}]
        goto: lacertilian-hunt-regained

  - id: lacertilian-hunt-regained
    text: >
      At the foot of the mast the dragon bars your way. You hold the Spark up before her, and she warms her
      face at it, with her eyes shut, for as long as your arm lasts. Then she turns toward the Griddle, where
      there may be something left to lie on.
    effects:
      - {deed: "You took the Spark out of Haggerty's own firebox."}
      - {standing: {lacertilian: 1}}
      - {complete: lacertilian-old-furnace}
