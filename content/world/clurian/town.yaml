# In Pottle Cross.
scenes:
  - id: clurian-putpocket
    kind: town
    title: The Putpocket
    where: [pottle-cross]
    tags: [beggar, child]
    text: >
      Somebody jostles {hero} in the market, and the pack is heavier. It is a boiled egg. You catch
      the boy at the corner, already knotting you on to a cord that has nothing else on it. He came
      in on a refugee cart, and not the one he started on.

      "You've had it now," he says fiercely. "You owe me. You've got to come back."
    choices:
      - id: owe
        label: Eat the egg, and be in his debt
        text: >
          He watches every bite go down. He is called Pip, he sleeps under the weighbridge, and he will
          be expecting you. He has evidently not had an egg himself for some time.
        effects: [{flag: clurian-pip-owed}, {grit: 1}]
      - id: plant
        label: Slip some silver into his pocket in return
        cost: {coin: 3}
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            He is three streets away before he clinks. You hear the whoop from there. By evening he has
            brought you every secret in town, by way of interest.
          effects: [{flag: clurian-pip-owed}, {rumour: 2}]
        failure:
          text: >
            A constable sees {hero} with a hand in a child's pocket, and will not hear which way the
            money was going.
          effects: [{coin: -3}, {flag: clurian-pip-owed}]
      - id: trace
        label: Find out whose he is
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: average}
        success:
          text: >
            It takes a cowlick, a lullaby and the way he says "turnip". The cooper's wife is his
            father's cousin. She comes up the street at a run, with her sleeves wet.
          effects: [{standing: {clurian: 1}}, {deed: "You traced a lost boy's family from the way he said turnip."}]
        failure:
          text: >
            {hero} traces eight of his relations, and has to tell him where each of them is now.
          effects: [{condition: shaken}, {flag: clurian-pip-owed}]

  - id: clurian-well-voice
    kind: town
    title: Any Other Business
    where: [pottle-cross]
    tags: [water, dark]
    text: >
      Nobody has cared to draw water since the Governor's voice came out of the well, and the town is
      drinking from the duck pond. Two children are sick with it already. Today the well is muttering
      again. Far below, a row of green lamps goes on and off.

      The clerk has brought a bucket with a cushion in it. He wants someone to go down and learn what it
      is saying, or else to show that the water is safe.
    choices:
      - id: down
        label: Go down, and take its words for the clerk
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            At the bottom is a brass grille, breathing warm air. It is reading out the parts of the world
            that it can still feel, and each time round the list is shorter. {hero} gets it all down.
          effects: [{survey: 5}, {coin: 3}]
        failure:
          text: >
            In the dark it says {hero}'s name, and then, "Apologies for absence." They wind up the
            bucket as fast as they can.
          effects: [{condition: shaken}]
      - id: motion
        label: Move that the world's end be adjourned
        check: {skill: lore, difficulty: difficult}
        success:
          text: >
            "Seconded?" says the well. The clerk squeaks. "Carried. Ten minutes." Its minutes are long
            ones, and that night nothing falls anywhere.
          effects: [{doom: -1}]
        failure:
          text: >
            "Out of order," says the well, and a pillar of cold water stands up out of it.
          effects: [{condition-all: chilled}]
      - id: ear
        label: Listen for where the shaft leads
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            The shaft joins a pipe, and the pipe a tunnel. {hero} follows the echo out under the fields
            to where it comes up.
          effects: [{reveal: manhole-nine}, {rumour: 1}]
        failure:
          text: >
            {hero} has an ear pressed to the stone when the well bellows for order.
          effects: [{condition: deafened}]
      - id: drink
        label: Draw a bucket, and drink it before them all
        text: >
          It is as cold as the stars, and for a day {hero} hears a faint voice counting. But nothing worse
          happens, and by evening there is a queue at the windlass.
        effects: [{standing: {clurian: 1}}, {condition: chilled}]

  - id: clurian-aunt-wrestling
    kind: town
    title: Best of Three Falls
    where: [pottle-cross]
    tags: [wager, crowd]
    text: >
      A ring of straw bales has been set up for the relief fund. In it stands Big Marjory Tuckett,
      who carries her drommet over puddles. It is two coin to try, and a ham if you are on your feet
      when the egg is boiled. Along the wall sits a row of previous contestants, being given tea.
    choices:
      - id: wrestle
        label: Wrestle her for the ham
        cost: {coin: 2}
        check: {skill: hand-to-hand, difficulty: difficult}
        success:
          text: >
            {hero} is bent into several new shapes, but none of them touches the ground. Marjory is
            delighted, and shows you the hold afterwards.
          effects: [{supplies: 3}, {teach: hand-to-hand}]
        failure:
          text: >
            {hero} sees the town from above, and is given tea.
          effects: [{harm: light}]
      - id: tail
        label: Ask if a tail counts as a foot
        when: {heritage: lacertilian}
        cost: {coin: 2}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            The Aunts rule that it does. She sweeps both legs away, and {hero} stays up like a milking
            stool until the egg is hard.
          effects: [{supplies: 3}, {condition: celebrated}]
        failure:
          text: >
            The Aunts rule that it does. Marjory finds that it also makes a handle, and swings {hero} over
            the bales.
          effects: [{harm: light}]
      - id: book
        label: Make a book on the next challenger
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            Nobody will bet on whether he lands, so you offer odds on where.
          effects: [{coin: 6}]
        failure:
          text: >
            The next challenger is her sweetheart, and she goes down like a feather.
          effects: [{coin: -5}]

  - id: clurian-marines-eggs
    kind: town
    title: Requisition
    where: [pottle-cross]
    when: {day: 6}
    tags: [authority, rival]
    text: >
      The Receiver's rocket marines have come down in the square and are loading the winter flour on to a
      cargo net. The sergeant has left a receipt. The caretaker objected: a raygun has left his shadow on
      the granary wall, and his broom is lying under it. The Aunts have not moved from their bench. They
      are saying each marine's description aloud, over and over, to get it by heart.
    choices:
      - id: fight
        label: Draw, and clear the square
        fight:
          foes: [marine-sergeant, rocket-marine]
          won:
            text: >
              The survivors go up on pillars of smoke, without the flour. Somebody picks up the broom and
              stands it against the wall, where the hand is.
            effects:
              - {standing: {clurian: 2}}
              - {deed: "You drove the rocket marines out of Pottle Cross."}
      - id: net
        label: Hitch the net to the horse trough
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            They light their rockets together, rise twenty feet, and meet. The town gets its flour back,
            and you get what falls out of their pockets.
          effects: [{standing: {clurian: 1}}, {loot: common}]
        failure:
          text: >
            The sergeant looks down, and {hero} is holding the rope.
          fight: {foes: [marine-sergeant, rocket-marine], range: close, ambush: foes}
      - id: burn
        label: Light their rockets for them
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery, difficulty: average}
        success:
          text: >
            Two hundred beats, and a snap of the fingers. They leave in several directions. An Aunt looks
            {hero} over, and moves up to make room on the bench.
          effects: [{standing: {clurian: 1, xagzan: 1}}]
        failure:
          text: >
            The spark goes into the flour. When the square can be seen again the marines have gone, and
            so has the granary roof.
          effects: [{harm-all: light}, {standing: {clurian: -1}}]
      - id: wait
        label: Let them rob the town, and spy on them
        text: >
          They are careless about where they are bound next, and a word to the carrier will make that
          harder for them. The net goes up. The Aunts add your descriptions to the others.
        effects: [{rival: 2}, {standing: {clurian: -1}}]

  - id: clurian-unbuttoner
    kind: town
    title: Let Go
    where: [pottle-cross]
    when: {doom: 50}
    tags: [crowd, fire]
    text: >
      A barefoot preacher stands on the well with a pair of sheep shears. It is all coming undone, he
      says gently, and it will hurt less if you are not tied to anyone. They are queueing. Cut cords
      lie round him in a drift, and those who have been done wander off separately, with smooth,
      rested faces. A young mother has reached the front.
    choices:
      - id: speak
        label: Get up beside him, and answer
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} picks cords off the heap and reads them out. One pram. One night's sitting up. People
            begin shouting "That's mine", and pushing forward to get them back.
          effects: [{standing: {clurian: 2}}, {deed: "You talked Pottle Cross out of cutting its cords."}]
        failure:
          text: >
            He hears you with sympathy, and his followers cut every strap you own.
          effects: [{lose-gear: 2}]
      - id: smell
        label: Sniff out the tie that he has kept himself
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            It is one small knot, in baby wool, on a string round his neck. He could not do that one. He
            sits down on the well, and the queue gathers round and starts lending him handkerchiefs.
          effects: [{standing: {clurian: 1}}, {grit: 1}]
        failure:
          text: >
            {hero} dares him to open his shirt. There is not a thread under it, and the queue grows longer.
          effects: [{condition: shaken}]
      - id: shears
        label: Take the shears away from him
        fight:
          foes: [unbuttoner, unbuttoner, unbuttoner]
          range: close
          won:
            text: >
              The shears go down the well. The young mother stands with her cords held out, and at last
              puts them back in her apron.
            effects: [{standing: {clurian: 1}}]

  - id: clurian-marrowby-supper
    kind: town
    title: The Naming
    where: [pottle-cross]
    when: {flag: clurian-rick-saved}
    tags: [feast, praise]
    text: >
      The Marrowbys, whom you saved from the sharks on the hayrick, have been watching the gate for you.
      The baby is to be named today, after {hero}, and there is shark pie. By custom the namesake lends
      the child something that will take a lifetime to return.

      "If she gets one," says the mother, not looking at the sky. "You'd know. Is it worth our tying the
      knot?"
    choices:
      - id: silver
        label: Lend silver, due when she is eighty
        cost: {coin: 6}
        text: >
          The mother says the date over twice. Then every Marrowby present lends you something in turn,
          until your cords would get you credit anywhere in the world.
        effects: [{item: borrowed-knots}, {standing: {clurian: 1}}, {flag: clurian-namesake}]
      - id: song
        label: Lend a song, due when she knows the words
        check: {skill: performance, difficulty: average}
        success:
          text: >
            The whole yard has the chorus by midnight, and nobody has looked up for hours. You sleep in
            the best beds.
          effects: [{heal-all: light}, {condition-all: well-fed}, {flag: clurian-namesake}]
        failure:
          text: >
            {hero} remembers too late that the last verse is about an empty cradle. The parsnip spirit
            goes round until that is forgotten.
          effects: [{condition: hungover}, {flag: clurian-namesake}]
      - id: warn
        label: Tell them to skip the feast, and move inland
        text: >
          It spoils the party. They name her in the cart, and leave you the pie, which will not travel.
        effects: [{supplies: 2}, {flag: clurian-namesake}]

  - id: clurian-drommet-fair
    kind: town
    title: One Careful Owner
    where: [pottle-cross]
    tags: [bargain, beast]
    text: >
      The dealer has one pack drommet left, and is asking less than half what it is worth. It is glossy,
      deep in the chest and stands square on all six feet. It nuzzles {hero}. Drommets hate everybody, so
      a mother calls her children indoors.

      If you will not have it, he says, there is a refugee family waiting, who want something quiet for
      Granny to ride.
    choices:
      - id: buy
        label: Buy it cheap, whatever is wrong with it
        cost: {coin: 12}
        text: >
          It has been drugged, and the poppy mash wears off at the town gate. Once it has thrown {hero} on
          to a roof, it is a perfectly sound animal.
        effects: [{item: pack-drommet}, {harm: serious}]
      - id: mouth
        label: Examine it, and blackmail the dealer
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            Its breath reeks of poppy mash. The dealer pays you to say no more, and throws in the prod
            that he keeps for when it wakes.
          effects: [{coin: 3}, {item: drommet-prod}]
        failure:
          text: >
            {hero} is looking down its throat when the drug wears off, and is bitten and thrown across the
            market.
          effects: [{harm: light}]
      - id: warn
        label: Warn the family, and find Granny a seat
        text: >
          It takes all afternoon to find her a place on a turnip cart. As she drives out, the drommet
          wakes up behind her and kicks the dealer through his own signboard. The family tell everyone who
          saved her.
        effects: [{haste: -1}, {standing: {clurian: 1}}]
      - id: finish
        label: Name his lowest price before he does
        when: {heritage: mantic}
        cost: {coin: 6}
        check: {skill: last-word, difficulty: average}
        success:
          text: >
            "Six, and I'll tell you how to stop it killing you," says {hero}, in unison with him. He hands
            over the halter, trembling. You scratch it behind the third knee.
          effects: [{item: pack-drommet}]
        failure:
          text: >
            What {hero} says, in unison with him, is "Six for a look at it, no refunds." The market agrees
            that this is a contract.

  - id: clurian-audience-bench
    kind: audience
    title: Stand before the Aunts' bench
    where: [pottle-cross]
    tags: [authority]
    text: >
      The government of the Allotments is topping and tailing gooseberries. You are given a bowl. After
      a quarter of an hour the Senior Aunt says that she hears you are saving the world, and asks whether
      that is steady work. The Bench might do something for people of whom it knew a little more. It
      would like to know, for instance, everything.
    choices:
      - id: tell
        label: Trade them gossip for gossip
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} judges nicely what they have not heard yet, and lets it be dragged out. They pay in
            kind, from every corner of the map.
          effects: [{rumour: 2}, {standing: {clurian: 1}}]
        failure:
          text: >
            In ten minutes they have had everything out of {hero}, including some things that {hero}
            had not known. You are thanked for the gooseberries.
          effects: [{condition: shaken}]
      - id: borrow
        label: Ask to be put in the Bench's debt
        check: {skill: customs, difficulty: average}
        success:
          text: >
            You refuse twice and accept with a groan, which is correct. "Nicely brought up," says someone.
          effects: [{coin: 8}, {item: aunts-hamper}]
        failure:
          text: >
            You mention a date for repayment, as if you could not wait to be rid of them. All the knives
            stop, and you are asked for the bowl back.
          effects: [{standing: {clurian: -1}}]
      - id: relief
        label: Lend to the refugee fund, with no date
        cost: {coin: 6}
        text: >
          The Senior Aunt ties you to the town itself, with a bit of the bell rope.
        effects: [{standing: {clurian: 1}}]

  - id: clurian-audience-parlour
    kind: audience
    title: Be shown into the Aunts' front parlour
    where: [pottle-cross]
    when: {standing: {clurian: 2}}
    tags: [secret]
    text: >
      No one has sat in here since the Stop. The Senior Aunt takes the cover off a thing like a harp,
      from which threads run out through the wall in all directions. "One to every Aunt living," she
      says. Dozens hang slack. "We can pull it once, and they'll all do as they're asked. After that
      I don't think the knots will stand it. What do you want done?"
    choices:
      - id: tie
        label: Have them tie down the edge of the world
        text: >
          That night, all round the rim, old women go out with washing line and tent pegs. It holds for
          longer than anyone had a right to expect.
        effects: [{doom: -2}, {deed: "You had every Aunt in the world peg down the rim."}]
      - id: snub
        label: Have nobody lend the Receiver anything
        text: >
          Not a match, not a direction, not the time of day. His agents find every bridge up for
          painting and every inn full.
        effects: [{rival: 6}, {deed: "You had the Aunts cut the Receiver dead."}]
      - id: attics
        label: Have them turn out their attics for you
        text: >
          Most of it is jam. But one great-grandmother was in service at the Governor's House, and did
          not leave empty-handed.
        effects: [{loot: rare}, {supplies: 3}]

  - id: clurian-fall
    kind: fall
    title: Pottle Cross Goes Up
    where: [pottle-cross]
    text: >
      Pottle Cross rises into the stars with its four roads hanging down. It ought to
      have come apart like the rest. But they have run every cord in town from house to house, round the
      well and through the bench, and it goes up all in one piece, with the lamps lit. For days afterwards
      the wind brings bits of coloured wool.
    also:
      - when: {heritage: clurian}
        text: >
          {hero} picks up each one, and can read them all.
        effects: [{grit: 1}]
      - when: {flag: clurian-pip-owed}
        text: >
          You still owe somebody there for an egg.
