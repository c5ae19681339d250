# The town of Already: its streets, its audiences and its fall.
scenes:
  - id: mantic-breakage
    kind: town
    title: The Breakage
    where: [already]
    text: >
      The item on your bill is a blue jug, four coin. The landlady has set it on a stool in the middle of
      the passage and is standing by with the dustpan. It was her mother's. She has been saying goodbye to
      it all week, and would be grateful if you did not drag things out.
    choices:
      - id: smash
        label: Pay, and get it over
        cost: {coin: 4}
        text: >
          She sighs as if a tooth had come out. You get the best beds, and sleep like the drowned.
        effects: [{heal-all: light}]
      - id: spare
        label: Get through the whole stay without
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
    title: A Few Words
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
        failure: {text: "The mourners say it along with {hero}, half a word ahead, in a drone.", effects: [{condition: shaken}]}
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
          morning, knowing a good deal about the sea.
        effects: [{teach: waters}, {haste: -2}]

  - id: mantic-surgeon-first
    kind: town
    title: By Appointment
    where: [already]
    text: >
      A surgeon runs out of her door with a needle threaded. "It's you! Sit down. I can't be there when it
      happens." She chalks a long curve on {hero}, steps back, and lengthens it. She wants to put the
      stitches in today, ready to be drawn tight. She will not say what makes the cut, but she has chalked
      tooth marks.
    choices:
      - id: stitch
        label: Be stitched in advance
        cost: {harm: graze}
        text: >
          She leaves two ends hanging, with a label that says PULL. She has also made up the bottle that
          you will be wanting.
        effects: [{item: knit-bone}]
      - id: chalk
        label: Work out the animal from the chalk
        check: {skill: beasts, difficulty: average}
        success: {text: "It is left-jawed and hunts from cover. Knowing that, you mean to take another road. She rubs out the chalk with her cuff, annoyed.", effects: [{foresee: 2}]}
        failure: {text: "Nothing known has so many teeth. {hero} lies awake counting the marks.", effects: [{condition: weary}]}

  - id: mantic-guessing-club
    kind: town
    title: The Guessing Club
    where: [already]
    when: {any: [{flag: mantic-future-doubted}, {flag: mantic-jug-whole}]}
    tags: [wager]
    text: >
      Since you showed that it could be got wrong, the young people have been meeting in a boathouse to
      bet on things. They hold their heads in a bucket of sea water until the visions stop, and then
      somebody hides a pebble. They are blue with cold and wildly happy. They beg you, as naturals, to
      take a hand.
    choices:
      - id: fleece
        label: Palm the pebble, and clean them out
        check: {skill: stealing, difficulty: routine}
        success: {text: "They have never lost before. They thank you, and ask if it always feels so sick.", effects: [{coin: 7}]}
        failure: {text: "Cheating is new to them too, and they try out being angry.", effects: [{harm: light}, {standing: {mantic: -1}}]}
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
    title: Short Measure
    where: [already]
    when: {doom: 50}
    tags: [cosmos, bargain]
    text: >
      The chandler is cutting down his candles. Each is trimmed to last as long as the buyer will need it,
      and the floor is deep in ends. People go out with stubs in twists of paper.

      He looks you over, picks up the knife, and hesitates. He lays it along one candle in three different
      places. "You keep flickering," he says. "Stand still."
    choices:
      - id: whole
        label: Buy the longest in the shop, uncut
        cost: {coin: 4}
        text: >
          It is an altar candle, good for a year. You carry it through the streets on your shoulders, and
          people come to their doors. One or two go in and ask for their ends back.
        effects: [{standing: {mantic: 1}}, {grit: 1}]
      - id: watch
        label: Watch where the knife wants to go
        check: {skill: notice, difficulty: difficult}
        success: {text: "It jumps whenever one of you thinks of a different road. {hero} tries roads until it slides right off the end.", effects: [{haste: 3}]}
        failure: {text: "He makes up his mind, and hands {hero} something like a shirt button.", effects: [{condition: shaken}]}

  - id: mantic-council-minutes
    kind: audience
    title: Attend the Council's last meeting
    where: [already]
    tags: [authority]
    text: >
      The Council took all its remaining decisions years ago, and meets only to hear them read. Your
      petition is in the minutes. It was granted or refused; a snail has eaten the word. Seven long faces
      turn to you in distress. You will have to put it to them as though they did not know.
    choices:
      - id: stores
        label: Petition for the winter stores
        check: {skill: haggling, difficulty: average}
        success: {text: "They agree that they will not be needing them. The clerk inks in the hole.", effects: [{supplies: 4}]}
        failure: {text: "The word, it is decided, was \"fined\".", effects: [{coin: -3}]}
      - id: ahead
        label: Ask to hear the minutes of next week
        check: {skill: customs, difficulty: average}
        success: {text: "{hero} thanks them first and asks afterwards, as is proper. There is a good deal in them about you.", effects: [{foresee: 2}, {rumour: 1}]}
        failure: {text: "{hero} interrupts an answer with its question. You are shown out by a door that has been open for some time.", effects: [{standing: {mantic: -1}}]}
      - id: chair
        label: Announce the verdict for them
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: routine}
        success: {text: "\"Granted, with expenses,\" says {hero}, just as the chairman draws breath. He nods gratefully.", effects: [{coin: 6}]}
        failure: {text: "He was only going to sneeze.", effects: [{standing: {mantic: -1}}]}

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
        label: Open the jar marked THE OVERCOAT
        text: >
          It is a list of inns, with dates, and which stair creaks in each. You send a few letters. The
          Receiver is going to have a very tiresome week.
        effects: [{rival: 5}]
      - id: edge
        label: Open the jar marked THE EDGE
        text: >
          "It is not dark. I only said that I could not see. It is like coming out of a cellar." Below
          that she has marked three places on the rim where a wedge would help, and the town sends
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
