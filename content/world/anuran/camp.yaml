scenes:
  - id: anuran-camp-skin
    kind: camp
    title: What Went Down
    when: {heritage: anuran}
    tags: [dark, machine]
    text: >
      {hero} snapped up a firefly at dusk, without thinking, and has begun to tick. A red light shows
      through the skin of the belly. Then a tinny voice speaks from inside. "Position of band confirmed.
      Marines to home on this signal." It was one of the Receiver's brass spies. Far off, low in the sky,
      the sparks of rockets have turned towards you.
    choices:
      - id: heave
        label: Bring it up, and tie it to a bat
        check: {skill: big-throat, difficulty: average, who: hero}
        success:
          text: >
            It comes up on the third heave, with its wings still whirring. The bat makes off for the rim,
            and the sparks wheel after it. They will be days finding out.
          effects: [{rival: 2}]
        failure:
          text: >
            It spreads its wings halfway, and sticks. By the time {other} has it out with the sugar tongs,
            you must leave the supper and run.
          effects: [{harm: light}, {supplies: -1}]
      - id: bait
        label: Sit there ticking, and ambush the marines
        fight:
          foes: [rocket-marine, rocket-marine, rocket-marine]
          range: close
          ambush: band
          won:
            text: >
              They land in a neat ring round {hero}, facing inward, which is bad manners and worse
              tactics. You go through their kit. The ticking stops about breakfast.
            effects: [{loot: common}, {coin: 3}]
      - id: stones
        label: Swallow stones, and grind it to bits
        cost: {harm: light}
        text: >
          {hero} gulps a hatful of gravel and jumps up and down. The voice slurs, gives its serial number,
          and stops. The sparks go over in the dark, casting about.

  - id: anuran-camp-heron
    kind: camp
    title: Two Saplings
    when: {heritage: anuran}
    tags: [beast, dark]
    text: >
      {hero} wakes, and cannot move, and knows why before knowing anything else. There were no saplings by
      the fire at bedtime. These two are grey, and scaly, and go up out of the light. Somewhere above them
      a beak the length of a punt is being aimed.

      It is the heron. It came to the Pond when {hero} was a month old, and took everyone on the left.
      Just now it is looking at {other}.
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
            {hero} is caught neatly, tossed, and halfway down before {other} can get hold of its legs.
          effects: [{harm: serious}]
      - id: croak
        label: "Croak, and take the blow for {other}"
        cost: {harm: light}
        text: >
          It is a very small croak. The beak goes through {hero}'s thigh and a foot of turf, and sticks,
          and by then {other} is awake and beating it off.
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
      At dusk {hero}'s throat fills by itself, for the Chorus in which Anurans sing their laws. Tonight
      there is an answer. One cracked old voice is booming from high overhead, where a scrap of marsh has
      drifted in from the rim with a hut on it. The hermit up there is freezing. He has a motion to put
      before he goes, and it takes two to make a Chorus.
    choices:
      - id: join
        label: Second his motion, and sing to the end
        text: >
          The motion is that it was a good marsh. {hero} takes the lower part, and they go through it
          verse by verse, naming the pools. Some time before dawn there is only the lower part. It is
          carried.
        effects: [{condition: weary}, {standing: {anuran: 1}}, {deed: "{hero} sang the last Chorus with a hermit who was drifting away."}]
      - id: leap
        label: Jump for the roots, and fetch him down
        check: {skill: long-leap, difficulty: difficult, who: hero}
        success:
          text: >
            {hero} catches a trailing root, swarms up it, and comes down again with an old toad under one
            arm, still singing. Thawed out, he gives you his only treasure, and complains of the fire.
          effects: [{loot: fine}, {standing: {anuran: 1}}]
        failure:
          text: >
            The root comes away. From flat on the ground, {hero} hears the motion lapse for want of a
            seconder.
          effects: [{harm: light}, {condition: shaken}]

  - id: anuran-camp-gubbolo
    kind: camp
    title: Night Work
    when: {met: gubbolo}
    cast: [gubbolo]
    tags: [dark]
    text: >
      Something heavy is being dragged round the edge of the firelight. It is a man in black felt, with a
      strangler's cord and a note of your names, and he is dead. Gubbolo, the old assassin, has killed him
      for you. He lets go of the ankle and lies down beside him, wheezing. There is a knife handle
      standing out of his side.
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
            next rock.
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
