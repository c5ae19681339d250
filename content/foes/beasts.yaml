foes:
  # Threat 1
  - id: wild-drommet
    name: wild drommet
    text: Six legs, a haystack of wool and a grudge. It spits before it kicks.
    threat: 1
    weapon: {force: light}
    hunts: strongest
    tags: [beast]
    trick:
      intent: is chewing thoughtfully and looking at {hero}
      text: About a pint of it arrives, warm and green.
      save: {skill: beasts}
      effects: [{condition: reeking}]
      every: 0
  - id: wheat-shark
    name: wheat shark
    text: A red fin in the standing crop. It hunts whoever lags, and goes under when it is hurt.
    threat: 1
    weapon: {force: common}
    morale: timid
    hunts: weakest
    tags: [beast]
    trick:
      intent: is circling in on {hero}'s ankles
      text: It tows {hero} thirty yards along a furrow.
      save: {skill: wilds}
      effects: [{harm: graze}, {push: 1}]
  - id: pantry-ape
    name: pantry ape
    text: Four arms, two cheek pouches and no interest in fighting for its own sake.
    threat: 1
    weapon: {force: puny}
    quick: true
    morale: timid
    tags: [beast]
    trick:
      intent: is sidling towards {hero}'s food bag
      text: It goes up a tree with both cheeks square.
      save: {skill: notice}
      effects: [{supplies: -1}, {leave: foe}]
      every: 0
  - id: bolster-leech
    name: bolster leech
    text: As long as a bed and about as quick. What it takes from you does it good.
    threat: 1
    weapon: {force: puny}
    morale: mindless
    tags: [beast]
    trick:
      intent: is feeling its way up {hero}'s leg
      text: It goes from grey to pink, and {hero} the other way.
      save: {skill: waters}
      effects: [{harm: graze}, {mend: light}]
      every: 2
  - id: needle-fly
    name: needle fly
    text: A marsh gnat with a two-foot span. It is hard to hit, and carries the sweats.
    threat: 1
    weapon: {force: puny}
    quick: true
    hunts: weakest
    tags: [beast]
    trick:
      intent: has stopped whining, somewhere behind {hero}
      text: The bite is nothing. The shivering starts a minute later.
      save: {skill: endurance, difficulty: routine}
      effects: [{condition: fevered}]
      first: 3
      every: 0
  - id: dune-yapper
    name: dune yapper
    text: A bald desert dog, mostly ears. It is a coward until its relations arrive.
    threat: 1
    weapon: {force: light}
    morale: timid
    hunts: weakest
    tags: [beast]
    trick:
      intent: is filling its lungs to call the pack
      text: It yaps, and a dune that you had taken for empty yaps back.
      effects: [{summon: dune-yapper}]
      first: 3
      every: 0
  - id: mirror-beetle
    name: mirror beetle
    text: A dog-sized scarab of the Glaze, so polished that beams slide off it.
    threat: 1
    weapon: {force: light}
    armour: {protection: medium, lasers-only: true}
    tags: [beast]
    trick:
      intent: is tilting its wing cases between the Lamp and {hero}
      text: The whole day goes in at both eyes.
      save: {skill: wastes}
      effects: [{condition: dazzled}]
  - id: corkscrew-ram
    name: corkscrew ram
    text: It has one horn, in the middle, and backs off a long way to use it.
    threat: 1
    weapon: {force: light}
    morale: fierce
    hunts: strongest
    tags: [beast]
    trick:
      intent: is pacing out a run at {hero}
      text: It arrives turning clockwise, and {hero} goes down the slope on one knee.
      save: {skill: mountains}
      effects: [{push: -2}, {condition: lamed}]
  - id: shriek-bat
    name: shriek bat
    text: An umbrella with teeth. It finds its way by screaming, and is often lost.
    threat: 1
    weapon: {force: puny}
    quick: true
    morale: timid
    tags: [beast]
    trick:
      intent: is opening its mouth beside {hero}'s ear
      text: The note starts at the top of hearing and goes up.
      save: {skill: nerve}
      effects: [{condition: deafened}, {hold: hero}]
      every: 0
  - id: walking-puffball
    name: walking puffball
    text: A ripe fungus on three stalks, looking for somewhere warm to burst.
    threat: 1
    weapon: {force: puny}
    morale: mindless
    tags: [beast]
    trick:
      intent: is swelling, and has begun to creak
      text: It goes off like a dropped sack of hot flour, and that is the end of it.
      effects: [{harm-all: graze}, {leave: foe}]
      first: 3
      every: 0
  - id: sledge-auk
    name: sledge auk
    text: A flightless bird of the ice that attacks on its stomach, at forty miles an hour.
    threat: 1
    weapon: {force: light}
    tags: [beast]
    trick:
      intent: has flopped down and is rowing itself at {hero}
      text: It takes {hero} behind the knees, and into the only puddle for miles.
      save: {skill: athletics}
      effects: [{condition: chilled}, {push: -1}]
  - id: cannon-fish
    name: cannon fish
    text: It knocks its dinner off decks and banks with a quart of water, and keeps its distance.
    threat: 1
    weapon: {force: light, reach: medium}
    morale: timid
    tags: [beast]
    trick:
      intent: is taking on water and lining up on {hero}
      text: The jet sits {hero} down hard, and the recoil carries the fish well out of reach.
      save: {skill: might}
      effects: [{hold: hero}, {push: 1}]
  - id: brine-tick
    name: brine tick
    text: It lies in the salt for years, as flat as a plate, waiting for anything damp.
    threat: 1
    weapon: {force: light}
    morale: mindless
    tags: [beast]
    trick:
      intent: has smelt {hero}'s waterskin
      text: The skin goes flat and the tick goes round, and is much the better for it.
      save: {skill: wastes}
      effects: [{supplies: -1}, {mend: light}]
      every: 0

  # Threat 2
  - id: salt-crab
    name: salt crab
    text: As big as a tram, and sometimes wearing one. Its shell is thick, but it opens up to pinch.
    threat: 2
    weapon: {force: common}
    armour: {protection: medium}
    tags: [beast]
    drops: salt-pearl
    trick:
      intent: is rearing up to get its big claw round {hero}
      text: The claw shuts and hoists {hero} aloft, baring a soft white underside.
      save: {skill: might}
      effects: [{harm: light}, {hold: hero}, {expose: foe}]
  - id: comb-tiger
    name: comb tiger
    text: Eight legs, violet stripes and forty sabre teeth in a row. It picks out the weakest.
    threat: 2
    weapon: {force: common}
    quick: true
    morale: fierce
    hunts: weakest
    tags: [beast]
    drops: musk-gland
    trick:
      intent: is settling its hindquarters, pair by pair, to spring at {hero}
      text: It crosses the whole distance without touching any of it.
      save: {skill: athletics}
      effects: [{push: -3}, {harm: light}]
      first: 1
  - id: gallows-vine
    name: gallows vine
    text: It lets down nooses from the branches, at a range of heights. It cannot be frightened.
    threat: 2
    weapon: {force: light, reach: medium}
    morale: mindless
    tags: [beast]
    trick:
      intent: is lowering a loop, very gently, behind {hero}
      text: It takes up the slack, and {hero} rises kicking.
      save: {skill: notice}
      effects: [{harm: graze}, {hold: hero}]
      first: 1
      every: 2
  - id: mud-gulper
    name: mud gulper
    text: A mouth nine feet wide, with a token animal behind it.
    threat: 2
    weapon: {force: common}
    hunts: strongest
    follower: bolster-leech
    tags: [beast]
    drops: steel-dentures
    trick:
      intent: is yawning in the direction of {hero}
      text: It swallows {hero}, thinks better of it, and keeps only what came loose.
      save: {skill: waters}
      effects: [{hold: hero}, {lose-gear: 1}]
      every: 0
  - id: lance-scorpion
    name: lance scorpion
    text: Its sting is twelve feet long, and flies a rag of the last traveller.
    threat: 2
    weapon: {force: common, reach: medium}
    tags: [beast]
    trick:
      intent: is couching its sting at {hero}
      text: The point goes in cold, and the cold spreads.
      save: {skill: endurance}
      effects: [{harm: graze}, {condition: poisoned}]
  - id: thunder-kite
    name: thunder kite
    text: A leathery flier that nests on peaks and carries its own lightning. It will not stay in reach.
    threat: 2
    weapon: {force: common, reach: long}
    quick: true
    morale: timid
    tags: [beast]
    trick:
      intent: is rubbing its wings together above {hero}
      text: The bolt finds {hero}, and the kite rides the bang up out of reach.
      save: {skill: mountains}
      effects: [{harm: light}, {push: 2}]
  - id: snow-bellower
    name: snow bellower
    text: A white ape with a chest like a boiler. It hunts by bringing the hillside down.
    threat: 2
    weapon: {force: elite}
    hunts: strongest
    follower: sledge-auk
    tags: [beast]
    trick:
      intent: is drawing a very long breath
      text: It roars, and everything above you comes down to your armpits.
      save: {skill: mountains}
      effects: [{hold: band}, {condition-all: chilled}]
      every: 0
  - id: dream-morel
    name: dream morel
    text: A fungus as tall as a door, ringed with comfortable skeletons. It sows more of itself.
    threat: 2
    weapon: {force: light, reach: medium}
    morale: mindless
    follower: walking-puffball
    tags: [beast]
    trick:
      intent: is nodding a golden dust over {hero}
      text: "{hero} lies down for just a moment. In the warm place, something gets up on three stalks."
      save: {skill: nerve}
      effects: [{condition: weary}, {summon: walking-puffball}]
      every: 4
  - id: glass-adder
    name: glass adder
    text: Twenty feet of transparent snake. You aim at its last meal.
    threat: 2
    weapon: {force: common}
    quick: true
    tags: [beast]
    drops: glass-knife
    trick:
      intent: is crazing all over, and about to shed
      text: The old skin leaves in ten thousand splinters, and there is not a mark on the new one.
      effects: [{harm-all: graze}, {mend: serious}]
      first: 3
      every: 0

  # Threat 3
  - id: old-furnace
    name: Old Furnace
    text: The eight-legged sand dragon of the Griddle. You can see the blue flame through her ribs.
    threat: 3
    weapon: {force: elite, reach: medium, calibre: support}
    morale: fierce
    hunts: strongest
    follower: dune-yapper
    tags: [beast]
    trick:
      intent: is drawing in air with a noise like a flue
      text: The sand runs to glass on either side of you, and your buckles brand you.
      save: {skill: wastes, difficulty: difficult}
      effects: [{harm-all: light}]
  - id: spill-serpent
    name: Spill serpent
    text: It came west with the sea, three centuries ago, and is still furious.
    threat: 3
    weapon: {force: common, reach: medium, calibre: support}
    follower: cannon-fish
    tags: [beast]
    drops: salt-pearl
    trick:
      intent: is raising a coil, and a wave, over {hero}
      text: Green water closes over {hero}. The biscuit goes by, heading out to sea.
      save: {skill: waters}
      effects: [{harm: light}, {hold: hero}, {supplies: -1}]
      every: 2
  - id: crab-empress
    name: crab empress
    text: She wears a lighthouse, and carries her young in the stairwell.
    threat: 3
    weapon: {force: elite, calibre: support}
    armour: {protection: medium}
    follower: brine-tick
    tags: [beast]
    drops: salt-pearl
    trick:
      intent: is swinging her lamp round towards {hero}
      text: The beam strikes {hero} blind, and something scuttles down the steps and out of the door.
      save: {skill: notice}
      effects: [{condition: dazzled}, {summon: brine-tick}]
  - id: thunder-grazer
    name: thunder grazer
    text: Sixty tons of placid herbivore, until today. It is slow to aim, and soon discouraged.
    threat: 3
    weapon: {force: common}
    morale: timid
    follower: wild-drommet
    tags: [beast]
    drops: musk-gland
    trick:
      intent: is lifting a foot the size of a threshing floor over {hero}
      text: The foot comes down, and sticks fast to the knee.
      save: {skill: beasts, difficulty: routine}
      effects: [{harm: serious}, {expose: foe}]
