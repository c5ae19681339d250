# Port Punctual: its streets, its audiences and its fall.
scenes:
  - id: automaton-arrival
    kind: town
    title: Name of Vessel
    where: [port-punctual]
    tags: [crowd, praise]
    text: >
      You have come in by the harbour steps, from the seaward side, and a bell has started ringing. Dockers
      are running from every shed. A band is uncasing its instruments. A berthing officer arrives in front of
      you with his pen shaking so that he has to hold it in both hands.

      "Anything entering from that direction," he says, "is, technically. Is it not? Name of vessel?"
    choices:
      - id: ship
        label: Play the ship, and accept the welcome
        check: {skill: performance}
        success:
          text: >
            {hero} hoots. You are warped alongside, scraped, coaled and given a coat of red lead below the
            knee, by people who can hardly see for happiness.
          effects: [{supplies: 3}, {standing: {automaton: 1}}]
        failure:
          text: >
            They take you for a vessel in distress, and you are salvaged. There is a fee.
          effects: [{coin: -5}]
      - id: cargo
        label: Claim to be cargo, and ask for the bounty
        check: {skill: haggling, difficulty: difficult}
        success:
          text: >
            {hero} discovers a bounty for the first goods landed in any year, and claims some of the arrears.
          effects: [{coin: 10}]
        failure:
          text: >
            You are unloaded in the usual way, on to where a deck should be.
          effects: [{harm-all: light}]
      - id: walkers
        label: Say that you are only people, walking
        text: >
          "Of course," he says. "My mistake." The band puts everything back. He gives you a visitor's map, and
          goes and stands in a shed.
        effects: [{rumour: 1}]

  - id: automaton-bequest-party
    kind: town
    title: Getting Him Together
    where: [port-punctual]
    tags: [home]
    text: >
      Once a year, everyone who inherited a part of the late docker Stow Forward meets in this alley. They stand in
      a huddle with the pieces in roughly the right places, and his widow comes and looks.

      This year the one who had the voice box has been taken by crabs. The widow is nearly blind, and is already on
      her way. They have his usual remarks on a card, and they are all looking at you.
    choices:
      - id: read
        label: Crouch behind them and read the card
        check: {skill: deceit}
        success:
          text: >
            "You are looking well maintained," says {hero}. She says that he has a cold. On her way out she
            stops beside you, and presses something into your hand without turning her head.
          effects: [{loot: common}, {grit: 1}]
        failure:
          text: >
            {hero} puts feeling into it, which he never did. "Who is that?" she says. "What have you done with
            him?" The huddle comes apart.
          effects: [{standing: {automaton: -1}}]
      - id: mind
        label: Find the voice in what they remember
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: difficult}
        success:
          text: >
            Their minds are as quiet as cupboards, with one thing in each. {hero} puts the things together,
            and out comes a sentence that is not on the card. The widow says, "Oh, you fool," and stays an
            hour.
          effects: [{standing: {automaton: 2}}]
        failure:
          text: >
            {hero} gets only the tide tables, and cannot stop reciting them.
          effects: [{condition: shaken}]
      - id: lend
        label: Lend them your own voice box for the day
        when: {heritage: automaton}
        text: >
          It is fitted into the huddle, and wishes her good morning. She stays until dusk. It comes back to
          {hero} with a slight stammer, and a tendency to call people Dearest.
        effects: [{standing: {automaton: 2}}, {condition: shaken}]
      - id: tell
        label: Warn the widow that the voice is lost
        text: >
          She asks if they still have the hands. Then he can just be quiet, she says; she often wished it. You
          give her your arm, at her pace.
        effects: [{haste: -1}, {standing: {automaton: 1}}]

  - id: automaton-perishables
    kind: town
    title: Perishable Goods
    where: [port-punctual]
    when: {doom: 50}
    tags: [child, crowd]
    text: >
      A shipload of refugees have reached the port, and the dockers have done their very best. They have been
      sorted by size and put away in a cool, dark warehouse, on shelves, not touching. The door has been
      sealed to keep them fresh.

      A foreman is showing you the arrangements with pride. The knocking, he says, has been getting much less.
    choices:
      - id: explain
        label: Explain about air, quickly
        check: {skill: medicine, difficulty: routine, timed: true}
        success:
          text: >
            "All the time?" he says. Then he screams an order, and the cranes take off the roof. Everyone
            lives. He follows {hero} about afterwards with a notebook.
          effects: [{standing: {automaton: 1, clurian: 1}}]
        failure:
          text: >
            He sends for some, in a crate. You open the door yourselves, late, and spend the night working on
            the top shelves.
          effects: [{condition-all: weary}]
      - id: door
        label: Break the door in
        check: {skill: might}
        success:
          text: >
            They come out blue, on hands and knees. A woman who has nothing else gives {hero} her knots.
          effects: [{item: borrowed-knots}]
        failure:
          text: >
            It takes a dozen blows, and {hero}'s shoulder. Two of the oldest do not get up. The foreman stands
            holding their labels.
          effects: [{harm: light}, {condition: shaken}]
      - id: buy
        label: Buy the consignment, for instant delivery
        cost: {coin: 8}
        text: >
          The door is open before the coins stop rolling. You own everybody inside, and they are very decent
          about it.
        effects: [{standing: {clurian: 2}}, {deed: "You bought a warehouse full of refugees out of bond."}]

  - id: automaton-no-timetable
    kind: encounter
    title: No Further Announcements
    when: {any: [{flag: automaton-sea-cancelled}, {flag: automaton-fleet-walked}], not: {at: sea}}
    tags: [height]
    text: >
      An old Automaton with a megaphone is standing on the very top of a beacon tower. He announced the ships at
      Port Punctual, until the siege ended and there were none to wait for. He has walked until he found something
      high enough. "The Announcer now standing at the edge," he says, "will be departing shortly." Below, a column
      of refugees has halted at a fork, with no idea which way to go.
    choices:
      - id: climb
        label: Climb up, and ask him for directions
        check: {skill: nerve}
        success:
          text: >
            {hero} asks the way to the Governor's House, with changes. He knows a short cut, and has to step back
            from the edge to point. Then he sees the refugees taking the wrong fork, and raises the megaphone.
          effects: [{standing: {automaton: 1}}, {haste: 2}, {deed: "You found new work for the Announcer of Port Punctual."}]
        failure:
          text: >
            {hero} freezes half way, and he has to come down and help. It does him good, though he drops you the
            last ten feet.
          effects: [{harm: light}]
      - id: next
        label: Finish his announcement for him
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            "Has been delayed," calls {hero}. He lowers the megaphone. He knows how to live with that.
          effects: [{standing: {automaton: 1}}, {grit: 1}]
        failure:
          text: >
            {hero} looks ahead for his next words, and there are none. You are just in time to pull a wagon of
            bedding underneath.
          effects: [{condition: shaken}]
      - id: hire
        label: Hire him to go ahead and announce you
        cost: {coin: 4}
        text: >
          He comes down to discuss terms. For days your names and calling points go booming before you, and people
          turn out to see you arrive.
        effects: [{condition-all: celebrated}]
      - id: wait
        label: Sit below, and refuse to leave before he does
        text: >
          He cannot bear to keep passengers waiting. He holds out until dusk, and then comes down the ladder,
          apologising for the inconvenience.
        effects: [{haste: -2}, {standing: {automaton: 1}}]

  - id: automaton-boy-home
    kind: encounter
    title: A Witness to the Tide
    when: {flag: automaton-boy-turned}
    tags: [authority]
    text: >
      Three harbour officials have tracked you down, carrying a table, and the mooring-boy whom you caught chasing a
      mirage. He went home and reported that he had seen the sea. If he is right, all Port Punctual must march out
      to meet it, and will not come back. If he is wrong he is faulty, and will be shared out as spares. They set up
      the table. "You saw it too," says the boy. "Tell them."
    choices:
      - id: mirage
        label: Clear him, by explaining mirages
        check: {skill: lore}
        success:
          text: >
            The Board finds that he correctly reported a picture of the sea, presumably sent on ahead. He is awarded
            new feet, and you get expenses.
          effects: [{coin: 8}]
        failure:
          text: >
            The Board understands you to say that the sky is faulty. You are fined, and he slips away in the uproar.
          effects: [{coin: -3}]
      - id: buy
        label: Call him faulty, and buy him as spares
        cost: {coin: 6}
        text: >
          You bid for every lot, and ask for them to be left assembled. Before he runs off, he gives you something
          out of the chairman's luggage.
        effects: [{loot: fine}]
      - id: saw
        label: Swear that you saw the sea, going away
        text: >
          The boy is let off, and nobody need march. But it goes round the quays that the sea came, and looked, and
          left, and you are the people who said so.
        effects: [{standing: {automaton: -1}}, {deed: "You perjured yourselves to save a mooring-boy from being broken up."}]
      - id: bolt
        label: Kick over the table, and let him run
        fight:
          foes: [ticket-inspector, ticket-inspector]
          range: close
          won:
            text: >
              By the time that the Board is upright, the boy is a speck. The inquiry is adjourned for want of a
              subject, and forgets its cash box.
            effects: [{coin: 4}]

  - id: automaton-lost-luggage
    kind: audience
    title: Apply at Left Luggage
    where: [port-punctual]
    tags: [treasure]
    text: >
      The trunks go back into the dark for a quarter of a mile. They were checked in on the morning of the
      Stop, by people who meant to be an hour. The attendant has aired the clothes every spring. He would
      dearly like to give something back to somebody, and will accept almost any evidence.
    choices:
      - id: claim
        label: Describe a trunk, and hope
        check: {skill: deceit}
        success:
          text: >
            "Brown," says {hero}. He runs. "You have changed, Mrs Oddy," he says, wheeling it out, "but I'd
            have known you anywhere."
          effects: [{loot: fine}]
        failure:
          text: >
            He believes every word, and presents the bill for three centuries of storage. The trunk is empty.
          effects: [{coin: -7}]
      - id: keys
        label: Help him with the ones that have stuck
        check: {skill: locks}
        success:
          text: >
            {hero} frees thirty locks, so that he can get at the moths. He pays by the piece.
          effects: [{coin: 7}]
        failure:
          text: >
            One of them belonged to a collector of wasps, and the line has continued.
          effects: [{condition: poisoned}]
      - id: trunks
        label: Ask the trunks if any is meant for you
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: difficult}
        success:
          text: >
            Far back, one lock answers. It knew {hero}'s right shin, when the shin was a porter, and has been
            keeping his tip.
          effects: [{loot: rare}]
        failure:
          text: >
            Every lock in the place answers at once. Me, they click. Me. Is it me?
          effects: [{condition: deafened}]
      - id: deposit
        label: Leave something, and come straight back
        cost: {coin: 1}
        text: >
          You check in a sock, walk round the block, and present the ticket. He has to be helped to a chair.
          The whole town has heard by supper.
        effects: [{standing: {automaton: 1}}]

  - id: automaton-pilots-table
    kind: audience
    title: Dine with the Harbour Pilots
    where: [port-punctual]
    when: {standing: {automaton: 2}}
    tags: [feast]
    text: >
      The twelve Harbour Pilots do not eat, but they have read how it is done, and sit with napkins on while
      you are served. The Senior Pilot raps for silence. The Brethren have resolved that you are a vessel in
      distress, which entitles you to any one assistance that the port can give.
    choices:
      - id: refit
        label: Ask for a full refit
        text: >
          You are hauled out, gone over with small hammers, and made good. Anything that cannot be mended is
          plated.
        effects: [{heal-all: serious}, {cure: band}, {own-vehicle: repaired}, {item: crab-shield}]
      - id: quarantine
        label: Have the Receiver's ships quarantined
        text: >
          A yellow flag is sent to him by hand, with the regulation. He is the only person in the world who
          would feel bound by it.
        effects: [{rival: 6}]
      - id: caulk
        label: Ask them to caulk the edge of the world
        text: >
          A leak is a thing they understand. Eighty caulkers march for the rim with mallets and oakum. The
          Senior Pilot strikes them off the strength as they pass.
        effects: [{doom: -2}, {standing: {automaton: -1}}]

  - id: automaton-port-sails
    kind: fall
    title: Port Punctual Departs
    where: [port-punctual]
    text: >
      Three chimes come from the south, very small and clear. The harbour is rising, all in one piece, with
      its cranes upright and salt pouring from its edges like spray.

      Automatons need no air, and the frost takes longer with them. You can see them lining the quays. They
      have cast off the ropes. "The service now leaving," says the loudspeaker, and it sounds astonished, "is
      on time."
