# A side quest: carrying the hearts of a divorce.
quests:
  - id: xagzan-decree-absolute
    title: Decree Absolute
    people: xagzan
    rumoured: true
    summary: >
      A couple on the Glaze are divorcing, and will not be in the same room even to change hearts. The
      court at Zug-Azzam wants a courier with steady hands.
    stages:
      - {scene: xagzan-decree-box, site: zug-azzam, lead: Collect a heart from the court at Zug-Azzam.}
      - {scene: xagzan-decree-road, site: spenders-floor, lead: Carry the heart to Zeg-Umma at the Spenders' Floor.}

scenes:
  - id: xagzan-decree-box
    kind: quest
    title: This Way Up
    tags: [romance]
    text: >
      Umma-Zeg has it out already, in a felt-lined box with two compartments. She is grey from managing
      on one.

      "Twenty years I have lain awake while that man danced," she says. "Give him this. Put mine in the
      other side, and the bailiff will fetch it. Keep it warm, and keep it quiet. There are things in
      the glass that come to a beat."
    choices:
      - id: wrap
        label: Pack it in your bedding and provisions
        cost: {supplies: 2}
        text: >
          Inside two blankets and a hollowed loaf, it can hardly be heard. You will not want the loaf
          afterwards.
        effects: [{flag: xagzan-decree-muffled}, {stage: xagzan-decree-road}]
      - id: soothe
        label: Sing it down to a murmur
        check: {skill: performance, difficulty: average}
        success:
          text: >
            It slows for a lullaby. Umma-Zeg remarks, to the wall, that it prefers the second verse.
          effects: [{flag: xagzan-decree-muffled}, {stage: xagzan-decree-road}]
        failure:
          text: >
            It knows the tune, and starts to dance. The box walks off the table into your arms.
          effects: [{stage: xagzan-decree-road}]
      - id: mind
        label: Think it to sleep
        when: {heritage: grotto-kin}
        text: >
          It has no thoughts, only a habit of listening for something on its left. {hero} supplies the
          something, all the way, and gets no rest.
        effects: [{flag: xagzan-decree-muffled}, {condition: weary}, {stage: xagzan-decree-road}]

  - id: xagzan-decree-road
    kind: quest
    title: Something in the Glass
    tags: [beast]
    text: >
      Just short of the dancers, the lantern light bends. Twenty feet of clear snake is lying across the
      path with its jaw on the ground, feeling for footsteps. You can see a bird inside it.
    branch:
      - when: {flag: xagzan-decree-muffled}
        text: >
          You step over it, one at a time, between beats. It goes on waiting.
        goto: xagzan-decree-both
      - text: >
          The box gives a thump. A second head comes up behind you.
        fight:
          foes: [glass-adder, glass-adder]
          range: close
          won:
            text: >
              You pick the splinters out of the felt. The heart is going like a rabbit's, but whole.
            goto: xagzan-decree-both
          lost:
            text: >
              You watch it go away across the plain, in full view, still beating.
            effects: [{standing: {xagzan: -1}}, {fail: xagzan-decree-absolute}]
          fled:
            text: >
              You get the box away, and lie up on a ridge with it until the snakes lose interest.
            effects: [{days: 1}]
            goto: xagzan-decree-both

  - id: xagzan-decree-both
    text: >
      Zeg-Umma makes a joke, opens his scar, and puts her heart in the empty compartment. Then he goes
      behind the bandstand to be ill.

      The two lie side by side, with a strip of felt between. His slows down. Hers, with an effort,
      speeds up. In a minute there is only one sound coming out of the box. No one has heard it but you.
    choices:
      - id: deliver
        label: Finish the job that you were given
        text: >
          Each gets the right heart. The bailiff pays you, and says that they always do that, and it
          means no more than a hen running about. He says it twice.
        effects:
          - {coin: 16}
          - {deed: "You carried the hearts in the divorce of Umma and Zeg."}
          - {complete: xagzan-decree-absolute}
      - id: listen
        label: Make him come and listen
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            He listens with his mouth open. Then he picks up the box and starts for town, at a walk,
            which nobody has seen him do. He leaves you his dancing money and his best possession.
          effects:
            - {coin: 8}
            - {loot: rare}
            - {standing: {xagzan: 1}}
            - {deed: "You stopped a divorce by holding a box to a man's ear."}
            - {complete: xagzan-decree-absolute}
        failure:
          text: >
            "That's hers, straining to keep up," he says. "What do you think has been killing her?" He
            signs. The bailiff docks your fee for meddling.
          effects:
            - {coin: 6}
            - {deed: "You learned why Zeg had let Umma go."}
            - {complete: xagzan-decree-absolute}
      - id: swap
        label: Quietly give each the wrong one again
        check: {skill: stealing, difficulty: average}
        success:
          text: >
            {hero} turns the box round. Both will say that they feel much better for being divorced, and
            that it is odd how they still wake at the same moment.
          effects:
            - {coin: 16}
            - {grit: 1}
            - {deed: "You left Umma and Zeg divorced in law only."}
            - {complete: xagzan-decree-absolute}
        failure:
          text: >
            The bailiff has seen it tried before. He takes the box, and has your names read out in the
            square.
          effects: [{standing: {xagzan: -1}}, {fail: xagzan-decree-absolute}]
