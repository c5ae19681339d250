flaws:
  - id: old-wound
    name: Old Wound
    text: >
      You carry three inches of a brass sentry that you once fought, and it still ticks. Heights, mountains
      and wet weather set it going.
    triggers: [{tag: height}, {at: mountains, phase: march}, {any: [{weather: rain}, {weather: downpour}, {weather: snow}]}]
    scenes: [old-wound-ticking, old-wound-pointing, old-wound-answer]
    reckoning: old-wound-owner
    not-for: [automaton]

scenes:
  - id: old-wound-ticking
    kind: flaw
    title: Ticking
    text: >
      Years ago {hero} fought a brass sentry in a vault, and a tooth from one of its gears broke off in the
      wound. It has lain quiet ever since. Today it starts ticking, like a watch under a pillow, and then it
      turns over. {hero} stops in the middle of a word. {other} can hear it from a yard away.
    choices:
      - id: rest
        label: Lie still until it runs down
        flaw: give-in
        text: >
          It takes hours. With nothing to do but listen, {hero} notices a pattern: three short and one long,
          like something calling a dog.
        effects: [{haste: -2}, {flag: old-wound-call-learnt}]
      - id: bear
        label: Carry on as if it were nothing
        flaw: resist
        check: {skill: endurance}
        success:
          text: >
            {hero} keeps going by moving in time with it, and so learns the pattern: three short and one long,
            over and over. The thing is calling to something.
          effects: [{flag: old-wound-call-learnt}]
        failure:
          text: >
            The splinter cuts itself a new bed, an inch from the old one.
          effects: [{harm: light}, {haste: -2}]
  - id: old-wound-pointing
    kind: flaw
    title: The Compass
    text: >
      The sentry's brass splinter has raised a small sharp tent in {hero}'s side. Whichever way {hero} faces,
      it swings to point at the same spot on the horizon, and it pulls. Yesterday that spot was further north.
      Whatever it points at is moving.
    choices:
      - id: dull
        label: Dull it with whatever is in the flask
        flaw: give-in
        text: >
          Some goes on the place and the rest goes in. {hero} passes a muddled hour in a long corridor,
          hearing something drag one foot.
        effects: [{condition: hungover}, {supplies: -1}]
      - id: strap
        label: Strap it flat with a belt
        flaw: resist
        check: {skill: might}
        success:
          text: >
            The buckle reaches the last hole, and the splinter lies flat. Through it {hero} can feel, very
            faintly, the tread of something heavy with a limp. The sentry has left its vault.
        failure:
          text: >
            The belt drives it in. It goes on pointing, through things that {hero} needs.
          effects: [{harm: serious}]
      - id: hush
        label: Tell the splinter to stand easy
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            {hero} clicks. It reports its position, and that of everything for miles, and asks when it will be
            collected.
          effects: [{survey: 3}]
        failure:
          text: >
            It takes {hero} for the enemy, and screams on a frequency that loosens rivets.
          effects: [{condition-all: deafened}]
  - id: old-wound-answer
    kind: flaw
    title: The Answer
    text: >
      The brass splinter in {hero} ticks, and something a mile off ticks back, as loud as a smithy. You find
      its track: three round feet and a furrow. Every so often the ground is scorched in a ring, where it has
      stopped and fired at nothing, all the way round.
    choices:
      - id: muffle
        label: Muffle the wound in your bedding
        flaw: give-in
        text: >
          {hero} is wrapped like a boiler, and the rest of you go without. The noise blunders past.
        effects: [{condition-all: chilled}]
      - id: creep
        label: Slip away between ticks
        flaw: resist
        check: {skill: sneaking}
        success:
          text: >
            You move only when it ticks, and pass behind it. It is the old sentry, and it is not hunting. It
            fires each time that its bad hip catches, as you might swear.
        failure:
          text: >
            A heat ray sweeps out of the distance at knee height, blindly, twice.
          effects: [{harm-all: light}]
  - id: old-wound-owner
    kind: flaw
    title: The Other Party
    text: >
      The sentry has walked a long way from its vault. It is green with weather and drags one leg, and in its
      hip a gear with a missing tooth jumps and screams at every step. It halts before {hero}. The heat ray
      droops. With a small jointed arm, meant for dusting, it points to its own side, and then to the same
      place on {hero}.
    choices:
      - id: give
        label: Let it take its tooth back
        cost: {harm: serious}
        text: >
          It is as gentle as it knows how to be. The tooth clicks home. You both stand listening to the quiet.
        effects: [{overcome: old-wound}, {deed: "{hero} gave a brass sentry back its tooth."}]
      - id: call
        label: Tap the call, and coax the splinter out
        when: {flag: old-wound-call-learnt}
        check: {skill: performance, difficulty: routine}
        success:
          text: >
            Three short, one long. It backs out the way that it went in, and hops across.
          effects: [{overcome: old-wound}]
        failure:
          text: >
            It comes out sideways.
          effects: [{harm: grave}, {overcome: old-wound}]
      - id: finish
        label: Finish the old fight
        fight:
          foes: [brass-sentry, watch-eye]
          range: close
          won:
            text: >
              Its mainspring lets go. Inside {hero}, the splinter ticks twice more and stops.
            effects: [{overcome: old-wound}]
      - id: keep
        label: Keep the tooth, and make it scout for you
        text: >
          It will do anything for whoever has the tooth. For days you hear it out ahead, screaming at each
          step, finding what lies in wait.
        effects: [{foresee: 4}, {haste: 2}]

epilogues:
  - id: old-wound-overcome
    hero: true
    when: {overcame: old-wound, won: true}
    text: >
      {hero} climbed the highest of the Eaves in a downpour, for no reason except that it did not hurt, and
      afterwards had to buy a loud clock in order to get any rest.
