quests:
  - id: clurian-nobodys-cousin
    title: Nobody's Cousin
    people: clurian
    rumoured: true
    summary: >
      A hedger in Pottle Cross has been proved to be related to no one at all. The college of Ibid
      has sent for him, with a jar. He is asking in the market whether anyone would see him to the
      place where he was found.
    stages:
      - {scene: clurian-eben-jar, site: pottle-cross, lead: Reach the hedger in Pottle Cross before the scholars do.}
      - {scene: clurian-eben-bed, site: seed-ark, lead: "Take Eben to the Seed Ark, where he was found as a baby."}

recruits:
  - id: clurian-eben
    name: Eben Found
    heritage: clurian
    skills: {wilds: adept, might: apprentice}

scenes:
  - id: clurian-eben-jar
    kind: quest
    title: The Specimen
    tags: [authority]
    text: >
      Eben Found, the only Clurian who is nobody's cousin, is hiding up the saddler's chimney. In the
      street Great Brains from the college sit steaming on their bearers. They have come to collect him,
      with a six-foot bell jar, already labelled.

      "All my life I've been asked whose I am," says the chimney. "I was found under a leaf by the Seed
      Ark, that's all I know. I'd like to see the place before I'm pickled."
    choices:
      - id: roofs
        label: Smuggle him out over the roofs
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            You leave his boots sticking out of the fireplace. The scholars are still reasoning with them
            at dusk.
          effects: [{stage: clurian-eben-bed}]
        failure:
          text: >
            A goose gives the alarm. You get him away through a cucumber frame, with the jar clinking
            along behind you.
          effects: [{harm-all: graze}, {flag: clurian-eben-followed}, {stage: clurian-eben-bed}]
      - id: smash
        label: Smash the jar, and march him out the front
        fight:
          foes: [college-proctor, college-proctor]
          range: close
          won:
            text: >
              The jar goes with a boom that lifts every pigeon in town. Eben walks up the high street,
              black with soot, and people who have never lent him anything cheer.
            effects: [{standing: {clurian: 1, great-brain: -1}}, {stage: clurian-eben-bed}]
          lost:
            text: >
              While you are being sat on and lectured, Eben gets out by the chimney pot. He meets you in
              the lane, with the scholars not far behind.
            effects: [{flag: clurian-eben-followed}, {stage: clurian-eben-bed}]
          fled:
            text: >
              You run, and he runs with you. The cart turns round and follows.
            effects: [{flag: clurian-eben-followed}, {stage: clurian-eben-bed}]
      - id: expedition
        label: Let the scholars come too, as an expedition
        text: >
          They are delighted to see the specimen in its habitat, and provide the sandwiches. Whatever you
          find there, they will want their share. Eben rides on the cart, not quite touching the jar.
        effects: [{supplies: 3}, {flag: clurian-eben-followed}, {stage: clurian-eben-bed}]
      - id: refute
        label: Find the flaw in their proof
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: average}
        success:
          text: >
            {hero} asks whether they have allowed for lodgers. They go white, and start again from the
            beginning. Eben walks out between them.
          effects: [{grit: 1}, {stage: clurian-eben-bed}]
        failure:
          text: >
            There is no flaw. Eben escapes during the argument, but {hero} has let slip where you are
            taking him.
          effects: [{flag: clurian-eben-followed}, {stage: clurian-eben-bed}]
      - id: sell
        label: Sell him to the scholars
        text: >
          They promise that there will be air holes. He looks at you through the glass all the way up the
          street.
        effects:
          - {coin: 14}
          - {standing: {great-brain: 1, clurian: -1}}
          - {deed: "You sold the only man without a cousin to the college of Ibid."}
          - {fail: clurian-nobodys-cousin}

  - id: clurian-eben-bed
    kind: quest
    title: Under a Leaf
    tags: [dark]
    text: >
      You have brought Eben, the man with no cousins, to where he was found as a baby. He walks into the
      green dark as if he had left it yesterday. Past the barley, past the beans, he stops at a rack of
      glass pods, each the size of a loaf. One is split. Between you and its label hangs a curtain of
      vines, with a drommet's skeleton half way up.
    again: >
      The vines have let themselves down again in front of the split pod.
    choices:
      - id: hack
        label: Hack a way through
        fight:
          foes: [gallows-vine, walking-puffball]
          range: close
          won:
            text: >
              Eben lays the last stem over, neatly, as he would a hedge.
            goto: clurian-eben-label
          lost:
            text: >
              Eben cuts you down one at a time and drags you out to the daylight.
          fled:
            text: >
              You back out with a noose still round one ankle.
      - id: prune
        label: Find the root, and ring it
        check: {skill: wilds, difficulty: difficult}
        success:
          text: >
            {hero} crawls in beneath the nooses and makes one cut. The whole curtain sighs and lets go.
          goto: clurian-eben-label
        failure:
          text: >
            {hero} cuts the wrong root. While the vine is busy throttling its attacker, Eben slips past
            and finds the right one.
          effects: [{harm: serious}]
          goto: clurian-eben-label

  - id: clurian-eben-label
    text: >
      He wipes the plate with his cuff. CLURIAN, HARDY. ORIGINAL STOCK. IN CASE OF FAILURE OF MAIN CROP.
      He was packed with the seeds, a thousand years ago. The date is there, and under it a list of the
      families since raised from the same line: Pottle, Dabbery, Marrowby, Tuckett.

      "I'm not their cousin," says Eben slowly. "I'm their uncle."
    also:
      - when: {flag: clurian-eben-followed}
        text: >
          Behind you, the scholars have read it too. They take the label and a viewing fee, under
          a statute, and leave him as a duplicate.
        effects: [{coin: -5}]
    choices:
      - id: proclaim
        label: Send him home to claim his nephews
        text: >
          He outranks the Aunts. By the week's end he has been lent more than he can store, and he
          sends the overflow after you.
        effects:
          - {flag: clurian-eben-uncle}
          - {standing: {clurian: 2}}
          - {coin: 12}
          - {deed: "You proved that Eben Found is everybody's uncle."}
          - {complete: clurian-nobodys-cousin}
      - id: join
        label: Keep it quiet, and ask him to join you
        text: >
          "All those birthdays," he agrees, with a shudder. He borrows a bootlace from {hero}, and
          ties his first knot.
        effects:
          - {recruit: clurian-eben}
          - {supplies: 3}
          - {deed: "You lent a bootlace to the man who was nobody's cousin."}
          - {complete: clurian-nobodys-cousin}
