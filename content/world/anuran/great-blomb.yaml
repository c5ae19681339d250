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
            Forging a voice is a low trick here, and the quay knows who did it.
          effects: [{coin: 8}, {standing: {anuran: -1}}]
        failure:
          text: >
            The quay hears two of her, and the law passes unanimously. {hero} spends an hour on the hook.
          effects: [{harm: light}]

  - id: anuran-town-step
    kind: town
    title: Grandmother Street
    where: [great-blomb]
    tags: [water, crowd]
    text: >
      The street tilts, and an eye as wide as a pond opens between two shops. Anurans never stop growing,
      and this quarter was built on the oldest of them while she dozed.

      "I am dying, DYING," says a voice under the cobbles, "and I should like to do it in deep water." She
      draws up one leg, and a bakery slides into the canal. There are sixty houses on her back, and a
      lying-in hospital.
    choices:
      - id: stay
        label: Beg her to die where she is
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {hero} tells her who was born on her this morning. She puts the leg back. She looks at the
            open water until evening, when the eye films over. The householders take up a collection.
          effects: [{coin: 8}]
        failure:
          text: >
            "I have kept still for two hundred years," she says, and goes. You are washed up with the
            furniture, holding a cradle.
          effects: [{harm-all: graze}, {lose-gear: 1}]
      - id: clear
        label: Ask for one day, and clear the houses
        cost: {days: 1}
        text: >
          You carry beds all night. At dawn she slides out of the town, shedding chimneys, and swims with
          long, beautiful strokes. Something from before the Stop is lying where she sat.
        effects: [{loot: rare}, {standing: {anuran: 1}}, {deed: "You cleared a street so that the oldest Anuran could swim."}]
      - id: grab
        label: Get the hospital out before she dives
        check: {skill: might, difficulty: average, timed: true}
        success:
          text: >
            You pass the last mother across to the quay as the gap opens. The houses go under with their
            lamps still lit, and their owners bob up, swearing.
          effects: [{standing: {anuran: 1}}, {grit: 1}]
        failure:
          text: >
            Everyone is off but {hero}, who is taken to the bottom inside a linen cupboard, and is slow in
            coming up.
          effects: [{harm: serious}]
      - id: dream
        label: Give her the deep water in a dream
        when: {heritage: grotto-kin}
        cost: {harm: light}
        check: {skill: mind-touch, difficulty: average}
        success:
          text: >
            {hero} builds her a sea, and swims down it beside her, and is very nearly still there when she
            dies. Not a cup is broken.
          effects: [{standing: {anuran: 2}}]
        failure:
          text: >
            {hero} has never seen a sea, and she can tell. She waits while the street is emptied, and then
            leaves in disgust.
          effects: [{haste: -2}]

  - id: anuran-town-swallower
    kind: town
    title: Big Ombo's Last Turn
    where: [great-blomb]
    tags: [machine, crowd]
    text: >
      The fish market has emptied, except for Big Ombo, who swallows things for pennies. A rocket marine
      dropped a time bomb among the stalls, and Ombo did the only thing that he is good at. He sits very
      still, with tears running down, ticking.

      "It's got fins," he whispers. "It won't come UP." The infants' school is through the wall behind
      him, and the infants are still being carried out. He asks you to roll him off the quay.
    choices:
      - id: reach
        label: Go down his throat, and draw the fuse
        check: {skill: stealing, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} goes in to the waist, and unscrews the thing by touch between two heartbeats. It comes
            up quietly, with the fins folded. Ombo wants you to have it.
          effects: [{item: fire-egg}, {standing: {anuran: 2}}, {deed: "You drew the fuse of a bomb inside Big Ombo."}]
        failure:
          text: >
            {hero} drags it out still ticking, and has thrown it about a yard when it goes off. Ombo
            lives.
          effects: [{harm: serious}, {standing: {anuran: 1}}]
      - id: flood
        label: Pour your stores down him, to clog it
        cost: {supplies: 3}
        text: >
          Flour, lard and treacle go down by the bag. There is a thud, and Ombo swells to twice his size
          and leaks smoke. He will never swallow again, but he is breathing.
        effects: [{standing: {anuran: 1}}]
      - id: channel
        label: Do as he asks, and roll him into the channel
        text: >
          He takes a breath and dives for the bottom. The water stands up as high as the domes. For a
          minute it rains everything that he ever swallowed, and nobody else will touch it.
        effects: [{loot: fine}, {condition-all: shaken}]
      - id: deduce
        label: Lie against him, and reason out the clockwork
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: average}
        success:
          text: >
            {hero} listens for a full minute, and orders one hiccup, lying on the left side. The ticking
            stops. From the make of the clock, {hero} also knows where the marines are getting their
            stores.
          effects: [{rival: 2}, {standing: {anuran: 1}}]
        failure:
          text: >
            The hiccup shortens the fuse. Ombo throws {hero} clear, not quite far enough, and jumps off
            the quay.
          effects: [{harm: serious}, {condition: deafened}]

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
        label: Pay the carriage, and send the rest to cousins
        when: {heritage: clurian}
        cost: {coin: 5}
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
      You are hoisted on to the highest dome. Below you the whole town inflates, roof after roof. Whatever
      it sings tonight is law, and it will sing whatever you ask.

      "One law, ONE," says the precentor. "But know what you're asking. The Great Note will hold the
      ground down, and it bursts old throats. A levy will stop the Receiver's boats, and his marines have
      rayguns. They'll do it, for you. That's my father there, and those are my girls."
    choices:
      - id: great-note
        label: Ask for the Great Note, against the Cosmos
        text: >
          It is too low to hear. The water goes flat, and far off the rising slabs sink back into their
          beds. When it ends, some of the domes have nobody sitting up on them. The precentor climbs down
          to her father's.
        effects: [{doom: -3}, {standing: {anuran: -2}}, {deed: "You asked Great Blomb for the Great Note, and its old people sang it."}]
      - id: levy
        label: Ask for a levy against the Receiver
        text: >
          Three hundred young Anurans slip into the water with their teeth filed. All night the horizon
          flickers. The Receiver has no boats in the morning, and about half of them swim home.
        effects: [{rival: 5}, {standing: {anuran: -1}}]
      - id: lead
        label: Take the worst of the Note on yourselves
        cost: {harm: serious}
        text: >
          {hero} is lashed to the sounding post, where the eldest would have stood. It is a shorter Note,
          and cracks only one set of ribs. The rim holds for a night.
        effects: [{doom: -1}, {standing: {anuran: 1}}]
      - id: punt
        label: Ask only for a fast boat
        text: >
          The town lets out its breath. The law passes in one verse, and the precentor herself brings the
          skimmer round.
        effects: [{vehicle: mud-skimmer}]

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
