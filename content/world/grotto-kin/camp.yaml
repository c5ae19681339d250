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
      behind a rock with a raygun aimed at {other}. His gang has told him that he will not eat until he
      has killed somebody. He has never done it. He is counting down from twenty, and has reached twelve.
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
            The touch startles him, and he fires at where it came from. His gang comes in shooting.
          effects: [{harm: light}]
          fight: {foes: [bandit, bandit], range: medium}
      - id: under
        label: Go under the ground, and come up behind
        text: >
          {hero} rouses the camp with a thought, and rises out of the earth in the gang's midst at the
          count of two.
        fight:
          foes: [bandit, bandit, bandit]
          range: close
          ambush: band
          won:
            text: >
              The boy never did fire. His elders have a week's takings in a sock.
            effects: [{coin: 5}]
      - id: food
        label: Call out, and leave him your supper
        cost: {supplies: 2}
        text: >
          "Eight," says {hero} aloud, "seven. It's by the fire, and we are leaving." You finish the night
          a mile on.

  - id: grotto-kin-camp-peeling
    kind: camp
    title: A Steady Hand
    when: {heritage: grotto-kin, day: 10}
    tags: [dark]
    text: >
      A carter runs into camp with his wife in his arms. She has a bandit's bullet against her heart, and
      he has heard that the Grotto Kin can reach through things.

      It is true. But weeks of daylight have scarred {hero}'s hands, and lately they turn solid without
      warning. If that happens inside her, it will kill her and ruin the hand. The scars could be pared
      off first, down to the raw.
    choices:
      - id: reach
        label: Reach in as you are, and trust to luck
        check: {skill: pass-through, difficulty: average, who: hero}
        success:
          text: >
            Her heart knocks against {hero}'s knuckles, twice, and the bullet is out. There is no wound
            but the first. {hero} now knows the inside of a body as few surgeons do.
          effects: [{teach: medicine}, {deed: "{hero} lifted a bullet from beside a woman's heart."}]
        failure:
          text: >
            Two fingers set, just as they close. She dies looking surprised. {other} has to free the hand,
            while the carter holds the lantern.
          effects: [{harm: light}, {condition: shaken}]
      - id: pare
        label: Pare your hands raw, and make sure
        cost: {harm: serious}
        text: >
          {other} does it with a razor. The flayed hand goes in like smoke, and comes out with the bullet.
          By morning she is asking for tea, and the carter has unloaded half his cart for you.
        effects: [{supplies: 3}, {standing: {clurian: 2}}]
      - id: ease
        label: Refuse, and take her pain instead
        text: >
          {hero} holds her mind until it is over, and feels the bullet all night in her place. She uses
          the time to tell her husband everything that he will need to know.
        effects: [{condition: weary}, {standing: {clurian: 1}}]

  - id: grotto-kin-camp-debts
    kind: camp
    title: The Wrong Child
    when: {any: [{flag: grotto-kin-listener-paid}, {flag: grotto-kin-morning-sold}]}
    tags: [dark, child]
    text: >
      A Grotto Kin girl walks into the firelight, blistered from days on the road, and sits down in
      {hero}'s place. A dealer has been storing a memory in her, one that you parted with in the Eaves. It
      is the only happy thing in her head, and she has followed it here, believing that it is hers and
      that you are her family.

      "I'm home," she says. Behind her, the dealer's catchers are rising out of the ground.
    choices:
      - id: fight
        label: Say that she is, and fight for her
        fight:
          foes: [mind-wringer, wall-lurker]
          range: close
          won:
            text: >
              She tells you the memory over supper, with herself in it, and nobody corrects her. In the
              morning you find a Kin shepherd who has room for a daughter.
            effects: [{standing: {grotto-kin: 1}}, {grit: 2}, {deed: "You let a runaway child keep one of your memories."}]
      - id: buy
        label: Buy her, and everything in her head
        cost: {coin: 7}
        text: >
          The catchers count it and sink. She is full of other people's journeys, and draws them all for
          you before you leave her with a Kin shepherd.
        effects: [{survey: 5}, {rumour: 1}]
      - id: back
        label: Give her up, and have the memory back
        text: >
          The catchers think that fair. It comes back brighter than it went, from being handled so much.
          The girl looks round at a fire and some strangers, and is led away.
        effects: [{condition: inspired}, {standing: {grotto-kin: -1}}]
