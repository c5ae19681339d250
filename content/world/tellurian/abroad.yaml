scenes:
  - id: tellurian-marge-docket
    kind: encounter
    title: One World, with Contents
    weight: 3
    cast: [marge]
    text: >
      A rocket scooter overtakes you, turns in its own length and stops. The rider pushes up her goggles. She has a
      clipboard chained to her wrist, and the chain has been let out for several previous wrists.

      "Purser Dubrowski, Perihelion Haulage. We towed this world here, and nobody ever took delivery. I've asked every
      people in it, and they all say try next door. Will you, or will you not, sign for it?"
    choices:
      - id: promise
        label: Swear to sign once it is in one piece
        text: >
          She writes that down, and has to do it twice because her hand jumps. Consignees are entitled to a packed lunch
          and a lift. They are also liable for the stamp duty.
        effects:
          - {flag: marge-promised}
          - {coin: -3}
          - {supplies: 2}
          - {haste: 2}
          - {deed: "You promised Purser Dubrowski that you would sign for the world."}
      - id: damages
        label: Refuse it as damaged, and claim money
        check: {skill: haggling}
        effects: [{flag: marge-refused}]
        success:
          text: >
            {hero} points at the horizon, where part of it is floating away. She pays out of her own purse, and kicks
            the scooter into life.
          effects: [{coin: 7}]
        failure:
          text: >
            Claims must be made within thirty days of arrival. She leaves you standing in a good deal of exhaust.
          effects: [{condition-all: reeking}]
      - id: contents
        label: Ask for the list of everything in it
        check: {skill: lore}
        success:
          text: >
            Nobody has ever taken an interest. She gives you the carbon, which lists everything in the world and where
            it was put, and pencils you in.
          effects: [{item: cargo-manifest}, {flag: marge-promised}]
        failure:
          text: >
            She starts at Aardvarks. It is evening before you can make her understand that you have to go.
          effects: [{haste: -2}]

  - id: tellurian-nuil-house
    kind: encounter
    title: Some Assembly
    when: {any: [{flag: nuil-knocked}, {flag: nuil-mocked}]}
    cast: [nuil]
    tags: [home]
    text: >
      Nuil, the pale young man who carries a green door about, has decided that what it lacks is a house. A Tellurian
      trader has sold him a Pop-Up Emergency Hut, in a tin, with a ring to pull. He has stood the door on level ground
      and put the tin behind it. The tin is bulging, and has begun to tick, and he is bending over it to listen.
    also:
      - when: {flag: nuil-mocked}
        text: >
          He recognises you, and turns his back, which brings his head even nearer.
    choices:
      - id: tackle
        label: Knock him flat before it opens
        check: {skill: hand-to-hand, timed: true}
        success:
          text: >
            Four walls and a stove go off over your backs. The hut comes down exactly round the door. Nuil goes in,
            shuts it, and after a moment asks who is there. He gives you tea.
          effects: [{heal-all: light}, {standing: {grotto-kin: 1}}, {deed: "You were the first callers at Nuil's house."}]
        failure:
          text: >
            {hero} passes straight through him, and is hit by a veranda. The hut lands in the next parish. Nuil
            shoulders the door and sets off after it.
          effects: [{harm: light}]
      - id: tail
        label: Flick the tin away with your tail
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            It opens at sixty feet, and floats down on its own awning. Nuil thinks it too grand, keeps the doorbell and
            lets you have the larder.
          effects: [{supplies: 4}]
        failure:
          text: >
            For a short time {hero} has a cottage on the end of the tail.
          effects: [{condition: lamed}]
      - id: build
        label: Shout a warning, then build him a real one
        cost: {days: 1}
        text: >
          The tin goes off with nobody near it, and comes down as planks. From the pieces you make a porch, which is
          all the house he wanted. In return he shows you how his people find the roads underground.
        effects: [{item: manhole-key}, {standing: {grotto-kin: 1}}]

  - id: tellurian-wick-pays
    kind: encounter
    title: The Claims Department
    when: {met: wick, doom: 50}
    cast: [wick]
    tags: [beggar]
    text: >
      Wick Pottle, who sold insurance against the Cosmos, is sitting at a card table in his underclothes, paying
      claims. He has sold his cart, his coat and his back teeth. The queue goes over the hill. Next to him a Tellurian
      showman is chalking the end of a cannon; he has offered twenty coin for someone to be fired over a gorge, and
      Wick has put on the helmet.
    also:
      - when: {played: mantic-wick-sold-out}
        text: >
          The sack of Mantic money lies under the table, turned inside out. It lasted a morning.
      - when: {flag: wick-exposed}
        text: >
          "You told them it was worthless," Wick says. "I thought, well, it needn't be."
    choices:
      - id: fired
        label: Be fired in his place
        check: {skill: athletics}
        success:
          text: >
            The gorge goes by like a crack in a pavement. {hero} hits the net, and the queue is paid as far as the
            hilltop.
          effects: [{standing: {clurian: 1}}, {condition: celebrated}, {deed: "You were fired from a cannon to pay Wick Pottle's claims."}]
        failure:
          text: >
            The knots of the net have slipped, like all the others. The showman pays Wick extra for the noise.
          effects: [{harm: serious}, {standing: {clurian: 1}}]
      - id: underwrite
        label: Put your own purse on the table
        cost: {coin: 8}
        text: >
          It lasts six claimants. The seventh looks at Wick's bare feet, and says that she would sooner be owed. It
          spreads down the queue, and people start tying knots.
        effects: [{standing: {clurian: 2}}]
      - id: cousins
        label: Warn them that paying up means goodbye
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            "Do you all want never to see him again?" asks {hero}. They have lost everyone else. Someone fetches his
            coat.
          effects: [{standing: {clurian: 1}}, {item: borrowed-knots}]
        failure:
          text: >
            They do. And since {hero} is his cousin, they start on {hero}.
          effects: [{coin: -6}]
      - id: aim
        label: Let him be fired, and hold the match
        text: >
          He crosses the sky with his knees drawn up, apologising. He lives, and is already limping back for the
          matinee. The showman tips you for holding the match.
        effects: [{coin: 2}]

  - id: tellurian-tib-stowaway
    kind: encounter
    title: Extra Weight
    when: {any: [{flag: tib-promised}, {flag: tib-told-truth}], doom: 30}
    cast: [tib]
    tags: [child, cosmos]
    text: >
      A Tellurian weather rocket stands smoking on its rail, aimed at the slabs. The crew are in their trench, and
      have reached "twenty". A goose is running round and round the fins, screaming. In the little window of the
      instrument bay you see a spyglass, and behind it Tib Marrowby, wearing a pickle jar for a helmet. She is going
      up to fetch her parents.
    also:
      - when: {flag: tib-promised}
        text: >
          She holds a slate to the glass. YOU WERE TAKING TOO LONG.
    choices:
      - id: hatch
        label: Get the hatch open before zero
        check: {skill: locks, timed: true}
        success:
          text: >
            You roll into the trench with her as it goes. She fights like a cat, and then goes limp, and then shows you
            in her notebook all the places where the ground is still safe.
          effects: [{survey: 5}, {grit: 1}, {deed: "You pulled Tib Marrowby out of a rocket."}]
        failure:
          text: >
            It opens at "one". {hero} covers her, and takes the blast.
          effects: [{harm: serious}]
      - id: wire
        label: Shoot through the firing wire
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            "Zero," says the trench, and nothing happens. When the crew see what was aboard they give her a real helmet
            and a job, and you the spares.
          effects: [{item: air-helmets}]
        failure:
          text: >
            {hero} hits a fin. The rocket goes two miles along the ground, and you find her at the end of the furrow,
            livid.
          effects: [{haste: -2}]
      - id: topple
        label: Topple the rocket, and pay for it
        text: >
          It goes over, and fires along the ground into a bog. Tib climbs out, looks up at her parents' slab, and writes
          down the time. The crew present you with the bill.
        effects: [{harm-all: graze}, {coin: -5}]

  - id: tellurian-skip-returns
    kind: encounter
    title: Ladder Down
    when: {flag: skip-helped, day: 12}
    cast: [skip]
    text: >
      A rope ladder hits you in the face. At the top of it is Skip Nakamura's Second Notice, with a sky-pirate's
      grapnel in her stern and the pirate's own ship winding in the line. "Hiya!" calls Skip. "I came to return the
      favour! Only first I need another favour!"
    choices:
      - id: boarders
        label: Go up, and repel boarders
        fight:
          foes: [sky-pirate, deserter]
          range: close
          won:
            text: >
              The last of them steps back on to a deck that is no longer there. Their boat is bobbing on the end of the
              line. "Take her," says Skip. "If I own anything, they only come for it."
            effects: [{vehicle: sky-dinghy}, {deed: "You took a pirate's boat from the deck of the Second Notice."}]
      - id: stern-gun
        label: Go up, and man the stern gun
        check: {skill: gunnery}
        success:
          text: >
            It is loaded with unopened bills, wadded tight. The pirate sheers off with a hole in her keel, and Skip
            takes you wherever you like.
          effects: [{haste: 5}]
        failure:
          text: >
            The gun has been repossessed, all but the outside. Skip scrapes the pirate off on a crag, and you with it.
          effects: [{harm-all: light}]
      - id: tie
        label: Hitch the pirate's trail rope to a boulder
        check: {skill: might}
        success:
          text: >
            The pirate stops dead, and everything loose aboard her goes on. Some of it lands near you.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} is carried half a mile before the grapnel tears out by itself.
          effects: [{harm: light}]

  - id: tellurian-skip-afoot
    kind: encounter
    title: Ground Speed
    when: {flag: skip-grounded}
    cast: [skip]
    text: >
      Skip Nakamura is sitting on a milestone with a raygun across her knee. She has been walking, and has not the boots
      for it. "I've traced my propellers," she says. "They're in that pound, behind that wire, under that sentry. You
      were so good at getting them off. I thought you might like to go and fetch them."
    choices:
      - id: fetch
        label: Go under the wire, and make amends
        check: {skill: sneaking}
        success:
          text: >
            You bowl them down the hill like hoops, with a little something for yourselves. She does not thank you, but
            she puts the gun away.
          effects: [{unflag: skip-grounded}, {flag: skip-helped}, {loot: common}]
        failure:
          text: >
            The sentry lights you up. Skip strolls in at the other side and gets them herself. "Quits," she calls.
          effects: [{unflag: skip-grounded}]
          fight: {foes: [brass-sentry]}
      - id: redeem
        label: Give up what the bailiffs paid you
        cost: {coin: 8}
        text: >
          She counts it. "That's what I went for?" she says. "Eight?"
        effects: [{unflag: skip-grounded}, {standing: {tellurian: 1}}]
      - id: refuse
        label: Tell her that a debt is a debt
        text: >
          She shoots the straps off your packs, one at a time, and limps away to tell every pilot in the world.
        effects: [{lose-gear: 1}, {standing: {tellurian: -1}}]

  - id: tellurian-slab-jumper
    kind: encounter
    title: Tail Wind
    when: {doom: 55}
    tags: [cosmos]
    text: >
      A Tellurian salvage boat bursts out of the Cosmos overhead, shedding rivets, with three frosted villagers lashed
      to her deck like statues. She hits the ground and skates to a stop in front of you. Behind her, through the hole
      that she made in the clouds, glides a lantern ray, with a row of lit windows down each wing. The pilot's gun has
      fallen to bits in his hand.
    choices:
      - id: stand
        label: Stand between it and the boat
        fight:
          foes: [lantern-ray, vacuum-eel]
          won:
            text: >
              Its windows go out, one after another. The pilot has brought down ninety of the Adrift so far, and keeps
              them in a barn, in case. He makes you take his spare suit.
            effects: [{item: vacc-suit}, {deed: "You killed a lantern ray to save three of the Adrift."}]
      - id: restart
        label: Get the boat flying for one more minute
        when: {heritage: tellurian}
        check: {skill: jury-rig, timed: true}
        success:
          text: >
            {hero} holds the magneto together by hand. You all go down the valley a yard off the ground, until the air
            is too thick for the thing to follow.
          effects: [{haste: 3}, {standing: {tellurian: 1}}]
        failure:
          text: >
            The engine falls out. The light of the windows slides over you.
          fight: {foes: [lantern-ray, vacuum-eel], ambush: foes}
      - id: drag
        label: Save the pilot, and let it have the rest
        text: >
          He kicks you all the way. The ray settles over the boat like a cloth over a table, and when it rises the deck
          is bare. There are three more windows, and someone standing at each.
        effects: [{condition-all: shaken}]

  - id: tellurian-orders-obeyed
    kind: encounter
    title: By Order
    when: {flag: tellurian-new-orders}
    text: >
      A survey skiff lies smashed beside the road. Her pilot, a girl of twenty, flew into the edge of the Cosmos to
      bring out a shepherd, and she is not going to live. The shepherd is holding her head. "Head Office said to see the
      cargo safe," she says. "You were there. That was really them, wasn't it?"
    choices:
      - id: lie
        label: Lie, and let her die believing it
        text: >
          {hero} adds that they asked for her by name. She gives you her goggles, and tells you to be careful of the
          strap.
        effects: [{item: flying-goggles}, {condition: shaken}]
      - id: own
        label: Confess that you forged the order
        text: >
          She thinks about it. "Good order, though," she says. The shepherd has heard, and he will be going through
          Layover.
        effects: [{standing: {tellurian: -1}}, {grit: 2}]
      - id: operate
        label: Tell her to shut up, and operate
        check: {skill: medicine, difficulty: difficult}
        success:
          text: >
            It takes a fuel line, a penknife and most of the afternoon. She will be able to ask again.
          effects: [{standing: {tellurian: 1}}, {haste: -1}, {deed: "You saved a pilot who had believed your forged orders."}]
        failure:
          text: >
            She dies while your hands are busy, still waiting to be answered.
          effects: [{condition-all: shaken}, {haste: -1}]

epilogues:
  - id: tellurian-end-skip
    when: {won: true, flag: skip-helped}
    text: >
      Skip Nakamura was voted a reward, and it came to within two coin of what she owed. She borrowed the two coin,
      bought a bigger engine instead, and was last seen pulling away from the field.
  - id: tellurian-end-marge
    when: {won: true, flag: marge-promised, played: spine-docket}
    text: >
      When the docket had been signed, Marge Dubrowski borrowed a hacksaw and took the clipboard off her wrist. She
      went about for weeks with that arm floating slightly upward.
  - id: tellurian-end-marge-waiting
    when: {won: true, flag: marge-promised, not: {played: spine-docket}}
    text: >
      Marge Dubrowski came to you with the docket, looked at the state of things, and said that it could wait until
      everyone was sure. She calls each spring. She has started staying to tea.
  - id: tellurian-end-marge-refused
    when: {won: true, flag: marge-refused, not: {flag: marge-promised}}
    text: >
      Marge Dubrowski tells everyone that you turned the world down once, as damaged goods. She has the carbon framed.
