# The four warp gates.
scenes:
  - id: xagzan-gate-goods-inward
    kind: site
    title: A Delivery
    where: [goods-inward]
    tags: [secret]
    text: >
      The rain stops blowing through. The attendant gets out of his deckchair, which he has never been
      known to do. Something is arriving that was sent before the Stop and has been three centuries in
      between: a long crate, furred with violet mould, easing out of the air an inch at a time. The
      label says LIVE. One end has been opened from inside, and neatly shut again.
    choices:
      - id: open
        label: Sign for it, and open it
        fight:
          foes: [gate-hound, vacuum-eel]
          range: close
          won:
            text: >
              The beasts had only been nesting in the crate. Under the litter, the goods are still in
              their grease.
            effects: [{loot: fine}, {coin: 4}]
      - id: taste
        label: Taste which end of the crate is occupied
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            The far end tastes of hunger. {hero} saws off the near end, and kicks the remainder back
            where it came from.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero} has put a tongue into the place between the gates, and it comes back knowing things.
          effects: [{condition: star-sick}]
      - id: push
        label: Help him to push it back
        check: {skill: might, difficulty: average}
        success:
          text: >
            It goes in with a sound of claws sliding down a plank. When he has his breath, the attendant
            shows you on your map where the other gates come out.
          effects: [{reveal: tradesmens-gate}, {reveal: wet-gate}, {reveal: returns-gate}]
        failure:
          text: >
            It goes in, at last. But while {hero}'s shoulder was against the lid, something on the other
            side had its mouth there.
          effects: [{harm: light}]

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
        label: Bellow her answer in after it
        when: {heritage: anuran}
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
            traces burn through and it bounds away into the sky.
          effects: [{haste: 5}]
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
