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
            {hero} hits the dial beside it, and turns it up. You outrun the edge of the cold, mostly.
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
      Two copper booths stand a mile apart. They are meant to send a person from one to the other. Round the far one
      sits a crowd of identical students, starving. Every few minutes it flashes, and another is tipped out, crying
      "It works!"

      "The first booth doesn't get rid of you," one explains. "So he thinks that it has failed, and presses the button
      again. We've shouted. He's very determined." Some of the earliest have stopped moving.
    choices:
      - id: wreck
        label: Get the back off, and stop it
        check: {skill: machines}
        success:
          text: >
            {hero} pulls the valve between flashes. The students draw lots for who is to go home to their mother, and
            the losers give you their copies of his purse, mostly empty.
          effects: [{coin: 7}]
        failure:
          text: >
            It flashes with {hero}'s arm inside, and dies. Far off at the other booth a copy of {hero} steps out,
            looks at you, and runs.
          effects: [{flag: great-brain-copied}, {harm: graze}]
      - id: dinner
        label: Run to the first booth, and send food
        cost: {supplies: 1}
        text: >
          You haul him out and transmit your dinner until everyone is fed and the packs are full. {hero} leans in for
          the last sausage, there is one flash too many, and a second {hero} runs away across the ice.
        effects: [{supplies: 5}, {flag: great-brain-copied}]
      - id: fetch
        label: Fetch him over, and make him look
        text: >
          It is a slow mile each way. He goes along the row, and stops at the ones under the snow. Then he asks to
          borrow something heavy, and you hold him up while he smashes the booth. He gives you what is worth keeping
          of the works.
        effects: [{haste: -1}, {loot: common}]

  - id: great-brain-road-bellower
    kind: encounter
    title: Not a Sound
    where: [great-brain, ice, mountains]
    tags: [beast, child]
    text: >
      A school outing has stopped dead in the pass: six small Great Brains on a sledge, and a bearer with a finger
      to her lips. Above them, under a hanging cliff of snow, sleeps a white ape with a chest like a boiler. One
      roar from it will bring the whole mountainside down. The smallest pupil has thought of a question, and has had
      a hand up for some time, and is going purple.
    choices:
      - id: stand
        label: Climb up, and attack it in its sleep
        fight:
          foes: [snow-bellower, sledge-auk]
          range: close
          ambush: band
          won:
            text: >
              It dies with its lungs full. The ledge is littered with the packs of those who made a noise. Below, a
              small voice asks whether it is a mammal.
            effects: [{loot: common}, {coin: 4}, {standing: {great-brain: 1}}]
      - id: snatch
        label: Jump on the sledge, and outrun the snow
        check: {skill: mountains, timed: true}
        success:
          text: >
            The child asks, the ape roars, and you go down the pass on the front of the avalanche with six voices
            calling the turns. It sets you down miles along your road.
          effects: [{haste: 3}]
        failure:
          text: >
            The sledge gets clear without you. You are buried to the chest, and the ape comes down to see what it
            has got.
          fight: {foes: [snow-bellower], range: close, ambush: foes}
      - id: leave
        label: Carry them through, a step a minute
        text: >
          {hero} gives the smallest a slate to write it on. You take the rest of the day over a few hundred yards.
          The question, at the far end, is whether anyone else needs to sneeze.
        effects: [{haste: -2}, {condition-all: chilled}, {standing: {great-brain: 1}}]

  - id: great-brain-road-light-load
    kind: encounter
    title: Straight On
    where: [great-brain, ice, hills]
    tags: [corpse]
    text: >
      The bearer does not stop for you, so you walk beside him. The old scholar on his shoulders has been dead for
      some days, and there is snow in the folds of the towel that has not melted.

      "He said straight on, and he'd tell me when," says the bearer. "He's thinking." Straight on is north. The
      soles of his boots are gone.
    choices:
      - id: tell
        label: Make him see that his master is dead
        check: {skill: insight}
        success:
          text: >
            {hero} asks how long it is since he changed the towel. He walks a few more yards. You help to cut the
            grave, and he shows you the bearers' path south, since he will be taking it.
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
            {hero} has to go down into his grief to find the voice, and adds "thank you", which it had never
            said. He kneels in the snow. The grief comes away with {hero}.
          effects: [{grit: 2}, {condition: shaken}]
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
      This far north the sky comes low, and at dusk you see how it is done. The Lamp, the world's sun, goes back
      overhead with its shutters closed, a mile of black iron on a rail, ticking as it cools. Gantries hang from it,
      and ladders, and one small door. Sparks as big as sheep drift down and stand hissing on the ice.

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
            A spark lands behind {hero}, and the ice for ten yards round is suddenly a boiling pond.
          effects: [{harm: light}]
      - id: camp
        label: Lie down by one, and watch it pass
        text: >
          It takes an hour to go over. You are warm to the bone for the first time in weeks, and nobody wants to get
          up.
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
      Two parties of scholars have met on a snow bridge one litter wide, and it is your only way across. One holds
      that the Cosmos cannot exist, and the other merely that it does not. Since they are not speaking, neither can
      ask the other to move, and each has brought up a small cannon. The bearers have stood there for two days. The
      heat of the argument is melting the bridge under them.
    choices:
      - id: carry
        label: Carry messages, and make them friendlier
        check: {skill: deceit}
        success:
          text: >
            Each is told that the other has called it "not wholly negligible". Both are so moved that they back off,
            and both tip the messenger.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} reports that one side finds the other "interesting". Both cannon go off, with you in between.
          effects: [{harm-all: light}]
      - id: bearers
        label: Tell the bearers to save themselves
        text: >
          They look at the drips, and at each other. Then all of them turn about and walk off the bridge, employers
          raging on top, and you cross. It falls behind you. Both schools take your names.
        effects: [{standing: {great-brain: -1, clurian: 1}}]
      - id: guns
        label: Aim both cannon, so that nobody is hurt
        check: {skill: gunnery}
        success:
          text: >
            The two balls meet in the middle and drop, stuck together. It is hailed as a synthesis, and everyone
            goes home. You are left with the signal rocket.
          effects: [{item: survey-rocket}, {standing: {great-brain: 1}}]
        failure:
          text: >
            The bearers jump clear, and nobody is hurt but the bridge. It is a long way round to the next.
          effects: [{haste: -2}]
      - id: under
        label: Swing a line across, and charge a toll
        when: {heritage: lacertilian}
        check: {skill: tail-work}
        success:
          text: >
            {hero} goes from icicle to icicle by the tail, and the travellers queuing behind you pay a coin a head
            to use the rope.
          effects: [{coin: 4}, {haste: 1}]
        failure:
          text: >
            The tail freezes on. {hero} hangs over the crevasse through two position papers.
          effects: [{condition: chilled}]

  - id: great-brain-road-auks
    kind: encounter
    title: The Second Experiment
    where: [ice, great-brain]
    tags: [beast]
    text: >
      A ring of auks stands on the ice, quite silent. Each has a seam of stitches round its skull. Someone at
      Ibid wondered whether they could be made cleverer, and they have him here, strapped to his own sledge,
      with a line drawn round his head in charcoal.

      One holds the saw. Another scratches on the ice for you to read: HE DID 300. 12 LIVED. WE ONLY WANT TO
      DO 1.
    choices:
      - id: brace
        label: Fight the auks, and cut him loose
        fight:
          foes: [sledge-auk, sledge-auk, sledge-auk]
          range: close
          won:
            text: >
              The survivors slide away, dragging their dead. He pays you well, and asks you to leave him one
              of the bodies.
            effects: [{coin: 8}, {standing: {great-brain: 1}}]
      - id: plead
        label: Argue that he is more use to them alive
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} asks who will mend them when the stitches fail. They confer, and harness him to the sledge.
            They draw you all the safe ice for miles, and give you his instruments.
          effects: [{survey: 4}, {item: surgeons-bag}]
        failure:
          text: >
            HE SAID THAT ABOUT US, they write. They come at you on their stomachs, and by the time you are up
            it is over.
          effects: [{harm-all: light}]
      - id: still
        label: Tell them what they will say afterwards
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            {hero} looks ahead, and has to watch the whole operation. Then {hero} scratches their next words:
            IT DID NOT HELP. The saw is laid down. They leave him tied, and leave you their fish.
          effects: [{supplies: 3}, {standing: {great-brain: 1}}, {condition: shaken}]
        failure:
          text: >
            {hero} scratches their next words before seeing what they are. The words are THAT WAS INTERESTING.
            NOW A MANTIC.
          effects: [{harm: light}]
      - id: fish
        label: Leave him to them
        text: >
          They push his purse across the ice to you. They have read his notes, and use no more anaesthetic
          than he did.
        effects: [{coin: 5}, {standing: {great-brain: -1}}]

  - id: great-brain-road-calving
    kind: encounter
    title: The Ice Goes Up
    where: [great-brain, ice, mountains]
    when: {doom: 50}
    tags: [cosmos, height]
    text: >
      The snow is falling upward. Then the ice field cracks into flagstones as big as market squares, and they begin
      to rise, each at its own pace, with green stars shining through them. Yours is already at the height of a
      steeple.

      In the one going up beside you there is a woolly, six-tusked animal that was packed a thousand years ago. Its
      eye has started to move.
    choices:
      - id: jump
        label: Go down from slab to slab
        check: {skill: athletics, who: worst, difficulty: routine}
        success:
          text: >
            It is like running down an escaping staircase. You drop the last ten feet into slush, well along your
            road.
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
            It steps across, and the slab sinks under it like a lift. On the ground it allows {hero} to hang the
            luggage on a tusk, as far as the first grass.
          effects: [{haste: 4}, {deed: "You rode down out of the sky beside a beast a thousand years old."}]
        failure:
          text: >
            It brings you down, certainly. Then it expresses a thousand years of cramp.
          effects: [{harm: serious}]
      - id: tilt
        label: Sacrifice some gear to anchor a rope
        text: >
          You knot a line to the last of it and climb down. The slab sails off with your belongings sticking out of
          it.
        effects: [{lose-gear: 1}]
