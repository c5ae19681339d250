# Automatons far from the Ebb, and old acquaintances who have run into them.
scenes:
  - id: automaton-last-letter
    kind: encounter
    title: Insufficient Address
    weight: 4
    cast: [postie]
    tags: [secret, insult]
    text: >
      A postwoman is climbing out of the ditch, where she has evidently been thrown. She is dented all over,
      in the manner of nine different countries. Her bag holds one envelope, gone brown, and posted on the day
      of the vote.

      "This Side Up, Dead Letters. I am not permitted to go off duty with an item outstanding." She
      straightens her cap and braces herself. "Excuse me. Are you the Blank?"
    effects: [{flag: postie-met}]
    choices:
      - id: wording
        label: Teach her a way to ask without being hit
        check: {skill: customs}
        success:
          text: >
            {hero} suggests "Might you take this in for a friend?" She tries it on a carter, who goes white,
            says no, and gives her an apple. She tells you all the news of her round.
          effects: [{flag: postie-helped}, {rumour: 2}]
        failure:
          text: >
            {hero} demonstrates on a carter. It is the carter's worst word in any wording, and he has a whip.
          effects: [{harm: light}, {flag: postie-helped}]
      - id: dents
        label: Stop and knock out her dents
        text: >
          She knows who gave her each one. "They all look behind them first," she remarks. "Every people. I
          have often wondered why." She gives you something that has lost its label.
        effects: [{flag: postie-helped}, {haste: -2}, {loot: common}]
      - id: steam
        label: Pick her bag, and steam the letter open
        check: {skill: stealing, difficulty: difficult}
        effects: [{flag: postie-robbed}]
        success:
          text: >
            You have read "It was all of" when she takes it back. That leaves you with the postal orders,
            which were underneath, and the way she looks at you.
          effects: [{coin: 9}]
        failure:
          text: >
            The bag has a spring like a bear trap. She franks {hero} on the forehead, indelibly, TAMPERED.
          effects: [{harm: graze}, {condition: marked}]

  - id: automaton-marge-customs
    kind: encounter
    title: Nothing to Declare
    when: {met: marge}
    cast: [marge]
    tags: [authority]
    text: >
      A striped pole has been set up in open country. Marge Dubrowski is on one side of it and a customs
      Automaton on the other, and grass has grown through her scooter. He cannot admit the world until it has
      been signed for. She cannot get it signed for until it has been admitted. He does not sleep, and she has
      been trying not to.

      "Day six," she croaks. "I think he's weakening."
    also:
      - when: {flag: marge-refused}
        text: >
          He has your refusal of the goods in front of him, and considers it most helpful.
    choices:
      - id: duty
        label: Pay duty on one world, second-hand
        cost: {coin: 5}
        text: >
          He allows for wear and shrinkage, and chalks a cross on the ground. Marge tears you off a form that
          will tie up the Receiver in just the same way, and falls asleep across the pole.
        effects: [{item: notice-of-appeal}]
      - id: side
        label: Prove that his pole is inside the goods
        when: {heritage: great-brain}
        check: {skill: deduction, difficulty: routine}
        success:
          text: >
            It follows that he is contraband. He seizes himself, and leaves you the shelf of other
            confiscations.
          effects: [{loot: fine}]
        failure:
          text: >
            He asks whether {hero} packed that head personally, and has it searched.
          effects: [{haste: -2}]
      - id: smuggle
        label: Smuggle Marge round the end of the pole
        check: {skill: sneaking}
        success:
          text: >
            The pole is eight feet long. It had not occurred to either of them. She tows you behind the
            scooter until dark.
          effects: [{haste: 3}, {standing: {tellurian: 1}}]
        failure:
          text: >
            He is hinged in more places than you thought. Marge gets clear, and your luggage is detained.
          effects: [{lose-gear: 1}]

  - id: automaton-mub-crane
    kind: encounter
    title: A Steady Influence
    when: {met: mub}
    cast: [mub]
    tags: [child, height]
    text: >
      "I've got one, I've got one!" Mub is sixty feet up, in the bucket of a walking crane. "He's tall and he
      never shouts!"

      The crane left the Ebb to look for work, and is not very bright. He has been carrying her for a week
      because nobody has told him where she goes. He has now seen a quarry, with a heap in it, and is swinging
      her out over the edge.
    also:
      - when: {flag: mub-rebuffed}
        text: >
          "And he didn't say no," she adds, "like some."
    choices:
      - id: label
        label: Climb up and label her FRAGILE, RETAIN
        check: {skill: athletics, timed: true}
        success:
          text: >
            {hero} gets the chalk to her just as the catch is lifting. He reads it, draws the bucket in close,
            and puts his other hook over it to keep off the rain. He carries you all as far as the ridge.
          effects: [{flag: automaton-mub-retained}, {haste: 2}]
        failure:
          text: >
            You are tipped together. Mub lands on top, and says that she will be marking him down for that.
          effects: [{harm: light}]
      - id: speak
        label: Explain to him what a daughter is
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            A load that is never set down, {hero} clicks, and gets heavier. It is the job that he has always
            dreamed of.
          effects: [{flag: automaton-mub-retained}, {standing: {anuran: 1}}]
        failure:
          text: >
            He understands that he has been given two, and it is evening before {hero} is put down.
          effects: [{haste: -2}]
      - id: catch
        label: Spread your packs on the heap, and wait
        text: >
          She comes down on the provisions. The crane walks off, with the air of a job well done. "He's only
          gone to get something," says Mub, and sits down to watch the road.
        effects: [{supplies: -2}]

  - id: automaton-hob-found
    kind: encounter
    title: Furniture at Leisure
    when: {met: quintillibus}
    text: >
      A sketching party of the Idle is spread along a bank, drawing a cow. One of them is made of meat. He has
      a flat place worn on each shoulder, and is lying on his back with his hat over his face.

      "Hob Tuckett," he admits. "I've been looking at clouds. Twenty years I couldn't tip my head back. You've
      seen the Doctor, I can tell. Is he keeping his ears warm? No, don't. Don't tell me."
    choices:
      - id: barrow
        label: Tell him about the wheelbarrow
        check: {skill: persuasion}
        success:
          text: >
            "On cobbles?" says Hob, sitting up. He won't go back. But he might be at a certain stile, on
            Sundays, if someone had something to say. He gives you his crampons, to show that he means the
            first part.
          effects: [{flag: automaton-hob-softened}, {item: crampons}]
        failure:
          text: >
            He puts the hat back. The Idle, who are fond of him, see you off with easels.
          effects: [{harm: graze}, {standing: {automaton: -1}}]
      - id: secret
        label: Promise that you never saw him
        text: >
          He shares his lunch, and shows you how to lie on a bank. Twice he cuts a piece of cheese very small
          and passes it up over his shoulder.
        effects: [{supplies: 1}, {heal-all: light}]
      - id: cousin
        label: Sit down, and find out whose he is
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            Your mothers shared a mangle. As family, he can tell you what he never told the Doctor: all that
            he picked up in twenty years of lectures.
          effects: [{teach: lore}]
        failure:
          text: >
            You are cousins, and your side owes his side for a pig.
          effects: [{coin: -4}]

  - id: automaton-fare-dodgers
    kind: encounter
    title: Revenue Protection
    when: {flag: ferryman-insulted}
    tags: [authority]
    text: >
      Three figures in peaked caps have been behind you since morning, never hurrying. They are white to the
      thighs with salt. They have walked through a hedge, a pond and a cottage to keep the line straight.

      "You were abusive to the master of a vessel," says the first. "He has not sounded his whistle since. He
      is very well liked." Each raises a hand, and the punches open and shut.
    choices:
      - id: fight
        label: Refuse to be punched
        fight:
          foes: [ticket-inspector, ticket-inspector, ticket-inspector]
          won:
            text: >
              The last one, lying down, issues you with a pass, since it is plain that you cannot be stopped.
            effects: [{coin: 4}, {standing: {automaton: -1}}]
      - id: sorry
        label: Buy a season ticket, with a note for him
        cost: {coin: 6}
        text: >
          You write that it was a fine boat and a smooth crossing. They read it over, and turn about. Long
          after, on a still evening, you think you hear a whistle.
        effects: [{standing: {automaton: 1}}]
      - id: colour
        label: Be sorry, in a colour they can check
        when: {heritage: lacertilian}
        check: {skill: true-colours}
        success:
          text: >
            {hero} thinks of the little boat, and goes slate blue to the tail. They match it against a card,
            and waive the penalty.
        failure:
          text: >
            {hero} thinks of the little boat, and goes the yellow of helpless laughter. The hole is neat, and
            star-shaped.
          effects: [{harm: serious}]

  - id: automaton-hats
    kind: encounter
    title: Lost Hats
    when:
      any: [{flag: automaton-sleepers-spent}, {flag: automaton-room-abandoned}]
      done: automaton-high-water
    text: >
      A handcart is coming up the road, piled with hats. The Automaton between the shafts has a duster in her
      belt. She was the caretaker of the Waiting Room, and she knows who you are.

      "I have the notes," she says. "How they each liked to be woken. It seems a waste, so I am asking people
      to take one and do it for somebody else." She holds out a bowler.
    choices:
      - id: take
        label: Take one, and do as it says
        text: >
          It says, "Open a window first, and let me hear it for myself." You do that for each other from then
          on, with the tent flap. It makes for slow mornings.
        effects: [{haste: -2}, {standing: {automaton: 1}}, {grit: 1}]
      - id: all
        label: Pull her cart, and help hand them all out
        cost: {days: 1}
        text: >
          You go from farm to farm. At dawn there is a whole valley being woken with a hand on the shoulder,
          or a hummed tune, or the words "No hurry". She listens from the hill.
        effects:
          - {standing: {automaton: 2}}
          - {condition-all: inspired}
          - {deed: "You gave away the sleepers' hats, and the notes that were in them."}
      - id: defend
        label: Tell her why it had to be done
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero} gets to the end without looking away. "Yes," she says. "I thought it would be something
            like that." It is easier to carry for having been said.
          effects: [{teach: nerve}]
        failure:
          text: >
            While {hero} talks she goes on taking out hats, and saying the names.
          effects: [{condition-all: shaken}]

  - id: automaton-kingpin
    kind: encounter
    title: The Pin
    when: {doom: 55}
    tags: [cosmos, height, crowd]
    text: >
      The bolts have all backed out of the bridge, and it is still up. An Automaton has put his arm through
      the hole where the kingpin was. Refugee carts have been crossing over him for four days, and the arm is
      drawn out as thin as a poker.

      "Please have your children ready," he says. "This service will end shortly." There are a dozen carts to
      go, and you are behind them.
    choices:
      - id: hurry
        label: Make them drop their goods and run
        check: {skill: intimidation, timed: true}
        success:
          text: >
            You drive them over like geese, and come last. "Thank you for travelling," he says. The bridge and
            he go down together.
          effects: [{standing: {clurian: 1}}]
        failure:
          text: >
            One man goes back for a clock. You are on the span with him when it opens, and climb out of the
            gorge carrying him.
          effects: [{harm-all: light}, {haste: -2}]
      - id: relieve
        label: Put your own arm in, and let him out
        when: {heritage: automaton}
        check: {skill: iron-frame}
        success:
          text: >
            {hero} takes the weight, and twelve carts, and jumps for it. He is waiting on the far side,
            unbuckling his belt with the hand that still works.
          effects: [{item: force-belt}, {harm: light}, {deed: "You took a turn as the kingpin of a bridge."}]
        failure:
          text: >
            Everybody gets across. {hero}'s arm has to be fetched from the river.
          effects: [{harm: grave}, {standing: {automaton: 1}}]
      - id: weld
        label: Weld the span with a month of heartbeats
        when: {heritage: xagzan}
        cost: {harm: light}
        text: >
          The iron runs white, and there is nothing left in it to unfasten. He is part of it now from the
          shoulder down, and says that he has always wanted a permanent position.
        effects: [{standing: {automaton: 1, clurian: 1}}]
      - id: push
        label: Push to the front, and cross while it lasts
        text: >
          He says "Mind the step" to you as he has to everyone. You are a mile on when you hear it go, and you
          do not know how many carts that was.
        effects: [{haste: 2}, {standing: {clurian: -1}}, {deed: "You jumped the queue at a failing bridge."}]
