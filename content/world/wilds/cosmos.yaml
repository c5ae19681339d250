scenes:
  - id: wilds-whale-feeding
    kind: encounter
    title: A Mouthful
    where: [cosmos]
    tags: [beast, cosmos]
    text: >
      The stars ahead go out in an oval. It is a mouth, fringed with white combs, and a parish is going into it: church,
      green and cricketers, all in order. The slab whale's eye slides past your rail, as big as a millpond, with frost
      on its lashes. The suction has got your keel.
    choices:
      - id: helm
        label: Full power, and shave the corner of its lip
        check: {skill: piloting}
        success:
          text: >
            You skid down its flank through a forest of stuck weathercocks, and come away with a gilded one in
            the rigging.
          effects: [{coin: 6}]
        failure:
          text: >
            You miss the corner, and go out through the combs, which rake the ship from stem to stern.
          effects: [{own-vehicle: external}]
      - id: fight
        label: Attack, and make it spit out the parish
        fight:
          foes: [slab-whale]
          range: long
          won:
            text: It sounds, and coughs as it goes. Out tumble the cricketers, unharmed, and the pickings of a dozen farms.
            effects: [{loot: rare}, {supplies: 3}, {deed: "You made a slab whale give back a parish."}]
      - id: through
        label: Go in, and wait for the blowhole
        cost: {days: 1}
        text: You spend a night moored to the steeple in the warm dark, stocking up from the tea tent, and leave at tremendous speed.
        effects: [{supplies: 3}]

  - id: wilds-barnacle-farm
    kind: encounter
    title: Two Barns
    where: [cosmos]
    tags: [cosmos, treasure]
    text: >
      A farm drifts alongside with its smokehouse door open and the hams standing straight out on their
      strings. The farmer is stopped in the yard with one boot off. He has two barns, and is staring at the
      second, as a man might who had only built one. The second is a giant barnacle. Its doors open, and
      feathery arms comb the yard.
    choices:
      - id: land
        label: Land, and kill the barnacle
        fight:
          foes: [barn-barnacle, vacuum-eel]
          won: {text: "The feathery arms go limp. You take the hams, and a pearl from the hayloft.", effects: [{supplies: 4}, {item: salt-pearl}]}
      - id: angle
        label: Fish for hams from the rail
        check: {skill: stealing}
        success: {text: "You hook three. The barn gets the fourth, and the line, and nearly the angler.", effects: [{supplies: 3}]}
        failure: {text: "Something takes the hook and reels you in. You leave a piece of the ship with it.", effects: [{own-vehicle: external}]}
      - id: tide
        label: Foresee when it will shut to swallow
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            There is time for one trip, and {hero} spends it on the farmer, towing him out of reach of those
            arms. One ham comes along with him.
          effects: [{supplies: 1}, {standing: {clurian: 1}}]
        failure:
          text: >
            It shuts early. {hero} is halfway across the yard with a ham, and has to be levered out of the
            shell with a crowbar.
          effects: [{harm: serious}]

  - id: wilds-cosmos-reapers
    kind: encounter
    title: The Ring Gatherers
    where: [cosmos]
    when: {vehicle: sky-ship}
    tags: [cosmos, corpse]
    text: >
      A black ship is moored to a wedding. Men in bubble helmets are going along the frosted guests with a sack and a
      small hammer, since the rings will not slide. They have got as far as the bridesmaids. Their lookout sees you,
      and a gun port drops open without a sound.
    choices:
      - id: engage
        label: Run in and engage
        fight:
          foes: [sky-pirate, deserter, deserter]
          vehicle: sky-ship
          range: long
          won:
            text: You keep their strongbox. What is in the sack you give back, matching each as well as you can, in case anyone ever wakes.
            effects: [{coin: 10}, {deed: "You drove off the ghouls who were robbing the Adrift with a hammer."}]
      - id: bluff
        label: Flash that you are the Commodore's scout
        check: {skill: deceit, difficulty: difficult}
        success: {text: "They cut their cable and run, leaving a boat full of stores. The bride still has both hands.", effects: [{supplies: 2}, {loot: common}]}
        failure: {text: "They flash back that they are too, and fire.", effects: [{own-vehicle: external}]}
      - id: sheer-off
        label: Sheer off
        text: Sound does not carry here. You can see the little hammer going for miles.
        effects: [{condition: shaken}]

  - id: wilds-small-planet
    kind: encounter
    title: As Close As It Looks
    where: [cosmos]
    tags: [cosmos, treasure]
    text: >
      A ringed planet bumps along the hull and lodges in the rigging. It is the size of an orange. It has weather. Under
      a lens there are coasts, and on the night side a sprinkle of lights, which go out and come on again, three times,
      all together.
    choices:
      - id: pocket
        label: Pick it, people and all
        text: It comes away with a slight tug. In the pack it is night all over, and the lights stay on.
        effects: [{item: pocket-planet}, {condition-all: shaken}]
      - id: answer
        label: Work out their signals, and reply
        check: {skill: insight, difficulty: difficult}
        success: {text: "Ages pass for them in an hour. They found a science on you, and spell out what their telescopes can see of your road.", effects: [{foresee: 2}, {survey: 5}]}
        failure: {text: "You say something unforgivable. A rocket like a pin rises from the pole and hits {hero} in the neck.", effects: [{condition: fevered}]}
      - id: orbit
        label: Calculate its orbit, and put it back
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success: {text: "It rolls off along the very line. The lights of one whole continent form a portrait of {hero}.", effects: [{condition: inspired}, {grit: 1}]}
        failure: {text: "It takes three tries, and you give them an ice age.", effects: [{haste: -1}]}

  - id: wilds-grinding-slabs
    kind: encounter
    title: The Millstones
    where: [cosmos]
    tags: [cosmos]
    text: >
      You are sailing between two counties, one overhead and upside down, when you notice that their steeples have begun
      to mesh. A windmill snaps off against a mountain. The slot of stars ahead is a mile away, and as thin as the light
      under a door.
    choices:
      - id: race
        label: Race for the gap
        check: {skill: piloting, timed: true}
        success:
          text: >
            You come out with an orchard's worth of apples on deck, from both sides.
          effects: [{supplies: 3}]
        failure:
          text: >
            It closes on your stern like a drawer on a finger.
          effects: [{own-vehicle: external}, {harm-all: graze}]
      - id: quarry
        label: Find a hollow and lie in it
        check: {skill: wastes}
        success: {text: "You drop into a quarry, and a lake passes over you with its boats. The slabs rebound."}
        failure: {text: "The hollow holds, but the lid stays on until tomorrow.", effects: [{days: 1}]}
      - id: prop
        label: Get out and prop them apart
        when: {heritage: automaton}
        check: {skill: iron-frame}
        success:
          text: >
            {hero} stands on one county and holds up another, for the count of five, and then catches the
            stern rope.
          effects:
            - {condition: inspired}
            - {grit: 1}
            - {deed: "You held two counties apart while your ship went through."}
        failure:
          text: >
            The ship gets through. {hero} is recovered afterwards, shorter.
          effects: [{harm: serious}]
      - id: jettison
        label: Lighten ship, and bolt for the gap
        text: >
          Crates and water casks go over the side, and are ground to powder behind you. She shoots out of the
          slot with her stern lamp sheared off.
        effects: [{supplies: -3}]

  - id: wilds-lit-windows
    kind: encounter
    title: Harbour Lights
    where: [cosmos]
    tags: [cosmos, home]
    text: >
      There is a street out there, with lamps in the windows and somebody drawing a curtain. After so much frost it
      hurts to look at. {other} has already put the helm over and is getting out the mooring line. Both ends of the
      street rise slowly, and sink, and rise.
    choices:
      - id: wrestle
        label: "It is a lure: wrestle the helm back"
        check: {skill: hand-to-hand}
        success:
          text: >
            The street rolls over as you pass, and has a mouth underneath. Your keel knocks out one of its
            lamps, which drops on deck still shining.
          effects: [{item: glow-jar}]
        failure:
          text: >
            You are still struggling when the houses fold round the ship.
          fight:
            foes: [lantern-ray, vacuum-eel]
            range: close
            ambush: foes
            won:
              text: >
                The windows go out one by one, the bedrooms last.
      - id: harpoon
        label: Sail in as if fooled, and strike first
        fight:
          foes: [lantern-ray, vacuum-eel]
          ambush: band
          won: {text: "You cut out one window, still shining. In the gullet is the kit of someone who went home.", effects: [{item: glow-jar}, {loot: fine}]}
      - id: smell
        label: Point out what is wrong with that street
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            Strangers at this hour, and not one face at a window? The spell breaks. {hero} has to look hard at
            a street very like home to see it, and is not fooled by anything for days.
          effects: [{condition: keen-eyed}]
        failure:
          text: >
            {hero} knows the people at number six, and is over the rail before anyone can grab a leg.
          effects: [{harm: light}, {condition: star-sick}]

  - id: wilds-thrown-baby
    kind: encounter
    title: The Catch
    where: [cosmos]
    tags: [cosmos, child]
    text: >
      The ground parted between them. On one slab a woman is stopped with her arms flung out, and on another a man with
      his hands cupped. The baby is halfway, in a shawl, furred with white. It was a good throw. But the slabs have
      drifted since, and it is going to miss.
    choices:
      - id: line
        label: Go out on a line and correct its course
        check: {skill: athletics}
        success:
          text: It takes one fingertip. In a month or so he will have her.
          effects: [{grit: 1}, {deed: "You saw to it that a baby thrown across the Cosmos would be caught."}]
        failure: {text: "The knot slips, as they all do. {hero} gives the shawl its push, and is an hour adrift before you can come about.", effects: [{harm: light}, {condition: star-sick}]}
      - id: tow
        label: Tow the two slabs back together
        cost: {days: 1}
        text: You bring the fence posts into line and chain them. When you leave, the three are close enough to touch.
        effects: [{condition-all: inspired}, {standing: {clurian: 1}}]
      - id: onward
        label: Hold your course
        text: You have a whole world to catch. {other} watches astern until there is nothing to see.
      - id: nudge
        label: Spend a few heartbeats on it
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery, difficulty: routine}
        success:
          text: >
            The shawl turns, and sails into his hands. It takes a week off the end of {hero}'s life, and is
            worth it.
          effects: [{condition: inspired}]
        failure:
          text: >
            The Cosmos unpicks the spell, and unpicks it again. The fifth one holds.
          effects: [{harm: light}]

  - id: wilds-mite-swarm
    kind: encounter
    title: A Knocking in the Boiler
    where: [cosmos]
    tags: [cosmos, machine]
    text: >
      A brewery vat tumbles past, with its lid bolted down from the inside and a lamp winking at the sight
      glass. There are living people in it. They sealed themselves in when their town went up.

      Bolt mites have found it, and are working round the lid in a ring. Half the bolts already hang
      glittering in its wake, and a thread of air has begun to escape. Some of the mites have turned to look
      at your ship.
    choices:
      - id: scrape
        label: Jump across, and clear the lid with steel
        fight:
          foes: [bolt-mite, bolt-mite, bolt-mite, vacuum-eel]
          range: close
          won:
            text: >
              You catch the bolts one by one and drive them home, then shove the vat towards solid land. The
              mites' crops hold enough spare fixings to make your ship as good as new.
            effects:
              - {own-vehicle: repaired}
              - {standing: {clurian: 1}}
              - {deed: "You saved a vat full of people from the bolt mites."}
      - id: decoy
        label: Come alongside, and offer them your hull
        text: >
          The swarm leaves the vat for the richer meal. You nudge it landward, and then dive until the mites
          are scraped off, with a good deal of the ship.
        effects: [{own-vehicle: external}, {standing: {clurian: 2}}]
      - id: shock
        label: Run a cable from the magneto to the vat
        when: {heritage: tellurian}
        cost: {harm: graze}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            {hero} has to hold the two ends together by hand. The mites burst off in a blue ring, and the
            current welds the lid tight. Someone inside raps out where the brewer hid his takings.
          effects: [{coin: 6}]
        failure:
          text: >
            The cable whips back across your own deck. The mites are killed, and you very nearly are.
          effects: [{harm-all: light}]
      - id: sheer
        label: Sheer off while they are busy
        text: >
          The lamp winks faster as you draw away. Then there is a small white puff, and some figures spreading
          out from it, holding hands.
        effects: [{condition-all: shaken}]

  - id: wilds-waving-crew
    kind: encounter
    title: All Hands
    where: [cosmos]
    tags: [cosmos, dark]
    text: >
      A salvage ship hangs across the Porch Light with her hatches open and her hold heaped with plunder. Her
      crew line the rail in silver suits, and wave you in. They all wave at the same speed. One has his helmet
      on backwards, and as he turns you see that there is nobody in it.
    choices:
      - id: board
        label: Board her anyway
        fight:
          foes: [empty-suit, empty-suit]
          range: close
          won: {text: "One suit is whole, and lies quiet when it has been turned inside out and shaken.", effects: [{item: vacc-suit}]}
      - id: keel
        label: Slip under her, and open the keel hatch
        check: {skill: locks}
        success: {text: "The cargo drifts out into your arms. Above you they go on waving at where you were.", effects: [{loot: fine}, {coin: 5}]}
        failure: {text: "It is opened from inside. {hero} gets back with a glove still locked round one ankle.", effects: [{harm: serious}]}
      - id: wide
        label: Give her a wide berth
        text: They step off the rail and come after you, swimming. It takes hours to lose them.
        effects: [{haste: -2}]
      - id: reach
        label: Reach through her side, into the safe
        when: {heritage: grotto-kin}
        cost: {harm: light}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} draws out a fistful, and then another. The safe has been open to the void for months, and
            the coins take the skin with them.
          effects: [{coin: 9}]
        failure:
          text: >
            An empty glove is waiting in the safe. It grips {hero} by the wrist, as cold as the void, and has
            to be broken finger by finger.
          effects: [{harm: light}, {condition: chilled}]

  - id: wilds-the-crack
    kind: encounter
    title: The Glass
    where: [cosmos]
    tags: [cosmos, relic]
    text: >
      Another ship is coming straight at you, crewed by scarecrows. You back the engine, and so does she. You have
      reached the Glass. It goes up and down for ever, and across it runs a crack no wider than a hair, singing one high
      note. Beside the crack is a thumbprint, on the inside, left by whoever closed the lid.
    choices:
      - id: caulk
        label: Caulk as much as you can reach
        cost: {supplies: 3}
        text: You use lard, flour and porridge, and do a furlong. The note drops by a semitone.
        effects: [{doom: -1}]
      - id: drill
        label: Drill the tip, to stop it running
        check: {skill: machines, difficulty: difficult}
        success: {text: "The singing stops. {hero} puts a thumb beside the other one.", effects: [{doom: -2}, {deed: "You stopped a crack in the Glass with a hand drill."}]}
        failure: {text: "It forks, and both forks go over the horizon.", effects: [{doom: 1}]}
      - id: bask
        label: Lie against it in the light of the new sun
        text: It comes through yellow and thick, like nothing you have felt. You stay longer than you meant to.
        effects: [{heal-all: light}, {haste: -1}]
      - id: chart
        label: Chart the world from its edge
        text: >
          From here you can see all that is left, laid out like a plate, and you draw until the ink freezes.
          Nobody should see how small it is.
        effects: [{survey: 8}, {condition: star-sick}]

  - id: wilds-cosmos-kitchen
    kind: camp
    title: Guests
    where: [cosmos]
    tags: [cosmos, home]
    text: >
      You moor for the night at a kitchen. It has two walls and a family at table, the mother with the ladle tipped
      and the soup hanging from it in a bright brown rope. They have laid a spare place, as country people do. The
      larder is full.
    choices:
      - id: sit
        label: Sit with them, and tell them the news
        text: You keep it cheerful. In the morning the smallest one's eyes seem to be pointing a little more your way.
        effects: [{cure: band}]
      - id: larder
        label: Empty the larder
        text: You work behind the father's chair, saying excuse me. Nobody sleeps well.
        effects: [{supplies: 4}, {condition: shaken}]

  - id: wilds-spanner-watch
    kind: camp
    title: The Spanner Watch
    where: [cosmos]
    tags: [cosmos]
    text: >
      Somebody has to go round the bolts all night, and it is {hero}'s turn. On the third round the singing of the
      Cosmos begins to sound like advice. How tired they must be, these poor nuts, holding on. How tired everyone is.
      The spanner is on the main keel bolt, and it is hard to remember which way is tight.
    choices:
      - id: hold
        label: Finish the watch alone
        check: {skill: nerve, who: hero}
        success: {text: "{hero} says a rude rhyme at every bolt until morning. The ship has never been so sound.", effects: [{own-vehicle: repaired}, {grit: 1}]}
        failure: {text: "{other} wakes to find the keel nuts laid out in a row on the deck, and {hero} smiling.", effects: [{own-vehicle: external}, {condition: star-sick}]}
      - id: wake
        label: "Wake {other}, and admit it"
        text: You go round together, one holding and one turning, and are both fit for nothing at dawn.
        effects: [{condition-all: weary}]
