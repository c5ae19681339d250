# A side quest: a miser's last quarter of an hour.
quests:
  - id: xagzan-nine-hundred
    title: Nine Hundred Beats
    people: xagzan
    rumoured: true
    summary: >
      Old Izzog of Zug-Azzam has never cast a spell or climbed a slope, and is down to nine hundred
      beats. He has slowed them to a few an hour, and is advertising for advice on how to spend them.
    stages:
      - {scene: xagzan-miser-bed, site: zug-azzam, lead: Advise old Izzog in Zug-Azzam.}
      - {scene: xagzan-miser-heirs, site: shut-gate, lead: Carry Izzog to the Shut Gate.}

scenes:
  - id: xagzan-miser-bed
    kind: quest
    title: The Balance
    text: >
      Old Izzog, who advertised for advice on spending his last heartbeats, is two hundred and six, and
      lies in a tank of cool oil with only his face out. He speaks by looking at letters on a card. At an
      ordinary pace he has a quarter of an hour.

      I WAS KEEPING IT FOR SOMETHING, he spells. I FORGET WHAT.

      In the passage two great-nephews are waiting, with a funnel and a bottle, to draw off whatever he
      leaves.
    choices:
      - id: search
        label: Find out what he was saving for
        check: {skill: notice, difficulty: average}
        success:
          text: >
            Behind a drawer is a child's drawing of the Shut Gate, with a stick figure knocking on it.
            WHEN I AM BIG, it says. A tear slides off into the oil.
          effects: [{flag: xagzan-miser-drawing}, {stage: xagzan-miser-heirs}]
        failure:
          text: >
            Two centuries have left nothing in the house but string. All that you can learn is that he
            likes his tank to face east, towards the Shut Gate. The search has worn you out.
          effects: [{condition-all: weary}, {stage: xagzan-miser-heirs}]
      - id: deduce
        label: Infer it from the wear on the card
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            Four letters have been stared almost away, and {hero} sees that one is wanted twice.
            KNOCK. "On the Shut Gate, obviously. Since boyhood."
          effects: [{flag: xagzan-miser-drawing}, {stage: xagzan-miser-heirs}]
        failure:
          text: >
            {hero} proves at length that he wanted a goat. It costs him thirty beats to get as far as
            GATE.
          effects: [{condition: shaken}, {stage: xagzan-miser-heirs}]
      - id: bottle
        label: Give him up to the nephews, for a cut
        text: >
          He looks at Y, and then E, and does not bother with the rest. The nephews are quick with the
          funnel, and give you a commission.
        effects:
          - {coin: 7}
          - {item: spare-beats}
          - {deed: "You advised old Izzog to die with his savings intact."}
          - {fail: xagzan-nine-hundred}

  - id: xagzan-miser-heirs
    kind: quest
    title: Expectations
    text: >
      You have wheeled old Izzog's tank to within a bowshot of the Shut Gate when his nephews step out
      from behind a hummock, with cudgels. They have borrowed for years against the heartbeats that he
      will leave, and their lender is not a patient man. The younger has a paper bag, already blown up.
      One bang would kill the old man, and leave them the change. "Stand away from the tank," says the
      elder.
    choices:
      - id: fight
        label: Stand between them and the tank
        fight:
          foes: [spendthrift, bandit, bandit]
          won:
            text: >
              The elder nephew and his hired men limp off. The younger lets the air out of the bag, very
              gently.
            goto: xagzan-miser-spending
          lost:
            text: >
              You hear the bang from where you lie, and then the gurgle of the funnel.
            effects: [{fail: xagzan-nine-hundred}]
          fled:
            text: >
              The handcart is too slow to bring. Izzog's eyes follow you, looking for a letter.
            effects: [{fail: xagzan-nine-hundred}]
      - id: dead
        label: Tell them that he died on the way
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            Izzog, who has had two centuries of practice, lies perfectly still. The elder nephew holds a
            mirror to him, swears, and goes off to pack before the lender hears. In the oil, one eye
            opens.
          goto: xagzan-miser-spending
        failure:
          text: >
            "Then he won't mind this," says the younger, and raises the bag. {hero} dives on it and
            smothers the bang, and is cudgelled until the nephews lose heart.
          effects: [{harm: serious}]
          goto: xagzan-miser-spending
      - id: buy
        label: Buy out their inheritance
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            {hero} deducts wastage, duty and the cost of the bottle, and they go away thankful to owe
            you nothing.
          goto: xagzan-miser-spending
        failure:
          text: >
            They know the price of a beat to the farthing, and get it out of your purse.
          effects: [{coin: -9}]
          goto: xagzan-miser-spending

  - id: xagzan-miser-spending
    text: >
      You lift him out. He lets his hearts go, and colour runs up him like flame up a curtain. He
      stands. He says "Oh!" at the wind, and "Oh!" at his feet. Round his hands the air is shaking with
      a lifetime of unused sorcery.

      "Twelve minutes," says Izzog, in a fine, loud voice. "Quickly, now. What's the best thing?"
    choices:
      - id: knock
        label: Tell him to knock on the Shut Gate
        when: {flag: xagzan-miser-drawing}
        text: >
          He knocks three times, and the whole plain rings. He has a minute left, and spends it
          listening. Just after it ends, from very far inside the ice, someone knocks back. Wherever the
          Receiver is, he has heard it too, and sits down.
        effects:
          - {rival: 5}
          - {standing: {xagzan: 1}}
          - {deed: "You brought old Izzog to knock on the Shut Gate, and Xag answered."}
          - {complete: xagzan-nine-hundred}
      - id: rim
        label: Ask him to push back the Cosmos
        text: >
          He turns to the rim and leans. All along the edge of the world, slabs settle into their holes.
          He is laughing when he falls, and weighs no more than a coat.
        effects:
          - {doom: -2}
          - {deed: "Old Izzog spent his savings to hold back the Cosmos, on your advice."}
          - {complete: xagzan-nine-hundred}
      - id: run
        label: Tell him to run, just for the feel of it
        text: >
          He goes off across the glass with his knees up, whooping, and gets nearly half a mile. You
          have never seen anyone enjoy anything so much. His purse is in the tank, labelled FOR ADVICE.
        effects:
          - {coin: 14}
          - {condition-all: inspired}
          - {deed: "You told old Izzog to run."}
          - {complete: xagzan-nine-hundred}
