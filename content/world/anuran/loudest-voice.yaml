# The main quest, an election: the nomination and the three wards.
# `anuran-votes` is the band's support. A promise buys two votes and ticks `anuran-promises`;
# any two promises contradict each other, and all are read back at the Stump.
quests:
  - id: anuran-loudest-voice
    kind: main
    people: anuran
    title: The Loudest Voice
    piece: the Whistle
    summary: >
      The Whistle is a yard of brass, and it is lodged in the gullet of whoever the Anurans last elected Big
      Throat. It comes up only for the winner of a Chorus. One has just been called. Biting is legal until the
      polls close, and something in the swamp is eating the voters.
    stages:
      - {scene: anuran-vote-nomination, site: great-blomb, lead: "Find a candidate in Great Blomb, and canvass the Wallow."}
      - {scene: anuran-vote-pond, site: common-pond, lead: "Canvass the nurses of the Common Pond. Promises will be read back."}
      - {scene: anuran-vote-corkside, site: great-bung, lead: "Canvass Corkside, under the Great Bung, if anyone is left there."}
      - {scene: anuran-vote-reading, site: the-stump, lead: "Face the Chorus at the Stump, and everything you have said."}
    deadline:
      days: 14
      text: >
        The Receiver's clerks are punting round the Slop with free beetles, and a word against you for every
        mouth that opens.
      effects: [{clock: {anuran-votes: -2}}]
    threat: >
      "To the Big Throat, Great Blomb. I shall require the Whistle in four days. You would find it more
      comfortable to bring it up yourself. Ugzor-Imm, Receiver."
    theft: >
      The Receiver has bought the mortgage on every dome in Great Blomb, and been elected in a whisper. Two
      bailiffs held Bomp by the ankles until the Whistle slid out, and have banked it at the Counting Barge.
    recovery:
      scene: anuran-barge-bilge
      site: counting-barge
      lead: Get the Whistle out of the Counting Barge's strongroom, which is alive.

