weather:
  - id: fair
    name: Fair
    weight: 8
    lines:
      - The Lamp comes up on time, with a faint squeak.
      - A clear morning. You can see the shine on the Glass.
      - The day is as bright as a new rivet.
      - Dew on the blankets, and not a cloud anywhere.
      - The Porch Light lingers a while after dawn.
      - Fine weather, of the kind that used to mean picnics.
      - The Lamp has been trimmed nicely, by nobody.
      - Your shadows set off ahead of you.
      - Something with four wings is singing, very high up.
      - A blue day, with a plum-coloured hem.
  - id: overcast
    name: Overcast
    weight: 3
    lines:
      - Cloud has collected under the top of the Glass.
      - The Lamp is a smear behind grey wool.
      - A dull, mild morning, like a waiting room.
      - No shadows today, and no view of the rim.
      - The sky is the colour of a zinc bath.
      - Low cloud. A sky-ship drones somewhere inside it.
      - The light never quite gets its boots on.
  - id: breezy
    name: Breezy
    weight: 3
    lines:
      - The wind is going round the world again.
      - Yesterday's wind is back, with yesterday's smoke in it.
      - A hat bowls past, a long way from any head.
      - A fresh breeze, blowing out towards the rim.
      - Everything that can flap is flapping.
      - The wind brings three notes of somebody's whistling.
      - Small clouds hurry over like late clerks.
  - id: rain
    name: Rain
    where: [plains, hills, forest, fungus, swamp, sea]
    weight: 3
    lines:
      - It rains the same rain as always, slightly more worn.
      - The Glass has steamed up overnight, and drips.
      - Rain ticks on the packs and finds every collar.
      - Warm rain, tasting faintly of tin.
      - You wake in a puddle shaped like yourself.
      - It is raining in rows, like a well-run garden.
      - A steady drizzle, which Anurans call bracing.
  - id: downpour
    name: Downpour
    where: [plains, hills, forest, swamp]
    traits:
      pace: -1
      edges: [{skills: [sneaking]}]
    lines:
      - The rain comes down in ropes. Slow going, unheard.
      - Every path is a brown stream, going the other way.
      - The downpour drowns your footsteps and half the road.
      - Mud takes your boots at each step, and considers.
      - You shout to be heard, and wade to get on.
      - A month's rain is being delivered in one load.
  - id: fog
    name: Fog
    where: [swamp, sea, forest, hills, fungus]
    weight: 2
    traits:
      edges:
        - {by: -1, skills: [notice, shooting]}
        - {skills: [sneaking]}
    lines:
      - Fog. You find the baggage by falling over it.
      - The world ends at arm's length, for once harmlessly.
      - Anything could hide in this, including you.
      - A white morning, with things coughing in it.
      - The fog is thick enough to keep a thumbprint.
      - You lose the campfire while still sitting at it.
  - id: glare
    name: Glare
    where: [desert, salt-flats, glass, ice]
    weight: 4
    lines:
      - The light comes up off the ground like a slap.
      - You peer at the day through a slit in a rag.
      - There are two Lamps today, one of them underfoot.
      - The horizon shakes, and holds up an imaginary lake.
      - Even with your eyes shut, it is pink.
      - Every buckle in the band is signalling to someone.
      - Not one scrap of shade has been provided.
  - id: scorcher
    name: Scorching
    where: [desert, salt-flats, glass, badlands]
    weight: 2
    traits:
      edges: [{by: -1, skills: [endurance, might]}]
    lines:
      - The Lamp is running low today. Everything is heavier.
      - By breakfast, the sabres are too hot to draw.
      - The heat leans on you with its whole weight.
      - Spit crackles where it lands.
      - The air has had all the goodness baked out.
      - Lizards are standing on two feet at a time.
  - id: dust-storm
    name: Dust storm
    where: [desert, salt-flats, badlands]
    traits:
      pace: -1
      edges: [{by: -1, skills: [shooting, piloting]}]
    lines:
      - A brown wall walks in from the south.
      - The ground has got up and is leaving.
      - You go roped together, with rags over your faces.
      - Dust gets into the food, the guns and the conversation.
      - The wind is taking the paint off everything.
      - Noon is the colour of strong tea, and stings.
  - id: snow
    name: Snow
    where: [ice, mountains]
    weight: 4
    lines:
      - Somebody has shaken the world. It is snowing.
      - Big slow flakes, all exactly alike.
      - Snow has tucked you in during the night.
      - The snow swirls up as often as down.
      - It is so quiet that you hear the flakes land.
      - New snow, with one line of six-footed tracks.
      - The kettle's steam tinkles as it falls.
  - id: blizzard
    name: Blizzard
    where: [ice, mountains]
    traits:
      pace: -1
      edges: [{by: -1, skills: [notice, athletics]}]
    lines:
      - The snow is going sideways, and has edges.
      - You dig yourselves out, and then the packs.
      - White above, white below, and a howl in between.
      - Each step has to be argued with the wind.
      - Ice builds on whatever faces the wind.
      - The blizzard fills your footprints with your feet still in.
  - id: spore-fall
    name: Spore-fall
    where: [fungus, forest]
    weight: 3
    lines:
      - Gold dust sifts down from the high caps.
      - Something small has sprouted on the bread, and your hat.
      - The air is thick, sweet and faintly ambitious.
      - Spores hang in the light like slow sparks.
      - Everyone sneezes in a different colour.
      - All round you, puffballs are going off like corks.
  - id: following-wind
    name: Tailwind
    where: [plains, sea, salt-flats, glass, desert]
    traits:
      pace: 1
    lines:
      - The wind puts a hand in the small of your back.
      - You spread your coats and make wonderful time.
      - For once the weather is going your way.
      - A gale astern. The miles come off like peel.
      - Your own dust overtakes you, and you chase it.
      - Standing still would be more work than going on.
  - id: orange-wind
    name: Orange wind
    when: {doom: 45}
    weight: 3
    lines:
      - The wind smells of oranges and struck matches.
      - Your bootlaces are lying neatly beside your boots.
      - Somewhere a wet finger is going round a wineglass.
      - Birds pass all morning, heading for the middle.
      - A ringed planet stays up long after breakfast.
      - You do up the same button three times.
      - There is peacock green along the edges of the clouds.
      - The rim looks nearer than you left it.
  - id: nail-rain
    name: Nail rain
    when: {doom: 70}
    weight: 2
    traits:
      edges:
        - {by: -1, skills: [machines, piloting]}
        - {skills: [locks]}
    lines:
      - It is raining nails, from some town overhead.
      - Screws patter down. Nothing will stay done up today.
      - Hinges, hooks and one doorknob fall before noon.
      - Every lock and engine has worked loose in the night.
      - A shower of buttons, some with thread still in.
      - Rivets drum on the ground. Your own are turning.
  - id: starshine
    name: Starshine
    where: [cosmos]
    weight: 4
    lines:
      - No dawn here. The planets just turn up a little.
      - A meadow drifts over, with its roots hanging down.
      - You tighten every bolt, then start again.
      - Frost grows on your gear in small, perfect ferns.
      - The Lamp goes by, a long way underneath.
      - Plum and peacock green, as far as there is.
      - A lantern ray passes with all its windows lit.
      - Somebody's washing sails by, stiff as boards.
  - id: slab-drift
    name: Slab drift
    where: [cosmos]
    weight: 2
    traits:
      edges: [{by: -1, skills: [piloting]}]
    lines:
      - The slabs are jostling today. Steer small.
      - Two parishes collide ahead, without a sound.
      - Gravel rattles past from what was a good road.
      - A hill rolls over slowly and shows its underside.
      - The way is thick with fence posts and loose ponds.
      - Half a bridge comes through, with right of way.
