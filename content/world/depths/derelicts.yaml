scenes:
  - id: depths-down-the-corridor
    kind: delve
    title: Down the Corridor
    where: [derelict]
    tags: [height, dark]
    text: >
      A chain sticks straight out from the wall, level with the floor, and quivers. The
      weight-plates here have slipped. One step past the yellow line, down is the far end of the
      corridor, two hundred feet away, where everything that ever came this way lies in a glittering
      heap against the bulkhead.
    choices:
      - id: climb
        label: Climb down the floor to the heap
        check: {skill: mountains}
        success:
          text: >
            {hero} descends by the rivets and rigs a line for the return. The top layer of the heap
            had good boots and full purses.
          effects: [{coin: 5}]
        failure:
          text: >
            The carpet tears off its tacks. {hero} falls past six cabin doors, and is stopped by the
            handle of the seventh.
          effects: [{harm: light}, {condition: lamed}]
      - id: plates
        label: Wind the weight-plates back to true
        check: {skill: machines}
        success:
          text: >
            Down swings slowly home. The heap slumps across the deck, and you pick through it at a
            stroll.
          effects: [{loot: common}]
        failure:
          text: >
            {hero} winds the wrong way. For one second down is the ceiling, and then it is the floor again.
          effects: [{harm-all: light}]
      - id: tail
        label: Hang by the tail and fish in the cabins
        when: {heritage: lacertilian}
        check: {skill: tail-work}
        success:
          text: >
            {hero} swings from lamp bracket to lamp bracket with both hands free, and empties a
            locker that no climber could have reached.
          effects: [{loot: fine}]
        failure:
          text: >
            The tail holds. The bracket comes too.
          effects: [{harm: light}, {lose-gear: 1}]
      - id: rope
        label: Lower yourselves past, and leave the heap
        text: >
          You go down the floor on a line made of straps and blankets, and swing in at the first side door. It
          takes hours, and the line has to be left.
        effects: [{condition-all: weary}]

  - id: depths-spare-crew
    kind: delve
    title: The Spare Crew
    where: [derelict]
    tags: [dark, machine]
    text: >
      Grown bodies hang in a row of green tanks, as smooth as soap, waiting to be told who they are.
      A lens clicks at {hero}. In the nearest tank a face begins to come up like a bruise. It is a
      good likeness. The thing looks down at its new hands, then at the original, and starts feeling
      for the catch.
    choices:
      - id: sleep
        label: Put it back to sleep, and tap the tank
        check: {skill: medicine}
        success:
          text: >
            You find the right tube and pinch it. The face smooths over, still frowning. The green
            broth closes a cut while you watch.
          effects: [{heal-all: light}]
        failure:
          text: >
            It wakes fully, knowing all that {hero} knows, and lives for about a minute. It spends the minute
            asking for help, by name.
          effects: [{condition-all: shaken}]
      - id: wrestle
        label: Meet it as it climbs out
        check: {skill: hand-to-hand}
        success:
          text: >
            It knows every hold that {hero} knows, but its bones have not set. Afterwards {hero} can
            name exactly what is wrong with that left guard.
          effects: [{teach: hand-to-hand}]
        failure:
          text: >
            They roll into the dark together. One comes back, badly throttled, and you decide to
            believe that it is the right one.
          effects: [{harm: serious}]
      - id: mind
        label: Give it a quiet thought to sleep on
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            {hero} lends it the sound of a drip in a far cave. It curls up around that, and all down the row
            the others turn over. You draw off some of the healing broth at leisure.
          effects: [{grit: 1}, {heal-all: slight}]
        failure:
          text: >
            Every tank has the same mind, and all of it is empty, and it pulls.
          effects: [{condition: shaken}, {harm: graze}]
      - id: smash
        label: Smash the tank before it is finished
        text: >
          The glass goes, and the thing slides out across the deck with half of {hero}'s face. It lives long
          enough to look hurt. The broth burns where it splashes.
        effects: [{harm: graze}, {condition: shaken}]

  - id: depths-blue-pool
    kind: delve
    title: The Blue Pool
    where: [derelict]
    tags: [water, treasure]
    text: >
      The engine lies at the bottom of a well of perfectly clear water, and lights it blue. Your
      teeth taste of coins. A catwalk crosses over, with a dead moth on every inch. Twelve feet
      down, on a ledge, somebody has left an officer's locker, and most of the arm with which they
      were lifting it.
    choices:
      - id: cross
        label: Run the catwalk and touch nothing
        check: {skill: endurance, difficulty: routine, who: worst}
        success:
          text: >
            You reach the far side with a sunburn on the undersides of your chins.
        failure:
          text: >
            It seems to have done no harm. The sickness starts in the next passage.
          effects: [{condition: poisoned}, {harm: graze}]
      - id: dive
        label: Dive for the locker, and take the burn
        cost: {harm: serious}
        text: >
          The water is as warm as a bath. {hero} comes up with the locker, and for an hour
          afterwards can be seen quite clearly in the dark.
        effects: [{loot: fine}, {coin: 3}]
      - id: rods
        label: Lower the damping rods first
        check: {skill: lore, difficulty: difficult}
        success:
          text: >
            The old script gives the order: odd numbers, then even. The blue sinks to a spark and
            goes out, and you hook up the locker by feel.
          effects: [{loot: fine}]
        failure:
          text: >
            That character meant "raise". You leave with the pool boiling behind you.
          effects: [{harm-all: light}]
      - id: walk
        label: Walk down the steps and fetch it
        when: {heritage: automaton}
        check: {skill: iron-frame}
        success:
          text: >
            {hero} returns with the locker, ticking slightly, and is asked to walk at the back.
          effects: [{loot: fine}]
        failure:
          text: >
            The blue gets into the memory drums. {hero} climbs out empty-handed, reciting the cargo
            of a ship that nobody has heard of.
          effects: [{harm: light}]

  - id: depths-the-watch-below
    kind: delve
    title: The Watch Below
    where: [derelict]
    tags: [dark, corpse]
    text: >
      Vacc suits sit along both sides of a mess table, before plates of dust. A bell rings
      somewhere. They all lift their forks to their helmets, tap the glass, and lower them. One
      place is empty. The suit at the head of the table has unzipped a spare, and is holding it open
      towards you.
    choices:
      - id: fight
        label: Cut them down, and take the mess silver
        text: >
          The benches scrape back. Most of them fold up at the knees. One remembers how to walk, and
          something scuttles out of the spare.
        fight:
          foes: [empty-suit, bolt-mite]
          range: close
          won:
            text: >
              The last glove crawls a yard and lies still. Under the table are the crew's bones,
              swept into a tidy pile, and the silver is real.
            effects: [{coin: 6}, {loot: common}]
      - id: sit
        label: Sit, and keep time until the meal ends
        check: {skill: nerve}
        success:
          text: >
            Lift, tap, lower. A cold sleeve rests across {hero}'s shoulders throughout. At the
            second bell they file out, leaving the new hand a week's pay.
          effects: [{coin: 4}]
        failure:
          text: >
            {hero} misses a beat. The spare suit is on as far as the waist, and tightening, before
            it can be cut away.
          effects: [{harm: light}, {condition: chilled}]
      - id: inspect
        label: Call them to attention for kit inspection
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success:
          text: >
            They stand by their lockers. {hero} walks down the line, reading family names off the
            chests, and confiscates one item as irregular.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero}'s voice cracks on seeing the name on the spare. The head of the table rises.
          fight: {foes: [empty-suit], range: close, ambush: foes}

  - id: depths-slow-room
    kind: delve
    title: The Accident
    where: [derelict]
    tags: [fire, machine]
    text: >
      A boiler is bursting. It has been bursting since before your grandmothers were born, inside a
      safety field that slows it to the pace of a growing tree. The fire stands in the room like a
      great orange cabbage. Rivets hang in the air. An engineer is running for the door, both feet
      off the ground, and the only way on is past her.
    choices:
      - id: thread
        label: Thread between the rivets
        check: {skill: sneaking, who: worst}
        success:
          text: >
            You go through sideways, holding your breath. Her eyes have begun, very slightly, to
            turn towards you. A cash box is sailing by, and you empty it.
          effects: [{coin: 4}]
        failure:
          text: >
            {hero} brushes one rivet, and it remembers how fast it was going.
          effects: [{harm: light}]
      - id: pull
        label: Haul her out of the field
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            She comes out like a cork, finishing a scream. When she has understood the date she
            gives you her tools, and walks off towards the daylight, touching the walls.
          effects: [{item: spanner-roll}, {grit: 1}, {deed: "You pulled an engineer out of an explosion that was centuries old."}]
        failure:
          text: >
            The field stretches, and lets a tenth of a second through. When you can see again she is
            a yard nearer the door, and the fire has reached her hair.
          effects: [{harm-all: light}]
      - id: switch
        label: Switch it off, and catch her
        when: {heritage: mantic}
        check: {skill: already-moving}
        success:
          text: >
            {hero} stands in the one spot where nothing will hit, arms out. The room goes by. The
            engineer, when she can speak, tells you the combination of the chief's safe.
          effects: [{loot: fine}, {deed: "You let an old explosion finish, and caught the woman who was running from it."}]
        failure:
          text: >
            The one safe spot has room for one person. {hero} pushes the engineer into it, and takes the
            rivets.
          effects: [{harm: serious}, {grit: 1}]

  - id: depths-surgeon
    kind: delve
    title: The Surgeon Will See You
    where: [derelict]
    tags: [machine]
    text: >
      The door locks behind you and a white light comes on. A dozen thin arms unfold from the ceiling above a
      couch. "Nobody leaves sick bay unimproved," says a warm, worn voice. Along the wall sit several earlier
      callers, long dead. One has been given a great many more fingers.
    choices:
      - id: submit
        label: Lie down and be improved
        cost: {harm: serious}
        text: >
          The ether ran out centuries ago. It is quick, at least, and hums as it sews. When the
          bandage comes off, {hero} can see the warmth of your footprints.
        effects: [{item: augmented-vision}, {condition: fevered}]
      - id: consult
        label: Take charge, as the senior surgeon
        check: {skill: medicine}
        success:
          text: >
            {hero} snaps out an order, and the arms meekly begin passing swabs. You have never been
            so well stitched.
          effects: [{heal-all: serious}]
        failure:
          text: >
            It asks for a second opinion, gives one, and removes something from {hero} before
            unlocking the door.
          effects: [{harm: light}, {condition: weary}]
      - id: lop
        label: Lop off the arms as they come
        check: {skill: blades}
        success:
          text: >
            The last falls with the door key on its wrist. "You will feel a little discomfort," says the
            voice, waving its stumps.
          effects: [{item: glass-knife}]
        failure:
          text: >
            You miss one. It has the needle, and the door must be broken down with {hero} as a dead weight.
          effects: [{harm: light}, {condition: poisoned}]

  - id: depths-this-way-up
    kind: delve
    title: Contents
    where: [derelict]
    tags: [dark, machine]
    text: >
      Crates fill the hold, each built exactly to the shape of what is in it. Here is a chair. Here
      is a dog. Here are three people running, and a fourth who turned round to shoot. From behind
      the stacks comes a smell of fresh sawdust, and a steel tape slides out along the floor and
      measures {hero}.
    choices:
      - id: fight
        label: Wreck the packing engine, for that gun
        text: >
          It comes round the corner with its mouth full of nails.
        fight:
          foes: [packing-engine, tinker-spider]
          won:
            text: >
              It runs down halfway through a lid. You prise open the fourth crate, take what the
              hand is holding, and nail it shut again.
            effects: [{item: raygun}]
      - id: hide
        label: Creep through under an empty crate
        check: {skill: sneaking}
        success:
          text: >
            It stops beside you, breathing glue. A stencil thumps on the boards, and it carries you
            to the far door itself.
        failure:
          text: >
            Something is sticking out. The first nail comes through beside {hero}'s head.
          fight: {foes: [packing-engine], range: close, ambush: foes}
      - id: delivered
        label: Tell it that the cargo has arrived
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            It asks {hero} to repeat that. Then it turns its hammers round to the claw end, and
            begins, tenderly, to unpack. You take one thing and go before it reaches the dog.
          effects: [{loot: fine}]
        failure:
          text: >
            It asks for the docket. {hero} is half boarded up before you can drag the parcel clear.
          effects: [{harm: light}, {lose-gear: 1}]

  - id: depths-knocking
    kind: delve
    title: Compartment Six
    where: [derelict]
    tags: [dark, secret]
    text: >
      The hatch has been barred from this side, and across it is painted IT IS NOT HARRIS. As your
      light touches the paint, someone knocks. "Hello?" says a tired man. "It's Harris. Is that you,
      fellows?" A strongroom sign hangs over the hatch. The only other way on is a duct that runs
      along the top of his ceiling.
    choices:
      - id: duct
        label: Crawl over him, and do not answer
        check: {skill: nerve, who: worst}
        success:
          text: >
            The voice keeps pace beneath you, chatting. Where the duct is highest, twenty feet above the deck,
            it is just as close. At the far end you find the real Harris, who crawled this far, and his pay.
          effects: [{grit: 1}, {coin: 2}]
        failure:
          text: >
            "Goodbye," says {hero}, from habit. Something comes through the grating and takes a
            sample. Behind you it begins practising {hero}'s voice.
          effects: [{harm: light}, {condition: shaken}]
      - id: drawer
        label: Pick the strongroom's pay drawer only
        check: {skill: locks, difficulty: difficult}
        success:
          text: >
            The drawer slides out, full. You jam it before it can slide back with anything else.
            "That's stealing," says Harris, from several mouths.
          effects: [{coin: 9}]
        failure:
          text: >
            The drawer is pulled open from inside. Something with a great many fingers takes hold of {hero},
            and keeps some of what it holds.
          effects: [{harm: serious}]
      - id: listen
        label: Listen for when it is furthest off
        when: {heritage: grotto-kin}
        check: {skill: stone-ear}
        success:
          text: >
            It fills the compartment, but it has a thin end. {hero} waits for that, reaches in
            through the wall and out again, and will not describe it.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero} lays an ear to the steel, and hears an ear being laid to the other side.
          effects: [{condition: shaken}, {condition: deafened}]
      - id: feed
        label: Push food under the hatch, and hurry by
        text: >
          You post your rations through the gap, and take the duct while the chewing lasts. "Thanks, fellows,"
          says Harris, with his mouth full, and then says it again with another.
        effects: [{supplies: -2}]

  - id: depths-lightning-gallery
    kind: delve
    title: The Lightning Gallery
    where: [derelict]
    tags: [machine]
    text: >
      Two rows of copper globes run the length of the hall, and a single bolt of lightning lives
      among them. It has been shut in so long that it paces. When you enter it stops, crackling, on
      the nearest globe, and leans towards your buckles. Far behind it, a red glass fuse winks on
      the wall.
    choices:
      - id: shoot
        label: Shoot out the fuse
        check: {skill: shooting}
        success:
          text: >
            The bolt dwindles to a thread, runs once round its globe, and is gone. You unscrew the
            platinum points in the dark.
          effects: [{coin: 5}]
        failure:
          text: >
            The shot misses the fuse, and the lightning runs back along its track to {hero}.
          effects: [{harm: light}, {condition: dazzled}]
      - id: bait
        label: Throw it some gear, and run
        text: >
          It pounces, and worries the thing until it drips. You are through the door with your hair
          on end and only the tail of it across your backs.
        effects: [{lose-gear: 1}, {harm-all: graze}]
      - id: bottle
        label: Build it a smaller cage
        when: {heritage: great-brain}
        check: {skill: invention}
        success:
          text: >
            A pickle jar, some foil and a spoon. The bolt sniffs, climbs in and turns round twice.
            {hero} fits the jar with a trigger.
          effects: [{item: pocket-ray}, {coin: 2}]
        failure:
          text: >
            The theory is sound. {hero} is, however, the largest globe in the room.
          effects: [{harm: light}]
