vehicles:
  - id: sand-skiff
    name: sand skiff
    text: A tin canoe with tail fins, riding a yard off the ground. It is quick, open and unarmed.
    sort: skiff
    hull: light
    pace: 3
    price: 40
  - id: mud-skimmer
    name: mud skimmer
    text: A punt with a fan behind and a harpoon gun before. It is slowish, but takes swamp and sea as open ground.
    sort: skiff
    hull: light
    gun: {force: common, reach: medium, skill: gunnery, calibre: small-arms}
    pace: 3
    easy-ground: [swamp, sea]
    price: 45
  - id: raider-skiff
    name: raider skiff
    text: Stripped to the ribs and painted with teeth. It has a light hull and a belt-fed swivel gun.
    sort: skiff
    hull: light
    gun: {force: common, reach: long, skill: gunnery, calibre: small-arms, automatic: belt}
    pace: 3
    price: 55
  - id: racing-skiff
    name: racing skiff
    text: An engine with a saddle. Nothing on the ground is faster, and there is no room for a gun.
    sort: skiff
    hull: light
    pace: 4
    price: 65
  - id: crawler
    name: crawler
    text: A riveted shed on six legs, with a medium hull and a heat ray. It takes hills, badlands and ice as open ground.
    sort: crawler
    hull: medium
    gun: {force: elite, reach: long, skill: gunnery, calibre: support, laser: true}
    pace: 3
    easy-ground: [hills, badlands, ice]
    price: 70
  - id: land-ironclad
    name: land ironclad
    text: A harbour gunboat that gave up waiting and grew tracks. Slow, airtight and heavily plated, it walks through forest.
    sort: crawler
    hull: heavy
    gun: {force: heavy, reach: long, skill: gunnery, calibre: heavy, explosive: true}
    pressurised: true
    pace: 3
    easy-ground: [forest, fungus]
    price: 160
  - id: siege-crawler
    name: siege crawler
    text: The Receiver's last argument, a mortar with a cab attached. It crawls, and one shell destroys any vehicle.
    sort: crawler
    hull: medium
    gun: {force: heavy, reach: extreme, skill: gunnery, calibre: artillery, explosive: true}
    pace: 2
  - id: sky-dinghy
    name: sky dinghy
    text: A bathtub under a lifting keel, open and unarmed. It flies over anything; bring air helmets for the Cosmos.
    sort: sky-ship
    hull: light
    pace: 3
    price: 60
  - id: sky-ship
    name: sky-ship
    text: Portholes, propellers and a deck gun on a medium hull. It flies over anything, and holds air until it is holed.
    sort: sky-ship
    hull: medium
    gun: {force: elite, reach: long, skill: gunnery, calibre: support}
    pressurised: true
    pace: 3
    price: 110
  - id: rocket-corsair
    name: rocket corsair
    text: A scarlet needle with a rack of torpedoes and a medium hull. It is airtight, and the fastest thing in the sky.
    sort: sky-ship
    hull: medium
    gun: {force: heavy, reach: extreme, skill: gunnery, calibre: heavy, explosive: true}
    pressurised: true
    pace: 4
    price: 200
