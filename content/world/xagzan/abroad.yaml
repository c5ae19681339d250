# Encounters that can happen anywhere: Xagzan far from home.
recruits:
  - id: xagzan-vozz
    name: Vozz-Vozz
    heritage: xagzan
    skills: {machines: adept, locks: apprentice}

scenes:
  - id: xagzan-zixa-gate
    kind: encounter
    title: The Sorcerer's Daughter
    weight: 5
    cast: [zixa]
    tags: [crowd]
    text: >
      Some refugees have brought their farm gate with them, and have tied a young Xagzan woman to it,
      having heard that her kind can be sent home through one. They are swinging it open and shut, harder
      each time. She wears a frost-burnt coat, and could kill them all with a word.

      "Yes, the Receiver is my father," she says, as she goes by. "I am trying. To stop him." A man is
      coming with paraffin.
    choices:
      - id: speak
        label: Speak up for her
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {hero} asks the man with the can what his farm was called. By the time he has told you, he
            has put it down.
          goto: xagzan-zixa-untied
        failure:
          text: >
            You get her off the gate in the end, by standing where the stones are landing.
          effects: [{harm-all: light}]
          goto: xagzan-zixa-untied
      - id: colours
        label: Vouch for her, in colours that cannot lie
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            {hero} says, "I believe her," and stays blue. Then, "I will kill the next who touches that
            gate," and stays blue. They let her go, and spread the word that you are the sorcerer's
            friends.
          effects: [{standing: {clurian: -1}}]
          goto: xagzan-zixa-untied
        failure:
          text: >
            A streak of doubt shows at the throat. You have to cut her loose and carry her off through
            the pitchforks.
          effects: [{harm: light}]
          goto: xagzan-zixa-untied
      - id: fight
        label: Draw, and cut her down
        fight:
          foes: [bandit, bandit, feuding-cousin]
          range: close
          won:
            text: >
              Most of them never had any fight in them. They stand about in the road, with nowhere to go
              home to.
            goto: xagzan-zixa-untied
          lost:
            text: >
              There is a flash, and you are lying a mile from the mob. She is sitting beside you, with a
              new grey streak in her hair.
            goto: xagzan-zixa-untied
      - id: hostage
        label: Tell them she is worth more as a hostage
        text: >
          They see the sense of it, and shut her in a corn bin on their cart. The Receiver will have to
          stop and treat with them. She looks at you until the lid comes down.
        effects:
          - {flag: zixa-handed-over}
          - {rival: 4}
          - {deed: "You gave the Receiver's daughter to a mob, as a hostage."}

  - id: xagzan-zixa-untied
    text: >
      Her name is Zixa-Zixa. She tells you about Xag, her people's world, where the sun has gone out, and
      about her mother, who stayed, and whose heart is slowing in her father's chest.

      "He will put out your Lamp to warm her. I want him stopped, and I want her alive. I know that is two
      things." She asks to be told what you have, and where you are going next.
    choices:
      - id: trust
        label: Tell her everything, and share your food
        text: >
          She eats like someone brought up on rations, and writes nothing down. But she is a poor liar,
          and her father asks after her by every post. He will learn a little from how she says that she
          is well.
        effects:
          - {supplies: -1}
          - {rival: -1}
          - {flag: zixa-trusted}
          - {deed: "You trusted Zixa-Zixa, the Receiver's daughter."}
      - id: pump
        label: Learn her father's plans, and hide yours
        text: >
          She gives you his routes and his hours, and waits. Then she nods, buttons the burnt coat, and
          goes on alone.
        effects: [{rival: 2}, {rumour: 1}]

  - id: xagzan-zixa-ransomed
    kind: encounter
    title: Received With Thanks
    when: {flag: zixa-handed-over}
    tags: [sorcery, corpse]
    text: >
      The refugees who took Zixa-Zixa hostage are standing in the road, and her father has been for her.
      One still holds the can of paraffin. They are warm, and their eyes are open, and about once an hour
      each takes a breath. The corn bin lies on its side. A receipt has been pinned to it, for one
      daughter, damaged.

      At the foot is added: "I am told that this was your idea." A marine sergeant has laid an ambush
      behind the cart, and you hear a raygun cocked.
    choices:
      - id: fight
        label: Answer for it with your weapons
        fight:
          foes: [marine-sergeant, rocket-marine, rocket-marine]
          won:
            text: >
              The sergeant had their stolen hours in a flask. You go along the row with it, and there is
              a drop over.
            effects: [{item: spare-beats}, {standing: {clurian: 1}}]
      - id: hide
        label: Stand among the stopped, and do not blink
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            The marines were looking the other way. They count heads twice, get different answers, and
            fly off, leaving their lunch.
          effects: [{supplies: 2}]
        failure:
          text: >
            The sergeant walks down the row with a hatpin.
          effects: [{harm: serious}]
      - id: write
        label: Send back an apology, and damages
        cost: {coin: 8}
        text: >
          The sergeant signs for it. An hour later, all at once, thirty people finish screaming.
        effects: [{deed: "You paid the Receiver damages for his daughter."}]

  - id: xagzan-cutter-returns
    kind: encounter
    title: Late Back From Lunch
    when: {flag: xagzan-cutter-freed}
    tags: [machine]
    text: >
      A slit opens in the air, and the gatecutter whom you freed from the glass climbs out of it. Her name
      is Vozz-Vozz. She has been to the camp, and her lodgings, and the place where her sister's house
      was. She has also had a look at the rim.

      "We guaranteed that work for a thousand years," she says. "It's a disgrace. Who is seeing to it?"
      You admit that you are.
    choices:
      - id: join
        label: Ask her to come along
        text: >
          She ties her apron tighter. At night she sleeps with one arm over her face.
        effects: [{recruit: xagzan-vozz}]
      - id: rim
        label: Send her to patch the rim
        text: >
          She borrows a knife and some string, and steps back into the slit. That evening there is a
          line of tiny stitches across the sunset.
        effects: [{doom: -2}]
      - id: fork
        label: Borrow her fork, which opens warp gates
        text: >
          "On the knee, never on a table." She watches you put it away, and then seems not to know what
          to do with her hands.
        effects: [{item: gate-fork}]
