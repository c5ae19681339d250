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
    title: Between the Rails
    where: [manhole-nine]
    tags: [dark, machine]
    text: >
      At the foot of the ladder the rails have begun to sing. A maintenance engine still runs the
      under-roads, blind and white-hot, scouring out whatever it finds. Fifty yards along, a Clurian
      family who came down to hide from the Cosmos has pitched camp between the rails, with the washing
      up. The tunnel behind them is turning orange. On the wall beside you is a lever for the points,
      rusted solid.
    choices:
      - id: points
        label: Force the points, and turn it aside
        check: {skill: might, difficulty: difficult, timed: true}
        success:
          text: >
            The lever shrieks over. The engine goes by down a siding like a piece of the sun, and buries
            itself. When the wreck has cooled, you take the key to the under-roads from its cab.
          effects: [{item: manhole-key}, {deed: "You wrecked the scouring engine under Manhole Nine, and saved a family."}]
        failure:
          text: >
            The lever snaps. You flatten the family against the wall and cover them, and the engine takes
            the skin off whatever is outermost.
          effects: [{harm-all: light}, {standing: {clurian: 1}}]
      - id: signal
        label: Rewire the signal to show red
        check: {skill: machines, difficulty: average}
        success:
          text: >
            It stops with its brushes touching the washing, and stands there panting. The family packs,
            and {hero} reads the route map on its boiler.
          effects: [{reveal: coal-hole}, {reveal: the-draught}, {reveal: the-plughole}, {standing: {clurian: 1}}]
        failure:
          text: >
            The signal throws {hero} across the tunnel in a sheet of sparks. The flash, at least, sends
            the family running for the ladder.
          effects: [{harm: light}, {condition: dazzled}]
      - id: wall
        label: Pull them all into the wall with you
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            {hero} holds seven Clurians inside the tiles while the heat goes by. They have never been so
            quiet. Afterwards they insist on owing you something, and then on paying the interest.
          effects: [{coin: 6}, {standing: {clurian: 1}}]
        failure:
          text: >
            There is room in {hero}'s mind for all but one. {hero} stays half out.
          effects: [{harm: serious}, {standing: {clurian: 1}}]
      - id: run
        label: Drop your packs, and grab the children
        text: >
          You get everyone up the ladder with the rungs glowing behind you. Their camp and your provisions
          go under the brushes together.
        effects: [{supplies: -2}, {standing: {clurian: 1}}]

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
