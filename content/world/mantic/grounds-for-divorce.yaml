# A side quest: a couple who know how it ends, and have not yet met.
quests:
  - id: mantic-divorce
    title: Grounds
    people: mantic
    rumoured: true
    summary: >
      Oeno and Ailu have foreseen their divorce, which is the bitterest ever known on the Foreshore. They
      have not met. They are due to this week, and each is advertising for a disinterested person to say
      whether it is worth it.
    stages:
      - {scene: mantic-divorce-oeno, site: already, lead: Hear Oeno's side in Already.}
      - {scene: mantic-divorce-ailu, site: tomorrow-light, lead: Find Ailu on the sands below Tomorrow Light.}

scenes:
  - id: mantic-divorce-oeno
    kind: quest
    title: His Half
    tags: [romance]
    text: >
      Oeno has foreseen his divorce from Ailu, whom he has yet to meet, and has already sawn the furniture
      in two. He receives you on half a sofa.

      This week he is due to rescue her from a sandbank. They marry, have one summer, and in August throw
      every plate in the house at each other. He wants you to rescue her instead, so that it never starts.
      He has never looked ahead at the summer; he cannot take his eyes off the plates.
    choices:
      - id: july
        label: Make him foresee the happy part first
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} holds him to it by the lapels. His face slowly comes undone. "There's a morning with a
            pear," he says, and writes it down for you to take.
          effects: [{flag: mantic-divorce-pear}, {stage: mantic-divorce-ailu}]
        failure:
          text: >
            He overshoots into August, and throws half a vase.
          effects: [{harm: graze}, {stage: mantic-divorce-ailu}]
      - id: fee
        label: Take his fee to do the rescue for him
        text: >
          He counts it out of what will be her share. He says that he may follow at a distance, to see
          that it is done properly.
        effects: [{coin: 5}, {stage: mantic-divorce-ailu}]

  - id: mantic-divorce-ailu
    kind: quest
    title: Her Half
    tags: [water, romance]
    text: >
      Ailu is out on the sandbank with her cockle rake, cut off by the tide. This is where Oeno, the
      husband she is to divorce, should be rescuing her, but he has sent you. She keeps looking along the
      shore for him.

      The water is at her knees. Behind her, what you took for an upturned tram puts out eyes on stalks,
      and a claw.
    choices:
      - id: fight
        label: Wade out and take on the crab
        fight:
          foes: [salt-crab, cannon-fish]
          won: {text: "She is carried ashore, looking over your shoulders.", goto: mantic-divorce-verdict}
          lost:
            text: >
              You are all fished out by a furious young man in half a boat. They are quarrelling before it
              grounds, and have no more need of advice.
            effects: [{fail: mantic-divorce}]
          fled:
            text: >
              She swims for it, and comes ashore alone a mile down. She does not wish to hear from you, or
              him.
            effects: [{standing: {mantic: -1}}, {fail: mantic-divorce}]
      - id: channel
        label: Find a ford and lead her off
        check: {skill: waters, difficulty: difficult}
        success: {text: "There is a ridge of shell, one foot wide. The crab is wider.", goto: mantic-divorce-verdict}
        failure:
          text: >
            The ford is quicksand. It is Ailu who gets {hero} out, with the rake.
          effects: [{harm: light}, {lose-gear: 1}]
          goto: mantic-divorce-verdict
      - id: bed
        label: Walk out along the bottom for her
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success: {text: "She crosses the channel standing on {hero}'s head. The crab tries a leg and chips a claw.", goto: mantic-divorce-verdict}
        failure:
          text: >
            She gets across. {hero} stays behind for a while, being tried on for size.
          effects: [{harm: serious}]
          goto: mantic-divorce-verdict

  - id: mantic-divorce-verdict
    text: >
      Ailu wrings out her skirt. Fifty yards off, Oeno's long feet stick out from behind a boat. She
      is careful not to see them.

      "He keeps my letters and reads them out in court," she says. "I am never really well again. You've
      met him. Do I go over there and begin it, or go home?"
    choices:
      - id: pear
        label: Give her his note about the pear
        when: {flag: mantic-divorce-pear}
        text: >
          You hand over what Oeno foresaw of July: one morning, one pear, two bites. "Oh," she says. "He
          sees that too?" She goes along the beach, not fast. They send you the wedding presents, to save
          fighting over them.
        effects: [{flag: mantic-couple-met}, {loot: fine}, {coin: 10}, {deed: "You introduced Oeno to Ailu, knowing what you knew."}, {complete: mantic-divorce}]
      - id: along
        label: Tell her that a summer is worth it
        text: >
          She hands {hero} the rake. From behind the boat you hear him apologise, and her say that it is
          too early for that.
        effects: [{flag: mantic-couple-met}, {coin: 5}, {condition: inspired}, {deed: "You sent Ailu along the beach to her future ex-husband."}, {complete: mantic-divorce}]
      - id: up
        label: Tell her to go home, and never meet him
        text: >
          She goes up the beach. At the top she stumbles, as the whole summer goes out of her head. Both
          of them pay you what they had saved for lawyers.
        effects: [{flag: mantic-couple-spared}, {coin: 16}, {deed: "You saved two Mantics from ever meeting."}, {complete: mantic-divorce}]
