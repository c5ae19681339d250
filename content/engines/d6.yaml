engines:
  - id: d6
    system: d6
    name: Ephaphus d6
    summary: One die and no tables; a single roll settles both sides of a fight. The quickest to learn.
    numbers:
      # From the source.
      levels: {feeble: -1, novice: 0, apprentice: 1, adept: 2, fantastic: 3}
      # House numbers.
      difficulties: {easy: 3, routine: 2, average: 0, difficult: -1, very-difficult: -2, formidable: -3}
      ranges: {close: 0, medium: 0, long: -1, extreme: -2}
      weapons: {puny: 0, light: 0, common: 1, elite: 2, heavy: 3}
      foe-weapons: {puny: 1, light: 2, common: 2, elite: 3, heavy: 4}
      armours: {light: 0, medium: 1, heavy: 1, powered: 2}
      harms: {graze: 1, light: 2, serious: 4, grave: 6}
      cares: {slight: 1, light: 2, serious: 5, full: 99}
      health: 8
      lone-health: 15
      hardy-health: 1
      advance-health: 2
      loosening: [40, 95]
      foe-health: [4, 6, 14]
      foe-bonus: [0, 1, 2]

topics:
  - id: d6-checks
    title: Checks
    engines: [d6]
    text: >
      Roll one die and add your bonus; 5 or more succeeds. Feeble is −1, novice 0, apprentice +1,
      adept +2 and fantastic +3, and the task's difficulty adds or takes up to 3. A natural 6 that
      succeeds is a triumph, and a natural 1 that fails is a botch.
  - id: d6-attacks
    title: Attacks and wounds
    engines: [d6]
    text: >
      One roll settles both sides: a die, plus your bonus, less the foe's. Every point above 4 costs
      the foe 1 Health, every point below 3 costs you 1, and 3 or 4 hurts nobody. Weapons add to a
      hit and armour takes from it. A natural 6 always hits and gives you +1 on your next exchange;
      on a natural 1 the foe always hits, and your next is at −1.
