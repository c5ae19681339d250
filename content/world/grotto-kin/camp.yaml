scenes:
  - id: grotto-kin-camp-sinking
    kind: camp
    title: Heavy Sleeper
    when: {heritage: grotto-kin}
    tags: [dark]
    text: >
      {other} wakes and sees an empty blanket. Beside it, a nose and two lips are level with the ground.

      The Kin sink if they sleep too deeply, and {hero} is dreaming of the family dead. They are just
      below, and have kept a place. They are saying, a little lower. A little lower.
    choices:
      - id: wake
        label: Turn your back on them, and wake
        check: {skill: pass-through, difficulty: average, who: hero}
        success:
          text: >
            {hero} comes up gasping. Round each ankle is a ring of bruises. One set of fingers
            is very small.
          effects: [{grit: 1}]
        failure:
          text: >
            {hero} wakes too fast, and goes solid. Digging {hero} out takes an hour with spoons.
          effects: [{harm: light}]
      - id: stay
        label: Go a little lower, and ask for news
        cost: {harm: light}
        text: >
          They know what lies under every hill. They tell it slowly, to keep {hero} there. {other} gets a fist
          in {hero}'s collar as it goes under.
        effects: [{rumour: 2}]
      - id: tie
        label: Be hauled up, and sleep on the baggage
        text: >
          {other} gets hold of the nose. {hero} spends the rest of the night on top of the packs, wide
          awake, and sinks into the biscuit twice.
        effects: [{condition: weary}]

  - id: grotto-kin-camp-extra-dream
    kind: camp
    title: The Sentry's Mind
    when: {heritage: grotto-kin}
    tags: [dark, secret]
    text: >
      {hero}, keeping watch, brushes a strange mind out in the dark. It belongs to a young deserter, lying
      behind a rock with a raygun aimed at {other}. Two older men have told him that he will not eat until
      he has killed somebody. He has never done it. He is counting down from twenty, and has reached
      twelve.
    choices:
      - id: show
        label: "Make him feel what it is to be {other}"
        check: {skill: mind-touch, difficulty: average, who: hero}
        success:
          text: >
            He gets all of it, down to what {other} was hoping to have for breakfast. He walks into the
            firelight sobbing, hands over the gun, and asks the way to his mother's.
          effects: [{item: pocket-ray}, {deed: "{hero} stopped a boy from doing his first murder."}]
        failure:
          text: >
            The touch startles him, and he fires at where it came from. The other two come in shooting.
          effects: [{harm: light}]
          fight: {foes: [bandit, bandit], range: medium}
      - id: under
        label: Go under the ground, and come up behind
        text: >
          {hero} rouses the camp with a thought, and rises out of the earth among the three of them at the
          count of two.
        fight:
          foes: [bandit, bandit, bandit]
          range: close
          ambush: band
          won:
            text: >
              The boy never did fire. The older two have a week's takings in a sock.
            effects: [{coin: 5}]
      - id: food
        label: Call out, and leave him your supper
        cost: {supplies: 2}
        text: >
          "Eight," says {hero} aloud, "seven. It's by the fire, and we are leaving." You finish the night
          a mile on.

  - id: grotto-kin-camp-peeling
    kind: camp
    title: The Day's Damage
    when: {heritage: grotto-kin, day: 10}
    text: >
      Daylight blisters the Kin. {hero} unwinds the day's wrappings, behind a rock, as always. Tonight
      {other} comes round the rock.

      The skin comes off with the cloth. It has been like this every night. Under it the new skin is
      darker, and thick. {hero} presses a palm to the stone, and for a moment cannot pass into it.
    choices:
      - id: dress
        label: Let the burns be dressed
        check: {skill: medicine, difficulty: routine}
        success:
          text: >
            Grease and clean rag. Nothing is said. It is the first time that anyone has had to guess where it
            hurts.
          effects: [{heal: serious}]
        failure:
          text: >
            The salve is meant for thicker skin, and by morning the burns are inflamed.
          effects: [{condition: fevered}]
      - id: soak
        label: Spend the night deep in the rock
        text: >
          {hero} forces a way down, and lies there until it stops feeling like a wall. You start late.
        effects: [{haste: -1}, {cure: hero}, {grit: 1}]
      - id: harden
        label: Go unwrapped, and let the light harden you
        cost: {harm: serious}
        text: >
          There is no going home with a face like that. But it will stand weather.
        effects: [{teach: endurance}]

  - id: grotto-kin-camp-debts
    kind: camp
    title: The Collector
    when: {any: [{flag: grotto-kin-listener-paid}, {flag: grotto-kin-morning-sold}]}
    tags: [dark, secret]
    text: >
      A stranger is sitting across the fire, up to the hips in the ground. He is one of the Kin. He has
      {hero}'s way of holding his head.

      "You let one of your thoughts go, in the Eaves, and I bought it," he says. "Second-hand. I liked it.
      I've come for the rest." He has already started on the laugh.
    choices:
      - id: bad
        label: Sicken him with your worst thoughts
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} shows him what it is like in there at four in the morning. He is sick. He gives back
            what he bought, and pays you to take it.
          effects: [{grit: 1}, {coin: 5}]
        failure:
          text: >
            "Oh, lovely," he says. He takes a good deal before you get him with a burning branch.
          effects: [{grit: -1}, {condition: shaken}]
      - id: fight
        label: Drag him out of the ground
        fight:
          foes: [mind-wringer]
          range: close
          won:
            text: >
              He begs in {hero}'s voice. {other} has to look twice before kicking the right one out of camp.
            effects: [{grit: 1}]
