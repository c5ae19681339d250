foes:
  # Threat 1
  - id: bandit
    name: bandit
    text: A farmer until last month, with a flour sack over his head. He wants money more than blood.
    threat: 1
    weapon: {force: light}
    morale: timid
    parley: average
    tags: [folk]
    coin: 1
    drops: billhook
    trick:
      intent: is eyeing {hero}'s purse strings
      text: He cuts the purse, says sorry, and runs.
      save: {skill: stealing}
      effects: [{coin: -3}, {leave: foe}]
      every: 0
  - id: feuding-cousin
    name: feuding cousin
    text: A Clurian with a pitchfork and sixty years of being in the right. There are always more.
    threat: 1
    weapon: {force: light}
    parley: routine
    tags: [folk]
    coin: 1
    drops: aunts-hamper
    trick:
      intent: is about to tell the family what {hero} just said
      text: A gate bangs, and here is her brother.
      save: {skill: customs}
      effects: [{summon: feuding-cousin}]
      first: 3
      every: 0
  - id: deserter
    name: Tellurian deserter
    text: She has a raygun with one fin left, and fights from as far away as she can.
    threat: 1
    weapon: {force: light, reach: long, laser: true}
    morale: timid
    parley: average
    tags: [folk]
    coin: 2
    drops: tin-of-coffee
    trick:
      intent: is looking over her shoulder for the next bit of cover
      text: She sprays the ground at your feet and falls back.
      effects: [{push: 1}]
      every: 2
  - id: ward-biter
    name: ward biter
    text: An Anuran who gets out the vote. Never let him round the back.
    threat: 1
    weapon: {force: light}
    parley: average
    hunts: weakest
    tags: [folk]
    coin: 1
    drops: glue-bomb
    trick:
      intent: is no longer in front of {hero}
      text: '"No hard feelings, no hard feelings," he says, with his mouth full.'
      save: {skill: notice}
      effects: [{push: -3}, {harm: graze}, {condition: lamed}]
      every: 0
  - id: painted-youth
    name: painted youth
    text: A Lacertilian daubed fearless scarlet. Behind the ears he is quite another colour.
    threat: 1
    weapon: {force: common}
    morale: timid
    parley: difficult
    hunts: strongest
    tags: [folk]
    coin: 1
    drops: face-paint
    trick:
      intent: is working up a boast at {hero}
      text: It is a good boast, and very nearly true. His whole side stands straighter.
      save: {skill: intimidation}
      effects: [{rout: -2}]
  - id: wall-lurker
    name: wall lurker
    text: A Grotto Kin footpad, seldom more than half out of the rock.
    threat: 1
    weapon: {force: puny}
    quick: true
    morale: timid
    parley: average
    tags: [folk]
    coin: 1
    drops: glow-jar
    trick:
      intent: is putting an arm through the side of {hero}'s pack
      text: The buckles stay done up. She sinks into the ground with whatever came to hand.
      save: {skill: insight}
      effects: [{lose-gear: 1}, {leave: foe}]
      first: 3
      every: 0
  - id: college-proctor
    name: college proctor
    text: A junior Great Brain on a large bearer. The bearer hits you, and the proctor takes your name.
    threat: 1
    weapon: {force: light}
    parley: difficult
    tags: [folk]
    coin: 2
    drops: letter-of-introduction
    trick:
      intent: is taking down {hero}'s particulars
      text: The likeness is excellent, and will be circulated.
      save: {skill: deceit}
      effects: [{condition: marked}]
      every: 0
  - id: town-guard
    name: town guard
    text: Has a helmet, a cudgel and a schedule of fines, and would rather use the schedule.
    threat: 1
    weapon: {force: light}
    armour: {protection: light}
    parley: average
    tags: [folk]
    coin: 1
    drops: drommet-prod
    trick:
      intent: is getting out the handcuffs for {hero}
      text: One cuff goes on {hero}, and the other on something heavy.
      save: {skill: hand-to-hand}
      effects: [{hold: hero}]
      every: 2
  - id: unbuttoner
    name: Unbuttoner
    text: A barefoot preacher who thinks that the Cosmos has the right idea, and helps it along.
    threat: 1
    weapon: {force: puny}
    morale: fierce
    parley: very-difficult
    tags: [folk]
    trick:
      intent: is reaching lovingly for {hero}'s belt buckle
      text: '"Let go, friend," she says. It is hard to be brave while holding up your trousers.'
      save: {skill: persuasion}
      effects: [{condition: shaken}]

  # Threat 2
  - id: bandit-chief
    name: bandit chief
    text: She has the only good hat, and her people fight as long as they can see it.
    threat: 2
    weapon: {force: common, reach: medium}
    parley: difficult
    follower: bandit
    tags: [folk]
    coin: 5
    drops: blunderbuss
    trick:
      intent: is about to remind her people what they had for supper
      text: '"Nothing!" they shout, and the ones who were lying down get up.'
      effects: [{rout: -2}, {mend: light}]
  - id: clan-duellist
    name: clan duellist
    text: A Lacertilian with a whole tail. She wants the best of you, and will wait while you decide who that is.
    threat: 2
    weapon: {force: elite}
    morale: fierce
    parley: difficult
    hunts: strongest
    follower: painted-youth
    tags: [folk]
    coin: 3
    drops: dropped-tail
    trick:
      intent: is announcing, accurately, where she will cut {hero}
      text: It is just where she said.
      save: {skill: blades}
      effects: [{harm: light}, {condition: lamed}]
  - id: spendthrift
    name: Xagzan spendthrift
    text: A sorcerer of twenty who looks sixty, and is having a wonderful time. His great spell hurts him too.
    threat: 2
    weapon: {force: common, reach: long}
    morale: fierce
    parley: average
    tags: [folk]
    coin: 4
    drops: spare-beats
    trick:
      intent: is about to spend a whole year at once
      text: The air thuds like a drum and catches fire. His hair comes out in the draught.
      effects: [{harm-all: light}, {strike: light}]
      first: 3
  - id: mantic-highwayman
    name: Mantic highwayman
    text: He has already robbed you, and is only here for the formalities. He is never where the blow lands.
    threat: 2
    weapon: {force: light, reach: long}
    quick: true
    morale: timid
    parley: very-difficult
    hunts: weakest
    follower: bandit
    tags: [folk]
    coin: 5
    drops: tomorrows-paper
    trick:
      intent: is holding his hat out where {hero} is going to trip
      text: "{hero} trips. The coins make a neat arc."
      save: {skill: deceit}
      effects: [{coin: -3}, {hold: hero}]
  - id: sky-pirate
    name: sky pirate
    text: Comes down a rope with a cutlass in his teeth, and means to go up it with something of yours.
    threat: 2
    weapon: {force: common, reach: medium}
    parley: difficult
    follower: deserter
    tags: [folk]
    coin: 4
    drops: flying-goggles
    trick:
      intent: is whirling a grapnel at {hero}'s pack
      text: It bites, he whistles, and some of your luggage goes to see the world.
      save: {skill: might}
      effects: [{lose-gear: 1}, {push: 1}]
      every: 0
  - id: mind-wringer
    name: mind wringer
    text: A Grotto Kin put out of Sill for listening. He knows the thing you think about at four in the morning.
    threat: 2
    weapon: {force: light, reach: long}
    parley: difficult
    hunts: strongest
    follower: wall-lurker
    tags: [folk]
    coin: 3
    drops: hypno-disc
    trick:
      intent: has found something at the back of {hero}'s mind
      text: He says it aloud, in the right voice.
      save: {skill: nerve}
      effects: [{grit: -1}, {condition: shaken}]
      every: 0

  # Threat 3
  - id: clan-champion
    name: clan champion
    text: Nine feet tall, and cloaked in other people's tails. He has never been any colour but certain.
    threat: 3
    weapon: {force: elite}
    morale: fierce
    parley: very-difficult
    hunts: strongest
    follower: painted-youth
    tags: [folk]
    coin: 8
    drops: noon-sword
    trick:
      intent: is turning his back on you, which is not a retreat
      text: The tail mows the whole band flat.
      save: {skill: athletics}
      effects: [{harm-all: graze}, {hold: band}]
      every: 4
  - id: mad-emeritus
    name: mad emeritus
    text: A Great Brain in a walking bell jar, with a death ray and no one left to review his work.
    threat: 3
    weapon: {force: common, reach: long, laser: true}
    parley: difficult
    hunts: weakest
    follower: college-proctor
    tags: [folk]
    coin: 8
    drops: refuter
    trick:
      intent: is proving, step by step, that {hero} does not exist
      text: There seems to be no flaw in it. {hero} goes faint round the edges.
      save: {skill: insight}
      effects: [{harm: light}, {grit: -1}, {hold: hero}]
      first: 3
