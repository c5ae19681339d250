# Learning to play: a short story that brings in one rule at a time.
quests:
  - id: spine-loose-ends
    title: Loose Ends
    kind: tutorial
    summary: >
      Things are coming undone around Pottle Cross, months before the Cosmos is due. Find out why,
      before the Aunts give up the harvest.
    stages:
      - scene: spine-lesson-mill
        site: dabbery-mill
        lead: Find out what is unscrewing Dabbery Mill.
      - scene: spine-lesson-bench
        site: pottle-cross
        lead: Show the Aunts what you found, before they order everyone to flee.
      - scene: spine-lesson-hall
        site: pottle-hall
        lead: Find Dilly Dabbery and her hatbox.

endings:
  - id: spine-lesson-learnt
    title: Done Up
    won: true
    text: >
      By evening every knot in the Allotments is holding, and the carts have been unloaded. They cut
      the red wheat that week. An Aunt ties a small cord round your wrist, to show that the town
      owes you something and has no intention of paying.

      Low in the west there is a plum-coloured stain that was not there last month. That one is
      real. Somebody will have to see about it.

      (Tip: That is all you need. Start a new campaign from the title screen, or with "ephaphus
      new".)

scenes:
  - id: spine-lesson-mill
    kind: quest
    title: The Mill Comes Undone
    text: >
      The bolts are dropping out of Dabbery Mill like plums. One sail has already gone over the
      hedge, and the miller is hanging from another, forty feet up, by his apron.

      "It's the Cosmos!" he howls as he goes by. The Cosmos is eating the world, and it loosens
      things before it bites. But it is not due here for months.

      (Tip: Pick a choice with the arrow keys and Enter, or type its number. These two need no dice,
      only a price.)
    choices:
      - id: catch
        label: Stand underneath and catch him
        cost: {harm: graze}
        text: >
          The apron strings part. He is a well-fed man, and {hero} gets all of him. "I shan't forget
          that," he says, and gives you what is in his pockets.
        effects: [{coin: 4}]
        goto: spine-lesson-loft
      - id: sacks
        label: Pile your food sacks for him to land on
        cost: {supplies: 3}
        text: >
          He comes down in a burst of oatmeal, unhurt, and presses a bottle of the family remedy on
          you.
        effects: [{item: knit-bone}]
        goto: spine-lesson-loft

  - id: spine-lesson-loft
    text: >
      Something is scuttling in the mill's loft. The ladder is now two poles and a heap of rungs. The
      miller, asked what he keeps up there, becomes interested in his boots.

      (Tip: These choices need a roll. Each shows who will try, the exact chance, and what failure risks.
      Type "why" and a choice's number to see the arithmetic. Asking costs nothing.)

      (Tip: When a roll fails, a hero who has Grit may spend it to try again. It is scarce, so you may
      prefer to take what comes.)
    choices:
      - id: climb
        label: Climb the sack hoist
        check: {skill: athletics}
        success:
          text: >
            {hero} goes up hand over hand, and lets down a rope.
          goto: spine-lesson-chase
        failure:
          text: >
            The hook comes off, and {hero} comes down through the ceiling of the flour store,
            bringing most of the loft along. You can search it here.

            (Tip: A failed roll costs something, but the story always goes on.)
          effects: [{harm: graze}]
          goto: spine-lesson-chase
      - id: coax
        label: Get the truth out of the miller
        check: {skill: persuasion}
        success:
          text: >
            His daughter Dilly has been taking saucers of oil up there. He shows you the back
            stairs.
          goto: spine-lesson-chase
        failure:
          text: >
            He knows nothing, and neither does his daughter Dilly, whom he has not mentioned. You
            have to rent his other ladder.

            (Tip: A failed roll costs something, but the story always goes on.)
          effects: [{coin: -2}]
          goto: spine-lesson-chase

  - id: spine-lesson-chase
    text: >
      In the straw are a doll's blanket, an egg of plum-coloured glass, hatched, and a thing like a
      bowler hat with screwdrivers for legs. It is a bolt mite, a pest from the world's edge. It
      undoes the window and makes a dash for it.

      (Tip: Grit can also buy an improvised roll with another of the hero's skills, a step harder.
      That may be the better bet, but each skill serves only once in a week.)
    choices:
      - id: grab
        label: Grab it
        check: {skill: hand-to-hand}
        success:
          text: >
            {hero} gets it into a flour sack, which it starts to unpick.
          effects: [{flag: spine-lesson-caught}]
          goto: spine-lesson-road
        failure:
          text: >
            It goes through {hero}'s grip, taking all the buttons, and away over the wheat. You are
            left with one of its legs.
          effects: [{harm: graze}]
          goto: spine-lesson-road
      - id: lure
        label: Tempt it with a nice tight coin purse
        check: {skill: beasts}
        success:
          text: >
            It cannot resist the clasp. {hero} claps a bucket over it.
          effects: [{flag: spine-lesson-caught}]
          goto: spine-lesson-road
        failure:
          text: >
            It has the purse open and is gone before the money lands. It leaves one leg stuck in the
            clasp.
          effects: [{coin: -2}]
          goto: spine-lesson-road
  - id: spine-lesson-road
    text: >
      A bell begins to toll in Pottle Cross. "That's the leaving bell," says the miller. "The Aunts
      think it's the end. They'll have everyone on the road, and the harvest left standing. And
      where's Dilly?"

      (Tip: To travel, pick a place from the day's plan, or type "go pottle cross". Type "map" to
      see the land, where @ is you. You march two hexes a day, and each night the band eats one day
      of supplies.)
    effects: [{stage: spine-lesson-bench}]

  - id: spine-lesson-bench
    kind: quest
    title: The Leaving Bell
    text: >
      The square is full of loaded carts. The Aunts will hear you when they have finished counting
      spoons, and you are put to wait beside the farewell supper. In the middle of it, unwatched,
      stands a damson pie. It turns out that {hero} has a weakness for pie.

      (Tip: Every hero has flaws, and in a campaign they come out like this, at camp. Giving in
      brings trouble and earns Grit. Resisting is a roll that Grit cannot help, and failing it is
      worse.)
    choices:
      - id: give-in
        label: Eat the pie
        flaw: give-in
        text: >
          It is worth it. {hero} pays the owner, and goes before the Aunts purple to the ears and
          ready for anything.
        effects: [{coin: -2}]
        goto: spine-lesson-aunts
      - id: resist
        label: Look firmly at the pump
        flaw: resist
        check: {skill: nerve, who: hero}
        success:
          text: >
            It is a fine pump. {hero} could draw it from memory.
          goto: spine-lesson-aunts
        failure:
          text: >
            {hero} holds out for five minutes, and then eats the pie, the one behind it and a
            wedding cake.
          effects: [{coin: -5}]
          goto: spine-lesson-aunts

  - id: spine-lesson-aunts
    text: >
      The eldest Aunt examines what you have brought from the mill. "Vermin," she says. "Well, that's
      better than doom. But it never did all this alone, and Dilly Dabbery went by at dawn towards Pottle
      Hall, with a hatbox that was ticking. I can hold the carts a little. What do you need?"

      (Tip: Days are the dearest thing you spend. In a campaign the Cosmos takes land every night, from
      the rim inward, and you lose when none is left. Foes and rolls get harder as it comes.)
    also:
      - when: {flag: spine-lesson-caught}
        text: >
          There is a bounty on live vermin, and she pays it.
        effects: [{coin: 5}]
    choices:
      - id: glue
        label: Wait a day while she boils some glue
        cost: {days: 1}
        text: >
          It will stop anything with legs, she says, if you throw it in a fight. Out in the west, a
          little more of the world will have gone by the time it sets.
        effects: [{item: glue-bomb}]
        goto: spine-lesson-town
      - id: hurry
        label: Ask only for expenses, and save the day
        text: >
          She counts it out of a stocking, and tells you how much it was.
        effects: [{coin: 4}]
        goto: spine-lesson-town
  - id: spine-lesson-town
    text: >
      The shopkeepers, hearing that the end of the world may be postponed, take down their shutters.

      (Tip: Towns sell supplies, healing and gear, and shopping takes no time. Type "band" to see
      how your heroes are, and "quests" if you forget where to go next.)
    effects: [{stage: spine-lesson-hall}]

  - id: spine-lesson-hall
    kind: quest
    title: The Hatbox
    text: >
      Pottle Hall is shedding its doors. In the great barn, a girl of seven sits on a beam with a hatbox.
      She thought that if her pets had to break something, it had better be the Pottles'. Now they have
      grown as big as dogs, and are unpegging her beam.

      (Tip: In a fight, every hero has standing orders, so "Fight on" plays until there is something new
      to decide. Watch what each foe is about to do. Nobody dies unless the game has warned you.)
    choices:
      - id: rush
        label: Rush them
        text: >
          They turn, with a noise like a dropped cutlery drawer.
        goto: spine-lesson-fight
      - id: creep
        label: Creep up, to get in the first blow
        check: {skill: sneaking}
        success:
          text: >
            They are absorbed in a dovetail joint.
          fight:
            foes: [bolt-mite, bolt-mite]
            range: close
            ambush: band
            won: {goto: spine-lesson-won}
            lost: {goto: spine-lesson-geese}
            fled: {goto: spine-lesson-geese}
        failure:
          text: >
            {hero} treads on a floorboard that is no longer attached to anything.
          effects: [{harm: graze}]
          goto: spine-lesson-fight
  - id: spine-lesson-fight
    fight:
      foes: [bolt-mite, bolt-mite]
      range: close
      won: {goto: spine-lesson-won}
      lost: {goto: spine-lesson-geese}
      fled: {goto: spine-lesson-geese}
  - id: spine-lesson-won
    text: >
      What is left of the mites would fill a toolbox. The beam lets go, and you catch Dilly on the
      way down.
    goto: spine-lesson-last
  - id: spine-lesson-geese
    text: >
      The mites chase you into the yard, and there they make the mistake of unlatching the geese. It
      is soon over. Dilly climbs down by herself.
    goto: spine-lesson-last

  - id: spine-lesson-last
    text: >
      There is one left in the hatbox, no bigger than a thimble. "The egg fell in our field," says
      Dilly. "Its whole country had blown away. This one's called Susan, and she's only ever done my
      plaits." Outside, you can hear the Aunts arriving.

      (Tip: If you are stuck, "hint" suggests a choice and "help" lists every command. "undo" takes
      back your last answer. The game saves itself as you go, so "quit" whenever you like.)
    choices:
      - id: hand-over
        label: Hand Susan over, for the town's sake
        text: >
          The Aunts seal her in a jam jar and send her back to the rim by carrier. The barns are
          safe. Dilly will speak to you again when she is about thirty.
        effects: [{ending: spine-lesson-learnt}]
      - id: hide
        label: Swear that the box is empty
        check: {skill: deceit}
        success:
          text: >
            The Aunts believe {hero}. For years afterwards, no jar in Dabbery Mill is ever hard to
            open.
          effects: [{ending: spine-lesson-learnt}]
        failure:
          text: >
            While {hero} is swearing, the eldest Aunt's stays come undone. She takes her first deep
            breath in fifty years, and rules that Susan may stay, with her. You are fined.
          effects: [{coin: -3}, {ending: spine-lesson-learnt}]
      - id: job
        label: Give up your pay to buy Susan a licence
        cost: {coin: 5}
        text: >
          She is entered in the books as a tool, and put to work on tangled fishing lines. Dilly is
          made her keeper, with a badge, which has to be glued on.
        effects: [{ending: spine-lesson-learnt}]
