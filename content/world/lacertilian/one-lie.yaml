# A side quest: a champion must tell a dying friend that her home still stands.
quests:
  - id: lacertilian-one-lie
    people: lacertilian
    title: One Lie
    rumoured: true
    summary: >
      Orrok, who held the Salt Gate alone against an army, is asking among foreigners at Tchakka Rock for
      someone who knows how to say a thing that is not so. He will pay anything, and cannot look at them while
      he asks.
    stages:
      - {scene: lacertilian-lie-lesson, site: tchakka-rock, lead: Find the champion Orrok at Tchakka Rock.}
      - {scene: lacertilian-lie-palm, site: paint-wells, lead: Cut a fresh frond from the palm at the Paint Wells.}
      - {scene: lacertilian-lie-bedside, site: tchakka-rock, lead: Bring Orrok to Issik's bedside at Tchakka Rock.}

scenes:
  - id: lacertilian-lie-lesson
    kind: quest
    title: Orange
    tags: [oath]
    text: >
      "Issik has guarded my left side for fifty years," says the old champion Orrok, whose scales betray any lie.
      "She is dying. She planted a grove at the rim, and sent me to see how it did, and I saw it go up into the sky
      with its roots hanging. She will ask me. Teach me to say that it is well."

      He plants his feet. "The grove is w—" A wave of sick orange runs down him, and he retches.
    choices:
      - id: drill
        label: Start him on small lies, and work up
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            By evening he can say that he is a teapot with only a flicker at the gills. He asks how you people
            ever sleep.
          effects: [{clock: {lacertilian-lie: 1}}]
          goto: lacertilian-lie-proof
        failure:
          text: >
            He gets as far as claiming to be slightly shorter than he is, and faints on {hero}.
          effects: [{harm: graze}]
          goto: lacertilian-lie-proof
      - id: pulse
        label: Teach him to still his blood
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            {hero} lays the great claw on two hearts, and slows them until his own falls in behind. He goes
            the grey of an unlit lamp. It leaves his teacher cold to the bone.
          effects: [{clock: {lacertilian-lie: 1}}, {condition: chilled}]
          goto: lacertilian-lie-proof
        failure:
          text: >
            It works the other way, and {hero} catches fifty years of feeling at full gallop.
          effects: [{condition: shaken}]
          goto: lacertilian-lie-proof
      - id: paint
        label: Buy paint, and disgrace him quietly
        cost: {coin: 7}
        text: >
          He has broken youths' heads for less. He shuts his eyes while you do the throat.
        effects: [{clock: {lacertilian-lie: 1}}]
        goto: lacertilian-lie-proof

  - id: lacertilian-lie-proof
    text: >
      "She will want a leaf," says Orrok. "She always wants evidence." One palm of that kind is left on the
      Griddle, behind the Paint Wells, and there is a reason why nobody has had the dates.
    effects: [{stage: lacertilian-lie-palm}]

  - id: lacertilian-lie-palm
    kind: quest
    title: Evidence
    tags: [beast, height]
    text: >
      Orrok needs a green frond, to make his dying friend believe that her grove still stands. The palm grows in a
      ring of picked bones. Beside it rises a second trunk, jointed and bare: the tail of a buried scorpion, turning
      to follow him. He has sworn not to draw a sword again while Issik cannot.
    choices:
      - id: fight
        label: Kill the scorpion, and cut a green frond
        fight:
          foes: [lance-scorpion, dune-yapper]
          won:
            text: >
              Orrok chooses the frond himself, and carries it inside his cloak, wrapped in wet moss.
            effects: [{clock: {lacertilian-lie: 1}}, {supplies: 2}, {stage: lacertilian-lie-bedside}]
          lost:
            text: >
              He drags you clear, bare-handed, with the sting through his thigh. There will be no leaf.
            effects: [{stage: lacertilian-lie-bedside}]
          fled: {text: "All that you bring away is a dead brown one.", effects: [{stage: lacertilian-lie-bedside}]}
      - id: shoot
        label: Shoot one off, and let the wind bring it
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            {hero} waits for a gust, and snips the stalk. The frond sails over the sting and into Orrok's
            hand.
          effects: [{clock: {lacertilian-lie: 1}}, {stage: lacertilian-lie-bedside}]
        failure:
          text: >
            The shot sets fire to the crown, and the last palm of its kind burns like a torch.
          effects: [{standing: {lacertilian: -1}}, {stage: lacertilian-lie-bedside}]
      - id: creep
        label: Creep in, and shin up the far side
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            {hero} comes back over the bones on tiptoe, with a frond held high like a flag of truce.
          effects: [{clock: {lacertilian-lie: 1}}, {stage: lacertilian-lie-bedside}]
        failure:
          text: >
            The sting nails {hero}'s sleeve to the trunk, with some arm in it. You are lucky to get back the
            arm.
          effects: [{harm: light}, {condition: poisoned}, {stage: lacertilian-lie-bedside}]

  - id: lacertilian-lie-bedside
    kind: quest
    title: How Are My Trees?
    text: >
      Issik does not know, you hope, that the Cosmos has taken her grove. They have carried her out to the last of
      the light. There is hardly any colour left in her. Orrok kneels on her right, so that she will have him where
      she is used to.

      "Well?" she says. "How are my trees?"

      He opens his mouth, and looks at you.
    choices:
      - id: nod
        label: Trust his training, and let him lie
        branch:
          - when: {clock: {lacertilian-lie: 2}}
            goto: lacertilian-lie-told
          - text: >
              "They are well," says Orrok, and she has only to look. She turns her face to the wall. "Fifty
              years," she says, "and at the end you took me for a coward." She does not speak again.
            effects: [{deed: "You coached Orrok in a lie, and Issik saw through it."}, {fail: lacertilian-one-lie}]
      - id: cover
        label: Distract her, and lie for him
        check: {skill: deceit, difficulty: average}
        success: {text: "{hero} talks of dates and shade until Orrok has mastered himself.", goto: lacertilian-lie-told}
        failure:
          text: >
            "I did not ask the foreigner," says Issik. She reads it all on Orrok's throat, and sends the lot
            of you away. He is on the stair when she dies.
          effects: [{fail: lacertilian-one-lie}]
      - id: truth
        label: Have him tell her the truth
        text: >
          He tells her how they rose, all in their rows, with the planets behind them. She cries out once.
          Then she asks whether they were still in leaf, and makes him tell it again.
        effects:
          - {standing: {lacertilian: 1}}
          - {deed: "You let Orrok tell Issik the truth about her trees."}
          - {complete: lacertilian-one-lie}

  - id: lacertilian-lie-told
    text: >
      "They are well," says Orrok. "They have grown very high." He does not so much as flicker.

      When he has gone for water she beckons you close. "I had it from a pedlar a month ago. Did you see him?
      For me!" She dies that night, rose pink. Orrok gives you what he won at the Salt Gate.
    effects:
      - {flag: lacertilian-orrok-lied}
      - {loot: rare}
      - {deed: "You taught the champion Orrok to tell one lie."}
      - {complete: lacertilian-one-lie}
