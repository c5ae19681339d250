foes:
  # Threat 1
  - id: floor-polisher
    name: floor polisher
    text: A knee-high dome that has kept one corridor perfect for a thousand years. You are dirt.
    threat: 1
    weapon: {force: puny}
    morale: mindless
    tags: [machine]
    trick:
      intent: is laying down wax around {hero}
      text: "{hero} goes over, and takes the rest of you down like skittles."
      save: {skill: athletics, difficulty: routine}
      effects: [{hold: band}]
      first: 3
  - id: watch-eye
    name: watch eye
    text: A lens on a propeller, with a small hot beam and a large bell.
    threat: 1
    weapon: {force: puny, reach: medium, laser: true}
    quick: true
    morale: mindless
    tags: [machine]
    drops: spyglass
    trick:
      intent: is bringing {hero} into focus
      text: The bell goes. A hatch opens, and something comes out to tidy you away.
      save: {skill: sneaking}
      effects: [{summon: floor-polisher}]
      every: 0
  - id: tinker-spider
    name: tinker spider
    text: Eight screwdrivers and an oilcan. It mends whatever you have just broken.
    threat: 1
    weapon: {force: puny}
    morale: timid
    tags: [machine]
    drops: spanner-roll
    trick:
      intent: is tutting over the damage and lighting a blowlamp
      text: There is a flurry of legs, and your work is undone.
      effects: [{mend: serious}]
      every: 2
  - id: ticket-inspector
    name: ticket inspector
    text: An Automaton with a punch for a hand. No ticket has been printed since the Stop.
    threat: 1
    weapon: {force: light}
    morale: fierce
    parley: average
    tags: [machine]
    coin: 2
    trick:
      intent: is working out the excess fare owed by {hero}
      text: It takes the money, and punches a neat star in {hero}'s ear as a receipt.
      save: {skill: haggling}
      effects: [{coin: -2}, {harm: graze}]
      every: 0

  # Threat 2
  - id: packing-engine
    name: packing engine
    text: It crated a province once, and does not like to see things left out.
    threat: 2
    weapon: {force: light}
    morale: mindless
    hunts: weakest
    follower: floor-polisher
    tags: [machine]
    drops: crowbar
    trick:
      intent: is measuring {hero} and pulling off a length of twine
      text: In four seconds {hero} is wrapped, tied and labelled, with no air holes.
      save: {skill: might}
      effects: [{hold: hero}, {condition: weary}]
      every: 2
  - id: brass-sentry
    name: brass sentry
    text: A plated pillar with a heat ray. It asks for the password in a language that has died.
    threat: 2
    weapon: {force: common, reach: long, laser: true}
    armour: {protection: medium}
    morale: mindless
    follower: watch-eye
    tags: [machine]
    drops: raygun
    trick:
      intent: is counting down from something, and pointing at {hero}
      text: It reaches the end. The beam leaves {hero}'s outline on whatever is behind.
      save: {skill: sneaking}
      effects: [{harm: serious}]
      first: 3
  - id: rogue-reaper
    name: rogue reaper
    text: A harvester that has widened its idea of wheat.
    threat: 2
    weapon: {force: elite}
    morale: mindless
    follower: tinker-spider
    tags: [machine]
    drops: patch-kit
    trick:
      intent: is lowering its blades and lining up on the whole row of you
      text: It goes through the band at shin height, and has to stop and turn at the end.
      effects: [{push: -3}, {harm-all: graze}, {expose: foe}]
  - id: part-snatcher
    name: part snatcher
    text: An Automaton who will not wait to be left things. It has five arms, and room for a sixth.
    threat: 2
    weapon: {force: common}
    parley: difficult
    follower: tinker-spider
    tags: [machine]
    coin: 3
    drops: piston-glove
    trick:
      intent: is admiring one of {hero}'s knees
      text: It gets the knee half a turn loose, and makes do with a buckle to patch itself.
      save: {skill: hand-to-hand}
      effects: [{condition: lamed}, {mend: light}]

  # Threat 3
  - id: iron-stevedore
    name: iron stevedore
    text: Forty feet of dockside crane, walking. It is thickly plated, and has you down as ballast.
    threat: 3
    weapon: {force: common, reach: medium, calibre: heavy}
    armour: {protection: medium}
    morale: mindless
    hunts: strongest
    follower: tinker-spider
    tags: [machine]
    drops: force-belt
    trick:
      intent: is lowering its hook behind {hero}
      text: It swings {hero} out over a hold that is not there, and lets go.
      save: {skill: notice}
      effects: [{harm: serious}, {push: 1}]
