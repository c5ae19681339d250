# Round the fire.
scenes:
  - id: xagzan-camp-sum
    kind: camp
    title: The Little Book
    when: {heritage: xagzan, day: 6}
    text: >
      {other} picks up a small black book from beside the fire, and has read a page before seeing what it
      is. A Xagzan is born with only so many heartbeats, and {hero} has been entering what this journey
      costs: every spell, every hill, every time that someone shouted "Look out!" At the foot of each page
      is the date on which they will run out. It began as a winter fifty years off, and has been coming
      closer by a season a day.

      {hero} holds out a hand for it.
    choices:
      - id: ease
        label: Slow the march, to spare those hearts
        text: >
          Next day {other} finds a reason to stop at the foot of every slope, and is a very bad actor. For
          the first time since you set out, the date at the bottom of the page stays where it was.
        effects: [{haste: -1}, {heal: serious}]
      - id: burn
        label: Burn the book, and stop counting
        check: {skill: nerve, difficulty: average, who: hero}
        success:
          text: >
            It burns like any other. In the morning {hero} lights the fire with a word, boils the kettle
            with another, and shouts at the horizon for the pleasure of it.
          effects: [{condition: inspired}, {deed: "{hero} burned the book of heartbeats."}]
        failure:
          text: >
            {hero} has it out again in a moment, barehanded, and sits up copying the scorched pages and
            entering the fright.
          effects: [{harm: graze}, {condition: weary}]
      - id: spend
        label: Spend a year now, to shorten the road
        cost: {harm: light}
        text: >
          "If it is going anyway," says {hero}, and rules off a whole page. The stars slide. When the fire
          stops leaning, the camp is a day's march farther on, and the kettle is still on the boil.
        effects: [{haste: 2}]

  - id: xagzan-camp-listener
    kind: camp
    title: Half a Hound
    when: {heritage: xagzan}
    tags: [dark, beast]
    text: >
      {hero} wakes with a weight on the chest. It is the front half of a hound. A warp gate once shut on
      it, and it ends behind the ribs, in a clean, shining plane, and it has laid its head between the two
      hearts as though it had found the rest of itself. Out in the dark, two more legs are pacing up and
      down. Its teeth are an inch from {hero}'s chin.
    choices:
      - id: still
        label: Slow one heart until it loses interest
        check: {skill: still-pulse, difficulty: average}
        success:
          text: >
            It whines as the second beat fades, and drags itself away. In the morning its tracks lead
            you through a fold in the hills that is on no map.
          effects: [{haste: 2}]
        failure:
          text: >
            It thinks that it is being left again, and digs.
          effects: [{harm: serious}]
      - id: join
        label: Call the other half, and join them
        cost: {harm: light}
        check: {skill: heart-sorcery, difficulty: average}
        success:
          text: >
            The seam closes. A whole dog stands there, thin and astonished, and turns round three times
            to see its tail. At dawn something from a long way off has been left on {hero}'s blanket.
          effects: [{loot: fine}, {deed: "{hero} put a gate hound back together."}]
        failure:
          text: >
            The halves meet back to front. It goes off sideways into the night, and you hear it for
            hours.
          effects: [{condition: shaken}]
      - id: shout
        label: Shout, and roll
        fight:
          foes: [gate-hound]
          range: close
          ambush: foes
          won:
            text: >
              The halves die some yards apart. You put them in the same hole.
            effects: [{grit: 1}]

  - id: xagzan-camp-wet-wood
    kind: camp
    title: Wet Wood
    when: {heritage: xagzan}
    tags: [fire]
    text: >
      The wood is sodden, the matches are pulp, and the cold is coming up through the ground. {hero} could
      light it with one word. The word would cost two thousand heartbeats, off the end of a life: about as
      long as it takes to say goodbye to somebody properly. {other} knows the price, will not ask, and
      goes on rubbing two sticks.
    choices:
      - id: word
        label: Spend the beats, and light the fire
        cost: {harm: graze}
        text: >
          The fire is dark red, and flickers in time with {hero}'s wrist. Everything cooked on it tastes
          of being looked after.
        effects: [{condition-all: well-fed}]
      - id: sticks
        label: Learn to make fire without sorcery
        check: {skill: wilds, difficulty: average, who: hero}
        success:
          text: >
            {other} shows how to shave down to the dry heart of a branch. At midnight there is a spark.
            {hero} has never had anything for nothing before, and wants to know what else can be done with
            sticks.
          effects: [{teach: wilds}]
        failure:
          text: >
            By {hero}'s own reckoning, the rubbing has cost three times what the spell would have. There
            is still no fire.
          effects: [{condition-all: chilled}]

  - id: xagzan-camp-zixa
    kind: camp
    title: Fourteen
    when: {flag: zixa-trusted, doom: 35}
    cast: [zixa]
    tags: [secret]
    text: >
      Someone coughs, a polite distance from the fire. Zixa-Zixa has been to see her father. He was asleep
      in a chair, and she had a knife with her, and instead she put her ear to his coat, where her
      mother's heart is.

      "Fourteen to the minute, and slowing," she says. "Mother used to sing while she broke the ice on the
      milk." She has brought away a page of his appointments. She holds on to it.
    choices:
      - id: take
        label: Take the page, and use it to delay him
        text: >
          She gives it up. You can spoil his plans for days with it, and she knows how few days her mother
          has. She does not stay to eat.
        effects: [{rival: 3}]
      - id: song
        label: Let the page go, and ask for the song
        text: >
          It is about a goat. She gets through two verses, and the page goes into the fire during the
          second. Before she leaves she walks round the camp, and you all sleep as if under feathers.
        effects: [{heal-all: light}, {grit: 1}, {flag: xagzan-milk-song}]
