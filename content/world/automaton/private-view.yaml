# A side quest: judging the Idle's first art show. The prize exhibit is a crawler.
quests:
  - id: automaton-private-view
    title: The Private View
    people: automaton
    rumoured: true
    summary: >
      The Idle of the Dry Dock are holding their first exhibition, and want a judge who has travelled, and can
      run. The judge may keep one work. Two previous judges have looked in at the gate and remembered other
      engagements.
    stages:
      - {scene: automaton-art-hanging, site: dry-dock, lead: Judge the exhibition at the Dry Dock.}

scenes:
  - id: automaton-art-hanging
    kind: quest
    title: Mixed Media
    tags: [praise, machine]
    text: >
      You are to judge the art show, and keep the winner. Safe Working Load, a forty-foot crane, has painted The Sea
      from memory, and it is a blue square. A stoker has knitted a shovel. A shy riveter has attempted a drommet, in
      sheet steel, and it has come out as a working crawler, a shed on six legs with a heat ray. She is ashamed to
      say that it goes.

      "Take your time," says the crane. He has picked up a bollard, and is squeezing it.
    choices:
      - id: study
        label: Look properly at the blue square
        check: {skill: insight}
        success:
          text: >
            It is the view straight down from his old jib, at ten past six on the last morning. In one corner
            is a speck, which is the reflection of his own hook. {hero} says nothing yet.
          effects: [{flag: automaton-square-understood}]
        failure:
          text: >
            {hero} admires it warmly for some minutes. It is the lid of the crate. The bollard squeaks and
            comes in two.
          effects: [{condition: shaken}]
        goto: automaton-art-verdict
      - id: bolts
        label: Slacken the crane's stays, in case he rages
        check: {skill: sneaking}
        success:
          text: >
            {hero} lets off four turnbuckles, while appearing to step back for a better view.
          effects: [{flag: automaton-crane-slackened}]
        failure:
          text: >
            A foot the size of a cart is moved slightly, and set down on {hero}. "The pictures are this side,"
            he says.
          effects: [{harm: light}]
        goto: automaton-art-verdict
      - id: foresee
        label: Look ahead to each possible verdict
        when: {heritage: mantic}
        check: {skill: foresight, difficulty: routine}
        success:
          text: >
            In most of them {hero} is thrown over the dock wall. In one, somebody says "ten past six", and the
            crane sits down and cries.
          effects: [{flag: automaton-square-understood}]
        failure:
          text: >
            {hero} sees the hook coming, ducks an hour early, and cracks a brow on the knitted shovel. It has
            a real one inside.
          effects: [{harm: graze}]
        goto: automaton-art-verdict

  - id: automaton-art-verdict
    text: >
      You are handed the rosette. The rule, Oil Weekly reminds you, is that the judge takes home the winner,
      and must be seen to enjoy it. The riveter has put a tarpaulin over her drommet so that it will not spoil
      the show. Its engine is ticking over underneath. The crane's shadow lies across all of you.
    choices:
      - id: drommet
        label: Choose the crawler, and brave the crane
        text: >
          "But it is useful," says the crane, in a whisper that shakes down rust. He takes off his beret.
        goto: automaton-art-temperament
      - id: square
        label: Choose the blue square, and go in peace
        text: >
          He carries you round the dock in triumph, high enough to see for miles. The picture is twelve feet
          across. You sell it down the road as a roof.
        effects:
          - {coin: 8}
          - {survey: 4}
          - {standing: {automaton: 1}}
          - {deed: "You gave first prize to a blue square."}
          - {complete: automaton-private-view}

  - id: automaton-art-temperament
    text: >
      The hook goes through the pottery, the refreshments and the knitted shovel. The Idle scatter, delighted:
      they have read about artistic temperament, and never expected to see it. He tears up a length of railway
      and comes down the dock towards you, with the chains swinging.
    choices:
      - id: fight
        label: Fight the crane
        fight:
          foes: [iron-stevedore]
          won:
            text: >
              He subsides by sections. From the ground he asks whether it was the colour.
            goto: automaton-art-prize
          lost: &art-overruled
            text: >
              He pins the rosette on himself, and puts the drommet through the scrap press. Everyone thinks it
              much improved.
            effects: [{fail: automaton-private-view}]
          fled: *art-overruled
      - id: trip
        label: Make him swing round on his slack ropes
        when: {flag: automaton-crane-slackened}
        check: {skill: athletics}
        success:
          text: >
            {hero} runs between his feet. He turns to follow, and his top half goes on turning, and lies down
            along the quay.
          goto: automaton-art-prize
        failure:
          text: >
            He falls, all right. You are dug out from under him the next day.
          effects: [{harm-all: light}, {days: 1}]
          goto: automaton-art-prize
      - id: morning
        label: Show him that you understood his picture
        when: {flag: automaton-square-understood}
        check: {skill: persuasion}
        success:
          text: >
            "Ten past six," says {hero}, "with no wind. It should stay with you." The rails slide out of his
            grip. He had not thought that anyone could tell.
          effects: [{standing: {automaton: 1}}]
          goto: automaton-art-prize
        failure:
          text: >
            He is past listening. The hook takes {hero} the length of the dock, and only then does he hear
            what was said, and stop.
          effects: [{harm: grave}]
          goto: automaton-art-prize
      - id: run
        label: Leap into the prize, and outrun him
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            {hero} stamps on every pedal. The steel drommet bolts round and round the dock until the crane,
            following, has wound himself up in his own chains.
          goto: automaton-art-prize
        failure:
          text: >
            {hero} is still looking for the starter when the railway comes down. You are pulled out of the wreck,
            and the crane awards himself the rosette.
          effects: [{harm: light}, {fail: automaton-private-view}]

  - id: automaton-art-prize
    text: >
      The riveter shows you the pedals. She asks that if anybody should wonder what it is, you will say a
      drommet, and not help them. It takes the dock steps four at a time. She has given it eyelashes.
    effects:
      - {vehicle: crawler}
      - {flag: automaton-drommet-won}
      - {deed: "You judged the Idle's art show, and rode away in the winning sculpture."}
      - {complete: automaton-private-view}
