# The Receiver, his lieutenants and their staff.
foes:
  - id: writ-server
    name: writ server
    text: A thin clerk with a weighted ledger. He has been promised a berth, and has it in writing.
    threat: 1
    weapon: {force: light}
    morale: timid
    parley: average
    tags: [folk, rival]
    coin: 2
    drops: receivers-receipt
    trick:
      intent: is trying to hand {hero} an envelope
      text: "{hero} has been served. He runs off to file it, and the Receiver's business goes a day faster."
      save: {skill: customs}
      effects: [{rival: -1}, {leave: foe}]
      first: 3
      every: 0
  - id: rocket-marine
    name: rocket marine
    text: One of Haggerty's, with a carbine, a back full of fireworks and a postcard of Tellus.
    threat: 1
    weapon: {force: common, reach: medium, laser: true}
    parley: difficult
    tags: [folk, rival]
    coin: 2
    drops: tellus-postcard
    trick:
      intent: is lighting her rocket with its tail towards {hero}
      text: She leaves on a jet of flame, and {hero} is where it was pointing.
      save: {skill: athletics}
      effects: [{harm: graze}, {push: 2}]
  - id: spare-hand
    name: spare hand
    text: One of Mister Sundries' hands, out on its own. It runs like a crab.
    threat: 1
    weapon: {force: puny}
    quick: true
    morale: mindless
    tags: [machine, rival]
    trick:
      intent: is climbing {hero}'s back
      text: It claps itself over both eyes, and will not say who.
      save: {skill: notice}
      effects: [{hold: hero}, {condition: dazzled}]
      every: 0
  - id: bailiff
    name: bailiff
    text: Three hundredweight of Anuran in a bowler hat. He works for the Dowager, and takes goods in lieu.
    threat: 2
    weapon: {force: common}
    parley: difficult
    hunts: strongest
    follower: writ-server
    tags: [folk, rival]
    coin: 4
    drops: notice-of-appeal
    trick:
      intent: is putting a value on {hero}
      text: His tongue goes out and comes back, and he notes the sum on your account.
      save: {skill: haggling}
      effects: [{coin: -4}]
      every: 2
  - id: marine-sergeant
    name: marine sergeant
    text: He carries a belt-fed gun like a baby, and counts his marines after every bang.
    threat: 2
    weapon: {force: common, reach: long, automatic: belt, calibre: support}
    morale: fierce
    parley: very-difficult
    follower: rocket-marine
    tags: [folk, rival]
    coin: 4
    drops: rocket-belt
    trick:
      intent: is feeding in a fresh belt
      text: The air at head height turns solid, and you all study the ground.
      save: {skill: nerve}
      effects: [{hold: band}, {rout: -1}]
      every: 4

  - id: haggerty
    name: Commodore Haggerty
    text: A raygun in each fist and a whistle in her teeth. She has never used a back door or left a marine behind.
    threat: 3
    weapon: {force: common, reach: long, laser: true}
    morale: fierce
    parley: very-difficult
    hunts: strongest
    follower: rocket-marine
    tags: [folk, rival]
    coin: 10
    drops: raygun
    trick:
      intent: is about to blow her whistle
      text: '"Who wants to go home?" she bawls. A marine comes down out of the Lamp, boots first.'
      effects: [{summon: rocket-marine}, {rout: -1}]
  - id: sundries
    name: Mister Sundries
    text: No two of his parts match. He changes them as he fights, and his face more often than that.
    threat: 3
    weapon: {force: common}
    quick: true
    parley: difficult
    hunts: weakest
    follower: spare-hand
    tags: [machine, rival]
    coin: 6
    drops: false-noses
    trick:
      intent: is putting on a face that {hero} is fond of
      text: "{hero} hesitates. He uses the time to stab, and to screw on a fresh arm."
      save: {skill: insight}
      effects: [{harm: light}, {mend: light}]
      every: 2
  - id: oolumba
    name: Dowager Oolumba
    text: She fights from a bath chair, in so many pearls that they turn a blade. Everyone has a price, and she knows yours.
    threat: 3
    weapon: {force: common, reach: medium}
    armour: {protection: medium}
    morale: timid
    parley: difficult
    follower: writ-server
    tags: [folk, rival]
    coin: 20
    drops: salt-pearl
    trick:
      intent: is writing a figure on a card for {hero}
      text: It is so large that {hero} has to stop and count the noughts. A passer-by accepts a smaller one.
      save: {skill: haggling}
      effects: [{hold: hero}, {summon: bandit}]
  - id: receiver
    name: Ugzor-Imm
    text: The Receiver. He apologises before each spell, and pays for it out of the one heart that is his.
    threat: 3
    weapon: {force: elite, reach: long, calibre: support}
    morale: fierce
    parley: formidable
    hunts: strongest
    follower: writ-server
    tags: [folk, rival]
    drops: spare-beats
    trick:
      intent: is taking his own pulse, and looking regretfully at {hero}
      text: Every heart in the band misses four beats. He sways, having paid for all of them.
      save: {skill: endurance, difficulty: difficult}
      effects: [{harm-all: light}, {hold: hero}, {strike: graze}]
      every: 2
