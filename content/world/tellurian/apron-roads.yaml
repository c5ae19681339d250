scenes:
  - id: tellurian-skip-bailiffs
    kind: encounter
    title: The Second Notice
    where: [tellurian, plains]
    weight: 3
    cast: [skip]
    text: >
      A patched sky-ship is straining at one rope, with her engines roaring, while bailiffs swarm over her with
      screwdrivers. They have the doors off already. Her captain is hanging out of the wheelhouse by her knees,
      hitting them with a logbook.

      "Skip Nakamura needs a hand!" she bawls. "Cut that rope and I'll fly you anywhere!" The head bailiff, who is
      sitting on the knot, says that she owes money in every town in the world, and that he pays by the hour for help.
    choices:
      - id: cut
        label: Cut the rope, and earn a lift
        check: {skill: blades}
        success:
          text: >
            The ship goes up like a cork, with you on the end of the rope and bailiffs dropping off her into a pond.
            Skip hauls you in and asks which way you were going.
          effects: [{flag: skip-helped}, {haste: 4}, {deed: "You cut Skip Nakamura's ship loose from the bailiffs."}]
        failure:
          text: >
            You sever it on the third swing, and she is away, shouting thanks. You are still on the ground, and so is
            the head bailiff.
          effects: [{flag: skip-helped}]
          fight: {foes: [bailiff, writ-server], range: close}
      - id: instalment
        label: Pay this month's instalment
        cost: {coin: 6}
        text: >
          They screw the doors back on. Skip gives you a lift, a bag of helmets and an IOU, which she has ready printed.
        effects: [{flag: skip-helped}, {haste: 3}, {item: air-helmets}]
      - id: day-rates
        label: Help the bailiffs ground her, for pay
        text: >
          You get the propellers off. Skip stops shouting when the engines stop, and climbs down, and stands with one
          hand flat on the hull.
        effects: [{flag: skip-grounded}, {coin: 8}, {deed: "You helped the bailiffs to ground Skip Nakamura."}]

  - id: tellurian-wild-rocket
    kind: encounter
    title: Still Looking
    where: [tellurian, badlands]
    tags: [machine]
    text: >
      It comes over the ridge at head height: a finned torpedo, bald with age, left over from some ancient war. It has
      been hunting for a thousand years and has forgotten what. It passes, slows, and comes round in a wide, hopeful
      curve. The glass eye in its nose is fixed on your cooking pot.
    choices:
      - id: pot
        label: Fill the pot with hot dinner, and throw it
        cost: {supplies: 2}
        text: >
          It takes the pot in mid-air, with what sounds like a sob. Stew falls over half a square mile.
      - id: shoot
        label: Stand still, and shoot for the eye
        check: {skill: shooting}
        success:
          text: >
            It skids to your feet in a long furrow, unexploded. The works are solid platinum.
          effects: [{coin: 7}]
        failure:
          text: >
            {hero} hits it at a range of ten feet.
          effects: [{harm-all: light}, {condition: deafened}]
      - id: rope
        label: Rope it, and make it tow you
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            It bucks like any colt. You ride a groundsheet behind it for one screaming hour, and cast off just before
            it sees a haystack.
          effects: [{haste: 4}, {deed: "You broke a wild torpedo to harness."}]
        failure:
          text: >
            It goes the way you came, through thorn bushes.
          effects: [{harm: light}, {haste: -2}]
      - id: stand-down
        label: Give it the date of the armistice
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            It asks who won. {hero} does not have that information. It lies down in the dust, and lets you take out
            its warhead.
          effects: [{item: depth-charges}]
        failure:
          text: >
            {hero} cites the wrong war, on the wrong side.
          effects: [{harm: serious}]

  - id: tellurian-strafing-run
    kind: encounter
    title: Out of the Lamp
    where: [tellurian, plains]
    tags: [rival]
    text: >
      Black specks detach themselves from the noon glare and grow legs. They are the Receiver's rocket marines. They
      go down the refugee column ahead of you with carbines flickering, and the carts burst into flame one after
      another, like lamps being lit. They are herding the people away from the food. A sergeant lands on the flour
      wagon and starts hooking on a sling.
    choices:
      - id: charge
        label: Charge the flour wagon
        fight:
          foes: [marine-sergeant, rocket-marine, rocket-marine]
          ambush: band
          won:
            text: >
              One rocket pack goes up without its owner, and writes a long scribble on the sky. The carters load you
              with bread.
            effects: [{supplies: 3}, {rival: 2}, {deed: "You beat Haggerty's marines off a refugee column."}]
      - id: recall
        label: Walk out and bark the recall code
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success:
          text: >
            {hero} strides through the beams, demanding names and numbers. They are halfway home before anyone asks
            who that was.
          effects: [{supplies: 2}, {rival: 2}]
        failure:
          text: >
            "That's last week's," says the sergeant, and fires.
          effects: [{harm: serious}]
      - id: carts
        label: Let the flour go, and save the people
        check: {skill: medicine, difficulty: routine}
        success:
          text: >
            You work down the ditch with torn shirts and axle grease. Everyone whom you reach lives.
          effects: [{standing: {clurian: 1}}]
        failure:
          text: >
            There are too many. You leave them your own rations, having nothing else that helps.
          effects: [{supplies: -2}]

  - id: tellurian-landing-lights
    kind: encounter
    title: The Flare Path
    where: [tellurian]
    tags: [dark]
    text: >
      Fog comes down at dusk, and somewhere above it an engine is missing on two cylinders. An old woman is running
      along a disused strip with a can and a taper, lighting pots. She has done six, and there is half a mile to go.
      "That's my boy's engine," she gasps. "He's been out since the spring." A smell of oranges comes down with the
      sound. That ship has been in the Cosmos.
    choices:
      - id: light
        label: Run, and light the rest
        check: {skill: athletics}
        success:
          text: >
            The ship makes a perfect landing. The pilot is white and stiff, with one hand on the stick and the other
            lifted to wave. She climbs up and tucks a rug round him. You may have whatever is in the locker.
          effects: [{loot: fine}, {deed: "You lit the flare path for a pilot who was already Adrift."}]
        failure:
          text: >
            You have lit half when it comes in, and it runs out of light and into the trees. She thanks you for trying,
            and begins putting out the pots.
          effects: [{condition-all: shaken}]
      - id: call
        label: Reach up for the pilot's mind
        when: {heritage: grotto-kin}
        check: {skill: mind-touch}
        success:
          text: >
            There is one thought in him, stopped halfway, like a foot above a stair. {hero} leans on it, and the ship
            comes down softly. "He is still in there," {hero} tells her.
          effects: [{standing: {tellurian: 1}}, {grit: 1}, {loot: common}]
        failure:
          text: >
            {hero} touches what he is looking at. The engine drones away eastward.
          effects: [{condition: star-sick}]
      - id: grass
        label: Burn your stores to light the whole strip
        cost: {supplies: 2}
        text: >
          The whole strip leaps out in flame, and the ship settles between the lines. Nobody gets down. She walks out
          to it, smoothing her hair.
        effects: [{standing: {tellurian: 1}}]

  - id: tellurian-drag-race
    kind: encounter
    title: Chicken
    where: [tellurian, salt-flats]
    tags: [wager]
    text: >
      Cadets in leather jackets have two skiffs drawn up, facing a cliff. The game is to jump out last. Their leader,
      who is sixteen and is called Mister Midshipman Vance, says that the world is ending anyway, and that passengers
      have no stomach. The machines are on long ropes and can be fished up afterwards. The drivers are not.
    choices:
      - id: play
        label: Play, for ten coin
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            Vance goes over the side with fifty yards to spare. {hero} steps off at the brink, like someone leaving a
            tram.
          effects: [{coin: 10}]
        failure:
          text: >
            {hero} jumps early, on to the only rock.
          effects: [{harm: light}, {coin: -5}]
      - id: still
        label: Play, with both hearts slowed to a stroll
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            {hero} does not jump at all, and is hauled up on the rope, still seated. The cadets empty their pockets and
            go home to their mothers.
          effects: [{coin: 8}]
        failure:
          text: >
            {hero} overdoes it, and is asleep when the rope comes taut.
          effects: [{harm: serious}]
      - id: sleeve
        label: Find out why the boy is so calm
        check: {skill: insight}
        success:
          text: >
            He has buckled his sleeve to the door, and does not mean to jump. {hero} undoes it, says nothing in front
            of the others, and asks for a driver who knows the short cuts. He talks the whole way.
          effects: [{haste: 3}, {deed: "You noticed that Midshipman Vance did not mean to jump."}]
        failure:
          text: >
            He races another cadet instead, and wins. You help them to carry him up from the ledge, breathing.
          effects: [{haste: -2}]

  - id: tellurian-fuel-spring
    kind: encounter
    title: No Naked Lights
    where: [tellurian]
    tags: [fire]
    text: >
      For a mile the ground has been squelching, and now you notice the smell. A buried tank has split, and you are
      ankle deep in rocket fuel. In the middle of the shining marsh a prospector sits on his cart, very still,
      pointing with his eyes. A thunder-kite, a bird full of lightning, has settled on his tailboard. It is preening,
      and small sparks drop from it.
    choices:
      - id: lure
        label: Coax it into the air with a strip of meat
        check: {skill: beasts}
        success:
          text: >
            It flaps off after the bait, crackling. The prospector breathes out, and gives you a share in the claim.
          effects: [{coin: 7}, {supplies: -1}]
        failure:
          text: >
            It sneezes. You all reach the edge of the marsh together, by air.
          effects: [{harm-all: light}, {lose-gear: 1}]
      - id: haul
        label: Draw the cart out without a jolt
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            {hero} has carried eggs over worse. The kite is asleep by the time that you reach dry ground.
          effects: [{coin: 5}, {item: fire-egg}]
        failure:
          text: >
            A wheel finds a stone ten yards from the edge. You lose the cart and save the man.
          effects: [{harm: light}]
      - id: back
        label: Back out, and leave him to his luck
        text: >
          His eyes follow you all the way to the edge. You are two miles off when the sky behind you turns white.
        effects: [{haste: -1}]

  - id: tellurian-walt-again
    kind: encounter
    title: Second Place
    where: [tellurian, plains, hills, desert]
    when: {piece: tellurian-last-flight-out, played: tellurian-race-captain}
    text: >
      The Homeward Bound comes in low and stops across your road. Walt Okafor has not shaved since you beat him for
      the Key. He has unstrapped his suitcase, and strapped on a crate of blasting gelatine. "I've found one of the
      Receiver's fuel dumps," he says. "I figure I can hit it dead centre. I'd like the Captain's permission."
    choices:
      - id: grant
        label: Let him fly into it, and likely die
        text: >
          He salutes. Twenty minutes later a ball of orange rolls up behind the hills. Long afterwards, so small that
          you cannot be sure, there is something that might be a parachute.
        effects: [{rival: 5}, {deed: "You let Walt Okafor fly into the Receiver's fuel dump."}]
      - id: refuse
        label: Refuse, and order him to tow you instead
        text: >
          He tows you in a furious silence, very fast. At the end of it he asks what time you will want him tomorrow,
          and you send him to the relief flights.
        effects: [{haste: 4}, {standing: {tellurian: 1}}]
      - id: bombsight
        label: Build him a bomb rack, so he can come back
        check: {skill: machines}
        success:
          text: >
            A hinge, a string and a nail to sight along. He comes back over you an hour later, black with smoke, and
            rolls her twice.
          effects: [{rival: 4}, {standing: {tellurian: 1}}]
        failure:
          text: >
            It drops the crate very well, there and then. Walt, picking gravel out of {hero}, laughs for the first time
            in years.
          effects: [{harm: serious}]

  - id: tellurian-boneyard
    kind: encounter
    title: The Boneyard
    where: [tellurian]
    text: >
      Dead rockets lie across the plain for miles, in ranks, with the wind blowing through their ribs. Each nose
      points at the same patch of sky. A breaker's boy offers to lead you through before dark, when the metal cools
      and the hulls roll over in their sleep. Somewhere in the middle, a tiger coughs.
    choices:
      - id: boy
        label: Pay the boy to guide you safely
        cost: {coin: 3}
        text: >
          He takes you in at one jet and out at another, and names every ship as he passes, touching his cap. Behind
          you the first of them groans and turns.
      - id: straight
        label: Save time, and steer across by their noses
        check: {skill: wastes}
        success:
          text: >
            It is like walking on a compass. You are out by teatime, and have cut a great corner off the road.
          effects: [{haste: 2}]
        failure:
          text: >
            Dusk finds you between two freighters. You run down the narrowing lane with a thousand tons closing on
            either hand.
          effects: [{harm-all: light}]
      - id: lair
        label: Track the tiger to the ship nobody loots
        check: {skill: wilds, difficulty: difficult}
        success:
          text: >
            You watch her go off hunting, and slip into a captain's cabin that no breaker has dared to touch.
          effects: [{loot: fine}]
        failure:
          text: >
            The tracks go round a fin, and round again, and now they are on top of yours.
          fight: {foes: [comb-tiger], range: close, ambush: foes, won: {text: "Her den is yours.", effects: [{loot: fine}]}}
