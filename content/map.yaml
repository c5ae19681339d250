terrains:
  - id: plains
    name: Plains
    glyph: "."
    colour: "#8a8a2a"
    going: open
    danger: 0
    skill: wilds
    forage: routine
    sights:
      - Red wheat closes over your heads and smells of warm pennies.
      - A wild drommet follows you for a mile, on six legs, to spit.
      - You pass a scarecrow in a cracked bubble helmet, full of nesting wrens.
      - A farmer ploughs around a fallen tail fin, as her grandmother did.
      - The shadow of a sky-ship slides over you, trailing a line of washing.
      - You step across a painted yellow stripe that runs to both horizons.
      - Balloon melons tug at their stalks, nearly ready to leave.
      - Someone has left a pie on a milestone, with a note of what you owe.
      - The Lamp flickers at noon, and every lark drops a yard.
      - You meet a house going inland on rollers, with its chimney smoking.
  - id: hills
    name: Hills
    glyph: "^"
    colour: "#a07840"
    going: rough
    danger: 1
    skill: mountains
    forage: average
    sights:
      - You climb a slope where the turf has slipped from a row of enormous rivets.
      - Blue sheep watch you from the undersides of the ledges.
      - A shepherd counts her flock, then counts the hills, and frowns.
      - You eat beneath a chalk giant whom someone has given trousers.
      - From the ridge you see the far rim, lifting like burnt paper.
      - A wind pump clanks above you, drawing up nothing but warm air.
      - Every boulder you pass has skidded the same nine yards west.
      - You follow a stream that detours politely around a grave.
      - Boys toboggan past you down the moss on a rocket's hatch.
      - Three valleys off, someone is practising the same bugle call badly.
  - id: mountains
    name: Mountains
    glyph: "%"
    colour: "#8c7f94"
    going: hard
    danger: 2
    skill: mountains
    forage: difficult
    sights:
      - You edge across a cliff stencilled with an arrow and the word UP.
      - A leather-winged condor lands ahead of you and waits, without hurry.
      - Near the summit you find scratches where the peak once touched the sky.
      - A pale arm comes out of the rock, tests the daylight, and withdraws.
      - You cross a gorge on a strap left over from the Packing.
      - Your kettle boils at the pass while the water is still cold.
      - An avalanche has uncovered a staircase, with carpet rods.
      - You shelter in a ribcage that earlier travellers have fitted with shelves.
      - Lightning walks along the next ridge, trying each cairn in turn.
      - Far below you, a cloud is being milked by two men with a net.
  - id: forest
    name: Forest
    glyph: "&"
    colour: "#3c9150"
    going: rough
    danger: 1
    skill: wilds
    forage: easy
    sights:
      - Umbrella trees snap open above you, a full minute before the rain.
      - You find a bandage hanging ready beside a particularly bad root.
      - Copper leaves come down around you with a noise like dropped cutlery.
      - A four-armed ape shells nuts with two hands and insults you with the others.
      - You pass an ejector seat forty feet up an oak, its belt still fastened.
      - Moths as wide as doors sleep flat against the trunks.
      - A vine takes your measurements and decides against it.
      - Woodcutters wave you back from a tree that will fall tomorrow.
      - You wade through violet ferns that purr when stroked the right way.
      - A line of ants crosses your path, carrying a wristwatch in pieces.
  - id: fungus
    name: Fungus forest
    glyph: "\""
    colour: "#b060b8"
    going: rough
    danger: 2
    skill: wilds
    forage: routine
    sights:
      - You walk under gills as high as a station roof, dripping green light.
      - A puffball bursts, and for an hour you all taste liquorice.
      - Your footprints sprout behind you in small orange caps.
      - Harvesters in smoked goggles saw a steak from a living stalk.
      - You pass a mould that has grown into a fair likeness of a cow.
      - Ink caps melt across the trail, and a clerk is filling bottles.
      - A snail goes by with somebody's lunch strapped to it.
      - The ground breathes out as you step on it, and in as you leave.
      - You brush a shelf of brackets, and each sounds a different note.
      - Spores settle on your bread, and by supper there is more bread.
  - id: swamp
    name: Swamp
    glyph: ";"
    colour: "#5f8f6a"
    going: hard
    danger: 2
    skill: waters
    forage: routine
    sights:
      - You pole past a chimney with a heron in it and a street beneath.
      - Marsh gas lights itself ahead of you, one blue hat at a time.
      - A leech the size of a bolster offers no resistance when sat on.
      - Two eyes rise from the mud and tell you to wrap up warmer.
      - You cross on lily pads, each numbered for the postman.
      - A dragonfly passes with the racket of a small motorcycle.
      - The mud takes a boot from you and returns a different one.
      - Mangroves pick up their roots and shuffle inland as you watch.
      - You hear a distant village singing a by-law about eels.
      - An anchor hangs in the treetops, exactly where the sea threw it.
  - id: desert
    name: Desert
    glyph: ":"
    colour: "#c07828"
    going: open
    danger: 2
    skill: wastes
    forage: very-difficult
    sights:
      - Vermilion dunes creep past you in single file, against the wind.
      - You find a warrior asleep on a rock, slowly turning the colour of contentment.
      - A cactus swivels its one lens to follow your water bottle.
      - Your shadows are the only shade, and small beetles queue to walk in them.
      - A mirage shows you your own backs, a world's width away.
      - You pass a sabre stuck upright, with an apology tied to the hilt.
      - Something under the sand keeps pace with you until lunch.
      - The wind uncovers a tiled swimming bath, and by evening has covered it.
      - You fry an egg on a helmet, and the helmet keeps the smell.
      - A caravan of drommets goes by, loaded with hot stones for the elderly.
  - id: salt-flats
    name: Salt flats
    glyph: "_"
    colour: "#94865c"
    going: open
    danger: 1
    skill: wastes
    forage: very-difficult
    sights:
      - You pass a red buoy lying on its side, freshly painted.
      - A whale's skeleton offers you forty yards of striped shade.
      - An Automaton in a lifeguard's chair whistles you back from the deep end.
      - The crust rings under your boots like a stack of plates.
      - You follow a dropped anchor chain for three miles and find no ship.
      - A shoal of herring stands in the salt, all still turning left.
      - Gulls circle you, twelve generations after the last fish.
      - Your lips crack, and everything you eat is already seasoned.
      - A land yacht hisses by with its crew in lifebelts.
      - You step over a crab's track as wide as a tramway.
  - id: badlands
    name: Badlands
    glyph: "/"
    colour: "#c05a48"
    going: rough
    danger: 3
    skill: mountains
    forage: difficult
    sights:
      - You thread between stone pillars, each wearing a boulder like a bad hat.
      - A raygun has left three shadows on the cliff, one with its hands up.
      - The gully you are following ends at a wall of fused cutlery.
      - Rust-coloured scorpions carry their young past you in order of size.
      - You drink from a spring that fizzes and turns your tongues black.
      - A lookout on the mesa flashes a mirror, and another mesa answers.
      - Your compass points firmly at a hill, and your buckles agree.
      - You pass a gibbet whose tenant has left a forwarding address.
      - The canyon wall shows you seven dead cities, stacked like a sandwich.
      - Hot wind blows through a holed rock with the sound of a dentist's drill.
  - id: sea
    name: Sea
    glyph: "~"
    colour: "#3c82c8"
    going: rough
    danger: 2
    skill: waters
    forage: average
    sights:
      - Your raft drifts over an orchard, with fish asleep in the branches.
      - A serpent raises six yards of neck, looks at your sail, and yawns.
      - The ferryman steers by weathercocks that stand just clear of the waves.
      - Jellyfish rise out of the swell at dusk and float off inland.
      - You bail with a helmet while the water glows green around your wrists.
      - A bottle bumps alongside, holding the answer to a message you have not sent.
      - Westward, the sea pours upward into the stars in one smooth sheet.
      - You pass a fisherman who holds out his net before the fish jumps.
      - An island sneezes and submerges, leaving its picnickers to swim.
      - Rain crosses the water toward you in a perfectly square patch.
  - id: glass
    name: Glass plain
    glyph: "="
    colour: "#2c9898"
    going: open
    danger: 1
    skill: wastes
    forage: formidable
    sights:
      - You walk on your own reflections, which look more tired than you feel.
      - Ten feet beneath your boots a meadow is preserved, with its bees.
      - A crack runs past you to the horizon, chirping as it goes.
      - You meet a Xagzan being blown slowly home in a wheeled armchair.
      - The Lamp shines through a glass wave and sets fire to your map case.
      - Lightning has left a grove of clear, hollow trees that hoot.
      - You tie rags over your boots and skate the long slopes.
      - A sweeper hands you a shard with yesterday's sunset still in it.
      - Transparent lizards scatter before you, visible only by their dinners.
      - You pass a bench, and another bench, and soon afterward a bench.
  - id: ice
    name: Ice
    glyph: "-"
    colour: "#6890b0"
    going: rough
    danger: 2
    skill: mountains
    forage: very-difficult
    sights:
      - You cross an equation chiselled in the ice, and reach its mistake by noon.
      - A column of steam ahead of you marks somebody thinking.
      - Furred penguins as tall as wardrobes decline to leave the path.
      - Your breath freezes and falls, tinkling, into your collars.
      - You pass two round dents in the snow where professors have quarrelled.
      - A crevasse shows you blue pipes, each thicker than a house.
      - Bearers jog by with an empty litter, taking turns to ride.
      - The aurora sticks, repeats one green ripple, and goes on.
      - You find a mitten nailed to a pole, pointing the way with its thumb.
      - Snow falls on you in flakes that are all exactly alike.
  - id: cosmos
    name: The Cosmos
    glyph: "#"
    colour: "#8a64d8"
    going: hard
    danger: 3
    skill: wastes
    forage: formidable
    sights:
      - A ringed planet rolls by, so near that you duck.
      - You pass a woman stopped in the act of shaking out a tablecloth.
      - A pond hangs overhead in one piece, with the ducks around its edge.
      - The smell of oranges gets into your helmets through every seam.
      - You take turns going round with the spanner, tightening everything again.
      - Vacuum eels nose through a drifting library, eating the glue.
      - A mile of road winds past you with nothing on either side.
      - Lantern rays flap beneath you, lighting the roots of a floating wood.
      - Ten thousand buttons go by in a glittering shoal.
      - The Porch Light shines on your faces, and it is faintly warm.
