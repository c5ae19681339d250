# Round the fire.
scenes:
  - id: xagzan-camp-sum
    kind: camp
    title: The Little Book
    when: {heritage: xagzan, day: 6}
    text: >
      {other} picks up a small black book from the grass, and has read a page before seeing what it is.
      Every spell since you set out is there, with its cost, and every hill, and every time that someone
      shouted "Look out!" At the foot of each page is a date. It began as a winter fifty years off. It
      has been coming closer by a season a day.

      {hero} holds out a hand for it.
    choices:
      - id: ease
        label: Agree to take tomorrow gently
        text: >
          Nobody mentions the book. But there turns out to be a stone in someone's shoe at the foot of
          every slope.
        effects: [{haste: -1}, {heal: serious}]
      - id: burn
        label: Put the book on the fire
        check: {skill: nerve, difficulty: average, who: hero}
        success:
          text: >
            It burns like any other. {hero} lies down with no idea what the day has cost, and sleeps
            like a Clurian.
          effects: [{grit: 2}, {deed: "{hero} burned the book of heartbeats."}]
        failure:
          text: >
            {hero} has it out again in a moment, barehanded, and sits up copying the scorched pages and
            entering the fright.
          effects: [{harm: graze}, {condition: weary}]

  - id: xagzan-camp-listener
    kind: camp
    title: The Listener
    when: {heritage: xagzan}
    tags: [dark, beast]
    text: >
      {hero} wakes with a weight on the chest. It is the front half of a hound. It ends behind the ribs,
      in a clean, shining plane, and it has laid its head between the two hearts as though it had found
      the rest of itself. Out in the dark, two more legs are pacing up and down. Its teeth are an inch
      from {hero}'s chin.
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
      The wood is sodden, the matches are pulp, and the cold is coming up through the ground. No one
      asks. They are all being very careful not to look at {hero}, who could do it with one word, for
      about as long as it takes to watch a sunset, or to say goodbye to somebody properly. {other} goes
      on rubbing two sticks.
    choices:
      - id: word
        label: Say the word
        cost: {harm: graze}
        text: >
          The fire is dark red, and flickers in time with {hero}'s wrist. Everything cooked on it tastes
          of being looked after.
        effects: [{condition-all: well-fed}]
      - id: sticks
        label: Take a turn with the sticks
        check: {skill: wilds, difficulty: average}
        success:
          text: >
            At midnight there is a spark. {hero} has never had anything for nothing before, and sits up
            with it until dawn.
          effects: [{grit: 1}]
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
      Someone coughs, a polite distance from the fire. Zixa-Zixa has been to see her father. He was
      asleep in a chair, and she had a knife with her, and instead she put her ear to his coat.

      "Fourteen to the minute," she says. "She used to sing while she broke the ice on the milk." She
      has brought away a page of his appointments. She holds on to it.
    choices:
      - id: take
        label: Ask her for the page
        text: >
          She gives it up. It will cost him days, and she has worked out what days come to, at fourteen.
          She does not stay to eat.
        effects: [{rival: 3}]
      - id: song
        label: Ask her how the song went
        text: >
          It is about a goat. She gets through two verses, and the page goes into the fire during the
          second. Before she leaves she walks round the camp, and you all sleep as if under feathers.
        effects: [{heal-all: light}, {grit: 1}, {flag: xagzan-milk-song}]
