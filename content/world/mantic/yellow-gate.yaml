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
      {hero} has always foreseen weeping at a yellow gate, and has come to have the vision made clearer.
      The enlarger works in a cellar that floods twice a day. The client is strapped to a chair at low
      water. "It comes up sharpest just before you drown," she says. "Some like me to pull the plug at the
      chin, but you lose the background."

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
          The water never passes {hero}'s chest, and the picture comes up slowly, like a bruise.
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
      This is the path of the vision. {hero} knows every stone of it, and has never trodden it. At the end
      stands a gate with no fence, grey as driftwood. A short Clurian in a refugee's blanket is kneeling
      before it, stirring a pot of yellow. He is the stranger.

      He has not noticed the violet stripes in the hedge, where a comb tiger is gathering its eight feet
      under it.
    again: >
      The stranger has come back to his gate with the pot of yellow. The tiger has come back to the hedge.
    choices:
      - id: fight
        label: Get between the stranger and the tiger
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
        label: Swing the gate into the tiger's leap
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

      He holds out a spare brush. The vision had something white on the gate, and one shake of the
      hawthorn overhead would supply it. It could all come true today, harmlessly. Or {hero} could leave
      it unfulfilled, and gamble that the white is next winter's snow.
    choices:
      - id: today
        label: Paint it, shake the bough, and be free
        text: >
          The petals stick to the wet paint. Col starts crying first, and then {hero} does: ordinary
          tears, for somebody else's wife. Afterwards there is a clear space where the picture hung, and a
          great deal shows through.
        effects:
          - {teach: foresight}
          - {foresee: 2}
          - {deed: "You wept at the yellow gate, under hawthorn, and had done with it."}
          - {complete: mantic-yellow-gate}
      - id: winter
        label: Buy his paint, and vow to return in winter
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
