# For a band that has a vehicle.
scenes:
  - id: wilds-runaway-engine
    kind: encounter
    title: Wide Open
    when: {vehicle: any}
    tags: [machine]
    text: >
      The throttle comes off in {hero}'s hand. The engine, free at last, climbs to a scream, and the country starts
      going by in stripes. A needle passes DANGER and then a part of the dial that has never been dusted. Some miles
      ahead, and then fewer, stands a forest of stone spires.
    choices:
      - id: steer
        label: Steer through until she tires
        check: {skill: piloting, difficulty: difficult}
        success: {text: "You leave paint on both sides of the last gap. She coughs and slows, a long way from breakfast.", effects: [{haste: 5}]}
        failure: {text: "You miss every spire but the last, which opens her side like a tin.", effects: [{own-vehicle: external}, {harm-all: graze}]}
      - id: cock
        label: Crawl over the boiler to the fuel cock
        check: {skill: endurance, timed: true}
        success:
          text: >
            You coast to a halt in the first spire's shadow, beside the wreck of someone who did not. His tool
            locker is whole.
          effects: [{item: patch-kit}]
        failure:
          text: >
            {hero} shuts off the fuel just in time, lying full length on a red-hot boiler to do it.
          effects: [{harm: serious}]
      - id: crowbar
        label: Wreck the engine to stop it
        text: There is a noise like a dropped kitchen, and then larks.
        effects: [{own-vehicle: internal}]
      - id: tail
        label: Hang underneath and pull the plug lead
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success: {text: "{hero} waits, head down in the gale, until you have had the good of the speed.", effects: [{haste: 4}]}
        failure: {text: "It is a live lead. {hero} goes through every colour there is.", effects: [{harm: light}]}

  - id: wilds-nest-in-the-engine
    kind: encounter
    title: A Knock in the Engine
    when: {vehicle: any}
    tags: [beast, machine]
    text: >
      You lose power and come to rest in open country. Under the cowling, wedged against the coil, are three
      leathery eggs, crackling with your electricity. One is rocking. A shadow crosses the ground, turns, and
      crosses it again, and you hear thunder from a clear sky. The thunder-kite who laid them is back.
    choices:
      - id: lift
        label: Hand the mother her eggs, carefully
        check: {skill: beasts}
        success:
          text: >
            She counts them twice. Then she spits a spark into your coil that burns out years of soot, and
            leaves you a feather that will fetch a price.
          effects: [{own-vehicle: repaired}, {coin: 3}]
        failure:
          text: >
            {hero} gets a shock, and drops one. The answer comes straight down.
          effects: [{own-vehicle: external}, {harm: light}]
      - id: omelette
        label: Keep the eggs, and deal with the parents
        fight:
          foes: [thunder-kite, thunder-kite]
          range: long
          won: {text: "Two of the eggs make a supper that tingles. The third will go off if thrown.", effects: [{supplies: 2}, {item: fire-egg}, {condition-all: well-fed}]}
      - id: wait
        label: Stand well back until they hatch
        cost: {days: 1}
        text: They leave at dawn, on three short flashes. You have had time to go over every nut.
        effects: [{own-vehicle: repaired}]

  - id: wilds-racing-the-dark
    kind: encounter
    title: Racing the Dark
    when: {vehicle: any}
    tags: [wager]
    text: >
      A chariot draws level, pulled by six rockets in harness. The driver is burnt nearly black down her front
      and is white behind. She has kept up with the Lamp for twenty years, she shouts, and never seen a night.
      She has stopped for repairs, and the edge of the dusk is gaining. Pace her to the next ridge! Five coin
      says you can't!
    choices:
      - id: race
        label: Take the bet, and open her up
        cost: {coin: 5}
        check: {skill: piloting}
        success: {text: "You cross the ridge a length ahead, with the night snapping at your stern. She throws the purse without slowing.", effects: [{coin: 10}, {haste: 3}]}
        failure: {text: "She dwindles to a spark, and the dark goes over you. Something in the engine has melted.", effects: [{own-vehicle: internal}]}
      - id: tow
        label: Get a grapnel on her tailboard
        check: {skill: might, difficulty: difficult}
        success: {text: "You have the longest afternoon of your lives.", effects: [{haste: 5}]}
        failure: {text: "The grapnel holds, and plucks {hero} overboard. You spend an hour following the furrow.", effects: [{harm: light}, {haste: -1}]}
      - id: stars
        label: Persuade her to stop and see the stars
        check: {skill: persuasion}
        success: {text: "She holds your sleeve while it gets dark. Afterwards she says that they are smaller than she had heard, and gives you her goggles.", effects: [{item: flying-goggles}, {rumour: 1}]}
        failure: {text: "She lights the seventh rocket, in your faces.", effects: [{condition-all: dazzled}]}
      - id: finish
        label: Bet on a finish you have already seen
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success: {text: "{hero} sets a sedate pace, and you pass her at the ridge, untangling her traces from a pylon. She pays.", effects: [{coin: 5}, {haste: 1}]}
        failure: {text: "She wins by a mile. The finish that {hero} saw belongs to some other race, and you have to pay on this one.", effects: [{coin: -5}]}

  - id: wilds-hitch-hiker
    kind: encounter
    title: Going Your Way
    when: {any: [{vehicle: skiff}, {vehicle: crawler}]}
    tags: [beggar]
    text: >
      A man in a long duster is standing on a rock with his thumb out. He is aboard before you have quite stopped, and
      sits where he can see behind. He is pleasant about the weather. After a mile {other} notices that he has no
      shadow, and after two, that it is coming along the ground behind you, with some friends, and gaining.
    choices:
      - id: outrun
        label: Outrun them until dark
        check: {skill: piloting}
        success:
          text: >
            At dusk they thin out and are gone. He shot them all, he says, years ago, and one got his own. He
            is tired of the gun, and leaves it on the seat.
          effects: [{item: raygun}]
        failure:
          text: >
            They come up through the floor, and take him out the same way. The floor is never the same.
          effects: [{own-vehicle: internal}]
      - id: stand
        label: Stop, and stand beside him
        fight:
          foes: [leftover, leftover, leftover]
          won: {text: "His own he catches alive, and treads it back on like a boot. He pays his fare with a lesson in the trade that made them.", effects: [{teach: shooting}]}
      - id: out
        label: Put him out, and save yourselves
        text: >
          He says that he quite understands. They reach him before you are out of earshot. Then there is one
          more shadow on the ground, and nobody standing up.
        effects: [{condition: shaken}]

  - id: wilds-land-whalers
    kind: encounter
    title: Thar She Rolls
    when: {any: [{vehicle: skiff}, {vehicle: crawler}], day: 10}
    tags: [machine]
    text: >
      A harpoon as long as a lamp post thuds into the ground beside you. The gunboat behind it is coming
      overland, on tracks, with the skulls of skiffs nailed along her bows and a furnace amidships for
      rendering them down. They hunt engines as other crews hunt whales, and the lookout is pointing at yours.
      "A young one!" he bawls. "Full of oil! Give her the second iron!"
    choices:
      - id: turn
        label: Turn at bay
        fight:
          foes: [bandit-chief, bandit, deserter]
          vehicle: land-ironclad
          range: long
          won:
            text: Her hold is stacked with the parts of everything that she ever caught. Some of them fit.
            effects: [{own-vehicle: repaired}, {loot: fine}, {deed: "You beat the land whalers, in a vessel a tenth their size."}]
      - id: sound
        label: Go to ground, and let her overshoot
        check: {skill: sneaking}
        success:
          text: >
            You lie in a gully under cut brush. She grinds over the top, and a branch rakes one of the
            trophies from her bows.
          effects: [{item: patch-kit}]
        failure:
          text: >
            The second harpoon goes home. You tow her for a mile before the plate tears out.
          effects: [{own-vehicle: external}, {haste: -1}]
      - id: oil
        label: Heave to, and haggle to keep your engine
        check: {skill: haggling}
        success: {text: "{hero} persuades the mate that your machine is undersized, and should be left to grow. They draw off a little oil, charge you for the harpoon, and tell you the news.", effects: [{coin: -2}, {rumour: 1}]}
        failure: {text: "The mate rules that your machine is his lawful catch, and sells it back to you by weight.", effects: [{coin: -9}]}

  - id: wilds-mercy-skiff
    kind: encounter
    title: The Mercy Boat
    when: {vehicle: any}
    text: >
      A bell rings ahead, and a skiff comes out of the dust under a hospital flag, with a nun at the tiller.
      She begs you to slow down, for the love of mercy. The patients are lying in a row under a sheet. It is a
      short sheet, and they all have their boots on, and the tallest is shaped very like a swivel gun.
    choices:
      - id: first
        label: Fire first on the false hospital
        fight:
          foes: [sky-pirate, bandit, bandit]
          vehicle: raider-skiff
          ambush: band
          won: {text: "The nun has a beard. The medicine chest is real, and you wonder about the people who had it first.", effects: [{item: surgeons-bag}, {heal-all: slight}]}
      - id: plague
        label: Beg them to take your plague cases
        check: {skill: deceit}
        success: {text: "The patients rise as one and help to turn the boat. They throw you a bottle, from a distance.", effects: [{item: knit-bone}]}
        failure:
          text: The nun has used that one herself. Off comes the sheet.
          fight:
            foes: [sky-pirate, bandit, bandit]
            vehicle: raider-skiff
            ambush: foes
            won: {text: "They need the bandages now, but you take some.", effects: [{item: bandages}]}
      - id: alms
        label: Throw them alms, and keep going
        cost: {coin: 5}
        text: You throw it loose, over a wide area. The sick leap out after it.
      - id: aboard
        label: Jump across, and pull their plugs
        when: {heritage: anuran}
        cost: {harm: graze}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} is there and back in two hops, with a mouthful of their engine. It is better than yours,
            and very hot.
          effects: [{own-vehicle: repaired}]
        failure:
          text: >
            {hero} lands among the patients, who are feeling much better, and is returned with force.
          effects: [{harm: serious}]

  - id: wilds-iron-herd
    kind: encounter
    title: The Wild Ones
    when: {vehicle: any}
    tags: [machine]
    text: >
      They come over the skyline in a long plume, driverless: skiffs, crawlers, a rusty old bull of a rocket with one fin.
      Every machine that ever threw its rider is here, running in a herd with grass on its back. They wheel round you,
      sounding their horns. Your own engine answers. Nobody has touched it.
    choices:
      - id: run
        label: Let go the controls and run with them
        check: {skill: nerve}
        success:
          text: >
            They know ways that are on no map, and show you all of them. At midnight yours drops back of its
            own accord, purring.
          effects: [{survey: 6}, {rumour: 1}]
        failure:
          text: >
            {hero} snatches at the wheel in the thick of the herd, and the bull takes offence.
          effects: [{own-vehicle: external}]
      - id: hobble
        label: Switch off, and sit on it until they go
        text: It ticks for hours. In the morning it starts at the twentieth try, and will not look at you.
        effects: [{haste: -2}]
      - id: release
        label: Set your vehicle free, for good
        text: >
          It goes a little way, and stops, and goes. The bull noses something out of its own hold and leaves
          it for you.
        effects: [{own-vehicle: lost}, {loot: rare}, {advance: band}, {deed: "You set your machine free to run with the wild ones."}]
      - id: parley
        label: Ask the herd for their farrier
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            An ancient breakdown truck limps out, and goes over your machine like a cat with a kitten. It
            takes its fee out of your baggage.
          effects: [{own-vehicle: repaired}, {lose-gear: 1}]
        failure:
          text: >
            They take {hero} for a stray calf, and it is miles before you catch up.
          effects: [{haste: -2}]
