flaws:
  - id: afraid-of-the-dark
    name: Afraid of the Dark
    text: >
      You have always known that something is out there, just past the light. Dark places set you
      off, and so do the fungus valleys.
    triggers: [{tag: dark}, {at: fungus}]
    scenes: [dark-edge, dark-prints, dark-match]
    reckoning: dark-lantern
    not-for: [grotto-kin]

scenes:
  - id: dark-edge
    kind: flaw
    title: The Edge of the Light
    text: >
      {hero} has always said that something waits just past the lantern, and has always been laughed at.
      Tonight it is there. A small shadow lies at the very edge of the light, with nobody at the end of it.
      When the flame dips, it comes a foot nearer. The oil is low.
    choices:
      - id: burn
        label: Burn the lard, the butter, anything
        flaw: give-in
        text: >
          The blaze lasts until dawn. By its glare {hero} gets a good look at the thing, which has
          thrown one arm over its face. It is about four feet tall.
        effects: [{supplies: -3}, {flag: dark-seen}]
      - id: still
        label: Lie still, and let the wick burn low
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            It comes as far as the blanket, and curls up on the corner with its knees to its chin. {hero} lies
            watching until dawn. It is only four feet long, and it shivers.
        failure:
          text: >
            Something cold takes hold of one finger. {hero} goes through the lantern, the stores and
            a thorn bush.
          effects: [{supplies: -3}, {harm: light}]

  - id: dark-prints
    kind: flaw
    title: It Keeps Up
    text: >
      The little shadow that came to {hero}'s lantern is following by day now, flitting from stone to stone.
      Ahead, the way runs through one of the Packers' culverts, a quarter of a mile without a gleam. {hero}
      watches it slide in first. It stops just inside, and waits.
    choices:
      - id: over
        label: Take everyone over the top
        flaw: give-in
        text: >
          It is all rubble up there. Halfway along stands one wall of a house, scorched by a raygun.
          Two tall shadows are burnt on it, each reaching down a hand to a clean gap.
        effects: [{haste: -2}, {flag: dark-wall}]
      - id: creep
        label: Go through without a sound
        flaw: resist
        check: {skill: sneaking}
        success:
          text: >
            Small footsteps keep time all the way, very close. At the far end the shadow runs ahead to a
            scorched wall, where a raygun has printed two tall figures, each reaching down a hand. It cannot
            find its way back between them.
          effects: [{flag: dark-wall}]
        failure:
          text: >
            {hero} screams, and the roof unfolds its wings.
          effects: [{condition: shaken}]
          fight: {foes: [shriek-bat, shriek-bat, shriek-bat], range: close, ambush: foes}
      - id: listen
        label: Lead the way by ear
        when: {heritage: grotto-kin}
        check: {skill: stone-ear, difficulty: routine}
        success:
          text: >
            {hero} tows you through, and mentions afterwards that someone in there was crying.
        failure:
          text: >
            The extra footsteps put {hero} off, and you take the wrong pipe.
          effects: [{haste: -2}]

  - id: dark-match
    kind: flaw
    title: The Matchbox
    text: >
      The lantern has cracked, and the night is solid cloud. {hero} has half a box of matches. By the first,
      the little shadow is across the camp. By the second, it is sitting on the baggage. It has picked up the
      shadow of {hero}'s blanket, and is holding it against its cheek.
    choices:
      - id: strike
        label: Burn each match to the very end
        flaw: give-in
        text: >
          Each flare makes it flinch, and scorches {hero} too. When the box is empty, {hero} strikes a flint
          until sunrise.
        effects: [{harm: graze}, {condition: weary}]
      - id: hum
        label: Save the matches, and sing something
        flaw: resist
        check: {skill: performance}
        success:
          text: >
            Only a lullaby comes to mind. By the third verse the shadow is rocking in time. Somebody used to
            sing it that one.
        failure:
          text: >
            A second voice joins in. You find {hero} at noon, miles off.
          effects: [{haste: -2}, {condition: shaken}, {condition: weary}]

  - id: dark-lantern
    kind: flaw
    title: Lights Out
    text: >
      The shadow has worn thin. Every lamp that {hero} lights takes a little more off it, and
      tonight you can see the ground through its chest. It is a child's, left over from some
      raygun's work. It stands at the rim of the lantern light with one hand up, at the height where
      somebody used to take it. It is afraid of the dark.
    also:
      - when: {flag: dark-seen}
        text: >
          The arm that it raised against your bonfire has never grown back.
    choices:
      - id: home
        label: Take it back to its parents' wall, unlit
        when: {flag: dark-wall}
        text: >
          It takes all night, hand in freezing hand. At first light there are three shadows on the wall, and
          {hero} comes back alone through the culvert.
        effects: [{haste: -3}, {condition: chilled}, {overcome: afraid-of-the-dark}, {deed: "You walked a lost shadow home."}]
      - id: out
        label: Put out the lantern, and take its hand
        check: {skill: nerve}
        success:
          text: >
            The hand is very small. "There's nothing there," {hero} tells it, all night, and by
            morning they both believe it.
          effects: [{overcome: afraid-of-the-dark}]
        failure:
          text: >
            {hero} lasts three seconds, and strikes a match right in its face. It does not come again.
          effects: [{condition: shaken}]
      - id: warm
        label: Let it into your own shadow, for good
        cost: {harm: serious}
        text: >
          The cold goes in like a nail. Afterwards {hero} has someone to be brave for, and a shadow
          that skips.
        effects: [{overcome: afraid-of-the-dark}]
      - id: flare
        label: Turn up the wick, and be rid of it
        text: >
          It goes like breath off a window. {hero} sleeps with the lantern full on, and from now on
          misses nothing that moves.
        effects: [{teach: notice}]

epilogues:
  - id: dark-after
    hero: true
    when: {overcame: afraid-of-the-dark, won: true}
    text: >
      Parents send for {hero} when a child will not sleep. The method is to sit on the floor, put
      out the candle, and ask whether anyone else in here is frightened.
