epilogues:
  - id: anuran-after-pulled
    when: {won: true, flag: anuran-bung-pulled}
    text: >
      Half of Great Blomb spent the winter in the other half's beds, complaining. In spring the Pond hatched so thickly
      that it could be heard from the Stump. Matron Ubb has planted the barrows with cress.
  - id: anuran-after-kept
    when: {won: true, flag: anuran-bung-kept}
    text: >
      Every house in Great Blomb still floats, and there is a statue of you. Nineteen children got their legs last
      year. They are dreadfully spoilt, and the Chorus has no trebles.
  - id: anuran-after-broken
    when: {won: true, flag: anuran-chorus-broken}
    text: >
      The election was never closed, so biting is still legal, and the Anurans go about with their backs to the walls.
      The nurses have stopped waiting for a law. They go to the Bung at night, with spoons.
  - id: anuran-after-heckler
    when: {won: true, flag: anuran-heckler-slain}
    text: >
      In Corkside, when someone calls from the water after dark, people go and help.
  - id: anuran-after-lost
    when: {won: false, any: [{played: anuran-vote-nomination}, {met: mub}, {standing: {anuran: 1}}]}
    text: >
      The Anurans got into the Pond, all of them, and lay over the spawn in layers. They sang that it was against the
      law for anything to happen to it. The motion was carried.
