epilogues:
  - id: great-brain-after-credited
    when: {won: true, flag: great-brain-bearers-credited}
    text: >
      Tuckett and Hypotenia is the most cited paper ever written. Provost Tuckett has a chair, and sits in it. She
      still does the towels on Sundays, and they argue about the ninth and the tenth.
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
      Ibid was in session at the end, and had the matter very nearly disproved. The bearers could have run. Most
      were found with a hand raised, steadying the head above them.
