# Encounters on the Glaze.
scenes:
  - id: xagzan-burning-glass
    kind: encounter
    title: The Burning Glass
    where: [glass, xagzan]
    tags: [fire]
    text: >
      A wave of glass stands over the road, frozen in the act of breaking, and the Lamp is rising behind
      it. A spot of white light as big as a plate comes sliding across the ground. It passes over a
      drommet's skeleton, which puffs into smoke. The cliffs here are too smooth to climb, and more
      spots are opening as the day gets on.
    choices:
      - id: dash
        label: Run between the spots
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            You come out at the far end with your bootsoles smoking, hours ahead of the long way round.
          effects: [{haste: 2}]
        failure:
          text: >
            Two spots meet where {hero} happens to be. There is no flame, only a white flash and a smell
            of scorching.
          effects: [{harm: serious}]
      - id: shoot
        label: Shoot out the flaw in the crest
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            One shot, and the whole wave turns white as milk. You stroll through in the shade, past the
            packs of those who ran.
          effects: [{loot: common}, {coin: 3}]
        failure:
          text: >
            The beam goes in, travels about inside for a while, and comes out everywhere.
          effects: [{harm-all: graze}, {condition: dazzled}]
      - id: shade
        label: Work out where the light never falls
        check: {skill: wastes, difficulty: average}
        success:
          text: >
            A thread of grey lichen wanders through the scorch marks. {hero} leads you along it, heel to
            toe.
          effects: [{haste: 1}]
        failure:
          text: >
            The path is safe, and ends in a niche. You stand there until evening while the food bag
            burns, just out of reach.
          effects: [{supplies: -2}, {haste: -1}]

  - id: xagzan-inclusion
    kind: encounter
    title: The Inclusion
    where: [glass, xagzan]
    weight: 2
    tags: [corpse, secret]
    text: >
      Six feet down in the clear ground there is a woman in a leather apron, with one arm over her face.
      The plain must have closed on her when the gates were cut. She has a gatecutter's fork in her
      belt, which would be worth a house.

      You have been looking for some minutes when the vein in her neck moves, once.
    choices:
      - id: dig
        label: Break her out
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            The block splits clean. She lies steaming for an hour, then asks whether the others got clear.
            You tell her the year. She points out where the gatecutters' camp is, and walks away towards
            it.
          effects: [{flag: xagzan-cutter-freed}, {reveal: gatecutters-camp}, {deed: "You dug a living gatecutter out of the Glaze."}]
        failure:
          text: >
            The glass stars from top to bottom, and you can no longer see her. You dig on until your
            hands are ribbons, and never find the place.
          effects: [{harm: light}, {haste: -1}]
      - id: sound
        label: Listen for the grain of the glass
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            {hero} taps once, and the ground opens like a book. The woman lowers her arm. "Too much heat
            on the left," she says, and sets off to report it.
          effects: [{flag: xagzan-cutter-freed}]
        failure:
          text: >
            With an ear to the ground, {hero} finds that she has been awake the whole time.
          effects: [{condition: shaken}]
      - id: slow
        label: Take all day, and cut her free safely
        cost: {days: 1}
        text: >
          You go down an inch at a time with wet string and sand. Her first breath lasts a full minute.
          Before she goes, she tells you where her camp was, and that the best tools are in its last room.
        effects: [{flag: xagzan-cutter-freed}, {reveal: gatecutters-camp}]
      - id: fork
        label: Bore down for the fork alone
        text: >
          A narrow hole is enough. As the fork comes up it, air goes down, and her hearts start in
          earnest. The hole is much too small to be any use to her.
        effects:
          - {item: gate-fork}
          - {standing: {xagzan: -2}}
          - {condition-all: shaken}
          - {deed: "You robbed a woman who had lived a thousand years in the glass, and it killed her."}

  - id: xagzan-shift-change
    kind: encounter
    title: The Bailiff of Beats
    where: [glass, xagzan]
    tags: [sorcery, authority]
    text: >
      A black sledge comes over the glass with nothing pulling it. The Xagzan who drives it is plump, rosy
      and a hundred and ninety years old. Behind him, joined to his wrist by a red thread, stumble five
      withered children. He lends heartbeats to sick parents, and collects from the heirs. "All quite
      legal," he says. He has two hired rayguns on the runners, and he is looking at {hero} as one looks
      at a full larder.
    choices:
      - id: fight
        label: Kill him, and give the children their years
        fight:
          foes: [spendthrift, bandit, bandit]
          range: medium
          won:
            text: >
              He goes to dust inside his furs, and the thread runs backwards. Five children stand on the
              glass in old people's clothes. The smallest kicks the furs until she is tired.
            effects: [{coin: 5}, {standing: {xagzan: 1}}, {deed: "You killed a usurer of heartbeats, and five children grew young again."}]
      - id: cut
        label: Keep him talking, and cut the thread
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            {hero} admires the sledge, and leans on it with a knife. The children scatter. He dares not
            spend his own beats on a chase, and sits screaming for his guards to push.
          effects: [{standing: {xagzan: 1}}, {deed: "You cut five children loose from a usurer of heartbeats."}]
        failure:
          text: >
            The thread whips round the blade and sinks into {hero}. He draws off a year, wipes his mouth,
            and drives on.
          effects: [{harm: serious}]
      - id: redeem
        label: Buy out the youngest child's debt
        cost: {coin: 6}
        text: >
          He unties a crone of seven. You take her to an aunt, who presses on you the bottle that she had
          been filling towards the debt. The other four watched you choose.
        effects: [{item: spare-beats}]
      - id: aside
        label: Get off the road, and let him by
        text: >
          You make a wide circuit. He raises his hat, and the last child falls and is dragged.
        effects: [{haste: -1}, {condition: shaken}]

  - id: xagzan-last-spell
    kind: encounter
    title: What Is Left Over
    where: [glass, xagzan]
    tags: [sorcery]
    text: >
      Far out on the plain an old woman is sitting on a kitchen chair. She has done the sum, and will
      die at about four o'clock. She has kept back one spell's worth, as is customary, and meant to make
      a cherry tree, having read of them.

      "But you look as if you were on some errand," she says. "It seems selfish. Is there anything you
      need?"
    choices:
      - id: heal
        label: Ask her to mend your hurts
        text: >
          It is like being lowered into a warm bath. Afterwards she sits looking at the bare patch of
          glass where the tree would have stood.
        effects: [{heal-all: serious}, {cure: band}]
      - id: road
        label: Ask her to shorten your road
        text: >
          She draws the horizon in like a washing line. You look back to thank her, but she is already a
          day behind you.
        effects: [{haste: 4}]
      - id: tree
        label: Ask to see the tree
        text: >
          She has the leaves wrong, and the fruit is blue. It stands sixty feet high, in full blossom,
          with its roots going down through the glass like lightning. You bury her under it.
        effects: [{grit: 1}, {standing: {xagzan: 1}}, {flag: xagzan-tree-planted}]

  - id: xagzan-last-fling
    kind: encounter
    title: Easy Come
    where: [glass, xagzan]
    tags: [sorcery, duel]
    text: >
      A sofa comes over the horizon, on fire, at the height of a man's head. The youth lying on it has
      liver spots. Two beetles run behind on leashes.

      "I've spent all my own heartbeats," he calls, and shows you a tube with a needle at each end. "Give
      me a month of yours, and you'll never miss it. It comes off the far end, where it's all soup and
      draughts."
    choices:
      - id: fight
        label: Bring down the sofa
        fight:
          foes: [spendthrift, mirror-beetle, mirror-beetle]
          won:
            text: >
              There is other people's money down the back of the cushions, and a month of someone's
              life.
            effects: [{coin: 4}, {item: spare-beats}]
      - id: sell
        label: Sell him a month, at your price
        cost: {harm: serious}
        text: >
          {hero} feels a distant autumn go. The youth uses it on the spot, to turn the sky green, and
          throws down a purse without counting.
        effects: [{coin: 10}]
      - id: dare
        label: Goad him into spending what he has
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} has seen better sofas. He adds wings, then an orchestra. He is starting on a moat
            when the whole thing comes down, and you leave him asleep in the wreck.
          effects: [{loot: fine}]
        failure:
          text: >
            He is vain, but he can count. The needle is in {hero}'s neck before the sentence is
            finished.
          effects: [{harm: light}, {condition: weary}]

  - id: xagzan-blister
    kind: encounter
    title: The Blister
    where: [glass, xagzan]
    tags: [height, child]
    text: >
      The ground has begun to ring underfoot. You are on the roof of a bubble half a mile wide, and it
      is as thin as a saucer. Out in the middle, a small Xagzan boy is sitting perfectly still at the
      centre of a star of cracks. His mother stands at the edge. She has been talking to him about
      nothing since yesterday, to keep his pulse down.
    choices:
      - id: crawl
        label: Crawl out to him, spread flat
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            {hero} tows him back by the collar. His mother walks to meet him, and then, for the last
            three yards, runs.
          effects: [{standing: {xagzan: 1}}, {item: felt-slippers}]
        failure:
          text: >
            {hero} has just thrown him clear when the roof goes. It is a long slide down the inside, and
            a longer climb.
          effects: [{harm: serious}, {standing: {xagzan: 1}}]
      - id: leap
        label: Take him in one bound, and out in the next
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} touches the glass once. It all falls in behind, with a chord that is heard in
            Zug-Azzam, and from the top of the second bound you can see for miles.
          effects: [{standing: {xagzan: 1}}, {survey: 4}]
        failure:
          text: >
            There is nothing to take the second bound from. {hero} lands underneath the boy, which is
            something.
          effects: [{harm: light}, {condition: lamed}]
      - id: lend
        label: Lend his mother the strength for a spell
        cost: {harm: light}
        text: >
          She has spent her own on holding the cracks. She takes {hero}'s wrist without a word, and the
          boy comes through the air, still sitting.
        effects: [{rumour: 1}]

  - id: xagzan-wrong-reflection
    kind: encounter
    title: The Other Pavement
    where: [glass, xagzan]
    tags: [secret, beggar]
    text: >
      For a mile or so, the glass does not reflect you. Sole to sole with you, upside down, walk other
      people, in a snowy street with no sun. It is Xag, the Receiver's freezing home. The one under {hero}
      is a postman with rags round his feet. He notices. He kneels, scrapes away the snow, and stares past
      you at the Lamp. Then he calls the others, and they all hold out their hands to it.
    choices:
      - id: stay
        label: Stand still, and let them get warm
        text: >
          They bring out the old and the babies. When the Lamp has moved on, the postman breathes on the
          glass and writes, backwards, TELL UGZOR WE ARE MANAGING. Ugzor is the Receiver. You send the
          message on, and he loses two days in coming to see it.
        effects: [{haste: -2}, {rival: 2}, {deed: "You stood on the Glaze so that a street in Xag could see the Lamp."}]
      - id: pass
        label: Find the thin place, and push food through
        when: {heritage: xagzan}
        cost: {supplies: 2}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            {hero}'s arm goes in to the shoulder. The loaves are taken, and something is pressed into
            the hand instead, too cold to hold.
          effects: [{loot: fine}, {grit: 1}]
        failure:
          text: >
            The loaves stick halfway, where both worlds can see them. So, for a bad minute, does the
            arm.
          effects: [{condition: chilled}]
      - id: on
        label: Keep your eyes up, and walk on
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            You have never covered a mile so fast.
          effects: [{haste: 2}]
        failure:
          text: >
            {hero} looks down at the end. They have followed you the whole way, on their knees.
          effects: [{condition: shaken}]
