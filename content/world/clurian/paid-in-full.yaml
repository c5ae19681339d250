# The Clurian ambition.
quests:
  - id: clurian-paid-in-full
    kind: ambition
    people: clurian
    title: Nothing Owing
    starts: {heritage: clurian, day: 5}
    summary: >
      Among Clurians, to pay someone in full is to disown them. One morning {hero}'s mother laid all that
      she owed her child on the kitchen table, to the penny, and walked out. The reason may be in her
      records at the Knot Barn, which are coming untied.
    stages:
      - {scene: clurian-mother-string, site: knot-barn, lead: "Find the mother's string in the Knot Barn, and see where it goes."}
      - {scene: clurian-mother-rope, site: counting-barge, lead: Look for her on the towline of the Counting Barge.}

scenes:
  - id: clurian-mother-string
    kind: quest
    title: A Clean String
    tags: [home, secret]
    text: >
      {hero} was seven, and just up from a fever, when Mother paid up and left. The money was in three
      piles: for eggs collected, for a drawing of a drommet, and for being good. Now here is her string in
      the records, and every tie on it has been cut. Sister, neighbours, child, all in one day. A single
      wet black cord is left, running into an iron box marked PRIVATE CREDITORS.
    choices:
      - id: clerk
        label: Claim the box's keeper as a cousin
        check: {skill: cousinry, difficulty: average}
        success:
          text: >
            He cannot possibly open it for a stranger. For family, he can leave the key on the desk
            and have a coughing fit.
          goto: clurian-mother-bond
        failure:
          text: >
            "Through your mother? But you haven't one, officially." It takes a bribe, and it is the
            "officially" that stays with {hero}.
          effects: [{coin: -4}, {condition: shaken}]
          goto: clurian-mother-bond
      - id: force
        label: Tear the lid off the iron box
        check: {skill: might, difficulty: average}
        success:
          text: >
            The hinges have been wanting to come undone for weeks.
          goto: clurian-mother-bond
        failure:
          text: >
            It opens, and so does the spring blade inside. Three archivists see you bleeding on the
            evidence.
          effects: [{harm: light}, {standing: {clurian: -1}}]
          goto: clurian-mother-bond

  - id: clurian-mother-bond
    text: >
      The cord ends in a bond. Lent, by the Dowager Oolumba, the price of one Mantic physician, fetched by
      night to a child with fever. In default, the borrower to haul the Dowager's barge, "together with
      all persons to whom she is tied".

      It fell due on the day after the three piles of money. She cut every tie so that nobody would be
      taken with her.
    effects: [{stage: clurian-mother-rope}]

  - id: clurian-mother-rope
    kind: quest
    title: Fourth from the Front
    text: >
      {hero}'s mother is on the towline, fourth from the front, small and grey, with one shoulder worn
      lower than the other. She knows {hero} at two hundred yards, and fixes her eyes on the ground.

      "I never saw you before," she says, hauling. "You're too thin. Go away before that bailiff sees
      a likeness." Tucked in her harness, soft as cloth, is a drawing of a drommet.
    again: >
      The Barge has moved on a mile or two. {hero}'s mother is still fourth from the front, not looking.
    choices:
      - id: pay
        label: Pay off what is left of the bond
        cost: {coin: 20}
        text: >
          The clerk looks for a further charge, and for once cannot find one. She walks on several
          steps after they unbuckle her.
        goto: clurian-mother-free
      - id: haul
        label: Take her harness, and out-haul the debt
        check: {skill: hard-graft, difficulty: difficult}
        success:
          text: >
            The bond is reckoned in miles. {hero} drags the Barge through the last of them by sunset,
            with the rest of the line trotting slack behind.
          goto: clurian-mother-free
        failure:
          text: >
            The bond is reckoned in miles, and they are mostly uphill. It takes {hero} two more days.
            She walks alongside, criticising.
          effects: [{days: 2}, {condition: weary}]
          goto: clurian-mother-free
      - id: cut
        label: Cut the rope, and meet the bailiff
        fight:
          foes: [bailiff, writ-server]
          range: close
          won:
            text: >
              Thirty debtors scatter into the wheat. One stays to hit the bailiff again with her shoe.
            goto: clurian-mother-free
          lost:
            text: >
              "Never seen them in my life," she tells the bailiff, steadily, as you are thrown into
              the ditch. The line moves on. You can catch it up.
          fled:
            text: >
              She trips the bailiff as he starts after you, and goes on hauling.
      - id: leave
        label: Do as she asks, and leave her there
        text: >
          "My mistake," says {hero}. "Good child," she says, not moving her lips.
        effects: [{grit: 2}, {fail: clurian-paid-in-full}]
      - id: turned
        label: Ask the Dowager, as a friend, to free her
        when: {flag: oolumba-turned}
        text: >
          "One child, and she knew which it was?" says the Dowager. She looks at her jam jars, and eats
          the bond.
        goto: clurian-mother-free

  - id: clurian-mother-free
    text: >
      She sits on a bank, with no idea what to do with her arms. {hero} has kept those three piles of
      coin in a sock ever since, and now counts them back into her lap.

      "This is a penny over," she says.

      "You'll have to owe me."

      Her fingers are too stiff for the knot, so it takes both of them.
    effects:
      - {grit: 2}
      - {teach: hard-graft}
      - {condition: inspired}
      - {deed: "You took a mother off the towline of the Counting Barge, and left her a penny in debt."}
      - {complete: clurian-paid-in-full}
