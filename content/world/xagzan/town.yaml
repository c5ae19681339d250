# Zug-Azzam: its streets, its Trustees and its fall.
scenes:
  - id: xagzan-short-measure
    kind: town
    title: The Girl in the Barrow
    where: [zug-azzam]
    tags: [child]
    text: >
      A girl of six is wheeled by in a padded barrow, with a hood over her eyes so that nothing will
      interest her. The midwife counted her heartbeats at birth, and they came to ten years. Her parents
      hope to stretch it to twelve. While they are buying flour, a finger lifts the hood.

      "You're from outside," she whispers. "Tell me the most exciting thing. Quick."
    choices:
      - id: tell
        label: Tell her, and do the voices
        check: {skill: performance, difficulty: routine}
        success:
          text: >
            It costs her about an afternoon. Her father comes back in time for the end, and stands there
            with the flour, and lets you finish.
          effects: [{grit: 1}, {flag: xagzan-girl-told}]
        failure:
          text: >
            {hero} does the monster too well. Every head in the street turns at the sound of those two
            small hearts.
          effects: [{standing: {xagzan: -1}}, {flag: xagzan-girl-told}]
      - id: recount
        label: Check the midwife's arithmetic
        check: {skill: medicine, difficulty: difficult}
        success:
          text: >
            {hero} listens to the left side, then the right. The midwife counted only one. It is still
            just twenty, but her mother has to be helped to a bench.
          effects: [{standing: {xagzan: 2}}, {deed: "You found ten more years in a child of Zug-Azzam."}]
        failure:
          text: >
            The midwife was generous. The parents have seen {hero}'s face, and you had made them hope.
          effects: [{condition: shaken}, {standing: {xagzan: -1}}]
      - id: give
        label: Give her a year of your own
        when: {heritage: xagzan}
        cost: {harm: serious}
        text: >
          It goes across in a handshake. "That one is not for saving," {hero} tells her, and she throws
          the hood under a cart.
        effects: [{standing: {xagzan: 1}}, {grit: 2}, {flag: xagzan-girl-told}]

  - id: xagzan-tapping
    kind: town
    title: Long Distance
    where: [zug-azzam]
    tags: [romance]
    text: >
      A woman has sunk down by the pump with her hand on her right breast. She carries her husband's heart
      there. The Cosmos caught him a month ago, and it has been still ever since. She has worn black for
      him. Now it has given one beat. The neighbours say that it is only settling. She catches your
      sleeve, because you have travelled, and asks whether those who are frozen out there are dead.
    choices:
      - id: count
        label: Sit with her, and time the next one
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            It comes at sundown, small and perfectly regular. A dying heart does not keep time. She
            takes off the veil, and gives you the helmets that she bought to go and fetch his body.
          effects: [{item: air-helmets}, {flag: xagzan-husband-beats}]
        failure:
          text: >
            You sit until the lamps are lit, and {hero} cannot be sure of anything. She thanks you, and
            stays by the pump.
          effects: [{haste: -2}]
      - id: reach
        label: Follow the thread from her to him
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: average}
        success:
          text: >
            He is on a slab, with one foot lifted, halfway through thinking her name. {hero} sees all
            the country that lies below him.
          effects: [{survey: 6}, {flag: xagzan-husband-beats}]
        failure:
          text: >
            The thread goes out among the planets, and something is sitting on it.
          effects: [{condition: star-sick}]
      - id: dead
        label: Tell her to bury him, and live
        text: >
          She nods. She goes indoors and comes out with his travelling things, which she will not need
          to keep aired now.
        effects: [{loot: common}, {standing: {xagzan: -1}}]
      - id: hope
        label: Tell her that he lives, and face the street
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {hero} makes the neighbours listen at her chest in turn. The butcher hears a second beat, and
            takes off his hat. Somebody fetches chalk, to keep the score.
          effects: [{flag: xagzan-husband-beats}, {standing: {xagzan: 1}}]
        failure:
          text: >
            Hope sets her own heart racing, and she faints. Her brothers charge you for the beats.
          effects: [{coin: -4}]

  - id: xagzan-fright-bottler
    kind: town
    title: The Bottler
    where: [zug-azzam]
    tags: [bargain, dark]
    text: >
      The shop sells bottled fright, and is running low, since the locals will not supply it. The
      proprietor shows you a trapdoor with a rubber tube coming out of it.

      "Sit down there and be frightened for five minutes, and I pay eight coin. There is a thing in the
      cellar. It has never touched anyone. It is simply something that came through with a delivery." The
      boards round the trapdoor have been clawed from above, by people trying to get it shut.
    choices:
      - id: down
        label: Go down for five minutes
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The thing stands very close, and asks in {hero}'s own voice whether it can come up now. The
            yield is two bottles, and you are given one.
          effects: [{coin: 8}, {item: bottled-fright}]
        failure:
          text: >
            {hero} fills every bottle in the shop. Afterwards the proprietor checks, rather carefully,
            that the right one has come up.
          effects: [{coin: 8}, {condition: shaken}, {harm: light}]
      - id: smell
        label: Ask why he has not blinked
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: average}
        success:
          text: >
            The thing behind the counter sighs, and goes back down its hole. The real proprietor climbs
            out. He has been there since the spring fair, and you may have whatever you like.
          effects: [{loot: fine}, {standing: {xagzan: 1}}]
        failure:
          text: >
            He blinks, to oblige. It goes sideways.
          effects: [{condition-all: shaken}]
      - id: kill
        label: Go down armed, and put an end to it
        fight:
          foes: [empty-suit, leftover]
          range: close
          won:
            text: >
              It was wearing a delivery man's suit, with his takings still in the pocket. When you climb
              out the shop is empty, and has been for years.
            effects: [{coin: 7}, {item: bottled-fright}]

  - id: xagzan-after-the-vault
    kind: town
    title: Nowhere to Take It
    when: {any: [{flag: xagzan-hearts-stopped}, {flag: xagzan-hearts-carried}, {flag: xagzan-hearts-paced}]}
    tags: [romance]
    text: >
      A Xagzan carter is waiting for you at the town gate, blue-lipped, with two children holding her up.
      Her husband was killed last week, and the heart that he gave her is dying in her chest and dragging
      her own down with it. Once she would have put it in the Savings Vault, where the Pendulum kept such
      hearts going.

      "You took that," she says. "I won't have him cut out and thrown away. So you tell me what I am to
      do."
    also:
      - when: {flag: xagzan-hearts-stopped}
        text: >
          "I heard what became of the sixty," she adds.
      - when: {flag: xagzan-hearts-carried}
        text: >
          "It is all very well for the old to carry theirs. I have these two to raise."
      - when: {flag: xagzan-hearts-paced}
        text: >
          "They say that one of you beats for sixty. Is there no room for one more?"
    choices:
      - id: lend
        label: Lend her the Pendulum, to say goodbye
        when: {piece: xagzan-resting-pulse}
        cost: {days: 1}
        text: >
          It swings over her bed for a day and a night, while the children lie listening to their father.
          Then she asks for the surgeon herself. Every Xagzan in town knows what you gave up.
        effects: [{standing: {xagzan: 2}}, {deed: "You lent the Pendulum to a widow for one last night."}]
      - id: cut
        label: Hold her down, and cut it out
        check: {skill: blades, difficulty: average}
        success:
          text: >
            {hero} follows the wedding scar. Her colour comes back at once, and she uses her first good
            breath to curse you. The elder child runs after you with their father's tools.
          effects: [{loot: fine}, {standing: {xagzan: -1}}]
        failure:
          text: >
            She fights, and the knife slips. You pay a surgeon to finish, and a neighbour to take the
            children until she can stand.
          effects: [{coin: -6}, {standing: {xagzan: -1}}]
      - id: beats
        label: Give his heart a year of your own
        cost: {harm: serious}
        text: >
          She takes {hero}'s wrist and draws it off. The second beat steadies. She has until next spring
          to get used to the idea, and she picks up the younger child.
        effects: [{standing: {xagzan: 1}}, {grit: 2}]

  - id: xagzan-run-on-the-bank
    kind: town
    title: The Run
    where: [zug-azzam]
    when: {doom: 50}
    tags: [crowd, fire, sorcery]
    text: >
      Somebody has chalked on the bath-house wall the number of days that the world has left, and the
      Savers have understood it. They went without all their lives for an old age that will not be held.
      Now they are spending their heartbeats on spells. A judge goes by, eighty feet tall. It is raining
      hot pearls. In the square, a respectable woman is starting to make a volcano.
    choices:
      - id: promise
        label: Swear to them that there will be a spring
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            The woman lowers her hands. "Then we had better put this to some use," she says, and they
            all turn to face the rim.
          effects: [{doom: -2}, {deed: "You promised the Savers of Zug-Azzam an old age."}]
        failure:
          text: >
            "That is what we told the children," she says, and finishes the volcano.
          effects: [{harm-all: light}]
      - id: pearls
        label: Fill your hats with pearls
        cost: {harm: light}
        text: >
          Most melt by evening, when their maker does. One was done with real feeling, and lasts.
        effects: [{item: salt-pearl}]
      - id: carry
        label: Drag the spent ones out of the street
        check: {skill: might, difficulty: average}
        success:
          text: >
            You get two dozen under an arch and sit on them until it passes. In the morning they bring
            you breakfast, unable to meet your eyes.
          effects: [{supplies: 3}, {standing: {xagzan: 1}}]
        failure:
          text: >
            The judge comes back to his own size directly overhead.
          effects: [{harm: light}, {condition: lamed}]

  - id: xagzan-trustees
    kind: audience
    title: Attend the Trustees
    where: [zug-azzam]
    tags: [authority]
    text: >
      The town's three Trustees are carrying out a sentence. In the middle of their hall a woman is
      running inside a wheel. She is the town clerk, and has been sending the Receiver news of the pieces,
      in return for a place for her son when the world ends. A Xagzan has only so many heartbeats, and she
      is to run until hers are gone. She was thirty this morning. Her hair is grey.

      "You are the injured party," says a Trustee. "You may speak."
    choices:
      - id: plead
        label: Argue that she has already paid
        check: {skill: customs, difficulty: average}
        success:
          text: >
            {hero} prices the harm in beats, and shows that she passed the sum an hour ago. The wheel is
            stopped. Her son does not know her until she speaks.
          effects: [{standing: {xagzan: 1}}, {rumour: 1}, {deed: "You stopped the wheel in Zug-Azzam."}]
        failure:
          text: >
            The Trustees check the sum slowly, while she runs. You are fined for the error, and she is
            sixty before they relent.
          effects: [{coin: -4}, {condition: shaken}]
      - id: lie
        label: Have her spared, to send him false news
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            She writes what {hero} dictates, and the Receiver's people search the wrong county. When he
            finds out, her son will lose his place. She blots the letter carefully.
          effects: [{rival: 4}]
        failure:
          text: >
            She puts a warning in the margin. The Receiver hurries, and the Trustees put her back in the
            wheel.
          effects: [{rival: -1}, {standing: {xagzan: -1}}]
      - id: run
        label: Run the rest of her sentence yourself
        cost: {harm: serious}
        text: >
          The law asks only that the wheel turn. {hero} is lifted out at midnight, and the Trustees, who
          have not stood up in years, are standing.
        effects: [{standing: {xagzan: 2}}]
      - id: damages
        label: Let it go on, and claim her goods
        text: >
          The wheel stops at about four. You are given her savings and the key of her house, where a boy
          is laying the table.
        effects: [{coin: 10}, {condition-all: shaken}]

  - id: xagzan-common-fund
    kind: audience
    title: Draw on the Common Fund
    where: [zug-azzam]
    when: {standing: {xagzan: 2}}
    tags: [sorcery, relic]
    text: >
      Every Xagzan who dies in Zug-Azzam leaves the last beat to the town. They are kept in a stone
      crock under the Trustees' floor, and three centuries have not quite filled it. It was to have
      opened the way home. The eldest Trustee gets off her slab, in person, and lifts the lid. The sound
      is like a crowd, a long way off, going upstairs.

      "One ladle," she says.
    choices:
      - id: rim
        label: Pour it out against the Cosmos
        text: >
          It soaks into the floor. That night, all round the rim, people hear their dead neighbours
          walking about with hammers.
        effects: [{doom: -3}, {deed: "You spent the last beats of Zug-Azzam's dead on holding the rim."}]
      - id: drink
        label: Drink it, and learn what they knew
        cost: {harm: light}
        text: >
          {hero} has four hundred last thoughts, one after another. A surprising number are practical.
        effects: [{advance: hero}, {grit: 2}]
      - id: leave
        label: Refuse it, and earn their gratitude
        text: >
          She puts back the lid, and stays leaning on it. Then she takes from her own neck the fork that
          was to have sounded the note.
        effects: [{item: gate-fork}, {standing: {xagzan: 1}}]

  - id: xagzan-town-falls
    kind: fall
    title: Zug-Azzam Is Lifted
    where: [zug-azzam]
    text: >
      The Glaze breaks with one note, which you hear in your teeth. Far off, a black splinter tilts up
      into the stars, with the low houses still on it and people strolling in the square. They have
      decided against hurrying.

      That evening you pass a Xagzan carter who has stopped in the road. His wife stayed behind to lock
      up. He has his hand inside his coat, on the heart that she gave him, and asks you to be quiet a
      moment.
    also:
      - when: {heritage: xagzan}
        text: >
          {hero} waits with him. It is the only thing that one can do, and it is done standing on the
          left.
        effects: [{grit: 1}]
