# The main quest, a trial: taking the case, and gathering exhibits and witnesses.
# Each is an item, to be spent once in court against one of the Provost's three arguments.
quests:
  - id: great-brain-burden-of-proof
    kind: main
    people: great-brain
    title: The Burden of Proof
    piece: the Brake
    summary: >
      The Brake is a red lever, and whatever it is stood on cannot move. The college of Ibid will lend it in any
      real emergency, but has proved the Cosmos impossible. One scholar went and looked. He is to be tried for
      it, and nobody will speak for him.
    stages:
      - {scene: great-brain-case-cell, site: ibid, lead: "Take Reader Obeliscus's case in Ibid, and find something to put in evidence."}
      - {scene: great-brain-case-dorcas, site: bearers-rest, lead: "Look for witnesses at the Bearers' Rest."}
      - {scene: great-brain-case-shaft, site: the-errata, lead: "Go down the Errata for what the Provost buried there."}
      - {scene: great-brain-trial-first, site: examination-hall, lead: "Go to trial. She will say: it cannot be, no scholar saw it, it does no harm."}
    deadline:
      days: 14
      text: >
        Word from Ibid: Provost Hypotenia has had a fortnight to dine the bench. The judge likeliest to listen
        to you has been given a building.
      effects: [{clock: {great-brain-votes: -1}}]
    threat: >
      "To the Provost and Fellows of Ibid. I understand that I am impossible. I shall nevertheless send for the
      Brake in four days. Ugzor-Imm, Receiver."
    theft: >
      The Receiver's bank has endowed thirty professorships at Ibid, and been given the Brake as a small token.
      The library now hangs from the glacier on the bank's hawsers, which are rented by the hour.
    recovery:
      scene: great-brain-boiler-ring
      site: counting-barge
      lead: Take the Brake from where the bailiffs have stood it, and live through the next second.

items:
  - id: great-brain-plate
    name: Obeliscus's plate
    text: An exhibit. A telescope picture of a hole in the Glass, proving that the thing can happen.
  - id: great-brain-dean
    name: the Dean's summons
    text: Calls one witness, who lives to demolish the Provost's proof. He has been to the rim, but will not admit it.
  - id: great-brain-dorcas
    name: Dorcas's summons
    text: Calls one witness, who carries a professor. The professor saw the Cosmos, and shows what it does.
  - id: great-brain-mite
    name: bolt mite in a jar
    text: An exhibit. It came in from outside, and will wreck any room it is let loose in.
  - id: great-brain-bundle
    name: the ribboned bundle
    text: The Provost's prediction of the leak, with the working in her bearer's hand. Keep it for the end.

foes:
  - id: great-brain-beadle
    name: the Beadle
    text: A withered physicist in a bell jar on stilts. He keeps order in the hall with a death ray.
    threat: 3
    weapon: {force: common, reach: long, laser: true}
    parley: difficult
    hunts: weakest
    follower: college-proctor
    tags: [folk]
    coin: 8
    drops: refuter
    trick:
      intent: is striking {hero} from the record
      text: A grey beam plays over {hero}, who for a moment was never here.
      save: {skill: insight}
      effects: [{harm: light}, {grit: -1}, {hold: hero}]
      first: 3
  - id: great-brain-canceller
    name: Canceller
    text: A brass stroke on stilts, built to simplify equations. Where it finds two of anything, it removes one.
    threat: 3
    weapon: {force: common, reach: medium, laser: true}
    morale: mindless
    follower: tinker-spider
    tags: [machine]
    trick:
      intent: is counting {hero}'s limbs
      text: A thin line of light slants across {hero}, and everything on one side of it goes numb.
      save: {skill: athletics}
      effects: [{harm: light}, {condition: lamed}]
      every: 2

