scenes:
  - id: mantic-camp-joke
    kind: camp
    title: The One About the Drommet
    when: {heritage: mantic}
    text: >
      {other} has started a joke. {hero} foresaw the ending on Tuesday, laughed alone in the middle of a
      river, and must now sit through it with a face of wood. No Mantic has ever been told a joke in time.

      Tonight {other} notices, stops short, and asks whether that is lonely.
    choices:
      - id: fake
        label: Deny it, and fake a laugh at the ending
        check: {skill: deceit, difficulty: average, who: hero}
        success:
          text: >
            The laugh lands just where it should. It pleases {other} so much that the second half is real.
          effects: [{condition: inspired}]
        failure:
          text: >
            The laugh comes one word early. {other} says that it was not much of a joke, and {hero} lies
            awake ashamed.
          effects: [{condition: shaken}]
      - id: admit
        label: Admit it, and sit up trying for a surprise
        text: >
          {other} writes endings on scraps and draws them from a bag, unread. It takes until dawn to find
          one that {hero} has not seen coming. It makes no sense at all, and {hero} has to be thumped on
          the back.
        effects: [{condition: weary}, {grit: 1}, {deed: "You sat up all night until a Mantic had been told a joke."}]

  - id: mantic-camp-mourning
    kind: camp
    title: Grief in Advance
    when: {heritage: mantic, day: 10}
    tags: [secret]
    text: >
      {hero} wakes in the small hours, bereaved. Mantics sometimes get the grief before the death. There
      is no picture with it, only the certainty that a friend has been gone about a week. On the other
      side of the embers is {other}, quite still, with the firelight moving on one shoulder.

      The feeling could be followed forward to its cause. That would mean watching it happen.
    choices:
      - id: trace
        label: Watch the death, to learn how to stop it
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: average}
        success: {text: "A ford, a loose stone, an ordinary morning. {hero} alters tomorrow's road by a few yards, and the grief goes out like a tide.", effects: [{foresee: 2}, {grit: 1}]}
        failure: {text: "There are a great many ways for it to happen, and {hero} attends them all.", effects: [{condition: shaken}, {condition: weary}]}
      - id: tend
        label: Refuse to look, and tend every wound
        text: >
          By dawn every cut has been dressed and every strap restitched. {other} cannot think what has got
          into {hero}, who is asleep standing up.
        effects: [{heal-all: light}, {condition: weary}]

  - id: mantic-camp-wall
    kind: camp
    title: Where the Future Stops
    when: {heritage: mantic, doom: 55}
    tags: [cosmos]
    text: >
      All Mantics lean on the future a little, as on a banister. Tonight {hero} reaches for next month and
      there is nothing there, and falls full length beside the fire.

      No Mantic can see past this autumn, and the blank has come close enough to touch. It is smooth, and
      slightly warm, and from the far side comes a sound like a great many chairs being drawn up.
    choices:
      - id: push
        label: Press against the blank, to hear beyond
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: difficult}
        success:
          text: >
            A patient voice is asking whether there are any other motions. Then it waits. There is nothing
            to be seen beyond because nobody has answered yet, and the one it is waiting for is {hero}.
          effects: [{advance: hero}]
        failure: {text: "{hero} is found at dawn with frost on both eyelids, facing the wrong way in time.", effects: [{condition: star-sick}]}
      - id: walk
        label: Practise walking without foresight
        cost: {harm: graze}
        text: >
          Round and round the fire goes {hero}, finding out about each stone on arrival. By midnight there
          are whole circuits without a fall.
        effects: [{teach: athletics}]

  - id: mantic-camp-thanks
    kind: camp
    title: Thanks in Advance
    text: >
      A Mantic walks out of the dark, streaming with sea water. Next month a squid drags her under, and
      she is feeling it early. She puts a purse down by {hero}. "For the night you sit up with me," she
      says. "I shan't be in a state to thank you." She looks round for somewhere soft. Her teeth have
      begun to chatter, and there is a ring of sucker marks coming up on her throat.
    choices:
      - id: nurse
        label: Earn the purse by nursing her till dawn
        text: >
          She drowns on dry land until nearly dawn, and you keep turning her over. She likes, she says
          afterwards, to get the worst done among friends.
        effects: [{coin: 6}, {condition: weary}]
      - id: pull
        label: Cut at the unseen arm round her throat
        check: {skill: blades, difficulty: difficult}
        success: {text: "{hero} saws at the air beside her neck. A yard of grey arm drops into the fire. She stares at it, with a whole evening free.", effects: [{coin: 6}, {standing: {mantic: 1}}, {supplies: 1}]}
        failure: {text: "It has other arms. {hero} spends a minute at the bottom of next month's sea, and the purse stays down there.", effects: [{harm: serious}]}
