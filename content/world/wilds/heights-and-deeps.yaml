scenes:
  - id: wilds-great-chain
    kind: encounter
    title: The Lashing
    where: [mountains]
    tags: [height]
    text: >
      The packers chained these two peaks together so that they would not knock in transit. Each link is as long as a
      barge, and glazed with ice. It is the only bridge. Half a mile below, clouds are going through the gorge like
      sheep through a gate, and the wind has begun to swing the middle.
    choices:
      - id: over
        label: Walk it upright, before the wind rises
        check: {skill: nerve, difficulty: difficult, timed: true}
        success: {text: "At the bottom of the curve you can see both edges of the world. You are across by noon.", effects: [{haste: 2}, {survey: 4}]}
        failure: {text: "{hero} looks down, slides, and is caught by one ankle where two links meet.", effects: [{harm: serious}]}
      - id: crawl
        label: Cross on your bellies, link by link
        check: {skill: endurance}
        success: {text: "It takes hours. In the lee of the last link some earlier traveller has left a coil of rope.", effects: [{item: rope}]}
        failure: {text: "The gale pins you there until your fingers will not close.", effects: [{condition-all: chilled}, {haste: -1}]}
      - id: leap
        label: Go ahead in hops, with a line
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success: {text: "One hop to a link. The rest of you come over on a pulley, like washing.", effects: [{haste: 3}]}
        failure: {text: "The chain swings away in mid-hop. {hero} catches it by the tongue, which freezes on.", effects: [{harm: light}, {haste: -1}]}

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
        success: {text: "He goes by you in his own avalanche, collecting auks. It fills the next ravine level, and you walk over.", effects: [{haste: 2}]}
        failure: {text: "He answers. You dig yourselves out at dusk, and the birds have been at the packs.", effects: [{harm-all: graze}, {supplies: -3}]}
      - id: behind
        label: Burrow up through the drift behind him
        when: {heritage: anuran}
        check: {skill: bite-from-behind}
        success: {text: "He is bitten with his lungs full, and the note is so high that it only brings down icicles. The hunt scatters, leaving its larder.", effects: [{supplies: 3}, {grit: 1}]}
        failure: {text: "It is all fur. He reaches round and bowls {hero} at the rest of you.", effects: [{harm: light}, {condition: chilled}]}

  - id: wilds-wading-crane
    kind: encounter
    title: Ballast
    where: [sea, salt-flats]
    tags: [machine]
    text: >
      A dock crane has gone looking for work. It stands with its feet on the sea bed and weed in its girders, and it
      has found a refugee ship, which it is unloading over the side. The pigs have gone already. Now the hook
      comes down again, and rises with a net full of passengers, turning slowly.
    choices:
      - id: attack
        label: Go for its knees
        fight:
          foes: [iron-stevedore]
          won:
            text: It sinks to a squat and lowers the net on deck, quite gently, as its last job. The passengers pass a hat.
            effects: [{coin: 8}, {loot: fine}, {deed: "You stopped a mad crane from unloading a ship of refugees."}]
      - id: cab
        label: Climb to the cab and pick the lock
        check: {skill: locks}
        success: {text: "Inside are a skeleton and a lever. With the lever {hero} saves the passengers, and then swings you a mile on your way.", effects: [{haste: 3}]}
        failure: {text: "The lock holds, and the crane swats {hero} off its cab with the hook. The passengers cut their way out of the net meanwhile.", effects: [{harm: serious}]}
      - id: fish
        label: Wait below and pick up who you can
        text: You get nearly all of them. They have lost their stores, and you cannot leave them with nothing.
        effects: [{supplies: -2}, {haste: -1}]
      - id: hooter
        label: Cite the hour of the dockers' break
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success: {text: "It is owed ninety years of lunches. It sets down the net and goes dark, and the captain pays you.", effects: [{coin: 6}]}
        failure: {text: "It is on piece rates, and speeds up. You spend the day fishing for people.", effects: [{condition-all: weary}, {haste: -2}]}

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
        success: {text: "A galley goes up past you, streaming. {hero} plucks a chest from her stern window, and the eddy flings you clear.", effects: [{loot: fine}, {haste: 2}]}
        failure: {text: "You go sixty feet up the side before you fall off it.", effects: [{harm-all: light}, {supplies: -1}]}
      - id: slack
        label: Feel for the slack in the Cosmos
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success: {text: "It breathes. On the out-breath the pillar parts like a curtain, and you go through the middle.", effects: [{haste: 4}]}
        failure: {text: "{hero} feels all of it at once, and has to be held down in the boat.", effects: [{condition: star-sick}, {haste: -1}]}
