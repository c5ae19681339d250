items:
  # Close
  - id: sabre
    name: sabre
    text: A yard of curved steel with a tassel. It has never needed reloading.
    price: 5
    staple: true
    weapon: {force: common, skill: blades}
  - id: glass-knife
    name: glass knife
    text: A splinter of the Glaze, bound in cord. It cuts lightly, and fine enough for an edge on medicine.
    price: 4
    sold: [xagzan]
    weapon: {force: light, skill: blades}
    traits:
      edges: [{skills: [medicine]}]
  - id: rock-pick
    name: rock pick
    text: For those who must go through stone the slow way. It gives an edge on might in delves.
    price: 6
    sold: [grotto-kin]
    weapon: {force: common, skill: blades}
    traits:
      edges: [{skills: [might], when: {in-delve: true}}]
  - id: billhook
    name: billhook
    text: Lays hedges and bandits. It gives an edge on finding a way through forest and fungus.
    price: 6
    sold: [clurian]
    weapon: {force: common, skill: blades}
    traits:
      edges: [{skills: [wilds], when: {any: [{at: forest}, {at: fungus}]}}]
  - id: cargo-hook
    name: cargo hook
    text: A docker's hook that knows where a casing comes apart. It has an edge against machines.
    price: 8
    sold: [automaton]
    weapon: {force: common, skill: blades}
    traits:
      edges: [{skills: [blades], when: {tag: machine}}]
  - id: steel-dentures
    name: steel dentures
    text: One size fits all, painfully. Used hand-to-hand, they bite like a sabre and give an edge on Bite from Behind.
    price: 7
    sold: [anuran]
    weapon: {force: common, skill: hand-to-hand}
    traits:
      edges: [{skills: [bite-from-behind]}]
  - id: piston-glove
    name: piston glove
    text: A gauntlet with its own boiler. It hits very hard hand-to-hand, and makes stealing and locks harder.
    price: 15
    sold: [automaton]
    rarity: fine
    weapon: {force: elite, skill: hand-to-hand}
    traits:
      edges: [{by: -1, skills: [stealing, locks]}]
  - id: noon-sword
    name: noon sword
    text: Six feet of clan bronze that hits very hard. It is harder to use in delves, where there are ceilings.
    price: 16
    sold: [lacertilian]
    weapon: {force: elite, skill: blades}
    traits:
      edges: [{by: -1, skills: [blades], when: {in-delve: true}}]
  - id: duelling-foil
    name: duelling foil
    text: It wounds lightly, but has an edge against people, who expect it to go somewhere else.
    price: 9
    sold: [lacertilian, mantic]
    weapon: {force: light, skill: blades}
    traits:
      edges: [{skills: [blades], when: {tag: folk}}]
  - id: drommet-prod
    name: drommet prod
    text: A light weapon with a spark on the end. Fully wound, it grazes one foe and costs it its action.
    price: 5
    sold: [clurian]
    rarity: common
    weapon: {force: light, skill: blades}
    power:
      use: fight
      text: There is a blue crack, and a smell of wool.
      effects: [{stun: foe}, {strike: graze}]
      recharge: 2
  - id: packing-knife
    name: Packers' knife
    text: One of the blades that cut the province out of its planet. It hits terribly hard, and can open a vehicle.
    price: 60
    rarity: rare
    weapon: {force: heavy, skill: blades, calibre: support}

  # Thrown
  - id: eel-spear
    name: eel spear
    text: Three barbed tines on a cord. It can be thrown to medium range, and comes back, often with lunch.
    price: 7
    sold: [anuran]
    weapon: {force: common, reach: medium, skill: blades, thrown: true}
  - id: bolas
    name: bolas
    text: Three stones on a thong, thrown to medium range. They wound lightly, but have an edge against beasts.
    price: 5
    sold: [lacertilian]
    rarity: common
    weapon: {force: light, reach: medium, skill: blades, thrown: true}
    traits:
      edges: [{skills: [blades], when: {tag: beast}}]
  - id: depth-charges
    name: satchel of depth charges
    text: Harbour stores, never needed. Thrown to medium range, they hit very hard and can cripple a light vehicle.
    price: 26
    sold: [automaton]
    weapon: {force: elite, reach: medium, skill: blades, thrown: true, calibre: support, explosive: true}

  # Shot
  - id: early-sling
    name: early sling
    text: You loose it at where they are going to be. It wounds lightly, out to long range.
    price: 3
    sold: [mantic]
    weapon: {force: light, reach: long, skill: shooting}
  - id: pocket-ray
    name: pocket ray
    text: A light beam for weak wrists, good to medium range. Its flash can cost one foe its action.
    price: 6
    sold: [great-brain]
    weapon: {force: light, reach: medium, skill: shooting, laser: true}
    power:
      use: fight
      text: "{hero} turns the dial to Photograph."
      effects: [{stun: foe}]
      recharge: 3
  - id: raygun
    name: raygun
    text: Three fins, a red bulb and a beam that reaches long range. It leaves a shadow on the wall.
    price: 12
    sold: [tellurian, xagzan, great-brain]
    rarity: fine
    weapon: {force: common, reach: long, skill: shooting, laser: true}
  - id: blunderbuss
    name: blunderbuss
    text: It takes nails, gravel or cutlery, to medium range. Crammed to the muzzle, it grazes every foe.
    price: 10
    sold: [clurian]
    weapon: {force: common, reach: medium, skill: shooting}
    power:
      use: fight
      text: "{hero} lets fly with the contents of a kitchen drawer."
      effects: [{strike-all: graze}]
      recharge: 2
  - id: horizon-rifle
    name: horizon rifle
    text: Nine feet of barrel, good to extreme range. It is harder to use in delves.
    price: 14
    sold: [lacertilian]
    rarity: fine
    weapon: {force: common, reach: extreme, skill: shooting}
    traits:
      edges: [{by: -1, skills: [shooting], when: {in-delve: true}}]
  - id: rivet-gun
    name: rivet gun
    text: Fires bursts from a clip, to medium range. It has an edge against horrors, which hate being fastened.
    price: 16
    sold: [automaton]
    rarity: fine
    weapon: {force: common, reach: medium, skill: shooting, automatic: clip}
    traits:
      edges: [{skills: [shooting], when: {tag: horror}}]
  - id: coffee-grinder
    name: coffee grinder
    text: A belt-fed gun with a crank. It fires bursts, hits very hard to long range, and makes athletics harder.
    price: 32
    sold: [tellurian]
    weapon: {force: elite, reach: long, skill: shooting, automatic: belt, calibre: support}
    traits:
      edges: [{by: -1, skills: [athletics]}]
  - id: refuter
    name: refuter
    text: A shoulder beam that ends arguments at long range. It hits very hard, and can cripple a light vehicle.
    price: 40
    sold: [great-brain]
    rarity: rare
    weapon: {force: elite, reach: long, skill: shooting, laser: true, calibre: support}
  - id: mail-tube
    name: express mail tube
    text: >-
      Delivers a rocket to extreme range, hits terribly hard and wrecks most vehicles. Shooting it
      is harder at anything but a machine, since the rest keep changing their address.
    price: 45
    sold: [tellurian]
    rarity: rare
    weapon: {force: heavy, reach: extreme, skill: shooting, calibre: heavy, explosive: true}
    traits:
      edges: [{by: -1, skills: [shooting], when: {not: {tag: machine}}}]
  - id: lamp-trimmer
    name: Lamp trimmer
    text: A tool for pruning the sun. Its beam hits very hard to long range, and one flare wounds every foe lightly.
    price: 70
    rarity: rare
    weapon: {force: elite, reach: long, skill: shooting, laser: true}
    power:
      use: fight
      text: For a moment it is noon in one direction.
      effects: [{strike-all: light}]
      recharge: 4
