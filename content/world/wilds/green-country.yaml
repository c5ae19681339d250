scenes:
  - id: wilds-storm-on-stilts
    kind: encounter
    title: The Storm That Walks
    where: [plains, salt-flats]
    tags: [fire]
    text: >
      The thundercloud has five legs of standing lightning, and it puts them down one at a time. Behind it a row of
      molten footprints smokes away to the horizon. It stops over an iron windpump and feeds until the pump runs like
      wax. Then every buckle you are wearing begins to sing, and it turns round.
    choices:
      - id: between
        label: Run straight under it, between the legs
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            For ten seconds you are inside a white cathedral. You come out behind it, crackling, and every far
            thing looks sharp and near.
          effects: [{condition-all: keen-eyed}]
        failure:
          text: >
            A foot comes down a yard from {hero}, who is found some way off, steaming.
          effects: [{harm: serious}]
      - id: lie-flat
        label: Throw your metal aside and lie flat
        check: {skill: nerve}
        success:
          text: It steps over you. In the nearest footprint, when that has cooled, lies the windpump's brass, in a neat ingot.
          effects: [{coin: 4}]
        failure:
          text: Someone looks up, and it notices the heap. It leaves you a puddle.
          effects: [{lose-gear: 1}, {condition: dazzled}]
      - id: earth
        label: Stand up and be its lightning rod
        when: {heritage: automaton}
        cost: {harm: light}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            The whole storm goes into the ground through {hero}, who is left half melted and thinking faster
            than ever before. A small cloud limps away.
          effects: [{condition: inspired}, {deed: "You drank a walking thunderstorm."}]
        failure:
          text: >
            The bolt welds {hero} to the ground, and it takes an hour's chipping to get free.
          effects: [{harm: light}, {haste: -1}]

  - id: wilds-netters
    kind: encounter
    title: The Netters
    where: [plains, desert]
    when: {not: {vehicle: any}}
    text: >
      Two skiffs have been trawling the refugee road with a net slung between them. Now they are moored at a waterhole,
      and the catch is being sorted: strong backs to the left, for sale to the rim mines. The right-hand heap is mostly
      grandmothers, and will be left here without shoes. One skiff is guarded by a boy, who is eating a melon.
    choices:
      - id: charge
        label: Fall on them, and cut the net
        fight:
          foes: [bandit-chief, deserter, bandit]
          range: close
          ambush: band
          won:
            text: One skiff burns. The grandmothers put the netters in the net, and tell you to take the other before they think of a use for it.
            effects: [{vehicle: sand-skiff}, {standing: {clurian: 1}}, {deed: "You cut a day's catch of refugees out of the slavers' net."}]
          parley: {text: "They tip out the catch and fly off with both skiffs, promising to remember your faces."}
      - id: steal
        label: Steal the skiff, and leave the people
        check: {skill: stealing}
        success:
          text: The boy never looks up. A woman in the net does, and keeps quiet for you, and watches you go.
          effects: [{vehicle: sand-skiff}, {standing: {clurian: -1}}]
        failure:
          text: The starter barks like a dog and does not catch.
          fight:
            foes: [bandit-chief, deserter, bandit]
            ambush: foes
            won: {text: "The captives crowd into both skiffs and are gone. They leave you the slavers' cash box.", effects: [{coin: 7}]}
      - id: buy
        label: Buy the old women their shoes back
        cost: {coin: 4}
        text: The old women walk with you until dusk, and tell you everything that they know. None of them looks behind her.
        effects: [{rumour: 2}]

  - id: wilds-rivet-rams
    kind: encounter
    title: The Rut
    where: [hills, mountains]
    tags: [beast, water]
    text: >
      A dam of bright steel closes the head of the valley, with a village asleep in its shadow. A rockfall has
      scoured the moss from it, and the corkscrew rams have seen their reflections.

      They are charging in turn. Each horn goes in with a shriek, and comes out followed by a jet of water as
      hard as a rod. The holes are nearly in a line. The biggest ram is backing off to join them up.
    choices:
      - id: meet
        label: Stand before the dam, and meet the charge
        fight:
          foes: [corkscrew-ram, corkscrew-ram, corkscrew-ram]
          range: long
          won:
            text: >
              You saw off the horns and screw them into the holes. The village wakes to wet streets and a
              great deal of mutton, and shares it.
            effects: [{supplies: 3}, {standing: {clurian: 1}}]
      - id: sidestep
        label: Challenge the big ram, and lead them off
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            {hero} paws the ground and runs, with the whole herd behind, and dodges at a cliff. They bore into
            it up to the ears, and lay open a vein of silver.
          effects: [{coin: 8}]
        failure:
          text: >
            The ram is faster, and pins {hero} to the steel. The crash at least wakes the village, which turns
            out with pitchforks.
          effects: [{harm: serious}]
      - id: hang
        label: Swing across the steel, smearing it dull
        when: {heritage: lacertilian}
        cost: {supplies: 1}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            {hero} swings from the parapet by the tail, with a bucket of your porridge. The rival rams vanish
            one by one, and the herd goes off victorious. The dam-keeper gives you his rope.
          effects: [{item: rope}, {standing: {clurian: 1}}]
        failure:
          text: >
            A jet catches {hero} in mid-swing. The rams scatter at the fall, and the dam just holds.
          effects: [{harm: light}, {condition: lamed}]
      - id: wake
        label: Leave the dam, and get the village out
        text: >
          You beat on every door, and have them all on the hillside when the steel unzips. The flood takes
          their houses, and your road.
        effects: [{haste: -2}, {standing: {clurian: 1}}]

  - id: wilds-larder-god
    kind: encounter
    title: The Larder God
    where: [forest]
    tags: [beast, feast]
    text: >
      Drums lead you to a clearing where pantry apes have raised a pyramid of everything they ever stole: hams, jars,
      cheeses green with age. On top sits a rocket pilot's ejector seat, and in it, crowned with sausages, a living pedlar.
      "They've been so kind," he calls. "But they've started basting me." Behind the pyramid something striped is
      being let out of a pen.
    choices:
      - id: storm
        label: Storm the pyramid
        fight:
          foes: [comb-tiger, pantry-ape, pantry-ape]
          won:
            text: The congregation takes to the trees. The pedlar slides down, too slippery to shake hands, and opens his pack to you.
            effects: [{supplies: 3}, {loot: common}]
      - id: swap
        label: Offer the tiger a better dinner
        cost: {supplies: 3}
        text: >
          The apes add your rations to the heap and unbuckle him. He pays you from his pack, and runs.
        effects: [{loot: common}]
      - id: god
        label: Arrive as a greater god
        check: {skill: performance, difficulty: difficult}
        success:
          text: "{hero} strides in, roaring, under a cooking pot. They load you with tribute, including the pedlar."
          effects: [{supplies: 4}]
        failure:
          text: They are convinced, and go for the basting ladle. The pedlar escapes in the rush. You leave by the thorns.
          effects: [{harm-all: graze}, {condition: reeking}]
      - id: roar
        label: Be a much bigger tiger, in the bushes
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            The clearing empties, and the apes take the hams with them. The pedlar has been carried all over
            this forest in procession, and tells you what he saw.
          effects: [{rumour: 1}, {survey: 3}]
        failure:
          text: >
            {hero} has used the mating call. The real tiger comes through the bushes at once, and is bitterly
            disappointed.
          fight:
            foes: [comb-tiger]
            range: close
            won:
              text: >
                Apes and pedlar have fled, leaving the cheese.
              effects: [{supplies: 2}]

  - id: wilds-forest-launches
    kind: encounter
    title: Timber
    where: [forest, fungus]
    when: {doom: 55}
    tags: [cosmos, height]
    text: >
      A groan goes through the ground, and the nearest giant draws its roots out like a hand from a glove. It rises
      straight up, raining soil and beetles. Then another. The whole wood is leaving, trunk by trunk, and the earth
      between is all pits and lashing roots. High in one that has not gone yet, a woodcutter's child is shouting.
    choices:
      - id: climb
        label: Go up after the child
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: "{hero} jumps from the last root with the boy held tight. His mother gives you her billhook, having nothing left to cut."
          effects: [{item: billhook}, {standing: {clurian: 1}}, {deed: "You fetched a boy down from a tree that was leaving the world."}]
        failure:
          text: The tree goes with both of them. It is a long drop by the time they take it, and {hero} lands underneath.
          effects: [{harm: serious}]
      - id: thread
        label: Leave him, and get out while you can
        check: {skill: wilds}
        success: {text: "You keep to the saplings, which hold on longest. The shouting gets smaller overhead.", effects: [{haste: 2}]}
        failure: {text: "A root as thick as a drommet comes up under you, and takes a pack with it.", effects: [{harm-all: graze}, {supplies: -2}]}
      - id: catch
        label: Stand where he is going to fall
        when: {heritage: mantic}
        cost: {harm: light}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} strolls off the wrong way and holds out both arms, knowing that one will break. A minute
            later the boy lands in them, unhurt.
          effects: [{grit: 1}, {standing: {clurian: 1}}]
        failure:
          text: >
            {hero} is waiting with a blanket when the boy jumps, but has not foreseen the branch that comes
            down with him. The boy is unhurt.
          effects: [{harm: light}]

  - id: wilds-umbrella-roost
    kind: encounter
    title: The Roost
    where: [fungus]
    tags: [dark, beast]
    text: >
      You walk in under a cap half a mile across, and the day goes out. The gills overhead are hung with thousands of
      furled black shapes, breathing. Ahead, by the stalk, a survey party lies where it fell, with its lamp still
      glowing and its instruments round it. Each of the dead has both hands over his ears.
    choices:
      - id: creep
        label: Creep in for their instruments
        check: {skill: sneaking, who: worst}
        success: {text: "You lift the lamp and the map case without a clink. Their last survey was a good one.", effects: [{item: glow-jar}, {survey: 4}]}
        failure:
          text: A puffball squeaks underfoot. The ceiling opens.
          fight:
            foes: [shriek-bat, shriek-bat, shriek-bat, walking-puffball]
            range: close
            ambush: foes
            won: {text: "The rest pour out into the daylight. You get the map case, and read it in a ringing silence.", effects: [{survey: 4}]}
      - id: smoke
        label: Smoke them out, and fight what stays
        fight:
          foes: [shriek-bat, shriek-bat, shriek-bat]
          ambush: band
          won: {text: "The flock goes up like a burning library. You search the surveyors at leisure.", effects: [{loot: common}, {survey: 4}]}
      - id: round
        label: Go the long way, round the brim
        text: It drips on you for the whole afternoon.
        effects: [{haste: -2}]
      - id: listen
        label: Go in alone, by ear
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            {hero} moves only when the roost breathes out. It takes hours, and yields the best thing that the
            dead had.
          effects: [{loot: fine}, {haste: -1}]
        failure:
          text: >
            One of them screams in its sleep, just as {hero} is listening hardest.
          effects: [{condition: deafened}, {harm: graze}]

  - id: wilds-overnight-city
    kind: encounter
    title: The City of One Morning
    where: [fungus, swamp]
    tags: [secret]
    text: >
      It has come up since midnight: towers, bridges and stairs, all of wet white fungus, copied from some capital
      that stood on this soil under the old sun. Faceless citizens are budding in the streets. One has her arm raised
      to hail a cab. By noon it will all be ink, and the eastern spires are already bowing.
    choices:
      - id: library
        label: Find the library, and read fast
        check: {skill: lore, timed: true}
        success:
          text: The mould has copied every letter. {hero} gets through half a book before it runs between the fingers.
          effects: [{teach: lore}]
        failure: {text: "The dome comes down with a sigh, and you wade out through the literature.", effects: [{condition: fevered}]}
      - id: walk
        label: Walk its streets until it falls
        text: >
          You cross a square where white children stand round a white fountain. They sag as you pass, and you
          wade the last street knee deep in ink.
        effects: [{condition: inspired}, {haste: -2}]
      - id: eat
        label: Cut rations from the sound parts
        check: {skill: wilds}
        success: {text: "The post office is excellent fried.", effects: [{supplies: 3}]}
        failure: {text: "You cut from too near the drains, which the mould has copied faithfully. {hero} is ill by noon.", effects: [{condition: poisoned}]}
      - id: bank
        label: Deduce where they kept the real gold
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            It is the building with the most pillars. A yard under its soft vault you strike the hard one, and
            are still digging when the whole bank melts over you.
          effects: [{coin: 8}, {condition-all: reeking}]
        failure:
          text: >
            It was the opera house, and it melts while you are under the stage.
          effects: [{condition-all: reeking}]

  - id: wilds-sunk-crawler
    kind: encounter
    title: Six Legs in the Air
    where: [swamp]
    when: {not: {vehicle: any}, day: 5}
    tags: [machine, water]
    text: >
      A war crawler lies on its back in a black pool, with ferns growing from its knees. As you watch, one leg flexes.
      The engine is alive, and has been trying to get up since before your grandparents were born. The bank all round
      is worn into a smooth, wet slide by something that sleeps against the warm boiler.
    choices:
      - id: landlord
        label: Kill the sleeper, then dig for a day
        fight:
          foes: [mud-gulper, bolster-leech, bolster-leech]
          range: close
          won:
            text: It takes until the next dusk, with tree trunks for levers. The crawler rolls over, shakes itself, and kneels to let you in.
            effects: [{days: 1}, {vehicle: crawler}]
      - id: dive
        label: Dive for the hatch and reverse the legs
        check: {skill: waters, difficulty: very-difficult}
        success:
          text: "{hero} finds the lever by feel, under the driver's bones. The pool stands up and walks ashore."
          effects: [{vehicle: crawler}, {deed: "You set a drowned war crawler back on its feet."}]
        failure:
          text: >
            What {hero} takes for the hatch is the sleeper's mouth. The struggle to get out of it sinks the
            crawler for good.
          effects: [{harm: serious}]
      - id: strip
        label: Take what you can reach from the bank
        text: You unscrew a foot. The leg goes on feeling about for it.
        effects: [{coin: 3}, {haste: -1}]
      - id: tackle
        label: Rig a tackle, and heave quietly
        when: {heritage: clurian}
        check: {skill: hard-graft}
        success: {text: "It is only a cast ewe, but bigger. It comes over at the last pull, and the sleeper snores on.", effects: [{vehicle: crawler}, {condition-all: weary}]}
        failure: {text: "The rope parts. The crawler slides under, still pedalling, with your tackle.", effects: [{lose-gear: 1}, {condition: weary}]}

  - id: wilds-heron-folk
    kind: encounter
    title: The Tenth People
    where: [swamp, sea]
    tags: [secret, water]
    text: >
      The mist parts on six waders, each as tall as a mast, with small grave faces and cloaks of eelskin. They are in no
      book. They were standing in the reeds when the world was packed, and nobody asked them. They are carrying a seventh
      on a bier. The eldest folds down, joint by joint, and draws a question in the wet: a circle, with a crack in it.
    choices:
      - id: truth
        label: "Draw the truth: the world is ending"
        text: She studies it, then points inland and raises her brows. You nod. They set down the bier, put you on their shoulders, and start walking.
        effects: [{haste: 3}, {condition: shaken}, {deed: "You warned the last six waders, whom nobody had counted."}]
      - id: comfort
        label: Rub out the crack, and spare them
        text: The faces ease. They go on towards the rim, to their burying ground, and she leaves you a pearl for the good news.
        effects: [{item: salt-pearl}]
      - id: bier
        label: Ask to look at the seventh
        check: {skill: medicine, difficulty: difficult}
        success:
          text: There is a fish bone in that yard of throat, and a pulse below it. Seven waders stand up. They breathe on your wounds, one after another.
          effects: [{heal-all: serious}, {cure: band}]
        failure: {text: "He is dead, and you have touched him. A foot like a rake puts {hero} in the water.", effects: [{harm: light}]}
