scenes:
  - id: lacertilian-camp-slough
    kind: camp
    title: The Old Skin
    when: {heritage: lacertilian}
    text: >
      {hero} has been short-tempered for days, and tonight splits down the back. An hour later there are two
      warriors by the fire, and one is hollow. It has every scar, and the set of the jaw. The other is as soft
      as a peeled egg, and has never been hit by anyone.

      Custom says that the skin must be given a post.
    choices:
      - id: sentry
        label: Stand it on watch, and sleep
        text: >
          It keeps the ridge all night with the stars shining through it. In the morning there are two arrows
          in its chest, and the tracks of people leaving in terror.
        effects: [{heal-all: light}]
      - id: spar
        label: Study it, to see where you get hit
        check: {skill: insight, difficulty: average, who: hero}
        success:
          text: >
            Nearly all the cuts are under the right arm. {hero} has been lifting that elbow since childhood,
            and stops.
          effects: [{grit: 2}]
        failure: {text: "{hero} counts them instead, and begins to wonder how many more there is room for.", effects: [{condition: shaken}]}
      - id: sell
        label: Roll it up, to sell to a bootmaker
        text: >
          A passing carter gives a good price. Somewhere a stranger will be walking about in {hero}'s worst
          year.
        effects: [{coin: 5}]

  - id: lacertilian-camp-last-watch
    kind: camp
    title: The Last Watch
    when: {heritage: lacertilian}
    tags: [dark, beast]
    text: >
      The fire has gone out, and it is {hero}'s watch. Thoughts come one at a time, with gaps. There is a
      shape. The shape is near the sleeping people. It has stripes, and a great many legs. There is something
      that one does about that, and it begins with getting up.
    choices:
      - id: coal
        label: Put the last live coal in your mouth
        cost: {harm: light}
        text: >
          Wit returns like a thrown brick. {hero} comes over the ashes breathing sparks, and the tiger, which
          was brought up on stories of dragons, leaves its own kill behind.
        effects: [{supplies: 2}, {grit: 1}]
      - id: tail
        label: Leave it to the tail
        check: {skill: tail-work, difficulty: average, who: hero}
        success:
          text: >
            The tail has never needed {hero} for this. There is a crack, and a yowl going away. At breakfast
            you find a fang stuck in it.
          effects: [{item: glass-knife}]
        failure:
          text: >
            It knocks over the kettle, which at least wakes everyone.
          fight: {foes: [comb-tiger], range: close, ambush: foes}

  - id: lacertilian-camp-not-looking
    kind: camp
    title: Foreign Manners
    when: {heritage: lacertilian, day: 10}
    tags: [secret]
    text: >
      "What does that one mean?" asks {other}. "The violet, with the grey edge. You do it every night, when
      the rest of the camp is settling."

      At home, such a question would be answered with a sabre. It means counting those whom one could not bear
      to lose. {hero} had supposed that nobody was looking.
    choices:
      - id: show
        label: Move into the firelight, and be read
        check: {skill: true-colours, difficulty: routine, who: hero}
        success:
          text: >
            {hero} goes through the whole vocabulary, with a claw pointing. From now on you can pass a warning
            across a valley without a sound.
          effects: [{condition-all: keen-eyed}, {grit: 1}]
        failure: {text: "A good deal else comes up with it, including an opinion of the cooking.", effects: [{grit: -1}]}
      - id: trade
        label: Taste the air, and answer in kind
        check: {skill: taste-the-air, difficulty: average, who: hero}
        success:
          text: >
            "You do it too," says {hero}. "Yours smells of wet string." You both sleep better than you have in
            weeks.
          effects: [{heal-all: light}, {cure: band}]
        failure: {text: "{hero} names quite a different secret. The quarrel lasts until morning.", effects: [{haste: -1}]}
      - id: indigestion
        label: Say that it is indigestion
        text: >
          {hero} goes a blinding orange. {other} agrees that it must be, and looks carefully at the fire.

  - id: lacertilian-camp-guest
    kind: camp
    title: Fire-Right
    tags: [oath, dark]
    text: >
      A Lacertilian walks in out of the dark, lays her sabre on the ground and claims the heat of your fire.
      She eats nothing of yours. When she is warm she says, "I have been paid to kill you, by a clerk with a
      grey ledger. I shall begin when the Lamp is a hand high. I tell you now because I am going to sleep."

      She does.
    choices:
      - id: fair
        label: Keep the fire up, and meet her warm
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              "You put a blanket on me," she says, from the ground. "I shall return the fee, and tell him that
              I could not find the words for you."
            effects: [{standing: {lacertilian: 1}}, {rival: 2}, {deed: "You kept your own assassin warm all night."}]
      - id: douse
        label: Put out the fire, and steal away
        text: >
          You take her purse and her orders. Frost is settling on her as you go. She will probably live, and
          she will certainly tell.
        effects: [{coin: 7}, {standing: {lacertilian: -1}}]
      - id: contract
        label: Go through her contract for a flaw
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            It was signed at dawn. She is so pleased to be let off that she tells you everything the clerk
            said.
          effects: [{rival: 2}, {rumour: 1}]
        failure:
          text: >
            You are still reading when the shadow of a sabre falls across the page.
          fight: {foes: [clan-duellist], range: close, ambush: foes}
