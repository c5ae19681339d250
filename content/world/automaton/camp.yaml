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
    title: Half a Spring
    when: {heritage: automaton}
    tags: [machine, oath]
    text: >
      An Automaton courier crawls into the firelight with a snapped mainspring trailing from her chest. She
      has turns left for a few minutes. In her head is the only safe route out for a mining town at the rim,
      and it is too long to recite.

      She looks at {hero}, who has the same make of spring. "It can be cut," she says. "You would never be as
      strong again until it was forged out. I am required to ask."
    choices:
      - id: more
        label: Cut your own spring, and give her half
        cost: {harm: serious}
        text: >
          {other} works the shears. The courier is up and running before her chest is shut, and {hero} lies
          listening to a much shorter tick. Days later the road is full of miners.
        effects:
          - {condition: weary}
          - {standing: {automaton: 2}}
          - {deed: "You gave half a mainspring to a courier, and a town got out."}
      - id: berth
        label: Take the route from her at full speed
        check: {skill: exact-record, who: hero}
        success:
          text: >
            She screams it in one long whistle, and stops. {hero} has every yard, and spends the night
            flashing it from a hilltop until a lamp on the rim answers.
          effects: [{survey: 6}, {grit: 1}]
        failure:
          text: >
            She stops in the middle of a ford. {hero} has half a route, which is worse than none, and cannot
            stop running through it.
          effects: [{condition: shaken}]
      - id: refuse
        label: "Refuse: your own errand is the greater"
        text: >
          She checks your reasoning, and agrees with it. With her last turns she leaves {hero} all her sound
          parts, and asks to be pointed at the town.
        effects: [{heal: serious}, {standing: {automaton: -1}}]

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
