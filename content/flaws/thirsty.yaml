flaws:
  - id: thirsty
    name: Drinks for Two
    text: >
      You carry a dead friend's cup, and empty it along with your own. Drink sets you off, and so do
      towns and snowy nights.
    triggers: [{tag: drink}, {in-town: true}, {weather: snow, phase: camp}]
    scenes: [thirsty-cups, thirsty-fuel, thirsty-song]
    reckoning: thirsty-sister
    not-for: [automaton]

scenes:
  - id: thirsty-cups
    kind: flaw
    title: Two Cups
    text: >
      {hero} carries two tin cups, and drinks from both. The dented one belonged to Jessop, a drover and the
      best of friends, who went out into the snow three winters ago and did not come back. Today would have
      been his birthday, as several days a year are, and there is plum spirit at the bottom of the pack.
    choices:
      - id: pour
        label: Pour one each
        flaw: give-in
        text: >
          Jessop does not touch his, so {hero} helps him. By the sixth round he is nearly there,
          just behind the light, about to laugh.
        effects: [{condition: hungover}, {haste: -1}]
      - id: work
        label: Stay dry, and restack the baggage
        flaw: resist
        check: {skill: might}
        success:
          text: >
            The cups stay in the pack. Sober, {hero} remembers what the drink is for: Jessop went out that
            night to fetch another bottle, and it had not been his turn.
        failure:
          text: >
            It is thirsty work. {other} finds {hero} much later, at the foot of a bank, holding both
            cups clear of harm.
          effects: [{condition: hungover}, {harm: light}, {haste: -1}]

  - id: thirsty-fuel
    kind: flaw
    title: Rocket Gin
    text: >
      A Tellurian in a scorched apron is selling gin that she drains from wrecked skiffs. It is blue, and
      smokes. She notices dead Jessop's dented cup on {hero}'s pack. "Say, there's a woman been asking all
      over about a cup like that. Grey shawl. Wants to know how her brother died. You look like you could use
      a drink."
    choices:
      - id: buy
        label: Buy the can
        flaw: give-in
        text: >
          Somewhere near the bottom, {hero} tells her all of it: the snow, the empty bottle, whose
          turn it was to go for more. She is a good listener, and a great talker.
        effects: [{coin: -4}, {flag: thirsty-told}]
      - id: deny
        label: Say that it is some other cup
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            She shrugs and corks the can. "Too bad. She's not sore at anybody. She just can't sleep till she
            knows." {hero} thinks about that all day, sober.
        failure:
          text: >
            "Sure it is," she says, and pours. {hero} is too rattled to let the sediment settle.
          effects: [{coin: -4}, {condition: poisoned}]
      - id: burn
        label: Spend a few beats boiling the can dry
        when: {heritage: xagzan}
        cost: {harm: graze}
        text: >
          {hero} points, and it goes up in a blue ring. The seller is so pleased to find that it
          still burns that she tells you all the news.
        effects: [{rumour: 1}]

  - id: thirsty-song
    kind: flaw
    title: The Last Verse
    text: >
      Some drovers have broached a keg, and are singing "The Six-Legged Bride". They stop a verse
      short. It appears that nobody living knows the end except {hero}, who had it from Jessop and
      has never sung it sober. A mug is already on its way over.
    choices:
      - id: mug
        label: Take the mug first
        flaw: give-in
        text: >
          The verse is a triumph. Afterwards {hero} insists that these dear, dear people stay to
          supper, and breakfast.
        effects: [{supplies: -3}]
      - id: sing
        label: Sing it dry
        flaw: resist
        check: {skill: performance}
        success:
          text: >
            Sung sober, the last verse is about a man waiting up for a friend who is out in the snow. {hero}
            gets to the end. The drovers take off their hats, and one says that Jessop's sister is a day
            behind you.
        failure:
          text: >
            {hero} cracks on the second line, drains the keg, and hits the man who laughed.
          effects: [{condition: hungover}]
          fight: {foes: [feuding-cousin, feuding-cousin], range: close}

  - id: thirsty-sister
    kind: flaw
    title: Whose Turn It Was
    text: >
      The woman in the grey shawl has Jessop's ears. She has brought a bottle, because she heard
      that it is the way to get anything out of {hero}. "They found my brother in a drift, two
      hundred yards from your door," she says. "I should like to know why he was out. And I should
      like his cup."
    also:
      - when: {flag: thirsty-told}
        text: >
          She has met the gin seller. She knows already, and has walked all this way to hear it
          said.
    choices:
      - id: own
        label: Tell her, and sit out the shakes
        cost: {days: 1}
        text: >
          "It was my turn. I was warm, and I fell asleep." She hits {hero} once. Then she stays
          through the whole bad day that follows, bringing water in the dented cup.
        effects: [{overcome: thirsty}, {deed: "You told Jessop's sister whose turn it was."}]
      - id: dry
        label: Give her the cup, and march it off
        check: {skill: endurance}
        success:
          text: >
            {hero} tells it in a dozen words, hands over the cup, and shakes for twenty miles. The remaining
            cup is good for tea.
          effects: [{overcome: thirsty}]
        failure:
          text: >
            She takes the cup and leaves the bottle. It lasts until the second milestone.
          effects: [{condition: hungover}, {haste: -1}]
      - id: toast
        label: Say he died a hero, and drink to it
        text: >
          There was a lost child, {hero} says, and a tiger. She cries, lets you keep the cup, and
          makes you take his savings as well.
        effects: [{coin: 12}]

epilogues:
  - id: thirsty-after
    hero: true
    when: {overcame: thirsty, won: true}
    text: >
      {hero} keeps a house on a high road, with one cup on the shelf. Whenever it snows, {hero}
      takes a lantern and walks out two hundred yards in each direction.
