scenes:
  - id: tellurian-camp-wireless
    kind: camp
    title: Calling Any Station
    when: {heritage: tellurian}
    text: >
      {hero} has the pocket wireless out, as every Tellurian does at dusk. Tonight there is someone else on the band:
      a mail pilot, lost above cloud, with ten minutes of fuel. She can see one small fire through a gap. She thinks
      that it may be yours. There is no level ground within a mile, unless you count the river bed.
    choices:
      - id: talk
        label: Talk her down, in a bored voice
        check: {skill: sheer-nerve, who: hero}
        success:
          text: >
            "Left a bit," yawns {hero}, with sweat dripping off the microphone. Her wheels part the smoke. She shares
            your supper and gives you a tow in the morning.
          effects: [{haste: 3}, {deed: "{hero} talked a lost pilot down into a river bed."}]
        failure:
          text: >
            {hero}'s voice cracks, and she pulls up, and the engine stops. You spend the night cutting her out of a
            tree.
          effects: [{condition-all: weary}]
      - id: bonfire
        label: Burn whatever will mark out a strip
        cost: {supplies: 2}
        text: >
          She lands between two lines of blazing bacon, and pays you in other people's news.
        effects: [{rumour: 2}]
      - id: jump
        label: Tell her to jump, and go and find her
        text: >
          The ship goes on alone and lights up a distant hill. You beat the thickets until dawn, and find her hanging
          by her parachute with the mailbag in her arms.
        effects: [{haste: -1}, {standing: {tellurian: 1}}]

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
        label: Throw it as far as you can
        check: {skill: dead-eye, difficulty: routine, who: hero}
        success:
          text: >
            It goes off at the top of its arc, and for two seconds it is noon. You see every road for miles. Then it
            rains cooked birds.
          effects: [{survey: 4}, {supplies: 1}]
        failure:
          text: >
            There is one tree, and {hero} hits it.
          effects: [{harm-all: light}]
      - id: tame
        label: Bleed it off into the cutlery, and keep it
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

  - id: tellurian-camp-ballot
    kind: camp
    title: Overtime
    when: {heritage: tellurian, flag: tellurian-blank-known}
    text: >
      Each night of a lifetime {hero} has entered the day's hours in a little black book, carried forward from a
      parent's. The total would buy a moon. Tonight the book is open, and the pencil has not moved. There is no firm.
      There has been nobody to send it to since before the first page. {other} asks what happens if a day is left out.
    choices:
      - id: burn
        label: Put the book on the fire
        text: >
          It burns for a surprisingly short time. {hero} takes the next watch unasked and unpaid, whistling.
        effects: [{condition: inspired}]
      - id: bill
        label: Make it out to the Receiver instead
        check: {skill: customs, who: hero}
        success:
          text: >
            He has claimed the assets, so he has the debts, and wages rank first. {hero} posts it at the next box. He
            is the sort of man who will have to check the addition.
          effects: [{rival: 4}, {deed: "{hero} billed the Receiver for twelve generations of overtime."}]
        failure:
          text: >
            {hero} is up until dawn with the compound interest, and gets three different answers.
          effects: [{condition: weary}]
      - id: enter
        label: Enter the hours, the same as ever
        text: >
          Fourteen and a half. The work was done, whoever it was for. {hero} rules it off and sleeps soundly.
        effects: [{grit: 1}, {heal: light}]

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
        label: Reach in while it is hot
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
        label: Ask why the animals are keeping back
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
        label: Put your heads under the blankets
        text: >
          It beeps until four.
        effects: [{haste: -1}]
