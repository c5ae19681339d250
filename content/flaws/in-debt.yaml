flaws:
  - id: in-debt
    name: In Debt
    text: >
      You owe a Grotto Kin pawnbroker, who takes coin or memories, and you cannot recall what the loan was
      for. She turns up in towns, and wherever money changes hands.
    triggers: [{tag: bargain}, {in-town: true}]
    scenes: [in-debt-interest, in-debt-advance, in-debt-sale]
    reckoning: in-debt-principal

scenes:
  - id: in-debt-interest
    kind: flaw
    title: Quarter Day
    text: >
      {hero} owes money to Mother Sool, a Grotto Kin pawnbroker, and cannot remember what the loan was for.
      She rises out of the ground as far as the waist, under a black parasol. Her coat is hung with little
      bottles, each holding a pawned memory. "The interest, please." One blue bottle she keeps buttoned in an
      inside pocket. "No. That is your security."
    choices:
      - id: pay
        label: Pay up, and ask no questions
        flaw: give-in
        text: >
          She bites each coin. "Always so prompt," she says, sinking. "You said that you would be."
        effects: [{coin: -4}, {flag: in-debt-prompt}]
      - id: dispute
        label: Dispute the interest
        flaw: resist
        check: {skill: haggling}
        success:
          text: >
            She has counted one quarter twice, and lets this one go. While her ledger is open, {hero} reads
            the first entry upside down: TO ONE SEAT ON A CART.
        failure:
          text: >
            She takes the coin, and then reaches in for the costs. {hero} used to know a song.
          effects: [{coin: -5}, {condition: shaken}]
      - id: aunts
        label: Have an Aunt stand surety
        when: {heritage: clurian}
        text: >
          {hero} ties a knot in an Aunt's name, without asking her. Mother Sool accepts it. The Aunt will hear
          by Tuesday.
        effects: [{standing: {clurian: -1}}]
  - id: in-debt-advance
    kind: flaw
    title: A Further Advance
    text: >
      A pale hand comes up between {hero}'s belongings and lays out coin in a row. "You look short," says
      Mother Sool the pawnbroker, below. "I could take a small thing. The smell of rain. A birthday." The blue
      bottle clinks in her pocket, and for an instant {hero} hears a cart going away.
    choices:
      - id: borrow
        label: Pawn a birthday
        flaw: give-in
        text: >
          It comes out like a tooth, and brings some roots with it. For days {hero} stops in the middle of
          things, feeling the gap.
        effects: [{coin: 2}, {condition: fevered}]
      - id: refuse
        label: Work out what she is really after
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            Every memory that she asks for has the same gap in it, about the size of a child. She is tidying
            up after something. {hero} pushes the coins back underground.
        failure:
          text: >
            Thinking so hard brings everything to the surface. She skims it, and charges for the visit.
          effects: [{coin: -3}, {condition: fevered}]
  - id: in-debt-sale
    kind: flaw
    title: Unredeemed Pledges
    text: >
      Mother Sool has spread a cloth and is selling off pawned memories. A fat stranger has a bottle to his
      ear, and tears of pleasure on his cheeks. The label bears {hero}'s name and the words FIRST SNOW. "Is
      there any more of this one?" he asks.
    choices:
      - id: outbid
        label: Outbid him, with your rations
        flaw: give-in
        text: >
          It is a good snow. Somebody small is in it, pulling at {hero}, but the face has been cut out.
        effects: [{supplies: -3}]
      - id: lift
        label: Lift it from his pocket
        flaw: resist
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            He goes home with a bottle of ditchwater. {hero} uncorks the real one. It is a good snow, and
            somebody small is laughing in it, with the face cut out.
        failure:
          text: >
            It smashes. Snow falls briefly on everyone, and you are billed for it.
          effects: [{coin: -5}, {condition-all: chilled}]
  - id: in-debt-principal
    kind: flaw
    title: The Principal
    text: >
      "I am closing the shop," says Mother Sool. "The stoppers will not stay in." She lets {hero} hold the
      blue bottle to the light. In it a cart is leaving a plague town, with one seat bought at a dreadful
      price, and a child in that seat, looking back.

      "Your foster child. You borrowed her fare, and pawned the memory of her, so that you would not follow
      and carry the fever. Redeem it, or I have a buyer."
    choices:
      - id: redeem
        label: Pay off the whole loan
        when: {not: {flag: in-debt-prompt}}
        cost: {coin: 12}
        goto: in-debt-uncorked
      - id: redeem-prompt
        label: Settle, at the good customer's rate
        when: {flag: in-debt-prompt}
        cost: {coin: 7}
        goto: in-debt-uncorked
      - id: hold
        label: Hold on to the bottle as she sinks
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            She goes down, and the bottle stays up. "Written off," says the ground.
          goto: in-debt-uncorked
        failure:
          text: >
            {hero} is dragged into solid rock, some way, and has to be dug out. By then it is hard to say what
            the fuss was about.
          effects: [{harm: serious}]
      - id: sell
        label: Let her sell it, and take a share
        text: >
          It fetches a good deal, though it does not quite clear the account. {hero} feels perfectly well.
        effects: [{coin: 12}]
  - id: in-debt-uncorked
    text: >
      The stopper comes out. Her name is Minnow, she hates crusts, and she will be seventeen by now. {hero}
      says the name over and over, and does not hear anyone suggest moving on.
    effects: [{overcome: in-debt}, {deed: "{hero} got a child's name back out of pawn."}]

epilogues:
  - id: in-debt-overcome
    hero: true
    when: {overcame: in-debt, won: true}
    text: >
      {hero} traced the cart through five villages, and found a tall young woman mending a roof. She had been
      saving up for years to go and ask a pawnbroker some questions.
