# Winning the Flywheel back from the Counting Barge.
scenes:
  - id: clurian-dish-towline
    kind: quest
    title: The Towline
    text: >
      The Counting Barge has doubled its speed. The Dowager Oolumba has had the stolen Flywheel belted to
      the front roller, and the debtors on the towline, who used to pull, now run to keep from going under
      it. Half of them are Pottles. Old Barnaby, who kept the dish for sixty years, is among them, carried
      by two nephews. The dish spins in a cage at the bow, a yard above the crushed grass, with bailiffs
      on the rail.
    again: >
      The Barge grinds on with the Flywheel at its bow. There are fewer runners on the line than
      there were.
    choices:
      - id: board
        label: Board over the bow
        fight:
          foes: [bailiff, bailiff, writ-server]
          won:
            text: >
              A bowler hat goes under the roller, and the foredeck is yours.
            goto: clurian-dish-cage
          lost:
            text: >
              You are put on the line, and run for a day before the rope frays enough to bite through.
            effects: [{days: 1}, {condition-all: weary}]
          fled:
            text: >
              You drop into the grass and roll clear. The Barge does not slow.
      - id: line
        label: Pose as debtors, and jump for the cage
        check: {skill: endurance, difficulty: very-difficult}
        success:
          text: >
            After an hour's running the bailiffs stop noticing you. {hero} falls back along the rope until
            the roller is plucking at the band's heels, and jumps.
          goto: clurian-dish-cage
        failure:
          text: >
            {hero} stumbles. The Pottles kick you into a rut, and the whole Barge passes over.
          effects: [{harm: serious}]
      - id: buy
        label: Buy the dish back, at her price
        cost: {coin: 40}
        text: >
          "A pleasure, a pleasure!" booms the Dowager. The dish is yours, but stopping it is your own
          affair. You are shown to the cage.
        goto: clurian-dish-cage
      - id: turned
        label: Ask the Dowager, who has changed sides
        when: {flag: oolumba-turned}
        text: >
          She calls her bailiffs aft to admire the view, and drops the brake herself.
        goto: clurian-dish-regained
      - id: sign
        label: Sign on as debtors, and wait for a chance
        cost: {days: 2}
        text: >
          You run in harness for two days, dropping back a place whenever somebody falls. On the second
          night you are last on the rope, with the cage just overhead.
        effects: [{condition-all: weary}]
        goto: clurian-dish-cage

  - id: clurian-dish-cage
    tags: [machine]
    text: >
      Close to, the Flywheel screams. The belt is smoking, and the silver has begun to glow. Cut it
      loose carelessly and it will go through the runners like a saw.
    again: >
      You are at the cage again, with the hot wind of the dish in your faces.
    choices:
      - id: slip
        label: Slip the belt at the right instant
        check: {skill: machines, difficulty: difficult}
        success:
          text: >
            {hero} throws the idler over. The belt walks off the rim and flops into the grass.
          goto: clurian-dish-regained
        failure:
          text: >
            The belt catches a strap, and flings {hero} far out over the prairie. The rest is a search.
          effects: [{harm: serious}]
      - id: haul
        label: Call on the runners to dig in their heels
        check: {skill: persuasion, difficulty: very-difficult}
        success:
          text: >
            Barnaby takes up the cry. The whole line swings round an oak and lies back, and the Barge
            slews, groans and stalls.
          goto: clurian-dish-regained
        failure:
          text: >
            They are too frightened to stop. Your shouting brings the off watch up with boathooks,
            and you are pitched overboard.
          effects: [{harm-all: light}]
      - id: hold
        label: Stop the dish with your own body
        cost: {harm: grave}
        text: >
          It takes a quarter of a mile. Afterwards the pattern of the rim can be read on {hero},
          and always will be.
        goto: clurian-dish-regained
      - id: burn
        label: Hold off the crew while the belt burns out
        fight:
          foes: [bailiff, bailiff, bailiff]
          range: close
          won:
            text: >
              The belt parts in a whip of flame, and takes the last bailiff over the rail with it.
            goto: clurian-dish-regained
          lost:
            text: >
              They throw water on the belt, and you off the stern. It takes a day to catch the Barge up.
            effects: [{days: 1}]
          fled:
            text: >
              You jump for the grass, and the Barge grinds on.

  - id: clurian-dish-regained
    text: >
      The roller stops, and the runners fall down where they are. Under the dish you find an
      unmarked ballot, pasted there by the Clurian delegate, who owed both sides. Barnaby smooths
      its corner. "Borrow it," he says. "Only borrow it, mind. It isn't mine to give."
    effects:
      - {flag: clurian-blank-known}
      - {standing: {clurian: 1}}
      - {deed: "You stopped the Counting Barge and took the Flywheel from its bow."}
      - {complete: clurian-something-borrowed}
