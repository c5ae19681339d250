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
      You need an iron prop, to take the weight off Orl, the man in the wall at Sill. A side gallery here
      is jammed with dozens. None of them is holding up the roof. They have all been set sideways, against
      one patch of wall, and the patch bulges in the shape of a shoulder. The toll-keeper has new props
      for sale, and advises you to buy one.
    choices:
      - id: choose
        label: Find a prop that can be spared
        check: {skill: notice, difficulty: average}
        success:
          text: >
            {hero} taps along them, and one rings slack. You walk it out on tiptoe.
        failure:
          text: >
            {hero} unscrews the wrong one, and the wall splits. An arm of slate comes through, and mauls
            {hero} before you can get away with the prop.
          effects: [{harm: serious}]
        effects: [{flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]
      - id: loose
        label: Let the thing out, and kill it
        text: >
          You kick the props away. It falls into the gallery, a man to the ribs and slate below, and comes
          at you on its knuckles.
        fight:
          foes: [grotto-kin-halfway]
          range: close
          won:
            text: >
              So that is what is creeping up on Orl. The toll-keeper has been afraid of this one for
              years, and gives you a prop and the day's tolls.
            effects: [{coin: 4}, {flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]
          lost:
            text: >
              It drags the props into the rock after it, every one. You will have to manage without.
            effects: [{stage: grotto-kin-wall-out}]
          fled:
            text: >
              You leave the gallery to it, and go back to Orl with nothing.
            effects: [{stage: grotto-kin-wall-out}]
      - id: buy
        label: Buy a new prop
        cost: {coin: 6}
        text: >
          She counts your money, then counts the props in the gallery. She does that every day, she says.
        effects: [{flag: grotto-kin-wall-propped}, {stage: grotto-kin-wall-out}]

  - id: grotto-kin-wall-out
    kind: quest
    title: Coming Out
    tags: [dark]
    text: >
      The school has been sent home. You take Orl by the wrists. He comes out as far as the waist, grey
      and flat as a kipper. Then he stops.

      Then he goes back in an inch.

      "It's got my legs," he says, quite quietly. "It's climbing me."
    also:
      - when: {not: {flag: grotto-kin-wall-propped}}
        text: >
          With nothing under it, the ceiling begins to come down in plates.
        effects: [{harm-all: light}]
    choices:
      - id: both
        label: Haul out Orl and whatever has him
        fight:
          foes: [grotto-kin-halfway, leftover]
          range: close
          won:
            text: >
              It lies on the kitchen floor in pieces. It wore a wedding ring. Somebody else once lost an
              argument.
            goto: grotto-kin-wall-free
          lost: {goto: grotto-kin-wall-gone}
          fled: {goto: grotto-kin-wall-gone}
      - id: wrench
        label: Tear him out of its grip
        check: {skill: hand-to-hand, difficulty: difficult}
        success:
          text: >
            {hero} gets a foot on the wall and throws him. His boots stay behind. You hear them being tried
            on.
          goto: grotto-kin-wall-free
        failure: {goto: grotto-kin-wall-gone}
      - id: winch
        label: Lock every joint, and walk backwards
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            Something has to give. It is an arm, and it is not one of Orl's.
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
