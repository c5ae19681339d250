# Encounters on the Glaze.
scenes:
  - id: xagzan-burning-glass
    kind: encounter
    title: The Loose Beam
    where: [glass, xagzan]
    tags: [fire]
    text: >
      A bar of violet light goes by under your feet, as long as a street. One of the beams that cut the
      warp gates got into the glass a thousand years ago, and has been rebounding inside it ever since.
      Now the plain has cracked. At each pass the beam leaps from the crack, and it is mowing its way
      towards a village of the bedridden old. Well to the left of them stands a fuel dump of the
      Receiver's, with hired carters asleep round it.
    choices:
      - id: sky
        label: Lever up a slab, and throw it at the sky
        check: {skill: might, difficulty: average, timed: true}
        success:
          text: >
            The beam strikes the slab and stands straight up, humming, until all of it has run out of the
            ground. By its light you see every road for fifty miles.
          effects: [{survey: 5}, {standing: {xagzan: 1}}]
        failure:
          text: >
            The slab is only half raised when the beam arrives. The village is spared, but {hero} is
            underneath when the glass melts.
          effects: [{harm: serious}]
      - id: dump
        label: Turn it on the dump, carters and all
        text: >
          A sliver of glass wedged in the crack is enough. The fuel goes up in a violet ball, and the
          Receiver's fliers are grounded. You find six shadows on the plain, five of them lying down.
        effects: [{rival: 3}, {condition-all: shaken}, {deed: "You burned the Receiver's fuel dump with six carters asleep in it."}]
      - id: carry
        label: Carry the old people out of its path
        text: >
          You drag them out on their mattresses until dusk. The beam takes the houses off at the sills,
          one after another, and everybody is alive to see it.
        effects: [{haste: -2}, {standing: {xagzan: 1}}]
      - id: shoot
        label: Stand in its way, and split it with a shot
        when: {heritage: tellurian}
        cost: {harm: graze}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            {hero} hits it on the nose as it leaps. It bursts into harmless sparks, and one short, fierce
            piece goes into the gun and stays there.
          effects: [{item: raygun}, {condition: dazzled}]
        failure:
          text: >
            The shot turns it away from the village, and through your baggage.
          effects: [{lose-gear: 1}, {condition: dazzled}]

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
        label: Lay your ear to the hot glass, for its grain
        when: {heritage: grotto-kin}
        cost: {harm: graze}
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
      legal," he says. He can afford hired guns, and he is looking at {hero} as one looks at a full
      larder.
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
    title: By Way of the Husband
    where: [glass, xagzan]
    tags: [height, romance]
    text: >
      Bandits are lowering a Xagzan head first into a crevasse, and letting the rope slip. They want
      nothing from him. He carries his wife's heart, and she feels every drop, a mile off, behind the
      barred door of the refugees' granary. She can stop it by opening up.

      "She won't," he calls, "but she has few beats left, and this is using them." The chief offers you a
      share to keep walking, and lets go another yard.
    choices:
      - id: fight
        label: Rush the rope
        fight:
          foes: [bandit-chief, bandit, bandit]
          range: close
          won:
            text: >
              You haul him up. He lies breathing as slowly as he can, to tell her. When you reach the
              granary she already has the bar off, and a sack filled for you.
            effects: [{supplies: 3}, {standing: {xagzan: 1}}, {deed: "You saved a man who was being tortured to open his wife's granary."}]
      - id: calm
        label: Talk him out of his fear, to spare her
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero} climbs down and hangs beside him, asking how they met. His pulse sinks to a stroll. By
            evening the bandits have nothing left to threaten, and ride off.
          effects: [{haste: -1}, {standing: {xagzan: 2}}]
        failure:
          text: >
            {hero} slips, screams and crashes on to a ledge. The man jerks once. "She has stopped," he
            says. The bandits leave you both there, and go for a ram.
          effects: [{harm: light}, {condition: shaken}]
      - id: buy
        label: Ransom him with your own stores
        cost: {supplies: 3}
        text: >
          It is less than a granary, but it is here. They tie off the rope and go. He gives you the phial
          of heartbeats that he was saving for her birthday.
        effects: [{item: spare-beats}]
      - id: share
        label: Take the share, and keep walking
        text: >
          She opens at the next drop. You pass the granary as it is being emptied, and the people in the
          bread queue see the chief wave to you.
        effects: [{coin: 8}, {standing: {xagzan: -2}}]

  - id: xagzan-blister
    kind: encounter
    title: The Blister
    where: [glass, xagzan]
    tags: [height, beast]
    text: >
      Under your feet is a bubble half a mile wide, and inside it is a summer meadow. The glass closed
      over it before the world was packed. It has its own rain, and apple trees, and the only swallows
      left anywhere.

      A hole has opened in the roof, and the wet air is whistling out. Already the grass below has
      browned. The swallows are beating against the glass, a yard from the hole, unable to find it.
    choices:
      - id: seal
        label: Stop the hole with your fat and flour
        cost: {supplies: 2}
        text: >
          The paste bakes hard, and the whistling dies. You lie and watch a small cloud gather under you,
          and rain on the apple trees. You go on lighter than you have felt since spring.
        effects: [{condition-all: inspired}, {deed: "You sealed up the last meadow of the old world."}]
      - id: break
        label: Break the roof, and let the swallows out
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            {hero} strikes, and outruns the cracks. The meadow will be dead in a week. The swallows go up
            in a column and turn south, showing you the way to water.
          effects: [{survey: 4}, {haste: 1}, {deed: "You let swallows back into the world."}]
        failure:
          text: >
            The roof goes all at once, with {hero} on it. Falling glass kills most of the birds, and it is
            a long climb out.
          effects: [{harm: serious}]
      - id: strip
        label: Widen the hole, and strip the orchard
        text: >
          You go down on a line and fill every bag. By the last load the pond has dried, and swallows are
          dropping into the grass. Xagzan pilgrims see you leave.
        effects: [{supplies: 5}, {standing: {xagzan: -1}}]
      - id: leap
        label: Dive for the pond, and bring up seedlings
        when: {heritage: anuran}
        cost: {harm: light}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            The pond is shallower than it looks. {hero} springs out again by way of the tallest tree, with
            a mouthful of rooted slips that any farmer would beggar himself for.
          effects: [{coin: 8}, {standing: {clurian: 1}}]
        failure:
          text: >
            {hero} misses the hole on the way back, three times, and is fished out at dusk with nothing.
          effects: [{haste: -1}]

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
