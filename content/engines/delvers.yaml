# Three engines of one system. The first holds the numbers that the others share.
engines:
  - id: delvers
    system: delvers
    name: Derelict Delvers
    summary: 2d10 against a target, where a near miss still clips; danger pays you Heroism to spend.
    numbers:
      spirit: &heroism {name: Heroism, start: 2, cap: 6, lone-start: 4, lone-cap: 8, unit: 3}
      # A skill goes with a stat and a profession, which typically add 1, against this opposition.
      levels: &levels {feeble: -2, novice: 0, apprentice: 1, adept: 3, fantastic: 5}
      opposition: 3
      loosening: [20, 75]
      difficulties: &difficulties
        {easy: 3, routine: 7, average: 10, difficult: 13, very-difficult: 17, formidable: 20}
      step: 2               # for each step of help, and of position on the D#
      ranges: &ranges {close: 0, medium: 0, long: 2, extreme: 4}
      most-stat: 3
      professions: &professions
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
      aspects: &aspects
        speedy: {name: Speedy, adds: Dodge, by: 2, talent: agility}
        brawny: {name: Brawny, adds: melee damage, by: 2, talent: might}
        tough: {name: Tough, adds: Health, by: 4, talent: endurance}
        brainy: {name: Brainy, adds: Knowledge, by: 1, talent: wits}
        keen-eyed: {name: Keen-eyed, adds: Arms, by: 1, talent: senses}
        magnetic: {name: Magnetic, adds: Talk, by: 1, talent: presence}
        soft-footed: {name: Soft-footed, adds: Stealth, by: 2}
        handy: {name: Handy, adds: Tech, by: 2}
      # Any other people has the aspects of its strong talents.
      species: &species
        grotto-kin: [soft-footed, keen-eyed]
        mantic: [speedy, brainy]
      health: 16
      lone-health: 22
      body-health: 2
      level-health: 1
      dodge: 2              # a hero's, before Senses
      quick-dodge: 2
      shield: 1
      weapons: &weapons
        puny: {bonus: 0, damage: 3}
        light: {bonus: 1, damage: 4}
        common: {bonus: 1, damage: 6}
        elite: {bonus: 2, damage: 8}
        heavy: {bonus: 0, damage: 11}
      armours: &armours {light: 1, medium: 2, heavy: 3, powered: 5}
      harms: &harms {graze: 2, light: 4, serious: 8, grave: 12}
      cares: &cares {slight: 2, light: 4, serious: 10, full: 99}
      foes:                 # by threat
        - {attack: 4, dodge: 3, health: 11, damage: 5}
        - {attack: 5, dodge: 4, health: 16, damage: 5}
        - {attack: 10, dodge: 6, health: 48, damage: 8}
      point: 1              # what a point of Heroism adds
      eager-points: 2       # the most that a hero spends on one roll unasked
      stunt: 6

  - id: delvers-bands
    system: delvers
    name: Delvers, in bands
    summary: The Delvers sheet on one small chart, where 2d10 is minor on 10, major on 15 and critical on 20.
    numbers:
      chart: {dice: 2, sides: 10, bands: [10, 15, 20]}
      spirit: *heroism
      levels: *levels
      opposition: 3
      loosening: [25, 60]
      difficulties: *difficulties
      step: 2
      ranges: *ranges
      most-stat: 3
      professions: *professions
      aspects: *aspects
      species: *species
      health: 16
      lone-health: 22
      body-health: 2
      level-health: 1
      dodge: 2
      quick-dodge: 2
      shield: 1
      weapons: *weapons
      armours: *armours
      harms: *harms
      cares: *cares
      foes:
        - {attack: 6, dodge: 2, health: 10, damage: 6}
        - {attack: 7, dodge: 3, health: 14, damage: 7}
        - {attack: 10, dodge: 5, health: 35, damage: 9}
      point: 1
      eager-points: 2
      stunt: 6

  - id: delvers-2d6
    system: delvers
    name: Delvers on 2d6
    summary: The Delvers chart for two ordinary dice; bonuses count for less, and Heroism for more.
    numbers:
      chart: {dice: 2, sides: 6, bands: [7, 10, 13], scale: [3, 5]}
      spirit: *heroism
      # Two apart, so that every level still shows once it is scaled.
      levels: {feeble: -2, novice: 0, apprentice: 2, adept: 4, fantastic: 6}
      opposition: 4
      loosening: [25, 60]
      difficulties: *difficulties
      step: 2
      ranges: *ranges
      most-stat: 3
      professions: *professions
      aspects: *aspects
      species: *species
      health: 16
      lone-health: 22
      body-health: 2
      level-health: 1
      dodge: 2
      quick-dodge: 2
      shield: 1
      weapons: *weapons
      armours: *armours
      harms: *harms
      cares: *cares
      foes:
        - {attack: 6, dodge: 2, health: 10, damage: 5}
        - {attack: 7, dodge: 3, health: 14, damage: 5}
        - {attack: 11, dodge: 6, health: 40, damage: 8}
      point: 1
      eager-points: 2
      stunt: 6