scenes:
  - id: great-brain-case-cell
    kind: quest
    title: The Charge Is Observation
    tags: [authority]
    text: >
      Reader Obeliscus is on remand, on a shelf. He looked at the Cosmos through a telescope, after the college had
      proved it impossible. If he is found guilty he will spend a night in the Warm Room, where Great Brains cook.
      In the next cell, a former astronomer is smiling at a spoon.

      "Firstly, prove me right and there is an emergency, so they must lend you the Brake. Secondly, I am very
      frightened."

      To defend him, you must be admitted as counsel.
    choices:
      - id: enrol
        label: Pay the fee, and please the Bursar
        cost: {coin: 5}
        text: >
          You are issued with a wet towel and told that it is a wig. The Bursar is one of the judges, and thinks
          well of you already.
        effects: [{clock: {great-brain-votes: 1}}]
        goto: great-brain-case-errand
      - id: statutes
        label: Claim the right under the old statutes
        check: {skill: customs}
        success:
          text: >
            {hero} finds a rule, meant as an insult, that any passing idiot may plead. The judge who drafted it is
            thrilled to be cited, and will be on your side.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-case-errand
        failure:
          text: >
            {hero} cites a statute that was refuted last week. You are admitted after a day of remedial lectures.
          effects: [{days: 1}]
          goto: great-brain-case-errand
      - id: rank
        label: Pull rank on the Registrar
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} recites the Registrar's thesis aloud, with the voices, until the papers are stamped. A judge in
            the corridor laughs so much that he has to be wiped, and is yours from then on.
          effects: [{clock: {great-brain-votes: 1}}]
          goto: great-brain-case-errand
        failure:
          text: >
            The Registrar has two more citations than {hero}, and has them read out. You are let in as a curiosity.
          effects: [{condition: shaken}]
          goto: great-brain-case-errand
      - id: uninvited
        label: Turn up unqualified, with no judge won
        text: >
          "It has never been done," says Obeliscus. "They will hate it." Next door, the astronomer has found the
          other end of the spoon.
        goto: great-brain-case-errand

  - id: great-brain-case-errand
    text: >
      You need four judges of seven. Provost Hypotenia, who prosecutes, will argue that a leak cannot happen, that
      no scholar has seen one, and that it does no harm. You want evidence against each.

      There is time to get one piece before the gates shut. Obeliscus's telescope picture is in the proctors' lodge,
      waiting to be wiped. And Dean Nullibus, the Provost's lifelong rival, would love to attack her proof in
      public.
    choices:
      - id: plate
        label: Steal the picture from the lodge
        check: {skill: stealing}
        success:
          text: >
            {hero} leaves a pane of dirty ice in its place. Held to the light, the plate shows the sky with a
            star-shaped hole in it, and a barn going through.
          effects: [{item: great-brain-plate}, {stage: great-brain-case-dorcas}]
        failure:
          text: >
            The plate is under a proctor, who was using it to keep cool.
          fight:
            foes: [college-proctor, college-proctor, college-proctor]
            range: close
            won:
              text: >
                You come away with the plate, and with a charge of assault that the bench will have read.
              effects: [{item: great-brain-plate}, {clock: {great-brain-votes: -1}}, {stage: great-brain-case-dorcas}]
            lost:
              text: >
                They wipe the plate in front of you with a warm sponge, and fine you for the sponge.
              effects: [{coin: -4}, {stage: great-brain-case-dorcas}]
            fled:
              text: >
                You reach the gate with nothing. Behind you someone is running a tap.
              effects: [{stage: great-brain-case-dorcas}]
      - id: reach
        label: Reach through the lodge wall for it
        when: {heritage: grotto-kin}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} draws it out through a yard of ice like a letter from an envelope. It shows a hole in the sky.
          effects: [{item: great-brain-plate}, {stage: great-brain-case-dorcas}]
        failure:
          text: >
            Ice is slower than stone. {hero} is in to the shoulder all night, and comes out with the plate and no
            feeling in that arm.
          effects: [{item: great-brain-plate}, {harm: light}, {condition: chilled}, {stage: great-brain-case-dorcas}]
      - id: dean
        label: Flatter the Dean into testifying
        check: {skill: deceit}
        success:
          text: >
            {hero} pretends to have read him. He signs the summons, dripping with pleasure. His bearer's boots, you
            notice, have no nails left in them: those two have been to the rim.
          effects: [{item: great-brain-dean}, {stage: great-brain-case-dorcas}]
        failure:
          text: >
            He asks which chapter you liked best. There are no chapters. You are shown out as the gates close.
          effects: [{stage: great-brain-case-dorcas}]
      - id: both
        label: Stay a day, and get both by the book
        cost: {days: 1, coin: 4}
        text: >
          It takes every office on every staircase. You leave with the plate in a box and the Dean under summons.
          His bearer whispers that he went to the rim himself, and screams in his sleep.
        effects: [{item: great-brain-plate}, {item: great-brain-dean}, {stage: great-brain-case-dorcas}]

  - id: great-brain-case-dorcas
    kind: quest
    title: The Witness
    tags: [cosmos, corpse]
    text: >
      You need a scholar who has seen the Cosmos, and there is one in the room. Dorcas Flitch stands well away from
      the fire, with Professor Azimutha on her shoulders. The Professor is white with frost. Her eyes are wide and
      she is pointing at something.

      "She leaned forward to see better," says Dorcas. "Just her, over the edge. I'd got my feet on the ground."
      That was three weeks ago. Dorcas has not sat down since, in case it should wake her or in case it should not.
    choices:
      - id: coax
        label: Ask her to bring the Professor to court
        check: {skill: persuasion}
        success:
          text: >
            "She'd want to be published," says Dorcas at last, and makes her mark on the summons.
          effects: [{item: great-brain-dorcas}]
          goto: great-brain-case-nan
        failure:
          text: >
            {hero} says "exhibit". Dorcas turns to face the wall, and the frozen finger swings round with her.
          goto: great-brain-case-nan
      - id: bear
        label: Win her by bearing the load while she sleeps
        cost: {harm: serious}
        text: >
          The cold comes through the harness like a saw. {hero} stands under it for six hours, losing skin, while
          Dorcas lies on the floor with her arms still raised. She wakes, and asks when the trial is.
        effects: [{item: great-brain-dorcas}, {condition: chilled}]
        goto: great-brain-case-nan
      - id: frame
        label: Take the weight on an iron frame
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            {hero} announces that the Professor is being held in a safe place. Dorcas sleeps, eats five eggs and
            signs.
          effects: [{item: great-brain-dorcas}]
          goto: great-brain-case-nan
        failure:
          text: >
            The frost gets into a knee, and the Professor very nearly hits the floor. Dorcas snatches her back.
          effects: [{harm: light}]
          goto: great-brain-case-nan

  - id: great-brain-case-nan
    text: >
      An old woman with her feet in a basin has been correcting the blackboard by throwing darts at it. This is
      Nan Tuckett, who has carried the Provost since they were both twenty.

      "We knew about the leak years back. I did the sums. She dropped them down the Errata, with a ribbon on, sooner
      than credit a bearer. I'll not say so in court. Bearers are furniture, and furniture that speaks gets sacked,
      with all its friends."
    choices:
      - id: fund
        label: Fill the strike fund, so she dares testify
        cost: {coin: 10}
        text: >
          The landlord counts it into a boot. Hands go up all round the room, very straight, from practice. "Well,"
          says Nan. "I'd want a chair."
        effects: [{flag: great-brain-nan-willing}, {stage: great-brain-case-shaft}]
      - id: rouse
        label: Rouse the bearers to stand behind her
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} asks who here has ever been thanked. The silence carries the ballot. Nan dries her feet.
          effects: [{flag: great-brain-nan-willing}, {stage: great-brain-case-shaft}]
        failure:
          text: >
            It is a fine loud speech, and every word is heard by the employers in the rack. One of them is a judge.
          effects: [{clock: {great-brain-votes: -1}}, {stage: great-brain-case-shaft}]
      - id: cousin
        label: Ask her to testify, as family
        when: {heritage: clurian}
        check: {skill: cousinry}
        success:
          text: >
            It comes out through the Marrowby side. Nan checks the working, finds it sound, and says that she never
            could refuse a third cousin.
          effects: [{flag: great-brain-nan-willing}, {stage: great-brain-case-shaft}]
        failure:
          text: >
            She finds the flaw in the pedigree in four seconds, and it is your round.
          effects: [{coin: -3}, {stage: great-brain-case-shaft}]
      - id: paper
        label: Leave her be, and ask the way to the sums
        text: >
          "It would be enough to frighten her," Nan agrees. "Go down one at a time. There's a thing in there
          doesn't care for pairs."
        effects: [{flag: great-brain-warned-of-pairs}, {stage: great-brain-case-shaft}]

  - id: great-brain-case-shaft
    kind: quest
    title: Lowest Terms
    tags: [height, machine]
    text: >
      You climb down after the Provost's buried sums. Halfway there you find a proctor and his bearer. Each has one
      eye, one ear, one arm and one leg. There is no blood, and no scar: the skin goes smoothly over. Their lantern
      is still warm.

      Below, something tall is picking its way among the mistakes. It stops by a pair of scissors. A slanting light
      flicks out, and leaves a knife. This is the Canceller. Wherever it finds two of a thing, it removes one.
    choices:
      - id: single
        label: Go down singly, as Nan advised
        when: {flag: great-brain-warned-of-pairs}
        check: {skill: sneaking, difficulty: routine}
        success:
          text: >
            You pass it one by one, side on, with an eye shut. The lens rests on each of you, finds nothing that
            can be reduced, and swings away.
          goto: great-brain-case-ledge
        failure: &great-brain-seen
          text: >
            Somebody puts out both hands to stop a fall. The stilts come up the wall at a run.
          fight: &great-brain-canceller-fight
            foes: [great-brain-canceller]
            won:
              text: >
                It catches sight of its own two legs, and deals with them. You hear it falling for some time.
              effects: [{deed: "You put an end to the Canceller, at the bottom of Ibid's mistakes."}]
              goto: great-brain-case-ledge
            lost:
              text: >
                It takes one of each thing that you have two of, beginning with the luggage. The night porters haul
                you up before it gets any farther. You will go to court without the bundle.
              effects: [{lose-gear: 2}, {days: 1}, {stage: great-brain-trial-first}]
            fled:
              text: >
                You go up the doubled rope, and it is a single one by the top. The bundle stays where it is.
              effects: [{stage: great-brain-trial-first}]
      - id: creep
        label: Climb round it, by the overhang
        check: {skill: mountains, difficulty: difficult}
        success:
          text: >
            You cross above it by your fingertips, and watch the light go to and fro beneath you.
          goto: great-brain-case-ledge
        failure: *great-brain-seen
      - id: mirror
        label: Rig a mirror, and show it two of itself
        when: {heritage: great-brain}
        check: {skill: invention}
        success:
          text: >
            It regards the polished tea tray. There are two Cancellers, and it is perfectly fair about which
            should go. The reflection stands there a moment longer.
          effects: [{deed: "You showed the Canceller a mirror."}]
          goto: great-brain-case-ledge
        failure:
          text: >
            It removes the one in the tray, and then looks to see who was holding it.
          fight: *great-brain-canceller-fight
      - id: fight
        label: Go down and destroy it
        fight: *great-brain-canceller-fight

  - id: great-brain-case-ledge
    text: >
      The bundle hangs in the ice under six flatirons. Through the wrapper you can read "On the Coming Failure of
      the Glass, by Hypotenia", and beneath that, pages of sums on the backs of laundry lists. It will have to be
      cut out, and the whole wall is creaking.
    choices:
      - id: heave
        label: Break it out by main force
        check: {skill: might, timed: true}
        success:
          text: >
            It comes away in a block. On the last page the Provost has begun to write "with thanks to", and the pen
            has gone through the paper.
          effects: [{item: great-brain-bundle}]
          goto: great-brain-case-bottom
        failure:
          text: >
            So does the wall. You dig yourselves out of a ton of refuted geology, with the bundle.
          effects: [{item: great-brain-bundle}, {harm-all: light}]
          goto: great-brain-case-bottom
      - id: thaw
        label: Burn your stores, and thaw it out
        cost: {supplies: 3}
        text: >
          Bacon fat does it, a drip at a time. She foretold the very week, and then sank it here, sooner than write
          her bearer's name on the front.
        effects: [{item: great-brain-bundle}]
        goto: great-brain-case-bottom
      - id: spell
        label: Spend heartbeats, and call it out
        when: {heritage: xagzan}
        cost: {harm: graze}
        check: {skill: heart-sorcery, difficulty: routine}
        success:
          text: >
            It swims up through the ice like a carp, trailing ribbon, and leaves no hole.
          effects: [{item: great-brain-bundle}]
          goto: great-brain-case-bottom
        failure:
          text: >
            The flatirons come too, and arrive first.
          effects: [{item: great-brain-bundle}, {harm: light}]
          goto: great-brain-case-bottom

  - id: great-brain-case-bottom
    text: >
      The hole lets in a smell of oranges. Behind it the crevasse opens on stars, and a bolt mite as big as a hat
      has crawled in from the Cosmos and is unscrewing things.

      Beside it lies an old mistake that has slipped a long way from its year: the diary of Ibid's delegate to the
      great vote. "Voted today. Left it blank. I did not know the answer. I DID NOT KNOW." The rest of the book is
      the same.
    effects: [{flag: great-brain-blank-known}]
    choices:
      - id: catch
        label: Catch the mite alive, for the court
        check: {skill: beasts}
        success:
          text: >
            {hero} lays a trail of wing nuts into a specimen jar, and corks it. A screw top would have been no use.
          effects: [{item: great-brain-mite}, {stage: great-brain-trial-first}]
        failure:
          text: >
            It runs up {hero}'s front, undoing everything, and a pack sails out among the planets.
          effects: [{lose-gear: 1}, {stage: great-brain-trial-first}]
      - id: grab
        label: Reach out into the stars and grab it
        cost: {harm: light}
        text: >
          The arm comes back furred with frost, with the mite on the end of it, trying to find where the thumb
          unscrews.
        effects: [{item: great-brain-mite}, {condition: star-sick}, {stage: great-brain-trial-first}]
      - id: diary
        label: Blackmail a judge with the diary
        text: >
          He is the delegate's heir. By morning you have his vote, on a slip of paper, and the hatred of his whole
          staircase. The mite has gone by the time you look round.
        effects: [{clock: {great-brain-votes: 1}}, {standing: {great-brain: -1}}, {stage: great-brain-trial-first}]
