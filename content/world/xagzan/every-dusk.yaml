# The Xagzan hero's ambition: a heart exchanged in a rash marriage has begun to race.
quests:
  - id: xagzan-every-dusk
    kind: ambition
    people: xagzan
    title: Every Dusk
    starts: {heritage: xagzan, day: 7}
    summary: >
      At seventeen {hero} married a gate attendant called Ozza, exchanged a heart with her, and left
      within the month. Her heart has given no trouble since. Now, every dusk, it races for a quarter of
      an hour as if she were running for her life.
    stages:
      - {scene: xagzan-dusk-house, site: zug-azzam, lead: Call at Ozza's house in Zug-Azzam.}
      - {scene: xagzan-dusk-gate, site: goods-inward, lead: Be at Goods Inward when the Lamp goes down.}

scenes:
  - id: xagzan-dusk-house
    kind: quest
    title: Two Columns
    tags: [home, romance]
    text: >
      {hero} has come to find out why the heart that Ozza gave at their wedding races every dusk. Her
      house is shut, and the bed has not been slept in since spring. On the table lies Ozza's account
      book. It has a column for each heart in her chest. From her own she has been spending thousands of
      beats a night, in a hand that grows older down the page. Under the one that {hero} gave her, every
      line says nil.

      The last leaves are stuck together with something green.
    choices:
      - id: read
        label: Work out what spell costs so much
        check: {skill: lore, difficulty: average}
        success:
          text: >
            It is the gatecutters' stitch, for closing a wound in the air. She has the third loop wrong,
            so that it lasts only a day. You copy out the right one.
          effects: [{flag: xagzan-dusk-stitch}, {stage: xagzan-dusk-gate}]
        failure:
          text: >
            The green stuff is gate slime, and it takes the skin off {hero}'s thumb. At least there is
            only one gate near enough to have left it.
          effects: [{harm: light}, {stage: xagzan-dusk-gate}]
      - id: mother
        label: Ask her mother, and pay what you owe her
        text: >
          She lets {hero} stand on the step, and pay for the wedding breakfast at last. Then she brings
          out a bottle. "Heartbeats. Her father had a few over when he died, and she won't take them from
          me. You'll find her behind the gate at Goods Inward."
        effects: [{coin: -6}, {item: spare-beats}, {stage: xagzan-dusk-gate}]
      - id: follow
        label: Wait for dusk, and follow her heart's pull
        text: >
          When it starts to race, {hero} turns until it races hardest, and runs that way. The line leads
          over a wall and through a glassblower's yard, and points at the great gate of Goods Inward.
        effects: [{harm: graze}, {condition: weary}, {stage: xagzan-dusk-gate}]

  - id: xagzan-dusk-gate
    kind: quest
    title: Round the Back
    tags: [sorcery]
    text: >
      Behind the great ring, the air has split open. An old woman is holding it shut with her bare hands.
      It is Ozza: she has spent her youth here, a dusk at a time. The Lamp sinks. Gate hounds slam against
      the far side, and a muzzle forces through, snapping at her face. In {hero}'s chest her heart begins
      to pound.

      "There's a school a mile from here," she gasps. "I can't hold them tonight. Help me!"
    choices:
      - id: stitch
        label: Sew it shut with the corrected spell
        when: {flag: xagzan-dusk-stitch}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            {hero} reaches past the teeth, throws the third loop and pulls. The split snaps shut, and
            cuts off a howl in the middle.
          goto: xagzan-dusk-after
        failure:
          text: >
            The loop slips. Jaws close on {hero}'s arm and drag it through to the elbow. {hero} ties off
            the stitch one-handed, and tears free as it shuts.
          effects: [{harm: serious}]
          goto: xagzan-dusk-after
      - id: burn
        label: Spend your own years to weld it shut
        cost: {harm: serious}
        text: >
          {hero} seizes the edges and pours out heartbeats by the million. The air runs white and fuses.
          {hero} drops beside it, grey and gasping, years older.
        effects: [{condition: weary}]
        goto: xagzan-dusk-after
      - id: open
        label: Let them through, and fight to end it
        fight:
          foes: [gate-hound, gate-hound]
          range: close
          won:
            text: >
              The last claw stops scraping on the glass. With nothing left to tear at it, the split draws
              together and seals. Ozza lowers her arms.
            goto: xagzan-dusk-after
          lost:
            text: >
              Ozza steps over you, drives them back and seals the split with every beat she has left. In
              {hero}'s chest, her heart stops. She never touched the one that {hero} gave her.
            effects:
              - {condition: shaken}
              - {deed: "Ozza spent her last beat to shut the split at Goods Inward."}
              - {fail: xagzan-every-dusk}
          fled:
            text: >
              You run, and Ozza faces them alone. Her heart hammers in {hero}'s chest for an hour. When
              you creep back she has gone, and left her wedding ring on the ground.
            effects: [{fail: xagzan-every-dusk}]

  - id: xagzan-dusk-after
    text: >
      Ozza sits down on the ground. Asked why she never drew on {hero}'s heart, she looks puzzled. "It was
      only lent," she says. "Besides, I liked to know what you were up to. There was a night last winter
      when I thought you'd either met a bear or somebody else."

      She has perhaps four years left in her own. She offers to change back.
    choices:
      - id: keep
        label: Stay married, and let her spend your heart
        text: >
          That night {hero} feels a small, guilty tug. She has lit the stove. Afterwards her heart goes
          along beside the other so steadily that nothing seems worth flinching at.
        effects:
          - {flag: xagzan-still-married}
          - {teach: nerve}
          - {grit: 2}
          - {deed: "{hero} gave Ozza the spending of a heart."}
          - {complete: xagzan-every-dusk}
      - id: change
        label: Take back your own heart
        text: >
          It comes home with hardly a mark on it, and full of fire. {hero} has never had so much to
          spend. At dusk there is nothing to feel at all.
        effects:
          - {teach: heart-sorcery}
          - {heal-all: serious}
          - {deed: "{hero} gave Ozza back her heart, and had an unspent one in return."}
          - {complete: xagzan-every-dusk}
