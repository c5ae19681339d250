# Port Punctual: its streets, its audiences and its fall.
scenes:
  - id: automaton-arrival
    kind: town
    title: The Launch
    where: [port-punctual]
    tags: [crowd, machine]
    text: >
      The shipyard has finished a liner, and the timetable says that she goes down the slip at noon. There is
      no water at the bottom. There is a camp of salt-diggers, who were told that the berth was vacant.

      Her bow hangs over the tents like a cliff. The Launching Officer regrets that he has no power to alter a
      published time. His gang are knocking out the chocks, and she has begun to groan.
    choices:
      - id: ship
        label: Jam an anchor under her keel
        check: {skill: might, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} heaves it on to the slip. She rides up on it in a storm of sparks, and stops with her
            rudder over a cooking fire. The diggers pay you in pearl.
          effects:
            - {item: salt-pearl}
            - {standing: {clurian: 1}}
            - {deed: "You stopped a liner on the slip at Port Punctual."}
        failure:
          text: >
            She flicks the anchor aside, and {hero} with it. The din at least empties the tents before she
            ploughs through them.
          effects: [{harm: serious}]
      - id: cargo
        label: Find a rule that forbids the launch
        check: {skill: customs}
        success:
          text: >
            No ship may be launched without a name. {hero} snatches the card from the lady with the bottle,
            and will not give it back. The Officer, who has been dreading noon, shakes with relief.
          effects: [{standing: {automaton: 1}}, {supplies: 2}]
        failure:
          text: >
            He knows a later rule, and fines you for obstruction. The diggers have used the argument to run,
            and she grinds all that they own into the salt.
          effects: [{coin: -4}]
      - id: walkers
        label: Run down, and drag people out of the tents
        text: >
          You cut the guy ropes and throw out whoever is inside. The last is an old man who goes back for his
          boots. She passes so close that her rivets strip your packs.
        effects: [{supplies: -2}, {standing: {clurian: 1}}]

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
      Harbour officials have tracked you down, carrying a table, and the mooring-boy whom you caught chasing a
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
    tags: [secret]
    text: >
      An Automaton who cannot bear a memory has it wound off on to wire, and leaves it here. The spools go
      back into the dark for a quarter of a mile, and all of them are faintly shaking.

      "They go bad if they are never remembered," says the attendant. "Anyone may take one out. You hold the
      end, and then it happened to you." He lays three on the counter.
    choices:
      - id: claim
        label: Live a pilot's last hour on the sea
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            The whole sea stands up and goes west, and {hero} steers a tug down the back of it with a liner in
            tow. The liner is lost. The skill stays.
          effects: [{teach: piloting}]
        failure:
          text: >
            {hero} cuts the tow rope, as the pilot did, and hears all those people go under, and cannot be got
            to drop the wire.
          effects: [{condition: shaken}, {harm: light}]
      - id: keys
        label: Search a murderer's spool for his hoard
        check: {skill: insight}
        success:
          text: >
            {hero} takes a friend apart for his silver bearings, and notices where they are hidden afterwards.
            They are still there, behind a brick in the harbour wall.
          effects: [{coin: 9}, {condition: shaken}]
        failure:
          text: >
            {hero} feels nothing but how much he enjoyed it, and comes to with a screwdriver at the
            attendant's neck.
          effects: [{standing: {automaton: -1}}]
      - id: trunks
        label: Ask whether you ever left one yourself
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: difficult}
        success:
          text: >
            Far back, a spool answers. {hero} had a workmate for a century, and was driving the crane that
            fell on her. It is dreadful to have her back, and all that she taught comes too.
          effects: [{advance: hero}, {condition: shaken}]
        failure:
          text: >
            Every spool in the place answers at once, each begging to be the one.
          effects: [{condition: deafened}, {harm: graze}]
      - id: deposit
        label: Carry a widow's grief, so that it keeps
        text: >
          It is only a man coming up some steps, every evening, and then not. {hero} will think of him often.
          The widow is told that he is in good hands.
        effects: [{standing: {automaton: 1}}, {condition: weary}]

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
