scenes:
  - id: grotto-kin-camp-sinking
    kind: camp
    title: Heavy Sleeper
    when: {heritage: grotto-kin}
    tags: [dark]
    text: >
      {other} wakes and sees an empty blanket. Beside it, a nose and two lips are level with the ground.

      {hero} is dreaming of home. It is just below. Everyone is there, even those who cannot be. They have
      kept a place. They are saying, a little lower. A little lower.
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
            {hero} wakes too fast, and goes solid. It takes an hour with spoons.
          effects: [{harm: light}]
      - id: stay
        label: Go a little lower, and ask for news
        cost: {harm: light}
        text: >
          They know what lies under every hill. They tell it slowly, to keep {hero} there. {other} gets a fist
          in {hero}'s collar as it goes under.
        effects: [{rumour: 2}]

  - id: grotto-kin-camp-extra-dream
    kind: camp
    title: One More Sleeper
    when: {heritage: grotto-kin}
    tags: [dark]
    text: >
      {hero} keeps watch by listening to the rest of you dream. It is like rain on different roofs.

      Tonight there is an extra roof. It is close. It is dreaming of this camp, from the outside, from low
      down. In the dream, it has begun to crawl.
    choices:
      - id: turn
        label: Steer its dream somewhere else
        check: {skill: mind-touch, difficulty: average, who: hero}
        success:
          text: >
            {hero} suggests another fire, further off. In the morning a smooth trough leads up to your
            blankets, and turns. It has shed something.
          effects: [{loot: common}]
        failure:
          text: >
            It wakes.
          fight: {foes: [grotto-kin-halfway], range: close, ambush: foes}
      - id: move
        label: Wake everyone, and leave the fire burning
        text: >
          From the next rise you look back. The fire is hidden, briefly, by something going over it.
        effects: [{condition-all: weary}, {haste: 1}]

  - id: grotto-kin-camp-peeling
    kind: camp
    title: The Day's Damage
    when: {heritage: grotto-kin, day: 10}
    text: >
      {hero} unwinds the day's wrappings, behind a rock, as always. Tonight {other} comes round the rock.

      The skin comes off with the cloth. It has been like this every night. Under it the new skin is
      darker, and thick. {hero} presses a palm to the stone, and for a moment it will not go in.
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
            The salve is meant for people with more skin.
          effects: [{condition: fevered}]
      - id: soak
        label: Spend the night deep in the rock
        text: >
          {hero} forces a way down, and lies there until it stops feeling like a wall. You start late.
        effects: [{haste: -1}, {cure: hero}, {grit: 1}]
      - id: harden
        label: Leave the wrappings off tomorrow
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

      "I bought a bit of you, in the Eaves," he says. "Second-hand. I liked it. I've come for the rest."
      He has already started on the laugh.
    choices:
      - id: bad
        label: Show him the parts that he has not seen
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} takes him through four in the morning. He is sick. He gives back what he bought, and pays
            you to take it.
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
