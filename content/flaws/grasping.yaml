flaws:
  - id: grasping
    name: Grasping
    text: >
      You were poor once, and no amount has yet proved that it is over. Treasure sets you off, and
      so does counting a fat purse at camp.
    triggers: [{tag: treasure}, {coin: 30, phase: camp}]
    scenes: [grasping-box, grasping-weight, grasping-gleam]
    reckoning: grasping-maturity

scenes:
  - id: grasping-box
    kind: flaw
    title: The Thrift Box
    text: >
      {hero} was poor once, and has never believed that it is over. By the road lies a man who starved with
      both arms round an iron money box. It has a slot, a chain, and a dial whose needle stands a hair short
      of PAYS DOUBLE. {hero} has it out of the ribs in a moment. It is gloriously heavy. "Nearly there," says
      a small, warm voice inside.
    choices:
      - id: feed
        label: Put in a few coins
        flaw: give-in
        text: >
          They fall for longer than the box is deep. The needle trembles. "Oh, very nearly," it
          says.
        effects: [{coin: -4}, {clock: {grasping-paid: 1}}]
      - id: examine
        label: Carry it, but take a hard look at the dial
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            The needle is painted on. Scratched round the slot are the initials of a dozen owners, each
            shakier than the last. {hero} keeps the box, merely as a box.
        failure:
          text: >
            It moved. It certainly moved. It moves again with each handful.
          effects: [{coin: -7}, {clock: {grasping-paid: 1}}]
      - id: reach
        label: Reach in through the side
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            {hero} draws out a few coins, and reports that it is wet in there.
          effects: [{coin: 3}]
        failure:
          text: >
            Something inside has teeth.
          effects: [{harm: light}]

  - id: grasping-weight
    kind: flaw
    title: Safe Keeping
    text: >
      The talking money box weighs twice what it did, and has begun to be warm. {hero} wakes with its chain
      wound comfortably round one arm. {other} says that it must go on the baggage with everything else, where
      anyone might touch it. "They have been asking what I hold," the box murmurs.
    choices:
      - id: carry
        label: Let nobody else near it
        flaw: give-in
        text: >
          {hero} drags along at the rear, bent double, watching for thieves.
        effects: [{haste: -2}, {clock: {grasping-paid: 1}}]
      - id: trust
        label: Judge whether the box is lying
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            {other} has never asked any such thing. The box goes on the baggage, and as it is lifted {hero}
            sees six little legs, folded flat against the bottom.
        failure:
          text: >
            {hero} sits up armed all night, and at dawn buries the spare coin for safety, too well.
          effects: [{coin: -4}, {haste: -2}, {condition: weary}]

  - id: grasping-gleam
    kind: flaw
    title: Grave Money
    text: >
      Refugees have buried someone by the way, Clurian fashion, with a coin on the cairn from each person who
      still owed her. There are a good many. The mourners are barely out of sight. "It is only lying there,"
      says {hero}'s money box. "It isn't even earning."
    choices:
      - id: take
        label: Clear the cairn into the slot
        flaw: give-in
        text: >
          The box purrs. A child who had come back for a shoe stands looking at {hero}, then runs.
        effects: [{standing: {clurian: -1}}, {clock: {grasping-paid: 1}}]
      - id: recall
        label: Say the proper words, and pass
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            "Still owing," says {hero}, as one should, and leaves the coins. The box says something in quite
            another voice, and its chain tightens by a link.
        failure:
          text: >
            The words will not come, and the coins do. So do her nephews.
          effects: [{standing: {clurian: -1}}]
          fight: {foes: [feuding-cousin, feuding-cousin, feuding-cousin], range: close}

  - id: grasping-maturity
    kind: flaw
    title: Maturity
    text: >
      A bell rings in the iron money box. It puts out six legs, throws its chain round {hero} and starts to
      dig. The lid is open at last, and there it all is, the savings of a dozen skeletons, sinking into the
      ground. The chain would slip off easily if {hero} let go of the handle. "Nearly there," says the box.
    also:
      - when: {clock: {grasping-paid: 2}}
        text: >
          It has grown fat in your care. Its last meal lies on top, and spills as it tilts.
        effects: [{coin: 4}]
    choices:
      - id: release
        label: Let go, and let the purse go after it
        text: >
          The chain takes the purse strings with it. {hero} lies beside a small, neat hole, poorer,
          and waits for the terror. It is a nice day.
        effects: [{coin: -8}, {overcome: grasping}, {deed: "You let go of the Thrift Box."}]
      - id: smash
        label: Smash it, and scatter the hoard
        check: {skill: might}
        success:
          text: >
            It bursts like a tick. {hero} leaves the gold lying along the road for whoever comes
            next, and whistles.
          effects: [{overcome: grasping}]
        failure:
          text: >
            {hero} raises the rock, and cannot bear to dent it. You dig for an hour to reach a pair
            of feet.
          effects: [{harm: serious}]
      - id: grab
        label: Go down with it, grabbing
        cost: {harm: light}
        text: >
          You haul {hero} out blue, with both fists full and more in the cheeks. It is almost
          enough.
        effects: [{coin: 16}]

epilogues:
  - id: grasping-after
    hero: true
    when: {overcame: grasping, won: true}
    text: >
      {hero} keeps the household money in a saucer by the open door. Some weeks there is less in it
      than there should be, and some weeks more.
