# The finale's first stage: past the three lieutenants and into the House.
# Clocks: spine-allies (peoples who came), spine-strain (damage to the engine, shown as its gauge)
# and spine-case (what can be put to the Receiver).
quests:
  - id: spine-any-other-business
    title: Any Other Business
    kind: finale
    starts: {spare-pieces: 0}
    summary: >
      The pieces in your baggage fall into one chord, and every well in the world speaks. "We have a
      quorum. The meeting will begin when the majority arrives." You can go now, and fight your way
      in. Each further piece would spare you a danger and let the Governor do more, if the land
      lasts while you fetch it.
    stages:
      - scene: spine-the-hill
        site: governors-house
        lead: Carry the pieces past the Receiver's lieutenants and into the Governor's House.
      - scene: spine-the-seating
        site: governors-house
        lead: Seat the pieces, face the Receiver and put your motion. There is no coming back from this.

scenes:
  - id: spine-the-hill
    kind: quest
    title: The Last Hill
    text: >
      The Receiver has got here first. A scarlet cruiser hangs over the dome with her gun ports
      open, there are sandbags on the steps, and a gilded barge is parked across the doors. On the
      dome is a pressure gauge as big as a pond, with its needle in the green. Every knock that the
      old engine takes today will move that needle, and you will need the engine whole.
    also:
      - when: {standing: {clurian: 2}}
        text: >
          Hay wagons are drawing up behind you. The Aunts have called in every debt in the
          Allotments.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {tellurian: 2}}
        text: >
          A flight of Layover skiffs comes in low. For once, nobody has brought a suitcase.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {anuran: 2}}
        text: >
          The ditch on your left inflates, and is the Chorus of Great Blomb.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {xagzan: 2}}
        text: >
          Sorcerers arrive from Zug-Azzam, out of breath. They ran.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {grotto-kin: 2}}
        text: >
          Pale heads rise through the turf, blistering in the daylight, and stay up.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {mantic: 2}}
        text: >
          Some Mantics have been here since Tuesday, keeping you a place.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {automaton: 2}}
        text: >
          The dockers of Port Punctual march up, hooks on shoulders, four minutes early.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {lacertilian: 2}}
        text: >
          The clans line the ridge, scarlet from snout to tail, and none of it paint.
        effects: [{clock: {spine-allies: 1}}]
      - when: {standing: {great-brain: 2}}
        text: >
          The faculty of Ibid is set down in rows. It concedes that something may be happening.
        effects: [{clock: {spine-allies: 1}}]
    choices:
      - id: rally
        label: Tell the refugees what you mean to do
        check: {skill: performance}
        success:
          text: >
            {hero} climbs on a handcart. It is a short speech, and at the end of it the people
            camped on the hill begin picking up tent poles.
          effects: [{clock: {spine-allies: 1}}, {condition-all: emboldened}]
          goto: spine-steps
        failure:
          text: >
            The cruiser's gunners hear it too. Their first shell goes over the handcart and rings
            the dome. The needle stirs.
          effects: [{clock: {spine-strain: 1}}, {condition: deafened}]
          goto: spine-steps
      - id: eat
        label: Eat a last meal and bind your wounds
        cost: {supplies: 2}
        text: >
          You finish the good jam. Nobody says anything about tomorrow, and somebody washes up.
        effects: [{heal-all: serious}, {cure: band}]
        goto: spine-steps
      - id: drain
        label: Crawl up the drain, under the guns
        check: {skill: sneaking, difficulty: difficult}
        success:
          text: >
            You lift a grating at the top of the steps, with the whole Rocket Marine Corps facing
            the other way.
          goto: spine-doors
        failure:
          text: >
            A marine drops a grenade down the drain. It cracks a steam main, and you come out
            halfway, parboiled.
          effects: [{harm-all: graze}, {clock: {spine-strain: 1}}]
          goto: spine-steps
      - id: through-the-hill
        label: Lead everyone up through solid rock
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            Hold on, thinks {hero}, and do not breathe. Chalk goes through you like a cold drink.
            You surface on the porch, behind the guns.
          goto: spine-doors
        failure:
          text: >
            The hill is full of live pipes. {hero} walks into one, and you are spat out on the
            bottom step.
          effects: [{harm: light}, {clock: {spine-strain: 1}}]
          goto: spine-steps

  - id: spine-steps
    branch:
      - when: {flag: haggerty-turned}
        text: >
          At noon a whistle blows, and the marines on the steps about-face and present arms. "We
          took a vote," says Commodore Haggerty. "Seems to be catching." Her cruiser moves over to
          shield the dome, and her surgeon looks you over as you climb.
        effects: [{clock: {spine-case: 1}}, {heal-all: light}]
        goto: spine-doors
      - goto: spine-steps-held
  - id: spine-steps-held
    title: The Steps
    cast: [haggerty]
    text: >
      Noon. Commodore Haggerty stands on the top step with a raygun in each fist, and two hundred
      stairs of open marble between you. Her marines have their kitbags with them, labelled for
      Tellus.

      "Nothing personal!" she calls. "I promised these kids a ride home." A bolt leaves your shadow
      printed on the stair behind you. Overhead, the cruiser lowers its big gun.
    choices:
      - id: charge
        label: Charge the steps
        text: >
          You go up into the light of the guns.
        fight:
          foes: [haggerty]
          range: medium
          won:
            text: >
              Haggerty sits down on the marble and spits out her whistle. "Cease fire," she says.
              "Somebody count the kids."
            effects: [{deed: "You took the Governor's steps from Commodore Haggerty."}]
            goto: spine-doors
          lost:
            text: >
              The cruiser fires to finish it, and blows a hole in the terrace. You crawl up through
              the smoke, left for dead, with the dome tolling over you.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-doors
          fled:
            text: >
              You scramble round by the rockery. The big gun follows you all the way, hitting the
              House.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-doors
      - id: allies
        label: Send your friends up the flanks
        when: {clock: {spine-allies: 2}}
        text: >
          They go up both balustrades with a roar, peoples who have not shared a table in three
          centuries. Not all of them reach the top. You walk up the middle, and nobody has a shot to
          spare for you.
        effects: [{clock: {spine-allies: -1, spine-case: 1}}]
        goto: spine-doors
      - id: gun
        label: Seize the mortar and down the cruiser
        check: {skill: gunnery}
        success:
          text: >
            {hero} puts one round through the lifting keel. The cruiser settles across the steps
            like a tired cow, and you go in at the stern and out at the nose.
          goto: spine-doors
        failure:
          text: >
            The round goes through the rigging and comes down on the dome. You run up while
            everybody is staring at the hole.
          effects: [{clock: {spine-strain: 2}}]
          goto: spine-doors
      - id: truth
        label: Tell the marines where the gate goes
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "Xag," shouts {hero}. "It's dark, and it snows air. Ask her!" They ask her. She is still
            not answering when you pass.
          effects: [{clock: {spine-case: 1}}]
          goto: spine-doors
        failure:
          text: >
            They cannot afford to believe it. Every gun opens up at once, and you take the stairs on
            your elbows, through flying brass.
          effects: [{harm-all: light}, {clock: {spine-strain: 1}}]
          goto: spine-doors
      - id: challenge
        label: Call her out, champion to champion
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            She has never refused a front door. She fires first, and {hero} keeps climbing, smoking,
            without a flicker of yellow. At arm's length she holsters both guns.
          effects: [{harm: graze}]
          goto: spine-doors
        failure:
          text: >
            "Sorry, handsome," she says, and has the cruiser answer. The blast throws you on to the
            porch.
          effects: [{harm: serious}, {clock: {spine-strain: 1}}]
          goto: spine-doors

  - id: spine-doors
    branch:
      - when: {flag: oolumba-turned}
        text: >
          The gilded barge rolls back from the doors. "I have called in his loan," says the Dowager
          Oolumba from her bath chair. "Ruin him, ruin him! And wipe your feet, I own that mat."
        effects: [{clock: {spine-case: 1}}]
        goto: spine-guardroom
      - goto: spine-doors-held
  - id: spine-doors-held
    title: The Doors
    cast: [oolumba]
    text: >
      "Private property, private!" The Dowager Oolumba has bought the doorway. She fills it, in a
      bath chair, with the deeds on her lap and a jam jar held against her pearls. Behind her,
      bailiffs are unbolting the Governor's safety valves for scrap.

      "Admission is thirty coin. I am obliged to him to keep you out, but I was never obliged to
      anybody for more than thirty."
    choices:
      - id: pay
        label: Pay her, valves included
        cost: {coin: 30}
        text: >
          She bites each coin, from behind. The bailiffs screw the valves back on.
        goto: spine-guardroom
      - id: title
        label: Find the flaw in her deeds
        check: {skill: customs}
        success:
          text: >
            She has bought the doorway, {hero} points out, and nothing on either side. She has been
            trespassing since she breathed out. She withdraws to consult counsel.
          goto: spine-guardroom
        failure:
          text: >
            The deeds are perfect. She lets you by for the reading fee and your luggage, and by then
            the valves are on the barge.
          effects: [{coin: -10}, {lose-gear: 2}, {clock: {spine-strain: 1}}]
          goto: spine-guardroom
      - id: evict
        label: Evict her bailiffs
        text: >
          She rings a small bell, and reverses out of range.
        fight:
          foes: [bailiff, writ-server]
          range: close
          won:
            text: >
              You send the bowler hat down the steps after its owner, and put the valves back
              yourselves.
            goto: spine-guardroom
          lost:
            text: >
              You are valued, found worthless and thrown indoors with the other rubbish. The valves
              go off on a handcart.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-guardroom
          fled:
            text: >
              You get in at a pantry window, by breaking a pipe that looked unimportant. It screams.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-guardroom
      - id: mother
        label: Call her Mother
        when: {heritage: anuran}
        text: >
          It was all one pond. She cannot prove otherwise, and she looks at {hero} with dreadful
          hunger. "You are thin, thin," she says, and moves her chair. She keeps a little for your
          upbringing.
        effects: [{coin: -8}]
        goto: spine-guardroom
      - id: credit
        label: Put the admission on the slate
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            {hero} ties a knot, payable next spring. She sees that she now has an interest in there
            being one, and shouts at the bailiffs to leave those valves alone.
          goto: spine-guardroom
        failure:
          text: >
            The knot slides open in her hand. She takes what cash you have about you, and the valves
            too.
          effects: [{coin: -15}, {clock: {spine-strain: 1}}]
          goto: spine-guardroom

  - id: spine-guardroom
    title: The Guardroom
    tags: [machine]
    text: >
      Inside it is suddenly quiet. The Governor's guard went home three hundred years ago, and left
      their armour. One suit of sealed grey plate hangs on a peg. Beyond it, behind bars, stands a
      thing eight feet tall with a door in its chest, drawing its current from the engine by a cable
      as thick as a leg.

      Something is tapping along the corridor towards you. There is time for one.
    choices:
      - id: plate
        label: Take the grey plate
        text: >
          There is a bus ticket in the gauntlet. The suit sighs, and takes itself in at the waist.
        effects: [{item: combat-armour}]
        goto: spine-lobby
      - id: pick
        label: Unlock the cage and unplug the giant
        check: {skill: locks}
        success:
          text: >
            The last ward drops. The giant kneels, opens its chest, and lets down a little stair.
          effects: [{item: battle-armour}]
          goto: spine-lobby
        failure:
          text: >
            The lock is live. When {hero} can let go of it, a shutter has come down over both suits.
          effects: [{harm: light}]
          goto: spine-lobby
      - id: wrench
        label: Tear the giant out, and hurt the engine
        text: >
          You walk it out through the bars with the cable still attached. Somewhere deep in the
          House, a bearing starts to knock.
        effects: [{item: battle-armour}, {clock: {spine-strain: 2}}]
        goto: spine-lobby
      - id: relieve
        label: Tell both suits that they are on duty
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            {hero} reads out the roster. The giant unplugs itself, takes the grey suit off its peg,
            and falls in.
          effects: [{item: battle-armour}, {item: combat-armour}]
          goto: spine-lobby
        failure:
          text: >
            The giant asks for the password, through the bars, with its fist. You snatch the grey
            suit and leave.
          effects: [{harm: light}, {item: combat-armour}]
          goto: spine-lobby

  - id: spine-lobby
    branch:
      - when: {flag: sundries-turned}
        text: >
          The tapping is Mister Sundries, with no face on. "He sent me to loosen things," he says,
          in a small rusty voice that you have not heard him borrow. "I have been tightening them."
          He holds the inner door.
        effects: [{clock: {spine-case: 1, spine-strain: -1}}]
        goto: spine-anteroom
      - goto: spine-lobby-held
  - id: spine-lobby-held
    title: One Too Many
    cast: [sundries]
    text: >
      The lights fail, and come back, and there are two of {hero}. Both are pointing. Both say,
      "That's Mister Sundries!" in the same outraged voice, and both have their other hand in a
      pocket.

      One of those pockets is ticking. Behind them, the Governor's main steam pipe runs along the
      wall at just the height for a bomb.
    choices:
      - id: spot
        label: Pick out the impostor
        check: {skill: insight}
        success:
          text: >
            One of them is enjoying being somebody. You pull that one's wrist, and it comes off,
            bomb and all. You drop it in the fire bucket. The rest of him walks quickly away.
          effects: [{deed: "You knew Mister Sundries from the real thing."}]
          goto: spine-anteroom
        failure:
          text: >
            You wrestle the wrong one to the floor. The other says "Thank you, friends," sticks
            something to the pipe, and strolls off before the bang.
          effects: [{harm: light}, {clock: {spine-strain: 2}}]
          goto: spine-anteroom
      - id: both
        label: Hit both, and see which one clangs
        cost: {harm: graze}
        text: >
          The left one clangs. His face swings open on a hinge, and a spare hand climbs out.
        fight:
          foes: [sundries]
          range: close
          won:
            text: >
              He comes apart into other people's belongings, which crawl away separately. You stop
              the bomb with a hairpin.
            goto: spine-anteroom
          lost:
            text: >
              He steps over you, wearing each of your faces in turn. The explosion brings you round.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-anteroom
          fled:
            text: >
              You get the inner door shut. It bulges, and steam comes under it.
            effects: [{clock: {spine-strain: 2}}]
            goto: spine-anteroom
      - id: smother
        label: Forget who is who, and smother the bomb
        cost: {harm: serious}
        text: >
          Only one {hero} dives on it. When the smoke clears the other has gone, unable to do that
          part, and the pipe is barely dented.
        goto: spine-anteroom
      - id: listen
        label: Listen for the one with no mind
        when: {heritage: grotto-kin}
        text: >
          It is like finding the missing stair. {hero} reaches into the silence and draws out a
          fuse, and feels sick for hours afterwards.
        effects: [{condition: shaken}]
        goto: spine-anteroom

  - id: spine-anteroom
    text: >
      You bar the anteroom door with a hatstand. "The meeting is called for the morning," says the
      floor. "With so much of myself under one roof, I can hold the Cosmos off for tonight. There is
      a first-aid box behind the portrait."

      You sleep on the delegates' coats. They left in too much of a hurry to collect them.
    effects: [{heal-all: light}, {doom: -1}, {stage: spine-the-seating}]
