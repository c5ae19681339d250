scenes:
  - id: depths-larder
    kind: defeat
    title: The Larder
    when: {tag: beast, not: {at: cosmos}}
    tags: [dark, beast]
    text: >
      You wake in a hole, under a layer of leaves and spit, between half a drommet and a pedlar who
      has been here since spring. You are being kept until you are softer. Something is asleep
      across the entrance, with your baggage under its chin. At the back, a thread of air comes
      through the roots.
    choices:
      - id: dig
        label: Dig out at the back, and return for the bags
        cost: {days: 1}
        text: >
          You dig with the pedlar's spoons. By the time you are out the den is empty for the day's
          hunting, and only the food is gone.
        effects: [{supplies: -1}]
      - id: step
        label: Step over it, lifting the bags as you go
        check: {skill: sneaking}
        success:
          text: >
            {hero} slides the half drommet under its chin in exchange. You take the pedlar's tray as
            well.
          effects: [{loot: common}]
        failure:
          text: >
            An eye opens. You leave with what is in your hands.
          effects: [{lose-gear: 2}, {supplies: -2}]
      - id: through
        label: Go out through the wall, one at a time
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            {hero} tows you through six feet of clay, then puts an arm back in for the luggage.
          effects: [{condition: weary}]
        failure:
          text: >
            There is strength enough for the people, and none for the packs.
          effects: [{lose-gear: 1}, {supplies: -2}]

  - id: depths-for-the-young
    kind: defeat
    title: Practice
    when: {tag: beast, not: {at: cosmos}}
    tags: [beast]
    text: >
      You have been brought home alive for the young to learn on. There are five, in a hollow with
      steep sides, and they are not good at it yet. Whenever you crawl to the top, a parent knocks
      you down again. The smallest has got hold of your purse, and is killing it.
    choices:
      - id: dead
        label: Lie limp until they lose interest
        cost: {days: 1}
        text: >
          It takes a night and a day, and you are carried about a good deal. At last you are thrown
          out with the bones, and the purse after you.
        effects: [{condition-all: reeking}]
      - id: food
        label: Scatter everything edible, and climb
        text: >
          The lesson breaks up in a squabble. You go over the edge while the parent is restoring
          order, and do not stop for the purse.
        effects: [{supplies: -3}, {coin: -4}]
      - id: play
        label: Make a pet of the smallest
        check: {skill: beasts}
        success:
          text: >
            It has a place behind the head that it cannot scratch. By dusk you smell like family,
            and are pushed out of the nest to fend for yourselves.
          effects: [{grit: 1}]
        failure:
          text: >
            It squeals for its mother. You are flung a long way, and your things in other
            directions.
          effects: [{lose-gear: 1}, {coin: -4}, {condition: lamed}]

  - id: depths-dragged-off
    kind: defeat
    title: The Drag Mark
    when: {tag: beast, not: {at: cosmos}}
    tags: [beast]
    text: >
      The beast that beat you ate your food first, which is why you are alive. Then something bigger called in
      the distance, and it left in a hurry with its head through the strap of your best pack. A furrow leads
      away, dotted with your belongings. Your bites are already hot and tight, and need boiling water soon.
    effects: [{supplies: -2}]
    choices:
      - id: follow
        label: Follow the furrow while it is fresh
        check: {skill: wilds}
        success:
          text: >
            The pack is hanging on a snag, with the strap bitten through. You get round to the bites
            rather late.
          effects: [{condition: poisoned}]
        failure:
          text: >
            The furrow meets a much larger set of prints, and ends. You stumble back, burning.
          effects: [{lose-gear: 1}, {condition: fevered}]
      - id: nurse
        label: See to the bites, and chalk up a reward
        text: >
          You clean every tooth mark, and leave word at the nearest path for anyone who hunts these
          parts.
        effects: [{lose-gear: 1}, {heal-all: light}, {later: {depths-trapper: 4}}]
      - id: tongue
        label: Track it by tongue, straight to its bed
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            {hero} cuts across three bends and gets there first. The pack is scraped off on the way
            in, among the leavings of other travellers.
          effects: [{coin: 3}]
        failure:
          text: >
            Everything tastes of {hero}'s own blood.
          effects: [{lose-gear: 1}, {haste: -2}]

  - id: depths-trapper
    title: The Trapper
    when: {not: {at: cosmos}}
    text: >
      A woman in a very new fur coat is waiting when you wake. She read the notice that you chalked up, about
      the beast that ran off with your pack, and she has killed it. There was a good deal inside the animal,
      she says, and she cannot swear which of it was yours. She unrolls a sack.
    choices:
      - id: pay
        label: Pay the reward
        cost: {coin: 3}
        text: >
          You pick out the least digested thing. It may even be better than the one you lost.
        effects: [{loot: common}]
      - id: claim
        label: Claim the best thing in the sack
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} greets it like a lost child, and she has not the heart to ask for anything.
          effects: [{loot: fine}]
        failure:
          text: >
            She asks what is engraved on it. Then she rolls up the sack, and goes to tell everyone
            about you.
          effects: [{condition: marked}]
      - id: news
        label: Let her keep it, and ask about the road
        text: >
          She is glad to keep the sack, and tells you what else is hunting between here and the next town.
        effects: [{foresee: 1}]

  - id: depths-sold-on
    kind: defeat
    title: The Chain
    when: {tag: folk, not: {any: [{at: cosmos}, {tag: rival}]}}
    text: >
      Whoever beat you has sold you on. You wake in a moving wagon, ankle to ankle with a dozen
      strangers. The gang-master takes people to the rim, to strip houses in the last hour before
      they lift. About half come back from each house. Your gear rides up in front, under his feet.
    choices:
      - id: buy
        label: Buy yourselves back
        cost: {coin: 8}
        text: >
          He finds your money where you tell him, and is honest about it. The others watch you climb
          down.
        effects: [{haste: -1}]
      - id: pick
        label: Pick the lock that holds the whole chain
        check: {skill: locks}
        success:
          text: >
            It runs out through the rings like an anchor cable. The gang-master turns round to see
            what the noise is. You leave him to the others.
          effects: [{grit: 1}, {deed: "You freed a wagonload of people bound for the rim."}]
        failure:
          text: >
            He hears, and takes the best of your things as a fine. You get away a day later, when
            the wagon's own bolts fall out.
          effects: [{days: 1}, {lose-gear: 1}]
      - id: jump
        label: Kick out the tailboard and roll
        text: >
          The staple comes with it. You snatch what you can as the wagon goes by, and spend the walk
          back hammering at the irons.
        effects: [{lose-gear: 1}, {coin: -4}, {haste: -2}]
      - id: cousin
        label: Work out whose boy he is
        when: {heritage: clurian}
        check: {skill: cousinry}
        success:
          text: >
            {hero} knows his mother, and asks what she thinks he does for a living. He stops the
            wagon and unlocks everybody.
          effects: [{standing: {clurian: 1}}]
        failure:
          text: >
            He has paid off his whole family, to the penny. He keeps your purse, and throws you out
            to stop the talking.
          effects: [{coin: -7}]
      - id: work
        label: Strip one house for him, and slip away
        cost: {days: 1}
        text: >
          You carry out a stranger's beds while the nails rise from the floor. When the house goes up the
          gang-master is watching it, and you take your gear from under his feet.

  - id: depths-one-thing
    kind: defeat
    title: Fair Shares
    when: {tag: folk, not: {any: [{at: cosmos}, {tag: rival}]}}
    text: >
      Your belongings have been laid out on a blanket in three heaps: money, food and gear. The
      winners are binding up their own cuts. They look less like victors than like people with a
      long way to walk. "We're not animals," says one, whose hands will not keep still. "We'll take
      one heap. You say which."
    choices:
      - id: money
        label: Let them take the money
        when: {coin: 8}
        text: >
          One of them insists on writing down your names, and the sum. The rest tell him not to be a
          fool.
        effects: [{coin: -10}, {later: {depths-repaid: 8}}]
      - id: food
        label: Let them take the food
        when: {supplies: 2}
        text: >
          They begin eating before they have finished picking it up. One puts half of his inside his
          shirt, for somebody else.
        effects: [{supplies: -5}]
      - id: gear
        label: Let them take the gear
        text: >
          They choose badly, going by weight, and take your bootlaces as an afterthought.
        effects: [{lose-gear: 2}, {haste: -1}]
      - id: tell
        label: Tell them what you need it all for
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            There is a silence. "Well, get on with it, then," says the one with the hands, and kicks
            the blanket back towards you.
        failure:
          text: >
            They have heard that from three other parties this week. They take some of each.
          effects: [{coin: -5}, {supplies: -2}, {lose-gear: 1}]

  - id: depths-repaid
    title: On Account
    when: {not: {at: cosmos}}
    text: >
      In the night somebody has left a sock beside your heads. It holds some coin, and the page on which a
      robber, taking your money, once insisted on writing down your names. Underneath is added, in different
      writing, "He wanted this seen to. The rest was for the burial."
    effects: [{coin: 6}]

  - id: depths-the-stake
    kind: defeat
    title: Left to Think
    when: {tag: folk, not: {any: [{at: cosmos}, {tag: rival}]}}
    tags: [height]
    text: >
      They did not care to kill you, so they have hung you up by the heels in an empty shed and gone. Your
      purse has fallen out on the floor. After a time a boy comes in, looks at you, and looks at the purse. He
      has a knife, and he is in no hurry.
    choices:
      - id: deal
        label: Tell him he can keep it if he cuts you down
        text: >
          He counts out what he thinks it is worth, and then saws through the rope without putting
          anything underneath.
        effects: [{coin: -7}, {condition: lamed}]
      - id: glare
        label: Explain what happens when you get loose
        check: {skill: intimidation}
        success:
          text: >
            It is more alarming upside down. He fetches straw, cuts you down and hands back the
            purse.
          effects: [{haste: -1}]
        failure:
          text: >
            He takes the purse and shuts the door. The knots slip by themselves the next day, as
            knots now do.
          effects: [{coin: -6}, {days: 1}]
      - id: wait
        label: Roar him off, and wait for the knots to slip
        cost: {days: 1}
        text: >
          No knot lasts long these days. It is the first time that you have been glad of the end of
          the world.
      - id: tail
        label: Take the knife from him
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            They tied everything that they have themselves. The boy is still looking at his empty
            hand when {hero} lands.
          effects: [{item: glass-knife}]
        failure:
          text: >
            The tail has gone to sleep. He dodges it, helps himself, and sends his sister back at
            dusk with the knife.
          effects: [{coin: -5}, {haste: -2}]

  - id: depths-the-belt
    kind: defeat
    title: Refuse
    when: {tag: machine, not: {at: cosmos}}
    tags: [machine, fire]
    text: >
      Having stopped moving, you have been classed as rubbish and put down the nearest chute. You
      come round on a rubber belt, somewhere underground, travelling towards a square of white heat.
      Your gear has been sorted on to a second belt, and your food on to a third. They are drawing
      apart.
    choices:
      - id: gear
        label: Jump for the gear
        text: >
          You tumble off with it at the last bend. The climb to the surface smells, all the way, of
          your dinner cooking.
        effects: [{supplies: -4}, {haste: -1}]
      - id: food
        label: Jump for the food
        text: >
          You save every crumb. Something of yours goes into the furnace, and turns the flame green.
        effects: [{lose-gear: 2}, {haste: -1}]
      - id: stop
        label: Ride on, and reach for the stop lever
        check: {skill: machines}
        success:
          text: >
            All three belts halt with {hero} near enough to singe. There are centuries of other
            people's rubbish here, and some of it is good.
          effects: [{loot: common}]
        failure:
          text: >
            {hero} pulls the wrong lever, and all three belts speed up. You roll off at the furnace door, and
            see food and gear go in.
          effects: [{lose-gear: 1}, {supplies: -3}]
      - id: appeal
        label: Declare yourselves still in service
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            The belt reverses. You are hosed, oiled and returned to the surface, each with a label
            saying RECONDITIONED.
          effects: [{heal-all: slight}]
        failure:
          text: >
            The claim is referred upward. You wait under a grating until it is allowed.
          effects: [{days: 1}]

  - id: depths-specimens
    kind: defeat
    title: Held for Collection
    when: {tag: machine, not: {at: cosmos}}
    tags: [machine]
    text: >
      You have been carried to a row of glass cells and filed. "A supervisor has been called," says the wall.
      The skeleton in the next cell was told the same, and scratched off the days over all four sides and the
      floor. There is a slot for fines. A tube drips something nourishing.
    choices:
      - id: fine
        label: Pay the fine, whatever it comes to
        cost: {coin: 7}
        text: >
          It does not say how much it wants. Your neighbour, you notice, had got within one coin.
      - id: break
        label: Break the glass where he weakened it
        check: {skill: might}
        success:
          text: >
            All those scratches were not only a calendar. The pane goes at the third blow, and you
            stop to close his jaw.
          effects: [{haste: -1}]
        failure:
          text: >
            The cell fills with sleeping gas. On the next day's attempt you hold your breath, and
            get out without your baggage.
          effects: [{days: 1}, {lose-gear: 1}]
      - id: rest
        label: Drink from the tube, and work at the hinge
        cost: {days: 1}
        text: >
          It is the best rest that you have had in weeks, and you can see how your neighbour came to leave it
          too late. The hinge gives next morning.
        effects: [{heal-all: light}]
      - id: boss
        label: Be the supervisor
        when: {heritage: great-brain}
        check: {skill: overbear}
        success:
          text: >
            {hero} demands to know who is responsible for this. Every door in the row flies open,
            and the wall begins to stammer.
          effects: [{coin: 3}]
        failure:
          text: >
            The wall is delighted, and has three centuries of reports to read you first.
          effects: [{days: 1}]

  - id: depths-undone
    kind: defeat
    title: Undone
    when: {tag: horror, not: {at: cosmos}}
    tags: [cosmos]
    text: >
      The thing that beat you has gone, and it has been through you like a burglar. Every seam and buckle is
      open. Your things lie around you in a perfect spiral, graded by size, and the far end of the spiral is
      rising quietly into the air. {hero} is sitting up, looking at it with interest, and cannot think what
      any of you are called.
    choices:
      - id: things
        label: Save the things, and hope the rest comes back
        text: >
          You jump and snatch until it is all weighted down. {hero} helps politely, as a stranger
          would. The names return that evening, in the wrong order.
        effects: [{condition: star-sick}, {condition: shaken}]
      - id: friend
        label: Hold on to {hero}, and let the things go
        text: >
          You tell {hero} the whole story aloud, where you met and what was eaten, until something catches.
          Overhead, your property dwindles to a glitter.
        effects: [{lose-gear: 2}, {coin: -3}, {later: {depths-comes-down: 5}}]
      - id: mind
        label: Go in and tie the memories back
        when: {heritage: grotto-kin}
        check: {skill: mind-touch}
        success:
          text: >
            They are all there, only loose. {hero} has everyone's head in order in time to catch the
            luggage.
          effects: [{grit: 1}]
        failure:
          text: >
            For a while nobody is sure who is whom. By the time it is settled, the sky has had its
            pick.
          effects: [{lose-gear: 1}, {condition-all: shaken}]

  - id: depths-comes-down
    title: What Goes Up
    text: >
      Something whistles out of the dawn and lands at your feet, smoking with cold. It is a ball of frost with
      your own strap round it. It must be part of the baggage that floated away from you, days ago, but what
      you chip out is somebody else's. Somewhere, perhaps, a stranger is unwrapping that.
    effects: [{loot: common}, {coin: 2}]

  - id: depths-frost-sleep
    kind: defeat
    title: Nearly Adrift
    when: {tag: horror, not: {at: cosmos}}
    tags: [cosmos]
    text: >
      You cannot move. Frost has grown over you, and through it you watch the shadows swing across
      the ground as fast as oars. So this is what the Adrift see. It does not hurt. One of {hero}'s
      fingers still answers, and it is touching the tinderbox, which is touching everything you own.
    choices:
      - id: burn
        label: Set fire to the packs
        text: >
          The shadows slow, and stop. You fall over, one by one, beside an expensive blaze.
        effects: [{lose-gear: 1}, {supplies: -3}]
      - id: will
        label: Move the next finger, and then the next
        check: {skill: nerve}
        success:
          text: >
            It is like lifting a house with a spoon. {hero} breaks out before the Lamp has set, and
            beats the ice off everything else.
          effects: [{condition-all: chilled}]
        failure:
          text: >
            It is so peaceful. Dark, light, dark, light, and a passing shower washes you loose.
          effects: [{days: 2}]
      - id: thaw
        label: Wait to thaw
        cost: {days: 1}
        text: >
          Night goes by like a blink. You know now that they are awake up there, all of them.
        effects: [{condition: chilled}]
      - id: race
        label: Set both hearts racing
        when: {heritage: xagzan}
        text: >
          {hero} spends a month in a minute, and stands up steaming. There is a new grey streak, and
          enough heat to go round.
        effects: [{condition: weary}, {grit: -1}]

  - id: depths-distrained
    kind: defeat
    title: Goods to the Value
    when: {tag: rival, not: {at: cosmos}}
    tags: [authority]
    text: >
      You wake with a numbered ticket tied to your collar. The Receiver's people have bandaged you, neatly,
      and left a clerk with a speaking-box. "I am sorry that it came to blows," says the box. It pauses, and
      you hear the Receiver counting his wife's heartbeats. "There are costs. I will take goods, or I will
      take an hour of your conversation about where you have been."
    choices:
      - id: goods
        label: Say nothing, and let them take the goods
        text: >
          The clerk writes a receipt. Upside down, you read on it which carrier will have the crate,
          and when.
        effects: [{lose-gear: 2}, {coin: -4}, {later: {depths-carrier: 3}}]
      - id: talk
        label: Answer, and speed his next theft
        text: >
          They are gentle questions, and you hardly notice what you have told him until he thanks
          you for saving him the journey.
        effects: [{rival: -4}]
      - id: lie
        label: Send him on a fool's errand
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} lets it be dragged out by inches. You hear a pen scratching, and an order given.
          effects: [{rival: 2}]
        failure:
          text: >
            "That was twenty beats wasted," says the box. He learns what he wants from what you avoided, and
            takes the goods too.
          effects: [{rival: -3}, {lose-gear: 1}]
      - id: count
        label: Tell him her pulse before he counts it
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            {hero} says it, and then next week's. The box is silent. "Let them go," it says, and the
            clerk has to ask twice whether that means with their things.
        failure:
          text: >
            "Yes," he says. "I know. That is why I am in a hurry."
          effects: [{rival: -3}]

  - id: depths-carrier
    title: The Crate
    when: {not: {at: cosmos}}
    text: >
      The receipt that the Receiver's clerk gave you for your goods was accurate. At first light a cart goes
      by with the Receiver's seal on its load, and one of the crates bears the number from your collar. Its
      escort is yawning.
    choices:
      - id: hold-up
        label: Stop the cart
        text: >
          They put down their breakfast and pick up their ledgers.
        fight:
          foes: [writ-server, writ-server]
          ambush: band
          won:
            text: >
              Your own things have been sold already. You take goods to the value, and leave a
              receipt.
            effects: [{loot: fine}, {coin: 4}]
      - id: lift
        label: Slide a crate off the back
        check: {skill: stealing}
        success:
          text: >
            The crate holds somebody else's property, and it is better than yours was.
          effects: [{loot: fine}]
        failure:
          text: >
            It is chained to the next one. {hero} is towed some way, and described in a notebook.
          effects: [{harm: graze}, {condition: marked}]
      - id: redeem
        label: Redeem the ticket
        cost: {coin: 3}
        text: >
          Yours has gone on ahead. They issue the nearest equivalent.
        effects: [{loot: common}]

  - id: depths-the-berth
    kind: defeat
    title: The Offer
    when: {tag: rival, not: {at: cosmos}}
    tags: [oath]
    text: >
      The Receiver's people lock you in a shed with a stove, and push a paper under the door. Sign,
      promising to sit still for one day, and you may keep everything, with a doctor thrown in.
      Through the planks you can see them loading for a journey. They have left one guard, who is
      showing a photograph to nobody.
    choices:
      - id: sign
        label: Sign, and keep your word
        cost: {days: 1}
        text: >
          The doctor is excellent. You lie in clean bandages and listen to the engines going away.
        effects: [{heal-all: serious}, {rival: -1}]
      - id: roof
        label: Leave by the stovepipe, without your packs
        text: >
          You come out black and choking, and take what can be reached from the tailboard of the
          last wagon.
        effects: [{lose-gear: 1}, {supplies: -3}]
      - id: guard
        label: Ask to see the photograph, and grab
        check: {skill: hand-to-hand}
        success:
          text: >
            He comes right up to the planks. You take his keys, put the picture back in his pocket,
            and let the air out of something on your way.
          effects: [{rival: 1}]
        failure:
          text: >
            He is stronger than anyone in your condition. The offer is withdrawn, and the shed stays
            locked.
          effects: [{days: 1}, {coin: -5}]
      - id: rank
        label: Bawl him out for leaving his post
        when: {heritage: tellurian}
        check: {skill: sheer-nerve}
        success:
          text: >
            {hero} wants to know why the inspectors have been locked in a shed. He carries your bags
            to the road.
        failure:
          text: >
            He salutes, goes to check, and comes back with a bigger padlock.
          effects: [{days: 1}]

  - id: depths-dead-cart
    kind: defeat
    title: Taken for Dead
    text: >
      Somebody is pulling at your belt. You have been left for dead, and found by a gleaner, one of
      the veiled old women who follow trouble with a sack. She is put out to see you blink. She has
      a needle and a flask, she says, as well as the sack, and you may have the use of one if she
      has the use of the other.
    choices:
      - id: trade
        label: Let her fill the sack, and be stitched
        text: >
          She sews as if you were a mattress, and it holds. She says that she will see you again.
        effects: [{lose-gear: 1}, {coin: -5}, {heal-all: light}]
      - id: crawl
        label: Keep what is yours, and mend by yourselves
        cost: {days: 1}
        text: >
          She sits down a little way off, in case. It is the next evening before she gives up.
      - id: haggle
        label: Sell her the right to your bodies, later
        check: {skill: haggling}
        success:
          text: >
            She looks at your wounds, asks where you are going, and thinks it a sound investment.
            She inks a small mark on each of you.
          effects: [{heal-all: light}, {condition-all: marked}]
        failure:
          text: >
            While {hero} is talking, her granddaughter has been round behind you.
          effects: [{coin: -6}, {supplies: -2}]

  - id: depths-the-long-crawl
    kind: defeat
    title: The Splinter
    text: >
      You do not remember getting away. You are wedged in a dark corner, taking stock by touch, and {hero}
      rasps like a saw at every movement. A splinter of something has gone in deep. Most of your baggage is
      back where it happened, and whatever beat you has not gone far.
    choices:
      - id: cut
        label: Take the splinter out here and now
        check: {skill: medicine}
        success:
          text: >
            It comes out whole. With nobody wheezing, you are able to lie quiet until the way is
            clear, and collect your things.
          effects: [{heal: light}, {haste: -1}]
        failure:
          text: >
            The cry brings them back. You get the splinter, and then you run.
          effects: [{lose-gear: 1}, {supplies: -2}, {condition: fevered}]
      - id: back
        label: Bite on a strap and go back for the bags
        check: {skill: endurance}
        success:
          text: >
            It is eighty yards, and it takes until dark. On the way back the splinter catches on
            something and pulls itself out.
          effects: [{grit: 1}, {condition: weary}]
        failure:
          text: >
            You faint within sight of them, and wake when they have been thoroughly gone through.
          effects: [{lose-gear: 1}, {coin: -5}]
      - id: lie
        label: Lie hidden until it works itself out
        cost: {days: 1}
        text: >
          You take turns holding a hand over the noise. When you dare to look, only the food has
          been touched.
        effects: [{supplies: -1}, {heal-all: slight}]

  - id: depths-overboard
    kind: defeat
    title: Overboard
    where: [cosmos]
    weight: 8
    tags: [cosmos, height]
    text: >
      You come round turning slowly end over end, with your own breath loud in your ears. The ship
      is a toy, a long way off, trailing a cut line. Everything is very beautiful. There is nothing
      to push against, and the only way to go towards a thing out here is to throw something else
      away.
    choices:
      - id: gear
        label: Throw your gear at the stars
        text: >
          You throw the heaviest first, and catch the rail with the last of your air. One day those
          things will have rings round them.
        effects: [{lose-gear: 2}]
      - id: coin
        label: Throw your money, a coin at a time
        cost: {coin: 8}
        text: >
          It makes for very fine steering. A dotted line of gold marks the way that you came.
      - id: drift
        label: Breathe slowly, and wait for a slab
        cost: {days: 1}
        text: >
          A piece of somebody's orchard comes by. You kick off from it, between two frosted pickers
          on a ladder.
        effects: [{condition-all: chilled}]
      - id: jump
        label: Jump off the baggage, with a line
        when: {heritage: anuran}
        check: {skill: long-leap}
        success:
          text: >
            It is the longest leap that any Anuran has ever made, and there is no sound to tell it
            with. {hero} reels everything in.
          effects: [{grit: 1}, {deed: "One of you leapt half a mile through the Cosmos to catch the ship."}]
        failure:
          text: >
            {hero} misses by a yard, and has a long look at the ringed planets before the line comes
            taut round the mast.
          effects: [{condition: star-sick}, {supplies: -3}]
