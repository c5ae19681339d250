scenes:
  - id: depths-the-breath
    kind: delve
    title: The Squeeze
    where: [cavern]
    tags: [dark]
    text: >
      The way on is a slot that opens and closes. The whole world flexes a little, now that it is
      cracked, and here is where it shows: a yard wide, then a hand, then a yard, with a groan that
      you feel in your fillings. It is thirty feet long. Things that were too slow have been pressed
      into the walls like flowers.
    choices:
      - id: slip
        label: Breathe out, and go on the next opening
        check: {skill: nerve, who: worst, timed: true}
        success:
          text: >
            It touches you front and back, quite gently, and lets go. On the way {hero} peels a
            purse off the wall, with the coins rolled as thin as leaves.
          effects: [{coin: 4}]
        failure:
          text: >
            {hero} freezes halfway, and the walls close. A hollow in the rock is almost big enough to lie in.
          effects: [{harm: light}, {condition: shaken}]
      - id: wedge
        label: Ram a boulder in to hold it
        check: {skill: might}
        success:
          text: >
            The boulder squeals, smokes and holds. You have time to dig something out of the wall
            that was too well made to flatten.
          effects: [{loot: common}]
        failure:
          text: >
            The boulder is spat back like a pip. You scramble through on the next breath, carrying
            {hero}.
          effects: [{harm: light}, {condition: lamed}]
      - id: time
        label: Time it, and find the long breath
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            Every nineteenth gap is double. You walk through, gleaning. {hero} does not mention that
            the groans are getting closer together.
          effects: [{coin: 5}]
        failure:
          text: >
            The rhythm changes for the first time in weeks, with {hero} halfway through. The rock closes, and
            leaves a dent.
          effects: [{harm: light}]

  - id: depths-the-sump
    kind: delve
    title: The Sump
    where: [cavern]
    tags: [water, dark]
    text: >
      The roof slopes down into black water. A guide rope runs in, tied off by somebody careful, and
      when you pull it, it pulls back twice. Deep under the surface a helmet lamp is still burning.
      It lights a pair of boots, and the slow white shapes that have been keeping them company.
    choices:
      - id: swim
        label: Follow the rope under
        check: {skill: endurance}
        success:
          text: >
            It is the current that tugs, by way of the diver's arm. {hero} unclips the lamp in
            passing, and hauls everyone through on the line.
          effects: [{item: glow-jar}, {coin: 2}]
        failure:
          text: >
            The diver is in the narrowest part, and has to be got past, face to face. {hero} arrives
            full of water.
          effects: [{harm: light}, {condition: chilled}]
      - id: feed
        label: Bait the white things off, and search him
        cost: {supplies: 2}
        text: >
          They rise to your dinner, eyeless, with small human-looking teeth. It keeps them long
          enough to find the air pocket, and to undo his belt.
        effects: [{loot: common}, {coin: 2}]
      - id: bottom
        label: Dive right to the bottom
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            Far below the rope, everything that was ever dropped here lies on clean sand. {hero}
            takes the best, and kicks away a rock that drains the passage.
          effects: [{loot: fine}]
        failure:
          text: >
            The white things by the rope are the young ones. Their mother lives at the bottom, and {hero}
            comes up with her tooth marks on both legs.
          effects: [{harm: serious}]

  - id: depths-the-roost
    kind: delve
    title: The Low Ceiling
    where: [cavern]
    tags: [dark, beast]
    text: >
      The roof of this chamber is leather, and it is breathing. Shriek-bats hang so thickly that you
      must stoop under them. They carry their kills home, and the floor is a crunching drift of
      ribs, harness and coin. One, just in front of {hero}'s face, yawns in its sleep.
    choices:
      - id: creep
        label: Creep across, gleaning as you go
        check: {skill: sneaking, who: worst}
        success:
          text: >
            Each foot takes a minute to put down. You come out filthy and somewhat richer.
          effects: [{coin: 5}]
        failure:
          text: >
            A skull rolls. All over the roof, umbrellas open.
          fight: {foes: [shriek-bat, shriek-bat, shriek-bat], range: close, ambush: foes}
      - id: clear
        label: Strike first, and have the whole floor
        text: >
          Most of the ceiling leaves by a chimney. The mothers stay.
        fight:
          foes: [shriek-bat, shriek-bat, shriek-bat, shriek-bat]
          ambush: band
          won:
            text: >
              With your ears ringing, you rake the drift down to the rock.
            effects: [{coin: 6}, {loot: common}]
      - id: hawk
        label: Do the cry of a thunder-kite
        when: {heritage: anuran}
        check: {skill: big-throat}
        success:
          text: >
            The roof pours away up the shaft, and takes five minutes to do it. You have the place to
            yourselves.
          effects: [{coin: 7}]
        failure:
          text: >
            {hero} does the wrong cry, and the whole roof shrieks back at it. The noise brings down rocks.
          effects: [{condition-all: deafened}, {harm: graze}]

  - id: depths-the-cut
    kind: delve
    title: The False Start
    where: [cavern]
    tags: [height, dark]
    text: >
      When the Packers cut this province out of its planet, the knife slipped. The cave is crossed by a slit
      ten yards wide, with walls like black mirrors, going down until there are stars in it. Every pebble,
      fossil and vein of gold in the rock has been sliced through and polished. The passage goes on from the
      other side.
    choices:
      - id: traverse
        label: Go round by the roof, the safe way
        check: {skill: mountains, difficulty: routine}
        success:
          text: >
            A crack takes fingers all the way over. Your reflections cross beside you, thousands
            deep, and some of them look down.
        failure:
          text: >
            A strap parts. You watch the bundle fall, for as long as you can stand to.
          effects: [{lose-gear: 1}, {harm: graze}]
      - id: gold
        label: Climb down the mirror to the gold
        check: {skill: mountains, difficulty: very-difficult}
        success:
          text: >
            There is one hold, the eye socket of something extinct. {hero} hangs from it, and peels
            the vein out like a bootlace.
          effects: [{coin: 14}]
        failure:
          text: >
            {hero} slides, without a sound or a scratch, until the rope runs out.
          effects: [{harm: serious}]
      - id: line
        label: Put a line through that hole opposite
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            The weight goes through, round and twice about. The line sags just low enough to pick
            nuggets from on the way over.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} hits the reflection of the hole, and trusts the line for a moment too long.
          effects: [{harm: light}]

  - id: depths-home-at-last
    kind: delve
    title: The Passenger
    where: [cavern]
    tags: [dark, bargain]
    text: >
      A fungus like a brown brain on a stalk fills the passage. Dead explorers sit round it, with its threads
      in their necks, and it works their jaws to speak. "The world is ending, they tell me, and I cannot walk.
      Carry a seed of me out, under the skin. It hardly eats at all. In return you may have everything that
      these people knew." Behind you, a puffball shuffles across the way back.
    choices:
      - id: stab
        label: Kill it, before it gets out
        text: >
          All the dead scream together, in tune.
        fight:
          foes: [dream-morel, walking-puffball]
          range: close
          won:
            text: >
              The stalk topples, and the jaws drop shut one by one. You cut the explorers loose, lay them
              straight, and take what they no longer need.
            effects: [{coin: 5}, {loot: common}]
      - id: stay
        label: Take the seed, and try to master it
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            It goes in behind the neck, with a dozen lifetimes of roads and secrets. {hero} keeps hold of
            those, and burns out the seed with a hot wire in the next passage.
          effects: [{survey: 5}, {rumour: 2}]
        failure:
          text: >
            It starts eating at once. By the time that it has been cut out, root by root, {hero} has forgotten
            all that it told.
          effects: [{harm: serious}, {condition: fevered}]
      - id: sense
        label: Offer it a nice pot instead
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            {hero} has taken cuttings from worse. It goes into a jam jar of good soil, pays with a dead man's
            bag, and is left on the first cold rock that you come to.
          effects: [{loot: common}]
        failure:
          text: >
            It wants meat, and puts a thread into the hand that holds the jar. {hero} tears free, and you
            force your way past.
          effects: [{harm: light}, {condition: shaken}]

  - id: depths-the-drip
    kind: delve
    title: The Drip
    where: [cavern]
    tags: [dark, water]
    text: >
      A fine rain falls here, and whatever it wets grows a shell. You pass a crusted rat, a crusted lantern,
      and a row of lumpy pillars with packs on. Already your sleeves crackle. The last pillar is thinner than
      the rest. It has one eye still clear, and the eye follows you. There is a living woman in there.
    choices:
      - id: free
        label: Stop in the rain and chip her out
        check: {skill: medicine}
        success:
          text: >
            Mouth first, then ribs. She has been licking the drip for six days. When she can
            whisper, she tells you which pillar was carrying the takings.
          effects: [{coin: 6}, {rumour: 1}, {deed: "You chipped a living woman out of a pillar."}]
        failure:
          text: >
            You get her out alive, though a good deal of skin stays with the shell. By then {hero}
            has to be broken off the floor.
          effects: [{harm: light}, {condition: lamed}]
      - id: carry
        label: Snap her off and run with her
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} staggers out of the wet and drops her, and she hatches. She insists on your
            having her pack.
          effects: [{loot: fine}]
        failure:
          text: >
            She weighs as much as a cow. You roll her out between you, over several feet.
          effects: [{harm-all: graze}, {condition-all: weary}]
      - id: run
        label: Run, while your knees still bend
        text: >
          You are across in a minute, and hardly stiff. The eye could turn just far enough to see
          you go.
        effects: [{condition-all: shaken}]
      - id: draw
        label: Draw her out through the shell
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} reaches in and takes her hand, and she steps out of her own statue. She leaves
            you her purse, and goes towards the air on all fours.
          effects: [{coin: 5}, {grit: 1}]
        failure:
          text: >
            She comes free, but panics halfway, and {hero} turns solid with an arm still inside.
          effects: [{harm: light}]

  - id: depths-heavy-air
    kind: delve
    title: The Dry Lake
    where: [cavern]
    tags: [dark, corpse]
    text: >
      A paper hat is floating on nothing, level with your boots. Beyond it the floor dips into a
      wide bowl, brim full of some air too heavy to breathe. At the bottom a picnic party lies round
      its hamper, in the fashions of two centuries ago, as fresh as paint. The path goes straight
      through them.
    choices:
      - id: wade
        label: Walk under, and stop for the jewellery
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            Your light goes out at the brim. {hero} does it by touch, soft finger after soft finger,
            and climbs the far bank with bursting lungs.
          effects: [{coin: 9}]
        failure:
          text: >
            It seems a good idea to lie down with them for a moment. {hero} is fetched out blue.
          effects: [{harm: serious}]
      - id: rim
        label: Edge round the wall above the brim
        check: {skill: mountains}
        success:
          text: >
            You keep your chins high. Your feet, trailing in it, send slow ripples out to rock the
            hat.
        failure:
          text: >
            {hero} drops in, without a splash, and takes one good breath of it.
          effects: [{harm: light}, {condition: poisoned}]
      - id: boat
        label: Calculate a boat
        when: {heritage: great-brain}
        check: {skill: deduction}
        success:
          text: >
            What floats a hat will float a tent, if the tent is large enough. You row across empty
            space, and fish up the hamper with a hook. It is all still good.
          effects: [{supplies: 3}, {coin: 5}]
        failure:
          text: >
            {hero} has left the weight of the head out of the sum. The tent sinks halfway over, and you crawl
            out choking, without the food.
          effects: [{harm-all: graze}, {supplies: -2}]

  - id: depths-the-lure
    kind: delve
    title: The Child with the Lantern
    where: [cavern]
    tags: [dark, child, beast]
    text: >
      A little girl stands in the tunnel with her back to you, holding a light and crying. The crying is the
      same four sobs, over and over. Her feet do not quite touch the ground. A grey cord runs from the top of
      her head up into the dark, and the stalactites around her are in two neat rows, like teeth.
    choices:
      - id: fight
        label: Kill it, before someone kinder comes
        text: >
          You aim above her. The tunnel flinches, and heaves itself out of its bed.
        fight:
          foes: [mud-gulper, shriek-bat]
          ambush: band
          won:
            text: >
              The girl goes out. Inside the thing you find the belongings of a number of good
              people.
            effects: [{loot: fine}]
      - id: cord
        label: Cut the cord and snatch the light
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            One stroke, and a backward jump. The jaws meet like a rockfall and withdraw down a side
            hole. Close to, she has no face at all.
          effects: [{item: glow-jar}, {coin: 5}]
        failure:
          text: >
            The cord is gristle, and the blade sticks. The floor is a tongue.
          effects: [{harm: light}]
          fight: {foes: [mud-gulper], range: close, ambush: foes}
      - id: feed
        label: Throw in food, and pass while it chews
        cost: {supplies: 2}
        text: >
          You squeeze by along its cheek. Behind you, with its mouth full, it tries out a new sob.

  - id: depths-the-bolt
    kind: delve
    title: The Ballast
    where: [cavern]
    tags: [machine, dark]
    text: >
      A lake of quicksilver fills the cave, as flat and bright as a mirror. This is the ballast that keeps the
      land level. A sluice has shaken open, and the lake is pouring out among the stars in a silver rope. The
      roof groans, and every stalactite has begun to hang a little crooked. The only way on is across the top
      of the sluice, past its great rusted wheel.
    choices:
      - id: tighten
        label: Force the sluice wheel shut
        cost: {harm: graze}
        check: {skill: might, difficulty: very-difficult}
        success:
          text: >
            The wheel shrieks, and gives, and the gate bites through the silver rope. The stalactites come
            slowly upright. For miles overhead, soup stops sliding out of plates.
          effects: [{doom: -1}, {deed: "You stopped the world's ballast from running out."}]
        failure:
          text: >
            The weight of the lake spins the wheel back, and it flings you against the wall.
          effects: [{harm-all: light}]
      - id: pin
        label: Trip the gate's emergency counterweight
        check: {skill: machines, difficulty: very-difficult}
        success:
          text: >
            {hero} traces the chain, and knocks out one wedge. A block of iron as big as a cottage drops
            across the leak, with a clang that stays in your heads for days.
          effects: [{doom: -1}, {condition-all: deafened}]
        failure:
          text: >
            It is the wrong wedge. The chain parts, and its end catches {hero} going by.
          effects: [{harm: serious}]
      - id: duck
        label: Let it drain, and fill a flask to sell
        check: {skill: athletics, difficulty: routine}
        success:
          text: >
            You cross on the top of the gate, and dip a flask in passing. It weighs as much as an anvil.
            Behind you the shore is getting wider.
          effects: [{coin: 2}]
        failure:
          text: >
            {hero} slips in. Nothing can sink in quicksilver, but it can be swept against a sluice, hard.
          effects: [{harm: light}]
      - id: rig
        label: Patch the gate with your own kit
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: difficult}
        success:
          text: >
            {hero} knows this pattern of sluice from the family manuals. The patch is hideous, and takes
            something that you will miss, but the lake stops falling.
          effects: [{doom: -1}, {lose-gear: 1}]
        failure:
          text: >
            The current sucks the patch out into the Cosmos, and very nearly the mechanic.
          effects: [{lose-gear: 1}, {harm: light}]
