epilogues:
  - id: lacertilian-after-slain
    when: {won: true, flag: lacertilian-beast-slain}
    text: >
      The dragon's skull is set over the gate of Tchakka Rock, and your names are cut between the eyes. No
      greater deed was ever done on the Griddle. One ledge of the Rock is kept empty, for those who would have
      hatched that year.
  - id: lacertilian-after-brood
    when: {won: true, flag: lacertilian-warriors-brood}
    text: >
      Rank on the Griddle now goes by eggs hatched. Rakatcha has two hundred and six, who follow him into
      battle and have to be taken home. Old Furnace, cold and enormous, is hauled out each morning to bask on
      the top ledge.
  - id: lacertilian-after-washed
    when: {won: true, flag: lacertilian-paint-washed}
    text: >
      The Field of Tails lasted exactly until the last egg opened. With no record of who had beaten whom, the
      clans had to choose a ruler by asking who had been most afraid for them. Skerrik reigns still, in
      blotches.
  - id: lacertilian-after-lost
    when: {won: false, any: [{played: lacertilian-hunt-boast}, {met: krakkat}, {standing: {lacertilian: 1}}]}
    text: >
      The clans buried their eggs in the last warm sand, and lay down on top in order of rank, with the
      highest outermost. Their final boast was that they had very nearly been enough.
  - id: lacertilian-after-krakkat-beaten
    when: {won: true, flag: krakkat-beaten}
    text: >
      Krakkat Short-Tail opens a school of fencing. Having been beaten in every known way, he is the best
      teacher that the Griddle ever had. He takes his pupils to see you, and shows them where you stood.
  - id: lacertilian-after-krakkat-let-win
    when: {won: true, flag: krakkat-let-win, not: {played: grotto-kin-krakkat-told}}
    text: >
      Krakkat's tail comes in at last, and proves to be unusually long. He casts his first vote in favour of a
      statue of you, lying down.
  - id: lacertilian-after-orrok
    when: {won: true, flag: lacertilian-orrok-lied}
    text: >
      Orrok spends the rest of his life at the rim with a watering can, raising palms from date stones. He
      means to have told the truth by the time that he sees her.
  - id: lacertilian-after-egg
    when: {won: true, flag: lacertilian-egg-hatched}
    text: >
      Years afterwards a young warrior comes to your door, says, "You were the first thing that I saw, and I
      have seen few better," and stays for a month.
  - id: lacertilian-hero-won
    hero: true
    when: {won: true, heritage: lacertilian}
    text: >
      {hero} is given a ledge near the top, and a boast that takes most of an afternoon. It lists every
      occasion of running away. The young ones come from all over the Griddle to hear it, and go home braver.
  - id: lacertilian-hero-named
    hero: true
    when: {won: true, heritage: lacertilian, flag: lacertilian-colour-named}
    text: >
      The colourman fires a new tile, and {hero} sits for it. It is hung between Hatred and Being Tucked In.
      Old enemies travel a long way to stand in front of it together, saying nothing.
  - id: lacertilian-hero-lost
    hero: true
    when: {won: false, heritage: lacertilian}
    text: >
      The cold makes everything simple. {hero} forgets the Governor, and the pieces, and what the danger was,
      and remembers only that one stands in front of the others.
