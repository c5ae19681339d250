# The main quest, a descent: the guide, the delegate's room, and the choice of ways down.
# Mistakes tick `grotto-kin-fray`, one for each strand of the rope of minds. At 3 the rope parts.
quests:
  - id: grotto-kin-all-the-way-down
    kind: main
    people: grotto-kin
    title: All the Way Down
    piece: the Plumb
    summary: >
      The Plumb is a lead bob that points at whatever you are avoiding. Leth of the Grotto Kin brought it
      home from the vote, shut her door, and sank through the floor with it. That was three centuries
      ago. When the roll was called this spring, she answered.
    stages:
      - {scene: grotto-kin-down-hoon, site: sill, lead: Find someone in Sill who will guide you down.}
      - {scene: grotto-kin-down-door, site: the-door, lead: "Open the Door, and see what Leth left."}
      - {scene: grotto-kin-down-sink, site: letting-go, lead: Go through the floor of the Letting-Go.}
      - {scene: grotto-kin-down-shaft, site: the-underside, lead: Climb down the shaft to the Underside.}
      - {scene: grotto-kin-down-ledge, site: the-underside, lead: Go the last of the way to the Underside.}
    deadline:
      days: 14
      text: >
        The floors of Sill have frost on them. People are sleeping on shelves. Whoever goes down now will
        go on a thinner rope.
      effects: [{clock: {grotto-kin-fray: 1}}]
    threat: >
      "To the late Delegate Leth. I shall send down for the Plumb in four days. You will not hear my man
      coming. Please do not get up. Ugzor-Imm, Receiver."
    theft: >
      A body was let go at the Letting-Go last week, and nobody could say whose. It was the Receiver's,
      and ran by clockwork. Last night it climbed back out with the Plumb, and set off for Lost Property.
      Under Sill, a great many voices are asking where to go.
    recovery:
      scene: grotto-kin-down-unclaimed
      site: lost-property
      lead: Go down to the cellar of Lost Property for the Plumb.

foes:
  - id: grotto-kin-halfway
    name: halfway thing
    text: It was let go, and stuck. It is slate from the ribs down, and has been feeling about ever since.
    threat: 2
    weapon: {force: common}
    morale: mindless
    hunts: weakest
    follower: leftover
    tags: [horror]
    trick:
      intent: is feeling for {hero}'s wrists
      text: It has them. It leans back into the stone.
      save: {skill: might}
      effects: [{harm: light}, {condition: chilled}]

