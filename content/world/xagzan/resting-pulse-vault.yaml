# Inside the Savings Vault. `xagzan-pulse` is read at the inner door, and again on the way out.
conditions:
  - id: xagzan-pacing
    name: Pacing
    text: Sixty hearts keep time by yours. Athletics, might, endurance and close fighting are harder, but you have an edge on nerve.
    days: 99
    good: true  # so that no cure lifts it
    traits:
      edges:
        - {by: -1, skills: [athletics, might, endurance, hand-to-hand, blades]}
        - {by: 1, skills: [nerve]}

foes:
  - id: xagzan-auditor
    name: the Auditor
    text: Nine feet of yellow wax, with ears all over and no face. It is warm with other people's years.
    threat: 3
    weapon: {force: common}
    morale: mindless
    follower: leftover
    tags: [horror]
    trick:
      intent: is reaching for {hero}'s pulse
      text: Five soft fingers sink in, and draw out next winter.
      save: {skill: nerve}
      effects: [{harm: light}, {mend: light}]
      every: 2

scenes:
  - id: xagzan-pulse-door
    kind: quest
    title: Visiting Day
    tags: [sorcery]
    text: >
      It is visiting day at the Vault, and you join the mourners with a bunch of glass lilies. One by one
      the old people shuffle up to the door and stand with their robes open, while a thousand wax ears
      listen for a quick pulse. A boy who has come with his grandmother thinks of something, and all the
      ears flush pink. He is led away.

      Then it is your turn.
    choices:
      - id: calm
        label: Stand there and think of nothing
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            The nearest ear brushes {hero}'s chest. It has fine hairs in it. After a while it droops,
            and the door sighs open.
          goto: xagzan-pulse-gallery
        failure:
          text: >
            {hero} thinks of the Pendulum, and it is heard. The door opens, but a row of ears peels off it
            and follows you along the wall.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-gallery
      - id: frost
        label: Put the frost under your tongues
        when: {item: xagzan-frost}
        cost: {item: xagzan-frost}
        text: >
          It tastes of iron railings. You notice that the world is ending, and that it is no concern of
          yours. The ears can hardly find you.
        effects: [{clock: {xagzan-pulse: -1}}, {condition-all: chilled}]
        goto: xagzan-pulse-gallery
      - id: clockwork
        label: Drown your pulses with a steady tick
        when: {heritage: automaton}
        check: {skill: exact-record, difficulty: routine}
        success:
          text: >
            {hero} plays back the heartbeat of the widow in front, exactly, and rather louder. The door
            admits her for a second time.
          goto: xagzan-pulse-gallery
        failure:
          text: >
            {hero} plays back a heartbeat from the queue. It is the boy's.
          effects: [{clock: {xagzan-pulse: 1}}]
          goto: xagzan-pulse-gallery
      - id: wait
        label: Sit on the ramp until you are bored
        cost: {days: 2}
        text: >
          You let everyone go ahead of you, and then the stragglers, and then the cleaners. When you
          finally get up, it is chiefly because of the draught.
        goto: xagzan-pulse-gallery
      - id: smash
        label: Put a torch to the ears and rush it
        text: >
          They run down the door like fat. From a long way below comes the sound of something large
          coming unstuck from a wall.
        effects: [{clock: {xagzan-pulse: 4}}, {standing: {xagzan: -1}}]
        goto: xagzan-pulse-alarm

  - id: xagzan-pulse-gallery
    tags: [dark, height]
    text: >
      The mourners put on blindfolds and go ahead, knowing the way. You soon see why. The gallery was
      built to frighten. Its floor is perfectly clear, over a shaft with no bottom, and there are things
      cast into the walls with their mouths open. Somewhere in front, a spring is being wound. Every start
      that it gives you will be heard by the ears.
    choices:
      - id: plan
        label: Follow the plan, fright by fright
        when: {flag: xagzan-has-plan}
        text: >
          Twelve paces, scream. Nine paces, falling corpse. You tick them off. At the place marked
          MOTHER'S VOICE you put your fingers in your ears, and so reach the end.
        goto: xagzan-pulse-teller
      - id: spot
        label: Spot each trap before it springs
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            {hero} points out a hinge, a wire and a pair of bellows. When the corpse drops, you have
            been waiting for it.
          goto: xagzan-pulse-teller
        failure:
          text: >
            {hero} finds them all but the last, which is only a small cold hand, slipped trustingly into
            one's own.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-teller
      - id: foresee
        label: Have the frights now, and get them over
        when: {heritage: mantic}
        cost: {harm: graze}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            {hero} gasps seven times on the threshold, very quietly, and then leads you through like a
            bored guide.
          goto: xagzan-pulse-teller
        failure:
          text: >
            {hero} looks too far, sees the Auditor, and has that fright as well.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-teller
      - id: blind
        label: Shut your eyes and feel along the wall
        cost: {harm: light}
        text: >
          You miss the worst. But the things in the wall stand out from it here and there, and one of
          them still has an edge on its teeth.
        effects: [{clock: {xagzan-pulse: 2}}]
        goto: xagzan-pulse-teller

  - id: xagzan-pulse-teller
    tags: [authority]
    text: >
      At the last door is a desk, and behind the desk the wall bulges. It is the Auditor, asleep, the
      Vault's guardian: a giant of ear-covered wax, sunk to the shoulders in the glass. One long hand lies
      open on the blotter. Each mourner lays a wrist in it and murmurs a name, and the fingers close,
      consider, and let go.
    also:
      - when: {clock: {xagzan-pulse: 2}}
        text: >
          Its ears have turned red, and all point at you. One more fright will wake it, if it is not
          waking already.
      - when: {clock: {xagzan-pulse: 1}, not: {clock: {xagzan-pulse: 2}}}
        text: >
          A few of its ears are pink. It has heard something, and is dreaming about you.
      - when: {not: {clock: {xagzan-pulse: 1}}}
        text: >
          Its ears hang white and slack. So far you have not been heard.
    choices:
      - id: dancer
        label: Let Gax-Gax dance, and draw its ears
        when: {flag: xagzan-has-dancer}
        text: >
          She kicks off her shoes and goes back up the gallery like a fire in a corridor. Every ear
          strains after her, and the hand gropes out across the floor. You step over it.
        effects: [{clock: {xagzan-pulse: -1}}]
        goto: xagzan-pulse-reckoning
      - id: lie
        label: Give it a wrist and a false name
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} thinks of someone really lost, and says the false name over that. The fingers give a
            small squeeze, and open.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            The lie goes through {hero}'s wrist like a fish through a net. The fingers are very slow to
            let go.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-reckoning
      - id: creep
        label: Creep under the desk
        check: {skill: sneaking, difficulty: average, who: worst}
        success:
          text: >
            You pass between its knees. Warm wax drips on your backs, and no one makes a sound.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            Under the desk is a row of shoes, in all sizes, belonging to earlier thieves. {hero} kneels
            on one.
          effects: [{clock: {xagzan-pulse: 2}}]
          goto: xagzan-pulse-reckoning
      - id: still
        label: Lie dead, and be carried in as a deposit
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: routine}
        success:
          text: >
            {hero} lets both hearts run down. The hand feels the body over, finds nothing owing, and
            waves it through with whoever is pushing.
          goto: xagzan-pulse-reckoning
        failure:
          text: >
            {hero} goes too deep, and comes back with a thump that rattles the inkwell.
          effects: [{clock: {xagzan-pulse: 2}}, {harm: graze}]
          goto: xagzan-pulse-reckoning

  - id: xagzan-pulse-reckoning
    branch:
      - when: {clock: {xagzan-pulse: 3}}
        text: >
          The inner door is a yard away when the wall behind you tears.
        goto: xagzan-pulse-alarm
      - goto: xagzan-pulse-hearts

  - id: xagzan-pulse-alarm
    text: >
      The Auditor comes on all fours, filling the passage. Flat shadows of old thieves slide out from
      under it. It has no need to look for you, since your hearts are shouting where you are, and as it
      comes it draws off a glove that you had taken for its skin.
    choices:
      - id: fight
        label: Cut your way to the inner door
        fight:
          foes: [xagzan-auditor, leftover, leftover]
          range: close
          won:
            text: >
              It slumps and spreads. Stolen years go up from the puddle, smelling of birthdays and wet
              dogs, and the inner door swings open.
            effects: [{flag: xagzan-auditor-melted}]
            goto: xagzan-pulse-hearts
          lost:
            text: >
              You are found on the ramp, grey at the temples. While the Auditor was busy with you, an
              agent of the Receiver's walked in and took the Pendulum.
            effects: [{condition-all: weary}, {fail: xagzan-resting-pulse}]
          fled:
            text: >
              It chases you right out on to the Glaze, and leaves the Vault unguarded behind it.
            effects: [{fail: xagzan-resting-pulse}]
      - id: pay
        label: Let it take years off you, to be let in
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            It goes through you one at a time, and is thorough. When you can stand again there is dust on
            your clothes. Your account being settled, it holds the door.
          effects: [{harm-all: light}, {days: 2}]
          goto: xagzan-pulse-hearts
        failure:
          text: >
            {hero} faints at about sixty, with the balance still owing. You are swept out with the dead
            flowers, and hear next day that there has been a robbery.
          effects: [{harm: serious}, {fail: xagzan-resting-pulse}]
      - id: run
        label: Run, and leave the Pendulum to the Receiver
        text: >
          On the ramp you pass a veiled mourner who ticks, going down. The Receiver has sent her, and you
          have drawn off the guard.
        effects: [{fail: xagzan-resting-pulse}]
