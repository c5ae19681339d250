# The main quest, a heist: the preparations. There are three errands, and time for two.
# Excitement ticks `xagzan-pulse`, here and in the Vault, where 3 raises the alarm.
quests:
  - id: xagzan-resting-pulse
    kind: main
    people: xagzan
    title: A Resting Pulse
    piece: the Pendulum
    summary: >
      The Pendulum is a black teardrop that swings however it is held. The Xagzan keep it under the
      glass, in a vault that has no lock and listens for a quickened heart. Every thief so far has been
      excited. No one in Zug-Azzam will say what else is down there.
    stages:
      - {scene: xagzan-pulse-asking, site: zug-azzam, lead: Ask quietly in Zug-Azzam about the Savings Vault.}
      - {scene: xagzan-pulse-plan, site: zug-azzam, lead: Get the plan of the Vault from Mozg-Ixxa in Zug-Azzam.}
      - {scene: xagzan-pulse-dancer, site: spenders-floor, lead: Find the dancer Gax-Gax on the Spenders' Floor.}
      - {scene: xagzan-pulse-frost, site: shut-gate, lead: Scrape numbing frost from the Shut Gate.}
      - {scene: xagzan-pulse-door, site: savings-vault, lead: "Walk into the Savings Vault, and keep calm."}
    deadline:
      days: 14
      text: >
        Word comes from the Glaze that the Savers have heard of your interest. They have melted down
        every candle in Zug-Azzam to make more ears.
      effects: [{clock: {xagzan-pulse: 1}}]
    threat: >
      "To the Trustees, the Savings Vault. In four days I shall withdraw the Pendulum. I know what it is
      used for. Please arrange an additional visiting day. Ugzor-Imm, Receiver."
    theft: >
      The Receiver has had the Pendulum carried out of the Savings Vault by a clockwork mourner, with no
      pulse for the ears to hear, and has lodged it at Lost Property. All night the widowed of Zug-Azzam
      have been going down the ramp to tap on something, in shifts.
    recovery:
      scene: xagzan-pulse-shelves
      site: lost-property
      lead: Find the Pendulum among the shelves of Lost Property.

items:
  - id: xagzan-frost
    name: frost of Xag
    text: Black crystals in a twist of felt. A pinch under the tongue, and nothing seems to matter.

scenes:
  - id: xagzan-pulse-asking
    kind: quest
    title: The Last Man to Try
    tags: [secret]
    text: >
      The Pendulum is in the Savings Vault, whose door listens for an excited heart. The last man to try
      robbing it sits outside the bath-house in a blanket. He is twenty-six. He has no teeth and no hair.

      "Small frights add up," he whispers. "Two bad ones, and the door sends for the Auditor, and the
      Auditor takes it out of you in years." He holds out a spotted hand. "I can teach you how to breathe.
      I should like to be buried decently, and it will be soon."
    choices:
      - id: pay
        label: Pay for his grave, and learn to breathe
        cost: {coin: 9}
        text: >
          In for six, out for ten, and think of washing up. He drills you until your hands lie still by
          themselves. Then he asks which side of the cemetery gets the morning.
        effects: [{clock: {xagzan-pulse: -1}}]
        goto: xagzan-pulse-errands
      - id: tend
        label: Ease his pains in return for the lesson
        check: {skill: medicine, difficulty: average}
        success:
          text: >
            {hero} draws the water off his lungs. He lies flat for the first time since spring, and
            gives you the whole lesson with his eyes shut.
          effects: [{clock: {xagzan-pulse: -1}}]
          goto: xagzan-pulse-errands
        failure:
          text: >
            Under the blanket, five fingermarks are sunk in his chest as if in dough. There is nothing
            to be done for them, and you cannot stop thinking about them.
          effects: [{clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-errands
      - id: hear
        label: Hear his whole story, to learn the dangers
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            You hear him out. "And a woman offered to hold my bag," he finishes. "So kind. One big hand
            and one small. The ears never turned for her at all."
          effects: [{flag: xagzan-warned}, {grit: 1}]
          goto: xagzan-pulse-errands
        failure:
          text: >
            He describes being fifty, and then sixty, in the time it takes to climb a ramp. {hero} has
            to go and stand in the street.
          effects: [{clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-errands

  - id: xagzan-pulse-errands
    text: >
      He wishes that he had had three things. The Saver Mozg-Ixxa, here in town, has a plan of the
      passages. The dancer Gax-Gax has hearts loud enough to drown out anybody's. And on the Shut Gate
      grows a frost that numbs fear.

      "Go in with the mourners, on visiting day. You have time to fetch two."
    again: >
      Visiting day is close, and the flower sellers have put up their prices. There is time for one more
      errand.
    choices:
      - id: plan
        label: Get the plan from Mozg-Ixxa, here in town
        once: true
        effects: [{clock: {xagzan-errands: 1}}]
        branch:
          - when: {at: zug-azzam}
            goto: xagzan-pulse-plan
          - effects: [{stage: xagzan-pulse-plan}]
      - id: dancer
        label: Fetch the dancer from the Spenders' Floor
        once: true
        effects: [{clock: {xagzan-errands: 1}}, {stage: xagzan-pulse-dancer}]
      - id: frost
        label: Go for frost to the Shut Gate
        once: true
        effects: [{clock: {xagzan-errands: 1}}, {stage: xagzan-pulse-frost}]
      - id: vault
        label: Go to the Vault with what you have
        effects: [{stage: xagzan-pulse-door}]

  - id: xagzan-pulse-errand-done
    branch:
      - when: {clock: {xagzan-errands: 2}}
        text: >
          Across the Glaze a padded bell is tolling for visiting day. What you have will have to do.
        effects: [{stage: xagzan-pulse-door}]
      - goto: xagzan-pulse-errands

  - id: xagzan-pulse-plan
    kind: quest
    title: Mozg-Ixxa
    tags: [oath, bargain]
    text: >
      Mozg-Ixxa, who has the plan that you need, has not raised his voice in fifty years. He lies on a
      couch, with it rolled under his neck. His robe has fallen open on two scars, one old and one recent,
      and only the left side of his chest moves.

      "Someone is going to take the Pendulum," he says. "I would prefer someone. Who could be made to
      look. Swear that you will do nothing down there. Until you have asked me."
    choices:
      - id: swear
        label: Swear to ask him first, and take the plan
        cost: {harm: light}
        text: >
          He spends a minute of his life on the oath, and it closes round {hero}'s wrist like hot wire.
          Then he lifts his head, so that you can take the plan.
        effects: [{flag: xagzan-has-plan}, {flag: xagzan-sworn}]
        goto: xagzan-pulse-plan-read
      - id: steal
        label: Promise nothing, and steal it as he dozes
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} trades it for a rolled towel between one breath and the next. There is plenty of
            time. Inside it is a Trustee's fee, never spent.
          effects: [{flag: xagzan-has-plan}, {coin: 6}]
          goto: xagzan-pulse-plan-read
        failure:
          text: >
            His eyes open. He says one word, and the plan burns to ash in {hero}'s fist. "That was a
            Tuesday afternoon," he says. "I had been keeping it."
          effects: [{harm: light}]
          goto: xagzan-pulse-errand-done

  - id: xagzan-pulse-plan-read
    text: >
      The plan shows a door, a long gallery with every fright marked in red, and a desk. The last room
      has been left white, except for sixty small circles. One of them has been touched so often that
      the paper is worn through.
    goto: xagzan-pulse-errand-done

  - id: xagzan-pulse-dancer
    kind: quest
    title: Gax-Gax
    tags: [crowd, wager]
    text: >
      You have come for a decoy, and can hear Gax-Gax's hearts over the drums. She is eighteen, with white
      hair to her waist, and the glass smokes where she has been turning. Her father has gone down to the
      Vault every week since her mother died, and has not once come here.

      "Rob it? Gladly," she says, going past. On the next circuit: "But I don't work with people who sit."
    choices:
      - id: dance
        label: Dance her to a standstill
        check: {skill: performance, difficulty: average}
        success:
          text: >
            At the ninth tune she lifts {hero} off the floor with a word, and you finish among the
            lanterns. "That was a week," she pants. "When do we go?"
          effects: [{flag: xagzan-has-dancer}]
          goto: xagzan-pulse-errand-done
        failure:
          text: >
            She lets go at the top of the swing. By the time {hero} has stopped sliding, she has another
            partner.
          effects: [{harm: light}]
          goto: xagzan-pulse-errand-done
      - id: tail
        label: Show her the clan whirl
        when: {heritage: lacertilian}
        check: {skill: tail-work, difficulty: routine}
        success:
          text: >
            {hero} spins on the tip of the tail, running through every colour there is. Gax-Gax stops
            dead to watch. She would follow that anywhere.
          effects: [{flag: xagzan-has-dancer}]
          goto: xagzan-pulse-errand-done
        failure:
          text: >
            The tail takes out the drummer, and the evening ends early. She does not forgive that.
          effects: [{condition: lamed}]
          goto: xagzan-pulse-errand-done
      - id: partner
        label: Fight the hangers-on who keep her here
        text: >
          Old men of twenty live on what she throws away. They roll back their sleeves, and their hands
          catch fire.
        fight:
          foes: [spendthrift, spendthrift]
          range: close
          won:
            text: >
              "Nobody ever spent that much on me," says Gax-Gax, stepping over them. She fetches her
              shoes.
            effects: [{flag: xagzan-has-dancer}]
            goto: xagzan-pulse-errand-done
          lost:
            text: >
              You wake on cold glass under dead lanterns. The dance has moved on, and she with it.
            effects: [{days: 1}]
            goto: xagzan-pulse-errand-done
          fled:
            text: >
              Burning flamingos chase you for a mile. She does not look round.
            goto: xagzan-pulse-errand-done

  - id: xagzan-pulse-frost
    kind: quest
    title: The Weather in Xag
    tags: [dark]
    text: >
      The frost that numbs fear grows only in the hole by which the Receiver crawled out of Xag. You break
      the crust and shine a light in. The tunnel is ribbed with the marks of one man's fingers, thirty
      years of them, and the crystals hang twenty yards along. Beyond that the ice clears. There is a
      street of Xag, and a tram stopped in it, and a queue of people in all their clothes, looking this
      way.
    choices:
      - id: crawl
        label: Crawl in and scrape it off
        check: {skill: endurance, difficulty: average, timed: true}
        success:
          text: >
            {hero} backs out with a twist of crystals and no feeling at all. The woman at the head of
            the queue had been holding up a child, to be seen.
          effects: [{item: xagzan-frost}]
          goto: xagzan-pulse-errand-done
        failure:
          text: >
            Halfway along, {hero} decides to have a little sleep. It takes a rope to end it, and the
            hole has closed before you can try again.
          effects: [{harm: light}, {condition: chilled}]
          goto: xagzan-pulse-errand-done
      - id: draw
        label: Call the frost out by spell
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          It comes down the tunnel like a swarm of flies and settles in {hero}'s palm. Far inside the
          ice, someone who has seen the spell begins hammering.
        effects: [{item: xagzan-frost}]
        goto: xagzan-pulse-errand-done
      - id: hound
        label: Comb it from the hound that dens here
        text: >
          Something has been sleeping against the ice, and its coat is black with the stuff. Its front
          half gets up first.
        fight:
          foes: [gate-hound, leftover]
          won:
            text: >
              You comb both halves into a square of felt. Your fingers stop belonging to you.
            effects: [{item: xagzan-frost}]
            goto: xagzan-pulse-errand-done
          lost:
            text: >
              It drags you to its den and lies on you for warmth. You get away next morning, and still
              hear it behind you.
            effects: [{days: 1}, {clock: {xagzan-pulse: 1}}]
            goto: xagzan-pulse-errand-done
          fled:
            text: >
              You run out between the halves, with nothing.
            goto: xagzan-pulse-errand-done
