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
