# The great wrecks of the Ebb.
scenes:
  - id: automaton-guardship
    kind: encounter
    title: The Guardship
    where: [salt-flats, automaton]
    tags: [machine, authority]
    text: >
      You took it for a range of hills. It is a battleship, sunk to her armour belt in salt, and the ground
      for a mile round is fused into glass saucers. Some have bones at the rim.

      One turret screams round on dry bearings. A lamp winks from the bridge, asking for the day's recognition
      signal. The officer who was to bring the new code book is three centuries overdue, and the guns are
      coming down to your level.
    choices:
      - id: under
        label: Sprint in under the guns, and board her
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            The salvo goes over like a train. Inside, one gunner is doing the work of eight hundred, running
            from post to post. You raid the armoury while he is being the stokers.
          effects: [{item: rivet-gun}]
        failure:
          text: >
            The flats turn over. You come down separately, in a rain of hot salt.
          effects: [{harm-all: light}, {condition-all: deafened}]
      - id: arc
        label: Work out where her guns cannot bear
        check: {skill: gunnery, difficulty: routine}
        success:
          text: >
            Her own funnel masks a lane ten yards wide. You walk down it, with the muzzles straining after you
            like dogs on chains.
          effects: [{haste: 1}]
        failure:
          text: >
            {hero} picks a lane that is masked by her funnel. She shoots off the funnel, and the pieces come down on
            you.
          effects: [{harm-all: light}]
      - id: admiral
        label: Stroll up and say you are the Admiral
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success:
          text: >
            {hero} finds fault with the paintwork and declares the war over. The gunner asks who won. He hands
            you the mess funds, and asks leave to lie down.
          effects: [{coin: 10}, {deed: "You stood down the last guardship of the Ebb."}]
        failure:
          text: >
            He gives {hero} the full salute due to an Admiral, and has no blanks.
          effects: [{harm: serious}]
      - id: code
        label: Recall the last signal that she was issued
        when: {heritage: automaton}
        check: {skill: exact-record}
        success:
          text: >
            {hero} flashes PERIWINKLE, the signal for the day of the Stop. For her it is still that day. She passes
            you through, and signals everything that she has seen from the masthead.
          effects: [{survey: 5}, {rumour: 1}]
        failure:
          text: >
            {hero} flashes the signal for the day before. She has waited a long time for a spy, and fires everything.
          effects: [{harm: serious}]
      - id: round
        label: Go round, outside the last saucer
        text: >
          It is a wide circle. The turret follows you all afternoon, and the lamp keeps asking.
        effects: [{haste: -2}]

  - id: automaton-wrecks-rise
    kind: encounter
    title: All Afloat
    where: [salt-flats, automaton, desert]
    when: {doom: 50}
    tags: [cosmos, height]
    text: >
      The air smells of oranges. All across the flats the wrecks are pulling out of the ground, streaming
      salt: colliers, trawlers, things with oars. They rise on an even keel into a green and purple sky.

      One is going by just overhead, with her anchor dragging a furrow. Her rivets patter round you. An
      Automaton at the wheel is sounding the siren, over and over, for pure joy.
    choices:
      - id: ride
        label: Catch the anchor, and ride it a few miles
        check: {skill: nerve}
        success:
          text: >
            You skim the salt faster than any drommet, and let go at the last moment that is not too high. He
            dips his flag. The frost has already reached his elbows.
          effects: [{haste: 4}]
        failure:
          text: >
            {hero} looks up at the ringed planets, and forgets to let go until the ground is a long way down.
          effects: [{harm: serious}]
      - id: cargo
        label: Run beneath, for what drops out of her
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            Her bottom plates open like a book. {hero} picks out the one crate marked with red, and is not
            under the boiler.
          effects: [{loot: rare}]
        failure:
          text: >
            Her hold bursts directly overhead. She was carrying flat-irons.
          effects: [{harm-all: light}]
      - id: set
        label: Read the set of the Cosmos from their drift
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            The ships all swing to one current. {hero} traces it back to a split in the air, and spends an
            hour's heartbeats pinching it shut.
          effects: [{doom: -1}, {harm: graze}]
        failure:
          text: >
            {hero} follows it too far out, and comes back with the stars still showing in both eyes.
          effects: [{condition: star-sick}]
