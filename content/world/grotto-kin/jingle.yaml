# A side quest: a tune that leaves no room for anything else.
quests:
  - id: grotto-kin-jingle
    title: Bright As Day
    people: grotto-kin
    rumoured: true
    summary: >
      A Tellurian soap jingle has got into Sill, where everyone hears everyone think. It was funny for a
      week. Now those who caught it first have stopped eating. They stand in a cave, smiling, all facing
      the same way.
    stages:
      - {scene: grotto-kin-jingle-ward, site: sill, lead: Visit the sick in Sill.}
      - {scene: grotto-kin-jingle-source, site: coal-hole, lead: Follow the tune down the Coal Hole.}

scenes:
  - id: grotto-kin-jingle-ward
    kind: quest
    title: The Ward
    tags: [crowd, dark]
    text: >
      You have come about the soap jingle that is emptying minds in Sill. Its victims sway in the dark.
      Their lips have split from smiling. The nurse is an Automaton, who cannot catch it. She shows you
      the words on a card.

      SUDSO, SUDSO, BRIGHT AS DAY. WASHES EVERYTHING AWAY.

      "It does," she says. "That one had a name on Monday." They all face the Coal Hole. Some are walking
      on the spot.
    choices:
      - id: examine
        label: Examine the worst of them
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            His pulse keeps the beat, with a stumble in every third bar. Three short, three long, three
            short. It is a distress call, and someone is hiding it in the tune.
          effects: [{flag: grotto-kin-jingle-signal}]
        failure:
          text: >
            {hero} leans too close, and comes away humming.
          effects: [{condition: deafened}]
        effects: [{stage: grotto-kin-jingle-source}]
      - id: hear
        label: Let the tune in, and listen behind it
        cost: {harm: light}
        text: >
          It scours. {hero} loses a birthday and the word for elbow. But far back, under the tune, someone
          is calling for help.
        effects: [{flag: grotto-kin-jingle-signal}, {stage: grotto-kin-jingle-source}]
      - id: wax
        label: Go straight to where they are facing
        text: >
          The nurse gives you wax for your ears, and says that it will not help. As you leave, all the
          heads turn a little, to see round you.
        effects: [{stage: grotto-kin-jingle-source}]

  - id: grotto-kin-jingle-source
    kind: quest
    title: A Word from Our Sponsor
    tags: [dark, machine]
    text: >
      You trace the jingle a mile down the tiled road, to where the roof has fallen on a soap van. A tin
      housewife revolves on top of it, singing. Some of the sick have got here before you. They have stood
      so long that they have sunk to the shins.

      They turn, beaming. They have picked up stones. They will not have it switched off.
    choices:
      - id: fight
        label: Beat a way to the van
        fight:
          foes: [mind-wringer, wall-lurker]
          range: close
          won:
            text: >
              They keep time even lying down.
            goto: grotto-kin-jingle-van
          lost: {goto: grotto-kin-jingle-washed}
          fled: {goto: grotto-kin-jingle-washed}
      - id: sing
        label: Smile, sing, and shuffle through
        check: {skill: performance, difficulty: average}
        success:
          text: >
            It is easy. It is so easy. At the van, you have to slap {hero} twice.
          goto: grotto-kin-jingle-van
        failure:
          text: >
            {hero} comes in flat. They stone you in rhythm, and you crawl the rest.
          effects: [{harm-all: light}]
          goto: grotto-kin-jingle-van
      - id: shoot
        label: Shoot the needle off the record
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            One shot, between two heads. They drop their stones. The song goes on, very thinly, from inside
            the van.
          goto: grotto-kin-jingle-van
        failure:
          text: >
            The record jumps. AWAY, it sings. AWAY. AWAY. They throw everything they have.
          effects: [{harm: serious}]
          goto: grotto-kin-jingle-van

  - id: grotto-kin-jingle-van
    tags: [corpse]
    text: >
      The salesman has been dead for a month. He lived on soap. Beside him, a Kin girl is pinned through
      the thigh by an iron strut, and iron is the one thing she never learnt to pass.

      She is alive. A month of the record has washed out every other thought, so she has been screaming
      the jingle into every mind in Sill, for help.
    choices:
      - id: answer
        label: Tell her that the message got through
        when: {flag: grotto-kin-jingle-signal}
        text: >
          You tap it on the strut. Received. She stops in the middle of a bar. In the quiet she lets you
          lift her off.
        goto: grotto-kin-jingle-quiet
      - id: lift
        label: Get the strut out, tune and all
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            This close it is like a drill. {hero} holds on to one name, and heaves. She faints. It stops.
          goto: grotto-kin-jingle-quiet
        failure: {goto: grotto-kin-jingle-washed}
      - id: end
        label: Kill her, and be sure of stopping it
        text: >
          It takes one blow. She was on "bright". Sill pays you, and asks nothing, and knows.
        effects:
          - {coin: 14}
          - {condition: shaken}
          - {deed: "You killed the girl in the soap van, to save Sill from her song."}
          - {complete: grotto-kin-jingle}

  - id: grotto-kin-jingle-quiet
    text: >
      In Sill, the sick sit down and ask what day it is. The girl will have to be taught everything again.
      Her father begins with his own name. He gives you the salesman's takings, and something that was
      found in the van.
    effects:
      - {coin: 8}
      - {loot: fine}
      - {standing: {grotto-kin: 2}}
      - {flag: grotto-kin-girl-saved}
      - {deed: "You carried the girl out of the soap van, and the jingle stopped."}
      - {complete: grotto-kin-jingle}

  - id: grotto-kin-jingle-washed
    text: >
      You are very happy. You are very clean.

      Then the nurse is wheeling you up the chute in a coal tub. It has been a whole day. The song has
      stopped by itself, she says. Whoever was singing has died.
    effects:
      - {days: 1}
      - {deed: "You stood smiling in the Coal Hole while the singer died."}
      - {fail: grotto-kin-jingle}
