# The end of the finale: the motion, and whether the engine can bear to carry it out.
scenes:
  - id: spine-motion
    title: The Motion
    text: >
      "The chair will take a motion," says the Governor. "Either of two will stop the Cosmos. I can
      mend the Glass, the shell round this world. You would have back all your land, and the same
      small Lamp, a little dimmer every year. Or I can open it. There is a real sun outside. That
      can be done only once, and I cannot tell you what it will be like."

      It lowers its voice. "Neither, by itself, does anything for Xag. Four million will freeze."
    also:
      - when: {not: {spare-pieces: 1}}
        text: >
          "And on a bare majority, if I open, I cannot also fetch the fallen land home. With one
          more part I could do it all, for both worlds. There is a socket at the foot of the table.
          It is about the size of a person, and they would not get up again."
      - when: {spare-pieces: 1}
        text: >
          "But you have brought me strength to spare. If I mend, I can bring them all here. You
          would be crowded, and hungry."
      - when: {spare-pieces: 1, any: [{flag: receiver-doubts}, {flag: zixa-trusted}, {flag: spine-receiver-yielded}]}
        text: >
          "And if I open," it adds, "you will have a sun and a Lamp. I only mention it." The
          Receiver has lifted his head.
      - when: {clock: {spine-allies: 3}}
        text: >
          "Or, since so many trust you, you could all go to Xag and take the Lamp along. That would
          put no strain on me. It would be the end of Ephaphus."
      - when: {spare-pieces: 1, not: {any: [{flag: receiver-doubts}, {flag: zixa-trusted}, {flag: spine-receiver-yielded}]}}
        text: >
          "If I open, I could send them the Lamp. But only the Receiver's family know the way, and
          they have no cause to trust you with it."
      - when: {not: {clock: {spine-strain: 2}}}
        text: >
          The strain gauge stands in the green. Whatever you ask, the engine can bear it.
      - when: {clock: {spine-strain: 2}, not: {clock: {spine-strain: 4}}}
        text: >
          The strain gauge has crept into the amber. This will be rough.
      - when: {clock: {spine-strain: 4}}
        text: >
          The strain gauge is deep in the red. Whatever you ask may tear the engine apart.
    choices:
      - id: deliver
        label: Open the Glass, and give Xag the Lamp
        when: {spare-pieces: 1, any: [{flag: receiver-doubts}, {flag: zixa-trusted}, {flag: spine-receiver-yielded}]}
        text: >
          A world with a sun has a Lamp to spare. The Receiver's lips move. "Seconded," he whispers,
          and gives the Governor his home address.
        effects: [{flag: spine-moved-open}, {flag: spine-moved-lamp}]
        goto: spine-full-steam
      - id: open
        label: "Open the Glass: a real sun, but Xag dies"
        text: >
          "Open it," says {hero}. Nine delegates sat here and could not get those words out. The
          Receiver shuts his eyes, and goes back to his counting.
        effects: [{flag: spine-moved-open}]
        goto: spine-full-steam
      - id: shelter
        label: Mend the Glass, and take Xag's people in
        when: {spare-pieces: 1}
        text: >
          "Four million," says the Governor. "I shall put out more chairs."
        effects: [{flag: spine-moved-shelter}]
        goto: spine-full-steam
      - id: mend
        label: "Mend the Glass: all as it was, but Xag dies"
        text: >
          "As you were, then," says the Governor, without reproach. The Receiver asks whether he
          might stay here, where it is quiet, until she has finished.
        goto: spine-full-steam
      - id: evacuate
        label: Give up Ephaphus, and take everyone to Xag
        when: {clock: {spine-allies: 3}}
        text: >
          It asks little of the engine, and everything of the people outside. You go out on the
          steps and put it to them. Because it is you, they start to pack.
        effects: [{ending: lamp-for-xag}]
      - id: become
        label: "Give {hero} to the engine, for both worlds"
        when: {not: {spare-pieces: 1}}
        text: >
          {hero} lays a few belongings on the blotter, and takes a last look at the sky through the
          broken roof. The socket is warm. "Will it hurt?" "It is mostly listening," says the
          Governor. "Both worlds, then," says {hero}, and the brass closes.
        effects: [{deed: "{hero} became a part of the Governor."}, {kill: hero}, {ending: tenth-piece}]
      - id: blank
        label: Hand in a blank, and save nobody
        when: {not: {flag: spine-blanks-told}}
        text: >
          It is too large a thing to decide for everyone. You see, now, exactly how it happened.
        effects: [{ending: adjourned}]

  - id: spine-full-steam
    text: >
      "Carried," says the Governor, and the pistons come down like a cavalry charge.
    branch:
      - when: {clock: {spine-strain: 4}}
        goto: spine-in-the-red
      - when: {clock: {spine-strain: 2}}
        goto: spine-in-the-amber
      - goto: spine-carried

  - id: spine-in-the-amber
    text: >
      Halfway through the stroke, the day's damage tells. A coupling shears, and the great regulator
      begins to spin itself to pieces, flinging bolts through the walls. "I need that held," says
      the Governor, "for about a minute. If it gets away I shall be in the red."
    choices:
      - id: hold
        label: Throw your weight on it, and hold it
        check: {skill: might}
        success:
          text: >
            The rim smokes, then glows. {hero} counts sixty out loud, and has to be peeled off.
          goto: spine-carried
        failure:
          text: >
            It throws {hero} across the chamber at the count of twenty.
          effects: [{harm: light}]
          goto: spine-in-the-red
      - id: shoot
        label: Shoot off its weights as they whirl
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            There are two iron balls, going too fast to see. {hero} fires at where they keep being.
            One leaves by the roof and one by the wall, and the bare spindle runs true.
          goto: spine-carried
        failure:
          text: >
            {hero} hits one of the two. Lopsided, the regulator tears out of its bed and comes
            through the committee table.
          effects: [{harm-all: light}]
          goto: spine-in-the-red
      - id: bleed
        label: Bleed off steam, valve by valve
        check: {skill: machines}
        success:
          text: >
            {hero} runs along the gallery, playing the valves like an organ, and the scream comes
            down to a hum.
          goto: spine-carried
        failure:
          text: >
            The third wheel comes off in {hero}'s grip.
          goto: spine-in-the-red
      - id: friends
        label: Call in everyone from the hill
        when: {clock: {spine-allies: 3}}
        text: >
          They pour in and tail on to the brake chain, out of the doors and down the steps. Somebody
          starts a hauling song. It turns out that every people has the same one.
        goto: spine-carried
      - id: graft
        label: Hold it as you would a bolting drommet
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            {hero} takes a turn of chain round the table, digs in both heels, and says "Now then"
            until it gives up.
          goto: spine-carried
        failure:
          text: >
            {hero} never lets go, and is carried round and round to prove it.
          effects: [{harm: serious}]
          goto: spine-in-the-red
      - id: frame
        label: Stand in for the coupling
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            {hero} takes one shaft in each hand, and for a minute the whole power of the world goes
            through a dockside chassis. It leaves a slight twist.
          goto: spine-carried
        failure:
          text: >
            {hero}'s shoulder pins were never rated for it.
          effects: [{harm: serious}]
          goto: spine-in-the-red

  - id: spine-in-the-red
    text: >
      The gauge's pointer bends against its pin. White fire stands out of every seam, and the hill
      itself is starting to turn. In the heart of the works, a lever has jammed an inch short of
      home.

      "Somebody might reach it," says the Governor. "Somebody who stayed in there would have a
      better chance. There will be no second try. There is a ship on the roof, and I should not
      blame you."
    choices:
      - id: dash
        label: Dash in, knock the lever home, and live
        check: {skill: athletics, difficulty: very-difficult}
        success:
          text: >
            {hero} goes in between two strokes of the piston and comes out between the next two, on
            fire and grinning. Behind, something goes clunk.
          effects: [{deed: "{hero} knocked the Governor into gear, and lived."}]
          goto: spine-carried
        failure:
          text: >
            {hero} reaches the lever, and moves it half an inch. The piston is already coming down.
          effects: [{ending: burst}]
      - id: stay
        label: Go in, hold the lever, and never come out
        check: {skill: nerve}
        success:
          text: >
            {hero} walks into the white, and you see a shadow lean on the lever. The shadow grows
            rods and wheels. "Oh," says a voice you know, from under the floor. "I can do much more
            than that from here."
          effects: [{deed: "{hero} went into the engine and stayed."}, {kill: hero}, {ending: tenth-piece}]
        failure:
          text: >
            {hero} stops at the edge of the fire for one breath. Anyone would have.
          effects: [{ending: burst}]
      - id: invent
        label: Invent something, very quickly
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: difficult}
        success:
          text: >
            It needs the hatstand, the bell rope and the water jug, and {hero} will never be able to
            explain it. The lever slides home.
          goto: spine-carried
        failure:
          text: >
            {hero} has it, complete and beautiful, one second afterwards.
          effects: [{ending: burst}]
      - id: ship
        label: Abandon the world, and run for the ship
        text: >
          "Mind the step," says the Governor.
        effects: [{ending: last-ship-out}]

  - id: spine-carried
    branch:
      - when: {flag: spine-moved-open}
        goto: spine-docket
      - when: {flag: spine-moved-shelter}
        effects: [{ending: room-for-more}]
      - effects: [{ending: snug}]
  - id: spine-docket
    title: Sign Here
    cast: [marge]
    text: >
      A line of gold appears across the top of the sky, and stops. "I cannot unpack without a
      signature," says the Governor.

      Somebody is climbing over the wreckage in sensible shoes. Purser Marge Dubrowski, of the firm
      that hauled this world here, holds out a docket that twelve generations of her family have
      kept dry. One world, it says. The pen rattles against the clipboard.
    also:
      - when: {flag: marge-refused}
        text: >
          "I know it's damaged," she says. "I've put that."
      - when: {flag: marge-promised}
        text: >
          "You did say," she says.
    choices:
      - id: sign
        label: Sign, and own the world
        text: >
          {hero} signs. Marge tears off your copy, and does not know what to do with her hands.
        effects: [{flag: spine-signed-alone}]
        goto: spine-unpacked
      - id: everyone
        label: Pass the pen out, and let everyone sign
        text: >
          It goes down the steps from hand to claw to gripper. The docket comes back black on both
          sides, with a goose's footprint in the corner.
        effects: [{flag: spine-signed-by-all}]
        goto: spine-unpacked
  - id: spine-unpacked
    branch:
      - when: {flag: spine-moved-lamp, all-pieces: true}
        effects: [{ending: unanimous}]
      - when: {flag: spine-moved-lamp}
        effects: [{ending: delivered}]
      - effects: [{ending: porch-light}]
