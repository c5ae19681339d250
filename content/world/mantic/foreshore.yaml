# On the road in the Foreshore, and in woods and by the sea elsewhere.
scenes:
  - id: mantic-wreck-due
    kind: encounter
    title: The Wreck Is Due
    where: [mantic, sea]
    tags: [water]
    text: >
      Blankets have been laid out along the shingle in two rows, a dozen with hot bricks for those who
      will live, and five cold ones for those who will drown. The villagers sit knitting. Out in the haze
      a refugee barge is standing in towards the reef, under all her sail, and you can hear someone aboard
      playing a concertina.

      "Ten minutes," says a woman, moving her feet for you.
    choices:
      - id: swim
        label: Swim a line out for the doomed five
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            She strikes on time. {hero} brings five grey bodies through the surf, and they are laid in the
            cold blankets, just as foreseen. Then one after another they cough, and sit up.
          effects: [{flag: mantic-wreck-saved}, {standing: {mantic: 1}}, {deed: "You pulled five people from a wreck who were down to drown."}]
        failure:
          text: >
            The reef takes the line and flings {hero} back, badly torn. The five drown. One of the warm
            blankets, you find, has {hero}'s name on it.
          effects: [{harm: serious}]
      - id: halyard
        label: Shoot her sail down, to slow her
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            The sail comes down at six hundred yards. She takes the reef at a walk, and five people lie
            down in the cold blankets from sheer relief.
          effects: [{flag: mantic-wreck-saved}, {grit: 1}]
        failure:
          text: >
            The helmsman, finding himself under fire, turns away from you and on to the rocks. "So that's
            why," says the woman.
          effects: [{condition: shaken}, {standing: {mantic: -1}}]
      - id: salvage
        label: Let them drown, and share the salvage
        text: >
          You are shown where to stand. A cask comes to your feet, then a cashbox, and then the
          concertina, breathing in and out with the waves.
        effects: [{supplies: 2}, {coin: 4}, {condition: shaken}]

  - id: mantic-formalities
    kind: encounter
    title: The Formalities
    where: [mantic, forest]
    tags: [duel]
    text: >
      A Mantic highwayman is sitting on a stile, counting money. It is the amount that you have on you.
      He borrowed it this morning against the robbery, he explains, and his creditors are waiting in the
      bracken.

      He leans aside from a shot that none of you has yet thought of firing, and cocks his pistol.
    choices:
      - id: fight
        label: Fight him and his creditors
        fight:
          foes: [mantic-highwayman, bandit, bandit]
          won:
            text: >
              He sits in the road with his mask round his neck. "I only ever looked as far as the
              counting," he says.
            effects: [{flag: mantic-highwayman-ruined}]
      - id: toss
        label: Brawl by coin toss, so he cannot foresee it
        check: {skill: hand-to-hand, difficulty: difficult}
        success:
          text: >
            Tails. {hero} falls over sideways and kicks, and he ducks straight into it. The creditors take
            his boots, and you get the pistol.
          effects: [{item: pocket-ray}, {flag: mantic-highwayman-ruined}]
        failure:
          text: >
            "Heads," he says, and shoots {hero} while the coin is still going up.
          effects: [{harm: light}, {coin: -6}]
      - id: settle
        label: Settle for part, and ask about the road
        cost: {coin: 5}
        text: >
          He has foreseen being beaten down. He tells you, as between professionals, who else is going to
          stop you.
        effects: [{foresee: 2}]

  - id: mantic-blood-first
    kind: encounter
    title: The Blood Comes First
    where: [mantic, forest]
    tags: [beast]
    text: >
      Four long gashes open along {hero}'s side. Nothing has touched them. The wood is quite still, and a
      fern some way ahead lies down, crushed, by itself.

      You have heard that in the oldest thickets things get out of order. The wound has been delivered.
      Somewhere close by, a comb tiger is on its way to make it.
    choices:
      - id: meet
        label: Ambush the tiger at the crushed fern
        cost: {harm: graze}
        fight:
          foes: [comb-tiger, needle-fly]
          ambush: band
          won:
            text: >
              The pelt is lying ready, a few yards on, neatly skinned. You have only to do the work.
            effects: [{coin: 6}]
      - id: forge
        label: Make the cuts yourself, so it need not come
        check: {skill: blades, difficulty: average}
        success:
          text: >
            The point is drawn down each line exactly. The wood accepts it. Something large stops in the
            undergrowth, with no reason to be there, and leaves you its last kill.
          effects: [{supplies: 2}]
        failure:
          text: >
            The fourth stroke wanders. That leaves one still owing, and it is paid at dusk, from behind.
          effects: [{harm: serious}]
      - id: taste
        label: Scent where the tiger will be, and avoid it
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            The scent grows fresher backwards. {hero} takes you down it, past the empty lair and out by
            the tiger's own short cut. The cuts close, unearned.
          effects: [{haste: 2}]
        failure:
          text: >
            {hero} reads it the usual way round, and leads you straight there.
          fight: {foes: [comb-tiger, needle-fly], range: close, ambush: foes}

  - id: mantic-crying-baby
    kind: encounter
    title: The Baby Who Cried
    where: [mantic]
    tags: [child]
    text: >
      A Mantic runs out of a cottage and begs you to come in. His daughter was born last night, and she is
      screaming. Mantic babies never do: they have seen it all coming, and their parents know beforehand
      what they want.

      But this one's life lies beyond the autumn, where no Mantic can see. She foresees nothing, and
      nobody can foresee her. Her mother is holding her at arm's length. "You people manage," she says.
      "How do you tell?"
    choices:
      - id: guess
        label: Show them how to guess what she wants
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} tries milk, then a blanket, then a thump on the back. The third works. "You were wrong
            twice," the father breathes, "and you just went on." They make you take the christening ham.
          effects: [{supplies: 3}, {flag: mantic-baby-guessed}]
        failure:
          text: >
            {hero} walks the floor with her for hours, and nothing helps. She stops by herself, at a
            sunbeam. The parents take careful notes of it all.
          effects: [{haste: -1}, {condition: weary}, {flag: mantic-baby-guessed}]
      - id: proof
        label: Carry her round the village as a good omen
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            If her life is all on the far side of autumn, says {hero}, then there is a far side. They pass
            her from hand to hand, howling. By evening someone is mending a roof.
          effects: [{standing: {mantic: 2}}, {flag: mantic-baby-guessed}, {deed: "You showed a Mantic village a child with a life beyond the autumn."}]
        failure:
          text: >
            The neighbours draw the other conclusion: she has no future because there is none. Shutters
            close along the street, and the father asks you to leave.
          effects: [{standing: {mantic: -1}}]
      - id: nurse
        label: Pay a Clurian refugee to be her nurse
        cost: {coin: 3}
        text: >
          You find one in the lane, who has raised seven and had to leave the cradle behind. She has the
          baby quiet in a moment, and tells you the news of the road over its head.
        effects: [{rumour: 1}, {flag: mantic-baby-guessed}]

  - id: mantic-own-tracks
    kind: encounter
    title: Your Own Tracks
    where: [mantic]
    when: {heroes: 2, not: {vehicle: any}}
    text: >
      On this coast even footprints come early. Yours already lead across the bay ahead, by a short cut
      that would save hours. Halfway over is the round dimple of a giant clam's breathing hole. There one
      set of prints stops, and the rest go on at a run.

      The tide is far out, and making a noise like breath.
    choices:
      - id: rope
        label: Take the short cut, roped together
        check: {skill: might, difficulty: average}
        success:
          text: >
            The sand opens under {other}, and {hero} hauls on the rope until the clam lets go. You finish
            at a run with your friend slung aloft, which accounts for the prints.
          effects: [{haste: 2}]
        failure:
          text: >
            The clam pulls harder, and {hero} is dragged in to the waist. You win the tug of war in the
            end, but it keeps a pack.
          effects: [{harm: light}, {lose-gear: 1}]
      - id: jump
        label: Make the prints stop by jumping
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} takes off from the last print. The clam snaps at nothing, overreaches, and coughs up
            what it has been nursing.
          effects: [{item: salt-pearl}]
        failure: {text: "{hero} clears the clam beautifully, and lands in the mouth of its neighbour.", effects: [{harm: serious}]}
      - id: round
        label: Go round by the cliffs
        text: >
          From the top you look down. The prints are filling in, one at a time, and something under the
          sand is thrashing with disappointment.
        effects: [{haste: -2}]

  - id: mantic-dies-in-bed
    kind: encounter
    title: The Man Who Dies in Bed
    where: [mantic, swamp, forest]
    tags: [fire, duel]
    text: >
      Net sheds are burning along the creek. A Mantic in a stolen wedding coat strolls through the smoke
      with a raygun, while his loot is loaded. A fisherman fires at him from three yards, and the gun
      bursts. The Mantic shoots him without turning his head.

      "I die in bed, at the end of summer," he tells you. "I have seen it. Until then nothing can stop me,
      and I do as I like." The rest of the village is barred in the smokehouse. He picks up a torch.
    choices:
      - id: fight
        label: Put him in that bed today
        fight:
          foes: [mantic-highwayman, bandit, bandit]
          won:
            text: >
              He goes down with his back broken, screaming that it is not possible. The villagers carry
              him indoors. He knows the bed at once.
            effects: [{standing: {mantic: 1}}, {coin: 5}, {deed: "You stopped a killer who had foreseen that he could not be stopped."}]
          parley:
            text: >
              His hired men have foreseen nothing about themselves, and push off without him. He drops the
              torch and wades after the boat.
            effects: [{standing: {mantic: 1}}]
      - id: frighten
        label: Frighten him with what he has not seen
        check: {skill: intimidation, difficulty: difficult}
        success:
          text: >
            {hero} asks whether, in the vision, he can move his legs. He looks. The torch falls out of his
            hand, and he backs all the way to the boat, leaving the plunder on the bank.
          effects: [{loot: common}, {standing: {mantic: 1}}]
        failure:
          text: >
            He shoots {hero} in mid-sentence and throws the torch. You get the smokehouse open while he
            rows away, and most of them come out.
          effects: [{harm: serious}]
      - id: door
        label: Let him go, and break open the smokehouse
        cost: {harm: light}
        text: >
          The bar is alight by the time {hero} gets a shoulder under it. They all come out, black and
          retching. Down the creek you can hear him singing, on his way to the next village.
        effects: [{standing: {mantic: 1}}]

  - id: mantic-teller-and-mute
    kind: encounter
    title: Two Sisters at a Bridge
    where: [mantic]
    tags: [secret]
    text: >
      Two Mantic sisters keep a plank bridge, and both have foreseen something dreadful on your road. One
      is a Teller, who holds that people should be warned, and she is ringing a bell at you. The other is
      a Mute, who holds that warning only makes them suffer twice. She has gagged herself.

      The Mute shakes her head, with tears running into the cloth, and holds out her own dinner if you
      will only cross without asking.
    choices:
      - id: hear
        label: Hear the warning, however bad
        text: >
          The Teller gives you three places where you might die this week, with the sounds that you make.
          You will know them when you see them. {hero} cannot stop hearing it.
        effects: [{foresee: 3}, {condition: shaken}]
      - id: loaf
        label: Take the dinner, and cross in ignorance
        text: >
          The Mute kisses {hero} on the forehead. Her sister runs along the bank after you, shouting, but
          the stream is loud. You catch the word "ladder".
        effects: [{supplies: 2}]
      - id: both
        label: Get them to agree on half a warning
        check: {skill: customs, difficulty: average}
        success:
          text: >
            {hero} proposes that the Teller say where, and the Mute keep back what. It is the first thing
            that they have done together since they were girls, and they go in to tea arm in arm.
          effects: [{foresee: 2}, {standing: {mantic: 1}}]
        failure:
          text: >
            The Mute hits the Teller with the loaf. They go into the stream together, taking the plank,
            and you have to go round by the ford.
          effects: [{haste: -1}]
      - id: sniff
        label: Call it a racket, and ask for a cut
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: average}
        success:
          text: >
            There is an onion in the gag. They have not seen a thing since spring, and people tip either
            way. They cut {hero} in, to keep it quiet.
          effects: [{coin: 5}, {rumour: 1}]
        failure:
          text: >
            They are perfectly sincere. The Mute takes off her gag, for the first time in years, and tells
            {hero} the worst of it herself.
          effects: [{condition: shaken}, {standing: {mantic: -1}}]

  - id: mantic-walking-out
    kind: encounter
    title: Low Water
    where: [mantic, sea, swamp]
    when: {doom: 50}
    tags: [crowd, child]
    text: >
      A whole Mantic village is walking down to the water in its best clothes. Their foresight stops dead
      at the autumn, and the blank comes nearer each morning. They would sooner not watch it arrive. Their
      pockets are full of stones.

      At the back a small girl is quietly dropping hers, one at a time, and her father is picking them up
      and giving them back.
    choices:
      - id: speak
        label: Argue the whole village out of drowning
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} says that everybody else has always lived without seeing ahead. It had not occurred to
            them. They stand about in the wet, and at last someone asks how it is done.
          effects: [{standing: {mantic: 2}}, {flag: mantic-village-turned}, {deed: "You turned a village back from the water."}]
        failure:
          text: >
            They part round you, murmuring apologies. You get the girl, and three others. The hats come in
            with the tide.
          effects: [{condition-all: shaken}]
      - id: turnip
        label: Tell how the keeper's death was misread
        when: {flag: mantic-future-doubted}
        text: >
          They make you go through it twice. Then there is a splash, and another, all down the line, as
          the pockets are emptied.
        effects: [{standing: {mantic: 1}}, {flag: mantic-village-turned}]
      - id: girl
        label: Snatch the girl, and find her a home
        cost: {supplies: 1}
        text: >
          Her father has foreseen it, and has tied her name and her shoe size to her collar. He does not
          turn round. You leave her at the first farm with smoke in its chimney.
        effects: [{haste: -1}, {grit: 1}]
      - id: bring
        label: Wrestle the father back, and save two
        check: {skill: hand-to-hand, difficulty: average}
        success: {text: "He fights until the others are gone. Then the girl starts on his pockets.", effects: [{standing: {mantic: 1}}]}
        failure: {text: "He knows every hold before it comes. You save the child, and he breaks two of {hero}'s fingers getting away into the waves.", effects: [{harm: light}]}
