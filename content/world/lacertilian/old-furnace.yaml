# The main quest, a hunt: the boast, the trail and the wells.
# Every delay ticks `lacertilian-lead`, the champion's start. At 3 he reaches the canyon first.
quests:
  - id: lacertilian-old-furnace
    kind: main
    people: lacertilian
    title: The Hunting of Old Furnace
    piece: the Spark
    summary: >
      The Spark is a blue flame that can be picked up by its corner. It burns in the belly of Old Furnace, the
      eight-legged dragon of the Griddle, and on clear nights you can see her walking by it, a day's march
      off. Nine hunts have gone out after her. The clans are raising a tenth.
    stages:
      - {scene: lacertilian-hunt-boast, site: tchakka-rock, lead: Claim a place in the hunt at Tchakka Rock.}
      - {scene: lacertilian-hunt-field, site: field-of-tails, lead: Read the dragon's trail in the Field of Tails.}
      - {scene: lacertilian-hunt-wells, site: paint-wells, lead: Follow the prints of a stick to the Paint Wells.}
      - {scene: lacertilian-hunt-canyon, site: warm-canyon, lead: Face Old Furnace in the Warm Canyon.}
    deadline:
      days: 14
      text: >
        Drums are going in the south-east. The champion Rakatcha has had weeks alone with the dragon's trail,
        and has sent home for his longest lance.
      effects: [{clock: {lacertilian-lead: 2}}]
    threat: >
      "To the Matriarch Skerrik. In four days my marines will remove the Spark from your animal. I
      know what the animal is lying on. I have seen nurseries go cold, madam, and I advise blankets.
      Ugzor-Imm, Receiver."
    theft: >
      The Receiver's marines have put six harpoons into Old Furnace and hung her by the hind legs until the Spark
      fell out. They heard her at Layover. Since then there has been frost in the Warm Canyon, and the
      Matriarch has not come out to bask.
    recovery:
      scene: lacertilian-hunt-mast
      site: mooring-mast
      lead: Take the Spark out of Haggerty's firebox at the Mooring Mast.

scenes:
  - id: lacertilian-hunt-boast
    kind: quest
    title: The Tenth Hunt
    tags: [duel, oath]
    text: >
      The clans muster to hunt the dragon Old Furnace, who has the Spark in her belly. All that came back of the
      last hunt is a lump of green glass, holding a sabre and a hand.

      "I am Rakatcha!" cries their champion. "I have never been beaten, and only once been sick. Who dares to race
      me?"

      On the top ledge the Matriarch Skerrik leans on her stick, a perfect, untroubled blue. "Strangers may hunt,"
      she says, "if they prove fit. Whoever reaches her first has the first blow."
    choices:
      - id: steel
        label: Prove it by fighting Rakatcha's second
        fight:
          foes: [clan-duellist, painted-youth]
          range: close
          won:
            text: >
              Her sabre goes ringing down the ledges, one rank at a time. Rakatcha salutes you. He will not
              stir from the Rock, he swears, until your cuts are bound.
            effects: [{clock: {lacertilian-lead: -1}}, {heal-all: light}]
            goto: lacertilian-hunt-bait
          lost:
            text: >
              You bled without complaining, and that is held to be proof. By the time you can stand, Rakatcha
              is dust on the skyline.
            effects: [{clock: {lacertilian-lead: 2}}]
            goto: lacertilian-hunt-bait
          fled:
            text: >
              You are entered for the hunt as beaters, and must wait until every warrior has gone out before
              you.
            effects: [{clock: {lacertilian-lead: 2}}, {standing: {lacertilian: -1}}]
            goto: lacertilian-hunt-bait
      - id: boast
        label: Make a boast with no untrue word in it
        check: {skill: customs, difficulty: average}
        success:
          text: >
            "We have come a long way," cries {hero}, "and we are going on, although we have seen that hand!" Tails
            thunder on the stone from the bottom ledge to the top.
          goto: lacertilian-hunt-bait
        failure:
          text: >
            {hero} claims to fear nothing. The whole Rock looks away. You are kept until evening, amending it,
            while Rakatcha marches.
          effects: [{clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-bait
      - id: throat
        label: Let them read your courage in your scales
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            The yellow of fear comes first, as it should. Then scarlet climbs through it and holds. Every warrior
            present flushes in answer, except the Matriarch, whose blue does not so much as ripple.
          effects: [{standing: {lacertilian: 1}}]
          goto: lacertilian-hunt-bait
        failure:
          text: >
            The yellow comes, and stays. Custom gives the frightened an afternoon to reconsider, and you are
            made to take all of it.
          effects: [{clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-bait

  - id: lacertilian-hunt-bait
    tags: [bargain]
    text: >
      The outfitter went out with the seventh hunt, and one side of him is smooth as a jug. "You will want her to
      come out to you," he says. "Never go in to her. I went in." For bait he has a whole salted drommet, woolly
      legs and all, on a sledge. It would take some dragging.
    choices:
      - id: buy
        label: Buy the bait, and porters to haul it
        cost: {coin: 10}
        text: >
          Four youths take up the traces. They will go as far as the first broken lance, they say, and they
          are proud to know it so exactly.
        effects: [{flag: lacertilian-bait}]
        goto: lacertilian-hunt-hour
      - id: drag
        label: Buy the bait, and drag it yourselves
        cost: {coin: 3}
        check: {skill: might, difficulty: average}
        success:
          text: >
            {hero} leans into the rope, and the runners begin to hiss. Once it is moving, the trick is never
            to stop.
          effects: [{flag: lacertilian-bait}]
          goto: lacertilian-hunt-hour
        failure:
          text: >
            It takes you until dusk to get it out of the yard. The flies come too.
          effects: [{flag: lacertilian-bait}, {clock: {lacertilian-lead: 1}}, {condition: weary}]
          goto: lacertilian-hunt-hour
      - id: none
        label: Travel light, and be your own bait
        text: >
          He asks how you spell your names, for his list. If you should think better of it, he says, there are two
          ruins hereabouts that merely might kill you.
        effects: [{reveal: singing-kilns}, {reveal: kneeling-colossus}]
        goto: lacertilian-hunt-hour

  - id: lacertilian-hunt-hour
    tags: [fire]
    text: >
      Beyond the gate the sand shakes with heat, and a dropped buckle is too hot to pick up. Rakatcha is setting out
      in it, because Lacertilians grow slow and stupid after dark. It is a race, and every delay adds to his lead.
      You may match him through the heat, or pass him by night, when the dragon is hunting.
    choices:
      - id: day
        label: Race him through the heat of the day
        check: {skill: endurance, difficulty: average, timed: true}
        success:
          text: >
            You wrap yourselves in wet cloths and go out into the white. His dust gets
            no farther off.
          effects: [{stage: lacertilian-hunt-field}]
        failure:
          text: >
            Within the hour {hero} is talking to a lake. You lie under a cloak until the shadows come back.
          effects: [{harm: light}, {clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-field}]
      - id: night
        label: Steal a march by night, while she hunts
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            At midnight a blue dawn comes up on the wrong side. You lie flat. Eight feet go by, each setting
            down like a dropped anvil, and by their light you see Rakatcha's camp, snoring, behind you.
          effects: [{clock: {lacertilian-lead: -1}}, {stage: lacertilian-hunt-field}]
        failure:
          text: >
            A stone clicks. Half a mile off, the blue light stops and grows a head. She breathes once, idly,
            in your direction, and you run until morning with your packs alight.
          effects: [{harm-all: light}, {supplies: -2}, {clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-field}]
      - id: twilight
        label: Go safely at twilight, and fall behind
        text: >
          It is how the old women travel, and they get there. Rakatcha's drums grow small ahead of you.
        effects: [{clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-field}]

  - id: lacertilian-hunt-field
    kind: quest
    title: Sign
    tags: [beast, corpse]
    text: >
      You have struck the dragon's trail, and could stable a drommet in one footprint. Where she turned, three of
      Rakatcha's scouts are standing with their lances levelled, and the wind is wearing them away, for they are
      ash.

      Here is the trough where she lay down. There is a boulder of slag that she brought up. The oldest prints are
      filled with something white. You have light enough to study two things, and every mistake lets Rakatcha draw
      ahead.
    again: >
      The shadows of the tails have swung round, and one of the scouts has lost his head to the wind. There is
      time for one more sign.
    choices:
      - id: trough
        label: Search her bed for a weak spot
        check: {skill: wastes, difficulty: average}
        success:
          text: >
            The glass has taken a cast of her belly, plate for plate. Behind the third leg on the left, one
            plate is missing. The gap is the size of a saucer.
          effects: [{flag: lacertilian-knows-gap}]
          goto: lacertilian-hunt-sign-read
        failure:
          text: >
            The crust bears {hero} as far as the middle. Underneath, a day after she left it, the sand is
            still red.
          effects: [{harm: light}, {clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-sign-read
      - id: slag
        label: Learn what turned her stomach
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            Helmets, harness and a cartwheel, all fused, and at the heart of them a young warrior's pot of
            green paint. One pot did this. A skinful might bring up everything she has ever swallowed.
          effects: [{flag: lacertilian-knows-green}]
          goto: lacertilian-hunt-sign-read
        failure:
          text: >
            You spend hours cracking it open, and learn who was in the eighth hunt.
          effects: [{condition: shaken}, {clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-sign-read
      - id: white
        label: Find out where she goes home to
        check: {skill: notice, difficulty: average}
        success:
          text: >
            It is eggshell, trodden in from her lair, and every piece was broken from the inside. She can walk
            softly when she likes. What steps very small and slow, she will take for her own.
          effects: [{flag: lacertilian-knows-step}]
          goto: lacertilian-hunt-sign-read
        failure:
          text: >
            You follow the white prints in a great ring, back to three heaps of ash.
          effects: [{clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-sign-read
      - id: taste
        label: Taste her trail for an old wound
        when: {heritage: lacertilian, not: {flag: lacertilian-knows-gap}}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            Hot iron, and a thread of blood from behind the third left leg, where she lacks a plate. Under
            that lies a smell that {hero} knew before knowing anything, and cannot place.
          effects: [{flag: lacertilian-knows-gap}]
          goto: lacertilian-hunt-sign-read
        failure:
          text: >
            The scouts' last moment is still hanging in the air, and {hero} gets a mouthful of it.
          effects: [{condition: shaken}, {clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-sign-read
      - id: deduce
        label: Reason out her habits from her stride
        when: {heritage: great-brain, not: {flag: lacertilian-knows-step}}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            "First, she goes home on tiptoe. Secondly, she is therefore living among something small. Thirdly,
            if we take very short steps, she may suppose that we are it."
          effects: [{flag: lacertilian-knows-step}]
          goto: lacertilian-hunt-sign-read
        failure:
          text: >
            Hard thinking on hot glass is a mistake. {hero} has to be fanned until evening.
          effects: [{harm: graze}, {clock: {lacertilian-lead: 1}}]
          goto: lacertilian-hunt-sign-read
      - id: enough
        label: Leave the sign, and gain on Rakatcha
        effects: [{clock: {lacertilian-lead: -1}}]
        goto: lacertilian-hunt-fork

  - id: lacertilian-hunt-sign-read
    effects: [{clock: {lacertilian-signs: 1}}]
    branch:
      - when: {clock: {lacertilian-signs: 2}}
        goto: lacertilian-hunt-fork
      - goto: lacertilian-hunt-field

  - id: lacertilian-hunt-fork
    text: >
      At the edge of the field you find a thing that makes no sense. Somebody has walked beside the dragon,
      close enough to touch her: somebody heavy, with a stick. They stood together a while. Then the dragon
      went south to her canyon, and the stick went west, toward the Paint Wells.
    also:
      - when: {clock: {lacertilian-lead: 2}}
        text: >
          Rakatcha's prints go south too, and the sand has had time to drift in them. One more delay, and he
          will be there before you.
    choices:
      - id: wells
        label: Lose ground, to learn who walks with her
        effects: [{clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-wells}]
      - id: canyon
        label: Follow the dragon, and keep your pace
        effects: [{stage: lacertilian-hunt-canyon}]

  - id: lacertilian-hunt-wells
    kind: quest
    title: Untroubled Blue
    tags: [secret]
    text: >
      The stick's prints lead to the Matriarch Skerrik. Her famous calm is blue paint. She has banished warriors for
      a dab of rouge, and here she stands in a hidden pool, scoured with lye from a stone jar, ready for a fresh
      coat. From snout to tail she is white with terror.

      Two deaf old swordswomen guard the path with their backs to her. That jar would strip her before all the
      clans.
    choices:
      - id: jar
        label: Steal the jar of lye
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            She goes under the blue with her eyes shut, and {hero} lifts the jar from beside her stick. She is
            counting, down there. It sounds like a count of children.
          effects: [{flag: lacertilian-lye}]
          goto: lacertilian-hunt-green
        failure:
          text: >
            The stopper rattles. Deaf they may be, but they feel it through their feet.
          goto: lacertilian-hunt-guards
      - id: approach
        label: Step out, and ask what she is afraid of
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "That a hunt may win," she says. "Go and see what the dragon lies on. Take small steps. Then, if you can
            think of a way to tell them, you are braver than I." She pushes the jar toward you with her stick.
          effects: [{flag: lacertilian-lye}, {flag: lacertilian-knows-step}, {flag: lacertilian-skerrik-willing}]
          goto: lacertilian-hunt-green
        failure:
          text: >
            "You have looked at me," says the Matriarch, and raps twice on the rock.
          goto: lacertilian-hunt-guards
      - id: avert
        label: Look away, as honour requires
        text: >
          You study the sky until the stick has tapped off into the distance. One of the swordswomen saw you
          do it, and lifts her blade an inch.
        effects: [{standing: {lacertilian: 1}}]
        goto: lacertilian-hunt-green

  - id: lacertilian-hunt-guards
    tags: [duel]
    text: >
      The elder guard draws, and motions the other to see the Matriarch home. She has kept this secret for
      thirty years, and has buried everyone else who learned it.
    fight:
      foes: [clan-duellist]
      range: close
      won:
        text: >
          She sits down against the boulder, holding her side, and looks almost rested. The jar has been left
          behind.
        effects: [{flag: lacertilian-lye}, {clock: {lacertilian-lead: 1}}]
        goto: lacertilian-hunt-green
      lost:
        text: >
          She rolls you into the ochre pool for dead. It is a day before you have picked your eyelids open.
        effects: [{days: 1}, {clock: {lacertilian-lead: 2}}, {stage: lacertilian-hunt-canyon}]
      fled:
        text: >
          She hunts you among the pools until moonless dark, and you come away with nothing but stains.
        effects: [{clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-canyon}]

  - id: lacertilian-hunt-green
    text: >
      Your way out lies past the green well, deep in a funnel of slick clay. Birds that flew over it are lying round
      the rim. A skinful of that paint would turn any stomach.
    also:
      - when: {flag: lacertilian-knows-green}
        text: >
          This is the stuff that made the dragon sick.
    choices:
      - id: climb
        label: Climb down, and fill a skin with green
        check: {skill: athletics, difficulty: average}
        success:
          text: >
            {hero} goes down and up on a single breath. The waterskin is warm, and mutters.
          effects: [{flag: lacertilian-green}, {stage: lacertilian-hunt-canyon}]
        failure:
          text: >
            {hero} fills the skin by falling in with it, and is not fit to march for hours.
          effects: [{flag: lacertilian-green}, {condition: poisoned}, {clock: {lacertilian-lead: 1}}, {stage: lacertilian-hunt-canyon}]
      - id: buy
        label: Pay a painted youth to fetch some
        cost: {coin: 6}
        text: >
          "This does not hurt at all," he calls up, with tears pouring down his snout. It is his first lie,
          and he is thrilled with it.
        effects: [{flag: lacertilian-green}, {stage: lacertilian-hunt-canyon}]
      - id: run
        label: Leave it, and run to make up time
        text: >
          You throw away whatever is heavy, and take the south road at a trot.
        effects: [{supplies: -2}, {clock: {lacertilian-lead: -1}}, {stage: lacertilian-hunt-canyon}]
