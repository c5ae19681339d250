quests:
  - id: tellurian-pear-run
    title: The Pear Run
    people: tellurian
    rumoured: true
    summary: >
      The oldest tree in the Illegal Orchard has been informed on, and the Inspector of Temporariness is coming with
      a heat ray. The Gardeners have a bootlegger's skiff for anyone who can get forty feet of pear tree across the
      Apron, at night, without being asked what it is.
    stages:
      - {scene: tellurian-pear-loading, site: illegal-orchard, lead: "Load the old pear tree, and run the Inspector's blockade."}

scenes:
  - id: tellurian-pear-loading
    kind: quest
    title: Aerial Number One
    text: >
      The last pear tree from Tellus lies across a bootlegger's skiff, dug up in full fruit, with a wet blanket round
      her roots. Planting anything is a crime among people who are only passing through, and the Inspector is coming
      to burn her. A Gardener in dark glasses gives you a chart, with a hidden gully marked on it.

      "One checkpoint, then six miles of flat. Don't let her dry out. She likes being talked to."
    choices:
      - id: dress
        label: Disguise the tree as a missile
        cost: {coin: 2}
        text: >
          Stovepipe, silver paint and three fins. From the front she is terrifying. From behind, a thrush is looking
          out.
        effects: [{flag: tellurian-pear-dressed}]
        goto: tellurian-pear-checkpoint
      - id: pick
        label: Skip the disguise, and keep the pears
        text: >
          You fill every pocket and locker. She rides a foot higher, and looks like exactly what she is.
        effects: [{supplies: 3}]
        goto: tellurian-pear-checkpoint

  - id: tellurian-pear-checkpoint
    tags: [authority]
    text: >
      A searchlight hits you. Inspector Kowalczyk walks the length of your load, tapping his boot with a spirit level.
      He once had a man demoted for a second coat of paint. Behind him two patrol skiffs are warming their guns.

      "Anything of a permanent nature to declare?"
    choices:
      - id: missile
        label: Ask him not to tap the warhead
        when: {flag: tellurian-pear-dressed}
        check: {skill: deceit, difficulty: routine}
        success:
          text: >
            Nothing is more temporary than a missile. He salutes it, and has the barrier lifted very gently.
          goto: tellurian-pear-planting
        failure:
          text: >
            The warhead drops a pear on his foot.
          goto: tellurian-pear-chase
      - id: regulation
        label: Argue that a moving tree is cargo
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            He goes through the manual twice. So long as she never stops, she is in transit. He has to run alongside
            to stamp her.
          goto: tellurian-pear-planting
        failure:
          text: >
            "Then I'll see her ticket," he says, and reaches for his whistle.
          goto: tellurian-pear-chase
      - id: lecture
        label: Prove that all trees are temporary
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} goes on to mountains, suns and Inspectors. You leave him sitting on the running board with his cap
            off.
          goto: tellurian-pear-planting
        failure:
          text: >
            "Fourthly," says {hero}, by which time he has unslung the heat ray.
          goto: tellurian-pear-chase
      - id: ram
        label: Smash the barrier, and run for it
        text: >
          The barrier goes over your heads in two pieces.
        goto: tellurian-pear-chase

  - id: tellurian-pear-chase
    text: >
      You go across the flat like a hedge in a hurricane, with sirens behind. A heat ray rakes the branches, and baked
      pears come pattering on the deck. The patrol skiffs spread out to take you from both sides. The swivel gun is
      somewhere under the leaves.
    choices:
      - id: gun
        label: Find the gun, and shoot out their lamps
        check: {skill: gunnery}
        success:
          text: >
            Two bursts. In the sudden dark the patrol skiffs find each other.
          goto: tellurian-pear-planting
        failure:
          text: >
            {hero} prunes a good deal of tree. You reach the gully scorched all over, with her crown still smoking.
          effects: [{harm-all: light}]
          goto: tellurian-pear-planting
      - id: swing
        label: Spin the skiff, and swat them with her
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} throws the tiller over and holds it. Forty feet of seasoned pearwood comes round like a bat. The
            Inspector is found next day, in a pond.
          goto: tellurian-pear-planting
        failure:
          text: >
            The lashings go. She rolls away across the flat, and the heat rays close in on her. It is light enough to
            read by for some time.
          effects: [{fail: tellurian-pear-run}, {deed: "You lost the last pear tree from Tellus to the Inspector."}]
      - id: hide
        label: Stand her upright in a wood, and wait
        cost: {days: 1}
        text: >
          It has not occurred to the patrol that a tree could be hidden among trees. They search round you until the
          following night.
        goto: tellurian-pear-planting

  - id: tellurian-pear-planting
    text: >
      The hole is ready in the gully. You tip her in as the Lamp comes up, and twenty Gardeners tread the earth down in
      silence. The woman takes off her dark glasses to wipe them. "Keep the skiff," she says. "It's been seen."
    effects:
      - {vehicle: raider-skiff}
      - {complete: tellurian-pear-run}
      - {deed: "You ran a forty-foot pear tree through the Inspector's blockade."}
