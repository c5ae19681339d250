scenes:
  - id: depths-first-cart
    kind: town
    title: The First Cart
    when: {not: {doom: 30}}
    tags: [crowd, beggar]
    text: >
      A man from the rim is telling the market what he saw, and the market is enjoying it. Somebody
      asks to hear the part about the flying cow again. He has carried his cart here in pieces,
      since it will not stay together. His left arm is white with frost to the shoulder, and in a
      week it has not melted.
    choices:
      - id: back
        label: Get up beside him and make them listen
        check: {skill: performance}
        success:
          text: >
            {hero} borrows a hot coal and lays it in his frozen palm. It goes out. In the hush a
            woman starts counting her children, and the stallholders press things on you.
          effects: [{supplies: 3}]
        failure:
          text: >
            They take you for the second half of the act, and throw what they would throw at the
            first.
          effects: [{condition: reeking}]
      - id: arm
        label: Try to save the arm
        check: {skill: medicine}
        success:
          text: >
            It is not dead, only stopped. {hero} straps it where it will not get knocked, and he
            tells you everything that he passed on the road.
          effects: [{rumour: 2}]
        failure:
          text: >
            The frost comes off on your fingers, and stays for days.
          effects: [{condition: chilled}]
      - id: meal
        label: Buy him dinner, and believe him
        cost: {coin: 2}
        text: >
          He draws the country for you in gravy. Then he wipes out the outer inch with his bread.
        effects: [{survey: 5}]

  - id: depths-price-of-glue
    kind: town
    title: Bread by the Hour
    when: {doom: 25, not: {doom: 70}}
    tags: [crowd, bargain]
    text: >
      The corn dealer has stopped chalking up his price and hired a boy to shout it. It has doubled
      since you joined the queue. Behind him the store is full to the rafters, and you can see what
      he cannot: the nails of its big door are standing an inch proud, and turning. The front of the
      queue is mostly children.
    choices:
      - id: hold
        label: Hold the door while the children get clear
        check: {skill: might}
        success:
          text: >
            {hero} holds it for a count of twenty, and steps aside. The price of corn falls to
            nothing, knee deep, all down the street.
          effects: [{supplies: 4}]
        failure:
          text: >
            They get clear. {hero} is dug out afterwards, by people who are also filling their hats.
          effects: [{harm: light}, {supplies: 2}]
      - id: sell
        label: Sell the dealer a warning
        check: {skill: haggling}
        success:
          text: >
            He pays, looks round, and screams for props. The door is saved, and so is the price.
          effects: [{coin: 7}]
        failure:
          text: >
            It goes while you are still discussing terms. Nobody is killed, but several people heard
            what you were discussing.
          effects: [{condition: marked}, {harm: graze}]
      - id: shout
        label: Clear the street with one word
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            The word moves everybody, and brings down the door as well. You take a modest share.
          effects: [{supplies: 3}]
        failure:
          text: >
            The door goes first. You spend an hour pulling small, furious people out of the corn.
          effects: [{condition-all: weary}]

  - id: depths-wall-of-names
    kind: town
    title: One for Midge
    when: {doom: 35}
    tags: [child]
    text: >
      One side of the main street is papered with notes, pasted on since pins fall out. GONE TO YOUR SISTER'S.
      HAVE THE BABY, HAVE NOT GOT DAD. A girl sits under them with a brush. She cannot read, and asks
      everybody who stops whether there is one for Midge. There is. It says that they waited as long as they
      could, and gives the name of a place that fell last week.
    choices:
      - id: truth
        label: Read it to her, and stay afterwards
        text: >
          She asks to hear it again, and which of the marks is her name. You sit there most of the
          night. In the morning she is still pasting up other people's.
        effects: [{condition-all: weary}, {grit: 1}]
      - id: lie
        label: Read her a better one
        check: {skill: deceit}
        success:
          text: >
            It says that she is to go to the baker's, be useful, and wait. She goes at a run. The
            baker, catching your eye, finds that she was expected, and wraps you a loaf.
          effects: [{supplies: 1}]
        failure:
          text: >
            {hero} invents a long and happy message. She looks at the note, which is two lines. "That's more
            words than there are," she says, and asks the next person.
          effects: [{condition: shaken}]
      - id: match
        label: Read the whole wall, and match it up
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            {hero} announces arrivals for three hours. Dozens of people are within a street of each other, and
            one is Midge's uncle.
          effects: [{condition-all: celebrated}, {deed: "You read a wall of missing persons, and found dozens of them."}]
        failure:
          text: >
            Every note is matched, and nearly all the answers are the same. {hero} cannot delete
            them.
          effects: [{condition: shaken}]

  - id: depths-shut-gate
    kind: town
    title: Full
    when: {doom: 50}
    tags: [crowd, authority]
    text: >
      They let you in because you are armed. Then the barricade goes back, in the faces of a whole village of
      people with bundles. The captain of the watch has done the sum, and shows it to you: food for the town
      until the end, or for everybody until a week before it. She has not slept. Outside they have begun,
      quite politely, to knock.
    choices:
      - id: argue
        label: Swear to end it in time, if she opens up
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            She looks at you for some sign of it, and evidently finds one. As they file in she says,
            "I shall hold you to that."
          effects: [{condition-all: inspired}, {deed: "You talked a town into opening to a village of refugees."}]
        failure:
          text: >
            She has you put outside to explain it to them. You get back in after dark, by a drain,
            with less than you had.
          effects: [{supplies: -2}, {condition: shaken}]
      - id: food
        label: Put your own stores into the sum
        cost: {supplies: 4}
        text: >
          It changes the answer by about a minute. But a sentry adds his dinner, and then the street
          starts bringing out jars, and she tears the paper up.
        effects: [{grit: 1}, {condition-all: celebrated}]
      - id: wall
        label: Take her pay, and keep them out
        text: >
          Nobody attacks. Towards morning they pick up their bundles and go on, and one of them
          wishes you good night.
        effects: [{coin: 7}, {condition-all: shaken}]
      - id: sum
        label: Check her arithmetic
        when: {heritage: great-brain}
        check: {skill: deduction}
        success:
          text: >
            She has allowed for seed corn. {hero} asks which spring she is saving it for, if this
            goes badly, and the barricade comes down.
          effects: [{supplies: 2}, {grit: 1}]
        failure:
          text: >
            There is an error, and it is in the other direction. {hero} has said so before thinking.
          effects: [{condition-all: shaken}]

  - id: depths-false-alarm
    kind: town
    title: Oranges
    when: {doom: 40}
    tags: [crowd]
    text: >
      Somebody screams that they can smell the Cosmos. So can you: oranges, sharp and sweet. In a moment the
      whole town is running for one narrow way out, and the people in front have already fallen. Against the
      wall, on a barrel, an old man sits frozen with guilt, holding half a peeled orange.
    choices:
      - id: show
        label: Show the crowd the old man's orange
        check: {skill: athletics, timed: true}
        success:
          text: >
            {hero} hauls him on to a roof. The laughter spreads back through the crowd, and turns to
            something else, and they start picking each other up. He gives you the rest of the bag.
          effects: [{supplies: 2}, {grit: 1}]
        failure:
          text: >
            {hero} goes under, and learns a good deal about the local footwear.
          effects: [{harm: light}]
      - id: stand
        label: Stand over the fallen, and take the crush
        cost: {harm: light}
        text: >
          The crowd breaks on you like a river on a post. When it has passed, five people get up who
          would not have, and tell everybody.
        effects: [{condition-all: celebrated}]
      - id: loot
        label: Rob the empty stalls
        check: {skill: stealing, difficulty: routine}
        success:
          text: >
            Every till is open. You try not to listen to the noise from the end of the street.
          effects: [{coin: 8}, {condition: shaken}]
        failure:
          text: >
            One stallholder was too lame to run, and has a good memory for faces.
          effects: [{condition-all: marked}]
      - id: calm
        label: Stand in the way, perfectly calm and blue
        when: {heritage: lacertilian}
        check: {skill: true-colours}
        success:
          text: >
            Seven feet of unmistakable unconcern. The front rank slows to a walk out of sheer
            embarrassment.
          effects: [{condition-all: celebrated}]
        failure:
          text: >
            {hero} smells it too, and goes yellow. It does not help.
          effects: [{harm: light}]

  - id: depths-net-menders
    kind: town
    title: Pegged Down
    when: {doom: 60}
    tags: [height, home]
    text: >
      The town has decided not to leave. Cables have been thrown over it and staked down, and
      everyone who can stand walks a beat with a mallet, driving back whatever has crept out since
      the last time round. They know that it cannot work. A grandmother, asleep on her feet, is
      still tapping the air beside her peg.
    choices:
      - id: shift
        label: Take her mallet until morning
        check: {skill: endurance}
        success:
          text: >
            Tap, step, tap. Some time before dawn the whole town falls into one rhythm, and begins
            to sing to it. You leave with blisters and a full bag.
          effects: [{supplies: 3}, {condition-all: emboldened}]
        failure:
          text: >
            {hero} nods off, and a cable gets loose and takes a chimney across the square.
          effects: [{harm: light}, {condition: weary}]
      - id: weld
        label: Show them how to weld the stakes
        check: {skill: machines, difficulty: difficult}
        success:
          text: >
            The Cosmos finds nothing to unpick in a weld. By morning riders are carrying the trick to every
            town that is left.
          effects: [{doom: -1}, {deed: "You taught the last towns to weld themselves down."}]
        failure:
          text: >
            You use up your own tools finding out what does not work. They thank you, and pick up
            the mallets.
          effects: [{lose-gear: 1}]
      - id: organise
        label: Take three beats, and shame the idlers
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            It is only fencing. By midnight there are enough volunteers for every grandmother to be
            put to bed, and you are fed like a threshing gang.
          effects: [{condition-all: well-fed}, {supplies: 2}]
        failure:
          text: >
            There are no idlers. {hero} has three beats anyway.
          effects: [{condition: weary}]
      - id: leave
        label: Talk them into sending the children away
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            It means admitting what they all know. At dawn the carts go inward, full of children, and the
            parents pick up their mallets again. One of them gives you what she was saving for hers.
          effects: [{loot: common}, {deed: "You got the children out of a town that would not leave."}]
        failure:
          text: >
            The tapping stops, and the whole street looks at you. You spend the night outside the cables.
          effects: [{condition-all: chilled}]

  - id: depths-last-supper
    kind: town
    title: Everything Must Go
    when: {doom: 75}
    tags: [feast, drink]
    text: >
      Tables have been set end to end through the town, and everything that was being saved for a
      special occasion is on them. People are wearing their wedding clothes, held shut with their
      hands. Nobody will take money. The Cosmos stands over the roofs and lights it all beautifully.
      They have left places for you, and see that you are not taking off your packs.
    choices:
      - id: sit
        label: Sit down with them
        text: >
          It is the best meal of your lives. Near the end somebody starts on the washing up, and is
          gently stopped. You are late setting out.
        effects: [{heal-all: serious}, {condition-all: well-fed}, {haste: -2}]
      - id: beg
        label: Ask for what they will not be needing
        check: {skill: nerve}
        success:
          text: >
            {hero} says it aloud, and says why. A man gets up, goes indoors, and comes back with
            something wrapped in oilcloth. "I'd rather you were right," he says.
          effects: [{loot: rare}]
        failure:
          text: >
            It comes out as an apology. They had managed to stop hoping, and you have spoiled it.
          effects: [{condition-all: shaken}]
      - id: toast
        label: Propose a toast to next year
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            One glass goes up, then the street. Afterwards you notice a woman quietly putting a jar
            of plums back on the shelf.
          effects: [{condition-all: inspired}, {deed: "You made a doomed town drink to next year."}]
        failure:
          text: >
            A child asks what it will be like, and {hero} cannot think of a thing.
          effects: [{condition: shaken}]

  - id: depths-touch-it
    kind: town
    title: The Cure
    when: {pieces: 1}
    tags: [relic, child]
    text: >
      Word that you carry a piece of the Governor has got here first. A man is waiting with a handcart, and in
      it, under a quilt, is his son, who was half over the line when the ground went. The boy's legs are
      frost. "Just lay it on him," says the father. "I'm not a fool. But just lay it on him." There are other
      carts behind.
    choices:
      - id: lay
        label: Try the piece on them, though spies watch
        text: >
          It takes until dark. Nothing happens, except that the boy says it tickles, in a foot that
          he has not felt for a month. Half the county has now seen what you have.
        effects: [{grit: 1}, {rival: -2}]
      - id: doctor
        label: Offer what real help there is
        check: {skill: medicine}
        success:
          text: >
            The sores are all on the living side, and can be treated. {hero} teaches the fathers,
            and they leave things on your packs when you are not looking.
          effects: [{supplies: 3}, {coin: 2}]
        failure:
          text: >
            He listens to all of it, nodding. Then he asks again.
          effects: [{condition: shaken}]
      - id: deny
        label: Say that you are somebody else
        check: {skill: deceit}
        success:
          text: >
            He begs your pardon, and turns the cart to face the road again. A clerk at the corner
            shuts his notebook and goes to try the next town.
          effects: [{rival: 2}]
        failure:
          text: >
            The crowd turns out your packs to see. You keep hold of the piece, and of little else.
          effects: [{lose-gear: 1}]
      - id: listen
        label: Listen to the frozen half
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            The legs are still running, and not at all tired. {hero} tells the carts that nothing in
            the frost is dead, and is believed.
          effects: [{condition-all: celebrated}, {grit: 1}]
        failure:
          text: >
            {hero} leans too far in, and for a moment is everyone who is Adrift.
          effects: [{condition: star-sick}]

  - id: depths-the-serial
    kind: town
    title: In Next Week's Number
    when: {pieces: 2}
    tags: [praise, crowd]
    text: >
      You are on sale at the corner, in weekly parts. On the cover {hero} is strangling an eel in front of a
      volcano. The readers have come to meet you: a dozen of them, none over sixteen, with saucepans on their
      heads and one real raygun. They are setting out for the rim tonight, to do as you did in Number Four.
    choices:
      - id: scars
        label: Show them what really happened
        check: {skill: intimidation}
        success:
          text: >
            You go through it wound by wound, until one is sick. The leader hands over the raygun,
            which is her mother's, and asks you to hit something with it for her.
          effects: [{item: raygun}]
        failure:
          text: >
            They think that it is even better than the book. In the morning their beds are empty, and you lose
            hours fetching them back.
          effects: [{haste: -2}]
      - id: mission
        label: Give them a secret mission, here in town
        cost: {coin: 3}
        text: >
          You swear them in and pay a week's wages. They are to watch for the Receiver's agents, and
          be unhelpful. They have a gift for it.
        effects: [{rival: 2}]
      - id: shot
        label: Let them go if they can outshoot you
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            {hero} rings every saucepan with one pebble. They go home to practise, and the publisher pays for
            the exclusive.
          effects: [{coin: 7}]
        failure:
          text: >
            The smallest wins. You have to break your word, in front of everybody, and lock them in
            a cellar.
          effects: [{condition: shaken}, {grit: -1}]
      - id: sign
        label: Sign their copies, and let them go
        text: >
          The publisher pays for the signatures. They march out at dusk, singing. The next number has a black
          border, and sells better than any.
        effects: [{coin: 6}, {condition-all: shaken}]

  - id: depths-the-lane
    kind: town
    title: Make Way
    when: {pieces: 3}
    tags: [praise, oath]
    text: >
      The noise stops as you come in. People of all nine kinds are camped in the streets, and they draw in
      their feet to make a lane. Nobody cheers. As you pass, each holds out a button, the one from nearest the
      throat. At the end of the lane, a man in a good coat has his hand inside it, on the butt of a raygun.
    choices:
      - id: walk
        label: Walk on, taking every button
        check: {skill: nerve}
        success:
          text: >
            {hero} reaches him with both hands full, and waits. The Receiver has promised him a berth for his
            wife. He looks back along the lane, and puts the gun on top of the heap.
          effects: [{item: pocket-ray}, {condition-all: inspired}, {deed: "You walked up to an assassin with your hands full of buttons."}]
        failure:
          text: >
            {hero} hurries the last few steps, and he fires from fright. The crowd closes over him.
            Buttons roll everywhere.
          effects: [{harm: serious}]
      - id: draw
        label: Draw first
        check: {skill: shooting}
        success:
          text: >
            He sits down, holding his wrist. His orders are in his hat, with the Receiver's next
            address. The lane is a good deal wider now.
          effects: [{rival: 3}]
        failure:
          text: >
            The shot goes wide, and he has brought friends.
          fight: {foes: [marine-sergeant, deserter], range: close}
      - id: duck
        label: Be picking up a button when he fires
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            The beam passes through the place where {hero} was. He had only the one charge. Within
            the hour it is known everywhere that you cannot be killed.
          effects: [{condition-all: celebrated}, {grit: 1}]
        failure:
          text: >
            {hero} stoops a moment too soon, and is straightening up when the beam arrives. The crowd pulls
            the man down.
          effects: [{harm: light}]
