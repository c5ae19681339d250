flaws:
  - id: glutton
    name: Glutton
    text: >
      The world is ending, and there is so much of it that you have not tasted. Feasts set you off,
      and so does a full larder at camp.
    triggers: [{tag: feast}, {supplies: 10, phase: camp}]
    scenes: [glutton-hog, glutton-truffle, glutton-honey]
    reckoning: glutton-spit
    not-for: [automaton]

scenes:
  - id: glutton-hog
    kind: flaw
    title: Supper
    text: >
      A butter-hog has got into the baggage: six legs, the size of a loaf, and said to be the finest
      eating in the world when grown. {hero} names it Supper. It has opened the week's cheese, and
      it moves over politely to make room.
    choices:
      - id: join
        label: Join it in the cheese
        flaw: give-in
        text: >
          They work inward from opposite sides and meet in the middle. Then there is the ham. {hero}
          has never felt so well understood.
        effects: [{supplies: -4}, {condition: well-fed}, {flag: glutton-shared}]
      - id: train
        label: Teach it to leave food alone
        flaw: resist
        check: {skill: beasts}
        success:
          text: >
            Supper learns to sit and look at cheese, and so does {hero}. Given one rind as a reward, she bites
            it in two and pushes half across.
          effects: [{flag: glutton-shared}]
        failure:
          text: >
            The method depends on rewards, and the trainer has to show how they are eaten.
          effects: [{supplies: -5}, {haste: -1}]

  - id: glutton-truffle
    kind: flaw
    title: Best Before
    text: >
      Supper, {hero}'s butter-hog, now as big as a footstool, has dug up a crate left by the Packers. Inside
      is one golden tin. The label shows a fruit that has been extinct for a thousand years, in syrup. The
      ends of the tin bulge a little. Hog and {hero} look at one another.
    choices:
      - id: eat
        label: Be the last to taste a peach
        flaw: give-in
        text: >
          It is like biting a summer evening. {hero} maintains this throughout the night, in the
          intervals.
        effects: [{condition: poisoned}, {haste: -1}]
      - id: read
        label: Read the small print first
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            It says that a bulging tin will kill a small animal. Supper already has her teeth on the rim.
            {hero} snatches it away, and only afterwards thinks of the peach.
        failure:
          text: >
            {hero} is holding it very close, and levering at the lid, when it goes off. What is left
            gets eaten anyway.
          effects: [{harm: light}, {condition: poisoned}, {haste: -1}]
      - id: taste
        label: Taste the air for a sounder tin
        when: {heritage: lacertilian}
        check: {skill: taste-the-air}
        success:
          text: >
            {hero} finds a second crate under the first. Beans, and immortal.
          effects: [{supplies: 2}]
        failure:
          text: >
            The tin lets go a thin jet, straight along {hero}'s tongue.
          effects: [{condition: reeking}, {harm: graze}]

  - id: glutton-honey
    kind: flaw
    title: Black Honey
    text: >
      Supper the butter-hog stops dead, one trotter raised. A fallen rocket casing is packed from end to end
      with black honeycomb, and it hums. The bees are as long as fingers. A single drop is gathering at the
      lip, and {hero} can smell burnt sugar and thyme.
    choices:
      - id: reach
        label: Rob the bees
        flaw: give-in
        text: >
          It is worth every sting, {hero} says, indistinctly.
        effects: [{harm: light}]
      - id: haul
        label: Pick up the hog and keep going
        flaw: resist
        check: {skill: might}
        success:
          text: >
            Both of them look back until it is out of sight. She is nearly too heavy to lift. {hero} knows
            what weight a butter-hog is ready at, and tries not to do the sum.
        failure:
          text: >
            Supper is heavier than yesterday. They topple against the casing together, and it rolls.
          effects: [{harm-all: light}]

  - id: glutton-spit
    kind: flaw
    title: Ready
    text: >
      Glombo, the greatest cook in the Slop, stops his wagon and walks twice round {hero}'s pet butter-hog
      with tears in his eyes. "Tonight, tonight! Tomorrow she will be past it." He has the spit, the plums and
      the sauce, and he wants no fee. It would be the best meal of {hero}'s life. Supper, the hog in question,
      has gone to sleep against {hero}, hiccuping.
    also:
      - when: {flag: glutton-shared}
        text: >
          She has saved half a cheese rind, as she has every day since the first, and pushed it
          over.
    choices:
      - id: board
        label: Send her to a farm, with your rations
        cost: {supplies: 4}
        text: >
          A passing family takes her, with her keep, as a truffle hog. {hero} dines on a biscuit,
          and is astonished to find it enough.
        effects: [{overcome: glutton}, {deed: "You went without Supper."}]
      - id: smell
        label: Smell the sauce, and still say no
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            He simmers it under {hero}'s nose for three hours. Beaten, he hires the hog as a taster
            and leaves you the plums.
          effects: [{overcome: glutton}, {supplies: 2}]
        failure:
          text: >
            {hero} asks, only out of interest, how long she would take. Supper opens one eye, and by
            the time you turn round she has left with the bread.
          effects: [{supplies: -2}]
      - id: dine
        label: Roast her, and stay a glutton
        text: >
          It is everything that he promised. {hero} sets aside the best bit out of habit, and looks
          round for someone to give it to.
        effects: [{supplies: 6}, {heal-all: light}, {condition-all: well-fed}]

epilogues:
  - id: glutton-after
    hero: true
    when: {overcame: glutton, won: true}
    text: >
      {hero} writes the great cookery book of Ephaphus, in which every dish serves two. It has no
      chapter on pork. The dedicatee, who now weighs half a ton, eats her copy.
