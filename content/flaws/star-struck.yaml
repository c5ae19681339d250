flaws:
  - id: star-struck
    name: Star-Struck
    text: >
      You looked too long at the Cosmos, and you are sure that somebody out there looked back. Any sight of
      it, or a starry sky, draws you like a lit window.
    triggers: [{tag: cosmos}, {weather: starshine}, {weather: orange-wind}]
    scenes: [star-struck-spark, star-struck-signal, star-struck-buttons]
    reckoning: star-struck-visit

scenes:
  - id: star-struck-spark
    kind: flaw
    title: The Spark
    text: >
      {hero} once looked too long at the Cosmos, and is sure that somebody out there looked back. Low in the
      sky, just under a green ringed planet, {hero} has found a spark that flickers like a camp fire. With
      long staring, a speck appears beside it. The speck is sitting by itself, a little way from some other
      specks, with its face turned up.
    choices:
      - id: wave
        label: Wave, and watch for an answer
        flaw: give-in
        text: >
          {hero} waves until the planet sets. Nothing waves back. There are rings round everything for days.
        effects: [{condition: star-sick}, {flag: star-struck-waved}]
      - id: look-down
        label: Look at the ground, and name what is on it
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            A pebble, a beetle, a bootprint. Looking about for a fourth thing, {hero} finds {other}, who has
            been standing there with supper for some time. The speck had someone behind it too.
        failure:
          text: >
            There is a puddle, with the sky in it. {hero} is found face down, reaching.
          effects: [{condition: star-sick}, {harm: light}]
  - id: star-struck-signal
    kind: flaw
    title: The Signal
    text: >
      The camp fire that {hero} saw among the stars is back, and nearer. The lonely speck beside it has stood
      up and is waving, on and on, with the dreadful patience of someone who does not expect to be seen.
      {hero} has begun to collect everything in the baggage that will burn.
    choices:
      - id: beacon
        label: Light a beacon for the poor soul
        flaw: give-in
        text: >
          The lard goes up green, and the biscuit burns for an hour. At least you see the country by it.
        effects: [{supplies: -3}, {survey: 2}]
      - id: explain
        label: Let a friend talk you out of it
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            {other} is frightened, and hiding it badly. {hero} puts the lard back. "It's got your pack," says
            {other}. "That speck. It's got the same patch on it."
        failure:
          text: >
            {hero} agrees with every word, waits, and lights the baggage where it lies.
          effects: [{supplies: -3}, {lose-gear: 1}]
      - id: sound
        label: Sound the sky for a living heart
        when: {heritage: xagzan}
        cost: {harm: graze}
        text: >
          {hero} spends a hundred beats. They come back, late and unchanged, as if off a wall. The longing
          eases.
  - id: star-struck-buttons
    kind: flaw
    title: Travelling Light
    text: >
      Far up in the Cosmos, the castaway's fire that {hero} has been watching flares into a beacon, green at
      the edges. The wineglass note begins. One by one {hero}'s buckles slide open, and it becomes clear that
      only the weight of all these possessions has been keeping anybody down. There is already daylight under
      {hero}.
    choices:
      - id: rise
        label: Let go, just a little way
        flaw: give-in
        text: >
          It is perfect happiness, for about fifteen feet. Then a cloud crosses the planet.
        effects: [{harm: light}]
      - id: cling
        label: Grab something with roots
        flaw: resist
        check: {skill: athletics}
        success:
          text: >
            {hero} hangs upward from a thorn bush until the note stops, and from there sees a glint all round
            the far-off fire, like the edge of a mirror.
        failure:
          text: >
            The roots come too. The cloud is a good deal later in arriving.
          effects: [{harm: serious}]
  - id: star-struck-visit
    kind: flaw
    title: The Visit
    text: >
      A thread of the Cosmos touches down, and a stair of loose stones floats up it. {hero} is on one, and
      rising, before anyone can shout. At the top, in killing cold, hangs a shard of the Glass as broad as a
      lake. Light takes days to get through it and back.

      There is the fire, and there is the lonely figure, close enough to touch. It is {hero}, last week.
      Behind it someone is holding out a bowl, and has been for some time.
    also:
      - when: {flag: star-struck-waved}
        text: >
          It is waving again. {hero} waves back, so that somebody has, and feels oddly steadied.
        effects: [{condition: inspired}]
    choices:
      - id: descend
        label: Come down before the stair drifts
        check: {skill: athletics}
        success:
          text: >
            The last stone is a long drop. {hero} asks whether there is any supper left.
          effects: [{overcome: star-struck}, {deed: "{hero} climbed into the Cosmos and chose to come down."}]
        failure:
          text: >
            {hero} looks back once, and misses a stair, and lies in the crater still looking up.
          effects: [{harm: serious}]
      - id: break
        label: Break the shard, and fall with it
        cost: {harm: serious}
        text: >
          It rains stars for a mile around. You dig {hero} out of them, white with frost and asking for
          everybody by name.
        effects: [{overcome: star-struck}, {deed: "{hero} broke a piece of the sky."}]
      - id: gaze
        label: Stay, and study the whole world in it
        text: >
          Every road is there, and everyone on it. The stair sets {hero} down eventually. Most of {hero}, at
          any rate.
        effects: [{survey: 8}, {foresee: 2}, {rumour: 1}]

epilogues:
  - id: star-struck-overcome
    hero: true
    when: {overcame: star-struck, won: true}
    text: >
      {hero} took a house with small windows and a long table. On clear nights a lamp is put on the roof, in
      case anyone else is looking for one, with a note saying that supper is downstairs.
