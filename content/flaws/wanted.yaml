flaws:
  - id: wanted
    name: Wanted
    text: >
      You once robbed a toll-house and dropped the gate on the keeper, and somebody is still putting up
      posters. Towns and uniforms make you want to run.
    triggers: [{tag: authority}, {in-town: true}]
    scenes: [wanted-poor-likeness, wanted-fair-likeness, wanted-from-life]
    reckoning: wanted-the-sitting

scenes:
  - id: wanted-poor-likeness
    kind: flaw
    title: A Poor Likeness
    text: >
      Years ago {hero} robbed the toll-house at Cawl, and dropped the gate on the keeper's arm. A poster is
      pasted up beside the way: WANTED, FOR THE TOLL-HOUSE AT CAWL. It is drawn in charcoal by a hand that
      could barely hold the stick, and might be a turnip, except that it has {hero}'s expression exactly.
      There is another further on. A carter has stopped to read that one.
    choices:
      - id: tear
        label: Tear down every one of them
        flaw: give-in
        text: >
          They go on for miles, in the wrong direction. No two are alike. {hero} burns all but the best.
        effects: [{haste: -2}, {flag: wanted-poster-kept}]
      - id: stroll
        label: Brazen it out with the carter
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            The carter thinks that it looks like his wife's brother. The old toll-keeper draws them himself,
            he says, with the hand that he has left. He has done thousands.
        failure:
          text: >
            {hero} remarks that the toll-house was practically empty. The poster does not mention that. The
            carter takes his price, and talks anyway.
          effects: [{coin: -4}, {condition: marked}]
  - id: wanted-fair-likeness
    kind: flaw
    title: A Fair Likeness
    text: >
      Whoever draws {hero}'s wanted posters is improving. This one has shading, and the smudges run the way
      that a left hand drags. It is being held up, beside {hero}, by a thief-taker with a raygun and a
      whistle to call for help. She shuts one eye. "I can be wrong," she says, "but it's expensive."
    choices:
      - id: bribe
        label: Pay her to be wrong
        flaw: give-in
        text: >
          She counts it. "One-armed fellow does these. Sold his house to put up the reward, and never asks if
          we've caught you. Only how you're looking."
        effects: [{coin: -4}]
      - id: glare
        label: Frighten her off
        flaw: resist
        check: {skill: intimidation}
        success:
          text: >
            She studies the poster, finds fault with the chin, and backs away. "It's not worth it anyhow," she
            says. "He's spent the reward on charcoal."
        failure:
          text: >
            She does. The first beam goes through your provisions.
          effects: [{supplies: -2}]
          fight: {foes: [deserter, bandit, bandit], range: close, ambush: foes}
      - id: custody
        label: Claim the arrest for Head Office
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success:
          text: >
            {hero} flashes a luggage label and declares the matter closed. She contributes to the cost of the
            escort.
          effects: [{coin: 2}]
        failure:
          text: >
            She can read, unfortunately. Her price goes up.
          effects: [{coin: -6}]
  - id: wanted-from-life
    kind: flaw
    title: From Life
    text: >
      The newest poster of {hero} is pinned to your own baggage. It is a masterpiece. It shows {hero} beside
      last night's fire, tired and off guard, from a distance of about four yards. He has left out the word
      WANTED.
    choices:
      - id: bolt
        label: Drop everything and run
        flaw: give-in
        text: >
          You go at once, half packed, and make excellent time.
        effects: [{lose-gear: 1}, {haste: 1}]
      - id: watch
        label: Keep still and look for him
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            There is a heap of charcoal crumbs, and one set of tracks going quietly away. He sat here all
            night, within reach of your weapons, and all that he did was draw.
        failure:
          text: >
            {hero} pounces on a man with a pencil. He is a Clurian, counting refugees, and has a great many
            cousins.
          effects: [{standing: {clurian: -1}}, {condition: marked}]
  - id: wanted-the-sitting
    kind: flaw
    title: The Sitting
    text: >
      A grey man with a pinned sleeve sets a stool in front of {hero}. "Lemuel Tarn. I kept the gate at Cawl.
      I was right-handed."

      He opens his sketchbook. "I had you for two seconds, and I've been half my life getting it down. I'd
      like to draw something else." Behind him, thief-takers are spreading out. They have followed him for
      the reward, and he no longer has it.
    also:
      - when: {flag: wanted-poster-kept}
        text: >
          {hero} unfolds the turnip. "You kept one," says Tarn, and has to sit on the stool himself. He signs
          it, and tells you which roads are watched.
        effects: [{haste: 2}]
    choices:
      - id: repay
        label: Pay the reward on your own head
        cost: {coin: 10}
        text: >
          The thief-takers write a receipt. {hero} sits for an hour, and says what should have been said at
          Cawl. Tarn turns the page and starts on a cloud.
        effects: [{overcome: wanted}, {deed: "{hero} paid for the toll-house at Cawl, and sat for Lemuel Tarn."}]
      - id: defend
        label: Stand between him and the hunters
        fight:
          foes: [bandit-chief, deserter, bandit]
          range: close
          won:
            text: >
              Tarn has sketched the whole fight. He compares it with the old face. "Different person," he
              says, and tears up the warrant.
            effects: [{overcome: wanted}, {deed: "{hero} fought for the man who drew the posters."}]
      - id: snatch
        label: Snatch the sketchbook and run
        text: >
          A dealer pays well for it. Without his studies Tarn must begin again, and the next poster that you
          see is a turnip.
        effects: [{coin: 8}, {condition: disguised}]

epilogues:
  - id: wanted-overcome
    hero: true
    when: {overcame: wanted, won: true}
    text: >
      The portrait of {hero} in the Governor's House is by Lemuel Tarn, who is better known for his clouds. He
      did it from memory, and out of habit wrote a price underneath.
