flaws:
  - id: afraid-of-heights
    name: Afraid of Heights
    text: >
      Edges pull at you, and the ground swims. High places set you off, and so does a march through
      mountains.
    triggers: [{tag: height}, {at: mountains, phase: march}]
    scenes: [heights-mast, heights-catwalk, heights-kite]
    reckoning: heights-top

scenes:
  - id: heights-mast
    kind: flaw
    title: The Lamplighter
    text: >
      {hero} has never been able to look down from a chair, and here is an iron mast. Bea Kowalik, who is
      seventy, climbs every one in the country to light the red lamp that shows refugees which way is inward.
      She is on the first platform, and has left her oil can at the bottom. "You, kid, with the shakes! Bring
      that up, would you? It's thirty rungs."
    choices:
      - id: hire
        label: Pay a passer-by to do it
        flaw: give-in
        text: >
          A boy of eight takes it up one-handed, and names his price afterwards. Bea looks down at {hero}
          without scorn. "Next time, count rivets," she calls. "It keeps your mind off the drop."
        effects: [{coin: -3}, {flag: heights-rivets}]
      - id: climb
        label: Climb thirty rungs
        flaw: resist
        check: {skill: athletics}
        success:
          text: >
            {hero} delivers the can without once looking down. Bea is sitting on the platform, grey in the
            face, and pretends to be admiring the view. "Next time, count rivets," she says. "It's how I do
            it. Fifty years, and I'm scared every day."
          effects: [{flag: heights-rivets}]
        failure:
          text: >
            At the twentieth rung {hero} looks down, and falls. Bea has to fetch the can herself.
          effects: [{harm: light}, {condition: shaken}]
      - id: throw
        label: Lob the can up to her
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            {hero} drops it on her hook. "Show-off," says Bea.
        failure:
          text: >
            The can misses, and comes back down with the lid off. You pay her for the oil that you are
            wearing.
          effects: [{condition: reeking}, {coin: -2}]

  - id: heights-catwalk
    kind: flaw
    title: The Short Way
    text: >
      The land has cracked across your path, and there are stars at the bottom. One of the lamp masts has
      fallen over the gap. Bea Kowalik, the old lamplighter, is strolling along it with her oil can, stopping
      now and then to rub her left arm. "Wide as a sidewalk," she tells {hero}. It is as wide as a tray.
    choices:
      - id: round
        label: Insist on going round
        flaw: give-in
        text: >
          Bea comes too, for the company. On the way she shows {hero} how a rigger's harness
          buckles, and makes a present of her spare.
        effects: [{haste: -2}, {flag: heights-harness}]
      - id: cross
        label: Cross, looking only at her back
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            {hero} gets over by studying a darn in Bea's jersey, and so sees her stop twice more and press a
            fist to her chest. "Indigestion," she says. "Who else is going to do the lamps?"
        failure:
          text: >
            {hero} locks solid in the middle. It takes hours, and the food bag has to be dropped to
            free a hand.
          effects: [{haste: -2}, {supplies: -3}]
      - id: jump
        label: Jump it, with a line to haul the rest
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            {hero} is over before there is time to think. The nervous follow in a sack.
          effects: [{haste: 1}]
        failure:
          text: >
            {hero} arrives chin first, a yard below the lip.
          effects: [{harm: light}]

  - id: heights-kite
    kind: flaw
    title: The Hoist
    text: >
      At the foot of the next mast is a note from Bea Kowalik, the lamplighter: KID, STAND ON THE PLANK.
      {hero} does, and a counterweight comes down. The plank is her freight hoist, and this is her idea of a
      lesson. It is six feet up already, and going to the top.
    choices:
      - id: jump
        label: Jump off before it gets any higher
        flaw: give-in
        text: >
          It is fifteen feet by the time {hero} has decided. The ground is hard, flat and wonderful.
        effects: [{harm: light}]
      - id: hold
        label: Hold on for the round trip
        flaw: resist
        check: {skill: might}
        success:
          text: >
            At the top is a shelf, with a sandwich for {hero} and a row of empty bottles labelled FOR THE
            HEART. She has been training a successor. The plank comes down again.
        failure:
          text: >
            {hero} holds on bravely until it is much too high to let go, and lets go.
          effects: [{harm: serious}]

  - id: heights-top
    kind: flaw
    title: Four Hundred Rungs
    text: >
      The lamp on this mast is out. Far off, a line of carts has missed its turning and is crawling towards
      the rim. At the very top something small hangs in a harness, turning in the wind, and an oil can lies
      burst at your feet. Bea's voice comes down the speaking tube. "It's my heart, kid. Is that the one with
      the shakes? Good. Come up and light this lamp."
    choices:
      - id: harness
        label: Buckle on her spare harness, and go up
        when: {flag: heights-harness}
        cost: {harm: light}
        text: >
          {hero} falls twice, and twice the harness holds. The lamp catches; the carts turn. "Now
          look," says Bea, and {hero} looks, and the whole world is lying there like a plate. They
          come down together.
        effects: [{overcome: afraid-of-heights}, {deed: "You climbed four hundred rungs for Bea Kowalik."}]
      - id: rivets
        label: Count rivets, however long it takes
        when: {flag: heights-rivets}
        cost: {days: 1}
        text: >
          There are six thousand and twelve. After the last one there is a lamp to light, an old
          woman to lower, and a sunrise, which {hero} stays up there to watch.
        effects: [{overcome: afraid-of-heights}]
      - id: climb
        label: Go up as you are
        check: {skill: athletics}
        success:
          text: >
            {hero} is too busy to be afraid until the lamp is lit, the carts have turned and Bea is down. By
            then the habit is broken.
          effects: [{overcome: afraid-of-heights}]
        failure:
          text: >
            A rung turns. {other} has to light the lamp, and then fetch down two people.
          effects: [{harm: light}, {condition: shaken}]
      - id: ground
        label: Stay afraid, and go to turn the carts
        text: >
          The carters bring her down, and load you with thanks. Bea gives {hero} her spyglass. "So
          you can see it from there," she says.
        effects: [{item: spyglass}, {supplies: 2}]

epilogues:
  - id: heights-after
    hero: true
    when: {overcame: afraid-of-heights, won: true}
    text: >
      Nobody needs the red lamps now, but {hero} has taken over the round. Bea Kowalik comes along
      in a deckchair, and criticises through the speaking tube.
