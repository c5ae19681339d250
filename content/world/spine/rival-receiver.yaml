# The Receiver on the road: from first meeting to the doubt that can end the finale without a fight.
scenes:
  - id: spine-inventory
    kind: encounter
    title: The Inventory
    when: {day: 3}
    weight: 5
    cast: [receiver]
    tags: [sorcery]
    text: >
      Everything here has a ticket on it, down to the stones. At the end of the row a stooped
      sorcerer in a frost-burnt overcoat is tying one to a refugee's handcart, and another to the
      refugee. The tickets all say ABANDON. It is the Receiver, your rival for the pieces, taking
      stock.

      "Ah, the other party," he says. "I had hoped we might..." He stops, lays two fingers on his
      chest, and counts. For these few seconds he has forgotten that you exist.
    effects: [{flag: receiver-met}]
    choices:
      - id: shoot
        label: Shoot him while he counts
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            He has to stop the shot an inch from his coat, and it costs him a month of life. "Quite
            right," he says, grey in the face, and goes home to lie down.
          effects: [{rival: 5}, {deed: "You fired on the Receiver while he was counting."}]
        failure:
          text: >
            The shot slows, turns round, and goes back the way it came. He has not looked up.
            "Seventeen," he says. "Excuse me. You were saying?"
          effects: [{harm: serious}]
      - id: wait
        label: Wait, and ask what he is counting
        text: >
          "My wife. We exchanged hearts, as one does. She is at home on Xag, where the sun has gone
          out, and she is getting slower." He gives the ticket a last tug. "So I shall be taking
          yours." You have lost the best of the morning.
        effects: [{flag: spine-heard-of-imm}, {haste: -1}]
      - id: book
        label: Lift the notebook from his overcoat
        check: {skill: stealing}
        success:
          text: >
            The pocket is so cold that it burns. The notebook lists everything in the district worth
            having, in a beautiful hand.
          effects: [{rumour: 2}, {rival: 2}]
        failure:
          text: >
            {hero}'s hand comes out white to the wrist, with a ticket on it.
          effects: [{condition: chilled}, {harm: graze}]
      - id: count
        label: Count with him, as a neighbour would
        when: {heritage: xagzan}
        text: >
          {hero} takes his other wrist and keeps the tally. Nobody has done that for him since he
          left. "Imm," he says, by way of introduction, and before he goes he puts off an
          appointment.
        effects: [{flag: spine-heard-of-imm}, {rival: 2}]

  - id: spine-missed-beat
    kind: camp
    title: A Missed Beat
    when: {flag: receiver-met, pieces: 1}
    weight: 3
    cast: [receiver]
    text: >
      Someone falls over your tent rope. It is the Receiver, hatless, with his shirt torn open. He
      must have seen the fire.

      "It has stopped," he says. "My wife's heart. I carry it, here, and she is freezing on Xag. It
      has been two minutes. I only need it to be warm, please, I don't know what one does."

      His notebook has fallen in the ashes. He has not noticed.
    also:
      - when: {flag: zixa-handed-over}
        text: >
          Then he sees whose fire it is. "You gave my daughter to that mob," he says. He looks round
          at the dark for any other light, and there is none. "Please."
    choices:
      - id: press
        label: Get him flat, and work on the heart
        check: {skill: medicine, difficulty: routine}
        success: {goto: spine-missed-beat-after}
        failure:
          text: >
            It starts by itself, in the end, after {hero} has broken two of his ribs. He thanks you
            formally, and limps away. You do not sleep.
          effects: [{condition-all: weary}, {rival: 2}]
      - id: warm
        label: Burn your stores to warm him
        cost: {supplies: 3}
        text: >
          On go the lard, the sugar and the crate. You hold him as near the blaze as he can bear,
          while frost runs out of his coat.
        goto: spine-missed-beat-after
      - id: call
        label: Call to her, through the heart
        when: {heritage: grotto-kin}
        check: {skill: mind-touch, difficulty: routine}
        success:
          text: >
            Very far off there is a dark kitchen, and someone who has just decided to nod off.
            {hero} knocks on the table.
          goto: spine-missed-beat-after
        failure:
          text: >
            {hero} finds the cold of Xag, and nothing else. When the beat returns unaided, he
            snatches up his things and goes.
          effects: [{condition: chilled}]
      - id: notebook
        label: Read his plans while he lies there
        text: >
          You have reached next month when he gasps and begins to count. He sees what you are
          holding. "Yes," he says. "That is what I thought you people were."
        effects: [{rival: 6}, {rumour: 1}, {deed: "You read the Receiver's plans while his wife's heart stood still."}]
  - id: spine-missed-beat-after
    text: >
      His wife's heart beats. He lies listening to it until the fire is low.

      "This changes nothing," he says. "If I thought that your peoples could agree on anything, I
      might ask them for help. They have had three centuries. Show me three of them agreeing which
      way is up, and I shall reconsider." In the morning he has gone, and has paid for the firewood.
    effects: [{flag: spine-receiver-wager}, {coin: 3}, {deed: "You started Imm's heart again."}]

  - id: spine-one-bridge
    kind: encounter
    title: One Bridge
    when: {any: [{flag: spine-receiver-wager}, {flag: spine-heard-of-imm, pieces: 2}]}
    weight: 3
    cast: [receiver]
    tags: [crowd, height]
    text: >
      Three columns of refugees have reached one rope bridge: Clurians with carts, Anurans with
      churns of spawn, Lacertilians with eggs. Its knots are creeping. It will last if most of them
      hold the cables while a few cross, and nobody will be the ones who hold. Knives are out.

      On a rock above sits the Receiver, with his watch open. "I come here when I feel myself
      weakening," he says. "It reminds me that you people cannot agree on anything."
    choices:
      - id: talk
        label: Get them to carry each other's children
        check: {skill: persuasion}
        success:
          text: >
            Nobody drops a cable with their own eggs on the bridge in a stranger's arms. It works so
            well that they forget to stop.
          goto: spine-one-bridge-crossed
        failure:
          text: >
            They all rush it together. You spend the afternoon in the gorge, pulling out whom you
            can. The Receiver shuts his watch, and comes down to help.
          effects: [{harm-all: graze}, {haste: -2}]
      - id: hold
        label: Hold a cable, and shame them into helping
        cost: {days: 1}
        text: >
          You hold it alone until dusk, and look ridiculous. Then a Lacertilian boy takes hold
          behind you, and an Aunt, who will not be shown up by a lizard.
        goto: spine-one-bridge-crossed
      - id: cousins
        label: Prove that they are all related
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            It needs two adoptions and a godmother, but {hero} gets there. One cannot let family
            fall down a gorge.
          goto: spine-one-bridge-crossed
        failure:
          text: >
            {hero} uncovers a disputed will. The bridge falls, empty, during the fighting.
          effects: [{harm: light}, {haste: -1}]
      - id: first
        label: Push through and cross while it lasts
        text: >
          Your errand matters more than theirs. "Thank you," the Receiver calls, as you shove past.
          "That is a great help." You are a mile on when you hear the ropes go.
        effects: [{haste: 3}, {standing: {clurian: -1}}]
  - id: spine-one-bridge-crossed
    text: >
      The last Anuran is hauled over on the last rope, by all three peoples, swearing in unison. You
      look up at the rock. The Receiver is shaking his watch and holding it to his ear.

      "An isolated case," he says. But he takes out a paper, and you see him cross something out.
    effects: [{flag: receiver-doubts}, {deed: "You showed the Receiver three peoples on one rope."}]

  - id: spine-final-demand
    kind: encounter
    title: Final Demand
    when: {flag: receiver-met, pieces: 2, doom: 45, not: {flag: receiver-doubts}}
    cast: [receiver]
    tags: [sorcery, dark]
    text: >
      Night falls at ten in the morning, in a circle a mile across. Birds drop out of it like
      stones. The air begins to come down as a fine blue snow, and each breath has less in it.

      "This is Xag," says the Receiver, from no direction. "This is a mild day. I want you to know
      what you are voting for." Far off there is a thread of daylight. Something with half a body is
      padding between you and it.
    choices:
      - id: fight
        label: Cut your way to the daylight
        fight:
          foes: [gate-hound, leftover]
          won:
            text: >
              The dark tears like wet paper. He paid dearly for it, and you find the place where he
              sat down, and the flask he was too weak to open.
            effects: [{rival: 4}, {item: spare-beats}]
      - id: endure
        label: Endure it, and make him waste his life
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            Every second of this costs him an hour. {hero} stays awake, reciting the names of towns,
            until the Lamp comes through, and you hear an old man coughing.
          effects: [{rival: 6}, {grit: 1}]
        failure:
          text: >
            You wake in a ring of dead birds. Someone has spread a blanket over you, with a ticket
            on it.
          effects: [{harm-all: light}, {condition-all: chilled}]
      - id: witness
        label: Ask him to show you the rest of it
        cost: {harm: serious}
        text: >
          He shows {hero} the streets, the queues frozen at the fuel depots, a kitchen. The cold
          bites to the core. "Nobody has ever asked," he says, and the dark falters, as though he
          had lost his place.
        effects: [{flag: receiver-doubts}, {deed: "{hero} stood in the cold of Xag, and asked to see more."}]
      - id: taste
        label: Taste for the warm air, and follow it
        when: {heritage: lacertilian}
        check: {skill: taste-the-air}
        success:
          text: >
            Half asleep with cold, {hero} finds one thread of cut hay and reels you along it, round
            the beast and out on the far side.
          effects: [{haste: 2}]
        failure:
          text: >
            {hero}'s tongue freezes in the air. You drag seven feet of torpid warrior out by the
            tail.
          effects: [{harm: light}, {haste: -2}]

  - id: spine-removal-van
    kind: encounter
    title: The Removal Van
    when: {rival-pieces: 1}
    weight: 4
    tags: [treasure]
    text: >
      One of the Receiver's black wagons lies on its side, with its driver pinned underneath. The
      piece that he stole has gone ahead by air. This was following with the pay chest and the
      orders for the next theft. A sergeant of marines has his back under the axle, and is losing.
      His one private has seen you, and cannot decide between the wagon and her carbine.
    choices:
      - id: lift
        label: Help them lift, and hope for a favour
        check: {skill: might}
        success:
          text: >
            The driver slides out. The sergeant wipes his hands, and remarks to the sky that it
            would be a pity if those orders blew away. He holds them up until they do.
          effects: [{rival: 4}]
        failure:
          text: >
            The wagon slips, on to {hero}. The second heave frees you both, and the marines leave
            you their field dressing.
          effects: [{harm: light}, {item: bandages}]
      - id: rob
        label: Take the pay chest while they are busy
        fight:
          foes: [marine-sergeant, rocket-marine]
          ambush: band
          won:
            text: >
              The sergeant had to let go of the axle to fight you. You break open the chest, and try
              not to look at the driver's boots.
            effects: [{coin: 8}, {loot: fine}, {deed: "You robbed the Receiver's pay wagon, and its driver died of it."}]
      - id: lever
        label: Sell them a lever for a look at the map
        when: {heritage: great-brain}
        text: >
          {hero} withholds the sum until the driver's route map has been handed over. Then the
          private lifts the wagon with a tent pole and one hand. She spits before she leaves.
        effects: [{rumour: 1}, {survey: 3}]

  - id: spine-too-early
    kind: site
    title: Inquorate
    where: [governors-house]
    when: {not: {spare-pieces: 0}}
    tags: [machine]
    text: >
      "Ah," says the Governor, having counted you. "Not enough pieces. Never mind. Bring more than
      half of those that hum, and we can begin. Bring more than that, and I could do something
      handsome."

      A piston twitches, and rust sifts down. "I do not get many callers. If you had a moment, there
      is a place that I cannot reach."
    choices:
      - id: oil
        label: Oil the engine against the last day
        cost: {days: 1}
        text: >
          You go through it with a feather and a can. The Governor tells you when you are getting
          warmer. "I shall bear a good deal more for that," it says, "on the day."
        effects: [{clock: {spine-strain: -2}}, {deed: "You oiled the Governor."}]
      - id: tighten
        label: Climb up and tighten the main bearing
        check: {skill: machines}
        success:
          text: >
            {hero} gives the nut a quarter turn. The sigh blows the doors open, and far away the
            crack in the sky stops spreading for a night.
          effects: [{clock: {spine-strain: -1}}, {doom: -1}]
        failure:
          text: >
            It is a left-hand thread. The Governor, having caught {hero} on a piston, says that it
            was a natural mistake.
          effects: [{harm: light}]
      - id: minutes
        label: Look up the Receiver in the visitors' book
        text: >
          His name fills the last page, weekly. Under Remarks he has noted where he is going next.
          "He brings his own sandwiches," says the Governor. "I think he could be talked round, by
          anyone who showed him some peoples agreeing."
        effects: [{rival: 2}]
