# Tchakka Rock: its streets, its audiences and its fall.
scenes:
  - id: lacertilian-town-ledges
    kind: town
    title: A Place in the Sun
    where: [tchakka-rock]
    tags: [height, praise]
    text: >
      Nobody on the Rock can talk to you until it is known how high you lie. The Usher of Ledges explains that
      strangers are ranked by where they can get to before his sandglass runs out. News, good prices and the
      afternoon breeze are all kept near the top. There is no stair, and those already lying there may push.
    choices:
      - id: climb
        label: Climb for a high ledge
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            {hero} rolls on to the sixth, between two generals, who move up and go on with their gossip.
          effects: [{rumour: 1}, {condition: celebrated}]
        failure: {text: "A dowager on the fourth stretches in her sleep. You are ranked with the goats.", effects: [{harm: light}]}
      - id: tail
        label: Go up the overhang, as you did when young
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: average}
        success:
          text: >
            Swing, catch, swing. {hero} arrives on the eighth upside down, with sand to spare, and is asked to
            dinner.
          effects: [{standing: {lacertilian: 1}}, {condition-all: well-fed}]
        failure: {text: "The knob that was always there has gone. Several old schoolfellows see.", effects: [{harm: light}]}
      - id: bottom
        label: Lie down at the bottom, with the tailless
        text: >
          The beaten make room. Having no votes, they have time to notice things, and they know a good salve.
        effects: [{heal: light}]

  - id: lacertilian-town-dawn-market
    kind: town
    title: The Early Market
    where: [tchakka-rock]
    tags: [bargain]
    text: >
      Foreign dealers do their buying at the cold cellars, where the Lacertilians who work there are slow all
      day. One has a widow nodding along as he explains that three coins are more than thirty, being shinier.
      She is about to hand over her wife's sword.

      "Plenty for everyone," he tells you. "It won't bind, but we'll be over the border."
    choices:
      - id: warm
        label: Haul her up into the sun, sword and all
        check: {skill: might, difficulty: routine}
        success:
          text: >
            You watch the arithmetic arrive. She goes back down the steps, and there is a short noise.
            Afterwards she gives you his hat, and what was hidden in it.
          effects: [{coin: 4}, {standing: {lacertilian: 1}}]
        failure: {text: "She takes you for robbers, slowly but with great force. He gets away with it.", effects: [{harm: light}]}
      - id: argue
        label: Prove to him that he owes her the thirty
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} takes his own theorem and runs it backwards. By the fifth point he has paid her, left the
            sword, and tipped you.
          effects: [{coin: 6}, {standing: {lacertilian: 1}}]
        failure: {text: "The cellar is so deliciously cool that {hero} dozes off, and is sold something.", effects: [{coin: -4}]}
      - id: outbid
        label: Offer her four
        cost: {coin: 4}
        text: >
          It is a magnificent sword. Toward noon, from far behind you, comes a cry.
        effects: [{item: noon-sword}, {standing: {lacertilian: -2}}]

  - id: lacertilian-town-burning-glass
    kind: town
    title: The Noon Forge
    where: [tchakka-rock]
    tags: [fire, machine]
    text: >
      The smith uses no coal. Above her anvil hangs the lens of a dead sky-ship, broad as a threshing floor,
      and at noon a thread of white comes down from it that makes bronze run like honey.

      Today the clockwork has jammed. The thread has left the anvil and is walking up the street, through a
      cart, through a wall, toward the hatchlings' school.
    choices:
      - id: gears
        label: Climb the gantry, and free the gears
        check: {skill: machines, difficulty: average, timed: true}
        success:
          text: >
            The thread stops on the school step, and goes back the way it came. The smith tells you to take
            anything that you can lift.
          effects: [{loot: fine}]
        failure: {text: "{hero} jams them the other way, with a hand. It serves.", effects: [{harm: serious}, {standing: {lacertilian: 1}}]}
      - id: school
        label: Run ahead of it, and empty the school
        text: >
          You throw the last of them out of the window as the room divides in two. They want to do it again.
          Your pack was on the wrong side.
        effects: [{lose-gear: 1}, {standing: {lacertilian: 1}}]
      - id: smash
        label: Smash the lens
        check: {skill: shooting, difficulty: routine}
        success:
          text: >
            It comes down like a waterfall. No sword will be made here again, and the smith thanks you, and
            gives you a piece.
          effects: [{item: glass-knife}]
        failure: {text: "You crack it, and now there are five threads, all weaker, and one is on you.", effects: [{harm-all: light}]}

  - id: lacertilian-town-after-hunt
    kind: town
    title: The Song of the Tenth Hunt
    where: [tchakka-rock]
    when: {any: [{flag: lacertilian-beast-slain}, {flag: lacertilian-warriors-brood}, {flag: lacertilian-paint-washed}]}
    tags: [praise, crowd]
    text: >
      The clan poet has finished your epic, and needs only to check it. He wishes to know how frightened you
      were, by the line, and whether the noise that {hero} made was more of a shriek or a bleat. It will be
      sung for a thousand years. A crowd has gathered to hear the answer.
    also:
      - when: {flag: lacertilian-beast-slain}
        text: >
          At the back stands a row of women with empty egg slings, listening politely.
      - when: {flag: lacertilian-warriors-brood}
        text: >
          Rakatcha asks you to keep your voices down. He has only just got them off.
      - when: {flag: lacertilian-paint-washed}
        text: >
          Skerrik is among them, on the ground, in her own colours, eating a fig.
    choices:
      - id: bleat
        label: Confess to the bleat, and perform it
        check: {skill: nerve, difficulty: routine}
        success:
          text: >
            The whole Rock takes it up. It is to be the war cry of the third ledge.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}]
        failure: {text: "Making the noise brings back the teeth.", effects: [{condition: shaken}]}
      - id: improve
        label: Improve the story, and pass the hat
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            They have never heard fiction before. They know that it is wrong, and pay you to do the part with
            the second dragon again.
          effects: [{coin: 12}]
        failure: {text: "He takes it down, and adds a verse to say that you were lying.", effects: [{standing: {lacertilian: -1}}]}

  - id: lacertilian-town-sabres-undone
    kind: town
    title: Every Hilt on the Rock
    where: [tchakka-rock]
    when: {doom: 50}
    weight: 3
    tags: [cosmos]
    text: >
      In the night, every sabre in town came out of its hilt. The warriors are sitting on their ledges with
      the pieces in their laps. Nobody is any colour at all.

      Then a lookout screams. Things like hats with legs are pouring up the east road, and they have started
      on the great bolts that hold the Rock to the world.
    choices:
      - id: sally
        label: Sally out, and show that it can be done
        fight:
          foes: [bolt-mite, bolt-mite, bolt-mite, vacuum-eel]
          won:
            text: >
              Partway through you hear a roar behind you. They have wrapped the bare blades in their own
              shirts, and are coming down.
            effects: [{doom: -1}, {standing: {lacertilian: 1}}, {deed: "You led the sally from Tchakka Rock when the hilts came off."}]
      - id: rally
        label: Remind them what they were born with
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: average}
        success:
          text: >
            {hero} throws away a good sword, turns scarlet, and bursts the first mite with a tail. Two
            thousand tails rise.
          effects: [{doom: -2}]
        failure: {text: "{hero} goes down the east road alone, and is some time being joined.", effects: [{harm: serious}]}
      - id: bind
        label: Stay, and bind hilts for those who will go
        cost: {supplies: 2}
        text: >
          You use your own straps, and flour paste. Most of them hold for one blow, and there are a great many
          warriors.
        effects: [{standing: {lacertilian: 1}}]

  - id: lacertilian-audience-sword-mistress
    kind: audience
    title: Ask a lesson of the Sword-Mistress
    where: [tchakka-rock]
    tags: [duel]
    text: >
      She is ninety, and is carried into the yard on a tray. Her sabre has been sharpened so often that it is
      a kind of wire.

      "I have killed sixteen and regret five," she says. "There is a slow lesson, which costs money, and a
      quick one."
    choices:
      - id: slow
        label: Take the slow lesson
        cost: {coin: 10, days: 1}
        text: >
          From dawn to dusk {hero} draws, and is told to put it back. At sunset she says, "There."
        effects: [{teach: blades}]
      - id: quick
        label: Take the quick lesson
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            {hero} never sees her leave the tray, but something parries, and it turns out to have been {hero}.
          effects: [{teach: blades}]
        failure: {text: "\"Six,\" she says, and then, as {hero} stirs, \"No, five.\"", effects: [{harm: serious}]}
      - id: five
        label: Ask about the five
        text: >
          Nobody has ever asked. She tells you where each is buried, and what lies near, in case you should be
          passing.
        effects: [{rumour: 1}]

  - id: lacertilian-audience-top-ledge
    kind: audience
    title: Bask with the clan chiefs
    where: [tchakka-rock]
    when: {standing: {lacertilian: 2}}
    tags: [authority, oath]
    text: >
      The top ledge is as hot as a skillet, and you can see the world curling at every edge. Twelve chiefs lie
      with their chins on the stone. They wait until noon exactly, so that there shall be no doubt of their
      wits.

      "We like you a good deal," says the eldest, and it goes over all twelve like a blush. "Ask once."
    choices:
      - id: spears
        label: Ask for war on the Receiver
        text: >
          Twelve tails come down together. By evening every road to his outposts has a warrior standing in it,
          asking people their business.
        effects: [{rival: 5}, {deed: "You brought the clans of the Griddle out against the Receiver."}]
      - id: armoury
        label: Ask for something from the tombs
        text: >
          A chief goes down on a rope, and you hear her apologising to her ancestors.
        effects: [{loot: rare}, {standing: {lacertilian: -1}}]
      - id: stone
        label: Ask only to lie here a while
        text: >
          The heat goes into you like a long drink, and finds every place that hurt.
        effects: [{heal-all: full}, {cure: band}]

  - id: lacertilian-fall
    kind: fall
    title: The Rock Goes Up
    where: [tchakka-rock]
    tags: [cosmos]
    text: >
      In the south-east a red crag is climbing the sky, turning slowly. The young and the eggs were sent away.
      The rest went to their ledges, and drew their swords, and as the frost takes them you see one colour
      spread from the bottom of Tchakka Rock to the top.

      It is yellow. They have let it show, and nobody has left their place.
    effects: [{condition-all: emboldened}]
