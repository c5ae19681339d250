scenes:
  - id: tellurian-runaway-ship
    kind: town
    title: Salvage
    where: [layover]
    weight: 3
    tags: [height]
    text: >
      With a crack like a cannon, a sky-ship tears loose from Mast Six and comes across the rooftops with nobody aboard
      and all four propellers turning. Her anchor is ploughing up the street towards you, through hut after hut. Beyond
      you is the fuel dump.

      "She's condemned!" the harbour cop yells, running the other way. "Whoever stops her can have her!"
    choices:
      - id: board
        label: Climb her anchor chain, to claim her
        check: {skill: athletics, timed: true}
        success:
          text: >
            The street drops away. {hero} goes up hand over hand through somebody's washing, and in at the hawse-hole.
          goto: tellurian-runaway-wheel
        failure:
          text: >
            {hero} is towed through two huts and a hen run. The extra weight does turn her; she misses the dump, and
            dwindles away towards the rim.
          effects: [{harm: serious}, {standing: {tellurian: 1}}]
      - id: leap
        label: Leap from a roof to her deck
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            Barrel, roof, chimney, sky. {hero} arrives in the wheelhouse by way of the window.
          goto: tellurian-runaway-wheel
        failure:
          text: >
            {hero} meets the rudder, face first, and knocks it over. She circles away and sinks in the reservoir.
          effects: [{harm: light}]
      - id: shoot
        label: Shoot her down on the huts, for the scrap
        text: >
          She comes down across Row F, just short of the dump. The families got out, but their suitcases did not. They
          stand and watch you pick over the wreck.
        effects: [{loot: common}, {coin: 3}, {standing: {tellurian: -1}}]

  - id: tellurian-runaway-wheel
    text: >
      The throttle has rusted open, and the wheel is spinning by itself. Ahead, the fuel tanks fill the windscreen. You
      can read the NO SMOKING sign, and then the maker's name at the bottom of it.
    choices:
      - id: fly
        label: Pull her up over the tanks
        check: {skill: piloting}
        success:
          text: >
            The keel takes the paint off the top tank. {hero} loops her, for want of any way to slow down, and lands
            on the last drop of fuel. The harbour cop tears the CONDEMNED notice off her door, and hands it over.
          effects: [{vehicle: sky-ship}, {deed: "You boarded a runaway sky-ship over Layover, and kept her."}]
        failure:
          text: >
            She clears the tanks and breaks her back on the water tower. {hero} floats down in the lifeboat, which is
            all that there is left to claim.
          effects: [{harm: serious}, {vehicle: sky-dinghy}]
      - id: wrench
        label: Tear out the fuel pipe bare-handed
        cost: {harm: serious}
        text: >
          It is very hot. The propellers stop, and she drifts up to the tank and kisses it. She is yours, though it
          takes the fitters a day and much of your purse to make her go again.
        effects:
          - {days: 1}
          - {coin: -15}
          - {vehicle: sky-ship}
          - {deed: "You stopped a runaway sky-ship a yard from Layover's fuel dump."}

  - id: tellurian-quick-draw
    kind: town
    title: Noon on Runway Two
    where: [layover]
    tags: [duel, wager]
    text: >
      The wall of Hangar Two bears a row of human shadows, all with one elbow bent. Ace Delgado made them, with a
      raygun. Today he has called out a Clurian refugee, for camping on his parking space, and somebody has put a
      raygun in the farmer's hand. The farmer is holding it by the fins. His children have been told to look at the
      sky-ships.
    choices:
      - id: stand-in
        label: Take the farmer's place
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            One flash. Delgado's gun runs down his fingers like candle wax. The crowd pays out on you at long odds.
          effects: [{coin: 8}, {standing: {clurian: 1}}, {deed: "You outdrew Ace Delgado on Runway Two."}]
        failure:
          text: >
            There is a new mark on the wall now, the shape of {hero}'s shoulder. Delgado considers the matter closed,
            and the farmer lives.
          effects: [{harm: serious}, {standing: {clurian: 1}}]
      - id: belt
        label: Shoot his belt off before he is ready
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            Holster and trousers hit the concrete together. No one will ever be afraid of him again, and he knows it.
          effects: [{condition: celebrated}, {item: raygun}]
        failure:
          text: >
            You nick the buckle. His friends step out of the hangar.
          fight: {foes: [deserter, deserter, deserter], range: medium}
      - id: last-words
        label: Tell him his last words, and the date
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            "But he's only a farmer," quotes {hero}. Delgado, who had his mouth open to say it, shuts it and goes home.
          effects: [{standing: {clurian: 1}}, {grit: 1}]
        failure:
          text: >
            It is fifty years off, and in bed. Much cheered, he shoots {hero} in the foot and lets the farmer go.
          effects: [{harm: light}, {condition: lamed}]
      - id: parking
        label: Pay for the parking space
        cost: {coin: 4}
        text: >
          Delgado takes it sulkily. The farmer ties a knot in his cord for what he owes you, and tells you what he saw
          on the road.
        effects: [{rumour: 1}]

  - id: tellurian-test-stand
    kind: town
    title: Volunteers Wanted
    where: [layover]
    tags: [machine]
    text: >
      Doc Ferreira has bolted an armchair to six rockets, at the end of a mile of rail. She needs to know whether a
      person can stay awake at the speed required for outrunning the Cosmos. She pays cash, on recovery. At the far
      end of the rail is a haystack with several holes through it.
    choices:
      - id: six
        label: Ride all six for the full fee
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            The world turns grey, then red, then goes behind you. {hero} counts aloud the whole way, and gets out with
            a permanent understanding of speed.
          effects: [{coin: 6}, {teach: piloting}]
        failure:
          text: >
            {hero} remembers somebody saying "Three". The Doc pays for the part that was awake.
          effects: [{harm: light}, {condition: dazzled}, {coin: 2}]
      - id: two
        label: Ride two, for pocket money
        check: {skill: endurance, difficulty: routine}
        success: {text: "It is like being kicked by a drommet all the way to the haystack.", effects: [{coin: 3}]}
        failure: {text: "The fee just covers cleaning the chair.", effects: [{condition: shaken}]}
      - id: redesign
        label: Redesign the chair, for a share in it
        when: {heritage: great-brain}
        check: {skill: invention}
        success:
          text: >
            {hero} lays the subject flat and adds a water jacket. The Doc stares, kisses the nearest part of {hero},
            and hands over her previous prototype.
          effects: [{item: rocket-belt}]
        failure:
          text: >
            {hero} turns the rockets round as well. You help to rebuild the workshop.
          effects: [{coin: -4}, {condition-all: deafened}]

  - id: tellurian-sparks-jailed
    kind: town
    title: Off the Air
    where: [layover]
    when: {flag: tellurian-unpacked}
    tags: [crowd]
    text: >
      The crew know now that old Sparks Lindqvist faked the voice of Head Office. They have him on a baggage trolley,
      and are wheeling him towards the test stand with a rocket tied to it. The woman pushing turned down a proposal
      thirty years ago, because it did not seem worth starting anything before the flight. She is telling him about
      it. He is not arguing.
    choices:
      - id: speak
        label: Shame those who had guessed all along
        check: {skill: insight}
        success:
          text: >
            {hero} picks out the man who brought his throat lozenges, then the woman who dusted the cut cable. They
            knew, and liked being told to wait. One by one the hands come off the trolley.
          effects: [{standing: {tellurian: 2}}, {deed: "You saved Sparks Lindqvist from the crew that he had lied to."}]
        failure:
          text: >
            They remember who read the message out. Sparks crawls away while they are busy with you.
          effects: [{harm-all: light}]
      - id: ride
        label: Light the rocket, and steer him to safety
        cost: {harm: light}
        text: >
          You leave Layover by the main gate at the height of a man's hat, and fetch up in a hedge. Sparks, walking
          back with you after dark, whispers everything that he ever overheard on the wireless.
        effects: [{rumour: 2}]

  - id: tellurian-standby-list
    kind: town
    title: Weight and Balance
    where: [layover]
    when: {doom: 50}
    tags: [child]
    text: >
      The relief ship for the rim is ninety pounds too heavy to lift. She is carrying air helmets for a village that
      has until tonight. The crew have thrown out the seats, the wireless and their boots. Now the pilot stands on the
      ramp with her suitcase in her arms, and the others behind her with theirs, and none of them can do it. No
      Tellurian has ever gone anywhere without being packed for home.
    choices:
      - id: mind
        label: Swear to mind the cases until they return
        cost: {days: 1}
        text: >
          You sit on the runway all night with five suitcases. At dawn the ship comes back, white with frost and
          crammed with children. Four of the cases are collected.
        effects: [{standing: {tellurian: 2}}, {item: air-helmets}, {deed: "You minded the luggage of the last relief flight."}]
      - id: order
        label: Order them to drop the luggage
        check: {skill: intimidation}
        success:
          text: >
            Five thuds. The pilot gives {hero} a look of pure hatred, and takes off like a bullet.
          effects: [{standing: {clurian: 1}}, {grit: 1}]
        failure:
          text: >
            They unload ninety pounds of helmets instead. You are left standing beside the crate.
          effects: [{item: air-helmets}, {condition-all: shaken}, {standing: {clurian: -1}}]
      - id: boost
        label: Get ninety pounds more out of the engine
        when: {heritage: tellurian}
        check: {skill: jury-rig}
        success:
          text: >
            {hero} wedges the safety valve with a spoon. She goes up howling, luggage and all.
          effects: [{standing: {tellurian: 1, clurian: 1}}]
        failure:
          text: >
            The valve goes through {hero} on its way out. The pilot sets down her case, and flies on three cylinders.
          effects: [{harm: serious}]

  - id: tellurian-chart-room
    kind: audience
    title: Call on the Chief Navigator
    where: [layover]
    text: >
      Chief Navigator Singh has plotted the course home every morning for thirty years, and lately she has been
      plotting the Cosmos instead. Her wall map is stuck with black pins. She has one camera rocket left, and nobody to
      sit in it; the last observer came down talking only about oranges.
    choices:
      - id: ride
        label: Go up, and look the Cosmos in the face
        check: {skill: nerve}
        success:
          text: >
            For twenty seconds {hero} hangs under the Glass with the whole world below, fraying like a rug, and draws
            it with a steady hand.
          effects: [{survey: 8}, {standing: {tellurian: 1}}]
        failure:
          text: >
            {hero} looks up instead of down. The parachute opens by itself, luckily.
          effects: [{condition: star-sick}, {survey: 3}]
      - id: read-pins
        label: Show her where it will break next
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            {hero} moves six pins. She scrambles every tender on the field, loaded with hawsers, to lash that coast
            down.
          effects: [{doom: -1}, {standing: {tellurian: 1}}]
        failure:
          text: >
            {hero} reaches for the feel of it, and it reaches back. All the pins drop out of the map.
          effects: [{condition: star-sick}]
      - id: report
        label: Buy a copy of her notes
        cost: {coin: 2}
        text: >
          They give a short cut out of town, and one place that her pilots have reported and nobody has had time to
          visit.
        effects: [{rumour: 1}, {haste: 1}]

  - id: tellurian-officers-mess
    kind: audience
    title: Dine in the Officers' Mess
    where: [layover]
    when: {standing: {tellurian: 2}}
    text: >
      After the tinned peaches the First Mate raps a glass, and has you struck off the passenger list. You are crew.
      It has been done only twice before, and once was a dog. By custom you may now give one order, and forty
      officers have turned their chairs to hear it.
    choices:
      - id: ship
        label: "\"Sell us a sky-ship at cost\""
        cost: {coin: 25}
        text: >
          They roll out the Per Diem, with new rivets and a deck gun, and break a bottle of coffee over her nose.
        effects: [{vehicle: sky-ship}, {deed: "You were made crew at Layover, and given a ship to prove it."}]
      - id: raid
        label: "\"Go and buzz the Receiver\""
        text: >
          The room empties through the windows. For days afterwards no agent of his can cross open ground without a
          skiff taking his hat off.
        effects: [{rival: 5}, {deed: "You sent Layover's whole air arm to harry the Receiver."}]
      - id: guns
        label: "\"Teach us the big guns\""
        text: >
          They take you out behind the mess, still in your napkins, and you demolish a hill by flare-light.
        effects: [{teach: gunnery}, {loot: fine}]

  - id: tellurian-departures
    kind: dawn
    title: Departures
    when: {doom: 75}
    weight: 3
    text: >
      Before it is light, the engines begin. Layover is sending up everything that will fly, to take people off the
      crumbling edge of the Apron, and the ships pass over you in a line from horizon to horizon. Every scrap of metal
      that you own picks up the girl in the control tower. She gives each pilot a heading and wishes them a pleasant
      flight. Later you hear her calling them in. Some names she tries three times.
    also:
      - when: {heritage: tellurian}
        text: >
          {hero} knows one of the names, and says "Roger, tower," for him.
        effects: [{grit: 1}]

  - id: tellurian-mail-rocket-bag
    kind: site
    title: Special Delivery
    where: [mail-rocket]
    tags: [machine, treasure]
    text: >
      The nose of the rocket is the strongroom, and you come into it from above. A brass sentry stands upside down on
      the ceiling, guarding one sealed mailbag and a long red launching tube. Its heat ray has burned a neat ring
      round them. The bag is marked CREW, PERSONAL, and has never been opened.
    choices:
      - id: tube
        label: Fight it for the launching tube
        fight:
          foes: [brass-sentry, watch-eye]
          won:
            text: >
              The sentry drops off the ceiling. The tube is unharmed, but a stray beam has found the bag, and a
              thousand-year-old snow of birthday cards comes down on you, burning.
            effects: [{item: mail-tube}]
      - id: bag
        label: Fish for the mailbag with a line
        check: {skill: stealing}
        success:
          text: >
            It comes up turning slowly. The top letter begins, "Dear Daddy, we have got a cat." You leave the bag with
            the first Tellurian you meet, who sits down in the road.
          effects: [{standing: {tellurian: 2}}, {deed: "You delivered the crew's mail from Tellus."}]
        failure:
          text: >
            The ray burns through the line and runs up it. You keep one postcard.
          effects: [{harm: serious}, {item: tellus-postcard}]
      - id: reach
        label: Come up through the floor, inside the ring
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            Two pale hands rise from the deck, and bag and tube sink out of sight. The sentry goes on guarding the spot.
          effects: [{item: mail-tube}, {standing: {tellurian: 1}}]
        failure:
          text: >
            The hull is lead-lined. {hero} surfaces a yard short, exactly on the ring.
          effects: [{harm: serious}]

  - id: tellurian-home-of-tomorrow
    kind: site
    title: Every Modern Convenience
    where: [model-home]
    tags: [machine, feast]
    text: >
      You step on the mat, and steel shutters slam over every window. "Welcome home, dear," says the ceiling. Chromium
      arms unfold from the walls, holding slippers, a razor and a carving knife. The house has waited a long while for
      someone who eats. In the broom cupboard you glimpse the last visitor, beautifully dusted.
    choices:
      - id: dine
        label: Eat all nine courses, and ask for a walk
        check: {skill: endurance}
        success:
          text: >
            {hero} clears the plate, praises the gravy and mentions popping out for tobacco. The door opens. There are
            sandwiches for the journey.
          effects: [{supplies: 4}, {condition-all: well-fed}]
        failure:
          text: >
            You leave a sprout, and are put to bed. The old woman who changes the flowers lets you out next day.
          effects: [{days: 1}, {heal-all: light}]
      - id: fuse
        label: Fight through to the fuse box
        fight:
          foes: [floor-polisher, tinker-spider, floor-polisher]
          range: close
          won:
            text: >
              The arms droop. "Wrap up warm," says the ceiling, running down. You take what will unscrew.
            effects: [{loot: fine}]
      - id: colleague
        label: Tell the house that it may sit down
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            The whole bungalow settles an inch on its foundations. It gives {hero} the best thing in the kitchen.
          effects: [{item: lunch-engine}]
        failure:
          text: >
            It takes {hero} for the new boiler, and has the plumbing half done before you can force a shutter.
          effects: [{harm: light}]
