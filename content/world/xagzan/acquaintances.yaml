# Old acquaintances, met again among the Xagzan.
scenes:
  - id: xagzan-gubbolo-boo
    kind: encounter
    title: Natural Causes
    when: {met: gubbolo}
    cast: [gubbolo]
    tags: [bargain]
    text: >
      A very old Xagzan is being carried away from the rim in a padded litter. Behind a rock ahead of it
      crouches Gubbolo, the old assassin, holding a pair of cymbals as if they were dirty.

      "Her heirs want it to look natural," he mutters. "One good start will finish her. Fifty years in the
      profession, the profession, and I am to say boo." The litter is coming round the bend.
    also:
      - when: {flag: gubbolo-teeth-returned}
        text: >
          He taps the teeth that you gave back. "You dealt fairly with me. What would you do?"
      - when: {flag: gubbolo-shamed}
        text: >
          "It is the only work I can get, since word got round about you and me," he adds.
    choices:
      - id: pride
        label: Tell him that it is beneath him
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} asks what they will put on his stone. He lays the cymbals down, one at a time. When the
            litter has gone by, he gives you the heirs' advance, so as not to have touched it.
          effects: [{coin: 6}, {deed: "You talked Gubbolo out of frightening an old woman to death."}]
        failure:
          text: >
            Stung, he proves that he can still bite. {hero} manages not to cry out until the litter is
            well past.
          effects: [{harm: light}]
      - id: ambush
        label: Bite him, and take the cymbals on your head
        when: {heritage: anuran}
        cost: {harm: light}
        check: {skill: bite-from-behind, difficulty: routine}
        success:
          text: >
            He goes down without a tinkle. "Lovely," he whispers, face in the dirt. "Who taught you?
            Drop the shoulder a little, next time."
          effects: [{teach: sneaking}]
        failure:
          text: >
            He falls on the cymbals. A thin hand slides out between the curtains of the litter, and
            hangs there.
          effects: [{standing: {xagzan: -1}}]
      - id: warn
        label: Walk out and warn her, very gently
        text: >
          You lead up to it for two hours. "My nephews," she says at last. "How enterprising." She has
          the bearers take her slowly past the rock, coughing, so that he need not be embarrassed.
        effects: [{haste: -2}, {standing: {xagzan: 1}}]

  - id: xagzan-perpetua-calls
    kind: encounter
    title: Not Convenient
    when: {flag: perpetua-owed, doom: 25}
    cast: [perpetua]
    tags: [crowd, oath]
    text: >
      Aunt Perpetua takes hold of the wool on your wrist before she says hello. Under the tarpaulin of her
      soup wagon lie nineteen Xagzan, packed like spoons and breathing by turns. They were burnt out on
      account of the Receiver. Ahead is a barricade, where men with sacks over their heads are feeling
      every traveller's chest for a second beat.

      "You owe me," she says, "and I'm calling it in. Get them through."
    choices:
      - id: fever
        label: Pass them off as fever dead
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            {hero} offers to lift the tarpaulin, coughing. The barricade is dragged aside. Beyond it,
            Perpetua unpicks your knot, thinks, and ties it the other way round.
          effects: [{flag: xagzan-sheltered}, {standing: {xagzan: 1, clurian: 1}}]
        failure:
          text: >
            One of them tries the load with a pitchfork. The girl it goes into makes no sound. {hero}
            does, and takes the second thrust while the wagon bolts through.
          effects: [{flag: xagzan-sheltered}, {harm: serious}]
      - id: names
        label: Name the men, and stand them all a drink
        when: {heritage: clurian}
        cost: {coin: 4}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            {hero} goes by the boots, and asks after each one's mother. In five minutes they are helping
            to push.
          effects: [{flag: xagzan-sheltered}, {standing: {xagzan: 1}}, {rumour: 1}]
        failure:
          text: >
            They are cousins, all right, and will tell the family whose side {hero} took. The wagon
            slips by during the row.
          effects: [{flag: xagzan-sheltered}, {standing: {clurian: -1}}]
      - id: storm
        label: Clear the barricade
        fight:
          foes: [bandit-chief, bandit, bandit]
          won:
            text: >
              The wagon rolls over the wreckage. From under the tarpaulin, nineteen hands come out to be
              shaken.
            effects: [{flag: xagzan-sheltered}, {standing: {xagzan: 2}}]
      - id: refuse
        label: Tell her that you have a world to save
        text: >
          "So had I," she says, and turns the wagon off the road, to try the long way round. You go
          through the barricade unhindered.
        effects: [{standing: {xagzan: -1, clurian: -1}}, {haste: 1}]

  - id: xagzan-eudoa-dances
    kind: encounter
    title: The Next Step
    when: {met: eudoa}
    cast: [eudoa]
    tags: [sorcery]
    text: >
      Some Spenders, the Xagzan who burn their heartbeats on pleasure, have hung their lanterns over a
      crossroads, and in the midst of them, like a heron among hens, is Eudoa, the Mantic who failed to
      die on her day. She has never before moved a foot without knowing where it would land. Her shins are
      black and blue. Her teacher, a withered boy, is holding her up by spell, and has not told her what
      it costs. His lips have gone the colour of slate.
    also:
      - when: {flag: eudoa-urged-on}
        text: >
          "Look what comes of getting me out of that grave!" she calls.
      - when: {flag: eudoa-left}
        text: >
          "I got tired of the grave," she calls. "No thanks to you."
    choices:
      - id: cut-in
        label: Cut in, and partner her yourself
        check: {skill: performance, difficulty: average}
        success:
          text: >
            Halfway through the reel she does something that nobody taught her, and shrieks with
            astonishment. The boy, lying flat on his back, beats time with one finger.
          effects: [{condition-all: inspired}]
        failure:
          text: >
            There is a great deal of her, and it all comes down on {hero}. "I had no idea that would
            happen," she says, radiant.
          effects: [{condition: lamed}]
      - id: catch
        label: Be wherever she is about to fall
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            She falls for twenty minutes together, and {hero} is always there. The Spenders take it for
            a new dance, and pay to be shown.
          effects: [{coin: 6}]
        failure:
          text: >
            Eudoa has no future to read. {hero} waits with open arms on the wrong side.
          effects: [{harm: graze}, {condition: shaken}]
      - id: tell
        label: Tell her what the lesson is costing
        text: >
          She sits down at once. "I am using up his, and I had mine for nothing." The boy is furious
          with you. She tells you all the news of the road, with her eyes on her feet.
        effects: [{rumour: 2}, {standing: {xagzan: -1}}]
