# Clurians and old acquaintances, met anywhere.
scenes:
  - id: clurian-perpetua-loan
    kind: encounter
    title: A Little Something
    weight: 4
    when: {not: {at: sea}}
    cast: [perpetua]
    tags: [feast, bargain]
    text: >
      A soup boiler on wheels comes along, with two hundred refugees behind it in alphabetical order. Aunt
      Perpetua Dabbery climbs down, looks in your food bag, and puts a purse into {hero}'s hand. She has
      wool ready, to knot the debt. Among Clurians a loan means "come back", and paying it off means "keep
      away".

      "I lost a family at the last bridge," she says, "and they didn't owe me a thing. I had no way to
      find them."
    choices:
      - id: owe
        label: Take her loan, and owe her a favour
        text: >
          She pulls the knot tight with her teeth, and adds a pie. "I shall call that in one day, and it
          won't be convenient. Wear a vest."
        effects: [{coin: 6}, {supplies: 2}, {flag: perpetua-owed}]
      - id: square
        label: Buy food outright, and snub her
        cost: {coin: 2}
        text: >
          You hand back the purse and put down cash. She weighs out the very best she has, in front of
          everyone, with a good bit over. "Then we are square," she says, and climbs back on the boiler at
          the second attempt.
        effects:
          - {flag: perpetua-paid-off}
          - {supplies: 3}
          - {item: aunts-hamper}
          - {deed: "You paid Aunt Perpetua in full, to her face."}
      - id: search
        label: Find the lost family, so that she owes you
        check: {skill: notice, difficulty: average}
        success:
          text: >
            {hero} spots a sock on a stick, two ridges back, with the whole family under it. Perpetua has
            never been in anyone's debt before. She goes pink, and tells every Aunt she meets.
          effects: [{standing: {clurian: 2}}, {deed: "You found Aunt Perpetua's lost family, and put her in your debt."}]
        failure:
          text: >
            You call until dark, and bring back one shoe. She knows whose. You are in no state to refuse
            the purse, or the knot.
          effects: [{haste: -2}, {coin: 6}, {flag: perpetua-owed}]

  - id: clurian-wick-policy
    kind: encounter
    title: Fully Covered
    weight: 4
    cast: [wick]
    tags: [bargain, crowd]
    text: >
      At a refugee camp a Clurian called Wick Pottle is selling insurance: full cover against the Cosmos,
      two coin, claims to be made in person. Then he pulls you behind his cart. A family over there has
      bought a policy and is unloading its wagon. They are going home to the rim, now that they are
      insured.

      "It's a swindle," he whispers. "It's obviously a swindle! What is the matter with people?"
    choices:
      - id: expose
        label: Tell the whole camp what he is
        text: >
          They turn his cart over and share out the cash box, with a cut for you. The family reloads.
          Wick, head down in a water butt, looks better than he has for weeks.
        effects: [{coin: 4}, {flag: wick-exposed}, {deed: "You exposed Wick Pottle's Cosmos insurance."}]
      - id: clause
        label: Invent a clause that keeps them moving
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            {hero} finds in the small print that cover is void unless the holder keeps ten miles from
            the edge. Wick writes it into every copy, and pays you in something he took as a premium.
          effects: [{flag: wick-covered-for}, {loot: common}, {coin: 3}]
        failure:
          text: >
            The grandmother can read. To keep his name out of it you say the mistake is yours, and buy
            the policy back at her valuation.
          effects: [{flag: wick-covered-for}, {coin: -5}]
      - id: colours
        label: Tell them the truth about the rim
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            {hero} describes it, and turns a grey that no one could put on. They reload in silence,
            keeping the policy for luck. Wick presses his lunch on you.
          effects: [{flag: wick-covered-for}, {supplies: 2}]
        failure:
          text: >
            They ask if the policy is any good, and {hero} goes orange from head to tail. Some of what
            is thrown at Wick goes wide.
          effects: [{flag: wick-exposed}, {harm: graze}]
      - id: buy
        label: Buy one, and leave him to his conscience
        cost: {coin: 2}
        text: >
          "Not you as well," he moans. It is handsomely printed, though, and speaks highly of the bearer.
        effects: [{item: letter-of-introduction}]

  - id: clurian-tib-spyglass
    kind: encounter
    title: The Loan of Some Height
    weight: 4
    cast: [tib]
    tags: [child, oath]
    text: >
      "I need to borrow your tallest," says a small Clurian girl called Tib Marrowby. She puts down her
      goose, climbs {hero} like a stile, and opens a spyglass at a speck in the sky. It is her farm. The
      Cosmos took it, with her parents frozen at the gate. "There. Mum's got her hand up. She was just
      going to wave." She writes the time in a notebook, and stays where she is.

      "You're the ones getting the pieces. When you've got them, will that bring them down?"
    choices:
      - id: promise
        label: Promise to bring her parents down
        text: >
          She makes you tie it, in red. Then she lends you the goose as security, and tells it to
          report anything unsatisfactory.
        effects:
          - {flag: tib-promised}
          - {item: watch-goose}
          - {deed: "You promised Tib Marrowby that you would bring her parents down."}
      - id: truth
        label: Tell her that nobody knows
        text: >
          She stops fidgeting. "Everyone else says yes," she says. She
          climbs down, and lets you copy her map of where the slabs go, which she shows to no one.
        effects:
          - {flag: tib-told-truth}
          - {survey: 5}
          - {deed: "You told Tib Marrowby the truth."}
      - id: ahead
        label: Look ahead for her
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: average}
        success:
          text: >
            {hero} sees as far as the autumn: a taller Tib, on a roof, still looking. "So I don't give
            up," she says, and notes it. On the way there, {hero} has glimpsed your own road.
          effects: [{flag: tib-told-truth}, {foresee: 3}]
        failure:
          text: >
            {hero} looks, and meets the white wall where the future stops. She reads it off {hero}'s
            face, and asks to be put down.
          effects: [{flag: tib-told-truth}, {condition: shaken}]

  - id: clurian-marge-damaged
    kind: encounter
    title: Damaged in Transit
    when: {met: marge, doom: 25}
    cast: [marge]
    tags: [authority]
    text: >
      Purser Marge Dubrowski has set up a card table beside a column of Clurian refugees. Her delivery
      docket for the world requires a list of goods damaged in transit, so she is making one. "Passenger,
      small," she says. "Missing: both parents. Next." Tears run off her chin and she blots the page
      without stopping. The column goes back over the hill.
    also:
      - when: {flag: marge-promised}
        text: >
          "You said you'd sign," she says. "You'd better see what for."
      - when: {flag: marge-refused}
        text: >
          "You were right not to sign," she says. "Look at the state of it."
    choices:
      - id: pen
        label: Take the pen, and let her sleep
        cost: {days: 1}
        text: >
          It takes until the next noon. Read back, the list turns out to match thirty lost children
          with people who have lost them. Marge goes down the column at a run, calling numbers.
        effects:
          - {standing: {clurian: 1, tellurian: 1}}
          - {deed: "You finished the Purser's list of damaged goods, and it put families back together."}
      - id: mend
        label: Treat the injured, and shorten her list
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            {hero} works down the line with needle and splint. Marge strikes out fourteen entries,
            using a ruler, and issues you the last of the ship's stores.
          effects: [{item: knit-bone}, {item: tin-of-coffee}]
        failure:
          text: >
            {hero} works down the line until the bandages give out, and catches the fever that is going
            round it.
          effects: [{condition: fevered}]
      - id: relieve
        label: Relieve her of duty, captain's orders
        when: {heritage: tellurian}
        check: {skill: sheer-nerve, difficulty: routine}
        success:
          text: >
            There is no captain, and she knows it. "Aye aye," she says, and puts her head on the table.
            A Clurian lays a shawl over her, and mentions that it is a loan.
          effects: [{standing: {tellurian: 1}}, {grit: 1}]
        failure:
          text: >
            She looks {hero} up and down, and sees no captain. "Crew, one," she says, writing. "No heart.
            Next."
          effects: [{condition: shaken}]
      - id: list
        label: Leave her to it, and ask about the roads
        text: >
          The refugees tell you which roads are still there. Marge enters you as "shop-soiled", and you have
          no answer to it.
        effects: [{survey: 3}]

  - id: clurian-postie-aunt
    kind: encounter
    title: To Be Signed For
    when: {met: postie}
    cast: [postie]
    tags: [secret]
    text: >
      This Side Up, the Automaton postwoman, has stopped to oil her knees, and an ancient Aunt has sidled
      up to the mailbag. Its one letter is addressed to the Blank, the coward whose empty ballot stranded
      the world. "That one," she murmurs. "I could take it in. For a neighbour."

      "Addressee or next of kin only," announces the postwoman, audibly for half a mile. "Are you next
      of kin to the Blank?" The Aunt's whole family looks up from its picnic. She turns to you in terror.
    also:
      - when: {flag: postie-robbed}
        text: >
          Seeing you, This Side Up moves the bag to her other shoulder.
      - when: {flag: clurian-blank-known}
        text: >
          You have seen the underside of the dish, and the Aunt can tell.
    choices:
      - id: cover
        label: Say that she was asking for a blanket
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            The family goes back to its pie. "Three hundred years we've not slept well," the Aunt
            breathes, and slips you something from her own bag.
          effects: [{loot: common}, {standing: {clurian: 1}}]
        failure:
          text: >
            It comes out as though {hero} had called her a blank, the worst word there is. You are chased
            a mile with a pie slice.
          effects: [{standing: {clurian: -1}}]
      - id: others
        label: Ask how many others have tried this
        text: >
          "This office cannot discuss other customers," says This Side Up, "of whom there have been
          eight." The Aunt sits down, counting peoples on her fingers: every one of them thinks that it
          was to blame. Her family wants to know what you said to her, and it takes some time to get away.
        effects: [{flag: clurian-aunt-counted}, {haste: -1}, {grit: 1}]
      - id: hush
        label: Name a price for your silence
        text: >
          She pays it at once, in coins still warm from her stocking. She does not tie a knot.
        effects: [{coin: 7}, {standing: {clurian: -1}}]

  - id: clurian-krakkat-bridge
    kind: encounter
    title: The Thirty-Third Duel
    when: {met: krakkat, doom: 35}
    cast: [krakkat]
    tags: [duel]
    text: >
      Clurian carts are jammed on a plank bridge over a gully, and raiders are coming down on them. At
      the near end stands Krakkat Short-Tail, alone. He has challenged their chief, to gain time. He is
      cut in four places and has been knocked down twice.

      "I expect to last nearly another minute," he tells you. "Please do not help. It would not count."
      Behind the chief, her men are unslinging rifles.
    also:
      - when: {flag: krakkat-let-win}
        text: >
          "I have won before, you recall," he adds, and it is plainly all that is holding him up.
    choices:
      - id: rifles
        label: Fight the riflemen, and keep his duel fair
        fight:
          foes: [bandit, deserter, bandit]
          won:
            text: >
              When you turn round, the chief is in the gully and Krakkat is looking over the edge. Nobody
              has ever got up as often as he has, and she tired. He goes slowly gold, all over.
            effects:
              - {flag: clurian-krakkat-won}
              - {standing: {lacertilian: 1, clurian: 1}}
              - {deed: "You held the ring while Krakkat Short-Tail won a duel, and a bridge."}
      - id: coach
        label: Watch her sword, and call the opening
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            "Low, after the stamp!" He has lost to that very stroke a dozen times, and knows it like a
            brother. Her hat sails into the gully, and her men go after it. He has to be told that he
            has won.
          effects:
            - {flag: clurian-krakkat-won}
            - {standing: {lacertilian: 1}}
            - {deed: "You seconded Krakkat Short-Tail on the day he won."}
        failure:
          text: >
            He turns politely to ask what you said. She steps over him, and comes for you.
          fight: {foes: [bandit-chief, bandit], range: close}
      - id: carts
        label: Use his minute to clear the carts
        text: >
          You heave the last one over as he falls on her, entirely by accident, and stuns her. He
          rules it a draw. He is carried off on a load of bedding, and the Clurians share their bacon.
        effects: [{supplies: 2}, {condition: weary}]

  - id: clurian-sedges-return
    kind: encounter
    title: The Sedges Go Into Business
    when: {flag: clurian-sedges-spared, day: 14, not: {at: sea}}
    text: >
      Some familiar flour sacks rise from cover, a good deal better armed than when they tried to rob
      you. The tall one drags his off. "It's our friends!" cries Mr Sedge. The family robs only the
      Receiver's couriers now.

      They took a satchel this morning, with his orders in it and his marines' wages. But the youngest
      sack is holding her side, and there are rocket trails on the horizon, casting about.
    choices:
      - id: papers
        label: Burn his orders, and have them drop the cash
        text: >
          The marines find their wages lying in the open, and look no further. The orders were in a
          beautiful hand. It will be days before the Receiver learns that they never came.
        effects: [{rival: 4}]
      - id: wages
        label: Take the wages, and the marines with them
        text: >
          The Sedges slip away with their wounded while you stand in plain view, holding the satchel.
        fight:
          foes: [rocket-marine, rocket-marine]
          won:
            text: >
              The pay is in small brown envelopes, each with a name. You burn the orders on the last
              marine's rocket.
            effects: [{coin: 10}, {rival: 2}]
      - id: retire
        label: Talk them out of it before one is killed
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            Mr Sedge looks under his daughter's hand, and folds up his sack. They will try cheese again.
            He leaves you the satchel and the best of the armoury.
          effects: [{rival: 2}, {loot: fine}, {deed: "You got the Sedge family out of highway robbery alive."}]
        failure:
          text: >
            "It's the only thing we've been good at since the dairy," he says. They run for it, satchel
            and all. You hear the carbines a mile on.
          effects: [{condition: shaken}]

  - id: clurian-hat-hunt
    kind: encounter
    title: Have You Seen This Hat?
    when: {flag: clurian-swindled}
    tags: [insult]
    text: >
      Pottles on lathered drommets surround you. They have hunted you ever since the sham wedding, with a
      drawing of the hat. Their leader has ridden so far from home that he is frightened of the scenery,
      but he keeps his pitchfork level.

      "Great-uncle Barnaby's not eaten since," he says. "He sits with his finger out, going round and
      round on the table. We don't even know why. We want the dish or we want your skins."
    choices:
      - id: fight
        label: Fight for the dish and your skins
        fight:
          foes: [feuding-cousin, feuding-cousin, wild-drommet]
          won:
            text: >
              They ride off two to a saddle, leaving their sandwiches.
            effects: [{supplies: 2}]
      - id: knot
        label: Send Barnaby word that it is only borrowed
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            {hero} ties a sub-loan, which leaves Barnaby still owing Hester. The young man does not
            see what difference that can make, but he takes it home inside his shirt.
          effects: [{flag: clurian-barnaby-eased}, {standing: {clurian: 1}}]
        failure:
          text: >
            The knot that {hero} ties is the one for a consignment of manure.
          fight: {foes: [feuding-cousin, feuding-cousin, feuding-cousin], range: close}
      - id: presents
        label: Pay for the wedding
        cost: {coin: 10}
        text: >
          It is not what they came for, but it lets them go home. You put in a line for the old man,
          saying that the dish will be coming back.
        effects: [{flag: clurian-barnaby-eased}]

  - id: clurian-honeymoon
    kind: encounter
    title: The Happy Couple
    when: {any: [{flag: clurian-houses-joined}, {flag: clurian-debt-paid}]}
    tags: [romance]
    text: >
      A sand-skiff hung with old boots has run its nose into a bank. Under it are Linnet Pottle and Jory
      Dabbery, married, filthy and arguing happily. Since you ended the feud, both families have called on
      them daily, so they have eloped after all.

      The lifting coil has jumped its seat, and the dust cloud behind them is Aunts. "They've brought a
      cradle," says Linnet. "To be going on with. Do something."
    choices:
      - id: fix
        label: Reseat the coil
        check: {skill: machines, difficulty: routine, timed: true}
        success:
          text: >
            The skiff rises with a twang. They tow you a good stretch of your road, and throw you a wedding
            present that they have three of.
          effects: [{haste: 2}, {loot: common}]
        failure:
          text: >
            The skiff rises with {hero} caught in the works, and goes a furlong before the couple notice.
          effects: [{harm: light}]
      - id: rig
        label: Make a new coil out of the toast racks
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            It will get them over the horizon, which is all they ask. They unload the rest of the
            presents on you to save weight.
          effects: [{loot: fine}]
        failure:
          text: >
            They get away in a shower of sparks, and {hero} gets toasted.
          effects: [{harm: light}]
      - id: stall
        label: Go back and detain the Aunts
        text: >
          You ask one of them about her leg. When you are released, the skiff is long gone, and you
          have been given all the food that was meant for the bride.
        effects: [{haste: -2}, {supplies: 3}]
      - id: face
        label: Make the couple stand and state their terms
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            With {hero} at his elbow, Jory makes the first speech of his life. It is "Sundays." The Aunts
            are so impressed that they agree, and take you for the responsible party.
          effects: [{standing: {clurian: 1}}, {item: aunts-hamper}]
        failure:
          text: >
            Jory opens his mouth, and an Aunt puts a scarf round it. The couple are towed home. Linnet
            throws a boot at {hero}, accurately.
          effects: [{harm: graze}]
