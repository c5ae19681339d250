# At the fire, mostly with an Automaton.
scenes:
  - id: automaton-night-watch
    kind: camp
    title: Stock Check
    when: {heritage: automaton}
    text: >
      Having no use for sleep, {hero} spends the nights taking inventory of the camp. It has come to include
      how often each living thing in it breathes. There is a notebook. Tonight {other} has caught sight of the
      page, with its columns and its small anxious ticks, and wants to know what it is for.
    choices:
      - id: figures
        label: Go through the figures properly
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            Laid end to end, they show a fever coming, a bad tooth and a strap that has been rubbing for a
            week. All are seen to before morning.
          effects: [{cure: band}, {heal-all: light}]
        failure:
          text: >
            {hero} carries the trend forward, and arrives at a date for everybody.
          effects: [{condition: shaken}]
      - id: off
        label: Shut the book, and try switching off
        text: >
          {hero} writes a note about being woken, and hands over the key. There is nothing, and then there is
          breakfast, with everyone still there. No watch was kept, and something has been at the stores.
        effects: [{supplies: -1}, {grit: 2}]

  - id: automaton-making-a-will
    kind: camp
    title: Being of Sound Parts
    when: {heritage: automaton, day: 12}
    tags: [oath]
    text: >
      {hero} has laid out a clean cloth and is tying luggage labels to things: an elbow, a jaw, the better
      eye. It is only prudent, given the way the work is going. Every label has a name on it except one. That
      is for the small brass governor in the chest, which does the worrying, and is not a thing to leave to a
      friend.
    choices:
      - id: friend
        label: Let {other} ask for it
        text: >
          It is pointed out that {other} has nowhere to put it. A pocket is suggested. {hero} writes the label
          twice, the first having come out shaky.
        effects: [{grit: 1}, {condition: inspired}]
      - id: out
        label: Take it out now, and see how that feels
        check: {skill: machines}
        success:
          text: >
            It feels marvellous. {hero} carries all the baggage through the night at a run, singing, and puts
            it back at dawn with some regret.
          effects: [{haste: 4}]
        failure:
          text: >
            {hero} is found in the morning at the bottom of a cliff, having felt sure about it.
          effects: [{harm: serious}]

  - id: automaton-basin-tide
    kind: camp
    title: A Tide in a Basin
    when: {heritage: automaton}
    tags: [water]
    text: >
      {hero} has been left to do the washing-up, and has been standing over the basin for an hour. There is a
      crust in it, with a match stuck upright. Somewhere under the dents is a whole trade that has never once
      been used, and both hands have begun making the signals for a vessel to come alongside.
    choices:
      - id: berth
        label: Bring her in
        check: {skill: exact-record}
        success:
          text: >
            She is brought round the spoon against a foul wind and laid against the rim without a bump. {hero}
            logs the time. It all works; it would all have worked.
          effects: [{teach: piloting}]
        failure:
          text: >
            She is lost with all hands off the dishcloth. {hero} goes in after her to the shoulders, and
            seizes up.
          effects: [{harm: graze}, {condition: weary}]
      - id: more
        label: Pour in the drinking water, for a high tide
        text: >
          It rises to the mark, exactly when {hero} said it would. An announcement is made, in a whisper, so
          as not to wake anyone.
        effects: [{supplies: -1}, {grit: 1}, {condition: keen-eyed}]

  - id: automaton-watering-can
    kind: camp
    title: Until Relieved
    when: {flag: automaton-whale-watered}
    text: >
      You wake with wet sacking on your faces. The whale's keeper is going from one of you to the next with
      his can. He has run all the way, and must run all the way back before she dries.

      "You looked as though you might be stranded too," he says. He has brought the fern, in a tin, and
      something grey and waxy that he found inside her.
    choices:
      - id: lump
        label: Accept the grey lump
        text: >
          It smells of low tide and violets, and perfumers would kill for it. He is gone before you can wring
          out the blankets.
        effects: [{item: musk-gland}]
      - id: lie
        label: Lie still, and let him finish the round
        text: >
          He is very good at it. Towards dawn you get up and walk off by yourselves, and he watches you go
          with the can hanging from his hand. It is the first time that one has.
        effects: [{heal-all: serious}, {standing: {automaton: 1}}]
