# The race. Two clocks run from leg to leg: tellurian-lead (4 is level with Walt, 6 is clear of him)
# and tellurian-damage (at 3 the skiff starts to come apart).
quests:
  - id: tellurian-last-flight-out
    kind: main
    people: tellurian
    title: Last Flight Out
    piece: the Key
    summary: >
      The Captain of Layover is dead, and the Key goes to whoever wins the race for her cap: three legs, any skiff,
      no rules past the first pylon. The favourite is Walt Okafor, who means to put that Key in a thousand-year-old
      rocket and fly home through the roof of the world.
    stages:
      - {scene: tellurian-race-hangar, site: layover, lead: "Find a machine and a sponsor, and get on the starting line."}
      - {scene: tellurian-race-pits, site: illegal-orchard, lead: "Make the pits at the Orchard, and fly the second leg."}
      - {scene: tellurian-race-dispatch, site: dispatch, lead: "Check in at Dispatch for the night before the last leg."}
      - {scene: tellurian-race-pylons, site: the-tug, lead: "Beat Walt Okafor round the fins of the Tug."}
    deadline:
      days: 14
      text: >
        A long flame stands over the Apron all night. Walt Okafor has used the wait to fit a second rocket to the
        Homeward Bound, and he will be harder to catch.
      effects: [{clock: {tellurian-lead: -1}}]
    threat: >
      "To the officers of Perihelion Haulage. Your ignition key is an asset, and you are using it as a sporting
      trophy. Commodore Haggerty will collect it in four days, at noon. Kindly clear the runway. Ugzor-Imm, Receiver."
    theft: >
      Thirty rocket marines have dropped on Layover out of the noon Lamp. They burned the stewards' hut, shot the Key
      off its hook and were gone in ninety seconds. Their commodore was born two huts away, and did not look round.
    recovery:
      scene: tellurian-key-mast
      site: mooring-mast
      lead: Take the Key out of the dashboard of Haggerty's cruiser.

