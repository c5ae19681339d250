flaws:
  - id: light-fingered
    name: Light-Fingered
    text: >
      Small things follow you out of rooms. Bargaining sets you off, and so does any town.
    triggers: [{tag: bargain}, {in-town: true}]
    scenes: [fingers-spoon, fingers-dare, fingers-whistle]
    reckoning: fingers-coat

scenes:
  - id: fingers-spoon
    kind: flaw
    title: The Spoon
    text: >
      {hero} has never left a room empty-handed. An old woman in an enormous overcoat bumps into {hero}, begs
      pardon, and sits down to rest with her eyes shut. She clinks. From the nearest of her many pockets
      sticks the handle of a mustard spoon, at an angle that is almost impertinent.
    choices:
      - id: lift
        label: Steal the spoon
        flaw: give-in
        text: >
          A lovely, clean lift. A mile on, {hero} finds a card where some of the money was. MRS
          TWILL. NICE WRIST. WATCH YOUR LEFT.
        effects: [{coin: -4}, {flag: fingers-spooned}]
      - id: guard
        label: Watch your own pockets instead
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            {hero} catches her hand on its way in. "Mrs Twill," she says, shaking it. "Fifty years a
            pickpocket, and that's the first time. I must be getting stiff." She seems to mean to keep in
            touch.
        failure:
          text: >
            {hero} can look at nothing but the spoon. Later there is a card in the purse, and room
            for it. MRS TWILL. DITHERER.
          effects: [{coin: -7}]

  - id: fingers-dare
    kind: flaw
    title: A Little Exercise
    text: >
      Mrs Twill, the old pickpocket, falls in beside {hero} and nods at an Automaton courier, who has stopped
      to oil a knee. A brass key hangs behind his neck. "I'd have had that once," she says. Her hands are up
      her sleeves, and the sleeves are trembling. "Go on. Let me see it done."
    choices:
      - id: show
        label: Steal the key, to please her
        flaw: give-in
        text: >
          She sighs like someone at a concert, and pockets it. It was the key that winds him. He is
          found next day, and has a perfect record of {hero}'s face.
        effects: [{standing: {automaton: -1}}, {flag: fingers-key}]
      - id: decline
        label: Work out what the key is for
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            It winds him, and without it he would stop where he stood. {hero} says so. "I never think what
            they're for," says Mrs Twill. "I only keep them." Her coat drags on the ground.
        failure:
          text: >
            {hero} is still wondering, and holding it, when he turns round and shuts a hand like a
            vice.
          effects: [{standing: {automaton: -1}}, {harm: light}]
      - id: ghost
        label: Show her a hand going through a pocket
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            {hero} takes a coin from her innermost lining. She calls it cheating, and forgets the
            courier.
          effects: [{coin: 1}]
        failure:
          text: >
            She keeps a mousetrap in that one.
          effects: [{harm: light}]

  - id: fingers-whistle
    kind: flaw
    title: Keeping in Practice
    text: >
      A tinker has left his tray unattended, and on it is a little glass drommet of no use to anybody. There
      is no one to see. {hero} can hear just what Mrs Twill would say about the approach: from the left,
      slowly, thinking of something else.
    choices:
      - id: palm
        label: Pocket the glass drommet
        flaw: give-in
        text: >
          It is a tinker's decoy, and bursts. The dye is orange, and known everywhere.
        effects: [{condition: marked}, {harm: graze}]
      - id: buy
        label: Find him, and ask the price
        flaw: resist
        check: {skill: haggling}
        success:
          text: >
            Once it is for sale, {hero} does not want it. It is full of thief's dye, the tinker says. He has
            set it out ever since some old woman took his dead wife's thimble.
        failure:
          text: >
            During the discussion it gets into {hero}'s sleeve, and bursts there. He names a new
            price.
          effects: [{condition: marked}, {coin: -5}]

  - id: fingers-coat
    kind: flaw
    title: The Overcoat
    text: >
      Mrs Twill is sitting against a milestone, and cannot get up for the weight of her coat.
      Everything that she ever took is in it, labelled. She never sold a thing. "I only wanted
      something of everybody's," she says. Half those people are in the refugee camp over the rise,
      with nothing from home at all, and her fingers will no longer close.
    also:
      - when: {flag: fingers-key}
        text: >
          The courier's key is on top. She has written SORRY on the label.
    choices:
      - id: reverse
        label: Slip it all back into its owners' pockets
        check: {skill: stealing}
        success:
          text: >
            {hero} goes through the camp like a breeze. Behind, one after another, people stop dead
            and draw out a thimble, a doorknob, a milk tooth. No theft will ever come up to it.
          effects: [{overcome: light-fingered}, {deed: "You picked a whole camp's pockets backwards."}]
        failure:
          text: >
            {hero} is caught at the third, in a coat full of evidence. She has died by the time you
            get back.
          effects: [{harm: light}, {coin: -3}]
      - id: openly
        label: Hand it back openly, and yours too
        cost: {days: 1}
        text: >
          It takes all day, and some of them spit. Mrs Twill goes in the evening, in her cardigan,
          weighing nothing.
        effects: [{overcome: light-fingered}]
        also:
          - when: {flag: fingers-spooned}
            text: >
              Nobody claims the mustard spoon. It was her own. The handle unscrews, and her burial
              money is inside.
            effects: [{coin: 6}]
      - id: inherit
        label: Take the coat, and carry on her work
        text: >
          "Nice wrist," she says, as it leaves her shoulders. It fits.
        effects: [{teach: stealing}, {loot: common}]

epilogues:
  - id: fingers-after
    hero: true
    when: {overcame: light-fingered, won: true}
    text: >
      People who have stood near {hero} in a crowd often get home to find a boiled sweet in an
      inside pocket, which was buttoned.
