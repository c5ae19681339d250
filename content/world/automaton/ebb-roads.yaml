# Encounters on the salt.
recruits:
  - id: automaton-break-glass
    name: Break Glass
    heritage: automaton
    skills: {medicine: adept, athletics: apprentice}

scenes:
  - id: automaton-salt-ferry
    kind: encounter
    title: The Salt Ferry
    where: [salt-flats, automaton, desert]
    weight: 5
    cast: [ferryman]
    tags: [water]
    text: >
      A paddle boat lies at a jetty with steam up. Her wheels have dug two pits for themselves in the dry
      ground, and spin there, throwing dust. The pilot was delivered the day after the sea left, and has taken
      her out six times daily ever since without moving an inch.

      "Do Not Immerse, master," he calls. "Some passengers are attempting the crossing on foot. I must ask
      them to come aboard before they drown."
    effects: [{flag: ferryman-met}]
    choices:
      - id: fare
        label: Buy a ticket, and let him take you over
        cost: {coin: 2}
        text: >
          He gives you tea under an awning, and sings out each reef and wreck as it would have gone by. He has
          the chart perfectly. You land where you boarded, rested, and knowing the country.
        effects: [{heal-all: light}, {reveal: stranded-liner}, {survey: 3}, {haste: -2}]
      - id: truth
        label: Get him to step over the side and see
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            He goes down the ladder in a lifebelt, and stands. He stamps. "Then where is it?" You point west.
            He gives you the cash box, to lighten her, and starts paying out a tow rope.
          effects:
            - {flag: ferryman-told}
            - {coin: 7}
            - {deed: "You showed Do Not Immerse which way the sea had gone."}
        failure:
          text: >
            He decides that {hero} is delirious from swallowing so much of it, and applies the approved method
            for emptying the lungs. Your remarks are entered in the log.
          effects: [{harm: light}, {flag: ferryman-insulted}]
      - id: wade
        label: Walk round his boat, and help yourselves
        text: >
          He throws you the lifebelts, then the emergency biscuit, then everything that might float. You pick
          out what you want and stroll off. When he understands that you are laughing, he stops throwing.
        effects: [{supplies: 3}, {item: rope}, {flag: ferryman-insulted}]
      - id: relieve
        label: Report aboard as his relief
        when: {heritage: automaton}
        text: >
          He has never had a watch below. {hero} holds the wheel for the two o'clock, and he sits in the stern
          and looks at the view. "It's not there, is it?" he says presently. "One can't tell from the bridge."
        effects: [{flag: ferryman-told}, {teach: piloting}, {haste: -3}]

  - id: automaton-noon-sea
    kind: encounter
    title: The Noon Tide
    where: [salt-flats, automaton]
    tags: [water]
    text: >
      At midday the sea comes back. It lies blue and winking from edge to edge, with the wrecks afloat in it,
      and a line of surf that makes no sound.

      A small Automaton in a mooring-boy's cap runs past you with a rope. He is worn nearly through at the
      ankles. Every noon he chases it until it fades, and every noon he is farther from anyone who could mend
      him.
    choices:
      - id: catch
        label: Run him down, and turn him for home
        check: {skill: endurance}
        success:
          text: >
            {hero} catches him at the second mile. He does not struggle. He gives you his rope to hold, since
            you seem to be in charge, and you send him to report to the harbour.
          effects: [{item: rope}, {standing: {automaton: 1}}, {flag: automaton-boy-turned}]
        failure:
          text: >
            He dwindles, and rises off the ground, and is two boys, and none. By then {hero} can hear the surf
            too.
          effects: [{condition: fevered}]
      - id: tongue
        label: Taste whether any of it is real
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            One patch is: a spring, no wider than a plate. You fill your bottles and call him over. He makes
            his rope fast to a stone beside it, and sits down at last.
          effects: [{supplies: 3}, {grit: 1}]
        failure:
          text: >
            The wind is all salt, and {hero}'s tongue cracks down the middle.
          effects: [{harm: graze}]
      - id: watch
        label: Take bearings on what the haze lifts up
        text: >
          Things from far beyond the horizon hang upside down above the water, quite clear. You mark them on
          the map. When you look for the boy, there is a row of small prints.
        effects: [{survey: 5}, {condition: dazzled}]

  - id: automaton-thin-crust
    kind: encounter
    title: Thin Salt
    where: [salt-flats]
    tags: [water]
    text: >
      Your footsteps have begun to ring. You scuff away the powder, and the crust is as clear as a shop
      window. Fifty feet down in green brine stands a three-masted ship with every sail set, and her crew at
      the rail, pickled, looking up.

      A crack goes out from under {hero} with a sound like a plucked wire.
    choices:
      - id: crawl
        label: Lie flat, and read the crust to the edge
        check: {skill: wastes, timed: true}
        success:
          text: >
            White is sound and grey is not. You go a furlong on your stomachs, face to face with them the
            whole way.
        failure:
          text: >
            You go through within reach of the edge. The brine is too thick to sink in, and finds every cut
            you ever had.
          effects: [{harm-all: light}, {supplies: -1}]
      - id: dive
        label: Go through on purpose, for her strongbox
        check: {skill: waters, difficulty: difficult}
        success:
          text: >
            {hero} hauls down the rigging hand over hand. The captain has the box under one arm, and takes
            some persuading.
          effects: [{loot: fine}, {coin: 4}]
        failure:
          text: >
            Coming up, {hero} finds the ceiling whole, and has to go along it, knocking, until someone breaks
            in from above.
          effects: [{harm: serious}]
      - id: listen
        label: Listen for where the rock comes up
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            A reef runs just under the crust, straight the way you are going. {hero} leads along it with shut
            eyes.
          effects: [{haste: 2}]
        failure:
          text: >
            What {hero} hears is the ship's bell, still being rung, and steps the wrong way.
          effects: [{harm: light}]

  - id: automaton-lifeguard
    kind: encounter
    title: Between the Flags
    where: [salt-flats, automaton, desert]
    text: >
      On a high chair in the middle of nothing sits an Automaton painted in red and white stripes. She has
      seen you, and is gripping the arms.

      "Break Glass, lifeguard. I hear that people are being lost, up north, by the thousand. I have kept in
      training. But I can't leave the beach except in pursuit of a casualty." She leans down. "Is any of you
      in difficulties?"
    choices:
      - id: drown
        label: Drown, convincingly, away from the beach
        check: {skill: performance}
        success:
          text: >
            {hero} goes down for the third time just beyond the flags. She crosses the salt in a racing crawl.
            The casualty, she says afterwards, will need watching indefinitely.
          effects: [{recruit: automaton-break-glass}]
        failure:
          text: >
            She blows her whistle and points to the notice about horseplay. She had so hoped. You are made to
            sit out for an hour, in the full glare.
          effects: [{haste: -1}, {condition: weary}]
      - id: real
        label: Give her a real one, off the top of her chair
        cost: {harm: serious}
        text: >
          {hero} climbs up beside her, and dives. She is there almost before the noise. Her splints have gone
          brittle in the packet, and her hands are perfectly steady.
        effects: [{recruit: automaton-break-glass}, {deed: "You dived into dry salt so that a lifeguard could leave her post."}]
      - id: kit
        label: Ask her to see to your hurts, and go on
        text: >
          She does it beautifully, making it last. Then she climbs back up.
        effects: [{heal-all: light}, {cure: band}, {haste: -1}]

  - id: automaton-wreckers
    kind: encounter
    title: False Lights
    where: [salt-flats, automaton]
    tags: [machine, dark]
    text: >
      A green lamp and a red one are burning in the dusk, to mark a safe channel. Between them is a pit. An
      Automaton pilot has walked into it, as he was bound to, and something with five arms is kneeling on his
      chest and laying him out in rows on a cloth.

      "Passers-by are advised to pass by," says the pilot's head, from the end of a row.
    choices:
      - id: attack
        label: Jump down on the wrecker
        fight:
          foes: [part-snatcher, tinker-spider]
          range: close
          ambush: band
          won:
            text: >
              You put the pilot together by the light of the lamps, with his advice. There is a piece over,
              which he insists that you keep.
            effects: [{standing: {automaton: 1}}, {loot: common}]
      - id: bite
        label: Drop on its back, teeth first
        when: {heritage: anuran}
        check: {skill: bite-from-behind}
        success:
          text: >
            All five arms run off one belt, at the nape. It tastes of liquorice. The wrecker is left kneeling
            there, with its takings round its neck.
          effects: [{coin: 6}, {standing: {automaton: 1}}]
        failure:
          text: >
            It has a face on that side too.
          fight: {foes: [part-snatcher, tinker-spider], range: close, ambush: foes}
      - id: head
        label: Snatch the head, at least, and run
        check: {skill: stealing}
        success:
          text: >
            He pilots you from under {hero}'s arm, by the shortest way, and asks to be left on a milestone for
            the post.
          effects: [{haste: 3}]
        failure:
          text: >
            A saw comes round without the wrecker looking up. You get away, and hear the head wishing you a
            pleasant onward journey until it is switched off.
          effects: [{harm: light}, {condition: shaken}]

  - id: automaton-whale
    kind: encounter
    title: Keep Moist
    where: [salt-flats, automaton]
    tags: [beast, corpse]
    text: >
      The ribs are as high as a church, and hung with wet sacking. An Automaton is going along them with a
      watering can. He was told to keep the whale damp until the tide returned. She lived nine days, he says,
      and used to watch him come and go. No one has been to say that he can stop.

      His well has failed. He is tipping the can just the same, and he looks at your bottles.
    choices:
      - id: give
        label: Give him your water
        cost: {supplies: 2}
        text: >
          He does the place where her eye was. In the shade beneath the skull, where the drips have fallen all
          these years, there is a fern.
        effects: [{flag: automaton-whale-watered}, {grit: 1}]
      - id: well
        label: Go down his well and clear it
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} heaves up a plug of salt like a millstone, and sweet water comes after it. He fills your
            bottles second.
          effects: [{flag: automaton-whale-watered}, {supplies: 2}]
        failure:
          text: >
            The side falls in. He digs {hero} out, and goes back to his round with the empty can.
          effects: [{harm: light}]
      - id: stop
        label: Tell him that he can stop
        text: >
          "Thank you," he says. He hands you the copper flower that he catches dew in, and sits down against
          her jaw. You have gone some way before you realise that the ticking you had been hearing was him.
        effects: [{item: dew-still}, {deed: "You told the whale's keeper that he could stop."}]
