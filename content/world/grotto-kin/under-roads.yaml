# The four mouths of the under-roads.
scenes:
  - id: grotto-kin-coal-hole-tally
    kind: site
    title: The White Line
    where: [coal-hole]
    tags: [dark]
    text: >
      "Keep to the white line," the toll-keeper murmurs. But a little way down, the paint is wet. Someone
      has blacked out the old line and drawn a new one, which curves gently off the road and over the edge
      of a shaft. Lanterns are moving at the bottom, among broken wagons.

      A refugee train went in just ahead of you. You can hear it trundling on in the dark, and the
      children singing to keep their spirits up.
    choices:
      - id: run
        label: Run, and stop the leading wagon
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            {hero} gets hold of the drommet with its front legs over the edge. The wagon-master is sick,
            and then copies out her chart of the under-roads for you. The lanterns below go out.
          effects: [{reveal: manhole-nine}, {reveal: the-draught}, {reveal: the-plughole}, {standing: {clurian: 1}}]
        failure:
          text: >
            {hero} catches the tailboard, and goes over with it. The crash stops the others. The first
            wagon held only furniture, and some of it is soft.
          effects: [{harm: serious}, {standing: {clurian: 1}}]
      - id: fight
        label: Shout a warning, and meet the wreckers
        text: >
          The wagons halt. The lanterns come straight up through the rock towards you, and the wreckers
          have brought something dead on a chain.
        fight:
          foes: [grotto-kin-halfway, wall-lurker]
          range: close
          ambush: foes
          won:
            text: >
              The painter has a key to the under-roads on his belt. You use the rest of his paint to put
              the line back.
            effects: [{item: manhole-key}, {deed: "You killed the wreckers who moved the white line."}]
      - id: wait
        label: Let it fall, and rob the wreckers' den
        text: >
          The singing stops a wagon at a time. While the wreckers are busy below, you walk into their den,
          and take a key to the under-roads from its nail. The toll-keeper has heard your thoughts.
        effects: [{item: manhole-key}, {standing: {grotto-kin: -2}}, {condition-all: shaken}, {deed: "You let a wagon train go down the shaft at the Coal Hole."}]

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
    title: Against the Bars
    where: [the-draught]
    tags: [dark, height]
    text: >
      There are faces under the grating. A dozen travellers were blown off their feet miles down the
      tunnel, and the gale has held them flat against the bars for two days. Gravel and lost luggage keep
      arriving behind them.

      "There's a wagon coming," one gasps. "We passed it. It was starting to roll." You can hear it
      booming off the walls. If you simply knock out the hinge pins, they will all go up with the hats.
    choices:
      - id: damper
        label: Crawl in against the gale, and shut the damper
        check: {skill: endurance, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} goes down the wall by inches, and falls on the lever. The wind dies. The wagon rolls
            gently to a stop, with nobody left alive to claim its load.
          effects: [{loot: fine}, {coin: 6}, {deed: "You shut off the Draught, with a dozen people pinned to its bars."}]
        failure:
          text: >
            {hero} is torn loose, and meets the wagon on the way. It slews and jams across the tunnel, and
            the travellers crawl out in its lee.
          effects: [{harm: serious}]
      - id: bar
        label: Drag them out by the bent bar, one at a time
        check: {skill: might, difficulty: average, timed: true}
        success:
          text: >
            The last pair of heels is through when the wagon hits. It bursts like a bomb, and hams rain on
            the canyon for some minutes.
          effects: [{supplies: 3}]
        failure:
          text: >
            You have seven out when the wagon arrives, and {hero} is still holding the eighth by the hand.
          effects: [{harm: light}, {condition-all: shaken}]
      - id: pins
        label: Knock out the pins, and spread your tent
        text: >
          They go up sixty feet, and come down all over the canyon. You catch the children. The rest break
          a good many bones, and your gear goes for splints, but nobody is there when the wagon comes.
        effects: [{lose-gear: 1}, {rumour: 1}]
      - id: under
        label: Pull them all through the iron at once
        when: {heritage: grotto-kin}
        cost: {harm: light}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            They link hands, and {hero} draws the whole chain through the bars like thread. One is a road
            warden, and unhooks the key from her belt.
          effects: [{item: manhole-key}]
        failure:
          text: >
            Iron is hard to pass. They come through, but leave their packs behind, and {hero} leaves some
            skin.
          effects: [{condition: weary}]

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
