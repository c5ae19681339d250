quests:
  - id: great-brain-retraction
    people: great-brain
    title: One Word
    rumoured: true
    summary: >
      Professor Corrigendus of Ibid has published a method for making a small sun at home, and has left out a word.
      It is to be demonstrated before the whole first year. He needs the word carried to the Examination Hall, past
      the reviewers who passed the paper.
    stages:
      - {scene: great-brain-word-study, site: ibid, lead: "Collect the missing word from Professor Corrigendus, in Ibid."}
      - {scene: great-brain-word-ambush, site: examination-hall, lead: "Get the word past the reviewers and into the Examination Hall."}

scenes:
  - id: great-brain-word-study
    kind: quest
    title: Page Six
    text: >
      Professor Corrigendus left one word out of his recipe for a small sun, which is about to be shown to the
      students. The word is "not". It belongs in "the lid should now be removed".

      "I tried it in the garden," says Corrigendus. He has you look out of the window, at a smooth black bowl a
      quarter of a mile across. "That was a thimbleful. They are using a bucket. And my reviewers would sooner die
      than have missed something; I mean that as a forecast."
    choices:
      - id: fee
        label: Name a fee, while he is frightened
        check: {skill: haggling}
        success:
          text: >
            He pays in advance, since afterwards there may be nowhere to send it.
          effects: [{coin: 9}, {stage: great-brain-word-ambush}]
        failure:
          text: >
            He offers to mention you in a footnote. By the time you have stopped shouting, it is late.
          effects: [{haste: -2}, {stage: great-brain-word-ambush}]
      - id: describe
        label: Have him describe the reviewers
        text: >
          They are anonymous, but he knows the second by her commas. She attacks from the left, and cannot pass a
          spelling mistake.
        effects: [{flag: great-brain-knows-reviewer}, {stage: great-brain-word-ambush}]

  - id: great-brain-word-ambush
    kind: quest
    title: Peer Review
    tags: [insult]
    text: >
      You have the missing word, and the reviewers who overlooked it mean to stop you. They rise from behind the
      gateposts, in black hoods the size of tents. Most have only minor suggestions. The Second Reviewer has a
      harpoon.

      Behind them the windows of the hall are beginning to shine.
    choices:
      - id: fight
        label: Fight the reviewers
        fight:
          foes: [great-brain-second-reviewer, college-proctor, college-proctor]
          won:
            text: >
              You are accepted without revisions.
            goto: great-brain-word-bucket
          lost: &great-brain-word-rejected
            text: >
              You are a good way off, face down, when the snow turns pink and your shadows are printed on it. The roof
              comes down in the next valley. Of the first year, those who had skipped the lecture are unhurt.
            effects: [{harm-all: graze}, {fail: great-brain-retraction}]
          fled: *great-brain-word-rejected
      - id: misspell
        label: Write "definately" in the snow, and run
        when: {flag: great-brain-knows-reviewer}
        check: {skill: athletics, difficulty: routine}
        success:
          text: >
            The one with the harpoon gets ten yards after you, and has to go back and correct it.
          goto: great-brain-word-bucket
        failure: &great-brain-word-harpooned
          text: >
            The harpoon pins {hero} to the door of the hall, which at least swings inward.
          effects: [{harm: serious}]
          goto: great-brain-word-bucket
      - id: leap
        label: Jump the gate, with the word in your mouth
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            {hero} goes in by the fanlight. The reviewers turn to watch, and the rest of you walk past.
          goto: great-brain-word-bucket
        failure: *great-brain-word-harpooned
      - id: cite
        label: Promise to cite them all
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            Each wants to be sure that you have the name right, and takes off the hood to spell it. Two turn out to be
            married. You leave them to it.
          goto: great-brain-word-bucket
        failure: *great-brain-word-harpooned

  - id: great-brain-word-bucket
    text: >
      You are one line too late. The lid is off, and the demonstrator is a pair of shoes. Something the size of a plum
      has risen out of the bucket, too bright to have a colour, and you can see the bones of the whole front row.

      It becomes the size of an apple. The students are writing that down.
    choices:
      - id: lid
        label: Walk up to it, and put the lid back
        cost: {harm: serious}
        text: >
          {hero} goes in backwards, feeling for the bucket. Then there is a clank, and darkness, and someone asking
          whether this will be in the examination. You are given the bucket to keep.
        effects: &great-brain-word-saved
          - {item: great-brain-small-sun}
          - {standing: {great-brain: 1}}
          - {deed: "You put the lid back on a sun."}
          - {complete: great-brain-retraction}
      - id: skim
        label: Skim the lid at it from the doorway
        check: {skill: blades}
        success:
          text: >
            It bats the sun down into the bucket, rattles round the rim, and settles. The college begs you to take the
            thing a long way away.
          effects: *great-brain-word-saved
        failure:
          text: >
            The lid turns to smoke. You bowl students out of the doors until your sleeves catch, and then it goes up
            through the roof and bursts, and there are two noons that day.
          effects: [{harm-all: light}, {condition-all: dazzled}, {complete: great-brain-retraction}]

foes:
  - id: great-brain-second-reviewer
    name: Second Reviewer
    text: A hooded Great Brain with a harpoon gun. She feels that you should have been a different band.
    threat: 2
    weapon: {force: common, reach: medium}
    parley: very-difficult
    hunts: strongest
    follower: college-proctor
    tags: [folk]
    coin: 4
    trick:
      intent: is summing up {hero}'s contribution to the field
      text: It takes one sentence, and every word is fair.
      save: {skill: nerve}
      effects: [{hold: hero}, {condition: shaken}]
      every: 0

items:
  - id: great-brain-small-sun
    name: sun in a bucket
    text: Keep upright. Uncovered once in a fight, it wounds every foe seriously.
    price: 24
    consumed: true
    power:
      use: fight
      text: You point the bucket, shut your eyes, and follow the instructions as first published.
      effects: [{strike-all: serious}]
      recharge: 0
