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
      foe-weapons: {puny: 0, light: 1, common: 1, elite: 2, heavy: 3}
      armours: {light: 0, medium: 1, heavy: 1, powered: 2}
      harms: {graze: 1, light: 2, serious: 4, grave: 6}
      cares: {slight: 1, light: 2, serious: 5, full: 99}
      health: 8
      lone-health: 10
      hardy-health: 1
      advance-health: 2
      foe-health: [3, 4, 10]
      foe-bonus: [0, 1, 2]
