flaws:
  - id: soft-touch
    name: Soft Touch
    text: >
      You know that it is probably a lie, but suppose it isn't? Beggars and children set you off.
    triggers: [{tag: beggar}, {tag: child}]
    scenes: [soft-touch-leg, soft-touch-widow, soft-touch-cart]
    reckoning: soft-touch-eldest

scenes:
  - id: soft-touch-leg
    kind: flaw
    title: Five Little Ones
    text: >
      A beggar called Mr Lovibond has lost a leg to the Cosmos, he says. It is strapped up behind him, and you
      can see the boot. He asks nothing for himself, he tells {hero}, only for these: and five children step
      out in order of size and cough. The eldest, a girl of twelve, does it with her eyes on the ground.
    choices:
      - id: give
        label: Give anyway, for the children's sake
        flaw: give-in
        text: >
          He blesses {hero} by name, having asked how it is spelt, and inquires which way you will
          be going.
        effects: [{coin: -4}, {clock: {soft-touch-given: 1}}]
      - id: boot
        label: Mention the boot
        flaw: resist
        check: {skill: intimidation}
        success:
          text: >
            He cries that it is a miracle, and walks off on it. The eldest girl gives {hero} a look of pure
            gratitude. But he has smelt a soft heart, and asks a carter which way you are going.
        failure:
          text: >
            The smallest one starts crying in earnest. {hero} pays for the leg, and then for the
            remark.
          effects: [{coin: -7}, {clock: {soft-touch-given: 1}}]
      - id: cousin
        label: Prove him a cousin, and ask for a loan
        when: {heritage: clurian}
        check: {skill: cousinry}
        success:
          text: >
            {hero} gets him through a great-aunt. He pays up like a man having a tooth drawn.
          effects: [{coin: 2}]
        failure:
          text: >
            He is a cousin, and your side owes his.
          effects: [{coin: -5}]

  - id: soft-touch-widow
    kind: flaw
    title: The Widow
    text: >
      A veiled widow with the moustache of Mr Lovibond, the beggar, is waiting where {hero} is bound to pass.
      The same five children have been rearranged. They have walked hard to get in front of you, and this time
      the smallest has no shoes, and is looking at the food bag without any acting at all.
    choices:
      - id: feed
        label: Open the food bag
        flaw: give-in
        text: >
          They eat like a fire. The eldest takes hers last. "I wish you wouldn't," she says, and
          finishes it.
        effects: [{supplies: -3}, {clock: {soft-touch-given: 1}}]
      - id: peer
        label: See what is in the widow's basket
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            Two hams and a pair of small shoes. {hero} sees them handed out. "He'd find work," the eldest
            whispers, "if ever the begging stopped."
        failure:
          text: >
            It holds one onion. In shame, {hero} gives them dinner and something to sell.
          effects: [{supplies: -3}, {lose-gear: 1}]

  - id: soft-touch-cart
    kind: flaw
    title: The Late Mr Lovibond
    text: >
      Mr Lovibond, the beggar, is dead today. He lies on a handcart with a lily, breathing as little as he
      can, while five children try to push him uphill to a decent grave. The cart is really very heavy, and it
      is really rolling back on them.
    choices:
      - id: push
        label: Take the handles
        flaw: give-in
        text: >
          The family plot proves to be miles off your road, and next to an inn, where he rallies.
        effects: [{haste: -2}, {clock: {soft-touch-given: 1}}]
      - id: raise
        label: Remark that you have dropped a coin
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            The deceased is off the cart before it could have landed. The children let go of the handles, and
            you see the state of their palms. So, for a moment, does he.
        failure:
          text: >
            He is a professional. {hero} dives for the runaway cart, stops it with a shin, and
            pushes it after all.
          effects: [{haste: -2}, {harm: light}]

  - id: soft-touch-eldest
    kind: flaw
    title: What Marl Wants
    text: >
      The eldest of the beggar Lovibond's children comes alone, and does not cough. Her name is Marl. "There's
      a mill that'll take us. Beds, and Da on the sacks. But he won't go while he thinks there's a penny in
      you, and you go such awful places." Her feet are tied up in rag. "He's coming now. He's going to do the
      blind one. Please say no."
    also:
      - when: {clock: {soft-touch-given: 2}}
        text: >
          She puts down a knotted sock. She has been stealing it back from him, a little at a time.
        effects: [{coin: 5}]
    choices:
      - id: refuse
        label: Say no, and go on saying it
        check: {skill: nerve}
        success:
          text: >
            He does the blind one, the dying one and, at the end, himself. That is the hardest. Then
            he asks Marl how far it is to this mill.
          effects: [{overcome: soft-touch}]
        failure:
          text: >
            {hero} says no beautifully, then calls him back and opens the purse. Marl picks up the
            smallest and starts walking.
          effects: [{coin: -5}]
      - id: march
        label: March him to the mill yourself
        cost: {days: 1}
        text: >
          He has three seizures on the way, and {hero} waits out each without reaching for a penny.
          You leave him under a sack, astonished. Marl is already asleep.
        effects: [{overcome: soft-touch}, {deed: "You refused Mr Lovibond, and got his children beds."}]
      - id: retain
        label: Stay soft, and pay him for road gossip
        text: >
          Beggars hear everything, and he is worth the money. Marl reties her rags.
        effects: [{coin: -2}, {rumour: 2}, {foresee: 3}]

epilogues:
  - id: soft-touch-after
    hero: true
    when: {overcame: soft-touch, won: true}
    text: >
      {hero} runs the relief fund for the rim, and is known as a terror, who asks to see the other
      leg. More people get fed than ever before. Marl Lovibond keeps the books, in good boots.
