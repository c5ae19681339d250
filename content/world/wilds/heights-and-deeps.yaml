scenes:
  - id: wilds-great-chain
    kind: encounter
    title: The Moon in the Gorge
    where: [mountains]
    tags: [height, relic]
    text: >
      You come round a crag at dusk, and there is a moon below you. It is half a mile across, and fills the
      gorge with silver light. The Packers brought it from the old world and chained it down for the journey,
      and it was never unpacked.

      It strains gently upward. One shackle holds it now, at the end of an icy chain. On the black roads
      behind you, people are fleeing without lanterns.
    choices:
      - id: over
        label: Walk the chain, and knock out the pin
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero} strikes, and leaps for the cliff. It rises without a sound, and every road in the world
            turns white. From all over the dark country you hear people calling to each other to look.
          effects: [{survey: 5}, {condition-all: inspired}, {deed: "You unchained the moon."}]
        failure:
          text: >
            The chain shrugs. {hero} slides down it, and is caught where two links meet. The pin has not
            moved.
          effects: [{harm: serious}]
      - id: crawl
        label: Climb down, and quarry it for silver
        check: {skill: mountains}
        success:
          text: >
            You stand on it, weighing almost nothing, and break off the rim of a crater. The piece goes on
            shining for a day, and leaves a dark place that you can see from the pass.
          effects: [{coin: 8}]
        failure:
          text: >
            It turns in its sleep, and grinds you along the wall of the gorge. You climb out at dawn, frozen,
            with nothing.
          effects: [{harm-all: graze}, {condition-all: chilled}]
      - id: leap
        label: Leap on, free it, and ride it a little way
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            {hero} kicks out the pin, rides up until the peaks are small, and jumps for a tarn. The landing is
            hard. No Anuran has ever had so much to sing about.
          effects:
            - {harm: light}
            - {survey: 8}
            - {standing: {anuran: 1}}
            - {deed: "You rode the moon up out of its gorge."}
        failure:
          text: >
            {hero} falls short, hits the chain, and hangs there until the rope can be got across.
          effects: [{harm: light}, {haste: -1}]
      - id: camp
        label: Leave it safe, and rest in its light
        text: >
          It is too fine a thing to send up where the Cosmos is. You lie on the brink until late, watching its
          seas go by, and start late too.
        effects: [{heal-all: light}, {haste: -1}]

  - id: wilds-white-drive
    kind: encounter
    title: The Beaters
    where: [ice, mountains]
    tags: [beast]
    text: >
      Something booms on the ridge, and a slab of snow slides down to close the valley behind you. Another boom shuts
      the way to the left. You are being herded. A white ape stands on the skyline, filling his chest for the third,
      and on the slope below him a row of big birds are lying down on their stomachs, pointing at you.
    choices:
      - id: square
        label: Dig in, and fight the ape and his birds
        fight:
          foes: [snow-bellower, sledge-auk, sledge-auk]
          range: long
          won: {text: "His larder is a crevasse. It holds frozen auk, and the sledges of three expeditions.", effects: [{supplies: 3}, {item: crampons}]}
      - id: cornice
        label: Shoot the cornice that he stands on
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            He goes by you in his own avalanche, collecting auks. It leaves several at your feet, and lays
            bare a dead explorer's pack.
          effects: [{supplies: 2}, {loot: common}]
        failure:
          text: >
            He answers. You dig yourselves out at dusk, and the birds have been at the packs.
          effects: [{harm-all: graze}, {supplies: -3}]
      - id: behind
        label: Burrow up through the drift behind him
        when: {heritage: anuran}
        check: {skill: bite-from-behind}
        success: {text: "He is bitten with his lungs full, and the note is so high that it only brings down icicles. The hunt scatters, leaving its larder.", effects: [{supplies: 3}, {grit: 1}]}
        failure: {text: "It is all fur. He reaches round and bowls {hero} at the rest of you.", effects: [{harm: light}, {condition: chilled}]}

  - id: wilds-wading-crane
    kind: encounter
    title: The Little One
    where: [sea, salt-flats]
    tags: [machine]
    text: >
      A runaway dock crane stands over a heap of wrecks, building something. It is a second crane, a quarter
      of the size, made of masts and anchor chain and finished with great tenderness. It lacks only a boiler.

      There is one in the refugee steamer that is passing. The hook has gone in through her deck, and the
      passengers are clinging to the boiler as it rises. Without it they will never reach anywhere.
    choices:
      - id: attack
        label: Attack the crane's knees
        fight:
          foes: [iron-stevedore]
          won:
            text: >
              It drops the boiler and falls across the little one, with its jib curled round it. The
              passengers pass a hat, and you pick over the wrecks.
            effects:
              - {coin: 8}
              - {loot: fine}
              - {deed: "You felled a crane that was gutting a refugee ship to make a child."}
      - id: cab
        label: Bring the little one to life with scrap
        check: {skill: machines, difficulty: difficult}
        success:
          text: >
            {hero} builds a heart from a galley stove. The small jib trembles, and lifts. The big crane lets
            go of the steamer, and blindly pushes towards you the best thing in its heap.
          effects: [{loot: rare}, {deed: "You gave a wild crane a child."}]
        failure:
          text: >
            The stove bursts, and the crane strikes {hero} away from its young. The steamer cuts loose while
            it is picking up the pieces.
          effects: [{harm: serious}]
      - id: hooter
        label: Give it a spark from your own works
        when: {heritage: automaton}
        cost: {harm: light}
        text: >
          {hero} opens both chests, and joins them with a wire. The little crane wakes, and its first word is
          in {hero}'s voice. The parent sets the boiler back, forgetting everything else.
        effects: [{standing: {automaton: 1}}, {grit: 2}]
      - id: fish
        label: Let it have the boiler; provision the ship
        text: >
          You get the passengers off the boiler, and leave them food and a sail made of shirts. Behind you a
          thin new whistle blows, and a deep one answers.
        effects: [{supplies: -2}, {haste: -1}]

  - id: wilds-sea-falls-up
    kind: encounter
    title: The Upfall
    where: [sea, swamp]
    when: {doom: 55}
    tags: [water, cosmos]
    text: >
      Ahead of you the water bends upward and goes on going. It is a green pillar a mile thick, pouring into the stars
      without a sound, and you can see the shapes of great fish inside it, swimming down as hard as they can. The
      current has you already. All round its foot, things that sank long ago are coming to the surface.
    choices:
      - id: row
        label: Pull straight away from it
        check: {skill: endurance}
        success: {text: "You gain an inch a stroke until it lets go. For an hour afterwards it rains herring.", effects: [{supplies: 2}]}
        failure: {text: "You get clear by throwing things overboard. They fall upward.", effects: [{lose-gear: 1}, {condition: weary}]}
      - id: sling
        label: Skim its foot, and rob a rising wreck
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            A galley goes up past you, streaming. {hero} plucks a chest from her stern window, and the eddy
            flings you clear.
          effects: [{loot: fine}, {coin: 3}]
        failure:
          text: >
            You go sixty feet up the side before you fall off it.
          effects: [{harm-all: light}, {supplies: -1}]
      - id: slack
        label: Feel for the slack in the Cosmos
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            It breathes. On the out-breath the pillar parts like a curtain, and you go through the middle.
            {hero} has felt where it will pull next, and cannot stop feeling it.
          effects: [{foresee: 3}, {condition: star-sick}]
        failure:
          text: >
            {hero} feels all of it at once, and has to be held down in the boat.
          effects: [{condition: star-sick}, {haste: -1}]
