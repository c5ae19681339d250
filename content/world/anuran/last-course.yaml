# A side quest: a gourmet, and the last giant dragonfly.
quests:
  - id: anuran-last-course
    title: The Last Course
    people: anuran
    rumoured: true
    summary: >
      Gorbulo of Great Blomb has eaten one of everything, and in several cases the only one. A giant dragonfly
      has been seen at the Wet Gate. He will pay well to have it by the end of the world.
    stages:
      - {scene: anuran-course-order, site: great-blomb, lead: Take Gorbulo's order in Great Blomb.}
      - {scene: anuran-course-empress, site: wet-gate, lead: Find the last giant dragonfly at the Wet Gate.}
      - {scene: anuran-course-table, site: great-blomb, lead: Bring Gorbulo his guest.}

foes:
  - id: anuran-dragonfly
    name: giant dragonfly
    text: Twenty feet of blue enamel. Her jaw is hinged, and can be thrown.
    threat: 3
    weapon: {force: light, reach: medium}
    quick: true
    tags: [beast]
    trick:
      intent: is hanging quite still above {hero}
      text: She takes {hero} up to look at the view, and lets go.
      save: {skill: athletics}
      effects: [{harm: light}]
      every: 2

scenes:
  - id: anuran-course-order
    kind: quest
    title: One of Everything
    tags: [feast, bargain]
    text: >
      Gorbulo the gourmet's house was built round him. Servants on ladders baste his back, and the walls
      are hung with the lids of dishes, each engraved with something that there used to be. "The last
      giant dragonfly, at the Wet Gate. I had her husband," he says, and a rope of drool lowers itself to
      the floor. "In butter, in BUTTER. I have sent four hunters, and none has had the manners to come
      back. Twenty coin, and don't bruise the thorax."
    choices:
      - id: advance
        label: Screw something out of him on account
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            {hero} describes a sauce until he whimpers, stops halfway, and holds out a hand.
          effects: [{coin: 6}, {stage: anuran-course-empress}]
        failure:
          text: >
            His tongue settles on {hero}, thoughtfully, and takes off a patch. "No," he decides, "I have
            had one of those." There is no advance.
          effects: [{harm: graze}, {stage: anuran-course-empress}]
      - id: larder
        label: Open the cages in his larder as you leave
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            Each cage holds the last of something. They go out through the scullery on wings, flippers and
            a single foot, and the cook, who has had enough, holds the door and slips you a keepsake.
          effects: [{loot: common}, {deed: "You emptied Gorbulo's larder of its last-of-their-kinds."}, {stage: anuran-course-empress}]
        failure:
          text: >
            The first cage holds the last spitting newt, and it has no gratitude. You tell the footmen
            that you were looking for the way out.
          effects: [{condition: poisoned}, {stage: anuran-course-empress}]
      - id: scraps
        label: Dine on what he has dropped
        text: >
          There is most of a swan in one fold of the tablecloth, and you take it for the road.
        effects: [{supplies: 2}, {stage: anuran-course-empress}]

  - id: anuran-course-empress
    kind: quest
    title: She Would Like a Word
    tags: [beast, height]
    text: >
      The last giant dragonfly, whom Gorbulo wants for dinner, is on top of the gate, with the Lamp
      shining through four wings like chapel windows. She is eating the last hunter, turning him as one
      does a corn cob. When she rubs her wings together it makes a voice.

      "Gorbulo. Yes. I am full of eggs, and they need somewhere large, warm and wet to spend the winter. I
      should like to be taken to him. On a dish, if that is easiest."
    again: >
      The dragonfly is back on top of the gate, cleaning her jaw. "Have you thought about the dish?" she
      asks.
    choices:
      - id: kill
        label: Bring her down, and earn the fee
        fight:
          foes: [anuran-dragonfly]
          won:
            text: >
              The blue goes out of her in about a minute. Gorbulo's cooks, who have been following you with a
              cart, pay on the spot and leave you the hunter's effects.
            effects:
              - {coin: 20}
              - {loot: fine}
              - {deed: "You killed the last giant dragonfly, for a sauce."}
              - {complete: anuran-last-course}
          lost:
            text: >
              She is too full to bother with you. When you come round, the top of the gate is bare.
            effects: [{fail: anuran-last-course}]
          fled:
            text: >
              She follows you a mile, backwards, without effort, and lets you go.
      - id: serve
        label: Take her to Gorbulo alive, eggs and all
        text: >
          She folds her legs, and you arrange some cress.
        effects: [{stage: anuran-course-table}]
      - id: elsewhere
        label: Talk her into laying somewhere else
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            {hero} tells her of the hot springs in the hills, where there are no cooks. She takes you up to
            point the way, and from that height you see half the world. She leaves you the hunter's gun.
          effects:
            - {survey: 8}
            - {item: horizon-rifle}
            - {flag: anuran-dragonflies}
            - {deed: "You talked the last giant dragonfly out of her revenge."}
            - {complete: anuran-last-course}
        failure:
          text: >
            The jaw shoots out and takes a sample of {hero}. "The dish," she says.
          effects: [{harm: light}, {stage: anuran-course-table}]

  - id: anuran-course-table
    kind: quest
    title: Served
    tags: [feast, child]
    text: >
      It takes eight to carry the dragonfly in to Gorbulo. She is shamming dead, with her eyes covered in
      cress, and will lay her eggs in the first warm thing that bites her.

      Gorbulo ties on a sail, and then pauses. "One has enemies," he says. "Taster!" A kitchen boy of
      seven climbs on to the table with a fork. He has never been given anything so nice. Under the cress,
      a long blue needle slides out.
    choices:
      - id: goad
        label: Make Gorbulo too greedy to share
        check: {skill: deceit, difficulty: average, timed: true}
        success:
          text: >
            {hero} remarks that the first bite is the only one worth having. Gorbulo flicks the boy aside
            and gulps her whole. She is busy for a moment, and leaves by the way she came. He pays in
            full.
          effects:
            - {coin: 20}
            - {flag: anuran-gorbulo-laid}
            - {later: {anuran-town-gorbulo: 6}}
            - {flag: anuran-dragonflies}
            - {deed: "You served Gorbulo the last dragonfly, alive and in egg."}
            - {complete: anuran-last-course}
        failure:
          text: >
            The fork goes in. {hero} gets between the boy and the needle, and is run through. The
            dragonfly, finding nobody large enough, goes out through the roof. The cook slips you her
            wages.
          effects:
            - {harm: serious}
            - {coin: 6}
            - {flag: anuran-dragonflies}
            - {deed: "You took the last dragonfly's sting for a kitchen boy."}
            - {complete: anuran-last-course}
      - id: warn
        label: Shout a warning, and give up the fee
        text: >
          The boy freezes. Gorbulo stares at the needle. "There'd be MORE of them?" He looks round at the
          lids of all that he has eaten. Then he leaves you his kitchen engine, and opens his mouth.
        effects:
          - {item: lunch-engine}
          - {flag: anuran-dragonflies}
          - {deed: "You warned Gorbulo about the eggs, and he ate them knowing."}
          - {complete: anuran-last-course}
      - id: kill
        label: Break faith, and kill her on the dish
        fight:
          foes: [anuran-dragonfly]
          range: close
          ambush: band
          won:
            text: >
              She dies among the sauceboats, and all her kind with her. Gorbulo has never had anything so
              fresh, and adds a present to the fee.
            effects:
              - {coin: 20}
              - {loot: fine}
              - {deed: "You killed the last dragonfly on the dish, to save a kitchen boy."}
              - {complete: anuran-last-course}
          lost:
            text: >
              She leaves through the roof. The footmen throw you into the canal unpaid.
            effects: [{fail: anuran-last-course}]
          fled:
            text: >
              You get out with the boy under one arm. Behind you the house is being taken apart.
            effects: [{fail: anuran-last-course}]
