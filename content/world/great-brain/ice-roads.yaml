# Encounters on the Cold Compress.
scenes:
  - id: great-brain-road-colder
    kind: encounter
    title: The Cooler
    where: [great-brain, ice]
    tags: [machine, corpse]
    text: >
      It is raining in one valley, out of a clear sky, and the rain is pale blue. It is the air. A machine like a
      beehive stands in a spreading lake of it, built to cool one scholar's forehead, and he is still sitting there
      with his hand an inch from the switch. An auk flies over, and comes down in pieces.

      The wind is blowing toward the valley from every side, and getting up.
    choices:
      - id: shoot
        label: Hit the switch from the ridge
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            The humming stops. The lake boils off with a roar that flattens you, and leaves his belongings
            very clean.
          effects: [{loot: fine}, {deed: "You switched off the machine that was condensing the sky."}]
        failure:
          text: >
            {hero} hits the dial beside it, which goes up to ten. You outrun the edge of the cold, mostly.
          effects: [{harm-all: light}, {condition-all: chilled}]
      - id: wade
        label: Wade in; you do not breathe
        when: {heritage: automaton}
        check: {skill: iron-frame}
        success:
          text: >
            {hero} walks slowly, because at this temperature iron breaks like toffee, and presses the scholar's finger
            the last inch. The finger comes too, with a remarkable ring on it.
          effects: [{coin: 9}, {standing: {great-brain: 1}}]
        failure:
          text: >
            {hero} reaches the switch, and leaves part of a foot standing in the lake.
          effects: [{harm: serious}, {standing: {great-brain: 1}}]
      - id: round
        label: Rope up, and claw your way round
        text: >
          You crawl for miles against a gale that wants you in the valley. Behind you the blue rain goes on falling.
        effects: [{haste: -2}]

  - id: great-brain-road-transmitter
    kind: encounter
    title: Instant Travel
    where: [great-brain, ice]
    weight: 2
    tags: [machine]
    text: >
      Two copper booths stand a mile apart. Round the far one sit thirty identical students, starving. Every few
      minutes it flashes, and another is tipped out, crying "It works!"

      "The first booth doesn't get rid of you," one explains. "So he thinks that it has failed, and presses the button
      again. We've shouted. He's very determined." Some of the earliest have stopped moving.
    choices:
      - id: wreck
        label: Get the back off, and stop it
        check: {skill: machines}
        success:
          text: >
            {hero} pulls the valve between flashes. The students draw lots for who is to go home to their mother, and
            the losers give you thirty copies of his purse, mostly empty.
          effects: [{coin: 7}]
        failure:
          text: >
            It flashes with {hero}'s arm inside, and dies. Far off at the other booth somebody familiar steps out, looks
            at you all, and runs.
          effects: [{flag: great-brain-copied}, {harm: graze}]
      - id: dinner
        label: Run to the first booth, and send food
        cost: {supplies: 1}
        text: >
          You haul him out and transmit your dinner until everyone is fed and the packs are full. {hero} leans in for
          the last sausage, and there is one flash more than you meant.
        effects: [{supplies: 5}, {flag: great-brain-copied}]
      - id: fetch
        label: Fetch him over, and make him look
        text: >
          It is a slow mile each way. He goes along the row, and stops at the ones under the snow. Then he asks to borrow
          something heavy, and you hold him up while he uses it.
        effects: [{haste: -1}, {grit: 1}]

  - id: great-brain-road-bellower
    kind: encounter
    title: Left Luggage
    where: [great-brain, ice, mountains]
    tags: [beast]
    text: >
      A Great Brain has been stuck upright in a drift, and is whispering for help. The snow round her is
      printed with hands a yard long.

      "Firstly, keep your voices down. Secondly, it has eaten my bearer. Thirdly, it has put me here three days
      running, and you are the third party to stop." Above you, a piece of the cornice breathes in.
    choices:
      - id: stand
        label: Turn and meet it
        fight:
          foes: [snow-bellower, sledge-auk]
          won:
            text: >
              Its larder is behind the drift. She tells you which pack was whose, and what each of them said when they saw
              her.
            effects: [{loot: common}, {coin: 4}, {standing: {great-brain: 1}}]
      - id: snatch
        label: Snatch her, and ride the slope down
        check: {skill: mountains, timed: true}
        success:
          text: >
            It roars, and you go down the mountain on the front of its own avalanche, with the scholar calling the turns.
          effects: [{haste: 3}]
        failure:
          text: >
            You are buried to the chest, and it comes down to see what it has got.
          fight: {foes: [snow-bellower], range: close, ambush: foes}
      - id: leave
        label: Back away in your own footprints
        text: >
          "Quite right," she whispers. "I should." You hear her begin again when you are out of sight.
        effects: [{condition: shaken}]

  - id: great-brain-road-light-load
    kind: encounter
    title: Straight On
    where: [great-brain, ice, hills]
    tags: [corpse]
    text: >
      The bearer does not stop for you, so you walk beside him. The old scholar on his shoulders has been dead for some
      days, and there is snow in the folds of the towel that has not melted.

      "He said straight on, and he'd tell me when," says the bearer. "He's thinking." Straight on is north. The soles of
      his boots are gone.
    choices:
      - id: tell
        label: Tell him, and make him hear it
        check: {skill: insight}
        success:
          text: >
            {hero} asks how long it is since he changed the towel. He walks a few more yards. You help to cut the grave,
            and he shows you the bearers' path south, since he will be taking it.
          effects: [{survey: 4}, {haste: 1}]
        failure:
          text: >
            He hits {hero} once, without jogging his passenger, and goes on.
          effects: [{harm: light}]
      - id: voice
        label: Say "when", inside his head
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            The voice is all there, ready to use. {hero} adds "thank you", which it had never said. He kneels down in the
            snow like a camel.
          effects: [{grit: 2}]
        failure:
          text: >
            He knows. He has known since the first night, and {hero} gets all of it at once.
          effects: [{condition: shaken}]
      - id: provision
        label: Fill his pockets, and let him go on
        cost: {supplies: 1}
        text: >
          He thanks you in a low voice, so as not to disturb the work.
        effects: [{flag: great-brain-straight-on}]

  - id: great-brain-road-lamp-turns
    kind: encounter
    title: The End of the Line
    where: [great-brain, ice]
    tags: [height]
    text: >
      This far north the sky comes low, and at dusk you see how it is done. The Lamp goes back overhead with its shutters
      closed, a mile of black iron on a rail, ticking as it cools. Gantries hang from it, and ladders, and one small
      door. Sparks as big as sheep drift down and stand hissing on the ice.

      A student on a hilltop is timing it. "Four seconds slower than last night," she says.
    choices:
      - id: gather
        label: Go out among the sparks with tongs
        check: {skill: athletics}
        success:
          text: >
            {hero} dodges back with two small ones, and you roll them in clay before they can wake.
          effects: [{item: fire-egg}, {item: fire-egg}]
        failure:
          text: >
            One lands behind {hero}, and the ice for ten yards round is suddenly a boiling pond.
          effects: [{harm: light}]
      - id: camp
        label: Lie down by one, and watch it pass
        text: >
          It takes an hour to go over. You are warm to the bone for the first time in weeks, and nobody wants to get up.
        effects: [{heal-all: light}, {haste: -1}]
      - id: figures
        label: Help her with her tables
        check: {skill: lore}
        success:
          text: >
            The rail is sagging where the Glass is weakest. Between you, you map the sag.
          effects: [{survey: 5}, {foresee: 1}]
        failure:
          text: >
            {hero} carries the figures forward to the day when it stops, and wishes that they were wrong.
          effects: [{condition: shaken}]

  - id: great-brain-road-schools
    kind: encounter
    title: Not on Speaking Terms
    where: [great-brain]
    tags: [duel, insult]
    text: >
      The School of Cannot and the School of Does Not have met on a snow bridge one litter wide. That was on Monday.
      Since they are not speaking, neither can ask the other to move. Each has now brought up a small cannon, purely for
      reference.

      Underneath, the two front bearers are sharing a sandwich. The bridge drips.
    choices:
      - id: carry
        label: Carry messages, and improve them
        check: {skill: deceit}
        success:
          text: >
            Each is told that the other has called it "not wholly negligible". Both are so moved that they back off, and
            both tip the messenger.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} overdoes it with "interesting". They fire together.
          effects: [{harm-all: light}]
      - id: guns
        label: Offer to lay both guns, impartially
        check: {skill: gunnery}
        success:
          text: >
            The two balls meet in the middle and drop, stuck together. It is hailed as a synthesis. You are left with the
            spare powder.
          effects: [{item: survey-rocket}, {standing: {great-brain: 1}}]
        failure:
          text: >
            Nobody is hurt but the bridge. It is a long way to the next.
          effects: [{haste: -2}]
      - id: under
        label: Go across underneath, by tail
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            {hero} swings from icicle to icicle with a line, and charges the queue a coin a head to use it.
          effects: [{coin: 4}, {haste: 1}]
        failure:
          text: >
            The tail freezes on. {hero} hangs there through two position papers.
          effects: [{condition: chilled}]

  - id: great-brain-road-auks
    kind: encounter
    title: Downhill
    where: [ice, great-brain]
    tags: [beast]
    text: >
      You are halfway across a slope of bare ice when the skyline grows a row of black dots. One by one they tip forward
      on to their stomachs. Someone at Ibid wondered whether auks could be made cleverer, and these have strapped
      skates to themselves, and are keeping formation.
    choices:
      - id: brace
        label: Dig in your heels, and receive cavalry
        fight:
          foes: [sledge-auk, sledge-auk, sledge-auk]
          range: long
          won:
            text: >
              There is good eating on an auk. The leader was carrying a map, with your route marked on it.
            effects: [{supplies: 3}, {survey: 2}]
      - id: still
        label: Stand exactly where they will miss
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} arranges you like skittles, a little to the left. They pass between your knees, and there is a row of
            thuds from the rocks below.
          effects: [{supplies: 2}]
        failure:
          text: >
            They had allowed for that.
          effects: [{harm-all: light}]
      - id: fish
        label: Throw them your dinner, and cross
        cost: {supplies: 2}
        text: >
          They wheel after it. The last one stops, looks you over, and scratches a note of the amount.

  - id: great-brain-road-calving
    kind: encounter
    title: The Ice Goes Up
    where: [great-brain, ice, mountains]
    when: {doom: 50}
    tags: [cosmos, height]
    text: >
      The snow is falling upward. Then the ice field cracks into flagstones as big as market squares, and they begin to
      rise, each at its own pace, with green stars shining through them. Yours is already at the height of a steeple.

      In the one going up beside you there is a woolly, six-tusked animal that was packed a thousand years ago. Its eye
      has started to move.
    choices:
      - id: jump
        label: Go down from slab to slab
        check: {skill: athletics, who: worst, difficulty: routine}
        success:
          text: >
            It is like running down an escaping staircase. You drop the last ten feet into slush, well along your road.
          effects: [{haste: 2}]
        failure:
          text: >
            The last step has gone up too far, and you take it anyway.
          effects: [{harm-all: light}]
      - id: beast
        label: Break the beast out; you need the weight
        check: {skill: beasts}
        success:
          text: >
            It steps across, and the slab sinks under it like a lift. On the ground it allows {hero} to hang the luggage
            on a tusk, as far as the first grass.
          effects: [{haste: 4}, {deed: "You rode down out of the sky beside a beast a thousand years old."}]
        failure:
          text: >
            It brings you down, certainly. Then it expresses a thousand years of cramp.
          effects: [{harm: serious}]
      - id: tilt
        label: Drive in everything you own, as pitons
        text: >
          You knot a line to the last of it and climb down. The slab sails off with your belongings sticking out of it.
        effects: [{lose-gear: 1}]
