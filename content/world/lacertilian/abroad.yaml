# Lacertilians far from home, and old acquaintances who have fallen foul of them.
scenes:
  - id: lacertilian-krakkat-challenge
    kind: encounter
    title: The Thirty-Second Duel
    weight: 5
    cast: [krakkat]
    tags: [duel]
    text: >
      "Stand! I am Krakkat Short-Tail, and I have fought thirty-one duels, and been present at the end of all
      of them!"

      He has a beautiful salute. Behind him is a stump like a thumb, which has never had time to grow; he has
      not had a vote since he came of age. He looks you over, and a slow, helpless pink of hope climbs his
      neck.
    effects: [{flag: krakkat-met}]
    choices:
      - id: honest
        label: Pay him the honour of your best
        check: {skill: blades, difficulty: routine}
        success:
          text: >
            It takes four strokes. The stump drops off with a small click. "That is one more than usual," says
            Krakkat, and insists on your taking the stakes.
          effects: [{flag: krakkat-beaten}, {coin: 4}]
        failure:
          text: >
            He cuts {hero} handsomely, is appalled, and runs forward with a bandage on to the flat of your
            blade. It counts as a loss.
          effects: [{flag: krakkat-beaten}, {harm: light}]
      - id: throw
        label: Lose to him, and make it look real
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} goes down like a tower. Krakkat stands quite still. Then he turns a gold that you can feel
            on your faces, and gives you everything in his pack.
          effects: [{flag: krakkat-let-win}, {supplies: 3}, {grit: 1}, {deed: "You let Krakkat Short-Tail win."}]
        failure:
          text: >
            {hero} falls down well before the blow, and into a thorn bush. "I cannot accept that," says
            Krakkat quietly, and drops his stump in the road.
          effects: [{flag: krakkat-beaten}, {harm: graze}, {standing: {lacertilian: -1}}]
      - id: foresee
        label: Look ahead for a duel that he wins
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: average}
        success:
          text: >
            {hero} goes through a great many, wincing, and stops. "There might be a bridge." Krakkat sheathes
            his sword, and asks the way to the nearest river.
          effects: [{foresee: 2}]
        failure:
          text: >
            {hero} sees all the rest, one after another, and it shows. He concedes without drawing.
          effects: [{flag: krakkat-beaten}, {condition: shaken}]

  - id: lacertilian-skip-duel
    kind: encounter
    title: Choice of Weapons
    when: {met: skip, not: {flag: skip-grounded}}
    cast: [skip]
    tags: [duel]
    text: >
      The Second Notice lies at the end of a long furrow, which passes through a tent. The tent's owner has a
      propeller mark across her breakfast, and has drawn a ring in the dirt.

      "I said I'd pay for it," says Skip Nakamura, holding a sabre by the wrong part. "She asked was that
      true, and I hesitated."
    also:
      - when: {flag: skip-helped}
        text: >
          "These are my seconds," she adds. "They're always getting me out of things."
    choices:
      - id: champion
        label: Step into the ring in her place
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              The duellist declares herself satisfied, and helps to lift the ship. Skip flies you on your way
              at the height of a hedge.
            effects: [{haste: 4}, {deed: "You fought Skip Nakamura's duel for her."}]
      - id: cannon
        label: Name the weapons as deck guns, at a mile
        check: {skill: gunnery, difficulty: average}
        success:
          text: >
            The duellist paces it out and stands there with her sabre. {hero} removes the plume from her
            helmet. She walks back, and says that it was the finest moment of her life.
          effects: [{haste: 3}, {standing: {lacertilian: 1}}]
        failure: {text: "You hit her other tent.", effects: [{coin: -7}]}
      - id: rig
        label: Get the ship up during the boasting
        when: {heritage: tellurian}
        check: {skill: jury-rig, difficulty: routine}
        success:
          text: >
            {hero} splints the keel with a tent pole. The duellist has only got as far as her grandmother when
            the ladder goes by, with all of you on it.
          effects: [{haste: 4}, {standing: {lacertilian: -1}}]
        failure: {text: "The ship rises six feet, and comes down on {hero}. Honour is satisfied.", effects: [{harm: serious}]}
      - id: pay
        label: Make it true, and pay for the tent
        cost: {coin: 6}
        text: >
          Skip has never seen a debt paid before, and asks if it always makes that noise. She gives you
          something out of the hold.
        effects: [{loot: common}]

  - id: lacertilian-gubbolo-contract
    kind: encounter
    title: The Last Contract but One
    when: {met: gubbolo}
    cast: [gubbolo]
    text: >
      Gubbolo has been behind the same Lacertilian for a month. She is a blind general, whose nephew wants her
      ledge. She has taken to leaving a second cup out, and telling the air about her campaigns.

      "I can't, I CAN'T," he whispers. "She warms the cup. And the nephew's coming today with two friends, to
      see it done or do it."
    also:
      - when: {flag: gubbolo-shamed}
        text: >
          "You said I was finished," he adds. "Well, be pleased."
    choices:
      - id: meet
        label: Meet the nephew on the road
        fight:
          foes: [clan-duellist, painted-youth]
          won:
            text: >
              When you get back there are two old people at the table. "Left flank was slow," says the
              general. "Your friend has been describing it." He hands you the nephew's deposit.
            effects: [{coin: 8}, {deed: "You saved Gubbolo from having to bite a friend."}]
      - id: corpse
        label: Make her up as a convincing corpse
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            The nephew views the toothmarks, and pays. Then the corpse takes him by the ankle, and you are
            asked to wait outside.
          effects: [{coin: 6}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            She is enjoying it so much that she turns bright green.
          fight: {foes: [clan-duellist, painted-youth], range: close, ambush: foes}
      - id: bite
        label: Hire Gubbolo yourselves, and spot for him
        when: {heritage: anuran}
        cost: {coin: 1}
        check: {skill: bite-from-behind, difficulty: routine}
        success:
          text: >
            {hero} takes the two friends, and leaves him the nephew. It is not the great bite. But it is a
            good one, and the general applauds the noise.
          effects: [{loot: fine}]
        failure: {text: "You both spring at once, and meet. The general routs them by herself.", effects: [{harm: light}]}

  - id: lacertilian-eudoa-second
    kind: encounter
    title: A Keen Second
    when: {met: eudoa}
    cast: [eudoa]
    tags: [duel, height]
    text: >
      Two Lacertilians had meant to settle a small matter with a tap on the shoulder. Then one of them asked
      Eudoa to be his second. They are now to fight blindfold, on a log, over a gorge, and the log is to be
      set alight.

      "I have no idea what will happen!" she calls, from the middle of it, with the torch. Both principals
      look at you beseechingly.
    also:
      - when: {flag: eudoa-urged-on}
        text: >
          "You did tell me to try things."
    choices:
      - id: terms
        label: Bargain her down, a peril at a time
        check: {skill: haggling, difficulty: average}
        success:
          text: >
            She gives up the gorge to keep the fire, and the fire to keep the log. They fight on it in a
            meadow, and each slips you a purse.
          effects: [{coin: 6}]
        failure: {text: "You get rid of the blindfolds by agreeing to hold the log.", effects: [{harm: light}]}
      - id: catch
        label: Stroll to where she is going to fall
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success:
          text: >
            She drops into {hero}'s arms on a ledge, with her hair on fire. "Don't tell me how you knew," she
            begs. The duel is called off for want of a log.
          effects: [{grit: 1}, {standing: {mantic: 1}}]
        failure: {text: "It is the right spot. She is heavier than she looked in advance.", effects: [{harm: light}]}
      - id: fetch
        label: Go out along the log, and fetch her
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            Halfway back she looks down, and grips {hero} hard. "Oh," she says. "I should mind." She had not
            known.
          effects: [{grit: 2}]
        failure: {text: "It rolls. The river carries you both a good way back.", effects: [{haste: -2}, {condition: chilled}]}

  - id: lacertilian-zekkit-returns
    kind: encounter
    title: Warm This Time
    when: {any: [{flag: lacertilian-zekkit-saved}, {flag: lacertilian-zekkit-robbed}]}
    tags: [oath]
    text: >
      A file of warriors comes up behind you at a run, with pans of hot coals strapped to their chests. Their
      captain limps. It is Zekkit, from the ravine, and she has followed you day and night.
    also:
      - when: {flag: lacertilian-zekkit-saved}
        text: >
          "We cannot go home owing," she says. "Spend us."
      - when: {flag: lacertilian-zekkit-robbed}
        text: >
          "Nine of us were eaten," she says. "We had leisure to learn your faces."
    choices:
      - id: raid
        label: Send them against the Receiver
        when: {flag: lacertilian-zekkit-saved}
        text: >
          Two nights later there is a glow on the skyline, where his fuel was kept. You never learn how many
          came away.
        effects: [{rival: 4}, {deed: "You sent Zekkit's company to burn the Receiver's stores."}]
      - id: carry
        label: Have them run you along on their shields
        when: {flag: lacertilian-zekkit-saved}
        text: >
          The country goes by like a dropped map. At dusk they set you down, all twenty alive, and turn for
          home.
        effects: [{haste: 4}]
      - id: blood
        label: Pay back the purses, and the blood price
        when: {flag: lacertilian-zekkit-robbed}
        cost: {coin: 16}
        text: >
          She counts it into nine heaps, and makes you say a name over each.
        effects: [{standing: {lacertilian: 1}}]
      - id: steel
        label: Settle the account with steel
        branch:
          - when: {flag: lacertilian-zekkit-robbed}
            fight: {foes: [clan-duellist, clan-duellist], range: close}
          - text: >
              She takes this to mean lessons, and gives them with the flat until {hero} can stop her.
            effects: [{harm: light}, {teach: blades}]

  - id: lacertilian-skiff-brother
    kind: encounter
    title: Nothing Personal
    when: {flag: lacertilian-skiff-won, vehicle: skiff}
    tags: [duel, insult]
    text: >
      Something has been following you since noon, inside a plume of dust. It draws level: a skiff painted
      with teeth, and a warrior standing on the bow with his arms folded.

      "I am Chakkari's brother! I was going to beat her next year! I have been going to since I was six, and
      you have spoiled it!"
    choices:
      - id: board
        label: Let him come alongside, and board him
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              He lies in the bilge, gazing at the sky. "So that is what I should have had to be," he says, and
              gives you the tools that he was saving for the great day.
            effects: [{item: patch-kit}, {item: flying-goggles}]
      - id: coach
        label: Tell him how she can be beaten
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} recalls that she shuts her eyes when she is happy, just before the shock. He is silent. He
            says that perhaps he will leave it another year, and tows you a good way.
          effects: [{haste: 3}]
        failure:
          text: >
            He will not hear her criticised, and rams you.
          effects: [{own-vehicle: external}, {harm-all: graze}]

  - id: lacertilian-egg-road
    kind: encounter
    title: One Each
    when: {doom: 50}
    weight: 2
    tags: [child, cosmos]
    text: >
      They are walking inland in single file, with their armour left behind, and each carries an egg in the
      pit of the throat. At the roadside one has sat down. The cold of the rim is in him, and his legs are
      already grey.

      "I have carried this for sixty miles," he says. "It is not mine. I believe that I can do no more than
      another yard."
    also:
      - when: {flag: lacertilian-beast-slain}
        text: >
          He knows who you are. It is one of the few from the canyon that lived.
    choices:
      - id: carry
        label: Take the egg, and keep it warm
        text: >
          He watches to see that you have it the right way up. You will have to walk gently. When you look
          back, the file is going round him, each touching his head.
        effects: [{haste: -2}, {later: {lacertilian-egg-hatches: 3}}]
      - id: burn
        label: Burn your stores to thaw him
        cost: {supplies: 3}
        text: >
          Biscuit burns well. He gets up, a joint at a time, and says that he was mistaken about the yard. It
          is the first wrong thing that he has ever said, and he seems pleased.
        effects: [{standing: {lacertilian: 1}}, {grit: 1}]
      - id: spell
        label: Lend him the heat of your own hearts
        when: {heritage: xagzan}
        check: {skill: heart-sorcery, difficulty: average}
        success:
          text: >
            The warmth goes into him, and on up the file from hand to shoulder, until a mile of road is
            steaming.
          effects: [{standing: {lacertilian: 2}}, {deed: "You warmed a mile of egg-bearers with one spell."}]
        failure: {text: "He is a deeper well than {hero} thought. He walks, and {hero} barely can.", effects: [{harm: serious}]}

  - id: lacertilian-egg-hatches
    title: Tapping
    text: >
      The egg opens at first light, inside somebody's coat. What climbs out is as long as a hand, and goes
      through every colour there is, to see what they do. Then it settles on yours. A nurse from the column
      comes for it at breakfast, and has to unhook it claw by claw.
    effects:
      - {flag: lacertilian-egg-hatched}
      - {condition-all: inspired}
      - {deed: "You hatched a stranger's egg on the road."}
