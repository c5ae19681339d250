# The ambition: a hero who has always mimed in the Chorus goes looking for a note.
quests:
  - id: anuran-dumb-show
    kind: ambition
    people: anuran
    title: Dumb Show
    starts: {heritage: anuran, day: 7}
    summary: >
      {hero} can shout with anyone, but has never sung. At every evening Chorus, {hero} swelled up and
      mimed, while old Dob in the next seat sang for two. Now a damp letter has come from Great Blomb. Dob
      has burst.
    stages:
      - {scene: anuran-note-dob, site: great-blomb, lead: "See Dob, in Great Blomb, while there is time."}
      - {scene: anuran-note-plughole, site: the-plughole, lead: "Try your voice in the Plughole, where Dob first heard it."}
      - {scene: anuran-note-law, site: the-stump, lead: Get one law sung at the Stump.}

scenes:
  - id: anuran-note-dob
    kind: quest
    title: The Next Seat
    tags: [home]
    text: >
      Old Dob, who sang for {hero} all those years, lies in a dish with his throat spread over his chest
      like a wet umbrella. It was never meant to carry two. He has to write on a slate.

      YOU DID SING ONCE, he puts. AT THE PLUGHOLE. JUST GOT LEGS. He wipes it with his elbow. SOMETHING
      ANSWERED. ATE THE NURSE. I TOLD YOU TO HUSH. He looks at {hero}, and adds, DIDN'T MEAN FOR GOOD.
    choices:
      - id: stitch
        label: Pay to have him stitched
        cost: {coin: 6}
        text: >
          The sailmaker does it, in red thread. Dob will never be loud again, but he may be audible.
        effects: [{flag: anuran-dob-mended}, {stage: anuran-note-plughole}]
      - id: breathe
        label: Take a singing lesson, though it kill him
        text: >
          He thumps {hero} in the belly all afternoon, and uses up the chalk. He is dead by lamp-out, with the
          slate on his chest. It says, LOWER.
        effects: [{teach: performance}, {stage: anuran-note-plughole}]
      - id: sew
        label: Stitch him yourself, and nurse him
        cost: {days: 1}
        text: >
          It takes a night and a day, with fishing line. The seam wanders, but it holds air. Dob writes
          OW, and keeps the slate turned to it.
        effects: [{flag: anuran-dob-mended}, {stage: anuran-note-plughole}]

  - id: anuran-note-plughole
    kind: quest
    title: The Bottom Note
    tags: [water, beast]
    text: >
      {hero} sang here once, as a child, and a monster answered. Now, on the stair of the Plughole, with
      the marsh thundering past, {hero} swells and tries again. The note is too deep to hear. The steps
      shake, and the falling water stands out in ridges.

      The same note comes back from below. The gulper that ate {hero}'s nurse is charging up the stair,
      mouth open, filling it from wall to wall.
    choices:
      - id: hold
        label: Stand firm, and sing the gulper down
        check: {skill: big-throat, difficulty: average, who: hero}
        success:
          text: >
            {hero} drops another octave. Rivets burst from the wall. The gulper stops a yard away, flattens
            itself and slithers backwards into the dark, and {hero} roars after it for joy.
          effects: [{condition: inspired}, {stage: anuran-note-law}]
        failure:
          text: >
            {hero} runs out of breath, and the jaws slam shut. Crushed and half swallowed, {hero} finds
            one more note. The gulper convulses, spits and dives.
          effects: [{harm: serious}, {stage: anuran-note-law}]
      - id: avenge
        label: Kill the gulper, and avenge the nurse
        fight:
          foes: [mud-gulper, bolster-leech]
          range: close
          won:
            text: >
              The gulper slides down a turn of the stair and lies still. You cut it open, and find the
              nurse's parasol, and something far more valuable.
            effects: [{loot: fine}, {stage: anuran-note-law}]
          lost:
            text: >
              It batters you senseless and flings you out on the rim. You lie there until next day. But
              {hero} still has the note.
            effects: [{days: 1}, {stage: anuran-note-law}]
          fled:
            text: >
              You race up the stair with its jaws crashing shut behind you, and roll out over the rim.
              {hero} has found the note, and lived.
            effects: [{stage: anuran-note-law}]

  - id: anuran-note-law
    kind: quest
    title: Any Other Business
    tags: [crowd]
    text: >
      The Chorus has banned Tuesdays and is getting ready to go home when {hero} takes the middle. There
      is some sniggering; everyone always knew about the miming. Then dust starts from the cracks of the
      Stump, and every belly in the place begins to wobble in time. Nobody can sing against it. Whatever
      words {hero} shapes now will be law.
    also:
      - when: {flag: anuran-dob-mended}
        text: >
          In the next seat Dob swells up along his stitches, and mimes.
        effects: [{grit: 2}]
    effects: [{teach: big-throat}]
    choices:
      - id: hush
        label: That no child be told to hush
        text: >
          It is carried, and regretted by bedtime, and never repealed.
        effects:
          - {flag: anuran-law-hush}
          - {standing: {anuran: 2}}
          - {deed: "You sang it into law that no Anuran child be told to hush."}
          - {complete: anuran-dumb-show}
      - id: bind
        label: That every back be put to lashing the rim
        text: >
          They go out grumbling with every rope in the Slop. It will not hold long, and you are not thanked.
        effects:
          - {doom: -2}
          - {standing: {anuran: -1}}
          - {deed: "You sang the Anurans out to tie down the edge of the world."}
          - {complete: anuran-dumb-show}
      - id: tithe
        label: That everyone owes the singer a present
        text: >
          Most of it is eels. One old lady, however, has been using something as a doorstop.
        effects:
          - {loot: rare}
          - {supplies: 3}
          - {deed: "You found your note at last, and used it to legislate for presents."}
          - {complete: anuran-dumb-show}
