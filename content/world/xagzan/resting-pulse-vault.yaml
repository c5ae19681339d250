# Inside the Savings Vault. `xagzan-pulse` is read at the inner door, and again on the way out.
conditions:
  - id: xagzan-pacing
    name: Pacing
    text: Sixty hearts keep time by yours. Athletics, might, endurance and close fighting are harder, but you have an edge on nerve.
    days: 99
    good: true  # so that no cure lifts it
    traits:
      edges:
        - {by: -1, skills: [athletics, might, endurance, hand-to-hand, blades]}
        - {by: 1, skills: [nerve]}

foes:
  - id: xagzan-auditor
    name: the Auditor
    text: Nine feet of yellow wax, with ears all over and no face. It is warm with other people's years.
    threat: 3
    weapon: {force: common}
    morale: mindless
    follower: leftover
    tags: [horror]
    trick:
      intent: is reaching for {hero}'s pulse
      text: Five soft fingers sink in, and draw out next winter.
      save: {skill: nerve}
      effects: [{harm: light}, {mend: light}]
      every: 2

scenes:
  - id: xagzan-pulse-door
    kind: quest
    title: Visiting Day
    tags: [sorcery]
    text: >
      You join the queue with a bunch of glass lilies. One by one the old people shuffle up to the door
      and stand with their robes open, while a thousand wax ears lean in. A boy who has come with his
      grandmother thinks of something, and all the ears flush pink. He is led away.

      Then it is your turn.
    choices:
      - id: calm
        label: Stand there and think of nothing
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The nearest ear brushes {hero}'s chest. It has fine hairs in it. After a while it droops,
            and the door sighs open.
          goto: xagzan-pulse-gallery
        failure:
          text: >
            Nothing turns out to be shaped like a Pendulum. The door opens, but a row of ears peels off
            it and follows you along the wall.
          effects: [{clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-gallery
      - id: frost
        label: Put the frost under your tongues
        when: {item: xagzan-frost}
        cost: {item: xagzan-frost}
        text: >
          It tastes of iron railings. You notice that the world is ending, and that it is no concern of
          yours. The ears can hardly find you.
        effects: [{clock: {xagzan-pulse: -1}}, {condition-all: chilled}]
        goto: xagzan-pulse-gallery
      - id: clockwork
        label: Drown your pulses with a steady tick
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            {hero} plays back the heartbeat of the widow in front, exactly, and rather louder. The door
            admits her for a second time.
          goto: xagzan-pulse-gallery
        failure:
          text: >
            {hero} plays back a heartbeat from the queue. It is the boy's.
          effects: [{clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-gallery
      - id: wait
        label: Sit on the ramp until you are bored
        cost: {days: 2}
        text: >
          You let everyone go ahead of you, and then the stragglers, and then the cleaners. When you
          finally get up, it is chiefly because of the draught.
        goto: xagzan-pulse-gallery
      - id: smash
        label: Put a torch to the ears and rush it
        text: >
          They run down the door like fat. From a long way below comes the sound of something large
          coming unstuck from a wall.
        effects: [{clock: {xagzan-pulse: 4}}, {standing: {xagzan: -1}}]
        goto: xagzan-pulse-alarm

  - id: xagzan-pulse-gallery
    tags: [dark, height]
    text: >
      The mourners put on blindfolds and go ahead, knowing the way. You soon see why. The gallery was
      built to frighten. Its floor is perfectly clear, over a shaft with no bottom, and there are things
      cast into the walls with their mouths open. Somewhere in front, a spring is being wound. In your
      own footsteps you begin to hear one pair of feet too many.
    choices:
      - id: plan
        label: Follow the plan, fright by fright
        when: {flag: xagzan-has-plan}
        text: >
          Twelve paces, scream. Nine paces, falling corpse. You tick them off. At the place marked
          MOTHER'S VOICE you put your fingers in your ears, and so reach the end.
        goto: xagzan-pulse-teller
      - id: spot
        label: Spot each trap before it springs
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            {hero} points out a hinge, a wire and a pair of bellows. When the corpse drops, you have
            been waiting for it.
          goto: xagzan-pulse-teller
        failure:
          text: >
            {hero} finds them all but the last, which is only a small cold hand, slipped trustingly into
            one's own.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-teller
      - id: foresee
        label: Have the frights now, and get them over
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            {hero} gasps seven times on the threshold, very quietly, and then leads you through like a
            bored guide.
          goto: xagzan-pulse-teller
        failure:
          text: >
            {hero} looks too far, sees the Auditor, and has that fright as well.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-teller
      - id: blind
        label: Shut your eyes and feel along the wall
        cost: {harm: light}
        text: >
          You miss the worst. But the things in the wall stand out from it here and there, and one of
          them still has an edge on its teeth.
        effects: [{clock: {xagzan-pulse: 1}}]
        goto: xagzan-pulse-teller

  - id: xagzan-pulse-teller
    tags: [authority]
    text: >
      At the last door is a desk, and behind the desk the wall bulges. It is the Auditor, asleep, nine
      feet of wax sunk to the shoulders in the glass. One long hand lies open on the blotter. Each
      mourner lays a wrist in it and murmurs a name, and the fingers close, consider, and let go.
    also:
      - when: {clock: {xagzan-pulse: 2}}
        text: >
          Its ears have turned red, and all point at you. One more fright will wake it, if it is not
          waking already.
      - when: {clock: {xagzan-pulse: 1}, not: {clock: {xagzan-pulse: 2}}}
        text: >
          A few of its ears are pink. It has heard something, and is dreaming about you.
      - when: {not: {clock: {xagzan-pulse: 1}}}
        text: >
          Its ears hang white and slack. So far you have not been heard.
    choices:
      - id: dancer
        label: Let Gax-Gax dance
        when: {flag: xagzan-has-dancer}
        text: >
          She kicks off her shoes and goes back up the gallery like a fire in a corridor. Every ear
          strains after her, and the hand gropes out across the floor. You step over it.
        effects: [{clock: {xagzan-pulse: -1}}]
        goto: xagzan-pulse-reckoning
      - id: lie
        label: Give it a wrist and a false name
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} thinks of someone really lost, and says the false name over that. The fingers give a
            small squeeze, and open.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            The lie goes through {hero}'s wrist like a fish through a net. The fingers are very slow to
            let go.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-reckoning
      - id: creep
        label: Crawl under the desk, all of you
        check: {skill: sneaking, difficulty: average, who: worst}
        success:
          text: >
            You pass between its knees. Warm wax drips on your backs, and no one makes a sound.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            Under the desk is a row of shoes, in all sizes, belonging to earlier thieves. {hero} kneels
            on one.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-reckoning
      - id: still
        label: Lie dead, and be carried in as a deposit
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            {hero} lets both hearts run down. The hand feels the body over, finds nothing owing, and
            waves it through with whoever is pushing.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            {hero} goes too deep, and comes back with a thump that rattles the inkwell.
          effects: [{clock: {xagzan-pulse: 2}}, {harm: graze}]
          goto: xagzan-pulse-reckoning

  - id: xagzan-pulse-reckoning
    branch:
      - when: {clock: {xagzan-pulse: 3}}
        text: >
          The inner door is a yard away when the wall behind you tears.
        goto: xagzan-pulse-alarm
      - goto: xagzan-pulse-hearts

  - id: xagzan-pulse-alarm
    text: >
      The Auditor comes on all fours, filling the passage. Flat shadows of old thieves slide out from
      under it. It has no need to look for you, since your hearts are shouting where you are, and as it
      comes it draws off a glove that you had taken for its skin.
    choices:
      - id: fight
        label: Cut your way to the inner door
        fight:
          foes: [xagzan-auditor, leftover, leftover]
          range: close
          won:
            text: >
              It slumps and spreads. Stolen years go up from the puddle, smelling of birthdays and wet
              dogs, and the inner door swings open.
            effects: [{flag: xagzan-auditor-melted}]
            goto: xagzan-pulse-hearts
          lost:
            text: >
              You are found on the ramp, grey at the temples. While the Auditor was busy with you,
              somebody else went in.
            effects: [{condition-all: weary}, {fail: xagzan-resting-pulse}]
          fled:
            text: >
              It chases you right out on to the Glaze, and leaves the Vault unguarded behind it.
            effects: [{fail: xagzan-resting-pulse}]
      - id: pay
        label: Stand still and be audited
        cost: {days: 3}
        text: >
          It goes through you one at a time, and is thorough. When you can stand again there is dust on
          your clothes. Your account being settled, it holds the door.
        effects: [{harm-all: serious}, {condition-all: weary}]
        goto: xagzan-pulse-hearts
      - id: run
        label: Run for the daylight
        text: >
          You pass an old woman on the ramp, going down. She is the only person there who is not
          screaming.
        effects: [{fail: xagzan-resting-pulse}]

  - id: xagzan-pulse-hearts
    tags: [relic, corpse]
    text: >
      There is no gold. The Pendulum swings from nothing in a round, warm room, and on the shelves sixty
      hearts in sixty jars beat in time with it. These are the ones that were given at weddings. When
      the givers died they began to falter, and were brought here. Before each jar sits someone old,
      with an ear against the glass.

      "Put it in my knitting bag, dears," whispers a widow. "They never search me. I'll meet you
      outside."
    also:
      - when: {flag: xagzan-warned}
        text: >
          One of her hands is a good deal bigger than the other.
      - when: {flag: xagzan-has-dancer}
        text: >
          Gax-Gax has come in, barefoot, and is standing behind a man who has not noticed her.
    choices:
      - id: bag
        label: Slip the Pendulum into her bag
        text: >
          She takes it in a docker's hand and pats you with a child's. You wait outside until dark. A
          receipt has been tucked into your lilies.
        effects: [{fail: xagzan-resting-pulse}]
      - id: unmask
        label: Take the widow's pulse
        check: {skill: insight, difficulty: average}
        success:
          text: >
            There is none. Mister Sundries leaves the arm in {hero}'s grip and goes, and it will be days
            before he finds another that suits.
          effects: [{rival: 3}]
          goto: xagzan-pulse-choice
        failure:
          text: >
            {hero} reaches for the wrong wrist, and the other hand has a knitting needle in it. By the
            time you have pulled that out, she is gone.
          effects: [{harm: serious}, {clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-choice
      - id: listen
        label: Refuse, and sit down by a jar
        text: >
          It skips a little on every ninth beat. "She always did," says the man beside you. It is hard
          to keep your own pulse level after that.
        effects: [{clock: {xagzan-pulse: 1}}]
        goto: xagzan-pulse-choice

  - id: xagzan-pulse-choice
    text: >
      The oldest jar stands on a folded paper. It is the delegate's note, in a tiny hand: "Left mine
      blank. Opening might have cut the road home, and my husband is there." The road shut that same
      night.

      The Saver Mozg-Ixxa lifts his head from the newest jar. "Without the Pendulum, they stop," he
      says. "Back in our chests, they might last a year. And take us with them. Or someone living could
      keep time. For good."
    effects: [{flag: xagzan-blank-known}]
    again: >
      The old people have turned back to their jars, and some have put their arms round them. The
      Pendulum swings.
    choices:
      - id: stop
        label: Take it, and let the hearts stop
        text: >
          They go on for a few beats by habit. Then they fall out of step, like rain ending. What was
          left in them beads on the lids, and you take that too.
        effects: [{item: spare-beats}, {item: spare-beats}]
        also:
          - when: {flag: xagzan-sworn}
            text: >
              "I had not said yes," says Mozg-Ixxa, and the oath burns down to the bone.
            effects: [{harm: serious}, {clock: {xagzan-pulse: 1}}]
        branch:
          - when: {flag: xagzan-auditor-melted}
            goto: xagzan-pulse-stopped
          - goto: xagzan-pulse-way-out
      - id: entreat
        label: Ask Mozg-Ixxa to take his wife home
        when: {flag: xagzan-sworn}
        cost: {days: 1}
        text: >
          "You asked," he says. "I did not think you would." He looks at the jar for twenty beats, and
          begins unbuttoning. The others watch him do it.
        goto: xagzan-pulse-carried
      - id: persuade
        label: Urge the widowed to take them back
        when: {not: {flag: xagzan-sworn}}
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} asks when any of these hearts last had a walk, or a fright, or a reason to hurry. A
            woman at the back stands up and unscrews a lid.
          goto: xagzan-pulse-carried
        failure:
          text: >
            "A year," says someone. "Here I have him always." They argue it all night, at their own
            pace, and the ears drink in every word.
          effects: [{days: 1}, {clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-choice
      - id: pace
        label: "Let {hero} keep time for them, for life"
        cost: {harm: grave}
        text: >
          Mozg-Ixxa draws a red thread out of whatever keeps time in {hero}, and ties it where the
          Pendulum hung. Sixty hearts stumble, and pick up the new step. It feels like towing a barge.
          It always will.
        effects:
          - {condition: xagzan-pacing}
          - {flag: xagzan-hearts-paced}
          - {standing: {xagzan: 3}}
          - {deed: "{hero} took the Pendulum's place, and kept sixty dead hearts beating."}
          - {complete: xagzan-resting-pulse}

  - id: xagzan-pulse-carried
    text: >
      The old scars open at a word. By morning the shelves are bare, and sixty people are going up the
      ramp with a hand pressed to the right side, pointing things out under their breath. The last of
      them unhooks the Pendulum and gives it to you as she might a finished cup.
    effects:
      - {flag: xagzan-hearts-carried}
      - {standing: {xagzan: 1}}
      - {deed: "You sent the widowed of Zug-Azzam home with their dead beating inside them."}
      - {complete: xagzan-resting-pulse}

  - id: xagzan-pulse-way-out
    text: >
      No one cries out. They stay as they are, with their ears to the jars, in case. You have still to
      walk back past the Auditor with the Pendulum dragging at your arm, and now there is no other sound
      in the whole Vault for it to listen to.
    choices:
      - id: walk
        label: Walk out, and feel nothing
        when: {not: {clock: {xagzan-pulse: 2}}}
        check: {skill: nerve, difficulty: routine}
        success:
          text: >
            It is easier than you would have liked.
          goto: xagzan-pulse-stopped
        failure:
          text: >
            At the desk, {hero} notices that the lilies have been left on someone's knee. The hand shuts
            like a trap, and takes its fee before you can tear loose.
          effects: [{harm: grave}]
          goto: xagzan-pulse-stopped
      - id: sprint
        label: Run for it
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            It is the first running ever done there. You clear the door with wax fingers closing on your
            shadows.
          effects: [{haste: 2}]
          goto: xagzan-pulse-stopped
        failure:
          text: >
            It catches {hero} by the heel. The Pendulum skids away up the gallery, and stops against a
            knitting bag.
          effects: [{harm: light}, {fail: xagzan-resting-pulse}]
      - id: fight
        label: Strike before it is out of the wall
        fight:
          foes: [xagzan-auditor]
          range: close
          ambush: band
          won:
            text: >
              You leave it hanging from the glass in strings.
            goto: xagzan-pulse-stopped
          lost:
            text: >
              It takes what you owe, and puts the Pendulum on the desk to be collected. Somebody
              collects it.
            effects: [{fail: xagzan-resting-pulse}]
          fled:
            text: >
              You get out by dropping the heaviest thing that you carry.
            effects: [{fail: xagzan-resting-pulse}]

  - id: xagzan-pulse-stopped
    text: >
      Outside it is evening. You stand on the glass with the Pendulum swinging sideways from your fist,
      and nothing comes up through the soles of your feet.
    effects:
      - {flag: xagzan-hearts-stopped}
      - {standing: {xagzan: -2}}
      - {deed: "You took the Pendulum, and sixty hearts stopped in their jars."}
      - {complete: xagzan-resting-pulse}
