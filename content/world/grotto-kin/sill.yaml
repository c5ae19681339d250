# The town of Sill: its streets, its elders and its fall.
scenes:
  - id: grotto-kin-guest-room
    kind: town
    title: The Guest Room
    where: [sill]
    tags: [dark]
    text: >
      The landlady leads you through the rock by the hand, to see a room. It has no door. She goes to
      fetch towels, and you are sealed in.

      Time passes. The fungus dims. You notice other luggage, under the bed. It is of an old pattern. You
      notice some scratches, low down.

      She is very elderly, and has been getting forgetful.
    choices:
      - id: think
        label: Keep calm, and think at her until she hears
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            Her head comes in. "There you are." She sees the luggage. "Oh dear," she says. "Oh, Mr Pottle." She
            begs you to take it away.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            You think of air. The neighbours come in the end, to complain about the panic.
          effects: [{condition-all: shaken}]
      - id: dig
        label: Finish the last guest's tunnel
        check: {skill: might, difficulty: average}
        success:
          text: >
            The last guest had two inches to go. You take his purse, and his bones, out into the street.
          effects: [{coin: 7}]
        failure:
          text: >
            He was digging the wrong way. You are found at breakfast, half smothered.
          effects: [{harm-all: graze}, {condition-all: weary}]
      - id: fetch
        label: Step out and remind her
        when: {heritage: grotto-kin}
        text: >
          {hero} also goes through her other rooms. Two are occupied, and one of those is in time. He is a
          carrier, and knows all the roads.
        effects: [{survey: 5}, {condition: weary}]

  - id: grotto-kin-slammers
    kind: town
    title: The Slam
    where: [sill]
    tags: [wager]
    text: >
      The Kin hear one another's minds all their lives. Some youths have a cupboard, stolen from the
      surface. It is lined with lead. Inside, you can hear no one, and no one can hear you. They take
      turns. The record is a count of ninety.

      Ish went in an hour ago. They have lost the key, and lead is too thick to pass. None of them has
      ever not known whether someone was alive.
    choices:
      - id: pick
        label: Pick the lock
        check: {skill: locks, difficulty: routine, timed: true}
        success:
          text: >
            She is sitting with her knees up. "There was somebody in there," she says. "I think it was me."
            They give you the stakes.
          effects: [{coin: 6}]
        failure:
          text: >
            You get it open late. She breathes, after some work. The parents have arrived, and need someone to
            blame.
          effects: [{standing: {grotto-kin: -1}}]
      - id: axe
        label: Hack the hinges off
        check: {skill: blades, difficulty: average}
        success:
          text: >
            Two strokes. Her mind comes out like a held breath, and they all burst into tears. The old people
            thank you for spoiling a door.
          effects: [{standing: {grotto-kin: 1}}]
        failure:
          text: >
            The cupboard topples on {hero} and bursts. She was asleep. She asks what the count was.
          effects: [{harm: light}]
      - id: tell
        label: Fetch their parents, and end the game
        text: >
          A smith is sent for from the surface, and Ish comes out grey but breathing. The cupboard is
          melted down. The elders are grateful, and for the rest of your stay things are thought at you
          from alleys.
        effects: [{haste: -1}, {standing: {grotto-kin: 1}}, {condition: shaken}]

  - id: grotto-kin-thought-market
    kind: town
    title: Bought and Sold
    where: [sill]
    tags: [bargain]
    text: >
      A dealer in a velvet blindfold buys memories of daylight. His customers cannot get it any other way.
      He stores them in the heads of a row of orphans.

      He runs a finger down the air in front of {hero}, and stops. "That one. The morning with the wet
      grass. You hardly use it."
    choices:
      - id: sell
        label: Sell the morning
        text: >
          A small girl blinks, and smiles. {hero} feels about. There was someone else in that morning. It was
          the only one they were in.
        effects: [{coin: 10}, {grit: -1}, {flag: grotto-kin-morning-sold}]
      - id: haggle
        label: Sell him a dull afternoon as a rarity
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            He has never had drizzle. He takes it with both hands.
          effects: [{coin: 6}]
        failure:
          text: >
            He agrees to your price, and takes the morning.
          effects: [{coin: 3}, {grit: -1}, {flag: grotto-kin-morning-sold}]
      - id: buy
        label: Buy his stock, and give one orphan a rest
        cost: {coin: 6}
        text: >
          He decants thirty summers into you. The boy looks round at the dark. "That's better," he says. "I
          couldn't sleep."
        effects: [{condition-all: inspired}]

  - id: grotto-kin-spare-wrist
    kind: town
    title: Short of Hands
    where: [sill]
    tags: [corpse]
    text: >
      A midwife takes {hero} by the sleeve. A child has been born, and has slipped through the bed. They
      do, sometimes. It is in the floor, an arm's length down, and sinking.

      Every Kin who reaches for it frightens it deeper. They are all thinking the same thing. She needs
      someone whose mind it cannot understand.
    choices:
      - id: hum
        label: Lie on the floor, and sing the baby up
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} hums something about a drommet. The stone dimples. A foot comes up, to see, and the midwife
            has it.
          effects: [{standing: {grotto-kin: 2}}, {deed: "You sang a newborn up out of the floor of Sill."}]
        failure:
          text: >
            It goes down. It goes down. Then it stops, and rises, quite fast. Something below has handed it
            back. Nobody will meet your eye.
          effects: [{condition: shaken}]
      - id: arm
        label: Have your arm pushed in after it
        cost: {harm: light}
        text: >
          She softens the floor as well as she can. It is like reaching through a mangle. Something very small
          takes hold of {hero}'s finger.
        effects: [{standing: {grotto-kin: 1}}, {grit: 1}]

  - id: grotto-kin-sill-packing
    kind: town
    title: The Walls Are Full
    where: [sill]
    when: {doom: 50}
    tags: [crowd]
    text: >
      The outer warrens have fallen, and everyone has come here. There are no rooms left. They are
      standing in the walls, six deep. The street bulges with knees.

      The stone is warm, and it ticks. A warden says that if one of them has a nightmare, it will spread,
      and they will all turn solid inside the stone. A child near the fountain has begun to twitch.
    choices:
      - id: soothe
        label: Go into the child's dream
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            It is about the ceiling coming off. {hero} puts it back, and sits on it. The whole street sighs.
          effects: [{standing: {grotto-kin: 2}}]
        failure:
          text: >
            {hero} wakes her just in time, and has to keep the dream.
          effects: [{condition: star-sick}]
      - id: grab
        label: Ease her out without waking the rest
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} draws her out like a purse, and leaves a sack of the same weight. She screams safely, in the
            road.
          effects: [{standing: {grotto-kin: 1}}, {loot: common}]
        failure:
          text: >
            It spreads three people wide before the warden stops it. The wall bursts. Their shapes are still in
            the pieces.
          effects: [{harm-all: light}]
      - id: wake
        label: Wake the street, and stand it breakfast
        cost: {supplies: 2}
        text: >
          They come out grey and cross. They never know. The warden does.
        effects: [{standing: {grotto-kin: 1}}]

  - id: grotto-kin-audience-eldest
    kind: audience
    title: Be heard by the Eldest
    where: [sill]
    tags: [authority, dark]
    text: >
      The Eldest are five bumps in a ceiling. They have not come down in years. Water drips from their
      chins.

      You have prepared a speech. They ignore it, and read your minds; you feel drawers being opened.

      "There is a part where you are not sure that you can save the world," says one, aloud. "May we see
      that?"
    choices:
      - id: show
        label: Let them see your doubt
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            They pass it from one to another. "Yes," they say. "That is the right size." They show you every
            hollow in the Eaves.
          effects: [{standing: {grotto-kin: 1}}, {survey: 5}, {reveal: spore-cathedral}]
        failure:
          text: >
            It is bigger than {hero} knew. It will not go back in the drawer.
          effects: [{condition: shaken}, {standing: {grotto-kin: 1}}]
      - id: song
        label: Hide it behind a tedious song, as is polite
        check: {skill: customs, difficulty: average}
        success:
          text: >
            They withdraw at once. It is years since a foreigner had manners. A parcel drops from the roof.
          effects: [{item: glow-jar}, {rumour: 1}]
        failure:
          text: >
            {hero} picks one with a good tune. They will be up all night.
          effects: [{standing: {grotto-kin: -1}}]

  - id: grotto-kin-audience-far-ear
    kind: audience
    title: Ask the Kin to listen for the Receiver
    where: [sill]
    when: {standing: {grotto-kin: 2}}
    tags: [dark, sorcery]
    text: >
      For friends, they will do it once. The whole town lies down. The lights are covered. Someone puts
      your hands on the floor.

      You hear the world. Roots. Wells. Carts. At the edges, a tearing. And far off, two hearts in one
      chest, and one of them very slow.

      That is the Receiver, and the slow one is his dying wife's. The quick one skips. He knows that you
      are there.
    choices:
      - id: knock
        label: Make him think that her heart has stopped
        text: >
          It is a cruel thing to do. He stands in a field for three days, counting. The Kin get up without
          looking at you.
        effects: [{rival: 3}, {standing: {grotto-kin: -1}}]
      - id: stay
        label: Keep still, and overhear his plans
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            He thinks in lists. You get most of one, and Sill sends runners to spoil it.
          effects: [{rival: 4}, {foresee: 2}]
        failure:
          text: >
            "Good evening," he says, in {hero}'s skull. "Do feel this." It is the weather on Xag.
          effects: [{harm: light}, {condition: chilled}]
      - id: edges
        label: Listen to the edges, and find a weak seam
        text: >
          You point. A hundred Kin go off through the rock with wedges.
        effects: [{doom: -1}]

  - id: grotto-kin-sill-falls
    kind: fall
    title: Sill
    where: [sill]
    text: >
      You had not known that you could hear Sill. It was under everything, like a pulse in a pillow.

      Tonight, all at once, it drops the tedious song. You get everyone. You get where the key is kept, and
      who was loved, and a child asking why the floor is shining.

      Then you get one old man, calling names. Then he is listening.
    also:
      - when: {heritage: grotto-kin}
        text: >
          One of the names is {hero}'s. {hero} answers until morning.
        effects: [{grit: 1}, {condition: weary}]
