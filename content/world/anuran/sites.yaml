# The last chambers of the Slop's two delves.
scenes:
  - id: anuran-site-sump
    kind: site
    title: The Strainer
    where: [pumping-station]
    tags: [machine, dark, beast]
    text: >
      At the bottom is the strainer, where everything that the Slop has swallowed for three centuries
      fetches up: a bank of rings, spectacles and rayguns, sorted by weight. Over it hangs the piston, as
      wide as a room. Something pale has grown up the walls, all mouths, and each mouth is waiting under a
      drip.

      Whatever is under the piston when it drops is crushed for them. Far overhead, the beam creaks.
    choices:
      - id: grab
        label: Dig, and be out before the stroke
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} rolls clear with both arms full. The piston comes down, and all the mouths smack on
            nothing.
          effects: [{loot: rare}, {coin: 6}]
        failure:
          text: >
            It catches only the edge of {hero}. The walls lap it up.
          effects: [{harm: grave}, {coin: 6}]
      - id: stop
        label: Throw the engine out of gear
        check: {skill: machines, difficulty: average}
        success:
          text: >
            The beam stops for good. You pick over the heap at leisure, to a rising whimper from the walls.
          effects: [{loot: rare}, {deed: "You stopped the Pumping Station, and starved what lived in it."}]
        failure:
          text: >
            {hero} finds the other speed. You leave by the outfall, with what stuck to you.
          effects: [{harm-all: light}, {coin: 4}]
      - id: gulp
        label: Dive, gulp a bellyful, and sort it later
        when: {heritage: anuran}
        cost: {harm: light}
        text: >
          {hero} goes through the heap open-mouthed, and comes up the ladder clanking. The sorting takes an
          hour, and is best done alone.
        effects: [{loot: fine}, {coin: 8}, {condition: poisoned}]
      - id: rake
        label: Feed the walls, and rake the edge
        text: >
          They take your biscuit with horrible gentleness, and lean aside.
        effects: [{supplies: -2}, {loot: common}, {coin: 5}]

  - id: anuran-site-admiral
    kind: site
    title: The Admiral's Table
    where: [bottled-fleet]
    tags: [beast, treasure]
    text: >
      A sea serpent came into the bottle as an elver, and ate the crew, who had been packed asleep. Now it
      is too big to leave. It lies through all three decks of the flagship with its head in the great
      cabin, and the admiral's hat has grown into its brow.

      It looks at you. Then it turns and wipes the glass with its cheek, and looks at the sea. Its coils
      are wound round the pay chest. A stern gun is still loaded.
    choices:
      - id: kill
        label: Kill it for the pay chest
        fight:
          foes: [spill-serpent]
          range: close
          won:
            text: >
              It has no room to strike properly. It dies with its eye against the clean place.
            effects: [{coin: 20}, {loot: rare}]
      - id: gun
        label: Shoot out the bottle, and set it free
        check: {skill: gunnery, difficulty: average}
        success:
          text: >
            The glass rings, stars and falls. The serpent pours out for ten minutes, straightening kinks a
            century old, and leaves you the ship.
          effects: [{coin: 12}, {loot: fine}, {deed: "You let the serpent out of the Bottled Fleet."}]
        failure:
          text: >
            The ball goes round the inside of the bottle four times, and comes back.
          effects: [{harm-all: light}]
      - id: spoons
        label: Lift the table silver while it gazes
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} clears twelve places without a clink, and something from under the admiral's napkin.
          effects: [{coin: 8}, {loot: common}]
        failure:
          text: >
            It has not eaten since the midshipmen. It takes a piece of {hero} without looking round.
          effects: [{harm: serious}, {coin: 3}]
