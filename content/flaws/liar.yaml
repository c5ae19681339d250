flaws:
  - id: liar
    name: Liar
    text: >
      The truth is all very well, but you can always see how it might be improved. Officials and
      secrets set you off.
    triggers: [{tag: authority}, {tag: secret}]
    scenes: [liar-colonel, liar-bill, liar-veteran]
    reckoning: liar-in-person
    not-for: [lacertilian]

scenes:
  - id: liar-colonel
    kind: flaw
    title: Colonel Varnish
    text: >
      A road warden asks, only to be friendly, who sent you. "Colonel Varnish," says {hero}, for no
      reason at all. There is no such person. The warden says that he doesn't believe he knows the
      gentleman, and gets out a pencil. {hero} can see the Colonel quite clearly now. He has a
      silver nose.
    choices:
      - id: embroider
        label: Tell him how the Colonel lost it
        flaw: give-in
        text: >
          By the end the Colonel has a fleet, a tame tiger and a horror of eggs. So great a man's
          agents naturally pay the higher toll.
        effects: [{coin: -4}, {flag: liar-eggs}]
      - id: retract
        label: Take it back, gracefully
        flaw: resist
        check: {skill: persuasion}
        success:
          text: >
            The warden laughs, and tells the story at the inn. There they miss the point and remember the
            name. A waiter, he mentions later, asked him how it was spelt.
        failure:
          text: >
            Only a secret agent would deny it. He searches everything, fines you, and circulates the
            Colonel's description.
          effects: [{coin: -4}, {haste: -2}]

  - id: liar-bill
    kind: flaw
    title: The Colonel's Account
    text: >
      An Anuran grocer has been looking for {hero} everywhere. Colonel Varnish, whom {hero} invented to
      impress a road warden, has stayed three nights with her, silver nose and all, and said that his agent
      would settle. Here is the bill. It has his signature on it, in just the handwriting that {hero} would
      have given him.
    choices:
      - id: settle
        label: Keep up the lie, and settle his bill
        flaw: give-in
        text: >
          She takes it out in provisions. She had not noticed a limp, but will mention it to him.
          {hero} keeps the bill.
        effects: [{supplies: -3}, {flag: liar-receipt}]
      - id: dispute
        label: Stick to facts, and dispute the bill
        flaw: resist
        check: {skill: haggling}
        success:
          text: >
            {hero} points out that no colonel ever folded his own napkin into a swan. She throws down the bill
            and goes to find him, with a cleaver. Somebody real is wearing that name.
          effects: [{flag: liar-receipt}]
        failure:
          text: >
            Under pressure, {hero} says that the Colonel is dead. She adds a wreath, and tells all
            Blomb how you haggled at such a time.
          effects: [{supplies: -3}, {standing: {anuran: -1}}]
      - id: voice
        label: Do the Colonel's voice, from over there
        when: {heritage: anuran}
        check: {skill: big-throat}
        success:
          text: >
            {hero} has him roar "Never, never!" from behind a rock. She drops her basket and gives
            chase.
          effects: [{supplies: 1}]
        failure:
          text: >
            She has met him, and he sounds nothing like that.
          effects: [{supplies: -4}]

  - id: liar-veteran
    kind: flaw
    title: Old Comrades
    text: >
      The tale of Colonel Varnish, whom {hero} made up, has grown on the road, and now has a battle in it.
      Armed men stop you, bareheaded. They swear that they fought in it, and one of them lost a brother there.
      They have heard that a traitor opened the gate that night. As the Colonel's agent, {hero} must know the
      name.
    choices:
      - id: name
        label: "Improve the story: say that it was you"
        flaw: give-in
        text: >
          It is much the best ending, and {hero} is still admiring it when they put their hats back
          on.
        fight: {foes: [bandit, deserter], range: close}
      - id: brother
        label: Ask what really became of the brother
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            There was no battle. The brother went back for the cat, and is Adrift, and they had liked it
            better the other way. They have given the Colonel their savings, for a berth in his fleet.
        failure:
          text: >
            They cry, so {hero} awards him a medal and a pension, with arrears.
          effects: [{coin: -7}]

  - id: liar-in-person
    kind: flaw
    title: The Colonel Inspects
    text: >
      Colonel Varnish, whom {hero} made up, is sitting by the road in a silver nose. At his table refugees are
      queuing to hand over their savings for berths in his fleet. "My dear old agent," he says, and lower: "I
      was a waiter, and there was this splendid name going about with nobody in it. A third share. You need
      only say that you know me." The whole queue has turned to {hero}.
    choices:
      - id: confess
        label: Confess, and make good what he has spent
        text: >
          "I made him up." It sounds thin, as the truth does. {hero} goes on until they believe it,
          and then stands still for what follows.
        effects: [{coin: -6}, {harm: light}, {overcome: liar}, {deed: "You confessed to having invented Colonel Varnish."}]
      - id: egg
        label: Confess, and prove it with an egg
        when: {flag: liar-eggs}
        cost: {supplies: 3}
        text: >
          You lay on lunch for the queue. Everyone has heard of the Colonel's horror of eggs, and
          they watch him eat four. {hero} explains, without one ornament.
        effects: [{overcome: liar}]
      - id: plain
        label: Tell it plainly, and be believed
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            It takes one sentence. The nose comes off in the scuffle, and everybody gets their money.
          effects: [{overcome: liar}]
          also:
            - when: {flag: liar-receipt}
              text: >
                {hero} presents the grocer's bill, and is paid out of his boots.
              effects: [{coin: 5}]
        failure:
          text: >
            He sadly tells them that his agent is a known liar, and several can confirm it. You are
            run off.
          effects: [{harm-all: graze}]
      - id: vouch
        label: Vouch for him, and take your third
        text: >
          {hero} describes the cabins. An old woman asks if hers might have a window, and is given
          two.
        effects: [{coin: 15}]

epilogues:
  - id: liar-after
    hero: true
    when: {overcame: liar, won: true}
    text: >
      {hero} writes the only accurate account of these events. It sells thirty copies. Readers
      complain that it is far-fetched, and leaves out Colonel Varnish.
