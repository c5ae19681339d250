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
      short: {days: 40, quests: 3, respite: 10}
      standard: {days: 54, quests: 5}
      long: {days: 64, quests: 7, respite: -10}
    warning-days: 4
    pace: 2
    going: {open: 2, rough: 3, hard: 4}
    encounter-chance: [70, 80, 85, 90]
    camp-chance: 60
    omen-chance: 35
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
    bands:
      - {foes: 33, food: 50, skills: 9, coin: 15, respite: 40}
      - {foes: 60, food: 75, skills: 5, coin: 5, respite: 10}
      - {foes: 100}
      - {foes: 138, food: 125, respite: -10}
      - {foes: 180, food: 150, skills: 1, respite: -20}
      - {foes: 228, food: 175, skills: 1, respite: -25}
    late-foes: 70
