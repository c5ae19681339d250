# The middle of the finale: the seating of the pieces, the ballot box and the Receiver.
scenes:
  - id: spine-the-seating
    title: The Seating
    text: >
      At dawn the inner doors open on the committee table. The first piece goes into its socket with
      a click that you feel in your teeth. The pistons shudder, shed their dust, and move. And the
      Cosmos, which has been nibbling at the edges of the world, comes for the middle. Screws rise
      out of the floor like seedlings. The top of the dome lifts off, and the room fills with ringed
      planets.
    also:
      - when: {doom: 50, not: {doom: 80}}
        text: >
          The engine takes the weight of all the land that has fallen, and its strain gauge climbs.
        effects: [{clock: {spine-strain: 1}}]
      - when: {doom: 80}
        text: >
          You have left it very late. The rim is in sight from the windows, and as the engine takes
          the weight of all that fallen land its strain gauge swings hard over.
        effects: [{clock: {spine-strain: 2}}]
      - when: {rival-pieces: 1}
        text: >
          From the cellar, what the Receiver has stolen hums against what you have brought. The
          discord starts rivets from the boiler.
        effects: [{clock: {spine-strain: 1}}]
      - when: {rival-pieces: 2}
        effects: [{clock: {spine-strain: 1}}]
      - when: {rival-pieces: 3}
        effects: [{clock: {spine-strain: 1}}]
    branch:
      - when: {spare-pieces: 1}
        text: >
          The floor starts to break up. You slam home a piece beyond your bare majority, and the
          flagstones drop back into their beds.
        effects: [{clock: {spine-strain: -1}}]
        goto: spine-dome
      - text: >
          "A bare majority," gasps the Governor. "It is very few parts to run a world on. I cannot hold the floor as well."
        effects: [{clock: {spine-strain: 2}}]
        goto: spine-floor
  - id: spine-floor
    text: >
      The floor breaks into flagstones, and each goes its own way. The next socket is drifting off
      on the far end of the committee table, across ten yards of nothing. A long way down you can
      see the crankshaft turning.
    choices:
      - id: jump
        label: Cross by the flying flagstones
        check: {skill: athletics}
        success:
          text: >
            {hero} takes it in five strides, each on a stone that is somewhere else a moment later,
            and rams the piece in. The table comes to order.
          goto: spine-dome
        failure:
          text: >
            The fourth stone turns over. {hero} rides a piston back up, much battered, and by then
            the engine has run a full minute lopsided.
          effects: [{harm: light}, {clock: {spine-strain: 1}}]
          goto: spine-dome
      - id: reverse
        label: Work the crane, and fetch the table back
        check: {skill: machines, difficulty: routine}
        success:
          text: >
            {hero} finds the lever, hooks the table by a leg, and lands it without disturbing the
            blotters.
          goto: spine-dome
        failure:
          text: >
            The hook goes into the works and comes out with something that was needed. You reach the
            table along the chain.
          effects: [{clock: {spine-strain: 2}}]
          goto: spine-dome
      - id: wait
        label: Wait for the table, and strain the engine
        text: >
          It comes round again in its own time. All that while the Governor runs with a socket
          empty, grinding its teeth, and the gauge creeps up.
        effects: [{clock: {spine-strain: 2}}]
        goto: spine-dome
      - id: step
        label: Step out where the stones are going to be
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            {hero} walks slowly across empty air, and a flagstone arrives under each foot.
          goto: spine-dome
        failure:
          text: >
            One is late. {hero} throws the piece into its socket on the way down, and is fished out
            of the oil sump.
          effects: [{harm: serious}]
          goto: spine-dome

  - id: spine-dome
    branch:
      - when: {any: [{spare-pieces: 2}, {all-pieces: true}]}
        text: >
          Something vast noses in at the open roof. But the Governor has strength in hand now. It
          shuts the dome like a man closing a newspaper.
        effects: [{clock: {spine-strain: -1}}]
        goto: spine-ballot-box
      - goto: spine-whale
  - id: spine-whale
    text: >
      The planets go out. A slab whale, which feeds on fallen countryside, has put its mouth over
      the hole in the roof, and through the baleen you can see barns. It breathes in. Chairs go up,
      and the carpet, and the pieces begin to rattle out of their sockets.
    choices:
      - id: hold
        label: Lie across the pieces and hold on
        check: {skill: might}
        success:
          text: >
            {hero} grips both edges of the table and streams upward like washing. The whale runs out
            of breath first, and moves on.
          goto: spine-ballot-box
        failure:
          text: >
            The pieces stay. A length of the main shaft's housing goes instead, and hits {hero} in
            passing.
          effects: [{harm: light}, {clock: {spine-strain: 1}}]
          goto: spine-ballot-box
      - id: shoot
        label: Shoot it in the throat, to drive it off
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            It coughs. You get back the chairs, the carpet and somebody's medicine chest, and the
            whale goes off to find a quieter world.
          effects: [{heal-all: light}]
          goto: spine-ballot-box
        failure:
          text: >
            It flinches, with a tail a quarter of a mile long. The whole House moves a yard to the
            left.
          effects: [{clock: {spine-strain: 2}}]
          goto: spine-ballot-box
      - id: feed
        label: Feed it your stores and spare gear
        cost: {supplies: 5}
        text: >
          Up go the biscuits, the bacon and the pan. It chews, thoughtfully, and drifts off the
          roof.
        effects: [{lose-gear: 3}]
        goto: spine-ballot-box
      - id: spell
        label: Spend a year of heartbeats on the roof
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          {hero} reaches up, takes hold of eighty tons of flying brass, and puts the lid back on. It
          was to have been a quiet year, with a garden.
        goto: spine-ballot-box

  - id: spine-ballot-box
    title: The Minutes of the Last Meeting
    text: >
      The last piece seats, and a drawer slides out of the table. In it are the ballots from the only
      other meeting, when nine peoples voted on opening the sky to a real sun. Every child learns the
      result: four for, four against, and one coward's blank, which shut the world in. You turn the
      papers over.

      All nine are blank.

      "They were frightened," says the Governor. "The clerk thought it kinder to make up a score. Each
      people has believed ever since that the coward was its own."
    also:
      - when: {flag: tellurian-blank-known}
        text: >
          You know the Tellurian's, who could not face being nobody's crew.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: xagzan-blank-known}
        text: >
          The Xagzan's is creased small, by someone thinking of the road home.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: anuran-blank-known}
        text: >
          The damp one was cast to keep a stolen sea.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: grotto-kin-blank-known}
        text: >
          Here is Leth's, who would not spill her dead.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: clurian-blank-known}
        text: >
          The Clurian's is only a counterfoil. You have seen where the rest was pasted.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: mantic-blank-known}
        text: >
          The Mantic's has a dent where the pencil rested, while she tried to see.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: automaton-blank-known}
        text: >
          One is folded exactly in half, by a hand that dreaded the end of the timetable.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: lacertilian-blank-known}
        text: >
          One has claw holes in it, from shivering.
        effects: [{clock: {spine-blanks: 1}}]
      - when: {flag: great-brain-blank-known}
        text: >
          The Great Brain's has been rubbed out until it is nearly lace.
        effects: [{clock: {spine-blanks: 1}}]
    choices:
      - id: explain
        label: Tell the world, and say why each one did it
        when: {clock: {spine-blanks: 3}}
        text: >
          You speak into the Governor's trumpet, and it comes out of every well. You give the
          reasons that you know, without any scorn. After a silence the pipes bring back a noise
          like rain: people everywhere, saying "Ours too."
        effects: [{flag: spine-blanks-told}, {clock: {spine-case: 2}}, {deed: "You told the nine peoples that every one of them was the Blank."}]
        goto: spine-receiver
      - id: read
        label: Tell the world, to end the old shame
        when: {not: {clock: {spine-blanks: 3}}}
        check: {skill: persuasion}
        success:
          text: >
            {hero} takes the Governor's trumpet, which speaks from every well, and reads nine blank
            papers aloud. Far off down the pipes somebody begins to laugh, and it spreads from town
            to town.
          effects: [{flag: spine-blanks-told}, {clock: {spine-case: 1}}, {deed: "You read out the true result of the old vote."}]
          goto: spine-receiver
        failure:
          text: >
            Each people hears only its own name. The howl that comes back up the pipes bursts a
            gasket.
          effects: [{clock: {spine-strain: 1}}]
          goto: spine-receiver
      - id: shim
        label: Keep the secret, and patch the engine
        text: >
          You fold the nine ballots into a wad and pack a loose bearing with them. The gauge drops a
          little. In a minute they are pulp, and no one will ever know.
        effects: [{flag: spine-blanks-kept}, {clock: {spine-strain: -1}}]
        goto: spine-receiver

  - id: spine-receiver
    title: The Receiver
    cast: [receiver]
    text: >
      The sorcerer Ugzor-Imm comes up the cellar stairs, feeling for his second heart. It is his wife's,
      exchanged at their wedding, and keeps time with her on another world.

      "Four beats to the minute," he says. "The sun of Xag is out, and there are four million like her.
      Your little sun, the Lamp, would warm them. Your world would not survive the loss, and I have never
      found that your peoples could agree to save it. Sell me your votes. Otherwise I must kill you."
    also:
      - when: {flag: spine-receiver-wager}
        text: >
          He cannot quite look at you. "You started it again for me, that night. I have entered it.
          It does not balance."
      - when: {flag: zixa-handed-over}
        text: >
          "You gave my daughter to a mob," he says. "I find that it helps."
      - when: {flag: receiver-doubts}
        text: >
          But you have shaken him once already, on the road. He is reading this from a paper, and it
          is full of crossings-out.
        effects: [{clock: {spine-case: 2}}]
      - when: {flag: zixa-trusted}
        text: >
          His daughter has followed him up. Zixa-Zixa walks round the table and stands on your side
          of it.
        effects: [{clock: {spine-case: 1}}]
      - when: {clock: {spine-allies: 3}}
        text: >
          Through the wall he can hear several peoples arguing, and passing each other buckets.
        effects: [{clock: {spine-case: 1}}]
      - when: {all-pieces: true}
        text: >
          He counts the full sockets. He has not one vote to his name.
        effects: [{clock: {spine-case: 1}}]
    choices:
      - id: show
        label: Show him that the world has agreed
        when: {clock: {spine-case: 5}}
        text: >
          You ask the Governor to open the shutters. The hill is black with people, and they are
          holding the House together with their hands. "You never asked us," says {hero}. "Ask."
        goto: spine-receiver-yields
      - id: argue
        label: Argue that this world can still agree
        when: {clock: {spine-case: 3}, not: {clock: {spine-case: 5}}}
        check: {skill: persuasion}
        success:
          text: >
            {hero} gives him names and places: who came when they need not have, and who changed
            sides. "You wrote us off, and you never once asked us for help. Ask."
          goto: spine-receiver-yields
        failure:
          text: >
            "Nearly," he says. "I am so sorry. I cannot stake her on nearly."
          goto: spine-duel
      - id: plead
        label: Plead with him, on what little you have
        when: {not: {clock: {spine-case: 3}}}
        check: {skill: persuasion, difficulty: formidable}
        success:
          text: >
            You have no proof of anything. {hero} asks only what he means to say when she wakes, and
            wants to know where he got it.
          goto: spine-receiver-yields
        failure:
          text: >
            "You had three hundred years," he says, and while you were talking his frost has crept
            across the floor and up {hero}.
          effects: [{harm: light}]
          goto: spine-duel
      - id: prove
        label: Prove that both worlds might be saved
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: difficult}
        success:
          text: >
            "Firstly," says {hero}, and by ninthly he has asked for a pencil.
          goto: spine-receiver-yields
        failure:
          text: >
            He finds the slip in line six, and corrects it with a bolt of black lightning.
          effects: [{harm: light}]
          goto: spine-duel
      - id: fight
        label: Strike before he has his breath back
        text: >
          You go over the table at him. "Thank you," he says. "That makes it easier."
        effects: [{condition-all: emboldened}]
        goto: spine-duel
      - id: terms
        label: Ask what he would pay for your votes
        goto: spine-terms

  - id: spine-terms
    text: >
      He has the agreement ready, with your names filled in. Passage to Xag, and a pension. Everyone
      else you have ever met comes under "fixtures". He uncaps his pen and leans across the table to
      show you where, and for a moment he is within reach, with both hands full.
    choices:
      - id: sell
        label: Sign, and sell him the world
        text: >
          He does not look at you while you do it.
        effects: [{ending: paid-in-full}]
      - id: seize
        label: Feign to sign, and seize him
        check: {skill: hand-to-hand, difficulty: very-difficult}
        success:
          text: >
            He weighs no more than a coat. He fires every spell he has into the ceiling before
            {hero} can get him down, and some of them hit things that mattered.
          effects: [{clock: {spine-strain: 2}}]
          goto: spine-last-beats
        failure:
          text: >
            "In bad faith," he says sadly, and the pen goes through {hero}'s hand like an icicle.
          effects: [{harm: light}]
          goto: spine-duel
      - id: tear
        label: Tear it up, and fight him
        text: >
          "Yes," he says. "I should have thought less of you." He caps the pen.
        effects: [{grit: 1}]
        goto: spine-duel

  - id: spine-receiver-yields
    text: >
      He starts to reply, and stops to count. It is a long wait, this time. When the beat comes he
      pulls out one of the nine chairs and sits down in it, an old man a long way from home.

      "I withdraw my motion," he says. "Let me hear yours." He puts a hand on the table, and the
      engine steadies under it.
    effects: [{flag: spine-receiver-yielded}, {clock: {spine-strain: -1}}, {deed: "You talked the Receiver into a chair."}]
    goto: spine-motion

  - id: spine-duel
    text: >
      He stands up straight, for the first time, and he is very tall. A Xagzan pays for spells in
      heartbeats, and he means to spend all that he has left. Frost races out from his shoes, and
      the shadows of the pistons peel off the wall and come to heel. If you fall, the vote is his.
    branch:
      - when: {rival-pieces: 2}
        text: >
          The stolen pieces circle his head, and he tears the air open with them.
        fight:
          foes: [receiver, gate-hound, leftover]
          won: {goto: spine-last-beats}
          lost: {goto: spine-on-the-floor}
          fled: {goto: spine-the-roof}
      - when: {spare-pieces: 1}
        text: >
          "Order," says the Governor, which has strength to spare, and the shadows slink back. He
          must face you alone.
        fight:
          foes: [receiver]
          range: close
          won: {goto: spine-last-beats}
          lost: {goto: spine-on-the-floor}
          fled: {goto: spine-the-roof}
      - fight:
          foes: [receiver, leftover]
          won: {goto: spine-last-beats}
          lost: {goto: spine-on-the-floor}
          fled: {goto: spine-the-roof}

  - id: spine-the-roof
    text: >
      You run up a spiral stair and come out on the rim of the dome. A mail ship is moored there
      with her engine warm and frightened faces at every porthole. Far overhead, the crack in the
      sky is just wide enough for her.

      Below you, a tired voice begins, "Mister Chairman, I move..."
    choices:
      - id: ship
        label: Cast off, and leave the world to him
        text: >
          The rope does not even need untying.
        effects: [{ending: last-ship-out}]
      - id: dive
        label: Drop on him from the dome, win or lose
        check: {skill: athletics}
        success:
          text: >
            It is sixty feet, and he never looks up. {hero} and the Receiver go through the table
            together.
          effects: [{harm: serious}, {clock: {spine-strain: 1}}]
          goto: spine-last-beats
        failure:
          text: >
            He steps aside without losing his place. {hero} hits the flagstones, and hears the rest
            of the sentence from there.
          effects: [{ending: wound-up}]

  - id: spine-on-the-floor
    text: >
      You are lying among the chair legs, rimed with frost. The Receiver drags himself to the head
      of the table. "I move that the Lamp be unshipped."

      "Any objections?" says the Governor. An objector must be standing. "Going once." It is
      speaking as slowly as the rules allow. This is the last chance that anyone will have.
    choices:
      - id: stand
        label: Get upright, and object
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            {hero} climbs a chair, rung by rung, and says the word. The Receiver lifts a hand to
            answer, and finds that he has nothing left to pay with.
          effects: [{clock: {spine-strain: 1}}]
          goto: spine-last-beats
        failure:
          text: >
            {hero} gets halfway up the chair. "Going twice," says the Governor, and waits longer
            than it should. The chair tips over.
          effects: [{ending: wound-up}]
      - id: order
        label: Raise a point of order from the floor
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            "Not seconded," croaks {hero}. The Receiver looks round for someone who agrees with him,
            and the turning of his head is more than he can afford.
          effects: [{clock: {spine-strain: 1}}]
          goto: spine-last-beats
        failure:
          text: >
            "I am afraid that rule was repealed," says the Governor. It sounds wretched.
          effects: [{ending: wound-up}]
      - id: possum
        label: Stop playing dead, and object
        when: {heritage: xagzan}
        check: {skill: still-pulse}
        success:
          text: >
            {hero} has been lying with both hearts stopped, where his spell could not find them.
            "Objection," says the corpse, rising. The fright costs him all that he had left.
          goto: spine-last-beats
        failure:
          text: >
            The hearts are slow to catch. They start just in time for {hero} to hear the gavel.
          effects: [{ending: wound-up}]
      - id: bite
        label: Bite him from behind, as manners require
        when: {heritage: anuran}
        check: {skill: bite-from-behind}
        success:
          text: >
            {hero} has one hop left, and the Receiver has his back turned. He is spared the worry.
          goto: spine-last-beats
        failure:
          text: >
            {hero}'s jaws close on a coat tail, and he goes on speaking.
          effects: [{ending: wound-up}]

  - id: spine-last-beats
    text: >
      The Receiver lies against the table leg. His own heart is nearly spent. But he still has his
      wife's, from which he has never taken a beat, and one spell from that would bring the dome
      down. His fingers have crept to the right side of his chest.

      "She would tell me to," he says. "She was always the practical one."
    effects: [{deed: "You beat the Receiver in the Governor's chamber."}]
    choices:
      - id: trust
        label: Lower your weapons, and trust him
        check: {skill: nerve, difficulty: routine}
        success:
          text: >
            {hero} gets down beside him, and waits with him for the next beat. It comes. He takes
            his hand away. "No," he says. "It isn't mine."
          effects: [{flag: spine-receiver-spared}]
          goto: spine-motion
        failure:
          text: >
            {hero} flinches, and so does he. It is one beat only, the first of hers that he has ever
            spent, and it splits the boiler casing. He stares at his hand.
          effects: [{clock: {spine-strain: 2}}]
          goto: spine-motion
      - id: daughter
        label: Let his daughter go to him
        when: {flag: zixa-trusted}
        text: >
          Zixa-Zixa moves his hand aside and lays her ear there. "Hello, Mother," she says. He does
          not move again until the vote.
        effects: [{flag: spine-receiver-spared}]
        goto: spine-motion
      - id: pin
        label: Pin him, though the engine will suffer
        cost: {harm: light}
        text: >
          It is like grasping a frozen railing. The last of his own magic goes to earth through
          {hero} and bursts a valve. You tie him to a chair with the bell rope, and he thanks you.
        effects: [{clock: {spine-strain: 1}}]
        goto: spine-motion
