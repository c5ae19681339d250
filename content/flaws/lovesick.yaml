flaws:
  - id: lovesick
    name: Lovesick
    text: >
      You once shared a ferry with someone for ten minutes, and have not been well since. Other
      people's romances set you off, and so does starshine.
    triggers: [{tag: romance}, {weather: starshine}]
    scenes: [lovesick-letter, lovesick-token, lovesick-hat]
    reckoning: lovesick-hand

scenes:
  - id: lovesick-letter
    kind: flaw
    title: By Hand
    text: >
      {hero} once shared a ferry for ten minutes with someone called Ambrel, who said, "Is this your bag?"
      They have been writing ever since, and on paper Ambrel is the wisest, funniest soul alive. Here is
      Tolley the carrier, muddy to the eyes, with another letter in violet ink. He will wait if there is an
      answer. He always waits, looking at his boots.
    choices:
      - id: answer
        label: Answer it, at length
        flaw: give-in
        text: >
          The band stands about for nineteen pages. {hero} puts in a thing never told to anyone.
          Tolley carries it off inside his shirt, out of the wet.
        effects: [{haste: -2}, {flag: lovesick-answered}]
      - id: brief
        label: Send one line, and march
        flaw: resist
        check: {skill: persuasion}
        success:
          text: >
            It is a good line. Tolley, who is only supposed to carry it, goes red to the ears, and says that
            Ambrel will like the second half especially.
        failure:
          text: >
            The line sounds cold. {hero} calls Tolley back for a correction, then a correction to that,
            all at the express rate.
          effects: [{haste: -2}, {coin: -3}]

  - id: lovesick-token
    kind: flaw
    title: A Blue Flower
    text: >
      The latest love letter from Ambrel mentions a liking for the blue flowers that grow on gallows vines,
      and hopes that {hero} has got over that soaking. Only Tolley the carrier saw the soaking. There is just
      such a vine on a ruin nearby, in bloom, its nooses stirring. "I'm sure it wasn't a hint," says Tolley,
      alarmed.
    choices:
      - id: pick
        label: Pick one
        flaw: give-in
        text: >
          {hero} is hanged only briefly. Tolley, who cut the noose, takes the flower for delivery
          with shaking hands.
        effects: [{harm: light}, {flag: lovesick-flower}]
      - id: windfall
        label: Make do with a fallen petal
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            There is one just beyond its reach. Tolley lets out a long breath. "I'd never have put that in,"
            he says, "if I'd thought. If Ambrel had thought."
        failure:
          text: >
            The petal is bait.
          fight: {foes: [gallows-vine, needle-fly], range: close, ambush: foes}
      - id: smell
        label: Take a good look at that carrier
        when: {heritage: clurian}
        check: {skill: horse-sense}
        success:
          text: >
            He has ink on his cuff, the same violet as the letters. {hero} says nothing, and Tolley gratefully
            shows you a short cut.
          effects: [{haste: 1}]
        failure:
          text: >
            {hero} decides that he is a spy. It costs something to make that up to him.
          effects: [{coin: -4}]

  - id: lovesick-hat
    kind: flaw
    title: That Hat
    text: >
      {hero} has had no letter from Ambrel for days. Then a wagon passes, far off and going the wrong way, and
      on the back of it is a yellow hat. Ambrel had a yellow hat. {hero} tries to call up the face that went
      under it, and gets, annoyingly, only Tolley's.
    choices:
      - id: chase
        label: Drop everything and run
        flaw: give-in
        text: >
          The hat is a cheese. When {hero} gets back, something has been at everything that was dropped.
        effects: [{supplies: -2}, {haste: -1}]
      - id: squint
        label: Look again, carefully
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            The hat has a rind: it is a cheese. {hero} tries to recall one other thing about Ambrel that did
            not come out of Tolley's bag, and cannot.
        failure:
          text: >
            {hero} is sure that it waved. {hero} boards the wagon at full gallop, declaring everything, and
            the dairyman has a mallet.
          effects: [{harm: light}, {haste: -2}]

  - id: lovesick-hand
    kind: flaw
    title: Return to Sender
    text: >
      The carrier Tolley's bag bursts, and out fall all {hero}'s letters to Ambrel, opened and worn soft, and
      a bottle of violet ink. "Ambrel moved," he says. "Two years ago. Didn't remember any ferry. I couldn't
      bring you that, so I wrote a note, only the one." He has been walking a day off and a day back, to make
      it look right.
    also:
      - when: {flag: lovesick-flower}
        text: >
          The blue flower is in his hatband, on the inside.
    choices:
      - id: stay
        label: Spend a day meeting who wrote them
        when: {flag: lovesick-answered}
        cost: {days: 1}
        text: >
          He is hopeless aloud, until about noon. He already knows the worst thing about {hero}, from page
          twelve. It is quite unlike being in love with Ambrel; it does not hurt.
        effects: [{overcome: lovesick}, {heal-all: light}, {deed: "You found out who wrote the violet letters, and asked him to lunch."}]
      - id: reread
        label: Read them again, and see who is there
        check: {skill: insight}
        success:
          text: >
            Every one is about roads, and weather, and looking forward to seeing somebody. {hero}
            cannot think how there was ever a hat in it.
          effects: [{overcome: lovesick}]
        failure:
          text: >
            {hero} concludes that he has hidden the real ones, and says unforgivable things. He
            leaves the ink.
          effects: [{condition: shaken}]
      - id: burn
        label: Burn the lot, and pay what he is owed
        cost: {coin: 8}
        text: >
          Two years' postage, counted into his hand. It is a small fire. {hero} feels light, cold
          and perfectly well.
        effects: [{overcome: lovesick}]
      - id: pretend
        label: "Stay lovesick: ask him for another letter"
        text: >
          Tolley studies {hero}'s face. Then he goes behind a rock for half an hour. It is the best
          one yet, and has a map in it.
        effects: [{condition: inspired}, {haste: 3}, {rumour: 1}]

epilogues:
  - id: lovesick-after
    hero: true
    when: {overcame: lovesick, won: true}
    text: >
      {hero} shares a ferry with Ambrel again, and notices only afterwards. There is a letter
      waiting at home, in violet, correctly signed. It is mostly about roads.
