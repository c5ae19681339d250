# One of these begins each campaign. Each must tell a newcomer the whole premise by itself.
scenes:
  - id: spine-market-day
    kind: opening
    title: Market Day
    text: >
      Every knot in Pottle Cross slips at once. Awnings drop, aprons drop, and a team of six-legged
      drommets bolts for the well with a wagonload of refugees. Then the daylight goes. An acre of
      farmland is sailing over the rooftops, roots and all, with two frosted people standing at its
      gate. A girl with a goose under her arm starts up the maypole after them.

      The maypole's guy ropes have come undone too.
    choices:
      - id: wagon
        label: Stop the runaway wagon
        check: {skill: beasts}
        success:
          text: >
            {hero} gets two fistfuls of wool and steers the leader into the cabbages. A grandmother
            climbs down, still holding her clock, and pays you out of the back of it.
          effects: [{coin: 5}, {deed: "You stopped a runaway wagon on the morning of the Roll Call."}]
          goto: spine-market-day-well
        failure:
          text: >
            {hero} is towed through the crockery and makes a passable anchor. The wagon stops a yard
            short of the well.
          effects: [{harm: light}]
          goto: spine-market-day-well
      - id: girl
        label: Get to the girl before the pole falls
        check: {skill: athletics}
        success:
          text: >
            {hero} has her by the belt as the pole goes over, and a hayrick takes you both. "That
            was our house," she says. The whole market saw the catch.
          effects: [{standing: {clurian: 1}}, {deed: "You caught a girl who was climbing after her parents."}]
          goto: spine-market-day-well
        failure:
          text: >
            Pole, girl and goose all land on {hero}. She is up at once, and running after the shadow
            of her farm.
          effects: [{harm: light}]
          goto: spine-market-day-well
      - id: bellow
        label: Bellow the drommets to a standstill
        when: {heritage: anuran}
        text: >
          {hero} swells and lets go one syllable. The drommets sit down. The girl, startled, drops
          into an awning, and every window in the square falls out.
        effects: [{coin: -2}, {standing: {clurian: 1}}]
        goto: spine-market-day-well
      - id: notice
        label: Spy on the one man who is not looking up
        text: >
          Others run to the wagon and the pole. You follow a stooped gentleman who is putting up
          posters, and steal from his paste bucket a list of places that he means to rob.
        effects: [{rival: 3}]
        goto: spine-market-day-well
  - id: spine-market-day-well
    text: >
      "Take your seats," booms the well.

      "That's the Governor," says an Aunt, one of the town's rulers. She points after the farm. "And
      that's the Cosmos, eating the world from the rim inward. The Governor's the engine that could stop
      it, only we dismantled it. Some pieces woke today, humming. Each is a vote. Carry more than half of
      those to its House, and it'll obey you. But a sorcerer, the Receiver, is after them too. He wants
      our sun. Here's lunch. You'll owe me."
    effects: [{supplies: 2}]

  - id: spine-down-the-well
    kind: opening
    title: A Voice in the Well
    text: >
      You are halfway down the town well of Pottle Cross, on a rope, for a small fee, to find out
      who has been shouting in it. The bricks are warm. Below your feet the water has drained away
      from a brass grille as wide as a cartwheel, and something behind it is clearing its throat.

      Above you the sky turns plum-coloured. You smell oranges. The knot in your rope begins, quite
      slowly, to untie itself.
    choices:
      - id: climb
        label: Race the knot to the top
        check: {skill: athletics, timed: true}
        success:
          text: >
            {hero} goes over the coping, grabs the rope's end as it whips past, and saves the town
            its bucket as well. The crowd makes a collection.
          effects: [{coin: 6}]
          goto: spine-down-the-well-voice
        failure:
          text: >
            {hero} gets within a foot of daylight. The grille, when you reach it, rings like a
            dinner gong.
          effects: [{harm: light}]
          goto: spine-down-the-well-voice
      - id: drop
        label: Let go, and see what is behind the grille
        cost: {harm: graze}
        text: >
          You land hard. Through the bars, small lamps are coming on across a map of the whole
          world, and you learn as much of it as you can.
        effects: [{survey: 5}]
        goto: spine-down-the-well-voice
      - id: lift
        label: Ask the machine for a lift
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            {hero} clicks politely. The water comes back, warm, and bears you upward along with
            three centuries of wishes.
          effects: [{coin: 9}]
          goto: spine-down-the-well-voice
        failure:
          text: >
            {hero} has the wrong word for "gently". You leave the well at the top of a column of
            water.
          effects: [{harm-all: graze}]
          goto: spine-down-the-well-voice
  - id: spine-down-the-well-voice
    text: >
      "I am the Governor, the engine that runs this world," says the grille. "That colour in the sky is
      the Cosmos, eating the land from the edges. I could stop it, but I was taken apart. My working
      pieces have begun to hum. Bring more than half of those to my House, and I shall do whatever you
      vote for. Hurry. A sorcerer, the Receiver, is collecting them too, to take your sun."

      "It said you," says one of the town's ruling Aunts, and lends you a ham.
    effects: [{supplies: 2}]

  - id: spine-breakfast-raid
    kind: opening
    title: Marines for Breakfast
    text: >
      A raygun bolt takes the top off your egg. Rocket marines are coming down through the thatch of the
      Pottle Arms, boots first, and the postman at the next table has just pushed his satchel into
      {hero}'s lap.

      "They mustn't have it," he says. There is a smoking hole in his shoulder. "It says how to save the
      world."

      The first marine lands between you and the door, and holds out his hand.
    choices:
      - id: fight
        label: Kick the table over and fight
        text: >
          The table goes over, porridge and all, and you go over it.
        fight:
          foes: [rocket-marine, rocket-marine]
          range: close
          ambush: band
          won:
            text: >
              The marines' friends haul them out through the roof. Their employer will have to find
              things out the slow way.
            effects: [{rival: 4}, {deed: "You threw the Receiver's marines out of the Pottle Arms."}]
            goto: spine-breakfast-raid-postman
          lost:
            text: >
              You wake under the dresser. The satchel has gone, and the landlady is binding up
              everyone in reach.
            effects: [{rival: -2}, {heal-all: serious}]
            goto: spine-breakfast-raid-postman
          fled:
            text: >
              You leave by the scullery, carrying the postman, and lie in the hen house until the
              rockets fade.
            goto: spine-breakfast-raid-postman
      - id: switch
        label: Hand it over with the menu inside
        check: {skill: stealing}
        success:
          text: >
            {hero} makes the change under the tablecloth. The marines salute and blast off, bearing
            the price of kippers to their master.
          effects: [{rival: 4}]
          goto: spine-breakfast-raid-postman
        failure:
          text: >
            A corner of the letter shows in {hero}'s sleeve. The marine asks for it with the butt of
            her carbine.
          effects: [{harm: light}, {rival: -2}]
          goto: spine-breakfast-raid-postman
      - id: rank
        label: Pull rank on them
        when: {heritage: tellurian}
        check: {skill: sheer-nerve, difficulty: routine}
        success:
          text: >
            "Who cleared you to land?" barks {hero}. They have no idea. They surrender a sidearm
            pending inquiry, and go.
          effects: [{item: pocket-ray}]
          goto: spine-breakfast-raid-postman
        failure:
          text: >
            "The Commodore did," says the marine, and takes the satchel and your breakfast.
          effects: [{supplies: -1}, {rival: -2}]
          goto: spine-breakfast-raid-postman
      - id: postman
        label: Let them have it, and see to the postman
        text: >
          They snatch it and roar away. You pack the wound with a napkin. He is related to everyone
          in the room, and they will remember it.
        effects: [{standing: {clurian: 1}}, {rival: -2}]
        goto: spine-breakfast-raid-postman
  - id: spine-breakfast-raid-postman
    text: >
      "I've come from the rim," the postman whispers. "There isn't one. It's the Cosmos. It's eating more
      land every night."

      And the letter?

      "There's an engine could stop it, the Governor, only it was broken up. Some of the pieces have
      started humming. Each one's a vote. Get more than half of them to the Governor's House, and it must
      obey you."

      And the marines?

      "They work for a sorcerer, the Receiver. If he gets the votes, he'll take our sun." He faints. His
      aunt is already lending you sandwiches.
    effects: [{supplies: 2}]

  - id: spine-the-stocks
    kind: opening
    title: Early Release
    text: >
      You are in the stocks at Pottle Cross, over a misunderstanding about a pig, when the screws
      begin turning themselves out of the hinges. Nobody notices. They are all looking at the
      lighthouse.

      It is coming in from the west at chimney height, on its side, on its own piece of cliff, with
      the keeper frozen at the rail. It clips the granary. The granary leans out over the infants'
      school, and the stocks fall open.
    choices:
      - id: prop
        label: Prop the granary with the stocks
        check: {skill: might}
        success:
          text: >
            {hero} jams the beam under the eaves and leans on it while the infants file out in
            pairs. The matter of the pig is dropped.
          effects: [{standing: {clurian: 1}}, {deed: "You held up a granary while a school got out from under it."}]
          goto: spine-the-stocks-bench
        failure:
          text: >
            The beam holds for just as long as the last infant needs. They dig {hero} out of the
            barley afterwards.
          effects: [{harm: light}]
          goto: spine-the-stocks-bench
      - id: board
        label: Jump for the lighthouse, and its logbook
        check: {skill: nerve}
        success:
          text: >
            The teacher has the infants moving already. {hero} rides the lighthouse the length of
            the street, eases the log and the glass from the keeper's icy fingers, and drops into
            the pond.
          effects: [{item: spyglass}]
          goto: spine-the-stocks-bench
        failure:
          text: >
            {hero} gets aboard, and sees stars shining in the keeper's open eyes. It is a long drop
            to the cobbles, and the stars come too.
          effects: [{condition: star-sick}]
          goto: spine-the-stocks-bench
      - id: foreseen
        label: Have foreseen it, and emptied the school
        when: {heritage: mantic}
        text: >
          The granary flattens an empty schoolroom. {hero} sent the infants after tadpoles
          yesterday, and stole the pig so as to have a good seat.
        effects: [{foresee: 2}]
        goto: spine-the-stocks-bench
      - id: purse
        label: Take back your fine while nobody looks
        text: >
          The constable's box has come unhinged as well. The infants get out by themselves, and one
          of them tells on you.
        effects: [{coin: 10}, {standing: {clurian: -1}}]
        goto: spine-the-stocks-bench
  - id: spine-the-stocks-bench
    text: >
      "That was the coast," says the eldest of the Aunts who govern here. "The Cosmos is eating the
      world. It will be here by autumn."

      "The big engine, the Governor, could stop it," says another, "if it weren't in pieces. Some have
      been humming since dawn. Bring more than half of those to its House, and it obeys. But a sorcerer's
      collecting them already: the Receiver. He wants our sun."

      The eldest looks you over. "You are sentenced to save the world. You may borrow a cheese."
    effects: [{supplies: 2}]

  - id: spine-the-auction
    kind: opening
    title: Lot One
    text: >
      "Going twice," says the auctioneer. Lot One is the only true chart of the world's working parts.
      You came into the Pottle Cross saleroom to escape the rain, which this morning is mostly roofing
      nails. {hero} scratched an itch, and has the high bid.

      A stooped gentleman in a frost-burnt overcoat takes his own pulse. Every candle leans towards him.
      "Five hundred," he says softly, and the rival bidders slide asleep off their chairs. This sorcerer
      badly wants that chart, and only you are awake to hinder him.
    cast: [receiver]
    effects: [{flag: receiver-met}]
    choices:
      - id: bluff
        label: Bid against him, to make him overpay
        check: {skill: haggling}
        success:
          text: >
            {hero} takes him to nine thousand on an empty pocket, then sneezes and drops out. He
            pays. He will be short of wages for a while, and the seller slips you a share.
          effects: [{rival: 2}, {coin: 5}]
          goto: spine-the-auction-terms
        failure:
          text: >
            He stops bidding with horrible suddenness. You forfeit a deposit, and he has the chart
            at his first price.
          effects: [{coin: -4}]
          goto: spine-the-auction-terms
      - id: study
        label: Ask to inspect the lot, and memorise it
        check: {skill: notice}
        success:
          text: >
            {hero} has until the hammer falls, and comes away with roads, rivers and one place
            marked in red.
          effects: [{survey: 4}, {rumour: 1}]
          goto: spine-the-auction-terms
        failure:
          text: >
            The gentleman moves one finger. The ink flares white, and {hero} can see nothing else
            all morning.
          effects: [{condition: dazzled}]
          goto: spine-the-auction-terms
      - id: burn
        label: Burn the chart, so that he cannot have it
        cost: {harm: graze}
        text: >
          It burns beautifully, and {hero} holds it until it has. The seller weeps. The gentleman
          looks at you as though you had been added to a list.
        effects: [{rival: 5}, {standing: {clurian: -1}}, {deed: "You burnt the Receiver's chart under his nose."}]
        goto: spine-the-auction-terms
  - id: spine-the-auction-terms
    text: >
      The gentleman stops beside you. "Those nails were the Cosmos, eating your world from the outside
      in. The Governor, the engine that runs the place, could stop it, but was broken up long ago. A few
      pieces woke today, humming. Whoever brings more than half of those to the Governor's House may give
      it any order."

      His card reads UGZOR-IMM, THE RECEIVER. "I shall order your sun taken down. It is needed
      elsewhere."

      An old woman wakes, and presses her lunch basket on you. "Well, run," she says.
    effects: [{supplies: 2}]
