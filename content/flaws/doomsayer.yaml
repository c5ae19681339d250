flaws:
  - id: doomsayer
    name: Doomsayer
    text: >
      You said for years that the world would end, and being right has gone to your head. A crowd, a glimpse
      of the Cosmos or the lateness of the hour gets your handbell out.
    triggers: [{tag: cosmos}, {tag: crowd}, {doom: 60, phase: camp}]
    scenes: [doomsayer-sermon, doomsayer-disciple, doomsayer-flock]
    reckoning: doomsayer-the-day

scenes:
  - id: doomsayer-sermon
    kind: flaw
    title: Next Summer
    text: >
      {hero} preached the end of the world for years, with a handbell, and has never got over being right.
      Some families have stopped to rest, and a man in a cardigan is showing round a tray of bean seedlings
      that he has carried from the rim. "They'll crop next summer," he says. Next summer! {hero} can see a box
      just the right height for a pulpit.
    choices:
      - id: preach
        label: Preach that there will be no summer
        flaw: give-in
        text: >
          It is {hero}'s finest hour, and it gets you pelted. Only the man in the cardigan, Mr Oddy, listens
          to the end. He puts down the tray. {hero}, a little ashamed, pockets one seedling.
        effects: [{harm: graze}, {condition: reeking}, {flag: doomsayer-bean-kept}]
      - id: beans
        label: Talk about beans
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            His name is Mr Oddy. {hero} advises pinching out the tops, and only once mentions the void. He
            gives {hero} a seedling, but goes very quiet, and asks if there is a pamphlet.
          effects: [{flag: doomsayer-bean-kept}]
        failure:
          text: >
            Beans lead to blight, and blight to everything. The families stampede, over you.
          effects: [{harm: light}, {supplies: -2}]
  - id: doomsayer-disciple
    kind: flaw
    title: Mr Oddy
    text: >
      Mr Oddy, the man with the bean seedlings, has read all {hero}'s pamphlets on the end of the world. He
      has given away his cart, his beans and his spectacles. He has not eaten since, as there seemed no point.
      "I only wondered if you had a date," he says. "One likes to be ready."
    choices:
      - id: date
        label: Work him out a date
        flaw: give-in
        text: >
          It takes a diagram. He thanks {hero} warmly, and you can hardly let him starve before it.
        effects: [{supplies: -3}]
      - id: soften
        label: Suggest that he might get his cart back
        flaw: resist
        check: {skill: persuasion}
        success:
          text: >
            He takes it for a parable, but agrees to a biscuit. He asks for some more to take back to the
            others. {hero} had not known that there were others.
        failure:
          text: >
            He argues {hero}'s own case, so well that {hero} gives away your things too.
          effects: [{supplies: -2}, {coin: -4}]
  - id: doomsayer-flock
    kind: flaw
    title: The Congregation
    text: >
      Mr Oddy has made fifty converts to {hero}'s gospel of doom, and they are sitting across the road with
      their laces undone. Mr Oddy has made everyone a little bell. They have stopped running from the rim, and
      they all look rested. They would be so grateful for the part about the frost reaching the eyes.
    choices:
      - id: oblige
        label: Give them the part about the eyes
        flaw: give-in
        text: >
          There are two encores. Nobody has ever listened like this.
        effects: [{haste: -2}]
      - id: march
        label: Frighten them into moving on
        flaw: resist
        check: {skill: intimidation}
        success:
          text: >
            {hero} reveals that the end will be worst just here. They trudge inward, all but Mr Oddy, who is
            looking up at the slabs and measuring something with his thumb.
        failure:
          text: >
            The keener ones decide that the prophet has gone soft, and should be sent ahead.
          fight: {foes: [unbuttoner, unbuttoner, unbuttoner], range: close}
      - id: drown
        label: Drown the sermon with a comic song
        when: {heritage: anuran}
        check: {skill: big-throat}
        success:
          text: >
            {hero} gives them every verse of "Who's Been in My Mud?" It is impossible to despair to.
        failure:
          text: >
            They take it up as a dirge, with bells, and follow you for miles.
          effects: [{condition-all: deafened}]
  - id: doomsayer-the-day
    kind: flaw
    title: The Day
    text: >
      Mr Oddy has settled on today for the end. A stray slab has come down, and hangs tugging at one rope, and
      he has led his whole following aboard in their best clothes, with no helmets. There are children,
      holding bells. He has the bread knife on the rope.

      "We couldn't have faced it without you," he calls to {hero}. "You are quite sure? Only I should feel so
      silly."
    choices:
      - id: recant
        label: Tell them that you might be wrong
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} has never tried preaching Perhaps. It is halting stuff. A woman climbs down to hear better,
            and then the rest.
          goto: doomsayer-wrong
        failure:
          text: >
            Habit wins, and it swells into the old thunder. You snatch the children as the rope parts. Mr Oddy
            waves until he frosts.
          effects: [{harm: light}, {condition: shaken}, {deed: "Mr Oddy went up into the Cosmos on {hero}'s word."}]
      - id: bean
        label: Confess that you have been watering a bean
        when: {flag: doomsayer-bean-kept}
        cost: {grit: 1}
        text: >
          It has five leaves. "You hypocrite," says Mr Oddy, peering. "You've let it get leggy." He comes down
          to see to it, and they follow.
        goto: doomsayer-wrong
      - id: rope
        label: Seize the rope, and hold them down
        cost: {harm: serious}
        text: >
          It strips {hero} like a twig. They watch the prophet of the end hanging on to the world, screaming,
          and one by one they slide down.
        goto: doomsayer-wrong
      - id: bless
        label: Say that you are sure, and let them go
        text: >
          They go up singing, and stop all together. They have left you everything, in labelled parcels.
        effects: [{coin: 10}, {supplies: 3}, {deed: "{hero} rang Mr Oddy's people into the Cosmos."}]
  - id: doomsayer-wrong
    text: >
      The slab sails off empty. Nobody has any food, or plans, and they are extremely annoyed. {hero} takes
      the clapper out of the handbell and gives it to Mr Oddy, who thinks that it might do for a dibber.
    effects: [{overcome: doomsayer}, {deed: "{hero} called off the end of the world."}]

epilogues:
  - id: doomsayer-overcome
    hero: true
    when: {overcame: doomsayer, won: true}
    text: >
      The world did not end, and {hero} is reminded of it daily by the neighbours. Every summer a sack of
      beans arrives from Mr Oddy, with a card that says only, "Again!"
