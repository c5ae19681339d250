# The two ways down. A light or a voice left in the stone closes an easy way at the bottom.
scenes:
  - id: grotto-kin-down-sink
    kind: quest
    title: The First Bed
    tags: [dark]
    text: >
      Hoon ties on the rope of minds and breathes out, and the floor takes you like deep water. The first
      of the three beds is chalk, and its toll is light. Lamps hang all round you in the stone, each where
      its owner left it, a few still burning. You have stopped sinking. "It won't pass anything that
      shines," thinks Hoon. "But we may want a light at the bottom."
    choices:
      - id: leave
        label: Leave your light
        text: >
          You watch it rise away. It is a window, then a spark. Then you cannot tell whether your eyes are
          open.
        effects: [{flag: grotto-kin-light-left}, {lose-item: glow-jar}]
        goto: grotto-kin-down-count
      - id: palm
        label: Smuggle one match past the stone
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} gives up the lantern with a great show of grief. The match goes down unnoticed.
        failure:
          text: >
            The chalk closes like a fist until {hero} lets go. The match is lost, and the fright breaks a
            strand of the rope.
          effects: [{flag: grotto-kin-light-left}, {clock: {grotto-kin-fray: 1}}, {harm: light}]
        goto: grotto-kin-down-count
      - id: swallow
        label: Swallow the lantern
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            {hero} goes down glowing faintly, like a hand held over a candle. The stone lets it pass.
          effects: [{harm: graze}]
        failure:
          text: >
            It goes down lit, and comes back out. The scream takes a strand with it.
          effects: [{flag: grotto-kin-light-left}, {clock: {grotto-kin-fray: 1}}, {harm: light}]
        goto: grotto-kin-down-count

  - id: grotto-kin-down-count
    tags: [dark, corpse]
    text: >
      You sink on through the black. Hoon has you count off along the rope, and there is one too many.
      Something that lives in the stone has taken hold of a strand, and has learnt to sound like {hero}. A
      warm hand brushes yours. "This way," it thinks. "I know a quicker way."
    choices:
      - id: still
        label: Answer nobody, and keep sinking
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            It asks nicely. It asks in your mothers' voices. It weeps. At last it lets go, and the rope is
            whole.
        failure:
          text: >
            "Who's there?" thinks {hero}. It is only a small thought. The thing bites it off, with two
            strands attached.
          effects: [{clock: {grotto-kin-fray: 2}}]
        goto: grotto-kin-down-voice
      - id: cut
        label: Lose a strand, to be rid of it
        text: >
          It falls behind, still counting. You hope that you cut the right one. Nobody brings this up.
        effects: [{clock: {grotto-kin-fray: 1}}, {condition-all: shaken}]
        goto: grotto-kin-down-voice
      - id: record
        label: Ask each voice what only it could know
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            {hero} asks what was said at breakfast. Everyone is wrong but one. Hoon shakes that one off.
        failure:
          text: >
            It has {hero}'s whole record, and a little more. It recites the last entry. A strand goes.
          effects: [{clock: {grotto-kin-fray: 1}}, {condition: shaken}]
        goto: grotto-kin-down-voice
      - id: hand
        label: Take the hand, and the quicker way
        text: >
          It is so grateful. It leads you sideways, and the rope runs out, and it does not stop.
        goto: grotto-kin-down-parted

  - id: grotto-kin-down-voice
    title: The Second Bed
    tags: [dark]
    text: >
      The second bed is slate, and its toll is your voices. It whispers as you pass between the leaves.
      Last words are pressed here, like ferns. "Is that you?" "Mind the step." "I'm not ready."

      The leaves draw together. They lie against your throats, thin and very sharp. "If we can keep one
      voice," thinks Hoon, "we can call for help from below."
    choices:
      - id: leave
        label: Leave your voices until you return
        text: >
          You each say something. It is drawn out of you like a hair from the mouth. The slate parts.
        effects: [{flag: grotto-kin-voice-left}]
        goto: grotto-kin-down-secret
      - id: mimic
        label: Fob it off with someone else's voice
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} does an innkeeper you once met. The slate takes it. Far away, an innkeeper stops in the
            middle of a word.
        failure:
          text: >
            The slate knows that one. It takes yours the hard way, and a strand besides.
          effects: [{flag: grotto-kin-voice-left}, {clock: {grotto-kin-fray: 1}}, {harm-all: graze}]
        goto: grotto-kin-down-secret
      - id: dead
        label: Pass for dead, with nothing left to say
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            Both hearts stop. The slate feels {hero} over and lets the whole rope by as grave goods.
            Starting again takes two tries.
          effects: [{condition: chilled}]
        failure:
          text: >
            One heart knocks. The leaves snap shut on your voices, and on a strand.
          effects: [{flag: grotto-kin-voice-left}, {clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-secret

  - id: grotto-kin-down-secret
    title: The Third Bed
    tags: [dark, secret]
    text: >
      The third bed is clay, and its toll is a secret. It is as warm as a bed that someone has just left.
      It seeps into {hero}'s mind and goes through it room by room, until it finds the one that is kept
      shut. There it waits to be let in. It can wait for ever, and Hoon can hold you in it for about a
      minute.
    choices:
      - id: tell
        label: Give it the worst thing you ever did
        text: >
          The memory goes along the rope for all to share. Someone once called for help in the night, and
          {hero} lay still. Hoon's mind comes close and stays there. She has one like it.
        effects: [{flag: grotto-kin-confessed}, {grit: -1}, {condition: shaken}]
        goto: grotto-kin-down-through
      - id: lie
        label: Give it a lesser shame
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            {hero} offers some stolen jam, with real tears. The clay chews it over, and sags.
        failure:
          text: >
            The clay spits it out and breaks the room open. Two strands go with the hinges.
          effects: [{clock: {grotto-kin-fray: 2}}]
        goto: grotto-kin-down-through
      - id: gear
        label: Give up some gear and a strand instead
        text: >
          You leave it everything with a history. It keeps a strand, too.
        effects: [{lose-gear: 2}, {clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-through
      - id: bare
        label: Show it that you have hidden nothing
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            Every shame {hero} ever had was worn in public. The clay finds no door to wait at. Hoon has
            seen it all, and draws nearer.
          effects: [{flag: grotto-kin-confessed}]
        failure:
          text: >
            There was one. It happened in the dark, where colours do not show. A strand snaps.
          effects: [{clock: {grotto-kin-fray: 1}}]
        goto: grotto-kin-down-through

  - id: grotto-kin-down-through
    branch:
      - when: {clock: {grotto-kin-fray: 3}}
        goto: grotto-kin-down-parted
      - text: >
          The rope holds. You slide out of the clay onto a girder, in the wall of a great shaft, and lie
          there being sick.
        effects: [{stage: grotto-kin-down-ledge}, {move: the-underside}]

  - id: grotto-kin-down-parted
    title: No Rope
    tags: [dark]
    text: >
      The last strand of the rope breaks.

      You are in solid rock. It is in your mouths. It has begun to notice you, and to set. Hoon has made
      one pocket, the size of a cart, and is holding it open with her whole mind.

      Round its edges, things that stuck here long ago are working their arms free.
    choices:
      - id: fight
        label: Fight through them to the shaft
        fight:
          foes: [grotto-kin-halfway, grotto-kin-halfway]
          range: close
          won:
            text: >
              They break like roof tiles. Behind the last one is the hole it wore by struggling. It leads to
              the shaft.
            effects: [{stage: grotto-kin-down-ledge}, {move: the-underside}]
          lost: {goto: grotto-kin-down-lost}
          fled: {goto: grotto-kin-down-lost}
      - id: dig
        label: Dig for the shaft before they get loose
        check: {skill: might, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} digs with a buckle, then without. You fall out into the shaft with fingers trailing over
            your heels.
          effects: [{harm: serious}, {days: 1}, {stage: grotto-kin-down-ledge}, {move: the-underside}]
        failure:
          text: >
            You dig for hours, and break into a pocket the size of a cart. It is the same one.
          goto: grotto-kin-down-lost
      - id: up
        label: Give up the Plumb, and beg to go back
        goto: grotto-kin-down-lost

  - id: grotto-kin-down-shaft
    kind: quest
    title: The Ladder
    tags: [height, dark]
    text: >
      The shaft is the quick way to the Plumb, and its rungs are furred with frost. You climb down for six
      hours. Hoon comes last, with her eyes shut.

      Then the ladder ends in a twist of iron. It starts again a house's height below. As you hang there,
      you feel it tremble, evenly. Someone lower down has begun climbing up.
    choices:
      - id: climb
        label: Climb down the bare wall
        check: {skill: mountains, difficulty: average}
        success:
          text: >
            {hero} finds the holds. They are evenly spaced, and have fingernails in them.
        failure:
          text: >
            {hero} slips, and the rope of minds plucks everyone off the wall. A girder stops you. Your
            only lantern goes on falling.
          effects: [{harm-all: light}, {flag: grotto-kin-light-left}]
        goto: grotto-kin-down-suits
      - id: tail
        label: Lower Hoon and the rest by your tail
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            {hero} hangs from the last rung, pays out five feet of tail, and swings each passenger across
            to the lower ladder.
        failure:
          text: >
            Everyone gets down, but the frost has welded {hero}'s hands to the rung, and they have to be
            torn off it.
          effects: [{harm: serious}]
        goto: grotto-kin-down-suits
      - id: pegs
        label: Cut steps, however long it takes
        cost: {days: 1}
        text: >
          You chip all night. The climber below stops when you stop.
        goto: grotto-kin-down-suits

  - id: grotto-kin-down-suits
    tags: [dark, cosmos]
    text: >
      The climbers reach your girder. They are silver pressure suits, led by one whose name tape says
      KOWALSKI, sent down by the haulage firm centuries ago. The shadow of their foreman has come up the
      wall behind them, without the foreman. Kowalski's radio clicks. "Is that the relief?" it says. The
      helmets are empty, and the suits want somebody to wear them.
    choices:
      - id: fight
        label: Throw them off the girder
        fight:
          foes: [empty-suit, empty-suit, leftover]
          range: close
          won:
            text: >
              They fall slowly, arms out. The radio asks its question most of the way.
            goto: grotto-kin-down-glass
          lost: {goto: grotto-kin-down-lost}
          fled: {goto: grotto-kin-down-lost}
      - id: hide
        label: Hang under the girder until they pass
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            Boots cross your fingers. They weigh nothing. They go on up, towards Sill.
          effects: [{standing: {grotto-kin: -1}}]
          goto: grotto-kin-down-glass
        failure:
          text: >
            A helmet lowers itself over the edge, upside down. "There you are."
          fight:
            foes: [empty-suit, empty-suit, leftover]
            range: close
            ambush: foes
            won: {goto: grotto-kin-down-glass}
            lost: {goto: grotto-kin-down-lost}
            fled: {goto: grotto-kin-down-lost}
      - id: relieve
        label: Tell them that their shift is over
        when: {heritage: tellurian}
        check: {skill: sheer-nerve, difficulty: average}
        success:
          text: >
            "You stand relieved," says {hero}, and salutes. The suits fold up at the knees. It is only
            laundry.
          effects: [{item: air-helmets}]
          goto: grotto-kin-down-glass
        failure:
          text: >
            "Then suit up," says Kowalski, and opens. You get {hero} out, but not quickly.
          effects: [{harm: serious}]
          goto: grotto-kin-down-suits
      - id: answer
        label: Answer yes, and follow them down
        text: >
          Hoon told you to answer nobody. They are very gentle. They help you on with the sleeves, and the
          helmets have no air in them.
        goto: grotto-kin-down-lost
    again: >
      The suits shuffle nearer along the girder. Kowalski has begun undoing his front.

  - id: grotto-kin-down-lost
    text: >
      You wake on the floor of Sill, with grit in your teeth. Hoon brought you up, one at a time. Her hair
      has gone clear.

      "Someone passed us," she says. "Going down. I thought he was dead, he was so quiet. He ticked."
      A clockwork diver of the Receiver's has been to the bottom and back, and is taking the Plumb to Lost
      Property.
    effects:
      - {move: sill}
      - {days: 1}
      - {deed: "You went down after the Plumb, and were carried back without it."}
      - {fail: grotto-kin-all-the-way-down}
