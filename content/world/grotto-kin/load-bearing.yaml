# A side quest: nine years in a wall.
quests:
  - id: grotto-kin-load-bearing
    title: Load-Bearing
    people: grotto-kin
    rumoured: true
    summary: >
      Twelve years ago a man in Sill lost an argument and walked into the wall. The town has settled on
      him since. Now he wants to come out. He says that there is something else in there, and it is
      getting closer.
    stages:
      - {scene: grotto-kin-wall-orl, site: sill, lead: Speak to the man in the wall at Sill.}
      - {scene: grotto-kin-wall-prop, site: coal-hole, lead: Fetch an iron prop from the Coal Hole.}
      - {scene: grotto-kin-wall-out, site: sill, lead: Get Orl out of the wall.}

recruits:
  - id: grotto-kin-orl
    name: Orl
    heritage: grotto-kin
    skills: {might: adept, endurance: adept}

scenes:
  - id: grotto-kin-wall-orl
    kind: quest
    title: The Man in the Wall
    tags: [home]
    text: >
      Orl walked into this wall in a sulk, years ago. His wife moves a calendar, and there is his face. He
      is now holding up three floors and the infant school.

      "It was about a spoon," says Orl. "I was wrong. I'll say so." Dust runs from his lip. "There's
      something else in the stone. It comes a yard a night. It's been coming since the winter. Last night
      it touched my heel."
    choices:
      - id: prop
        label: Go for a prop to take the weight
        text: >
          "Be quick," he says. His wife hangs the calendar up again.
        effects: [{stage: grotto-kin-wall-prop}]
      - id: design
        label: Contrive an arch from the furniture
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: average}
        success:
          text: >
            A bedstead, two dressers and the spoon. {hero} has it standing by suppertime.
          effects: [{flag: grotto-kin-wall-propped}]
          goto: grotto-kin-wall-out
        failure:
          text: >
            It stands until someone thinks about it. You will need iron.
          effects: [{harm: light}, {stage: grotto-kin-wall-prop}]
      - id: now
        label: Pull him out now, and let the roof fall
        goto: grotto-kin-wall-out

  - id: grotto-kin-wall-prop
    kind: quest
    title: Spare Iron
    tags: [dark]
    text: >
      You need an iron prop to hold up the roof when Orl comes out of his wall. This gallery has dozens,
      all jammed sideways against one patch of rock. The rock bulges in the shape of a shoulder. As you
      watch, it heaves, and an iron bar bends with a squeal.

      "Don't touch those!" shouts the toll-keeper, from well back. "It killed two of my diggers. I'll sell
      you a new one."
    choices:
      - id: choose
        label: Ease out a prop without freeing it
        check: {skill: notice, difficulty: average}
        success:
          text: >
            {hero} taps along the props until one rings slack. You draw it out an inch at a time, with
            fingers scrabbling behind the rock. The rest hold.
        failure:
          text: >
            {hero} pulls the wrong prop. An arm of slate bursts from the wall and dashes {hero} against
            the roof. You tear loose and flee, dragging the iron.
          effects: [{harm: serious}]
        effects: [{flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]
      - id: loose
        label: Free the thing, and fight it for a prop
        text: >
          You knock the props away, and the wall explodes. The thing is a man to the ribs and slate below,
          and it comes at you fast, on its knuckles.
        fight:
          foes: [grotto-kin-halfway]
          range: close
          won:
            text: >
              It cracks across, and stops crawling. Another like it is closing on Orl. The toll-keeper
              thrusts a prop and the day's tolls at you. "Run!"
            effects: [{coin: 4}, {flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]
          lost:
            text: >
              It hurls you down the gallery and sinks into the rock, dragging every prop after it. You
              must get Orl out without one.
            effects: [{stage: grotto-kin-wall-out}]
          fled:
            text: >
              You flee with slate fists pounding the floor behind you, and dare not stop for a prop.
            effects: [{stage: grotto-kin-wall-out}]
      - id: buy
        label: Buy a new prop from the toll-keeper
        cost: {coin: 6}
        text: >
          She snatches the money and rolls you a prop. Behind you another bar snaps. You shoulder the
          iron and hurry back towards Sill.
        effects: [{flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]

  - id: grotto-kin-wall-out
    kind: quest
    title: Coming Out
    tags: [dark]
    text: >
      The children have been cleared from the school overhead. You seize Orl by the wrists and heave. He
      slides out of the wall as far as the waist, grey with dust, gulping air. Then something jerks him
      back so hard that you hit the stone.

      "It's got my legs!" he screams. "It's climbing me!" Slate fingers come out of the wall and close on
      his belt.
    also:
      - when: {not: {flag: grotto-kin-wall-propped}}
        text: >
          There is no prop to take the weight. The ceiling splits, and slabs crash down on you.
        effects: [{harm-all: light}]
    choices:
      - id: both
        label: Drag out Orl and the thing, and fight it
        fight:
          foes: [grotto-kin-halfway, leftover]
          range: close
          won:
            text: >
              Your last blow scatters slate across the kitchen floor. Orl kicks a stone hand off his
              ankle, and crawls clear.
            goto: grotto-kin-wall-free
          lost: {goto: grotto-kin-wall-gone}
          fled: {goto: grotto-kin-wall-gone}
      - id: wrench
        label: Wrestle Orl out of its grip
        check: {skill: hand-to-hand, difficulty: difficult}
        success:
          text: >
            {hero} breaks the slate fingers one by one, and heaves. Orl flies out barefoot across the room.
            Behind the wall, something howls and beats on the stone.
          goto: grotto-kin-wall-free
        failure: {goto: grotto-kin-wall-gone}
      - id: winch
        label: Lock your joints, and winch him out
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            {hero} clamps on and backs away, gears screaming. The slate arm stretches, cracks and snaps
            at the shoulder, and Orl tumbles out on the floor.
          goto: grotto-kin-wall-free
        failure: {goto: grotto-kin-wall-gone}

  - id: grotto-kin-wall-free
    text: >
      Orl stands in the middle of the room, as far from every wall as he can get. His wife looks at him.
      She had got used to knowing where he was.

      "I can't sleep here," he says. "I want somewhere with no sides."
    effects: [{deed: "You pulled Orl out of the wall, with something climbing him."}]
    choices:
      - id: take
        label: Take him on the road
        text: >
          She packs him a lunch. She puts in the spoon.
        effects: [{recruit: grotto-kin-orl}, {standing: {grotto-kin: 1}}, {complete: grotto-kin-load-bearing}]
      - id: leave
        label: Make him stay, and apologise to his wife
        text: >
          He says it. It takes four words. She pays you with what she had saved for his funeral, and they
          drag the bed out into the street.
        effects: [{coin: 12}, {loot: fine}, {complete: grotto-kin-load-bearing}]

  - id: grotto-kin-wall-gone
    text: >
      His wrists go through your hands. The wall is smooth. After a moment a face comes up in it, in the
      usual place.

      "I'm quite all right now," it says. It is nearly his voice. "Leave the calendar down, dear."
    effects:
      - {later: {grotto-kin-wall-follows: 5}}
      - {deed: "You lost Orl to the thing in the wall."}
      - {fail: grotto-kin-load-bearing}

  - id: grotto-kin-wall-follows
    title: A Yard a Night
    text: >
      The thing that took Orl has followed you. There is a face in the stone beside your bedding. It was
      not there when you lay down. It has Orl's chin. It has been getting quicker.
    choices:
      - id: smash
        label: Smash it before the arms come
        fight: {foes: [grotto-kin-halfway], range: close, won: {text: "In the rubble is a spoon.", effects: [{grit: 1}]}}
      - id: run
        label: Leave the breakfast and run
        text: >
          You do not stop until noon. Behind you, slate arms are going through the breakfast things.
        effects: [{supplies: -2}, {condition-all: weary}]
