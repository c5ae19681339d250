epilogues:
  - id: xagzan-after-stopped
    when: {won: true, flag: xagzan-hearts-stopped}
    text: >
      The Savings Vault is kept dusted, and the old still go down on visiting days. They say that if you
      press hard enough against a jar you can hear something. It is their own blood, and they know it.
  - id: xagzan-after-carried
    when: {won: true, flag: xagzan-hearts-carried}
    text: >
      The sixty lasted fourteen months. They were seen paddling, quarrelling and riding on drommets.
      Mozg-Ixxa went last, on the Spenders' Floor, in the middle of a figure that his wife had always
      wanted to try.
  - id: xagzan-after-paced
    when: {won: true, flag: xagzan-hearts-paced}
    text: >
      The widowed of Zug-Azzam followed the whole of your last battle with their ears to the jars. It
      was the most that their dead had done in years. They write often, to ask that you wrap up warmly.
  - id: xagzan-after-lost
    when: {won: false, any: [{played: xagzan-pulse-asking}, {met: zixa}, {standing: {xagzan: 1}}]}
    text: >
      When there was nothing left to save for, the Xagzan added up what they had, and spent it together.
      For most of one night there was a second sun over the Glaze. It was seen from Xag.
  - id: xagzan-after-zixa-hostage
    when: {flag: zixa-handed-over}
    text: >
      Zixa-Zixa never again slept in a room with the door shut. She had crossed from one world to
      another to find somebody like you, and she did not look for anyone else.
  - id: xagzan-after-song
    when: {won: true, flag: xagzan-milk-song}
    text: >
      A song about a goat has got into the Allotments, where it is sung at milking on cold mornings.
      Only you know that it came from Xag, and that there is a third verse.
  - id: xagzan-after-sheltered
    when: {won: true, flag: xagzan-sheltered}
    text: >
      The nineteen from the soup wagon settled next door to the men who had manned the barricade. They
      cough before passing those houses. Each year, on the day, they do not.
  - id: xagzan-after-tree
    when: {won: true, flag: xagzan-tree-planted}
    text: >
      The blue cherry has seeded, and a wood is cracking the Glaze. People who have seen real cherry
      trees are asked not to say anything.
  - id: xagzan-after-girl
    when: {won: true, flag: xagzan-girl-told}
    text: >
      The girl in the barrow got out of it. She saw the sea, was chased by a ram, and died well before
      her parents had budgeted for. They have your story by heart, with the voices.
  - id: xagzan-after-husband
    when: {won: true, flag: xagzan-husband-beats}
    text: >
      The woman by the pump chalked up every beat of her husband's heart. She lays two places, and has
      bought more chalk.
  - id: xagzan-after-hero
    hero: true
    when: {heritage: xagzan, won: true}
    text: >
      {hero} casts up the account, and finds that saving the world came to twelve years and a summer.
      After some thought, it is entered under Necessities.
  - id: xagzan-after-hero-ozza
    hero: true
    when: {heritage: xagzan, won: true, done: xagzan-every-dusk}
    text: >
      {hero} has two whole hearts to spend, and becomes a great sorcerer. Four years on, an account book
      comes by post. Nothing else is in the parcel. That dusk, {hero} runs until it hurts.
  - id: xagzan-after-hero-married
    hero: true
    when: {heritage: xagzan, won: true, done: xagzan-every-dusk, flag: xagzan-still-married}
    text: >
      {hero} puts a second deckchair at Goods Inward. They have ruled the book into one column, and it
      should see them both out on about the same afternoon.
  - id: xagzan-after-hero-lost
    hero: true
    when: {heritage: xagzan, won: false}
    text: >
      {hero} had some six hundred million beats in hand at the end, and had gone without a good many
      things to keep them.
