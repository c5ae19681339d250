# The main quest: how Thursday ends.
scenes:
  - id: mantic-murder-doubted
    text: >
      A scream, a moment's dark, and a body on the rocks. The eel-wife kneels and feels the dry coat.
      {hero} calls down to her to turn him over. The head comes off and rolls among the umbrellas, a
      turnip; and up at the rail, the keeper coughs.

      It is all exactly as they foresaw, and they were wrong. A man says, "Then the world mightn't..." and
      for once nobody knows how the sentence ends. Somebody asks where one gets seed potatoes.
    effects:
      - {flag: mantic-future-doubted}
      - {standing: {mantic: 2}}
      - {deed: "You showed the Mantics that a true vision can be misread."}
    goto: mantic-murder-needle

  - id: mantic-murder-blamed
    text: >
      The scream is superb. When the beam comes back there is a body on the stones, and {hero} is at the
      rail, laughing horribly.

      You leave by the keeper's boat under a hail of flowerpots, with the murdered man alive and well
      beneath the thwarts. He gives you his savings and, from the Needle, the Receiver's next three moves.
      In autumn he will knock on every door in Already.
    effects:
      - {flag: mantic-band-blamed}
      - {standing: {mantic: -2}}
      - {coin: 15}
      - {rival: 5}
      - {deed: "You took the blame for murdering Aulio, who helped you row away."}
    goto: mantic-murder-needle

  - id: mantic-murder-fell
    text: >
      He falls ninety feet. The coat, when the eel-wife touches it, is wet. She frowns, and tells nobody.

      The inquest finds that there was no push, and the will is read in the same room. You get the Needle
      and the sea chest. The sexton has to lengthen the grave. His apprentice stays up in the tower,
      unpicking four yards of canvas, and all along the shore people go indoors to wait for autumn.
    effects:
      - {flag: mantic-aulio-fell}
      - {coin: 12}
      - {loot: rare}
      - {deed: "You let the keeper of Tomorrow Light fall, and inherited."}
    goto: mantic-murder-needle

  - id: mantic-murder-riot
    text: >
      He drops, the net holds, and you show them the dummy. But {hero} crows a little, and they have been
      grieving for a year. They come up the stairs in a body. In the crush the Needle is knocked over the
      rail. Only afterwards, going home, will they begin to think.
    effects: [{flag: mantic-future-doubted}, {deed: "You proved nine hundred Mantics wrong, and they did not thank you."}]
    goto: mantic-murder-deep

  - id: mantic-murder-turnip
    text: >
      They believe in the murder. They believe so thoroughly that the constable opens fire, while Aulio is
      still hanging out of sight in the net. A beam cuts one corner loose. He saves himself with both
      hands, and the Needle drops past him into the sea.
    effects: [{flag: mantic-band-blamed}, {standing: {mantic: -2}}, {deed: "You were shot at for a murder that you had helped to fake."}]
    goto: mantic-murder-deep

  - id: mantic-murder-deep
    text: >
      You can see the Needle from the foot of the steps, three fathoms down, shining and slowly turning.
      It comes to rest pointing at a patch of darkness, and the darkness uncoils. The serpent is back.

      A little way off, the Receiver's thief sits in a rowing boat, screwing a longer arm on to his
      shoulder. You will get one try.
    choices:
      - id: dive
        label: Dive for it, ahead of serpent and thief
        check: {skill: waters, difficulty: very-difficult}
        success:
          text: >
            The Needle flicks left; {hero} goes right, and the jaws shut on cold water. The diver comes up
            with the prize.
          goto: mantic-murder-needle
        failure:
          text: >
            A coil pins {hero} to the rock. Through the bubbles, a very long arm comes down and helps
            itself.
          effects: [{harm: serious}, {fail: mantic-murder-on-thursday}]
      - id: fight
        label: Draw the serpent on to the rocks
        when: {not: {clock: {mantic-tide: 4}}}
        fight:
          foes: [spill-serpent, salt-crab, cannon-fish]
          range: close
          won:
            text: >
              Its last throe swamps the rowing boat, and flings half the seabed up the steps. The Needle
              stands quivering in the lighthouse door.
            goto: mantic-murder-needle
          lost:
            text: >
              You come round on the weed at low water. There is a receipt under a stone.
            effects: [{fail: mantic-murder-on-thursday}]
          fled:
            text: >
              From the top of the steps you hear oars, going away.
            effects: [{fail: mantic-murder-on-thursday}]
      - id: flood
        label: Fight boatman and serpent in the flood
        when: {clock: {mantic-tide: 4}}
        text: >
          The tide has covered the last standing place. You go in up to your chests.
        fight:
          foes: [spill-serpent, sundries, salt-crab]
          range: close
          ambush: foes
          won:
            text: >
              The thief rows off in a curve, one arm short. You have the arm, and the Needle is in its fist.
            goto: mantic-murder-needle
          lost:
            text: >
              He lands you on the steps with a boathook, one by one, and keeps what you came for.
            effects: [{fail: mantic-murder-on-thursday}]
          fled:
            text: >
              The beam passes over an empty sea.
            effects: [{fail: mantic-murder-on-thursday}]
      - id: leap
        label: Go in like a thrown spear
        when: {heritage: anuran}
        check: {skill: long-leap, difficulty: difficult}
        success:
          text: >
            {hero} enters without a ripple, and leaves by the same hole with the Needle held crosswise.
          goto: mantic-murder-needle
        failure:
          text: >
            The serpent has eaten toads before, and is waiting where they come down. The rowing boat
            collects the rest.
          effects: [{harm: serious}, {fail: mantic-murder-on-thursday}]
      - id: scuttle
        label: Lose the Needle, but hole the thief's boat
        text: >
          While he fishes, you roll a boulder off the steps. He sinks with the Needle in his fist, and
          will have to walk home along the bottom. The Receiver will be short of a thief for days.
        effects:
          - {rival: 4}
          - {deed: "You lost the Needle, and sank the thief who took it."}
          - {fail: mantic-murder-on-thursday}

  - id: mantic-murder-needle
    text: >
      A strip of paper is wound round the Needle's pivot, brown with age. It is from the Mantic delegate
      to the great vote on opening the Glass, which one blank ballot left tied.

      "I looked to see how I would vote, and there was nothing after it either way. I had never had to
      decide anything. I gave it in blank. Keep this from the children."

      The Needle swings, lingers on the Drowned Observatory out in the bay, and points at the road.
    effects: [{flag: mantic-blank-known}, {foresee: 1}, {reveal: drowned-observatory}, {complete: mantic-murder-on-thursday}]
