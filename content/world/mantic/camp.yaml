scenes:
  - id: mantic-camp-joke
    kind: camp
    title: The One About the Drommet
    when: {heritage: mantic}
    text: >
      {other} has started a joke. {hero} laughed at it on Tuesday, alone, in the middle of a river, and
      now has to sit through the middle with a face of wood. It is always so. Tonight {other} notices,
      stops short of the end, and asks whether it is lonely.
    choices:
      - id: fake
        label: Beg for the ending, and laugh on time
        check: {skill: deceit, difficulty: average}
        success: {text: "The laugh lands just where it should. It pleases {other} so much that the second half is real.", effects: [{condition: inspired}]}
        failure: {text: "It comes one word early. The fire is made up in silence.", effects: [{condition: shaken}]}
      - id: admit
        label: Say that it is
        text: >
          The joke is never finished. So what was it, on Tuesday? {hero} lies awake with the question,
          enjoying it very much.
        effects: [{grit: 1}, {condition: weary}]

  - id: mantic-camp-mourning
    kind: camp
    title: Grief in Advance
    when: {heritage: mantic, day: 10}
    tags: [secret]
    text: >
      {hero} wakes in the small hours, bereaved. There is no picture with it, only the feeling, full
      grown: someone has been dead about a week. On the other side of the embers {other} is breathing
      evenly, one arm flung out.

      It could be followed back to its cause. It would mean looking at every face in turn.
    choices:
      - id: trace
        label: Trace it, and learn what to avoid
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: average}
        success: {text: "A ford, a loose stone, an ordinary morning. {hero} alters tomorrow's road by a few yards, and the grief goes out like a tide.", effects: [{foresee: 2}, {grit: 1}]}
        failure: {text: "There are a great many ways for it to happen, and {hero} attends them all.", effects: [{condition: shaken}, {condition: weary}]}
      - id: tend
        label: Get up, and look after everybody
        text: >
          By dawn every cut has been dressed and every strap restitched. Nobody can think what has got
          into {hero}, who is asleep standing up.
        effects: [{heal-all: light}, {condition: weary}]

  - id: mantic-camp-wall
    kind: camp
    title: The Wall
    when: {heritage: mantic, doom: 55}
    tags: [cosmos]
    text: >
      All Mantics lean on the future a little, as on a banister. Tonight {hero} reaches for next month and
      there is nothing there, and falls full length beside the fire.

      The blank has come close enough to touch. It is smooth, and slightly warm, and from the far side
      comes a sound like a great many chairs being drawn up.
    choices:
      - id: push
        label: Press against it, and listen
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: difficult}
        success:
          text: >
            A patient voice is asking whether there are any other motions. Then it waits. There is nothing
            to be seen beyond because nobody has answered yet, and the one it is waiting for is {hero}.
          effects: [{advance: hero}]
        failure: {text: "{hero} is found at dawn with frost on both eyelids, facing the wrong way in time.", effects: [{condition: star-sick}]}
      - id: walk
        label: Practise walking without it
        cost: {harm: graze}
        text: >
          Round and round the fire goes {hero}, finding out about each stone on arrival. By moonset there
          are whole circuits without a fall.
        effects: [{teach: athletics}]

  - id: mantic-camp-thanks
    kind: camp
    title: Thanks in Advance
    text: >
      A Mantic walks out of the dark, dripping wet, though there is no water for miles. She puts a purse
      down by {hero}. "For the night you sit up with me," she says. "I shan't be in a state to thank you."
      She looks round for somewhere soft. Her teeth have begun to chatter, and there is a ring of sucker
      marks coming up on her throat.
    choices:
      - id: nurse
        label: Sit up with her
        text: >
          She drowns on dry land until nearly dawn, and you keep turning her over. The thing itself is
          next month, she says afterwards; she likes to get the worst done among friends.
        effects: [{coin: 6}, {condition: weary}]
      - id: pull
        label: Find what has hold of her, and cut it
        check: {skill: blades, difficulty: difficult}
        success: {text: "{hero} saws at the air beside her neck. A yard of grey arm drops into the fire. She stares at it, with a whole evening free.", effects: [{coin: 6}, {standing: {mantic: 1}}, {supplies: 1}]}
        failure: {text: "It has other arms. {hero} spends a minute at the bottom of next month's sea, and the purse stays down there.", effects: [{harm: serious}]}
