# The main quest, a con. The band invents a bridegroom, and is examined on him at the banquet.
# Every slip ticks `clurian-doubt`; at 3 the plain swindle is seen through.
quests:
  - id: clurian-something-borrowed
    kind: main
    people: clurian
    title: Something Borrowed
    piece: the Flywheel
    summary: >
      The Flywheel is a silver dish that never quite stops turning. The Pottles borrowed it from the
      Dabberys sixty years ago, and bring it out of hiding only for a family wedding. One Pottle is
      still single, and has refused every suitor alive. Somebody will have to invent another.
    stages:
      - {scene: clurian-dish-bench, site: pottle-cross, lead: Ask the Aunts of Pottle Cross how a wedding might be arranged.}
      - {scene: clurian-dish-pedigree, site: knot-barn, lead: Forge your sham bridegroom into the family records at the Knot Barn.}
      - {scene: clurian-dish-dowry, site: dabbery-mill, lead: Raise something that looks like a dowry at Dabbery Mill.}
      - {scene: clurian-dish-soup, site: pottle-hall, lead: "Take Ambrose's hat to the wedding at Pottle Hall, and keep your story straight."}
    deadline:
      days: 14
      text: >
        A second suitor has written to Pottle Hall, on the Dowager Oolumba's notepaper. The Pottles
        now have someone to compare Cousin Ambrose with, and have begun to make enquiries.
      effects: [{clock: {clurian-doubt: 1}}]
    threat: >
      "To the occupier, Pottle Hall. In four days my agent will call for one dish, silver, revolving.
      I understand that it is not yours, which should lessen the distress. Ugzor-Imm, Receiver."
    theft: >
      The Dowager Oolumba has bought up every debt the Pottles owe and called them in before
      breakfast. Her bailiffs took only the Flywheel. Old Barnaby followed the Counting Barge for
      two miles in his nightshirt.
    recovery:
      scene: clurian-dish-towline
      site: counting-barge
      lead: Get aboard the Counting Barge and take the Flywheel back from Oolumba.

items:
  - id: clurian-dish-knot
    name: Barnaby's knot
    text: The loan of one dish, in blue wool. Whoever holds it may call in the debt.

