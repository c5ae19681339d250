# On the road in the Allotments.
scenes:
  - id: clurian-rick
    kind: encounter
    title: Fins in the Wheat
    where: [clurian]
    tags: [beast, child]
    text: >
      Five reapers and a baby are marooned on a hayrick. The red fins of wheat sharks circle it through
      the standing crop, and at each pass a bite goes out of the bottom. The rick has begun to look like
      an apple core. One of the women has seen you, and is holding the baby out at arm's length, judging
      the distance.
    choices:
      - id: wade
        label: Wade in and draw the sharks
        fight:
          foes: [wheat-shark, wheat-shark, wheat-shark]
          won:
            text: >
              The last one thrashes a circle flat and dies in it. The reapers slide down, shaking, and
              cut you the best steaks. They are Marrowbys, they say, and will remember.
            effects: [{supplies: 2}, {flag: clurian-rick-saved}]
      - id: mow
        label: Mow them a path of bare stubble
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            No shark will cross stubble. {hero} takes a dropped scythe through eighty yards without
            straightening, and the Marrowbys walk out in single file.
          effects: [{flag: clurian-rick-saved}, {standing: {clurian: 1}}]
        failure:
          text: >
            The path gets there. So does a shark, on the last stroke, and it takes a piece of {hero}
            away with it.
          effects: [{harm: serious}, {flag: clurian-rick-saved}]
      - id: catch
        label: Catch the baby, so that they can run
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            It arrives laughing. With their arms free the Marrowbys scatter five ways at once, and
            the sharks cannot choose.
          effects: [{flag: clurian-rick-saved}, {grit: 1}]
        failure:
          text: >
            The throw is short. {hero} goes into the wheat after it and comes out with the baby unhurt,
            though the sharks have had their share of its rescuer. Only four reapers reach the road.
          effects: [{harm: serious}]

  - id: clurian-reaper
    kind: encounter
    title: Harvest Home
    where: [clurian]
    tags: [machine]
    text: >
      A swathe twelve feet wide runs dead straight across the country, through wheat, hedge, orchard and a
      privy. Along it lie neat sheaves of each. You catch up with the machine that is cutting it, a
      runaway reaper, a furlong short of a schoolhouse, where the children can be heard chanting their
      aunts. An old crow-scaring cannon rusts by the gate.
    choices:
      - id: fight
        label: Stand and fight the reaper
        fight:
          foes: [rogue-reaper]
          range: close
          won:
            text: >
              It stops with its blades in the porch. In the hopper, tidily bound with twine, is
              everything it has met since morning.
            effects: [{loot: common}, {coin: 3}]
      - id: cannon
        label: Lay the crow cannon on its boiler
        check: {skill: gunnery, difficulty: average}
        success:
          text: >
            One turnip, at two hundred yards. It rains cogs and warm grain, and the school is given a
            half holiday in your name.
          effects: [{supplies: 2}, {condition: celebrated}]
        failure:
          text: >
            The shot rings off the boiler. The reaper turns from the school, and comes for the gunner.
          fight: {foes: [rogue-reaper], ambush: foes}
      - id: tell
        label: Tell it that the harvest is in
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            It has waited ninety years to hear that. It gives you a lift along its own swathe, and
            then folds its blades and sleeps.
          effects: [{haste: 2}]
        failure:
          text: >
            It turns aside to look at {hero}, and mows the speaker down as a thistle. The school is spared.
          effects: [{harm: serious}]
      - id: empty
        label: Run ahead and empty the school
        text: >
          You pass the last infant out of the back window as the front wall goes. Then there are
          thirty children to be walked to thirty farms.
        effects: [{haste: -2}]

  - id: clurian-well-rope
    kind: encounter
    title: A Bucket from the Sky
    where: [clurian]
    tags: [cosmos, height]
    text: >
      A bucket comes across the field towards you, knocking the ears of the wheat. Its rope goes
      straight up. Three hundred feet overhead, roots trailing, half an acre of somebody's farm is
      sailing by with the well still in it. The rope is furred with frost and smells of oranges.
      In the bucket lies a note: "Please feed the dog."
    choices:
      - id: climb
        label: Climb the rope, and search the farm
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            At the wellhead a woman is stopped, white, with her hand on the crank. Ringed planets hang
            in her apple tree. {hero} takes what is on the step, and looks once over the edge at the
            whole spread world.
          effects: [{loot: fine}, {survey: 4}]
        failure:
          text: >
            Two storeys up, the strands of the rope let go of one another, and {hero} falls with a double
            handful of hemp.
          effects: [{harm: serious}]
      - id: still
        label: Stop both hearts, and be wound up
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            The cold finds nothing in {hero} to stop. There is time to go through the whole larder,
            and to shut the woman's kitchen door for her.
          effects: [{supplies: 3}, {loot: common}]
        failure:
          text: >
            One heart flutters at the sight of the stars. {hero} comes down the rope white with rime.
          effects: [{condition: star-sick}]
      - id: dog
        label: Find the dog, and feed it
        cost: {supplies: 1}
        text: >
          It is a field behind, running on raw pads, with its eyes on the slab. It eats without lying
          down. It knows every gap in every hedge, and until your ways part you follow it.
        effects: [{haste: 2}, {grit: 1}]

  - id: clurian-hedge
    kind: encounter
    title: The Disputed Plum
    where: [clurian]
    when: {not: {any: [{flag: clurian-houses-joined}, {flag: clurian-debt-paid}]}}
    tags: [duel, insult]
    text: >
      Two feuding families line the lane with blunderbusses, Pottles on the left and Dabberys on the
      right. Between them in the dust lies one plum, from a Pottle tree, off a branch that overhangs. They
      have been here since it fell. Both sides are glad to see you, since somebody neutral could pick it
      up and hand it to the rightful owner.
    choices:
      - id: law
        label: Find a ruling that both can bear
        check: {skill: customs, difficulty: average}
        success:
          text: >
            The flesh to the Dabberys, on loan; the stone to the Pottles, likewise. Each side thinks
            it has cheated the other, and sends you off with a basket.
          effects: [{supplies: 2}, {standing: {clurian: 1}}]
        failure:
          text: >
            You use the word "share". Both hedges go off together.
          effects: [{harm-all: light}]
      - id: eat
        label: Eat the plum
        text: >
          It is excellent. For the first time in sixty years, the two houses act as one.
        fight:
          foes: [feuding-cousin, feuding-cousin]
          won:
            text: >
              They help each other home. You gather up what was fired at you, which is mostly spoons.
            effects: [{coin: 5}]
      - id: shoot
        label: Halve it with one shot
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: average}
        success:
          text: >
            {hero} fires from the hip. Half a stewed plum lands before each family, and in the hush
            an old man holds out his gun, butt first, as a tribute.
          effects: [{item: blunderbuss}]
        failure:
          text: >
            The shot leaves nothing but a plum-shaped shadow on the lane. Both families bill you for it.
          effects: [{coin: -4}]

  - id: clurian-wheat-fire
    kind: encounter
    title: Red on Red
    where: [clurian]
    when: {not: {any: [{at: sea}, {vehicle: sky-ship}]}}
    tags: [fire]
    text: >
      Hares come first, then a comb tiger running among them and harming none. The horizon behind is
      a brighter red than wheat should be. By the time you hear it, the fire is a mile wide and
      coming faster than a drommet can gallop, with burning sheaves tumbling ahead of it through
      the air.
    choices:
      - id: burn
        label: Burn a patch of your own to stand in
        check: {skill: wilds, difficulty: average, timed: true}
        success:
          text: >
            You lie on hot ash while it parts and goes by. Afterwards the plain is open in every
            direction, and strewn with roast hare.
          effects: [{supplies: 2}, {haste: 1}]
        failure:
          text: >
            The wind backs, and you are caught between two fires. You run through the thinner one.
          effects: [{harm-all: light}]
      - id: tiger
        label: Follow the tiger, which has a plan
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            It leads you down into a cleft with a spring. You stand flank to flank in the water until
            the roar is past, and it leaves first, by a path you are glad to learn.
          effects: [{haste: 2}, {rumour: 1}]
        failure:
          text: >
            The tiger's den holds only the tiger, and it mauls {hero} for trying. You shelter in the
            doorway.
          effects: [{harm: serious}]
      - id: ditch
        label: Go under in the drainage ditch
        check: {skill: waters, difficulty: routine}
        success:
          text: >
            You breathe through reeds and watch the surface turn orange. You come up whole, and
            smelling of what the ditch drains.
          effects: [{condition: reeking}]
        failure:
          text: >
            The ditch is deep enough for you, and not for the packs.
          effects: [{supplies: -2}, {lose-gear: 1}]
      - id: foresee
        label: Stand where it is going to miss
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} moves everyone four paces left. When the smoke clears you are on the only tuft of
            standing wheat in the parish.
          effects: [{grit: 1}, {foresee: 1}]
        failure:
          text: >
            {hero} picks a spot, and the fire misses it by a yard less than you need. You beat out the
            flames with your packs.
          effects: [{harm-all: graze}, {harm: light}]

  - id: clurian-flour-sacks
    kind: encounter
    title: Stand and Lend
    where: [clurian, plains]
    text: >
      "This is a robbery," says the tallest of a family of refugees with flour sacks over their heads,
      "and we shan't be paying it back." His wife gasps at the language. They have a billhook, a hay knife
      and a real raygun, held in both hands. Behind the hedge you can see a handcart with a clock on it,
      and somebody small being told to keep down.
    choices:
      - id: fight
        label: Take the raygun off them
        fight:
          foes: [bandit, bandit, bandit]
          range: close
          won:
            text: >
              The gun proves to be the small kind, and never to have been fired. They go off pushing
              the cart, with the clock striking.
            effects: [{item: pocket-ray}]
          parley:
            text: >
              They sit down on the verge and take off the sacks. They are called Sedge, and had a dairy.
            effects: [{flag: clurian-sedges-spared}]
      - id: lend
        label: Pay, but spare their pride with a loan
        cost: {coin: 4}
        text: >
          You count it out and ask for the knot. The tall one ties it by feel, because the sack has
          got wet about the eyeholes. "Sedge," he says. "Of Far Sedge, that was."
        effects: [{flag: clurian-sedges-spared}, {deed: "You were robbed on the highway, and made them call it a loan."}]
      - id: glare
        label: Frighten them, and rob them instead
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} takes one slow step. They leave the morning's takings in the road.
          effects: [{coin: 5}]
        failure:
          text: >
            The gun goes off by itself. They snatch a pack and run, calling back apologies.
          effects: [{harm: light}, {supplies: -2}]
      - id: name
        label: Ask after the tall one's mother
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            "Those are Sedge ears," says {hero}, "sack or no sack." You are given tea behind the hedge,
            and the news of every road they have failed to rob.
          effects: [{flag: clurian-sedges-spared}, {rumour: 1}]
        failure:
          text: >
            His mother went up with the farm, frozen. He takes your purse without another word.
          effects: [{coin: -5}]

  - id: clurian-scarecrow
    kind: encounter
    title: The New Scarecrow
    where: [clurian]
    tags: [cosmos, corpse]
    text: >
      "It came down in the night, so we put it on a pole," says the farmer. It is a silver suit with
      a bubble helmet, frosted on the inside. No crow has come near since. Nor has his dog come home,
      nor the hired man. "And I put it in the far field," he says. "I'm nearly sure I did."

      It is thirty feet from the nursery window.
    choices:
      - id: attack
        label: Cut it down while there is daylight
        fight:
          foes: [empty-suit, bolt-mite]
          ambush: band
          won:
            text: >
              It lets out a long cold breath and lies flat. In one boot you find a dog's collar. The
              farmer pays you without being able to count it.
            effects: [{coin: 7}]
      - id: mind
        label: Listen to what is in the helmet
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: average}
        success:
          text: >
            One thought is left in it, worn smooth: get indoors. {hero} opens the empty cowshed and
            thinks, come in. It walks in and collapses, and the helmet rolls to your feet. There are
            spares in its pack.
          effects: [{item: air-helmets}]
        failure:
          text: >
            Something in the helmet notices how much room there is inside {hero}, and climbs down from the
            pole.
          effects: [{condition: star-sick}]
          fight: {foes: [empty-suit], range: close}
      - id: stare
        label: Stare it down while the family packs
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            It does not move while it is watched. {hero} does not blink until the wagon is over the
            hill. They leave you the hams.
          effects: [{supplies: 3}]
        failure:
          text: >
            {hero} blinks. The glove is so cold that it burns. The family gets out by the back while
            you are tearing loose.
          effects: [{harm: light}, {condition: chilled}]

  - id: clurian-grazer
    kind: encounter
    title: Sixty Tons, in Labour
    where: [clurian]
    tags: [beast]
    text: >
      The hill beside the road groans. It is a thunder-grazer, sixty tons of her, down on her side above a
      village. A very small vet stands on a ladder at the far end, with his sleeves rolled to the neck.

      "The calf's stuck!" he calls. "If it isn't out in ten minutes she'll roll, and there goes Nether
      Pottle. They won't leave. I've a rope here, and I've the big needle, and I don't want to use the
      needle."
    choices:
      - id: rope
        label: Haul the calf out by the rope
        check: {skill: might, difficulty: average}
        success:
          text: >
            The calf arrives all at once, the size of a cottage, and stands on its sixth try. Your fee
            is a barrel of the first milk.
          effects: [{condition-all: well-fed}, {supplies: 1}]
        failure:
          text: >
            {hero} slips at the last heave, and the calf arrives all at once, on top.
          effects: [{harm: light}, {condition: reeking}]
      - id: turn
        label: Go in and turn the calf
        check: {skill: medicine, difficulty: routine}
        success:
          text: >
            {hero} goes up the ladder with a lantern, and comes back leading it. The vet hands over his
            own bag, saying that he is not worthy of it.
          effects: [{item: surgeons-bag}, {condition: reeking}]
        failure:
          text: >
            Mother and child do well. {hero} is recovered some hours later.
          effects: [{haste: -2}, {condition: reeking}]
      - id: croon
        label: Croon to her in the voice of a bull
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            The note shakes dew off the hedges. She sighs, and the thing is done. Nether Pottle comes
            out from under its tables and takes up a collection.
          effects: [{coin: 6}]
        failure:
          text: >
            {hero} has hit on the voice of the bull responsible. She kicks the singer over a hedge, and
            the effort delivers the calf.
          effects: [{harm: serious}]
      - id: needle
        label: Put her down, and make sure of the village
        text: >
          He cannot do it, so {hero} does. She lets out one breath, which flattens the barley. Nether
          Pottle will eat all winter, and loads you with meat. The vet stays up his ladder with an ear to
          her side, until that stops too.
        effects: [{supplies: 4}, {condition: shaken}]

  - id: clurian-settling-up
    kind: encounter
    title: Settling Up
    where: [clurian]
    tags: [oath]
    text: >
      Doors are slamming all along the lane. An old man in his funeral suit is going from house to house
      with a barrow, returning a ladder, a jam pan, a cup of sugar. No Clurian may die owing. One item is
      left, a spade, and its owner has barred the door and is crying behind it.

      "My wife's up there," he tells you, nodding at the rim. "I'm walking out to her. Would you put
      this through his window?"
    choices:
      - id: spade
        label: Return the spade, and let him go to die
        text: >
          He thanks you, and gives you what is left in his pockets, taking care to say that it is a
          gift. He sets off down the middle of the road, bolt upright, with nothing in his hands.
        effects: [{coin: 6}, {deed: "You returned an old man's last borrowed spade, and he walked to the rim."}]
      - id: argue
        label: Tell him that she may yet come down
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "And find the beans not in," he says at last. He takes the spade back off the barrow. Behind
            the door, a bolt is drawn.
          effects: [{flag: clurian-spade-kept}, {standing: {clurian: 1}}]
        failure:
          text: >
            He listens kindly to all of it. Then he breaks the window himself.
          effects: [{condition: shaken}]
      - id: trick
        label: Trap him here with a dinner, on loan
        cost: {supplies: 2}
        text: >
          He stares at the empty plate. He has nothing left to pay with, and cannot leave owing. "That
          was a wicked thing to do," he says, tying the knot. "When will you be back this way?"
        effects: [{flag: clurian-spade-kept}, {grit: 1}]

  - id: clurian-plough
    kind: encounter
    title: What the Plough Turned Up
    where: [clurian, hills]
    tags: [machine, treasure]
    text: >
      A ploughwoman has struck a rocket. It lies in the furrow with one fin bare, a thousand years old,
      and the knock has set a red lamp blinking beside its hatch. The blinks are getting closer together.
      Its nose points at her farmhouse.

      "Anything in it is yours," she calls, from behind a tree, "so long as it doesn't go that way."
    choices:
      - id: hatch
        label: Pick the hatch before the lamp speeds up
        check: {skill: locks, difficulty: average, timed: true}
        success:
          text: >
            Inside is a switch marked ON, which {hero} reconsiders, and a locker that nobody has opened
            since the Packing.
          effects: [{loot: fine}]
        failure:
          text: >
            The lamp stops blinking. The rocket leaves, straight up, with {hero} standing in the exhaust.
          effects: [{harm: light}, {condition: deafened}]
      - id: ride
        label: Ride the rocket to shorten your road
        check: {skill: piloting, difficulty: difficult}
        success:
          text: >
            You cross two parishes at the height of a gatepost, ploughing as you go, and step off into
            a haystack as the fuel gives out.
          effects: [{haste: 4}, {deed: "You rode a thousand-year-old rocket across the Allotments."}]
        failure:
          text: >
            It goes a mile in the wrong direction, and then into a pond.
          effects: [{harm-all: light}, {haste: -1}]
      - id: reach
        label: Reach through the hull and feel about
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} draws out a fuse, and the lamp dies. A second dip brings up something better.
          effects: [{loot: fine}]
        failure:
          text: >
            {hero} takes hold of a live cable, and is thrown across three furrows.
          effects: [{harm: light}]
      - id: bury
        label: Help her to bury it again
        text: >
          Under a yard of earth you can hardly see the blinking. "That's what Mother did," she says,
          and gives you bread and cheese.
        effects: [{haste: -1}, {supplies: 1}]
      - id: lever
        label: Lever its nose round, away from the house
        check: {skill: might, difficulty: average, timed: true}
        success:
          text: >
            {hero} gets a gatepost under it and heaves. It goes off across the fallow and bursts on a
            hill, and you spend a happy hour picking up what it was carrying.
          effects: [{loot: common}, {coin: 4}]
        failure:
          text: >
            It has shifted one yard when it fires. It misses the house and takes the dairy, and {hero} is
            blown through the hedge.
          effects: [{harm: light}, {condition: deafened}]

  - id: clurian-orange-sky
    kind: encounter
    title: The Weather-Wife
    where: [clurian, plains]
    when: {day: 6, not: {at: sea}}
    tags: [cosmos]
    text: >
      Under a cloudless sky, a woman is putting saucepans over her cabbages. "Nails by three o'clock," she
      says. "The Cosmos took a town last week and unpicked it, and it has to come down somewhere." She has
      a stone barn, and will let you in for a consideration.

      Out on the open road, a file of refugee children is walking behind their teacher, holding a rope.
      They are too far off to hear a shout. High above them, something twinkles.
    choices:
      - id: barn
        label: Pay for the barn, and stay safe
        cost: {coin: 2}
        text: >
          At three it begins, like a thousand carpenters. She talks loudly all through it, about everyone
          in the district. When you go on, there is a length of rope nailed to the road, and small
          footprints scattering to a culvert. You do not count them.
        effects: [{rumour: 1}]
      - id: run
        label: Run out, and get the children under cover
        check: {skill: endurance, difficulty: average, timed: true}
        success:
          text: >
            {hero} takes the end of the rope and tows the whole school into a culvert. Behind the last
            child, the road grows a coat of iron bristles.
          effects: [{standing: {clurian: 1}}, {haste: 1}, {deed: "You ran a school out from under a rain of nails."}]
        failure:
          text: >
            You reach them in the open. Tacks come first, and then the six-inch. You lie on top of the
            children until it stops, and none of them is scratched.
          effects: [{harm-all: light}, {standing: {clurian: 1}}]
      - id: door
        label: Take her barn door, and carry it over them
        cost: {harm: graze}
        text: >
          She curses you across two fields. The children walk under it in a clump, singing their tables,
          while it grows heavier with every step. Afterwards you sell the nails.
        effects: [{coin: 2}, {haste: -2}]
      - id: sniff
        label: Smell where the shower will miss
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: average}
        success:
          text: >
            {hero} herds the school into the middle of a turnip field. The ironmongery comes down on all
            four hedges. The weather-wife asks humbly how it is done, and trades you her own forecasts.
          effects: [{standing: {clurian: 1}}, {foresee: 2}]
        failure:
          text: >
            The children are just inside the dry patch. {hero} is just outside it, and stops a door knocker.
          effects: [{harm: serious}]

  - id: clurian-winter-wheat
    kind: encounter
    title: Winter Wheat
    where: [clurian, plains]
    when: {doom: 50}
    tags: [cosmos]
    text: >
      The far end of the field is gone. The furrows run out over an edge, into plum-coloured night,
      and a line of Clurians is walking down them sowing. They have roped their clothes on. At the
      brink each turns, steps over one row, and starts back. The seed is for next summer.

      "We're short a pair of hands," says the foreman. "Or if you're hungry, say. It's the same sack."
    choices:
      - id: sow
        label: Sow a row to the brink, to hold the land
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The last handful floats off among the planets. But the harrowed ground holds that night,
            and the next, while the pasture on both sides goes up.
          effects: [{doom: -1}, {flag: clurian-wheat-sown}]
        failure:
          text: >
            {hero} looks over the edge into the stars, and has to be led back by the rope, still scattering.
          effects: [{condition: star-sick}, {flag: clurian-wheat-sown}]
      - id: eat
        label: Take their seed corn to eat
        text: >
          He fills your bags himself. Then he paces off the last three rows, and tells those sowers
          that they can go in.
        effects: [{supplies: 4}]

  - id: clurian-hedge-tiger
    kind: encounter
    title: The Bait
    where: [clurian, forest]
    tags: [beast, dark]
    text: >
      At dusk you come on a stout man tied to a stake, ringing a bell. A comb tiger has been taking the
      village's children, he explains, and it took his, so he offered to be the bait. His brothers are up
      that elm with the gun.

      You look. The gun lies at the foot of the elm, and the brothers have run. Violet stripes slide
      behind the hedge. "Don't you untie me," he says. "It has to be tonight."
    choices:
      - id: stand
        label: Stand over him, and fight the tiger
        fight:
          foes: [comb-tiger]
          range: close
          won:
            text: >
              He rings the bell throughout, and goes on after it is dead, until you take it from him. He
              will not touch the bounty.
            effects: [{coin: 6}, {deed: "You killed the tiger that took a village's children."}]
      - id: gun
        label: Dive for the gun, and shoot it as it springs
        check: {skill: shooting, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} fires lying down, as it clears the hedge. It lands dead across the stout man's feet. He
            says that you had better keep the gun.
          effects: [{item: blunderbuss}, {coin: 3}]
        failure:
          text: >
            The hammer falls on an empty pan. The tiger turns from the stake to {hero}.
          fight: {foes: [comb-tiger], range: close, ambush: foes}
      - id: untie
        label: Cut him loose, and leave it your food
        cost: {supplies: 2}
        text: >
          You drag him home fighting, while the tiger eats your bacon. His wife opens the door, with the
          other child on her hip. She had not been told where he was.
        effects: [{standing: {clurian: 1}}]
      - id: behind
        label: Let it stalk him, and bite it from behind
        when: {heritage: anuran}
        check: {skill: bite-from-behind, difficulty: average}
        success:
          text: >
            {hero} waits until it has gathered itself, a yard from the man's face, and bites through the
            spine. The musk gland alone is worth the bounty.
          effects: [{item: musk-gland}]
        failure:
          text: >
            It hears a twig, and rakes {hero} with its hindmost claws before it turns.
          effects: [{harm: light}]
          fight: {foes: [comb-tiger], range: close}
