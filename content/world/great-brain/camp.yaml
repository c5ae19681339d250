scenes:
  - id: great-brain-camp-boil
    kind: camp
    title: Running Hot
    when: {heritage: great-brain}
    text: >
      You are woken by a smell of ironing. {hero} has been lying awake, working out your chances, and the blanket has begun
      to brown. Veins stand out like tree roots. "Nearly there," says {hero}, in a small dry voice. "Do not. Interrupt."
    choices:
      - id: finish
        label: See it through
        check: {skill: deduction, who: hero}
        success:
          text: >
            {hero} declines to give the figure, but has found the two or three turnings on which it depends.
          effects: [{foresee: 3}]
        failure:
          text: >
            {hero} has a fit, and afterwards cannot remember the word for a cup.
          effects: [{harm: light}, {condition: fevered}]
      - id: douse
        label: Empty the water bags over that head
        text: >
          When the fog clears, {hero} is furious, and then asleep, with one hand closed round {other}'s strap.
        effects: [{supplies: -1}, {heal-all: slight}, {grit: 1}]

  - id: great-brain-camp-sore
    kind: camp
    title: An Observation
    when: {heritage: great-brain}
    text: >
      Put down for the night at an unusual angle, {hero} sees {other} take off the carrying harness. There are two grooves
      where it goes, worn deep. They must have been there for weeks, about four inches from {hero}'s knees.
    choices:
      - id: invent
        label: Design a better harness by morning
        check: {skill: invention, who: hero}
        success:
          text: >
            It has springs, and a counterweight, and makes {hero} look like something being delivered. The miles fly by.
          effects: [{haste: 3}]
        failure:
          text: >
            The springs are too strong. {hero} is retrieved from a tree.
          effects: [{harm: graze}, {haste: -1}]
      - id: tend
        label: Ask to be brought nearer, with the grease
        cost: {grit: 1}
        text: >
          {hero}'s hands are very small and have never done anything. They turn out to be good at this. No points are made.
        effects: [{heal-all: light}]
      - id: silent
        label: Conclude that it is not your field
        text: >
          {hero} thinks about comets instead, with unusual brilliance, and next day is put down rather hard.
        effects: [{condition: inspired}, {harm: graze}]

  - id: great-brain-camp-helpless
    kind: camp
    title: Out of Reach
    when: {heritage: great-brain}
    tags: [beast, dark]
    text: >
      Everyone else has gone for wood, and {hero} has been left on a stump. The ray pistol is on the next stump. Something
      long and striped pours itself into the firelight, sniffs the packs, and comes over. Its breath moves the towel. It
      has never seen so much food in one shell.
    choices:
      - id: command
        label: Tell it to sit
        check: {skill: overbear, who: hero}
        success:
          text: >
            {hero} has taught first-years. When the others return it is still sitting, and being told about its posture. It
            leaves its own supper behind.
          effects: [{supplies: 2}, {grit: 1}]
        failure:
          text: >
            It takes {hero} in its mouth, quite gently, to eat elsewhere. The others meet it coming.
          effects: [{harm: graze}]
          fight: {foes: [comb-tiger], range: close}
      - id: scream
        label: Scream, without numbering it
        text: >
          They come back faster than {hero} had calculated that anyone would.
        fight: {foes: [comb-tiger], ambush: band}
      - id: stone
        label: Shut both eyes, and be a boulder
        text: >
          It sharpens its claws on {hero}, eats the bacon, and goes.
        effects: [{harm: graze}, {supplies: -2}]

  - id: great-brain-camp-tape
    kind: camp
    title: Further to Yours
    when: {flag: great-brain-engine-running}
    tags: [machine]
    text: >
      A ribbon of paper tape comes feeling through the grass into the firelight. It goes back over the hill, and the next, all
      the way to the ice. It is describing your camp. It has {other}'s last remark, and the log that is about to fall.

      The log falls. The tape is now a few seconds ahead of you, and gaining.
    choices:
      - id: read
        label: Read ahead as far as you can bear
        check: {skill: nerve}
        success:
          text: >
            {hero} gets through several days, and tears it off at a line beginning "Regrettably".
          effects: [{foresee: 4}]
        failure:
          text: >
            {hero} reads "cannot stop reading", and then reads it again, and has to be pulled away at dawn.
          effects: [{foresee: 1}, {condition: weary}, {condition: shaken}]
      - id: burn
        label: Put the end in the fire
        text: >
          It has just said that you will. The spark runs off northward over the hills, and you sleep well. Toward morning
          there is a flash on the horizon.
        effects: [{unflag: great-brain-engine-running}, {heal-all: light}]
