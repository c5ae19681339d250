scenes:
  - id: lacertilian-camp-slough
    kind: camp
    title: The Old Skin
    when: {heritage: lacertilian}
    text: >
      {hero} has been short-tempered for days, and tonight splits down the back. An hour later there are two
      warriors by the fire, and one is hollow. It has every scar, and the set of the jaw. The other is as soft as a
      peeled egg, and has never been hit by anyone. Custom says that a shed skin must be put to some use.
    choices:
      - id: sentry
        label: Stand it on watch, and sleep soundly
        text: >
          It keeps the ridge all night with the stars shining through it. In the morning there are two good arrows
          in its chest, and a purse where the archers turned and ran.
        effects: [{heal-all: light}, {coin: 2}]
      - id: spar
        label: Study its scars, to mend your guard
        check: {skill: insight, difficulty: difficult, who: hero}
        success:
          text: >
            Nearly all the cuts are under the right arm. {hero} has been lifting that elbow since childhood, and
            drills until dawn to keep it down.
          effects: [{teach: blades}, {condition: weary}]
        failure:
          text: >
            {hero} counts the scars instead, and begins to wonder how many more there is room for.
          effects: [{condition: shaken}]
      - id: sell
        label: Sell it to a bootmaker, against all custom
        text: >
          A passing trader gives a good price, and tells every Lacertilian on the road whose it was.
        effects: [{coin: 8}, {standing: {lacertilian: -1}}]

  - id: lacertilian-camp-last-watch
    kind: camp
    title: A Dawn Promise
    when: {heritage: lacertilian}
    tags: [oath]
    text: >
      Cold makes a Lacertilian stupid, so no promise given at dawn is binding. Tonight a small boy trudges into
      camp, dragging a sword. He has followed you since daybreak, when he asked a large grey stranger to get his
      sister back from the slavers, and the stranger said yes. {hero} remembers none of it. The slavers' fire is on
      the next ridge. They move on in the morning.
    choices:
      - id: keep
        label: Keep the promise, and rush their camp
        fight:
          foes: [bandit-chief, bandit]
          range: close
          ambush: band
          won:
            text: >
              {hero} breaks the chain with the boy's sword, and eight people stand up. His sister boxes his ears for
              going out so late. You take the slavers' cash box.
            effects: [{coin: 5}, {standing: {lacertilian: 1}}, {deed: "You kept a promise made at dawn, and broke a slavers' chain."}]
      - id: scarlet
        label: Go alone, and frighten them into it
        check: {skill: true-colours, who: hero}
        success:
          text: >
            {hero} steps into their firelight, scarlet from end to end, and says exactly what will happen to each of
            them. They can see that it is true. The chief throws over the key.
          effects: [{standing: {lacertilian: 1}}, {condition: emboldened}]
        failure:
          text: >
            The night is cold, and the scarlet will not come. They are so busy kicking {hero} that the boy gets the
            key.
          effects: [{harm: serious}]
      - id: void
        label: Explain that it did not count
        text: >
          He says that he understands. In the morning there is a groove in the dirt, where the sword was dragged
          away toward the ridge.
        effects: [{condition: shaken}]

  - id: lacertilian-camp-not-looking
    kind: camp
    title: Foreign Manners
    when: {heritage: lacertilian, day: 10}
    tags: [secret]
    text: >
      A Lacertilian's scales show every feeling, and decent people do not look. "What does that one mean?" asks
      {other}. "The violet, with the grey edge. You do it every night, when you think I have settled." At home, such
      a question would be answered with a sabre. The violet means fear of losing somebody.
    choices:
      - id: show
        label: Move into the firelight, and be read
        check: {skill: true-colours, who: hero}
        success:
          text: >
            {hero} goes through the whole vocabulary, with a claw pointing, and ends on the violet. It is the
            hardest thing that {hero} has ever shown anyone. Every other colour will come easier after it.
          effects: [{teach: true-colours}]
        failure:
          text: >
            A good deal else comes up with it, including an honest opinion of {other}. The quarrel lasts until the
            morning is half gone.
          effects: [{haste: -1}]
      - id: duel
        label: Answer with the sabre, as is proper
        text: >
          You go at it with the flats, round and round the fire, until neither can stand for laughing. {hero} is
          violet the whole time, and {other} has the manners not to see.
        effects: [{harm: graze}, {condition-all: keen-eyed}]
      - id: indigestion
        label: Say that it is indigestion
        text: >
          {hero} goes the blinding orange of a lie. {other} agrees that it must be indigestion, and takes the whole
          night's watch so that the invalid can rest.
        effects: [{heal: light}]

  - id: lacertilian-camp-guest
    kind: camp
    title: Fire-Right
    tags: [oath, dark]
    text: >
      A Lacertilian walks in out of the dark, lays her sabre on the ground and claims the heat of your fire.
      She eats nothing of yours. When she is warm she says, "I have been paid to kill you, by a clerk with a
      grey ledger. I shall begin when the Lamp is a hand high. I tell you now because I am going to sleep."

      She does.
    choices:
      - id: fair
        label: Keep her warm, and fight her fairly
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              "You put a blanket on me," she says, from the ground. "I shall return the fee, and tell him that
              I could not find the words for you."
            effects: [{standing: {lacertilian: 1}}, {rival: 2}, {deed: "You kept your own assassin warm all night."}]
      - id: douse
        label: Douse the fire, rob her and go
        text: >
          You take her purse and her orders. Frost is settling on her as you go. She will probably live, and
          she will certainly tell.
        effects: [{coin: 7}, {standing: {lacertilian: -1}}]
      - id: contract
        label: Go through her contract for a flaw
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            It was signed at dawn, when no Lacertilian's word is binding. She is so pleased to be let off that she
            tells you everything the clerk said.
          effects: [{rival: 2}, {rumour: 1}]
        failure:
          text: >
            You are still reading when the shadow of a sabre falls across the page.
          fight: {foes: [clan-duellist], range: close, ambush: foes}
