# The bottom of the world, and the three ways to come back from it with the Plumb.
scenes:
  - id: grotto-kin-down-ledge
    kind: quest
    title: The Bottom
    tags: [dark]
    text: >
      The rope of minds has brought you to the foot of the great shaft, and the Plumb is somewhere just
      below. There is only a little ladder left. The air smells of oranges. Hoon, your guide, has begun to
      hurry.
    goto: grotto-kin-down-glass

  - id: grotto-kin-down-glass
    title: Where They Went
    tags: [corpse, cosmos]
    text: >
      The Kin have always let their dead sink through the floor. The dead did not fall out of the world.

      They lie on the Glass, face down, with the stars under them. There are miles of them. They are
      packed along a crack as wide as a street, arms linked, holding it shut. They are thinking, very
      faintly. It is all one word. Hold.

      Far out, someone is sitting up. There is nowhere to tread but backs.
    choices:
      - id: tread
        label: Cross without waking them
        check: {skill: athletics, difficulty: average}
        success:
          text: >
            {hero} picks the way, from shoulder to shoulder. They give a little, like moss.
        failure:
          text: >
            One turns over to see who it is. The crack jumps. The cold goes through you like a saw, and the
            word falters for a mile around.
          effects: [{harm-all: light}, {flag: grotto-kin-dead-stirred}]
        goto: grotto-kin-down-leth
      - id: crawl
        label: Crawl, and beg pardon of each
        cost: {days: 1}
        text: >
          Each has a question. Is it still damp in the back room? Did she marry him? You think what
          answers you can.
        goto: grotto-kin-down-leth
      - id: foresee
        label: Step only where no one will stir
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} walks out as if on a pavement, and takes care not to look at one empty place.
        failure:
          text: >
            There is a gap in the rows, just {hero}'s length. {hero} stops dead. They all turn to look.
          effects: [{condition: shaken}, {flag: grotto-kin-dead-stirred}]
        goto: grotto-kin-down-leth

  - id: grotto-kin-down-leth
    tags: [relic, corpse]
    text: >
      It is Leth, the delegate, not quite dead after three centuries. She is as dry as a wasps' nest. One
      eye still works. The Plumb hangs from her finger, sideways. It points at the place she least wants
      to look, and that is where the crack will go next. She sends the dead there.

      "Open the Glass, and they spill," she thinks. "I knew. I couldn't vote for it, or against."

      The eye finds you. "Take it, then. And who will tell them where to hold?"
    choices:
      - id: release
        label: Release the dead, and let the leak quicken
        text: >
          "The world will go faster," she thinks. "Oh, but they are tired."
        goto: grotto-kin-down-release
      - id: hoon
        label: Leave Hoon here for ever, to direct them
        text: >
          You look round for her. She has wandered off along the rows, turning over the small ones.
        goto: grotto-kin-down-stay
      - id: town
        label: Call the living of Sill down to take shifts
        text: >
          "They won't come," she thinks. "I have been knocking since spring."
        goto: grotto-kin-down-call
      - id: snatch
        label: Snatch the Plumb and run
        check: {skill: stealing, difficulty: very-difficult}
        success:
          text: >
            The finger comes too. Behind you the rows break up, and go out through the crack like leaves
            down a drain. They do not know why.
          effects: [{doom: 1}, {standing: {grotto-kin: -1}}]
          goto: grotto-kin-down-released
        failure:
          text: >
            The word changes. It is still Hold. Every hand within reach obeys.
          goto: grotto-kin-down-lost

  - id: grotto-kin-down-release
    tags: [cosmos, dark]
    text: >
      They have held so long that they cannot think of anything else. Leth tells them, and they do not
      hear. They need something to go towards.

      Under the crack, the rays and eels of the Cosmos have gathered, waiting for this lid to come off.
    choices:
      - id: light
        label: Throw your light out for them to follow
        when: {not: {flag: grotto-kin-light-left}}
        check: {skill: shooting, difficulty: routine}
        success:
          text: >
            {hero} sends it clean through the gap. It tumbles away, burning. One head lifts. Then all of
            them.
          goto: grotto-kin-down-released
        failure:
          text: >
            It strikes the edge, and lies there, lighting you up for what is underneath.
          goto: grotto-kin-down-release
      - id: prise
        label: Prise their hands apart yourselves
        text: >
          The first fingers snap. The crack yawns, and the long shapes come up through it.
        fight:
          foes: [lantern-ray, lantern-ray, vacuum-eel]
          range: close
          won:
            text: >
              The last ray sinks with all its windows lit. The dead think that it is a house, and follow.
            goto: grotto-kin-down-released
          lost: {goto: grotto-kin-down-lost}
          fled: {goto: grotto-kin-down-lost}
      - id: rite
        label: Give Leth a Kin funeral, to show them how
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            {hero} kneels, holds on, and waits until she is ready. Then opens both hands. They all
            remember how it goes.
          goto: grotto-kin-down-released
        failure:
          text: >
            {hero} lets go too soon. Hoon makes a sound. The dead close over Leth to keep her, and you are
            under them.
          goto: grotto-kin-down-buried
    again: >
      The dead hold on. The long shapes nudge the Glass.

  - id: grotto-kin-down-released
    text: >
      They stream out among the planets, arms still linked. A small one looks back. Leth goes last, and
      leaves you the Plumb and a thousand years of grave goods.

      The crack runs off into the dark with a noise like skating. You climb, and take back whatever you
      left in the stone.
    effects:
      - {flag: grotto-kin-dead-released}
      - {doom: 2}
      - {loot: rare}
      - {coin: 15}
      - {deed: "You let the dead of Sill go, and the leak quickened."}
      - {complete: grotto-kin-all-the-way-down}

  - id: grotto-kin-down-stay
    tags: [child, oath]
    text: >
      Hoon could hear the crack move. She has the ear for it. She would sit where Leth sits, and dry as
      Leth has dried, and it would be years before she stopped feeling the cold.

      She has heard you think all this. She is backing towards the ladder.
    choices:
      - id: fiu
        label: Find her daughter Fiu, so that she will stay
        when: {flag: grotto-kin-fiu-known, not: {flag: grotto-kin-dead-stirred}}
        check: {skill: notice, difficulty: average}
        success:
          text: >
            One of them has a hand free, and is knocking with it. The hand is held up a little. It has been
            held up all this time. Hoon takes it.
          goto: grotto-kin-down-stayed
        failure:
          text: >
            {hero} turns over the wrong child. It clings, and so does the next, and the next.
          goto: grotto-kin-down-buried
      - id: entreat
        label: Beg her, as one who also failed someone
        when: {flag: grotto-kin-confessed}
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            She looks at the thing {hero} gave the clay. "You'd go back, if you could," she thinks. She
            comes away from the ladder.
          goto: grotto-kin-down-stayed
        failure:
          text: >
            "Then you stay," she thinks, and so loudly that the dead take it for an order.
          goto: grotto-kin-down-buried
      - id: force
        label: Frighten her into staying
        check: {skill: intimidation, difficulty: difficult}
        success:
          text: >
            She could walk through you. She is too frightened to remember it. Everyone in Sill feels her
            sit down.
          effects: [{standing: {grotto-kin: -2}}]
          goto: grotto-kin-down-stayed
        failure:
          text: >
            She goes through {hero} like cold water. The dead reach after her, and find you.
          goto: grotto-kin-down-buried
      - id: spare
        label: Spare her, and call on Sill instead
        text: >
          Hoon stops with one foot on the ladder. She has heard you change your mind, and is sick with
          relief.
        goto: grotto-kin-down-call

  - id: grotto-kin-down-stayed
    text: >
      Hoon lays her flat ear to the Glass. "Left," she thinks, and a mile of the dead move left. Leth
      falls in like ash. You pick the Plumb out of her.

      All the way up, it points straight down.
    effects:
      - {flag: grotto-kin-hoon-stayed}
      - {doom: -2}
      - {deed: "You left Hoon alive at the bottom of the world, to direct the dead."}
      - {complete: grotto-kin-all-the-way-down}

  - id: grotto-kin-down-call
    tags: [crowd, dark]
    text: >
      Enough living ears could do the Plumb's work. But each would have to lie down beside a mother, a
      husband, a creditor. Everyone they had finished with.

      The shaft goes up and up. At the top, all Sill is thinking hard about a tedious song, so as not to
      hear you.
    choices:
      - id: shout
        label: Shout up the messages of the dead
        when: {not: {flag: grotto-kin-voice-left}}
        check: {skill: performance, difficulty: average}
        success:
          text: >
            "Wess, she knows about the money. Senn, he isn't angry." {hero} keeps on for hours, down to a
            rasp. Overhead, the song stops.
          goto: grotto-kin-down-shifts
        failure:
          text: >
            The dead hear their own names called. They think it is time to get up.
          goto: grotto-kin-down-buried
      - id: haul
        label: Haul on the rope, and drag Sill down
        when: {flag: grotto-kin-sill-holds}
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            You pull with your whole minds. The holders come through the roof, and each is holding someone
            else.
          goto: grotto-kin-down-shifts
        failure:
          text: >
            They let go. You fall backwards among the rows, and the rows turn over.
          goto: grotto-kin-down-buried
      - id: fetch
        label: Climb up and fetch them, one by one
        cost: {days: 3, harm: serious}
        text: >
          You carry the first down on your backs. She screams the whole way. Then she sees her sister, and
          you go up for the next.
        goto: grotto-kin-down-shifts
      - id: despair
        label: Give up on Sill, and release the dead
        text: >
          "I told you," thinks Leth. "Then help me to make them let go."
        goto: grotto-kin-down-release

  - id: grotto-kin-down-shifts
    text: >
      They come down in their nightclothes. Each finds someone, and stands there. Then each lies down.
      The quarrelling begins at once, in perfect silence, for miles.

      The crack stays shut. Leth holds out her finger, and you slip the Plumb off it. "Is that all?" she
      thinks, and is dead.
    effects:
      - {flag: grotto-kin-shifts-kept}
      - {standing: {grotto-kin: 2}}
      - {item: manhole-key}
      - {deed: "You brought Sill down to lie beside its dead and hold the Glass."}
      - {complete: grotto-kin-all-the-way-down}

  - id: grotto-kin-down-buried
    title: Hold
    tags: [corpse, dark]
    text: >
      The dead are climbing on to you, to make you part of their chain. They are light, one at a time, and
      they keep coming. You are pressed flat to the Glass with a planet under your cheek, and someone is
      fitting your arm through someone else's.

      You have started to think the word.
    choices:
      - id: fight
        label: Break their grip, and all their ranks
        fight:
          foes: [grotto-kin-halfway, grotto-kin-halfway, leftover]
          range: close
          deadly: true
          won:
            text: >
              You break one link, and the whole chain runs. There is no stopping it now.
            goto: grotto-kin-down-released
          lost: {goto: grotto-kin-down-lost}
          fled: {goto: grotto-kin-down-lost}
      - id: scream
        label: Send Sill your terror, to bring them down
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero} holds the terror steady, and passes it up. No song could cover that. It is a day before
            the first feet come through the roof.
          effects: [{days: 1}, {harm-all: light}]
          goto: grotto-kin-down-shifts
        failure:
          text: >
            Hold, thinks {hero}. Hold. Hold.
          goto: grotto-kin-down-lost
      - id: limp
        label: Give up the Plumb, and let Hoon save you
        goto: grotto-kin-down-lost
