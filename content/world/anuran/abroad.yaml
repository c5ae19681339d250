# Anurans, and what comes of dealing with them, on any road.
scenes:
  - id: anuran-gubbolo-bite
    kind: encounter
    title: A Professional Call
    weight: 4
    cast: [gubbolo]
    text: >
      There is a creak of knees, a long pause, and something lands on {hero} from behind. It falls off
      again. The teeth stay in.

      An ancient Anuran in a black cape is feeling about on the road. "Gubbolo," he says, gummily.
      "Athathin. The Terror of the Thlop. You are dead, you are DEAD. Might I have thothe back? They're my
      thithter'th, and she has a dinner."
    effects: [{harm: graze}]
    choices:
      - id: return
        label: Give them back, and say it was agony
        text: >
          He sucks them into place, and stands an inch taller. "Most people never feel it," he says. He tells
          you, as one does the dead, who else is on this road and what they are worth.
        effects: [{flag: gubbolo-teeth-returned}, {foresee: 1}, {deed: "You gave Gubbolo back his teeth."}]
      - id: keep
        label: Keep the teeth
        text: >
          You clack them at him. He waits to see whether it is a joke, then pulls the cape over his head
          and walks away.
        effects: [{flag: gubbolo-shamed}, {item: steel-dentures}, {deed: "You kept an old assassin's teeth."}]
      - id: client
        label: Return the teeth, if he names his client
        check: {skill: insight, difficulty: average}
        success:
          text: >
            {hero} sees that there is no client, and has been none for years, and asks instead for a lesson.
            He is a marvellous teacher.
          effects: [{flag: gubbolo-teeth-returned}, {teach: sneaking}]
        failure:
          text: >
            {hero} presses until he admits that he paid himself. He leaves without the teeth, and the bite
            goes bad.
          effects: [{flag: gubbolo-shamed}, {condition: poisoned}]
      - id: show
        label: Trade bites with him, to show him how
        when: {heritage: anuran}
        cost: {harm: graze}
        check: {skill: bite-from-behind, difficulty: routine}
        success:
          text: >
            "Oh, LOVELY," he cries, face down. "That's my own grip! Who taught you?" You rinse his teeth
            for him, and he goes off boasting of his pupil.
          effects: [{flag: gubbolo-teeth-returned}, {grit: 2}]
        failure:
          text: >
            {hero} misses, and he thinks it was done out of pity.
          effects: [{flag: gubbolo-shamed}]

  - id: anuran-mub-interview
    kind: encounter
    title: The Vacancy
    weight: 4
    cast: [mub]
    tags: [child]
    text: >
      A very small Anuran is sitting behind a crate in the middle of the road. She still has a stub of
      tail, and has tucked it in.

      "Mub," she says. "I've got four thousand parents and not one knows which I am. I want ONE, and I'm
      interviewing. Sit down." She consults a leaf. "It's night. I've had a dream about a heron. What do
      you do?"
    choices:
      - id: sit
        label: Stay the night, and comfort her
        text: >
          She has the dream at about ten, and turns out to be very damp to hold. In the morning she says there
          are other candidates to see, but she puts your leaf inside her hat.
        effects: [{flag: mub-encouraged}, {haste: -2}, {grit: 1}, {deed: "You were shortlisted by Mub."}]
      - id: heron
        label: Act out what you would do to the heron
        check: {skill: hand-to-hand, difficulty: average}
        success:
          text: >
            {hero} throttles a bedroll, ties its neck in a knot and jumps on it. Mub is sick with joy. She
            pays your expenses, in beetles.
          effects: [{flag: mub-encouraged}, {supplies: 2}]
        failure:
          text: >
            The bedroll wins. "We'll let you know," says Mub, and looks at the sky a good deal as she packs.
          effects: [{flag: mub-rebuffed}, {harm: graze}]
      - id: refuse
        label: Decline, since you may be dead soon
        text: >
          "That's what the last lot said." She shows you on her leaf where they were going, and moves the
          crate to let you by.
        effects: [{flag: mub-rebuffed}, {rumour: 1}]
      - id: see
        label: Look ahead, and see who she gets
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            {hero} sees someone cutting her toenails, and swearing. It is enough for Mub. The rest of the road
            came into view along with it.
          effects: [{flag: mub-encouraged}, {foresee: 1}]
        failure:
          text: >
            {hero} sees only the autumn, and is too slow to hide it.
          effects: [{flag: mub-rebuffed}, {condition: shaken}]

  - id: anuran-perpetua-mortgage
    kind: encounter
    title: Goods in Lieu
    when: {met: perpetua, day: 12}
    cast: [perpetua]
    tags: [authority, bargain]
    text: >
      An Anuran bailiff is sitting in Aunt Perpetua's soup boiler, up to the chins, taking possession of
      the contents. She mortgaged it for barley to the Dowager Oolumba, the Receiver's moneylender. Her
      refugees stand round with their bowls, watching the level go down.

      "I thought she meant it kindly," says Perpetua. "I've never known anybody lend a thing and want it
      BACK."
    also:
      - when: {flag: perpetua-paid-off}
        text: >
          Then she recognises you, who paid her off. "Present company excepted," she says coldly.
    choices:
      - id: pay
        label: Take over the debt
        cost: {coin: 9}
        text: >
          He climbs out, streaming leeks. She ties a knot round her own wrist, for you, and has to be helped
          with it. The soup is served as it stands.
        effects: [{standing: {clurian: 2}}, {condition-all: well-fed}, {deed: "You redeemed Aunt Perpetua's soup boiler."}]
      - id: stoke
        label: Warm the boiler, very gradually
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            He notices nothing. He grows drowsy and pink, and at simmering point signs a release for the
            boiler. It will take the Dowager days to untangle.
          effects: [{rival: 2}, {standing: {clurian: 1}}]
        failure:
          text: >
            A stick cracks. "So you've heard that toads don't notice," he says, rising from the soup with
            his cudgel.
          fight: {foes: [bailiff, writ-server], range: close}
      - id: cite
        label: Pay the search fee, and fault the writ
        when: {heritage: automaton}
        cost: {coin: 3}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            Anything found in the boiler, {hero} recites, is soup, and may be served. Two hundred spoons come
            out. He leaves his hat.
          effects: [{standing: {clurian: 1}}, {item: notice-of-appeal}]
        failure:
          text: >
            That clause has been amended. He takes the boiler, and a fee for the consultation.
          effects: [{coin: -4}]

  - id: anuran-heckler-follows
    kind: encounter
    title: A Voice You Know
    when:
      played: anuran-vote-night
      not: {any: [{flag: anuran-heckler-slain}, {open: anuran-loudest-voice}]}
    tags: [beast, water, dark]
    text: >
      The Heckler, the blind eel that keeps its victims' voices, did not stay in the Slop. There is a
      culvert under the road, with a trickle of brine coming out. A boy with a fishing rod is crouched at
      the mouth of it.

      "There's a lady stuck," he tells you.

      "Give us a hand, girls," says the culvert. Then it tries some others: a carter, a dog, an old man
      asking the time. It has been eating its way up the drains, and it has been following you.
    choices:
      - id: end
        label: Call it out, and finish this
        fight:
          foes: [anuran-heckler]
          range: close
          ambush: band
          won:
            text: >
              It keeps coming out of the pipe long after it is dead. You bury the throats separately, and send
              word to Corkside.
            effects: [{flag: anuran-heckler-slain}, {standing: {anuran: 2}}, {deed: "You killed the Heckler in a roadside drain."}]
      - id: wall
        label: Bring the culvert down on it
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} tears out the keystone. Under the rubble, a great many people ask to be let out. You make
            the boy promise.
          effects: [{grit: 1}]
        failure:
          text: >
            The stone grates, and it strikes at the sound. It gets a mouthful before it backs away. Later you
            hear {hero}'s scream, far off, several times.
          effects: [{harm: serious}]
      - id: carry
        label: Gag the boy, and go round by high ground
        text: >
          He bites you all the way to his mother's. You do not camp near water that night.
        effects: [{haste: -2}]

  - id: anuran-houseless
    kind: encounter
    title: Mrs Glob Takes the Air
    when: {flag: anuran-bung-pulled}
    text: >
      Six nephews are carrying a bath along the road. In two inches of water at the bottom of it lies Mrs
      Glob, the ward boss whose floating house broke up when you had the Great Bung pulled. Her skin has
      begun to split. She has the knocker of her front door on a string. "You," she says. "I hauled on
      that chain, and I'd haul again. But you'll look at me, you'll LOOK at me, and then you'll tell me
      where I'm to live."
    choices:
      - id: find
        label: Find her a bog of her own
        check: {skill: wilds, difficulty: average}
        success:
          text: >
            {hero} casts about until the wind brings a stink like home. She is poured in, and surfaces
            with an eel. The nephews give you the family silver to save carrying it.
          effects: [{coin: 7}]
        failure:
          text: >
            You waste hours, and the best that you can find is a tannery drain. She says it will do, and
            writes to everybody.
          effects: [{standing: {anuran: -1}}, {haste: -1}]
      - id: fill
        label: Empty your water into the bath
        cost: {supplies: 2}
        text: >
          It comes up to her chin. She shuts her eyes, and after a bit tells you everything that she has
          overheard from a bath in three counties.
        effects: [{rumour: 2}]
      - id: barge
        label: Send the homeless to squat on Oolumba
        text: >
          The Counting Barge, you mention, is large, wet and owned by the Receiver's moneylender. Mrs Glob
          sits up. Two hundred ruined households follow her bath there, and some are clubbed on the
          gangway. No business is done aboard for days.
        effects: [{rival: 3}, {standing: {anuran: -1}}]

  - id: anuran-loose-biters
    kind: encounter
    title: Your Loyal Supporter
    when: {any: [{flag: anuran-chorus-broken}, {flag: anuran-bung-kept}]}
    tags: [crowd]
    text: >
      An Anuran lad is pegged out on a rock beside the road, in a dry wind, with your rosette pinned to
      his skin. He carried your banner in the election at the Stump. He has begun to crack. Anuran roughs
      sit by him with a full bucket, just out of his reach. They have hauled him all this way so that you
      should see it.
    also:
      - when: {flag: anuran-chorus-broken}
        text: >
          "You broke the Chorus," says one. "So there's no law, no LAW, against this."
      - when: {flag: anuran-bung-kept}
        text: >
          "You said that the Pond was sweet," says one, a nurse. "I have buried thousands since. He still
          says you were right."
    choices:
      - id: fight
        label: Fight them for the bucket
        fight:
          foes: [ward-biter, ward-biter, ward-biter]
          range: close
          won:
            text: >
              You pour it over him, and he fills out slowly. He says that he never doubted you, and gives
              you what is left of the campaign fund.
            effects: [{coin: 5}]
      - id: take
        label: Take his place on the rock
        cost: {harm: serious}
        text: >
          They use the same pegs. Towards evening one of them can stand it no longer, and throws the
          bucket over {hero}. They take the lad home with them.
        effects: [{standing: {anuran: 2}}, {deed: "You lay pegged on a rock in your banner-bearer's place."}]
      - id: disown
        label: Tell him that he was a fool to believe you
        text: >
          He asks you to say it again. Then he repeats it after you, which is all that they wanted. They
          wet him and cut him loose, and he leaves the rosette on the rock.
        effects: [{standing: {anuran: -1}}, {condition: shaken}]
      - id: colours
        label: Show them what you really feel about it
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: average}
        success:
          text: >
            {hero} goes a slow, muddy violet with shame, right to the tail. They had been sure that you
            did not care. One of them picks up the bucket.
          effects: [{standing: {anuran: 1}}]
        failure:
          text: >
            {hero} would do it all again, and the scales say so. They kick over the bucket, and spring.
          fight: {foes: [ward-biter, ward-biter, ward-biter], range: close, ambush: foes}

  - id: anuran-foghorn
    kind: encounter
    title: The Foghorn
    when: {doom: 55}
    tags: [cosmos]
    text: >
      Plum-coloured mist has come inland, and somewhere in it the ground is lifting. On a knoll an Anuran
      is booming, once every ten breaths, and people are stumbling in toward the sound with their clothes
      falling off them. She has kept it up for three days. Each boom sprays the ground red.

      "There's a school still out there," she whispers, and swells again.
    choices:
      - id: fetch
        label: Go out and find the school
        check: {skill: wastes, difficulty: difficult}
        success:
          text: >
            They are holding hands along a fence with no nails in it. {hero} steers back by the booms, which
            last just long enough.
          effects: [{standing: {anuran: 1, clurian: 1}}, {deed: "You led a school out of the Cosmos by the sound of a toad."}]
        failure:
          text: >
            The booming stops while you are out there. You get back by crawling, with nobody.
          effects: [{condition-all: star-sick}]
      - id: gong
        label: Let her rest, and beat pans for a day
        cost: {days: 1}
        text: >
          The children arrive at noon next day, in a crocodile. She is alive to see it. The teacher has
          been carrying something odd that fell upward past her.
        effects: [{standing: {anuran: 1}}, {loot: fine}]
      - id: spell
        label: Take over the note
        when: {heritage: anuran}
        cost: {harm: light}
        text: >
          {hero} comes in underneath her, and she falls over asleep. The children walk out of the mist at
          dusk, complaining of the change of key.
        effects: [{standing: {anuran: 2}}]
