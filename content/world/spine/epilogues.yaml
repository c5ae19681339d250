epilogues:
  - id: spine-after-lost-land
    when: {ending: porch-light, not: {spare-pieces: 1}}
    text: >
      A bare majority had not the strength to fetch the fallen land home. It circles the world as a
      ring, very fine on clear nights. Sky-ships go up every week, and bring down the Adrift a
      family at a time.
  - id: spine-after-found-land
    when: {ending: porch-light, spare-pieces: 1}
    text: >
      The Governor had just enough left over to reel in the fallen land. The Adrift woke with
      sunburn.
  - id: spine-after-imm-lost
    when: {any: [{ending: porch-light}, {ending: snug}]}
    text: >
      Ugzor-Imm stayed on in the chamber, with two fingers on his chest. Three, he told the woman
      who brought his soup; and some days later, two. One morning he thanked her, and put both hands
      in his lap.
  - id: spine-after-imm-saved
    when: {any: [{ending: unanimous}, {ending: delivered}, {ending: tenth-piece}, {ending: room-for-more}, {ending: lamp-for-xag}]}
    text: >
      Imm was found in her kitchen under nine quilts, and thawed. She heard the whole story, and
      made her husband go round with a list and apologise. He has few beats left. She is letting him
      use hers.
  - id: spine-after-imm-told
    when: {any: [{ending: wound-up}, {ending: paid-in-full}]}
    text: >
      Imm woke to sunlight, and asked her husband where he had got it. He had never lied to her. She
      has asked for her heart back.
  - id: spine-after-zixa-home
    when: {flag: zixa-trusted, won: true, not: {any: [{ending: porch-light}, {ending: snug}]}}
    text: >
      Zixa-Zixa ran the last mile to her mother, at a cost of two thousand beats, and has never been
      heard to regret the expense.
  - id: spine-after-zixa-alone
    when: {flag: zixa-trusted, any: [{ending: porch-light}, {ending: snug}]}
    text: >
      Zixa-Zixa had asked you for two things, and you managed one. She is civil when you meet. She
      has moved to the Shut Gate, and pushes lit candles through the crack.
  - id: spine-after-receiver-clerk
    when: {won: true, any: [{flag: spine-receiver-yielded}, {flag: spine-receiver-spared}]}
    text: >
      A small parcel reached you that winter. It held every notice that the Receiver had meant to
      serve, each marked WITHDRAWN, and a receipt: "For one old man, let live when it was not
      convenient."
  - id: spine-after-haggerty-turned
    when: {won: true, flag: haggerty-turned}
    text: >
      Dot Haggerty flies the mail now, by the front door, at noon. Her marines have painted out the
      blue planet on the mess hut, and put up the view from the window.
  - id: spine-after-haggerty
    when: {won: true, not: {any: [{flag: haggerty-turned}, {flag: spine-cruiser-wrecked}, {flag: spine-photograph}]}, any: [{ending: snug}, {ending: room-for-more}, {ending: lamp-for-xag}]}
    text: >
      Commodore Haggerty's marines found out about Tellus from a newspaper. They left their kitbags
      in a row outside her door, with the labels on. She has not moved them.
  - id: spine-after-haggerty-gone
    when: {won: true, not: {any: [{flag: haggerty-turned}, {flag: spine-cruiser-wrecked}, {flag: spine-photograph}, {ending: snug}, {ending: room-for-more}, {ending: lamp-for-xag}]}}
    text: >
      Commodore Haggerty was last seen heading straight up through the open sky, in search of
      Tellus, with a volunteer crew and a postcard for a chart.
  - id: spine-after-haggerty-grounded
    when: {won: true, flag: spine-cruiser-wrecked, not: {flag: haggerty-turned}}
    text: >
      The cruiser that you crashed made no more flights after that last one. Haggerty runs it as a
      boarding house for old marines, and serves dinner at noon, at a slope.
  - id: spine-after-haggerty-shown
    when: {won: true, flag: spine-photograph, not: {any: [{flag: haggerty-turned}, {flag: spine-cruiser-wrecked}]}}
    text: >
      You posted Private Ames's photograph of Xag to the Mooring Mast. Haggerty pinned it up in the
      mess herself, laid her cap under it, and walked away down the hill.
  - id: spine-after-sundries-turned
    when: {won: true, flag: sundries-turned}
    text: >
      Mister Sundries has been returning his parts to their owners. There is not much left of him,
      and he introduces it to everybody.
  - id: spine-after-sundries
    when: {won: true, not: {any: [{flag: sundries-turned}, {flag: spine-sundries-gift}]}}
    text: >
      Mister Sundries was never caught. Now and then you hear of a speech that you gave, in a town
      where you have never been. It is said to have been very moving.
  - id: spine-after-sundries-gift
    when: {won: true, flag: spine-sundries-gift, not: {flag: sundries-turned}}
    text: >
      Mister Sundries got away, and has been a great many people since. He is always found out.
      Whoever he is being, he will not take off the one small part that you gave him.
  - id: spine-after-oolumba-turned
    when: {won: true, flag: oolumba-turned}
    text: >
      The Dowager Oolumba emptied six hundred jam jars into a pond with her own hands. They have
      legs now, and she is sure about a different one every week.
  - id: spine-after-oolumba
    when: {won: true, not: {flag: oolumba-turned}}
    text: >
      The Dowager Oolumba had sold the world short, and its survival ruined her. She hauls her own
      barge, with the jam jars on it, and will not be helped.
  - id: spine-after-berths
    when: {any: [{ending: wound-up}, {ending: paid-in-full}, {ending: no-one-left}]}
    text: >
      At the gate it came out that the berths were oversold. Haggerty gave hers to a drummer boy,
      Sundries went through as somebody else, and the Dowager stayed behind, passing jars over the
      heads of the crowd.
  - id: spine-after-blanks-told
    when: {won: true, flag: spine-blanks-told}
    text: >
      "Blank" has become a term of affection. It is what you call someone who is scared and has
      turned up anyway.
  - id: spine-after-blanks-kept
    when: {won: true, flag: spine-blanks-kept}
    text: >
      Each people still believes that it alone cast the Blank, and is specially polite to the other
      eight. Historians call it the long peace.
  - id: spine-after-signed-alone
    when: {flag: spine-signed-alone}
    text: >
      As signatories you are the legal owners of the world. People write to you about the weather.
  - id: spine-after-signed-by-all
    when: {flag: spine-signed-by-all}
    text: >
      The docket hangs in the Governor's House, and children are lifted up to find their
      grandmothers on it.

  - id: spine-hero-inn
    hero: true
    when: {won: true}
    text: >
      {hero} keeps an inn at the foot of the last hill, and tells the story nightly. The steps have
      reached two thousand.
  - id: spine-hero-maps
    hero: true
    when: {won: true}
    text: >
      {hero} tried staying at home for most of a week. Every map is wrong now, and somebody has to
      walk about finding out how.
  - id: spine-hero-laces
    hero: true
    when: {won: true}
    text: >
      {hero} lived long and quietly, tied everything with a double knot, and could never be in a
      room with an orange.
  - id: spine-hero-statue
    hero: true
    when: {won: true}
    text: >
      There is a statue of {hero}, pointing the wrong way. The original eats lunch on its plinth,
      unrecognised, and gives directions.
  - id: spine-hero-lost-and-found
    hero: true
    when: {won: true}
    text: >
      {hero} spent years with a handcart, taking things that the Cosmos had dropped back to the
      people who had lost them. The last was a teaspoon.
  - id: spine-hero-school
    hero: true
    when: {won: true}
    text: >
      {hero} opened a school for all nine peoples. The first lesson is putting your hand up when you
      are not sure.
  - id: spine-hero-scar
    hero: true
    when: {won: true, hurt: true, clock: {spine-strain: 4}}
    text: >
      {hero} never quite healed from that last day, and ticks slightly in warm weather. Strangers
      ask if they may listen.
  - id: spine-hero-pilot
    hero: true
    when: {ending: unanimous, skill: piloting}
    text: >
      {hero} took the first ship out to the ringed planets, and sent back a postcard. It says that
      they are further than they look.

  - id: spine-hero-list
    hero: true
    when: {won: false}
    text: >
      {hero} had been keeping a list of things to do afterwards. It is still in a pocket, with the
      first item underlined.
  - id: spine-hero-child
    hero: true
    when: {won: false}
    text: >
      Somewhere on the road a child once played at being {hero}, with a stick, and made the others
      be the Cosmos. In that game it came out right.
  - id: spine-hero-place
    hero: true
    when: {won: false}
    text: >
      In a house where you once stopped for water, a place was laid for {hero} every evening, for as
      long as there were evenings.
  - id: spine-hero-crossroads
    hero: true
    when: {won: false}
    text: >
      {hero}'s thoughts went back , at the end of it, to one particular crossroads, and the other
      turning.
  - id: spine-hero-name
    hero: true
    when: {won: false}
    text: >
      {hero} had scratched a name on a milestone, that first week. The stone is out among the
      planets now, and will outlast most of them.
  - id: spine-hero-tune
    hero: true
    when: {won: false}
    text: >
      {hero} had picked up the note that the pieces hummed, and never managed to put it down.
  - id: spine-hero-watch
    hero: true
    when: {ending: last-ship-out, won: false}
    text: >
      {hero} takes the stern watch every night, though there is nothing astern.
  - id: spine-hero-pension
    hero: true
    when: {ending: paid-in-full, won: false}
    text: >
      {hero} has the shutters closed all day, and tells the neighbours that the light is bad for the
      carpets.