maps:
  - id: ephaphus
    name: Ephaphus
    start: pottle-cross
    heart: governors-house
    port: layover
    terrain: |
      # # # # # # # # # # # # # # # # # # # # # # # #
      # # # # # # # # % - - - - - - - # # # # # # # #
      # # # # # # % % % % - - - - - - - = # # # # # #
      # # # # % % % " " % - - - - - - % = = = # # # #
      # # # # & % " " " " % - - - - % = = = = = # # #
      # # & & ^ % " " " % ^ ^ - - ^ = = = = = = # # #
      # # & & & ^ " " % ^ . . ^ ^ . = = = = = = = # #
      # ~ & & & & ^ ^ . . . . . . . ^ = = = = = = # #
      # ~ ~ & & & ^ . . . . & . . . . = = = = = / / #
      # ~ ~ ^ ^ & . . . . . . ^ . . . ^ / = / / : : #
      # ~ ~ ~ ^ ^ & . . . . ^ ^ . . . . / / / : : : #
      # ~ ~ ~ ^ & . . . . . ^ . . . ^ / / : : : : : #
      # ~ ~ ~ ~ ~ ~ ; & . . . . . ^ / / : : : : : : #
      # ~ ~ ~ ~ ; ; ; & . . ^ . _ / : / / : : : : # #
      # # ~ ~ ~ ; ; ; ; ; . _ _ _ _ _ : : : : % % # #
      # # ~ ~ ; ; ; ; ; ; _ _ _ _ _ / : : : % % # # #
      # # # # ~ ; ; ; ; ; ; _ _ _ _ _ : : / % # # # #
      # # # # ~ ; ; ; ; ~ _ _ _ _ _ _ _ : : # # # # #
      # # # # # # # ; ; ~ _ _ _ _ _ _ _ # # # # # # #
      # # # # # # # # # # # # # # # # # # # # # # # #
    homelands: |
      . . . . . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . G . B B B B B B . . . . . . . .
      . . . . . . G G G G B B B B B B B . . . . . . .
      . . . . G G G G G G B B B B B B B X X X . . . .
      . . . . . G G G G G G B B B B B X X X X X . . .
      . . . . . G G G G G . . B B . X X X X X X . . .
      . . . M M M G G G C C C . . . X X X X X X X . .
      . . M M M M M C C C C C T T T T X X X X X X . .
      . . M M M M M C C C C C C T T T X X X X X . . .
      . M M M M M C C C C C C T T T T T L X L . . . .
      . M M M M M M C C C C C . T T T T L L L L . . .
      . M M M M M . C C C C C T T T T L L L L L . . .
      . . M M M M M A C C C C T T T L L L L L L L . .
      . . M M M A A A . . . . T U L . L L L L L L . .
      . . . M M A A A A A . U U U U U L L L L . . . .
      . . . . A A A A A A U U U U U L L L L . . . . .
      . . . . . A A A A A A U U U U U L L L . . . . .
      . . . . . A A A A . U U U U U U U L L . . . . .
      . . . . . . . A A . U U U U U U U . . . . . . .
      . . . . . . . . . . . . . . . . . . . . . . . .
    legend: {T: tellurian, X: xagzan, A: anuran, G: grotto-kin, C: clurian, M: mantic, U: automaton, L: lacertilian, B: great-brain}
