house:
  - id: rules
    roles:
      map: ephaphus
      cosmos: cosmos
      unarmed: hand-to-hand
      lookout: notice
      medic: medicine
      mechanic: machines
      pilot: piloting
      gunner: gunnery
      runner: athletics
      talker: persuasion
      haggler: haggling
      mishaps: [shaken, lamed]
      rumours: rumour
      companions: companion
      doom-ending: last-hex
      death-ending: no-one-left
    lengths:
      short: {days: 36, quests: 3}
      standard: {days: 54, quests: 5}
      long: {days: 70, quests: 7}
    warning-days: 4
    pace: 2
    going: {open: 2, rough: 3, hard: 4}
    encounter-chance: [60, 70, 80, 90]
    camp-chance: 42
    omen-chance: 25
    supplies: 8
    most-supplies: 12
    forage-yield: 4
    rival-days: 9
    rival-warning: 4
    flaw-days: 4
    flaw-reckoning: 2
    practice: 16
    delve-rooms: 3
    healer-fee: 3
    recruit-fee: 10
    dearest-for-sale: 120
    foe-strength: [45, 72, 100, 135, 170, 205]
    late-foes: 60
