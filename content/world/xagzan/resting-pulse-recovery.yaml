# Winning the Pendulum back from Lost Property.
scenes:
  - id: xagzan-pulse-shelves
    kind: quest
    title: Signs of Life
    tags: [dark, machine]
    text: >
      Mister Sundries has the Pendulum somewhere in here, and does not answer the bell. Behind the
      counter, the whole warehouse is beating. Every arm on every shelf clenches and opens; the wigs rise
      and fall; a rack of faces blushes once a second. It grows stronger towards the back, where the aisle
      narrows, and the hands on either side can just about meet.
    again: >
      The shelves are still beating. The hands have been moved closer together.
    choices:
      - id: hack
        label: Hack a way down the aisle
        fight:
          foes: [spare-hand, spare-hand, spare-hand, spare-hand]
          range: close
          won:
            text: >
              You wade out of the far end with fingers still hooked in your clothes.
            goto: xagzan-pulse-sundries
          lost:
            text: >
              You are passed from hand to hand, ticketed, and put out with the unclaimed.
            effects: [{days: 1}, {lose-gear: 1}]
          fled:
            text: >
              You go back over the counter, and the bell rings as you land.
      - id: time
        label: Move only between the beats
        check: {skill: athletics, difficulty: very-difficult}
        success:
          text: >
            Step, and freeze. Step, and freeze. Three hundred fists close on the places where you have
            been.
          goto: xagzan-pulse-sundries
        failure:
          text: >
            It skips one. {hero} is taken by the throat and both ankles, and you are until dark prising
            them off.
          effects: [{harm: serious}]
      - id: call
        label: Call Mister Sundries, as a friend
        when: {flag: sundries-turned}
        text: >
          The hands draw back and fold themselves. "Come through," says a small voice. "I have done
          something silly."
        goto: xagzan-pulse-sundries
      - id: unscrew
        label: Unscrew the hands, one shelf at a time
        cost: {days: 2, harm: light}
        text: >
          Each has to be held down and taken off at the wrist while its neighbours claw at {hero}. By the
          second night you have cleared a lane.
        goto: xagzan-pulse-sundries

  - id: xagzan-pulse-sundries
    text: >
      Mister Sundries, who never had a pulse, sits on a trunk with his chest unbolted and the Pendulum
      hung inside it. He has two fingers on a wrist that was once a policeman's.

      "Seventy-two," says Mister Sundries. "And when I heard you coming, I made believe it was eighty. Is
      this what it's like? All the time?"
    again: >
      Mister Sundries has bolted his chest shut, and is listening to it.
    also:
      - when: {not: {flag: sundries-turned}}
        text: >
          His other hand is feeling along the shelf for a cleaver.
    choices:
      - id: cut
        label: Cut it out of him
        fight:
          foes: [sundries, spare-hand, spare-hand]
          range: close
          won:
            text: >
              He comes apart, and the parts make off under the shelves. The chest is left on the floor,
              rocking.
            goto: xagzan-pulse-regained
          lost:
            text: >
              He takes your pulses, one after another, for comparison. Then he has you dragged outside.
            effects: [{days: 1}]
          fled:
            text: >
              The beat follows you a long way over the sand.
      - id: end
        label: Tell him what it is like when one stops
        check: {skill: intimidation, difficulty: very-difficult}
        success:
          text: >
            {hero} explains that every beat is one fewer. He had not thought of that. He tears the thing
            out and throws it from him.
          goto: xagzan-pulse-regained
        failure:
          text: >
            "Ninety," he breathes. "Oh, do go on." He uses a cleaver on {hero}, to see whether he can
            reach a hundred.
          effects: [{harm: serious}]
      - id: lend
        label: Trade him a year of real heartbeats
        cost: {harm: grave, days: 2}
        text: >
          He has the apparatus, on a top shelf. It takes two days to fill the bottle from {hero}, and he
          holds it to his ear the whole time.
        goto: xagzan-pulse-regained
      - id: entreat
        label: Remind him that it is not his own
        when: {flag: sundries-turned}
        text: >
          "No," he says. "I can tell the difference, now. That's your fault." He has one more minute of
          it, and unhooks it himself.
        goto: xagzan-pulse-regained

  - id: xagzan-pulse-regained
    text: >
      All down the warehouse the hands fall open. A ticket is tied to the Pendulum, and he has filled it
      in honestly. Under FOUND IN he has put "a room of widows, keeping sixty hearts going in jars". Under
      REMARKS, "They did not last the week."
    effects:
      - {flag: xagzan-hearts-stopped}
      - {deed: "You took the Pendulum out of Mister Sundries' chest."}
      - {complete: xagzan-resting-pulse}
