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
      - {scene: mantic-murder-arrest, site: already, lead: Answer in Already for a murder that has not happened.}
      - {scene: mantic-murder-grave, site: early-graves, lead: Question the sexton at the Early Graves.}
      - {scene: mantic-murder-house, site: house-of-surprises, lead: Find the last witness in the House of Surprises.}
      - {scene: mantic-murder-causeway, site: tomorrow-light, lead: "Go to Tomorrow Light, and be ready to name names."}
    deadline:
      days: 14
      text: >
        Two Thursdays have come to the Foreshore, and you have not. The spring tides are making. On the
        causeway to Tomorrow Light, the weed no longer dries.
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
      "For the murder of Aulio," says Constable Aeo, and waits until you have asked what for. The
      handcuffs have been made to measure.

      Nine hundred people have seen it. Rain; a scream; the old keeper going backwards over the rail; you,
      looking down. None has seen a push. She will take you to the Light on Thursday, since you must be
      there. Until then she would prefer you in a cell.
    choices:
      - id: bail
        label: Stand bail, and start asking questions
        cost: {coin: 8}
        text: >
          The receipt is dated last month, and has faded. She unlocks you and points across the square.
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
        label: Pronounce your own parole before she can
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
      Three others will be in the tower. They come dressed, as Mantics do, for their next injuries.

      Ioau the Teller, seven feet tall, wears a crier's bell, and a sling for the arm he breaks on
      Wednesday. Oriu the Mute, as tall, has lint round both palms and will not say why. Eiae, the
      keeper's apprentice, comes up to your belt. She has a plaster on her sewing thumb and sawdust in her
      hair.

      You have time for one.
    choices:
      - id: ioau
        label: Get Ioau talking, and sift it
        check: {skill: insight, difficulty: average}
        success:
          text: >
            He hates Aulio, and has sold tickets. It all pours out, along with a grievance: on Thursday
            morning someone takes his bell from its nail, and he goes to the murder without it.
          effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-bell}]
          goto: mantic-murder-eelwife
        failure:
          text: >
            He hates Aulio, and has sold tickets. Then he tells {hero} how {other} dies. It may not be
            true. It is some time before you can go on.
          effects: [{condition: shaken}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-eelwife
      - id: oriu
        label: Follow Oriu through the market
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
        label: Lift the list from Eiae's pocket
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            "Canvas, 4 yds. Sawdust. Grey wool. One turnip, LARGE. Throat drops for A." She is the only
            person in Already who has not bought black.
          effects: [{clock: {mantic-hoax: 1}}]
          goto: mantic-murder-eelwife
        failure:
          text: >
            There is a mousetrap in it. "I put that there in the spring," says Eiae, and runs to warn
            somebody.
          effects: [{harm: graze}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-eelwife

  - id: mantic-murder-eelwife
    text: >
      "Me," says Uoa the eel-wife. You ask who finds the body.

      She is thigh-deep in the harbour, lifting traps. "It has been pouring since noon, and he's been out
      on the gallery an hour. He's face down. I put my hand on his coat, and think how nice and dry it is.
      Then they pull me off." The trap in her arms is thrashing. "There's more, but I only get it with my
      head under."
    choices:
      - id: under
        label: Go under with her, among the eels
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
        label: Ask who has been buying tackle
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            For the promise of an eel, she tells you. The Light has had her strongest herring net on loan
            since the new moon. "And they've never fished. What would you catch, ninety feet up?"
          effects: [{clock: {mantic-hoax: 1}}, {stage: mantic-murder-grave}]
        failure:
          text: >
            You come away with a great many eels and nothing else.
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