scenes:
  - id: anuran-vote-nomination
    kind: quest
    title: Nominations
    tags: [crowd, authority]
    text: >
      The Whistle goes to whoever is elected Big Throat. That is now Bomp, of the Wet party, who toots
      when he breathes. "Get me back in, back IN, and you may borrow it!" "Seat ME and you may keep it,"
      bawls his rival, Ulgubba the Damp, who is lean, warty and short of a foot.

      The Teller, who counts the vote, licks her pencil. "Canvass three wards, then face the Chorus.
      Promise each what you like. I shall read it all out, in front of the lot."
    choices:
      - id: bomp
        label: Pay to back Bomp, who hates bad news
        cost: {coin: 6}
        text: >
          He kisses each of you. It is like being hit with a raw liver. You get rosettes, a punt, and a third
          of the town, which has always voted Wet.
        effects: [{flag: anuran-for-bomp}, {clock: {anuran-votes: 2}}]
        goto: anuran-vote-wallow
      - id: ulgubba
        label: Back Ulgubba, who has few friends
        text: >
          She spits on her palm, generously, and shakes. "Taste the Pond when you get there," she says. "Then
          ask what had my foot."
        effects: [{flag: anuran-for-ulgubba}, {clock: {anuran-votes: 1}}]
        goto: anuran-vote-wallow
      - id: stand
        label: Stand for election yourself
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} has never been heard of, and so has never let anybody down. The quay booms until the mud
            jumps.
          effects: [{clock: {anuran-votes: 2}}]
          goto: anuran-vote-wallow
        failure:
          text: >
            "Speak UP!" The Teller enters {hero} as an Independent, Faint. The deposit is taken from behind.
          effects: [{harm: graze}]
          goto: anuran-vote-wallow
      - id: native
        label: Stand as a child of the Pond
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: average}
        success:
          text: >
            {hero} inflates and gives one belch of policy. Six hundred adults cry, "That's MINE, that one!"
          effects: [{clock: {anuran-votes: 3}}]
          goto: anuran-vote-wallow
        failure:
          text: >
            Everybody here remembers {hero} with a tail, and several go into detail.
          effects: [{condition: shaken}]
          goto: anuran-vote-wallow

  - id: anuran-vote-wallow
    title: The Wallow
    tags: [feast, water]
    text: >
      The first ward lives afloat, in mud houses that would crack like eggs if they ever touched bottom. Its
      boss, Mrs Glob, receives you in a trough of live eels, eating her way toward the door.

      "We scrape at low water," she says. A tail whips about on her lip and is sucked in. "I want the level
      UP. A foot, a foot! Or get in, and show me you've the stomach for office."
    choices:
      - id: promise
        label: Promise to raise the water
        text: >
          She passes it on, and slates come off across the ward. Behind you a pencil scratches.
        effects:
          - {flag: anuran-promised-up}
          - {clock: {anuran-votes: 2, anuran-promises: 1}}
          - {stage: anuran-vote-pond}
      - id: eat
        label: Promise nothing, and out-eat her
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            {hero} meets her in the middle, on the same eel. She lets go first, with tears of respect. It is
            two days before {hero} stops rippling.
          effects: [{clock: {anuran-votes: 2}}, {condition: well-fed}, {stage: anuran-vote-pond}]
        failure:
          text: >
            The eels go down, confer, and come back. The Wallow will not vote for anyone who wastes food.
          effects: [{condition: poisoned}, {stage: anuran-vote-pond}]
      - id: biters
        label: Drive off the thugs who bite her voters
        fight:
          foes: [ward-biter, ward-biter, ward-biter]
          range: close
          won:
            text: >
              For the first time since nominations opened, the Wallow can sit down. Some of it is grateful.
            effects: [{clock: {anuran-votes: 1}}, {stage: anuran-vote-pond}]
          lost:
            text: >
              You are chewed from one end of the ward to the other, before a large turnout.
            effects: [{clock: {anuran-votes: -1}}, {stage: anuran-vote-pond}]
          fled:
            text: >
              Showing your backs to an Anuran is a poor plan, and worse politics.
            effects: [{clock: {anuran-votes: -1}}, {stage: anuran-vote-pond}]
      - id: dredge
        label: Dig them a deeper berth instead
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            {hero} shifts black muck until the houses bob. Nobody here has seen a canvasser sweat before, and
            several ask for a lick.
          effects: [{clock: {anuran-votes: 2}}, {condition: weary}, {stage: anuran-vote-pond}]
        failure:
          text: >
            The hole fills as fast as it is dug, finally with {hero} in it.
          effects: [{condition: reeking}, {stage: anuran-vote-pond}]

  - id: anuran-vote-pond
    kind: quest
    title: What the Nurses Bury
    tags: [child, secret]
    text: >
      The second ward is the nurses, who tend all the nation's spawn. Matron Ubb takes you behind the
      reeds, to a line of barrows heaped with grey jelly. Every egg has a tadpole in it, and none of them
      moves.

      "Salt," she says. "One in three, this year. It wells up from the bottom. Bomp knows, Ulgubba knows.
      Pull the Great Bung, that plugs the swamp, and the brine would run off east, and half the town would
      be sitting on dry mud. So who's to say it?"
    choices:
      - id: promise
        label: Promise to lower the water
        text: >
          "I have been promised before," says Matron. But she goes along the bank, and one by one the parasols
          dip. The Teller turns a page.
        effects: [{flag: anuran-promised-down}, {clock: {anuran-votes: 2, anuran-promises: 1}}]
        goto: anuran-vote-night
      - id: dive
        label: Dive for proof that a crowd could taste
        check: {skill: waters, difficulty: average}
        success:
          text: >
            {hero} goes down through warm jelly into water that burns, and comes up with a jar of it. A dead
            egg floats on top like a cork.
          effects: [{flag: anuran-brine-jar}, {clock: {anuran-votes: 1}}]
          goto: anuran-vote-night
        failure:
          text: >
            The jelly closes overhead, and cannot be swum in. The nurses get {hero} out with a rake, crushing
            a good deal of spawn.
          effects: [{harm: light}, {clock: {anuran-votes: -1}}]
          goto: anuran-vote-night
      - id: barrows
        label: Take a barrow, and help until it is done
        cost: {days: 1}
        text: >
          They sing to each load as it goes in, very low. Afterwards Matron fills a jar from the last barrow,
          and tells you to show it to somebody.
        effects: [{flag: anuran-brine-jar}, {clock: {anuran-votes: 2}}]
        goto: anuran-vote-night
      - id: taste
        label: Trace the salt to its spring
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            {hero} walks the bank, tongue flickering, and marks three seeps for the nurses to sandbag. You
            bottle the worst.
          effects: [{flag: anuran-brine-jar}, {clock: {anuran-votes: 2}}, {condition: chilled}]
          goto: anuran-vote-night
        failure:
          text: >
            All {hero} can taste is the barrows. The nurses look politely away from the colour.
          effects: [{condition: shaken}]
          goto: anuran-vote-night

  - id: anuran-vote-night
    tags: [dark, beast]
    text: >
      After dark a woman calls from the reeds. "Give us a hand, girls, I'm stuck, I'm stuck!"

      "That's Nurse Oom," whispers Matron. "We found her apron on Tuesday." She has put out the lamp.
      "It's the Heckler. An eel, that came in with the salt. It keeps the throats of those it eats, and
      calls with them."

      "Give us a hand, girls," says the dark, exactly as before. The youngest nurse is Oom's friend, and
      is already in up to her waist.
    choices:
      - id: haul
        label: Go in after the young nurse, and pull
        check: {skill: might, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} has her by the arms when it takes her by the leg. The leg goes. The rest of her lives to
            vote, and tells you what she saw: it has no eyes.
          effects: [{clock: {anuran-votes: 1}}, {flag: anuran-heckler-known}, {stage: anuran-vote-corkside}]
        failure:
          text: >
            She is drawn out of {hero}'s grip like a pip. There is a crunch, and a long swallow. Then two
            voices ask you for a hand.
          effects: [{harm: light}, {clock: {anuran-votes: -1}}, {stage: anuran-vote-corkside}]
      - id: lure
        label: Draw it off with your provisions
        cost: {supplies: 3}
        text: >
          Something white and as long as a street turns toward the splash. It passes a lit window without a
          glance: it hunts by ear. The nurse is dragged ashore, fighting.
        effects: [{flag: anuran-heckler-known}, {stage: anuran-vote-corkside}]
      - id: still
        label: Let it take her, and learn how it hunts
        text: >
          It is blind, and waits for her to answer. She answers. It takes her head first, and the feet go on
          kicking a good way down. Matron saw you watching.
        effects: [{flag: anuran-heckler-known}, {clock: {anuran-votes: -1}}, {stage: anuran-vote-corkside}]
      - id: mind
        label: Show her what is really calling
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            {hero} touches the thing, all ear and appetite, and hands the girl one second of it. She comes out
            of the water backwards.
          effects:
            - {condition: shaken}
            - {clock: {anuran-votes: 1}}
            - {flag: anuran-heckler-known}
            - {stage: anuran-vote-corkside}
        failure:
          text: >
            {hero} reaches the girl's mind just as the jaws do, and is in it to the end.
          effects: [{harm: light}, {condition: shaken}, {stage: anuran-vote-corkside}]

  - id: anuran-vote-corkside
    kind: quest
    title: Corkside
    tags: [beast, water]
    text: >
      The third ward has moved onto its roofs, and talks in whispers. It had ninety voters at the Roll
      Call and has sixty now. The Heckler has eaten the rest, and is using their voices in the pool under
      the Bung, calling the cat and asking who left the gate open.

      "Higher water and it reaches us," breathes the keeper. "Lower, and we go out with the flood. Swear
      it stays where it is. Or kill that." One of the voices is calling him in to supper.
    choices:
      - id: promise
        label: Promise that the level will not change
        text: >
          Sixty hands go up in silence. The Teller, on a chimney, writes it down.
        effects: [{flag: anuran-promised-level}, {clock: {anuran-votes: 2, anuran-promises: 1}}]
        goto: anuran-vote-keeper
      - id: kill
        label: Wade in and kill the Heckler
        branch:
          - when: {flag: anuran-heckler-known}
            text: >
              You set a kettle rattling on a raft and stand behind it, not breathing. The white head slides
              past you, hung all round with other people's throats.
            fight:
              foes: [anuran-heckler, bolster-leech]
              range: close
              ambush: band
              won: {goto: anuran-vote-heckler-dead}
              lost: {goto: anuran-vote-heckler-fed}
              fled: {goto: anuran-vote-heckler-fed}
          - text: >
              "Quietly, now," one of you says, and the pool stands up.
            fight:
              foes: [anuran-heckler, bolster-leech, bolster-leech]
              range: close
              ambush: foes
              won: {goto: anuran-vote-heckler-dead}
              lost: {goto: anuran-vote-heckler-fed}
              fled: {goto: anuran-vote-heckler-fed}
      - id: ferry
        label: Pole the ward to safety, without a sound
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            It takes five trips, with rags round the pole and a hand over the baby's mouth. On the last,
            something rubs its whole length along the keel.
          effects: [{clock: {anuran-votes: 2}}]
          goto: anuran-vote-keeper
        failure:
          text: >
            An old man hears his wife, and says, "Coming." It takes him and the back half of the punt.
          effects: [{harm-all: light}, {clock: {anuran-votes: -1}}]
          goto: anuran-vote-keeper

  - id: anuran-vote-heckler-dead
    text: >
      It dies in thirty voices. Corkside climbs down with kitchen knives, and each household finds its own
      among the throats and carries it home in a cloth. They will sing for you whatever you stand for.
    effects:
      - {clock: {anuran-votes: 3}}
      - {flag: anuran-heckler-slain}
      - {deed: "You killed the Heckler, and gave Corkside back its dead."}
    goto: anuran-vote-keeper

  - id: anuran-vote-heckler-fed
    text: >
      The keeper's son jumps off a roof and thrashes the water, so that you can be hauled up the chain. You
      hear him again about an hour later.
    effects: [{clock: {anuran-votes: -1}}, {condition-all: shaken}]
    goto: anuran-vote-keeper

  - id: anuran-vote-keeper
    tags: [secret, relic]
    text: >
      On top of the Bung the keeper prises up a plug of cork. Under it, in a pickle jar, is a ballot with
      no mark.

      "Our delegate's, from the vote on opening the world. We were the Blank. Open the Glass and there'd
      be a stocktaking, see, and the Automatons would want their sea back. So he sat on his hands, and
      we've sat on the water. And it's gone bad under us." He wipes his nose on his arm. "Either party
      would pay to lose that."
    effects: [{flag: anuran-blank-known}]
    choices:
      - id: keep
        label: Keep it, to help you tell the truth
        text: >
          It smells of vinegar. The keeper walks you down, lighter on the ladder than he was going up.
        effects: [{flag: anuran-ballot-held}, {stage: anuran-vote-reading}]
      - id: squeeze
        label: Blackmail the other side with it
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            Their agent reads both sides of it and eats it. Two of his best basses develop colds.
          effects: [{clock: {anuran-votes: 1}}, {coin: 4}, {stage: anuran-vote-reading}]
        failure:
          text: >
            Their agent's tongue is quicker than {hero}'s fingers. By evening he is telling everyone that you
            called the whole nation Blank.
          effects: [{clock: {anuran-votes: -2}}, {stage: anuran-vote-reading}]
      - id: sell
        label: Sell it, at some cost in votes
        text: >
          Both treasurers come, and split the cost. Neither looks at you afterwards.
        effects: [{coin: 12}, {clock: {anuran-votes: -1}}, {stage: anuran-vote-reading}]
