tables:
  - id: stranger
    name: A stranger
    about: A whole person, with a trade, a want and a secret.
    rows:
      - "[person] is [trade], and [manner]. You notice [look]. They want [motive]. In secret, they [secret]."
      - "[trade] comes up, [mood], and you notice [look]. This is [person], who wants [motive]. They carry [pocket]. In secret, they [secret]."
  - id: person
    name: Someone of any people
    about: A name and a people, as they turn up on the road.
    dice: d12
    rows:
      - {roll: 1-4, text: "[clurian-name] the Clurian"}
      - {roll: 5, text: "[tellurian-name] the Tellurian"}
      - {roll: 6, text: "[xagzan-name] the Xagzan"}
      - {roll: 7, text: "[anuran-name] the Anuran"}
      - {roll: 8, text: "[grotto-kin-name] of the Grotto Kin"}
      - {roll: 9, text: "[mantic-name] the Mantic"}
      - {roll: 10, text: "[automaton-name] the Automaton"}
      - {roll: 11, text: "[lacertilian-name] the Lacertilian"}
      - {roll: 12, text: "[great-brain-name] the Great Brain"}
  - id: trade
    name: Trades
    about: What someone does for a living.
    rows: [a bolt-tightener, a drommet breaker, a helmet glazier, a travelling knot-reader,
      a raygun tuner, a well-listener, a balloon-melon picker, a salvage diver with no sea,
      a professional mourner, a sky-ship rigger, a button smuggler, a tail surgeon,
      a deserter from the rocket marines, a glue boiler, a hill surveyor, an eel catcher,
      a duelling referee, a seller of bottled air, a bailiff, a valve blower, a fungus shepherd,
      a retired pirate, a pedlar of doorknobs, a heartbeat accountant, a rim guide,
      a wireless operator, a matchmaker, a barnacle scraper, an unfrocked judge, a mud pilot,
      a forger of footnotes, a parachute darner, a wandering dentist, a census taker,
      a gate-keeper's understudy, an ice carrier, a mapmaker in arrears, a tadpole nurse,
      a human cannonball's widow, a lamp-watcher, a sabre swallower, a debt collector's guest,
      a root roaster, a hermit on holiday, a house mover, a beekeeper, a tunnel sweeper,
      a claims adjuster, a puppeteer, a spy between employers]
  - id: look
    name: Looks
    about: What you notice first.
    rows: [a goldfish living in a spare helmet, a coat buttoned with padlocks, one frostbitten hand,
      a ray burn in the shape of a fern, a hat tied on with wire, a dress uniform three sizes out,
      a kettle worn as armour, eleven wristwatches, a cough like a dropped tray,
      a luggage label through one ear, a wooden leg with a drawer in it, a cape of parachute silk,
      goggles that have not been off in years, a smell of hot dust, a bandolier of teaspoons,
      a black eye going green, a rope round the waist that leads out of sight, a tin nose,
      a medal for punctuality, somebody else's baby, a sunshade full of holes, magnetic boots,
      a moth-eaten fur that is still alive, a mouthful of pins, a sabre rusted into its sheath,
      ink to the elbows, a wreath meant for a grave, a row of tally marks on one sleeve,
      an aerial that twitches, a voice much too big, a lantern lit at noon, a painted-on moustache,
      a chair strapped on behind, pockets sewn shut, a fresh coat of whitewash, a broken handcuff,
      a ring on a string on a stick, a permanent list to the west, a bridal veil against the flies,
      a small personal cloud]
  - id: manner
    name: Manners
    about: How someone behaves.
    rows:
      - checks your buttons while talking
      - agrees with everything, a little too early
      - whispers the nouns
      - eats throughout, from a pocket
      - gives all distances in days of grief
      - will not stand on anything that has been nailed
      - addresses the least important person present
      - writes down your jokes without laughing
      - apologises to furniture
      - keeps one hand on something heavy
      - quotes a late spouse on every subject
      - haggles over greetings
      - laughs on the in-breath
      - repairs whatever you put down
      - answers the question before last
      - sniffs the air every minute or so
      - calls everyone Captain
      - tells you the price of what you are wearing
      - falls asleep when contradicted
      - says goodbye several times and stays
      - never uses one word where a diagram will do
      - takes offence on behalf of absent people
      - hums when lying
      - consults a glove puppet
      - is always just about to sneeze
      - walks backwards, to keep an eye on the rim
      - swears by a different thing each time
      - gives you small presents, and notes them in a book
      - finishes your sentences wrongly
      - stands much too far away
      - treats every remark as a riddle
      - corrects your posture
      - speaks of the world in the past tense
      - cracks nuts with a raygun
      - asks whether you are sure
      - counts the band again whenever anyone moves
      - is brave in a very small voice
      - proposes a vote on trifles
      - cannot pass a lever
      - listens so hard that you say too much
  - id: motive
    name: Motives
    about: What someone wants today.
    rows:
      - to get a grandmother inland without her noticing
      - to be arrested before nightfall
      - a witness to a duel
      - to return something stolen forty years ago
      - one berth on anything that flies
      - to see their own house once more, from underneath
      - to be told that it was not their fault
      - a second for a wedding, and a first
      - to sell up before the buyer looks west
      - the name of whoever informed
      - to finish a wall
      - someone to read them a letter, and then forget it
      - to touch the Glass
      - their job back, at a place that has fallen
      - to lose a follower
      - enough rope to reach one of the Adrift
      - to be owed something by somebody
      - a fair price for a haunted engine
      - to get a sick animal to a doctor who only does people
      - to prove a Mantic wrong
      - one night's sleep with somebody else on watch
      - to find out what they are for
      - revenge, of a moderate kind
      - to join the Receiver, if he is hiring
      - to keep a child from finding out until after its birthday
      - the other glove
      - to be somewhere else when a parcel is opened
      - a cutting from a tree that is not allowed to exist
      - to hear the end of a story whose teller went Adrift
      - an honest opinion of their poem
      - to bury a friend in ground that will stay put
      - to borrow a face for the afternoon
      - someone to take the blame, for a fee
      - to break a record before there is nobody to tell
      - to call off something that they have paid to have done
      - a way to carry nine hundred books
      - to be asked to stay
      - directions to a town that you saw go
      - to give away a fortune without insulting anyone
      - to have one more go at flying
  - id: secret
    name: Secrets
    about: What someone is keeping back.
    rows:
      - report to the Receiver every fourth day
      - have a berth booked, and only one
      - cut the rope
      - cannot read, and have bluffed for thirty years
      - are the heir to somewhere that fell last week
      - were Adrift for a night, and woke
      - keep a vacuum eel in the bath
      - hope that the Cosmos wins
      - have two families, on opposite rims
      - know who cast the blank, or a ninth of it
      - are being paid to delay you
      - have been dead on paper since spring
      - sold the village's glue
      - write the anonymous letters that they complain of
      - can hear the Governor muttering
      - are rich, and ashamed
      - took the name from a gravestone
      - have never done the thing that they are famous for
      - are carrying a message sewn under the skin
      - started the rumour themselves
      - have a key to the under-roads
      - love the person they are hunting
      - have about a month to live, and find it restful
      - once sheltered Mister Sundries, and miss him
      - pulled a lever on the day that the Glass cracked, and think it was that
      - have been paying a stranger's debts for years
      - are terrified of the sky
      - know a dry way under the Spill
      - left the gate open
      - have already robbed you, and are trying to put it back
  - id: mood
    name: Moods
    about: How someone takes to you, with the middle most likely.
    dice: 2d6
    rows:
      - {roll: 2, text: already swinging}
      - {roll: 3, text: sure that you are to blame}
      - {roll: 4, text: counting your weapons}
      - {roll: 5, text: short of time and temper}
      - {roll: 6, text: civil and no more}
      - {roll: 7, text: wondering what you are worth}
      - {roll: 8, text: hungry for news}
      - {roll: 9, text: glad of the company}
      - {roll: 10, text: anxious to be of use}
      - {roll: 11, text: convinced that you are cousins}
      - {roll: 12, text: weeping with relief}
  - id: pocket
    name: Pockets
    about: Small things found on a person.
    rows: [a door key with no house left to it, a twist of real sugar, a spare valve in a sock,
      a ballot paper used as a bookmark, a jar of buttons sorted by owner, a tooth with a serial number,
      a pawn ticket for a sky-ship, a lock of wool from a favourite drommet, a very flat sandwich,
      a compass that points at the nearest well, a list of names with yours misspelt,
      a whistle that only Automatons hear, a postcard of Tellus that is plainly the Apron,
      a tube of glue worn thin with squeezing, a baby's air helmet, a die with two blanks,
      a tide table corrected in pencil, the tip of somebody's tail, a snow globe with no snow,
      an invitation to a funeral that was lovely, a stick of yellow scale paint,
      a pebble that is always wet, a raygun battery with toothmarks, a knotted cord for one egg,
      a library book from Ibid nine years overdue, a phial of air labelled Home,
      a false ear, a ring too big for any finger, a live cricket in a thimble,
      a photograph with the middle person cut out, a bill for one rescue, six feet of red wool,
      a dance card with every line filled by one name, a peach stone carved into a smaller peach,
      a screw that came out of the sky, a resignation ready signed, a tuning fork that is never still,
      a wad of expired Cosmos insurance, a mushroom that glows when addressed, a doorbell]
  - id: last-words
    name: Last words
    about: For someone who has a moment left.
    rows:
      - Tell them I was nearly there.
      - It is under the other one.
      - I still owe Hetty for the eggs. Keep it that way.
      - Oh, it is only made of tin.
      - Do up my top button, would you?
      - This service terminates here.
      - That was worth every beat.
      - I saw this, but I thought it was a Thursday.
      - Fourthly.
      - Somebody feed it. Not by hand.
      - Say again? You are breaking up.
      - Do not look at what colour I am.
      - I voted for. I want that written down.
      - Leave the porch light on.
      - The left-hand tunnel. My left.
      - From the front! The cheek, the cheek!
      - I never opened the suitcase.
      - You can have my hands. They are good hands.
      - Is that oranges?
      - Put me down here. This is a nice bit.
  - id: insult
    name: Insults
    about: Fighting words from all nine peoples.
    rows:
      - You blank, and child of blanks.
      - May you be paid in full.
      - You look as though you have unpacked.
      - I would not spend a beat on you.
      - I would bite you to your face.
      - I have been in your mind, and there was an echo.
      - I have seen your future, and did not stay.
      - We apologise for your continued presence.
      - I have met eleven worse people, and I have travelled widely.
      - You will not be cited.
      - You are nobody's cousin.
      - Go and stand at the edge, and think loose thoughts.
      - Your mother was ballast.
      - You have the manners of a drommet, without the wool.
      - Dry, dry and thin with it!
      - You are the reason that things have labels.
      - Even your tail left.
      - A slip knot has more character.
      - You would queue for the Cosmos.
      - Legs.
  - id: faction
    name: A faction
    about: A society, with its aim and its weakness.
    rows:
      - "[society] mean [aim]. Their leader is [person], who [manner]. Unluckily, [schism]."
  - id: society
    name: Societies
    about: Who has been holding meetings.
    rows: [the Friends of the Rim, the Tighteners, the Daughters of the Stop, the Loose,
      the Honourable Ropemakers, the Second Ballot League, the Night Porters, the Unclaimed,
      the Sons of Ballast, the Orange Eaters, the Amalgamated Bearers, the Lamp Trimmers,
      the Quiet Carriage Men, the Widows of the Mail, the Returning Officers, the Outsiders,
      the Old Stowaways, the Volunteer Anchors, the Abstainers, the Little Aunts]
  - id: aim
    name: Aims
    about: What a faction is working toward.
    rows:
      - to sew the rim down with ship's cable
      - to get everyone Adrift in a dignified pose
      - to turn the world round and go back
      - to elect a tenth people
      - to corner the market in air
      - to dig out through the bottom
      - to put the sea back by bucket
      - to find the clerk's grave and ask it
      - to fit one village with wings
      - to sue Perihelion Haulage
      - to teach the Cosmos to read, and then put up a notice
      - to write down every recipe before the end
      - to kidnap the Receiver and be kind to him
      - to build a smaller Glass inside this one
      - to abolish the west
      - to breed a drommet that can breathe nothing
      - to signal the Porch Light with mirrors
      - to get every child to the middle
      - to melt the nine pieces into one
      - to carry on exactly as usual, by force if need be
  - id: schism
    name: Schisms
    about: What is wrong with a faction.
    rows:
      - the treasurer has flown
      - half of them are spies for the other half
      - their founder has come back, and disagrees
      - they cannot act without a quorum, and the quorum is Adrift
      - the Dowager holds their mortgage
      - they have split over the design of the badge
      - their sums are out by a nought
      - the youth wing has got hold of a cannon
      - they are all over eighty
      - their oath forbids them to explain
      - it has begun to work, and they are terrified
      - they take their orders from a faulty wireless
