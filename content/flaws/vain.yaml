flaws:
  - id: vain
    name: Vain
    text: >
      Somebody has to save the world, and it is lucky that it should be somebody with your profile.
      Praise and crowds set you off.
    triggers: [{tag: praise}, {tag: crowd}]
    scenes: [vain-sitting, vain-cloak, vain-likeness]
    reckoning: vain-poster

scenes:
  - id: vain-sitting
    kind: flaw
    title: Hold That
    text: >
      "Hold that," says a voice from a boulder. Sull, of the Grotto Kin, steps out with an easel.
      She paints by touching the sitter's mind, so that people come out just as they see themselves.
      Most of her work is small and grey. She has had one glimpse inside {hero}, and has sent for a
      larger canvas.
    choices:
      - id: sit
        label: Sit for your portrait
        flaw: give-in
        text: >
          It takes hours. In the picture, {hero} is holding back the Cosmos with one hand. {other} is a sort
          of shrub.
        effects: [{haste: -2}, {flag: vain-sat}]
      - id: slip
        label: Slip away unrecorded
        flaw: resist
        check: {skill: sneaking}
        success:
          text: >
            {hero} gets away. Sull paints it from memory, with one hand holding back the Cosmos. "People could
            do with this," you hear her say. "I wonder what printing costs."
        failure:
          text: >
            {hero} cannot help leaving rather beautifully, and is easily caught. She charges extra
            for action poses.
          effects: [{haste: -2}, {coin: -3}]
      - id: blush
        label: Offer her a better subject
        when: {heritage: lacertilian}
        check: {skill: true-colours}
        success:
          text: >
            {hero} runs through pride, dawn and indignation. She pays for the sitting, and does the
            other portrait from memory.
          effects: [{coin: 3}]
        failure:
          text: >
            Being stared at turns {hero} a flat beige. She goes back to her first idea, and keeps
            you all waiting.
          effects: [{haste: -2}]

  - id: vain-cloak
    kind: flaw
    title: As Advertised
    text: >
      Sull the painter has had her heroic portrait of {hero} printed. It is nailed to every post, over the
      words HELP IS COMING. A pedlar looks from the poster to {hero} and says no, it can't be, the real one
      has a scarlet cloak. As it happens he has one in stock.
    choices:
      - id: buy
        label: Buy the cloak
        flaw: give-in
        text: >
          It can be seen for miles. By evening people are running out to touch it, and one old man
          has stopped packing.
        effects: [{coin: -3}, {condition: marked}, {condition: celebrated}, {flag: vain-cloaked}]
      - id: nobody
        label: Agree that you are nobody
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            He believes it at once, which rankles. "Just as well the real one's coming," he says. "My mother's
            stopped packing on the strength of it."
        failure:
          text: >
            {hero} manages "I am often mistaken for", and then turns to show the jaw. The price has
            doubled.
          effects: [{coin: -7}, {condition: marked}, {flag: vain-cloaked}]

  - id: vain-likeness
    kind: flaw
    title: The Moustache
    text: >
      One of the HELP IS COMING posters of {hero} is pasted high on a dead signal tower, and someone has given
      it a moustache. It is a long way up, the ladder has rusted through, and hardly anybody comes this way.
      {hero} has now been past it three times.
    choices:
      - id: scrub
        label: Go up with a wet rag
        flaw: give-in
        text: >
          The moustache comes off, and so does the ladder. From where {hero} lands, the likeness is
          perfect.
        effects: [{harm: light}]
      - id: pass
        label: Reflect on why a person might do that
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            Under the moustache is scratched WE WAITED, and a list of names. {hero} reads them all, and leaves
            the poster as it is.
        failure:
          text: >
            Envy, obviously. {hero} goes up in a passion, and brings down the tower on everybody.
          effects: [{harm-all: light}]

  - id: vain-poster
    kind: flaw
    title: Help Is Coming
    text: >
      Sull the painter fetches you, running. A dozen Clurian families have stopped their carts on open ground,
      with the smell of oranges already on the wind, and unharnessed. They have the poster up on a pole. They
      heard that {hero} was near, and so there is no more need to run. A woman holds up her baby to see. Its
      bonnet strings are coming untied.
    also:
      - when: {flag: vain-cloaked}
        text: >
          They knew you by the cloak. All the children have red rags round their necks.
    choices:
      - id: truth
        label: Tell them exactly what you are
        text: >
          {hero} lists it all: the luck, the running away, the hour each morning with the mirror.
          They throw things. Then they harness up, and they tell everyone they meet.
        effects: [{overcome: vain}, {standing: {clurian: -1}}, {harm: light}, {deed: "You made a dozen families despise you in time."}]
      - id: again
        label: Have Sull paint what she sees now
        when: {flag: vain-sat}
        cost: {coin: 5}
        text: >
          It is small and grey, and very frightened for the baby. You pay for it to be hoisted on
          the pole. The carts are moving within the hour.
        effects: [{overcome: vain}]
      - id: clown
        label: Be ridiculous until they lose faith
        check: {skill: performance}
        success:
          text: >
            {hero} commands the sky to retreat, and falls backwards into a trough. It is the first
            laugh that they have had in weeks, and they leave on it.
          effects: [{overcome: vain}]
        failure:
          text: >
            Even the fall comes out graceful. You have to drive them off with sticks.
          effects: [{haste: -2}]
      - id: lead
        label: Be the poster, and lead them out
        text: >
          {hero} points inward, chin up, and most of them follow. A few stay by the pole, quite
          confident. It makes a wonderful second picture.
        effects: [{standing: {clurian: 1}}, {coin: 6}, {condition-all: celebrated}]

epilogues:
  - id: vain-after
    hero: true
    when: {overcame: vain, won: true}
    text: >
      In Sull's great mural of the saving of the world, visitors have trouble finding {hero}, who
      chose the spot: third from the left, behind a drommet, holding somebody's coat.
