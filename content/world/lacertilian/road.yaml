# Encounters on the Griddle and in country like it.
scenes:
  - id: lacertilian-skiff-joust
    kind: encounter
    title: The Lists
    where: [lacertilian, desert, salt-flats]
    weight: 3
    tags: [duel, wager]
    text: >
      Two sand-skiffs hang humming over a mile of raked sand. In one stands a warrior with a lance and a yard
      of green silk at her crest. The other is empty, and has been hosed out.

      "I am Chakkari, and I have unseated everyone who was willing! Ride one course. Knock me off, and keep
      the boat. Fall, and I take your purse."
    choices:
      - id: lance
        label: Ride for the skiff, lance to lance
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            The fins scream, the two shadows meet, and {hero}'s point takes her square on the buckle. She is
            cheering before she lands.
          goto: lacertilian-skiff-won
        failure: {text: "Her lance lifts {hero} clean out of the skiff, and she collects from your purse.", effects: [{harm: light}, {coin: -6}]}
      - id: fly
        label: Ride for the skiff, and outfly her
        check: {skill: piloting, difficulty: average}
        success:
          text: >
            At the last instant {hero} stands the boat on its side. The lance goes under, and the wash from
            the keel lifts her out like a cork.
          goto: lacertilian-skiff-won
        failure: {text: "{hero} swerves, and her lance is waiting there. She collects from your purse.", effects: [{harm: light}, {coin: -6}]}
      - id: afoot
        label: Fight her and her grooms for it, on foot
        fight:
          foes: [clan-duellist, painted-youth, painted-youth]
          range: close
          won: {text: "She has not walked in years, and her feet give out first.", goto: lacertilian-skiff-won}
      - id: rake
        label: Decline, and rake the course as forfeit
        text: >
          It is a long mile. She rides alongside, pointing out where you have missed a bit.
        effects: [{haste: -1}]

  - id: lacertilian-skiff-won
    text: >
      Chakkari ties her green silk to your tail fin. "Her name is Second Thoughts, and she pulls to the left.
      My brother will want to kill you. Do not take it personally."
    effects:
      - {vehicle: sand-skiff}
      - {flag: lacertilian-skiff-won}
      - {deed: "You won a sand-skiff from Chakkari of the Lists."}

  - id: lacertilian-cold-company
    kind: encounter
    title: Before Breakfast
    where: [lacertilian, desert, badlands]
    weight: 2
    tags: [beast]
    text: >
      A war party camped in this ravine, and the Lamp has not yet reached the bottom. Twenty warriors stand grey
      with frost, their swords half drawn. They cannot move until they warm. Bald wild dogs are trotting among them,
      choosing. One has begun on the captain's foot.

      Her eye rolls round to you. The line of sunlight is still a long way up the wall.
    choices:
      - id: stand
        label: Hold off the pack until the light comes
        fight:
          foes: [dune-yapper, dune-yapper, dune-yapper]
          range: close
          won:
            text: >
              The light touches the captain, and her sword finishes coming out. "I am Zekkit," she says, "and
              I owe you twenty lives, less a toe."
            effects: [{flag: lacertilian-zekkit-saved}, {deed: "You stood over twenty frozen warriors until sunrise."}]
      - id: mirror
        label: Climb up, and flash the Lamp down on them
        check: {skill: mountains, difficulty: average, timed: true}
        success:
          text: >
            {hero} angles a shield from the rim. The spot falls on Captain Zekkit, who thaws from the top,
            roaring, and kicks a yapper over the horizon.
          effects: [{flag: lacertilian-zekkit-saved}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            The climb takes too long. Seventeen of them wake, and you help to bury what the pack left of the
            others.
          effects: [{haste: -2}]
      - id: rob
        label: Take their purses, since they cannot object
        text: >
          It is like picking fruit. They can all see you perfectly well.
        effects: [{coin: 12}, {standing: {lacertilian: -2}}, {flag: lacertilian-zekkit-robbed}]

  - id: lacertilian-pennant
    kind: encounter
    title: The Pennant
    where: [desert, badlands]
    tags: [beast, child]
    text: >
      A lance is moving along behind the next dune, with a rag fluttering from its tip. Then the rag calls for
      its mother.

      The scorpion comes over the crest. It has hooked a goatherd through the back of his shirt, twelve feet
      up, and is taking him home for later. Its burrow is a stone's throw ahead.
    choices:
      - id: charge
        label: Get between it and the burrow
        fight:
          foes: [lance-scorpion]
          range: close
          won:
            text: >
              The sting sinks slowly, and sets him on his feet. His clan kill a goat for you, and show you a way
              through the dunes, past a kneeling giant that has never been looted.
            effects: [{supplies: 2}, {haste: 2}, {reveal: kneeling-colossus}]
      - id: leap
        label: Jump, and pluck him off in passing
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} crosses the sky with a boy under one arm, and takes a scratch from the sting in passing.
            The scorpion goes below with only a shirt.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}, {condition: poisoned}]
        failure:
          text: >
            {hero} knocks him loose, and takes his place for as long as it takes a belt to break.
          effects: [{harm: light}, {condition: poisoned}]
      - id: shoot
        label: Shoot through the shirt
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            He drops, rolls and runs. He tells everyone that he was only mostly terrified.
          effects: [{standing: {lacertilian: 1}}]
        failure:
          text: >
            You hit the sting. It flings the boy into a dune, and comes to find out who did that.
          fight: {foes: [lance-scorpion], ambush: foes}

  - id: lacertilian-glass-wind
    kind: encounter
    title: The Flaying Wind
    where: [desert, glass, lacertilian]
    tags: [oath]
    text: >
      The horizon glitters. The wind has picked up a field of broken glass, and a drommet that it overtakes
      runs on for three strides as bare bones. There is a cave a minute away.

      Between you and it, a Lacertilian has been chained to a post and left for the wind. The placard says
      POISONER. "I did not do it!" he screams. His scales would show a lie, but he is painted from head to
      foot.
    choices:
      - id: dig
        label: Break his chain, and ask afterwards
        check: {skill: might, timed: true}
        success:
          text: >
            You fall into the cave together. The wind has scoured the paint from his back, and as he thanks
            you and swears again, it glows orange with the lie. He leaves you his purse, and is gone by
            morning.
          effects: [{coin: 7}, {deed: "You saved a poisoner from the flaying wind."}]
        failure:
          text: >
            The chain holds until the glass is on you. You reach the cave in ribbons, without him.
          effects: [{harm-all: light}]
      - id: outrun
        label: Scrape off some paint, and ask him again
        check: {skill: insight, timed: true}
        success:
          text: >
            He turns orange with the lie, and then tells the truth: it was a well, and there is a second that
            he has not confessed. You reach the cave alone, and send warning to the clan.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}]
        failure:
          text: >
            He is so yellow with terror that nothing else shows. {hero} stays too long trying to read him, and
            runs the last yards through the glass.
          effects: [{harm: light}, {condition: shaken}]
      - id: brace
        label: Stand over him, and keep him for a trial
        when: {heritage: automaton}
        cost: {harm: light}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            For ten minutes {hero} is a fountain of sparks. The wind strips the man of his paint, and when his
            judges come for the bones he confesses in plain colours. They reward you for making it certain.
          effects: [{loot: common}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            The glass finds every joint, and enough gets by to carry out the sentence.
          effects: [{harm: light}]
      - id: cave
        label: Leave him, and get into the cave
        text: >
          He shouts the same four words until the wind arrives. Afterwards the post is polished like a table
          leg, and there is no way to know.
        effects: [{condition: shaken}]

  - id: lacertilian-dead-mans-well
    kind: encounter
    title: The Price of Water
    where: [lacertilian, desert, badlands]
    tags: [water, beast]
    text: >
      Something lives in the only well for three days round, and it lets a bucket pass only while it is
      eating. The caravan camped here has run out of goats.

      They have drawn lots, fairly, and an old warrior is being lowered on the rope with his sabre left
      behind. He is yellow with fear, and telling his daughter to pay out evenly. The others stand ready with
      the water jars. Far down, something wet shifts its grip.
    choices:
      - id: shove
        label: Go down in his place, armed
        fight:
          foes: [mud-gulper, bolster-leech]
          range: close
          won:
            text: >
              You fight it waist deep in the dark, and send it up in pieces. The well is free for the first
              time in living memory, and its floor is paved with the rings of those who paid.
            effects: [{supplies: 3}, {coin: 4}, {deed: "You killed the thing that charged for a desert well."}]
      - id: relieve
        label: Send down your own provisions instead
        cost: {supplies: 3}
        text: >
          It takes its time over the bacon, and every jar is filled. The old man is hauled up, and sits
          shaking. His daughter gives you the sabre that he had just left her.
        effects: [{item: sabre}, {standing: {lacertilian: 1}}]
      - id: listen
        label: Find the spring, and cut it off upstream
        when: {heritage: grotto-kin}
        check: {skill: stone-ear}
        success:
          text: >
            {hero} lies for hours on the blazing rock, and at last taps a place. They dig, and the water comes
            up there. Behind you the thing in the drying well begins to howl.
          effects: [{harm: graze}, {supplies: 3}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            The first three holes are dry. While you are digging the fourth, the old man quietly has himself
            let down.
          effects: [{harm: graze}, {condition: shaken}]
      - id: queue
        label: Respect the lot, and fill your bottles
        text: >
          The rope jerks, and they lower the jars as fast as they can. There is time for yours. His daughter
          hands them to you herself.
        effects: [{supplies: 3}, {condition-all: shaken}]

  - id: lacertilian-old-sun
    kind: encounter
    title: The Sand Tide
    where: [desert, lacertilian]
    tags: [relic, treasure]
    text: >
      The dunes are moving off in one direction, like cattle, and leaving a city behind them. Green bronze roofs
      come up, then streets, then a temple with its doors ajar. An old pilgrim is already hobbling down the steps.
      "It is uncovered for one hour in a lifetime," she says. "I was five, and I let go of my mother's hand just
      there." On the far side of the hollow, the next dunes are coming in.
    choices:
      - id: walk
        label: Go down with her, and get her out in time
        check: {skill: endurance, timed: true}
        success:
          text: >
            Her mother is in a doorway, dry and whole, with one arm still stretched out. The pilgrim takes the hand,
            briefly. Then {hero} hauls her up the steps with the sand pouring in behind.
          effects: [{standing: {lacertilian: 1}}, {condition: inspired}, {deed: "You took a pilgrim into the buried city, and brought her out again."}]
        failure:
          text: >
            She finds the hand, and will not let go of it twice. {hero} pulls at her until the street fills, and has
            to be dug out alone.
          effects: [{harm: light}, {condition: shaken}]
      - id: temple
        label: Race for the temple treasury
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} snatches from the altar without stopping, and comes back over the roofs as they go under. There
            is no sign of the pilgrim.
          effects: [{loot: fine}, {coin: 4}]
        failure:
          text: >
            The dune arrives while {hero} is inside. The way out is through the top of the dome, with nothing, under
            a great weight of sand.
          effects: [{harm: serious}]
      - id: keep
        label: Hold her back until it is buried again
        text: >
          She fights you, and then she watches it go. She throws her bread and water at your feet, and will not tell
          you her name.
        effects: [{supplies: 2}]

  - id: lacertilian-first-liars
    kind: encounter
    title: Beginners
    where: [lacertilian, badlands]
    tags: [secret]
    text: >
      Three young Lacertilians stop you, with the paint running down their faces. Yesterday they painted over
      their scales and told their first lie, to see if it worked. They said that there was a lake beyond the
      dunes.

      Their elders have never heard a falsehood. The whole clan poured out its stale water and set off, with
      the eggs. "We ran after them and said it was not so," says one. "They could not understand. They are
      still walking."
    choices:
      - id: outlie
        label: Turn the clan back with a better lie
        check: {skill: deceit}
        success:
          text: >
            {hero} overtakes them, and announces that the lake has moved to just behind their old well. They
            turn at once. The youths give you the paint pot, holding it at arm's length.
          effects: [{item: face-paint}, {haste: -1}]
        failure:
          text: >
            {hero} stumbles, and the elders grasp at last that a thing can be said and not be so. They turn
            back, and drive you off with stones as the source of it.
          effects: [{harm-all: graze}, {standing: {lacertilian: -1}}]
      - id: thrash
        label: Go ahead of them, and find real water
        check: {skill: wastes, difficulty: difficult}
        success:
          text: >
            {hero} digs at the foot of a dead palm, and by dusk there is a pool as wide as a cart. The eldest
            says that it is a small lake, and that the young exaggerate.
          effects:
            - {supplies: 3}
            - {standing: {lacertilian: 1}}
            - {deed: "You found water in the desert, and made a lie come true."}
        failure:
          text: >
            You find dust. It takes your own bottles to get the clan home, and the oldest are carried.
          effects: [{supplies: -3}]
      - id: sense
        label: Scrub the three, and march them to own up
        when: {heritage: clurian}
        cost: {supplies: 1}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            {hero} knows which will crack first, and uses your drinking water on that one. Shame shows on her
            like a burn, and the clan can read that. They turn for home.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}]
        failure:
          text: >
            The one that {hero} picks bolts, half washed. You are until dark catching another, and turning the
            clan.
          effects: [{haste: -2}]

  - id: lacertilian-last-charge
    kind: encounter
    title: The Charge of the Ninth Ledge
    where: [lacertilian, desert, badlands]
    when: {doom: 50}
    weight: 3
    tags: [cosmos, oath]
    text: >
      Three hundred lancers are drawn up facing the edge of the world. Their buckles have all come undone, and
      they have tied their armour on with their tails. Ahead of them the ground is lifting into green stars.

      "It has taken our land, and declined our challenge," says their marshal. "So we shall go to it." The
      rear rank are hardly out of the egg. Every one of them is yellow with fear, and not one has moved.
    choices:
      - id: dissuade
        label: Talk them out of the charge
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} speaks of roads full of children, with nobody to guard them. The marshal weeps with rage,
            and gives the order to wheel. They pin the edge down with their lances as they go.
          effects: [{doom: -1}, {standing: {lacertilian: 1}}, {deed: "You turned back the charge of the Ninth Ledge."}]
        failure:
          text: >
            He hears you out, and lowers his arm. They are up there yet, at full gallop, furred with frost.
          effects: [{condition-all: shaken}]
      - id: young
        label: Hire the rear rank as an escort
        cost: {coin: 8}
        text: >
          A contract is a contract, says the marshal, and grips your hand until it cracks. The young ones
          march you inland very fast, and do not turn round at the trumpet.
        effects: [{haste: 3}, {deed: "You hired the children out of the Ninth Ledge's last charge."}]
      - id: witness
        label: Let them charge, and bear witness
        text: >
          They go off the edge in perfect line, and for a moment it seems that the stars give ground. You have
          the number. He has left you his second sword.
        effects: [{item: noon-sword}, {haste: -2}]
