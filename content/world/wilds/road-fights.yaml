scenes:
  - id: road-dentists
    kind: encounter
    title: The Smile
    where: [plains, desert, salt-flats, glass, badlands]
    text: >
      A skiff painted with teeth has been circling you since noon, a little closer each time. Now a woman stands up
      behind the swivel gun with a megaphone. They have been paid in fuel for a year, she calls, and cannot eat it.
      Would you put your food in a pile and walk away from it?
    choices:
      - id: fight
        label: Let them come and get it
        fight:
          foes: [deserter, deserter, deserter]
          vehicle: raider-skiff
          won: {text: "The megaphone rolls to your feet. Somebody has been chewing the strap."}
      - id: share
        label: Lay a table for them
        cost: {supplies: 3}
        text: >
          They eat with their goggles on. Afterwards the gunner draws you every road she has robbed.
        effects: [{survey: 4}]
      - id: ditch
        label: Lead them over ground that will not bear a skiff
        check: {skill: wastes, difficulty: difficult}
        success:
          text: The crust gives way, and the teeth go in first. They pay you to help dig.
          effects: [{coin: 6}]
        failure:
          text: It bears the skiff very well. You are the ones who go through, and they fish for your packs from the edge.
          effects: [{supplies: -4}]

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
    title: A Shot Across the Bows
    when: {vehicle: sky-ship}
    text: >
      A torpedo overtakes you with a note tied to its fin. The scarlet ship behind has measured your hold through a
      telescope, and believes you are overloaded. Her captain offers to help, for safety's sake, and mentions that
      the next torpedo has no note.
    choices:
      - id: come-about
        label: Come about and fight
        fight:
          foes: [sky-pirate, deserter]
          vehicle: rocket-corsair
          range: long
          won:
            text: >
              In the captain's desk is a stack of notes, all alike, and a box of fine things.
            effects: [{loot: fine}]
      - id: lighten
        label: Heave to and be lightened
        text: >
          They are quick and tidy, and the ship does handle better afterwards.
        effects: [{lose-gear: 1}, {supplies: -2}, {haste: 2}]
      - id: dive
        label: Cut the engine and drop out of their sights
        check: {skill: piloting}
        success:
          text: They roar through the place where you were. The engine catches on the third try, and the dive throws you far ahead.
          effects: [{haste: 3}]
        failure:
          text: The torpedo follows you down like a dog, and bursts just astern.
          effects: [{own-vehicle: external}]

  - id: road-last-argument
    kind: encounter
    title: The Last Argument
    where: [plains, hills, desert, salt-flats, swamp, fungus]
    when: {day: 14}
    text: >
      Two of the Receiver's marines are driving a mortar as big as a chapel towards a village that is behind
      with its payments. At this rate they will be in range by the week's end. One shell would finish any
      vehicle ever built. The sergeant has stopped to ask you the way, holding his map upside down.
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
