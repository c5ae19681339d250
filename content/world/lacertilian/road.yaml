# Encounters on the Griddle and in country like it.
scenes:
  - id: lacertilian-skiff-joust
    kind: encounter
    title: The Lists
    where: [lacertilian, desert, salt-flats]
    weight: 3
    tags: [duel, wager]
    text: >
      Two sand-skiffs hang humming over a mile of raked sand. In one stands a warrior with a lance and a yard
      of green silk at her crest. The other is empty, and has been hosed out.

      "I am Chakkari, and I have unseated everyone who was willing! Ride one course. Knock me off, and keep
      the boat. Fall, and I take your purse."
    choices:
      - id: lance
        label: Ride for the skiff, lance to lance
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            The fins scream, the two shadows meet, and {hero}'s point takes her square on the buckle. She is
            cheering before she lands.
          goto: lacertilian-skiff-won
        failure: {text: "Her lance lifts {hero} clean out of the skiff, and she collects from your purse.", effects: [{harm: light}, {coin: -6}]}
      - id: fly
        label: Ride for the skiff, and outfly her
        check: {skill: piloting, difficulty: average}
        success:
          text: >
            At the last instant {hero} stands the boat on its side. The lance goes under, and the wash from
            the keel lifts her out like a cork.
          goto: lacertilian-skiff-won
        failure: {text: "{hero} swerves, and her lance is waiting there. She collects from your purse.", effects: [{harm: light}, {coin: -6}]}
      - id: afoot
        label: Fight her and her grooms for it, on foot
        fight:
          foes: [clan-duellist, painted-youth, painted-youth]
          range: close
          won: {text: "She has not walked in years, and her feet give out first.", goto: lacertilian-skiff-won}
      - id: rake
        label: Decline, and rake the course as forfeit
        text: >
          It is a long mile. She rides alongside, pointing out where you have missed a bit.
        effects: [{haste: -1}]

  - id: lacertilian-skiff-won
    text: >
      Chakkari ties her green silk to your tail fin. "Her name is Second Thoughts, and she pulls to the left.
      My brother will want to kill you. Do not take it personally."
    effects:
      - {vehicle: sand-skiff}
      - {flag: lacertilian-skiff-won}
      - {deed: "You won a sand-skiff from Chakkari of the Lists."}

  - id: lacertilian-cold-company
    kind: encounter
    title: Before Breakfast
    where: [lacertilian, desert, badlands]
    weight: 2
    tags: [beast]
    text: >
      A war party camped in this ravine, and the Lamp has not yet reached the bottom. Twenty warriors stand grey
      with frost, their swords half drawn. They cannot move until they warm. Bald wild dogs are trotting among them,
      choosing. One has begun on the captain's foot.

      Her eye rolls round to you. The line of sunlight is still a long way up the wall.
    choices:
      - id: stand
        label: Hold off the pack until the light comes
        fight:
          foes: [dune-yapper, dune-yapper, dune-yapper]
          range: close
          won:
            text: >
              The light touches the captain, and her sword finishes coming out. "I am Zekkit," she says, "and
              I owe you twenty lives, less a toe."
            effects: [{flag: lacertilian-zekkit-saved}, {deed: "You stood over twenty frozen warriors until sunrise."}]
      - id: mirror
        label: Climb up, and flash the Lamp down on them
        check: {skill: mountains, difficulty: average, timed: true}
        success:
          text: >
            {hero} angles a shield from the rim. The spot falls on Captain Zekkit, who thaws from the top,
            roaring, and kicks a yapper over the horizon.
          effects: [{flag: lacertilian-zekkit-saved}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            The climb takes too long. Seventeen of them wake, and you help to bury what the pack left of the
            others.
          effects: [{haste: -2}]
      - id: rob
        label: Take their purses, since they cannot object
        text: >
          It is like picking fruit. They can all see you perfectly well.
        effects: [{coin: 12}, {standing: {lacertilian: -2}}, {flag: lacertilian-zekkit-robbed}]

  - id: lacertilian-pennant
    kind: encounter
    title: The Pennant
    where: [desert, badlands]
    tags: [beast, child]
    text: >
      A lance is moving along behind the next dune, with a rag fluttering from its tip. Then the rag calls for
      its mother.

      The scorpion comes over the crest. It has hooked a goatherd through the back of his shirt, twelve feet
      up, and is taking him home for later. Its burrow is a stone's throw ahead.
    choices:
      - id: charge
        label: Get between it and the burrow
        fight:
          foes: [lance-scorpion]
          range: close
          won:
            text: >
              The sting sinks slowly, and sets him on his feet. His clan kill a goat for you, and show you a way
              through the dunes, past a kneeling giant that has never been looted.
            effects: [{supplies: 2}, {haste: 2}, {reveal: kneeling-colossus}]
      - id: leap
        label: Jump, and pluck him off in passing
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: routine}
        success:
          text: >
            {hero} crosses the sky with a boy under one arm. The scorpion goes below, proudly flying a shirt.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}]
        failure:
          text: >
            {hero} knocks him loose, and takes his place for as long as it takes a belt to break.
          effects: [{harm: light}, {condition: poisoned}]
      - id: shoot
        label: Shoot through the shirt
        check: {skill: shooting, difficulty: difficult}
        success:
          text: >
            He drops, rolls and runs. He tells everyone that he was only mostly terrified.
          effects: [{standing: {lacertilian: 1}}]
        failure:
          text: >
            You hit the sting. It flings the boy into a dune, and comes to find out who did that.
          fight: {foes: [lance-scorpion], ambush: foes}

  - id: lacertilian-glass-wind
    kind: encounter
    title: The Flaying Wind
    where: [desert, glass, lacertilian]
    text: >
      The horizon begins to glitter, and there comes a sound like a chandelier being dragged. The wind has got
      into an old dragon trail and picked up the glass. A drommet, running ahead of it, is overtaken, and goes
      on for several strides as a diagram.
    choices:
      - id: dig
        label: Dig in under the lee of a dune
        check: {skill: wastes, difficulty: average, timed: true}
        success:
          text: >
            It passes over like a saw. When you climb out, it has stripped the sand from an ancient camp, and
            polished everything in it.
          effects: [{loot: common}]
        failure: {text: "The dune is taken off you a layer at a time.", effects: [{harm-all: light}]}
      - id: outrun
        label: Run for the rocks
        check: {skill: athletics, difficulty: routine, who: worst}
        success: {text: "You dive behind the rocks with the glass hissing at your backs. At least it chased you the right way.", effects: [{haste: 1}]}
        failure: {text: "The wind catches {hero} short of the rocks, and shreds a pack and much that was under it.", effects: [{harm: light}, {supplies: -2}]}
      - id: brace
        label: Stand over the others, and take it
        when: {heritage: automaton}
        check: {skill: iron-frame, difficulty: routine}
        success:
          text: >
            For ten minutes {hero} is the centre of a fountain of sparks, and comes out as bright as a new
            kettle.
          effects: [{condition: celebrated}]
        failure: {text: "The glass finds every joint, though nothing behind {hero} is scratched.", effects: [{harm: serious}]}

  - id: lacertilian-dead-mans-well
    kind: encounter
    title: The Lid of the Well
    where: [lacertilian, desert, badlands]
    tags: [water, oath, corpse]
    text: >
      A warrior sits on the lid of the only well for miles, with a sabre across his knees. He has been dead
      about a week. Round him a caravan is perishing of thirst, for he swore that none should drink until he
      was relieved, and he has not been beaten.

      "He was my father," croaks the caravan's leader. "I will cut down anyone who shoves him."
    choices:
      - id: relieve
        label: Relieve him, with the proper words
        check: {skill: customs, difficulty: average}
        success:
          text: >
            "The water is all present," says {hero}. "Go and get warm." The sabre slides off his knees. You
            are given the first bucket.
          effects: [{supplies: 3}, {standing: {lacertilian: 1}}]
        failure:
          text: >
            You have used the long form. They drink, and you are bound to sit on the lid until dark.
          effects: [{haste: -2}]
      - id: listen
        label: Listen for where else the water runs
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            Six paces behind him, {hero} taps the ground. They dig, and drink, and leave him undefeated.
          effects: [{supplies: 2}, {standing: {lacertilian: 1}}]
        failure: {text: "They find it at the fourth hole. {hero} has been all day in the glare.", effects: [{harm: light}]}
      - id: shove
        label: Shove him off, and fight his daughter
        text: >
          He weighs no more than a basket. "Thank you," whispers his daughter, and draws.
        effects: [{supplies: 3}]
        fight: {foes: [clan-duellist], range: close}

  - id: lacertilian-old-sun
    kind: encounter
    title: The Sand Tide
    where: [desert, lacertilian]
    tags: [relic, treasure]
    text: >
      The dunes are moving off in one direction, like cattle, and leaving a city behind them. Green bronze roofs
      come up, then streets, then a temple with its doors ajar. An old pilgrim is already hobbling down the steps.
      "It is uncovered for one hour in a lifetime," she says. "I was five, and I let go of my mother's hand just
      there." On the far side of the hollow, the next dunes are coming in.
    choices:
      - id: walk
        label: Go down with her, and get her out in time
        check: {skill: endurance, timed: true}
        success:
          text: >
            Her mother is in a doorway, dry and whole, with one arm still stretched out. The pilgrim takes the hand,
            briefly. Then {hero} hauls her up the steps with the sand pouring in behind.
          effects: [{standing: {lacertilian: 1}}, {condition: inspired}, {deed: "You took a pilgrim into the buried city, and brought her out again."}]
        failure:
          text: >
            She finds the hand, and will not let go of it twice. {hero} pulls at her until the street fills, and has
            to be dug out alone.
          effects: [{harm: light}, {condition: shaken}]
      - id: temple
        label: Race for the temple treasury
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} snatches from the altar without stopping, and comes back over the roofs as they go under. There
            is no sign of the pilgrim.
          effects: [{loot: fine}, {coin: 4}]
        failure:
          text: >
            The dune arrives while {hero} is inside. The way out is through the top of the dome, with nothing, under
            a great weight of sand.
          effects: [{harm: serious}]
      - id: keep
        label: Hold her back until it is buried again
        text: >
          She fights you, and then she watches it go. She throws her bread and water at your feet, and will not tell
          you her name.
        effects: [{supplies: 2}]

  - id: lacertilian-first-liars
    kind: encounter
    title: Beginners
    where: [lacertilian, badlands]
    text: >
      "The bridge ahead is perfectly safe," says a youth painted all over with Sincerity.

      "There is nobody behind that rock," says a second.

      "We are not going to rob you," says the rock. They are breathless with their own cunning. The sabres,
      however, are real, and were put into their hands at the age of three.
    choices:
      - id: outlie
        label: Show them how it is really done
        check: {skill: deceit, difficulty: routine}
        success:
          text: >
            {hero} mentions that their mothers are just behind you. It has not occurred to them that other
            people can do it too. They leave the paint.
          effects: [{item: face-paint}]
        failure:
          text: >
            "That was one!" cries the rock. "They did one at us!" They are deeply shocked.
          fight: {foes: [painted-youth, painted-youth, painted-youth], range: close}
      - id: sense
        label: Take it all backwards, and ask the way
        when: {heritage: clurian}
        check: {skill: horse-sense, difficulty: routine}
        success:
          text: >
            {hero} asks where they have not hidden their takings, and which is the longest road. They are glad
            to mislead you.
          effects: [{coin: 5}, {haste: 1}]
        failure: {text: "One of them gets muddled and tells the truth, about the bridge.", effects: [{harm: light}]}
      - id: thrash
        label: Draw, and teach them some manners
        fight: {foes: [painted-youth, painted-youth, painted-youth], range: close, ambush: band}

  - id: lacertilian-last-charge
    kind: encounter
    title: The Charge of the Ninth Ledge
    where: [lacertilian, desert, badlands]
    when: {doom: 50}
    weight: 3
    tags: [cosmos, oath]
    text: >
      Three hundred lancers are drawn up facing the edge of the world. Their buckles have all come undone, and
      they have tied their armour on with their tails. Ahead of them the ground is lifting into green stars.

      "It has taken our land, and declined our challenge," says their marshal. "So we shall go to it." The
      rear rank are hardly out of the egg. Every one of them is yellow with fear, and not one has moved.
    choices:
      - id: dissuade
        label: Talk them out of the charge
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            {hero} speaks of roads full of children, with nobody to guard them. The marshal weeps with rage,
            and gives the order to wheel. They pin the edge down with their lances as they go.
          effects: [{doom: -1}, {standing: {lacertilian: 1}}, {deed: "You turned back the charge of the Ninth Ledge."}]
        failure:
          text: >
            He hears you out, and lowers his arm. They are up there yet, at full gallop, furred with frost.
          effects: [{condition-all: shaken}]
      - id: young
        label: Hire the rear rank as an escort
        cost: {coin: 8}
        text: >
          A contract is a contract, says the marshal, and grips your hand until it cracks. The young ones
          march you inland very fast, and do not turn round at the trumpet.
        effects: [{haste: 3}, {deed: "You hired the children out of the Ninth Ledge's last charge."}]
      - id: witness
        label: Let them charge, and bear witness
        text: >
          They go off the edge in perfect line, and for a moment it seems that the stars give ground. You have
          the number. He has left you his second sword.
        effects: [{item: noon-sword}, {haste: -2}]
