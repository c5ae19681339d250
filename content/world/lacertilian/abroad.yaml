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

      He has a beautiful salute. A beaten Lacertilian drops his tail, and has no vote until it grows back. Krakkat's
      is a stump like a thumb. He looks you over, and a slow, helpless pink of hope climbs his neck.
    choices:
      - id: honest
        label: Fight him in earnest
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
            {hero} falls down well before the blow, and on to a sharp stone. "I cannot accept that," says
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

      "I said I'd pay for it," says Skip Nakamura, the pilot, holding a sabre by the wrong part. "She asked was that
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
              at the height of a doorknob.
            effects: [{haste: 4}, {deed: "You fought Skip Nakamura's duel for her."}]
      - id: cannon
        label: Name the weapons as deck guns, at a mile
        check: {skill: gunnery, difficulty: average}
        success:
          text: >
            The duellist paces it out and stands there with her sabre. {hero} removes the plume from her
            helmet. She walks back, and says that it was the finest moment of her life.
          effects: [{haste: 3}, {standing: {lacertilian: 1}}]
        failure: {text: "{hero} misses the duellist and hits her other tent. You pay for both.", effects: [{coin: -7}]}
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
        label: Pay for the tent, and end the quarrel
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
      Gubbolo, the old toad assassin, has been creeping up on the same Lacertilian for days. She is a blind general,
      whose nephew has paid to have her bitten. She has taken to leaving a second cup out, and telling the air about
      her campaigns.

      "I can't, I CAN'T," he whispers. "She warms the cup. And the nephew's coming today with a friend, to
      see it done or do it."
    also:
      - when: {flag: gubbolo-shamed}
        text: >
          He has only his gums to do it with, since he met you, and he does not let you forget it.
    choices:
      - id: meet
        label: Fight the nephew on the road
        fight:
          foes: [clan-duellist, painted-youth]
          won:
            text: >
              When you get back there are two old people at the table. "Left flank was slow," says the
              general. "Your friend has been describing it." He hands you the nephew's deposit.
            effects: [{coin: 8}, {deed: "You saved Gubbolo from having to bite a friend."}]
      - id: corpse
        label: Fake her death, and collect the fee
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            The nephew views the toothmarks, and pays. Then the corpse takes him by the ankle, and you are
            asked to wait outside.
          effects: [{coin: 6}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            The corpse is enjoying it so much that she turns bright green. The nephew draws.
          fight: {foes: [clan-duellist, painted-youth], range: close, ambush: foes}
      - id: bite
        label: Hire Gubbolo to bite the nephew instead
        when: {heritage: anuran}
        cost: {coin: 1}
        check: {skill: bite-from-behind, difficulty: routine}
        success:
          text: >
            {hero} takes the friend, and leaves him the nephew. It is not the great bite. But it is a
            good one, and the general applauds the noise.
          effects: [{loot: fine}]
        failure: {text: "You both spring at once, and meet. The general routs them by herself.", effects: [{harm: light}]}
      - id: confess
        label: Make Gubbolo step out and warn her
        text: >
          It takes half a day to get him round to the front of her. "I know," says the general. "You breathe like a
          pump. Sit down." The nephew finds two old killers waiting, and remembers an appointment.
        effects: [{haste: -1}, {standing: {anuran: 1}}, {deed: "You brought Gubbolo round to the front of somebody."}]

  - id: lacertilian-eudoa-second
    kind: encounter
    title: A Keen Second
    when: {met: eudoa, not: {at: sea}}
    cast: [eudoa]
    tags: [duel, height]
    text: >
      Two Lacertilians had meant to settle a small matter with a tap on the shoulder. Then one of them took for his
      second Eudoa, the Mantic who outlived her own funeral. They are now to fight blindfold, on a burning log, over
      a gorge. "I have no idea what will happen!" she calls, from the middle of the log, with the torch. She is
      leaning out much farther than she needs to.
    also:
      - when: {flag: eudoa-urged-on}
        text: >
          "It was you who got me out of that graveyard!"
    choices:
      - id: terms
        label: Bargain her down to a safer duel
        check: {skill: haggling}
        success:
          text: >
            She gives up the gorge to keep the fire, and the fire to keep the log. The two warriors fight on it on
            level ground, and each slips you a purse.
          effects: [{coin: 6}]
        failure:
          text: >
            She gives up the blindfolds, provided that {hero} steadies the log. It is well alight before anybody wins.
          effects: [{harm: light}]
      - id: catch
        label: Be on the ledge below when she falls
        when: {heritage: mantic}
        cost: {harm: graze}
        text: >
          She lands on {hero} with her hair on fire, and the log goes by them both. "Don't tell me how you knew,"
          she begs. The duel is called off, and her family hear who caught her.
        effects: [{standing: {mantic: 1}}]
      - id: fetch
        label: Go out along the log, and fetch her back
        check: {skill: nerve}
        success:
          text: >
            Halfway back she looks down, and grips {hero} hard. "Oh," she says. "I should mind dying." She had not
            known. On firm ground she turns out her pockets for you, of all that she had been saving for the grave.
          effects: [{item: sealed-advice}, {grit: 1}, {deed: "You fetched Eudoa off a log, and she found that she wanted to live."}]
        failure:
          text: >
            The log rolls. The river carries Eudoa and {hero} a long way back down your road, and she whoops for all
            of it.
          effects: [{haste: -2}, {condition: chilled}]

  - id: lacertilian-zekkit-returns
    kind: encounter
    title: Warm This Time
    when: {any: [{flag: lacertilian-zekkit-saved}, {flag: lacertilian-zekkit-robbed}]}
    tags: [oath]
    text: >
      A file of warriors comes up behind you at a run, with pans of hot coals strapped to their chests. Their
      captain limps. It is Zekkit, whose company you found frozen in the ravine among the wild dogs, and she has
      followed you day and night.
    also:
      - when: {flag: lacertilian-zekkit-saved}
        text: >
          "We cannot go home owing," she says. "Spend us."
      - when: {flag: lacertilian-zekkit-robbed}
        text: >
          "Seven of us were eaten," she says. "We had leisure to learn your faces."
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
          She counts it into seven heaps, and makes you say a name over each.
        effects: [{standing: {lacertilian: 1}}]
      - id: steel
        label: Cross swords with her
        branch:
          - when: {flag: lacertilian-zekkit-robbed}
            fight: {foes: [clan-duellist, clan-duellist], range: close}
          - text: >
              She takes this to mean lessons, and gives them with the flat until {hero} can stop her.
            effects: [{harm: light}, {teach: blades}]
      - id: captain
        label: Submit to whatever she thinks is fair
        branch:
          - when: {flag: lacertilian-zekkit-robbed}
            text: >
              They stake you out in the frost for a night, where you can see the wild dogs, and go through your
              packs at leisure.
            effects: [{coin: -12}, {harm-all: light}, {condition-all: chilled}]
          - text: >
              She thinks that twenty lives come to about one sword, and unbuckles her own.
            effects: [{item: noon-sword}]

  - id: lacertilian-skiff-brother
    kind: encounter
    title: Nothing Personal
    when: {flag: lacertilian-skiff-won, vehicle: skiff}
    tags: [duel, insult]
    text: >
      A warrior is lying across the only gap in the rocks, with his sabre on his chest. You stop the skiff a yard
      short. "I am the brother of Chakkari, from whom you won that boat," he says, to the sky. "I have trained since
      I was six to be the first to beat her. Now there is nothing to be first at. Drive on."
    choices:
      - id: board
        label: Let him fight those who beat her
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              He is soon on his back again, and a much healthier colour. "So that is how good I must get," he says,
              and gives you the gear that he was saving for the great day.
            effects: [{item: patch-kit}, {item: flying-goggles}]
      - id: coach
        label: Persuade him that his sister needs him
        check: {skill: insight}
        success:
          text: >
            {hero} points out that she has never lost before, and that he is the family expert. He sits up. Before
            he starts for home, he shows you a smugglers' cut through the rocks.
          effects: [{haste: 3}]
        failure:
          text: >
            He thinks that you are pitying her, and puts his sabre through your hull. The skiff bucks you out on the
            stones.
          effects: [{own-vehicle: external}, {harm-all: graze}]
      - id: jump
        label: Open the throttle, and jump him
        check: {skill: piloting, difficulty: routine}
        success:
          text: >
            The keel clears his snout by an inch. "Coward!" he roars, and comes pelting after you, with something to
            live for.
          effects: [{haste: 1}]
        failure:
          text: >
            You clear the warrior and hit the rocks. He watches you pick up the pieces, and seems a little comforted.
          effects: [{own-vehicle: external}]

  - id: lacertilian-egg-road
    kind: encounter
    title: One Each
    when: {doom: 50}
    weight: 2
    tags: [child, cosmos]
    text: >
      Lacertilian warriors are fleeing inland in single file, with their armour left behind, and each carries an egg
      in the pit of the throat. At the roadside one has sat down. The cold of the rim is in him, and his legs are
      already grey.

      "I have carried this from the Griddle," he says. "It is not mine. I believe that I can do no more than
      another yard."
    also:
      - when: {flag: lacertilian-beast-slain}
        text: >
          He knows that you killed the dragon. This egg is one of the few from her canyon that lived.
    choices:
      - id: carry
        label: Take the egg, and keep it warm
        text: >
          He watches to see that you have it the right way up. You will have to walk gently. The file goes round
          him, each touching his head.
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
      The egg that you took from the freezing warrior opens at first light. What climbs out is as long as a hand,
      and goes through every colour there is, to see what they do. Then it settles on yours. A nurse from the column
      comes for it at breakfast, and has to unhook it claw by claw.
    effects:
      - {flag: lacertilian-egg-hatched}
      - {condition-all: inspired}
      - {deed: "You hatched a stranger's egg on the road."}