topics:
  - id: delvers-checks
    title: Checks against a D#
    engines: [delvers]
    text: >
      Roll 2d10 and add your species stat, profession, skill, aspects and gear. Meet the D# (10 is
      average) plus the opposition for a solid success; 10 more is a critical. From 1 to 5 short is
      a partial, which in a scene is a half-success or a failure at half the cost. Weather, range
      and position only ever move the D#.
  - id: bands-checks
    title: Checks on the chart
    engines: [delvers-bands]
    text: >
      Roll 2d10, add your species stat, profession, skill, aspects and gear, and take off the
      opposition. 10 is a minor success, 15 a major one and 20 a critical. In a scene, minor
      succeeds and major is a triumph. Every point of D# above 10 is one more of opposition; weather,
      range and position only ever move the D#.
  - id: delvers-2d6-checks
    title: Checks on 2d6
    engines: [delvers-2d6]
    text: >
      Add your species stat, profession, skill, aspects and gear, take off the opposition and any D#
      above 10, and add three fifths of what is left to 2d6. 7 is a minor success, 10 a major one
      and 13 a critical. In a scene, minor succeeds and major is a triumph.
  - id: delvers-attacks
    title: Attacks, wounds and criticals
    engines: [delvers, delvers-bands, delvers-2d6]
    text: >
      The band acts first. Dodge, Speedy and a shield oppose an attack. A partial or minor hit does
      half of the weapon's damage after armour, and a solid or major hit all of it. A critical kills
      or maims outright, as you choose: a death shakes the other foes, and a prisoner is worth a
      ransom or a hide. Foes always maim, which puts a hero out and takes 1 from every roll until a
      healer's care or full Health.
  - id: delvers-sheet
    title: Species, professions and aspects
    engines: [delvers, delvers-bands, delvers-2d6, percentile]
    text: >
      Your people gives you Body, Mind and Senses, and inborn aspects such as Speedy. Your profession
      gives Fisticuffs, Arms, Knowledge and the like. A roll uses one of each. Body adds to Health
      and Senses to Dodge. Each advance is a level, and every level brings a little more Health.
  - id: heroism
    title: Heroism
    engines: [delvers, delvers-bands, delvers-2d6, percentile]
    text: >
      Heroism takes the place of Grit, and danger pays it. You earn a foe's threat when you confront
      it, when it hurts you and when you miss it, and against threat 3 for every attack. Any other
      failed roll that matters earns 1, as does a triumph in a scene, and giving in to a flaw 3.
      Once you have seen the dice, spend points to push the total (never into a critical), 3 for a
      reroll or an improvisation, or 6 for a wild stunt that cannot fail. A pushed roll earns
      nothing. In fights each hero has a standing order to spend it, ask or save it, which you set
      when planning a day.
