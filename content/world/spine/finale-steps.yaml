# The finale begins: past the three lieutenants and into the House. From here to the ending it is
# one chain of scenes, so that a band which has started cannot leave to rest or fetch more pieces.
# Clocks: spine-allies (peoples who came), spine-strain (damage to the engine, shown as its gauge)
# and spine-case (what can be put to the Receiver).
quests:
  - id: spine-any-other-business
    title: Any Other Business
    kind: finale
    starts: {spare-pieces: 0}
    summary: >
      The pieces in your baggage fall into one chord, and every well in the world speaks. "You hold
      a majority. Bring it to my House, and the meeting will begin." You can go now, and fight your
      way in; once you start up the hill there is no turning back. Each further piece would spare
      you a danger and let the Governor save more, if the land lasts while you fetch it.
    stages:
      - scene: spine-the-hill
        site: governors-house
        lead: Fight your way in, seat the pieces and put your motion. This ends the campaign, win or lose.

scenes:
  - id: spine-the-hill
    kind: quest
    title: The Last Hill
    text: >
      The Receiver has got here first. His pirates' black cruiser hangs over the dome with her gun ports
      open, there are sandbags on the steps, and a gilded barge is parked across the doors. Behind you,
      half the world's survivors are camped on the hill.

      High on the dome is the engine's strain gauge, as big as a pond. It reads green. Every blow that
      the House takes will push it towards red, and a Governor in the red may burst before it can save
      anyone.
    again: >
      You pick yourselves up at the foot of the hill. The guns are still there, and the gauge has
      forgotten nothing.
    also:
      - when: {met: tib}
        text: >
          Tib Marrowby is sitting on a milestone with her goose. She takes the spyglass off her
          parents, for once, and turns it on you.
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
        label: Rouse the refugees to follow you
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
            the dome. The gauge stirs.
          effects: [{clock: {spine-strain: 1}}, {condition: deafened}]
          goto: spine-steps
      - id: eat
        label: Eat a last meal and bind your wounds
        cost: {supplies: 2}
        text: >
          You finish the good jam, which you had been keeping for an occasion. Then you wash the
          spoon, pack it, and start up the hill.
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
        label: Pass under the guns, through solid rock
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
      Noon. Commodore Haggerty, the Receiver's air pirate, stands on the top step with a raygun in
      each fist, and two hundred stairs of open marble between you. Her marines have their kitbags
      with them, labelled for Tellus. She has told them that his gate leads to the home planet.

      "Nothing personal!" she calls. "I promised these kids a ride home." A bolt leaves your shadow
      printed on the stair behind you. Overhead, the cruiser lowers its big gun.
    also:
      - when: {any: [{played: tellurian-key-mast}, {played: automaton-anchor-hill}, {played: lacertilian-hunt-mast}]}
        text: >
          One of her arms is strapped up under the jacket. "I haven't forgotten the Mast," she adds.
          "I had the guns re-bored specially."
      - when: {flag: spine-cruiser-wrecked}
        text: >
          The cruiser has been dug out of the hill where you left her. Half her plates are
          corrugated iron now, but the gun is the same.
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
        label: Let your allies storm the steps for you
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
        label: Tell the marines that she has lied
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            "That gate goes to Xag," shouts {hero}. "It's dark there, and it snows air. Ask her!"
            They ask her. She is still not answering when you pass.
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
      "Private property, private!" The Dowager Oolumba, the Receiver's banker, has bought the
      doorway. She fills it, in a bath chair, with the deeds on her lap and a jam jar of tadpoles
      held against her pearls. Behind her, bailiffs are unbolting the Governor's safety valves for
      scrap.

      "Admission is thirty coin. I am obliged to him to keep you out, but I was never obliged to
      anybody for more than thirty."
    also:
      - when: {any: [{played: spine-road-sold}, {played: spine-barge-visit}, {played: spine-audit}, {played: anuran-barge-bilge}, {played: clurian-dish-towline}, {played: great-brain-boiler-ring}]}
        text: >
          She has your account open already, and a ribbon marking the page. "Old customers, old!
          There is no discount."
    choices:
      - id: pay
        label: Pay her, and save the valves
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
        label: Call her Mother, and be let in
        when: {heritage: anuran}
        text: >
          Anurans all spawn in one pond. She cannot prove otherwise, and she looks at {hero} with
          dreadful hunger. "You are thin, thin," she says, and moves her chair. She keeps a little
          for your upbringing.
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
      their armour. One suit of sealed grey plate hangs on a peg. Beyond it, in a locked cage,
      stands a giant suit of battle armour, drawing its current from the engine by a cable as thick
      as a leg.

      Something is tapping along the corridor towards you. You have time to take one suit.
    choices:
      - id: plate
        label: Settle for the grey plate
        text: >
          There is a bus ticket in the gauntlet. The suit sighs, and takes itself in at the waist.
        effects: [{item: combat-armour}]
        goto: spine-lobby
      - id: pick
        label: Pick the lock, for the giant suit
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
          You walk it out through the bars with the cable still attached. The cable tears out of the
          wall with some of the engine on the end of it, and the gauge leaps.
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
    title: The Understudy
    cast: [sundries]
    text: >
      The lights fail, and come back, and there are two of {hero}. One must be Mister Sundries, the
      Receiver's mechanical impersonator. Both are pointing. Both say, "That one!" in the same
      outraged voice.

      Something is ticking, and you cannot tell which of them has it. Behind them, the Governor's
      main steam pipe runs along the wall at just the height for a bomb.
    also:
      - when: {flag: spine-sundries-gift}
        text: >
          Then one of the pair covers up the small new part that you gave him, a moment too late. He
          could not bring himself to leave it off.
    choices:
      - id: gift
        label: Remind him that he has something to lose
        when: {flag: spine-sundries-gift}
        check: {skill: persuasion, difficulty: routine}
        success:
          text: >
            He looks at the only thing that was ever his. "I was going to stand quite close," he
            says. "I had not minded, before." He pinches out the fuse, takes off your face, and
            holds the inner door.
          effects: [{flag: sundries-turned}, {deed: "You talked Mister Sundries out of his bomb."}]
          goto: spine-anteroom
        failure:
          text: >
            "No," he says, and unscrews it, and lays it safely on a shelf. Then he walks over to the
            pipe.
          effects: [{harm: light}, {clock: {spine-strain: 2}}]
          goto: spine-anteroom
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
            He has the outrage so exactly that, for one second, even {hero} is not sure. He sticks
            the bomb to the pipe, and strolls off before the bang.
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
          Where his thoughts should be there is a gap, like a missing stair. {hero} reaches into it,
          draws out the fuse, and feels sick for hours afterwards.
        effects: [{condition: shaken}]
        goto: spine-anteroom

  - id: spine-anteroom
    title: The Night Before
    text: >
      Steel shutters come down over every door and window. "Standing orders," says the Governor,
      from under the floor. "Nobody leaves until the vote. We sit at dawn, and with so much of
      myself under one roof I can hold the Cosmos off until then."

      The anteroom has a stove, a first-aid box and nine coats that the last delegates left behind.
      Through a grating you can hear someone in the cellar, very slowly, counting.
    also:
      - when: {not: {clock: {spine-strain: 2}}}
        text: >
          A small copy of the strain gauge hangs over the stove. It still reads green.
      - when: {clock: {spine-strain: 2}, not: {clock: {spine-strain: 4}}}
        text: >
          A small copy of the strain gauge hangs over the stove. It reads amber, and the real work
          is still to come.
      - when: {clock: {spine-strain: 4}}
        text: >
          A small copy of the strain gauge hangs over the stove. It is already in the red.
    choices:
      - id: sleep
        label: Sleep, and face him rested
        text: >
          You lie down on the coats. In one pocket is a list of things to do after the vote,
          beginning "Picnic". The Governor turns the lamp low, and runs as quietly as it can.
        effects: [{heal-all: light}]
        goto: spine-the-seating
      - id: patch
        label: Work all night, to ease the strain
        check: {skill: endurance}
        success:
          text: >
            {hero} goes in among the scalding pipes with strips of overcoat. The Governor talks, to
            keep you awake. It has carried this world for a thousand years and has only ever heard
            it, down the wells. It asks what a field looks like.
          effects: [{clock: {spine-strain: -1}}, {condition-all: weary}]
          goto: spine-the-seating
        failure:
          text: >
            Towards morning {hero} nods off against a valve, and opens it. The scream wakes the
            whole hill, and the gauge is higher than when you began.
          effects: [{clock: {spine-strain: 1}}, {condition-all: weary}]
          goto: spine-the-seating
      - id: grating
        label: Sit up at the grating, and talk to him
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            {hero} asks what she is like. There is a long pause in the cellar. "She cheats at
            patience," says the Receiver, and he goes on until the window is grey. It will be harder
            for him to kill you now.
          effects: [{clock: {spine-case: 1}}]
          goto: spine-the-seating
        failure:
          text: >
            "You have made me lose count," says the Receiver. Frost climbs the grating and puts out
            the stove, and you shiver until morning.
          effects: [{condition-all: chilled}]
          goto: spine-the-seating
