flaws:
  - id: sleepwalker
    name: Sleepwalker
    text: >
      You get up in the night and go to work, and nobody knows at what. It can happen at any camp, and you
      wake with grease under your nails.
    triggers: [{phase: camp, in-town: false}, {phase: camp, doom: 40}]
    scenes: [sleepwalker-spanner, sleepwalker-note, sleepwalker-mate]
    reckoning: sleepwalker-night-shift
    not-for: [automaton, great-brain]

scenes:
  - id: sleepwalker-spanner
    kind: flaw
    title: Clocking On
    text: >
      {hero} has always walked at night, and woken oily, and never known why. At midnight {hero} sits up,
      sound asleep, and takes from the bedroll a spanner two feet long that none of you has seen before. It is
      stamped NIGHTS. Somewhere far inside the dream a hooter is blowing, and it would be so easy to go along
      with the others.
    choices:
      - id: follow
        label: Go where the hooter calls
        flaw: give-in
        text: >
          {hero} is back at dawn, black to the elbows and aching all over, and has the dim memory of a tune
          with a heave in it.
        effects: [{condition: weary}, {haste: -1}, {flag: sleepwalker-knows-song}]
      - id: wake
        label: Notice that this is a dream
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            {hero} wakes just enough to see the others: lines of people in nightshirts, filing into a hole in
            the ground with spanners on their shoulders. Then the hole is gone, and so is the spanner.
        failure:
          text: >
            {hero} wakes halfway, at the top of something, and comes down it awake.
          effects: [{harm: light}, {condition: lamed}]
  - id: sleepwalker-note
    kind: flaw
    title: A Note for Days
    text: >
      Turning in, {hero} finds a note in the blanket. It is from {hero}'s sleeping self, who has neater
      handwriting. "To Days. Kindly stop walking so far, as I have to get back. Also there is never anything
      in the tin. We are short-handed and Bolt No. 6 is slipping. Leave out sandwiches for twelve. Nights."
    choices:
      - id: sandwiches
        label: Leave out the sandwiches
        flaw: give-in
        text: >
          In the morning the cloth has been shaken and folded. The note says, "Less mustard."
        effects: [{supplies: -3}]
      - id: tie
        label: Rope yourself to something heavy
        flaw: resist
        check: {skill: might}
        success:
          text: >
            The knots hold, and {hero} stays in bed. In the night the ground gives a long, low creak. The
            morning's note says, "Blackleg. We lost an inch."
        failure:
          text: >
            Nights is better at knots, and takes the food, and the heavy thing as well.
          effects: [{supplies: -3}, {lose-gear: 1}]
      - id: stand-in
        label: Go under and take the shift yourself
        when: {heritage: grotto-kin}
        cost: {harm: graze}
        text: >
          {hero} sinks into the ground, wide awake, and comes up at dawn with skinned knuckles. "Let them have
          the mustard," is all the report that you get.
  - id: sleepwalker-mate
    kind: flaw
    title: Called For
    text: >
      The sleepwalkers' night shift has come to call for {hero}: an Aunt in a nightcap, a Lacertilian and a
      small boy, all fast asleep, all with spanners. They wait at the edge of the firelight, snoring. The
      boy's feet are bleeding. Deep under the camp, something enormous creaks.
    choices:
      - id: overtime
        label: Shut your eyes, and send the boy home
        flaw: give-in
        text: >
          {hero} does the work of two, and wakes with a crushed thumb. The creaking has stopped.
        effects: [{harm: light}]
      - id: sit-up
        label: Stay awake until they go
        flaw: resist
        check: {skill: endurance}
        success:
          text: >
            Towards four they shuffle off. The boy talks in his sleep as he goes. "Only wants pinning," he
            says. "If one of us could just wake up and see the hole."
        failure:
          text: >
            {hero} drops off at three, hurries after them, and wakes at dawn with a cracked rib and a note:
            "Late. Girder."
          effects: [{harm: serious}]
  - id: sleepwalker-night-shift
    kind: flaw
    title: Number Six
    text: >
      That night, for once, {hero} wakes at work. It is a gallery a mile underground. A bolt as thick as a
      windmill comes down through the roof, with stars showing round the thread, and two hundred sleepers in
      nightshirts are leaning on the spanners that keep its nut from turning. The Governor has had nobody else
      to call on.

      The nut slips an inch. There is one cotter pin, lying where it fell, and it takes someone awake to see
      it.
    choices:
      - id: pin
        label: Climb the thread and drive the pin
        check: {skill: athletics}
        success: {goto: sleepwalker-clocking-off}
        failure:
          text: >
            The thread turns under {hero}, and the pin drops away among the stars. There is nothing for it but
            to find a spanner, and yawn.
          effects: [{harm: serious}]
      - id: sing
        label: Start the heaving song, and pin it at ease
        when: {flag: sleepwalker-knows-song}
        check: {skill: performance, difficulty: routine}
        success: {goto: sleepwalker-clocking-off}
        failure:
          text: >
            They heave on the wrong beat, with {hero}'s hand in the hole. But the pin is in it too.
          effects: [{harm: serious}]
          goto: sleepwalker-clocking-off
      - id: stay
        label: Stay a sleepwalker, and help to push
        text: >
          With everyone leaning, it goes round a quarter turn the right way. Far out on the rim, a field
          settles back. {hero} signs on for good.
        effects: [{doom: -1}]
  - id: sleepwalker-clocking-off
    text: >
      The pin goes home, and the hooter blows. Two hundred people hang up their spanners and file away to bed.
      {hero} sleeps until noon in one place, and finds a last note: "Nice to have met. Nights."
    effects: [{overcome: sleepwalker}, {deed: "{hero} pinned Number Six, and sent the night shift home."}]

epilogues:
  - id: sleepwalker-overcome
    hero: true
    when: {overcame: sleepwalker, won: true}
    text: >
      All over Ephaphus there are strangers who nod to {hero} and cannot think why. They have started an
      annual dinner. It is held at three in the morning, and is mostly sandwiches.
