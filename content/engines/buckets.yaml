engines:
  - id: buckets
    system: buckets
    name: Buckets of d6
    summary: Throw a fistful of dice and read the highest; every wound takes a die out of your hand.
    numbers:
      # From the source.
      ranges: {close: {}, medium: {dice: -1}, long: {dice: -2}, extreme: {dice: -2, flat: -1}}
      # House numbers. A skill's dice go with a stat's, of which 2 is typical.
      levels: {feeble: 0, novice: 1, apprentice: 3, adept: 5, fantastic: 8}
      difficulties:
        easy: {need: 5, dice: 3}
        routine: {need: 5}
        average: {need: 6}
        difficult: {need: 7, dice: 1}
        very-difficult: {need: 8, dice: 1}
        formidable: {need: 9}
      loosening: [60, 96]
      help-dice: 2          # for each step of help or position
      hindrance-dice: 1
      high-beasts: [lacertilian]
      low-beasts: [anuran]
      home-lore: 2
      most-lore: 3
      levels-per-edge: 4
      lone-guts: 4
      shot-need: 5          # one more against a quick target
      weapons: {puny: 4, light: 6, common: 8, elite: 10, heavy: 12}
      foe-weapons: {puny: 8, light: 10, common: 12, elite: 14, heavy: 16}
      armours: {light: 1, medium: 2, heavy: 3, powered: 6}
      harms: {graze: 0, light: 1, serious: 2, grave: 4}    # in wounds; 0 is a scratch
      foe-harms: {graze: 1, light: 2, serious: 3, grave: 5}
      cares: {slight: 1, light: 2, serious: 6, full: 99}   # in halves of a wound
      foes:                 # by threat
        - {attack: 6, defence: 3, soak: 2}
        - {attack: 8, defence: 4, soak: 3}
        - {attack: 16, defence: 8, soak: 7}

topics:
  - id: buckets-checks
    title: Checks, pools and lore
    engines: [buckets]
    text: >
      Roll the dice of a stat and a skill together, with your lore of the land that you stand in.
      The result is the highest die, plus 1 for each 6 after the first. A routine task needs 5, an
      average one 6, and a harder one 7 or more. A result of 7 or more that exceeds the need is a
      triumph. With no dice left to roll, you simply fail.
  - id: buckets-botches
    title: Botches
    engines: [buckets]
    text: >
      A miss below 4 is a botch: 3 is a nasty failure, 2 an awful botch and 1 a huge one. If the
      campaign counts ones instead, you botch whenever your 1s outnumber your 5s and 6s, even on a
      roll that met the need. A botched attack costs a die until the end of next round.
  - id: buckets-attacks
    title: Attacks, opposed tests and range
    engines: [buckets]
    text: >
      Quick foes act first, then the band, then the rest. Hand to hand, both sides roll and the
      attacker must beat the defender; a tie fails. A shot needs 5, or 6 against a quick foe or a
      hero with 3 dice of Reflexes. Medium range costs 1 die, long range 2, and extreme range 2 dice
      and 1 from the result.
  - id: buckets-wounds
    title: Damage, soak and wounds
    engines: [buckets]
    text: >
      A hit rolls the weapon's dice and as many more as its margin. The target rolls Muscles, Guts
      and armour, and each 6 takes 1 off, unless the campaign uses another soak rule. Damage of 4 or
      5 is a scratch, which costs a die until the end of next round; 6 costs a die until it heals;
      each point above costs another. Lose more dice than Muscles + Guts and you are out of action.
      Sleep clears scratches, and two nights mend a wound.
  - id: buckets-edges
    title: Edges and Beasts
    engines: [buckets]
    text: >
      An edge adds a flat 1 to the result in one skill, so that a 5 does the work of a 6. Each hero
      starts with one, and more come slowly. On their heritage's skills, High Beasts roll one more
      die, and Low Beasts roll one more and add 1 as well. Your sheet says if you are either.
