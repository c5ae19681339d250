scenes:
  - id: tellurian-camp-deserter
    kind: camp
    title: Jumping Ship
    when: {heritage: tellurian}
    text: >
      A man in Layover overalls walks into the firelight, with a raygun levelled and a sack that clinks. {hero} was at
      school with him. The sack is full of air valves, cut from the helmets of the relief ships.

      "The Receiver gives a berth for every hundred," says Lou Brandt. "I've got a wife and two girls. I only want
      some food, and to not have been here. Crew don't turn in crew."
    choices:
      - id: talk
        label: Walk up to the gun, and take the sack
        check: {skill: sheer-nerve, who: hero}
        success:
          text: >
            {hero} goes forward, naming the pilots who will be wearing those helmets. At the fifth name the muzzle
            drops. Lou turns back towards Layover with the sack, and leaves you the gun.
          effects: [{item: pocket-ray}, {standing: {tellurian: 1}}, {deed: "{hero} sent Lou Brandt home with the valves that he had stolen."}]
        failure:
          text: >
            He fires with his eyes shut, and runs. You can hear the sack a long way off.
          effects: [{harm: light}]
      - id: draw
        label: Shoot it out for the valves
        fight:
          foes: [deserter]
          range: close
          won:
            text: >
              You send the sack back by the next carrier. In his cap there is a snapshot of two girls sitting on a
              suitcase, and {hero} sends that too.
            effects: [{standing: {tellurian: 1}}, {condition: shaken}]
      - id: feed
        label: Feed him, in return for the Receiver's plans
        text: >
          He eats standing up, and tells you where the marines are going next. Then he goes on. Tomorrow somebody will
          fly into the Cosmos and open a valve that is not there.
        effects: [{supplies: -1}, {rival: 3}, {standing: {tellurian: -1}}]

  - id: tellurian-camp-raygun
    kind: camp
    title: Overload
    when: {heritage: tellurian, day: 8}
    text: >
      A thin whine wakes you. It is coming from the spare raygun cell that {hero} inherited from an uncle, and it is
      going up the scale. The casing glows like a coal. Every Tellurian child learns the rhyme: when it gets to top C,
      there's a hole where you'll be. It is at about A.
    choices:
      - id: throw
        label: Throw it high, and far away
        check: {skill: dead-eye, difficulty: routine, who: hero}
        success:
          text: >
            It goes off at the top of its arc, and for two seconds it is noon. You see every road for miles. Then it
            rains cooked birds.
          effects: [{survey: 4}, {supplies: 1}]
        failure:
          text: >
            It hits the tent pole, and comes back.
          effects: [{harm-all: light}]
      - id: tame
        label: Tame it, and make a weapon of it
        check: {skill: jury-rig, who: hero}
        success:
          text: >
            The note sinks. What is left, with a fork welded across it, throws a beam like a telegraph pole.
          effects: [{item: refuter}]
        failure:
          text: >
            B. B and a half. {hero} gets it under the cooking pot and sits on the lid.
          effects: [{harm: serious}]
      - id: run
        label: Leave the packs and run
        text: >
          In the morning you walk round the crater, picking things up.
        effects: [{lose-gear: 1}]

  - id: tellurian-camp-flare
    kind: camp
    title: Nobody's Crew
    when: {heritage: tellurian, flag: tellurian-blank-known}
    text: >
      Since Dispatch, {hero} has known that the firm was dissolved three centuries ago, and that no relief is coming.
      Tonight {hero} has loaded the signal pistol. Every Tellurian inherits one green flare, to be fired when the
      relief ship is sighted, and not before. This one has come down twelve generations in a sock.

      "KEEP THE SHIP, it said," says {hero}. "I guess this is the ship."
    choices:
      - id: fire
        label: Fire it, and see who comes
        text: >
          The whole sky turns green. Before midnight there are skiffs all round you, and pilots running up with their
          luggage. {hero} has to tell them that the relief is themselves. Some swear. One leaves you a tow line, and
          waits to take the other end.
        effects: [{haste: 3}, {condition-all: weary}, {deed: "{hero} fired the green flare, and said that the relief had come."}]
      - id: decoy
        label: Fire it far off, to draw Haggerty's marines
        check: {skill: dead-eye, who: hero}
        success:
          text: >
            It bursts over a bog three miles away. The Receiver's marines are Tellurians too. You watch their rockets
            stream towards it from every quarter, and try not to think how glad they must be.
          effects: [{rival: 4}]
        failure:
          text: >
            The powder is a thousand years old, and goes off in the barrel. {hero} is green for some time.
          effects: [{harm: light}, {condition: dazzled}]
      - id: keep
        label: Keep it, to fire when the world is saved
        text: >
          {hero} draws the flare and rolls it up in the sock again. It has a date on it now, more or less.
        effects: [{condition: inspired}, {flag: tellurian-flare-kept}]

  - id: tellurian-camp-star
    kind: camp
    title: Falling Star
    tags: [machine]
    text: >
      A spark slides down the sky, swells, and hits the next hill with a thump that lifts your blankets. It is a steel
      ball with whiskers, cherry red and beeping. PERIHELION HAULAGE, says the plate. HOW ARE WE DRIVING? A hatch has
      sprung, and something inside glitters. Eyes are collecting round the edge of the glow.
    choices:
      - id: grab
        label: Snatch the prize while it is red hot
        cost: {harm: light}
        text: >
          {hero} comes back at a run, tossing the thing from hand to hand.
        effects: [{loot: fine}]
      - id: guard
        label: Hold off the scavengers until it cools
        fight:
          foes: [dune-yapper, dune-yapper, dune-yapper]
          won:
            text: >
              By dawn it can be touched. You take the works, and the pictures that it made on the way down.
            effects: [{loot: fine}, {survey: 4}]
      - id: sense
        label: Wait for whatever the beasts are wary of
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            {hero} makes everyone wait. The fuel tank blows, and sets the contents down beside your fire.
          effects: [{loot: fine}]
        failure:
          text: >
            Just shy, {hero} decides, and is nearly there when the fuel tank blows.
          effects: [{harm: light}]
      - id: sleep
        label: Leave it to the beasts, and shift camp
        text: >
          You drag everything a mile back the way you came. All night you hear them fighting over it, and the beeping
          going on inside one of them.
        effects: [{haste: -1}]
