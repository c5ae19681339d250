flaws:
  - id: hot-tempered
    name: Hot-Tempered
    text: >
      You hear the blood in your ears, and then people are picking up furniture. Insults and duels
      set you off.
    triggers: [{tag: insult}, {tag: duel}]
    scenes: [hot-tempered-carter, hot-tempered-kettle, hot-tempered-verse]
    reckoning: hot-tempered-pupil

scenes:
  - id: hot-tempered-carter
    kind: flaw
    title: Say That Again
    text: >
      A carter, wanting room to pass, calls {hero} a blank and the child of blanks. He is a very
      large carter. On his tailboard sits a half-grown Lacertilian with a wooden sword and a bruise,
      who has plainly been called the same all week, and who looks up to see what one does about it.
    choices:
      - id: hit
        label: Knock him down
        flaw: give-in
        text: >
          "Say that again with fewer teeth," says {hero}. It is a close thing, but he goes down. The
          youngster, Skekka, gets off the cart and follows you, practising the words.
        effects: [{harm: light}, {flag: hot-tempered-taught}]
      - id: stare
        label: Keep your temper, and stare him down
        flaw: resist
        check: {skill: intimidation}
        success:
          text: >
            He finds that there is room after all. The youngster, Skekka, slips down and trails
            after you, practising the look.
        failure:
          text: >
            He laughs, and {hero} charges straight into the whip. The youngster, Skekka, thinks it
            magnificent, and follows you.
          effects: [{harm: serious}, {flag: hot-tempered-taught}]
      - id: finish
        label: Say his next insult before he can
        when: {heritage: mantic}
        check: {skill: last-word}
        success:
          text: >
            {hero} does the next three, and his apology. He drives off, white. The youngster,
            Skekka, stays with you.
        failure:
          text: >
            He had not thought of that one, and takes it personally. His passenger, Skekka, helps
            {hero} up and stays.
          effects: [{harm: light}]

  - id: hot-tempered-kettle
    kind: flaw
    title: The Strap
    text: >
      A buckle on the baggage has come undone for the fifth time today. {hero} does it up. It comes undone.
      Skekka, the young Lacertilian who copies everything that {hero} does, is sitting on a rock with her
      wooden sword across her knees, slowly turning the same colour as {hero}. The buckle comes undone.
    choices:
      - id: hurl
        label: Teach the baggage a lesson
        flaw: give-in
        text: >
          It goes a remarkable distance. Skekka throws the frying pan after it, and looks round for
          approval.
        effects: [{lose-gear: 1}]
      - id: knot
        label: Keep calm, and tie a trapper's hitch
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            It holds. Skekka had a stone ready to throw, and puts it down. "I did not know that one could stop
            halfway," she says, and asks to be shown the knot.
        failure:
          text: >
            The hitch comes undone. {hero} kicks the pack to pieces, including the part with the
            tent pegs in.
          effects: [{lose-gear: 1}, {condition: lamed}, {haste: -1}]

  - id: hot-tempered-verse
    kind: flaw
    title: The Impression
    text: >
      Pipe smoke rises from a deserters' camp by the way, where a man is doing voices. He does {hero}'s. He
      does the way that it rises before a fight. Young Skekka laughs before she can stop herself, and goes
      grey with horror.
    choices:
      - id: draw
        label: Invite him to do it armed
        flaw: give-in
        text: >
          He does {hero} drawing a weapon, too, and his is loaded.
        fight: {foes: [deserter, deserter], range: close}
      - id: outdo
        label: Do it better yourself
        flaw: resist
        check: {skill: performance}
        success:
          text: >
            {hero} adds the spluttering, and the deserter concedes. Skekka is baffled. Among her own people,
            she says, she would have had to kill him, and she has been practising.
        failure:
          text: >
            It stops being an impression. Their chief comes out from behind a rock to see who is
            screaming.
          fight: {foes: [bandit-chief, deserter, deserter], range: close}

  - id: hot-tempered-pupil
    kind: flaw
    title: The Scratched Circle
    text: >
      Young Skekka, who has learnt her manners from {hero}, went ahead for water. You find her in a scratched
      circle, holding her wooden sword, opposite a grown duellist with six feet of bronze. A bucket was
      jostled, and Skekka has said something that cannot be overlooked. The duellist does not want to kill a
      child. She asks who taught this one, and whether that person has anything to say.
    also:
      - when: {flag: hot-tempered-taught}
        text: >
          "I told her fewer teeth," Skekka calls. Her voice wobbles. "Did I get it right?"
    choices:
      - id: kneel
        label: Apologise, and take the blow for her
        cost: {harm: serious}
        text: >
          The duellist uses the flat, before witnesses, and calls {hero} several things. The old rage roars,
          and {hero} lets it, and thanks her. Skekka watches all of it.
        effects: [{overcome: hot-tempered}, {deed: "You knelt in a duelling ring, so that Skekka could walk out of it."}]
      - id: forms
        label: Talk the duellist down, bearing her insults
        check: {skill: customs, difficulty: difficult}
        success:
          text: >
            Through an hour of accurate abuse, {hero} mildly repeats that the quarrel began before breakfast,
            when no Lacertilian's word is binding. The duel is off. Skekka asks how that was done.
          effects: [{overcome: hot-tempered}]
        failure:
          text: >
            {hero} lasts until she gets to mothers.
          fight: {foes: [clan-duellist, painted-youth, painted-youth], range: close}
      - id: rage
        label: Keep your temper hot, and use it
        text: >
          {hero} lifts Skekka out of the ring and steps in, glad all over.
        effects: [{condition-all: emboldened}]
        fight:
          foes: [clan-duellist, painted-youth]
          range: close
          won:
            text: >
              The duellist leaves her tail and her sword. Skekka is already looking for someone else
              to jostle.
            effects: [{item: noon-sword}]

epilogues:
  - id: hot-tempered-after
    hero: true
    when: {overcame: hot-tempered, won: true}
    text: >
      Skekka grows to eight feet and becomes a judge of duels, famous for how few take place. She
      says that she had it all from {hero}, who is outside, doing up a buckle for the sixth time.
