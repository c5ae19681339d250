epilogues:
  - id: automaton-after-spent
    when: {won: true, flag: automaton-sleepers-spent}
    text: >
      The wall still stands across the Long Pier, and has never let a crab by. Soft Cloth Only goes out on the
      first tram each day to dust it. She knows which piece is whose.
  - id: automaton-after-pair
    when: {won: true, flag: automaton-pair-spared}
    text: >
      Two Automatons woke alone in the Waiting Room, and were told why. They have declined to have their hands
      separated, and run a small shop with the other two.
  - id: automaton-after-cancelled
    when: {won: true, flag: automaton-sea-cancelled}
    text: >
      Port Punctual refunded every ticket, tracing the heirs where necessary. Then it looked at what it had,
      which was a thousand square miles of salt and a great many cranes. You will have seen the packets.
      Patent Pending is the lady on the front.
  - id: automaton-after-walked
    when: {won: true, flag: automaton-fleet-walked}
    text: >
      The fleet is often sighted in the Spill, going sideways. Patent Pending has a hut on the beach, and has
      worked out when the crabs come in to lay. She sells tickets. It is the only line in the world that has
      never been late.
  - id: automaton-after-clock
    when: {won: true, flag: automaton-clock-lost}
    text: >
      A new clock was bought for the Waiting Room, and set by the caretaker, who had been counting ever since
      the old one went. She was two seconds out, and has asked that this be recorded.
  - id: automaton-after-lost
    when: {won: false, any: [{played: automaton-siege-muster}, {met: ferryman}, {met: postie}, {standing: {automaton: 1}}]}
    text: >
      The Automatons outlasted everyone. For as long as their springs held they went from slab to slab among
      the Adrift, tying on labels, so that it would be known whose everybody was when someone came to collect.
  - id: automaton-after-ferryman
    when: {won: true, flag: ferryman-told}
    text: >
      Do Not Immerse runs six crossings a day, over real water. He has found that he dislikes it, and has
      never missed one. There is a bench in the stern on which you may not be charged.
  - id: automaton-after-postie
    when: {won: true, flag: postie-helped}
    text: >
      This Side Up got her signature in the end; it took nine pens. She hung up the bag, went off duty, and
      was back in a quarter of an hour to ask whether anyone would like to send a reply.
  - id: automaton-after-mub
    when: {won: true, flag: automaton-mub-retained}
    text: >
      Wherever Mub went afterwards, a crane stood outside. It was at her wedding, holding the marquee.
  - id: automaton-after-hob
    when: {won: true, flag: automaton-hob-softened}
    text: >
      On Sundays a wheelbarrow is left by a certain stile, tipped well back, and Hob Tuckett lies on the grass
      beside it. The Doctor has been heard to concede that one of the clouds is like a duck.
  - id: automaton-after-drommet
    when: {won: true, flag: automaton-drommet-won}
    text: >
      The steel drommet stands in a museum, among the relics of your journey. The card says CRAWLER. Once a
      month somebody comes in with a rivet gun and changes it.
  - id: automaton-after-hero
    hero: true
    when: {heritage: automaton, won: true}
    text: >
      {hero} signs off the world as delivered, with some damage to the corners. So many people ask to be
      remembered in the will that there is a waiting list for the rivets.
  - id: automaton-after-hero-diver
    hero: true
    when: {heritage: automaton, won: true, flag: automaton-diver-up}
    text: >
      {hero} shares a boathouse with a retired diver, who always sits on the left. The hand has given no more
      trouble. Now and then, at the end of a good day, it gives the lamp cord four pulls.
  - id: automaton-after-hero-hand
    hero: true
    when: {heritage: automaton, won: true, flag: automaton-hand-left}
    text: >
      {hero} never has the wrist made good, and each spring walks out across the Ebb with an oilcan and climbs
      to a rowing boat. The line is always busy.
  - id: automaton-after-hero-lost
    hero: true
    when: {heritage: automaton, won: false}
    text: >
      {hero} finds somewhere to sit, writes a note, and tucks it where it will be seen. It says, "Please wake
      the others first."
