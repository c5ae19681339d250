# At the fire, mostly with an Automaton.
scenes:
  - id: automaton-night-watch
    kind: camp
    title: Stock Check
    when: {heritage: automaton}
    text: >
      Having no use for sleep, {hero} spends the nights taking inventory of the camp. It has come to include every
      cough, creak and limp in it. There is a notebook. Tonight {other} has caught sight of the page, with its
      columns and its small anxious ticks, and asks when {hero} last stopped keeping watch. The answer is never.
    choices:
      - id: figures
        label: Use the figures to put everything right
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            Laid end to end, they show a strain coming on, a bad joint and a strap that has been rubbing for a week.
            All are seen to before morning.
          effects: [{cure: band}, {heal-all: light}]
        failure:
          text: >
            {hero} carries the trend forward, and arrives at the date on which {other} will wear out.
          effects: [{condition: shaken}]
      - id: switch-off
        label: Trust {other}, and switch off till dawn
        text: >
          {hero} hands over the key. There is nothing, and then there is daylight, and {other} has not gone
          anywhere. {other} has dozed, however, and something has been at the stores. {hero} feels newly made.
        effects: [{supplies: -1}, {grit: 1}, {condition: inspired}]

  - id: automaton-making-a-will
    kind: camp
    title: Being of Sound Parts
    when: {heritage: automaton, day: 12}
    tags: [oath]
    text: >
      Automatons leave their parts to their friends, and {hero} is tying on the labels: an elbow, a jaw, the better
      eye. It is only prudent, given the way the work is going. Every label has a name on it except one. That is for
      the small brass regulator in the chest, which does the worrying, and is hardly a thing to wish on a friend.
    choices:
      - id: friend
        label: Leave it to {other}, who has asked for it
        text: >
          It is pointed out that {other} has nowhere to put it. A pocket is suggested. {hero} writes the label
          twice, the first having come out shaky.
        effects: [{grit: 1}, {condition: emboldened}]
      - id: out
        label: Take it out, and march all night unworried
        check: {skill: machines}
        success:
          text: >
            It feels marvellous. {hero} carries the whole camp through the night at a run, singing, and puts the
            regulator back at dawn with some regret.
          effects: [{haste: 3}]
        failure:
          text: >
            {hero} is found in the morning at the bottom of a cliff, having felt sure about it.
          effects: [{harm: serious}]
      - id: tighten
        label: Wind it tighter, and worry ahead
        cost: {harm: graze}
        text: >
          It runs so hot that it scorches the casing. By dawn {hero} has thought of everything that could be waiting
          on the road, and the way round most of it.
        effects: [{foresee: 2}]

  - id: automaton-basin-tide
    kind: camp
    title: A Tide in a Basin
    when: {heritage: automaton}
    tags: [water]
    text: >
      {hero} has been left to do the washing-up, and has been standing over the basin for an hour. There is a crust
      in it, with a match stuck upright. {hero} was built to dock ships, and has never seen one move. Now both hands
      have begun making the signals for a vessel to come alongside.
    choices:
      - id: berth
        label: Practise your trade, and dock the crust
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
    title: The Night Round
    when: {flag: automaton-whale-watered}
    text: >
      You wake with wet sacking on your faces. The Automaton from the salt flats, who keeps a dead whale damp, is
      going over you with his watering can. He has run all the way, and must run all the way back before she dries.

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
          with the can hanging from his hand. Nothing that he watered has ever got better before.
        effects: [{heal-all: serious}, {standing: {automaton: 1}}]
