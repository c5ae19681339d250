epilogues:
  - id: great-brain-after-credited
    when: {won: true, flag: great-brain-bearers-credited}
    text: >
      Tuckett and Hypotenia is the most cited paper ever written. Provost Tuckett has a chair, and sits in it. She
      still does the towels on Sundays, and they argue about the order of the names.
  - id: great-brain-after-hushed
    when: {won: true, flag: great-brain-hushed-up}
    text: >
      Ibid maintains that nothing happened, and that it was handled well. The library moves a yard a year. Each
      morning an old bearer paces out what is left, writes the figure on a laundry list, and shows nobody.
  - id: great-brain-after-library
    when: {won: true, flag: great-brain-library-lost}
    text: >
      With no books to look things up in, the Great Brains have taken to going and seeing. They turn up everywhere,
      asking what cows are. Pages still come out at the foot of the glacier, and shepherds know some surprising things.
  - id: great-brain-after-warmed
    when: {won: true, flag: great-brain-obeliscus-warmed}
    text: >
      Obeliscus is wheeled out on clear nights, because it seems to please him. He points at the sky and looks
      round at the nurse, with something to tell her.
  - id: great-brain-after-shamming
    when: {won: true, flag: great-brain-obeliscus-shamming}
    text: >
      In a southern village lives a poor simple Brain who smiles at a spoon. It is a very highly polished spoon, and
      he has discovered four moons in it.
  - id: great-brain-after-lost
    when: {won: false, any: [{played: great-brain-case-cell}, {standing: {great-brain: 1}}]}
    text: >
      Ibid was in session at the end, and had the matter very nearly disproved. The bearers were told to run, and
      some did. The rest are there yet, each with a hand raised to steady the head above.
  - id: great-brain-after-barrow
    when: {won: true, flag: quintillibus-helped}
    text: >
      Doctor Quintillibus has published his apology, at two words. He keeps the wheelbarrow in the hall, and can now name
      everyone who ever pushed it.
  - id: great-brain-after-ditch
    when: {won: true, flag: quintillibus-tipped}
    text: >
      Doctor Quintillibus spent three days in your ditch, and wrote the standard work on newts. You are in the
      acknowledgements, under "despite".
  - id: great-brain-after-hob
    when: {won: false, met: quintillibus}
    text: >
      Somewhere among the slabs a wheelbarrow is turning over and over, with a sheet of paper keeping pace beside it.
  - id: great-brain-after-blink
    when: {won: true, flag: great-brain-blink-proved}
    text: >
      The time that it takes one of the Adrift to blink is now called a marrowby. Its discoverer was offered a fellowship,
      but had the goose to think of.
  - id: great-brain-after-barn
    when: {won: true, flag: great-brain-sum-checked}
    text: >
      A roof has been built over the wall where Zixa-Zixa did her sum. Schoolchildren are taken to see it, and are
      surprised that it is so short.
  - id: great-brain-after-hero-won
    hero: true
    when: {heritage: great-brain, won: true}
    text: >
      {hero} writes the only full account of the affair. Ibid rejects it as anecdotal, and every bearer on the ice can recite it.
  - id: great-brain-after-hero-steps
    hero: true
    when: {heritage: great-brain, won: true, done: great-brain-ten-steps}
    text: >
      {hero} takes a cottage fourteen steps from Gudge's grave, and by the second summer is getting there.
  - id: great-brain-after-hero-lost
    hero: true
    when: {heritage: great-brain, won: false}
    text: >
      {hero} saw how it would end some while before the others, checked the result twice, and for once did not mention it.
