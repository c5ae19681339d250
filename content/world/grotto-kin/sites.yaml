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
    title: Spare Mountain
    where: [the-packing]
    tags: [dark, treasure]
    text: >
      The pellets give way to planks. It is one corner of a crate, stencilled SPARE MOUNTAIN, LIVE. An eye
      as wide as a pond comes to the air hole.

      "Are we there?" it asks, and grit falls from the roof. It has been folded double in the dark for a
      thousand years. It is heavy enough to hold down a good stretch of the rim, where it would freeze.
      The packers' marvellous tools are wedged under the lid, and would be crushed if it stood.
    choices:
      - id: rim
        label: Let it out, and send it to sit on the rim
        text: >
          You draw the bolts and run. It stands up through the roof, sees the sky, and laughs. Then it
          walks to where you point, trustingly, and sits down. By evening it has frost on it.
        effects: [{doom: -2}, {harm-all: graze}, {deed: "You unpacked a young mountain, and sent it to hold down the rim."}]
      - id: sleep
        label: Sing it back to sleep, and take the tools
        check: {skill: performance, difficulty: average}
        success:
          text: >
            "Nearly there," sings {hero}, over and over. The eye closes. You work the tools out from under
            the lid between two breaths.
          effects: [{loot: rare}]
        failure:
          text: >
            It has heard "nearly" before. It kicks, and you are until morning digging yourselves out with
            the one tool that you reached.
          effects: [{harm-all: light}, {days: 1}, {loot: common}]
      - id: window
        label: Tell it the truth, and cut it a window
        text: >
          It takes hours to open a shaft to the daylight. It looks at one cloud, and says that it can wait
          now. It pushes something out to you through the air hole.
        effects: [{haste: -1}, {loot: fine}]
      - id: hear
        label: Let it hear the other mountains through you
        when: {heritage: grotto-kin}
        cost: {harm: light}
        check: {skill: stone-ear, difficulty: average}
        success:
          text: >
            With one hand on the crate and one on the bedrock, {hero} carries the whole range's greeting.
            It had thought that it was the only one. It lifts the lid off the tools for you.
          effects: [{loot: rare}, {survey: 5}]
        failure:
          text: >
            It shouts for its mother, with {hero}'s ear against the planks.
          effects: [{condition: deafened}]
