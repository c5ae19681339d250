# The end of the election. Eight votes carry the Chorus, five make it close, and fewer lose it.
scenes:
  - id: anuran-vote-reading
    kind: quest
    title: The Reading Back
    tags: [crowd, oath]
    text: >
      It is election night. Every ring of the Stump is packed with wet backs, and the steam goes up like a
      laundry's. The Teller sets out a drum with a dried pea on it: whichever side makes the pea jump
      higher has won. Then she opens her notebook.
    also:
      - when: {flag: anuran-promised-up}
        text: >
          "To the Wallow: that the water shall go UP."
      - when: {flag: anuran-promised-down}
        text: >
          "To the nurses: that the water shall go DOWN."
      - when: {flag: anuran-promised-level}
        text: >
          "To Corkside: that it shall stay where it IS."
    branch:
      - when: {clock: {anuran-promises: 2}}
        goto: anuran-vote-caught
      - when: {clock: {anuran-promises: 1}}
        text: >
          She turns over, looking for the catch. "That's all," she says, put out.
        goto: anuran-vote-platform
      - text: >
          "Nothing. They have promised NOTHING." An awed gurgle goes round the rings.
        effects: [{clock: {anuran-votes: 1}}]
        goto: anuran-vote-platform

  - id: anuran-vote-caught
    tags: [insult]
    text: >
      The promises cannot all be kept, and the wards have noticed. They turn and look at one another.
      Then, with a noise like a thousand boots leaving mud, they turn and look at you. Somebody is already
      working his way round the back.
    also:
      - when: {clock: {anuran-promises: 3}}
        text: >
          "All THREE!" screams Mrs Glob, and leads a whole row out.
        effects: [{clock: {anuran-votes: -2}}]
    choices:
      - id: tide
        label: Explain that you meant a tide
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            Up in the morning, down at night, and on average just the same. {hero} does it with gestures. It
            is the finest piece of politics that anyone present has seen.
          goto: anuran-vote-platform
        failure:
          text: >
            "And who's to work it?" The first clod takes {hero} in the face, and has a crab in it.
          effects: [{clock: {anuran-votes: -4}}, {harm: graze}]
          goto: anuran-vote-platform
      - id: bend
        label: Own up, bend over, and be bitten
        cost: {harm: serious}
        text: >
          The aggrieved form a queue. It is all done very civilly, and about half of them come away satisfied.
        effects: [{clock: {anuran-votes: -2}}]
        goto: anuran-vote-platform
      - id: points
        label: Prove that up and down are one thing
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: average}
        success:
          text: >
            By "ninthly" they would agree to anything. Several are holding on to the floor.
          goto: anuran-vote-platform
        failure:
          text: >
            {hero} is proving it beautifully when a voter demonstrates the difference, using {hero}.
          effects: [{clock: {anuran-votes: -3}}, {harm: light}]
          goto: anuran-vote-platform

  - id: anuran-vote-platform
    text: >
      One speech is allowed before the singing. Matron Ubb is in the front ring, with dead spawn on her
      cuffs. Behind her sit two thousand people whose houses will crack if the Bung is pulled to save the
      rest of it. Bomp has come forward to wave, and for a moment there is nothing between you and the
      back of his neck. Your supporters clear their throats.
    also:
      - when: {clock: {anuran-votes: 8}}
        text: >
          The pea leaps a foot. You are ahead, if you say nothing to upset them.
      - when: {clock: {anuran-votes: 5}, not: {clock: {anuran-votes: 8}}}
        text: >
          The pea hops. It is going to be close.
      - when: {not: {clock: {anuran-votes: 5}}}
        text: >
          The pea barely rolls over. You are a long way behind.
    choices:
      - id: truth
        label: "Risk votes on the truth: pull the Bung"
        text: >
          You say the word salt. It is the first silence ever recorded at the Stump, and in it the Wallow gets
          up and changes sides.
        effects: [{flag: anuran-told-salt}, {clock: {anuran-votes: -2}}]
        also:
          - when: {flag: anuran-brine-jar}
            text: >
              Then the jar goes along the rings, and each of them dips a tongue.
            effects: [{clock: {anuran-votes: 1}}]
          - when: {flag: anuran-ballot-held}
            text: >
              You hold up the blank ballot, and ask whether they mean to sit on their hands twice.
            effects: [{clock: {anuran-votes: 1}}]
          - when: {flag: anuran-for-ulgubba}
            text: >
              "I KNEW," roars Ulgubba, "and I kept my mouth shut!" Coming from that mouth, it tells.
            effects: [{clock: {anuran-votes: 1}}]
          - when: {flag: anuran-for-bomp}
            text: >
              Your own candidate is shaking his head, and tooting.
            effects: [{clock: {anuran-votes: -1}}]
        goto: anuran-vote-count
      - id: lie
        label: Lie that the Pond was never sweeter
        text: >
          A bumper year, you say. They want it so badly that they moan. Matron Ubb folds her parasol and goes
          back to work.
        also:
          - when: {flag: anuran-promised-down}
            text: >
              Every nurse goes with her.
            effects: [{clock: {anuran-votes: -2}}]
          - when: {not: {flag: anuran-promised-down}}
            effects: [{clock: {anuran-votes: 1}}]
        goto: anuran-vote-count
      - id: bite
        label: Drop the vote, and bite Bomp for the Whistle
        goto: anuran-vote-bite

  - id: anuran-vote-count
    text: >
      The Teller drops her handkerchief. Four thousand throats swell like sails, and the sound comes up
      through your feet and takes hold of your bowels. Fish rise dead in the channels.
    branch:
      - when: {clock: {anuran-votes: 8}}
        text: >
          On your side's note the pea goes up, and is not seen again.
        goto: anuran-vote-carried
      - when: {clock: {anuran-votes: 5}}
        goto: anuran-vote-close
      - goto: anuran-vote-drowned

  - id: anuran-vote-close
    tags: [crowd]
    text: >
      An hour in, the pea is jumping the same for both. Old voters are being carried out flat. Your side is
      beginning to crack on the high note, and a block of waverers in the ninth ring has not yet opened its
      mouth. Lose now, and the other side has a buyer for the Whistle.
    choices:
      - id: lead
        label: Lead one last verse, for everything
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} climbs the backplate and beats time with a boot. The ninth ring comes in like a dam going.
          goto: anuran-vote-carried
        failure:
          text: >
            {hero} brings them in a beat early. The note collapses in coughing.
          goto: anuran-vote-sold
      - id: burst
        label: Sing until something tears
        when: {heritage: anuran}
        cost: {harm: serious}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            {hero} swells until the Lamp shows through. There is blood in the note, and it splits the drum.
          goto: anuran-vote-carried
        failure:
          text: >
            It tears too soon. {hero} goes round the Stump backwards, flapping.
          goto: anuran-vote-sold
      - id: buy
        label: Bribe the waverers
        cost: {coin: 28}
        text: >
          The purse passes along the row, getting thinner, and mouths open behind it like mussels in a pan.
        goto: anuran-vote-carried
      - id: outlast
        label: Hold the note until they drop
        cost: {days: 3}
        text: >
          You sing in shifts, and are fed through a reed. On the third night the last of the opposition
          topples off his ring, still humming.
        effects: [{condition-all: deafened}]
        goto: anuran-vote-carried

  - id: anuran-vote-drowned
    text: >
      You are losing. You can see your supporters' mouths moving, and cannot hear them. Across the Stump a
      clerk of the Receiver's has unrolled a length of velvet, to wrap the Whistle in, and the other
      side's agent is nodding. The party biters have closed up round Bomp. The polls shut when the
      handkerchief is picked up, and the Teller is bending.
    choices:
      - id: rush
        label: Rush Bomp through his bodyguard
        fight:
          foes: [bailiff, bailiff, bailiff, ward-biter, ward-biter]
          range: close
          won:
            text: >
              You reach him over a heap of rosettes, and all jump on his belly together.
            goto: anuran-vote-broken
          lost: {goto: anuran-vote-sold}
          fled: {goto: anuran-vote-sold}
      - id: order
        label: Find a flaw in the count
        check: {skill: customs, difficulty: very-difficult}
        success:
          text: >
            The pea, {hero} points out, is a lentil. The Chorus must be sung again, and a good part of the
            other side has already gone to the pub.
          goto: anuran-vote-close
        failure:
          text: >
            The objection is noted, and sat on, along with {hero}.
          effects: [{harm: light}]
          goto: anuran-vote-sold
      - id: concede
        label: Concede the Whistle, and keep their goodwill
        effects: [{standing: {anuran: 1}}]
        goto: anuran-vote-sold

  - id: anuran-vote-bite
    text: >
      There is a spot under the third fold of Bomp's neck that will make him bring up everything he has eaten
      since spring. Biting is legal. Leaving with the result is not, and it has never been done in the middle
      of a Chorus. You will get one try.
    choices:
      - id: creep
        label: Creep up, and sink your teeth in
        check: {skill: sneaking, difficulty: very-difficult}
        success:
          text: >
            He tastes of pond and hair oil. {hero} hangs on through the first heave.
          goto: anuran-vote-broken
        failure:
          text: >
            He sits down. When {hero} has been peeled off him, your side is disqualified.
          effects: [{harm: serious}]
          goto: anuran-vote-sold
      - id: proper
        label: Do it as the Pond taught you
        when: {heritage: anuran}
        check: {skill: bite-from-behind, difficulty: difficult}
        success:
          text: >
            It is so well placed that Bomp says, "Oh, thank you," before his eyes bulge.
          goto: anuran-vote-broken
        failure:
          text: >
            {hero} adds a new dent to the iron backplate, and wakes when it is all over.
          effects: [{harm: serious}]
          goto: anuran-vote-sold
      - id: front
        label: Charge his whole bodyguard, from the front
        fight:
          foes: [bailiff, bailiff, bailiff, ward-biter, ward-biter]
          range: close
          won:
            text: >
              From the FRONT. Mothers cover their children's eyes. Bomp gags out of pure disgust.
            goto: anuran-vote-broken
          lost: {goto: anuran-vote-sold}
          fled: {goto: anuran-vote-sold}
      - id: back
        label: Think better of it, and tell the safe lie
        text: >
          You have been seen looking at his neck, and it costs you. You tell the Stump that the Pond was
          never sweeter, and sit down.
        effects: [{clock: {anuran-votes: -1}}]
        goto: anuran-vote-count

  - id: anuran-vote-carried
    text: >
      Bomp is upended and thumped. The Whistle arrives on a long rope of slime, hot as a loaf, and your
      candidate swallows it just far enough to be legal and hands it over.
    branch:
      - when: {flag: anuran-told-salt}
        text: >
          Then the whole nation takes hold of the chain. The Bung comes out with a pop that is heard in Ibid,
          and the brine goes roaring east toward the Ebb. Behind you, house after house settles and cracks.
          Mrs Glob watches hers go, and keeps pulling. The wet ground will be slow to lift.
        effects:
          - {flag: anuran-bung-pulled}
          - {standing: {anuran: 1, automaton: 1}}
          - {doom: -1}
          - {deed: "You won the Chorus on the truth, and the Anurans pulled the Great Bung."}
          - {complete: anuran-loudest-voice}
      - text: >
          They carry you round the town on their heads, and the party chest is emptied into your bags. The
          feast goes on until morning. From the top table you can see a line of small lamps behind the reeds,
          where the barrows are still going to and fro.
        effects:
          - {flag: anuran-bung-kept}
          - {standing: {anuran: 2}}
          - {coin: 18}
          - {condition-all: well-fed}
          - {deed: "You won the Chorus by telling the Anurans that their Pond was sweet."}
          - {complete: anuran-loudest-voice}

  - id: anuran-vote-broken
    text: >
      Up come eels, a bottle, somebody's raygun and the Whistle, shrieking. You catch it on the bounce. Behind
      you the Chorus breaks into four thousand separate opinions, and with no Big Throat to call it to order
      it can never be closed. You take the official skimmer, since there is now no law against it.
    effects:
      - {flag: anuran-chorus-broken}
      - {standing: {anuran: -2}}
      - {vehicle: mud-skimmer}
      - {deed: "You made the Big Throat sick in mid-Chorus, and ran off with the Whistle."}
      - {complete: anuran-loudest-voice}

  - id: anuran-vote-sold
    text: >
      The winners have campaign debts. Before the steam has cleared the Whistle has been brought up, rinsed,
      wrapped in velvet and signed for, and a fast punt is taking it north to the Counting Barge.
    effects:
      - {deed: "You lost the election at the Stump, and the Whistle went to pay the winner's bills."}
      - {fail: anuran-loudest-voice}
