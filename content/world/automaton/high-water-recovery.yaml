# Winning the Float back from the Mooring Mast.
scenes:
  - id: automaton-anchor-hill
    kind: quest
    title: Sea Level
    tags: [machine]
    text: >
      You have come for the stolen Float. It always seeks sea level, and up on this hill it presses downward with the
      weight of a locomotive. Haggerty has shackled her cruiser's stern to it, and it has sunk a shaft for
      itself through the parade ground, with the chain running down, taut as a rod. A gun pit has been dug
      round the hole.
    again: >
      The chain has gone a few links further into the hill. They have doubled the sandbags round the gun pit.
    also:
      - when: {flag: haggerty-turned}
        text: >
          The Commodore is your friend now, but she has not told the gunners.
    choices:
      - id: storm
        label: Storm the gun pit
        fight:
          foes: [marine-sergeant, rocket-marine, rocket-marine]
          range: long
          won:
            text: >
              You go over the sandbags with your clothes smoking, and slide down the chain.
            goto: automaton-anchor-shaft
          lost:
            text: >
              You spend a day greasing the chain, under guard, and are rolled down the hill at the end of it.
            effects: [{days: 1}, {coin: -6}]
          fled:
            text: >
              The belt gun mows the heather behind you all the way down.
      - id: crawl
        label: Crawl in under the searchlight
        check: {skill: sneaking, difficulty: very-difficult}
        success:
          text: >
            At lights-out they all turn to face the painted planet for a minute. It is just enough.
          goto: automaton-anchor-shaft
        failure:
          text: >
            The light finds {hero} in the exact middle of the parade ground.
          effects: [{harm: serious}]
      - id: pass
        label: Ask the Commodore for a pass
        when: {flag: haggerty-turned}
        text: >
          She writes ANCHOR INSPECTORS on a cigarette packet, and goes down ahead of you.
        goto: automaton-anchor-shaft
      - id: sap
        label: Tunnel to the shaft from outside the wire
        cost: {days: 3}
        text: >
          You dig by night, lie in the hole by day, and steer by the hum. On the third night the pick goes through
          and rings on chain.
        effects: [{condition-all: weary}]
        goto: automaton-anchor-shaft

  - id: automaton-anchor-shaft
    text: >
      At the bottom, the copper ball is grinding into bedrock and humming. Commodore Haggerty sits on it with a
      lantern and both guns.

      "I come down for the noise," she says. "They tell me that's what a beach sounds like. Knock the pin out of
      that shackle and my ship stands on her nose, with ninety asleep in her. So you see how I'm placed."
    again: >
      Haggerty has brought a camp bed down the shaft. She cocks both guns without getting up.
    also:
      - when: {flag: haggerty-turned}
        text: >
          She puts the guns away. "Seeing it's you, I'm open to ideas."
    choices:
      - id: duel
        label: Fight her for it, in the shaft
        fight:
          foes: [haggerty, rocket-marine]
          range: close
          won:
            text: >
              She goes up the chain one-handed, bawling at them to wake and hold on to something. You give her
              a count of fifty.
            goto: automaton-anchor-away
          lost:
            text: >
              You are hoisted out in the spoil bucket, and tipped on the heap.
            effects: [{days: 1}, {lose-gear: 1}]
          fled:
            text: >
              You climb, with beams fusing the rock on either side.
      - id: pin
        label: Keep her talking, and palm the pin
        check: {skill: stealing, difficulty: very-difficult}
        success:
          text: >
            She has got as far as the donkey rides when the chain leaves. She goes with it, having had an arm
            through a link.
          goto: automaton-anchor-away
        failure:
          text: >
            She shoots without breaking off her sentence, and has you hauled up.
          effects: [{harm: serious}]
      - id: moor
        label: Buy and bury her a proper anchor
        cost: {coin: 20, days: 2}
        text: >
          It takes a steam-roller, a pit and a great deal of cement. She jumps on it twice. "I'll tell him it
          rolled away," she says.
        goto: automaton-anchor-away
      - id: friend
        label: Help her land the crew first
        when: {flag: haggerty-turned}
        text: >
          She calls it a fire drill. With ninety marines on the grass in their blankets, she knocks out the
          pin herself.
        goto: automaton-anchor-away

  - id: automaton-anchor-away
    text: >
      You lever the Float into an old drain, and it goes down through the hill like a cannonball. You find it
      bobbing over the low country, light as a bubble.

      A luggage label is tied to it, in the Harbourmaster's writing. "With this gone I had nothing to tell
      them but the truth. The sea is never coming back, and I have announced it. Finder may keep."
    effects:
      - {flag: automaton-sea-cancelled}
      - {deed: "You unshackled the Float from Haggerty's cruiser."}
      - {complete: automaton-high-water}
