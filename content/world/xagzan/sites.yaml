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
        label: Time it, and give a finger for one tool
        when: {heritage: automaton}
        cost: {harm: light}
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
      One great drop of glass hangs over the crown, for time runs slow here. A Xagzan family has measured
      its fall for six generations, at three inches a year. Since spring it has fallen four yards. "The
      slowness is wearing off," says the father, "and it hasn't finished exploding." He points to a dark
      speck inside the drop, with fins. It is the shell that made the Splash. His children are doing their
      lessons directly underneath.
    choices:
      - id: climb
        label: Climb the crown, and draw out the shell
        check: {skill: mountains, difficulty: difficult}
        success:
          text: >
            {hero}'s hand goes into the drop, and takes an hour to close. With the shell out and its fuse
            pinched, the whole crown hangs still. The family digs out the best thing that it ever found
            here, and makes you take it.
          effects: [{loot: rare}, {deed: "You drew the fuse of the shell that made the Splash."}]
        failure:
          text: >
            {hero} slips near the top, and falls at three inches a year, and then at the usual rate.
          effects: [{harm: serious}]
      - id: invent
        label: Lend the slowness to the whole world
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: average}
        success:
          text: >
            With the ruler, a wet string and a picnic flask, {hero} earths the effect into the ground. For
            a while everything that is coming loose, anywhere, comes loose more slowly.
          effects: [{doom: -2}]
        failure:
          text: >
            The slowness runs down the string into you. You blink once, and the family has gone home, and
            it is tomorrow.
          effects: [{days: 1}]
      - id: move
        label: Get the family out of range
        text: >
          It takes an afternoon to shift the tent and the notebooks. They have measured everything else in
          the district too, and let you copy their maps. The father keeps going back for one more reading.
        effects: [{haste: -1}, {survey: 4}, {standing: {xagzan: 1}}]
