epilogues:
  - id: mantic-after-doubted
    when: {won: true, flag: mantic-future-doubted}
    text: >
      Autumn comes to Already, and then, to general astonishment, the day after. The potatoes are
      excellent. Eiae keeps the Light now, with a turnip on the mantelpiece, and has taught the town to
      say "probably".
  - id: mantic-after-blamed
    when: {won: true, flag: mantic-band-blamed}
    text: >
      On the first morning of autumn, when all Already is lying in bed with its hands folded, a dead man
      goes from door to door asking for breakfast. Your pardon is voted by noon. They go on burning you in
      effigy, having come to enjoy it.
  - id: mantic-after-fell
    when: {won: true, flag: mantic-aulio-fell}
    text: >
      The world goes on, but the Foreshore had not planted for it, and the winter is hungry. Eiae has the
      loose bar welded. Every Thursday she hangs a net beneath the gallery, and checks the knots twice.
  - id: mantic-after-oriu
    when: {won: true, flag: mantic-oriu-spoke}
    text: >
      Oriu sits on the beach at Already all summer with a whistle. She shouts at children who go near the
      water, whatever she has seen or not seen, and is thought a great nuisance.
  - id: mantic-after-lost
    when: {won: false, any: [{played: mantic-murder-arrest}, {standing: {mantic: 1}}, {met: eudoa}]}
    text: >
      The Mantics had the washing in, the cats fed and the chairs set out along the sea wall. They had
      been right. Several were heard to say that they would have liked to be asked to guess again.
  - id: mantic-after-hero
    hero: true
    when: {heritage: mantic, won: true}
    text: >
      {hero} wakes on the far side of autumn with nothing foreseen, walks into a door, and lies on the
      floor laughing until the neighbours come.
  - id: mantic-after-hero-lost
    hero: true
    when: {heritage: mantic, won: false}
    text: >
      {hero} had known from the first morning where the road stopped, and had come along all the same, and
      never once spoiled it for the others.
