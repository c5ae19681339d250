# The roads of the Eaves.
scenes:
  - id: grotto-kin-hand-in-road
    kind: encounter
    title: The Hand
    where: [grotto-kin, mountains]
    text: >
      A hand sticks up out of the path. It is small and white, a Grotto Kin child's, and blistered by the
      day. You take it for dead. Then it feels your tread, and spreads its fingers.

      Someone has built a little cairn beside it. On the cairn is scratched DO NOT.
    choices:
      - id: pull
        label: Take it and pull
        check: {skill: might, difficulty: average}
        success:
          text: >
            A boy comes up like a cork. Something below has been holding him up as bait, and his legs are
            covered in bites. "Who wrote that?" he says, looking at the cairn. "They'd have left me
            there!" He runs for home.
          effects: [{flag: grotto-kin-boy-pulled}, {standing: {grotto-kin: 1}}, {deed: "You pulled a boy out of a mountain path."}]
        failure:
          text: >
            Something below pulls harder. {hero} goes in to the shoulder, and gets the arm back skinned. The
            hand is gone.
          effects: [{harm: serious}]
      - id: hear
        label: Listen for what is on the other end
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            A boy. Below him, something long, using him as bait. {hero} stamps like a rockfall, and it lets
            go. He is up and running before you can speak.
          effects: [{flag: grotto-kin-boy-pulled}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} lays an ear to the path. Just under it, an ear is laid to {hero}'s. The hand sinks.
          effects: [{condition: shaken}]
      - id: round
        label: Obey the cairn, and go well round
        text: >
          It waves until you are out of sight.
        effects: [{haste: -1}, {flag: grotto-kin-boy-left}]

  - id: grotto-kin-echo-first
    kind: encounter
    title: The Tipping Lever
    where: [grotto-kin, mountains, badlands]
    tags: [height, machine]
    text: >
      The only way over the gorge is a miners' cableway, and you are halfway across in an ore bucket when
      a raygun cracks from the far tower. Wreckers have taken the winding house. They stop the buckets
      over the drop, and lower a hat on a pole. The last traveller would not pay; his bucket hangs upside
      down beside yours. "Purses!" one of them bawls. "Or I pull the tipping lever!"
    choices:
      - id: cable
        label: Go along the cable, and take the tower
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            {hero} comes in at the window with the beams fizzing past, and kicks the brake off. The
            wreckers run from the arriving bucket, leaving their hat. You have saved a long climb.
          effects: [{coin: 6}, {haste: 2}]
        failure:
          text: >
            They shoot the cable's grease alight. {hero} slides the last stretch in flames, and your
            bucket crashes in behind.
          effects: [{harm: light}]
          fight: {foes: [bandit, bandit, bandit], range: close}
      - id: shoot
        label: Shoot the man at the lever
        check: {skill: shooting, difficulty: average}
        success:
          text: >
            His shadow stays on the wall with its arm out. The others wind you in, very smoothly, and have
            gone when you land.
          effects: [{haste: 2}]
        failure:
          text: >
            He pulls it. You hang from the rim of the bucket while your baggage dwindles, and climb in to
            the tower long after dark.
          effects: [{lose-gear: 1}, {harm-all: graze}]
      - id: pay
        label: Put your money in the hat
        cost: {coin: 6}
        text: >
          They count it, and wind you across. Behind you a woman with two children is getting into the
          next bucket.
        effects: [{haste: 1}]
      - id: further
        label: Tell him what his partners mean to do
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: average}
        success:
          text: >
            {hero} calls out what the other two will say over his body tonight. There are three shots in
            the tower. The brake slips, and you glide in.
          effects: [{coin: 6}, {haste: 2}]
        failure:
          text: >
            He shouts {hero} down, and gives the lever a jerk. You keep your places in the bucket, but the
            food does not.
          effects: [{supplies: -3}]

  - id: grotto-kin-morel-supper
    kind: encounter
    title: Gone Home
    where: [fungus, grotto-kin]
    tags: [home, child]
    text: >
      Refugees lie in rings round a toadstool as tall as a door, smiling, with white threads growing into
      their ears. It is a dream morel, which shows its prey their homes while it feeds. These people knew
      that. Their farms have gone into the sky, and they came here on purpose.

      A girl with a wet rag over her nose is tugging at her father's boot. "He said just five minutes,"
      she says. "He's in our kitchen. Mam's there."
    choices:
      - id: burn
        label: Kill the morel, and wake them all
        fight:
          foes: [dream-morel, walking-puffball]
          range: close
          won:
            text: >
              Fifty people lose their homes for the second time. Some throw stones at you. The girl's
              father sits staring, and then asks her when she last ate. The older sleepers have no more
              use for their purses.
            effects: [{coin: 7}, {deed: "You killed a dream morel, and woke people who had not wished it."}]
      - id: fetch
        label: Lie down, and fetch him out of the dream
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            It is a good kitchen. {hero} refuses a chair, and asks him why the table is laid for two. He
            counts, and wakes up shouting his daughter's name.
          effects: [{standing: {clurian: 1}}, {grit: 1}]
        failure:
          text: >
            The kitchen has a door, and behind it is {hero}'s own. The girl drags {hero} out by the feet,
            roots and all. She cannot shift her father.
          effects: [{harm: light}, {condition: poisoned}]
      - id: girl
        label: Leave him happy, and carry the girl away
        text: >
          She fights you for the first mile. You find a wagon that will take her, and pay her way in food.
          She tells the driver that her father is coming in five minutes.
        effects: [{supplies: -1}, {haste: -1}]
      - id: taste
        label: Taste out the main root, and bite it through
        when: {heritage: lacertilian}
        cost: {harm: graze}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            It runs under the third ring, and is as bitter as lye. The dream fades gently, like an
            evening, and the sleepers get up without anger. {hero} is ill for days.
          effects: [{standing: {clurian: 2}}, {condition: poisoned}]
        failure:
          text: >
            The air tastes of warm sand and eggs. It is nightfall before {hero} can be got away.
          effects: [{haste: -2}]

  - id: grotto-kin-caught-by-dawn
    kind: encounter
    title: The Shadow of a Stone
    where: [grotto-kin, hills]
    text: >
      Daylight burns the Grotto Kin, and an old woman of theirs is crouched behind a boulder, on a plate
      of the world's bare iron. She cannot sink through that. She has been edging round all morning, with
      the shadow.

      It is now the size of a tea towel. One of her feet is smoking.

      "I came up to see a bird," she says.
    choices:
      - id: run
        label: Carry her to the rocks at a run
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            She pours out of {hero}'s arms into the cliff. A hand comes back out, and draws you a map.
          effects: [{survey: 4}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} falls, and lies on top of her. The light gets at her anyway, and her mind screams it
            into yours, before she can crawl to the rock.
          effects: [{harm-all: graze}, {condition: dazzled}]
      - id: stand
        label: Stand over her until evening
        text: >
          You are a roof. About four, a wren comes. She thinks it is very well made. She tells you what
          lies under these hills.
        effects: [{haste: -2}, {reveal: the-packing}, {standing: {grotto-kin: 1}}]
      - id: cloud
        label: Drag a cloud across the Lamp
        when: {heritage: xagzan}
        cost: {harm: graze}
        text: >
          It costs {hero} a week of old age. She walks to the cliff, upright, looking about her. She leaves
          you her brooch.
        effects: [{coin: 6}, {standing: {grotto-kin: 1}}]

  - id: grotto-kin-listener
    kind: encounter
    title: The Emptied
    where: [grotto-kin, fungus, mountains]
    tags: [secret, dark]
    text: >
      Both lips of the cutting are lined with travellers, each holding a rock above the path. Their faces
      are perfectly blank. A mind-wringer lives in the cliff, an outcast of the Grotto Kin, and these are
      the people who would not pay.

      They all speak at once. "The toll is one memory. I choose which." At the end of the row, a woman
      with a baby's shoe pinned to her shawl has started to shake under the weight.
    choices:
      - id: pay
        label: Let him take a memory, and pass
        text: >
          Cold fingers go through {hero}'s childhood, and close on something. "That will sell," say the
          mouths. Afterwards there is a name that {hero} knows, with nobody attached to it.
        effects: [{grit: -1}, {flag: grotto-kin-listener-paid}]
      - id: wake
        label: Wake the woman, by asking after her baby
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            She looks down at the shoe. Then she turns, walks to a certain crack in the cliff, and drops
            her rock into it. All along the row, people begin asking the date.
          effects: [{loot: fine}, {standing: {grotto-kin: 1}}, {deed: "You woke the mind-wringer's slaves in the cutting."}]
        failure:
          text: >
            "I ate that first," says the woman, and they all let go. You run the length of the cutting
            through falling stone.
          effects: [{harm-all: light}]
      - id: fight
        label: Charge through the rocks, and dig him out
        fight:
          foes: [mind-wringer, wall-lurker]
          range: close
          ambush: foes
          won:
            text: >
              When he dies, everything that he took comes loose at once. You spend an hour helping
              strangers to find out whose wedding was whose. They leave you his hoard.
            effects: [{coin: 8}, {standing: {grotto-kin: 1}}]
      - id: flood
        label: Let him in, and drown him in learning
        when: {heritage: great-brain}
        cost: {grit: 1}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} forces twelve years of mathematics on him, and will never have them back. Something
            bursts in the cliff. The travellers put down their rocks, and tell you where they had been
            going.
          effects: [{rumour: 2}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            He steps round the mathematics, and takes the only afternoon that {hero} ever spent playing.
          effects: [{condition: shaken}, {flag: grotto-kin-listener-paid}]

  - id: grotto-kin-blind-herd
    kind: encounter
    title: The Crossing
    where: [grotto-kin, fungus]
    tags: [beast]
    text: >
      The birds stop. An antler comes out of the cliff on your left.

      Then the deer. They are white and eyeless, and tall as masts. They wade across the valley, knee-deep
      in the ground, and go into the cliff on your right. There are hundreds. They make no sound.

      A calf has come up too far. It has gone solid with fright, cannot follow them into the rock, and
      stands shivering.
    choices:
      - id: calm
        label: Calm it until it can sink again
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            It goes down under {hero}'s hand like a sigh. The last hind waits for you. In her wake the cliff
            is soft, and you walk through the mountain.
          effects: [{haste: 3}]
        failure:
          text: >
            It bleats. The mother turns and walks through {hero}, slowly, lengthways.
          effects: [{harm: light}, {condition: chilled}]
      - id: kill
        label: Kill the calf for meat
        text: >
          The whole herd stops. Every blind head comes round. They stay like that while you work, and they
          are still like that when you leave.
        effects: [{supplies: 3}, {flag: grotto-kin-calf-killed}]
      - id: wake
        label: Leave it, and run through in the herd's wake
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            The cliff stays soft for a minute behind the last hind. You plunge in after her, and come out
            on the far side of the mountain, spitting gravel.
          effects: [{haste: 2}]
        failure:
          text: >
            The rock sets with {hero} halfway in. The chiselling takes hours, and the calf watches.
          effects: [{harm: light}, {haste: -1}]

  - id: grotto-kin-floor-gone
    kind: encounter
    title: Nothing Underneath
    where: [grotto-kin, mountains, hills]
    when: {doom: 50}
    tags: [cosmos, child]
    text: >
      A Kin family stands on a table, in a field. The father holds a baby over his head.

      "Our eldest went down to the cellar," he says. "There isn't one. It's a yard thick here. Then
      stars."

      They sink when they sleep. They have been awake for five days. The mother's feet are already in the
      tabletop.
    choices:
      - id: carry
        label: Carry them to thicker ground, table and all
        check: {skill: might, difficulty: average}
        success:
          text: >
            The turf booms under you like a drum. On good granite they drop out of sight, asleep. A purse
            floats up.
          effects: [{coin: 6}, {standing: {grotto-kin: 1}}, {deed: "You carried a sleepless family off the thin ground."}]
        failure:
          text: >
            {hero}'s leg goes through the field. It comes back white. You get them there, the slow way.
          effects: [{harm: light}, {condition: star-sick}, {standing: {grotto-kin: 1}}]
      - id: hold
        label: Hold their wrists while they sleep
        cost: {days: 1}
        text: >
          They hang from your hands all night, down through the ground. In the morning their feet are
          frosted. You did not let go of anyone.
        effects: [{standing: {grotto-kin: 2}}, {grit: 2}]
      - id: food
        label: Point them to the hills, and go on
        text: >
          He thanks you. When you look back, there is the table.
        effects: [{condition: shaken}]

  - id: grotto-kin-boy-returns
    kind: encounter
    title: Underfoot
    where: [grotto-kin, mountains, hills, plains, forest, badlands]
    when: {any: [{flag: grotto-kin-boy-pulled}, {flag: grotto-kin-boy-left}]}
    text: >
      There is a hand in the path again. This one is a woman's, and wears a ring. Ten yards on there is
      another. Then a dozen, like crocuses. Each has a cairn. Each cairn says PLEASE.

      The burrowing thing that used a boy for bait has followed you, and it has been practising. The
      ground between the hands is slowly rising.
    also:
      - when: {flag: grotto-kin-boy-left}
        text: >
          The nearest is small and blistered. It waves.
      - when: {flag: grotto-kin-boy-pulled}
        text: >
          A boy's head comes out of a rock. "I've tracked it all week," he says, and throws you something.
          "It hates that."
        effects: [{item: fire-egg}]
    choices:
      - id: fight
        label: Stamp, and bring it up
        fight:
          foes: [mud-gulper, grotto-kin-halfway]
          range: close
          won:
            text: >
              The hands grow on its back, on stalks. Some of them grew there. You collect the rings.
            effects: [{coin: 12}, {deed: "You killed the thing that fished with hands."}]
      - id: creep
        label: Pass between them without a footfall
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            The fingers comb the air by your ankles. You leave a stone rolling downhill, and the whole field
            goes after it.
        failure:
          text: >
            One gets {hero} by the heel. You cut it off. It does not bleed, and it does not let go until
            evening.
          effects: [{harm: light}, {condition: lamed}]
