# The ambition. `great-brain-legs` is how well prepared the hero's legs are.
quests:
  - id: great-brain-ten-steps
    kind: ambition
    people: great-brain
    title: Ten Steps
    starts: {heritage: great-brain, day: 7}
    summary: >
      A note has come, in pencil. Old Gudge, the bearer who carried {hero} from the cradle, is dying in the back
      room of the Bearers' Rest. No employer may be carried past the rack at that door, and it is ten steps from
      there to the bed. {hero} has never taken one.
    stages:
      - {scene: great-brain-steps-clinic, site: ibid, lead: "Ask the Department of Extremities, in Ibid, how walking is done."}
      - {scene: great-brain-steps-door, site: bearers-rest, lead: "Be set down at the door of the Bearers' Rest, and go in to Gudge."}

scenes:
  - id: great-brain-steps-clinic
    kind: quest
    title: The Department of Extremities
    text: >
      To reach the deathbed of old Gudge, {hero} must learn to walk ten steps. Doctor Phalangia finds {hero}'s legs
      under the blanket and measures them with a hatpin. "Firstly, they are all there. Secondly, the load is absurd.
      You could build them up, which hurts. Or I could draw off a few pounds from the top."

      She nods at a shelf of labelled jars. One says GEOMETRY. One says MOTHER.
    choices:
      - id: train
        label: Build them up, between two ropes
        check: {skill: endurance, who: hero}
        success:
          text: >
            By evening {hero} has stood for a count of four, and has a thing like a pea on each calf. The Doctor
            calls in her students to see.
          effects: [{clock: {great-brain-legs: 1}}, {stage: great-brain-steps-door}]
        failure:
          text: >
            {hero} discovers falling, and repeats the experiment until it is beyond dispute.
          effects: [{harm: light}, {stage: great-brain-steps-door}]
      - id: theory
        label: Derive walking from first principles
        check: {skill: deduction, who: hero}
        success:
          text: >
            It is only toppling, with interruptions. {hero} has more to topple than most, and works out where to
            put each foot to an eighth of an inch.
          effects: [{clock: {great-brain-legs: 1}}, {stage: great-brain-steps-door}]
        failure:
          text: >
            {hero} proves that it cannot be done, and for some days is alarmed to see other people at it.
          effects: [{condition: shaken}, {stage: great-brain-steps-door}]
      - id: drain
        label: Have her draw off the weight
        cost: {harm: light}
        text: >
          The needle is as long as a fishing rod. It takes six languages, and something from about the age of five,
          to do with a sledge. She pays the usual rate for them.
        effects: [{clock: {great-brain-legs: 2}}, {flag: great-brain-lightened}, {coin: 6}, {stage: great-brain-steps-door}]

  - id: great-brain-steps-door
    kind: quest
    title: The Rack
    tags: [crowd]
    text: >
      No employer may be carried in here, so {other} sets {hero} upright on the mat, and lets go. The darts stop.
      Ten steps away is the bed where Gudge, {hero}'s first bearer, is dying.

      One. Two. The floor is a long way down and swings about. Three. At four, a big young bearer with a
      whip scar on his ear stretches out his legs across the way, and goes on drinking.
    choices:
      - id: order
        label: Order him to move
        check: {skill: overbear, who: hero, difficulty: routine}
        success:
          text: >
            His legs obey before he can stop them. Five, six, seven, through a silence like a cellar. He will not
            forgive either of you.
          effects: [{standing: {clurian: -1}}]
          goto: great-brain-steps-last
        failure:
          text: >
            "Not in here," he says. {hero} has to go round him, sideways, and it uses up nearly everything.
          effects: [{clock: {great-brain-legs: -1}}]
          goto: great-brain-steps-last
      - id: please
        label: Say "please", for the first time
        check: {skill: persuasion, who: hero}
        success:
          text: >
            It is mispronounced. He looks at the shaking knees, and draws in his own. Five. Six. Someone has begun
            counting under her breath, and then they all are.
          effects: [{clock: {great-brain-legs: 1}}]
          goto: great-brain-steps-last
        failure:
          text: >
            It comes out as "secondly". {hero} goes over his shins like a dropped melon, and gets up again by a table
            leg, with nobody helping.
          effects: [{harm: light}]
          goto: great-brain-steps-last

  - id: great-brain-steps-last
    text: >
      Eight. {hero}'s neck is giving way, and there is blood in one slipper. From the bed comes a voice that used to
      arrive through the seat of the harness. "Who's that? I don't know that tread."

      There is a chair back within reach. Nobody would say that it counted against you.
    choices:
      - id: ready
        label: Take the last two, as practised
        when: {clock: {great-brain-legs: 2}}
        text: >
          Nine. Ten. They are small, but they are textbook.
        goto: great-brain-steps-bed
      - id: dare
        label: Lean at the bed, and trust the feet
        when: {not: {clock: {great-brain-legs: 2}}}
        check: {skill: nerve, who: hero}
        success:
          text: >
            The head sets off, and the legs run underneath it in terror. Nine-ten.
          goto: great-brain-steps-bed
        failure:
          text: >
            Nine. Something snaps in the ankle, with a sound like a pencil. Ten is taken on that.
          effects: [{harm: serious}, {condition: lamed}]
          goto: great-brain-steps-bed
      - id: chair
        label: Give up, and be carried the rest
        text: >
          At once four bearers are on their feet, from habit, and {hero} arrives at the bedside at the usual height.
          Gudge talks kindly to the underside of a chin for an hour, and dies on Friday.
        effects: [{grit: 1}, {fail: great-brain-ten-steps}]

  - id: great-brain-steps-bed
    text: >
      Gudge has shrunk, all but the shoulders. He looks at {hero}, level, across a foot of blanket, and takes his
      time about it.

      "So that's your face," he says. "Thirty years, and I only ever had the chin."
    also:
      - when: {flag: great-brain-lightened}
        text: >
          He asks if {hero} remembers the sledge. {hero} asks him to tell it anyway.
      - text: >
          He lasts until morning. He leaves {hero} his crampons, which will never fit, and some advice about knees.
        effects:
          - {item: crampons}
          - {teach: endurance}
          - {deed: "A Great Brain of your band walked ten steps to a bearer's bedside."}
          - {complete: great-brain-ten-steps}
