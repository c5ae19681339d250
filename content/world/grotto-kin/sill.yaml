# The town of Sill: its streets, its elders and its fall.
scenes:
  - id: grotto-kin-guest-room
    kind: town
    title: The Guest Room
    where: [sill]
    tags: [dark]
    text: >
      The landlady leads you through solid rock to a room with no door, and leaves you to wash. The fungus
      lamp is pulled into the ceiling. In the dark, a knife comes out of the wall and opens your pillow.

      "My sons are frozen out there," says a thought, from no direction. "The Receiver's man says that he
      will fetch them down, if you go no farther. I am sorry. I can hear where you mean to dodge."
    choices:
      - id: blank
        label: Think of nothing, and grab the next arm
        check: {skill: hand-to-hand, difficulty: difficult}
        success:
          text: >
            {hero} moves without deciding to, and hauls a grey old mason out of the wall. He gives up the
            name of the man who hired him, and the town seizes that man by supper.
          effects: [{rival: 3}]
        failure:
          text: >
            He cuts {hero} four times before the landlady comes with the towels, and he flees downward.
          effects: [{harm: serious}]
      - id: truth
        label: Let him read what you know of the Receiver
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            He looks, and sees that nobody is going to fetch his sons. The knife drops out of the wall,
            and then the advance that he was paid. You hear him weeping in the stone all night.
          effects: [{coin: 6}, {item: glass-knife}]
        failure:
          text: >
            He will not look. He slashes blindly until he is exhausted, and you spend the night back to
            back on the bed.
          effects: [{harm-all: graze}, {condition-all: weary}]
      - id: scream
        label: Scream with your minds, and rouse the town
        text: >
          The wardens have him in a moment, and you are hardly scratched. The penalty is to be left on the
          surface at noon. He was well liked, and all Sill feels it happen.
        effects: [{standing: {grotto-kin: -1}}, {condition: shaken}]
      - id: fetch
        label: Go into the wall after him
        when: {heritage: grotto-kin}
        cost: {harm: light}
        text: >
          You fight inside the rock, where whoever turns solid first dies. {hero} is cut, but gets him by
          the wrists and holds on until he tires. He has quarried all these hills, and shows you the ways
          through.
        effects: [{survey: 5}, {standing: {grotto-kin: 1}}]

  - id: grotto-kin-slammers
    kind: town
    title: The Man in the Lead Hat
    where: [sill]
    tags: [cosmos, secret]
    text: >
      In Sill everyone hears everyone think, but the scout sitting in the square is silent. He has
      soldered a lead bucket over his head. He went to the rim and touched the minds of the people frozen
      there, and he will not let what he heard loose in the town. He has not drunk for three days.

      His wife has brought shears. The neighbours have brought stones, in case she uses them. You are
      foreigners, and could hear it without passing it on.
    choices:
      - id: hear
        label: Put your head to the lead, and take it from him
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            It is one instant of falling, felt by thousands, that does not end. {hero} bears it, and
            learns from it just where the rim will tear next. The scout asks for water, and the Kin go out
            with wedges.
          effects: [{doom: -1}, {standing: {grotto-kin: 1}}, {deed: "You took a scout's horror from him, and kept it."}]
        failure:
          text: >
            It is one instant of falling, and it does not end. The scout is cured. {hero} has to be held
            to the floor until morning.
          effects: [{condition: star-sick}, {harm: light}]
      - id: carry
        label: Carry him out of hearing, and open it there
        text: >
          You cut it off on a bare peak, and every bird in sight drops dead. He drinks. He can never go
          home, but his wife has brought their blankets, and points out the passes to you.
        effects: [{haste: -2}, {survey: 4}]
      - id: guard
        label: Hold off the neighbours while she cuts
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            The bucket comes off, and the whole town screams. Shared among so many, it lasts a minute, and
            he is free of it. His wife gives you all that she has. Nobody else will look at you.
          effects: [{loot: fine}, {standing: {grotto-kin: -1}}]
        failure:
          text: >
            The stones come through the walls as well as from the street. When it is over he has been
            taken away, with the bucket on.
          effects: [{harm-all: light}]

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
        label: Go into the child's dream, and bear it
        when: {heritage: grotto-kin}
        cost: {harm: light}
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
      The Eldest are five faces in a ceiling, and one is dying. She holds the only map of every hollow in
      the Eaves, which the town will need if it has to flee. It must pass to another mind tonight. With it
      comes every death in those hollows for two centuries, felt from inside.

      The heir, who is eight, has been washed and brought in. "A foreigner could strain it for him," says
      the dying one. "We do not ask."
    choices:
      - id: strain
        label: Take the deaths, and pass him the map
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            {hero} is crushed, drowned and lost in the dark, some hundreds of times, and lets only the
            roads go through. The boy asks when it is going to start.
          effects: [{standing: {grotto-kin: 2}}, {survey: 5}, {reveal: spore-cathedral}, {condition: weary}]
        failure:
          text: >
            {hero} lets go halfway. The boy gets the rest, and stops being eight. You are left with one
            toadstool-grown cave, and how a hermit died in it.
          effects: [{condition: shaken}, {harm: light}, {reveal: spore-cathedral}]
      - id: draw
        label: Have her dictate it, and draw all night
        cost: {days: 1}
        text: >
          It covers the floor of the hall, and she dies with a valley still to go. The deaths go with her.
          The boy is sent out to play, and you keep a copy.
        effects: [{standing: {grotto-kin: 1}}, {survey: 8}, {reveal: spore-cathedral}, {reveal: the-packing}]
      - id: watch
        label: Let the boy bear it, and ask him the way
        text: >
          It takes a moment. He sits down carefully, like an old woman, and tells you of a short cut, and
          who died in it.
        effects: [{haste: 2}, {condition: shaken}]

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
