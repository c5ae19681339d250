# Winning the Needle back from Lost Property.
scenes:
  - id: mantic-needle-counter
    kind: quest
    title: Seen Coming
    tags: [machine, dark]
    text: >
      Your names are on tickets, laid out along the counter. Beyond it Mister Sundries has hung the stolen
      Needle from the roof by a hair, and set his spare hands to watch where it points. Whichever aisle
      you think of taking, it swings there first, and you hear a pattering as they go to wait.
    again: >
      Fresh tickets have been laid out, with today's date. The Needle is pointing at the door as you open
      it.
    also:
      - when: {flag: sundries-turned}
        text: >
          "I took it before we were friends," he calls from the dark. "I can't seem to stop asking it
          things."
    choices:
      - id: anyway
        label: Walk into the ambush
        fight:
          foes: [spare-hand, spare-hand, spare-hand, spare-hand]
          range: close
          ambush: foes
          won:
            text: >
              They knew just where you would be, and it has done them no good.
            goto: mantic-needle-duel
          lost:
            text: >
              There is a shelf ready for each of you. It is a day before you can work the string loose.
            effects: [{days: 1}]
          fled:
            text: >
              One of them is already holding the door.
      - id: blank
        label: Baffle the Needle by deciding nothing
        check: {skill: nerve, difficulty: very-difficult}
        success:
          text: >
            {hero} drifts through the dark like a weed in a current. The Needle wanders, and the hands run
            to and fro until they are exhausted.
          goto: mantic-needle-duel
        failure:
          text: >
            Halfway along, {hero} thinks of turning left. The hands are waiting there with a flat iron,
            and throw you out.
          effects: [{harm: serious}]
      - id: friend
        label: Ring the bell, and mean no harm
        when: {flag: sundries-turned}
        text: >
          The Needle considers you, and points to the kettle. The hands go off to fill it.
        goto: mantic-needle-duel
      - id: shelved
        label: Hand yourselves in as lost property
        cost: {days: 2}
        text: >
          You are ticketed and put on a shelf. For two days nothing happens next, and the Needle loses
          interest. When the hands go off to be oiled, you climb down behind their master.
        effects: [{condition-all: weary}]
        goto: mantic-needle-duel

  - id: mantic-needle-duel
    text: >
      He snaps the hair and takes the Needle by its blunt end, like a foil. It drags his arm into each
      parry before you have thought of the thrust.

      "I have asked it which of me comes next," says Mister Sundries, in the keeper's voice. "It just goes
      round and round."
    again: >
      Mister Sundries is on guard already, a little to the left of where you meant to come in.
    choices:
      - id: fight
        label: Attack faster than the Needle can point
        fight:
          foes: [sundries, spare-hand, spare-hand]
          range: close
          won:
            text: >
              You come at him high, low and sideways. The Needle spins, and unscrews his arm at the
              shoulder.
            goto: mantic-needle-regained
          lost:
            text: >
              He pinks each of you in the place that you were about to protect, and has you swept out.
            effects: [{days: 1}]
          fled:
            text: >
              It points after you until you are over the dunes.
      - id: spit
        label: Take the point in the body, and keep it
        cost: {harm: grave, days: 2}
        text: >
          It shows him just what {hero} will do, and he cannot believe it. He lets go in horror. It is two
          days before you dare draw it out.
        goto: mantic-needle-regained
      - id: further
        label: Look one move further than it does
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: very-difficult}
        success:
          text: >
            Neither of you stirs for an hour. Then he sighs, having lost, and reverses the blade.
          goto: mantic-needle-regained
        failure:
          text: >
            {hero} sees the winning stroke clearly, from the receiving end.
          effects: [{harm: serious}]
      - id: pick
        label: Tell him that he may choose who he is
        when: {flag: sundries-turned}
        text: >
          "Is that what round and round means?" He lays it on the counter, and stamps your ticket.
        goto: mantic-needle-regained

  - id: mantic-needle-regained
    text: >
      You carry the Needle out into the glare, wrapped in somebody's lost overcoat. It smells of low tide.
    effects: [{deed: "You took the Needle from a thief who saw you coming."}]
    goto: mantic-murder-needle
