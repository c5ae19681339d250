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
      Xagzan swap a heart when they marry, and swap back when they part. Umma-Zeg has her husband's out
      already, in a felt-lined box with two compartments. She is grey from managing on one.

      "Twenty years I have lain awake while that man danced," she says. "Give him this. Put mine in the
      other side, and the bailiff will fetch it. Keep it warm, and keep it quiet. There are things in the
      glass that come to a beat."
    choices:
      - id: wrap
        label: Muffle it in your bedding and provisions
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
      - id: bare
        label: Carry it as it is, and chance the noise
        text: >
          It can be heard from across the street. The clerk of the court asks who your next of kin are.
        effects: [{stage: xagzan-decree-road}]

  - id: xagzan-decree-road
    kind: quest
    title: Something in the Glass
    tags: [beast]
    text: >
      You are almost at the Spenders' Floor, with the husband's heart in its box, when the lantern light
      bends. Glass adders lie across the path, twenty feet long and perfectly clear, with their jaws on
      the ground to feel for a pulse. You can see a bird inside one. The drums of the dance are a hundred
      yards beyond them.
    also:
      - when: {not: {flag: xagzan-decree-muffled}}
        text: >
          The box gives a thump, and every glass coil tightens.
    choices:
      - id: step
        label: Step over them with the muffled box
        when: {flag: xagzan-decree-muffled}
        text: >
          Halfway across, the heart hears its owner's favourite tune and gives one kick. A clear tongue
          slides over the lid, and over {hero}'s hand. Then the drums swell, and the snakes turn to those.
        goto: xagzan-decree-both
      - id: drum
        label: Drum a louder heartbeat, to draw them off
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} beats a pan on the glass like a fat man running, and then bowls it away downhill. The
            adders pour after it.
          goto: xagzan-decree-both
        failure:
          text: >
            They reach the pan while {hero} is still holding it. The box gets through unharmed.
          effects: [{harm: serious}, {condition: poisoned}]
          goto: xagzan-decree-both
      - id: fight
        label: Set down the box, and smash them
        fight:
          foes: [glass-adder, glass-adder]
          range: close
          won:
            text: >
              You pick the splinters out of the felt. The heart is going like a rabbit's, but whole.
            goto: xagzan-decree-both
          lost:
            text: >
              One of them swallows the heart. You watch it go away across the plain, in full view, still
              beating.
            effects: [{standing: {xagzan: -1}}, {fail: xagzan-decree-absolute}]
          fled:
            text: >
              You get the box away, and lie up on a ridge with it until the snakes lose interest.
            effects: [{days: 1}]
            goto: xagzan-decree-both

  - id: xagzan-decree-both
    text: >
      You find the husband, Zeg-Umma, among the dancers. He makes a joke, opens his scar, and puts his
      wife's heart in the empty compartment. Then he goes behind the bandstand to be ill.

      The two lie side by side, with a strip of felt between. His slows down. Hers, with an effort, speeds
      up. In a minute there is only one sound coming out of the box. No one has heard it but you.
    choices:
      - id: deliver
        label: Complete the divorce, and take the fee
        text: >
          Each gets the right heart. The bailiff pays you, and says that they always do that, and it
          means no more than a hen running about. He says it twice.
        effects:
          - {coin: 16}
          - {deed: "You carried the hearts in the divorce of Umma and Zeg."}
          - {complete: xagzan-decree-absolute}
      - id: listen
        label: Make him listen, and save the marriage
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
        label: Secretly give each the other's heart again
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
