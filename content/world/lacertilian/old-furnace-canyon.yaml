# The main quest's last stage: the champion, the hatchery and the three ways to the Spark.
foes:
  - id: lacertilian-rakatcha
    name: Rakatcha
    text: The champion of the Rock, in a cloak of beaten rivals' tails. He has put down his lance to make it fair.
    threat: 3
    weapon: {force: elite}
    morale: fierce
    parley: very-difficult
    hunts: strongest
    follower: painted-youth
    tags: [folk]
    coin: 8
    drops: noon-sword
    trick:
      intent: is crouching, and drawing his tail back along the brink
      text: It comes round at knee height, and leaves you clinging to the edge of the canyon.
      save: {skill: athletics}
      effects: [{harm-all: graze}, {hold: band}]
      every: 4
  - id: lacertilian-attendant
    name: Skerrik's attendant
    text: A grey old swordswoman, who mixes the Matriarch's paint and has no heart for this.
    threat: 1
    weapon: {force: common}
    morale: timid
    parley: difficult
    hunts: strongest
    tags: [folk]
    coin: 1
    trick:
      intent: is calling out the Matriarch's victories to {hero}
      text: The clans roar each name back, and her side takes heart.
      save: {skill: intimidation}
      effects: [{rout: -2}]
  - id: lacertilian-furnace-pierced
    name: Old Furnace
    text: Blue fire is pouring from behind her third leg. She has no breath left to burn you, and still has the teeth.
    threat: 3
    weapon: {force: elite}
    morale: fierce
    hunts: strongest
    follower: dune-yapper
    tags: [beast]
    trick:
      intent: is gathering all eight legs under her
      text: She comes down across the place where you were standing, and the cliffs shed stones.
      save: {skill: athletics}
      effects: [{harm-all: graze}]
      every: 4
  - id: lacertilian-skerrik
    name: Matriarch Skerrik
    text: There was a sabre in the stick. She has not been touched in a lifetime of duels, and her colour gives away nothing.
    threat: 3
    weapon: {force: common}
    morale: fierce
    hunts: strongest
    follower: lacertilian-attendant
    tags: [folk]
    trick:
      intent: is leaning on her blade, and seems to be out of breath
      text: It is the first feint ever made on the Griddle, and it goes in to the bone.
      save: {skill: insight}
      effects: [{harm: serious}]

