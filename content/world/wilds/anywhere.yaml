scenes:
  - id: wilds-lamp-swoops
    kind: encounter
    title: Low Sun
    tags: [fire]
    when: {not: {any: [{at: ice}, {at: sea}]}}
    text: >
      The Lamp has slipped on its rail. It comes along the valley at the height of a steeple, and for the first time you
      see it plainly: a cage of white fire, with a catwalk round it, and a ladder, and a little shut door. Under it the
      ground is turning black in a stripe half a mile wide. You are in the stripe.
    choices:
      - id: dig
        label: Dig in and let it pass over
        check: {skill: endurance}
        success: {text: "The heat presses you into the hole like a thumb. You rise from the ash to find a covey of something, done to a turn.", effects: [{supplies: 2}]}
        failure: {text: "The hole is too shallow. The Lamp passes over, and scorches everything that sticks out.", effects: [{harm-all: light}]}
      - id: drommets
        label: Catch a ride with the stampede
        check: {skill: beasts, timed: true}
        success:
          text: >
            You go out of the valley on wild drommets, beating out the fire in their wool. When the herd moves
            on, it leaves you enough singed fleece to sell.
          effects: [{coin: 5}]
        failure:
          text: >
            The stampede goes over {hero}, and does at least provide shade.
          effects: [{harm: serious}]
      - id: hook
        label: Knock that toolbag off the catwalk
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success: {text: "Some ancestor left it there. It falls smoking at your feet, and you run with it.", effects: [{loot: rare}, {harm-all: graze}]}
        failure: {text: "{hero} takes long and careful aim, straight into the sun, and has to be dragged out of the stripe blind and blistered.", effects: [{condition: dazzled}, {harm: light}]}

  - id: wilds-night-express
    kind: encounter
    title: The Boat Train
    tags: [machine]
    when: {not: {any: [{at: sea}, {vehicle: sky-ship}]}}
    text: >
      A black locomotive comes across country, laying its own rails in front and eating them behind. It has been
      running since the Stop, looking for the terminus. At every window sits a passenger in a fine old hat, with a
      rug over the bones. It slows for a bend, going your way. On the last platform stand the inspectors, clicking
      their punches.
    choices:
      - id: roof
        label: Jump for the roof, and ride free
        check: {skill: athletics}
        success: {text: "You lie in the sparks with the miles roaring by, and drop off at the next bend.", effects: [{haste: 4}]}
        failure:
          text: You land on the platform instead. "Tickets," they say.
          fight:
            foes: [ticket-inspector, ticket-inspector, ticket-inspector]
            range: close
            ambush: foes
            won: {text: "You put them off the train, and ride on the step.", effects: [{haste: 3}]}
      - id: rob
        label: Board it and take the mail van
        fight:
          foes: [brass-sentry, ticket-inspector, ticket-inspector]
          range: close
          won:
            text: >
              The safe is full of presents for people who were to meet the train. You jump with the best one,
              and the guard's cash bag.
            effects: [{loot: fine}, {coin: 5}, {deed: "You robbed the Boat Train."}]
      - id: fare
        label: Pay the fare, and sit with the dead
        cost: {coin: 4}
        text: The lady opposite nods at every joint in the rails. Tea is brought, and later taken away.
        effects: [{haste: 4}, {condition: shaken}]
      - id: kin
        label: Travel on a late cousin's family ticket
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            {hero} would know that jaw anywhere. You ride one stop and inherit a hamper, and with it the
            cousin's unpaid bill for the dining car.
          effects: [{haste: 2}, {item: aunts-hamper}, {coin: -2}]
        failure:
          text: >
            The ticket covers children only. They do not slow down to put you off.
          effects: [{harm-all: graze}]

  - id: wilds-outside-the-sky
    kind: encounter
    title: The Outside of the Sky
    tags: [cosmos, secret]
    text: >
      At mid-morning the blue goes out, like a lamp in a shop window, and you can see through the Glass. Something is
      lying against it. It has the look of a hand, if hands had that many fingers and were as wide as a province. It
      wipes a patch clear. Behind the patch an eye begins to come into focus.
    choices:
      - id: stare
        label: Look back at it
        check: {skill: nerve, difficulty: difficult}
        success:
          text: For a moment {hero} sees what it sees, the whole bright toy at once, every road and roof. Then the blue comes on again.
          effects: [{survey: 8}, {grit: 1}]
        failure: {text: "{hero} is found to have been screaming, and cannot say what about.", effects: [{condition: star-sick}]}
      - id: signal
        label: Lay out a fire signal for help
        cost: {supplies: 2}
        text: The eye moves to your little smoke. One finger comes down, with enormous care, over the worst of the cracks, and stays there until night.
        effects: [{doom: -1}]
      - id: hide
        label: Get under something until it goes
        text: >
          You lie under the baggage, not moving, for most of the morning. When you dare to look, the sky is
          blue again, with one clean patch.
        effects: [{haste: -1}]
      - id: touch
        label: Reach for its mind
        when: {heritage: grotto-kin}
        check: {skill: mind-touch}
        success: {text: "It is very young. It had been thinking of giving the world a shake, to see the snow, and {hero} talks it out of that.", effects: [{doom: -2}, {deed: "You persuaded something outside the sky not to shake the world."}]}
        failure: {text: "{hero} touches the very edge of a thought as big as a sea, and is knocked senseless by it.", effects: [{harm: light}, {condition: shaken}]}

  - id: wilds-repacking
    kind: encounter
    title: Fragile
    when: {doom: 55, not: {any: [{at: ice}, {at: sea}, {at: glass}, {at: salt-flats}, {at: desert}]}}
    tags: [machine]
    text: >
      The shaking has woken one of the old packing engines, which thinks the world is about to be moved again.
      It has done the hamlet already: every house is crated, and the pond, and each tree. Now it is working
      down a line of smaller crates, with a nail gun and a bale of straw. Those ones are knocking. It has not
      drilled any air holes.
    choices:
      - id: smash
        label: Wreck the engine, and free the villagers
        fight:
          foes: [packing-engine, floor-polisher, bolt-mite]
          won:
            text: You lever out the villagers, blue and full of straw. In the engine's hopper is one last roll of the old tape.
            effects: [{item: packing-tape}]
      - id: lids
        label: Rip off lids behind its back
        check: {skill: might, timed: true}
        success: {text: "You get the last one out as it turns. It seals the empty crates, content, and the hamlet shares its dinner.", effects: [{supplies: 3}]}
        failure: {text: "You save them all, and are packed yourselves. They take a day to find which crate.", effects: [{days: 1}]}
      - id: label
        label: Devise a label that it must obey
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: routine}
        success: {text: "LIVESTOCK frees the villagers. PACK FIRST, on a signpost to the rim, sends it off to nail down the edge of the world.", effects: [{doom: -1}]}
        failure: {text: "It reads the label, which is stuck to {hero}. The villagers escape during the hammering.", effects: [{harm: light}, {haste: -2}]}

  - id: wilds-county-bolt
    kind: encounter
    title: Leftwards
    when: {doom: 60, not: {at: sea}}
    tags: [cosmos, crowd]
    text: >
      A sect called the Unbuttoners, who want the world to end, have dug down to a bolt head as big as a
      bandstand, one of those that hold the country on. A pine trunk is lashed to it for a spanner, and
      barefoot people are walking it round, singing. They look rested and happy. Three bright threads are
      showing. With each step the horizon behind them lifts a little, like the corner of a rug.
    choices:
      - id: break
        label: Drive them off, and wind it back
        fight:
          foes: [unbuttoner, unbuttoner, unbuttoner, bolt-mite]
          won:
            text: You put your chests to the pine and walk the other way, until the hills sit down.
            effects: [{doom: -2}, {deed: "You screwed a county back on."}]
          fled: {text: "The hymn follows you, and then a long squeal of metal.", effects: [{doom: 1}]}
      - id: hymn
        label: Join the hymn, and turn the dance about
        check: {skill: performance, difficulty: difficult}
        success: {text: "{hero} adds a verse in which everybody changes direction. They tighten it for hours, with their eyes shut.", effects: [{doom: -2}]}
        failure: {text: "It is a better tune than theirs, and they go faster.", effects: [{doom: 1}]}
      - id: run
        label: Flee, and let them unscrew the county
        text: You jump the gap at dusk. The singing goes up and up behind you.
        effects: [{doom: 1}, {haste: 2}]
      - id: doubt
        label: Say what their prophet is about to
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: routine}
        success: {text: "{hero} gets in first with \"I only want to see her again.\" He lets go of the spanner, and the rest trail to a stop.", effects: [{doom: -1}]}
        failure: {text: "It was \"Stone them\", and it sounds no better from {hero}.", effects: [{harm-all: graze}, {doom: 1}]}

  - id: wilds-weight-fails
    kind: encounter
    title: Light Going
    when: {doom: 65, not: {any: [{at: ice}, {at: sea}, {at: glass}, {at: salt-flats}, {at: desert}]}}
    tags: [cosmos, height]
    text: >
      Pebbles rise round your ankles like bubbles in beer. Your next step lasts ten yards. Weight has come unfastened
      from this whole valley: a river is getting out of bed, and cattle hang from the fences by their teeth. Whatever
      goes higher than the ridge turns white and keeps going. On the far side, things are still falling down.
    choices:
      - id: bound
        label: Cross in great, flat bounds
        check: {skill: athletics, difficulty: difficult}
        success: {text: "You go over woods and farms like skimmed stones, and will dream about it all your lives.", effects: [{haste: 5}]}
        failure: {text: "{hero} goes too high, and gets down only by throwing things at the sky.", effects: [{lose-gear: 1}, {condition: chilled}]}
      - id: grass
        label: Haul yourselves along by the roots
        check: {skill: might}
        success: {text: "You cross upside down, hand over hand, and tow out a floating flitch of bacon.", effects: [{supplies: 2}]}
        failure: {text: "The weight comes back for a second, and every stone in the valley falls on you at once.", effects: [{harm-all: light}]}
      - id: cows
        label: Herd the cattle out on strings
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            It takes all afternoon. {hero} comes over the ridge like a balloon seller, with both arms nearly
            out of their sockets, and the farmer is waiting with his purse.
          effects: [{coin: 8}, {condition: weary}]
        failure:
          text: >
            They get their weight back before {hero} is out from under.
          effects: [{harm: serious}, {coin: 4}]

  - id: wilds-gate-without-town
    kind: encounter
    title: The Watch
    when: {day: 12, not: {any: [{at: ice}, {at: sea}]}}
    tags: [authority]
    text: >
      A squad of town watchmen were outside the wall on the night that the Cosmos took their town, and have
      been marching ever since with the gate key. Now they hold a well. Their helmets are polished, their eyes
      are red, and they have hanged a man from the windlass for being out after curfew. A tinker's wife is
      next. The sergeant asks your business in the town.
    choices:
      - id: cut
        label: Fight them, and save the woman
        fight:
          foes: [town-guard, town-guard, town-guard, deserter]
          range: close
          won: {text: "The sergeant drops the key, and none of them picks it up. The woman gives you her husband's pack.", effects: [{loot: common}, {coin: 4}]}
      - id: relieve
        label: Find the words that will end their watch
        check: {skill: insight}
        success:
          text: >
            "You are relieved," says {hero}. "It was not your fault." The sergeant sits down in the road. They stack
            their arms, and you may take your pick.
          effects: [{item: blunderbuss}, {deed: "You relieved the watch of a town that was gone."}]
        failure: {text: "{hero} mentions the town in the past tense, and is flogged for it. The tinker's wife slips away while they are busy.", effects: [{harm: serious}]}
      - id: fine
        label: Pay her fine
        cost: {coin: 6}
        text: >
          He writes a receipt. She walks beside you for a mile without speaking, then gives you her husband's
          spanners and turns back for the body.
        effects: [{item: spanner-roll}]
