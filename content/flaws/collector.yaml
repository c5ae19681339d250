flaws:
  - id: collector
    name: Collector
    text: >
      You own nine of the twelve Samples, glass globes in which the Packers kept scraps of the old planet, and
      the gaps keep you awake. Relics and treasure bring on the itch.
    triggers: [{tag: relic}, {tag: treasure}]
    scenes: [collector-meadow, collector-rival, collector-nest]
    reckoning: collector-the-set

scenes:
  - id: collector-meadow
    kind: flaw
    title: Number Ten
    text: >
      The Packers kept scraps of the old planet in twelve glass globes, called the Samples, and {hero} owns
      all but three. A rag-and-bone man is using Number Ten to prop his barrow. Inside it, very small, real
      rain is falling on a real water meadow. {hero} has a hollow of just that size in a padded case, and has
      begun to make a noise like a kettle.
    choices:
      - id: buy
        label: Give him whatever he wants for it
        flaw: give-in
        text: >
          {hero} goes over it with a lens for hours. There is a cottage in the meadow. There is washing on the
          line, and somebody runs out to take it in.
        effects: [{coin: -4}, {flag: collector-saw-washing}]
      - id: fault
        label: Find a reason not to want it
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            {hero} hunts over it with a lens, finds a chip in the base, and hands it back. Just above the chip
            was a cottage, with somebody running out to take in the washing.
        failure:
          text: >
            It is flawless, and {hero} says so aloud. The price doubles, and he cannot be brought to throw in
            the stand.
          effects: [{coin: -8}]
  - id: collector-rival
    kind: flaw
    title: The Other Collector
    text: >
      Emerita Vitrina, a Great Brain who also collects the Samples, has herself set down in your path. She
      unveils globe Number Eleven, Pine Forest with Snow. She shakes it, to show the blizzard. A thread of
      smoke among the pines goes out. "I do not sell," she says. "I might swap. What have you got that you
      need?"
    choices:
      - id: swap
        label: Let her pick from the baggage
        flaw: give-in
        text: >
          She chooses by watching your faces. {hero} carries the forest very level, and by evening the smoke
          has started again.
        effects: [{lose-gear: 1}]
      - id: sniff
        label: Pretend that you have it already
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            "The common state, with the snow," says {hero}. She gives it another shake, from spite, and as she
            is carried off you hear a tiny sound of screaming.
        failure:
          text: >
            {hero} cannot stop staring at it. She takes her pick and a fee on top, and dines out on the story
            at Ibid.
          effects: [{lose-gear: 1}, {coin: -3}, {standing: {great-brain: -1}}]
  - id: collector-nest
    kind: flaw
    title: The Last Gap
    text: >
      Something glints in a thunder kite's nest, at the top of a dead pylon. It is blue, and it has a tide.
      The last of the Samples, Number Twelve, Seaside, was thought to be a myth. The kite has been trying to
      hatch it for years, and has only stepped out for a moment.
    choices:
      - id: climb
        label: Go up and get it
        flaw: give-in
        text: >
          The kite returns during the descent. {hero} falls the last part curled round the globe, and asks
          first whether it is scratched.
        effects: [{harm: light}]
      - id: pity
        label: Consider the feelings of the kite
        flaw: resist
        check: {skill: beasts}
        success:
          text: >
            She comes home and turns it over tenderly with her beak. It has been kept warm so long that the
            beach is crowded. {hero} had never thought of a Sample as being well looked after.
        failure:
          text: >
            {hero} dithers underneath until she notices.
          fight: {foes: [thunder-kite, shriek-bat], ambush: foes}
  - id: collector-the-set
    kind: flaw
    title: Mint Condition
    text: >
      {hero} has the case of Samples open for dusting, and sees that the cornfield in Number Four has been
      mown into letters. So has the lawn in Number Two. People live in there, and they have got word to each
      other with mirrors. Every globe says the same thing: ARE WE THERE YET.

      A shadow falls on the case. Emerita Vitrina has brought a chequebook and an armed escort. She wants
      them for a drawer.
    also:
      - when: {flag: collector-saw-washing}
        text: >
          In the water meadow, the question has been pegged out in shirts. A speck stands under the line,
          shading its eyes.
    choices:
      - id: defend
        label: Fight her off, and let the people out
        fight:
          foes: [college-proctor, college-proctor, bandit]
          range: close
          won: {goto: collector-unpacked}
          lost:
            text: >
              She takes the pick of the case. {hero} comes round already planning how to replace them.
            effects: [{condition: shaken}]
      - id: smash
        label: Smash them open now, at arm's length
        cost: {harm: serious}
        text: >
          They are meant to be opened from a distance. {hero} is struck by an orchard.
        goto: collector-unpacked
      - id: sell
        label: Sell her one, to fund the search
        text: >
          It is only Number Two, and there is said to be a Thirteen. {hero} turns the rest so that the writing
          faces the lining.
        effects: [{coin: 12}]
  - id: collector-unpacked
    text: >
      Country pours out, acre over acre, with its own weather and larks. People in antique hats stand about in
      it, growing to full size. "Nearly," {hero} tells them. They load you with food. The empty case turns out
      to be handy for eggs.
    effects: [{overcome: collector}, {supplies: 3}, {deed: "{hero} broke up a collection, and let out the people."}]

epilogues:
  - id: collector-overcome
    hero: true
    when: {overcame: collector, won: true}
    text: >
      The parish of Samples has cornfield, orchard and glacier within a short walk, and {hero} has a cottage
      there with nothing at all on the mantelpiece. Neighbours keep bringing ornaments. They are used as
      doorstops.
