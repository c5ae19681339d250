scenes:
  - id: clurian-ark-heart
    kind: site
    title: The Crop for the New Sun
    where: [seed-ark]
    tags: [treasure, relic]
    text: >
      The last vault is full of daylight. It is thick and yellow, nothing like the Lamp, and it comes from
      a single bulb made to imitate the sun that waits outside the world. Under it stands a square yard of
      wheat, twelve feet high and gold. You have never seen that colour on a plant. Round the plot,
      leaning in towards the warmth, is coiled the mother of all the marrows, and her tendrils have begun
      to feel for your ankles.
    choices:
      - id: reap
        label: Fight through, and take bulb and crop
        fight:
          foes: [gallows-vine, gallows-vine]
          range: close
          won:
            text: >
              One ear fills a sack. Behind the bulb, the gardeners left the tool they used for trimming it.
            effects: [{supplies: 4}, {loot: rare}, {flag: clurian-gold-wheat}]
      - id: ear
        label: Creep in for a single ear of seed
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            {hero} stands for a moment in the light of the sun you are all supposed to be under, and comes
            back warm to the marrow, with the seed.
          effects: [{flag: clurian-gold-wheat}, {heal-all: serious}, {loot: fine}]
        failure:
          text: >
            The marrow catches {hero} in a tendril, and beats the floor with what she has caught.
          effects: [{harm: serious}]
      - id: dim
        label: Persuade the bulb that it is winter
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: average}
        success:
          text: >
            A bootlace, a spoon and a bent hairpin bring on November. The marrow dies back in minutes,
            disclosing what she has been sitting on.
          effects: [{flag: clurian-gold-wheat}, {loot: rare}]
        failure:
          text: >
            It is now high summer, and she is growing a yard a second.
          fight: {foes: [gallows-vine, gallows-vine], range: close, ambush: foes}

  - id: clurian-inn-moving
    kind: site
    title: Time, Please
    where: [halfway-inn]
    tags: [drink]
    text: >
      The landlady comes in from the yard with a tape measure and rings the bell. The rim has crept in
      again, and the inn must be moved. The regulars pick up their mugs and go to the ropes, but the way
      lies down a long hill, and the brake has shaken loose. "Father's upstairs," she says. "He's not been
      told about the rim. He thinks we're still at Sallow End, so do it smoothly."
    choices:
      - id: steer
        label: Take the tiller in the attic
        check: {skill: piloting, difficulty: average}
        success:
          text: >
            {hero} brings three storeys down the hill without slopping a pint. The landlady gives you her
            best beds, and fills your bags in the morning.
          effects: [{supplies: 3}, {heal-all: light}, {standing: {clurian: 1}}]
        failure:
          text: >
            The inn takes the last bend on two wheels, and you leave by the dormer. "Windy tonight," calls
            a voice from the bedroom.
          effects: [{harm-all: light}]
      - id: brake
        label: Be the brake
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: average}
        success:
          text: >
            {hero} goes down the hill backwards, with the inn on one shoulder, leaving two furrows. The
            regulars take off their caps and pass one round.
          effects: [{coin: 8}, {condition: celebrated}]
        failure:
          text: >
            {hero} slips, and goes under the front wheel. It does stop the inn.
          effects: [{harm: serious}]
      - id: father
        label: Go up and keep the old man talking
        text: >
          He lies watching the trees go past the window. "Fifth time," he says. "Don't let on that I know,
          it's all that keeps her going." He was a carrier, and he tells you every road there is, while
          below you the crockery goes.
        effects: [{survey: 4}, {haste: -1}]
      - id: ropes
        label: Take the back rope, and let it down gently
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} takes a turn round a milestone and pays out three storeys by inches. Not a spoon
            rattles. The landlady empties the lost property box into your arms.
          effects: [{loot: fine}]
        failure:
          text: >
            The milestone comes up like a tooth. {hero} follows the inn down the hill at the end of the
            rope, and arrives by way of the cellar flap.
          effects: [{harm: light}]
