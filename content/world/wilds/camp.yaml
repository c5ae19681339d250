scenes:
  - id: wilds-ring-of-eyes
    kind: camp
    title: The Last of the Wood
    tags: [beast, dark]
    text: >
      There are eyes all round the camp, at the height of a dog's, and one pair at the height of a door. They keep
      exactly to the edge of the light. As the fire sinks they come in with it, an inch at a time. There are three
      sticks left, and five hours.
    choices:
      - id: sally
        label: Take the last brand, and attack
        fight:
          foes: [comb-tiger, dune-yapper]
          range: close
          won: {text: "When the tall eyes close, the rest go out in pairs. The skin is warm, and will sell.", effects: [{coin: 6}]}
      - id: burn
        label: Keep the fire alive with your gear
        text: It lasts until the sky is grey. All round you is a ring worn in the ground, as neat as a compass could draw.
        effects: [{lose-gear: 1}]
      - id: stare
        label: Pick the tall one, and stare it down
        check: {skill: intimidation, difficulty: difficult}
        success: {text: "The fire dies. {hero} goes on staring in the pitch dark, and hears something large lie down and roll over.", effects: [{grit: 1}, {condition-all: emboldened}]}
        failure: {text: "{hero} looks away first. The tall one springs, and drags its catch ten yards before {other} hits it with a pan of embers.", effects: [{harm: serious}]}

  - id: wilds-fire-eater
    kind: camp
    title: The Stray
    tags: [fire, beast]
    text: >
      Something the size of an otter comes out of the night, grey and shaking, climbs into your fire, and curls up. By
      degrees it turns orange. It is a cinder-cat, fallen from the Lamp, and it is drinking all the heat. Frost
      is forming on the kettle. It looks up at the place where the sun goes, and mews.
    choices:
      - id: keep
        label: Keep it alive till dawn, and shiver
        text: At dawn it is too bright to look at. It goes up the first ray like a cat up a curtain, and leaves a hot, heavy pellet in the ash.
        effects: [{condition-all: chilled}, {item: fire-egg}, {grit: 1}]
      - id: tongs
        label: Coax it out of the fire with the tongs
        check: {skill: beasts}
        success: {text: "It settles for a hot stone, and lies against your backs, giving it out again. You have never slept better.", effects: [{heal-all: light}]}
        failure: {text: "It runs up {hero}'s arm and hides in the rations.", effects: [{harm: graze}, {supplies: -2}]}
      - id: share
        label: Get in beside it
        when: {heritage: lacertilian}
        cost: {harm: graze}
        text: It has basked on the sun itself, and {hero} gets that at second hand. The colours last for days.
        effects: [{condition: inspired}]

  - id: wilds-lost-legion
    kind: camp
    title: The Column
    tags: [dark, secret]
    text: >
      After midnight an army marches through your camp. They are an inch high, with beetle cavalry and a siege
      train, and they have been crossing this acre for six generations. Their empress is carried up onto
      {hero}'s knee. She has heard that the world is ending. She wishes to know whether it is far to the other
      side.
    choices:
      - id: carry
        label: Carry the nation across in a saucepan
        text: >
          It takes all night, there and back, with the livestock. They name the far side after you, and pay
          with the crown jewels.
        effects: [{coin: 4}, {condition: weary}, {deed: "You carried a nation across a field in a saucepan."}]
      - id: feed
        label: Provision them for the march
        cost: {supplies: 1}
        text: It will last a century. Their surgeons go into your wounds with ropes and lanterns, and do beautiful work.
        effects: [{heal-all: light}]
      - id: command
        label: Take command, and reform the general staff
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success: {text: "They have been going in a circle. Straightened out, they are across by dawn, and lend you their scouts.", effects: [{foresee: 2}]}
        failure: {text: "There is a short war. {hero} wakes pegged to the ground with a thousand threads, and stuck all over with tiny arrows.", effects: [{harm: graze}, {condition: shaken}]}

  - id: wilds-voice-outside
    kind: camp
    title: Let Me In
    tags: [dark]
    text: >
      {other} went for water, and has come back, and is sitting by the fire. Now {other}'s voice calls from the
      darkness that it has turned an ankle, and would someone bring a light. The one by the fire has gone very still.
      "Don't go," it says. The one outside says, "Who are you talking to?"
    choices:
      - id: question
        label: Question them both
        check: {skill: insight}
        success: {text: "The one outside has every answer. The one by the fire has forgotten half of them, and is clearly genuine. You throw a brand at the voice, and something long and jointed flees, dropping the last traveller's purse.", effects: [{grit: 1}, {coin: 2}]}
        failure: {text: "You trust the one by the fire, and turn your back. It unfolds a great many joints, and has {hero} by the neck when the real {other} limps in and drives it off.", effects: [{harm: serious}]}
      - id: both
        label: Tie this one up, and hunt the other
        fight:
          foes: [gate-hound, leftover]
          range: close
          won: {text: "It dies trying voices, some of them children's. You find where it kept their things.", effects: [{loot: common}, {coin: 4}]}
      - id: dawn
        label: Sit up till dawn, with a blade between you
        text: It begs for hours. At first light there is one {other}, and you decide to be satisfied.
        effects: [{condition-all: weary}]
      - id: listen
        label: Listen for which one has a mind
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success: {text: "The thing outside is only an appetite with an echo. {hero} thinks of a larger one, close behind it, and you sleep in peace.", effects: [{heal-all: slight}]}
        failure: {text: "It listens back, and goes off into the night with {hero}'s voice as well.", effects: [{condition: shaken}]}

  - id: wilds-if-i-stop
    kind: camp
    title: The Pose
    when: {heroes: 2, doom: 25}
    tags: [cosmos]
    text: >
      A slab of lost country goes over, very high, with the frozen figures of the Adrift on it. {other}
      watches it out of sight. "They all look so silly. Scratching, or halfway through a sneeze. If it comes
      to that, I want to be doing something decent. Will you tell me, when it's time? You'll know before I do.
      I'll be pretending that it isn't."
    choices:
      - id: promise
        label: Promise, and help to choose the pose
        text: You try pointing, and defiance. What you settle on takes two, and is only a hand on a shoulder.
        effects: [{cure: band}, {deed: "You agreed, one night, how you would stand if the Cosmos came."}]
      - id: refuse
        label: Say that it will not come to that
        check: {skill: persuasion, who: hero}
        success:
          text: >
            {hero} says it so well as to believe it. You are both up before the Lamp, and spoiling for a
            fight.
          effects: [{condition-all: emboldened}, {grit: 1}]
        failure:
          text: >
            {other} says no, of course not. Later {hero} wakes and sees someone beyond the firelight,
            practising alone.
          effects: [{condition: shaken}]

  - id: wilds-sticks-by-firelight
    kind: camp
    title: Again
    when: {heroes: 2, day: 6, not: {heritage: great-brain}}
    tags: [duel]
    text: >
      {other} cuts two sticks to the same length and drops one in {hero}'s lap. "You open your left side when you're
      tired. I've been covering it since we set out, and today I was nearly late. I keep seeing it. Get up."
    choices:
      - id: drill
        label: Get up, and be hit until you learn
        cost: {harm: light}
        text: >
          It goes on until the fire is ash. The last time, the stick is there to meet it, and {other} at last
          puts down the other one.
        effects: [{teach: blades}]
      - id: win
        label: Show that you need no covering
        check: {skill: blades, who: hero}
        success: {text: "The opening was always a trap. {other}, flat in the cinders, starts to laugh.", effects: [{condition-all: emboldened}, {grit: 1}]}
        failure: {text: "{other} comes in on the left, exactly as promised, and the stick breaks across {hero}'s side. The lesson is not offered again.", effects: [{harm: light}]}
      - id: thanks
        label: Say thank you, and take tonight's watch
        text: >
          {other} argues, but lies down, and for once has a whole night with nobody to look after. {hero}
          spends it staring into the dark on the left.
        effects: [{heal: light}, {condition: weary}]

  - id: wilds-companion-bundle
    kind: camp
    title: The Other Bundle
    when: {not: {heroes: 2}, day: 6}
    text: >
      {hero} wakes to find {other} dressed and standing at the edge of the light, with a small bundle. Your own things
      have been left very neat. "I get this far most nights," says {other}. "I'm not brave, you know. I only carry.
      Usually I count to a hundred and then it's time to do the breakfast."
    choices:
      - id: wages
        label: Pay the wages, and say go home
        cost: {coin: 3}
        text: >
          The footsteps go off down the road. In the morning there is a smell of frying. "I got as far as a
          farm," says {other}. "I spent it on eggs."
        effects: [{supplies: 2}, {condition-all: well-fed}]
      - id: count
        label: Get up, and admit to being afraid too
        text: You stand side by side, looking at the way home. At a hundred {hero} admits to having a bundle of the same kind, and {other} puts the kettle on.
        effects: [{grit: 1}, {condition: emboldened}]

  - id: wilds-companion-taken
    kind: camp
    title: One Boot
    when: {not: {heroes: 2}, day: 10}
    tags: [beast, dark]
    text: >
      A clap of wings scatters the fire. Where {other} was darning there is a sock. From high in the dark, going towards
      a crag, comes a familiar voice, calling down that there is cold pie in the blue cloth and on no account to follow.
    choices:
      - id: climb
        label: Follow, with a blade in your teeth
        fight:
          foes: [thunder-kite, shriek-bat]
          range: close
          won:
            text: "{other} is in the nest, and has tidied it. The valuables are in one pile."
            effects: [{loot: fine}, {deed: "You climbed a crag in the dark to get your companion back."}]
          lost: {text: "You wake at the foot of the crag, being bandaged. {other} got down during the noise.", effects: [{haste: -2}]}
          fled: {text: "{other} jumps after you, and the two of you come down through a thorn tree.", effects: [{harm: graze}]}
      - id: shot
        label: Shoot at the sound, while they are low
        check: {skill: shooting, difficulty: difficult}
        success: {text: "There is a squawk, a long pause and a splash. {other} walks in, dripping, and asks for the sock.", effects: [{grit: 1}, {supplies: 2}]}
        failure: {text: "The wings go on. You meet {other} next day, coming down, having been too stringy for the chicks.", effects: [{days: 1}]}
      - id: pie
        label: Wave the pie, and everything else
        cost: {supplies: 3}
        text: It has only the one pair of feet, and makes its choice. {other} lands in a bush, and is furious about the pie.
