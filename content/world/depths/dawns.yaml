scenes:
  - id: depths-one-star
    kind: dawn
    title: The Morning Star
    when: {not: {any: [{doom: 25}, {at: cosmos}]}}
    text: >
      One star fails to go out with the rest. It is green, and low down, in a part of the sky where
      there used to be a mountain. You find that you can cover it with a thumb. By the time you have
      packed, it takes the thumb and a little more.

  - id: depths-birds-inward
    kind: dawn
    title: All the Birds
    when: {not: {any: [{doom: 30}, {at: cosmos}]}}
    tags: [beast]
    text: >
      The dawn is late, because of birds. They pass over from the rim in one sheet, hawks and
      finches wing to wing, and none of them makes a sound. The exhausted ones drop all round you
      and go on inward on foot.
    choices:
      - id: gather
        label: Fill a sack
        text: >
          They do not struggle. Their feathers have already come loose.
        effects: [{supplies: 2}, {condition: shaken}]
      - id: read
        label: Watch which ground they avoid
        check: {skill: beasts}
        success:
          text: >
            The sheet parts and joins again, over hills that you cannot see. {hero} draws it on a
            cuff.
          effects: [{survey: 5}]
        failure:
          text: >
            You stand with your necks bent until the best of the morning has gone.
          effects: [{haste: -1}]

  - id: depths-the-note
    kind: dawn
    title: The Note
    when: {not: {doom: 35}}
    text: >
      The water in your cup is standing in rings. If you hold your breath you can hear why: one
      thin, sweet note, from every side at once. You realise that it has been going on for days, and
      that yesterday it was a little lower.

  - id: depths-slack
    kind: dawn
    title: Slack
    when: {doom: 10, not: {doom: 40}}
    text: >
      {hero} tied a knot in a cord last night, as a test, and pulled it tight enough to hurt. You
      all watch it over breakfast. The end draws back through the loop, without hurry, like a worm
      going into a lawn.

  - id: depths-rim-wireless
    kind: dawn
    title: The Keeper of the Rim Light
    when: {doom: 15, not: {doom: 50}}
    tags: [machine]
    text: >
      Every piece of metal that you own begins to whisper. A lighthouse keeper on the rim has wired
      his transmitter to the lightning rod, and is reading out what he can see of the land, for
      anyone who can use it. He says that the stairs have gone. Between bearings he asks whether
      anybody is there.
    choices:
      - id: bearings
        label: Take down the bearings
        text: >
          He is exact, and gets higher as he goes on. The last few are of places that he says he had
          always meant to visit.
        effects: [{survey: 6}, {condition: shaken}]
      - id: answer
        label: Tap out an answer on a buckle
        check: {skill: machines}
        success:
          text: >
            "Oh, good," he says. He tells you something that he has been saving, and you keep
            tapping until some time after he stops.
          effects: [{rumour: 1}, {grit: 1}]
        failure:
          text: >
            You try every way that you know, well into the morning. He apologises for having
            troubled everyone.
          effects: [{haste: -1}]
      - id: listen
        label: Sit and hear him out, so that someone has
        text: >
          You cannot answer, but you put down your packs. He finishes the bearings, gives his name and his
          mother's, and says that the view is remarkable. Then the buckles are only buckles.
        effects: [{haste: -1}, {condition: inspired}, {deed: "You heard the keeper of the rim light to the end."}]

  - id: depths-washing
    kind: dawn
    title: Washing
    when: {doom: 20, not: {doom: 55}}
    text: >
      A line of washing sails over, very high, still pegged, with a post at each end. There are two
      big shirts and four small ones. It catches the Lamp long before you do, and shines up there
      like a row of flags.

  - id: depths-lamp-stumbles
    kind: dawn
    title: The Lamp Stumbles
    when: {doom: 30, not: {doom: 65}}
    text: >
      The Lamp comes up, sticks, and slides back. You stand in the dark and listen to something
      enormous trying a gear, once, twice. At the third attempt it catches. Nobody says anything,
      and everybody packs faster than usual.

  - id: depths-shard
    kind: dawn
    title: A Piece of the Sky
    when: {doom: 30, not: {doom: 70}}
    tags: [cosmos, treasure]
    text: >
      A splinter of the Glass has come down in the night and stuck upright, a yard from {hero}'s
      head. It is as long as an oar. One side is still blue, with part of a cloud on it. The other
      is so cold that the air runs down it in drops.
    choices:
      - id: knap
        label: Strike off a piece to sell
        check: {skill: blades}
        success:
          text: >
            It parts with a chime. The piece goes on clouding over and clearing in your pack.
          effects: [{coin: 6}]
        failure:
          text: >
            The edge is a good deal further out than it looks.
          effects: [{harm: light}]
      - id: peer
        label: Look through it, at what is coming
        check: {skill: nerve}
        success:
          text: >
            It shows the far side of the Glass, and a fat yellow sun, waiting. {hero} had not really
            believed in it.
          effects: [{condition: inspired}]
        failure:
          text: >
            It shows this place as it will be in a month.
          effects: [{condition: star-sick}]
      - id: sense
        label: Read the strain in it
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            The stresses run through it like roads. {hero} can tell where trouble will gather next.
          effects: [{foresee: 2}]
        failure:
          text: >
            Both hearts try to keep time with the crack.
          effects: [{harm: graze}, {condition: chilled}]

  - id: depths-the-roll-again
    kind: dawn
    title: The Register
    when: {doom: 40, not: {doom: 75}}
    text: >
      The Governor's voice comes up out of your water bottle, small and level. It is reading the
      names of villages. After each it leaves a pause for the answer, and then says "Absent." You
      cork the bottle. It goes on, muffled, until nearly noon.

  - id: depths-adrift-low
    kind: dawn
    title: Within Reach
    when: {doom: 40, not: {doom: 80}}
    tags: [cosmos]
    text: >
      One of the Adrift has strayed in on the night wind, and hangs just overhead: a frosted woman,
      running, with a loaf under one arm and the other stretched behind her. The hand is closed
      round a small mitten. She is beginning to rise again.
    choices:
      - id: tether
        label: Catch her, and tie her to something
        check: {skill: athletics}
        success:
          text: >
            She burns like dry ice, and tugs like a kite. You make her fast, and pin on a note
            saying which way she came from.
          effects: [{grit: 1}, {deed: "You moored one of the Adrift, so that she could be found."}]
        failure:
          text: >
            {hero} holds on to her ankle for rather too long, and drops.
          effects: [{harm: light}]
      - id: loaf
        label: Knock down the loaf
        text: >
          It thaws out fresh, and still warm in the middle. Without it she goes up faster.
        effects: [{supplies: 2}, {condition: shaken}]

  - id: depths-both-edges
    kind: dawn
    title: Both Edges
    when: {doom: 55, not: {any: [{doom: 85}, {at: cosmos}]}}
    text: >
      The air is very clear this morning. You can see the Cosmos in the east, as usual, a wall of
      plum and green with hills going up it. Then you turn round. It has never before been possible
      to see it on both sides.

  - id: depths-whale-shadow
    kind: dawn
    title: Stranded
    when: {doom: 55}
    tags: [cosmos, beast]
    text: >
      A lantern ray has blundered in under the sky during the night, and come down beside your camp. It is as
      wide as a market square. Air is drowning it. The rows of lights along its wings are going out from the
      tips inward, and it keeps lifting its head towards the last of the stars.
    choices:
      - id: glean
        label: Get under a wing, and launch it
        check: {skill: athletics, timed: true}
        success:
          text: >
            You run with the wing until the dawn wind takes it. It climbs with every light blazing, and shakes
            off a shower of the things that had stuck to it: tins, coins, a side of frozen bacon.
          effects: [{supplies: 3}, {coin: 2}]
        failure:
          text: >
            The wing comes down on {hero} like a wet wall. By the time that you are out from under, the last
            light has gone.
          effects: [{harm: light}]
      - id: flat
        label: Cut out a lamp while it still shines
        text: >
          It takes an hour's sawing, and the ray watches you throughout. The lamp goes on glowing in a jar.
        effects: [{item: glow-jar}, {haste: -1}, {condition: shaken}]
      - id: spot
        label: Wait for the gust that will lift it
        when: {heritage: mantic}
        check: {skill: foresight}
        success:
          text: >
            {hero} counts down, and raises one corner of the wing with a stick. The gust does the rest.
            Something that it had swallowed is left lying on the ground.
          effects: [{loot: common}]
        failure:
          text: >
            The gust comes while {hero} is still holding on. The ray gets home, and {hero} lets go at about
            the height of a roof.
          effects: [{harm: light}]

  - id: depths-light-step
    kind: dawn
    title: Lighter
    when: {doom: 65, not: {at: cosmos}}
    text: >
      You wake feeling wonderful. Nothing aches, and the packs weigh no more than pillows. A dropped
      spoon takes its time. There is simply less world underneath you than there was, and it is
      losing its hold.
    effects: [{haste: 1}]

  - id: depths-stitches
    kind: dawn
    title: Old Scars
    when: {doom: 70}
    text: >
      The Cosmos has finished with buttons. This morning every old scar that you have is pink and wet at the
      edges, back to the ones from childhood. A cut that {hero} had forgotten is slowly unlacing from one end.
    choices:
      - id: bind
        label: Stop, and paste everything shut
        cost: {supplies: 1}
        text: >
          Flour and water, since thread will not stay. You go on crackling like parcels.
        effects: [{haste: -1}]
      - id: sear
        label: Seal them with a hot blade
        check: {skill: medicine}
        success:
          text: >
            A weld has nothing to undo. {hero} is quick, and sees to the newer wounds too.
          effects: [{heal-all: slight}]
        failure:
          text: >
            There are more than you thought. It has been an eventful life.
          effects: [{harm-all: graze}]
      - id: bear
        label: Let them weep, and get moving
        text: >
          By noon your whole history has soaked through the cloth.
        effects: [{harm-all: graze}]

  - id: depths-no-morning
    kind: dawn
    title: Stars at Breakfast
    when: {doom: 80}
    text: >
      The Lamp rises, and the sky stays black. There is not enough of it left to turn blue. Far off
      somebody has started beating a pan, steadily, so that anyone still out there will know which
      way the world is.
    choices:
      - id: reply
        label: Stop and beat a pan in answer
        text: >
          A third joins in, and a tenth, and then they are all round you. There are far more people
          left than you had thought.
        effects: [{condition-all: emboldened}, {grit: 1}, {haste: -1}]
      - id: hurry
        label: Use the time
        text: >
          You set out at a trot, with the sound behind you. About mid-morning it stops.
        effects: [{haste: 1}]

  - id: depths-last-call
    kind: dawn
    title: Shortly
    when: {doom: 90}
    text: >
      The Governor speaks out of every cup and puddle, and has no need to raise its voice, the world
      being now so small. "The chair will shortly have to close this meeting," it says. Then, after
      a pause, in quite a different tone, "Is anyone coming?"
