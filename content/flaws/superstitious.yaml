flaws:
  - id: superstitious
    name: Superstitious
    text: >
      You live by an almanac, and are not dead yet, which proves it. Sorcery and corpses set you
      off, and so does fog.
    triggers: [{tag: sorcery}, {tag: corpse}, {weather: fog}]
    scenes: [omens-salt, omens-left, omens-iron]
    reckoning: omens-black-page

scenes:
  - id: omens-salt
    kind: flaw
    title: Old Mother Eaua's Almanac
    text: >
      {hero} does nothing without Old Mother Eaua's Almanac, which has a page for each day. Today's says: THAT
      WHICH FOLLOWS YOU MAY BE FED. There is nothing behind you but a little cloud of dust, which stops when
      you stop. Further on in the book, the edge of one page is black. {hero} has never dared to look at that
      one.
    choices:
      - id: feed
        label: Leave out a good dinner for it
        flaw: give-in
        text: >
          {hero} lays it on a stone, with salt. Out of the dust comes a thin man with a box on his shoulders,
          and eats it very fast.
        effects: [{supplies: -3}, {flag: omens-fed}]
      - id: track
        label: Go back and look for tracks
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            The thing that follows is one man, heavily laden, with a hole in his shoe. Wherever he has rested
            there are drips of printer's ink.
        failure:
          text: >
            The prints are deep, and stop when you stop. {hero} flings food behind you for miles.
          effects: [{supplies: -4}, {condition: shaken}]

  - id: omens-left
    kind: flaw
    title: Pass Nothing on the Left
    text: >
      PASS NOTHING ON THE LEFT, says {hero}'s almanac, and here is a dead drommet, lying in the way with all
      six legs pointing at {hero}. To the left of it is good, level going. To the right is a gully full of
      wire-thorn. The black page is very near now; the book has begun to fall open there.
    choices:
      - id: right
        label: Go by the thorns
        flaw: give-in
        text: >
          Something small is caught on a spike down there: a piece of printer's type, an E, still
          inky. {hero} keeps it for luck.
        effects: [{harm: light}, {flag: omens-type}]
      - id: left
        label: Defy the almanac, and pass on the left
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            No doom falls. On the forbidden side {hero} finds a piece of printer's type, an E, still inky.
            Today's page of the almanac is short of an E.
          effects: [{flag: omens-type}]
        failure:
          text: >
            The carcass sighs, as they do. {hero} goes into the gully head first, and must then undo the
            whole morning's journey backwards.
          effects: [{harm: light}, {haste: -2}]
      - id: foresee
        label: Offer a professional second opinion
        when: {heritage: mantic}
        check: {skill: foresight}
        success:
          text: >
            {hero} looks ahead, finds the left side harmless, and sees a little of tomorrow while
            there.
          effects: [{foresee: 1}]
        failure:
          text: >
            {hero} foresees everyone bleeding, so you all take the thorns, and do.
          effects: [{harm-all: graze}]

  - id: omens-iron
    kind: flaw
    title: Bury What You Love
    text: >
      A ringed planet has risen with its ring on crooked. {hero} does not even need the almanac for
      that one, having had it by heart since childhood: something useful must go into the ground
      before the next meal, or somebody will.
    choices:
      - id: bury
        label: Bury something from the pack
        flaw: give-in
        text: >
          It is done with the eyes shut, so that it cannot be found again. Nobody dies at supper,
          and {hero} accepts your thanks.
        effects: [{lose-gear: 1}]
      - id: quibble
        label: Recall a people who think it lucky
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            Anurans get married under it, which cancels out. {hero} looks it up to be sure. This year's
            almanac says that it is good for beans, and the ink comes off on the page opposite.
        failure:
          text: >
            All nine think it dreadful, in different ways, and {hero} has to satisfy each.
          effects: [{lose-gear: 1}, {supplies: -2}, {haste: -1}]

  - id: omens-black-page
    kind: flaw
    title: The Black Page
    text: >
      The almanac has reached the page that {hero} has always dreaded. It is solid black from edge to edge.
      {hero} has drawn a ring of salt and is sitting in it, waiting to die, when there is a crash and a
      scream. A thin man who has been trailing you for safety lies twenty yards off, under the hand press that
      he was carrying. The ground beneath him is cracking open. Loose almanacs blow past.
    also:
      - when: {flag: omens-fed}
        text: >
          "You gave me a dinner!" he shouts. "I'm Mother Eaua! I make it all up! I only put that one
          in because I was hungry!"
    choices:
      - id: type
        label: Think about that inky E, and get up
        when: {flag: omens-type}
        cost: {harm: light}
        text: >
          Fate does not drop its letters in gullies. {hero} gets under the press and heaves. The
          black page, the printer says, is where he leaned on the roller.
        effects: [{overcome: superstitious}, {deed: "You left the salt ring on the day of the black page."}]
      - id: lift
        label: Cross the salt, and lift the press
        check: {skill: might}
        success:
          text: >
            It goes down the crack, and he does not. He apologises for the black page; he upset the
            ink. {hero} goes on being alive all evening.
          effects: [{overcome: superstitious}]
        failure:
          text: >
            He wriggles clear as it falls on {hero}. He swears that the page was a misprint, but
            look what happened.
          effects: [{harm: serious}]
      - id: throw
        label: Wedge the press with the book and your gear
        text: >
          You wedge the press with the almanac and whatever else is to hand, and drag him out as it
          all goes down. {hero} has no idea what tomorrow will be like.
        effects: [{lose-gear: 2}, {overcome: superstitious}]
      - id: stay
        label: Stay in the ring, and shout for help
        text: >
          {other} gets him out, less a foot. {hero} survives the day, thanks to the salt, and
          gathers up next year's edition. Some of it comes true.
        effects: [{foresee: 4}, {item: tomorrows-paper}]

epilogues:
  - id: omens-after
    hero: true
    when: {overcame: superstitious, won: true}
    text: >
      {hero} goes into partnership with a thin printer. Their almanac gives the date, and leaves the
      rest of each page for the owner to fill in afterwards. It has never been wrong.