scenes:
  - id: lacertilian-hunt-canyon
    kind: quest
    title: The First Broken Lance
    text: >
      This is the lair of Old Furnace, and the clans have come to hear the hunt end. They line both rims in their
      thousands, with their backs to the canyon, for it is holy ground and only the Matriarch may look in. They will
      judge by the noise.
    also:
      - when: {fallen: warm-canyon}
        text: >
          The canyon went up in one piece, and the dragon's heat has kept a skin of air on it, with the stars
          close outside.
    branch:
      - when: {clock: {lacertilian-lead: 3}}
        goto: lacertilian-hunt-behind
      - text: >
          Rakatcha's drums are still an hour behind you. The first blow is yours.
        goto: lacertilian-hunt-ground

  - id: lacertilian-hunt-behind
    tags: [duel, height]
    text: >
      Rakatcha, the rival hunter, is there before you. He has spent his lead in levering a rock the size of a
      granary to the brink, above the blue glow, and he is setting his shoulder to it now. Far up in the noon, a
      rocket cruiser hangs waiting to rob the winner.
    choices:
      - id: challenge
        label: Challenge him for the first blow
        fight:
          foes: [lacertilian-rakatcha]
          range: close
          won:
            text: >
              "I have been beaten once," says Rakatcha, trying out the sound of it. He kicks a wedge under the
              rock, and stands aside.
            effects: [{deed: "You beat the champion Rakatcha on the brink of the Warm Canyon."}]
            goto: lacertilian-hunt-ground
          lost: {goto: lacertilian-hunt-rock-falls}
          fled: {goto: lacertilian-hunt-rock-falls}
      - id: wedge
        label: Sprint for the rock, and wedge it
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} dives under it with a broken lance, and it settles, groaning, an inch above {hero}'s head.
            It will take him until dusk to free it.
          goto: lacertilian-hunt-ground
        failure: {goto: lacertilian-hunt-rock-falls}
      - id: right
        label: Buy the first blow from him
        cost: {coin: 24}
        text: >
          He has three scouts' families to keep. He takes the purse, grey with shame, and tells the clans
          exactly why.
        effects: [{standing: {lacertilian: -1}}]
        goto: lacertilian-hunt-ground

  - id: lacertilian-hunt-rock-falls
    text: >
      The rock goes over. There is a crunch, and a long, astonished cry, and the Spark is knocked out of her
      like a pip. Rakatcha climbs down and holds it up for nearly a minute before the marines land on him.

      The dragon drags herself back up the canyon, unlit. The walls are cooling already.
    effects:
      - {deed: "You came second in the tenth hunt, and the Receiver's marines robbed the winner."}
      - {fail: lacertilian-old-furnace}

  - id: lacertilian-hunt-ground
    tags: [beast, fire]
    text: >
      Round the first bend, what you took for the end of the canyon opens an eye.

      She is as long as a street. Her ribs show black against the fire inside them, and old lance heads run
      down her flanks in bright dribbles. She breathes in, and the gravel rolls toward her past your feet. You
      must get by that head, to where the Spark is.
    choices:
      - id: bait
        label: Draw her out with the salted drommet
        when: {flag: lacertilian-bait}
        text: >
          She pours past your crevice for a count of twenty, and the rock blisters your backs. She cooks the
          drommet before she eats it. You slip in behind her.
        goto: lacertilian-hunt-nest
      - id: small
        label: Walk in with a hatchling's steps
        when: {flag: lacertilian-knows-step}
        check: {skill: nerve, difficulty: routine}
        success:
          text: >
            Heel to toe, you go in under her jaw. A drop falls from it and burns in the sand. With great care,
            she lifts a foot to let you by.
          goto: lacertilian-hunt-nest
        failure: {text: "Beneath the teeth, {hero} takes one long step.", goto: lacertilian-hunt-burnt}
      - id: ledge
        label: Creep along the cliff above her
        check: {skill: mountains, difficulty: difficult}
        success:
          text: >
            The holds are hot as stove lids. You cross above her spine, smoking a little, and climb
            down on the far side.
          goto: lacertilian-hunt-nest
        failure: {text: "A flake comes away, and tinkles down her scales.", goto: lacertilian-hunt-burnt}
      - id: wall
        label: Lead the band in through the cliff
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: average}
        success:
          text: >
            Hand in hand you wade through warm sandstone, with her heartbeat shoving at you like surf.
          goto: lacertilian-hunt-nest
        failure: {text: "The rock has been glazed, and turns you out directly before her.", goto: lacertilian-hunt-burnt}
      - id: dash
        label: Run for it, through the fire
        goto: lacertilian-hunt-burnt

  - id: lacertilian-hunt-burnt
    text: >
      The world goes blue. You hear no roar, only a thin ringing, and see your own bones through your shut
      eyelids. Then you are rolling in the sand behind her, beating each other out. She is wide awake now.
    effects: [{harm-all: light}, {flag: lacertilian-roused}]
    goto: lacertilian-hunt-nest

  - id: lacertilian-hunt-nest
    title: What She Lies On
    tags: [child, beast]
    text: >
      Eggs fill the canyon from wall to wall: every clutch that the clans have left here to ripen under the Lamp.
      Only those against the dragon's body are alive. The Matriarch Skerrik sits among them, turning them with her
      stick.

      "The Lamp grew too weak long ago. The Spark in her belly hatches them all, and the clans would die of the
      shame. So I paint myself calm, and tell nobody. Take it, and these go cold." The dragon's head is coming
      round.
    choices:
      - id: kill
        label: Kill the dragon, and so the eggs
        branch:
          - when: {flag: lacertilian-knows-gap}
            goto: lacertilian-hunt-thrust
          - goto: lacertilian-hunt-battle
      - id: seek
        label: Kill her, but look for a weak spot first
        when: {not: {flag: lacertilian-knows-gap}}
        check: {skill: notice, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} rolls beneath her, and sees light where a belly plate should be.
          goto: lacertilian-hunt-thrust
        failure:
          text: >
            {hero} sees nothing but armour, and then the underside of a foot.
          effects: [{harm: serious}]
          goto: lacertilian-hunt-battle
      - id: cough
        label: Brave her jaws, to make her cough it up
        goto: lacertilian-hunt-jaws
      - id: duel
        label: Duel Skerrik, to make her tell the clans
        goto: lacertilian-hunt-duel
      - id: leave
        label: Give up the Spark, for the eggs' sake
        text: >
          Skerrik bows to you, lower than her back allows. You are not a mile from the canyon when the Receiver's
          cruiser comes down out of the noon, with its harpoons run out.
        effects:
          - {standing: {lacertilian: 1}}
          - {deed: "You left the Spark in the dragon, for the sake of the eggs, and the Receiver did not."}
          - {fail: lacertilian-old-furnace}

  - id: lacertilian-hunt-thrust
    tags: [fire]
    text: >
      She rears to keep her feet clear of the eggs, and bares the gap in her armour: a saucer of naked blue, behind
      the third leg. You will get one try before she comes down.
    choices:
      - id: lance
        label: Run in under her with a broken lance
        check: {skill: blades, difficulty: average, timed: true}
        success: {text: "It goes in to the grip, and fire comes out round it.", goto: lacertilian-hunt-pierced}
        failure:
          text: >
            The point skids on plate. A leg like a bridge pier flicks {hero} against the cliff.
          effects: [{harm: light}]
          goto: lacertilian-hunt-battle
      - id: shot
        label: Stand your ground, and shoot for the gap
        check: {skill: shooting, difficulty: difficult}
        success: {text: "A jet of flame springs from her side and scores the cliff.", goto: lacertilian-hunt-pierced}
        failure: {text: "A hand's breadth wide. She looks to see who did it.", goto: lacertilian-hunt-battle}

  - id: lacertilian-hunt-pierced
    text: >
      She tries to breathe on you, and it all goes out through the hole. So she steps over the nest, one leg
      at a time, and comes to do it with her teeth.
    fight:
      foes: [lacertilian-furnace-pierced]
      range: close
      ambush: band
      deadly: true
      won: {goto: lacertilian-hunt-slain}
      lost: {goto: lacertilian-hunt-routed}
      fled: {goto: lacertilian-hunt-routed}

  - id: lacertilian-hunt-battle
    text: >
      She herds you down the canyon, away from the eggs, to a place where the walls are already glass. Her
      scavengers come yapping out of their holes. Then she opens the furnace door.
    fight:
      foes: [old-furnace, dune-yapper]
      deadly: true
      won: {goto: lacertilian-hunt-slain}
      lost: {goto: lacertilian-hunt-routed}
      fled: {goto: lacertilian-hunt-routed}

  - id: lacertilian-hunt-routed
    text: >
      She chases what is left of you out of the canyon and far on to the open sand, where she has never before
      been caught by daylight. The cruiser has been waiting for just that. From behind a dune you watch the
      harpoons go in.
    effects:
      - {deed: "You were driven from the Warm Canyon, and drew Old Furnace under the Receiver's guns."}
      - {fail: lacertilian-old-furnace}

  - id: lacertilian-hunt-slain
    text: >
      She does not fall. She walks back up the canyon, dying, and lies down in her hollow with her legs tucked
      round the edge. You have to cut the Spark out of her there.

      The clans carry you round the rim on their shields, and heap bronze at your feet. When the cheering
      pauses, you can hear that the tapping has slowed.
    effects:
      - {flag: lacertilian-beast-slain}
      - {standing: {lacertilian: 2}}
      - {coin: 20}
      - {item: noon-sword}
      - {condition-all: celebrated}
      - {deed: "You slew Old Furnace on the eggs that she was hatching."}
    goto: lacertilian-hunt-ballot

  - id: lacertilian-hunt-jaws
    tags: [beast, fire]
    text: >
      She will not use her fire here, over the eggs. She lowers her head until it fills the canyon, and opens
      her mouth to pick you off them. A long way down, past rows of teeth that glow like horseshoes, something
      blue is fluttering on a ledge.
    choices:
      - id: green
        label: Hurl the green paint down her throat
        when: {flag: lacertilian-green}
        check: {skill: athletics, difficulty: routine}
        success: {text: "She swallows. A look of doubt crosses that terrible face.", goto: lacertilian-hunt-coughed}
        failure:
          text: >
            It bursts on a fang. Enough goes down, but the jaws close on {hero} first.
          effects: [{harm: serious}]
          goto: lacertilian-hunt-coughed
      - id: pots
        label: Feed her the dead hunters' paint pots
        when: {flag: lacertilian-knows-green, not: {flag: lacertilian-green}}
        check: {skill: notice, difficulty: average, timed: true}
        success: {text: "Among the bones {hero} finds three greens, and bowls them in.", goto: lacertilian-hunt-coughed}
        failure: {text: "Every pot among the bones is red or ochre, and only green makes her sick. Your time is up.", goto: lacertilian-hunt-battle}
      - id: soothe
        label: Gentle her, and tickle her gullet
        when: {not: {flag: lacertilian-roused}}
        check: {skill: beasts, difficulty: very-difficult}
        success: {text: "{hero} cheeps like a hungry hatchling, and she does what mothers do.", goto: lacertilian-hunt-coughed}
        failure: {text: "She knows her own, and you are none of them.", goto: lacertilian-hunt-battle}
      - id: iron
        label: Walk down her throat, and kick
        when: {heritage: automaton}
        cost: {harm: light}
        check: {skill: iron-frame, difficulty: average}
        success: {text: "{hero} goes in grey, and is seen at the far end, cherry red, kicking.", goto: lacertilian-hunt-coughed}
        failure: {text: "{hero} is spat against the cliff with the solder running.", goto: lacertilian-hunt-battle}
      - id: prop
        label: Prop her jaws, and reach in with a lance
        cost: {harm: grave}
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            {hero} stands on her tongue, burning, and goes on prodding until she heaves.
          goto: lacertilian-hunt-coughed
        failure:
          text: >
            Nobody could have stood it longer, and it is not long enough. The prop snaps.
          goto: lacertilian-hunt-routed
      - id: draw
        label: Give up mercy, and fight her to the death
        goto: lacertilian-hunt-battle

  - id: lacertilian-hunt-coughed
    tags: [crowd, child]
    text: >
      Three centuries of armour come up in a wave, with the Spark riding on top. Old Furnace goes dark from
      the tail forward. She lies down on the eggs, puzzled, and gives them no more heat than a wall.

      They will be dead by morning. Along the rims stand four thousand warriors who have been soaking up the
      Lamp all day, and to whom sitting on an egg is the lowest thing there is.
    choices:
      - id: shame
        label: Call them cowards, every one
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            "A beast did it for thirty years," roars {hero}, "and you dare not for one night!" Rakatcha turns
            round first. He comes down, takes off his sword, and asks which way up they go.
          goto: lacertilian-hunt-brooded
        failure: {text: "Not one back turns.", goto: lacertilian-hunt-cold-night}
      - id: egg
        label: Carry an egg up, and let them hear it
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {hero} holds it against Rakatcha's ear. It taps. He taps back, without thinking, and goes a colour
            that makes the whole rim climb down after him.
          goto: lacertilian-hunt-brooded
        failure: {text: "By the top of the cliff, it has stopped.", goto: lacertilian-hunt-cold-night}
      - id: first
        label: Lie down on the eggs, in full view
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            "Look at me!" They are so shocked that they do. {hero} is spread across a dozen eggs, blazing with
            the gold of a warrior in the hour of victory. Gold cannot be argued with.
          goto: lacertilian-hunt-brooded
        failure: {text: "They look, and {hero} is mauve with embarrassment.", goto: lacertilian-hunt-cold-night}

  - id: lacertilian-hunt-cold-night
    text: >
      The Lamp is going down, and the clans are starting for home. Frost creeps in across the outermost
      shells. The dragon noses them, and then looks at the flame in your hand.
    choices:
      - id: stay
        label: Warm them yourselves, until help comes
        cost: {days: 3}
        text: >
          You run up and down the rows with the Spark for three nights. On the second a few old soldiers come
          and lie down, saying that they are only resting. On the third there is no room.
        effects: [{condition-all: weary}]
        goto: lacertilian-hunt-brooded
      - id: return
        label: Give up the Spark, to save the eggs
        text: >
          She takes it from your fingers like a lump of sugar. But she is slow to kindle, and at noon, when
          the cruiser comes, she has no fire to meet it.
        effects:
          - {deed: "You had the Spark in your hand, and gave it back to the dragon."}
          - {fail: lacertilian-old-furnace}

  - id: lacertilian-hunt-brooded
    text: >
      By dark the canyon is paved with heroes, flank to flank, boasting in whispers of how many they can
      cover. The dragon goes along the rows, turning them over with her nose when they have been too long on
      one side.

      Toward dawn the tapping picks up. A mother presses on you the only rich thing that she owns.
    effects:
      - {flag: lacertilian-warriors-brood}
      - {standing: {lacertilian: 1}}
      - {loot: rare}
      - {deed: "You took the Spark from Old Furnace alive, and set the warriors of the Griddle to hatching eggs."}
    goto: lacertilian-hunt-ballot

  - id: lacertilian-hunt-duel
    tags: [duel, authority]
    text: >
      Your challenge rings up the cliffs, and a challenge must be watched. Skerrik quiets the dragon with a slap,
      and walks you out to the canyon's mouth, where the clans may turn round. If you win, her paint comes off in
      front of them; if she does, you leave without the Spark.

      "They would tear me to pieces," she says, serenely blue. "So I am afraid that I must try." She twists the
      head of her stick.
    choices:
      - id: fight
        label: Cross sabres with the Matriarch
        branch:
          - when: {flag: lacertilian-skerrik-willing}
            text: >
              She waves her seconds back, and tells them that she needs no help. It is the last lie that she
              has in her.
            fight:
              foes: [lacertilian-skerrik]
              range: close
              ambush: band
              won: {goto: lacertilian-hunt-washed}
              lost: {goto: lacertilian-hunt-banished}
              fled: {goto: lacertilian-hunt-banished}
          - fight:
              foes: [lacertilian-skerrik, lacertilian-attendant, lacertilian-attendant]
              range: close
              won: {goto: lacertilian-hunt-washed}
              lost: {goto: lacertilian-hunt-banished}
              fled: {goto: lacertilian-hunt-banished}
      - id: lye
        label: Take her thrust; wash her with the lye
        when: {flag: lacertilian-lye}
        cost: {harm: serious}
        check: {skill: hand-to-hand, difficulty: routine}
        success:
          text: >
            {hero} walks up the blade, takes her round the neck, and brings the jar down between you.
          goto: lacertilian-hunt-washed
        failure:
          text: >
            She turns the jar with her point, and it empties itself into the sand.
          fight:
            foes: [lacertilian-skerrik]
            range: close
            won: {goto: lacertilian-hunt-washed}
            lost: {goto: lacertilian-hunt-banished}
            fled: {goto: lacertilian-hunt-banished}
      - id: accuse
        label: Tell the clans that she is painted
        check: {skill: performance, difficulty: very-difficult}
        success:
          text: >
            "She has not changed colour in thirty years," {hero} ends. "Which of you can say so of one hour?"
            Her own sister comes down with a bucket.
          goto: lacertilian-hunt-washed
        failure:
          text: >
            "It is false," says Skerrik, and shows them her throat. Anyone can see that she is telling the
            truth.
          goto: lacertilian-hunt-banished
      - id: withdraw
        label: Withdraw, and fight the dragon after all
        text: >
          You lower your point before all the clans, and go back up the canyon with their hissing behind you.
        effects: [{standing: {lacertilian: -1}}]
        goto: lacertilian-hunt-battle

  - id: lacertilian-hunt-banished
    text: >
      Skerrik has won, and orders you silenced and put over the border. Every spear in the Griddle
      escorts you. So there is nobody at the canyon next noon, when the marines call.
    effects:
      - {standing: {lacertilian: -1}}
      - {deed: "You challenged the Matriarch Skerrik, and were marched out of the hunt."}
      - {fail: lacertilian-old-furnace}

  - id: lacertilian-hunt-washed
    text: >
      The blue slides off her in sheets. She stands before her people, white with terror, and tells them who has
      been hatching their children.

      Nobody moves. Then Rakatcha unpins his cloak of tails, and asks whether it would burn. By night they are
      carting in the whole Field of Tails, every trophy that they ever won, to burn round the eggs. Skerrik puts her
      arm down the dragon's throat to the shoulder, and brings you the Spark. Then she shows you that feint.
    effects:
      - {flag: lacertilian-paint-washed}
      - {teach: blades}
      - {rival: 3}
      - {deed: "You washed the Matriarch Skerrik before the clans, and they burned their trophies to warm the eggs."}
    goto: lacertilian-hunt-ballot

  - id: lacertilian-hunt-ballot
    text: >
      You hold the Spark by its corner. It had been wrapped in something: the Lacertilians' ballot from the great
      vote, with neither FOR nor AGAINST marked. A claw has scratched on the back.

      "They held it at dawn. I was cold, and did not understand the question. I am giving this to my lizard.
      Ekkit, Delegate, who was brave on other occasions."
    effects: [{flag: lacertilian-blank-known}, {complete: lacertilian-old-furnace}]
