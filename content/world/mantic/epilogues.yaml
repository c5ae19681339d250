epilogues:
  - id: mantic-after-doubted
    when: {won: true, flag: mantic-future-doubted}
    text: >
      Autumn comes to Already, and then, to general astonishment, the day after. The potatoes are
      excellent. Eiae the apprentice keeps the Light now, with a turnip on the mantelpiece, and has taught
      the town to say "probably".
  - id: mantic-after-blamed
    when: {won: true, flag: mantic-band-blamed}
    text: >
      On the first morning of autumn, when all Already is lying in bed with its hands folded, a dead man
      goes from door to door asking for breakfast. Your pardon is voted by noon. They go on burning you in
      effigy, having come to enjoy it.
  - id: mantic-after-fell
    when: {won: true, flag: mantic-aulio-fell}
    text: >
      The world goes on, but the Foreshore had not planted for it, and the winter is hungry. At Tomorrow
      Light, the dead keeper's apprentice has the loose bar welded. Every Thursday she hangs a net beneath
      the gallery, and checks the knots twice.
  - id: mantic-after-oriu
    when: {won: true, flag: mantic-oriu-spoke}
    text: >
      The widow Oriu, who stole the keeper's net, sits on the beach at Already all summer with a whistle.
      She shouts at children who go near the water, whatever she has seen or not seen, and is thought a
      great nuisance.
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
      never once spoiled it for anyone.
  - id: mantic-after-eudoa
    when: {won: true, flag: eudoa-urged-on}
    text: >
      Eudoa lives nineteen more years, and is late for everything. The cart, when it comes, finds her on a
      bicycle, and she very nearly gets round it.
  - id: mantic-after-brother
    when: {won: true, flag: mantic-brother-home}
    text: >
      Old Auaia and her brother take turns to wear the iron that cannot be foreseen. On her days, she has
      him hide the marmalade.
  - id: mantic-after-couple
    when: {won: true, flag: mantic-couple-met}
    text: >
      Oeno and Ailu divorce in August, and it is every bit as bad. Neither had seen as far as November,
      when they meet by accident at a fruit stall, reaching for the same pear.
  - id: mantic-after-spared
    when: {won: true, flag: mantic-couple-spared}
    text: >
      Ailu keeps excellent health. She once buys half a sofa at a sale, and cannot say why it is so
      comfortable.
  - id: mantic-after-village
    when: {won: true, flag: mantic-village-turned}
    text: >
      Above one Foreshore beach is a wall built of pocket-sized stones. It shelters a row of apple trees,
      which will not bear for seven years.
  - id: mantic-after-baby
    when: {won: true, flag: mantic-baby-guessed}
    text: >
      The Mantic baby who could not be foreseen grows up fond of hiding behind doors. People come from all
      along the coast to be jumped out at.
  - id: mantic-after-hero-gate
    hero: true
    when: {heritage: mantic, won: true, done: mantic-yellow-gate}
    text: >
      {hero} goes back each spring to give the yellow gate another coat. Col Tuckett makes the tea. They
      have not been strangers for years, and neither has needed to cry.
  - id: mantic-after-hero-snow
    hero: true
    when: {heritage: mantic, won: true, done: mantic-yellow-gate, flag: mantic-gate-promised}
    text: >
      In December {hero} walks up through the wood to paint Col Tuckett's gate. Just as they finish,
      something white settles on the top bar. {hero} touches it, and it melts: snow, ordinary snow. The
      tears come at last, and they are the happy sort.
