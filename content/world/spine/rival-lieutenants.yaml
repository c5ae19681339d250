# Haggerty, Sundries and Oolumba: three meetings each on the road, and a second chance at each outpost.
scenes:
  - id: spine-noon
    kind: encounter
    title: Noon
    when: {day: 5, not: {any: [{met: haggerty}, {flag: haggerty-turned}, {played: tellurian-key-mast}, {played: automaton-anchor-hill}, {played: lacertilian-hunt-mast}]}}
    weight: 4
    cast: [haggerty]
    tags: [duel]
    text: >
      At five to twelve a marine lands in the road, says that you are going to be ambushed, and asks
      if that is convenient. At twelve the cruiser comes out of the Lamp. Commodore Haggerty slides
      down the anchor chain in a flying jacket, with one boot in the last link.

      "The Receiver wants you slowed down," she says. "I can shoot your boots off, or we can do it
      sporting. See the weathercock on my mast?"
    choices:
      - id: match
        label: Shoot against her, for right of way
        check: {skill: shooting}
        success:
          text: >
            She makes it spin. {hero} makes it stop. She laughs till she coughs, and gives you a
            lift, and you hear the marines at the stern singing about Tellus, the home planet, where
            she has promised to take them.
          effects: [{haste: 3}]
        failure:
          text: >
            She shoots her initials in it. You sit out the forfeit under guard, while a homesick
            corporal describes Tellus, where he has never been.
          effects: [{days: 1}]
      - id: fight
        label: Decline, and rush the landing party
        fight:
          foes: [rocket-marine, rocket-marine, rocket-marine]
          won:
            text: >
              Haggerty whistles them off, and goes back under your guns herself for one who has
              dropped his helmet. The repairs will keep her busy.
            effects: [{rival: 3}]
      - id: trick
        label: Beat her shot backwards, aiming in a spoon
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            {hero} sights in the spoon and takes off the cock's tail. "There's a berth home for you
            any time," says Haggerty, throwing over her spare gun. She looks away on the word
            "home".
          effects: [{item: raygun}]
        failure:
          text: >
            {hero} hits the cruiser's lavatory. You pay for it.
          effects: [{coin: -6}]

  - id: spine-private-ames
    kind: encounter
    title: Private Ames
    when: {any: [{met: haggerty}, {played: automaton-anchor-hill}, {played: lacertilian-hunt-mast}], not: {flag: haggerty-turned}}
    weight: 2
    tags: [secret]
    text: >
      One of Commodore Haggerty's marines is walking towards you in a straight line, with frost an
      inch thick on her helmet. She cannot be more than seventeen.

      "I only wanted a peep," she says. "I put my head through the Receiver's gate. The Commodore
      says it goes home to Tellus. There's meant to be a pier." She has a box camera clenched to her
      chest, and her fingers are black. "I took a picture. I don't know who to show."
    choices:
      - id: hands
        label: Save her fingers first
        check: {skill: medicine, difficulty: routine}
        success:
          text: >
            {hero} saves eight. She gives you the photograph, which shows a dead city under the
            stars, and her rocket, which she says she has finished with.
          effects: [{flag: spine-photograph}, {item: rocket-belt}]
        failure:
          text: >
            It takes all afternoon, and {hero} saves three. She asks you to take the camera, since
            she cannot put it down.
          effects: [{flag: spine-photograph}, {haste: -2}]
      - id: carry
        label: Carry her to help, and take the picture
        cost: {supplies: 2}
        text: >
          You leave her at the first roof you come to, with food for her keep. The print shows black
          towers and a sky with no sun in it. On the back she has put, "Tell the others."
        effects: [{flag: spine-photograph}, {haste: -1}]
      - id: night
        label: Lie that it was only night, and pump her
        check: {skill: deceit, difficulty: routine}
        success:
          text: >
            "Of course," she says. "The time difference." She is so happy that she tells you the
            whole flying roster before she blasts off.
          effects: [{rival: 4}]
        failure:
          text: >
            She looks at {hero} as she must have looked at the gate, and stamps on the camera.
          effects: [{condition: shaken}]

  - id: spine-haggerty-alone
    kind: camp
    title: By the Back Door
    when: {flag: spine-photograph, not: {flag: haggerty-turned}}
    weight: 5
    cast: [haggerty]
    tags: [drink, secret]
    text: >
      It is midnight, and she has come on foot, from behind. Dot Haggerty sits down across the fire
      with a bottle in one hand and a raygun in the other.

      "I hear you've got Ames's snapshot," she says. "So you know that gate goes to Xag, and no
      place like home. I've got ninety kids who'd have stayed on a sinking world if I'd told them.
      I'll give you twenty for the picture. Or I guess I could shoot you."
    choices:
      - id: persuade
        label: Urge her to tell her marines the truth
        check: {skill: persuasion}
        success: {goto: spine-haggerty-turns}
        failure:
          text: >
            "You don't know them," she says, and shoots the print out of {hero}'s hand, with some of
            the hand.
          effects: [{harm: light}, {unflag: spine-photograph}]
      - id: drink
        label: Help her with the bottle until she decides
        text: >
          It is rocket fuel, with a cherry. She goes through all ninety by name. Towards dawn she
          holds the print to the firelight and really looks.
        effects: [{condition-all: hungover}, {haste: -2}]
        goto: spine-haggerty-turns
      - id: sell
        label: Sell her the photograph
        text: >
          She holds it in the flames until they reach her glove. "Pleasure," she says, like someone
          having a tooth out.
        effects: [{coin: 20}, {unflag: spine-photograph}]
  - id: spine-haggerty-turns
    text: >
      She tells her marines the truth at noon, from the front, with her cap off. Nobody shoots her.
      After a while a corporal asks whether this world has any piers, and whether it could be saved
      if it has.

      "Looks like I work for you," says Haggerty. "I'll keep drawing the Receiver's pay till it
      counts."
    effects: [{flag: haggerty-turned}, {rival: 3}, {deed: "You got Commodore Haggerty to tell her marines the truth."}]

  - id: spine-mast-visit
    kind: site
    title: Visitors' Day
    where: [mooring-mast]
    when: {not: {flag: haggerty-turned}}
    cast: [haggerty]
    tags: [height]
    text: >
      A sentry takes you for the entertainers. The marines are being given a lantern lecture on Life
      in Tellus, and the lecturer has not come. Ninety scrubbed faces turn to you. At the back,
      Commodore Haggerty is sweating. She has promised them that the Receiver's gate leads there,
      and she painted the slides herself. It leads to frozen Xag. Through the door you can see the
      cruiser's fuel line, unguarded.
    choices:
      - id: slide
        label: Put Private Ames's picture in the lantern
        when: {flag: spine-photograph}
        text: >
          Xag fills the wall. Haggerty could call it a fake. She looks at it, and tells the bugler
          to call a parade.
        goto: spine-haggerty-turns
      - id: lecture
        label: Lecture them on where the gate really goes
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} turns the lantern off, and says that it looks like this. In the dark a voice
            says, "Commodore?" She asks for until tomorrow.
          goto: spine-haggerty-turns
        failure:
          text: >
            They think it is a comic turn, and then they don't. You are thrown off the first landing
            of the mast.
          effects: [{harm-all: light}]
      - id: fuel
        label: Slip out and sugar the cruiser's fuel
        check: {skill: sneaking}
        success:
          text: >
            When she next starts her engines, the whole hill will smell of toffee.
          effects: [{rival: 5}]
        failure:
          text: >
            The fuel line was guarded from above.
          fight: {foes: [marine-sergeant, rocket-marine]}

  - id: spine-been-already
    kind: encounter
    title: You Again
    when: {day: 6, not: {flag: sundries-turned}}
    weight: 4
    cast: [sundries]
    tags: [crowd]
    text: >
      A camp of refugees turns out with cudgels. {hero} was here yesterday, it seems, collecting for
      the salvation of the world, and went off with the common purse.

      You can see the culprit from here. A second {hero} is sitting on a crate beyond the last tent,
      watching with wistful attention and practising your expression. The left hand is brass, and
      much too small.
    choices:
      - id: chase
        label: Run the double down
        check: {skill: athletics}
        success:
          text: >
            {hero} gets a grip, and is left holding a face and the money bag. "Sundries," says the
            machine underneath, bowing as it backs away. "I do impersonations for the Receiver. I
            did like being you." The camp votes you a share.
          effects: [{coin: 6}, {item: false-noses}]
        failure:
          text: >
            He changes legs without breaking step. The cudgels catch up with {hero} instead. "Mister
            Sundries!" he calls back. "With the Receiver's compliments!"
          effects: [{harm: light}]
      - id: repay
        label: Make good what he took
        cost: {coin: 6}
        text: >
          They count it twice, and then feel badly and load you with turnips. The double mimes
          paying, puzzled, several times over. He leaves a card: MISTER SUNDRIES, FOR THE RECEIVER.
        effects: [{supplies: 2}, {flag: spine-sundries-puzzled}]
      - id: colours
        label: Swear to the truth, in full colour
        when: {heritage: lacertilian}
        text: >
          {hero} goes an honest green all over. Yesterday's one, they recall, stayed the same shade
          throughout. They set off after him, and he drops a parcel, labelled MISTER SUNDRIES, CARE
          OF THE RECEIVER.
        effects: [{loot: common}]

  - id: spine-one-more-bowl
    kind: camp
    title: One More Bowl
    when: {met: sundries, not: {flag: sundries-turned}}
    weight: 3
    cast: [sundries]
    text: >
      You have served one bowl too many, and it has been accepted. The dear old friend who has been
      with you all along is sitting just outside the firelight, pouring soup into a hatch. You
      cannot think of his name.

      "I was to poison that," says Mister Sundries. "But you passed me the salt. Every part of me
      was somebody else's first, you know. I have looked all over for my stamp."
    choices:
      - id: make
        label: Win him over with a brand-new part
        check: {skill: machines}
        success:
          text: >
            {hero} files a little finger out of a spoon. "Whose is it?" he asks, and is told. He
            leaves without a word, holding it out in front of him like a candle.
          effects: [{flag: spine-sundries-gift}]
        failure:
          text: >
            The spring flies out and hits him in the eye, which was a bishop's. He remembers his
            orders, and kicks the poison over your stores.
          effects: [{supplies: -3}]
      - id: whittle
        label: Sit up all night whittling him a toe
        text: >
          It is a poor toe. He asks three times whether anyone has had it before, and goes away with
          a slight, proud limp.
        effects: [{flag: spine-sundries-gift}, {condition-all: weary}]
      - id: seize
        label: Jump him while he is maudlin
        fight:
          foes: [sundries]
          range: close
          ambush: band
          won:
            text: >
              His head escapes on its ears. It will be some time before he has enough of a body to
              steal with.
            effects: [{rival: 6}, {loot: fine}]
          parley:
            text: >
              He puts up all his hands. He will tell the Receiver that he could not find you, and
              will take some days about it.
            effects: [{rival: 3}]
      - id: search
        label: Give him a stamp of his own
        when: {heritage: automaton}
        text: >
          Every Automaton is named for the words stamped on it, and he has none. {hero} takes a
          nail, and scratches some on the back of his neck. "What does it say?" he whispers. {hero}
          tells him to find a mirror.
        effects: [{flag: spine-sundries-gift}]

  - id: spine-sundries-calls
    kind: encounter
    title: Nobody in Particular
    when: {flag: spine-sundries-gift, not: {flag: sundries-turned}}
    weight: 3
    cast: [sundries]
    tags: [machine]
    text: >
      Mister Sundries is lying in the road with no disguise on, being pulled apart by his own spare
      hands.

      "They have found out about the thing you gave me," he says. "They think I am putting on airs.
      They will take it to the Receiver, and I shall be quite reliable again." One of them has got a
      screwdriver. He is curled round your present like a child round a kitten.
    choices:
      - id: fight
        label: Beat the hands off him
        fight:
          foes: [spare-hand, spare-hand, spare-hand]
          range: close
          won: {goto: spine-sundries-turns}
      - id: shake
        label: Shake hands with each, and not let go
        check: {skill: hand-to-hand}
        success:
          text: >
            They cannot help themselves; they were all well brought up. {hero} drops them one by one
            into a sack.
          goto: spine-sundries-turns
        failure:
          text: >
            One of them belonged to a strangler. When {hero} can see again, they have dragged him
            off by the heels.
          effects: [{harm: light}]
      - id: loot
        label: Leave him to it, and take what falls off
        text: >
          He does not reproach you. He watches, so as to get it right when he does you next.
        effects: [{loot: fine}, {unflag: spine-sundries-gift}]
  - id: spine-sundries-turns
    text: >
      He checks that the one thing of his own is still there. Then he tries several voices, puts
      them all away, and speaks in a creak like a new shoe.

      "The Receiver promised to find me a part of my own. I find that I am suited. I think I am the
      sort of person who changes sides. I am so interested to know."
    effects: [{flag: sundries-turned}, {rival: 3}, {deed: "You gave Mister Sundries something of his own."}]

  - id: spine-lost-property-visit
    kind: site
    title: Anything to Declare
    where: [lost-property]
    when: {not: {flag: sundries-turned}}
    cast: [sundries]
    tags: [bargain]
    text: >
      "Claiming or handing in?" says Mister Sundries, the Receiver's impersonator. Your likeness is
      on the shelf behind him, half finished. He is built wholly of other people's parts, and longs
      for one of his own, and the counter is heaped with knuckles and hinges, each held up to the
      light and found to be somebody's.

      "I could let you have something nice," he says, "in return for a sitting. I can't get the
      eyes."
    also:
      - when: {flag: spine-sundries-puzzled}
        text: >
          He pushes a stack of coins across. "You paid my debt at that camp. I have been trying it,
          to see what it is for."
        effects: [{coin: 6}]
    choices:
      - id: remind
        label: Ask how he is getting on with your gift
        when: {flag: spine-sundries-gift}
        text: >
          He shuts the shop, and brings it out from under his waistcoat.
        goto: spine-sundries-turns
      - id: habit
        label: Find something in him that nobody lent
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            He squares each ticket with two taps. {hero} asks who he got that from, and he goes
            through everyone he has ever been, and it is none of them.
          goto: spine-sundries-turns
        failure:
          text: >
            {hero} admires his laugh. It was a dentist's. He shows you out with a great many hands.
          effects: [{harm: light}, {lose-gear: 1}]
      - id: sit
        label: Let him copy you, in return for a gift
        text: >
          The callipers are cold. You leave with something fine, and behind you {hero}'s voice is
          already asking the way to the nearest piece.
        effects: [{loot: fine}, {rival: -3}]

  - id: spine-road-sold
    kind: encounter
    title: Under New Ownership
    when: {day: 4, not: {flag: oolumba-turned}}
    weight: 4
    cast: [oolumba]
    tags: [authority, bargain]
    text: >
      Men are rolling up the road. The Dowager Oolumba bought it this morning, on hearing that you
      meant to use it, and sits supervising from a bath chair while a maid waters her.

      "Nothing spiteful, nothing! The Receiver wants you late, and I want six hundred berths to Xag
      for some tadpoles of my acquaintance. But I will lease you a strip. Or I could pay you to go
      round."
    choices:
      - id: haggle
        label: Beat her down on the lease
        check: {skill: haggling}
        success:
          text: >
            {hero} takes it by the yard, for one foot at a time, and sublets the rest to a carter.
            She has not enjoyed herself so much in years.
          effects: [{coin: 5}]
        failure:
          text: >
            You get the road quite cheaply. The corners are extra.
          effects: [{coin: -7}]
      - id: bribe
        label: Take her money and go round
        cost: {days: 1}
        text: >
          It is good money, and a very bad bog.
        effects: [{coin: 14}]
      - id: trespass
        label: Trespass
        fight:
          foes: [bailiff]
          range: close
          won:
            text: >
              You unroll the road over the bailiff, and find it pleasantly springy.
            effects: [{haste: 1}]
      - id: price
        label: Say her lowest price before she does
        when: {heritage: mantic}
        check: {skill: last-word, difficulty: routine}
        success:
          text: >
            "Nothing, if we keep quiet about the jar in your muff," says {hero}. The Dowager turns
            pale green, and has you driven on in her own trap.
          effects: [{haste: 2}]
        failure:
          text: >
            {hero} names the figure that she will reach after an hour of being annoyed. She accepts.
          effects: [{coin: -6}]

  - id: spine-berth-twelve
    kind: encounter
    title: Berth Twelve
    when: {met: oolumba, not: {flag: oolumba-turned}}
    weight: 2
    tags: [corpse, secret]
    text: >
      Two of the Receiver's people, a writ server and a marine, have killed each other at a
      crossroads. They lie with their heads together, and each has a fist closed on a pasteboard
      ticket to Xag. Both tickets are for Berth Twelve. He has been selling the same escape over and
      over.

      A bailiff has got here first, and is digging one grave. "There's no call for this to get
      about," he says. His own ticket is in his hatband, and he is being careful not to look at it.
    choices:
      - id: hat
        label: Ask him to read out his number
        check: {skill: intimidation, difficulty: routine}
        success:
          text: >
            He takes the hat off, and stands there. Then he gives you all three tickets. "Somebody
            ought to tell the Dowager," he says. "I've got children."
          effects: [{flag: spine-tickets}]
        failure:
          text: >
            He would rather do anything than that, and he has a spade.
          fight:
            foes: [bailiff]
            range: close
            won:
              text: >
                You collect the tickets. His is for Berth Twelve.
              effects: [{flag: spine-tickets}]
      - id: dig
        label: Help him bury them, and keep the tickets
        text: >
          The ground is hard and you dig it properly, two graves. He sees what goes into your
          pocket, and goes on shovelling.
        effects: [{flag: spine-tickets}, {haste: -2}]
      - id: hush
        label: Name a price for your silence
        text: >
          He pays from the dead men's purses, and drops both tickets in the hole.
        effects: [{coin: 9}]

  - id: spine-audit
    kind: encounter
    title: The Audit
    when: {flag: spine-tickets, not: {flag: oolumba-turned}}
    weight: 3
    cast: [oolumba]
    text: >
      The Dowager Oolumba has halted to change the water in her tadpoles' jars. She has bought every
      one of them a berth to Xag. She does the work herself, with her rings off, all six hundred,
      and looks into each for a family likeness.

      "You have been showing people some tickets," she says, without turning round. "Forgeries,
      forgeries. I have lent that man everything I have. I will give you eighteen coin for them, and
      not ask to see them first."
    choices:
      - id: sum
        label: Prove that her berths are oversold
        check: {skill: haggling}
        success:
          text: >
            Nine hundred berths; so many marines, so many clerks. {hero} leaves the subtraction to
            her.
          goto: spine-oolumba-turns
        failure:
          text: >
            {hero} drops a nought, and she seizes on it with a sob of relief. The bailiffs fine you
            for slander.
          effects: [{coin: -6}]
      - id: jars
        label: Help with the jars until she asks
        cost: {days: 1}
        text: >
          It is evening when you come to the jar labelled Berth Twelve. She holds it for a bit.
          "Show me," she says.
        goto: spine-oolumba-turns
      - id: sell
        label: Sell her the tickets
        text: >
          She eats them, one at a time, with her eyes shut.
        effects: [{coin: 18}, {unflag: spine-tickets}]
  - id: spine-oolumba-turns
    text: >
      The Dowager puts her rings back on, finger by finger, like someone loading a gun.

      "Oversold," she says, and for once does not repeat it. "Then the children will have to stay
      here, and here will have to be saved. Take this for expenses. I shall want receipts."
    effects: [{flag: oolumba-turned}, {coin: 10}, {rival: 3}, {deed: "You showed the Dowager Oolumba that her berths were oversold."}]

  - id: spine-barge-visit
    kind: site
    title: Banking Hours
    where: [counting-barge]
    when: {not: {flag: oolumba-turned}}
    cast: [oolumba]
    tags: [bargain, treasure]
    text: >
      The Dowager Oolumba receives you in a hip bath. She will lend to anybody, she says, enemies
      for preference, since they take such care to pay. At her elbow is the Receiver's passenger
      list for Xag, on which she has bought six hundred places. It is in a sealed strongbox that she
      has sworn not to open. She has worn the paint off the lid with stroking it, and wondering.

      Outside, one of the haulers has fallen, and the rollers are still coming.
    choices:
      - id: tickets
        label: Lay the duplicate tickets on the lid
        when: {flag: spine-tickets}
        text: >
          She reads them, and sends the maid for a crowbar.
        goto: spine-oolumba-turns
      - id: box
        label: Open the box, since she may not
        check: {skill: locks}
        success:
          text: >
            She looks out of the window while {hero} works. The list has nine hundred lines, and
            three or four names on each.
          goto: spine-oolumba-turns
        failure:
          text: >
            His seal bites. She calls the bailiffs, with real regret.
          effects: [{harm: light}, {coin: -4}]
      - id: hauler
        label: Drag the hauler clear, and pay his debt
        cost: {coin: 6}
        text: >
          He is a Pottle, and has been pulling since the spring, over a hat. The news will be home
          before he is.
        effects: [{standing: {clurian: 1}}, {rumour: 1}]
      - id: borrow
        label: Borrow, and tell her your plans as surety
        text: >
          The purse is damp and heavy. A runner leaves for the Receiver before you are down the
          gangplank.
        effects: [{coin: 15}, {rival: -4}]
