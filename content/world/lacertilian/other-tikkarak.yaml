# A side quest: a dropped tail has grown a warrior of its own.
quests:
  - id: lacertilian-other-tikkarak
    people: lacertilian
    title: The Other Tikkarak
    rumoured: true
    summary: >
      Tikkarak of Tchakka Rock lost a duel last year, and grew a new tail. The old tail has now grown a new
      Tikkarak. He has come home with a sabre, and wants the house.
    stages:
      - {scene: lacertilian-tail-door, site: tchakka-rock, lead: Hear both Tikkaraks at Tchakka Rock.}
      - {scene: lacertilian-tail-row, site: field-of-tails, lead: See what else is coming up in the Field of Tails.}

recruits:
  - id: lacertilian-tikkarak
    name: Tikkarak the Latter
    heritage: lacertilian
    skills: {nerve: adept, might: apprentice}

scenes:
  - id: lacertilian-tail-door
    kind: quest
    title: Two at One Door
    tags: [home, duel]
    text: >
      Tikkarak ran from a duel last year, and dropped his tail. The tail has grown a whole new Tikkarak, who is
      outside the house with an axe and a trophy label still tied round his rump. "When he ran, I stayed and
      fought!" he cries. "For a quarter of an hour, with no head! Which of us deserves the house?" The old Tikkarak
      has put a chest against the door. Behind it, a child is crying.
    choices:
      - id: disarm
        label: Take the axe away from him
        check: {skill: hand-to-hand}
        success:
          text: >
            {hero} throws him, and he is delighted. He has never been taught anything before, and will follow your
            advice to the letter.
          effects: [{flag: lacertilian-tail-heeds}]
          goto: lacertilian-tail-warning
        failure:
          text: >
            He has no notion of giving way. It is the child's crying that stops him, with {hero} underfoot.
          effects: [{harm: light}]
          goto: lacertilian-tail-warning
      - id: feed
        label: Offer him the first meal of his life
        cost: {supplies: 2}
        text: >
          He had taken the feeling for rage. He eats it all, with the wrappings, and afterwards looks to you before
          he does anything.
        effects: [{flag: lacertilian-tail-heeds}]
        goto: lacertilian-tail-warning
      - id: door
        label: Let him break in, and see what he has won
        text: >
          The door splits. A very small girl is standing in front of her father with a toy sabre, and he lowers the
          axe. The street will remember that you stood by.
        effects: [{standing: {lacertilian: -1}}]
        goto: lacertilian-tail-warning
      - id: kin
        label: Show him that they are his family
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            "You're his own first cousin, once removed," says {hero}, "with a sabre. So that's your niece you are
            frightening." The axe sinks.
          effects: [{flag: lacertilian-tail-heeds}]
          goto: lacertilian-tail-warning
        failure:
          text: >
            By {hero}'s reckoning he is his own father, and owns the street. You pay for the neighbours' doors.
          effects: [{coin: -4}]
          goto: lacertilian-tail-warning

  - id: lacertilian-tail-warning
    text: >
      "I only want somewhere with a roof," he says. "I cannot go back to the Field. Blue water has been
      seeping in from the Wells, and the other tails are sprouting. They have not waited to grow heads."

      The elder Tikkarak comes out, shaking. His daughter plays in that field.
    effects: [{stage: lacertilian-tail-row}]

  - id: lacertilian-tail-row
    kind: quest
    title: The Last Row
    tags: [corpse]
    text: >
      The two Tikkaraks lead you to where the other dropped tails have sprouted. There is a row of empty holes. What
      came out of them stands waiting in the dusk: tails, hips, long sword arms, and above the shoulders a smooth
      bud. Each is the part of somebody that would not stop fighting. They feel your footsteps, and salute.

      The new Tikkarak draws. The old one has come too, as yellow as butter.
    choices:
      - id: fight
        label: Fight them, and end their duels
        fight:
          foes: [lacertilian-remnant, lacertilian-remnant, lacertilian-remnant]
          range: close
          won: {text: "Each, as it falls, stretches out like a sleeper.", goto: lacertilian-tail-house}
          lost: {goto: lacertilian-tail-lost}
          fled: {goto: lacertilian-tail-lost}
      - id: trench
        label: Lure them into the seep, at a run
        check: {skill: athletics, difficulty: difficult}
        success: {text: "{hero} clears the blue mud. They march in, and go calm.", goto: lacertilian-tail-house}
        failure:
          text: >
            {hero} sticks halfway, and takes three cuts before the Tikkaraks get there.
          effects: [{harm: serious}]
          goto: lacertilian-tail-house
      - id: orders
        label: Have young Tikkarak signal their victory
        when: {flag: lacertilian-tail-heeds}
        check: {skill: performance, difficulty: average}
        success: {text: "He drums it on the ground, to your beat. They lay down their arms.", goto: lacertilian-tail-house}
        failure:
          text: >
            The drumming comes out as an insult. He takes one of them; the rest are yours.
          fight:
            foes: [lacertilian-remnant, lacertilian-remnant]
            won: {goto: lacertilian-tail-house}
            lost: {goto: lacertilian-tail-lost}
            fled: {goto: lacertilian-tail-lost}

  - id: lacertilian-tail-lost
    text: >
      The new Tikkarak stays to cover your retreat, as he did once before. In the morning the clans burn that
      corner of the field. His elder goes through the ashes until he finds the label.
    effects:
      - {deed: "You left the second Tikkarak fighting in the Field of Tails."}
      - {fail: lacertilian-other-tikkarak}

  - id: lacertilian-tail-house
    text: >
      One last remnant rises behind the new Tikkarak, and the old one, screaming with fright, runs it through.
      They look at each other.

      "I could not have done that," says the younger. "I am never afraid." They ask you to rule on the house.
    choices:
      - id: share
        label: Let them share it, and be one good warrior
        text: >
          The elder will decide when to fight, and the younger will do it. They pay you out of the house, with
          whatever they cannot agree how to divide.
        effects:
          - {loot: fine}
          - {coin: 8}
          - {standing: {lacertilian: 1}}
          - {deed: "You put both Tikkaraks under one roof."}
          - {complete: lacertilian-other-tikkarak}
      - id: join
        label: Invite the younger to join the band
        text: >
          He cuts off the label, and asks whether the place that you are going is dangerous. When you tell
          him, he has to sit down for joy.
        effects:
          - {recruit: lacertilian-tikkarak}
          - {deed: "You gave a dropped tail a place in the band."}
          - {complete: lacertilian-other-tikkarak}

foes:
  - id: lacertilian-remnant
    name: headless remnant
    text: A swordsman grown from the tail up, and not finished. It is still fighting the duel that its owner ran from.
    threat: 1
    weapon: {force: common}
    morale: fierce
    tags: [horror]
    drops: dropped-tail
    trick:
      intent: is coiling to spring at {hero}
      text: It fastens on like a python, and the sword arm goes on working.
      save: {skill: might}
      effects: [{harm: graze}, {hold: hero}]
