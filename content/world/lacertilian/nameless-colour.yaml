# The Lacertilian hero's ambition: a colour shown once in childhood, and never since.
quests:
  - id: lacertilian-nameless-colour
    kind: ambition
    people: lacertilian
    title: The Colour With No Name
    starts: {heritage: lacertilian, day: 8}
    summary: >
      At ten years old {hero} was lost in the desert on the night of a raid, and was found at dawn outside the
      gate, alive, and of a colour that nobody had ever seen. It has not come again. One scale behind the jaw
      has kept it.
    stages:
      - {scene: lacertilian-colour-tiles, site: paint-wells, lead: Show the scale to the colourman at the Paint Wells.}
      - {scene: lacertilian-colour-cold, site: the-draught, lead: Find the prisoner who is kept in the Draught.}

scenes:
  - id: lacertilian-colour-tiles
    kind: quest
    title: Six Hundred Tiles
    tags: [secret]
    text: >
      One scale behind {hero}'s jaw has kept a nameless colour since a night lost in the desert, in childhood. The
      colourman has a glazed tile for every feeling, from Appetite to Zeal. He holds them one after another against
      {hero}'s jaw, and lays the last one down with a shaking hand.

      "It lies between Hatred and Being Tucked In," he says. "There is nothing between those. You must go back
      into that night, and see who was there."
    choices:
      - id: taste
        label: Pull the scale, and taste it
        cost: {harm: graze}
        check: {skill: taste-the-air, difficulty: routine, who: hero}
        success:
          text: >
            Smoke. Frost. The blood of {hero}'s own sword-teacher, on somebody's arms; and those arms holding
            on, hour after hour, while their owner froze.
          effects: [{grit: 1}]
          goto: lacertilian-colour-named-raider
        failure:
          text: >
            It all comes at once, and {hero} breaks a good many tiles. The colourman writes down what was
            screamed.
          effects: [{coin: -5}]
          goto: lacertilian-colour-named-raider
      - id: cold
        label: Lie out in the frost, as you did then
        cost: {days: 1}
        text: >
          Toward morning {hero} is ten again, and being carried by someone who is cursing steadily, and who
          has a notch out of her crest.
        goto: lacertilian-colour-named-raider

  - id: lacertilian-colour-named-raider
    text: >
      "That is Hask the Raider," says the colourman. "She killed your teacher that night, and got clean away.
      They caught her at sunrise, a bowshot from your gate, too cold to run. Nobody ever knew why she had
      turned back. She is in the Draught."
    effects: [{stage: lacertilian-colour-cold}]

  - id: lacertilian-colour-cold
    kind: quest
    title: The Prisoner
    tags: [duel]
    text: >
      Here is Hask the Raider, who killed {hero}'s teacher, and then gave up her escape to carry a lost child home.
      The clans need no bars. She sits on the grating, in the roar of cold air, with icicles on her chin, and has
      been trying for twenty years to finish the thought of standing up.

      Her warder offers {hero} a sabre, hilt first. "You are the pupil. You may kill her, or go away. If you
      move her, you must go through me."
    again: >
      Hask has not moved from the grating. The warder sees you coming, and draws.
    choices:
      - id: through
        label: Fight the warder, and carry Hask out
        fight:
          foes: [clan-duellist, painted-youth]
          range: close
          won: {text: "You carry the old woman out, and lay her on a hot stone.", goto: lacertilian-colour-thaw}
          lost:
            text: >
              You are sat beside the prisoner for a day, to cool your heads.
            effects: [{days: 1}, {condition-all: chilled}]
          fled: {text: "The warder does not follow. She will be here tomorrow, and so will Hask."}
      - id: hold
        label: Leave her where she is, and hold her warm
        check: {skill: endurance, difficulty: average, who: hero}
        success:
          text: >
            {hero} gets between Hask and the wind, and wraps both arms and a tail about her. The warder can
            find no rule against it.
          goto: lacertilian-colour-thaw
        failure:
          text: >
            It works, at the price of every scrap of heat in {hero}'s body. You have to chip the two of them
            off together.
          effects: [{harm: serious}, {condition: chilled}]
          goto: lacertilian-colour-thaw
      - id: fire
        label: Build a bonfire round her where she sits
        cost: {supplies: 3, days: 1}
        text: >
          The wind takes nearly all the heat. You feed the blaze with everything that you can spare, for a day and a
          night, until the icicles drop from her chin.
        goto: lacertilian-colour-thaw

  - id: lacertilian-colour-thaw
    tags: [oath]
    text: >
      Her eyes clear. "Your teacher was the best I ever fought, and I would kill him again," says Hask. "You
      were crying in a thorn bush. You weighed nothing. Did you live?"

      It starts behind the jaw, and spreads until {hero} is lit with it from end to end: a sort of burning,
      tender bronze. Whoever shows a new colour has the naming of it.
    effects: [{flag: lacertilian-colour-named}]
    choices:
      - id: spare
        label: Call it Hask, and let her walk away
        text: >
          She goes off into the dunes without thanks. Your teacher's clan will not forgive it. But the word is
          in use by winter, for a great many people needed it.
        effects:
          - {standing: {lacertilian: -1}}
          - {teach: true-colours}
          - {grit: 2}
          - {deed: "You freed Hask the Raider, and named a colour after her."}
          - {complete: lacertilian-nameless-colour}
      - id: duel
        label: Call it Quits, and give her a last duel
        cost: {harm: light}
        text: >
          You wait until she is thoroughly warm. She shows {hero} three strokes that nobody living knows, and
          the fourth is {hero}'s. The colour lasts until she is buried.
        effects:
          - {standing: {lacertilian: 1}}
          - {teach: blades}
          - {deed: "You gave Hask the Raider a warm day and a fair fight."}
          - {complete: lacertilian-nameless-colour}
