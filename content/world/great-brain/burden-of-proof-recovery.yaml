# Winning the Brake back from the Counting Barge.
scenes:
  - id: great-brain-boiler-ring
    kind: quest
    title: A Fixed Asset
    tags: [fire, machine]
    text: >
      Whatever the Brake is stood on cannot move, and the bailiffs have made it thief-proof. They had a
      ship's boiler stoked until it burst, and stood the lever on it just as it did.

      The explosion is about the size of a haystack, so far. It hangs there, white and orange, with every rivet
      stopped in the air around it. Bailiffs patrol in a very wide ring.
    again: >
      The explosion is a little larger than you remember. The ring of bailiffs has moved back to match.
    also:
      - when: {flag: oolumba-turned}
        text: >
          The Dowager is on your side these days, and is watching from the barge through opera glasses.
    choices:
      - id: fight
        label: Fight through the bailiffs
        fight:
          foes: [bailiff, bailiff, writ-server]
          won:
            text: >
              The rest see which way you are heading, and run.
            goto: great-brain-boiler-lever
          lost:
            text: >
              You are put in the traces, and haul the barge until you have worked off the damage.
            effects: [{days: 2}]
          fled:
            text: >
              They do not chase you far. None of them likes to turn his back on it.
      - id: creep
        label: Crawl in by night, against the glare
        check: {skill: sneaking, difficulty: very-difficult}
        success:
          text: >
            You keep to the long shadows of the flying plates, and come up underneath.
          goto: great-brain-boiler-lever
        failure:
          text: >
            There has never been a better lit spot. You are turned upside down and charged admission.
          effects: [{coin: -8}, {harm: light}]
      - id: turned
        label: Ask the Dowager to write it off
        when: {flag: oolumba-turned}
        text: >
          She lends you two hundred yards of hawser and everyone who owes her money. You pull from behind a hill.
        goto: great-brain-boiler-after
      - id: buy-off
        label: Buy up the bailiffs' debts, one by one
        cost: {coin: 16, days: 2}
        text: >
          Every one of them owes her money, or he would not be standing there. It takes two days to find them all
          off duty. On the third morning there is a gap in the ring.
        goto: great-brain-boiler-lever

  - id: great-brain-boiler-lever
    text: >
      You climb the fire like a rock pile. It is hard, and barely warm. The stoker is in it, near the top, with one
      arm over his face; his eye follows nothing. The lever stands just above him, and when you lift it the
      explosion will finish.
    again: >
      You climb past the stoker again. The flame has reached his cuff.
    choices:
      - id: lee
        label: Find the one spot that the blast will miss
        check: {skill: notice, difficulty: very-difficult}
        success:
          text: >
            Behind the firebox door there is a wedge of air with no rivets in it. You all get in, hook the lever with
            a belt, and take hold of the stoker's collar.
          goto: great-brain-boiler-after
        failure:
          text: >
            {hero} tilts the lever a hair, to test it, and is shot through by a washer. You slam it back and get
            away before the bailiffs return.
          effects: [{harm: serious}]
      - id: deduce
        label: Work out where every piece is going
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: difficult}
        success:
          text: >
            {hero} chalks a cross for each of you and one for the stoker, and tells {other} to breathe in.
          goto: great-brain-boiler-after
        failure:
          text: >
            There are six thousand rivets. {hero} boils over at the five thousandth, and has to be rushed to a pond.
          effects: [{harm: light}, {condition: fevered}]
      - id: lift
        label: Lift it, and take what comes
        cost: {harm: grave, days: 1}
        text: >
          {hero} sends the rest of you away, takes the lever in one arm and the stoker in the other, and is found
          next day in a neighbouring parish.
        goto: great-brain-boiler-after
      - id: bank
        label: Bury the blast in mud before you lift it
        cost: {days: 3}
        text: >
          You haul mud for three nights, and chip the stoker out with a spoon. When you twitch the lever away on a
          line, most of the blast goes upward.
        effects: [{harm-all: light}]
        goto: great-brain-boiler-after

  - id: great-brain-boiler-after
    text: >
      The bang breaks every window on the barge. The stoker, who is bald now, finishes his scream.

      The grip of the Brake has split. Wound inside it is a strip of paper in the hand of Ibid's delegate to the
      great vote: "I left mine blank. I did not know the answer. Please do not cite this."
    effects:
      - {flag: great-brain-blank-known}
      - {condition-all: deafened}
      - {deed: "You lifted the Brake off the top of an explosion."}
      - {complete: great-brain-burden-of-proof}
