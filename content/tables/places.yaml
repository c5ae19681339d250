tables:
  - id: ruin
    name: A ruin
    about: A whole ruin, with a tenant, a danger and a prize.
    rows:
      - "[ruin-kind] stands here, [ruin-state]. It is home to [tenant]. Beware of [hazard]. A search of [room] turns up [treasure]."
      - "You find [ruin-kind], [ruin-state]. The way in is [entrance]. Just inside, you meet with [hazard]. Further on, you come upon [tenant]. The prize is [treasure]."
  - id: ruin-kind
    name: Kinds of ruin
    about: What it was built as.
    rows: [a rain factory, a customs shed for the warp gates, a rocket foundry, a seaside hotel,
      a polling station, a depot for spare hills, a lighthouse, a school for Automatons,
      a freighter's stern half, a wind-winding house, an observatory, a seed vault, a dance hall,
      a quarantine station, a monorail terminus, a duelling academy, a bank of heartbeats,
      a pumping station, a prison for machines, a temple to the old sun, a wireless mast,
      a packing-case the size of a town hall, a lamp-wick store, a zoo, a hospital for giants,
      a canning works, an embassy of Xag, a fort built facing the wrong way, a public baths,
      a showroom for other worlds]
  - id: ruin-state
    name: States of ruin
    about: What has become of it.
    rows:
      - lying on its side at the end of a long furrow
      - buried to the gutters in salt
      - cut cleanly in two, with the halves a yard apart
      - held together by one enormous vine
      - still lit, and still ticking
      - floating a foot above its foundations
      - wrapped in the original brown paper
      - turned to green glass on the side toward the gates
      - full to the ceilings with clear water
      - freshly painted by persons unknown
      - taken apart and laid out in rows
      - furred with frost in all weathers
      - sinking by a storey a year
      - thatched over by nesting birds
      - burnt out, except for the curtains
      - chained to the ground at all four corners
      - inside a second and larger ruin
      - leaning on a crutch made from a mast
      - scribbled all over with one long sum
      - decked with bunting for an opening that never came
      - riddled with perfectly square holes
      - turning slowly to follow the Lamp
      - barricaded from the outside
      - half swallowed by a barnacle
      - breathing
  - id: entrance
    name: Ways in
    about: How a place is entered.
    rows:
      - a revolving door that has not stopped since the Stop
      - the chimney, which has a handrail
      - a hatch marked NOT AN ENTRANCE in nine scripts
      - a hole made by something leaving
      - a turnstile that takes teeth
      - a laundry chute, from the bottom
      - the mouth of the founder's statue
      - an airlock with somebody's sleeve caught in it
      - a door painted on the wall, which the Grotto Kin have worn smooth
      - along a fallen mast, over a long drop
      - under a pond
      - a lift worked by a counterweight of skulls and tinned fruit
      - a gap that opens each time the building exhales
      - the front door, where you are expected
      - a cat flap, for a very large cat
      - a rope ladder that is being slowly drawn up
  - id: room
    name: Rooms
    about: One chamber of a ruin or a wreck.
    rows:
      - a cloakroom with every peg taken
      - a gallery of dials that all read EMPTY
      - a dormitory of bunks nine high
      - a kitchen where one pot still simmers
      - a shaft with the stairs stacked at the bottom
      - a map room whose map is losing its edges too
      - a nursery for valves
      - a hall of pillars that stop short of the roof
      - a cold store hung with unused snow
      - a chapel made over into a squash court
      - an office drifted deep in carbon paper
      - a greenhouse that has gone over to the enemy
      - a tank with a ladder on the inside only
      - a ballroom with the furniture all at the west end
      - a corridor that narrows to a keyhole
      - a workshop of half-made hands
      - a theatre with dummies in the good seats
      - a boiler room as cold as a church
      - a cell papered with calendars
      - a sorting room of undelivered parcels
      - a room built entirely of doors
      - a laboratory with one clean beaker
      - a lift stuck between two seasons
      - a mess hall laid for a birthday
      - an armoury of empty outlines
      - a crawlway lined with children's drawings
      - a vault that was locked from within
      - a cistern crossed by stepping stones that bob
      - a listening post with the earphones still warm
      - a scale model of the room that you have just left
  - id: tenant
    name: Tenants
    about: Who lives in a ruin now.
    rows:
      - a caretaker who has not been told
      - three families of refugees and a chalk line
      - a colony of bolt-mites with a queen like a bathtub
      - deserters who have taken up pottery
      - a Great Brain whose bearer went out for milk
      - a floor polisher that has tasted blood
      - the descendants of a guided tour
      - a hermit who charges admission
      - smugglers, asleep in shifts in one bed
      - a lantern ray too big now for the way it came in
      - an Automaton choir with no top notes
      - a Mantic who has come to be found dead
      - feral filing clerks
      - a bride, still fairly hopeful
      - a fungus that does impressions
      - the Receiver's valuers, sticking labels on things
      - two old enemies who share a stove
      - a drommet that has learnt the doors
      - runaway children with a constitution
      - the recorded voice of the manager
      - a Lacertilian regrowing her tail in private
      - something that leaves the washing-up done
      - a salvage crew who have dug themselves in
      - bees, in the shape of the last occupant
      - a sentry relieved every century
  - id: hazard
    name: Hazards
    about: Traps, and things that have become traps.
    rows:
      - a floor held up by habit
      - a ray that sweeps the hall at knee height
      - a pocket of no air, with dead moths round the edge
      - a fire drill with live fire
      - a staircase that folds flat for cleaning
      - a puddle with a cable in it
      - a machine that wraps and labels whatever passes
      - spores that make you confident
      - a door that shuts faster each time
      - a patch where things fall sideways
      - a thousand-year-old stack of tins
      - a welcome mat over a shaft
      - a steam whistle that can stop a heart
      - a magnet that wants your fillings
      - a fan as wide as the passage, resting
      - a gas that smells of your childhood
      - a chandelier on its last thread
      - a conveyor belt to the furnace
      - a mirror that keeps what it is shown
      - a spring wound tight since the Packing
      - ice as clear as an open window
      - a medical cabinet that insists
      - a tripwire tied to a gong tied to something asleep
      - a sump of glue
      - a small warp gate, at head height
      - a ceiling that comes down to be dusted
      - rungs that have been sawn and painted over
      - a loudspeaker that gives wrong directions kindly
      - a drift of ball bearings
      - a notice too interesting to stop reading
  - id: village
    name: A village
    about: A whole settlement, with a custom and a worry.
    rows:
      - "[village-name] is built [village-site], and lives by [livelihood]. Here [custom]. Just now, [village-worry]."
  - id: village-name
    name: Village names
    about: What it says on the signpost.
    rows: [Nether Rivet, Much Owing, Dunmoving, Skid End, Little Ballast, Upper Gasket, Stopgap,
      Cold Supper, Long Division, Tether, Great Sundry, Wet Parcel, Halfway Back, Pending,
      Old Forwarding, Crate, Market Grommet, Second Thoughts, Lower Case, Saint Spanner, Overleaf,
      Bide-a-Bit, Three Buttons, Lampside, Slack, Toad-in-Common, Far Enough, Middle Shelf,
      Fallen Arches, Hitherto]
  - id: village-site
    name: Village sites
    about: Where a settlement has put itself.
    rows: [in the bell of a rocket nozzle, on rollers, along both sides of one long table,
      under a stranded hull, up the rungs of a pylon, round a hole that blows warm,
      on stilts over a lake that left, in the lee of a giant dropped glove, out of suitcases,
      on a bridge with no ends, inside the letters of a fallen sign, in nets slung across a gorge,
      on the back of something hibernating, in a spiral to confuse the wind,
      from the plans for a different village, on the only hill that did not skid]
  - id: livelihood
    name: Livelihoods
    about: What a settlement lives on.
    rows: [straightening nails, milking drommets at arm's length, mining a buried library for fuel,
      putting up travellers whom it has misdirected, smoking eels, growing corks,
      plaiting rope from its own hair, catching what falls off sky-ships, bottling echoes,
      taking in other villages' washing, breeding watch-geese, blowing helmets,
      a toll on a road that it moves about, pressing fungus into boots, making left-handed screws,
      being paid not to play the bagpipes]
  - id: custom
    name: Customs
    about: How things are done here.
    rows:
      - everyone is roped to one other person, drawn by lot each spring
      - it is rude to arrive without a complaint
      - the mayor is whoever last fell in the pond
      - guests are weighed on coming and going, and billed for the difference
      - nobody says the word west
      - the dead keep their votes, and a medium keeps the dead
      - all quarrels are saved up for one day a year
      - children name the adults
      - every door is locked and every key is in it
      - meals are eaten back to back
      - a lie must be told standing on one leg
      - the newest arrival settles all disputes
      - shoes are held in common
      - they lurch west together at noon, in memory of the Stop
      - bad news may only be sung
      - houses are swapped monthly, to prevent envy
      - one bed is kept made for the Governor
      - weapons must be carried by their sharp ends
      - thanks are given in writing
      - a stranger must be beaten at something before supper
      - the oldest inhabitant is kept a secret
      - marriages run for a year, with an option
      - everybody waves at the Porch Light before bed
      - anything dropped belongs to the geese
  - id: village-worry
    name: Village worries
    about: What is the matter here.
    rows:
      - the well has started asking for people by name
      - they have one sky-ship ticket and ninety people
      - the next village has arrived, and wants to be put up
      - somebody is undoing things by hand, and blaming the Cosmos
      - the schoolteacher has marched the children off somewhere safer
      - a prophet is doing very well out of them
      - the harvest has floated, and hangs just out of reach
      - pirates have ordered forty dinners for Friday
      - they have voted to leave, and cannot agree which way
      - the thing that they have always fed has stopped eating
      - an innocent man has confessed, and they like him too much to check
      - the smith has run out of things to make bolts from, except the bell
      - they have sold the same field to two armed buyers
      - nobody has been able to sleep since the Roll Call
      - a slab of somewhere else is hanging over the green
      - they think that you are the help they sent for
  - id: landmark
    name: Landmarks
    about: Something to steer by.
    rows:
      - a bolt head forty feet across, with a fresh spanner mark
      - a waterfall that was switched off in mid-air
      - a row of identical hills, numbered
      - a tree that has grown up through a pilot's seat, and lifted the pilot
      - a stone giant looking at its wrist
      - a lake with a plug chain
      - the shadow of a tower that is no longer there
      - an anchor, with its cable going straight up
      - a crater with a small flag and a smaller apology
      - a mile of picket fence round nothing
      - a dune of lost buttons
      - a signpost whose arms all point down
      - a whale's skeleton, heading west
      - a patch of night that was never collected
      - a staircase of nine hundred steps with a bench on top
      - a geyser that keeps Port Punctual time
      - a seam in the ground, stitched
      - two statues that have skidded into an embrace
      - a wood planted to spell a word too large to read
      - a cairn of bubble helmets, each with a candle
      - a rainbow with scaffolding
      - a field of sabres stuck upright, humming in the wind
      - a bus shelter
      - a cliff with a thumbprint in it
  - id: inn
    name: An inn
    about: Somewhere to stay, with its keeper and its supper.
    rows:
      - "[inn-name] is kept by [person], who [manner]. Supper is [dish], with [drink]. The talk is all of one thing. [rumour]"
  - id: inn-name
    name: Inn signs
    about: What hangs over the door.
    rows: [the Drommet and Bandage, the Loose Screw, the Four and Four, the Delayed Arrival,
      the Goose in Orbit, the Borrowed Dish, the Two Hearts, the Dropped Tail, the Last Button,
      the Jolly Bailiff, the Eel and Helmet, the Told You So, the Departure Lounge, the Bitten Arms,
      the Head and Barrow, the Dry Mermaid, the Reef Knot, the Old Sun, the Wall and Welcome,
      the World's Middle]
  - id: dish
    name: Dishes
    about: What there is to eat.
    rows: [red dumplings in their own rust, balloon melon tied to the plate, eel in a vacuum,
      drommet cheese that spits, fungus done nine ways and all grey, a thousand-year-old tinned pudding,
      salt pie with a salt crust, gnat fritters, yesterday's stew served tomorrow,
      rock-baked lizard's egg with apologies, blue mutton, a slice of barnacle,
      something in a tray with compartments, pond cake, wheat shark and chips,
      cold brain food on a bed of snow, a soup that has been going since the Stop,
      six drumsticks from one bird, candied moths, toast with a raygun shadow on it]
  - id: drink
    name: Drinks
    about: What there is to wash it down.
    rows: [burnt-root coffee, a pint of Old Sealant, pink wheat beer, cave milk,
      tea that you will be owing for, rocket fuel and lime, mud on the rocks,
      a cordial that slows the pulse, melted thesis ice, light machine oil with an olive,
      cactus gin that turns you honest, the hangover first and the wine after,
      water from the talking well, plum brandy from a disputed tree, flat ginger pop from the lifeboats,
      hot glue toddy]
  - id: sky
    name: Weather
    about: What the sky is doing.
    rows:
      - Rain falls in one place, about the size of a tablecloth, and follows the road.
      - The Glass has misted over, and somebody far up has drawn a face.
      - A warm wind goes by for the second time, carrying the same hat.
      - Snow rises from the ground, as if the world had been shaken.
      - Hail comes down threaded, like beads.
      - The Lamp is running rich, and everything has two shadows.
      - Fog lies in slabs with clear corridors between.
      - Dry lightning walks about on the ridge, looking for something.
      - It is so still that yesterday's smoke is where you left it.
      - Red dust blows off the wheat, and everyone looks healthy.
      - A thin whistle comes from the west, and all the clouds are leaning toward it.
      - Thunder goes right round the world and comes back from behind.
      - Drizzle falls, tasting faintly of pipes.
      - Frost comes at noon, in the shapes of other stars.
      - The clouds are the spare set, and still have creases.
      - Heat stands on the land like a cow.
      - Small fish fall, already salted.
      - Green and plum light ripples overhead, and hair stands out straight.
      - Soil patters down from a field that went last week.
      - A gale blows straight down.
      - The evening goes on for hours too long.
      - A rainbow has come undone at one end.
      - Sleet rattles on the inside of the Glass like rice in a jar.
      - It is a perfect day, and people keep stopping to look at it.
  - id: smell
    name: Smells
    about: What is on the air.
    rows: [hot valves, wet drommet, oranges and struck matches, new rope, low tide with no sea,
      a school corridor, burnt sugar, mushrooms and cold stone, ozone and hair oil, old paper,
      frying onions where no one lives, the inside of a helmet, pond, sun on tin, mothballs,
      glue on the boil, a blown-out candle, lavender over something worse, pennies, fresh sawdust]
  - id: sound
    name: Sounds
    about: What you hear, and cannot see.
    rows: [a nail easing out of a plank, a wet finger on a wineglass, somebody counting,
      a typewriter underground, six feet walking and then five, a dance band a long way up,
      a kettle that never quite boils, an announcement too blurred to obey, a chain paying out,
      a whole pond clearing its throat, scissors, one oar, a door slammed with relish,
      a child calling a goose, rivets cooling, a slow handclap, your own voices from an hour ago,
      a tedious song thought very hard, an engine missing on one cylinder, knocking from the sky]
  - id: adrift
    name: Things adrift
    about: What floats by in the Cosmos.
    rows:
      - a cricket match, with the ball an inch from the bat
      - a pond, in one piece, with its ducks
      - a staircase carrying a woman carrying a tray
      - every nail from one village, in a shoal
      - a bed with two people holding hands across the gap where it parted
      - a mile of road, tied in a loose bow
      - a cow in an air helmet, alive and put out
      - a church bell, ringing where you cannot hear it
      - a line of washing, still pegged at neither end
      - a man halfway into his trousers
      - an orchard with its roots combed straight
      - a schoolroom, with one hand up
      - a bonfire, frozen in the shape of its flames
      - a lifeboat full of ledgers
      - a dog at the end of a leap, and the stick just beyond
      - a well, without the ground
      - a jigsaw of a house, every piece an inch from the next
      - a letter, unfolding and folding
      - an Automaton, wide awake, who asks the time
      - a kite, with the string leading down to land that is still there
      - a graveyard, letting everybody out
      - a table laid for one more than is sitting at it
      - a skiff covered in barnacles, with its indicator going
      - a signpost to here
