# The town of Already: its streets, its audiences and its fall.
scenes:
  - id: mantic-breakage
    kind: town
    title: The Breakage
    where: [already]
    text: >
      Your bill at the inn includes a blue jug, which you are foreseen to break. The landlady has set it
      on a stool in the middle of the passage and is standing by with the dustpan. It was her mother's.
      She has been saying goodbye to it all week, and would be grateful if you did not drag things out.
    choices:
      - id: smash
        label: Pay, and smash the jug
        cost: {coin: 4}
        text: >
          She sighs as if a tooth had come out. You get the best beds, and sleep like the drowned.
        effects: [{heal-all: light}]
      - id: spare
        label: Prove her wrong, and leave the jug whole
        check: {skill: athletics, difficulty: average, who: worst}
        success:
          text: >
            You go about like cats on a wall. At the door she looks at the jug, whole, and her lip
            trembles with fright and hope. She runs to show the street.
          effects: [{standing: {mantic: 1}}, {flag: mantic-jug-whole}]
        failure: {text: "{hero}, backing carefully away from it, falls downstairs with the stool.", effects: [{coin: -4}, {harm: graze}]}
      - id: glue
        label: Break it, and have it mended by supper
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success: {text: "She had never looked beyond the crash. It pours a little to the left. She strikes out the whole bill, and packs you a lunch.", effects: [{supplies: 2}]}
        failure: {text: "It holds until it is full of hot soup, over {hero}.", effects: [{coin: -4}, {harm: graze}]}

  - id: mantic-early-funeral
    kind: town
    title: The Guest of Honour
    where: [already]
    tags: [feast, praise]
    text: >
      A net-maker is sitting up in his coffin with a plate of ham. His funeral is going badly. Everybody
      foresaw the speeches, so nobody has troubled to make them, and he dies on Monday. He catches
      {hero}'s sleeve.

      "You never knew me," he says. "You might say anything."
    choices:
      - id: invent
        label: Give him a magnificent false life
        check: {skill: performance, difficulty: average}
        success:
          text: >
            By the time {hero} reaches the duel on the burning airship, he has stopped chewing. "I had
            forgotten that," he whispers. He alters his will on the lid.
          effects: [{coin: 7}]
        failure: {text: "The mourners have foreseen this speech too, and drone it half a word ahead until {hero} dries up.", effects: [{condition: shaken}]}
      - id: truth
        label: Say only what is so, in full colour
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            "I have known him for nearly a minute, and I am sorry." {hero} goes the deep blue that cannot
            be put on. The room begins, at last, to cry.
          effects: [{standing: {mantic: 1}}, {supplies: 1}]
        failure: {text: "{hero} speaks of sorrow while turning the bright orange of wanting ham.", effects: [{standing: {mantic: -1}}]}
      - id: sit
        label: Ask him about nets instead
        text: >
          He talks until the candles are out, tying knots in the shroud to show you. You start late next
          morning, knowing a good deal about the sea, and where it hides a drowned observatory full of
          instruments.
        effects: [{teach: waters}, {haste: -2}, {reveal: drowned-observatory}]

  - id: mantic-surgeon-first
    kind: town
    title: By Appointment
    where: [already]
    tags: [beast]
    text: >
      A surgeon has set up her table on the quay, with the saw laid out and the water hot. Beside it a
      young diver is strapping on his weights. At noon a crab takes his right leg off under the harbour
      wall. He has bought the crutch.

      "I've only seen the water go red, and me working," the surgeon tells you, low. "I never saw on whom.
      He's my son." The clock begins to strike.
    choices:
      - id: instead
        label: Go down in his place, and be the patient
        cost: {harm: serious}
        text: >
          The claw shuts on {hero}, the harbour clouds, and the vision is satisfied. She does the best
          work of her life, and has no need of the saw. Her son stands on both legs, holding the basin.
        effects: [{standing: {mantic: 2}}, {item: knit-bone}, {deed: "You took a crab's bite that was meant for a surgeon's son."}]
      - id: crab
        label: Make sure that the blood is the crab's
        fight:
          foes: [salt-crab]
          range: close
          won:
            text: >
              You heave it up the slipway, and the water is red from wall to wall. The surgeon works all
              afternoon with her saw, jointing it, and sends you off with a claw.
            effects: [{supplies: 3}, {standing: {mantic: 1}}]
      - id: hold
        label: Let it happen, and help at the table
        text: >
          It takes her less than a minute. {hero} holds him down, and learns how an artery is tied. He
          thanks everybody. His mother does not look at you again.
        effects: [{teach: medicine}, {condition: shaken}, {standing: {mantic: -1}}]

  - id: mantic-guessing-club
    kind: town
    title: The Guessing Club
    where: [already]
    when: {any: [{flag: mantic-future-doubted}, {flag: mantic-jug-whole}]}
    tags: [wager]
    text: >
      Since you showed the town that a vision can be wrong, the young people have been meeting in a
      boathouse to bet on things. They hold their heads in a bucket of sea water until the visions stop,
      and then somebody hides a pebble. They are blue with cold and wildly happy. They beg you, as
      naturals, to take a hand.
    choices:
      - id: fleece
        label: Palm the pebble, and clean them out
        check: {skill: stealing, difficulty: routine}
        success: {text: "They have never lost before. They thank you, and ask if it always feels so sick.", effects: [{coin: 7}]}
        failure: {text: "Cheating is new to them too, and they try out being angry, with oars.", effects: [{harm: light}, {standing: {mantic: -1}}]}
      - id: fair
        label: Play fair, and lose with style
        cost: {coin: 3}
        text: >
          A girl guesses the left hand, for no reason at all, and it is the left hand. You are carried
          round the harbour with her.
        effects: [{condition-all: celebrated}]
      - id: bucket
        label: Take a turn in the bucket
        when: {heritage: mantic}
        text: >
          {hero} comes up streaming into a room where anything might happen, and stays there for nearly a
          minute.
        effects: [{grit: 1}, {condition: chilled}]

  - id: mantic-short-candles
    kind: town
    title: Candle Ends
    where: [already]
    when: {doom: 50}
    tags: [cosmos, bargain]
    text: >
      The chandler is cutting down his candles. He foresees how many evenings each customer has left
      before the Cosmos comes, and sells no more wax than that. People go out with stubs in twists of
      paper.

      He looks you over, and lays his knife along a candle in three different places. "Yours keeps
      changing," he says. "You haven't made up your minds about something."
    choices:
      - id: whole
        label: Defy him, and buy a whole year's candle
        cost: {coin: 4}
        text: >
          You carry it through the streets like a flagpole, and people come to their doors. One or two go
          in and ask for their ends back.
        effects: [{standing: {mantic: 1}}, {deed: "You bought a year's candle in Already, with weeks to go."}]
      - id: watch
        label: Name roads aloud, and watch his knife
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            The blade creeps up for a good road and down for a bad one. {hero} goes on naming short cuts
            until it slides right off the end.
          effects: [{haste: 3}]
        failure:
          text: >
            With each road that {hero} names, the knife moves lower. He cuts at last, and hands over a
            piece no thicker than a shirt button.
          effects: [{condition: shaken}]
      - id: ends
        label: Sweep up the ends, to sell to refugees
        text: >
          He lets you have them for nothing. A woman in the queue watches you bag the rest of her winter,
          and tells the street.
        effects: [{coin: 6}, {standing: {mantic: -1}}]

  - id: mantic-council-minutes
    kind: audience
    title: Attend the Council's last meeting
    where: [already]
    tags: [authority]
    text: >
      The Council foresaw all its decisions years ago, and meets only to hear them read. Your petition is
      in the minutes, but a snail has eaten the verdict. Seven long faces turn to you in distress. They
      will have to make up their minds, and none of them knows how it is done.

      Behind them is the town's winter granary, full. No Mantic expects to see the winter.
    choices:
      - id: stores
        label: Ask for the grain that they will not need
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            They agree that it would only be wasted. The youngest councillor watches the sacks go out, and
            asks if you would leave just one.
          effects: [{supplies: 4}]
        failure:
          text: >
            Pressed too hard, they panic, and decide that the missing word was "fined".
          effects: [{coin: -3}]
      - id: ahead
        label: Ask what next week's minutes say of you
        check: {skill: customs, difficulty: average}
        success:
          text: >
            {hero} thanks them first and asks afterwards, as is proper. The clerk reads out two of your
            narrow escapes, and where you were going at the time.
          effects: [{foresee: 2}, {rumour: 1}]
        failure:
          text: >
            {hero} asks the question before they have answered it, which is the height of rudeness here.
            You are shown out.
          effects: [{standing: {mantic: -1}}]
      - id: winter
        label: Put in a sack of your own, against the winter
        cost: {supplies: 2}
        text: >
          You ask for a receipt, and say that you will call for it in January. The clerk has to be told
          how to spell it. The motion to keep the granary locked is carried, to everyone's surprise.
        effects: [{standing: {mantic: 1}}]
      - id: chair
        label: Announce the verdict for them
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: routine}
        success:
          text: >
            "Granted, with expenses," says {hero}, just as the chairman draws breath. He nods gratefully.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} announces a handsome grant, but the chairman was only going to sneeze. You are put out
            for forgery.
          effects: [{standing: {mantic: -1}}]

  - id: mantic-farthest-seer
    kind: audience
    title: Go down to the Farthest Seer
    where: [already]
    when: {standing: {mantic: 2}}
    tags: [secret, water]
    text: >
      They keep her in a tide pool under the town, with weed in her hair. She lives so far ahead that she
      has already reached the autumn, and has been standing at the edge of it for years. Her answers were
      taken down long ago and are kept in jars.

      Two jars have your names on. The seal of either will spoil the other. Her eyes follow something that
      is not yet in the cave.
    choices:
      - id: thief
        label: Open the jar on hindering the Receiver
        text: >
          Inside is a list of the inns where he will stay, with dates, and which stair creaks in each. You
          send a few letters. The Receiver is going to have a very tiresome week.
        effects: [{rival: 5}]
      - id: edge
        label: Open the jar on slowing the Cosmos
        text: >
          "The autumn is not dark. I only said that I could not see. It is like coming out of a cellar."
          Below that she has marked three places on the rim where a wedge would help, and the town sends
          carpenters.
        effects: [{doom: -2}]

  - id: mantic-already-falls
    kind: fall
    title: Already
    where: [already]
    text: >
      In the west a long rag of sea goes up into the stars, with white houses along its hem. The cushions
      have come untied from all the corners and are drifting after it.

      Those who chose to stay are out on the sea wall, frosted, in rows. They picked their attitudes long
      ago and have practised them. One, at the end, has turned to look at something, with her eyebrows up.
