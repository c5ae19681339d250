scenes:
  - id: road-dentists
    kind: encounter
    title: The Smile
    where: [plains, desert, salt-flats, glass, badlands]
    text: >
      A man is running towards you across the open, barefoot, with his hands tied. Behind him idles a skiff
      painted with teeth. Now and then its swivel gun kicks up the ground at his heels.

      He falls at your feet. "Stand clear of him!" calls the gunner. "He was our captain until this morning.
      He invented this game. He played it with my brother." The man does not deny it. "I know where it's all
      buried," he gasps.
    choices:
      - id: fight
        label: Stand over him, and fight the skiff
        fight:
          foes: [deserter, deserter, deserter]
          vehicle: raider-skiff
          won:
            text: >
              He leads you to a cairn, and digs with his tied hands. There is money in it, and a great many
              pairs of shoes. When you look up from them he is running again.
            effects: [{coin: 6}]
      - id: ditch
        label: Talk the gunner into a trial instead
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} asks who will be running next year, and who at the gun. She takes her hands off it. They
            haul him away to the nearest town, and she draws you every road that they robbed.
          effects: [{survey: 4}, {grit: 1}]
        failure:
          text: >
            She answers with the gun, and is not careful. It ends the game, and {hero} is standing too close.
          effects: [{harm: light}]
      - id: share
        label: Step aside, and let them finish
        text: >
          They let him get up and have a fair start. It lasts until he is a speck. On the way back they drop
          you a sack of biscuit, and the gunner is smiling just as the skiff is.
        effects: [{supplies: 2}, {condition: shaken}]

  - id: road-mobile-toll
    kind: encounter
    title: The Toll Comes to You
    where: [hills, mountains, badlands, ice, forest]
    when: {day: 6}
    text: >
      The bridge fell into the Cosmos, but the toll-house had legs, and its keeper has taken to the road. It
      squats across your path and warms up a heat ray. A burnt cart stands beside it, with the driver's shadow
      on the shafts. The keeper leans out in her good hat. "He wanted to discuss it," she says. "Six coin. I
      am saving for a berth with the Receiver."
    choices:
      - id: pay
        label: Pay her toll
        cost: {coin: 6}
        text: >
          She drops it in a bucket, which is nearly full. For the money she tells you about everyone else whom
          she has stopped this week.
        effects: [{rumour: 1}]
      - id: storm
        label: Storm the toll-house
        fight:
          foes: [bandit-chief, deserter]
          vehicle: crawler
          won:
            text: >
              The toll-house kneels, smoking, and the keeper runs for it without her hat. People come out from
              behind the rocks, where they have been starving for days, and start up the road.
            effects: [{deed: "You broke the walking toll-house that burnt those who could not pay."}]
      - id: under
        label: Dash between its legs, under the ray
        check: {skill: athletics}
        success: {text: "The heat ray cannot point straight down. The toll-house stoops to look underneath itself, and is still on its roof when you lose sight of it."}
        failure:
          text: >
            It squats, and pins {hero} to the road. She lets down a ladder, and takes what she can reach of
            your money.
          effects: [{harm: light}, {coin: -3}]

  - id: road-scarlet-needle
    kind: encounter
    title: Living Armour
    when: {vehicle: sky-ship}
    tags: [height]
    text: >
      A scarlet corsair drops out of the cloud and matches your speed. Her sides look shaggy, until you put a
      glass on them. She has hung her prisoners over her hull in nets, wherever a gunner would aim.

      "Heave to and open your hold," calls her captain, "or shoot, if you have the stomach." A grey-haired
      woman in the nearest net catches your eye, and points steadily at the one bare patch, under the rudder.
    choices:
      - id: come-about
        label: Come about, and fight for that bare patch
        fight:
          foes: [sky-pirate, deserter]
          vehicle: rocket-corsair
          range: long
          won:
            text: >
              She loses way, and settles. You cut down the nets, and not everyone in them is alive. The
              grey-haired woman takes command, and hands you the captain's sea chest.
            effects: [{loot: fine}, {condition: shaken}]
      - id: dive
        label: Scrape her side, and carry off the nets
        check: {skill: piloting, difficulty: difficult}
        success:
          text: >
            Your rail hooks the ropes, and peels her like an orange. Stripped of her armour, she runs. You
            land a whole deckful of people, who tell you all that they saw from up there.
          effects:
            - {survey: 5}
            - {standing: {tellurian: 1}}
            - {deed: "You tore the prisoners from the sides of a corsair in flight."}
        failure:
          text: >
            {hero} flinches from the faces, and swings wide. The corsair puts a torpedo into your stern, and
            goes off laughing.
          effects: [{own-vehicle: external}]
      - id: lighten
        label: Heave to, and let them rob you
        text: >
          They take what they like. As the ships part, a boy who has sawn through his net drops on to your
          deck, and lies very still until they are gone.
        effects: [{lose-gear: 1}, {supplies: -2}, {rumour: 1}]

  - id: road-last-argument
    kind: encounter
    title: The Last Argument
    where: [plains, hills, desert, salt-flats, swamp, fungus]
    when: {day: 14, not: {open: spine-any-other-business}}
    text: >
      The Receiver's marines are driving a mortar as big as a chapel towards a village that is behind with
      its payments. At this rate they will be in range by the week's end. One shell would finish any vehicle
      ever built. The sergeant has stopped to ask you the way, holding his map upside down.
    choices:
      - id: spike
        label: Stop it here
        fight:
          foes: [marine-sergeant, rocket-marine]
          vehicle: siege-crawler
          won:
            text: It will never fire again. By evening a bird is carrying straw down the barrel.
            effects: [{rival: 3}, {deed: "You stopped the Receiver's mortar short of a village."}]
      - id: directions
        label: Send him the wrong way
        check: {skill: deceit, difficulty: difficult}
        success:
          text: He thanks you, and sets off for the rim at two miles a day.
          effects: [{rival: 2}]
        failure:
          text: He turns the map the right way up, looks at you, and tests the gun. It is only a blank.
          effects: [{harm-all: light}]
      - id: warn
        label: Go ahead of it and help the village pack
        text: They are gone by morning, stoves and all. They leave you what would not fit on the carts.
        effects: [{days: 1}, {supplies: 4}]
