epilogues:
  - id: anuran-after-pulled
    when: {won: true, flag: anuran-bung-pulled}
    text: >
      Half of Great Blomb spent the winter in the other half's beds, complaining. In spring the Pond hatched
      so thickly that it could be heard from the Stump. Matron Ubb has planted the barrows with cress.
  - id: anuran-after-kept
    when: {won: true, flag: anuran-bung-kept}
    text: >
      Every house in Great Blomb still floats, and there is a statue of you. Nineteen children got their legs
      last year. They are dreadfully spoilt, and the Chorus has no trebles.
  - id: anuran-after-broken
    when: {won: true, flag: anuran-chorus-broken}
    text: >
      The election was never closed, so biting is still legal, and the Anurans go about with their backs to
      the walls. The nurses have stopped waiting for a law. They go to the Bung at night, with spoons.
  - id: anuran-after-heckler
    when: {won: true, flag: anuran-heckler-slain}
    text: >
      In Corkside, when someone calls from the water after dark, people go and help.
  - id: anuran-after-lost
    when: {won: false, any: [{played: anuran-vote-nomination}, {met: mub}, {standing: {anuran: 1}}]}
    text: >
      The Anurans got into the Pond, all of them, and lay over the spawn in layers. They sang that it was
      against the law for anything to happen to it. The motion was carried.
  - id: anuran-after-gubbolo-proud
    when: {won: true, flag: gubbolo-teeth-returned}
    text: >
      Gubbolo had his great bite at the victory dinner, out of a pie, and died of it with his eyes shining.
      His sister had to ask for the teeth twice.
  - id: anuran-after-gubbolo-shamed
    when: {won: true, flag: gubbolo-shamed}
    text: >
      Gubbolo lives on sops at his sister's. Sometimes he gets behind the postman, and just stands there.
  - id: anuran-after-mub
    when: {won: true, flag: mub-encouraged}
    text: >
      A leaf comes for you by post. The position has been filled, it says, but Mub is now seeing people for
      Aunt, and you need not bring references.
  - id: anuran-after-mub-rebuffed
    when: {won: true, flag: mub-rebuffed}
    text: >
      Mub gave the post to herself in the end. She is said to be strict.
  - id: anuran-after-little-blomb
    when: {won: true, flag: anuran-little-blomb}
    text: >
      Little Blomb has two parties already. Its children wear knotted cords, and bite their creditors from
      behind.
  - id: anuran-after-dragonflies
    when: {won: true, flag: anuran-dragonflies}
    text: >
      There are giant dragonflies over the Slop again. They are the loveliest things in the world, and take
      about a dozen people a year.
  - id: anuran-after-jar
    when: {won: true, flag: anuran-jar-carried}
    text: >
      Twenty-six came out of your jam jar. Alone among Anurans they know exactly whose they are, and they all
      want a drink of water.
  - id: anuran-after-hush
    when: {won: true, flag: anuran-law-hush}
    text: >
      Since no child there may be hushed, sky-ships now steer by Great Blomb in fog.
  - id: anuran-after-hero-won
    hero: true
    when: {heritage: anuran, won: true}
    text: >
      {hero} goes home, sinks into the mud up to the eyes, and stays there for a month. Every adult in the
      Slop has always seen the resemblance.
  - id: anuran-after-hero-note
    hero: true
    when: {heritage: anuran, won: true, done: anuran-dumb-show}
    text: >
      {hero} sings every evening now, from Dob's side of the bench. No one has ever heard it, but all over the
      Slop, at dusk, the soup shivers in the bowls.
  - id: anuran-after-hero-lost
    hero: true
    when: {heritage: anuran, won: false}
    text: >
      When the cold came, {hero} did what toads do: dug in backwards, tucked both hands under, and began
      waiting for spring.
