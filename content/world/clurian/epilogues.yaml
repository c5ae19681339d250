epilogues:
  - id: clurian-after-swindled
    when: {won: true, flag: clurian-swindled, not: {flag: clurian-barnaby-eased}}
    text: >
      Cousin Ambrose is still spoken of at Pottle Hall. Barnaby had his telescope taken down that winter,
      having nothing now to keep an eye on. At Dabbery Mill they have let the clean pane go.
  - id: clurian-after-barnaby-eased
    when: {won: true, flag: clurian-barnaby-eased}
    text: >
      The Pottles never forgave the sham wedding. But Barnaby, on hearing that the dish was only borrowed,
      asked for an egg, and sent word to the mill that there would be a further short delay.
  - id: clurian-after-houses-joined
    when: {won: true, flag: clurian-houses-joined}
    text: >
      Linnet and Jory's first child is a Pottle on weekdays. The two houses now feud over who may have her
      for the holidays, and the stocks in which you sat are garlanded every year, with turnips.
  - id: clurian-after-debt-paid
    when: {won: true, flag: clurian-debt-paid}
    text: >
      Barnaby and Hester had three years. She kept the account to the end, and on the last evening told him
      that he was still a long way behind. He was buried in more knots than anyone could remember seeing.
  - id: clurian-after-postcard
    when: {flag: clurian-linnet-fare, won: true, not: {flag: clurian-debt-paid}}
    text: >
      A postcard reaches you from Layover, floury at one corner. Linnet and Jory have spent your money on
      two berths, and although no ship is going anywhere, they like it very much.
  - id: clurian-after-lost
    when: {won: false, any: [{played: clurian-dish-bench}, {met: perpetua}, {standing: {clurian: 1}}]}
    text: >
      On the last evening the Clurians went from door to door, borrowing. They took anything, a peg, a
      pinch of salt, from anyone at all, until there was not a soul left in the Allotments who was not
      expected back.
  - id: clurian-after-tib-promised
    when: {won: true, flag: tib-promised}
    text: >
      Tib Marrowby calls on you with her notebook and a piece of red wool. She goes over what you promised
      and what you did, line by line. Then she says that you may keep the goose a bit longer.
  - id: clurian-after-tib-told-truth
    when: {won: true, flag: tib-told-truth}
    text: >
      Tib Marrowby grows up to be the first astronomer of the Allotments. Over her door is painted NOBODY
      KNOWS, and under it, smaller, YET.
  - id: clurian-after-perpetua-owed
    when: {won: true, flag: perpetua-owed}
    text: >
      Aunt Perpetua finished with nineteen thousand people in her debt, and knew where each of them was.
      Every winter you get a reminder of what you owe, wrapped round a cake.
  - id: clurian-after-perpetua-paid-off
    when: {won: true, flag: perpetua-paid-off}
    text: >
      Aunt Perpetua bows when you meet, and asks after nothing. Once, when you were ill, soup was left on
      the step by someone who took pains not to be seen.
  - id: clurian-after-wick
    when: {won: true, flag: wick-covered-for, not: {played: tellurian-wick-pays}}
    text: >
      Wick Pottle's sham insurance is thought to have kept off the end of the world. He has been made
      a magistrate, and has not had a night's sleep since.
  - id: clurian-after-krakkat
    when: {won: true, flag: clurian-krakkat-won}
    text: >
      There is a bridge called Krakkat's Win. He visits it most years, and tells anyone crossing exactly
      how narrow the margin was.
  - id: clurian-after-eben
    when: {won: true, flag: clurian-eben-uncle}
    text: >
      Uncle Eben is asked to every wedding in the Allotments. He goes, and is generally found outside,
      seeing to the hedge.
  - id: clurian-after-loaf
    when: {won: true, any: [{flag: clurian-wheat-sown}, {flag: clurian-gold-wheat}]}
    text: >
      The seed that passed through your hands came up. They send you the first loaf, with a bill.
  - id: clurian-after-spade
    when: {won: true, flag: clurian-spade-kept}
    text: >
      The old man whom you kept from walking to the rim still digs his beans with a borrowed spade. He
      puts in enough for two.
  - id: clurian-after-jam
    when: {won: true, flag: clurian-aunt-counted}
    text: >
      The old Aunt who tried to sign for the Blank's letter took to sending jam to the elders of eight
      other peoples, with a card that said only, "Us too."
  - id: clurian-after-namesake
    when: {won: true, flag: clurian-namesake}
    text: >
      A Marrowby child with an outlandish name is forever being fetched down off hayricks.
  - id: clurian-after-beans
    when: {won: false, flag: clurian-beans-planted}
    text: >
      On one small slab, a long way out, is the row of beans that you planted one night in camp. They had
      just come up.
  - id: clurian-after-hero-won
    hero: true
    when: {heritage: clurian, won: true}
    text: >
      {hero} goes home to find that everyone in the world now claims to be in {hero}'s debt, and that most
      of them mean to call. The kettle has not been cold since.
  - id: clurian-after-hero-mother
    hero: true
    when: {heritage: clurian, won: true, done: clurian-paid-in-full}
    text: >
      {hero} takes a cottage with a level garden, for a mother who leans. Each quarter day she gets out a
      penny, looks at it, and says that things are a little tight just now.
  - id: clurian-after-hero-lost
    hero: true
    when: {heritage: clurian, won: false}
    text: >
      At the end {hero} was going through the cords, saying the names, and had got as far as the band.
