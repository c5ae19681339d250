# The way into the Cosmos that every band is offered, as often as it needs one.
quests:
  - id: spine-passage
    title: Something That Flies
    repeats: true
    starts: {cut-off: true, can-sail: false}
    summary: >
      A piece that you need lies where the Cosmos is taking the ground. Handbills are blowing about
      the country, and one wraps itself round you. "BUSINESS WHERE THE LAND HAS LEFT? YOU WILL NEED
      A SHIP AND SOMETHING TO BREATHE. ALL BUDGETS. BRING NO BAILIFFS. S. NAKAMURA, BACK OF HANGAR
      SIX, LAYOVER."
    stages:
      - scene: spine-passage-hangar
        site: layover
        lead: See Skip Nakamura about a sky-ship and air helmets, to reach what the Cosmos takes.

scenes:
  - id: spine-passage-hangar
    kind: quest
    title: The Back of Hangar Six
    cast: [skip]
    text: >
      Skip Nakamura slides out from under a hull with a spanner in her teeth. Behind her stands a
      row of sky-ships that came home by themselves, frost on the wheel and the dinner still laid.
      She has been towing them in.

      "Nobody's claiming them," she says. "I can have you starworthy, helmets and all. I take cash,
      sweat or luck."
    again: >
      Skip looks at you, then behind you, for a ship in working order. "Don't tell me," she says.
      "I'd only get attached. Same terms: cash, sweat, or any luck you haven't used."
    also:
      - when: {flag: skip-grounded}
        text: >
          Then she sees who it is. "You took my propellers off. I'm in this shed because of you."
          She weighs the spanner. "I'll deal, since it's my world too. Don't talk to me while I do
          it."
      - when: {flag: skip-helped}
        text: >
          She wipes her eyes clear of oil, and whoops. "It's you! I've still got the ship, you know.
          Most of it."
    choices:
      - id: repair
        label: Have your own ship made starworthy
        when: {vehicle: sky-ship}
        cost: {coin: 6}
        text: >
          She walks round it once, saying "Oh, honey," and lights her torch.
        goto: spine-passage-cast-off
      - id: favour
        label: Remind her that she owes you one
        when: {flag: skip-helped}
        once: true
        text: >
          "A debt I can actually pay," says Skip. "Say again, slowly. I want to enjoy it."
        goto: spine-passage-cast-off
      - id: cash
        label: Pay cash, and fly at once
        cost: {coin: 25}
        text: >
          She counts it into her boot. Across the field, a man with a writ lifts his head like a
          dog.
        goto: spine-passage-cast-off
      - id: cards
        label: Play cards for a ship, staking your labour
        check: {skill: deceit}
        success:
          text: >
            {hero} raises on a pair of threes, and Skip folds a full house. You begin to see how she
            got into debt.
          goto: spine-passage-cast-off
        failure:
          text: >
            It is the first hand she has won this year. She has the cards framed while you scrape
            barnacles off the entire row.
          effects: [{days: 3}]
          goto: spine-passage-cast-off
      - id: salvage
        label: Earn one by landing a derelict for her
        check: {skill: piloting, difficulty: routine}
        success:
          text: >
            Skip drops {hero} on its deck from a rope. The helmsman has to be lifted aside, gently,
            like a hatstand. It lands without a bump, and salvage pays her fee.
          goto: spine-passage-cast-off
        failure:
          text: >
            {hero} brings it in through the roof of Hangar Five. Most of it can be used again.
          effects: [{harm: serious}, {days: 1}]
          goto: spine-passage-cast-off
      - id: rig
        label: Get one going with wire and language
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            {hero} kicks the engine where Grandmother always did. Skip waives the bill in return for
            being shown the place.
          goto: spine-passage-cast-off
        failure:
          text: >
            The engine leaves by itself, in the direction of Tellus. Fitting another takes a while.
          effects: [{days: 2}]
          goto: spine-passage-cast-off
      - id: work
        label: Work it off in the rivet shed
        cost: {days: 2}
        text: >
          You tighten every bolt in Hangar Six, and then, since the wind is from the rim, you
          tighten them again.
        goto: spine-passage-cast-off
  - id: spine-passage-cast-off
    text: >
      "Spanners out the whole way," says Skip, casting off. "If you hear a wineglass, that's normal.
      If anyone out there waves, it's just how they were standing. Stay buttoned."
    also:
      - when: {not: {vehicle: sky-ship}}
        effects: [{vehicle: sky-ship}]
      - when: {not: {item: air-helmets}}
        effects: [{item: air-helmets}]
      - effects: [{own-vehicle: repaired}, {complete: spine-passage}]
