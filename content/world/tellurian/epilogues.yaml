epilogues:
  - id: tellurian-end-unpacked
    when: {won: true, flag: tellurian-unpacked}
    text: >
      Layover is furious for a year, and then somebody digs a cellar. The suitcases become window boxes. Walt Okafor
      builds a small rocket of his own, and a larger, and a larger; the fifth does not blow up.
  - id: tellurian-end-waiting
    when: {won: true, flag: tellurian-still-waiting}
    text: >
      The crew add the saving of the world to their overtime. Every dusk the benches fill at Dispatch. Sparks has an
      apprentice now, a girl with a fine deep voice, who cried for one night and has been word-perfect since.
  - id: tellurian-end-orders
    when: {won: true, flag: tellurian-new-orders}
    text: >
      Your forged orders are cast in bronze over Hangar Four. The crew obey them at full throttle, and fly doctors,
      seed and lost children to every corner of the land. Those who recognised the voice have never mentioned it.
  - id: tellurian-end-lost
    when: {won: false, any: [{standing: {tellurian: 1}}, {played: tellurian-race-hangar}, {flag: skip-met}, {flag: marge-met}]}
    text: >
      At the last, every ship in Layover goes up, with passengers standing in the aisles and lashed along the fins.
      To make the weight, the crew leave their suitcases in rows on the runway.
  - id: tellurian-end-connie
    when: {won: true, flag: tellurian-connie-left}
    text: >
      Connie Baptiste lives, and learns to prune with her left hand. She sends a basket of pears each autumn to every
      pilot who stopped.
  - id: tellurian-end-hero
    hero: true
    when: {heritage: tellurian, won: true}
    text: >
      {hero} flies the mail, sets a record for the crossing of Ephaphus, and breaks it every spring, along with a
      collarbone. Asked for an address, {hero} still says that it is only temporary.
  - id: tellurian-end-hero-lost
    hero: true
    when: {heritage: tellurian, won: false}
    text: >
      {hero} keeps the log to the end, in pencil: wind, heading, souls aboard. Under Remarks is written "Cargo was
      no trouble."
