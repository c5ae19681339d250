tables:
  - id: spark
    name: Spark
    about: An action and a theme, for when you do not know what happens next.
    rows: ["[action] / [theme]"]
  - id: action
    name: Actions
    about: A verb to read as you please.
    rows: [unfasten, smuggle, inherit, ambush, borrow, mend, postpone, forge, abandon, deliver,
      impersonate, tow, bury, outvote, ransom, overhear, adopt, sabotage, measure, evacuate,
      challenge, pawn, wake, ration, betray, shelter, salvage, confess, hoard, escort, dismantle,
      bribe, foresee, misplace, summon, blockade, marry, exile, tame, poison, rehearse, repay,
      pursue, drain, kindle, swap, haunt, petition, capsize, eavesdrop, stow away, lash down,
      surrender, boast, translate, besiege, nurse, trespass, wager, recall, muffle, launch, unmask,
      outlast, requisition, forgive, tunnel, signal, devour, divide, copy, guard, lure, thaw,
      mutiny, count, celebrate, mourn, jettison, appoint, refuse, climb, tighten, spill, map,
      accuse, imitate, harvest, strand, barter, dazzle, interrupt, carry, outgrow, wind up, return,
      crack, kidnap, apologise, let go]
  - id: theme
    name: Themes
    about: A noun to read as you please.
    rows: [a debt, the rim, a ballot, heartbeats, luggage, the tide, a door, cousins, rust, air,
      a receipt, the Lamp, an heirloom, a tail, the timetable, frost, a wedding, spare parts,
      a footnote, the harvest, a stowaway, fuel, a grudge, the well, a uniform, spawn, silence,
      a promise, the Glass, wages, a mask, the road home, a song, ballast, a twin, salt, old age,
      a frontier, a recipe, the dead, a signal, shame, an engine, a nest, rank, a shortcut, fever,
      a keepsake, the crowd, a raygun, hospitality, a blank, the dark, a bearer, insurance, a feast,
      an orphan, the stars, a password, paint, a lawsuit, sleep, a bridge, appetite, a rival,
      the manual, a funeral, rope, a gate, homesickness, a census, thirst, a trophy, the underside,
      a secret room, good manners, an eclipse, cargo, a herd, tomorrow, a scar, the majority,
      a lighthouse, mud, a love letter, cowardice, a vacancy, oranges, a toy, the last one, a leak,
      an audience, a mirror, the night shift, a seed, a false name, weight, an alarm, a lullaby,
      the small print]
  - id: quality
    name: Qualities
    about: An adjective to read as you please.
    rows: [riveted, threadbare, humming, overdue, lopsided, frost-furred, official, second-hand,
      bottomless, scorched, ceremonial, ticklish, airtight, half-built, forbidden, luminous, damp,
      enormous, counterfeit, patient, upside-down, crowded, brittle, home-made, magnetic, deserted,
      overgrown, punctual, feverish, gilded, hollow, tethered, weightless, mislabelled, beloved,
      venomous, clockwork, bashful, molten, portable, ancestral, transparent, stubborn, unfinished,
      finned, sticky, condemned, immaculate, ravenous, miniature, echoing, knotted, sleepless,
      streamlined, mouldy, borrowed, deafening, innocent, armoured, spare]
  - id: trouble
    name: Trouble
    about: One complication or, one time in six, two.
    dice: d6
    rows:
      - {roll: 1-5, text: "[complication]."}
      - {roll: 6, text: "[complication]. Meanwhile, [complication]."}
  - id: complication
    name: Complications
    about: What makes a simple job otherwise.
    rows:
      - the only bridge has been borrowed
      - it is a holy day, on which nobody may touch metal
      - your guide has never been here, and has just said so
      - a drommet has eaten the instructions
      - the thing you came for is holding up the roof
      - a school party is being shown round
      - the guard is somebody's very nice mother
      - the password has been changed to a smell
      - a rival band is halfway through the same plan
      - the floor has just been varnished
      - somebody is about to give birth
      - the lock is on the inside, with the key in it
      - an inspector has attached himself to you, to observe
      - your contact has lost a tail, and with it all authority
      - the getaway skiff has been clamped
      - every nail in the place has backed out half an inch
      - there is a minute's silence, starting now
      - the prisoner likes it here
      - the lights run on a meter, and the coin drops
      - a Mantic is already screaming
      - the map is of how the place was meant to be
      - it weighs eight times what it looks
      - the crowd has taken your side, loudly
      - a wedding has booked the room
      - your disguise is that of a man who owes everybody money
      - the air is going stale, and the candles know it
      - there is a witness in the wall
      - the rope is eleven feet short
      - it only works while somebody sings
      - the owner has come home early, in tears
      - bolt-mites have got into your gear
      - the alarm is a goose
      - the two people you need are not on speaking terms
      - the tide, after three centuries, is rumoured
      - someone has helpfully tidied the evidence
      - the fuse was lit before you arrived
      - it has hatched
      - the ferry takes one at a time, and the far bank is hostile
      - the sleeping draught went into the wrong cup
      - your coin here is last year's, and worthless
      - the interpreter is improving what you say
      - a duel has right of way
      - the exit is now an ornamental pond
      - up has moved a few degrees to the left
      - the hostage has taken charge of the gang
      - your own side has started early
      - the machine wants the name of its first owner
      - a reporter from the Layover Bulletin wants a few words
      - the fog is inflammable
      - whoever goes in must leave somebody as a deposit
  - id: price
    name: Prices
    about: What a failure, or a bargain, costs.
    rows:
      - You lose the daylight, and must finish by feel.
      - Something that you carry goes over the edge, and is a long time landing.
      - A bystander takes the blow that was meant for you.
      - You are recognised, and your name is shouted across a crowd.
      - You must give your word, before witnesses who knot it.
      - The food is spoiled with engine oil.
      - You are parted from the others by a door that shuts itself.
      - A friend sees what you are prepared to do.
      - It works once, and will never work again.
      - You leave a perfect handprint.
      - You must go back the way you came, past everyone you were rude to.
      - Your helmet gets a crack as long as an eyelash.
      - The credit goes to the person you like least.
      - You must take somebody's nephew along.
      - You are dyed a colour that takes a month to fade.
      - An enemy learns what frightens you.
      - You have to leave your boots.
      - The one who vouched for you loses their job.
      - You are deaf until tomorrow, and people keep telling you things.
      - A true story about you gets out.
      - Your weapon is bent into a question mark.
      - You must choose which of two things to drop.
      - The animal bolts, with the tent.
      - You owe an Aunt.
      - Something small gets out, and it is pregnant.
      - You are barred for life from the only inn.
      - The noise carries for miles, and is answered.
      - You forget one face, and do not know whose.
      - Somebody trusts you more than you have earned.
      - The short way is gone for good.
  - id: windfall
    name: Windfalls
    about: A stroke of luck.
    rows:
      - The sentry is a cousin.
      - Somebody has left a ladder.
      - A crate of tinned peaches comes down by parachute, a thousand years late.
      - Your pursuers stop to argue about who is in command.
      - The lock was fitted backwards.
      - A Mantic hands you exactly the right spanner, and walks on.
      - It is the one day of the year on which all fines are forgiven.
      - The beast has just eaten.
      - A hot spring lies behind the next rock, with towels.
      - Your enemy's clerk has not been paid since spring.
      - A riderless drommet takes a liking to you, as far as it can.
      - The wind goes round, and the smoke with it.
      - You are mistaken for the inspectors, and given lunch.
      - The previous burglar left notes.
      - An old coat turns out to have coin sewn in the hem.
      - A mail skiff is going your way, and the pilot is lonely.
      - The thing that fell on you was what you were looking for.
      - A child has seen everything, and can be bought with string.
      - The Lamp blinks, for just as long as you need.
      - Someone you once fed is now the magistrate.
  - id: clue
    name: Clues
    about: What was left at the scene.
    rows:
      - a receipt, made out in a beautiful hand
      - wet footprints that begin in the middle of the room
      - one scale, still slowly changing colour
      - a luggage label marked NOT WANTED ON VOYAGE
      - a cord with the last knot cut off
      - toothmarks, on the back of the chair
      - a ring of frost the size of a dinner plate
      - half a sandwich, embedded in a solid wall
      - a bandage, put on ready and never needed
      - a drip of oil every eleven inches
      - the shadow of a hat, burnt on to the plaster
      - a wheelbarrow track, deeper going than coming
      - two cups, of which one was only pretended at
      - a page of sums that ends in a drawing of a gallows
      - red flour in the turn-ups of a dry pair of trousers
      - a clock stopped at a time that has not come yet
      - a row of screws, laid out in order of size
      - a child's drawing with one person too many
      - salt in the bed
      - a ticket for a ferry that has not sailed since the Stop
      - a smell of burnt root and hair oil
      - a brass finger, still tapping
      - an apology, in three drafts, each shorter
      - goose feathers, and signs of a struggle that the goose won
      - a spyglass, screwed down to point at one window
      - a window broken very quietly, with treacle and brown paper
      - a pulse counted off in pencil along the skirting board
      - the dog, wearing a different collar
      - a clean square on a dusty shelf, and a dusty square on a clean one
      - orange peel
  - id: fight-turn
    name: Turns in a fight
    about: What changes in the middle of a brawl.
    rows:
      - A stray ray cuts the mooring, and the floor begins to rise.
      - Everyone's belt lets go.
      - A third party arrives, and waits to fight the winner.
      - The enemy's leader is called away to the wireless.
      - A steam pipe bursts, and it is all elbows and guesswork.
      - One of them recognises one of you from school.
      - The thing being fought over rolls away downhill.
      - A herd comes through.
      - A sabre sticks in a door, and the door is opened.
      - Somebody starts taking bets, and shouting advice.
      - The lamp goes over, next to the fuel.
      - Their youngest has frozen, out in the open, crying.
      - An old defence gun wakes, and fires at whoever is tallest.
      - The ice says something.
      - A raygun begins the rising whine that means throw me.
      - They stop for their statutory break.
      - Reinforcements arrive, and are unsure whose.
      - A great magnet takes every blade to the ceiling.
      - The cargo gets out.
      - Weight fails for a count of ten.
  - id: dream
    name: Dreams
    about: What comes to a sleeper in a sealed world.
    rows:
      - A great hand picks up the world and shakes it, and it snows.
      - You are asked for your vote, and your mouth is full of buttons.
      - You open a suitcase, and go down the stairs inside.
      - The sea comes back, and asks who has been sleeping in its bed.
      - Everyone you know is waving from a platform, and it is the platform that moves.
      - You are being carried, and dare not ask by whom.
      - Someone is counting slowly in the next room, and you dread the gaps.
      - You peel the Lamp, and share it out.
      - There is a horizon that does not bring you back.
      - Your bones are labelled, and one says THIS SIDE UP, upside down.
      - You knock on the Glass, and it is warm, and somebody says just a minute.
      - The Adrift are all at dinner, and have kept you a chair.
      - You unpick a thread from your cuff, and a distant hill goes.
      - A goose explains everything, and you wake as it reaches the point.
      - You have two hearts, and they are not speaking.
      - You are the clerk, and all nine papers are in your hand.
      - It is next spring, and you cannot get anyone to tell you how.
      - You plant a rivet and it comes up.
      - Your mother is tightening the stars with a butter knife.
      - You dream tomorrow's breakfast, accurately.
  - id: omen
    name: Omens
    about: Signs, for those who want one.
    rows:
      - The birds are flying in rows, by size.
      - Water stands at a slant in the cup.
      - The Lamp rises with a moth on it.
      - A bootlace ties itself.
      - Every dog in the district is facing the same way.
      - An egg is laid with a seam.
      - The echo comes back in another voice.
      - Smoke goes up, meets something, and spreads out flat.
      - A Mantic looks at you and takes off his hat.
      - Ants are carrying their hill inland.
      - There are ten shadows, and nine posts.
      - A dead wireless plays four bars of a waltz.
      - The milk tastes of matches.
      - A coin comes down a good while after it was tossed.
      - Frost forms on one side of everybody.
      - The scarecrows have packed.
      - A ringed planet shows in the well at noon.
      - Bread rises, and keeps on.
      - A drommet is affectionate.
      - The stars are very slightly to the left.
