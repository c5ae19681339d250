# The main quest, a mystery: the inquiry. What is needed to solve it is told whatever the dice do.
# Rolls win proof: `mantic-hoax` that the death is staged, `mantic-hand` of who moves the net.
# Blunders tick `mantic-tide`, which at 3 makes the last night harder.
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

  - id: mantic-murder-grave
    kind: quest
    title: Five Feet Long
    tags: [corpse]
    text: >
      Aulio is seven feet tall. His grave is five feet long. "He ordered it so," says the sexton. "I pay
      by the foot, he says, and I'll fold. Hoarse as a gull, he was."

      The sexton's own fragment comes earlier than the rest. "Thursday dusk, from this hill. Somebody
      comes out on the gallery alone, stooping under the door, and climbs down beneath it. I can't get the
      face. I hear a crier's bell."
    choices:
      - id: book
        label: Read his order book upside down
        check: {skill: notice, difficulty: average}
        success:
          text: >
            Aulio has ordered no coffin, and only one bearer. Under that, in the same shaky writing, he
            has renewed his allotment for next year.
          effects: [{clock: {mantic-hoax: 1}}]
          goto: mantic-murder-small-stone
        failure:
          text: >
            The sexton shut it a moment before you looked. He sends a boy to tell the constable that the
            murderers are tampering.
          effects: [{clock: {mantic-tide: 1}}]
          goto: mantic-murder-small-stone
      - id: dig
        label: Dig for him while he listens again
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            You do his whole day's clay, and he sits with his eyes shut. "Clank, clank, clank," he says at
            last. "Too regular. That's never hanging on a neck. That's being rung, for me to hear."
          effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-bell}]
          goto: mantic-murder-small-stone
        failure:
          text: >
            The side falls in on {hero}, and he must stop listening and fetch the spade he had put ready.
          effects: [{condition: weary}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-small-stone
      - id: deduce
        label: Reason from the length of the hole
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            "Firstly, corpses stiffen. Secondly, he knows that. Thirdly," says {hero}, "a man who
            economises on a grave expects to have a use for the money."
          effects: [{clock: {mantic-hoax: 1}}]
          goto: mantic-murder-small-stone
        failure:
          text: >
            {hero} proves that the murderer means to keep the legs. The theory is all over the hill by
            teatime.
          effects: [{standing: {mantic: -1}}]
          goto: mantic-murder-small-stone

  - id: mantic-murder-small-stone
    text: >
      Towards dusk the owners gather their trowels and leave, all at once, without hurry. A path has been
      worn from the gate to the edge of the wood, where one small stone stands by itself with fresh
      sea-pinks on it. The footprints are long and narrow. One of your three comes here daily.

      Above the stone, from branch to branch, something is letting down loops.
    choices:
      - id: cut
        label: Cut the vine down and read the stone
        fight:
          foes: [gallows-vine, needle-fly]
          range: close
          won:
            goto: mantic-murder-epitaph
          lost:
            text: >
              You hang by the ankles until the sexton comes with his billhook, at the hour he had noted.
              He will not let you near the stone again.
            effects: [{days: 1}, {clock: {mantic-tide: 1}}, {stage: mantic-murder-house}]
          fled:
            text: >
              A loop takes a hat, or something like one, up into the leaves. The stone goes unread.
            effects: [{clock: {mantic-tide: 1}}, {stage: mantic-murder-house}]
      - id: crawl
        label: Crawl in under the nooses
        check: {skill: wilds, difficulty: difficult}
        success:
          text: >
            It hunts by warm breath. {hero} goes in face down, breathing into the moss.
          goto: mantic-murder-epitaph
        failure:
          text: >
            {hero} is a yard short when the ground drops away. By the time you have sawn through, it is
            too dark to read.
          effects: [{harm: serious}, {stage: mantic-murder-house}]
      - id: leave
        label: Leave with the others, and never know
        text: >
          Behind you the loops are drawn up again, one by one.
        effects: [{stage: mantic-murder-house}]

  - id: mantic-murder-epitaph
    text: >
      EUO, AGED SIX, DROWNED. The lettering is more weathered than the date allows; it was cut the week he
      was born. Below is a line that somebody has gone over again and again with a nail.

      HIS MOTHER SAW IT, AND SAID NOTHING, FOR NOTHING SEEN CAN BE HELPED.
    effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-stone}, {stage: mantic-murder-house}]

  - id: mantic-murder-house
    kind: quest
    title: Closed for Repairs
    tags: [machine, dark]
    text: >
      The last witness, Iaia, has locked herself in the middle of her own attraction, having foreseen that
      murderers would call. She has taken the padding off everything. Through the door you hear dice
      rattle, small hooves cross a board, and a weight like an anvil come down. The tide has got into the
      cellars, and the trapdoors breathe.
    choices:
      - id: run
        label: Run the rooms
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            Never having known what was coming, you are used to it. {hero} calls the jumps, and you fall
            through a paper window into her parlour.
          goto: mantic-murder-scream
        failure:
          text: >
            The third floor you try is a lid. {hero} spends an hour in black salt water, with something
            nudging, before Iaia lowers a ladder.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-scream
      - id: goat
        label: Coax the goat off the levers
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            It has not been scratched under the blindfold in years. The house runs down, thump by thump.
          goto: mantic-murder-scream
        failure:
          text: >
            It bolts across all the levers at once. You are delivered to the parlour by the chute, much
            later, in instalments.
          effects: [{harm-all: graze}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-scream
      - id: stroll
        label: Stroll through, ducking as required
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} stoops to a bootlace and the anvil goes over. The rest of you copy every move.
          goto: mantic-murder-scream
        failure:
          text: >
            {hero} dodges all of tomorrow's traps, beautifully.
          effects: [{harm: light}]
          goto: mantic-murder-scream

  - id: mantic-murder-scream
    text: >
      "I know that scream," says Iaia, from behind a chair. "I've foreseen it, like everyone. But I've
      heard it too, in my wood, three evenings running. It stops, and a little voice says, 'Longer.'"

      Her own fragment is of Thursday dusk. A dark shape slides down a rope from under the gallery, much
      too fast, gripping with both hands. It has a great bundle on its back. The rope it leaves is red.
    choices:
      - id: wood
        label: Search the wood where the screaming was
        check: {skill: wilds, difficulty: average}
        success:
          text: >
            Under a high bough the bracken is pressed flat, over and over, in the pattern of a mesh. One
            set of long footprints climbs the tree. One set of small ones stands by, with a stopwatch
            dropped among them.
          effects: [{clock: {mantic-hoax: 1}}, {stage: mantic-murder-causeway}]
        failure:
          text: >
            The trees all lean from a gale that has not come. You lose the path among them, and hear the
            sea on every side.
          effects: [{clock: {mantic-tide: 1}}, {condition: weary}, {stage: mantic-murder-causeway}]
      - id: act
        label: Act it out, until she remembers more
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} comes down the bell-pull with a bolster. "No, no," says Iaia. "You yelped. It takes the
            skin off both hands, and there's not a word. Who could keep so quiet?"
          effects: [{clock: {mantic-hand: 1}}, {stage: mantic-murder-causeway}]
        failure:
          text: >
            {hero} is so convincing that she now remembers it being {hero}, and goes to tell the
            constable.
          effects: [{clock: {mantic-tide: 1}}, {stage: mantic-murder-causeway}]
      - id: both
        label: Lie up in the wood and watch
        cost: {days: 1}
        text: >
          At twilight the scream comes, far off, followed by a cough. You are not the only audience. A
          tall figure stands among the trunks, listening, and there are two white patches where its hands
          are.
        effects: [{clock: {mantic-hoax: 1, mantic-hand: 1}}, {stage: mantic-murder-causeway}]
