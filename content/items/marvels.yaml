# Things with a power: first those that are used up, then those that recharge.
items:
  - id: bandages
    name: bandages
    text: Boiled linen and a safety pin. Used once on the road, they heal whoever is worst hurt of a light wound.
    price: 1
    staple: true
    consumed: true
    power:
      use: road
      text: "{hero} winds until the red stops coming through, and then once more for looks."
      effects: [{heal: light}]
      recharge: 0
  - id: knit-bone
    name: flask of knit-bone
    text: Drunk once in a fight, it heals whoever is worst hurt of a serious wound.
    price: 4
    sold: [mantic, grotto-kin]
    rarity: common
    consumed: true
    power:
      use: fight
      text: It tastes of pennies. From inside comes a sound like knitting needles.
      effects: [{heal: serious}]
      recharge: 0
  - id: jar-of-leeches
    name: jar of leeches
    text: Each has a name. Used once on the road, they lift every bad condition from the band.
    price: 3
    sold: [anuran]
    rarity: common
    consumed: true
    power:
      use: road
      text: The leeches drop off one by one, looking dreadful. You feel splendid.
      effects: [{cure: band}]
      recharge: 0
  - id: aunts-hamper
    name: Aunt's hamper
    text: Opened once on the road, it leaves everyone well-fed and heals them a little.
    price: 4
    sold: [clurian]
    consumed: true
    power:
      use: road
      text: Under the ham is a pie, and under the pie a note asking whether you are eating properly.
      effects: [{condition-all: well-fed}, {heal-all: slight}]
      recharge: 0
  - id: tin-of-coffee
    name: tin of coffee
    text: It is a burnt root, but it works. Brewed once, it adds two hexes to the next march.
    price: 4
    sold: [tellurian]
    rarity: common
    consumed: true
    power:
      use: road
      text: Nobody enjoys it. Ten minutes later you are all walking very fast and interrupting.
      effects: [{haste: 2}]
      recharge: 0
  - id: puffball
    name: ripe puffball
    text: Stamped on once in a fight, it lets the whole band get clean away.
    price: 4
    sold: [grotto-kin]
    rarity: common
    consumed: true
    power:
      use: fight
      text: The world turns brown and sneezes. You leave holding each other's belts.
      effects: [{leave: band}]
      recharge: 0
  - id: bottled-fright
    name: bottled fright
    text: Ninety heartbeats from somebody's worst night. Thrown once in a fight, it badly shakes the foes' morale.
    price: 5
    sold: [xagzan]
    consumed: true
    power:
      use: fight
      text: The glass breaks, and every one of them hears a step on the stair.
      effects: [{rout: 3}]
      recharge: 0
  - id: spare-beats
    name: vial of spare beats
    text: Left over at a funeral, and still ticking. Drunk once on the road, it gives a hero Grit.
    price: 6
    sold: [xagzan]
    rarity: fine
    consumed: true
    power:
      use: road
      text: "{hero} drinks off an afternoon that a stranger never got round to."
      effects: [{grit: 1}]
      recharge: 0
  - id: fire-egg
    name: fire egg
    text: Baked clay, full of noon. Thrown once in a fight, it wounds every foe lightly.
    price: 5
    sold: [lacertilian]
    rarity: common
    consumed: true
    power:
      use: fight
      text: It hatches among them with a thump that you feel in your fillings.
      effects: [{strike-all: light}]
      recharge: 0
  - id: glue-bomb
    name: bladder of pond glue
    text: Thrown once in a fight, it costs every foe its action.
    price: 4
    sold: [anuran]
    consumed: true
    power:
      use: fight
      text: They come on in long grey strings, slower and slower.
      effects: [{stun: all}]
      recharge: 0
  - id: tomorrows-paper
    name: tomorrow's paper
    text: Read once, it lets you pick between two encounters on the road, or neither, the next two times.
    price: 5
    sold: [mantic]
    rarity: fine
    consumed: true
    power:
      use: road
      text: You are on page four, twice, and they have spelt you wrong.
      effects: [{foresee: 2}]
      recharge: 0
  - id: sealed-advice
    name: sealed advice
    text: Marked "Open when it goes wrong". Once, after failing any roll, try again with notice.
    price: 5
    sold: [mantic]
    consumed: true
    power:
      use: rescue
      check: {skill: notice}
      text: '{hero} tears it open. It says, "The other one."'
      recharge: 0
  - id: letter-of-introduction
    name: letter of introduction
    text: It speaks warmly of the bearer. Once, after failing at persuasion, haggling or deceit, try again with customs.
    price: 3
    sold: [great-brain]
    rarity: common
    consumed: true
    power:
      use: rescue
      check: {skill: customs}
      rescues: [persuasion, haggling, deceit]
      text: "{hero} unfolds a yard of seals and ribbon, keeping a thumb over the date."
      recharge: 0
  - id: patch-kit
    name: hull patch kit
    text: Tin, tar and forty rivets. Used once on the road, it mends the band's vehicle.
    price: 5
    sold: [automaton]
    consumed: true
    power:
      use: road
      when: {vehicle: any}
      text: "{hero} hammers until the noise it makes is the old noise."
      effects: [{own-vehicle: repaired}]
      recharge: 0
  - id: survey-rocket
    name: survey rocket
    text: Fired once, it lifts the fog for five hexes around.
    price: 4
    rarity: common
    consumed: true
    power:
      use: road
      text: It goes up with a shriek, and comes down by parachute with a wet photograph.
      effects: [{survey: 5}]
      recharge: 0
  - id: false-noses
    name: box of false noses
    text: Snouts, beaks and a funnel. Used once on the road, it leaves the whole band disguised.
    price: 4
    rarity: common
    consumed: true
    power:
      use: road
      text: There is a short quarrel over the moustache.
      effects: [{condition-all: disguised}]
      recharge: 0
  - id: thinking-snuff
    name: thinking snuff
    text: Banned from examinations. Taken once on the road, it leaves one hero inspired.
    price: 7
    sold: [great-brain]
    rarity: fine
    consumed: true
    power:
      use: road
      text: "{hero} sneezes, and understands several things."
      effects: [{condition: inspired}]
      recharge: 0
  - id: packing-tape
    name: roll of the original tape
    text: What the world was sealed with. Used once, it holds the Cosmos back for two days.
    price: 30
    rarity: rare
    consumed: true
    power:
      use: road
      text: You tape down the nearest crack. Far off at the rim, the wineglass note drops a tone.
      effects: [{doom: -2}]
      recharge: 0
  - id: notice-of-appeal
    name: notice of appeal
    text: Properly stamped, in triplicate. Posted once, it puts off the Receiver's next theft by four days.
    price: 14
    rarity: fine
    consumed: true
    power:
      use: road
      text: You nail it to a post. By noon a reply is pinned below, regretting the delay and admiring the drafting.
      effects: [{rival: 4}]
      recharge: 0
  - id: lesson-spool
    name: sleep-teaching spool
    text: It whispers all night and then snaps. Used once, it gives one hero an advance.
    price: 30
    rarity: rare
    consumed: true
    power:
      use: road
      text: "{hero} wakes with a stiff neck and eleven years' experience."
      effects: [{advance: hero}]
      recharge: 0

  - id: rocket-belt
    name: rocket belt
    text: After failing at athletics or mountains, try again with nerve. It takes days to cool.
    price: 18
    rarity: fine
    power:
      use: rescue
      check: {skill: nerve}
      rescues: [athletics, mountains]
      text: "{hero} pulls the red cord and departs on a column of smoke, roughly as intended."
      recharge: 4
  - id: hypno-disc
    name: hypno-disc
    text: A spiral on a hand drill. After failing at persuasion, deceit or beasts, try again with performance.
    price: 20
    rarity: fine
    power:
      use: rescue
      check: {skill: performance}
      rescues: [persuasion, deceit, beasts]
      text: "{hero} cranks the handle and repeats the suggestion in a lower voice."
      recharge: 4
  - id: horseshoe-magnet
    name: great red magnet
    text: In a fight with machines, it costs every foe its action and gives everyone an edge against one.
    price: 15
    rarity: fine
    power:
      use: fight
      when: {tag: machine}
      text: Every loose screw for thirty yards stands up and points at {hero}.
      effects: [{stun: all}, {expose: foe}]
      recharge: 2
  - id: repulsor
    name: crowd repulsor
    text: Built for queues. In a fight, it grazes every foe and throws them two ranges back.
    price: 16
    rarity: fine
    power:
      use: fight
      text: A recorded voice thanks them for their patience as they tumble away.
      effects: [{strike-all: graze}, {push: 2}]
      recharge: 3
  - id: tin-nurse
    name: tin nurse
    text: A clockwork spider in a starched cap. Once a week, on the road, it heals every hero of a light wound.
    price: 34
    rarity: rare
    power:
      use: road
      text: It goes over each of you with eight cold feet, and leaves a boiled sweet.
      effects: [{heal-all: light}]
      recharge: 7
  - id: lunch-engine
    name: lunch engine
    text: Once a week, it turns a shovelful of anything into three days of supplies.
    price: 26
    rarity: rare
    power:
      use: road
      text: It shudders, rings a bell and issues sandwiches. They are always egg.
      effects: [{supplies: 3}]
      recharge: 7
