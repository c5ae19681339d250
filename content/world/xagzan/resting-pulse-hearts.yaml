# The last room of the Savings Vault, and the three ways of leaving it.
scenes:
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
        cost: {days: 2}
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
        cost: {harm: grave, days: 1}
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
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            It is easier than you would have liked.
          goto: xagzan-pulse-stopped
        failure:
          text: >
            At the desk, {hero} notices that the lilies have been left on someone's knee. The hand shuts
            like a trap, and a kind old woman picks up what you have dropped.
          effects: [{harm: light}, {fail: xagzan-resting-pulse}]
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
          foes: [xagzan-auditor, leftover]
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
