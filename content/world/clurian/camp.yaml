scenes:
  - id: clurian-camp-retying
    kind: camp
    title: The Nightly Count
    when: {heritage: clurian}
    text: >
      Like every Clurian, {hero} wears a cord for each debt, and tightens the knots at bedtime. Tonight
      the Cosmos has slipped one. It is green, and has been there since childhood, and {hero} cannot
      remember what it was for. Somewhere there is a person at the other end of it, waiting to be visited.

      {other} finds the whole fringe spread out by the embers.
    choices:
      - id: trace
        label: Sit up reciting the family until it comes
        check: {skill: cousinry, difficulty: average, who: hero}
        success:
          text: >
            Near dawn it comes: Nan Sorrel, for a ride on a gate. {hero} ties it so hard that it squeaks,
            and has dredged up a hundred useful cousins on the way.
          effects: [{teach: cousinry}, {condition: weary}]
        failure:
          text: >
            Four hundred names, and it is none of them. The sun comes up on the same green string.
          effects: [{condition: weary}]
      - id: new
        label: Let it go, and use the cord for a new debt
        text: >
          {other} has nothing to hand but the warm side of the fire, and lends that. {hero} ties the green
          cord for it, and sleeps soundly.
        effects: [{heal: light}, {condition: emboldened}]

  - id: clurian-camp-garden
    kind: camp
    title: Just a Few Rows
    when: {heritage: clurian}
    tags: [home]
    text: >
      {hero} went to dig the latrine an hour ago. You find it dug, and beyond it a bed twelve feet by
      four, raked to a crumb, with a string down the middle. "It's good ground," says {hero}, defensively.
      "It only wanted asking." You will never pass this way again. There are some beans in the food bag.
    choices:
      - id: plant
        label: Hand over the beans
        cost: {supplies: 1}
        text: >
          They go in two inches deep and a hand apart. {hero} puts up a stick with a label on it, and is
          a different person in the morning.
        effects: [{condition: inspired}, {flag: clurian-beans-planted}]
      - id: dig
        label: Keep digging, and see what is down there
        check: {skill: hard-graft, difficulty: average, who: hero}
        success:
          text: >
            At five feet the spade rings. Somebody else once thought this a good spot, and never came back.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            At five feet there is a plate, stamped DO NOT DIG BELOW THIS PLATE. Filling in takes till dawn.
          effects: [{condition: weary}]
      - id: bed
        label: Take away the spade
        text: >
          {hero} sulks all evening, and in the morning sets a punishing pace, so as not to
          see the bed left empty.
        effects: [{haste: 1}, {grit: -1}]

  - id: clurian-camp-stranger
    kind: camp
    title: Cousin Somebody
    when: {heritage: clurian, day: 8}
    tags: [secret, rival]
    text: >
      A comfortable man with a pipe walks into the firelight and establishes in six moves that he is
      {hero}'s third cousin. He has all the right names. He asks where you are bound, and what you have
      found so far, and whether it is heavy. His cords are beautiful. {hero} notices that every knot on
      them is the same age, as if tied this morning. A spy's would be.
    choices:
      - id: sniff
        label: Test him, and feed him a false route
        check: {skill: horse-sense, difficulty: routine, who: hero}
        success:
          text: >
            Asked after an aunt who never was, he says that she is keeping well. {hero} beams, fills his
            mug, and confides a route that will take the Receiver's people through two swamps.
          effects: [{rival: 3}]
        failure:
          text: >
            He passes every test, and {hero}, ashamed of the suspicion, tells him your plans. In the
            morning he is gone, leaving a note of thanks from the Receiver.
          effects: [{rival: -2}]
      - id: seize
        label: Sit on him, and go through his coat
        fight:
          foes: [writ-server, spare-hand]
          range: close
          ambush: band
          won:
            text: >
              The cords come off in one piece, on a tape. In the coat are his expenses, and a list of your
              relations with prices against them.
            effects: [{coin: 6}]

  - id: clurian-camp-lanterns
    kind: camp
    title: Goodnight Across the Gap
    when: {doom: 55}
    tags: [cosmos]
    text: >
      After dark, lanterns come out along the next ridge. Clurian refugees are standing there in a row,
      facing the stars, and one by one they call goodnight to the slabs where their families stand frozen,
      and shout up the day's news. The goat has kidded. Your brother has a tooth. An old woman comes over
      to your fire. Her voice has gone, and her son is on one of the high ones.
    choices:
      - id: shout
        label: Shout her news up to her son
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            It is mostly about socks, and takes half an hour. At the end, very far up, something glints, as
            a frosted sleeve might if it had moved. She sees it too.
          effects: [{condition-all: inspired}]
        failure:
          text: >
            {hero}'s voice cracks in the cold before the end. She pats your arm. He never listened to that
            part anyway.
          effects: [{condition: chilled}]
      - id: feed
        label: Keep her by the fire, and hear it yourselves
        cost: {supplies: 1}
        text: >
          She whispers it to you instead, calling you by his name. Before she goes she sees to everybody's
          cuts.
        effects: [{heal-all: light}]
      - id: sleep
        label: Say that you must march at dawn
        text: >
          She quite understands. You hear her up there later, trying.
        effects: [{haste: 1}]
