# The Glaze's lesser sites.
scenes:
  - id: xagzan-cutters-last-room
    kind: site
    title: The First Hole
    where: [gatecutters-camp]
    tags: [sorcery, treasure]
    text: >
      The last room holds the apprentices' first attempt: one hole in the floor, and its other end in
      the ceiling. Somebody dropped the tool chest in. It has been falling ever since, and is now a
      grey, shrieking column, too fast to see. Now and then you glimpse a streak of white in it, which
      was whoever made a grab for the handle.
    choices:
      - id: close
        label: Narrow the hole until it jams
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: average}
        success:
          text: >
            {hero} draws the edges in, a hair at a time. The chest slows, glowing, and sticks. What was
            falling with it settles over you like flour.
          effects: [{loot: rare}, {coin: 6}]
        failure:
          text: >
            A corner touches the rim, and the chest is distributed through the room.
          effects: [{harm-all: light}, {coin: 4}]
      - id: time
        label: Time it, and hook out one thing
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            It passes thirty times a second, with the lid open. {hero} puts out two fingers, once.
          effects: [{item: gate-fork}]
        failure:
          text: >
            The chest is a shade early. {hero}'s fingers are now going round as well.
          effects: [{harm: serious}]
      - id: ramp
        label: Deflect the chest with an iron bunk
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            The chest leaves through five walls. You follow the holes, and find it a mile off in a
            crater, with the best things still in their baize.
          effects: [{loot: rare}, {loot: common}]
        failure:
          text: >
            The bunk is snatched away, and {hero} makes three circuits before being thrown clear.
          effects: [{harm: serious}]
      - id: sweep
        label: Gather what has shaken loose
        text: >
          You go round the walls on your knees, digging out small change and teeth.
        effects: [{coin: 5}]

  - id: xagzan-splash-drop
    kind: site
    title: Three Inches
    where: [the-splash]
    tags: [height]
    text: >
      One great drop of glass hangs over the crown, and a Xagzan family has been measuring its fall for
      generations. Today the father writes nothing down. It has always fallen three inches a year. Since
      spring it has fallen four yards. Whatever slowed this place is coming undone, and when the drop
      lands, so will the rest of the blow.

      There is a dark speck inside it, with fins. He asks whether anyone has a head for heights.
    choices:
      - id: climb
        label: Climb the crown, and reach into the drop
        check: {skill: mountains, difficulty: difficult}
        success:
          text: >
            {hero}'s arm goes in, and takes an hour to close. The thing that struck the plain is no
            bigger than a skittle. With it out, the drop hangs quite still.
          effects: [{loot: rare}, {deed: "You took the cause out of the Splash."}]
        failure:
          text: >
            {hero} slips near the top, and falls at three inches a year, and then at the usual rate.
          effects: [{harm: serious}]
      - id: invent
        label: Devise a way to borrow the slowness
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: average}
        success:
          text: >
            With the ruler, a wet string and a picnic flask, {hero} earths the whole effect into the
            ground. For a while, everything in the world that is falling falls more slowly.
          effects: [{doom: -2}]
        failure:
          text: >
            There is a click. The family has gone home, and it is tomorrow.
          effects: [{days: 1}]
      - id: move
        label: Help them move their house out of range
        text: >
          It is only a tent and six generations of notebooks. They have measured everything else in the
          district too, and let you read it as you carry.
        effects: [{haste: -1}, {survey: 4}, {standing: {xagzan: 1}}]
