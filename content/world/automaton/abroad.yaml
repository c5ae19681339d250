# Automatons far from the Ebb, and old acquaintances who have run into them.
scenes:
  - id: automaton-last-letter
    kind: encounter
    title: Insufficient Address
    weight: 4
    cast: [postie]
    tags: [secret, insult]
    text: >
      An Automaton postwoman, dented all over, is picking herself up from where the last traveller threw her. "This
      Side Up, Dead Letters. Three centuries ago nine delegates voted on the fate of the world. One left the paper
      blank, the vote was tied, and nothing has been decided since. It is now the worst thing that you can call
      anyone." She holds up one brown envelope. "I cannot go off duty until this is delivered. Excuse me. Are you
      the Blank?"
    choices:
      - id: wording
        label: Teach her a way to ask without being hit
        check: {skill: customs}
        success:
          text: >
            {hero} suggests "Might you take this in for a friend?" She tries it on a carter, who goes white, says
            no, and does not hit her. In her delight she tells you all the news of her round.
          effects: [{flag: postie-helped}, {rumour: 2}]
        failure:
          text: >
            {hero} demonstrates on a passing carter. He knows what he is being called, however it is put, and he has
            a whip. She is touched that you tried.
          effects: [{harm: light}, {flag: postie-helped}]
      - id: dents
        label: Stop and knock out her dents
        text: >
          It takes hours, and she knows who gave her each one. "They all look behind them first," she remarks.
          "Every people. I have often wondered why." She lets you have a parcel that has lost its label.
        effects: [{flag: postie-helped}, {haste: -1}, {loot: common}]
      - id: steam
        label: Rob her bag, and read the letter
        check: {skill: stealing, difficulty: difficult}
        effects: [{flag: postie-robbed}]
        success:
          text: >
            You have read "It was all of" when she snatches the letter back and runs, with both arms round it. She
            leaves you holding the postal orders.
          effects: [{coin: 9}]
        failure:
          text: >
            The bag shuts on {hero} like a bear trap. Before she opens it again she franks the culprit, indelibly,
            TAMPERED.
          effects: [{harm: graze}, {condition: marked}]

  - id: automaton-marge-customs
    kind: encounter
    title: A Willing Signature
    when: {met: marge}
    cast: [marge]
    tags: [authority, bargain]
    text: >
      Purser Marge Dubrowski has spent her life seeking someone to sign for the delivery of the world. Now
      someone will. The Receiver's lawyer, an Automaton with a pen for each finger, has set up a desk in her
      path, with a bailiff's cudgel to enforce it. Whoever signs will own every lock and gate that the
      haulage firm built.

      "I know who he works for," Marge tells you. She is crying. "I'm just so tired." She holds out the
      docket.
    also:
      - when: {flag: marge-refused}
        text: >
          "You wouldn't," she adds. "I did ask you first."
    choices:
      - id: smuggle
        label: Persuade her to carry it a while longer
        check: {skill: persuasion}
        success:
          text: >
            {hero} asks if her mother carried it all those years for this. Marge snatches it from under the
            nib, and kicks her scooter into life. The lawyer must go back and report.
          effects: [{rival: 2}, {standing: {tellurian: 1}}]
        failure:
          text: >
            She has heard enough about duty. He signs the top copy before she thinks better and tears it away,
            and that is enough to open some doors.
          effects: [{rival: -2}]
      - id: duty
        label: Overturn the desk, and fight the bailiffs
        fight:
          foes: [bailiff, writ-server]
          range: close
          won:
            text: >
              The lawyer flees, dripping ink. Marge does not thank you. She buttons the docket back into her
              jacket, and hands you a form from his spilled case.
            effects: [{item: notice-of-appeal}]
      - id: side
        label: Show him that the signer owes the overtime
        when: {heritage: great-brain}
        check: {skill: deduction}
        success:
          text: >
            {hero} works out a thousand years of crew wages aloud, and runs a fever doing it. The lawyer caps
            his fingers one by one. His master will be days checking the figure.
          effects: [{rival: 4}, {condition: fevered}]
        failure:
          text: >
            {hero} drops a nought, and the lawyer finds the sum quite reasonable. He has the top copy signed
            before Marge takes fright and bolts with the rest.
          effects: [{rival: -2}]
      - id: witness
        label: Witness it, and take the lawyer's fee
        text: >
          He signs the top copy, and pays you. Marge sleeps for an hour, smiling. Then she wakes, sees what
          she has done, and rides off with the other two copies, to find someone better.
        effects: [{coin: 10}, {rival: -3}]

  - id: automaton-mub-crane
    kind: encounter
    title: A Steady Influence
    when: {met: mub}
    cast: [mub]
    tags: [child, height]
    text: >
      "I've got one, I've got one!" Mub, the toad child who was interviewing for a parent, is high overhead in the
      bucket of a walking crane. "He's tall and he never shouts!"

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
            The bucket opens as {hero} reaches it, and both go down into the quarry. Mub lands on top, and says that
            she will be marking him down for that.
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
        label: Let him drop her, on to your provisions
        text: >
          She comes down on the provisions. The crane walks off, with the air of a job well done. "He's only
          gone to get something," says Mub, and sits down to watch the road.
        effects: [{supplies: -2}]

  - id: automaton-hob-found
    kind: encounter
    title: Furniture at Leisure
    when: {met: quintillibus, not: {at: sea}}
    text: >
      Some Automatons on holiday are sketching the view. Among them lies a broad Clurian, with a flat place worn on
      each shoulder and a hat over his face. This is Hob Tuckett, the runaway bearer for whom Doctor Quintillibus is
      searching the world by wheelbarrow.

      "I've been looking at clouds," he says. "Twenty years I couldn't tip my head back. You've seen the Doctor, I
      can tell. Is he keeping cool? No, don't. Don't tell me."
    also:
      - when: {flag: quintillibus-tipped}
        text: >
          He is looking hard at your purse. He sewed it himself.
    choices:
      - id: barrow
        label: Talk him into hearing the Doctor out
        check: {skill: persuasion}
        success:
          text: >
            {hero} describes the wheelbarrow. "On cobbles?" says Hob, sitting up. He won't go back. But he might be
            at a certain stile, on Sundays, if someone had something to say. He gives you his crampons, to show that
            he has retired.
          effects: [{flag: automaton-hob-softened}, {item: crampons}]
        failure:
          text: >
            He pulls the hat down and starts to cry under it. The Automatons, who are fond of him, see you off with
            easels.
          effects: [{harm: graze}, {standing: {automaton: -1}}]
      - id: secret
        label: Promise that you never saw him
        text: >
          He shares his lunch, and shows you how to lie down and do nothing. Twice he cuts a piece of cheese very
          small and passes it up over his shoulder.
        effects: [{supplies: 1}, {heal-all: light}]
      - id: restore
        label: Give him the Doctor's purse to take back
        when: {flag: quintillibus-tipped}
        cost: {coin: 7}
        text: >
          "You left him WHERE?" Hob is up and running before you have finished. "I'm only getting him out," he
          shouts back. "I'm not stopping!"
        effects: [{flag: automaton-hob-softened}, {standing: {great-brain: 1}}]
      - id: cousin
        label: Claim kin, and ask what he learned at Ibid
        when: {heritage: clurian}
        check: {skill: cousinry}
        success:
          text: >
            Your mothers shared a mangle. As family, he can tell {hero} what he never told the Doctor: all that he
            picked up in twenty years of lectures.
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
      Peaked caps have been behind you since morning, never hurrying. Under them are ticket inspectors, white to
      the thighs with salt, who have walked through a cottage to keep the line straight.

      "You were abusive to the master of the salt ferry," says the first. "He has not sounded his whistle since. He
      is very well liked." Each raises a hand, and the punches open and shut.
    choices:
      - id: fight
        label: Fight the inspectors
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
        label: Show them that you are truly sorry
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
      A handcart is coming up the road, piled with hats. The Automaton between the shafts has a duster in her belt.
      She was the caretaker of the Waiting Room, whose five hundred sleepers did not survive your defence of the
      harbour.

      "I have the notes," she says. "How they each liked to be woken. It seems a waste, so I am asking people
      to take one and do it for somebody else." She holds out a bowler.
    choices:
      - id: take
        label: Take one hat, and do as its note says
        text: >
          It says, "Open a window first, and let me hear it for myself." She waits the night to see it done, with
          your tent flap, and crosses off one name. It makes for a late start.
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
    when: {doom: 55, not: {any: [{at: sea}, {vehicle: sky-ship}]}}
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
