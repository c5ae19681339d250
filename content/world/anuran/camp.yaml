scenes:
  - id: anuran-camp-skin
    kind: camp
    title: Shedding
    when: {heritage: anuran}
    text: >
      {hero} has been tight and short-tempered all day, and after supper splits down the back. It comes off in
      one piece, with a noise like a long kiss. Every scar of the journey is on it. It sits by the fire, a
      little collapsed, looking more like {hero} than {hero} does.

      The decent thing is to eat it straight away.
    choices:
      - id: eat
        label: Eat it, as one was brought up to
        text: >
          It takes both hands and a lot of blinking. The others have gone to look at a bush.
        effects: [{heal: serious}, {cure: hero}]
      - id: sentry
        label: Stuff it, and let it keep watch
        text: >
          You all sleep right through. In the morning it has three darts in it, and someone has dropped a
          purse in running away from a thing that would not die.
        effects: [{coin: 5}, {condition: chilled}]

  - id: anuran-camp-heron
    kind: camp
    title: Two Saplings
    when: {heritage: anuran}
    tags: [beast, dark]
    text: >
      {hero} wakes, and cannot move, and knows why before knowing anything else. There were no saplings by the
      fire at bedtime. These two are grey, and scaly, and go up out of the light. Somewhere above them a beak
      the length of a punt is being aimed.

      It came to the Pond when {hero} was a month old, and took everyone on the left. Just now it is looking
      at {other}.
    choices:
      - id: jump
        label: Jump for its neck
        check: {skill: long-leap, difficulty: average, who: hero}
        success:
          text: >
            It is the highest that {hero} has ever been. There is a squawk, a crack, and a long collapse like
            a tent's. It tastes of childhood friends.
          effects: [{supplies: 3}, {grit: 1}, {deed: "You killed the heron that had haunted an Anuran since the Pond."}]
        failure:
          text: >
            {hero} is caught neatly, tossed, and halfway down before the others get hold of its legs.
          effects: [{harm: serious}]
      - id: croak
        label: Croak, and draw the stroke
        cost: {harm: light}
        text: >
          It is a very small croak. The beak goes through {hero}'s thigh and a foot of turf, and sticks, and
          by then everybody is up and hitting it.
        effects: [{grit: 2}]
      - id: still
        label: Keep still; it worked before
        text: >
          The beak comes down an inch from {other}, and goes up with the food bag. Nobody else ever knows.
        effects: [{supplies: -2}]

  - id: anuran-camp-dusk
    kind: camp
    title: A Quorum
    when: {heritage: anuran}
    tags: [home]
    text: >
      At dusk {hero}'s throat fills by itself, as it does every evening, with nobody to legislate with. But
      tonight there is an answer. Some ordinary frogs have started up in a ditch. They are the size of thumbs
      and have no politics. {hero} has sidled over, and is lying with chin in the water, pretending to have
      dropped something.
    choices:
      - id: join
        label: All go down and make up the numbers
        text: >
          You lie in the ditch and go "orp" until midnight. It is resolved that everyone shall get home.
        effects: [{condition: inspired}, {haste: -1}]
      - id: supper
        label: Get round behind them
        check: {skill: bite-from-behind, difficulty: routine, who: hero}
        success:
          text: >
            They never worry at all. {hero} comes back with a full hat, and is rather quiet.
          effects: [{supplies: 3}]
        failure:
          text: >
            One of them is the orange kind.
          effects: [{condition: poisoned}]

  - id: anuran-camp-gubbolo
    kind: camp
    title: Night Work
    when: {flag: gubbolo-met}
    cast: [gubbolo]
    tags: [dark]
    text: >
      Something heavy is being dragged round the edge of the firelight. It is a man in black felt, with a
      strangler's cord and a note of your names, and he is dead. Gubbolo lets go of the ankle and lies down
      beside him, wheezing. There is a knife handle standing out of his side.
    also:
      - when: {flag: gubbolo-teeth-returned}
        text: >
          "Poaching," he says. "You're MINE. It wasn't the great one, you know. I only nipped him."
      - when: {flag: gubbolo-shamed}
        text: >
          "Gumth," he says. "It took an hour. I want you to know that I could have."
    choices:
      - id: stitch
        label: Get the knife out of him
        check: {skill: medicine, difficulty: routine}
        success:
          text: >
            It has gone into fat. He makes you a present of it, and has vanished by morning, as far as the
            next hedge.
          effects: [{item: glass-knife}, {grit: 1}]
        failure:
          text: >
            It has gone into something that squirts. You save him, with every clean thing you own.
          effects: [{lose-gear: 1}]
      - id: nurse
        label: Sit up and keep him wet
        text: >
          You sponge him until dawn, and hear about all sixteen of his murders. He leaves on his own feet, and
          leaves you the strangler's slippers.
        effects: [{condition-all: weary}, {item: felt-slippers}]
      - id: body
        label: See to the dead man's pockets first
        text: >
          There is a fee in them, and a timetable of the Receiver's. When you turn round there is only a trail
          of slime, with some red in it.
        effects: [{coin: 4}, {rival: 1}]
