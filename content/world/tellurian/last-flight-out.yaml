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
      The flare goes up. Twenty skiffs hit the first pylon in a pack, so close that you can smell the next pilot's
      hair oil. Number Nine touches Number Twelve, and both go cartwheeling overhead in flames. You burst out of the
      smoke with a moored freighter filling the sky. The course swings a mile wide to clear her. Straight ahead, under
      her belly, is a slot of daylight four feet high, strung with cables.
    choices:
      - id: under
        label: Take the short cut under the freighter
        check: {skill: piloting, timed: true}
        success:
          text: >
            "Down!" yells {hero}. The keel rips off your aerial. A cable whips past on the left, another on the
            right, and you shoot into daylight ahead of half the field.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            A cable shears off the windscreen and flings the glass at {hero}. The skiff spins, hits the concrete and
            skids out on the far side, trailing plates.
          effects: [{harm: graze}, {clock: {tellurian-damage: 2}}]
        goto: tellurian-race-first-flag
      - id: shoot
        label: Shoot her moorings, and lift her clear
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            {hero} fires three times, and three cables part. Six hundred tons of freighter heave into the air. You
            tear through underneath, while the pack is still swinging wide.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            The last shot misses. The freighter swings down on one cable, flattens somebody's hut and grinds along
            your side. Her crew scream curses after you.
          effects: [{clock: {tellurian-damage: 1}}, {standing: {tellurian: -1}}]
        goto: tellurian-race-first-flag
      - id: foresee
        label: Steer for the gap that you foresee
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} aims at solid hull and opens the throttle. Fifty yards. Ten. A gust rolls the freighter over, and you
            flash through with the pack far behind.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            The gust comes a second late. You strike the hull a glancing blow that buckles the nose and
            hurls {hero} against the panel.
          effects: [{harm: light}, {clock: {tellurian-damage: 1}}]
        goto: tellurian-race-first-flag
      - id: wide
        label: Go the long way, and spare the skiff
        text: >
          You bank hard and go round with the pack, bucking in their jet wash. Something explodes under the
          freighter. When the smoke clears, Walt is a silver speck, far ahead.
        goto: tellurian-race-first-flag

  - id: tellurian-race-first-flag
    text: >
      Layover drops behind. Now it is open plain, red grass and engine note, all the way to the Orchard.
    effects: [{stage: tellurian-race-pits}]

  - id: tellurian-race-pits
    kind: quest
    title: The Pits
    text: >
      You drop into the Orchard with the engine glowing, and the first leg of the Captain's Race is over. Seven skiffs
      have not arrived. Mechanics run between the pear trees with hoses; a pilot is being rolled in a wet blanket.
      "One hour!" bawls the steward. That is time for one job. Walt Okafor, the leader, has left his Homeward Bound
      under the netting, and her guard has turned to watch the fire.
    also:
      - when: {clock: {tellurian-lead: 3}}
        text: >
          The board puts you second, seconds behind him.
      - when: {not: {clock: {tellurian-lead: 3}}}
        text: >
          The board puts you well back. You must find more speed, or lose the Key.
      - when: {clock: {tellurian-damage: 2}}
        text: >
          A crack is spreading under your engine. One more hard knock could break her up in the air.
    choices:
      - id: crew
        label: Have Connie's crew mend and tune her
        when: {flag: tellurian-flew-gardeners}
        text: >
          The Gardeners are on her before she stops moving. They splint the frame, clear the jets and fill the tank
          with pear brandy. She starts with a roar that strips the nearest tree.
        effects: [{clock: {tellurian-damage: -2, tellurian-lead: 1}}]
        goto: tellurian-race-trench
      - id: mend
        label: Buy plate and rivets, and strengthen her
        cost: {coin: 3}
        text: >
          You hammer hot rivets into every weak seam. The last is still red when the steward raises his
          flag.
        effects: [{clock: {tellurian-damage: -2}}]
        goto: tellurian-race-trench
      - id: strip
        label: Strip her for speed, at risk of a break-up
        text: >
          You hack out the seats, the armour and every second strut. She leaps at a touch of the
          throttle, and the whole hull flexes under you.
        effects: [{clock: {tellurian-lead: 1, tellurian-damage: 2}}]
        goto: tellurian-race-trench
      - id: sabotage
        label: Jam a pear in Walt's intake, to slow him
        check: {skill: sneaking}
        success:
          text: >
            {hero} slips behind the guard and rams a hard green pear down the intake. At the restart the Homeward
            Bound coughs black smoke, and Walt pounds on his panel.
          effects: [{clock: {tellurian-lead: 2}}, {flag: tellurian-pear-planted}]
        failure:
          text: >
            The guard spins round and jams a raygun against {hero}. "Sabotage!" The stewards fine you,
            and hold you on the line while the whole field roars away.
          effects: [{coin: -4}, {clock: {tellurian-lead: -1}}]
        goto: tellurian-race-trench
      - id: talk-to-her
        label: Ask your engine how to make her faster
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            She tells {hero} where it hurts: a valve in backwards, hammering her frame apart. {hero} turns it round.
            The shaking stops, and her note climbs to a scream.
          effects: [{clock: {tellurian-lead: 2, tellurian-damage: -1}}]
        failure:
          text: >
            {hero} lets slip how long the next leg is. She panics, snaps her tether and rams a tree.
          effects: [{clock: {tellurian-damage: 1}}]
        goto: tellurian-race-trench

  - id: tellurian-race-trench
    title: The Second Leg
    tags: [beast]
    text: >
      The course plunges into the Scorch, the trench that the Tug burned when she landed. Walls of black glass rip
      past, a yard from either fin. The din shakes the thunder-kites off their ledges: great leathery fliers, with
      lightning crawling on their wings. A bolt comes down. The skiff in front turns white and bursts, and you fly
      through the pieces. Overhead, the biggest kite folds its wings and dives at you.
    choices:
      - id: flat-out
        label: Race flat out through the lightning
        check: {skill: nerve}
        success:
          text: >
            The pilots ahead brake. {hero} takes the skiff up the wall and over three of them, with blue fire
            streaming from every rivet, and the bolt hits the glass behind you.
          effects: [{clock: {tellurian-lead: 1}}]
        failure:
          text: >
            {hero} flinches, and the skiff slows. The bolt blasts a hole through the deck and throws
            {hero} into the stern, smoking.
          effects: [{harm: light}, {clock: {tellurian-damage: 1}}]
        goto: tellurian-race-connie
      - id: fight
        label: Turn and fight, at full speed
        fight:
          foes: [thunder-kite]
          won:
            text: >
              The big kite hits the wall and crashes across the trench behind you. The field brakes, screeching, and
              you race on alone.
            effects: [{clock: {tellurian-lead: 1}}]
          lost:
            text: >
              Claws punch through the hull. The kite hauls you out of the trench, flaps a mile the wrong
              way and drops you on the rocks.
            effects: [{clock: {tellurian-lead: -1, tellurian-damage: 1}}]
            goto: tellurian-race-connie
          fled:
            text: >
              You swerve under an overhang and cut the engine. Skiff after skiff howls past before the
              sky is clear.
            effects: [{clock: {tellurian-lead: -1}}]
            goto: tellurian-race-connie
        goto: tellurian-race-connie
      - id: bend
        label: Catch a bolt, and drive the engine with it
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery}
        success:
          text: >
            {hero} seizes the lightning, hearts hammering, and drives it down the intake. The walls blur. You pass
            five skiffs before the thunder catches up.
          effects: [{clock: {tellurian-lead: 2}}]
        failure:
          text: >
            The bolt is too big to hold. It tears loose inside the engine, and blows the cowling and half
            a fin into the air.
          effects: [{clock: {tellurian-damage: 2}}]
        goto: tellurian-race-connie
      - id: hang-back
        label: Brake, and lose ground to stay safe
        text: >
          You brake, and the kite takes the skiff that overtakes you. You thread the burning wrecks at
          half speed, while Walt's engine fades ahead.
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
      A thousand feet up, your battered skiff starts to break. The port fin tears off and whirls away. The deck
      splits from nose to tail, and through the gap you can see the grandstand, spinning. Then the engine bolts
      shear, one after another, like pistol shots. The engine rears out of its bed, still at full power, held by a
      fuel pipe.
    choices:
      - id: hold
        label: Hold the engine down, and be burned
        cost: {harm: serious}
        text: >
          {hero} falls across the red-hot engine and forces it back into its bed. Smoke pours from under {hero}. The
          nose comes up, and you are still in the race.
        goto: tellurian-race-dive
      - id: lash
        label: Lash the engine down, or crash trying
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            {hero} hangs out over the drop, whips the mooring line twice round the engine and hauls. The knot
            bites. She shudders, and climbs.
          goto: tellurian-race-dive
        failure:
          text: >
            The line burns through, and the engine rips free. You spin down into a haystack as Walt takes the flag.
            Then Haggerty's marines dive out of the Lamp, club him flat and carry off the Key.
          effects: [{harm-all: light}, {fail: tellurian-last-flight-out}]
      - id: land
        label: Land while you can, and lose the Key
        text: >
          You cut the fuel and wrestle her down. Walt takes the flag. The cheers turn to screams as the
          Receiver's black cruiser drops over the grandstand, smashes a grapnel through the stewards' table and
          hauls up the Key.
        effects: [{fail: tellurian-last-flight-out}]

  - id: tellurian-race-dive
    text: >
      You whip round the Tug's nose, and the skiff tips over into the dive. The tape is a quarter of a mile away,
      straight down. Portholes flick past faster than you can count. The wind rises to a shriek, and the ground
      begins to swell.
    also:
      - when: {clock: {tellurian-lead: 6}}
        text: >
          Walt is behind you, with his throttle wide open, and he is not gaining.
      - when: {clock: {tellurian-lead: 4}, not: {clock: {tellurian-lead: 6}}}
        text: >
          Walt is level with you. His fin strikes yours, and sparks fly.
      - when: {not: {clock: {tellurian-lead: 4}}}
        text: >
          Walt is six lengths ahead and pulling away. Only something desperate will catch him.
    choices:
      - id: hold-line
        label: Hold your line, and take the race
        when: {clock: {tellurian-lead: 6}}
        text: >
          Walt tries left, then right, and you block him both times. You pull out so low that the grass
          catches fire, and snap the tape two lengths clear.
        goto: tellurian-race-countdown
      - id: hope
        label: Fly safely, and let Walt win the Key
        when: {not: {clock: {tellurian-lead: 6}}}
        text: >
          You ease out of the dive, and Walt takes the tape. He is halfway up the Tug's ladder with the Key when
          a rocket marine swoops, kicks him into the water tank and makes off with it.
        effects: [{fail: tellurian-last-flight-out}]
      - id: burn
        label: Burn the flask of rocket fuel to pass him
        when: {flag: tellurian-flew-packed, clock: {tellurian-lead: 3}}
        text: >
          The engine swallows the flask and howls. Flame rolls back over the cockpit. You pass Walt in a blur of
          blistering paint, and are through the tape before you can see again.
        effects: [{harm-all: graze}]
        goto: tellurian-race-countdown
      - id: inside
        label: Cut inside him on Connie's word
        when: {flag: tellurian-connie-saved, clock: {tellurian-lead: 4}}
        text: >
          "Wait," shouts Connie. "Wait. He always swings wide to look at the ship. Now!" A yard of air opens. You
          hurl the skiff through it, and win by a nose.
        goto: tellurian-race-countdown
      - id: jet
        label: Risk a short cut through the Tug's jet
        check: {skill: piloting, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} flicks the skiff in at an open hatch. You plunge down a black shaft, both fins striking sparks,
            and burst out of the main jet and across the line, just under Walt's nose.
          goto: tellurian-race-countdown
        failure:
          text: >
            A girder leaps out of the dark, and takes off both fins. You hang in the wreckage, and hear
            rockets, then shots. By the time you are cut free, Haggerty's marines have taken the Key.
          effects: [{harm-all: light}, {fail: tellurian-last-flight-out}]
      - id: crash
        label: Win by crashing across the line
        cost: {harm: grave, days: 1}
        text: >
          At a hundred feet Walt pulls out. You do not. The skiff goes through the tape and into the ground, and the
          stewards come running with shovels. "They won!" somebody is shouting. "Dig!"
        effects: [{flag: tellurian-skiff-cratered}, {harm-all: light}]
        goto: tellurian-race-countdown

  - id: tellurian-race-countdown
    title: Ignition
    tags: [fire]
    text: >
      You have won, but the hook is empty. Walt has snatched the Key and run for the Tug. Pumps shudder awake, and
      rocket fuel rains on the packed grandstand.

      You ride the lift up to the bridge. Walt is strapped into the captain's couch, with his suitcase on his knees,
      guarded by the rayguns of the Packed. The Key is in the panel, turned two notches. The third will light the
      jet, and burn everyone below. His hand tightens.
    also:
      - when: {flag: tellurian-unpacked}
        text: >
          "I know there's nobody there," he says. "I'm still going home."
    choices:
      - id: connie
        label: Let Connie talk him out of it
        when: {flag: tellurian-connie-saved}
        text: >
          Connie drags herself through the hatch. "Walt! Your mother's in row three. She's right under the jet,
          and she's waving." He stares at the screen. Shaking, he turns the Key back.
        goto: tellurian-race-captain
      - id: orders
        label: Stop him with Head Office's new orders
        when: {flag: tellurian-new-orders}
        text: >
          "Head Office posted you here, Okafor!" shouts {hero}. "Stand down!" Walt's knuckles whiten. Then he lets
          go of the Key and salutes, with tears running down his face.
        goto: tellurian-race-captain
      - id: talk
        label: Plead for the crowd, before he fires
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "Look down, Walt!" {hero} swings the screen round. Children are slipping in the fuel as they run.
            "They were meant to be aboard," he whispers, and wrenches out the Key.
          goto: tellurian-race-captain
        failure:
          text: >
            He shuts his eyes and twists. The Tug blows out her own side, and fire sweeps the grandstand. All night
            you drag people from it. Haggerty follows the smoke, and takes the Key from the wreckage.
          effects: [{harm-all: light}, {days: 1}, {fail: tellurian-last-flight-out}]
      - id: fob
        label: Shoot the Key out of the panel
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            {hero} draws and fires between Walt's fingers. The Key spins out of the panel and rings on the deck.
            The pumps groan, and stop.
          goto: tellurian-race-captain
        failure:
          text: >
            The shot scorches the panel, an inch wide. A raygun answers, and slams {hero} back against
            the hatch.
          effects: [{harm: serious}]
          goto: tellurian-race-bridge
      - id: rush
        label: Rush the guard, and fight for the Key
        goto: tellurian-race-bridge

  - id: tellurian-race-bridge
    text: >
      You charge into the beams. Dials burst, and burning wire showers from the roof. Walt throws the Key
      over, the deck begins to shake, and a recorded voice starts counting down to ignition.
    fight:
      foes: [deserter, deserter, deserter]
      range: close
      won:
        text: >
          "Three," says the voice. "Two." You dive across the couch and rip the Key from the panel. The
          pumps die, and Walt sags in his straps.
        goto: tellurian-race-captain
      lost:
        text: >
          You are flung down the escape chute as the crowd stampedes clear. The Tug roars, lurches and splits
          open. That night Haggerty's marines drop on ropes, and take the Key from the wreck.
        effects: [{fail: tellurian-last-flight-out}]
      fled:
        text: >
          You slide down the ladder, yelling at the crowd to run. The old engine bursts behind you. Haggerty's
          marines dive through the smoke, and come up with the Key.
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
      Rocket marines shove through the cheering crowd, and your sponsor's grey clerk steps out from among them. He works
      for the Receiver. He lifts his thumb from the contract, and shows you the clause: whatever you win belongs to his
      master. A carbine comes up level with the Captain's cap. "The Key," he says. "Now."
    choices:
      - id: honour
        label: Hand the Key over to the Receiver
        text: >
          A marine tears the Key from you and lights his rocket. The cheering dies. Somebody throws a
          bottle, and then they are all throwing things.
        effects: [{standing: {tellurian: -1}}, {fail: tellurian-last-flight-out}]
      - id: buy-out
        label: Buy out the contract, and keep the Key
        cost: {coin: 25}
        text: >
          You pour coin into his hat until he nods. The carbine drops. His men rip the supercharger out
          of your skiff, and go.
        goto: tellurian-race-prize
      - id: tear
        label: Tear up the contract, and fight
        fight:
          foes: [marine-sergeant, rocket-marine, rocket-marine, writ-server]
          won:
            text: >
              The crowd surges over the barrier with spanners. The clerk grabs a marine's boots, and is
              dragged away into the sky through a hail of bottles.
          lost:
            text: >
              A carbine butt knocks you flat on the finish line. The last thing you see is the Key, going
              up on a column of smoke.
            effects: [{fail: tellurian-last-flight-out}]
          fled:
            text: >
              You bolt for the hangars, with beams cutting up the concrete. A marine swoops from behind,
              and wrenches the Key out of your grip.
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
      You reach the bridge. Treetops whip under the windows, and the deck tilts like a roof. Haggerty has her back to
      you and both hands on the wheel, and is singing over the engines. The Key is in the panel beside her knee. Pull
      it out, and a thousand tons of cruiser will hit the hill at full speed, with you aboard.
    again: >
      You reach the bridge again, with the hill hurtling past. Haggerty's holster is unbuttoned.
    choices:
      - id: swap
        label: Swap the Key for a spanner, unseen
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            {hero} whips out the Key and jams in the spanner. The engines miss one beat. You snatch parachutes and
            dive through the hatch, as Haggerty begins to shout.
          effects:
            - {complete: tellurian-last-flight-out}
            - {deed: "You stole the Key from a cruiser in full flight."}
        failure:
          text: >
            Haggerty sees {hero} reflected in a dial, and spins the wheel. The cruiser rolls. You crash
            out through the skylight, and hit a pond hard enough to bounce.
          effects: [{harm-all: light}]
      - id: yank
        label: Pull the Key, and ride the wreck down
        text: >
          The engines die. The hill comes through the windows, and the cruiser ploughs half a mile of it. You drag
          the Key clear while Haggerty cuts her marines free, and lie hidden until you can move.
        effects:
          - {harm-all: serious}
          - {days: 2}
          - {flag: spine-cruiser-wrecked}
          - {complete: tellurian-last-flight-out}
          - {deed: "You crashed Haggerty's cruiser to get the Key out of it."}
