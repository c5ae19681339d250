# Encounters late in the doom.
scenes:
  - id: xagzan-paperweight
    kind: encounter
    title: The Paperweight
    where: [plains, hills, forest, clurian, mantic, tellurian]
    when: {doom: 50}
    tags: [cosmos, sorcery]
    text: >
      The fields on both sides have begun to lift, but one village is lying flat. In the middle of its
      green a Xagzan pedlar kneels with his palms on the grass. He is holding the place down by sorcery,
      and he was a young man on Monday. The villagers, who used to set dogs on him, are carrying out their
      furniture.

      "They think I can do this indefinitely," he says. "Could you tell them? I don't like to."
    choices:
      - id: order
        label: Get them moving, without the wardrobes
        check: {skill: intimidation, difficulty: average, timed: true}
        success:
          text: >
            {hero} puts an axe through a dresser, and the street empties. You carry the pedlar out last.
            He has a year or two left, and makes you take his tray.
          effects: [{loot: fine}, {standing: {xagzan: 1}}]
        failure:
          text: >
            They go back for a clock. He holds on until they are out with it, and then you are running
            down a lane that has become a staircase.
          effects: [{harm-all: light}]
      - id: command
        label: Take charge of the evacuation
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} has them numbered, loaded and on the road in short order, and makes each stop to thank
            him. He walks out on his own feet. The villagers will not forgive being numbered, but they
            leave the road clear for you.
          effects: [{standing: {xagzan: 2, clurian: -1}}, {haste: 1}]
        failure:
          text: >
            {hero} has reached "sixthly" when the pedlar lies down.
          effects: [{harm-all: graze}, {lose-gear: 1}]
      - id: kneel
        label: Spend your own strength beside him
        cost: {harm: serious}
        text: >
          He lays {hero}'s hands under his own. The whole parish is pulling like a kite. Between you,
          you set it down so firmly that the country behind it stays put as well.
        effects: [{doom: -1}, {deed: "You helped a pedlar to hold a village on the ground."}]

  - id: xagzan-unfusing
    kind: encounter
    title: Sand Again
    where: [glass, xagzan]
    when: {doom: 50}
    tags: [cosmos, sorcery]
    text: >
      The Cosmos is turning the glass back into sand, and it has reached the place where the Xagzan sank
      their worst man. Ozzog the Widower married thirty times and kept every heart. He is already free to
      the waist, and you can see them all beating under his skin.

      "I have enough here to weld that rim for days," he says. "Then I shall want to go courting. Or you
      may try to put me back."
    choices:
      - id: bargain
        label: Let him go, in return for the rim
        text: >
          He keeps his word. The horizon glows red and sets hard, and a dozen of the hearts go still. Then
          he brushes off the sand, and asks the way to the nearest dance.
        effects: [{doom: -3}, {standing: {xagzan: -2}}, {deed: "You freed Ozzog the Widower, to buy time for the world."}]
      - id: kill
        label: Kill him before his legs are free
        fight:
          foes: [spendthrift, gate-hound]
          range: close
          ambush: band
          won:
            text: >
              He whistled up a hound, but it could not save him. The hearts stop one at a time. You gather
              the wedding rings, and send word to the families.
            effects: [{coin: 8}, {standing: {xagzan: 1}}, {deed: "You killed Ozzog the Widower as he rose from the glass."}]
      - id: cheat
        label: Agree, and keep him welding until he is spent
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} keeps finding one more crack, and doubting that he can reach it. He is vain, and loses
            count. The last heart that he spends is his own.
          effects: [{doom: -2}]
        failure:
          text: >
            He has lied to thirty brides, and knows the sound. He lays one finger on {hero}, takes what he
            fancies, and walks away.
          effects: [{harm: serious}, {standing: {xagzan: -1}}]
      - id: fuse
        label: Melt the sand, and seal him in again
        when: {heritage: xagzan}
        cost: {harm: light}
        check: {skill: heart-sorcery, difficulty: average}
        success:
          text: >
            It is two hearts against thirty-one, but his wives are not trying. The glass closes over his
            open mouth.
          effects: [{standing: {xagzan: 2}}]
        failure:
          text: >
            He turns the spell aside, and holds {hero} face up to the stars until he has finished climbing
            out.
          effects: [{condition: star-sick}]
