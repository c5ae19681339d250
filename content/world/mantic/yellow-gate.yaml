# The Mantic hero's ambition: one vision, and two ways to read it.
quests:
  - id: mantic-yellow-gate
    kind: ambition
    people: mantic
    title: The Yellow Gate
    starts: {heritage: mantic, day: 6}
    summary: >
      Since the cradle {hero} has foreseen one thing clearly: a yellow gate, a stranger, and tears. It has
      never been plain what sort. This morning the picture came so close that it smelt of paint. There is
      a woman in Already who enlarges such things.
    stages:
      - {scene: mantic-gate-enlarger, site: already, lead: Have the vision enlarged in Already.}
      - {scene: mantic-gate-wood, site: early-graves, lead: Look for the gate in the wood behind the Early Graves.}

scenes:
  - id: mantic-gate-enlarger
    kind: quest
    title: The Enlarger
    tags: [water, secret]
    text: >
      She works in a cellar that floods twice a day. The client is strapped to a chair at low water. "It
      comes up sharpest just before you drown," she says. "Some like me to pull the plug at the chin, but
      you lose the background."

      The sea is already feeling its way across the floor towards {hero}.
    choices:
      - id: under
        label: Stay under until the background clears
        check: {skill: foresight, difficulty: average}
        success:
          text: >
            Bars, hinges, a path, each blade of grass. {hero} even sees what is living in the hedge, and
            where it lies up.
          effects: [{flag: mantic-gate-sharp}]
          goto: mantic-gate-white
        failure:
          text: >
            The picture swells, and swells, and has a fish in it. You pump {hero} out on the cellar steps.
          effects: [{harm: serious}]
          goto: mantic-gate-white
      - id: low
        label: Sit through a whole day of small tides
        cost: {days: 1}
        text: >
          It comes up slowly, like a bruise.
        goto: mantic-gate-white
      - id: chin
        label: Pay her to touch up a shallow one
        cost: {coin: 5}
        text: >
          She fills in the edges by hand, from experience.
        goto: mantic-gate-white

  - id: mantic-gate-white
    text: >
      The gate is in the wood behind the Early Graves. And there is something that {hero} never noticed: a
      line of white along the top bar, and on the stranger's shoulders.

      The enlarger has gone very still. "That might be the frost that takes the Adrift," she says. "Or it
      might be snow." Nobody has ever foreseen snow this year. It would have to be winter.
    effects: [{stage: mantic-gate-wood}]

  - id: mantic-gate-wood
    kind: quest
    title: Wet Paint
    tags: [beast]
    text: >
      {hero} knows every stone of this path, and has never trodden it. At the end stands a gate with no
      fence, grey as driftwood. A short Clurian in a refugee's blanket is kneeling before it, stirring a
      pot of yellow. He is the stranger.

      He has not noticed that the stripes of shadow in the hedge are violet, and are gathering their eight
      feet under them.
    choices:
      - id: fight
        label: Get between the stranger and the hedge
        branch:
          - when: {flag: mantic-gate-sharp}
            text: >
              You know which gap it will use.
            fight:
              foes: [comb-tiger]
              ambush: band
              won: {goto: mantic-gate-stranger}
              lost: {text: "It leaves you in the ditch. He has gone up a tree, and will be there tomorrow."}
              fled: {text: "You draw it off through the wood, and lose the path."}
          - fight:
              foes: [comb-tiger, needle-fly]
              range: close
              won: {goto: mantic-gate-stranger}
              lost: {text: "You wake at dusk, clawed. The pot has a lid on it, and the gate is still grey."}
              fled: {text: "He runs one way and you another. He will have to come back for his brush."}
      - id: swing
        label: Open the gate at exactly the right time
        check: {skill: already-moving, difficulty: difficult}
        success:
          text: >
            {hero} lifts the latch and gives a small push. The tiger meets the end of the top bar in
            mid-air, and goes away to think.
          goto: mantic-gate-stranger
        failure:
          text: >
            It opens the other way. The beast rakes {hero} in passing, treads in the paint, and leaves in
            disgust.
          effects: [{harm: serious}]
          goto: mantic-gate-stranger

  - id: mantic-gate-stranger
    text: >
      His name is Col Tuckett. He carried the gate from the rim on his back, and it is all of the farm
      that he got out. His wife had always wanted it yellow. She was just behind him.

      He holds out a spare brush. The hawthorn overhead is in flower; one shake would lay a line of white
      along the bar. It could all come true today, harmlessly, and mean nothing else.
    choices:
      - id: today
        label: Paint it, shake the bough, and be free
        text: >
          The petals stick to the wet paint. He starts first, and then {hero} finds that they are the
          ordinary sort, for somebody else. Afterwards there is a clear space where the picture hung, and
          a great deal shows through.
        effects:
          - {teach: foresight}
          - {foresee: 2}
          - {deed: "You wept at the yellow gate, under hawthorn, and had done with it."}
          - {complete: mantic-yellow-gate}
      - id: winter
        label: Buy the paint, and promise to come in winter
        cost: {coin: 3}
        text: >
          {hero} presses the lid down. While the gate stays grey, the thing is still to come: frost or
          snow. Col says that he will keep the hinges oiled. Word gets along the shore that somebody has
          an appointment in December.
        effects:
          - {flag: mantic-gate-promised}
          - {grit: 2}
          - {standing: {mantic: 1}}
          - {deed: "You left the gate unpainted, and made an appointment for the winter."}
          - {complete: mantic-yellow-gate}
