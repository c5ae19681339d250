# The last stage of the main quest, at Pottle Hall.
scenes:
  - id: clurian-dish-soup
    kind: quest
    title: The Wedding of the Hat
    tags: [feast, crowd]
    text: >
      Three hundred Pottles sit down to marry Linnet to your invented Cousin Ambrose, in a room made by
      knocking five kitchens together. His hat has the place of honour, on a cushion, with soup. Facing
      you are the three Examining Aunts, knitting. It is said that when all three stop believing a story,
      they stop knitting, and the men go for the pitchforks.

      "Remind me," says the first, "how dear Ambrose came by his money."
    also:
      - when: {late: clurian-something-borrowed}
        text: >
          The other suitor's hat is further down the table. It is a bowler, and has brought a bailiff.
    choices:
      - id: drommets
        label: He breeds drommets
        branch:
          - when: {flag: clurian-ambrose-drommets}
            text: >
              "So we heard," she says, disappointed, and knits on.
            goto: clurian-dish-roast
          - text: >
              "Does he? That isn't what the carrier heard." A goose comes and stands behind your chair.
            effects: [{clock: {clurian-doubt: 2}}]
            goto: clurian-dish-roast
      - id: ships
        label: He builds sky-ships
        branch:
          - when: {flag: clurian-ambrose-ships}
            text: >
              "Nasty draughty things," she says, but it tallies, and you are allowed bread.
            goto: clurian-dish-roast
          - text: >
              "Sky-ships as well! How does he find the time?" The remark is passed down the table,
              from ear to ear.
            effects: [{clock: {clurian-doubt: 2}}]
            goto: clurian-dish-roast
      - id: pearls
        label: He dredges pearls
        branch:
          - when: {flag: clurian-ambrose-pearls}
            text: >
              She leans over, bites the one on the hatband, and grunts.
            goto: clurian-dish-roast
          - text: >
              "First I've heard of pearls," she says, and looks the bare hatband up and down.
            effects: [{clock: {clurian-doubt: 2}}]
            goto: clurian-dish-roast

  - id: clurian-dish-roast
    text: >
      The roast comes in on a door. The second Aunt waits until your mouths are full. "And Ambrose's poor
      mother. I was at school with her, you know. Whatever was it that took her from us?"
    also:
      - when: {flag: clurian-dowry-bad}
        text: >
          Behind her, a small boy has got the lid off one of your chests. He shows what he has found
          to his father.
        effects: [{clock: {clurian-doubt: 1}}]
    choices:
      - id: grinder
        label: Say that she ran off with a knife-grinder
        branch:
          - when: {flag: clurian-ambrose-mabel}
            text: >
              "Lovely forearms," the Aunt admits. "We'd any of us have gone."
            goto: clurian-dish-linnet
          - text: >
              "That was Mabel. Your string says Dorcas." She lays it beside her plate, like a fish bone.
            effects: [{clock: {clurian-doubt: 2}}]
            goto: clurian-dish-linnet
      - id: kite
        label: Say that a thunder-kite carried her off
        branch:
          - when: {flag: clurian-ambrose-dorcas}
            text: >
              "Still holding the washing," says the Aunt, and wipes her eye on a sock.
            goto: clurian-dish-linnet
          - text: >
              "Mabel? By a kite? And after the knife-grinder, too." Someone gets up and quietly shuts
              the yard door.
            effects: [{clock: {clurian-doubt: 2}}]
            goto: clurian-dish-linnet
      - id: toast
        label: Drown the question in toasts
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            {hero} drinks to every Pottle by name, in parsnip spirit. By the end nobody can recall
            what was asked, or much that went before.
          effects: [{clock: {clurian-doubt: -1}}]
          goto: clurian-dish-linnet
        failure:
          text: >
            At the ninth glass {hero} confides to the table that Ambrose is the best friend anyone
            ever made up.
          effects: [{clock: {clurian-doubt: 2}}, {condition: hungover}]
          goto: clurian-dish-linnet
      - id: record
        label: Recite the pedigree, knot for knot
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            {hero} announces thirty generations, calling at all branches. The Aunt begs for it to stop.
          effects: [{clock: {clurian-doubt: -1}}]
          goto: clurian-dish-linnet
        failure:
          text: >
            {hero} gives it exactly, including the date and hour at which Ambrose was added.
          effects: [{clock: {clurian-doubt: 2}}]
          goto: clurian-dish-linnet

  - id: clurian-dish-linnet
    tags: [secret, romance]
    text: >
      Between courses you are sent for more cheese, and find the bride in the cheese room, in her veil,
      breaking into your dowry with a chisel. A pair of boots sticks out from under a shelf. They belong
      to Jory Dabbery, from the mill, whom no Pottle may marry.

      "I only said yes to steal this," says Linnet. "It was to be our fare, anywhere with no Pottles." The
      lid comes up, and she plunges in an arm.
    also:
      - when: {flag: clurian-dowry-spoons}
        text: >
          "These are Jory's mother's spoons. There isn't any Ambrose, is there? Oh, you crooks."
      - when: {not: {flag: clurian-dowry-spoons}}
        text: >
          She feels all the way to the bottom. "There isn't a fare in the lot. Nor any Ambrose, is there?
          Oh, you crooks."
    choices:
      - id: pact
        label: Plot to marry her to Jory, under the hat
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "Married? Here? In front of them?" She begins to smile. "They'll skin you, you know."
            Jory is hidden beneath the top table.
          effects: [{flag: clurian-linnet-pact}]
          goto: clurian-dish-unveiled
        failure:
          text: >
            "I've had enough of your plans." She goes back in with her veil on crooked and a face
            that her Aunts can read from across the room.
          effects: [{clock: {clurian-doubt: 1}}]
          goto: clurian-dish-unveiled
      - id: knew
        label: Say you knew, and the hat is Jory's size
        when: {flag: clurian-linnet-read}
        text: >
          You mention the handprint. The boots blush. It takes a minute to explain who will be
          wearing the hat when the vows are read, and she improves the plan in two places.
        effects: [{flag: clurian-linnet-pact}]
        goto: clurian-dish-unveiled
      - id: fare
        label: Pay their fare if she plays her part
        cost: {coin: 10}
        text: >
          She counts it twice. Back at table she gazes on the hat with such tenderness that people
          look away.
        effects: [{clock: {clurian-doubt: -2}}, {flag: clurian-linnet-fare}]
        goto: clurian-dish-unveiled
      - id: threaten
        label: Blackmail her into going through with it
        text: >
          "I'll say the words," says Linnet. She says them like someone reading out a ransom note.
        effects: [{clock: {clurian-doubt: 1}}]
        goto: clurian-dish-unveiled

  - id: clurian-dish-unveiled
    tags: [relic]
    text: >
      Old Barnaby Pottle carries in the dish himself. The Flywheel turns in his hands, humming, and the
      candle flames lean round after it. As he lifts it you see a ballot paper pasted underneath,
      unmarked, and a line in the Clurian delegate's writing: "Owed both sides." So the blank that tied
      the great vote was theirs. Every Pottle is carefully looking elsewhere.
    effects: [{flag: clurian-blank-known}]
    branch:
      - when: {clock: {clurian-doubt: 3}}
        text: >
          It is very quiet. All three Aunts have stopped knitting. No hat will be married here
          tonight, and a good many of the men have slipped out to the tool shed.
        goto: clurian-dish-vows
      - when: {clock: {clurian-doubt: 1}}
        text: >
          One Aunt has laid down her needles, and one is slowing. The third knits on. They half believe in
          Ambrose, and it will just do.
        goto: clurian-dish-vows
      - text: >
          Three pairs of needles click contentedly. They are making something for the hat.
        goto: clurian-dish-vows

  - id: clurian-dish-vows
    text: >
      The bride stands. The hat is raised on its pole. Barnaby has set down the Flywheel an arm's length
      from you, and keeps one finger on the rim, letting the silver run under it. You will not get so
      close again: if you bungle this, he will put it beyond your reach, and the Receiver's agents are
      waiting.

      "Before I tie these two," says the eldest Aunt, "does anyone here have anything owing?"
    choices:
      - id: swindle
        label: Finish the swindle, and run off with the dish
        when: {not: {clock: {clurian-doubt: 3}}}
        text: >
          You carry the dish round the hall, round the yard and round the end of the barn, and then
          you run. From the ridge you can see a lantern going up and down the lane, very slowly, at
          the height of a stooped old man.
        effects:
          - {flag: clurian-swindled}
          - {coin: 12}
          - {deed: "You married Linnet Pottle to a hat, and made off with the Flywheel and the presents."}
          - {complete: clurian-something-borrowed}
      - id: seize
        label: Seize the dish, and fight the whole family
        text: >
          "We're about to," you say, and lay hold of the silver. The eldest Aunt drives a knitting needle
          through the hat, and some way into {hero}.
        effects: [{harm: graze}]
        goto: clurian-dish-pitchforks
      - id: swap
        label: Wed her to Jory, end the feud, take the blame
        when: {flag: clurian-linnet-pact}
        cost: {days: 1}
        text: >
          The knot is tied before anyone looks under the brim. Into the howl you shout that it was
          all your doing. Pottles and Dabberys pelt you in the stocks for a day, side by side, sharing
          turnips. The dish now belongs to both houses, so the bride lends it to you.
        effects:
          - {flag: clurian-houses-joined}
          - {harm-all: graze}
          - {standing: {clurian: 1}}
          - {deed: "You smuggled a Dabbery into a Pottle wedding, and sat in the stocks for it."}
          - {complete: clurian-something-borrowed}
      - id: owing
        label: Call on Barnaby to return Hester's dish
        when: {any: [{item: clurian-dish-knot}, {flag: clurian-hester-coming}]}
        goto: clurian-dish-barnaby
      - id: confess
        label: Confess, and beg the dish to save the world
        check: {skill: persuasion, difficulty: very-difficult}
        success:
          text: >
            Nobody breathes. "The world," says Barnaby. "That would include the mill." He takes his
            finger off the rim.
          goto: clurian-dish-paid
        failure:
          text: >
            They hear you out, and put you in the pond. That night Barnaby lodges the dish in a bank,
            for safety. The Dowager Oolumba has owned the bank since lunch.
          effects:
            - {deed: "You confessed at the altar, and the Pottles banked the Flywheel with the enemy."}
            - {fail: clurian-something-borrowed}
      - id: snatch
        label: Douse the candles, and steal it in the dark
        check: {skill: stealing, difficulty: very-difficult}
        success:
          text: >
            When the candles are relit, Barnaby has his finger on a revolving cheese.
          goto: clurian-dish-away
        failure:
          text: >
            The Flywheel tears out of {hero}'s grip, goes through the window and bowls away over the
            dark fields. It is stopped two miles off, by a bailiff.
          effects:
            - {harm: light}
            - {deed: "You grabbed at the Flywheel in the dark, and bowled it to the enemy."}
            - {fail: clurian-something-borrowed}
      - id: presents
        label: Give up the dish, and flee with the presents
        when: {clock: {clurian-doubt: 3}}
        text: >
          All eyes are on the Flywheel, so nobody is watching the side table. That night a shaken Barnaby
          lodges the dish in a bank, which the Dowager Oolumba has just bought for the Receiver.
        effects:
          - {coin: 12}
          - {standing: {clurian: -1}}
          - {deed: "You were found out at the altar, and left the Flywheel for the wedding presents."}
          - {fail: clurian-something-borrowed}

  - id: clurian-dish-pitchforks
    text: >
      Benches go over. The doors fill with cousins, and behind them somebody has started up the reaper.
      You have the Flywheel by one edge, and it is trying to screw your arms off. The neighbour at your
      elbow, a damp stranger in a bailiff's bowler, offers to hold it while you sort things out.
    choices:
      - id: fight
        label: Fight your way out with the dish
        fight:
          foes: [rogue-reaper, feuding-cousin, feuding-cousin]
          range: close
          won:
            text: >
              The reaper dies in the wedding cake. You leave through the hole it made coming in.
            goto: clurian-dish-away
          lost:
            text: >
              You wake in a ditch. The Pottles have pawned the dish to Oolumba to pay for the damage.
            effects: [{standing: {clurian: -1}}, {fail: clurian-something-borrowed}]
          fled:
            text: >
              You get through the scullery window, and the dish does not. A damp hand picks it up.
            effects: [{fail: clurian-something-borrowed}]
      - id: ride
        label: Ride the spinning dish out like a wheel
        check: {skill: athletics, difficulty: very-difficult, timed: true}
        success:
          text: >
            With the hat pole for an axle, it drags you down the table, through a mile of corridor and out
            by the coal chute.
          goto: clurian-dish-away
        failure:
          text: >
            At the first corner it goes on without you. The stranger fields it in his bowler.
          effects: [{harm-all: light}, {fail: clurian-something-borrowed}]
      - id: hand
        label: Give up the dish to the stranger, and escape
        text: >
          He is most obliging. When you next look round, he and the dish are gone, and the Receiver's
          receipt is on his chair.
        effects: [{item: receivers-receipt}, {fail: clurian-something-borrowed}]

  - id: clurian-dish-away
    text: >
      You lie in the red wheat with the Flywheel humming under a coat while the torches go by. The
      last searcher is Barnaby. He has no torch, and he is calling it, softly, as one calls a cat.
    effects:
      - {flag: clurian-swindled}
      - {standing: {clurian: -1}}
      - {deed: "You wrecked a Pottle wedding and ran off with the Flywheel."}
      - {complete: clurian-something-borrowed}

  - id: clurian-dish-barnaby
    text: >
      "Barnaby Pottle has," you say. "One dish, to Hester Dabbery." The old man goes the colour of lard.

      "I can't," he whispers. "It's the only thing I owe her. I never had the nerve to borrow
      anything else. If I give it back we're square, don't you see? She'd have no call to think of
      me at all."
    choices:
      - id: door
        label: Open the door, and let Hester in
        when: {flag: clurian-hester-coming}
        text: >
          She is standing on the step in a green dress sixty years out of fashion. "You said a week,"
          says Hester.
        goto: clurian-dish-paid
      - id: advise
        label: Tell him he could borrow something else
        check: {skill: customs, difficulty: routine}
        success:
          text: >
            You cite the rule that a new loan may be asked in the same breath as the old is paid. It
            has never occurred to him. He calls for the trap, and his other teeth.
          goto: clurian-dish-paid
        failure:
          text: >
            You get the form of words wrong, and have to sit up with him all night and half the next
            day, rehearsing, before he will be driven to the mill.
          effects: [{days: 1}]
          goto: clurian-dish-paid
      - id: demand
        label: Call in the debt, and no nonsense
        check: {skill: intimidation, difficulty: difficult}
        success:
          text: >
            He has been waiting sixty years for somebody to make him. He is marched to the mill with
            the whole wedding behind.
          goto: clurian-dish-paid
        failure:
          text: >
            "Thieves!" screams Barnaby, and three hundred Pottles are delighted to hear it.
          goto: clurian-dish-pitchforks

  - id: clurian-dish-paid
    text: >
      Barnaby puts the Flywheel into Hester's hands, and that is all there is
      to it. They are square. He opens his mouth, shuts it, and tries again.

      "Could I trouble you," he says, "for the rest of your life?"

      "I shall want it back," says Hester. She passes you the dish without looking, to have her
      hands free.
    effects:
      - {lose-item: clurian-dish-knot}
      - {flag: clurian-debt-paid}
      - {standing: {clurian: 2}}
      - {deed: "You made Barnaby Pottle return the dish, sixty years late, and say why."}
      - {complete: clurian-something-borrowed}
