flaws:
  - id: cannot-leave-it-alone
    name: Cannot Leave It Alone
    text: >
      If it has a lid, a lever or a warning, you need to know. Machines and relics set you off.
    triggers: [{tag: machine}, {tag: relic}]
    scenes: [meddle-stud, meddle-key, meddle-hatch]
    reckoning: meddle-hatching

scenes:
  - id: meddle-stud
    kind: flaw
    title: Do Not Disturb
    text: >
      {hero} has picked up a steel egg, as big as a melon, from a nest of rusted springs. It ticks. Round its
      middle, in nine scripts, runs the warning DO NOT DISTURB, and just below that is a stud, exactly the
      size of a fingertip and slightly proud of the surface.
    choices:
      - id: press
        label: Press it, very lightly
        flaw: give-in
        text: >
          A white beam stabs upward and shows every hill for miles, printed on the clouds. {hero},
          who was looking into the hole, has the view described afterwards.
        effects: [{harm: light}, {condition: dazzled}, {survey: 3}, {clock: {meddle-woken: 1}}]
      - id: wrap
        label: Hide it from yourself in the pack
        flaw: resist
        check: {skill: stealing}
        success:
          text: >
            {hero} slips it into the pack while thinking hard about something else. Wrapped in a shirt, the
            egg ticks more slowly, like something going to sleep.
        failure:
          text: >
            The stud catches on a strap, and the beam goes off inside the baggage.
          effects: [{lose-gear: 1}, {supplies: -2}]
      - id: deduce
        label: Deduce what the stud would do
        when: {heritage: great-brain}
        check: {skill: deduction}
        success:
          text: >
            Firstly, it is a lamp. Secondly, {hero} aims it at the sky, from behind.
          effects: [{survey: 3}]
        failure:
          text: >
            {hero} proves that it does nothing, and demonstrates.
          effects: [{harm: light}, {condition: dazzled}]

  - id: meddle-key
    kind: flaw
    title: Slightly Slow
    text: >
      The steel egg that {hero} picked up has put out a key. Nobody else can hear that its tick is uneven, but
      {hero} has lain awake listening to it: tick, tick, tick, and then one that is late. A quarter turn would
      do it. It would be a kindness, really.
    choices:
      - id: wind
        label: Give it a quarter turn
        flaw: give-in
        text: >
          It shrieks, leaps down and rolls off the way you came. When you finally run it to earth it
          is ticking like a frightened rabbit.
        effects: [{haste: -2}, {clock: {meddle-woken: 1}}]
      - id: bear
        label: Put up with the tick
        flaw: resist
        check: {skill: endurance}
        success:
          text: >
            {hero} listens for hours, and does nothing. The late tick is a second, smaller mechanism, trying
            to keep up with the first. Something in there is being built.
        failure:
          text: >
            {hero} snaps, and gives it twelve turns. Its scream brings things up out of the ground
            to see who is hurting it.
          effects: [{condition: deafened}]
          fight: {foes: [tinker-spider, tinker-spider, watch-eye], range: close}

  - id: meddle-hatch
    kind: flaw
    title: Four Small Screws
    text: >
      There is a panel on the steel egg that was not there yesterday, held by four small screws. One of them
      is not quite in line with the others. Behind it, something has started knocking, and it stops whenever
      {hero} listens.
    choices:
      - id: open
        label: Unscrew the panel and look inside
        flaw: give-in
        text: >
          An eye looks back, and squirts {hero} with hot green oil. The panel goes on again with one
          screw left over.
        effects: [{condition: reeking}, {harm: graze}, {clock: {meddle-woken: 1}}]
      - id: soothe
        label: Keep it warm, like a hen's egg
        flaw: resist
        check: {skill: beasts}
        success:
          text: >
            Tucked into a sock by the fire, it stops knocking and gives one small, tinny cheep. It is very
            nearly ready.
        failure:
          text: >
            {hero} holds it up to a flame, as one does with eggs, to see inside. It sprays hot oil over
            everything.
          effects: [{condition-all: reeking}, {harm: light}]

  - id: meddle-hatching
    kind: flaw
    title: Hands Off
    text: >
      The steel egg splits. Inside, a bird of wire and foil is putting itself together, a cog at a time, with
      its beak. It is one of the Packers' surveyors, and there may be no others. It has got a wing on
      backwards. It keeps dropping the same tiny spring, an inch from {hero}'s hand. One touch would stop the
      whole works for ever.
    also:
      - when: {clock: {meddle-woken: 2}}
        text: >
          It has been woken too often, and it knows {hero}'s voice. It pushes a spare part across,
          hopefully, to keep the giant busy.
        effects: [{item: survey-rocket}]
    choices:
      - id: tied
        label: Be tied up until it has finished
        cost: {days: 1}
        text: >
          It takes a day, and {hero} offers advice through the gag. The wing was meant to go that
          way. It circles once, calling out the lie of the land.
        effects: [{overcome: cannot-leave-it-alone}, {survey: 6}, {deed: "You let the steel egg hatch by itself."}]
      - id: watch
        label: Watch, and only watch
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            On the ninetieth try it gets the spring in. {hero} has done nothing whatever, and has
            never been so proud. It goes up like a thrown knife.
          effects: [{overcome: cannot-leave-it-alone}, {survey: 4}]
        failure:
          text: >
            "Here," says {hero}, "let me." At one touch the bird stops, and nothing will start it again.
          effects: [{condition: shaken}]
      - id: strip
        label: Take it apart, and learn how it works
        text: >
          By midnight it is laid out on a blanket in six hundred pieces, and {hero} understands
          every one.
        effects: [{teach: machines}]

epilogues:
  - id: meddle-after
    hero: true
    when: {overcame: cannot-leave-it-alone, won: true}
    text: >
      A foil bird nests each spring in {hero}'s chimney, and lays something that ticks. There is a
      lever in the kitchen, left by the last tenant. {hero} hangs a towel on it.
