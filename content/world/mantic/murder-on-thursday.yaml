# The main quest, a mystery: the inquiry. What is needed to solve it is told whatever the dice do.
# Rolls win proof: `mantic-hoax` that the death is staged, `mantic-hand` of who moves the net.
# Blunders tick `mantic-tide`, which at 4 makes the last night harder.
quests:
  - id: mantic-murder-on-thursday
    kind: main
    people: mantic
    title: The Murder Next Thursday
    piece: the Needle
    summary: >
      The Needle is as long as a rapier, and points to what happens next. Aulio keeps it at Tomorrow
      Light. Everyone on the Foreshore has foreseen him dead on the rocks, one wet Thursday, with the
      Needle gone and strangers at the rail. The descriptions are very like you.
    stages:
      - {scene: mantic-murder-arrest, site: already, lead: Answer in Already for a murder that has not happened yet.}
      - {scene: mantic-murder-grave, site: early-graves, lead: Question the sexton at the Early Graves.}
      - {scene: mantic-murder-house, site: house-of-surprises, lead: Find the last witness in the House of Surprises.}
      - {scene: mantic-murder-causeway, site: tomorrow-light, lead: "Go to Tomorrow Light, and be ready to name names."}
    deadline:
      days: 14
      text: >
        Two Thursdays have gone by, and the keeper of the Needle is still waiting to be murdered. The
        spring tides are making. On the causeway to Tomorrow Light, the weed no longer dries.
      effects: [{clock: {mantic-tide: 2}}]
    threat: >
      "To the Keeper, Tomorrow Light. I shall collect the Needle in four days. I understand that this will
      not be news. My condolences on your death. Ugzor-Imm, Receiver."
    theft: >
      Two keepers were seen on the gallery of Tomorrow Light last night, and the one with odd hands came
      down by the stairs. Mister Sundries has the Needle. Nobody foresaw him: they had all taken him for
      somebody else.
    recovery:
      scene: mantic-needle-counter
      site: lost-property
      lead: Take the Needle from a thief who knows what you will do next.

