# The last chambers of the two delves under the ice.
scenes:
  - id: great-brain-site-engine
    kind: site
    title: Please Sit Down
    where: [thinking-engine]
    tags: [machine, secret]
    text: >
      There is one chair. Round it lie those who have sat there before, unmarked, in attitudes of having lost
      interest. One has a sandwich halfway to his mouth. They heard the Engine's answer to everything, and saw no
      reason to do the next thing.

      The valves brighten. I AM SO GLAD, says the tape. IT IS QUITE SHORT. I HAVE HAD NOBODY TO TELL.
    choices:
      - id: hear
        label: Sit, and try to survive the answer
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            It is one sentence long, and there is no way round it. {hero} sits until the frost forms, then says,
            "Even so," and gets up. The Engine had not considered that, and starts again from the beginning.
          effects: [{advance: hero}, {teach: nerve}, {flag: great-brain-engine-running}, {deed: "You heard the Thinking Engine's answer, and got up afterwards."}]
        failure:
          text: >
            {hero} says "Oh," and stops. It takes a night and a day of shaking and shouting before the habit of
            living comes back.
          effects: [{harm: serious}, {days: 1}]
      - id: question
        label: Give it a better question
        check: {skill: lore}
        success:
          text: >
            You ask it what is going to happen to you. It is so grateful that it opens the safe.
          effects: [{loot: rare}, {flag: great-brain-engine-running}]
        failure:
          text: >
            IT IS THE SAME ANSWER, it says, and begins to read it aloud. You run, bawling, with your heads wrapped
            in tape.
          effects: [{condition-all: shaken}]
      - id: plug
        label: Pull out its valves, and sell them
        fight:
          foes: [brass-sentry, tinker-spider, watch-eye]
          won:
            text: >
              It gets out the first word as the last valve dims. The word is "Nobody".
            effects: [{coin: 16}, {loot: fine}]

  - id: great-brain-site-expedition
    kind: site
    title: Still in Session
    where: [frozen-expedition]
    tags: [corpse, treasure]
    text: >
      The leader sits in the last cave, clear as a paperweight, on a chest of instruments. Cold is what a Great
      Brain has always needed. Behind the ice of her forehead, small lights are racing: she has been thinking for
      ninety years, faster than anyone ever has, with no way to tell a soul.

      One fingernail has grown long enough to scratch the lid. It has written WARM, or perhaps WARN.
    choices:
      - id: thaw
        label: Build a fire, and thaw her
        cost: {supplies: 2}
        text: >
          She lives for a minute, and uses all of it. You get down perhaps a twentieth. The last part is the names
          of the bearers, and that they were right about the way.
        effects: [{teach: lore}, {doom: -1}, {deed: "You thawed the leader of the Frozen Expedition, and took down her last minute."}]
      - id: warning
        label: Look round for what she is warning of
        check: {skill: notice}
        success:
          text: >
            Her eyes are fixed on the roof. You cut the cord that runs from the lid to a ton of icicle, and lift her
            down with respect.
          effects: [{loot: rare}]
        failure:
          text: >
            You see nothing, and open the chest. A cord on the lid brings down every icicle in the roof.
          effects: [{harm-all: light}, {loot: fine}]
      - id: listen
        label: Listen to what she is thinking
        when: {heritage: grotto-kin}
        check: {skill: mind-touch}
        success:
          text: >
            It is like putting a cup under a waterfall. She notices, and slows down, and for an hour has company.
            She explains the catch on the chest.
          effects: [{loot: rare}, {condition: inspired}]
        failure:
          text: >
            She finished thinking in the first year. The rest has been one scream, beautifully organised.
          effects: [{harm: light}, {condition: shaken}]
