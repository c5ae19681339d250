# The Kin far from home, and old acquaintances who have strayed underground.
scenes:
  - id: grotto-kin-nuil-door
    kind: encounter
    title: The Green Door
    weight: 5
    cast: [nuil]
    tags: [home]
    text: >
      A green door stands shut in the middle of the road, with no house and open country on both sides.
      One of the Grotto Kin is behind it, trying not to breathe; you can see his pale toes. His people
      walk through walls and never knock, and he has carried it here in the hope that somebody will. He
      has been waiting some days, and all the footprints go round.
    choices:
      - id: knock
        label: Knock, and stay for the visit
        text: >
          A silence. "Who is it?" His voice cracks. He knows; he can hear your minds. But you tell him, and
          he opens it. His name is Nuil. He keeps you until full dark, and tells you all he has overheard.
        effects: [{flag: nuil-knocked}, {haste: -1}, {rumour: 1}, {deed: "You knocked at Nuil's door."}]
      - id: formal
        label: Pay a proper call, as the Kin never do
        check: {skill: customs, difficulty: average}
        success:
          text: >
            {hero} wipes both feet, sends in a name, and hopes that it is not a bad time. Nuil has to hold on
            to the frame. He gives you the gift he has been keeping for callers.
          effects: [{flag: nuil-knocked}, {loot: common}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} giggles. Only inwardly, but that is where Nuil listens. He lifts the door onto his back,
            and you all get a share of what he feels.
          effects: [{flag: nuil-mocked}, {condition-all: shaken}]
      - id: round
        label: Walk round the door, and press on
        text: >
          A thin man, with his hand ready on the latch. "I'm Nuil," he says. "I'm not in." You make good
          time. When you look back, he has turned the door to face you.
        effects: [{flag: nuil-mocked}, {haste: 1}]

  - id: grotto-kin-nuil-knocking
    kind: encounter
    title: Who Is It
    cast: [nuil]
    when: {met: nuil, doom: 50}
    tags: [cosmos, dark]
    text: >
      Nuil is sitting with his back against the green door and his heels dug in. There is frost round the
      keyhole.

      "I set it up near the rim," he whispers. "Just for a night. Now somebody knocks." You can see both
      sides of it. There is no one there.

      Somebody knocks.

      "I can't hear any mind. I did so want it."
    choices:
      - id: open
        label: Draw your weapons, and let him open it
        text: >
          "Who is it?" says Nuil, and lifts the latch. The doorway is full of stars. Something stoops to
          come through.
        fight:
          foes: [empty-suit, vacuum-eel]
          range: close
          won:
            text: >
              He shuts the door and tries it again, and there is only the road. "It came all that way," he
              says. He lets you keep what it dropped.
            effects: [{loot: fine}, {flag: grotto-kin-nuil-safe}]
      - id: lock
        label: Lock it so that it stays locked
        check: {skill: locks, difficulty: routine}
        success:
          text: >
            The wards go home. The handle turns once, each way. Steps go off into the sky.
          effects: [{flag: grotto-kin-nuil-safe}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} puts an eye to the keyhole. Something on the other side has done the same, and it is
            full of planets.
          effects: [{condition: star-sick}]
      - id: out
        label: Call out that nobody is home
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            A pause. Then a card is pushed under the door. It is blank, and too cold to pick up.
          effects: [{flag: grotto-kin-nuil-safe}]
        failure:
          text: >
            The knocking stops. That night it begins again, softly, on the lid of your cooking pot. You
            leave the pot, and what was in it.
          effects: [{supplies: -2}, {condition-all: weary}]

  - id: grotto-kin-mub-below
    kind: encounter
    title: The Sinkhole
    cast: [mub]
    when: {met: mub}
    tags: [child, dark]
    text: >
      A Kin shepherd stops you beside a crack in the ground. "Small toad called Mub, looking for a parent.
      Went in yesterday. It's a listening cave. She can hear what anyone near feels about her."

      Far down, Mub's voice says, "Hello? I have some questions." Then, "Oh."

      "That was me," says the shepherd. "I only thought she was a nuisance. She went deeper. There's water
      rising."
    also:
      - when: {flag: mub-rebuffed}
        text: >
          "Oh," says the voice again. "It's you."
    choices:
      - id: feel
        label: Stand at the edge, and be fond of her
        when: {flag: mub-encouraged}
        text: >
          It turns out to need no effort. There is a scrabbling. She comes up very fast, and does not
          mention it, and holds on to {hero}'s leg for a mile.
        effects: [{grit: 2}, {haste: -1}, {deed: "You called Mub out of the dark without a word."}]
      - id: dive
        label: Go down and swim for her
        check: {skill: waters, difficulty: average, timed: true}
        success:
          text: >
            {hero} finds her under a ledge, with her hands over her ears. "You were frightened," she says. "For
            me. Is that usual?" She writes it down.
          effects: [{grit: 1}, {standing: {anuran: 1}}, {deed: "You fetched Mub out of the listening cave."}]
        failure:
          text: >
            {hero} sticks in a flooded bend, and starts to drown. Mub hears that, and comes. She is a good
            swimmer. She marks you down for it.
          effects: [{harm: serious}]
      - id: croak
        label: Sing her the evening Chorus
        when: {heritage: anuran}
        check: {skill: big-throat, difficulty: routine}
        success:
          text: >
            {hero} does the whole pond, every nagging voice. It drowns out what anyone feels. She follows
            it up. The echo leaves you all half deaf.
          effects: [{standing: {anuran: 1}}, {condition: inspired}, {condition-all: deafened}]
        failure:
          text: >
            The roof comes in. You dig her out by nightfall, furious and whole.
          effects: [{haste: -2}, {harm: graze}]
      - id: channel
        label: Dig a channel, to draw off the water
        text: >
          You and the shepherd dig until dark, and Mub hears every spadeful of worry. She climbs out by
          herself. "That was hours," she says. "Was all that for me?"
        effects: [{haste: -2}, {condition-all: weary}, {standing: {anuran: 1}}]

  - id: grotto-kin-postie-wall
    kind: encounter
    title: No Letterbox
    cast: [postie]
    when: {met: postie}
    tags: [secret]
    text: >
      This Side Up, the Automaton postwoman, is stuck in a crag up to the elbow. Some Grotto Kin refugees
      live inside it. "There was no slot," she says, "so I read out the address. 'To the Blank.' We regret
      that they have been screaming ever since." They scream by thought, and it makes your heads ache.
      Someone in there has hold of the letter, and means to lose it in the rock.
    also:
      - when: {flag: postie-robbed}
        text: >
          She moves her bag to the side away from you.
    choices:
      - id: reach
        label: Reach in and take it back
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} meets an old man's fingers, and opens them. He thinks: it's for us, it's for us, don't
            let her read it. She stamps you a free delivery. The family will tell all Sill whose side
            {hero} took.
          effects: [{item: letter-of-introduction}, {standing: {automaton: 1, grotto-kin: -1}}]
        failure:
          text: >
            {hero} gets the letter, and the shame of a whole family with it.
          effects: [{condition: shaken}]
      - id: talk
        label: Explain that she tries it on every people
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            "Everyone?" says the rock. "And do they all scream?" "Most," says This Side Up. The arm comes
            free. She tells you what she has seen on her round.
          effects: [{rumour: 2}]
        failure:
          text: >
            They let go all at once. She weighs a quarter of a ton, and {hero} is behind her.
          effects: [{harm: light}]
      - id: chisel
        label: Chisel her free, through their wall
        text: >
          You chisel round the arm. Daylight goes into someone's bedroom. The letter comes out creased, and
          she pays you the rate for a new address.
        effects: [{coin: 4}, {standing: {grotto-kin: -1}}]

  - id: grotto-kin-krakkat-told
    kind: encounter
    title: What You Were Thinking
    cast: [krakkat]
    when: {any: [{flag: krakkat-let-win}, {flag: krakkat-beaten}]}
    tags: [duel]
    where: [grotto-kin, mountains, hills, badlands, forest, fungus, plains]
    text: >
      You have stopped for water. Krakkat Short-Tail, the hopeless duellist, is sharing an overhang with a
      Grotto Kin tinker, out of the glare. He hails you, and starts to tell her about your duel. She
      glances at you. She reads minds, and is too tired to remember her manners.
    branch:
      - when: {flag: krakkat-let-win}
        text: >
          "Oh, they let you win," she says. Then she puts her hand over her mouth.
        goto: grotto-kin-krakkat-grey
      - text: >
          "You had them frightened," she says. "Near the start. For about a second."

          He makes her say it again. He turns pink to the eyelids. He insists on teaching you the stroke, and
          it is, in fact, a good one.
        effects: [{teach: blades}]

  - id: grotto-kin-krakkat-grey
    tags: [duel]
    text: >
      The colour drains out of him from the head down. You have never seen a Lacertilian with none. You can
      see the veins.

      "I have told my mother," he says. He draws his sword, and lays his stump of tail across a stone. He
      means to take it off himself.
    choices:
      - id: fight
        label: Give him the true fight that you owe him
        check: {skill: blades, difficulty: average}
        success:
          text: >
            {hero} holds nothing back. It lasts a dozen strokes. "That is two more than ever before," he
            says, from the ground. A little green comes back.
          effects: [{standing: {lacertilian: 1}}, {deed: "You fought Krakkat honestly, the second time."}]
        failure:
          text: >
            {hero} slips, truly, and is run through the arm. He will not believe it. The tinker swears to it.
            He walks off, not believing her.
          effects: [{harm: serious}]
      - id: catch
        label: Put your own arm across the stone
        cost: {harm: light}
        text: >
          He stops the blade, mostly. "That was also pity," he says. "No," says the tinker. He sits down.
        effects: [{grit: 1}]
      - id: watch
        label: Let him cut off his tail
        text: >
          It takes two blows. He hands it to you, since it is yours.
        effects: [{item: dropped-tail}, {standing: {lacertilian: -1}}]

  - id: grotto-kin-night-coffin
    kind: encounter
    title: Heavy Goods
    tags: [bargain, corpse]
    text: >
      A carter has a long lead box and a dead drommet. "Grotto Kin gentleman," he says. "Can't bear
      daylight, so he travels in this. Only there's raygun holes in it now." Bandits shot the beast an
      hour ago, and have gone for a crowbar. A dry, courteous thought reaches you from inside. He is
      taking his dead wife home, to sink her through their own floor. The light is coming in on him in
      four places, and he is lying across her to keep it off.
    choices:
      - id: haul
        label: Haul the box away before they return
        check: {skill: endurance, difficulty: average}
        success:
          text: >
            You plug the holes with rag, and drag it until dusk. A blistered gentleman steps out through
            the side, pays the fare, and asks whether she was much jolted.
          effects: [{coin: 8}]
        failure:
          text: >
            It is too heavy, and you hear them coming. You tip it into a gully and cover it, and it is
            hours before you dare to move.
          effects: [{condition: weary}, {haste: -1}]
      - id: stand
        label: Wait by the box for the bandits
        fight:
          foes: [bandit, bandit, bandit]
          range: medium
          ambush: band
          won:
            text: >
              They had taken it for bullion. The carter harnesses their drommet, and from the box comes a
              feeling like a hand pressed in both of yours.
            effects: [{coin: 4}, {standing: {grotto-kin: 1}}]
      - id: graft
        label: Get between the shafts
        when: {heritage: clurian}
        check: {skill: hard-graft, difficulty: routine}
        success:
          text: >
            {hero} pulls all day, chatting. By the crossroads it is established that the dead woman was a
            cousin, and her husband pays double. It has taken you well out of your way.
          effects: [{coin: 10}, {haste: -1}]
        failure:
          text: >
            The axle breaks at the first hill. {hero} gets the box under cover on rollers, and is paid for
            the one mile.
          effects: [{condition: weary}, {coin: 3}]
      - id: bury
        label: Urge him to let her go here, and escape
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            {hero} asks what she would have said about the fuss. You hold a blanket over them, and he
            lowers her by the wrists into the road, and follows. He leaves you her travelling things.
          effects: [{loot: fine}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            You get a thought like a slammed lid, and {hero} can hear nothing else for days. When you
            leave, the carter has run and the box is smoking.
          effects: [{condition: deafened}]

  - id: grotto-kin-herd-follows
    kind: encounter
    title: The Hind
    when: {flag: grotto-kin-calf-killed}
    tags: [beast]
    text: >
      For days there has been a bare white tree on the skyline behind you. Today it is in front.

      It is a pair of antlers. They belong to the stone-deer whose calf you killed for meat, and the rest
      of her is under the road. They come on, cutting the ground like a fin, and stop at your feet. A long
      blind face rises, and smells your packs. It smells your mouths.
    choices:
      - id: give
        label: Lay out all your meat for her
        cost: {supplies: 3}
        text: >
          She goes over it piece by piece. She finds one that she knows, and takes it down with her.
      - id: still
        label: Stand still, and let her finish
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            She smells her calf on {hero}, and takes {hero} for it. She licks {hero} all over, once.
            Afterwards the dark seems to have things in it that are on your side.
          effects: [{teach: sneaking}]
        failure:
          text: >
            She smells her calf on {hero}, and tries to drag it home under the ground.
          effects: [{harm: serious}, {condition: chilled}]
      - id: shoot
        label: Shoot while her head is solid
        check: {skill: shooting, difficulty: average}
        success:
          text: >
            She dies with her body in the ground. The antlers will stand there for good. One tine is worth
            carrying.
          effects: [{coin: 8}, {standing: {grotto-kin: -1}}]
        failure:
          text: >
            She goes under, and comes up through the middle of you with her antlers solid.
          effects: [{harm-all: light}]
