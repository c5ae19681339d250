# Three meetings, each with a sequel that can find the band anywhere.
scenes:
  - id: wilds-buried-soldier
    kind: encounter
    title: The Soldier Under the Hill
    where: [hills, plains, forest]
    weight: 2
    tags: [machine, relic]
    text: >
      A landslip has uncovered an iron face as tall as a barn. The rest of the ridge, you now see, is lying on its side
      with its knees drawn up. Sheep graze along the cannon. One eye kindles, dull red, and a voice comes up through
      your feet. "UNIT SEVEN. I WAS TOLD TO LIE LOW. IS THE WAR OVER?"
    choices:
      - id: over
        label: Tell it that the war is over
        text: >
          "WHO WON?" You do not know who was in it. The eye thinks about that. "THEN I MAY DO AS I LIKE," it says, and
          opens a locker of rations that it will not be needing.
        effects: [{supplies: 2}, {flag: wilds-seven-discharged}]
      - id: enlist
        label: Tell it that the Receiver is the enemy
        check: {skill: deceit}
        success:
          text: The ridge stands up, shedding sheep. It asks for a description, and you can give only a rough one. It strides away.
          effects: [{rival: 4}, {flag: wilds-seven-marching}]
        failure: {text: "It asks for the password, waits, and fires the smallest gun that it has.", effects: [{harm-all: light}]}
      - id: core
        label: Crawl in at the ear and take its heart
        check: {skill: machines, difficulty: difficult}
        success: {text: "It asks twice more whether the war is over, while {hero} is unbolting things. The second time it does not finish. You come out with its best parts.", effects: [{loot: fine}, {coin: 5}]}
        failure: {text: "A thousand years of charge goes to earth through the spanner. The eye closes.", effects: [{harm: serious}]}

  - id: wilds-soldier-again
    kind: encounter
    title: Unit Seven
    when: {any: [{flag: wilds-seven-discharged}, {flag: wilds-seven-marching}]}
    tags: [machine]
    text: >
      Footprints as big as duck ponds cross your road, with scraps of hillside in each. They can only belong
      to Unit Seven, the iron soldier that you woke. You follow them.
    branch:
      - {when: {flag: wilds-seven-marching}, goto: wilds-soldier-at-war}
      - {goto: wilds-soldier-at-peace}

  - id: wilds-soldier-at-war
    text: >
      Unit Seven has found someone who fits your description of the Receiver: stooped, Xagzan, in an overcoat.
      It has found a score of them, in a refugee camp, and has them lined up against a bank. Repair spiders
      swarm over its cannon, scraping out the birds' nests. It salutes you. "READY IN TWO MINUTES."
    choices:
      - id: confess
        label: Stand before the gun, and own your lie
        check: {skill: persuasion, difficulty: difficult}
        success: {text: "The barrel sinks. It asks whether the first war was a lie too, and lies down where it is.", effects: [{standing: {xagzan: 1}}]}
        failure: {text: "It sweeps the traitor aside with one finger. That gives most of the old people time to run.", effects: [{harm: serious}, {standing: {xagzan: -1}}]}
      - id: board
        label: Go up its leg, and fight to the brain
        fight:
          foes: [brass-sentry, tinker-spider, tinker-spider]
          range: close
          won:
            text: You pull valves until it stops. It will stand there for ever, aiming, and the camp hangs its washing from the gun.
            effects: [{loot: fine}, {deed: "You woke an iron soldier with a lie, and had to kill it."}]
          lost: {text: "You are thrown off at the hip. You hear the gun from where you land.", effects: [{standing: {xagzan: -2}}]}
          fled: {text: "You are still running when it fires.", effects: [{standing: {xagzan: -2}}]}

  - id: wilds-soldier-at-peace
    text: >
      Unit Seven is on its hands and knees across a chasm, being a bridge. Carts are going over its back. It has brought
      its sheep. "I HAVE FOUND OUT WHAT I LIKE," it says, quietly, so as not to shake anyone off. "BUT I OWE YOU FOR THE
      NEWS, AND THEY CAN WAIT AN HOUR."
    effects: [{deed: "You told an iron soldier that its war was over, and it became a bridge."}]
    choices:
      - id: carry
        label: Ask to be carried on your way
        text: You ride in its palm, above the weather, with a ewe.
        effects: [{haste: 5}]
      - id: gun
        label: Ask for one of its guns
        text: It breaks off the very smallest, like a thorn, and seems lighter.
        effects: [{item: horizon-rifle}]
      - id: hold
        label: Ask it to hold the land together
        text: It digs in its fingers and toes. Something far down creaks, and the chasm closes by a yard.
        effects: [{doom: -1}]

  - id: wilds-moth-cage
    kind: encounter
    title: The Lamp-Moth's Daughter
    where: [mountains, hills, badlands]
    weight: 2
    tags: [bargain]
    text: >
      Trappers are winching a cage up a crag to their balloon. In it crouches a furred, golden girl with feathered
      horns and wings like two burnt carpets. She is one of the moth folk, who follow the Lamp and never land. The dust
      of those wings sells by the pinch, and the chief has a curry comb. "Lend a hand on the rope," he calls, "and there's a share."
    choices:
      - id: free
        label: Draw steel, and open the cage
        fight:
          foes: [sky-pirate, deserter]
          won:
            text: She shivers until her wings are warm, dabs each of you with gold, and falls off the crag towards the sun.
            effects: [{flag: wilds-moth-freed}, {coin: 3}]
      - id: pin
        label: Lend a hand, and palm the cage's pin
        check: {skill: stealing}
        success: {text: "The floor drops out at the top of the hoist. She opens like a sunrise, and circles once to learn your faces.", effects: [{flag: wilds-moth-freed}]}
        failure: {text: "The chief lets the winch handle go, with {hero} in the way of it. The balloon leaves with her aboard.", effects: [{harm: light}]}
      - id: haul
        label: Haul, and take your share
        text: It is easy work. She weighs nothing. Some of the gold sifts down on you, and it will not wash off.
        effects: [{coin: 10}, {flag: wilds-moth-sold}]
      - id: shot
        label: Shoot off the padlock from here
        when: {heritage: tellurian}
        check: {skill: dead-eye, difficulty: routine}
        success:
          text: >
            The same shot goes on through the balloon. She looks back at you as she climbs. The trappers have
            had a good look too, and have friends on every road.
          effects: [{flag: wilds-moth-freed}, {condition: marked}]
        failure:
          text: >
            {hero} hits the rope. The cage bursts on the rocks and she flutters off crookedly, while the
            trappers return fire.
          effects: [{flag: wilds-moth-freed}, {harm: light}]

  - id: wilds-moth-host
    kind: encounter
    title: Out of the Sun
    when: {any: [{flag: wilds-moth-freed}, {flag: wilds-moth-sold}]}
    text: >
      The Lamp grows a beard of sparks, and the sparks grow wings. The moth folk are coming down, a whole
      nation, with lances of sharpened light. They halt a yard above the ground, which they will not touch.
      Their old queen bends her horns to {hero}, and smells the gold dust from the moth girl whom you met in
      the trappers' cage.
    branch:
      - {when: {flag: wilds-moth-sold}, goto: wilds-moth-judgement}
      - text: >
          A girl with singed wings pushes through the ranks. Then there are soft hands under your arms, and the world
          drops away. They carry you along the Lamp's own road, where it is always noon and wounds close like daisies.
        effects: [{haste: 4}, {survey: 6}, {heal-all: light}, {deed: "You flew beside the Lamp with the moth folk."}]

  - id: wilds-moth-judgement
    text: >
      "You hauled on the rope," says the queen. "We have found my daughter, with her wings combed bare. She
      walks now." Her falconers stand to the thunder-kite cages, and wait for the word.
    choices:
      - id: stand
        label: Fight the queen's hawks
        fight:
          foes: [thunder-kite, thunder-kite]
          range: long
          won: {text: "The queen looks at her dead hawks, and then at the time. The host rises after the sun, leaving you the jewelled hoods.", effects: [{coin: 5}]}
      - id: repay
        label: Give up what you were paid for her
        cost: {coin: 10}
        text: They carry it up a mile and drop it, a coin at a time, over the whole country.
      - id: dropped
        label: Let them teach you about falling
        cost: {harm: serious}
        text: They take {hero} as high as the cage was. The queen watches all the way down, and is satisfied.

  - id: wilds-margravine-thaws
    kind: encounter
    title: Not Wanted on Voyage
    where: [ice, mountains, salt-flats]
    weight: 2
    tags: [oath, relic]
    text: >
      A block of blue ice stands sweating in the open, bound with anchor chain. Inside is a tall woman in
      scarlet mail. The label says ORSKA VANE, MARGRAVINE, BURNER OF SIX CITIES, KEEP COLD. Her head has
      thawed. "The rest will take a month," she says, "and I gather that there may not be one. Break it. I pay
      my debts, of every kind."
    choices:
      - id: oath
        label: Free her, on oath to burn nothing
        check: {skill: customs}
        success:
          text: "{hero} knows the old form, with no holes in it. She swears, grinning with rage, and walks off south in a puddle."
          effects: [{flag: wilds-vane-loose}, {flag: wilds-vane-sworn}]
        failure:
          text: >
            She swears very readily, and tries her arm on the nearest of you. It comes to you later that she
            swore only to burn nothing today.
          effects: [{flag: wilds-vane-loose}, {harm: graze}]
      - id: price
        label: Free her for the rings on her hand
        text: She counts them into your palm. Then she sniffs the wind, and asks which way the people are.
        effects: [{coin: 10}, {flag: wilds-vane-loose}]
      - id: pack
        label: Heap her over and keep her cold
        text: It takes the afternoon. She tells you how each of you ought to be killed, and you learn a good deal.
        effects: [{haste: -2}, {condition-all: emboldened}]
      - id: colours
        label: Bind her by the warriors' oath
        when: {heritage: lacertilian}
        cost: {harm: light}
        check: {skill: true-colours, difficulty: routine}
        success:
          text: >
            She has seen that scarlet before, on the people who caught her. She kneels to swear, and seals it
            in the old way, by showing {hero} a forgotten cut at full strength.
          effects: [{flag: wilds-vane-loose}, {flag: wilds-vane-sworn}, {teach: blades}]
        failure:
          text: >
            The cold turns {hero} a weak mauve. She laughs so hard that the block splits.
          effects: [{flag: wilds-vane-loose}, {condition: chilled}]

  - id: wilds-margravine-rides
    kind: encounter
    title: The Seventh City
    when: {flag: wilds-vane-loose}
    tags: [fire, duel]
    text: >
      Orska Vane, the burner of cities whom you let out of the ice, has an army already. It is drawn up before
      a shanty town of carts and doors, and she rides out from it on an armoured drommet, with a torch in her
      fist. "My liberators!" she calls.
    branch:
      - when: {flag: wilds-vane-sworn}
        text: >
          The torch is unlit. She carries it for comfort. "There was nothing left that I was allowed to do but defend
          the place," she says bitterly. "They bring me jam." She pays her debt from the Receiver's baggage train,
          which came by on Tuesday.
        effects: [{loot: fine}, {rival: 3}, {deed: "You swore the Burner of Six Cities to peace, and she kept it."}]
      - goto: wilds-margravine-torch

  - id: wilds-margravine-torch
    text: >
      "It is hardly a city, but one must start somewhere. I owe you a kindness, so name it: a tenth of the plunder, or
      a fair chance to stop me." Behind the doors someone is hushing a baby.
    choices:
      - id: duel
        label: Meet her alone, sabre to sabre
        check: {skill: blades, difficulty: difficult}
        success:
          text: She is a thousand years out of practice. She looks down at the hilt with interest, says "Paid," and topples. The army goes home.
          effects: [{item: noon-sword}, {deed: "You loosed the Burner of Six Cities, and slew her before the seventh."}]
        failure: {text: "She takes her time over {hero}, and the town uses it to run. She burns it empty.", effects: [{harm: grave}]}
      - id: gate
        label: Hold the gate against her vanguard
        fight:
          foes: [clan-duellist, deserter, bandit]
          won: {text: "Her army has never been hit before, and melts. She rides off alone, and the town feeds you.", effects: [{supplies: 3}, {standing: {clurian: 1}}]}
          lost: {text: "You come round among warm ashes. She has had you laid in the shade.", effects: [{standing: {clurian: -1}}]}
      - id: tenth
        label: Take the plunder, and let it burn
        text: >
          It comes in a pillowcase, still warm. You can see the glow for two nights.
        effects: [{coin: 12}, {standing: {clurian: -2}}, {deed: "You took a tenth of what Orska Vane burned."}]
