# Mantics away from home, and old acquaintances who have fallen in with them.
recruits:
  - id: mantic-aiu
    name: Aiu
    heritage: mantic
    skills: {shooting: adept, stealing: apprentice}

scenes:
  - id: mantic-eudoa-grave
    kind: encounter
    title: The Late Eudoa
    weight: 5
    cast: [eudoa]
    tags: [corpse]
    text: >
      An old Mantic in a shroud is sitting on the edge of a roadside grave, with her feet in it. The date
      on the stone is three weeks past. She was to be struck by a runaway cart, here, and she walked a
      long way to be on time.

      "I gave away the house," says Eudoa. "I never looked any further. I don't even know what you are
      going to say."
    choices:
      - id: urge
        label: Coax her to get up and try living
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {hero} offers her a pickle without saying what it is. She thinks it revolting. She asks what
            else there is, and leaves you her grave goods.
          effects: [{flag: eudoa-urged-on}, {loot: common}, {deed: "You got Eudoa out of her grave."}]
        failure:
          text: >
            You talk until the light goes. She is sure that the cart has only been held up.
          effects: [{flag: eudoa-left}, {haste: -1}]
      - id: fill
        label: Fill in the grave, so that she must go
        text: >
          It is heavy work, and she lifts her feet only at the last. Then she spins round with her eyes
          shut, and sets off the way that she is facing.
        effects: [{flag: eudoa-urged-on}, {condition: weary}]
      - id: late
        label: Certify the cart as cancelled
        when: {heritage: automaton}
        text: >
          "The service has been withdrawn," says {hero}. "Passengers should make their own arrangements."
          She has {hero} put it in writing, and pays the fee from her eyelids.
        effects: [{flag: eudoa-urged-on}, {coin: 2}]
      - id: leave
        label: Accept her funeral hamper, and leave her
        text: >
          It would only spoil. As you pack it, she moves a little further into the road.
        effects: [{flag: eudoa-left}, {supplies: 2}]

  - id: mantic-zixa-asks
    kind: encounter
    title: One Question
    when: {met: zixa}
    cast: [zixa]
    text: >
      A Mantic has pitched a striped booth at the crossroads: ONE ANSWER, THREE COIN. Zixa-Zixa, the
      Receiver's daughter, has been standing outside it since yesterday with the money in her fist. She
      wants to know whether her mother, freezing on Xag, is alive at the end of the summer.

      "They answer before you ask," she says. "So I can't even go near."
    also:
      - when: {flag: zixa-handed-over}
        text: >
          The rope marks are still on her wrists. She would not speak to you if there were anyone else.
    choices:
      - id: proxy
        label: Go in and ask for her
        cost: {coin: 3}
        text: >
          "Four," says the Mantic. "Her heart is down to four beats a minute, and then I can't see." You
          take it outside. Zixa breathes out. "Four is alive," she says, and tells you where her father
          goes next.
        effects: [{rival: 3}]
      - id: lie
        label: Go in, and come out with a kind lie
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            {hero} describes an old woman shelling peas in the sun. Zixa spends a whole minute's beats on
            it, and presses a little bottle of them on you.
          effects: [{item: spare-beats}]
        failure:
          text: >
            "There are no peas on Xag," she says. The booth bursts into flame, and she walks away with her
            hand on her chest.
          effects: [{harm: graze}, {standing: {xagzan: -1}}]
      - id: sit
        label: Slow her hearts until she can bear to ask
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            Wrist to wrist, {hero} takes her down to a walk. She goes in by herself, and comes out with
            her jaw set and a plan for delaying him.
          effects: [{rival: 4}]
        failure: {text: "Her fright is the stronger, and {hero} catches it.", effects: [{condition: shaken}]}

  - id: mantic-wick-sold-out
    kind: encounter
    title: A Run on the Firm
    when: {met: wick, not: {any: [{played: tellurian-wick-pays}, {doom: 70}]}}
    cast: [wick]
    tags: [bargain]
    text: >
      Wick Pottle, who sells sham insurance against the Cosmos, is sitting on a sack of money, grey in the
      face. He has been to the Foreshore, and every Mantic there bought a policy.

      "They can see the future," he says. "And they all took the maximum." One more is coming up the road
      now, purse open. "Find out what they know. I can't."
    also:
      - when: {flag: wick-exposed}
        text: >
          "I told them you'd shown me up for a fraud," he adds. "They said yes, they'd enjoyed that."
    choices:
      - id: sound
        label: Ask the customer why she is buying
        check: {skill: insight, difficulty: average}
        success:
          text: >
            She knows that it will never pay. But it is the only paper in the world with next year's date
            on it, and she likes to look at it. Wick blows his nose, and pays you for the research.
          effects: [{coin: 6}]
        failure:
          text: >
            She tells {hero} how the last night looks, down to the colour of the sky. Wick overhears, and
            starts working out what he will owe.
          effects: [{condition: shaken}]
      - id: cut
        label: Go partners, and fleece the Mantics too
        text: >
          He signs over a share with pitiful speed. The Mantic reads your names off her policy, and says
          that the whole coast will know whom to curse.
        effects: [{coin: 9}, {standing: {mantic: -1}}]
      - id: cousin
        label: Order him, as family, to pay his claims
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: average}
        success:
          text: >
            {hero} proves to be a sort of aunt to him. "Pay them?" he says. "Could one?" He trundles off
            towards the rim with the sack, almost skipping.
          effects: [{standing: {mantic: 1, clurian: 1}}]
        failure:
          text: >
            The connection runs the other way. Wick is the senior, and {hero} owes him for a christening.
          effects: [{coin: -3}]

  - id: mantic-ferry-afloat
    kind: encounter
    title: Afloat
    when: {met: ferryman, doom: 35, not: {played: anuran-ferry-drag}}
    where: [plains, forest, hills, swamp, badlands, mantic]
    cast: [ferryman]
    tags: [water, machine]
    text: >
      Do Not Immerse, the Automaton whose ferry has never touched water, asked a Mantic where to moor it.
      She said the middle of a dry field, and last night a falling slab dammed the river. Now there is a
      mile of brown flood, and he is afloat on it. He is hanging over the rail, losing oil.

      "Nobody said that it moved," he announces. There are people on a barn roof, and the ferry is
      drifting past them towards the spillway.
    also:
      - when: {flag: ferryman-insulted}
        text: >
          "The management has not forgotten your remarks," he adds, "but would welcome assistance."
    choices:
      - id: helm
        label: Get aboard and take the wheel
        check: {skill: piloting, difficulty: average}
        success:
          text: >
            {hero} lays her alongside the barn, and steps back so that it is his hand on the wheel when
            she touches the far bank. He rings the bell until the clapper comes off.
          effects: [{haste: 2}, {standing: {automaton: 1}}, {deed: "You saw Do Not Immerse across real water."}]
        failure:
          text: >
            You take the barn with you, roof and passengers and all, and run aground far from anywhere. He
            logs it as a crossing.
          effects: [{haste: -2}]
      - id: tow
        label: Wade in and warp her across by hand
        cost: {harm: light}
        text: >
          The rope takes the skin off, and the flood is full of fence. Between heaves you can hear him
          calling the stops, faintly, with his eyes shut.
        effects: [{standing: {automaton: 1}}, {supplies: 2}]
      - id: gimbal
        label: Invent a cure for mechanical seasickness
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: routine}
        success:
          text: >
            {hero} has him hung in two barrel hoops. He stays level while the world rolls, takes off the
            passengers in style, and gives you the contents of the fare box.
          effects: [{coin: 7}]
        failure: {text: "He now revolves. You all go down the spillway together.", effects: [{harm-all: graze}, {supplies: -1}]}
      - id: horizon
        label: Shout him through it, so he does it himself
        check: {skill: intimidation, difficulty: average}
        success:
          text: >
            {hero} roars from the bank that there are passengers waiting. He stands up, fixes his lenses
            on the horizon, and takes every soul off that roof. Then he comes back for you, and asks for
            your tickets.
          effects: [{haste: 1}, {standing: {automaton: 1}}, {deed: "You saw Do Not Immerse across real water."}]
        failure:
          text: >
            He only sinks lower. The ferry jams across the spillway, and you spend hours in the flood,
            handing children along it to the bank.
          effects: [{haste: -2}, {condition: chilled}]

  - id: mantic-apology-fails
    kind: encounter
    title: Advance Notice
    when: {met: quintillibus, not: {played: automaton-hob-found}}
    cast: [quintillibus]
    text: >
      Doctor Quintillibus has paid a wayside Mantic to foresee the apology that he is taking to Hob, the
      bearer who left him. "He says no," she has told him. "In all the drafts." The wheelbarrow stands at
      the foot of a long hill, in a drizzle, with the ink running.

      "Firstly, the journey is therefore pointless," says the Doctor. "Secondly." He looks at the hill.
      "Secondly, he ought to have the chance to say it. Would somebody push?"
    also:
      - when: {flag: quintillibus-tipped}
        text: >
          He recognises you, and takes a firm hold of the sides of the barrow.
    choices:
      - id: push
        label: Push him to the top
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            On the way he throws out the appendices, to lighten it, and then the argument. What is left is
            two words. In return he teaches {hero} what he knows of old scripts.
          effects: [{teach: lore}, {haste: -1}]
        failure:
          text: >
            Near the summit the handles get away. You go down and begin again, and he does not mention it,
            which is new.
          effects: [{haste: -2}, {condition: weary}]
      - id: further
        label: Look at what comes after the no
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            "He says no," says {hero}, "and then he tucks your blanket in." The Doctor is unable to number
            his reply. He gives you his snuff.
          effects: [{item: thinking-snuff}]
        failure: {text: "{hero} sees only a door closing, and has not the face to hide it.", effects: [{standing: {great-brain: -1}}]}
      - id: carter
        label: Hire a carter to take him
        cost: {coin: 3}
        text: >
          He goes up among the turnips, rehearsing. The carter tells you the news of the road.
        effects: [{rumour: 1}]

  - id: mantic-highwayman-hanged
    kind: encounter
    title: A Foregone Conclusion
    when: {flag: mantic-highwayman-ruined}
    tags: [authority]
    text: >
      The highwayman whom you ruined is standing on a barrel, with a rope round his neck and no boots. His
      creditors have caught up. His name is Aiu, he tells you, and he has stopped looking ahead, since it
      only upsets him.

      "So I honestly don't know whether you do anything," he says. "It's a remarkable sensation." One of
      them puts a foot against the barrel.
    choices:
      - id: shoot
        label: Shoot through the rope
        check: {skill: shooting, difficulty: average}
        success:
          text: >
            He lands running, and is still with you a mile later, asking what happens now.
          effects: [{recruit: mantic-aiu}, {deed: "You shot the highwayman Aiu off the gallows."}]
        failure:
          text: >
            You hit the barrel. He hooks a knee over the bough, and the creditors turn to you.
          fight:
            foes: [bandit-chief, bandit]
            won: {text: "You cut him down, purple and obliged.", effects: [{recruit: mantic-aiu}]}
      - id: buy
        label: Buy up his debts
        cost: {coin: 8}
        text: >
          They throw in the rope. He wears it as a cravat, and falls in behind you.
        effects: [{recruit: mantic-aiu}]
      - id: pass
        label: Let him hang
        text: >
          "Ah," he says, as you go by. He calls after you where he has buried the rest, since it may as
          well be someone he knows.
        effects: [{coin: 6}, {standing: {mantic: -1}}]

  - id: mantic-five-cold
    kind: encounter
    title: Five Who Drowned
    when: {flag: mantic-wreck-saved}
    text: >
      You know the concertina before you see them. The five whom you saved from the reef, when every
      Mantic had foreseen them drowned, are camped by the way, and there is still sand in their hair.
      Their clothes have never dried. Mantics look straight through them; dogs will not bark.

      "We don't complain," says the eldest. "But we seem to be left over. Sentries don't see us. We
      thought that might be of use to you."
    choices:
      - id: spies
        label: Send them against the Receiver
        text: >
          They nod, and get up. Some days later his couriers begin finding their dispatches wet through
          and unreadable. The five do not come back to say so.
        effects: [{rival: 4}]
      - id: cure
        label: Doctor them back among the living
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            It takes mustard, smoke and thumping. Each brings up a cupful, with one small live fish. A dog
            barks, and they give you all that they have.
          effects: [{loot: fine}, {deed: "You brought five drowned people the rest of the way back."}]
        failure: {text: "The cold sea goes out of one of them and into {hero}, who shakes with it for days.", effects: [{condition: fevered}]}
      - id: mind
        label: Tell their minds that they got ashore
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            Each is still out on the reef, holding on. {hero} goes along the row, undoing fingers. Their
            coats begin to steam.
          effects: [{standing: {clurian: 1}}, {grit: 1}]
        failure: {text: "Their minds open, and {hero} drowns five times over before breaking free.", effects: [{harm: light}]}
      - id: supper
        label: Treat them as living, and give them supper
        cost: {supplies: 1}
        text: >
          Nobody has passed them a plate since the wreck. You ask their names, and complain about the
          concertina. By the second helping one of them has a dry sleeve, and they tell you all that they
          have overheard while nobody could see them.
        effects: [{rumour: 2}]
