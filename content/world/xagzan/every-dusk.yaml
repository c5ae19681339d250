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
      Behind the great ring, the air has split. An old woman stands at the split with her feet apart, and
      it takes {hero} a moment to know Ozza, who has spent her youth on it. As the light goes, muzzles
      begin to push through. She hauls the edges together with her bare hands, and {hero}'s chest goes off
      like a drum.

      "It's a mile to the school," says Ozza, without turning. "Hello. You've been eating badly."
    choices:
      - id: stitch
        label: Close it with the true stitch
        when: {flag: xagzan-dusk-stitch}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            {hero} reaches round her and puts in the third loop. The split puckers and is gone. A tongue
            drops on the glass.
          goto: xagzan-dusk-after
        failure:
          text: >
            The stitch takes at the second try, with {hero}'s forearm briefly on the wrong side of it.
          effects: [{harm: serious}]
          goto: xagzan-dusk-after
      - id: burn
        label: Weld it shut with your own years
        cost: {harm: serious}
        text: >
          {hero} spends from the left side only. The air runs like solder. When it has cooled, the two
          of them look much nearer the same age.
        effects: [{condition: weary}]
        goto: xagzan-dusk-after
      - id: open
        label: Let the hounds through, and kill them
        fight:
          foes: [gate-hound, gate-hound]
          range: close
          won:
            text: >
              With nothing worrying at it from the other side, the split closes by itself before
              morning.
            goto: xagzan-dusk-after
          lost:
            text: >
              Ozza gets them back through, and shuts it for good, with all that she has. {hero} feels the
              exact moment. She never spent one beat of the heart that {hero} gave her.
            effects:
              - {condition: shaken}
              - {deed: "Ozza spent her last beat to shut the split at Goods Inward."}
              - {fail: xagzan-every-dusk}
          fled:
            text: >
              You feel her deal with them, from half a mile off. When you creep back she has gone, and
              left her ring on the deckchair.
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
