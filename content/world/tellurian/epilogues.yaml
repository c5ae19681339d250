epilogues:
  - id: tellurian-end-unpacked
    when: {won: true, flag: tellurian-unpacked, not: {ending: lamp-for-xag}}
    text: >
      Layover was furious for a year, and then somebody dug a cellar. The suitcases became window boxes. Walt Okafor
      built a small rocket of his own, and a larger, and a larger; the fifth did not blow up.
  - id: tellurian-end-waiting
    when: {won: true, flag: tellurian-still-waiting, not: {ending: lamp-for-xag}}
    text: >
      The Tellurians added the saving of the world to their overtime. Every dusk the benches still fill at Dispatch.
      Sparks has an apprentice now, a girl with a fine deep voice, who cried for one night and has been word-perfect
      since.
  - id: tellurian-end-orders
    when: {won: true, flag: tellurian-new-orders}
    text: >
      Your forged orders were cast in bronze over Hangar Four. The crew obey them at full throttle, and fly doctors,
      seed and lost children to every corner of the land. Those who recognised the voice have never mentioned it.
  - id: tellurian-end-lost
    when: {won: false, any: [{standing: {tellurian: 1}}, {played: tellurian-race-hangar}, {met: skip}, {met: marge}]}
    text: >
      Every ship that the Tellurians owned went up at the last, with passengers standing in the aisles and lashed
      along the fins. To make the weight, the crew left their suitcases in rows on the ground.
  - id: tellurian-end-connie
    when: {won: true, flag: tellurian-connie-left}
    text: >
      Connie Baptiste, whom you left under her burning skiff, lived, and learnt to prune with her left hand. She sends
      a basket of pears each autumn to every pilot who stopped.
  - id: tellurian-end-flare
    when: {won: true, flag: tellurian-flare-kept}
    text: >
      That night a single green flare went up from the Governor's hill. There was a pause, and then they rose from
      every place where there was a Tellurian, thousands of them, until you could have read by it.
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
      {hero} kept the log to the end, in pencil: wind, heading, souls aboard. Under Remarks was written "Cargo was no
      trouble."
