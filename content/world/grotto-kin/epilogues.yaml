epilogues:
  - id: grotto-kin-after-released
    when: {won: true, flag: grotto-kin-dead-released}
    text: >
      The floors of Sill are silent. Nobody had known that they were not, before. On clear nights a thin
      grey ring can be seen around the world, and the Kin come up to count it.
  - id: grotto-kin-after-hoon
    when: {won: true, flag: grotto-kin-hoon-stayed}
    text: >
      Someone goes down to tell Hoon that she can stop. He comes back alone. He says that she was very
      polite, and did not get up, and that he could not tell which of them was speaking.
  - id: grotto-kin-after-shifts
    when: {won: true, flag: grotto-kin-shifts-kept}
    text: >
      There is no more need for the shifts. Sill goes down anyway, one night in six, with blankets. At
      funerals now they say, "Until Tuesday."
  - id: grotto-kin-after-lost
    when:
      won: false
      any: [{standing: {grotto-kin: 1}}, {played: grotto-kin-down-hoon}]
    text: >
      The Kin go into the biggest stone that they can find, all together, and take hold of one another's
      wrists. It is still out there. If you laid your ear to it, you would hear them counting.
  - id: grotto-kin-after-nuil
    when: {won: true, any: [{flag: nuil-knocked}, {flag: grotto-kin-nuil-safe}]}
    text: >
      Nuil has worn a pale patch on his door, from other people's knuckles. He still waits a moment before he
      answers. That is the part he likes.
  - id: grotto-kin-after-girl
    when: {won: true, flag: grotto-kin-girl-saved}
    text: >
      The girl from the soap van has nine hundred words now. Sometimes, at the sink, her lips begin to move.
      The whole town stops and waits until it passes.
  - id: grotto-kin-after-copies
    when: {won: true, flag: grotto-kin-copies-loose}
    text: >
      You are thanked, now and then, for kindnesses in places where you have never been. People mention how
      pale you looked. They say that there were a great many of you.
  - id: grotto-kin-after-hero
    hero: true
    when: {heritage: grotto-kin, won: true}
    text: >
      {hero} goes back under the Eaves, and finds it loud. Some nights {hero} climbs to just below the turf,
      and lies there, listening for the band's feet.
  - id: grotto-kin-after-hero-noon
    hero: true
    when: {heritage: grotto-kin, won: true, done: grotto-kin-noon}
    text: >
      {hero} walks the hills by night, stopping at every drain and well to listen. Seven children have been
      brought up so far. Six were alive.
  - id: grotto-kin-after-hero-noon-returned
    hero: true
    when: {heritage: grotto-kin, won: true, done: grotto-kin-noon, flag: grotto-kin-noon-returned}
    text: >
      {hero} digs a house under the thorn tree, with one small shutter. There is a clear place in {hero}'s
      mind, where something used to be. It is good for hearing lambs, and boys.
  - id: grotto-kin-after-hero-lost
    hero: true
    when: {heritage: grotto-kin, won: false}
    text: >
      At the last, {hero} takes one good thought and sends it out as hard as possible. Somewhere, perhaps, a
      child hears it, and tells nobody.
