# The main quest: the sexton and the showwoman, and what each foresaw.
scenes:
  - id: mantic-murder-grave
    kind: quest
    title: Five Feet Long
    tags: [corpse]
    text: >
      You have come to ask the sexton about the lighthouse keeper's murder, and he shows you the grave.
      The keeper is seven feet tall. The hole is five feet long. "He ordered it so. I'll fold, he says.
      Hoarse as a gull, he was."

      The sexton has foreseen something that the town has missed. "Thursday dusk, before the fall.
      Somebody comes out on the gallery, stooping under the door, and climbs down beneath it. I can't get
      the face. I hear a crier's bell."
    choices:
      - id: book
        label: Read his order book upside down
        check: {skill: notice, difficulty: average}
        success:
          text: >
            The keeper has ordered no coffin, and only one bearer. Under that, in the same shaky writing, he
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
        label: Do his digging, so he can study that bell
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            You do his whole day's clay, and he sits with his eyes shut. "Clank, clank, clank," he says at
            last. "Too regular. That's never hanging on a neck. That's being rung, for me to hear."
          effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-bell}]
          goto: mantic-murder-small-stone
        failure:
          text: >
            The side of the trench falls in on {hero}. The sexton has to leave his vision and dig, and the
            afternoon is wasted.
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
      Towards dusk the people weeding their graves all go home. You notice a path worn to the edge of the
      wood, where one small stone stands by itself under fresh sea-pinks. "One of your suspects brings
      those, every day," says the sexton, and will not say which. The footprints are long and narrow.

      After sundown the stone is guarded. A gallows vine has woken in the branches above it, and is
      letting down its nooses.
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
        label: Crawl in under the nooses to read it
        check: {skill: wilds, difficulty: difficult}
        success:
          text: >
            The vine feels for anything that stirs the grass. {hero} moves only when the wind does.
          goto: mantic-murder-epitaph
        failure:
          text: >
            {hero} is a yard short when a noose draws tight and hoists. By the time you have sawn through,
            it is too dark to read.
          effects: [{harm: serious}, {stage: mantic-murder-house}]
      - id: leave
        label: Go without this clue, and keep your necks
        text: >
          Behind you the loops are drawn up again, one by one.
        effects: [{stage: mantic-murder-house}]

  - id: mantic-murder-epitaph
    text: >
      MY SON, AGED SIX, DROWNED. The lettering is more weathered than the date allows; it was cut the week
      he was born. Below is a line that somebody has gone over again and again with a nail.

      HIS MOTHER SAW IT, AND SAID NOTHING, FOR NOTHING SEEN CAN BE HELPED.
    effects: [{clock: {mantic-hand: 1}}, {flag: mantic-clue-stone}, {stage: mantic-murder-house}]

  - id: mantic-murder-house
    kind: quest
    title: Closed for Repairs
    tags: [machine, dark]
    text: >
      The last witness to the keeper's murder is the showwoman who owns this place. She has locked herself
      in the middle of her own attraction, having foreseen that murderers would call. She has taken the
      padding off everything. Through the door you hear dice rattle, small hooves cross a board, and a
      weight like an anvil come down. The tide has got into the cellars, and the trapdoors breathe.
    choices:
      - id: run
        label: Dash through the traps to reach her
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            Never having known what was coming, you are used to it. {hero} calls the jumps, and you fall
            through a paper window into her parlour.
          goto: mantic-murder-scream
        failure:
          text: >
            The third floor you try is a lid. {hero} spends an hour in black salt water, with something
            nudging, before the showwoman lowers a ladder.
          effects: [{harm: light}, {clock: {mantic-tide: 1}}]
          goto: mantic-murder-scream
      - id: goat
        label: Coax the goat off the levers
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            The goat that works the traps has not been scratched under the blindfold in years. The house
            runs down, thump by thump.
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
            {hero} stoops to a bootlace as the anvil swings over, pauses while a floor opens and shuts,
            and knocks at the parlour.
          goto: mantic-murder-scream
        failure:
          text: >
            {hero} dodges all of tomorrow's traps, beautifully, and is knocked into the parlour by one of
            today's.
          effects: [{harm: light}]
          goto: mantic-murder-scream

  - id: mantic-murder-scream
    text: >
      "I know the keeper's death scream," says the showwoman, from behind a chair. "I've foreseen it, like
      everyone. But I've heard it too, in my wood, three evenings running. It stops, and a little voice
      says, 'Longer.'"

      She has also foreseen Thursday dusk, before the fall. A dark shape slides down a rope from under the
      gallery, much too fast, gripping with both hands. It has a great bundle on its back. The rope it
      leaves is red.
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
        label: Act out the rope climb, to jog her memory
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
