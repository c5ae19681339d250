# The four warp gates.
scenes:
  - id: xagzan-gate-goods-inward
    kind: site
    title: Express from Xag
    where: [goods-inward]
    tags: [sorcery, beast]
    text: >
      A rider bursts out of the gate on a lathered beast, in the livery of three centuries ago. She left
      Xag on the morning that the way was shut, and has been in between ever since. She thinks that it
      took a minute. "Sign quickly," she says, holding out a parcel. "There are hounds behind me, and I
      have left the baby with a neighbour."

      She is already turning to go back. Nothing lies that way now but the hounds.
    choices:
      - id: hold
        label: Seize her bridle, and meet the hounds here
        fight:
          foes: [gate-hound, vacuum-eel]
          range: close
          won:
            text: >
              Afterwards the attendant shows her the calendar. She reads it for some time. Then she hands
              you the parcel, since whoever it was for is dead.
            effects: [{loot: fine}, {standing: {xagzan: 1}}, {deed: "You kept a rider from Xag from going back into the gate."}]
      - id: other
        label: Coax her away to try the other gates
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            {hero} says that this one is closed for repairs. She marks the other three on your map, and
            gallops for the nearest. The hounds lose the scent. Someone else will have to tell her.
          effects: [{reveal: tradesmens-gate}, {reveal: wet-gate}, {reveal: returns-gate}]
        failure:
          text: >
            She sees pity in your faces, and panics. She rides {hero} down, and is into the gate at a
            gallop.
          effects: [{harm: light}]
      - id: truth
        label: Tell her the year, in colours that cannot lie
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            She believes it at once, and {hero} goes grey with her. She screams into the gate until the
            hounds turn tail. Later she asks to be taken to her own people.
          effects: [{standing: {xagzan: 2}}, {condition: shaken}, {haste: -1}]
        failure:
          text: >
            She has never seen a Lacertilian, and the colours mean nothing. A hound has {hero} by the tail
            before she understands.
          effects: [{harm: light}]
      - id: sign
        label: Sign, and let her ride home happy
        text: >
          She waves as she goes in, and the hounds turn to follow her. You hear how far she gets. The
          parcel is yours.
        effects: [{loot: fine}, {condition-all: shaken}]

  - id: xagzan-gate-tradesmens
    kind: site
    title: To Follow
    where: [tradesmens-gate]
    text: >
      This gate has always been slow with sounds. As you stand by the scraper, a man's voice comes out of
      it, quite close, with no man. "There, that wasn't so bad," it says. "Give me your hand, Enia. Enia?"

      A grey-haired Mantic is sitting in the hedge. She is Enia. She was seven when her father stepped
      into the gate, and she let go of his hand. His voice comes round every day at this time, she says,
      and she has never managed to answer quickly enough.
    choices:
      - id: mimic
        label: Split your throat, to send her answer in
        when: {heritage: anuran}
        cost: {harm: light}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            {hero} does it in a child's voice, loud enough to overtake fifty years. There is a pause.
            "Good girl," says the gate. "Stay there." She tells you everything that she has foreseen for
            you.
          effects: [{foresee: 3}, {standing: {mantic: 1}}]
        failure:
          text: >
            The shout comes back out of the gate, with all the others that were ever lost in it.
          effects: [{condition-all: deafened}]
      - id: reach
        label: Put an arm in, and feel for his hand
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            It is there, and warm. {hero} guides hers to it. She does not pull, or go through; she
            stands with her arm in the air. Her bag is yours, she says, without turning her head.
          effects: [{loot: common}, {foresee: 2}, {deed: "You gave Enia her father's hand at the Tradesmen's Gate."}]
        failure:
          text: >
            There are a great many hands in there, and they have all been waiting.
          effects: [{harm: light}, {condition: shaken}]
      - id: listen
        label: Stay, and hear what else comes round
        text: >
          Carters' gossip arrives until dusk, from all over the world and every century. A little of it
          is still true.
        effects: [{rumour: 2}, {haste: -2}]

  - id: xagzan-gate-wet
    kind: site
    title: Counting Heads
    where: [wet-gate]
    tags: [child, water]
    text: >
      The Anuran children have stopped their game. One of them went in by the sunken part of the ring,
      under the mud, where nobody has ever tried. That third of the gate does not open where the rest
      does. They tied a line to him first. It runs down into the slime as taut as a wire, and there is
      frost creeping up it.
    choices:
      - id: dive
        label: Follow the line down
        check: {skill: waters, difficulty: average, timed: true}
        success:
          text: >
            {hero} comes up through a hole in a frozen canal, under the black towers of Xag. Muffled
            people are rubbing the child with their own scarves. They hand him over, with a present, and
            ask what the light is on {hero}'s clothes.
          effects: [{loot: fine}, {standing: {anuran: 1}}]
        failure:
          text: >
            {hero} meets the ice from underneath, and finds the child by touch. They are both blue when
            you land them.
          effects: [{harm: light}, {condition: chilled}, {standing: {anuran: 1}}]
      - id: haul
        label: Dig in your heels, and haul
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            It is just like a calving. He comes out with a pop, in a knitted hat, holding an icicle that
            he refuses to give up. Every adult in the marsh brings you dinner.
          effects: [{supplies: 3}, {standing: {anuran: 1}}]
        failure:
          text: >
            He comes, in the end. The frozen line has taken most of {hero}'s palms.
          effects: [{harm: light}]
      - id: trade
        label: Send food down the line, and hope
        cost: {supplies: 2}
        text: >
          The bag is drawn under. Soon the line slackens, and the child bobs up, wrapped in a stranger's
          coat. In the pocket is half the food.
        effects: [{supplies: 1}, {standing: {anuran: 1}}]

  - id: xagzan-gate-returns
    kind: site
    title: Faulty
    where: [returns-gate]
    tags: [machine, fire]
    text: >
      One crate has scorched a circle in the sand, and light is leaking from its seams. The docket
      reads: SUN, SMALL. SAMPLE. RETURNED AS TOO AFFECTIONATE. As you come near, the light crowds to
      your side of the box, and the nails begin to glow. It has been in there for a thousand years, and
      has heard footsteps before.
    choices:
      - id: rig
        label: Rig it a harness out of the other crates
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            {hero} builds a sort of chariot. The sun tows you across the desert, mad with joy, until the
            traces burn through and it bounds away into the sky. Your provisions have been cooked to
            cinders.
          effects: [{haste: 5}, {supplies: -2}]
        failure:
          text: >
            It gets out before the harness is on, and licks {hero}'s face.
          effects: [{harm: light}, {condition: dazzled}]
      - id: gentle
        label: Let it out, and teach it to sit
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            It is the size of a melon, and trembles all over with keeping its distance. You point at the
            gate and say, "Xag. Find them." It will warm one street, if it gets there. The Receiver
            loses days in looking into the report.
          effects: [{rival: 4}, {deed: "You sent a very small sun to look for Xag."}]
        failure:
          text: >
            It jumps up at everybody. Then it sees the Lamp, and is off, leaving you to put out the
            baggage.
          effects: [{harm-all: graze}, {supplies: -2}]
      - id: rummage
        label: Try the quieter crates instead
        check: {skill: locks, difficulty: average}
        success:
          text: >
            This one was sent back for being the wrong colour. Behind you, the light sinks slowly to the
            bottom of its box.
          effects: [{loot: fine}]
        failure:
          text: >
            This one was sent back for going off when opened.
          effects: [{harm: light}]
      - id: sit
        label: Sit with your backs to the box a while
        text: >
          The warmth goes into every old ache. It hums. When you get up to leave, it does not make a
          fuss.
        effects: [{heal-all: light}, {haste: -1}]
