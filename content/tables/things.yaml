tables:
  - id: beast
    name: A beast
    about: A whole creature, with its habits and its weakness.
    rows:
      - "The [beast-forename] [beast-surname] is [beast-shape]. It has [beast-feature]. It [beast-habit]. When roused, it [beast-attack]. It cannot abide [beast-weakness]."
  - id: beast-forename
    name: First halves of beasts' names
    rows: [lesser, banded, false, weeping, bailiff, chimney, ditch, midnight, woolly, rim, parlour,
      bearded, salt, whistling, widow's, tin, greater, marsh, backward, pilot]
  - id: beast-surname
    name: Second halves of beasts' names
    rows: [gulper, snaffle, thrum, lollop, skreel, mudge, clatterjack, oont, dromp, wibbet, gnasp,
      hullock, spindler, yawp, grommel, flense, tatterwing, squonch, bandlesole, murk]
  - id: beast-shape
    name: Beasts' shapes
    about: What a creature is like, roughly.
    rows:
      - a six-legged cat as long as a canoe
      - a crab the size of a bandstand
      - a worm that goes about in a hoop
      - a bladder of gas trailing forty feet of fringe
      - a bald ape that walks on its elbows
      - a heron tall enough to look in at sky-ships
      - a flat thing easily taken for a rug
      - a tortoise built in storeys
      - a moth as heavy as a calf
      - a swarm that keeps the outline of a horse
      - an eel that swims through soil
      - a boar with a head at each end
      - a starfish that cartwheels
      - a hedge, to all appearances
      - a bat that has given up flying and runs
      - a slug as quick as a greyhound
      - a spider on stilts of its own making
      - a lizard folded like a deckchair
      - a sheep with a wolf's ambitions
      - a pair of animals that are only dangerous together
      - a jelly in a stolen diving suit
      - a mole with the bulk of a locomotive
      - a serpent feathered like a hat
      - a ball of fur with no agreed front
  - id: beast-feature
    name: Beasts' features
    about: What a creature has that others lack.
    rows: [a lamp on a stalk, teeth that go round, a hide like hammered copper, one enormous eyelid,
      a pouch full of other animals' eggs, antlers that pick up the wireless, a transparent stomach,
      hands like a baby's, a rattle made of swallowed coin, a mane of blue sparks, a second and smaller opinionated head,
      a tongue with a knot in it, feet that print arrows pointing the wrong way, a maker's plate,
      moss and a bird's nest on its north side, a tail like a corkscrew, breath that frosts iron,
      markings like a worried face, a sail, old harpoons worn like hatpins, a beak that can undo buckles,
      eyes all down one side, a lovely singing voice, a collar]
  - id: beast-habit
    name: Beasts' habits
    about: What a creature does when let alone.
    rows:
      - builds a bower out of left boots
      - follows travellers, eating their footprints
      - sleeps in engines for the warmth
      - repeats the last words that it heard, for years
      - migrates off one edge and on at the other
      - buries things that are not dead yet, for later
      - herds sheep of its own, rather well
      - grazes on rust
      - lays its eggs in hats
      - comes down to the wells at dusk to listen
      - mates for life with any large object
      - washes its food, and its food's belongings
      - dams roads
      - hunts only on the day after rain
      - adopts the smallest member of any party
      - sheds its skin and then stalks it
      - sits on graves until they hatch
      - leaves a pebble for whatever it takes
      - basks on the inside of the Glass
      - pretends to be injured, and overacts
  - id: beast-attack
    name: Beasts' attacks
    about: How a creature fights.
    rows:
      - sits on the nearest person and waits
      - spits a glue that sets in three breaths
      - screams on a note that cracks helmets
      - throws its own young, who enjoy it
      - swallows the weapon and then the arm
      - digs the ground from under you
      - gives off a darkness like ink
      - charges in a dead straight line, through anything
      - carries one victim up high and thinks about it
      - discharges a week of stored lightning
      - turns inside out, where the spines are
      - goes for the straps and laces
      - breathes in until there is no air left
      - stings, and the place goes numb and then invisible
      - calls its mother
      - spins until bits fly off
      - wraps you up and posts you down a hole
      - kicks with each leg in turn, like a drum roll
      - plays dead until you are carrying it
      - stares until you forget which side you are on
  - id: beast-weakness
    name: Beasts' weaknesses
    about: What sees a creature off.
    rows: [an opened umbrella, its own reflection, the smell of coffee, being ignored, close harmony,
      a chalk line, wet feet, geese, anything taller than itself, a ticking watch, pepper,
      being scratched behind the third shoulder, the colour yellow, a firm voice reading regulations,
      stairs, laughter, cold iron spoons, a sack over the eyes, soap, a crying child]
  - id: relic
    name: A relic
    about: A whole marvel of the old days, with a catch.
    rows:
      - "This is [relic-form], made of [material]. It [relic-power], but [relic-catch]. It was last owned by [relic-owner]."
  - id: relic-form
    name: Relics' forms
    about: What a relic looks like.
    rows: [a finned pistol, a monocle, a hand bell, a gauntlet with six fingers, an egg timer,
      a walking stick, a belt with one dial, a lunch box, a skullcap with an aerial, a rubber stamp,
      a pair of tongs, a harmonica, a doorknob, a folding rule, a hip flask, a mask with no eyeholes,
      a spinning top, a bicycle pump, a ticket punch, a lantern with shutters, a thimble,
      a conductor's baton, a single roller skate, an oil can]
  - id: material
    name: Materials
    about: What a thing is made of.
    rows: [an offcut of the Glass, brass that is always warm, black ice that does not melt,
      woven wire as soft as wool, bone with a thread cut in it, green gate-slag, cream enamel,
      petrified rubber, a metal that smells of rain, pressed moth wings, old sunlight set hard,
      barnacle shell, lead that weighs nothing, red wheat straw under lacquer, meteoric tin,
      something that is still growing, salt and silver, hundreds of smaller ones,
      amber with a rivet in it, stone that the hand sinks into a little]
  - id: relic-power
    name: Relics' powers
    about: What a relic does.
    rows:
      - fastens any two things together until dawn
      - shows a room as it was before the Stop
      - makes its holder weigh as much as a letter
      - stops one machine, of any size, for a count of twenty
      - holds an hour of air
      - throws your voice into any well in the world
      - points to whoever last told a lie about you
      - opens a hole the size of a plate in anything
      - lends you a minute from tomorrow
      - makes any document look in order
      - calls the nearest sky-ship, whoever is in it
      - keeps a circle nine feet wide at a pleasant spring morning
      - lets one of the Adrift speak a sentence
      - swaps the places of two people who are both looking at it
      - turns a raygun's beam into a smell of toast
      - translates animals
      - shrinks luggage
      - draws a line that nothing with six legs can cross
      - puts a broken thing back as it was an hour ago
      - takes a pain out of one person and keeps it for another
      - casts a shadow that you can hide things in
      - summons a small, tired porter
      - makes down be wherever it is pointed
      - gives one vote in any assembly
  - id: relic-catch
    name: Relics' catches
    about: What is wrong with a relic.
    rows:
      - it announces each use in a carrying voice
      - it takes a thousand heartbeats each time
      - it must be asked nicely by someone who dislikes you
      - the same happens to somebody else, somewhere
      - there are three uses left, or possibly two
      - it leaves you unable to tell left from right
      - every eel for miles can feel it
      - it only works indoors
      - it goes off by itself when you sneeze
      - it cannot be put down, only given
      - it needs a day in the Lamp's light afterwards
      - you lose a word each time, and never a useless one
      - it sends the bill to your next of kin
      - it is evidence in a case that is still open
      - it gets heavier with each owner
      - it brings the rim a yard nearer
      - it sulks if you carry any other marvel
      - your hair goes on end for a week
      - it runs on milk teeth
      - the instructions are on the inside
  - id: relic-owner
    name: Relics' owners
    about: Who had it before you.
    rows:
      - the clerk who counted the vote
      - a stowaway who was never found
      - the foreman of the Packing
      - a pirate who wants it back
      - a child, who used it to crack nuts
      - the last ambassador from Xag
      - an Aunt, who only lent it
      - a professor who proved that it could not work
      - the harbourmaster, on the day that the sea left
      - a duellist who won with it and never forgave herself
      - somebody whose hand is still attached
      - a Mantic, who left it where you would trip on it
      - a museum that has not noticed
      - nine people in nine days
      - the Receiver's wife
      - you, according to the engraving
  - id: treasure
    name: Treasures
    about: Something worth carrying out.
    rows:
      - a crate of unused air helmets, in children's sizes
      - the crew's wages for the first year of the voyage
      - a jar of seeds from the parts that were left behind
      - a chess set whose pieces are uncut rubies and bits of cheese rind
      - a sky-ship engine still in its grease
      - the only known picture of the old sun
      - a bolt of cloth that cannot be unpicked
      - a dinner service for nine, never used
      - a drum of the original sealant
      - a gramophone record of the sea
      - a crown, with a cloakroom ticket
      - forty pounds of platinum washers
      - a page of the Governor's manual
      - a case of brandy that has been round the world a million times
      - a pearl as big as a head, with a hat to fit
      - the deeds to a town that is still standing
      - a sabre that has been promised to three different heirs
      - a tin of real tea
      - a bag of letters from Tellus, unopened
      - a clockwork nightingale that knows state secrets
      - a map of the under-roads on a silk petticoat
      - a gold spanner, presented for long service
      - a bottle holding ten thousand spare heartbeats
      - a return ticket
  - id: sky-ship
    name: A sky-ship
    about: A whole vessel, with her captain, cargo and fault.
    rows:
      - "The [ship-name] is [ship-kind], under [person]. She carries [cargo], and [ship-fault]."
  - id: ship-name
    name: Ships' names
    about: What is painted on the bow.
    rows: [Final Demand, Aunt Agony, Reasonable Doubt, Pride of Layover, Unaccompanied Minor,
      Better Late, Flying Instalment, Excess Baggage, Mind Your Heads, Silver Lining, Act of Goose,
      Overtime, Nearly There, Prudence II, Wear and Tear, Loose Association, Homeward Eventually,
      No Fixed Abode, Margin of Error, Gracious Refusal, Second Wind, Spirit of Compromise,
      Last Resort, Contents May Shift]
  - id: ship-kind
    name: Kinds of ship
    about: What sort of thing is flying.
    rows: [a needle-nosed mail rocket, a tramp freighter patched with tea trays,
      a paddle-wheeled air barge, a racing skiff that is mostly exhaust, a flying chapel,
      an eel trawler hung with nets, a gunboat with window boxes, a lifeboat that has been added to,
      a barn under ten thousand balloon melons, a liner with one deck still open,
      a tug with a jaw like a bulldog, the front of one ship and the front of another]
  - id: cargo
    name: Cargoes
    about: What is in the hold.
    rows: [a village's front doors, nine tons of string, tadpoles in milk churns,
      ice for overheated scholars, a judge and a portable court, topsoil rescued from the rim,
      rayguns labelled as hair dryers, an orchestra that has not been paid, one very large egg,
      the Adrift stacked in straw, blank receipts, a hill in numbered pieces,
      drommets that were sedated some time ago, left arms for Port Punctual, forty brides and thirty-nine grooms,
      sea water for a homesick customer, an unexploded thunderstorm, saplings under a false floor,
      everything that one old man owns, nothing at all under heavy guard]
  - id: ship-fault
    name: Ships' faults
    about: What the captain does not mention.
    rows:
      - will only turn left
      - is on fire in a small way that the crew are used to
      - has to be started by dropping her off something
      - is followed everywhere by her previous owner
      - loses a bolt for every mile
      - has a mutiny scheduled for the weekend
      - cannot land, and has not for six years
      - is steered by a cat's cradle that one child understands
      - has more stowaways than crew
      - screams in cloud
      - is insured for far too much
      - flies better upside down
      - has something living in the ballast that gets a share
      - is wanted under another name
      - leaks gravity on the lower deck
      - is held together by her paint
  - id: job
    name: A job
    about: A whole errand, with a patron, a snag and a reward.
    rows:
      - "[person], [trade], asks you [errand]. The snag is that [complication]. The pay is [reward]."
  - id: errand
    name: Errands
    about: What someone needs doing.
    rows:
      - to fetch a wedding dress from a house that goes tomorrow night
      - to lose a duel convincingly
      - to serve a summons on a sky pirate
      - to walk a hundred geese to the middle of the world
      - to steal back a heart after a divorce
      - to find out who is answering from the bottom of the well
      - to carry a professor to a debate and drop him on the way
      - to get a lighthouse keeper to come down
      - to put something back in a tomb
      - to guard a bridge from its owners
      - to deliver an apology under fire
      - to surprise a Mantic
      - to bring in a rogue harvester, unhurt
      - to tow a field back to where it was
      - to sit up with a machine that is dying
      - to smuggle a tree through Layover
      - to swap two babies back
      - to take a photograph of the Receiver smiling
      - to break a friend into prison, where it is safe
      - to read the meter at the bottom of a ruin
      - to impersonate a family for one dinner
      - to trace a hand that was left to the wrong heir
      - to hold one end of a rope, whatever happens
      - to tell a village that it is time to go
  - id: reward
    name: Rewards
    about: What is offered in place of money, or beside it.
    rows:
      - twelve coin and a ham
      - a debt of your own, to keep
      - a ride, one way, no questions
      - the pick of a dead man's shed
      - a letter of introduction to someone frightening
      - a drommet, which is no reward
      - the truth about last Tuesday
      - a verse in the evening Chorus
      - a house with a wonderful view of the rim
      - a footnote
      - an air helmet with one careful owner
      - free dinners for as long as the world lasts
      - the loan of a champion for one fight
      - a name to mention at the gate
      - half of whatever is in the box
      - an hour with a forbidden map
      - a child named after each of you
      - a promise made at noon, fully warm
      - their silence
      - everything they have, which is laid out on a handkerchief
  - id: notice
    name: Notices
    about: What is pinned up, stencilled or scrawled.
    rows:
      - DO NOT LEAN ON THE HORIZON
      - LOST, ONE MEADOW. ANSWERS TO NOTHING.
      - THIS WORLD HAS GONE 0 DAYS WITHOUT AN INCIDENT
      - ROOM TO LET, BRIEFLY
      - IN CASE OF ARRIVAL, BREAK GLASS
      - THE MEETING YOU WILL MISS WAS A GREAT SUCCESS
      - NO BITING BEFORE SIX
      - HAVE YOU CHECKED YOUR NEIGHBOUR'S BUTTONS?
      - BEARER WANTED. MUST NOT HAVE OPINIONS.
      - GONE INLAND. KEY UNDER MAT. MAT ADRIFT.
      - PASSENGERS ARE REMINDED THAT THEY ARE CARGO
      - TAIL FOUND. OWNER MAY APPLY WITHOUT EMBARRASSMENT.
      - BATHING PROHIBITED WHEN SEA IS PRESENT
      - PLEASE DO NOT RUN, SHOUT OR BE SUDDEN
      - KNOCK. WE HAVE JUST HAD IT PUT IN.
      - MUM, WE ARE AT AUNT PRUE'S. WE WAITED AS LONG AS WE COULD.
      - THE FLOOR BEYOND THIS POINT IS A COURTESY
      - ROPE BOUGHT, ANY LENGTH, NO STORIES
      - IF YOU CAN READ THIS YOU ARE OUTSIDE
      - BACK IN FIVE MINUTES (DATED THE YEAR OF THE STOP)
  - id: book
    name: Books
    about: What is on the shelf.
    rows: [Knots for the Bereaved, So You Have Been Packed, A Short History of Next Week,
      "The Drommet, and How to Forgive It", Tellus on Five Coin a Day, Against the Cosmos (with a Reply),
      Memoirs of a Piece of Furniture, One Hundred Tedious Songs, Who Is Whose,
      The Boy's Book of Valves, Teach Yourself Surprise, Slow Cooking for Two Hearts,
      Tide Tables for the Years of Delay, Nearly Two (a Warrior's Life), Etiquette from the Rear,
      What the Clerk Saw, Hobbies and Their Causes, An Atlas of What Is Left,
      She Married Her Creditor, Your World and How to Unwrap It]
