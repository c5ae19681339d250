scenes:
  - id: wilds-hourglass
    kind: encounter
    title: Weather, One
    where: [desert]
    tags: [water, relic]
    text: >
      The wind has uncovered the corner of a crate as big as a hill. It is cold, and it rumbles. The stencil
      says RAINSTORM, SPRING, KEEP UPRIGHT. It was packed on the old world a thousand years ago, and never
      delivered.

      A water-seller has got here first, and has his men burying it again. Beyond him lies a village that buys
      from him by the cup. "Ten coin," he says, "and you saw a rock."
    choices:
      - id: crown
        label: Drive off his men, and break it open
        fight:
          foes: [bandit-chief, bandit]
          won:
            text: >
              The storm stands up out of the crate, five miles high, smelling of a world that is gone. By
              evening the desert is in flower, and the village is out in it with every pot that it owns.
            effects:
              - {supplies: 3}
              - {heal-all: slight}
              - {deed: "You let out a rainstorm from the old world over a desert village."}
      - id: spiral
        label: Creep round, and knock out one nail
        check: {skill: sneaking}
        success:
          text: >
            A thread of cloud leaks from the hole and settles over the village, where it will drizzle for a
            century. You fill your bottles on the way past.
          effects: [{supplies: 2}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            {hero} is seen, and hurries, and knocks out the wrong nail. What comes through that hole is the
            lightning.
          effects: [{harm: light}, {condition: dazzled}]
      - id: fuse
        label: Call the lightning out through the lid
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery, difficulty: routine}
        success:
          text: >
            It costs a month of heartbeats. The bolt splits the crate from top to bottom, the diggers run, and
            the rain comes down. {hero} keeps a little of the fire in a ball of clay.
          effects: [{item: fire-egg}, {supplies: 2}]
        failure:
          text: >
            The thunder comes instead. It flattens everyone, and the crate holds.
          effects: [{condition-all: deafened}]
      - id: paid
        label: Take his money, and see a rock
        text: >
          He pays from a bag of very small coins. You pass through the village at noon, and a girl offers to
          sell you half of her cup.
        effects: [{coin: 10}, {standing: {lacertilian: -1}}]

  - id: wilds-gun-at-the-stars
    kind: encounter
    title: Counter-Battery
    where: [desert, badlands, glass]
    when: {doom: 55}
    tags: [machine, cosmos]
    text: >
      Every quarter of an hour the ground jumps. A siege mortar has been dragged out of the Receiver's arsenal, and is
      shelling the Cosmos. Each burst stars the Glass a little further. The gunners died days ago, when the cold got in,
      but their silver suits have kept the drill: sponge, load, ram, stand clear. A new shell is going up the hoist.
    choices:
      - id: assault
        label: Silence the gun
        fight:
          foes: [empty-suit, bolt-mite, bolt-mite]
          vehicle: siege-crawler
          range: long
          won:
            text: The last suit folds up with the lanyard in its glove. Overhead, a crack that was running stops.
            effects: [{doom: -2}, {deed: "You silenced the dead men's mortar that was breaking the sky."}]
      - id: fuse
        label: Slip into the drill and cut a fuse short
        check: {skill: gunnery, difficulty: difficult}
        success: {text: "They take the shell from {hero} without a glance. You are behind a rock when the barrel peels like a lily.", effects: [{doom: -2}]}
        failure: {text: "{hero} is slow to stand clear. The shell flies true, and a piece of the sky comes down.", effects: [{harm: serious}, {condition: deafened}]}
      - id: cease
        label: March up and order cease fire
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success: {text: "Five empty helmets turn. They salute, and drop in five heaps.", effects: [{doom: -2}, {item: air-helmets}]}
        failure: {text: "They have been short of a man. It takes all of you to get {hero} out of the suit.", effects: [{harm: light}, {condition: star-sick}]}
      - id: leave
        label: Get out from under the pieces
        text: You hear it behind you all that night, as regular as a clock.
        effects: [{doom: 1}]

  - id: wilds-false-light
    kind: encounter
    title: The False Light
    where: [salt-flats]
    tags: [beast, treasure]
    text: >
      In the white of a salt fog you steer gratefully for a lighthouse. So have others: you pass a sledge, a
      wagon, a skiff, each snipped neatly in two. The beam swings round and stays on you. Then the lighthouse
      gets up. A crab is wearing it for a shell, and small claws wave from all the windows.
    choices:
      - id: fight
        label: Put out that light
        fight:
          foes: [crab-empress]
          range: long
          won:
            text: She comes down like a chimney. The stairwell is packed with what she could not digest.
            effects: [{loot: fine}, {item: salt-pearl}, {supplies: 3}, {deed: "You felled the lighthouse that walked."}]
      - id: wrecks
        label: Dodge the beam from wreck to wreck
        check: {skill: sneaking}
        success: {text: "She stalks past overhead. In the front half of the wagon you are lying on a cash box.", effects: [{coin: 4}]}
        failure: {text: "A claw takes the wagon off you like a dish cover. You get away, but it lays {hero} open first.", effects: [{harm: serious}]}
      - id: bait
        label: Throw down food and back away
        cost: {supplies: 3}
        text: The young come down the outside on a rope of each other. She holds the light for them.
      - id: lamp
        label: Tell the lamp that it is morning
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success: {text: "It goes out with relief. She blunders off blind, and you pick over the wrecks.", effects: [{loot: common}, {coin: 3}]}
        failure: {text: "It answers with the foghorn, at thirty feet.", effects: [{condition-all: deafened}, {haste: -1}]}

  - id: wilds-breakers-yard
    kind: encounter
    title: Still Under Warranty
    where: [salt-flats, glass]
    tags: [machine]
    text: >
      A steel head on a stake wishes you good afternoon. "This is a trap," it says. "I am required to call for help, but
      I would advise against giving any. They have had my arms and legs, and they are under the crust on your left.
      Help. Help." Thin rods are poking up through the ground there, and turning to follow you.
    choices:
      - id: first
        label: Stamp on the crust, weapons out
        fight:
          foes: [part-snatcher, brine-tick, tinker-spider]
          range: close
          ambush: band
          won:
            text: In the pit are limbs enough for a dozen. The head picks out its own, and one nicer one, and walks off to spread your name.
            effects: [{standing: {automaton: 1}}, {item: spanner-roll}]
      - id: snatch
        label: Snatch the head and run
        check: {skill: athletics, timed: true}
        success: {text: "It calls the turns from under an arm. You leave it with a carter, and it tells you all that it has overheard.", effects: [{rumour: 1}, {standing: {automaton: 1}}]}
        failure:
          text: The stake is on a chain. Five arms come up round you.
          fight:
            foes: [part-snatcher, brine-tick, tinker-spider]
            range: close
            ambush: foes
            won: {text: "You reassemble the head's owner, approximately.", effects: [{standing: {automaton: 1}}]}
      - id: advice
        label: Take its advice
        text: You make a wide circle to the right. "Very sensible," it calls. "Help."
        effects: [{haste: -1}]

  - id: wilds-proving-ground
    kind: encounter
    title: The Guide
    where: [badlands, ice]
    when: {day: 8}
    tags: [crowd, secret]
    text: >
      A column of refugees is filing into a gorge behind a paid guide, a handsome woman with a silver raygun.
      They tell you that she knows a way to the middle of the world. But the gorge runs towards the rim, and
      the wind from it smells of oranges. Her gang waits at the rear with empty sledges, for the baggage. She
      drops back beside you. "This is my fifth party," she says softly. "Keep quiet, and you won't be in it."
    choices:
      - id: rush
        label: Draw on her, here and now
        fight:
          foes: [bandit-chief, deserter, bandit]
          range: close
          won:
            text: >
              The column turns round. In her camp you find the goods of four other parties, sorted by size,
              and the refugees make you take the best.
            effects: [{loot: rare}, {deed: "You stopped a guide who was leading refugees into the Cosmos."}]
          parley:
            text: >
              She shrugs, and whistles up her gang. There will be other parties. This one turns back with you.
      - id: warn
        label: Prove to the column where it is going
        check: {skill: notice}
        success:
          text: >
            {hero} points to the ground: hundreds of tracks going in, and only sledge runners coming out. The
            guide gets ten yards before the stones begin. The families share what they had saved for her fee.
          effects: [{coin: 5}]
        failure:
          text: >
            They have paid too much to believe you. She shoots {hero} down as a bandit, to applause, and leads
            them on.
          effects: [{harm: serious}]
      - id: quiet
        label: Keep quiet, and take her hush money
        text: >
          She counts it out of a child's money box. The last of them to enter the gorge turns round and waves.
        effects: [{coin: 6}, {condition-all: shaken}, {deed: "You were paid to let a false guide lead refugees to the rim."}]
      - id: review
        label: Order her to put down that gun
        when: {heritage: great-brain}
        check: {skill: overbear}
        success:
          text: >
            The voice goes through her like a nail. She lays the raygun on a rock, and is still staring at her
            own hand when the refugees close round her.
          effects: [{item: raygun}]
        failure:
          text: >
            She has been shouted at by better people, and fires. At least the shot stampedes the column back
            out of the gorge.
          effects: [{harm-all: light}]

  - id: wilds-red-flood
    kind: encounter
    title: Rain Somewhere Else
    where: [badlands, hills]
    tags: [water]
    text: >
      The slot is six feet wide and two hundred deep, and the sky at the top is cloudless. A cold wind starts to blow
      down it. Lizards are going up the walls. Round the next bend comes a noise like furniture on a staircase, and
      then a red wall with whole trees in it and, wedged across the crest, the wing of a rocket.
    choices:
      - id: chimney
        label: Climb, backs to one wall
        check: {skill: mountains, timed: true}
        success: {text: "It goes by under your heels. You finish the climb, and can see the whole country.", effects: [{survey: 3}]}
        failure: {text: "It catches you at the waist and goes through your pockets.", effects: [{harm-all: graze}, {lose-gear: 1}]}
      - id: ride
        label: Jump for the wing, and ride it
        check: {skill: waters, difficulty: difficult}
        success: {text: "You shoot out of the canyon mouth, howling, two days' march from where you got on.", effects: [{haste: 4}]}
        failure: {text: "You miss the wing, and go down the canyon underneath it, hitting every bend.", effects: [{harm-all: light}]}
      - id: wall
        label: Pull everyone into the rock
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            You wait inside the cliff, among the shells of an older flood. {hero} can bring in people or
            packs, and some of the food stays outside. One shell comes out with you, and is solid opal.
          effects: [{coin: 6}, {supplies: -2}]
        failure:
          text: >
            Everyone gets in but the food.
          effects: [{supplies: -3}]

  - id: wilds-slow-duel
    kind: encounter
    title: The Slow Duel
    where: [glass]
    tags: [sorcery, duel]
    text: >
      Two sorcerers face each other across the road, each down to one heartbeat a year. A violet bolt hangs
      between them, fizzing. He threw it in a lovers' quarrel. It left his hand before the Stop and has a foot
      to go. Her arms have begun to open, and over three centuries his face has changed to horror. He has got
      as far as the first letter of her name.
    choices:
      - id: drag
        label: Drag her out of its way
        check: {skill: might, difficulty: difficult}
        success:
          text: It is like moving a cathedral, but she slides a yard. Her amulet comes off in {hero}'s hand. In a few years they will both be very happy.
          effects: [{item: force-belt}, {deed: "You moved a sorceress out of the way of a three-hundred-year-old mistake."}]
        failure: {text: "The slowness gets into your arms. You let go at once, and it is tomorrow.", effects: [{days: 1}]}
      - id: take
        label: Take the bolt in her place
        cost: {harm: serious}
        text: It is in no hurry, and {hero} feels all of it. When the light is gone there is a tear starting in the man's eye. Pilgrims will come to watch it fall.
        effects: [{standing: {xagzan: 2}}, {grit: 1}]
      - id: rob
        label: Go through their pockets
        text: They will begin to notice next spring. A Xagzan goatherd has noticed already.
        effects: [{coin: 6}, {standing: {xagzan: -1}}]
      - id: join
        label: Slow down, and have a word with them
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success: {text: "{hero} stands between them for an hour, long enough to say \"Duck\". The man's gratitude arrives as a warmth under the ribs.", effects: [{teach: heart-sorcery}, {haste: -1}]}
        failure: {text: "{hero} goes down too far, and has to be carried off like a plank.", effects: [{haste: -2}, {condition: chilled}]}

  - id: wilds-clear-maze
    kind: encounter
    title: Nothing in the Way
    where: [glass]
    tags: [beast]
    text: >
      {hero} collides with a wall that is not there to look at. There is another to the left, and now one
      behind. The plain has splashed up here in sheets as clear as air. Skeletons sit about in the open, yards
      from freedom, their finger ends worn flat. Three turnings away, a half-digested hare is gliding towards
      you, inside a snake as clear as the walls.
    choices:
      - id: stand
        label: Back into a corner, and fight the snake
        fight:
          foes: [glass-adder, mirror-beetle]
          range: close
          won: {text: "It bleeds a trail that shows the way it came in. You rob the skeletons as you leave.", effects: [{coin: 5}, {item: glass-knife}]}
      - id: flour
        label: Throw flour on the walls
        cost: {supplies: 2}
        text: A white palace appears round you, a handful at a time. You find the door just as the snake appears too.
      - id: shoot
        label: Shoot a straight road out
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            One shot finds the flaw, and the maze falls in a long bright chord, on top of the snake. You pick
            a good blade from the splinters.
          effects: [{item: glass-knife}, {grit: 1}]
        failure:
          text: >
            The shot goes round every corner in the place and comes back. You crawl out through the hole it
            finally makes.
          effects: [{harm: light}, {haste: -1}]
      - id: taste
        label: Follow the draught with your tongue
        when: {heritage: lacertilian}
        cost: {harm: graze}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            {hero} leads you out with both eyes shut, by way of the richest skeleton. Every corner is found by
            cutting the tongue on it.
          effects: [{coin: 6}]
        failure:
          text: >
            The edges are sharp, and the tongue finds one.
          effects: [{harm: light}]
