flaws:
  - id: reckless
    name: Reckless
    text: >
      A Mantic once sold you a card that says DIES IN BED, and you have feared nothing since but mattresses.
      Duels, beasts and long drops are invitations.
    triggers: [{tag: duel}, {tag: beast}, {tag: height}]
    scenes: [reckless-shell, reckless-ram, reckless-lightning]
    reckoning: reckless-small-print
    not-for: [automaton, great-brain, mantic]

scenes:
  - id: reckless-shell
    kind: flaw
    title: Dies in Bed
    text: >
      A Mantic once sold {hero} a card that says DIES IN BED, and {hero} has feared nothing out of doors
      since. Here is an old rocket, nose down in the ground and humming, with a warning on it in five scripts.
      Going round would take a whole minute. Some way off, a long thin woman in a veil, who has been following
      you, covers her eyes.
    choices:
      - id: kick
        label: Kick it, to show everyone
        flaw: give-in
        text: >
          Only the small charge goes off. "You see?" says {hero}, from a distance, smouldering. The veiled
          woman has fainted.
        effects: [{harm: light}]
      - id: read
        label: Stop and read the warning
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            It is so long that the urge has passed by the end. The veiled woman sits down in the road with
            relief. It is odd, for a Mantic, that she did not know.
        failure:
          text: >
            {hero} makes it out to say PRESS HERE, and calls you all over to watch.
          effects: [{harm-all: light}]
      - id: inspect
        label: Cast a professional eye on that card
        when: {heritage: mantic}
        check: {skill: foresight}
        success:
          text: >
            {hero} can find no future on it at all, only printer's ink. It is enough to spoil the mood, and
            the look ahead is useful.
          effects: [{foresee: 1}]
        failure:
          text: >
            {hero} foresees the explosion so clearly as to be injured by it.
          effects: [{harm: light}]
  - id: reckless-ram
    kind: flaw
    title: The Ride
    text: >
      Drovers have a wild drommet in a pen, and are waiting for it to die of temper. It has killed two men.
      {hero} is already on the rail when the veiled woman plucks at your baggage. It is Uoia, the Mantic who
      sold {hero} that DIES IN BED card. "Please," she says. "I get the feeling that it might be quite a hard
      sort of bed."
    choices:
      - id: ride
        label: Ride it
        flaw: give-in
        text: >
          It lasts a few seconds, and takes in the pen, the drovers' tent and their dinner. You pay for all
          three. But {hero} has learnt how a big beast turns.
        effects: [{coin: -4}, {flag: reckless-rode}]
      - id: judge
        label: Take a proper look at the animal
        flaw: resist
        check: {skill: beasts}
        success:
          text: >
            It has a thorn in its fifth foot. {hero} mentions this, and climbs down. Uoia crosses a name off a
            list, and then writes it in again. All the other names have stayed crossed off.
        failure:
          text: >
            {hero} leans in to look, and is taken for a ride underneath.
          effects: [{harm: serious}]
  - id: reckless-lightning
    kind: flaw
    title: The Highest Point
    text: >
      A dry storm is walking towards you on legs of violet fire. Everyone lies flat, except {hero}, who has
      noticed an iron survey mast and thinks that there would be a view. Uoia, the fortune-teller, is crawling
      after you with a rubber mat. She looks as if she has not slept for years.
    choices:
      - id: climb
        label: Climb the mast
        flaw: give-in
        text: >
          There is a view. It is printed on {hero}'s sight for some time, in negative.
        effects: [{harm: light}, {condition: deafened}, {survey: 3}]
      - id: lie
        label: Lie on the mat and stay there
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            It is horribly like a bed. {hero} sticks it out, and sees the mast melt to a stump. For the first
            time, {hero} wonders how the card would have got round that.
        failure:
          text: >
            A mat is a kind of bed. {hero} leaps off it in terror, at just the wrong moment.
          effects: [{harm: serious}, {condition: deafened}]
  - id: reckless-small-print
    kind: flaw
    title: The Small Print
    text: >
      Uoia the fortune-teller drops her bag, and hundreds of cards slide out, all saying DIES IN BED. "I have
      never foreseen anything," she says. "I thought that it would be a comfort. There were thirty of you, and
      you are the only one left."

      {hero} has just thrown a stone at a comb tiger, for fun. It is getting up. Uoia is nearer to it than you
      are, and for the first time {hero} notices how many teeth they have.
    choices:
      - id: fight
        label: Be terrified, and go in anyway
        fight:
          foes: [comb-tiger, dune-yapper]
          range: close
          won:
            text: >
              {hero} keeps a guard up throughout, ducks twice, and is sick afterwards. Uoia holds the bucket.
            effects: [{overcome: reckless}, {deed: "{hero} learnt to be afraid, and saved a false prophet."}]
      - id: careful
        label: Back her away, slowly and carefully
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            It is the first careful thing that {hero} has ever done, and takes a quarter of an hour. The tiger
            lies down again.
          effects: [{overcome: reckless}]
        failure:
          branch:
            - when: {flag: reckless-rode}
              text: >
                It springs, and turns just as the drommet did. {hero} thinks before jumping, and you all get
                away with a raking.
              effects: [{harm: light}, {overcome: reckless}]
            - text: >
                It mauls {hero}, and loses interest. "Still alive," says {hero} faintly. "So mine was a real
                one."
              effects: [{harm: serious}]
      - id: believe
        label: Refuse to believe her, and charge
        text: >
          {hero} runs at the tiger, laughing, and it loses its nerve. It leaves, and you go through its
          larder. Uoia picks up her cards and follows you, weeping.
        effects: [{loot: fine}, {condition: emboldened}]

epilogues:
  - id: reckless-overcome
    hero: true
    when: {overcame: reckless, won: true}
    text: >
      {hero} bought a bed, and after a month of looking at it, got in. It was wonderful. Uoia has hopes of
      being right for once, in fifty years or so.
