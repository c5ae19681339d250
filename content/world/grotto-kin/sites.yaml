# The last chambers of the two delves in the Eaves.
scenes:
  - id: grotto-kin-cathedral-pulpit
    kind: site
    title: The Sermon
    where: [spore-cathedral]
    tags: [dark, relic]
    text: >
      The hermit is still in the pulpit. He is mostly threads. He had one idea, that nobody should be
      alone, and the giant toadstool that ate him has been growing company ever since.

      The offerings of centuries lie at his feet. In the front pew sit the pale shapes that budded as you
      came in. They have your faces now. One of them has a scar that {hero} got only an hour ago.
    choices:
      - id: fight
        label: Kill the copies, and take the offerings
        fight:
          foes: [dream-morel, walking-puffball, walking-puffball]
          range: close
          won:
            text: >
              They are white all the way through. You take the offerings, and look hard at your own hands
              on the way out.
            effects: [{loot: rare}]
      - id: swap
        label: Pass for the copies, and take the collection
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            You go slack and mild, and carry the plate down the aisle and out. The congregation closes in on
            the front pew.
          effects: [{loot: rare}, {coin: 6}]
        failure:
          text: >
            {hero} blinks. They have not learnt that yet. They all try it, and then they all breathe out.
          effects: [{harm-all: light}, {condition-all: poisoned}]
      - id: leave
        label: Let the copies go out into the world
        text: >
          They have never seen a sky. They thank you, in your voices, and bring you a gift from the heap. You
          give them an hour's start.
        effects: [{loot: fine}, {flag: grotto-kin-copies-loose}]

  - id: grotto-kin-packing-crate
    kind: site
    title: Do Not Wake
    where: [the-packing]
    tags: [dark, treasure]
    text: >
      The pellets give way to planks. It is one corner of a crate. The stencil is so large that you walk along
      it, letter by letter. SPARE MOUNTAIN. LIVE.

      The packers left their tools on a ledge, and did not come back for them. Beside the tools is an air
      hole. Every few minutes all the pellets in the cave draw towards it, squeaking.
    choices:
      - id: creep
        label: Fetch the tools between two breaths
        check: {skill: sneaking, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} passes the hole. Inside is a wet black curve, as wide as a pond. It is shut, or it is all
            pupil.
          effects: [{loot: rare}]
        failure:
          text: >
            A pellet squeaks. The thing turns over in its sleep. It takes you until morning to dig out.
          effects: [{harm-all: light}, {days: 1}]
      - id: hear
        label: Sound its sleep, and go when it is deepest
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: average}
        success:
          text: >
            {hero} walks over and takes the lot. On the way back, {hero} hears the other mountains breathing,
            and decides not to say.
          effects: [{loot: rare}, {coin: 5}]
        failure:
          text: >
            Its heart beats once, with {hero}'s ear against it.
          effects: [{harm: serious}, {condition: deafened}]
      - id: tape
        label: Settle for what you can reach from here
        text: >
          You hook one thing off the near end of the ledge. The breathing pauses. You do not try for two.
        effects: [{loot: fine}]
