# Things that help the whole band for as long as it carries them.
items:
  - id: air-helmets
    name: air helmets
    text: A string bag of glass bubbles, one for each of you. The whole band can breathe in the Cosmos.
    price: 6
    staple: true
    traits:
      perks: [air]
  - id: rope
    name: rope and grapnel
    text: Sixty feet, with the knots sewn shut. It gives an edge on athletics in delves, hills and mountains.
    price: 4
    staple: true
    rarity: common
    traits:
      edges: [{skills: [athletics], when: {any: [{in-delve: true}, {at: hills}, {at: mountains}]}}]
  - id: glow-jar
    name: glow jar
    text: A fungus that shines when it is shaken and resents it. It gives an edge on notice in delves and the dark.
    price: 4
    sold: [grotto-kin]
    rarity: common
    traits:
      edges: [{skills: [notice], when: {any: [{in-delve: true}, {tag: dark}]}}]
  - id: lockpicks
    name: lockpicks
    text: Sold in Sill as a novelty, with a picture of a door. They give an edge on locks.
    price: 7
    sold: [grotto-kin]
    rarity: common
    traits:
      edges: [{skills: [locks]}]
  - id: felt-slippers
    name: felt slippers
    text: Xagzan wear them so as never to startle each other. They give an edge on sneaking.
    price: 10
    sold: [xagzan]
    traits:
      edges: [{skills: [sneaking]}]
  - id: spanner-roll
    name: roll of spanners
    text: Every size but one. It gives an edge on machines and Jury-Rig.
    price: 9
    sold: [tellurian, automaton]
    rarity: common
    traits:
      edges: [{skills: [machines, jury-rig]}]
  - id: surgeons-bag
    name: surgeon's bag
    text: The instruments are laid out in the order that you will need them. It gives an edge on medicine.
    price: 10
    sold: [mantic]
    rarity: fine
    traits:
      edges: [{skills: [medicine]}]
  - id: spyglass
    name: spyglass
    text: Brass, in four draws. It gives an edge on notice, except in towns and delves.
    price: 10
    sold: [mantic]
    rarity: fine
    traits:
      edges: [{skills: [notice], when: {in-delve: false, in-town: false}}]
  - id: passenger-guide
    name: Guide to the Passengers
    text: Nine chapters on what not to say, by someone who said it. It gives an edge on customs.
    price: 7
    rarity: common
    traits:
      edges: [{skills: [customs]}]
  - id: abridged-everything
    name: Everything, Abridged
    text: One volume, on a trolley. It gives an edge on lore and Deduction.
    price: 10
    sold: [great-brain]
    traits:
      edges: [{skills: [lore, deduction]}]
  - id: mud-shoes
    name: mud shoes
    text: Wicker, and as wide as tea trays. The band crosses swamp as open ground.
    price: 6
    sold: [anuran]
    traits:
      easy-ground: [swamp]
  - id: crampons
    name: bearers' crampons
    text: Made for people who must not drop anything. The band crosses ice and hills as open ground.
    price: 12
    sold: [great-brain]
    traits:
      easy-ground: [ice, hills]
  - id: folding-coracle
    name: folding coracle
    text: It folds, sometimes on request. The band crosses sea as open ground, and has an edge on survival in the waters.
    price: 10
    sold: [anuran]
    traits:
      easy-ground: [sea]
      edges: [{skills: [waters]}]
  - id: dew-still
    name: dew still
    text: A copper flower that weeps a cupful by morning. It gives an edge on survival in the wastes.
    price: 7
    sold: [lacertilian]
    rarity: common
    traits:
      edges: [{skills: [wastes]}]
  - id: pack-drommet
    name: pack drommet
    text: Six legs, no goodwill. It adds a hex to each day's march, and its opinions make sneaking harder.
    price: 28
    sold: [clurian]
    traits:
      pace: 1
      edges: [{by: -1, skills: [sneaking]}]
  - id: borrowed-knots
    name: cord of good debts
    text: It shows that the best people have lent to you. Prices in towns are a tenth lower.
    price: 9
    sold: [clurian]
    traits:
      prices: -10
  - id: watch-goose
    name: watch goose
    text: It hates everyone who is not yet here. The band is never ambushed, but stealing and sneaking are harder.
    price: 8
    sold: [clurian]
    traits:
      perks: [alert]
      edges: [{by: -1, skills: [sneaking, stealing]}]
  - id: face-paint
    name: pot of face paint
    text: The shade is called Sincere. It gives an edge on deceit.
    price: 9
    sold: [lacertilian]
    traits:
      edges: [{skills: [deceit]}]
  - id: bladder-pipes
    name: bladder pipes
    text: An aid for the weak of throat. They give an edge on performance and Big Throat.
    price: 6
    sold: [anuran]
    rarity: common
    traits:
      edges: [{skills: [performance, big-throat]}]
  - id: crowbar
    name: crowbar
    text: Stamped FOR UNPACKING, and never used. It gives an edge on might.
    price: 7
    rarity: common
    traits:
      edges: [{skills: [might]}]
  - id: salt-lick
    name: salt lick
    text: A pink block on a string, the same in every language. It gives an edge on handling beasts.
    price: 4
    rarity: common
    traits:
      edges: [{skills: [beasts]}]
  - id: flying-goggles
    name: flying goggles
    text: With a scarf, wired to stream. They give an edge on piloting.
    price: 8
    sold: [tellurian]
    traits:
      edges: [{skills: [piloting]}]
  - id: cargo-manifest
    name: page of the manifest
    text: It says what was packed behind which panel. The band brings richer hauls out of delves.
    price: 16
    rarity: fine
    traits:
      perks: [salvage]
  - id: gate-fork
    name: gatecutter's fork
    text: Struck on the knee, it gives the note that a warp gate opens to. The band can use the gates.
    price: 30
    sold: [xagzan]
    rarity: rare
    traits:
      perks: [gates]
  - id: manhole-key
    name: manhole key
    text: A T-shaped iron as long as your leg, with a map on the handle. The band can use the under-roads.
    price: 24
    sold: [grotto-kin]
    rarity: fine
    traits:
      perks: [under-roads]
  - id: ear-trumpet
    name: ear trumpet
    text: It belonged to an Aunt, and still turns towards a whisper. The band hears a free rumour in each town.
    price: 14
    rarity: fine
    traits:
      perks: [gossip]
  - id: lift-harness
    name: lift harnesses
    text: Cut from a sky-ship's keel, they leave you weighing about as much as a cat. The band crosses mountains, hills and badlands as open ground.
    price: 40
    rarity: rare
    traits:
      easy-ground: [mountains, hills, badlands]
