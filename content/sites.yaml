sites:
  - id: governors-house
    name: The Governor's House
    kind: landmark
    hex: "1210"
    text: >
      A brass dome rises from the hill, as tall as weather. Inside, pistons like factory chimneys stand at half
      stroke around a committee table. There are nine chairs, nine empty sockets and a jug of water. A voice under
      the floor asks whether you are here for the meeting.
  - id: layover
    name: Layover
    kind: town
    hex: "1410"
    people: tellurian
    text: >
      Silver sky-ships nod at their masts above a town built entirely of temporary huts. Some of the huts are three
      centuries old. A suitcase stands ready inside every door, and the departures board says DELAYED in letters
      that have been regilded many times. Someone offers you what she claims is coffee.
  - id: zug-azzam
    name: Zug-Azzam
    kind: town
    hex: "1707"
    people: xagzan
    text: >
      Low black houses lie about the glass plain, without a stair among them. Robed citizens stroll with two fingers
      on their wrists. A sign asks you to cough before turning corners. In the square a woman lights her stove with
      a word, winces, and writes the cost in a little book.
  - id: great-blomb
    name: Great Blomb
    kind: town
    hex: "0816"
    people: anuran
    text: >
      You feel the town in your ribs a mile before you see it. Mud domes crowd the water like buns in a tin, and on
      each a householder is swelling up for the evening's legislation. Three strangers tell you that you look thin.
      A fourth has got behind you.
  - id: sill
    name: Sill
    kind: town
    hex: "0804"
    people: grotto-kin
    text: >
      A guest ladder takes you down to a street of smooth, unbroken stone, lit by shelves of fungus. People step out
      of the walls with their shopping. Nobody speaks, yet a child laughs at what you were thinking. Somewhere far
      off a door slams, and all the old people flinch.
  - id: pottle-cross
    name: Pottle Cross
    kind: town
    hex: "0909"
    people: clurian
    text: >
      Four roads meet at a well among crooked, flour-dusted houses. Everyone wears a fringe of knotted cords, and
      keeps feeling them to see that they are tied. Before you reach the market, a row of Aunts on a bench has
      settled whose you are and what is wrong with you.
  - id: already
    name: Already
    kind: town
    hex: "0510"
    people: mantic
    text: >
      Thin white houses stand above the sea, with cushions tied to all their corners. Your rooms are booked and your
      bill is made out, including a breakage. A very tall man with his arm in a sling says that he forgives you,
      then steps back and trips over your baggage.
  - id: port-punctual
    name: Port Punctual
    kind: town
    hex: "1317"
    people: automaton
    text: >
      Cranes swing over a spotless harbour forty feet above dry salt. Brass dockers lower a crate to where a deck
      should be, watch it smash, and tick it off. A loudspeaker regrets that the sea is running three hundred and
      eleven years late, and thanks you for your patience.
  - id: tchakka-rock
    name: Tchakka Rock
    kind: town
    hex: "1713"
    people: lacertilian
    text: >
      A red crag stands out of the desert, cut into ledges, and on every ledge lie warriors in order of rank.
      Colours run across them like wind over barley. The sentry announces that he is afraid of nothing except two
      things, and turns faintly yellow as he thinks of them.
  - id: ibid
    name: Ibid
    kind: town
    hex: "1303"
    people: great-brain
    text: >
      Colleges of blue ice lean on the lip of a glacier, steaming with thought. Enormous heads go by on litters,
      wrapped in wet towels and cutting one another dead. The porter asks who has cited you. Beneath him, the woman
      holding him up mouths directions to the inn.
  - id: mooring-mast
    name: The Mooring Mast
    kind: landmark
    hex: "1206"
    text: >
      Six hundred feet of black girder rise from the hilltop, with a rocket cruiser tethered by the nose. Marines in
      fishbowl helmets drill beneath it. They have painted a blue planet on the mess hut, working from a
      description, and each touches it on the way in to dinner.
  - id: lost-property
    name: Lost Property
    kind: landmark
    hex: "1513"
    text: >
      A windowless warehouse stands in the sand, with a bell on the counter. Behind it, shelves of arms, wigs,
      voices and faces run back into the dark, all neatly ticketed. The attendant looks just like someone you met
      last week, except that his hands do not match.
  - id: counting-barge
    name: The Counting Barge
    kind: landmark
    hex: "0913"
    text: >
      A gilded barge crawls over the grass on rollers, hauled by people who missed a payment. Clerks keep the decks
      wet with watering cans. Through the stern windows you see hundreds of jam jars, each with a luggage label,
      each packed in straw for a long journey.
  - id: illegal-orchard
    name: The Illegal Orchard
    kind: landmark
    hex: "1509"
    people: tellurian
    text: >
      Under an acre of camouflage netting stand sixty pear trees, labelled as aerials. Their owners tend them in
      dark glasses and do not use surnames. One tree has a swing. A man with earth on his knees tells you quickly
      that it can all be taken down in ten minutes.
  - id: dispatch
    name: Dispatch
    kind: landmark
    hex: "1411"
    people: tellurian
    text: >
      A tin hut crouches beneath a wire dish as wide as a lake. Benches face the loudspeaker, worn hollow by people
      who come each night to hear Head Office say "Stand by." Round the back you notice a cot, a kettle and a large
      jar of throat lozenges.
  - id: the-tug
    name: The Tug
    kind: landmark
    hex: "1610"
    people: tellurian
    text: >
      The ship that brought the crew stands on three fins, a quarter of a mile high and polished as far up as
      ladders go. Racing pylons ring her feet. Every seat aboard has been reserved for twelve generations, and
      swallows are flying in and out of the main jet.
  - id: savings-vault
    name: The Savings Vault
    kind: landmark
    hex: "1606"
    people: xagzan
    text: >
      A ramp slopes gently into the glass, toward a door covered with wax ears. They turn as you approach. Old
      people in felt slippers wait outside, holding flowers. Through the soles of your feet comes a slow, soft
      thudding, like many drums beaten by one hand.
  - id: spenders-floor
    name: The Spenders' Floor
    kind: landmark
    hex: "1608"
    people: xagzan
    text: >
      Paper lanterns hang on nothing above a circle of scuffed glass. Young Xagzan are dancing there, flat out,
      throwing away whole afternoons of their old age. One conjures a flock of burning flamingos merely to impress a
      girl. At the edge, their parents sit counting under their breath.
  - id: shut-gate
    name: The Shut Gate
    kind: landmark
    hex: "1808"
    people: xagzan
    text: >
      The greatest of the gates is plugged with black ice, and the cold makes your teeth ring. Near the bottom is a
      hole, frozen over again, just wide enough for a man and a girl to crawl through. Deep in the ice you can make
      out street lamps.
  - id: common-pond
    name: The Common Pond
    kind: landmark
    hex: "0715"
    people: anuran
    text: >
      The whole next generation of Anurans is here, in eleven acres of warm jelly. Nurses wade about with parasols,
      telling everyone to stop wriggling. Adults line the bank, each privately sure of a resemblance. Along the
      waterline runs a thin white crust, which a nurse scuffs out as you look.
  - id: the-stump
    name: The Stump
    kind: landmark
    hex: "0814"
    people: anuran
    text: >
      The tree was felled before the Packing, and what remains seats four thousand. Its rings serve as rows, with
      the oldest families on the oldest years. The speaker's place in the middle has a high iron backplate, deeply
      dented with the marks of teeth.
  - id: great-bung
    name: The Great Bung
    kind: landmark
    hex: "0915"
    people: anuran
    text: >
      A cork the size of a gasworks is wedged in a gap between two mudbanks. West of it lies all the water; east,
      the ground falls away white and dry. A chain hangs from the top. The keeper says that it is a natural
      formation, and so is the chain.
  - id: the-door
    name: The Door
    kind: landmark
    hex: "0805"
    people: grotto-kin
    text: >
      In a cavern wall, built by people who need none, stands a plain door three centuries old. It was put there to
      mean that someone wished to be left alone. Youngsters come to admire the hinges. Cold air is drawn under it,
      steadily, toward somewhere much lower down.
  - id: letting-go
    name: The Letting-Go
    kind: landmark
    hex: "0706"
    people: grotto-kin
    text: >
      The floor of this round cave is polished by knees. A family is gathered at the centre, holding an old man by
      the wrists; he is already in the stone to his chest. They have been here two days. Nobody is hurrying them,
      and someone has brought sandwiches.
  - id: the-underside
    name: The Underside
    kind: landmark
    hex: "0905"
    people: grotto-kin
    text: >
      A shaft drops through the mountain's root, past soil, past girders, past a layer of old newspaper. At the very
      bottom is a coin of starlight. You let a pebble fall, and after a long time something down there thinks, quite
      distinctly, that it wishes you wouldn't.
  - id: dabbery-mill
    name: Dabbery Mill
    kind: landmark
    hex: "0808"
    people: clurian
    text: >
      The mill's sails are cut from a rocket's parachute, and the flour comes out pink. Whatever else is packed or
      lost, the Dabberys' long table stays in the yard. In the middle of it is a clear space, about the size of a
      large dish, which somebody dusts every day.
  - id: knot-barn
    name: The Knot Barn
    kind: landmark
    hex: "1008"
    people: clurian
    text: >
      Every birth, marriage and borrowed ladder since the Packing hangs from these rafters in coloured string.
      Archivists swing through it in slings. Lately they work all night, retying, with bleeding fingers, and still
      there comes a soft patter from the back as somebody's ancestors let go.
  - id: pottle-hall
    name: Pottle Hall
    kind: landmark
    hex: "0911"
    people: clurian
    text: >
      The farmhouse has gained a room for every wedding, and now covers nine acres. Geese patrol the corridors. In
      one upper window an old man sits with a telescope trained on the distant sails of Dabbery Mill, in order, he
      shouts down, to keep an eye on them.
  - id: early-graves
    name: The Early Graves
    kind: landmark
    hex: "0608"
    people: mantic
    text: >
      Each headstone on this pleasant hill bears both its dates, and most of the owners are here weeding. They trade
      cuttings and try their plots for size. The newest rows have a birthday, a dash, and then a patch where the
      mason has started several times and given up.
  - id: house-of-surprises
    name: The House of Surprises
    kind: landmark
    hex: "0610"
    people: mantic
    text: >
      A lopsided pavilion stands in the woods, full of trapdoors worked by dice and a blindfolded goat. Mantics pay
      to walk through it, hoping. They come out one by one, ducking the last boxing glove without looking, and thank
      the proprietor so kindly that she could scream.
  - id: tomorrow-light
    name: Tomorrow Light
    kind: landmark
    hex: "0612"
    people: mantic
    text: >
      The lighthouse stands on a black rock, shining on the places where ships will be wrecked. A rail runs round
      the top, with one bar loose. On the stones below, someone has chalked the outline of a body, and visitors have
      already begun leaving flowers.
  - id: long-pier
    name: The Long Pier
    kind: landmark
    hex: "1216"
    people: automaton
    text: >
      Two miles of iron pier stride out over the salt, with slot machines all the way. At the far end something is
      kept in a cage, ringed with loudspeakers. The legs of the pier are scarred to twice your height, as if by very
      large tin-openers.
  - id: waiting-room
    name: The Waiting Room
    kind: landmark
    hex: "1415"
    people: automaton
    text: >
      Five hundred Automatons sit in rows beneath a station clock, switched off until the sea comes back. Each has a
      ticket in its hatband and a note about how it likes to be woken. A caretaker dusts them in turn. Two in the
      third row are holding hands.
  - id: dry-dock
    name: The Dry Dock
    kind: landmark
    hex: "1517"
    people: automaton
    text: >
      Thirty steamers stand on blocks, in the one place here that was meant to be dry. The Idle have moved in
      beneath them. You pass a crane doing watercolours and a pile-driver with a violin. A stoker shows you his
      stamp collection, which is one stamp.
  - id: field-of-tails
    name: The Field of Tails
    kind: landmark
    hex: "1712"
    people: lacertilian
    text: >
      Every tail lost in an honest duel is planted here upright, with a label. The fresh ones still twitch when
      their conquerors walk by. A broad trail has been ploughed straight through the rows, and along the bottom of
      it the sand has melted into beads.
  - id: paint-wells
    name: The Paint Wells
    kind: landmark
    hex: "1612"
    people: lacertilian
    text: >
      Pools of blue, ochre and arsenic green plop among the rocks. Young warriors climb out coated in permanent
      calm, and stand about saying untrue things to each other, giggling. Behind a boulder is a private pool, with a
      path worn to it by someone heavy who uses a stick.
  - id: warm-canyon
    name: The Warm Canyon
    kind: landmark
    hex: "1614"
    people: lacertilian
    text: >
      The walls of this canyon are warm as a loaf, even before dawn. Broken lances litter the entrance. Farther in,
      a blue glow swells and fades at the pace of breathing, and between breaths you hear a great many very small
      things tapping.
  - id: examination-hall
    name: The Examination Hall
    kind: landmark
    hex: "1204"
    people: great-brain
    text: >
      Three hundred padded cups rise in tiers around a pit of ice, each shaped to a particular head. Gutters carry
      off the melt during difficult cases. Behind the judges a red lever stands upright in the floor, and the whole
      glacier groans against it like a dog on a lead.
  - id: bearers-rest
    name: The Bearers' Rest
    kind: landmark
    hex: "1305"
    people: great-brain
    text: >
      The tavern has a rack outside for employers. Within, broad people with flat-topped shoulders soak their feet
      and talk in low voices. A blackboard is turned to the wall as you enter, but you glimpse a strike ballot, the
      darts scores and some remarkably advanced calculus.
  - id: the-errata
    name: The Errata
    kind: landmark
    hex: "1404"
    people: great-brain
    text: >
      Every mistake made at Ibid is lowered into this crevasse at night. You look down through clear ice at square
      wheels, a clockwork husband and tons of paper. One bundle, about forty years deep, has been tied with ribbon
      and weighted far more heavily than the rest.
  - id: goods-inward
    name: Goods Inward
    kind: gate
    hex: "1806"
    people: xagzan
    text: >
      A ring of green metal stands on edge, tall enough to admit a cathedral. The air inside it wobbles like aspic.
      Rain is blowing through from somewhere else, and a Xagzan attendant in a deckchair asks you to keep your
      elbows in and think of your own shape.
  - id: tradesmens-gate
    name: The Tradesmen's Gate
    kind: gate
    hex: "0607"
    text: >
      This warp gate is hidden behind a hedge, and has a boot scraper. Ivy has grown in at one side and, you are
      told, comes out in the desert. A bird flies through as you watch, leaving its song to follow a few seconds
      later.
  - id: wet-gate
    name: The Wet Gate
    kind: gate
    hex: "1016"
    text: >
      The ring leans in the mud, sunk to a third of its height. Dry sand trickles from its upper rim. Anuran
      children are daring each other to put their heads through, and one has come back with a sunburn and somebody
      else's hat.
  - id: returns-gate
    name: The Returns Gate
    kind: gate
    hex: "1913"
    text: >
      Crates are heaped around the humming ring, all sent back a thousand years ago as faulty. Some still kick. A
      path has been cleared between them to the threshold, where a strand of ivy hangs out of empty air, dying of
      thirst.
  - id: coal-hole
    name: The Coal Hole
    kind: under-road
    hex: "0904"
    people: grotto-kin
    text: >
      An iron chute wide enough for wagons slants into the fungus. Below it a tiled road runs off under the world,
      with a white line down the middle. The Grotto Kin toll-keeper has fallen asleep, and is slowly sinking through
      her stool.
  - id: manhole-nine
    name: Manhole Nine
    kind: under-road
    hex: "1111"
    text: >
      A round iron lid, sixty feet across, lies in the hillside with sheep on it. A smaller lid has been cut in
      that, and a smaller in that. You lift the last and find rungs, a smell of warm dust, and a notice about not
      leaving tools behind.
  - id: the-draught
    name: The Draught
    kind: under-road
    hex: "1711"
    text: >
      Cold air roars from a grating in the canyon floor, holding several hats permanently aloft. Desert people bring
      their butter here. One bar has been bent aside, and beyond it a line of dim green bulbs leads away beneath the
      rock.
  - id: the-plughole
    name: The Plughole
    kind: under-road
    hex: "0713"
    text: >
      The marsh turns slowly around a brass-rimmed hole and pours over the edge. A spiral stair goes down the
      middle, quite dry. At the top someone has provided a stand of umbrellas, with a request that you leave them at
      the other end.
  - id: mail-rocket
    name: The Mail Rocket
    kind: delve
    hex: "1407"
    people: tellurian
    tags: [derelict]
    wanders: 2
    text: >
      A red rocket is buried to its shoulders in the ground, with its hatch hanging open. Envelopes blow about the
      crater. From inside comes the thump of a sorting machine, which has had nothing new for centuries and has
      begun to classify whatever walks in.
  - id: model-home
    name: The Model Home
    kind: landmark
    hex: "1312"
    people: tellurian
    wanders: 1
    text: >
      A Tellurian bungalow stands alone behind a picket fence, built to show the passengers how they would live on
      arrival. A plaster family sits at breakfast. Someone has been coming in to change the flowers, and has lately
      knitted the plaster boy a scarf.
  - id: gatecutters-camp
    name: The Gatecutters' Camp
    kind: delve
    hex: "1905"
    people: xagzan
    tags: [ruin]
    wanders: 2
    text: >
      The engineers practised here before they cut the real gates. Their barracks is full of holes that lead to
      other parts of the barracks. Through the front door you can see a corridor, a ceiling, and a band of
      travellers from behind, looking in at a door.
  - id: the-splash
    name: The Splash
    kind: landmark
    hex: "2008"
    people: xagzan
    wanders: 2
    text: >
      Something struck the plain while it was molten, and the splash has stood ever since, a crown of glass two
      hundred feet high. One drop hangs above it, still falling. A family has come with a ruler, as it does every
      year, to see how far.
  - id: pumping-station
    name: The Pumping Station
    kind: delve
    hex: "0616"
    people: anuran
    tags: [ruin]
    wanders: 1
    text: >
      A brick palace is sinking by one corner, with ferns in its chimneys. The beam engine inside still gives a
      stroke about once an hour, and each time the building coughs up a quantity of mud and small bones. Wets and
      Damps have both chalked slogans on it.
  - id: bottled-fleet
    name: The Bottled Fleet
    kind: delve
    hex: "0413"
    people: anuran
    tags: [derelict]
    wanders: 1
    text: >
      Three warships were packed for the journey in glass bottles, at full size, and have washed up together. One
      cork has been gnawed through. You can see hammocks, cannon and a table laid for the admiral, and a clean
      streak where something has wiped the glass to look out.
  - id: spore-cathedral
    name: The Spore Cathedral
    kind: delve
    hex: "0604"
    people: grotto-kin
    tags: [cavern]
    wanders: 1
    text: >
      One hollow toadstool has filled the cavern, with aisles, galleries and a kind of pulpit. It grew around a
      hermit and took up his ideas. As you enter, pale shapes bud from the pews, roughly your size, and shuffle
      along to make room.
  - id: the-packing
    name: The Packing
    kind: delve
    hex: "1005"
    people: grotto-kin
    tags: [cavern]
    wanders: 1
    text: >
      A landslip has opened a cave stuffed with white, squeaking pellets as big as pillows. They were put in to stop
      the mountains rattling. Tunnels wind away through them, and here and there you glimpse the corner of something
      fragile that nobody ever took out.
  - id: seed-ark
    name: The Seed Ark
    kind: delve
    hex: "1107"
    people: clurian
    tags: [derelict]
    wanders: 2
    text: >
      A steel barn lies under the turf, holding every crop meant for the new sun. The cooling has failed. Roots have
      forced the doors from within, and a marrow of a kind unknown to you has got as far as the road, dragging a
      length of chain.
  - id: halfway-inn
    name: The Halfway Inn
    kind: landmark
    hex: "0711"
    people: clurian
    wanders: 2
    text: >
      The inn stands on wheels, because the landlady promised her father it would always be halfway between the
      centre and the rim. She has had to move it four times since spring. Regulars trudge along behind with their
      own mugs, complaining about the distance.
  - id: drowned-observatory
    name: The Drowned Observatory
    kind: delve
    hex: "0311"
    people: mantic
    tags: [ruin]
    wanders: 1
    text: >
      A green dome breaks the water, with its telescope raised like a swimmer's arm. The astronomers saw the wave
      coming by eleven years, and made the place watertight. Lamps are still burning on the lower floors. The
      telescope turns, dips, and has a look at you.
  - id: unbuilt-city
    name: The Unbuilt City
    kind: landmark
    hex: "0406"
    people: mantic
    wanders: 2
    text: >
      Pegs and string mark out avenues among the trees. The Mantics foresaw that a great city here would burn down,
      and saved themselves the trouble. Former future residents come to stroll about it, and a woman is standing in
      some nettles, missing her kitchen.
  - id: stranded-liner
    name: The Stranded Liner
    kind: delve
    hex: "1214"
    people: automaton
    tags: [derelict]
    wanders: 2
    text: >
      Four funnels lean against the sky, above a hull bearded with salt. A gangway has been lengthened with ladders
      until it reaches the ground. Dance music is coming from the saloon, and a steward at the rail calls down that
      you are just in time for the drill.
  - id: diving-bell
    name: The Diving Bell
    kind: landmark
    hex: "1118"
    people: automaton
    wanders: 1
    text: >
      An iron bell sits on the dry sea bed, with its hose lying slack beside it. A face appears at the porthole. The
      diver holds up a slate to say that he cannot come out until he gets the signal, and asks how things are on the
      surface.
  - id: kneeling-colossus
    name: The Kneeling Colossus
    kind: delve
    hex: "2011"
    people: lacertilian
    tags: [derelict]
    wanders: 2
    text: >
      A fighting machine as tall as a cliff has gone down on one knee, holding out its sword hilt first. Nobody was
      ever big enough to accept the surrender. There is a hatch in the heel, and high in the helmet a red light is
      still waiting.
  - id: singing-kilns
    name: The Singing Kilns
    kind: delve
    hex: "1816"
    people: lacertilian
    tags: [ruin]
    wanders: 1
    text: >
      Clay towers stand in a ring, each moaning its own note in the wind. An extinct clan baked its champions here
      to keep them for later. The doors are bricked up and dated, and from the nearest, bricks have been pushed out
      onto the ground.
  - id: thinking-engine
    name: The Thinking Engine
    kind: delve
    hex: "1102"
    people: great-brain
    tags: [derelict]
    wanders: 1
    text: >
      A mile of valves glows under the ice, built to settle an argument whose parties have died. Paper tape spills
      from the entrance in drifts. You pick up the newest end and read that it has the answer, and would like
      someone to come in and sit down first.
  - id: frozen-expedition
    name: The Frozen Expedition
    kind: delve
    hex: "1502"
    people: great-brain
    tags: [cavern]
    wanders: 1
    text: >
      A line of sledges leads into a blue cave, each bearing a frozen professor who points in a different direction.
      The harnesses are empty and neatly coiled. Scratched by the entrance is a message from the bearers, saying
      that they have gone to get help, or at any rate gone.
