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
