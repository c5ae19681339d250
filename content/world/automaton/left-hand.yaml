# The Automaton hero's ambition: a bequeathed hand has a job to finish.
quests:
  - id: automaton-left-hand
    kind: ambition
    people: automaton
    title: Four Pulls
    starts: {heritage: automaton, day: 6}
    summary: >
      {hero}'s left hand came by post, from a stranger's will. It has always been a good hand. Since the Roll
      Call it has taken to seizing any rope it passes, and pulling three times. It gathers itself for a
      fourth, and shakes, and lets go.
    stages:
      - {scene: automaton-hand-probate, site: port-punctual, lead: Look up the hand at the Probate Office in Port Punctual.}
      - {scene: automaton-hand-boat, site: diving-bell, lead: Take the hand to the top of the Diving Bell's line.}

scenes:
  - id: automaton-hand-probate
    kind: quest
    title: Previous Owners
    tags: [secret]
    text: >
      {hero} has come to learn who left this hand, and why it pulls at ropes. The Probate Office has a drawer for
      every part that ever changed bodies. The clerk reads the number on the wrist and says that the file is closed,
      at the testator's request, out of shame.

      The hand has crept along the counter and found the cord of the blind. One, two, three. It hangs there
      trembling, with the room half dark.
    choices:
      - id: speak
        label: Ask the hand itself
        check: {skill: machine-speech}
        success:
          text: >
            It clicks its knuckles, very low. It was a diver's tender. Four pulls means come up, all is well.
            All was not well, and it has never told a lie.
          effects: [{flag: automaton-hand-heard}]
        failure:
          text: >
            It makes a fist and hits {hero} in the face. The clerk, embarrassed, leaves a chart on the counter
            with a diving station ringed.
          effects: [{harm: light}]
        goto: automaton-hand-points
      - id: fee
        label: Pay to have the file unsealed
        cost: {coin: 6}
        text: >
          Pay Out Slowly, diver's tender. Had a man down when the sea left. Could not think how to tell him.
          Stayed at the line three hundred years, and wore out. To the diver he leaves nothing, "as he is not
          to know".
        effects: [{flag: automaton-hand-heard}]
        goto: automaton-hand-points
      - id: follow
        label: Unscrew it, and see where it goes
        text: >
          It drops off the counter and sets out on its fingertips. You trail it through the streets and a mile
          into the glare before you are sure of the bearing.
        effects: [{haste: -2}]
        goto: automaton-hand-points

  - id: automaton-hand-points
    text: >
      That night it takes a pencil and draws a boat, a long line, and a bell at the bottom. It goes over the
      line until the paper tears.
    effects: [{stage: automaton-hand-boat}]

  - id: automaton-hand-boat
    kind: quest
    title: The Top of the Line
    tags: [height]
    text: >
      {hero}'s left hand once belonged to a diver's tender, and the diver is still waiting in this bell. His signal
      line runs up a pinnacle of dead coral. A rowing boat is stuck on the tip, ninety feet in the air, where the
      sea dropped it. The diver will know if he is pulled from anywhere else.

      The coral is as rotten as biscuit, and flat grey things are tucked into all its holes. The hand has
      already started to climb.
    again: >
      The boat is still on top of the coral, and the ticks are back in their holes. The hand is already reaching for
      the first hold.
    choices:
      - id: climb
        label: Go up after it, and trust its grip
        check: {skill: iron-frame, difficulty: difficult}
        success:
          text: >
            Twice the footholds go, and all of {hero}'s weight hangs from five borrowed fingers. They know
            every inch.
        failure:
          text: >
            A ton of coral comes away, with {hero} under it. The second attempt is made up the heap.
          effects: [{harm: serious}]
        goto: automaton-hand-signal
      - id: clear
        label: Beat out the ticks, and cut steps
        fight:
          foes: [brine-tick, brine-tick, brine-tick]
          range: close
          won:
            text: >
              Their holes make a serviceable ladder.
            goto: automaton-hand-signal
          lost:
            text: >
              They drink what they can and go back to bed. The hand has to be fetched down with a pole.
          fled:
            text: >
              {hero} backs away with one arm stretched out behind, pointing.
      - id: scaffold
        label: Build a ladder from the wrecks, slowly
        cost: {days: 1}
        text: >
          You lash spars together until dark and again from dawn. The hand ties every knot, and drums its fingers
          between them.
        goto: automaton-hand-signal

  - id: automaton-hand-signal
    text: >
      The tender sat in this boat until he wore out, sooner than tell his diver that the sea had gone. The hand
      takes up the line and gives three pulls, which means wait. Three come back at once.

      Then more, in the slow spelling code. I HAVE A WINDOW. I CAN SEE IT HAS GONE. DID NOT LIKE TO SAY. AS
      LONG AS YOU ARE THERE. There is a pause. YOU WENT QUIET FOR SOME YEARS. IS THAT STILL YOU.
    choices:
      - id: truth
        label: Say that his friend is dead; call him up
        text: >
          The hatch opens. He climbs the coral, takes the hand in both of his, and tells it that it kept a
          lovely line. He pays no attention to the rest of {hero}. When he lets go, it lies quite still, and
          is only a hand.
        effects:
          - {flag: automaton-diver-up}
          - {teach: iron-frame}
          - {item: air-helmets}
          - {deed: "You gave the fourth pull, and brought the diver up."}
          - {complete: automaton-left-hand}
      - id: leave
        label: Lie, and leave him the hand for company
        cost: {harm: serious}
        text: >
          {hero} bolts it to the thwart, with a spring to keep it wound. As you climb down they are chatting
          about the weather. A gauntlet is pushed out through the bell's waste lock, for whoever it was that
          helped.
        effects:
          - {flag: automaton-hand-left}
          - {item: piston-glove}
          - {standing: {automaton: 1}}
          - {deed: "You left a hand in a boat, to keep a diver company."}
          - {complete: automaton-left-hand}
      - id: own
        label: Let the hand answer for itself
        when: {flag: automaton-hand-heard}
        text: >
          PARTLY, it spells, and then ALL WELL, and finds that it can. The diver comes up. He shows it the sea
          bed, on a slate: he has had time to chart every yard.
        effects:
          - {flag: automaton-diver-up}
          - {survey: 6}
          - {teach: machine-speech}
          - {grit: 2}
          - {deed: "You let a dead tender's hand finish its signal."}
          - {complete: automaton-left-hand}
