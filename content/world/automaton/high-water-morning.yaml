# The three ways in which the siege can be won.
scenes:
  - id: automaton-siege-spanners
    text: >
      Eight bolts to a sleeper. The fitters work down the wagons while you pass the pieces forward, and the
      wall goes up across the pier, ribs and shins, with the hands turned outward. The Empress hits it and it
      holds. It needs one more course.

      What is left on the last wagon is the pair from the third row. Their fingers have corroded together.
    choices:
      - id: all
        label: Use them
        text: >
          They go in as one piece, at the top.
        goto: automaton-siege-spent
      - id: gap
        label: Leave them, and stop the gap yourselves
        text: >
          You lie in the hole until dawn with your backs to the claws. The pair sleep through it.
        effects: [{harm-all: serious}, {flag: automaton-pair-spared}]
        goto: automaton-siege-spent

  - id: automaton-siege-spent
    text: >
      By morning the crabs have worn their claws to stumps, and no crab will ever get past that wall. Patent
      Pending declares the harbour safe. She has made a recording of the hum, for next season. She offers you
      the leftover parts, which are worth a good deal, and the dockers watch you take them.
    effects:
      - {flag: automaton-sleepers-spent}
      - {coin: 20}
      - {item: boiler-plate}
      - {standing: {automaton: -2}}
      - {deed: "You held the Long Pier with a wall made of the sleepers from the Waiting Room."}
    goto: automaton-siege-timetable

  - id: automaton-siege-west
    text: >
      You tow the Float down the line of hulls on a string, like a child's balloon. Behind you there is a wet,
      tearing sound, and then one steamer after another stands up. The Empress takes the biggest. The small
      ones get the lifeboats.

      The harbour is safe for as long as you keep walking. The Spill is a long way west, and they will have to
      be brought near enough to smell it.
    choices:
      - id: all-the-way
        label: Walk them the whole way to the water
        cost: {days: 2}
        text: >
          Two days, with a fleet at your heels. On the last ridge they go past you at a gallop, and the ships
          go in with all flags flying.
        effects: [{standing: {automaton: 1}}]
        goto: automaton-siege-walked
      - id: channel
        label: Find the old channel, and let it lead them
        check: {skill: wastes}
        success:
          text: >
            {hero} finds a dip where the salt is grey and faintly damp. The Empress puts a feeler to it. She
            does not look at the Float again.
          goto: automaton-siege-walked
        failure:
          text: >
            In the haze you lead them in a great circle, and then have to do it properly, half blind and out
            of water.
          effects: [{days: 2}, {harm-all: light}, {supplies: -2}]
          goto: automaton-siege-walked
      - id: taste
        label: Taste the wind for open water
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            One thread of it, a little north of west. {hero} walks up that thread until the crabs have it too,
            and then gets out of the way.
          goto: automaton-siege-walked
        failure:
          text: >
            It is a pickle works. The fleet has to be backed out, and taken round.
          effects: [{days: 2}]
          goto: automaton-siege-walked

  - id: automaton-siege-walked
    text: >
      Patent Pending has followed on foot, with the register. She calls each ship by name as it goes, and
      writes down the time. They are the first departures that she has had to enter since the Stop, and she
      has to be reminded which column.
    effects:
      - {flag: automaton-fleet-walked}
      - {standing: {automaton: 1}}
      - {item: depth-charges}
      - {deed: "You sent the fleet of Port Punctual to sea, on the backs of the crabs."}
    goto: automaton-siege-timetable

  - id: automaton-siege-cancelled
    text: >
      The Harbourmaster switches off the hum. In the quiet you can hear the bulbs buzzing. There are three chimes.

      "The sea has been cancelled. There will be no replacement service. We apologise to those who have
      waited."

      The crabs stand a moment, and wander off in ones and twos. All along the pier, hooks are being laid
      down. A docker asks you what people do.
    effects:
      - {flag: automaton-sea-cancelled}
      - {standing: {automaton: 1}}
      - {grit: 1}
      - {deed: "You brought the Harbourmaster to announce that the sea was cancelled."}
    goto: automaton-siege-timetable

  - id: automaton-siege-timetable
    text: >
      Before she signs over the Float, she opens her chest and takes out the timetable of the world. It has a line
      for every day of the voyage. The last says ARRIVE, and the rest of the page is white. A ballot stub marks the
      place, with no cross on it. She was the Automatons' delegate at the great vote, and she left her paper blank.

      "I turned over," says Patent Pending, "to see what we did next. They were waiting for my vote, and I
      kept turning over."
    effects:
      - {flag: automaton-blank-known}
      - {complete: automaton-high-water}
