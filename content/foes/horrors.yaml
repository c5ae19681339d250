# What grazes in the Cosmos, leaks from the gates or was packed by mistake.
foes:
  # Threat 1
  - id: vacuum-eel
    name: vacuum eel
    text: A ribbon of plum-coloured nothing with a sucker at one end. It drinks breath.
    threat: 1
    weapon: {force: light}
    quick: true
    hunts: weakest
    tags: [horror]
    trick:
      intent: is nosing round {hero}'s collar
      text: It takes one long sip, and {hero}'s next three breaths are missing.
      save: {skill: endurance}
      effects: [{condition: weary}]
  - id: bolt-mite
    name: bolt mite
    text: It runs ahead of the Cosmos, as big as a hat, unscrewing things.
    threat: 1
    weapon: {force: puny}
    morale: mindless
    tags: [horror]
    trick:
      intent: is running its feelers over {hero}'s straps
      text: Every buckle opens together. A day's food floats gently out of reach.
      save: {skill: stealing}
      effects: [{supplies: -1}, {hold: hero}]
      every: 0
  - id: leftover
    name: leftover
    text: The shadow that a raygun left on a wall. It has peeled off, and wants a body to lie behind.
    threat: 1
    weapon: {force: light}
    armour: {protection: medium, lasers-only: true}
    morale: fierce
    tags: [horror]
    trick:
      intent: is matching its feet to {hero}'s feet
      text: For a moment {hero} remembers being somebody else, with both hands up.
      save: {skill: nerve}
      effects: [{condition: shaken}, {harm: graze}]
      every: 0

  # Threat 2
  - id: lantern-ray
    name: lantern ray
    text: It glides between the slabs with a row of lit windows down each wing. They look like home.
    threat: 2
    weapon: {force: common, reach: medium, laser: true}
    morale: timid
    follower: vacuum-eel
    tags: [horror]
    drops: glow-jar
    trick:
      intent: is turning up its lights for {hero}
      text: Someone is laying the table in one of them. {hero} takes several steps towards it.
      save: {skill: insight}
      effects: [{condition: star-sick}, {hold: hero}]
      every: 0
  - id: barn-barnacle
    name: barn barnacle
    text: It cannot move and does not need to. The shell is thick, and the feathery arms are very long.
    threat: 2
    weapon: {force: light, reach: long}
    armour: {protection: medium}
    morale: mindless
    follower: bolt-mite
    tags: [horror]
    drops: salt-pearl
    trick:
      intent: is opening its doors and casting a net of arms
      text: It rakes the whole band in, up against the edge of the shell.
      save: {skill: might}
      effects: [{push: -3}, {harm-all: graze}]
      first: 1
  - id: gate-hound
    name: gate hound
    text: It was halfway through a warp gate when the gate shut. The halves hunt together.
    threat: 2
    weapon: {force: common}
    quick: true
    morale: fierce
    hunts: weakest
    tags: [horror]
    trick:
      intent: is keeping {hero} busy with its front half
      text: The other half arrives from the other side, and kicks.
      save: {skill: beasts, difficulty: difficult}
      effects: [{harm: light}]
      every: 2
  - id: empty-suit
    name: empty suit
    text: A vacc suit with frost inside the helmet and nobody inside the frost. It wants filling.
    threat: 2
    weapon: {force: common}
    morale: mindless
    follower: leftover
    tags: [horror]
    drops: air-helmets
    trick:
      intent: is undoing its front and holding out its arms to {hero}
      text: It is exactly the right size, and as cold as the far side of the Glass.
      save: {skill: hand-to-hand}
      effects: [{harm: light}, {condition: chilled}]

  # Threat 3
  - id: slab-whale
    name: slab whale
    text: It strains the Cosmos for fields and farmhouses. A sky-ship is about a mouthful.
    threat: 3
    weapon: {force: common, reach: medium, calibre: heavy}
    follower: vacuum-eel
    tags: [horror]
    drops: pocket-planet
    trick:
      intent: is beginning the first note of its song
      text: It is the wineglass note, from inside the glass. Every stitch in you loosens.
      save: {skill: performance}
      effects: [{harm-all: graze}, {condition-all: star-sick}]
      every: 4
