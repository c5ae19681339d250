scenes:
  - id: depths-pressure-plate
    kind: delve
    title: The Man on the Plate
    tags: [dark, machine]
    text: >
      "Stop there," says a hoarse voice. A prospector is standing in the middle of the way with one
      foot on a metal disc. It clicked two days ago. Above him a ring of nozzles has come out of the
      roof, each with a small blue flame. His knee has started to jump. "You can have the bag," he
      says. "I'd just like to sit down."
    choices:
      - id: disarm
        label: Draw the trap's teeth
        check: {skill: locks}
        success:
          text: >
            The flames go out one at a time. He has to be told twice, and then his leg has to be
            lifted off for him.
          effects: [{loot: common}, {rumour: 1}]
        failure:
          text: >
            There is a second spring. {hero} shoves him clear, and is slower leaving.
          effects: [{harm: serious}, {loot: common}]
      - id: swap
        label: Slide your supplies on as he slides off
        cost: {supplies: 3}
        text: >
          Ounce for ounce, until he is standing on plain ground. He weighs very little by now. He
          gives you the bag and goes to sleep where he falls.
        effects: [{loot: common}, {grit: 1}]
      - id: tackle
        label: Take him off it at a flying run
        check: {skill: hand-to-hand}
        success:
          text: >
            You land in a heap with your heels smoking. He is still holding out the bag.
          effects: [{loot: common}]
        failure:
          text: >
            He braces, from two days' habit. You both live, but the bag is ash.
          effects: [{harm: light}, {condition: dazzled}]
      - id: order
        label: Command that knee to be still, and think
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            The knee has never been spoken to like that. In the quiet, {hero} directs him through
            dismantling the trap with his other foot.
          effects: [{loot: common}, {coin: 3}]
        failure:
          text: >
            He comes smartly to attention, with both feet together, and you have to put him out.
          effects: [{harm-all: graze}, {supplies: -1}]

  - id: depths-light-eater
    kind: delve
    title: The Moth
    tags: [dark]
    text: >
      Your light bends. It streams sideways off the flame like smoke, towards a shape on the wall,
      as big as a barn door, with two feathery horns. The thing drinks until you can barely see your
      hands. Then the horns begin turning towards the next brightest things in the place, which are
      your eyes.
    choices:
      - id: blind
        label: Shut your eyes and walk under it
        check: {skill: nerve}
        success:
          text: >
            Something soft pats over each eyelid, trying the edges. {hero} keeps counting paces
            aloud. You come out dusted with scales that jewellers buy by the grain.
          effects: [{coin: 5}]
        failure:
          text: >
            {hero} peeps. A tongue like a watch spring goes straight to the gleam, and drinks until you beat
            it off.
          effects: [{harm: light}, {condition: dazzled}, {condition: shaken}]
      - id: gorge
        label: Shoot for the swollen belly
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            Out comes every lamp, torch and candle that it ever ate. In that minute of noon you see
            all the places where things have been hidden.
          effects: [{loot: fine}]
        failure:
          text: >
            It follows the shot home, and the wings are edged like saws.
          effects: [{harm-all: light}]
      - id: colours
        label: Blaze scarlet, and lead it off
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            {hero} thinks of an old insult and lights up the passage, then at the brink of a shaft
            feels suddenly calm. The moth goes over. Its nest is lined with bright things.
          effects: [{coin: 6}]
        failure:
          text: >
            It catches up, and drinks. {hero} is quite grey, and cannot feel much.
          effects: [{condition: weary}, {harm: graze}]

  - id: depths-blood-lock
    kind: delve
    title: Proof of Life
    tags: [machine, treasure]
    text: >
      The builders were afraid of something that could look like them. Their door has no keyhole,
      only a steel sleeve with a needle at the bottom and a glass jar marked with two lines. The
      lower line says PASS. The upper, a long way up, says STORES. Something has left deep scratches
      all round the sleeve, and a little sawdust in the jar.
    choices:
      - id: pass
        label: Fill it to the lower line
        cost: {harm: light}
        text: >
          The machine tastes whatever {hero} runs on, and thinks it over. The door shuts very
          quickly behind you, and a moment later the handle is tried.
      - id: stores
        label: Fill it to the upper line
        cost: {harm: serious}
        text: >
          {hero} watches the level climb from further and further away. A cupboard opens, with a
          prize in it, and a biscuit.
        effects: [{loot: fine}]
      - id: stretch
        label: Stretch a spoonful with brine
        check: {skill: medicine, difficulty: difficult}
        success:
          text: >
            Salt, water and the warmth of an armpit. The machine finds you anaemic, but real, and
            opens everything.
          effects: [{loot: fine}]
        failure:
          text: >
            The sleeve clamps, and takes a proper sample from much higher up.
          effects: [{harm: serious}]
      - id: kin
        label: Offer one drop, as next of kin
        when: {heritage: clurian}
        check: {skill: cousinry}
        success:
          text: >
            There is a staff list on the wall, and {hero} recites the way down from it, thirty
            generations. One drop bears this out. "Welcome back," says the door.
          effects: [{loot: fine}]
        failure:
          text: >
            The machine has records, and somebody's great-grandmother lied. It takes the full
            measure.
          effects: [{harm: light}, {condition: shaken}]

  - id: depths-claim-jumpers
    kind: delve
    title: The Second Shift
    tags: [dark, bargain]
    text: >
      A shutter slides back on a lantern, behind you. A gang has been following at a comfortable
      distance, letting you find the traps. Their leader wears several pairs of spectacles round her
      neck, none of them hers. "Don't mind us," she says, and cocks something. "You're doing much better
      than the last lot."
    choices:
      - id: fight
        label: Turn round and settle it
        text: >
          She shuts the lantern, and the first shot lights the place like a photograph.
        fight:
          foes: [bandit-chief, bandit, deserter]
          won:
            text: >
              Their sacks hold the best of what four other parties died to find.
            effects: [{loot: common}, {coin: 6}]
          parley:
            text: >
              She agrees that there are easier people to follow, and backs away with the lantern
              shut.
      - id: pay
        label: Buy them off
        cost: {coin: 5}
        text: >
          She counts it twice. For the money she adds that you should keep to the left from here,
          and look up.
        effects: [{condition-all: keen-eyed}]
      - id: lose
        label: Douse your light, and let them go first
        check: {skill: sneaking}
        success:
          text: >
            They pass near enough to smell, whispering. A little way on there is a snap, and the
            lantern rolls back to you by itself.
          effects: [{coin: 4}]
        failure:
          text: >
            You douse the light and lie flat, and their leader treads on {hero}. She has her gun out before
            you are up.
          fight: {foes: [bandit-chief, bandit], range: close, ambush: foes}
      - id: last
        label: Say her last words along with her
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            "Oh, don't be so," they say together, and {hero} stops there, and looks at the roof
            above her. She leaves her sack, in order to run faster.
          effects: [{loot: common}, {coin: 3}]
        failure:
          text: >
            Her next sentence is "Fire," and it does not help to have two people say it.
          effects: [{harm-all: graze}, {coin: -4}]

  - id: depths-pinhole
    kind: delve
    title: The Pinhole
    tags: [cosmos]
    text: >
      A bead of plum-coloured light hangs in the air, miles from the rim, where it has no business
      to be. It sings. Round it, in rings, orbit all the buttons, screws and coins that it has
      coaxed out of this place, and the finger bones of someone who reached. There is just room to
      get by. Your laces are already lifting.
    choices:
      - id: skim
        label: Skim the outer ring as you pass
        check: {skill: stealing}
        success:
          text: >
            {hero} holds a hat in the stream and lets it fill. The inside of the hat is furred with
            frost.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} looks into the bead, just to judge the distance, and it is a very long way.
          effects: [{condition: star-sick}, {lose-gear: 1}]
      - id: plug
        label: Stop it up, by the old caulkers' rule
        check: {skill: lore, difficulty: difficult}
        success:
          text: >
            Wax, then lead, then wax, and nothing with a knot in it. The note stops, and the rings
            fall tinkling. One of the beads in them is a small, cold world.
          effects: [{coin: 5}, {loot: fine}]
        failure:
          text: >
            The plug goes through, and widens the hole. Something that was waiting on the other side
            puts its head in.
          fight: {foes: [vacuum-eel, bolt-mite], range: close}
      - id: hug
        label: Clutch everything and shuffle past
        text: >
          It picks your pockets as you go, and leaves one side of you numb.
        effects: [{coin: -3}, {condition: chilled}]

  - id: depths-the-mended-man
    kind: delve
    title: Repairs
    tags: [dark, machine, corpse]
    text: >
      Long ago an explorer broke his leg here, and the tinker-spiders mended it. They have mended
      each thing since, as it failed. He comes towards you on castors, with his original moustache.
      A bellows works. "Please," he says, "don't let them see that you are hurt." All over the
      walls, small screwdrivers stop turning.
    choices:
      - id: fight
        label: Smash the spiders, so that he can stop
        text: >
          They drop on threads of wire, eager to help.
        fight:
          foes: [tinker-spider, tinker-spider, tinker-spider]
          range: close
          won:
            text: >
              He tells you where he left his pack. Then he asks you to stay until the spring runs
              down, which is not long.
            effects: [{loot: fine}, {deed: "You let a man die who had been mended for two hundred years."}]
      - id: well
        label: Stride through in perfect health
        check: {skill: endurance, who: worst}
        success:
          text: >
            Nobody limps or coughs. He trundles beside you to the end of his rail, and pushes his
            wages into your hand.
          effects: [{coin: 4}]
        failure:
          text: >
            {hero} winces. It takes only seconds, and the hinge is beautifully made, and getting it
            out again takes an hour.
          effects: [{harm: light}, {condition: lamed}]
      - id: set
        label: Set their gauge to flesh, and hold still
        check: {skill: machines, difficulty: difficult}
        success:
          text: >
            The dial on the big one was at BOILER. They stitch you with silk, and then turn and look
            at him, and begin putting things back.
          effects: [{heal-all: serious}]
        failure:
          text: >
            The dial comes off. They regard this as damage, and you as the cause.
          effects: [{harm-all: light}]
