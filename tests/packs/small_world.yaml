# The least that passes every check, standing in for the built-in pack so that tests are quick.
house:
  - id: rules
    roles: {map: isle, cosmos: void, unarmed: wit, lookout: wit, medic: wit, mechanic: wit,
            pilot: wit, gunner: wit, runner: wit, talker: wit, haggler: wit, mishaps: [dazed],
            doom-ending: dark, death-ending: dark}
    lengths: {short: {days: 9, quests: 1}, standard: {days: 9, quests: 1}, long: {days: 9, quests: 1}}
    going: {open: 2, rough: 3, hard: 4}
    encounter-chance: [10, 20, 30, 40]
    bands: [{foes: 1}, {foes: 2}, {foes: 3}, {foes: 4}, {foes: 5}, {foes: 6}]
    warning-days: 1
    pace: 3
    camp-chance: 1
    omen-chance: 1
    supplies: 1
    most-supplies: 1
    forage-yield: 1
    rival-days: 1
    rival-warning: 1
    flaw-days: 1
    flaw-reckoning: 1
    practice: 1
    delve-rooms: 1
    healer-fee: 1
    late-foes: 0
    recruit-fee: 1
    dearest-for-sale: 50
terrains:
  - {id: grass, name: Grass, glyph: ., colour: "#00aa00", skill: wit, sights: [Green.]}
  - {id: void, name: Void, glyph: "*", colour: "#000000", skill: wit}
maps:
  - id: isle
    name: Isle
    start: home
    heart: home
    port: home
    terrain: |
      . . . *
      . . . *
sites:
  - {id: home, name: Home, kind: town, hex: 0000, people: folk, tags: [cosy]}
skills:
  - {id: wit, name: Wit, text: Thinking., talent: wits, field: knowledge}
  - {id: magic, name: Magic, text: Spells., talent: wits, field: knowledge, access: innate}
heritages:
  - {id: folk, name: One, plural: Folk, summary: Plain., text: Plain., skills: {wit: adept}, gifts: zap}
gifts:
  - id: zap
    name: Zap
    text: Zaps.
    power: {use: fight, text: "Zap goes {foe}.", check: {skill: magic}, effects: {strike: light}}
conditions:
  - {id: dazed, name: Dazed, text: Slow., traits: {pace: -1}}
endings:
  - {id: dark, title: Dark, won: no, text: It ends.}
phrases:
  - {id: greeting, lines: ["Hello, {name}."]}
