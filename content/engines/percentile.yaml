engines:
  - id: percentile
    system: percentile
    name: Percentile
    summary: d100 decides whether you succeed and its ones digit how well; skill only adds to the how well.
    numbers:
      spirit: {name: Heroism, start: 2, cap: 6, lone-start: 4, lone-cap: 8, unit: 3}
      levels: {feeble: -2, novice: 0, apprentice: 2, adept: 4, fantastic: 6}    # in grades
      triumph: 10
      unrolled-grades: 6
      difficulties: {easy: 0, routine: 20, average: 50, difficult: 70, very-difficult: 90, formidable: 110}
      # Stats, opposition, steps, range, Dodge and a weapon's bonus are written in tens: 1 is +10.
      opposition: 0
      loosening: [15, 50]
      step: 1
      ranges: {close: 0, medium: 0, long: 1, extreme: 2}
      most-stat: 2
      professions:
        soldier:
          name: Soldier
          about: Trained to shoot first.
          stats: {Arms: 2, Fisticuffs: 1, Fieldcraft: 1}
        swashbuckler:
          name: Swashbuckler
          about: Lives by a blade and a grin.
          stats: {Fisticuffs: 2, Talk: 1, Dodge: 1}
        scout:
          name: Scout
          about: First over the ridge, and seldom seen there.
          stats: {Fieldcraft: 2, Stealth: 1, Arms: 1}
        scientist:
          name: Scientist
          about: Knows what the thing is before it goes off.
          stats: {Knowledge: 2, Tech: 2, Piloting: 1}
        rocketeer:
          name: Rocketeer
          about: Flies anything, and mends it afterwards.
          stats: {Piloting: 2, Tech: 2, Arms: 1}
        envoy:
          name: Envoy
          about: Gets in by the front door or the back.
          stats: {Talk: 2, Stealth: 1, Knowledge: 1}
      aspects:
        speedy: {name: Speedy, adds: Dodge, by: 1, talent: agility}
        brawny: {name: Brawny, adds: melee damage, by: 3, talent: might}
        tough: {name: Tough, adds: Health, by: 6, talent: endurance}
        brainy: {name: Brainy, adds: Knowledge, by: 1, talent: wits}
        keen-eyed: {name: Keen-eyed, adds: Arms, by: 1, talent: senses}
        magnetic: {name: Magnetic, adds: Talk, by: 1, talent: presence}
        soft-footed: {name: Soft-footed, adds: Stealth, by: 1}
        handy: {name: Handy, adds: Tech, by: 1}
      species:
        grotto-kin: [soft-footed, keen-eyed]
        mantic: [speedy, brainy]
      health: 24
      lone-health: 33
      body-health: 3
      level-health: 1
      dodge: 0
      quick-dodge: 1
      shield: 1
      weapons:              # a hit adds its grades to the damage
        puny: {bonus: 0, damage: 0}
        light: {bonus: 0, damage: 2}
        common: {bonus: 0, damage: 4}
        elite: {bonus: 1, damage: 6}
        heavy: {bonus: 0, damage: 10}
      armours: {light: 1, medium: 3, heavy: 4, powered: 7}
      harms: {graze: 3, light: 6, serious: 12, grave: 18}
      cares: {slight: 3, light: 6, serious: 15, full: 99}
      foes:                 # by threat
        - {attack: 2, dodge: 0, health: 17, skill: 4, damage: 4}
        - {attack: 3, dodge: 1, health: 26, skill: 5, damage: 5}
        - {attack: 4, dodge: 2, health: 72, skill: 6, damage: 12}
      point: 5
      eager-points: 2
      stunt: 6

topics:
  - id: percentile-checks
    title: Checks and grades
    engines: [percentile]
    text: >
      Roll d100 and add your stat, from −30 to +30; meet the difficulty, of which 50 is standard.
      A success has grades: the ones digit of the die, plus your skill. Skill never changes whether
      you succeed. Ten grades or more is a triumph. Help and gear lower the difficulty, opposition
      raises it, and a point of Heroism adds 5 to the roll.
  - id: percentile-attacks
    title: Attacks and wounds
    engines: [percentile]
    text: >
      The band acts first. The target's Dodge raises the difficulty of an attack. A hit does the
      weapon's damage plus its grades, less armour, and at least 1. So 79 hits much harder than 81,
      and a master's worst hit is as good as a novice's usual one.
