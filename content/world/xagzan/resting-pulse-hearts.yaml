# The last room of the Savings Vault, and the three ways of leaving it.
scenes:
  - id: xagzan-pulse-hearts
    tags: [relic, corpse]
    text: >
      There is no gold. The Pendulum swings from nothing in a round, warm room, and on the shelves sixty
      hearts in jars beat in time with it. They are the hearts that husbands and wives gave at their
      weddings. The givers have died, and only the Pendulum keeps these going. Before each jar sits
      someone old, with an ear against the glass.

      A widow in a thick veil plucks your sleeve. "Put it in my knitting bag, dears. They never search me.
      I'll meet you outside."
    also:
      - when: {flag: xagzan-warned}
        text: >
          One of her hands is a good deal bigger than the other, like the woman's in the thief's story.
      - when: {flag: xagzan-has-dancer}
        text: >
          Gax-Gax has come in, barefoot, and is standing behind her father, who has not noticed her.
    choices:
      - id: bag
        label: Trust her to carry the Pendulum out
        text: >
          She takes it in a docker's hand and pats you with a child's. You wait outside until dark before
          you find the receipt in your lilies. It is signed by Mister Sundries, for the Receiver.
        effects: [{fail: xagzan-resting-pulse}]
        also:
          - when: {flag: sundries-turned}
            text: >
              Underneath he has added: "I did not know you behind the flowers until it was booked in. Do
              call for it."
      - id: friend
        label: Greet Mister Sundries through the veil
        when: {flag: sundries-turned}
        text: >
          "Oh, it's you," says the widow, in another voice. "I was sent, you know. I shall say that it was
          early closing." He gathers up his wool and goes.
        effects: [{rival: 3}]
        goto: xagzan-pulse-choice
      - id: unmask
        label: Take the widow's pulse
        when: {not: {flag: sundries-turned}}
        check: {skill: insight, difficulty: average}
        success:
          text: >
            There is none. She is Mister Sundries, the Receiver's thief, an Automaton built of other
            people's parts. He leaves the arm in {hero}'s grip and runs, and it will be days before he
            finds another that suits.
          effects: [{rival: 3}]
          goto: xagzan-pulse-choice
        failure:
          text: >
            Her other hand drives a knitting needle into {hero}, with the strength of a machine. By the
            time you have pulled it out, the Receiver's thief has dropped his veil and gone.
          effects: [{harm: serious}, {clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-choice
      - id: listen
        label: Refuse her, and sit down by a jar
        text: >
          The widow shrugs, and leaves. The heart in your jar skips a little, now and then. "She always
          did," says the man beside you. It is hard to keep calm after that.
        effects: [{clock: {xagzan-pulse: 1}}]
        goto: xagzan-pulse-choice

  - id: xagzan-pulse-choice
    text: >
      The oldest jar stands on a folded paper. It is from the Xagzan delegate to the great vote: "Left my
      ballot blank. Opening the Glass might have cut the road home, and my husband is there." The road
      shut that same night.

      Old Mozg-Ixxa, who keeps the Vault's plans, lifts his head from the newest jar. "Without the
      Pendulum, they stop," he says. "Back in our chests, they might last a year. And take us with them.
      Or someone living could keep time. For good."
    effects: [{flag: xagzan-blank-known}]
    again: >
      The old people have turned back to their jars, and some have put their arms round them. The
      Pendulum swings.
    choices:
      - id: stop
        label: Stop the hearts, and brave the way out
        text: >
          They go on for a few beats by habit. Then they fall out of step, like rain ending. What was left
          in them beads on the lids, and you bottle it.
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
            At the desk, {hero} thinks of the sixty jars. The Auditor's hand shuts like a trap, and the
            Pendulum rolls out through the door, to an agent of the Receiver's who has been waiting on the
            ramp.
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
            It catches {hero} by the heel. The Pendulum skids away up the gallery, and an agent of the
            Receiver's steps out of the queue and makes off with it.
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
              It takes what you owe, and puts the Pendulum on the desk to be collected. The Receiver
              sends a porter for it.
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
