# A side quest: the will of the most disliked Automaton in the harbour.
quests:
  - id: automaton-final-demand
    title: The Remains of Final Demand
    people: automaton
    rumoured: true
    summary: >
      Final Demand, who collected the harbour fines, has run down for good. He left his parts to the people he
      fined most, and the last three have been sent back unopened. Port Punctual will pay an executor. A part
      that nobody will wear is melted.
    stages:
      - {scene: automaton-will-eyes, site: port-punctual, lead: "Collect the sack at Port Punctual, and try the first heir."}
      - {scene: automaton-will-snatcher, site: long-pier, lead: Take what is left of Final Demand to the Long Pier.}

scenes:
  - id: automaton-will-eyes
    kind: quest
    title: To My Worst Offender
    text: >
      You sign for what is left of Final Demand, the collector of fines: a sack holding two eyes, two knees and a
      mainspring. The eyes are for Slight Second, a signalman, who was fined every morning for ninety years for
      showing the wrong flag.

      "He stood just there," says Slight Second, "and told me what colour it should have been. Every day. In
      front of people. I would sooner wear a bucket." He is addressing a spot somewhat to your left.
    choices:
      - id: notice
        label: Work out why the flags were wrong
        check: {skill: notice}
        success:
          text: >
            His lenses are scoured white. A blind signalman is scrapped, unless somebody comes by each morning
            and tells him the colour. {hero} puts this to him. He holds out his hand for the eyes.
          effects: [{clock: {automaton-heirs: 1}}, {stage: automaton-will-snatcher}]
        failure:
          text: >
            {hero} suggests carelessness. He throws the eyes off the tower, and it takes you until evening to
            find the second one.
          effects: [{haste: -2}, {stage: automaton-will-snatcher}]
      - id: refund
        label: Pay back some of his fines, to sweeten it
        cost: {coin: 5}
        text: >
          He screws them in sulkily, and goes quiet. Under the flag locker, where he has never been able to
          see it, is a jar with ninety years of small change in it, and his name.
        effects: [{clock: {automaton-heirs: 1}}, {stage: automaton-will-snatcher}]
      - id: keep
        label: Mark them refused, and keep the lenses
        text: >
          They are beautifully ground. In a bit of drainpipe they make a fine spyglass, though everything seen
          through it looks slightly overdue.
        effects: [{item: spyglass}, {standing: {automaton: -1}}, {stage: automaton-will-snatcher}]

  - id: automaton-will-snatcher
    kind: quest
    title: An Interested Party
    tags: [bargain, machine]
    text: >
      You have brought the dead fine-collector's knees to their heir, and a thief of parts has been following the
      sack. At the shore end of the pier it steps out from among the girders, on legs of three different makes, and
      unfolds five arms.

      "Nobody wants him," it says. "I want him. I wouldn't remember him, or think about him, or any of that.
      I'd just use the knees." One of the arms is holding money, and two are holding saws.
    choices:
      - id: defend
        label: Fight it for the sack
        fight:
          foes: [part-snatcher, tinker-spider]
          range: close
          won:
            text: >
              The snatcher leaves on two of its legs, without the sack.
            goto: automaton-will-knees
          lost: &sack-taken
            text: >
              You see it going away over the salt, with a brisk, officious stride that it did not have before.
            effects: [{fail: automaton-final-demand}]
          fled: *sack-taken
      - id: warn
        label: Warn it that his parts still levy fines
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} describes a man who took a finger and now cannot pass a badly parked barrow. It backs off
            with all its hands behind it.
          goto: automaton-will-knees
        failure:
          text: >
            It listens with interest, while a sixth arm that you had not counted goes through your pack.
          effects: [{lose-gear: 1}]
          goto: automaton-will-knees
      - id: sell
        label: Sell it the sack, and give up the job
        text: >
          It tries the knees on there and then, and drops the label in the salt.
        effects:
          - {coin: 14}
          - {standing: {automaton: -1}}
          - {deed: "You sold a dead man's knees to a part snatcher."}
          - {fail: automaton-final-demand}

  - id: automaton-will-knees
    text: >
      The knees go to the penny-collector, fined nightly for loitering. Her own seized long ago; he used to
      carry her to the lock-up, which is next door to her house. It had not struck her until she had to get
      home without him.

      That leaves the mainspring, and the last line of the will. "To whoever is fool enough to act for me, since I
      have no one else. It has never been let down. I do not know what would happen."
    choices:
      - id: unwind
        label: Take it out on the salt and let it down
        text: >
          It unwinds for a quarter of an hour, across half a mile, with a long sigh. The collector walks out
          to watch. So, by degrees, do a good many people who could not stand him.
        effects: [{coin: 10}, {standing: {automaton: 1}}, {deed: "You let down the mainspring of Final Demand."}]
        also:
          - when: {clock: {automaton-heirs: 1}}
            text: >
              From the signal tower, far off, a flag dips to half mast. It is the right one.
            effects: [{standing: {automaton: 1}}, {condition-all: inspired}]
        goto: automaton-will-proved
      - id: harness
        label: Keep it wound, and make a weapon of it
        check: {skill: might}
        success:
          text: >
            {hero} wrestles it into a casing. Three centuries of disapproval are stored there, and can be let
            out at people a little at a time.
          effects: [{item: repulsor}, {coin: 10}]
        failure:
          text: >
            It gets away, by way of {hero}, and is last seen clearing the pier head.
          effects: [{harm: serious}, {coin: 10}]
        goto: automaton-will-proved

  - id: automaton-will-proved
    text: >
      At the bottom of the sack is a ticket, made out in advance, fining the executor one penny for taking so
      long.
    effects: [{complete: automaton-final-demand}]
