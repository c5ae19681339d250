# On the road in the Foreshore, and in woods and by the sea elsewhere.
scenes:
  - id: mantic-wreck-due
    kind: encounter
    title: The Wreck Is Due
    where: [mantic, sea]
    tags: [water]
    text: >
      Blankets have been laid out along the shingle in two rows, nine with hot bricks in them and five
      without. The villagers sit knitting. Out in the haze a refugee barge is standing in towards the
      reef, under all her sail, and you can hear someone aboard playing a concertina.

      "Ten minutes," says a woman, moving her feet for you.
    choices:
      - id: swim
        label: Swim a line out for the other five
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            She strikes on time. {hero} brings five grey bodies through the surf, and they are laid in the
            cold blankets, just as foreseen. Then one after another they are sick.
          effects: [{flag: mantic-wreck-saved}, {standing: {mantic: 1}}, {deed: "You pulled five people from a wreck who were down to drown."}]
        failure:
          text: >
            The reef takes the line and most of {hero}'s skin. You had miscounted the warm blankets. There
            were ten.
          effects: [{harm: serious}]
      - id: halyard
        label: Shoot her halyard through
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
        label: Take a place among the salvagers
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
      A long figure in a mask is sitting on a stile, counting money. It is the amount that you have on
      you. He borrowed it this morning against the robbery, he explains, and his creditors are those two
      gentlemen in the bracken.

      He leans aside from a shot that none of you has yet thought of firing, and cocks his pistol.
    choices:
      - id: fight
        label: Ruin his credit
        fight:
          foes: [mantic-highwayman, bandit, bandit]
          won:
            text: >
              He sits in the road with his mask round his neck. "I only ever looked as far as the
              counting," he says.
            effects: [{flag: mantic-highwayman-ruined}]
      - id: toss
        label: Let a tossed coin choose your moves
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
      Four red lines open along {hero}'s side. Nothing has touched them. The wood is quite still, and a
      fern some way ahead lies down, crushed, by itself.

      You have heard that in the oldest thickets things get out of order. The wound has been delivered.
      Somewhere close by, an animal is on its way to make it.
    choices:
      - id: meet
        label: Stand by the crushed fern and meet it
        cost: {harm: graze}
        fight:
          foes: [comb-tiger, needle-fly]
          ambush: band
          won:
            text: >
              The pelt is lying ready, a few yards on, neatly skinned. You have only to do the work.
            effects: [{coin: 6}]
      - id: forge
        label: Account for the cuts with your own blade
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
        label: Taste which way it has yet to come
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

  - id: mantic-high-water-mark
    kind: encounter
    title: Where the Sea Will Be
    where: [mantic]
    tags: [water]
    text: >
      Fish are swimming through the wood. They go by at head height in the dry air, herring by the
      thousand, turning all together among the trunks. Some day the sea will stand here, and the fish of
      this coast are as forward as the people. Green light wavers on the moss.

      High over the treetops passes a shadow with a long, slow tail.
    choices:
      - id: net
        label: Shoot some down for supper
        check: {skill: shooting, difficulty: average}
        success: {text: "They fall wet, and taste of a salt that has not got here yet.", effects: [{supplies: 3}]}
        failure:
          text: >
            One drifts away bleeding. The shadow turns over, and comes down through the branches with its
            mouth open.
          effects: [{harm: light}, {haste: -1}]
      - id: float
        label: Believe in the water, and swim
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero}'s feet leave the moss. You follow, up through the crowns, and the current carries you
            for miles with the whole coast spread beneath.
          effects: [{haste: 3}, {survey: 3}]
        failure:
          text: >
            {hero} believes in it just enough to start drowning.
          effects: [{harm: light}, {condition: chilled}]
      - id: lie
        label: Lie still until the shadow has gone
        text: >
          It takes the whole afternoon to pass. There are barnacles on its belly, and a weathercock.
        effects: [{haste: -1}, {heal-all: slight}]

  - id: mantic-own-tracks
    kind: encounter
    title: Your Own Tracks
    where: [mantic, sea]
    text: >
      The sands ahead are smooth except for your footprints, which lead on across the bay. They are
      certainly yours. They save a long walk round. Halfway over, {hero}'s stop, beside a round dimple the
      size of a tray, and the rest go on at a run.

      The tide is far out, and making a noise like breath.
    choices:
      - id: rope
        label: Follow them, and be ready to pull
        check: {skill: might, difficulty: average}
        success:
          text: >
            The dimple opens, and you have {hero} out of it like a cork. You run the rest of the way
            carrying your friend, which accounts for the prints.
          effects: [{haste: 2}]
        failure:
          text: >
            It has a foot like a cable and a better grip. You get {hero} back in the end, without some
            skin and some luggage.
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
        failure: {text: "There is a second dimple.", effects: [{harm: serious}]}
      - id: round
        label: Go round by the cliffs
        text: >
          From the top you look down. The prints are filling in, one at a time, and something under the
          sand is thrashing with disappointment.
        effects: [{haste: -2}]

  - id: mantic-fog-voices
    kind: encounter
    title: Help
    where: [mantic, sea, swamp]
    tags: [dark, water]
    text: >
      Fog comes in off the water, and someone in it is calling for help. It is {other}'s voice. {other} is
      beside you.

      A Mantic boy, mending a pot, says that it is only a gulper. They call with the last words of whoever
      they are going to eat. Usually they are wrong. It has his father's boat in there, and he would like
      it back.
    choices:
      - id: hunt
        label: Go in and prove it wrong
        fight:
          foes: [mud-gulper, bolster-leech]
          range: close
          won:
            text: >
              It dies saying "mind the step" in nobody's voice. The boy's boat is behind it, and he rows
              you a long way up the coast.
            effects: [{haste: 2}, {loot: common}]
      - id: answer
        label: Call back, and lure it off the boat
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} does the cry of a stouter traveller, farther off. The mud heaves away after it. The boy
            pays in smoked eel.
          effects: [{supplies: 2}, {standing: {mantic: 1}}]
        failure:
          text: >
            It falls silent. Then it begins again, in {hero}'s voice, from directly underfoot.
          effects: [{harm: light}, {condition: shaken}]
      - id: ears
        label: Stop your ears and walk on
        text: >
          It follows the shore for miles. Towards the end it leaves off shouting, and asks for someone by
          a pet name.
        effects: [{condition: shaken}]

  - id: mantic-teller-and-mute
    kind: encounter
    title: Two Sisters at a Bridge
    where: [mantic]
    tags: [secret]
    text: >
      One wears a bell and one a gag. They keep the two ends of a plank bridge, and both have seen
      something about {hero}. The Teller is bursting with it. The Mute shakes her head at you, slowly,
      with tears running into the cloth, and holds out a loaf if you will only go by without asking.
    choices:
      - id: hear
        label: Hear it
        text: >
          It concerns a particular morning, and it is worse than you thought, and useful. {hero} does not
          pass on the details.
        effects: [{foresee: 3}, {condition: shaken}]
      - id: loaf
        label: Take the loaf
        text: >
          The Mute kisses {hero} on the forehead. Her sister runs along the bank after you, shouting, but
          the stream is loud. You catch the word "ladder".
        effects: [{supplies: 1}]
      - id: sniff
        label: Ask how much they make on the loaves
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            There is an onion in the gag. They have not seen a thing since spring, and people tip either
            way. They cut {hero} in, to keep it quiet.
          effects: [{coin: 5}, {rumour: 1}]
        failure:
          text: >
            They are perfectly sincere. The Mute takes off her gag, for the first time in years, and tells
            {hero} herself.
          effects: [{condition: shaken}, {standing: {mantic: -1}}]

  - id: mantic-walking-out
    kind: encounter
    title: Low Water
    where: [mantic, sea, swamp]
    when: {doom: 50}
    tags: [crowd, child]
    text: >
      A whole Mantic village is walking down to the water in its best clothes. They can see only a few
      weeks now, and the wall comes nearer each morning. They would sooner not watch it arrive. Their
      pockets are full of stones.

      At the back a small girl is quietly dropping hers, one at a time, and her father is picking them up
      and giving them back.
    choices:
      - id: speak
        label: Stand in the shallows and argue
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} says that everybody else has always lived like this. It had not occurred to them. They
            stand about in the wet, and at last someone asks how it is done.
          effects: [{standing: {mantic: 2}}, {flag: mantic-village-turned}, {deed: "You turned a village back from the water."}]
        failure:
          text: >
            They part round you, murmuring apologies. You get the girl, and three others. The hats come in
            with the tide.
          effects: [{condition-all: shaken}]
      - id: turnip
        label: Tell them about the keeper and the turnip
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
        label: Catch the father, and hold on
        check: {skill: hand-to-hand, difficulty: average}
        success: {text: "He fights until the others are gone. Then the girl starts on his pockets.", effects: [{standing: {mantic: 1}}]}
        failure: {text: "He knows every hold before it comes. You save the child, and she bites to the bone.", effects: [{harm: light}]}
