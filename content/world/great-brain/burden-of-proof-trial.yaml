# The Provost's three arguments. `great-brain-votes` counts the judges won, and four carry the bench.
# An exhibit wins two against the argument that it answers, and one or none elsewhere; bare pleading wins one.
scenes:
  - id: great-brain-trial-first
    kind: quest
    title: The College Against Obeliscus
    tags: [authority, crowd]
    text: >
      Obeliscus's trial begins. Seven judges sit in a row like eggs, each with a lamp to light if you persuade him
      that the Cosmos is real. Somewhere below, a porter is laying the fire in the Warm Room.

      Provost Hypotenia is carried in by her bearer, Nan, to make the first of three arguments. "Firstly, IT CANNOT
      HAPPEN. The Glass is by definition that which has no hole in it. Each exhibit may be used once."
    also:
      - branch:
          - when: {clock: {great-brain-votes: 2}}
            text: >
              Two lamps are burning before you have said a word. You need four.
          - when: {clock: {great-brain-votes: 1}}
            text: >
              One lamp is already yours. You need four.
          - when: {clock: {great-brain-votes: 0}}
            text: >
              All seven lamps are dark, and you need four.
          - text: >
              You need four lamps, and the bench has been turned against you. The first that you win will be blown
              out.
    choices:
      - id: plate
        label: Put in the picture of the hole
        when: {item: great-brain-plate}
        cost: {item: great-brain-plate}
        text: >
          You throw it on the wall with a lantern, twenty feet high. The Provost asks what that is supposed to be.
          "The Glass," says a judge, before he can stop himself. Two lamps are lit.
        effects: [{clock: {great-brain-votes: 2}}]
        goto: great-brain-trial-second
      - id: dean
        label: Set the Dean on her proof
        when: {item: great-brain-dean}
        cost: {item: great-brain-dean}
        text: >
          He has waited all his life. He finds a division by nothing in her second line, and she one in his, and when
          they are pulled apart there is no proof left standing. Two lamps.
        effects: [{clock: {great-brain-votes: 2}}]
        goto: great-brain-trial-second
      - id: mite
        label: Show them the mite
        when: {item: great-brain-mite}
        cost: {item: great-brain-mite}
        text: >
          You ask how it got in. The Provost replies that it is a kind of lobster, and has the jar removed
          unopened. One judge has seen a lobster, and lights his lamp.
        effects: [{clock: {great-brain-votes: 1}}]
        goto: great-brain-trial-second
      - id: refute
        label: Find the flaw in her definition
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: difficult}
        success:
          text: >
            {hero} observes that the gates are holes, that the college was delivered through one, and that the
            Provost is therefore not here. Two judges light up, and ask her to leave.
          effects: [{clock: {great-brain-votes: 2}}]
          goto: great-brain-trial-second
        failure:
          text: >
            She dealt with that in a footnote. She has it fetched, and it takes two porters.
          goto: great-brain-trial-second
      - id: plead
        label: Argue it unaided, and save your evidence
        check: {skill: persuasion}
        success:
          text: >
            {hero} holds up a sock with a hole in it, and asks what it is now. After an hour, one judge rules that
            it is a sock.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-second
        failure:
          text: >
            {hero} says that it is obvious. There is a gasp, and the word is struck from the record. No lamp stirs.
          goto: great-brain-trial-second
      - id: draught
        label: Find signs of the leak in this very hall
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            {hero} points to a screw in the bench, which is slowly turning by itself. The judge who is sitting on it
            lights his lamp.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-second
        failure:
          text: >
            {hero} announces a smell of oranges, the breath of the Cosmos. It is the usher's lunch, and you are made
            to buy him another.
          effects: [{coin: -1}]
          goto: great-brain-trial-second

  - id: great-brain-trial-second
    text: >
      The gutters have begun to trickle. Nan wrings out the Provost's towel and puts it back.

      "Secondly, NO SCHOLAR HAS SEEN IT. We have the word of farmers, and of the accused, who by looking showed
      himself unfit to be believed. Let the defence produce one person of professorial rank who has laid eyes on
      this Cosmos."
    choices:
      - id: dorcas
        label: Call Dorcas, and Professor Azimutha
        when: {item: great-brain-dorcas}
        cost: {item: great-brain-dorcas}
        text: >
          Dorcas carries her slowly along the bench. There are ringed planets in the Professor's eyes, frozen
          there, quite distinct. One judge was her pupil. Another had meant to propose. Both lamps are lit.
        effects: [{clock: {great-brain-votes: 2}}]
        goto: great-brain-trial-third
      - id: dean
        label: Call the Dean, and ask about the boots
        when: {item: great-brain-dean}
        cost: {item: great-brain-dean}
        check: {skill: intimidation, difficulty: routine}
        success:
          text: >
            {hero} asks where the nails went, and goes on asking. "It was so PRETTY," howls the Dean. He is carried
            out with no career, past two new lamps.
          effects: [{clock: {great-brain-votes: 2}}]
          goto: great-brain-trial-third
        failure:
          text: >
            He swears that he had his eyes shut throughout. "Throughout what?" asks one judge, and reaches for the
            matches.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-third
      - id: plate
        label: Pass the picture along the bench
        when: {item: great-brain-plate}
        cost: {item: great-brain-plate}
        text: >
          Six judges shut their eyes in time. The seventh is now a scholar who has seen it, and must light his lamp
          or stand trial.
        effects: [{clock: {great-brain-votes: 1}}]
        goto: great-brain-trial-third
      - id: colours
        label: Swear to it, in a skin that cannot lie
        when: {heritage: lacertilian}
        check: {skill: true-colours}
        success:
          text: >
            {hero} describes the rim, and turns the colour of it. The bench rules that this makes the witness an
            instrument, and reads off two lamps' worth.
          effects: [{clock: {great-brain-votes: 2}}]
          goto: great-brain-trial-third
        failure:
          text: >
            The hall is too cold. {hero} stays a dull slate, and falls asleep on oath.
          goto: great-brain-trial-third
      - id: watch
        label: Find a judge who has peeped
        check: {skill: insight}
        success:
          text: >
            The third from the left has had his towel sewn on. {hero} admires the stitching, and asks what he is
            afraid might come undone. He lights his lamp.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-third
        failure:
          text: >
            {hero} accuses the fifth judge, with a flourish. She has been blind from birth.
          goto: great-brain-trial-third
      - id: jeer
        label: Call the bench cowards, and dare them to look
        check: {skill: intimidation, difficulty: difficult}
        success:
          text: >
            The youngest judge has himself carried to the north window. He is there some time. When he comes back he
            lights his lamp, at the third match.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-third
        failure:
          text: >
            You are fined for contempt, by the word. No lamp is lit.
          effects: [{coin: -3}]
          goto: great-brain-trial-third

  - id: great-brain-trial-third
    text: >
      Steam hangs under the roof. The smell of kindling has reached the dock, and Obeliscus is reciting the primes
      to himself, like a man going round a house he has sold.

      "Thirdly, IT DOES NO HARM. Suppose that some outlying turnips have risen. They are still there; they are
      merely higher. Where is the emergency? Who, that matters, has been so much as inconvenienced?"
    choices:
      - id: mite
        label: Uncork the mite
        when: {item: great-brain-mite}
        cost: {item: great-brain-mite}
        text: >
          It is under the bench for a slow count of five. Then the Faculty of Logic's whole tier comes off the wall,
          and professors go bounding down the aisles. Two lamps are lit from the floor.
        effects: [{clock: {great-brain-votes: 2}}]
        goto: great-brain-trial-recess
      - id: dorcas
        label: Call Dorcas, and let her answer that
        when: {item: great-brain-dorcas}
        cost: {item: great-brain-dorcas}
        text: >
          Furniture may not speak, so she only comes and stands under the Provost's nose, with what she carries.
          The frost creeps along the rail. Two judges light their lamps, and a third asks to be turned away.
        effects: [{clock: {great-brain-votes: 2}}]
        goto: great-brain-trial-recess
      - id: plate
        label: Show them the barn in the picture
        when: {item: great-brain-plate}
        cost: {item: great-brain-plate}
        text: >
          Under a lens, there is somebody at the hayloft door. The Provost establishes that he had no degree, but
          one lamp is lit.
        effects: [{clock: {great-brain-votes: 1}}]
        goto: great-brain-trial-recess
      - id: foretell
        label: Tell each judge his last words
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            {hero} goes down the row, giving the date each time. It is the same date. Two of the sentences break
            off in the middle, and their owners light up.
          effects: [{clock: {great-brain-votes: 2}}]
          goto: great-brain-trial-recess
        failure:
          text: >
            All seven are going to say "Nonsense". They say it now.
          goto: great-brain-trial-recess
      - id: names
        label: Tell them what has been lost
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} goes through the farms, and what each one grew. At the farm that makes the college's marmalade,
            there is a sob and a spurt of flame.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-recess
        failure:
          text: >
            The bearers weep, which shakes the judges about and annoys them.
          goto: great-brain-trial-recess
      - id: stove
        label: Stand at the stove, to show what harm is
        cost: {harm: light}
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            {hero} has the stove carried up, lays a hand on it, and asks whether this too is merely a change of
            temperature. One judge lights his lamp to make it stop.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-trial-recess
        failure:
          text: >
            {hero} lays a hand on the stove, to make a point about suffering, and cannot keep it there long enough
            to reach the point.
          goto: great-brain-trial-recess

  - id: great-brain-trial-recess
    text: >
      In the recess the Provost has herself brought alongside. "Look out of the window. That is the library, and
      that is the drop. The Brake is all that holds the glacier. They may acquit him, but they will never vote you
      that lever while I am Provost."
    effects: [{later: {great-brain-exhibits-collected: 1}}]
    also:
      - branch:
          - when: {clock: {great-brain-votes: 5}}
            text: >
              You have lamps to spare. The bench would hear anyone you called now, even furniture.
          - when: {clock: {great-brain-votes: 4}}
            text: >
              Four lamps are burning: just enough to get a hearing for one more witness, even furniture.
          - when: {clock: {great-brain-votes: 3}}
            text: >
              Three lamps are burning. You are one short, and she knows it.
          - text: >
              The bench is nearly dark. Downstairs, the stove is drawing nicely.
    choices:
      - id: nan
        label: Call Nan to prove the Provost knew
        when: {clock: {great-brain-votes: 4}}
        goto: great-brain-verdict-nan
      - id: strike
        label: Call a bearers' strike until Nan is heard
        when: {flag: great-brain-nan-willing, not: {clock: {great-brain-votes: 4}}}
        cost: {days: 2}
        text: >
          Three hundred bearers walk out, and leave the college where it is. On the second night, very dry, it
          sends word that it has always been interested in furniture.
        goto: great-brain-verdict-nan
      - id: blackmail
        label: "Blackmail her: the Brake, for your client"
        when: {item: great-brain-bundle}
        goto: great-brain-verdict-ribbon
      - id: lever
        label: Seize the Brake, and let the library fall
        goto: great-brain-verdict-lever
      - id: rest
        label: Take the verdict, and give up the Brake
        branch:
          - when: {clock: {great-brain-votes: 4}}
            text: >
              Obeliscus is acquitted, and cries. The Brake is referred to a committee, which is still choosing a
              chairman when a gilded sledge draws up outside.
            effects: [{deed: "You got Reader Obeliscus off, and lost the Brake in committee."}]
            goto: great-brain-verdict-lost
          - text: >
              It takes them less time than a sneeze. Obeliscus is carried downstairs, still counting. You hear him
              get as far as eighty-nine.
            effects: [{flag: great-brain-obeliscus-warmed}, {deed: "You lost the case of Reader Obeliscus."}]
            goto: great-brain-verdict-lost
