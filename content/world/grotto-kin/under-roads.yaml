# The four mouths of the under-roads.
scenes:
  - id: grotto-kin-coal-hole-tally
    kind: site
    title: The Tally
    where: [coal-hole]
    tags: [dark]
    text: >
      The toll-keeper's slate has two columns, Down and Up. Up is ahead by three.

      "Keep to the white line," she says, without waking. "If you meet yourselves, give way."

      Just inside, where the light ends, a key to the under-roads stands upright on the tiles. Somebody
      has put it where you would be sure to see it.
    choices:
      - id: fetch
        label: Spring the trap, and fight for the key
        text: >
          It has a string tied to it. The string goes tight.
        fight:
          foes: [grotto-kin-halfway, wall-lurker]
          range: close
          ambush: foes
          won:
            text: >
              The toll-keeper reaches out in her sleep, and corrects the slate. The key is yours.
            effects: [{item: manhole-key}]
      - id: hook
        label: Fish for it from the daylight
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            {hero} lifts it off its string and leaves a stick. As you go, you hear the stick being reeled in.
          effects: [{item: manhole-key}]
        failure:
          text: >
            Your line is taken. {hero} is dragged ten yards over the tiles before it breaks.
          effects: [{harm: light}]
      - id: toll
        label: Pay her to tell you where the road goes
        cost: {coin: 2}
        text: >
          She murmurs three names. "And one other place," she says. "But you'd have to be asked."
        effects: [{reveal: manhole-nine}, {reveal: the-draught}, {reveal: the-plughole}]

  - id: grotto-kin-manhole-bolts
    kind: site
    title: Men Working
    where: [manhole-nine]
    tags: [dark, machine]
    text: >
      Twenty rungs down is a board with six hooks. Workmen hung their tags here, going in, and took them
      back, coming out. One tag is left. It is a thousand years old.

      Far along the tunnel, someone is tapping a pipe. Tap, tap. A wait. Tap, tap. It is the signal for "Is it
      time to stop?"
    choices:
      - id: answer
        label: Signal that his shift is over
        check: {skill: machines, difficulty: routine}
        success:
          text: >
            Tools are put down. Steps approach, for an hour. You keep your eyes shut. When you look, the tag is
            gone, and he has handed in his key.
          effects: [{item: manhole-key}, {deed: "You told the last workman under Manhole Nine that he could stop."}]
        failure:
          text: >
            {hero} sends "Carry on". There is a pause. Then the pipe is hit so hard that it throws you off the
            ladder.
          effects: [{harm: light}]
      - id: tell
        label: Go to his mind, and tell him yourself
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: average}
        success:
          text: >
            There is very little left but the job. He hands that over, gratefully. {hero} knows every valve
            from here to the rim.
          effects: [{teach: machines}]
        failure:
          text: >
            {hero} gets the whole shift, from the beginning.
          effects: [{condition: weary}, {grit: -1}]
      - id: tag
        label: Take the tag, for the silver
        text: >
          The tapping stops. He is not down there now, officially. For some nights you hear it in other pipes.
        effects: [{coin: 7}, {condition-all: shaken}]
      - id: lunch
        label: Leave him some lunch
        cost: {supplies: 1}
        text: >
          When you glance back, the paper has been folded. On it is a plan of the tunnels, in grease.
        effects: [{reveal: coal-hole}, {reveal: the-draught}, {survey: 3}]

  - id: grotto-kin-draught-turns
    kind: site
    title: The Turn of the Wind
    where: [the-draught]
    tags: [dark]
    text: >
      The roaring stops. The hats come down, one by one.

      The butter-sellers are already running. One has left her son asleep on the grating, in the cool.
      Below him the green bulbs are going out, from the far end.

      "It's been breathing out since my grandmother's day," somebody shouts, "and now it's going to
      breathe in!" A little sand begins to slide towards the bars.
    choices:
      - id: dash
        label: Run for the boy
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            {hero} rolls clear with him. The hats go down like shot. A minute later it breathes out again, and
            brings up something from long ago.
          effects: [{loot: fine}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            {hero} is slammed flat across him, and the bent bar. You both stay out. The bars leave a pattern.
          effects: [{harm: serious}, {standing: {lacertilian: 1}}]
      - id: under
        label: Dive through the rock, and shut the damper
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            {hero} finds the lever by feel, and leans. The wind dies. Something large bumps the other side of
            the damper, twice. The sellers take up a collection.
          effects: [{coin: 8}]
        failure:
          text: >
            {hero} comes out in the throat of it. The boy's mother gets him clear. {hero} is breathed out again
            at sunset, and will not discuss it.
          effects: [{harm: light}, {haste: -2}]
      - id: cart
        label: Tip the butter cart over the gap
        check: {skill: might, difficulty: average}
        success:
          text: >
            It plugs the hole where the bar is bent. The boy is only pinned. Underneath, something licks the
            cart clean. His mother gives you what is left.
          effects: [{supplies: 3}]
        failure:
          text: >
            The cart goes down, and your packs after it. The boy has wedged his own tail in the bars, and is
            the only one who keeps his lunch.
          effects: [{supplies: -2}]

  - id: grotto-kin-plughole-umbrella
    kind: site
    title: The Other End
    where: [the-plughole]
    tags: [water, dark]
    text: >
      An open umbrella is coming up the stair. You watch it go round and round. It is at the height of a
      short woman. There is no one under it, but the drips stop where her shoulders would be.

      It halts on the top step. Whoever drowned here is still trying to return it, and cannot reach the
      stand. It tilts towards you, and waits.
    choices:
      - id: take
        label: Take it from her, and put it in the stand
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The handle is warm. Someone lets go. Wet footprints cross the brass and go off into the marsh, in
            a hurry, years late. She has left a tip.
          effects: [{coin: 5}, {grit: 1}]
        failure:
          text: >
            She does not let go. She takes {hero}'s arm. You catch up on the ninetieth step, and {hero} is
            chatting.
          effects: [{condition: chilled}, {haste: -2}]
      - id: follow
        label: Follow her under the world to the Coal Hole
        text: >
          You each take an umbrella. She leads you under the world, in the dark, never hurrying. At the other
          end there is a stand. She cannot reach that one either.
        effects: [{days: 1}, {move: coal-hole}, {condition-all: chilled}]
      - id: wade
        label: Back away through the marsh
        text: >
          The umbrella droops. It turns, and starts down again.
        effects: [{haste: -1}]
