# Great Blomb: its streets, its audiences and its fall.
scenes:
  - id: anuran-town-law
    kind: town
    title: Tonight's Law
    where: [great-blomb]
    tags: [crowd, authority]
    text: >
      In Great Blomb, whatever is sung loudest at dusk is law. You are just enjoying the tune when you
      make out the words. A fishwife whom you jostled has started a round to the effect that travellers
      are a kind of bait. It is spreading along the quay, and a man has begun measuring {hero} for a hook.
      Out in the channel, something with a long back is waiting.
    choices:
      - id: counter
        label: Start a catchier law
        check: {skill: performance, difficulty: average}
        success:
          text: >
            By the third verse it is the law that travellers get pie. She brings it herself, singing
            against her will.
          effects: [{supplies: 3}]
        failure:
          text: >
            Her law passes. {hero} is towed behind a punt until the repeal, and gets a nibble.
          effects: [{harm: light}]
      - id: fish
        label: Buy up her stock, to shut her mouth
        cost: {coin: 4}
        text: >
          She breaks off to count, and the law dies for want of altos. Some of the fish is recent.
        effects: [{supplies: 2}]
      - id: bait
        label: Be bait, and claim the catch
        text: >
          By an older law the catch belongs to the bait. You go off the end of the quay armed, and the
          channel opens its mouth.
        fight:
          foes: [mud-gulper]
          range: close
          won:
            text: >
              You land it on her own slab, and undersell her until it is gone.
            effects: [{coin: 6}, {supplies: 2}]
      - id: mimic
        label: Withdraw the law, in her own voice
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            {hero} has her to the life, and adds a verse about her false weights. She pays you to stop.
          effects: [{coin: 5}]
        failure:
          text: >
            The quay hears two of her, and the law passes unanimously. {hero} spends an hour on the hook.
          effects: [{harm: light}]

  - id: anuran-town-step
    kind: town
    title: The Washing Steps
    where: [great-blomb]
    tags: [water, corpse]
    text: >
      Five women are beating laundry on the steps. You look away, there is a plop, and four women are
      beating laundry.

      Something under the steps has taken the fifth. The rest do not stop. "One a week," says the nearest,
      with her eyes on her sheet. "It's these steps or the long walk, and I've a bad hip." The fifth
      basket is turning round slowly on the water. A little boy has come down with somebody's lunch.
    choices:
      - id: under
        label: Go in under the steps after it
        fight:
          foes: [mud-gulper]
          range: close
          ambush: foes
          won:
            text: >
              You slit it on the quay and she falls out, bleached and swearing, with the soap still in her
              hand. She asks the boy what kept him.
            effects: [{standing: {anuran: 2}}, {deed: "You killed the thing under the washing steps in Great Blomb."}]
      - id: boy
        label: Keep her son from seeing
        text: >
          You walk him round the market until an aunt is found. He gives you the lunch to hold, and does not
          ask for it back.
        effects: [{supplies: 1}]
      - id: reach
        label: Reach through stone and beast to get her
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            {hero} lies down, goes in to the shoulder through stone and hide, and draws the woman out by
            an ankle. The thing below goes on chewing, puzzled.
          effects: [{standing: {anuran: 2}}]
        failure:
          text: >
            {hero} turns solid an instant too soon, among the teeth.
          effects: [{harm: serious}]

  - id: anuran-town-swallower
    kind: town
    title: Guess the Contents
    where: [great-blomb]
    tags: [wager, crowd]
    text: >
      Big Ombo works the fish market. He has swallowed something, and for a stake you may walk round him, prod
      him and listen. Name it and it is yours. He has not been beaten since the spring, and is looking
      strained. It has corners. Now and then it ticks.
    choices:
      - id: prod
        label: Stake three coin, and sound him
        cost: {coin: 3}
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            {hero} names it. "Thank MUD," sobs Ombo, and is delivered of it on the cobbles.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero} guesses a clock. "No, NO," he groans, and swallows the stake.
      - id: thump
        label: Stake nothing, and hit him in the belly
        check: {skill: hand-to-hand, difficulty: average}
        success:
          text: >
            It stays down, but the week's stakes come up. He has to admit that no law has been sung against
            it.
          effects: [{coin: 5}, {condition: reeking}]
        failure:
          text: >
            The blow goes in a long way and is returned with interest.
          effects: [{harm: light}]
      - id: deduce
        label: Work it out from across the street
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            From the gait, the breath and a gap in a pawnshop window, {hero} supplies the maker's number.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero} proves that it is a second, smaller Ombo, and is charged for the slander.
          effects: [{coin: -3}]

  - id: anuran-town-gorbulo
    title: A Hatching
    when: {flag: anuran-gorbulo-laid, not: {at: cosmos}}
    tags: [corpse, beast]
    text: >
      A cook with a bundle has tracked you down. She worked for Gorbulo, the gourmet to whom you served a
      dragonfly full of eggs. He was so pleased to be losing weight, she says. Then one morning they went
      in to baste him, and he was a sort of lantern, with things moving about inside.

      She unwraps the bundle. It is a grub as long as a loaf, and it has his eyes, or at any rate has one
      of them in its mouth. "It keeps asking for you."
    choices:
      - id: feed
        label: Feed it, and carry it to a pond
        cost: {supplies: 2}
        text: >
          It eats your bacon and the bag. As it slips under, a great shadow crosses the water, and something
          is dropped beside you from a height.
        effects: [{loot: fine}]
      - id: sell
        label: Sell it to a passing carter as a delicacy
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            Gorbulo-fed, {hero} points out. The carter knows a man who will pay double, and empties his
            purse.
          effects: [{coin: 9}]
        failure:
          text: >
            It eats the customer's thumb, and a piece of {hero}, and gets down a drain.
          effects: [{harm: light}]
      - id: kill
        label: Kill it, before it can grow wings
        text: >
          It takes a boot and then a stone. The cook looks relieved. All that day a long shadow keeps pace
          with you, and towards evening its owner comes down once, very fast, on {hero}.
        effects: [{harm: light}]

  - id: anuran-town-jars
    kind: town
    title: One Jar Each
    where: [great-blomb]
    when: {doom: 50}
    tags: [child, crowd]
    text: >
      The Cosmos is near, and the Anurans are sharing out their unhatched children. The queue goes twice
      round the town, and each adult who reaches the ladle gets one jam jar of spawn and sets off inland
      with it, alone. Nobody is shouting. You had not known that the place had an echo.

      When the queue runs out there are still jars on the table. The nurse with the ladle looks at you.
    choices:
      - id: take
        label: Take a jar, and keep it warm
        text: >
          It has to be carried level, and against the skin. There are about thirty in it. By evening you have
          started to tell them apart.
        effects: [{flag: anuran-jar-carried}, {haste: -2}, {grit: 1}, {standing: {anuran: 1}}]
      - id: cousins
        label: Find cousins to take in the rest
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            {hero} writes a label for every jar, each to someone with a rain butt and an obligation. The table
            is bare by dark.
          effects: [{standing: {anuran: 2}}, {deed: "You found a Clurian rain butt for every last jar of the Pond."}]
        failure:
          text: >
            Every farm that {hero} can think of is already in the sky.
          effects: [{condition: shaken}]
      - id: hurry
        label: Say that you can do more by hurrying
        text: >
          "Then hurry," she says, and has you poled to the edge of the marsh.
        effects: [{haste: 2}]

  - id: anuran-audience-fattening
    kind: audience
    title: Be looked over by the Aunties of the Quay
    where: [great-blomb]
    tags: [feast]
    text: >
      Anyone who wants the town's ear must first be fit to be seen. A dozen matrons pinch you all over, and
      are appalled. A trough is brought. It holds frogbit dumplings, jellied leech, a grey thing in its own
      foam, and something that keeps putting out a hand.

      "Eat, EAT! Then we'll hear what you've come about."
    choices:
      - id: all
        label: Clear the trough
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            {hero} shakes the hand, and eats it. They weep, they wipe {hero}'s mouth with spit, and they tell
            the whole town that you have lovely manners.
          effects: [{standing: {anuran: 1}}, {condition: well-fed}]
        failure:
          text: >
            {hero} eats the grey thing, and learns too late that it was there to clean the trough.
          effects: [{condition: poisoned}]
      - id: pocket
        label: Smuggle it into your bags, for the road
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            They never saw food go so fast. Most of it has stopped moving by the time you need it.
          effects: [{supplies: 4}]
        failure:
          text: >
            Your bag gets down off the bench and makes for the water, in front of everybody, with your own
            rations in it.
          effects: [{standing: {anuran: -1}}, {supplies: -1}]
      - id: gossip
        label: Nibble, and get them on to their sons
        check: {skill: insight, difficulty: average}
        success:
          text: >
            Each has a boy who went after treasure, one under the Pumping Station and one into the Bottled
            Fleet. They tell you just where, and what he was wearing, in case you should see any of it.
          effects: [{reveal: pumping-station}, {reveal: bottled-fleet}, {rumour: 1}]
        failure:
          text: >
            They notice that {hero} has stopped chewing, and fetch the funnel.
          effects: [{condition: poisoned}]

  - id: anuran-audience-motion
    kind: audience
    title: Put a motion to the evening Chorus
    where: [great-blomb]
    when: {standing: {anuran: 2}}
    tags: [crowd, authority]
    text: >
      You are hoisted on to the highest dome, and smeared with the mud of citizenship. Below you the town
      inflates, roof after roof, until it looks like a pan coming to the boil.

      "One law, ONE," says the precentor. "They'll sing anything for you tonight. Keep it short, and end on a
      vowel."
    choices:
      - id: bite
        label: That the Receiver's people be bitten
        text: >
          It shakes tiles off in the next county. For days afterwards no clerk of his can sit down to write a
          notice.
        effects: [{rival: 4}]
      - id: punt
        label: That the band shall have a skimmer
        text: >
          Its owner sings against, alone, and then shows you the trick with the choke.
        effects: [{vehicle: mud-skimmer}, {standing: {anuran: -1}}]
      - id: well
        label: That you are all perfectly well
        text: >
          The note goes through you like a flue brush. Things knit. One of you coughs up a bit of an old
          fight.
        effects: [{heal-all: serious}, {cure: band}]

  - id: anuran-fall
    kind: fall
    title: The Chorus Rises
    where: [great-blomb]
    text: >
      All your lives there has been a faint throb in the ground at dusk, and you took it for your own blood.
      Tonight it is louder. Far to the south-west a brown sheet of water is going up among the planets, with
      domes on it, and those who stayed are singing against the motion.

      The basses go last. Afterwards you keep swallowing, to clear your ears.
    also:
      - when: {heritage: anuran}
        text: >
          {hero} has swelled up to answer, and stays that way until it hurts.
        effects: [{condition: shaken}, {grit: 1}]
