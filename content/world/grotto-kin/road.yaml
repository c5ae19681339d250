# The roads of the Eaves.
scenes:
  - id: grotto-kin-hand-in-road
    kind: encounter
    title: The Hand
    where: [grotto-kin, mountains]
    text: >
      A hand sticks up out of the path. It is white, and blistered by the day. You take it for dead.
      Then it feels your tread, and spreads its fingers.

      Someone has built a little cairn beside it. On the cairn is scratched DO NOT.
    choices:
      - id: pull
        label: Take it and pull
        check: {skill: might, difficulty: average}
        success:
          text: >
            A boy comes up like a cork. His legs are covered in small bites. "Who wrote that?" he says,
            looking at the cairn. "It writes now?" He runs for home.
          effects: [{flag: grotto-kin-boy-pulled}, {standing: {grotto-kin: 1}}, {deed: "You pulled a boy out of a mountain path."}]
        failure:
          text: >
            Something below pulls harder. {hero} goes in to the shoulder, and gets the arm back skinned. The
            hand is gone.
          effects: [{harm: serious}]
      - id: hear
        label: Listen for what is on the other end
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            A boy. Below him, something long, using him as bait. {hero} stamps like a rockfall, and it lets
            go. He is up and running before you can speak.
          effects: [{flag: grotto-kin-boy-pulled}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} lays an ear to the path. Just under it, an ear is laid to {hero}'s. The hand sinks.
          effects: [{condition: shaken}]
      - id: round
        label: Obey the cairn, and go well round
        text: >
          It waves until you are out of sight.
        effects: [{haste: -1}, {flag: grotto-kin-boy-left}]

  - id: grotto-kin-echo-first
    kind: encounter
    title: The Early Echo
    where: [grotto-kin, mountains, badlands]
    tags: [height]
    text: >
      In this gorge the echo comes first. You hear a cough, and then {other} coughs. You hear "How odd,"
      and try not to say it.

      Ahead, the path crosses a rib of stone. From the far side come your footsteps, walking out onto it.
      Then a scrape. Then {hero}'s voice, going down.
    choices:
      - id: cross
        label: Cross anyway, and be ready
        check: {skill: athletics, difficulty: difficult}
        success:
          text: >
            {hero} slips, screams, and catches the edge. It is the pack that goes on down, with a kettle in it
            that sounds much like a voice.
          effects: [{haste: 2}, {supplies: -1}]
        failure:
          text: >
            It is just as you heard it. There is a ledge, luckily, after the part you heard.
          effects: [{harm: serious}]
      - id: pay
        label: Give the gorge its scream from here
        check: {skill: performance, difficulty: average}
        success:
          text: >
            {hero} scrapes a boot and howls, dying away nicely. The gorge is square with you. You cross.
          effects: [{haste: 2}]
        failure:
          text: >
            It is the wrong scream. The right one is still owed. You cross on your stomachs, and it takes
            hours.
          effects: [{haste: -2}, {condition: shaken}]
      - id: further
        label: Listen further ahead than the gorge can
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            After the scream comes a splash, and after the splash, "It's warm!" {hero} jumps. So do you all.
          effects: [{heal-all: light}, {foresee: 1}]
        failure:
          text: >
            Two futures at once are too many. {hero} has a nosebleed, and you go the long way.
          effects: [{harm: graze}, {haste: -1}]

  - id: grotto-kin-morel-supper
    kind: encounter
    title: A Light in the Window
    where: [fungus, grotto-kin]
    tags: [home, feast]
    text: >
      Between the stalks there is a lit window. It is the house where {hero} was small. The door is ajar.
      Supper is on.

      {other} sees a different house.

      You are all a good deal nearer than you were. Something cracks underfoot, like a basket. It is ribs.
    choices:
      - id: burn
        label: Attack your own front door
        fight:
          foes: [dream-morel, walking-puffball]
          range: close
          won:
            text: >
              It calls you by your pet names until the end. The earlier guests have left their purses.
            effects: [{coin: 6}, {supplies: 2}]
      - id: back
        label: Hold your breath and walk backwards
        check: {skill: endurance, difficulty: average, who: worst}
        success:
          text: >
            Someone comes to the window to watch you go. She has no face yet. She was not expecting to need
            one so soon.
        failure:
          text: >
            {hero} goes in and sits down. When you drag {hero} out, the chair comes too, by its roots.
          effects: [{harm: light}, {condition: poisoned}]
      - id: taste
        label: Follow the one thread of clean air
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            {hero} leads you out with closed eyes, by way of a dead pedlar and his pack.
          effects: [{loot: common}]
        failure:
          text: >
            It tastes of warm sand, and eggs. {hero} takes a deep breath.
          effects: [{condition: poisoned}]

  - id: grotto-kin-caught-by-dawn
    kind: encounter
    title: The Shadow of a Stone
    where: [grotto-kin, hills]
    text: >
      An old Kin woman is crouched behind a boulder, on a plate of the world's bare iron. She cannot sink
      through that. She has been edging round all morning, with the shadow.

      It is now the size of a tea towel. One of her feet is smoking.

      "I came up to see a bird," she says.
    choices:
      - id: run
        label: Carry her to the rocks at a run
        check: {skill: athletics, difficulty: average, timed: true}
        success:
          text: >
            She pours out of {hero}'s arms into the cliff. A hand comes back out, and draws you a map.
          effects: [{survey: 4}, {standing: {grotto-kin: 1}}]
        failure:
          text: >
            {hero} falls, and lies on top of her. She feels it anyway, and so you all feel it.
          effects: [{harm-all: graze}, {condition: dazzled}]
      - id: stand
        label: Stand over her until evening
        text: >
          You are a roof. About four, a wren comes. She thinks it is very well made. She tells you what
          lies under these hills.
        effects: [{haste: -2}, {reveal: the-packing}, {standing: {grotto-kin: 1}}]
      - id: cloud
        label: Drag a cloud across the Lamp
        when: {heritage: xagzan}
        cost: {harm: graze}
        text: >
          It costs {hero} a week of old age. She walks to the cliff, upright, looking about her. She leaves
          you her brooch.
        effects: [{coin: 6}, {standing: {grotto-kin: 1}}]

  - id: grotto-kin-listener
    kind: encounter
    title: The Listener
    where: [grotto-kin, fungus, mountains]
    tags: [secret, dark]
    text: >
      The path goes through a cutting. Halfway along, the rock speaks beside your ear. It says the thing
      that {hero} thought about {other} on Tuesday. It says only the first half.

      "Five coin," it says, "or I finish."

      On the other side, a knife is coming slowly out of the wall.
    choices:
      - id: pay
        label: Pay him to stop
        cost: {coin: 5}
        text: >
          The coins sink into the ground. "Thank you," he says. "I'll keep the rest safe."
        effects: [{flag: grotto-kin-listener-paid}]
      - id: finish
        label: Finish the sentence yourself
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            {other} takes it quietly, and has one to trade. The rock has nothing left to sell. It sulks, and
            lets you by.
          effects: [{grit: 1}]
        failure:
          text: >
            It sounds worse aloud. While you are shouting, a hand goes through your packs.
          effects: [{lose-gear: 1}]
      - id: fight
        label: Seize the knife arm and pull
        fight:
          foes: [mind-wringer, wall-lurker]
          range: close
          won:
            text: >
              Out of the rock, he is small and wet. He begs you to stop thinking that.
            effects: [{coin: 5}]
      - id: flood
        label: Let him hear everything you think
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} opens up, with footnotes. There is a thin cry. A purse drops out of the wall.
          effects: [{coin: 7}]
        failure:
          text: >
            He finds the error in {hero}'s thesis. He whispers the page number.
          effects: [{grit: -1}, {condition: shaken}]

  - id: grotto-kin-blind-herd
    kind: encounter
    title: The Crossing
    where: [grotto-kin, fungus]
    tags: [beast]
    text: >
      The birds stop. An antler comes out of the cliff on your left.

      Then the deer. They are white and eyeless, and tall as masts. They wade across the valley, knee-deep in
      the ground, and go into the cliff on your right. There are hundreds. They make no sound.

      A calf has come up too far. It has gone solid, and stands shivering on the grass.
    choices:
      - id: calm
        label: Calm it until it can sink again
        check: {skill: beasts, difficulty: average}
        success:
          text: >
            It goes down under {hero}'s hand like a sigh. The last hind waits for you. In her wake the cliff
            is soft, and you walk through the mountain.
          effects: [{haste: 3}]
        failure:
          text: >
            It bleats. The mother turns and walks through {hero}, slowly, lengthways.
          effects: [{harm: light}, {condition: chilled}]
      - id: kill
        label: Take it for meat
        text: >
          The whole herd stops. Every blind head comes round. They stay like that while you work, and they
          are still like that when you leave.
        effects: [{supplies: 3}, {flag: grotto-kin-calf-killed}]

  - id: grotto-kin-floor-gone
    kind: encounter
    title: Nothing Underneath
    where: [grotto-kin, mountains, hills]
    when: {doom: 50}
    tags: [cosmos, child]
    text: >
      A Kin family stands on a table, in a field. The father holds a baby over his head.

      "Our eldest went down to the cellar," he says. "There isn't one. It's a yard thick here. Then
      stars."

      They sink when they sleep. They have been awake for five days. The mother's feet are already in the
      tabletop.
    choices:
      - id: carry
        label: Carry them to thicker ground, table and all
        check: {skill: might, difficulty: average}
        success:
          text: >
            The turf booms under you like a drum. On good granite they drop out of sight, asleep. A purse
            floats up.
          effects: [{coin: 6}, {standing: {grotto-kin: 1}}, {deed: "You carried a sleepless family off the thin ground."}]
        failure:
          text: >
            {hero}'s leg goes through the field. It comes back white. You get them there, the slow way.
          effects: [{harm: light}, {condition: star-sick}, {standing: {grotto-kin: 1}}]
      - id: hold
        label: Hold their wrists while they sleep
        cost: {days: 1}
        text: >
          They hang from your hands all night, down through the ground. In the morning their feet are
          frosted. You did not let go of anyone.
        effects: [{standing: {grotto-kin: 2}}, {grit: 2}]
      - id: food
        label: Point them to the hills, and go on
        text: >
          He thanks you. When you look back, there is the table.
        effects: [{condition: shaken}]

  - id: grotto-kin-boy-returns
    kind: encounter
    title: Underfoot
    where: [grotto-kin, mountains, hills, plains, forest, badlands]
    when: {any: [{flag: grotto-kin-boy-pulled}, {flag: grotto-kin-boy-left}]}
    text: >
      There is a hand in the path again. This one is a woman's, and wears a ring. Ten yards on there is
      another. Then a dozen, like crocuses. Each has a cairn. Each cairn says PLEASE.

      It has followed you, and it has been practising. The ground between the hands is slowly rising.
    also:
      - when: {flag: grotto-kin-boy-left}
        text: >
          The nearest is small and blistered. It waves.
      - when: {flag: grotto-kin-boy-pulled}
        text: >
          A boy's head comes out of a rock. "I've tracked it all week," he says, and throws you something.
          "It hates that."
        effects: [{item: fire-egg}]
    choices:
      - id: fight
        label: Stamp, and bring it up
        fight:
          foes: [mud-gulper, grotto-kin-halfway]
          range: close
          won:
            text: >
              The hands grow on its back, on stalks. Some of them grew there. You collect the rings.
            effects: [{coin: 12}, {deed: "You killed the thing that fished with hands."}]
      - id: creep
        label: Pass between them without a footfall
        check: {skill: sneaking, difficulty: average}
        success:
          text: >
            The fingers comb the air by your ankles. You leave a stone rolling downhill, and the whole field
            goes after it.
        failure:
          text: >
            One gets {hero} by the heel. You cut it off. It does not bleed, and it does not let go until
            evening.
          effects: [{harm: light}, {condition: lamed}]