scenes:
  - id: grotto-kin-down-hoon
    kind: quest
    title: Three Rules
    tags: [dark]
    text: >
      The Plumb is at the bottom of the world, and only Hoon will guide you there. She sleeps with her ear
      to the floor, and has worn it flat.

      "I tie our minds together, like a rope. That lets you pass through stone. The rope has three
      strands, and each bad fright breaks one. Break all three, and the rock closes on us. So. Keep calm.
      Answer nobody. Take no hand."

      She has not asked for pay. Her own right hand opens and shuts.
    choices:
      - id: watch
        label: Work out why she wants to go
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} asks whom she has buried. "Fiu. My girl. We hold our dying by the wrists, and let them
            sink when they're gone. I got cramp." The hand shuts. "She hadn't quite finished."
          effects: [{flag: grotto-kin-fiu-known}]
        failure:
          text: >
            She hears {hero} guessing. Some of the guesses are ugly. When she ties the rope, one strand
            will not take.
          effects: [{clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-anchor
      - id: listen
        label: Lie down and listen with her
        cost: {days: 1}
        text: >
          Near morning you hear it. A very small knocking, very far down. "Fiu," says Hoon. "My daughter.
          We let our dead sink through the floor, and I let go before she was dead."
        effects: [{flag: grotto-kin-fiu-known}]
        goto: grotto-kin-down-anchor
      - id: touch
        label: Open your mind to hers
        when: {heritage: grotto-kin}
        text: >
          {hero} is holding a dying daughter by the wrist, as the Kin do, and gets cramp. The child sinks
          into the floor, still awake. Her name was Fiu, and Hoon is going down to look for her.
        effects: [{flag: grotto-kin-fiu-known}, {condition: shaken}]
        goto: grotto-kin-down-anchor
      - id: tie
        label: Ask nothing, and be tied on
        text: >
          She touches each forehead. A cold thread goes in behind the eyes, and is knotted.
        goto: grotto-kin-down-anchor

  - id: grotto-kin-down-anchor
    tags: [crowd]
    text: >
      If some of the town would hold the top end of the rope in their minds, it would be worth a fourth
      strand. Hoon asks them, without a sound, and the street empties. People walk into the walls on both
      sides. You can see the tips of their noses.

      "They've all got dead down there, and don't want to hear from them," she says. "They said things at
      the end. You do, when you won't be meeting again."
    choices:
      - id: plead
        label: Beg the townsfolk to hold the rope
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            An arm comes out. Then one more. Soon the street is lined with them, and you feel the slack
            taken up. Sill will be listening.
          effects: [{flag: grotto-kin-sill-holds}, {clock: {grotto-kin-fray: -1}}, {stage: grotto-kin-down-door}]
        failure:
          text: >
            The noses withdraw. The whole town's dread comes down the rope at once, and a strand goes.
          effects: [{clock: {grotto-kin-fray: 1}}, {stage: grotto-kin-down-door}]
      - id: hire
        label: Hire the paid mourners to hold it
        cost: {coin: 12}
        text: >
          Five come, with cushions. They are used to weight. "If it goes slack," says the eldest, "we
          keep the money."
        effects: [{flag: grotto-kin-sill-holds}, {clock: {grotto-kin-fray: -1}}, {stage: grotto-kin-down-door}]
      - id: debt
        label: Tell them what is owed to the dead
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: average}
        success:
          text: >
            {hero} goes along the wall, asking each nose whose it is and whom it buried. By the corner,
            they have come out. They take hold.
          effects: [{flag: grotto-kin-sill-holds}, {clock: {grotto-kin-fray: -1}}, {stage: grotto-kin-down-door}]
        failure:
          text: >
            {hero} says a dead man's name aloud. That is never done. The lights go out, shelf by shelf.
          effects: [{standing: {grotto-kin: -1}}, {stage: grotto-kin-down-door}]
      - id: alone
        label: Go with nobody holding the top
        text: >
          Hoon ties it to the thought of her own kitchen. "That's held before," she says. "Once."
        effects: [{stage: grotto-kin-down-door}]

  - id: grotto-kin-down-door
    kind: quest
    title: Leth's Room
    tags: [secret, dark]
    text: >
      This is the room from which Leth, the Kin's delegate, sank with the Plumb, and Hoon thinks that she
      may have left directions. Anyone in Sill could walk through the door, and no one has. Hoon will not
      either.

      You stand and look at the handle. The draught pulls at your ankles. It stops. It pulls again.
      Something a long way down is breathing.
    choices:
      - id: pick
        label: Pick the lock, quietly
        check: {skill: locks, difficulty: routine}
        success:
          text: >
            It turns like butter. Someone has been oiling it, from the inside.
        failure:
          text: >
            The pick is drawn out of {hero}'s fingers and in through the keyhole. The door opens. The
            fright has snapped a strand of the rope.
          effects: [{clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-room
      - id: knock
        label: Knock, and stand your ground
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The answer comes from under your feet. Three knocks. {hero} keeps still, and the latch lifts.
        failure:
          text: >
            Thousands knock back. {hero} cries out, and you all feel a strand part. The latch lifts.
          effects: [{clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-room
      - id: break
        label: Break it down
        cost: {harm: light}
        text: >
          It takes four tries. The noise goes down and down. All over Sill, people know what you have
          done.
        effects: [{standing: {grotto-kin: -1}}]
        goto: grotto-kin-down-room

  - id: grotto-kin-down-room
    text: >
      A bed. A chair. Two shoes, side by side, sunk to the laces in the floor.

      On the chair is the stub of a ballot, with Leth's name on it and no mark. Hoon reads it through your
      eyes. "So we cast the Blank," she says.

      Leth scratched the wall before she went. The lines run down to the skirting, and on below it.
    effects: [{flag: grotto-kin-blank-known}]
    choices:
      - id: read
        label: Read the scratches, for advice on the way
        check: {skill: lore, difficulty: average}
        success:
          text: >
            They are directions. LEAVE YOUR LIGHT. LEAVE YOUR VOICE. LEAVE WHAT YOU HID. Then, lower: YOU
            WILL WANT THE FIRST TWO. Then a tune, for steadying a rope.
          effects: [{clock: {grotto-kin-fray: -1}}]
        failure:
          text: >
            They are names. The last few are fresh. {hero} gets as far as Hoon's, and yours come next.
          effects: [{condition: shaken}]
        goto: grotto-kin-down-ways
      - id: reach
        label: Feel for the lines below the floor
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            {hero} reads them by touch, in to the shoulder. Leth wrote down how to splice a rope. She also
            wrote: KEEP A LIGHT OR A VOICE IF YOU CAN.
          effects: [{clock: {grotto-kin-fray: -1}}]
        failure:
          text: >
            {hero} feels along the last line, and meets the finger that is writing it.
          effects: [{clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-ways
      - id: rob
        label: Rob the room, at a strain on the rope
        text: >
          Her going-away presents, still wrapped. As you open one, the shoes turn a little to face you. A
          strand breaks.
        effects: [{loot: fine}, {condition: shaken}, {clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-ways
      - id: shut
        label: Touch nothing, and back out
        text: >
          Behind you, the bed creaks.
        goto: grotto-kin-down-ways

  - id: grotto-kin-down-ways
    text: >
      "Two ways," says Hoon. "Through the floor, like the dead. There are three beds of stone, and each
      takes a toll. If the rope parts, you stay in the rock.

      "Or the shaft. It's quick, and you keep what you have. But the haulage firm sent men down it, in
      suits. The men are gone. The suits are still on the ladder."
    choices:
      - id: floor
        label: Sink through the stone, and pay its tolls
        text: >
          "Eat lightly," she says.
        effects: [{stage: grotto-kin-down-sink}]
      - id: shaft
        label: Take the shaft, and fight if you must
        text: >
          She nods. She has never been on a ladder, and asks what it is like.
        effects: [{stage: grotto-kin-down-shaft}]
