flaws:
  - id: afraid-of-water
    name: Afraid of Water
    text: >
      You went down with the ferry Marigold, and you still hear her bell under anything deeper than a dish.
      Seas, swamps and rivers bring it closer.
    triggers: [{tag: water}, {at: sea}, {at: swamp}]
    scenes: [afraid-of-water-ditch, afraid-of-water-well, afraid-of-water-prints]
    reckoning: afraid-of-water-count
    not-for: [anuran, automaton]

scenes:
  - id: afraid-of-water-ditch
    kind: flaw
    title: Knee Deep
    text: >
      {hero} was the only one to come up when the ferry Marigold sank, and has not been in water since. Now an
      old main has burst, and a brown stream lies across your way. A child could paddle it. Up through the
      water, faint and regular, comes the sound of the Marigold's bell, from much further down than the
      bottom.
    choices:
      - id: round
        label: Go round, however far it is
        flaw: give-in
        text: >
          It is a long way. The bell keeps pace, and {hero} cannot help counting. It rings eighty-six, stops,
          and begins again. There were eighty-seven aboard.
        effects: [{haste: -2}, {flag: afraid-of-water-counted}]
      - id: wade
        label: Wade it
        flaw: resist
        check: {skill: waters}
        success:
          text: >
            In midstream {hero} stops, and makes out that the bell is counting. It rings eighty-six, waits,
            and begins again. There were eighty-seven aboard.
          effects: [{flag: afraid-of-water-counted}]
        failure:
          text: >
            {hero} goes under in eighteen inches, and fights off the rescue.
          effects: [{harm: light}, {supplies: -2}, {condition: chilled}]
      - id: leap
        label: Take everyone over in one jump
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            {hero} gives no warning, which is the kind way. It is over before the scream.
        failure:
          text: >
            The passenger struggles. You all land in the middle.
          effects: [{condition-all: chilled}]
  - id: afraid-of-water-well
    kind: flaw
    title: The Bucket
    text: >
      It is {hero}'s turn to fill the flasks, at an iron hatch over a cistern. The sunken ferry's bell is very
      clear here. Far down in the black, a green lamp is moving along, at a walking pace. It stops directly
      underneath. Something takes hold of the bucket and gives two polite tugs.
    choices:
      - id: slam
        label: Slam the hatch, and buy from a carter
        flaw: give-in
        text: >
          He sees the state of his customer and doubles the price. Behind you, something knocks on the hatch
          for a while.
        effects: [{coin: -4}]
      - id: haul
        label: Haul the bucket up regardless
        flaw: resist
        check: {skill: might}
        success:
          text: >
            It comes up full, with a ferry ticket floating in it: {hero}'s own, from the day of the wreck.
            Every other passenger's was clipped on landing, says a note on the back. This one is outstanding.
        failure:
          text: >
            The rope burns through {hero}'s grip and takes every flask down with it.
          effects: [{supplies: -3}, {condition: shaken}]
  - id: afraid-of-water-prints
    kind: flaw
    title: The Visitor
    text: >
      There are wet footprints all round the place where you last rested, very deep, with weed in them.
      Whatever made them has followed you from the cistern. Beside {hero}'s bedroll it stood so long that
      there is a pool, and a small blind shrimp is swimming in it.
    choices:
      - id: vigil
        label: Have everyone stand guard all night
        flaw: give-in
        text: >
          {hero} sits on top of the baggage, and wakes the rest of you at every drip.
        effects: [{condition-all: weary}]
      - id: study
        label: Study the prints calmly
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            The heels have rivets. Whatever is following {hero} is a machine, in regulation ferry boots, and
            it has straightened the blanket.
        failure:
          text: >
            {hero} bends over the pool, sees eighty-six faces, and is caught two miles off.
          effects: [{haste: -3}, {condition: shaken}]
  - id: afraid-of-water-count
    kind: flaw
    title: All Ashore
    text: >
      The ground caves in, and {hero} drops into a flooded main. The green lamp comes on through the dark.
      Under it is an Automaton in a steward's jacket, bearded with mussels, carrying the Marigold's bell.

      "We apologise for the delay," it says, in bubbles. "Eighty-six passengers have been recovered. This
      service cannot terminate until all are accounted for." It opens its arms. It has only ever had to deal
      with bodies.
    also:
      - when: {flag: afraid-of-water-counted}
        text: >
          So that is what the counting was. It has carried every one of them ashore. The terror slackens a
          little.
        effects: [{condition: inspired}]
    choices:
      - id: swim
        label: Swim, to show that you are alive
        check: {skill: waters}
        success:
          text: >
            It is an ugly stroke, but it goes upward. "Eighty-seven," says the steward. "Disembarked." The
            bell sinks, without a sound.
          effects: [{overcome: afraid-of-water}, {deed: "{hero} came ashore from the Marigold at last."}]
        failure:
          text: >
            You fish {hero} out with a hook. Below, the lamp casts about, and the counting starts again.
          effects: [{harm: light}, {condition: fevered}]
      - id: carried
        label: Go limp, and let it carry you ashore
        cost: {harm: serious}
        text: >
          It walks slowly, and the way is long. It lays {hero} on the bank, and is straightening the limbs
          when they cough. "Oh," it says. "Oh, good."
        effects: [{overcome: afraid-of-water}, {deed: "{hero} let the Marigold's steward finish its count."}]
      - id: kick
        label: "Stay afraid: rob it, and claw your way out"
        text: >
          The satchel holds the purser's takings. {hero} stamps earth into the hole until the bell is quite
          faint.
        effects: [{coin: 10}]

epilogues:
  - id: afraid-of-water-overcome
    hero: true
    when: {overcame: afraid-of-water, won: true}
    text: >
      There is a new ferry on the Spill, with far too many lifebelts. {hero} is master, and counts the
      passengers off at each landing, aloud, twice.