scenes:
  - id: mantic-murder-arrest
    kind: quest
    title: The Accused
    tags: [authority]
    text: >
      "For the murder of Aulio, the lighthouse keeper," says the constable, and waits politely until you
      ask why you are being arrested. The handcuffs were made to measure.

      It has not happened yet, but the whole town has foreseen it. Thursday night; rain; a scream; the old
      man going backwards over the rail of Tomorrow Light; you, looking down. Nobody has seen a push. If
      you want his Needle, you must get free and learn what really happens up there.
    choices:
      - id: bail
        label: Stand bail, and start asking questions
        cost: {coin: 8}
        text: >
          The receipt is dated last month, and has faded. She unlocks you and gives you a list of witnesses.
        goto: mantic-murder-suspects
      - id: law
        label: Claim the right to seek another culprit
        check: {skill: customs, difficulty: average}
        success:
          text: >
            A vision is evidence only of what it shows. {hero} makes her say so aloud, and she hands over
            the keys and the list of witnesses.
          goto: mantic-murder-suspects
        failure:
          text: >
            There is such a right. It had to be claimed before you were suspected. You sign for your
            parole all afternoon, while word of you gets round.
          effects: [{clock: {mantic-tide: 1}}, {coin: -3}]
          goto: mantic-murder-suspects
      - id: finish
        label: Grant yourselves parole, in her own words
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: routine}
        success:
          text: >
            "Oh, very well, but report on Thursday," says {hero}, in her voice. She has nothing left to
            say, and opens the cuffs.
          goto: mantic-murder-suspects
        failure:
          text: >
            {hero} says it, and so she need not. She says something else, involving a fine.
          effects: [{coin: -5}]
          goto: mantic-murder-suspects
      - id: cell
        label: Sit in the cell and read the depositions
        cost: {days: 1}
        text: >
          By morning you have been through all nine hundred. Every one describes the fall, and every one
          the body. There is a blink of darkness between, while the beam goes round. Nobody sees him land.
        effects: [{clock: {mantic-hoax: 1}}]
        goto: mantic-murder-suspects

  - id: mantic-murder-suspects
    text: >
      Three other people will be in the tower that night. The constable points them out. Like all Mantics,
      they are bandaged in advance.

      The town crier, Ioau, is seven feet tall, with a bell at his neck and a sling for the arm he breaks
      on Wednesday. The widow Oriu, as tall, has not spoken in twenty years; both her palms are wrapped in
      lint. The keeper's apprentice, Eiae, is a girl of ten with sawdust in her hair.

      You can investigate one of them before they go home.
    choices:
      - id: ioau
        label: Get the crier talking about the keeper
        check: {skill: insight, difficulty: average}
        success:
          text: >
            He hates the keeper, and has sold tickets for the murder. It all pours out, along with a
            grievance: on Thursday morning someone takes his bell from its nail, and he goes to the murder
            without it.
          effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-bell}]
          goto: mantic-murder-eelwife
        failure:
          text: >
            He hates the keeper, and has sold tickets for the murder. Then he tells {hero}, in detail, how
            {other} dies. It may not be true. It is some time before you can go on.
          effects: [{condition: shaken}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-eelwife
      - id: oriu
        label: Shadow the widow through the market
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            She buys salve, and a marlinspike of the kind used for loosening wet knots. She has no boat.
            At the sea wall she stands with her back to the water until it has gone out.
          effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-spike}]
          goto: mantic-murder-eelwife
        failure:
          text: >
            She leads you out along the sands and steps up on to a groyne. The wave that she was expecting
            takes {hero} across the mussel beds.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-eelwife
      - id: eiae
        label: Pick the apprentice's pocket
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} gets a shopping list. "Canvas, 4 yds. Sawdust. Grey wool. One turnip, LARGE. Throat
            drops for A." She is the only person in Already who has not bought black.
          effects: [{clock: {mantic-hoax: 1}}]
          goto: mantic-murder-eelwife
        failure:
          text: >
            There is a mousetrap in it. "I put that there in the spring," says the girl, and runs to warn
            somebody.
          effects: [{harm: graze}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-eelwife

  - id: mantic-murder-eelwife
    text: >
      Your first witness is the woman who will find the body. She is an eel-wife, thigh-deep in the
      harbour, lifting traps, and she tells you what she has foreseen.

      "It's been pouring since noon, and he's been out on that gallery an hour. He's face down on the
      rocks. I put my hand on his coat, and think how nice and dry it is. Then they pull me off." The trap
      in her arms is thrashing. "There's more, but I only get it with my head under water."
    choices:
      - id: under
        label: Go under with her, to get the rest
        check: {skill: waters, difficulty: average}
        success:
          text: >
            {hero} holds her down in the green cold and fends off the mouths. She comes up with it. "He
            rustles," she gasps. "And there's no blood. I'm kneeling where it ought to be."
          effects: [{clock: {mantic-hoax: 1}}, {stage: mantic-murder-grave}]
        failure:
          text: >
            The ebb takes you both under the quay, where the old eels live. She remembers nothing
            afterwards but {hero}'s elbow.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}, {stage: mantic-murder-grave}]
      - id: trade
        label: Buy some eels, and gossip about the keeper
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            For the promise of an eel, she tells you. The lighthouse has had her strongest herring net on
            loan since last month. "And they've never fished. What would you catch, ninety feet up?"
          effects: [{clock: {mantic-hoax: 1}}, {stage: mantic-murder-grave}]
        failure:
          text: >
            She is the better haggler. You come away with a great many eels, dearly bought, and no gossip.
          effects: [{coin: -5}, {supplies: 1}, {stage: mantic-murder-grave}]
      - id: mind
        label: Look at the vision from inside her
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            {hero} kneels in Thursday's rain with an eel-wife's knees. The dead man's hair is grey wool.
            It has been parted with great love.
          effects: [{clock: {mantic-hoax: 1}}, {stage: mantic-murder-grave}]
        failure:
          text: >
            Her mind runs both ways, like an estuary. {hero} is carried out as far as the autumn, where it
            stops.
          effects: [{condition: shaken}, {stage: mantic-murder-grave}]
