scenes:
  - id: great-brain-camp-boil
    kind: camp
    title: The Other Side of the Question
    when: {heritage: great-brain}
    tags: [secret]
    text: >
      {other} wakes to a smell of scorching. {hero} has been thinking in the night, and has covered a blanket
      with figures.

      The Receiver wants the Lamp for his own world, where four million people are freezing. Two hundred
      thousand live here. "I set out to refute him," says {hero}, whose head is too hot to touch. "I have been
      through it five times. I think that we may be the villains."
    choices:
      - id: finish
        label: Go through it once more, at any heat
        check: {skill: deduction, who: hero}
        success:
          text: >
            Near dawn {hero} finds the flaw: he has assumed that one world must die, and has never proved it.
            There may be a way to save both. The blanket is on fire by then.
          effects: [{condition: inspired}, {grit: 1}]
        failure:
          text: >
            It comes out the same. {hero} has a fit, and lies until morning whispering the larger number.
          effects: [{harm: light}, {condition: fevered}]
      - id: follow
        label: Think as he does, to learn his next move
        text: >
          It is horribly easy. By morning {hero} knows where he will strike, and whom to warn, and has looked
          at {other} and seen a very small fraction.
        effects: [{rival: 3}, {condition: shaken}]
      - id: douse
        label: Have {other} douse you, and burn the sum
        text: >
          The drinking water goes up in steam. "I don't know four million people," says {other}, poking the
          blanket into the fire. "I know you." It is no argument, but {hero} sleeps.
        effects: [{supplies: -1}, {heal-all: light}]

  - id: great-brain-camp-sore
    kind: camp
    title: An Observation
    when: {heritage: great-brain}
    text: >
      Put down for the night at an unusual angle, {hero} sees {other} take off the carrying harness. There are two
      grooves where it goes, worn deep. They have been rubbing raw for days, about four inches from {hero}'s knees.
    choices:
      - id: invent
        label: Design a better harness by morning
        check: {skill: invention, who: hero}
        success:
          text: >
            It has springs, and a counterweight, and makes {hero} look like something being delivered. The miles fly
            by.
          effects: [{haste: 3}]
        failure:
          text: >
            The springs are too strong. {hero} is retrieved from a tree.
          effects: [{harm: graze}, {haste: -1}]
      - id: tend
        label: Dress the sores yourself
        cost: {grit: 1}
        text: >
          {hero}'s hands are very small and have never done anything. They turn out to be good at this. No points
          are made.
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
      {other} has gone to look for fuel, and has left {hero}, who cannot walk, propped on a rock. Every weapon in
      camp is about a yard too far away. A tiger with eight legs pours itself into the firelight, sniffs the packs,
      and comes over. Its breath moves the towel on {hero}'s forehead. It has never seen so much food in one shell.
    choices:
      - id: command
        label: Order the tiger to sit
        check: {skill: overbear, who: hero}
        success:
          text: >
            {hero} has taught first-years. When {other} returns it is still sitting, and being told about its
            posture. It slinks off without the kill that it was dragging home.
          effects: [{supplies: 2}, {grit: 1}]
        failure:
          text: >
            It takes {hero} in its mouth, quite gently, to eat elsewhere, and meets {other} coming back.
          effects: [{harm: graze}]
          fight: {foes: [comb-tiger], range: close}
      - id: scream
        label: Scream for help, without numbering it
        text: >
          Help comes faster than {hero} had calculated that anyone would bother to.
        fight: {foes: [comb-tiger], ambush: band}
      - id: topple
        label: Topple into the fire, and scatter it
        cost: {harm: light}
        text: >
          Falling over is the one athletic feat open to {hero}. The coals go up in a fountain, and the tiger leaves
          with its whiskers alight.
        effects: [{condition: emboldened}]
      - id: stone
        label: Keep still, and let it have the stores
        text: >
          It takes {hero} for a boulder, sharpens its claws there, eats the bacon, and goes.
        effects: [{harm: graze}, {supplies: -2}]

  - id: great-brain-camp-tape
    kind: camp
    title: Further to Yours
    when: {flag: great-brain-engine-running}
    tags: [machine]
    text: >
      A ribbon of paper tape comes feeling its way into the firelight. It runs all the way back to the Thinking
      Engine, which you left working under the ice. It is describing your camp. It has {other}'s last remark, and
      the log that is about to fall.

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
        label: Burn the tape, and the Engine with it
        text: >
          It has just said that you will. The spark runs off northward over the hills, and you sleep well. Toward
          morning there is a flash on the horizon.
        effects: [{unflag: great-brain-engine-running}, {heal-all: light}]
