# Encounters late in the doom.
scenes:
  - id: xagzan-paperweight
    kind: encounter
    title: The Paperweight
    where: [plains, hills, forest, clurian, mantic, tellurian]
    when: {doom: 50}
    tags: [cosmos, sorcery]
    text: >
      The fields on both sides have begun to lift, but one village is lying flat. In the middle of its
      green a Xagzan pedlar kneels with his palms on the grass. He is holding the place down by sorcery,
      and he was a young man on Monday. The villagers, who used to set dogs on him, are carrying out their
      furniture.

      "They think I can do this indefinitely," he says. "Could you tell them? I don't like to."
    choices:
      - id: order
        label: Get them moving, without the wardrobes
        check: {skill: intimidation, difficulty: average, timed: true}
        success:
          text: >
            {hero} puts an axe through a dresser, and the street empties. You carry the pedlar out last.
            He has a year or two left, and makes you take his tray.
          effects: [{loot: fine}, {standing: {xagzan: 1}}]
        failure:
          text: >
            They go back for a clock. He holds on until they are out with it, and then you are running
            down a lane that has become a staircase.
          effects: [{harm-all: light}]
      - id: command
        label: Take charge of the evacuation
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} has them numbered, loaded and on the road in short order, and makes each stop to
            thank him. He walks out on his own feet.
          effects: [{standing: {xagzan: 1, clurian: 1}}]
        failure:
          text: >
            {hero} has reached "sixthly" when the pedlar lies down.
          effects: [{harm-all: graze}, {lose-gear: 1}]
      - id: kneel
        label: Spend your own strength beside him
        cost: {harm: serious}
        text: >
          He lays {hero}'s hands under his own. The whole parish is pulling like a kite. Between you,
          you set it down so firmly that the country behind it stays put as well.
        effects: [{doom: -1}, {deed: "You helped a pedlar to hold a village on the ground."}]

  - id: xagzan-unfusing
    kind: encounter
    title: Sand Again
    where: [glass, xagzan]
    when: {doom: 50}
    tags: [cosmos]
    text: >
      There is a smell of oranges, and the plain goes dull. The Cosmos has found out that glass is only
      sand, fastened. A hiss runs towards you from the horizon, and behind it the ground is pouring away
      into the stars in long, bright falls. A Xagzan wedding party is just ahead of it, walking. They
      know perfectly well. None of them has ever learned to run.
    choices:
      - id: teach
        label: Frighten them into a gallop
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} comes at them roaring. The grandmother finishes first. Later, when they can speak,
            they present you with a bill for the beats and a larger sum in thanks.
          effects: [{coin: 6}, {standing: {xagzan: 1}}]
        failure:
          text: >
            They freeze, as they were brought up to. You get the bride and groom over your shoulders,
            and have no more shoulders.
          effects: [{harm-all: graze}, {condition: shaken}]
      - id: fuse
        label: Melt a causeway behind them
        when: {heritage: xagzan}
        cost: {harm: light}
        check: {skill: heart-sorcery, difficulty: average}
        success:
          text: >
            {hero} walks backwards, laying red glass as fast as it is undone. At the ridge the hiss
            falters, and goes no farther that day.
          effects: [{doom: -1}, {standing: {xagzan: 1}}]
        failure:
          text: >
            The causeway holds for the guests. {hero} comes last, wading, with stars between the grains.
          effects: [{condition: star-sick}]
      - id: sledge
        label: Dump your stores and haul the old ones
        cost: {supplies: 3}
        text: >
          You drag them on the groundsheet, sitting upright, in their hats. The cake goes up behind you,
          tier from tier.
        effects: [{standing: {xagzan: 1}}]
