# Great Brains, and old acquaintances, met anywhere.
scenes:
  - id: great-brain-quintillibus-ditch
    kind: encounter
    title: Draft Nineteen
    weight: 4
    when: {not: {at: sea}}
    cast: [quintillibus]
    text: >
      A wheelbarrow lies in the ditch with its wheel going round. Beneath it, upside down, is a Great Brain, far too
      top-heavy to get up.

      "Doctor Quintillibus. Firstly, I seek my bearer, Hob Tuckett, who has left me. Secondly, I should value your
      view of this apology. 'Dear Hob, it has come to my attention that you have feelings.' Thirdly, the water is
      rising."
    choices:
      - id: push
        label: Right him, and wheel him to the next inn
        text: >
          He steers by criticism. Near the end he asks whether it is always this tiring, pushing, and is quiet for
          nearly a minute. He pays you in snuff.
        effects: [{flag: quintillibus-helped}, {haste: -2}, {item: thinking-snuff}]
      - id: edit
        label: Right him, and mend his apology
        check: {skill: insight}
        success:
          text: >
            Hob's mother died, and the Doctor asked him to stop shaking. {hero} strikes out everything but "Dear Hob".
            He stares at it, and gives you a rumour he had been saving for publication.
          effects: [{flag: quintillibus-helped}, {rumour: 1}, {grit: 1}]
        failure:
          text: >
            He takes you through all eighteen earlier drafts, to show why your suggestion will not do. He is grateful,
            though.
          effects: [{flag: quintillibus-helped}, {condition-all: weary}]
      - id: tip
        label: Leave him there, and take his purse
        text: >
          You move him to the shallow end first. "Fourthly," he calls after you, but nothing follows.
        effects: [{flag: quintillibus-tipped}, {coin: 7}, {deed: "You left Doctor Quintillibus in a ditch, and took his purse."}]

  - id: great-brain-zixa-sum
    kind: encounter
    title: Check My Working
    when: {met: zixa, not: {flag: zixa-handed-over}, day: 14}
    cast: [zixa]
    tags: [secret]
    text: >
      Zixa-Zixa, the Receiver's daughter, has covered a wall with charcoal. "Father wants your Lamp, to warm our
      world. But there is a real sun waiting outside the Glass. If you opened it, you would not need the Lamp. He
      could simply be given it." She has been to Ibid, where they would not read past the word "if".

      "Either nobody has to die, or I have dropped a nought. I have not slept. I cannot look at it any more."
    choices:
      - id: check
        label: Go through it line by line
        check: {skill: lore}
        success: &great-brain-sum-holds
          text: >
            It holds. One sun each, and nothing over. She sits down against the wall, and spends several hundred beats
            without noticing. Then she copies it out small, to leave in his overcoat. It will keep him up for nights.
          effects: [{rival: 3}, {flag: great-brain-sum-checked}, {deed: "You checked Zixa-Zixa's sum, and there were suns enough to go round."}]
        failure: &great-brain-sum-smudged
          text: >
            {hero} gets three different answers, and then it comes on to rain. She watches the figures run.
          effects: [{haste: -1}, {condition: shaken}]
      - id: glance
        label: Check the whole sum at a glance
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success: *great-brain-sum-holds
        failure: *great-brain-sum-smudged
      - id: pebbles
        label: Do it the long way, with pebbles
        cost: {days: 1}
        text: >
          It takes a whole stream bed, and some passing children to carry the tens.
        branch: [*great-brain-sum-holds]
      - id: soothe
        label: Say that it looks right, so she can sleep
        text: >
          She knows how long you looked. But she lies down, and leaves you a little bottle for the kindness.
        effects: [{item: spare-beats}]

  - id: great-brain-tib-notebook
    kind: encounter
    title: Column Four
    when: {any: [{flag: tib-promised}, {flag: tib-told-truth}], doom: 40}
    cast: [tib]
    tags: [child, cosmos]
    text: >
      A Professor of Impossibility has halted his litter to take a notebook away from little Tib Marrowby, who
      watches her frozen parents in the sky through a spyglass.

      "Mum's eyes were open," she tells you. "Then they were half. Then shut, and now they're half again. It's in
      column four. It's a BLINK. It takes three weeks."

      "It would follow that they are all alive up there, and awake," says the Professor. His voice shakes. He is
      holding the notebook over his brazier. "My son is up there."
    choices:
      - id: snatch
        label: Get the book away from him
        check: {skill: stealing, timed: true}
        success:
          text: >
            He burns your laundry list, with his eyes shut. Tib sits on the real one until he has gone, then lets
            you read the part about which way the slabs drift.
          effects: [{flag: great-brain-blink-proved}, {survey: 4}]
        failure:
          text: >
            {hero} has to go into the coals for it. Column four is saved.
          effects: [{flag: great-brain-blink-proved}, {harm: light}]
      - id: reason
        label: Show him that it is good news for his son
        check: {skill: persuasion}
        success:
          text: >
            {hero} asks how long it has seemed to the boy. "One blink," he says slowly. "Why, he has hardly had time
            to be frightened." He gives back the book, and asks Miss Marrowby whether she would consider a joint
            paper.
          effects:
            - {flag: great-brain-blink-proved}
            - {standing: {great-brain: 1}}
            - {condition: inspired}
            - {deed: "You got Ibid to accept a child's proof that the Adrift are alive."}
        failure:
          text: >
            He lets it drop. Tib watches it burn, then takes out a stub of pencil and begins on her arm.
          effects: [{grit: -1}]
      - id: copy
        label: Hold him off while she copies the figures
        text: >
          You keep him arguing about method until dark, while Tib, behind you, inks column four on to the goose.
          Then he burns the book.
        effects: [{flag: great-brain-blink-proved}, {haste: -2}]

  - id: great-brain-skip-airlift
    kind: encounter
    title: Useful Load
    when: {doom: 50, not: {flag: skip-grounded}}
    weight: 3
    cast: [skip]
    tags: [cosmos]
    text: >
      The sky-ship Second Notice is straining at her ropes beside a field station of the college, while the nails
      creep out of its roof. Six Great Brains are aboard. On the ground are six bearers, and six crates that hold
      all that is known about medicine.

      "One lot or the other!" yells her captain, Skip Nakamura. "She won't lift both! They've voted for the books,
      four to two. I don't like it, and I've got ten minutes!"
    also:
      - when: {flag: skip-helped}
        text: >
          She sees who you are. "Oh, thank goodness. You pick."
    choices:
      - id: bearers
        label: Fly out the bearers, and lose the books
        text: >
          The bearers go up the ladder, and two of the Brains hold out their arms. You keep one volume, from Fevers to
          Gout. The rest rises into the stars that night, fluttering.
        effects: [{teach: medicine}, {standing: {great-brain: -1}}, {deed: "You threw a library off Skip Nakamura's ship to make room for six bearers."}]
      - id: books
        label: Load the books; walk the bearers out
        check: {skill: endurance}
        success:
          text: >
            You run all night with the ground lifting at your heels, and count six at dawn. Skip drops a purse from
            the college, and her own hat.
          effects: [{coin: 8}, {standing: {great-brain: 1}}]
        failure:
          text: >
            At dawn you count five. She had bad knees, from the work, and had not liked to mention it.
          effects: [{condition-all: weary}, {grit: -1}]
      - id: strip
        label: Strip the ship until she lifts both
        when: {heritage: tellurian}
        check: {skill: jury-rig}
        success:
          text: >
            Off come the doors, the galley and most of the floor. She staggers away like a flying hatstand, and you
            have the pick of the heap.
          effects: [{loot: fine}, {standing: {great-brain: 1}}]
        failure:
          text: >
            That one was holding the tail on. She gets away with the bearers and no books, and the tail lands on
            {hero}.
          effects: [{harm: light}]

  - id: great-brain-the-other-one
    kind: encounter
    title: The Other One
    when: {flag: great-brain-copied}
    text: >
      The copper booths on the ice made a copy of {hero}, and it has followed you. Today it is waiting in the road,
      in a stolen blanket. The copy was not perfect. The face has begun to slide, and there are places where you can
      see daylight through it.

      "I remember all of you," it says. "I remember this morning, nearly. I only want to know why that one gets to
      stay."
    choices:
      - id: keep
        label: Keep it with you until it dies
        cost: {supplies: 1}
        text: >
          It takes its old place in the line, and laughs at the right things. In the night it tells {hero} something
          that {hero} had been refusing to think. By morning there is a blanket.
        effects: [{advance: hero}, {condition: shaken}, {deed: "You sat up with a dying copy of one of yourselves."}]
      - id: errand
        label: Send it off as a decoy for the Receiver
        check: {skill: persuasion}
        success:
          text: >
            It sets off to be seen, loudly, a long way from where you are going. The Receiver's people follow it for
            days, until there is nothing to follow.
          effects: [{rival: 3}]
        failure:
          text: >
            "I know that voice," it says. "I use it when I want to be rid of someone." It knows which way {hero}
            ducks.
          effects: [{harm: serious}]
      - id: away
        label: Drive it away
        text: >
          It goes at the second stone. All night it sits just beyond the firelight, saying what {hero} is about to
          say, more and more faintly.
        effects: [{condition-all: shaken}]

  - id: great-brain-field-trial
    kind: encounter
    title: The Control Group
    when: {day: 10, not: {at: sea}}
    tags: [machine]
    text: >
      There are two villages here, and one of them is made of salt: walls, hens, a woman pegging out a salt sheet.
      Between them a bell jar stalks up and down on iron legs, with a withered Great Brain afloat in it.

      "A promising result," he calls. "But one wants to see it repeated." The nozzle is recharging. In the other
      village someone is ringing a bell, and they are trying to get a bed through a door.
    choices:
      - id: fight
        label: Bring him down before it charges
        fight:
          foes: [mad-emeritus]
          won:
            text: >
              The jar bursts. The villagers bring you what they have, and then go next door with sheets, to keep the
              rain off their relations.
            effects: [{supplies: 3}, {standing: {clurian: 1}}, {deed: "You stopped an emeritus from turning a second village to salt."}]
      - id: method
        label: Stall him by attacking his method
        when: {heritage: great-brain}
        check: {skill: overbear}
        success:
          text: >
            {hero} asks whether he checked that the first village was not salt already. He opens his mouth. He is
            still standing there when the villagers arrive with a ladder and a mallet.
          effects: [{loot: fine}]
        failure:
          text: >
            He agrees that the sample is too small, and includes you.
          fight: {foes: [mad-emeritus], ambush: foes}
      - id: clear
        label: Help to empty the village
        check: {skill: might, timed: true}
        success:
          text: >
            {hero} takes the bed, with the grandfather in it. The light falls on empty houses. The villagers share
            with you the bacon that they got out.
          effects: [{supplies: 2}]
        failure:
          text: >
            {hero} is last out, and the edge of the beam goes by. A patch the size of a hand crumbles away.
          effects: [{harm: serious}]

  - id: great-brain-loose-pages
    kind: encounter
    title: Continued Overleaf
    when: {flag: great-brain-library-lost}
    tags: [home]
    text: >
      Pages from the library that you sent over the edge at Ibid are still falling. A goatherd gathered a
      chapter of surgery, and it described his wife's illness exactly. He has followed it with great care. She
      is lying on the kitchen table, asleep and open, and the thing that was killing her is in a basin.

      He runs out to you, red to the elbows. "It says 'continued overleaf'. I haven't got overleaf!" The
      hillside is white with paper.
    choices:
      - id: hunt
        label: Search the hill for the next page
        check: {skill: notice, timed: true}
        success:
          text: >
            It is caught in a thorn. {hero} reads it through the window, a line at a time, and he ties off the
            last stitch. He gives you the chapter, and never wants to see it again.
          effects: [{teach: medicine}]
        failure:
          text: >
            You bring him page after page, about tides and verbs. When you come with the right one, he has
            covered her face.
          effects: [{haste: -1}, {condition-all: shaken}]
      - id: kick
        label: Go in, and finish it without the book
        check: {skill: medicine}
        success:
          text: >
            {hero} finds the vessel that is leaking, and closes her with gut from a fiddle. She wakes at dusk,
            and asks who is seeing to the goats. You leave loaded with cheeses.
          effects: [{supplies: 3}, {standing: {clurian: 1}}]
        failure:
          text: >
            She dies under your hands. He thanks you, and then asks who it was that let the library go.
          effects: [{condition: shaken}, {standing: {clurian: -1}}]
      - id: ward
        label: Stop her heart, and beat for her meanwhile
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          {hero} lays a hand in the wound, and spends a season of heartbeats keeping her blood still while the
          whole valley hunts. The page is found at sunset. She lives.
        effects:
          - {standing: {clurian: 1, xagzan: 1}}
          - {deed: "You lent your heartbeats to a goatherd's wife on a kitchen table."}
      - id: fetch
        label: Hold the wound shut until a surgeon comes
        cost: {days: 1}
        text: >
          You take it in turns, all night, while he rides for the nearest town. The surgeon says that she has
          never seen neater work, and offers him a place.
        effects: [{standing: {clurian: 2}}]

  - id: great-brain-straight-on-again
    kind: encounter
    title: Right Round
    when: {flag: great-brain-straight-on, doom: 30}
    tags: [cosmos]
    text: >
      A man comes up from the south with frost in his ears and a burst fishbowl round his neck. It is the bearer
      whom you fed on the ice, whose dead master had told him to go straight on until he said when. He has done it:
      off the top of the world, from slab to slab, and in again at the bottom. His harness is empty.

      "He floated off," he says. "Out by a big one with rings. I reckon that was when."
    choices:
      - id: route
        label: Learn from him how to cross the wastes
        text: >
          He has a bearer's memory for footing, and gives you the whole world as a list of surfaces.
        effects: [{teach: wastes}]
      - id: work
        label: Give him something to carry
        cost: {supplies: 1}
        text: >
          He takes all your packs, and sighs as the weight comes on. He leaves you at the next crossroads, and after
          some thought turns left.
        effects: [{haste: 4}, {cure: band}]