scenes:
  - id: tellurian-race-hangar
    kind: quest
    title: Hangar Four
    tags: [machine]
    text: >
      Twenty skiffs are running up their engines, and the hangar roof is lifting with the noise. This is the Captain's
      Race, and over the stewards' table hangs the prize: the Key, a yard of nickel on a rabbit's-foot fob, so warm
      that the air wriggles above it. Under it floats the favourite, Walt Okafor's Homeward Bound, thirty feet of
      mirror-bright rocket with a suitcase strapped behind the seat.

      "Passengers may enter," shouts the steward, meaning anyone who does not live here. "Passengers may not walk.
      What are you flying?"
    choices:
      - id: racer
        label: Buy the Hot Potato, fast and frail
        cost: {coin: 14}
        text: >
          She is a scarlet engine with a bench on it. The seller counts your money with the fingers he has left, and
          advises you never to hit anything, including rain.
        effects: [{flag: tellurian-hot-potato}, {clock: {tellurian-lead: 2, tellurian-damage: 1}}]
        goto: tellurian-race-sponsor
      - id: scrap
        label: Build something quick from the scrap heap
        check: {skill: machines}
        success:
          text: >
            {hero} marries half a fire tender to the blunt end of a torpedo. It lifts, growls and blows the steward's
            papers into the next hangar.
          effects: [{clock: {tellurian-lead: 1}}]
        failure:
          text: >
            It flies, crabwise, dripping something that eats concrete. There is no time to find out what.
          effects: [{clock: {tellurian-damage: 2}}]
        goto: tellurian-race-sponsor
      - id: rig
        label: Wire three dead engines to a wing
        when: {heritage: tellurian}
        check: {skill: jury-rig}
        success:
          text: >
            Each engine has a different fault, and {hero} arranges for them to cancel. Old mechanics gather round and
            take off their caps.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            Two of the three catch. So does {hero}'s sleeve, and a good deal of the wing.
          effects: [{harm: graze}, {clock: {tellurian-lead: 1, tellurian-damage: 2}}]
        goto: tellurian-race-sponsor
      - id: tub
        label: Borrow the baggage tug, slow and solid
        text: >
          It is yellow, and built to be backed into things. The other pilots ask you to bring their luggage along when
          you come.
        effects: [{clock: {tellurian-damage: -1}}]
        goto: tellurian-race-sponsor

  - id: tellurian-race-sponsor
    text: >
      No skiff starts without a sponsor, and three are waiting with paintpots. The Packed, Walt's party, live for the
      flight home to Tellus; they offer a flask of rocket fuel, good for one burn at the finish. The Gardeners want to
      stay and grow things, and their pilot Connie Baptiste offers a share of her pit crew. A grey clerk from "a
      friend abroad" has a supercharger, a purse and a contract. He keeps his thumb over the clause about trophies.
    choices:
      - id: packed
        label: Fly for the Packed, and take the fuel
        text: >
          Walt hands you the flask himself. He is a big, gentle, sleepless man. "No hard feelings when I win. There's
          seats for passengers too. I counted."
        effects: [{flag: tellurian-flew-packed}]
        goto: tellurian-race-start
      - id: gardeners
        label: Fly for the Gardeners, and share the pits
        text: >
          Connie paints a pear on your fin, and labels it LIGHT BULB. "One of us has to beat him. That Key starts the
          Tug, the old rocket that towed us here. He lights her, he goes out through the sky like a brick through a
          window."
        effects: [{flag: tellurian-flew-gardeners}]
        goto: tellurian-race-start
      - id: clerk
        label: Sign for the supercharger and the purse
        text: >
          It is a beautiful supercharger, and cold as a tombstone. The clerk blots your names, and says that he will
          see you at the finish, with some colleagues.
        effects: [{flag: tellurian-flew-receiver}, {coin: 8}, {clock: {tellurian-lead: 1}}]
        goto: tellurian-race-start

  - id: tellurian-race-start
    title: The First Leg
    text: >
      The flare goes up and the runway comes at you like a thrown rope. Huts, masts, washing, all one grey stripe.
      Number Nine touches Number Twelve and both go cartwheeling over your heads in flames. Ahead, the course swings a
      mile wide round a moored freighter. There is a gap under her belly, four feet high and strung with cables.
    choices:
      - id: under
        label: Go under the freighter
        check: {skill: piloting, timed: true}
        success:
          text: >
            Rivets scream along the top of the windscreen. You come out into daylight with a mooring flag round your
            nose and most of the field behind you.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            A cable takes off the windscreen and spins you twice. You leave by the far side, backwards, still racing.
          effects: [{harm: graze}, {clock: {tellurian-damage: 2}}]
        goto: tellurian-race-first-flag
      - id: shoot
        label: Shoot her moorings, and let her lift
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            Three shots, three cables. Six hundred tons of freighter rise like a curtain, and you go straight through.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            Two cables out of three. She swings down on the last like a gate, and you scrape the whole length of her.
          effects: [{clock: {tellurian-damage: 1}}, {standing: {tellurian: -1}}]
        goto: tellurian-race-first-flag
      - id: foresee
        label: Steer for where the gap is going to be
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} aims at solid hull, eyes shut. A gust rolls the freighter aside at the instant that you ought to die.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            The gust arrives exactly as foreseen, a second after you do.
          effects: [{harm: light}, {clock: {tellurian-damage: 1}}]
        goto: tellurian-race-first-flag
      - id: wide
        label: Go round, and keep her in one piece
        text: >
          You take the long way, through other people's smoke. Far ahead a silver splinter is already climbing the
          horizon.
        goto: tellurian-race-first-flag

  - id: tellurian-race-first-flag
    text: >
      Layover drops behind. Now it is open plain, red grass and engine note, all the way to the Orchard.
    effects: [{stage: tellurian-race-pits}]

  - id: tellurian-race-pits
    kind: quest
    title: The Pits
    text: >
      The first leg of the Captain's Race is over. Thirteen skiffs have made it in under the netting, and hang ticking
      among the pear trees. Windfalls bake on their cowlings. The stewards chalk up the times and allow one hour for
      work. Walt Okafor, who leads, has gone off alone to polish his suitcase, leaving the Homeward Bound with one
      yawning guard.
    also:
      - when: {clock: {tellurian-lead: 3}}
        text: >
          You lie second, close enough to have his soot on your teeth.
      - when: {not: {clock: {tellurian-lead: 3}}}
        text: >
          You lie well back. At this rate you will hear the finish from a distance.
      - when: {clock: {tellurian-damage: 2}}
        text: >
          Something under your deck is knocking to be let out. One more bad bump may do it.
    choices:
      - id: crew
        label: Let Connie's crew mend and tune her
        when: {flag: tellurian-flew-gardeners}
        text: >
          Six Gardeners bind her with grafting tape, prune forty pounds of bracket, and fill the tank with pear brandy.
        effects: [{clock: {tellurian-damage: -2, tellurian-lead: 1}}]
        goto: tellurian-race-trench
      - id: mend
        label: Buy plate and rivets, and mend her
        cost: {coin: 3}
        text: >
          You spend the hour on your backs in the wet grass, and she stops knocking.
        effects: [{clock: {tellurian-damage: -2}}]
        goto: tellurian-race-trench
      - id: strip
        label: Strip her for speed, and weaken her
        text: >
          Off come the seats, the mudguards and a thing that turns out later to have been the brake.
        effects: [{clock: {tellurian-lead: 1, tellurian-damage: 2}}]
        goto: tellurian-race-trench
      - id: sabotage
        label: Put a pear in Walt's air intake
        check: {skill: sneaking}
        success:
          text: >
            It goes in with a small, snug sound. For the rest of the race the Homeward Bound coughs on the straights
            and smells of crumble.
          effects: [{clock: {tellurian-lead: 2}}, {flag: tellurian-pear-planted}]
        failure:
          text: >
            The guard turns round. The stewards fine you, and start you last by five minutes.
          effects: [{coin: -4}, {clock: {tellurian-lead: -1}}]
        goto: tellurian-race-trench
      - id: talk-to-her
        label: Ask your engine what she needs
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            She has had a washer in upside down since she was built, and nobody has ever asked. {hero} turns it over.
            She screams for joy.
          effects: [{clock: {tellurian-lead: 2, tellurian-damage: -1}}]
        failure:
          text: >
            She learns from {hero} how long the next leg is, and tries to hide in a tree.
          effects: [{clock: {tellurian-damage: 1}}]
        goto: tellurian-race-trench

  - id: tellurian-race-trench
    title: The Second Leg
    tags: [beast]
    text: >
      The course drops into the Scorch, the trench that the Tug burned when she landed: mile on mile of black glass,
      barely two skiffs wide. Your own reflection races you on both walls. Then the noise brings the thunder-kites off
      their ledges, great leathery fliers with storms in their wings. Lightning walks down the trench, and the machine
      in front of you turns white and is gone.
    choices:
      - id: flat-out
        label: Hold the throttle open through the bolts
        check: {skill: nerve}
        success:
          text: >
            Everyone else flinches. {hero} goes up the wall and over three of them, with blue fire streaming from
            every rivet.
          effects: [{clock: {tellurian-lead: 1}}]
        failure:
          text: >
            {hero} lifts off for one heartbeat, and that is the spot where the bolt comes down.
          effects: [{harm: light}, {clock: {tellurian-damage: 1}}]
        goto: tellurian-race-connie
      - id: fight
        label: Stand up and fight them at full speed
        fight:
          foes: [thunder-kite]
          won:
            text: >
              The big one comes down across the trench behind you like a collapsing marquee, and half the field has to
              stop.
            effects: [{clock: {tellurian-lead: 1}}]
          lost:
            text: >
              It picks up the skiff, carries it a mile the wrong way and drops it.
            effects: [{clock: {tellurian-lead: -1, tellurian-damage: 1}}]
            goto: tellurian-race-connie
          fled:
            text: >
              You duck under an overhang until it has found somebody else.
            effects: [{clock: {tellurian-lead: -1}}]
            goto: tellurian-race-connie
        goto: tellurian-race-connie
      - id: bend
        label: Catch a bolt and feed it to the engine
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery}
        success:
          text: >
            {hero} takes the lightning by the neck and stuffs it down the intake. You do the last four miles in one
            long bang.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            It is a bigger bolt than it looked, and the engine can swallow only half.
          effects: [{clock: {tellurian-damage: 2}}]
        goto: tellurian-race-connie
      - id: hang-back
        label: Hang back while they feed on the others
        text: >
          You creep through afterwards, between burning wrecks, under kites too full to fly.
        effects: [{clock: {tellurian-lead: -1}}]
        goto: tellurian-race-connie

  - id: tellurian-race-connie
    text: >
      At the mouth of the Scorch the green skiff of Connie Baptiste, the Gardeners' pilot, lies on its back, with fuel
      running out of it towards a patch of burning grass. One muddy glove sticks out from under the cockpit, opening
      and closing. Walt has gone by too fast to see. You have two seconds to decide.
    choices:
      - id: stop
        label: Stop and save her, and lose ground
        text: >
          You have dragged her twenty yards when it blows. Connie's leg is broken in two places. "Take me along," she
          says through her teeth. "I grew up next door to him. I know how he corners."
        effects:
          - {clock: {tellurian-lead: -1}}
          - {flag: tellurian-connie-saved}
          - {stage: tellurian-race-dispatch}
      - id: snatch
        label: Pluck her out without slowing
        check: {skill: might, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} hangs over the side and takes her by the wrist at ninety miles an hour. The blast shoves you on
            your way. "He corners wide," says Connie, and faints.
          effects: [{flag: tellurian-connie-saved}, {stage: tellurian-race-dispatch}]
        failure:
          text: >
            {hero} gets her, and is pulled overboard doing it. You have to circle back through the fire for both.
          effects: [{harm: serious}, {flag: tellurian-connie-saved}, {clock: {tellurian-lead: -2}}, {stage: tellurian-race-dispatch}]
      - id: go-on
        label: Leave her, and gain on Walt
        text: >
          The skiff behind you stops, and so does the next. You gain a long way. Some time later a flash lights up the
          back of your windscreen.
        effects:
          - {clock: {tellurian-lead: 1}}
          - {flag: tellurian-connie-left}
          - {standing: {tellurian: -1}}
          - {stage: tellurian-race-dispatch}

  - id: tellurian-race-dispatch
    kind: quest
    title: Stand By
    tags: [secret]
    text: >
      The race halts here before the last leg. Every dusk for three centuries, the Tellurians have filled these
      benches to hear Head Office, on far Tellus, tell them to stand by for relief. You go behind the wireless hut for
      water, and find old Sparks Lindqvist on the floor with a microphone. The cable from the great dish ends a foot
      short of the wall. He is Head Office.

      "Lost my voice," he breathes. "Fifty years I've done it. Mother before me. I'm on in five minutes. You'll have
      to."
    goto: tellurian-race-microphone

  - id: tellurian-race-microphone
    text: >
      He shows you the last real message, brown as a leaf. FIRM DISSOLVED. NO RELIEF COMING. KEEP THE SHIP.

      "Our delegate read that, and then went to the great vote on opening the world. It was her cast the blank, and
      left us all shut in. If we'd arrived, see, we'd be nobody's crew."

      He gives you the tumbler that he talks into. Whatever you say now, Walt's mechanics will hear it too. Outside,
      four thousand people have stopped coughing. The red bulb lights.
    effects: [{flag: tellurian-blank-known}]
    choices:
      - id: truth
        label: Tell the truth, and break up Walt's crew
        check: {skill: performance}
        success:
          text: >
            {hero} reads it twice, slowly. Nothing moves. Then a catch clicks, and another: they are opening their
            suitcases, there on the benches. Half the pilots never go back to their machines. Walt's mechanics are
            among those who stay. Walt is not.
          effects: [{clock: {tellurian-lead: 3}}]
        failure:
          text: >
            It comes out like a bill being presented. They believe it, and they put a bench through the wall of the
            hut. By morning Walt's crew has deserted him, and somebody has been at your skiff with a spanner.
          effects: [{clock: {tellurian-lead: 2, tellurian-damage: 1}}, {harm-all: graze}, {standing: {tellurian: -1}}]
        effects:
          - {flag: tellurian-unpacked}
          - {deed: "You told the Tellurians that Head Office had been gone for three centuries."}
        goto: tellurian-race-eve
      - id: stand-by
        label: Say "Stand by", and race him honestly
        text: >
          {hero} says the two words into the tumbler. A long, contented sigh goes up from the benches. Sparks writes
          you tomorrow's winds on a lozenge wrapper, and four thousand people go to bed beside their luggage.
        effects:
          - {flag: tellurian-still-waiting}
          - {clock: {tellurian-lead: 1}}
          - {standing: {tellurian: 1}}
          - {deed: "You spoke for Head Office, and told the crew to stand by."}
        goto: tellurian-race-eve
      - id: fake
        label: Forge orders to stay and help the world
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            "All hands," says {hero}. "Well done. Remain with the cargo and see it safe. Render the passengers every
            assistance." There is a silence, and then caps go up like starlings. Three rival crews work on your engine
            until dawn.
          effects:
            - {flag: tellurian-new-orders}
            - {clock: {tellurian-lead: 2, tellurian-damage: -2}}
            - {standing: {tellurian: 1}}
            - {deed: "You forged the first new orders that the Tellurians had had since the Stop."}
        failure:
          text: >
            Head Office has never before said "um". Someone opens the door, and there you all are, with the tumbler
            and the brown paper. It is passed along the benches from hand to hand. Then they go looking for your skiff.
          effects:
            - {flag: tellurian-unpacked}
            - {clock: {tellurian-damage: 2}}
            - {standing: {tellurian: -2}}
            - {deed: "You were caught playing Head Office, and the Tellurians learned the truth that way."}
        goto: tellurian-race-eve
      - id: mimic
        label: Give new orders in Sparks's own voice
        when: {heritage: anuran}
        check: {skill: big-throat}
        success:
          text: >
            {hero} does the voice, the crackle and the whistle of the dead light-years. Head Office thanks the crew,
            and posts them to Ephaphus for good. Sparks weeps as if he had not known. Volunteers rebuild your skiff.
          effects:
            - {flag: tellurian-new-orders}
            - {clock: {tellurian-lead: 2, tellurian-damage: -2}}
            - {deed: "You did the voice of Head Office, and posted the crew to Ephaphus for good."}
        failure:
          text: >
            "Stand by," booms {hero}, "stand by!" and loses the rest in a croak. The crew put it down to sunspots. You
            lose your night's sleep calming Sparks.
          effects: [{flag: tellurian-still-waiting}, {condition-all: weary}]
        goto: tellurian-race-eve

  - id: tellurian-race-eve
    text: >
      Across the plain, searchlights come on one by one round the feet of the Tug.
    effects: [{stage: tellurian-race-pylons}]

  - id: tellurian-race-pylons
    kind: quest
    title: The Last Leg
    tags: [height]
    text: >
      The Key will be won or lost in the next five minutes: three laps of the old rocket's fins, and then straight up.
      The last pylon is the Tug's own nose, and the course spirals round her hull to reach it, with the whole Apron
      wheeling under your elbow. On the second turn the other machines stall and flutter away. There is only Walt
      Okafor's Homeward Bound, and her flame.
    branch:
      - when: {clock: {tellurian-damage: 3}}
        goto: tellurian-race-breakup
      - goto: tellurian-race-dive

  - id: tellurian-race-breakup
    text: >
      Every knock that you have taken since Layover comes due. The port fin peels off. A seam unzips from nose to
      tail, and you can see the grandstand through it, a thousand feet down and the size of a comb. The engine begins
      to climb out of its bed.
    choices:
      - id: hold
        label: Hold her together by main force
        cost: {harm: serious}
        text: >
          {hero} lies across the red-hot mounting and grips both sides of the split. It holds as long as {hero} does.
        goto: tellurian-race-dive
      - id: lash
        label: Crawl out and lash the engine down
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            Belts, bootlaces and a sponsor's banner. {hero} ties the last knot upside down, and she pulls again.
          goto: tellurian-race-dive
        failure:
          text: >
            The engine leaves, and finishes fourth. You come down in a haystack as Walt takes the flag. He is still
            holding up the Key when Haggerty's marines dive out of the Lamp and take it from his hand.
          effects: [{harm-all: light}, {fail: tellurian-last-flight-out}]
      - id: land
        label: Land safely, and give up the Key
        text: >
          You glide in and watch Walt win. With every eye on him, nobody sees the black cruiser of the Receiver's
          pirates until its grapnel has gone through the stewards' table and come up with the Key.
        effects: [{fail: tellurian-last-flight-out}]

  - id: tellurian-race-dive
    text: >
      You whip round the nose, and the world stands on its head. It is a quarter of a mile to the tape, all of it
      straight down.
    also:
      - when: {clock: {tellurian-lead: 6}}
        text: >
          Walt is behind you. You can hear him not believing it.
      - when: {clock: {tellurian-lead: 4}, not: {clock: {tellurian-lead: 6}}}
        text: >
          Walt is alongside, so close that you can read the label on his suitcase.
      - when: {not: {clock: {tellurian-lead: 4}}}
        text: >
          Walt is six lengths ahead and drawing away. No ordinary flying will catch him now.
    choices:
      - id: hold-line
        label: Hold your line, and keep him behind you
        when: {clock: {tellurian-lead: 6}}
        text: >
          You pull out with grass in the intake and take the tape by two clear lengths.
        goto: tellurian-race-countdown
      - id: hope
        label: Fly safely, and hope that he slips
        when: {not: {clock: {tellurian-lead: 6}}}
        text: >
          You fly it beautifully, and come second. Walt is halfway up the Tug's ladder with the Key when a rocket
          marine picks him off it like a plum, keeps the Key and drops him in the water tank.
        effects: [{fail: tellurian-last-flight-out}]
      - id: burn
        label: Pour in the flask of rocket fuel
        when: {flag: tellurian-flew-packed, clock: {tellurian-lead: 3}}
        text: >
          The sky goes narrow. When you can see again you are a mile past the finish with no paint on, and the tape
          is round your necks.
        effects: [{harm-all: graze}]
        goto: tellurian-race-countdown
      - id: inside
        label: Cut inside him where Connie says
        when: {flag: tellurian-connie-saved, clock: {tellurian-lead: 4}}
        text: >
          "Wait," says Connie. "Wait. He always looks at the ship. Now!" Walt's head turns, his nose drifts a yard,
          and you go through the yard.
        goto: tellurian-race-countdown
      - id: jet
        label: Dive through the Tug, and out of her jet
        check: {skill: piloting, difficulty: difficult, timed: true}
        success:
          text: >
            In at a hatch, down a black shaft with your fins striking sparks, and out of the main jet in an explosion
            of swallows. You are across the line before anyone has looked down.
          goto: tellurian-race-countdown
        failure:
          text: >
            The shaft has a bend in it. By the time they have cut you out, Haggerty's marines have come to the
            prizegiving, and gone away with the prize.
          effects: [{harm-all: light}, {fail: tellurian-last-flight-out}]
      - id: crash
        label: Win by never pulling out of the dive
        cost: {harm: grave, days: 1}
        text: >
          Walt has to level off, because Walt wants to live. You cross the line vertically. The stewards measure the
          crater, and award it the race.
        effects: [{flag: tellurian-skiff-cratered}, {harm-all: light}]
        goto: tellurian-race-countdown

  - id: tellurian-race-countdown
    title: Ignition
    tags: [fire]
    text: >
      The steward turns to hand you the Key, and the hook is empty. Walt has snatched it and run for the Tug. High
      overhead a hatch clangs. Then pumps that have slept for a thousand years begin to turn, and fuel comes down on
      the grandstand like rain.

      You take the lift. Walt sits strapped in the captain's couch with his suitcase on his knees, and three of the
      Packed stand round him with drawn rayguns. The Key has three notches. It is at the second, and the third will
      light the jet over the crowd.
    also:
      - when: {flag: tellurian-unpacked}
        text: >
          "I know there's nobody there," he says. "I'd just like to see it."
    choices:
      - id: connie
        label: Let Connie talk to him
        when: {flag: tellurian-connie-saved}
        text: >
          You prop her in the hatchway. "Walt, your mother's in row three," she says. "Right under the pipe. She
          brought a flag." He looks for a while at the little screen. Then he turns the Key back.
        goto: tellurian-race-captain
      - id: orders
        label: Remind him that he has his orders
        when: {flag: tellurian-new-orders}
        text: >
          "Remain with the cargo," says {hero}. Walt's jaw works. He has never disobeyed an order in his life, never
          having had one. He unbuckles, and salutes.
        goto: tellurian-race-captain
      - id: talk
        label: Make him look at who is under the jet
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            He meant to take them all. He had a seating plan. It has not struck him until now that he left them
            outside, and he pulls out the Key as if it had bitten him.
          goto: tellurian-race-captain
        failure:
          text: >
            He shuts his eyes and twists. The Tug coughs once, blows out her own side and sets the grandstand alight.
            You are all night carrying people. Haggerty, drawn by the smoke, finds the Key lying in a field.
          effects: [{harm-all: light}, {days: 1}, {fail: tellurian-last-flight-out}]
      - id: fob
        label: Shoot the Key out by its rabbit's foot
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            The beam goes under one arm and past two ears. The fob jumps, the Key spins out of the panel, and the
            pumps run down with a groan.
          goto: tellurian-race-captain
        failure:
          text: >
            The shot takes off a toe of the rabbit's foot, and three rayguns answer it.
          effects: [{harm: serious}]
          goto: tellurian-race-bridge
      - id: rush
        label: Rush the couch
        goto: tellurian-race-bridge

  - id: tellurian-race-bridge
    text: >
      Beams criss-cross the little round room, and dials burst like blisters. Under it all a recorded voice is
      counting backwards.
    fight:
      foes: [deserter, deserter, deserter]
      range: close
      won:
        text: >
          You prise Walt's fingers off the Key as the voice reaches two. He does not struggle much.
        goto: tellurian-race-captain
      lost:
        text: >
          They throw you down the escape chute. The Tug roars, rises four inches and dies. That night the Key is
          lifted from the cooling wreck by marines on ropes.
        effects: [{fail: tellurian-last-flight-out}]
      fled:
        text: >
          You clear the grandstand, at least. The old engine bursts instead of lighting, and Haggerty's marines reach
          the bridge ahead of the fire brigade.
        effects: [{fail: tellurian-last-flight-out}]

  - id: tellurian-race-captain
    text: >
      You come down the ladder into a noise like surf. Somebody jams the Captain's cap on {hero}, and the Key lies
      across your arms, purring.
    also:
      - when: {flag: tellurian-pear-planted}
        text: >
          Walt's mechanic walks past, holding a baked pear in a pair of tongs, and looks at you.
    branch:
      - when: {flag: tellurian-flew-receiver}
        goto: tellurian-race-contract
      - goto: tellurian-race-prize

  - id: tellurian-race-contract
    text: >
      The grey clerk is waiting at the bottom with a squad of rocket marines. He takes his thumb off the clause. All cups,
      caps and keys won by the undersigned are the property of the sponsor.
    choices:
      - id: honour
        label: Honour the contract, and hand over the Key
        text: >
          He gives you a receipt. The cheering thins out, from the front to the back.
        effects: [{standing: {tellurian: -1}}, {fail: tellurian-last-flight-out}]
      - id: buy-out
        label: Pay the penalty for cancelling
        cost: {coin: 25}
        text: >
          He counts it twice, and has the supercharger unbolted while you watch.
        goto: tellurian-race-prize
      - id: tear
        label: Tear it up in his face
        fight:
          foes: [marine-sergeant, rocket-marine, rocket-marine, writ-server]
          won:
            text: >
              The last marine leaves on a column of smoke, with the clerk clinging to his boots.
          lost:
            text: >
              You wake on the finish line with a receipt tucked under the cap.
            effects: [{fail: tellurian-last-flight-out}]
          fled:
            text: >
              Nobody can run with a yard of nickel. A marine swoops, and it is gone.
            effects: [{fail: tellurian-last-flight-out}]
        goto: tellurian-race-prize

  - id: tellurian-race-prize
    text: >
      The Captain's first order is that somebody else should mind the town. It is very well received.
    effects:
      - {complete: tellurian-last-flight-out}
      - {standing: {tellurian: 1}}
      - {deed: "You won the Captain's Race, and kept Walt Okafor from lighting the Tug."}
    branch:
      - when: {flag: tellurian-skiff-cratered}
        text: >
          Your machine is staying where it is, with a plaque. The losing pilots club together and find you another.
        effects: [{vehicle: sand-skiff}]
      - when: {flag: tellurian-hot-potato}
        text: >
          The Hot Potato is waiting at the gate, hammered straight and straining at her rope.
        effects: [{vehicle: racing-skiff}]
      - text: >
          A Captain cannot be seen walking. The fitters have rebuilt your machine, and it now looks quite like a skiff.
        effects: [{vehicle: sand-skiff}]

  - id: tellurian-key-mast
    kind: quest
    title: A Hot Start
    tags: [height]
    cast: [haggerty]
    text: >
      Commodore Haggerty, the Receiver's air pirate, has put the stolen Key in her own dashboard, and it has done her
      cruiser a world of good. Every noon she slips the mast and takes it round the hill at three hundred miles an
      hour, so low that the grass smokes. She slows for one turn only, beside a crag.
    again: >
      The black cruiser is out again, howling round the hill. There are fresh scorch marks on the crag.
    choices:
      - id: flag-down
        label: Flag her down, as friends
        when: {flag: haggerty-turned}
        text: >
          She does one more lap, flat out, and pulls the Key with her eyes shut. "It's the only thing I ever flew that
          was made there," she says. "Go on, before I think."
        effects:
          - {complete: tellurian-last-flight-out}
          - {deed: "You were handed the Key by Dot Haggerty herself."}
      - id: jump
        label: Jump from the crag on to her back
        check: {skill: athletics, difficulty: very-difficult}
        success:
          text: >
            You hit the plating, slide sixty feet and catch hold of the aerial. The skylight of the bridge is just
            ahead.
          goto: tellurian-key-bridge
        failure:
          text: >
            You land where she was. It is a long, bumpy way to the bottom of the hill.
          effects: [{harm-all: serious}]
      - id: fuel
        label: Buy your way aboard in the fuel drums
        cost: {coin: 25}
        text: >
          The bowser driver takes enough to retire on. You are rolled aboard, and climb out behind the bridge with
          your eyes streaming.
        goto: tellurian-key-bridge
      - id: storm
        label: Storm the gangway when she moors
        fight:
          foes: [haggerty, marine-sergeant, rocket-marine]
          won:
            text: >
              Haggerty goes off the gangway backwards, firing, and lights her rocket halfway down. You wrench out the
              Key and take the stairs.
            effects:
              - {complete: tellurian-last-flight-out}
              - {deed: "You fought up the Mooring Mast and pulled the Key from Haggerty's cruiser."}
          lost:
            text: >
              She flies you a day's walk out, and has you put off without landing.
            effects: [{days: 1}]
          fled:
            text: >
              You slide down a guy wire with beams snapping round you.

  - id: tellurian-key-bridge
    text: >
      The ground is pouring under the windows. Haggerty has both hands on the wheel, and is singing. The rabbit's foot
      swings beside her knee. If that Key comes out at this speed, the cruiser becomes a thousand tons of falling
      ironmongery.
    again: >
      You are on the bridge once more. Haggerty has had a mirror fitted.
    choices:
      - id: swap
        label: Slip a spanner in as the Key comes out
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            The engines miss one beat. You are floating down on her own parachutes when they start missing all the
            others.
          effects:
            - {complete: tellurian-last-flight-out}
            - {deed: "You stole the Key from a cruiser in full flight."}
        failure:
          text: >
            Haggerty stops singing and rolls the ship. You leave by the skylight, into a pond.
          effects: [{harm-all: light}]
      - id: yank
        label: Pull it, and ride the wreck down
        text: >
          Silence; then a hill. The cruiser ploughs half a mile of it. You crawl out of the nose with the Key while
          Haggerty is still cutting her marines from their hammocks, and lie in a ditch until you can stand.
        effects:
          - {harm-all: serious}
          - {days: 2}
          - {flag: spine-cruiser-wrecked}
          - {complete: tellurian-last-flight-out}
          - {deed: "You crashed Haggerty's cruiser to get the Key out of it."}