scenes:
  - id: clurian-dish-bench
    kind: quest
    title: A Suitable Hat
    tags: [secret]
    text: >
      "Old Barnaby Pottle hides that dish where no burglar could find it," says Aunt Tansy, shelling peas.
      "It only comes out for a wedding. Now, I would never suggest inventing a bridegroom for his
      great-niece. But a rich cousin, too busy to travel, may marry by sending his hat. And the friends
      who bring the hat get to carry the dish." She nudges a hatbox out from under the bench.

      "Call him Ambrose. They'll examine you on him at dinner, so remember what you say. Where's his money
      from?"
    choices:
      - id: pearls
        label: Say pearls, and buy one to show
        cost: {coin: 5}
        text: >
          Ambrose dredges pearls on the Ebb. You pin a small one to the hatband, and by noon the
          market has it the size of a turnip.
        effects: [{flag: clurian-ambrose-pearls}, {clock: {clurian-doubt: -1}}]
        goto: clurian-dish-talk
      - id: drommets
        label: Say drommets, and learn to talk the trade
        text: >
          Ambrose breeds drommets in the hills. You go down to the pens to pick up the manner.
        effects: [{flag: clurian-ambrose-drommets}]
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            In an hour {hero} can tell a gimmer from a tup, and which end spits. The dealer throws
            in a block of salt.
          effects: [{item: salt-lick}]
          goto: clurian-dish-talk
        failure:
          text: >
            The great breeder's agent is kicked over a hurdle in front of half the town.
          effects: [{harm: light}, {clock: {clurian-doubt: 1}}]
          goto: clurian-dish-talk
      - id: letter
        label: Try honesty first, and write for the dish
        cost: {days: 1}
        text: >
          Your letter comes back next day, wrapped round a stone. Now the Hall knows that someone is
          after the dish. "Sky-ships," sighs Aunt Tansy. "We'll say he builds sky-ships."
        effects: [{flag: clurian-ambrose-ships}, {clock: {clurian-doubt: 1}}]
        goto: clurian-dish-talk

  - id: clurian-dish-talk
    text: >
      The carrier leaves for Pottle Hall in an hour, with whatever the town is saying about Ambrose by
      then. Across the square stands the bride. Linnet Pottle has turned down the miller, the vet and both
      the Tuckett twins, and she is reading the sky-ship timetable in the saddler's window with her whole
      attention.
    choices:
      - id: boast
        label: Spread Ambrose's praises in the taproom
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} weeps in the taproom over Ambrose's goodness. By the second round an old man
            remembers him as a baby.
          effects: [{clock: {clurian-doubt: -1}}, {stage: clurian-dish-pedigree}]
        failure:
          text: >
            In the course of one anecdote Ambrose is tall, short and a widower. The carrier licks
            his pencil.
          effects: [{clock: {clurian-doubt: 1}}, {stage: clurian-dish-pedigree}]
      - id: watch
        label: Work out what the bride is after
        check: {skill: insight, difficulty: average}
        success:
          text: >
            Her finger has stopped at the price of two berths. On the back of her best black coat is
            a handprint, in the pink flour that only Dabberys grind.
          effects: [{flag: clurian-linnet-read}, {stage: clurian-dish-pedigree}]
        failure:
          text: >
            She watches you watching, in the glass. Then she turns, curtsies to the hatbox, and has
            a word with the carrier herself.
          effects: [{clock: {clurian-doubt: 1}}, {stage: clurian-dish-pedigree}]
      - id: kitchen
        label: Pump the Hall's old cook about the bride
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            She is {hero}'s godmother's niece. "That girl's sweet on a Dabbery," she says, "and she
            gets it from her great-uncle. Ask them at the Barn who keeps his knot tied."
          effects: [{flag: clurian-linnet-read}, {stage: clurian-dish-pedigree}]
        failure:
          text: >
            She knows {hero}'s family to the last wart, and there has never been an Ambrose
            anywhere near it.
          effects: [{clock: {clurian-doubt: 1}}, {stage: clurian-dish-pedigree}]

  - id: clurian-dish-pedigree
    kind: quest
    title: A Loose End
    tags: [height]
    text: >
      Cousin Ambrose, the bridegroom whom you invented, must be in the family records before the Pottles
      look him up. That means finding him a mother.

      High in the Pottle rafter hang two strings that were never finished off. Dorcas Pottle was carried
      away by a thunder-kite. Mabel Pottle ran off with a knife-grinder. Either might have had a son; mind
      which you pick. The archivist below has been awake for three nights, and is counting aloud to stay
      so.
    choices:
      - id: dorcas
        label: Climb up, and forge a son for Dorcas
        effects: [{flag: clurian-ambrose-dorcas}]
        check: {skill: athletics, difficulty: average}
        success:
          text: >
            Hanging from the ridgepole, {hero} gives Dorcas a boy, born in a nest, and rubs the new
            wool with cobweb.
          goto: clurian-dish-mites
        failure:
          text: >
            Dorcas has her son, and {hero} comes down through four generations with a noise like a
            harp. The archivist notes the rafter.
          effects: [{harm: light}, {clock: {clurian-doubt: 1}}]
          goto: clurian-dish-mites
      - id: mabel
        label: Swear that Mabel's son was mislaid
        effects: [{flag: clurian-ambrose-mabel}]
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            "Another one dropped," groans the archivist, and ties Ambrose to Mabel with her own
            official hands. No forgery could be so good.
          effects: [{clock: {clurian-doubt: -1}}]
          goto: clurian-dish-mites
        failure:
          text: >
            She ties him on to Mabel, looking at you. She uses yellow, which means "so they tell me".
          effects: [{clock: {clurian-doubt: 1}}]
          goto: clurian-dish-mites
      - id: work
        label: Work a shift, and slip Mabel a son
        cost: {days: 1}
        text: >
          You retie christenings until the string is red. One extra on Mabel's line passes without
          remark.
        effects: [{flag: clurian-ambrose-mabel}]
        goto: clurian-dish-mites
      - id: deduce
        label: Calculate a flawless son for Dorcas
        when: {heritage: great-brain}
        effects: [{flag: clurian-ambrose-dorcas}]
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            {hero} masters the notation in a glance and dictates an Ambrose so consistent that
            Dorcas would be hard to explain without him.
          effects: [{clock: {clurian-doubt: -1}}]
          goto: clurian-dish-mites
        failure:
          text: >
            The knot is perfect. It is the only one in the Barn that is, and the archivist spots it at once.
          effects: [{clock: {clurian-doubt: 1}}]
          goto: clurian-dish-mites

  - id: clurian-dish-mites
    tags: [cosmos]
    text: >
      The patter at the back of the Barn becomes a roar. Bolt-mites, the hat-sized vermin that run ahead
      of the Cosmos, are pouring along the beams, picking knots as they come, and whole families slither
      to the floor. In their path hangs one loop of blue wool, fat with retying.

      "That's the loan of the Flywheel!" cries the archivist. "Whoever holds that knot can make him hand
      the dish back! Barnaby Pottle walks here every night to keep it tight, and him eighty!"
    choices:
      - id: fight
        label: Stand under the knot and fight for it
        fight:
          foes: [bolt-mite, bolt-mite, bolt-mite]
          range: close
          won:
            text: >
              The last mite spins on its back. The archivist unhooks the blue wool and presses it on
              you. "He could have let it slip and kept the dish for nothing. Ask yourself why not."
            effects: [{item: clurian-dish-knot}, {stage: clurian-dish-dowry}]
          lost:
            text: >
              They go over you like a tide of cutlery. The knot is fluff, and so is much of your
              baggage.
            effects: [{lose-gear: 1}, {stage: clurian-dish-dowry}]
          fled:
            text: >
              You get the archivist out by her collar. Blue fluff blows past you through the door.
            effects: [{stage: clurian-dish-dowry}]
      - id: snatch
        label: Swing across and snatch the knot
        check: {skill: stealing, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} plucks it from between two sets of pincers. It has been retied so often that it
            has taken the shape of an old man's thumb.
          effects: [{item: clurian-dish-knot}, {stage: clurian-dish-dowry}]
        failure:
          text: >
            The mites undo the knot first, and then the sling that {hero} is swinging in. It is a long way
            to the floor.
          effects: [{harm: serious}, {stage: clurian-dish-dowry}]
      - id: ambrose
        label: Lose the knot, and protect your forgery
        text: >
          You clench your forgery in a fist until the swarm has passed. Most of the real Pottles are
          on the floor. Ambrose is now among the best-attested members of the family.
        effects: [{clock: {clurian-doubt: -1}}, {stage: clurian-dish-dowry}]

  - id: clurian-dish-dowry
    kind: quest
    title: Six Chests of Something
    tags: [bargain]
    text: >
      Your sham bridegroom is supposed to be rich, so his hat must arrive with six chests of dowry. The
      Dabberys, who would do anything to embarrass a Pottle, have found you the chests. Filling them is
      your affair. The hoist is worked by a big, silent young man named Jory, who asks whom the hat is
      marrying. On hearing that it is Linnet Pottle, he lets a sack fall three storeys.
    also:
      - when: {flag: clurian-linnet-read}
        text: >
          He has just the size of hand that you saw on Linnet's coat.
    choices:
      - id: top
        label: Fill them with bran, and top with coin
        cost: {coin: 8}
        text: >
          It makes a skin of silver one coin deep. It will bear looking at, and even a little stirring.
        goto: clurian-dish-hester
      - id: borrow
        label: Talk the Dabberys out of their spoons
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            They empty every drawer, and make you promise never quite to return it all. The chests chime
            like a sleigh.
          effects: [{flag: clurian-dowry-spoons}]
          goto: clurian-dish-hester
        failure:
          text: >
            You get the spoons, and learn too late that each has a large D, for Dabbery, on the handle.
          effects: [{flag: clurian-dowry-bad}, {flag: clurian-dowry-spoons}]
          goto: clurian-dish-hester
      - id: gravel
        label: Fill them with gravel, and nail them shut
        text: >
          They are very heavy. So long as nobody at a Clurian wedding is inquisitive, all will be well.
        effects: [{flag: clurian-dowry-bad}]
        goto: clurian-dish-hester
      - id: gild
        label: Turn the bran gold for a week
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          {hero} spends an afternoon's heartbeats in a minute and sits down, grey. The chests light
          the rafters. A mouse is found trying to eat a sovereign.
        effects: [{clock: {clurian-doubt: -1}}]
        goto: clurian-dish-hester

  - id: clurian-dish-hester
    tags: [romance]
    text: >
      Hester Dabbery sends for you. She is eighty, and sits in the cap of the mill, where one pane
      has been kept clean. Far off, in an upper window of Pottle Hall, a lens flashes.

      "I lent Barnaby Pottle that dish, to make a trifle in," she says. "A week, he said. I put on my
      green dress for when he brought it back. What are you really doing with that hat?"
    choices:
      - id: truth
        label: Own up, and ask her to come and face him
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            She looks at the flashing lens. "I'll be in the lane, in the cart," she says. "I may
            just be passing." A great-niece is sent to find out if the moth has been at something.
          effects: [{flag: clurian-hester-coming}, {stage: clurian-dish-soup}]
        failure:
          text: >
            "Go to him? He knows where I live." She laughs about your plan at dinner, before forty
            Dabberys, of whom one is bound to talk.
          effects: [{clock: {clurian-doubt: 1}}, {stage: clurian-dish-soup}]
      - id: knot
        label: Show her how the knot has been kept
        when: {item: clurian-dish-knot}
        text: >
          She counts the retyings with a fingernail, and loses count. "Every night?" she says. "With
          his knees?" Then she shouts down the stairs for the cart.
        effects: [{flag: clurian-hester-coming}, {stage: clurian-dish-soup}]
      - id: spite
        label: Take her money to make fools of the Pottles
        text: >
          "That's what I want, I suppose," she says, and counts out your expenses. She has turned back to
          the window before you reach the ladder. The coins are pink with Dabbery flour, which any Pottle
          will notice.
        effects: [{coin: 6}, {clock: {clurian-doubt: 1}}, {stage: clurian-dish-soup}]
