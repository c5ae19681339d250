# Winning the Plumb back from Lost Property.
scenes:
  - id: grotto-kin-down-unclaimed
    kind: quest
    title: The Cellar
    tags: [dark, corpse]
    text: >
      A trapdoor stands open behind the counter. The steps are wet with clay.

      When the Plumb was brought up, some of the dead were holding on to it. Mister Sundries has ticketed
      them and stood them along the cellar passage. They have nothing to hold now. Their arms are out.
    again: >
      The trapdoor is still open. The dead have come up two steps.
    choices:
      - id: fight
        label: Go through them
        fight:
          foes: [grotto-kin-halfway, grotto-kin-halfway]
          range: close
          won:
            text: >
              The pieces go on gripping each other. You step over.
            goto: grotto-kin-down-pointing
          lost:
            text: >
              They hold you all night and all day. They mean no harm. At last they tire.
            effects: [{days: 1}]
          fled:
            text: >
              You drop the trap, and stand on it until the scratching stops.
      - id: walk
        label: Walk between the arms, and never flinch
        check: {skill: nerve, difficulty: very-difficult}
        success:
          text: >
            Fingers read your faces, one after another. You are nobody of theirs.
          goto: grotto-kin-down-pointing
        failure:
          text: >
            {hero} flinches. Getting back to the steps costs skin.
          effects: [{harm: serious}]
      - id: friend
        label: Call down to Mister Sundries
        when: {flag: sundries-turned}
        text: >
          A lamp comes along the passage. The dead ignore him. "Stay close," he says. "They don't think
          I'm anyone."
        goto: grotto-kin-down-pointing
      - id: held
        label: Let them hold you until they tire
        cost: {days: 2, harm: light}
        text: >
          They link their arms through yours, and are content. It is two days before the last grip
          slackens and you can crawl out at the far end.
        goto: grotto-kin-down-pointing

  - id: grotto-kin-down-pointing
    tags: [relic, machine]
    text: >
      Mister Sundries has hung the Plumb from a beam, and it points at whatever one is avoiding. It stands
      straight out on its string, pointing at his chest. He walks round it. It follows.

      "It wants me to open this," he says, and taps the plate. "I never have. Suppose there's nothing in
      there?" He has worn a ring in the floor.
    again: >
      He is still walking round the Plumb. The ring in the floor is deeper.
    also:
      - when: {not: {flag: sundries-turned}}
        text: >
          All his hands are holding knives.
    choices:
      - id: fight
        label: Cut it down, and him if need be
        fight:
          foes: [sundries, spare-hand]
          range: close
          won:
            text: >
              He comes apart and crawls off in several directions. The Plumb cannot decide, and hangs limp.
            goto: grotto-kin-down-regained
          lost:
            text: >
              You wake on a shelf, with a ticket on your toe. Some of your things have been filed elsewhere.
            effects: [{days: 1}, {lose-gear: 1}]
          fled:
            text: >
              He does not follow. He has gone back to walking.
      - id: peer
        label: Look inside him, and lie about it
        check: {skill: deceit, difficulty: very-difficult}
        success:
          text: >
            {hero} undoes the plate, looks, and says that it is beautiful. He sits down. The Plumb swings
            round to {hero}, and you take it while he is happy.
          goto: grotto-kin-down-regained
        failure:
          text: >
            {hero} looks, and is a moment too slow to speak. He understands, and lashes out with every
            hand that he has.
          effects: [{harm: grave}]
      - id: stay
        label: Sit with him while he opens it
        when: {flag: sundries-turned}
        cost: {days: 1}
        text: >
          It takes him until morning. He does not say what he saw. The Plumb droops, and he unhooks it for
          you.
        goto: grotto-kin-down-regained
      - id: first
        label: Let him open you first, to see how it goes
        cost: {harm: grave, days: 2}
        text: >
          He is careful, and looks for hours. "I can't find anyone in you either," he says, much
          comforted. He closes {hero} up, and lets you take the Plumb.
        goto: grotto-kin-down-regained

  - id: grotto-kin-down-regained
    text: >
      A scrap is knotted into the string. It is a corner of Leth's ballot, quite unmarked. So the Kin's
      delegate cast the Blank. On the back she has written: OUR DEAD LIE ON THE GLASS. OPEN IT AND THEY
      SPILL.
    effects:
      - {flag: grotto-kin-blank-known}
      - {deed: "You brought the Plumb up from the cellar of Lost Property."}
      - {complete: grotto-kin-all-the-way-down}
