flaws:
  - id: firebug
    name: Firebug
    text: >
      You keep a live coal from your first big fire in a tobacco tin, and you like to see it fed. Any blaze,
      or a hot dry day, makes it rattle.
    triggers: [{tag: fire}, {weather: scorcher}, {at: desert, phase: camp}]
    scenes: [firebug-titbit, firebug-wagon, firebug-loose]
    reckoning: firebug-hearth

scenes:
  - id: firebug-titbit
    kind: flaw
    title: Something for the Tin
    text: >
      The tin is rattling. {hero} lifts the lid, and there is Clinker, a living coal the size of a walnut.
      {hero} burnt down the Dunnock Granary six years ago, and kept this much of the fire as a pet. It has
      gone grey round the edges. It puts out one thin flame and leans it, hopefully, towards the bacon.
    choices:
      - id: feed
        label: Let it have the bacon
        flaw: give-in
        text: >
          It has the oatmeal too, and the bag. Afterwards it is as big as an apple, and will come when {hero}
          clicks.
        effects: [{supplies: -3}, {flag: firebug-trained}]
      - id: twigs
        label: Find it something plain
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            It eats a lump of dry dung, slowly, looking at the bacon. By the end it has learnt to come when
            {hero} clicks, and to wait until it is told.
          effects: [{flag: firebug-trained}]
        failure:
          text: >
            It tires of waiting, and goes through the baggage by itself.
          effects: [{supplies: -3}, {lose-gear: 1}]
  - id: firebug-wagon
    kind: flaw
    title: Nobody's Wagon
    text: >
      A wagon stands with its shafts down, tarred all over and heaped with straw. There is no one about. The
      breeze is just right. {hero} has been round it twice, seeing where it would start, and how it would
      climb, and Clinker, the pet coal, is knocking on the lid of its tin.
    choices:
      - id: burn
        label: Let Clinker burn the wagon
        flaw: give-in
        text: >
          It is a tower, a rose, a cathedral. Clinker goes up and down in it, singing. The owner, back from
          the bushes, has to name his price three times.
        effects: [{coin: -5}, {condition: emboldened}]
      - id: lid
        label: Hold the hot lid shut, and move on
        flaw: resist
        check: {skill: endurance}
        success:
          text: >
            The tin glows, sulks, and cools. As you leave, the straw stirs, and two children sit up in it,
            yawning.
        failure:
          text: >
            {hero} holds on until the solder runs, and then drops it in the straw.
          effects: [{harm: light}, {coin: -5}]
      - id: swallow
        label: Shut the coal in your firebox a while
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            {hero} runs hot for an hour, and carries most of the baggage.
          effects: [{haste: 1}]
        failure:
          text: >
            It finds a gasket.
          effects: [{harm: light}]
  - id: firebug-loose
    kind: flaw
    title: Off the Lead
    text: >
      Clinker, {hero}'s pet fire, has outgrown its tin, and travels in the kettle. Now the kettle is empty. A
      line of small black footprints leads off towards a row of refugees' tents, and at the end of it
      something the size of a dog is sniffing at a guy rope. It has never looked so well.
    choices:
      - id: watch
        label: Let the tents burn, just for a moment
        flaw: give-in
        text: >
          Everyone gets out. They stand in the smoke holding what they saved, and they all see {hero}'s
          expression.
        effects: [{standing: {clurian: -1}}]
      - id: catch
        label: Run it down with the kettle
        flaw: resist
        check: {skill: athletics, timed: true}
        success:
          text: >
            The lid clangs. The rim wind has put out every other fire in the camp, {hero} notices, and Clinker
            has not so much as flickered.
        failure:
          text: >
            It thinks that this is a game, and takes it through every tent in the row.
          effects: [{standing: {clurian: -1}}, {harm: light}]
  - id: firebug-hearth
    kind: flaw
    title: A Good Home
    text: >
      A cold has come in from the rim that puts out fires. A whole hamlet is huddled in a barn round a stove
      full of frost, and the babies have stopped crying. Clinker burns on, regardless. It has climbed out and
      stands as high as a calf, gazing up at all that dry timber.

      "Is that yours?" whispers a woman. "Is it safe?"
    choices:
      - id: call
        label: Call it into the stove, and leave it there
        when: {flag: firebug-trained}
        cost: {supplies: 3}
        text: >
          {hero} lays a trail of bacon, and clicks.
        goto: firebug-settled
      - id: carry
        label: Pick it up and put it in the stove
        cost: {harm: serious}
        text: >
          It struggles, and then clings, which is worse.
        goto: firebug-settled
      - id: tame
        label: Order it to lie down
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            {hero} has never told it no. It is so astonished that it backs into the stove.
          goto: firebug-settled
        failure:
          text: >
            It takes the roof in one bound. You get them all out, and they are certainly warm. {hero} finds a
            walnut of red in the ashes, and cannot leave it.
          effects: [{harm-all: light}, {standing: {clurian: -1}}]
      - id: keep
        label: Keep your pet, and leave them cold
        text: >
          {hero} says that it is not safe, which is true. That night Clinker, fat and grateful, lays two eggs
          in the kettle.
        effects: [{item: fire-egg}, {item: fire-egg}]
  - id: firebug-settled
    text: >
      It turns round three times behind the bars. The frost runs. By and by a baby starts to howl, and a boy
      pokes a crust through the grate. Clinker does not look up when {hero} goes.
    effects: [{overcome: firebug}, {deed: "{hero} gave away the only fire that the Cosmos could not put out."}]

epilogues:
  - id: firebug-overcome
    hero: true
    when: {overcame: firebug, won: true}
    text: >
      Half the hearths on Ephaphus were relit from one stove in a barn. {hero} founded the fire brigade, and
      is uncannily good at it: the flames seem to know the voice.
