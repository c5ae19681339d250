quests:
  - id: great-brain-hot-idea
    people: great-brain
    title: A Train of Thought
    rumoured: true
    summary: >
      Emerita Lemmula had an idea on her way to breakfast in Ibid, last week, and has not finished having it.
      She has melted through the street and is still going down. Three colleagues went to ask what it was. Now
      there are four holes.
    stages:
      - {scene: great-brain-idea-street, site: ibid, lead: "Go down the hole in Sequitur Street, Ibid, before the town follows it."}

foes:
  - id: great-brain-corollary
    name: corollary
    text: A shape of hard steam with more corners than it has room for. It follows from what she is thinking, and then it follows you.
    threat: 1
    weapon: {force: common}
    morale: mindless
    tags: [horror]
    trick:
      intent: is turning a side to {hero} that it should not have
      text: "{hero} begins to see how it works, and smells scorching hair."
      save: {skill: nerve}
      effects: [{harm: graze}, {condition: dazzled}]
      every: 0

scenes:
  - id: great-brain-idea-street
    kind: quest
    title: Sequitur Street
    tags: [fire, height]
    text: >
      Emerita Lemmula is thinking so hard that she has melted a shaft through the street. The houses lean in over
      the red glow. Her bearer sits on the edge, bandaged from the ears to the elbows. He held on for two days.

      "It's catching," he says. "She mutters it. You hear a bit, and you think, well, that's true, and then you think
      the next bit. Professor Scholium's eyes went white, like a fish's when it's done."
    choices:
      - id: wax
        label: Stop your ears with hot wax
        text: >
          He pours it himself. You go down the rope in perfect silence, past three side shafts, each with something
          at the end of it like a burnt loaf.
        effects: [{condition-all: deafened}]
        goto: great-brain-idea-shaft
      - id: sing
        label: Sing all the way down, to drown it
        check: {skill: performance}
        success:
          text: >
            You know one song with ninety verses, about a drommet. No thought of any kind can live in it.
          goto: great-brain-idea-shaft
        failure:
          text: >
            {hero} stops for breath, and hears one sentence. They are so obviously right. You have to pack that head
            in snow before going on.
          effects: [{condition: fevered}]
          goto: great-brain-idea-shaft
      - id: boom
        label: Fill the shaft with one long croak
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            The note lasts to the bottom, and brings down enough snow to keep you all cool.
          effects: [{grit: 1}]
          goto: great-brain-idea-shaft
        failure:
          text: >
            Halfway down, the croak begins to come out in numbered points. You hit {hero} until it stops.
          effects: [{harm: light}]
          goto: great-brain-idea-shaft

  - id: great-brain-idea-shaft
    text: >
      The shaft opens into a dome of boiling fog. Down here the idea has begun to have consequences. They drift out
      of the steam as solid shapes, waist high, turning themselves inside out, and where one brushes the rope, the
      rope is afterwards a ring with no ends.
    choices:
      - id: fight
        label: Fight through the shapes
        fight:
          foes: [great-brain-corollary, great-brain-corollary, great-brain-corollary]
          range: close
          won: {goto: great-brain-idea-lemmula}
          lost: &great-brain-idea-abandoned
            text: >
              The bearer drags you up the shaft with his burnt hands. That night Sequitur Street goes down the hole,
              and the glow is put out by the Faculty of Law.
            effects: [{standing: {great-brain: -1}}, {fail: great-brain-hot-idea}]
          fled: *great-brain-idea-abandoned
      - id: swim
        label: Swim under them, through the melt
        check: {skill: waters}
        success:
          text: >
            It is ice water at the bottom and tea at the top. You keep to the middle.
          goto: great-brain-idea-lemmula
        failure:
          text: >
            You come up too near her, where it is on the boil.
          effects: [{harm-all: light}]
          goto: great-brain-idea-lemmula

  - id: great-brain-idea-lemmula
    text: >
      Lemmula floats on her own steam, with the skull lit from within like a turnip lantern. You can see the thought
      going round. She has scratched its title on the wall: HOW THE LEAK MIGHT BE SLOWED.

      She needs perhaps another hour, and it will kill her. Her hair has gone, and her eyelids are going. She sees
      you, and holds up one small finger, as one does to a waiter.
    choices:
      - id: finish
        label: Let her finish and die, to slow the Cosmos
        text: >
          She writes one line, underlines it, and goes out. It is quite simple, and gangs are at work on the rim by
          evening. Her bearer asks whether she said anything about him.
        effects:
          - {doom: -3}
          - {deed: "You let Emerita Lemmula think herself to death, and it slowed the Cosmos."}
          - {complete: great-brain-hot-idea}
      - id: interrupt
        label: "Distract her: save her life, lose the idea"
        text: >
          {hero} asks whether she left the gas on. The light wavers. "Did I?" she says. "Now, where was I?" The idea
          has gone for good. Her bearer carries her home on his blisters, and sends you his savings.
        effects:
          - {coin: 12}
          - {standing: {great-brain: 1}}
          - {deed: "You interrupted the greatest idea of the age, and saved the woman having it."}
          - {complete: great-brain-hot-idea}
      - id: nurse
        label: Nurse her through it, risking both
        check: {skill: medicine, difficulty: difficult}
        success:
          text: >
            {hero} lets blood, packs ice and props her tongue, for an hour, inside an oven. She gets the line written.
            She will never again think of anything harder than lunch, and says that she is looking forward to it.
          effects:
            - {doom: -3}
            - {standing: {great-brain: 1}}
            - {deed: "You nursed Emerita Lemmula through to her conclusion."}
            - {complete: great-brain-hot-idea}
        failure:
          text: >
            The ice goes on too suddenly, and there is a crack like a jug. She had written "All one need do is".
          effects: [{harm: light}, {fail: great-brain-hot-idea}]
