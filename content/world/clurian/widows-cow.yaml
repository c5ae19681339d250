# A side quest that can be solved by reading the testimony.
quests:
  - id: clurian-widows-cow
    title: The Widow's Cow
    people: clurian
    rumoured: true
    summary: >
      The village of Upper Tilth has fled as far as Dabbery Mill, with every knot slipped. It will not
      go further until its accounts are retied, and wants a stranger to judge the last of them.
    stages:
      - {scene: clurian-cow-hearing, site: dabbery-mill, lead: Hear the villagers of Upper Tilth at Dabbery Mill.}

scenes:
  - id: clurian-cow-hearing
    kind: quest
    title: The Last Knot in Upper Tilth
    tags: [authority, oath]
    text: >
      Upper Tilth village is fleeing the Cosmos, and wants you to settle one last debt. One winter, long
      ago, blind Widow Comfrey lent somebody her cow, and that somebody must now find her a seat. The
      knot that recorded who has slipped. The smith, the baker and the carter each have a full wagon, and
      each says it was another.

      "He never spoke, he was that ashamed to need it," she says. "But she came home in the spring, and I
      heard her all the way up the cobbles."
    again: >
      The three men study their boots. The widow waits, with her bag on her knees. There is time for
      another question, though the light is going.
    choices:
      - id: baker
        label: Question the baker
        once: true
        text: >
          "I bought my milk that winter, off the carter's boy. Warm, it always was, in the hardest
          frost, with black specks in it." He shudders. "And my oven was out till the thaw."
        effects: [{haste: -1}]
        goto: clurian-cow-hearing
      - id: carter
        label: Question the carter
        once: true
        text: >
          "I only delivered. Found the churn at the crossroads every morning. You'd not hear a cow on
          cobbles anyhow, she's soft-footed. Not like my drommet, with his six shoes."
        effects: [{haste: -1}]
        goto: clurian-cow-hearing
      - id: taste
        label: Taste the air for who is frightened
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            Two of them taste of impatience. The third tastes of iron, charcoal and dread.
          goto: clurian-cow-hearing
        failure:
          text: >
            {hero} inhales a quantity of pink flour, and sneezes through most of the afternoon.
          effects: [{condition: dazzled}]
          goto: clurian-cow-hearing
      - id: rule
        label: Say now who borrowed the cow
        goto: clurian-cow-ruling

  - id: clurian-cow-ruling
    text: >
      The village gathers round. The headwoman hands you a length of brown wool, with one end already on
      the widow's wrist. The other goes on whoever had her cow: the cow that could be heard on cobbles.
    choices:
      - id: baker
        label: Tie it to the baker
        goto: clurian-cow-wrong
      - id: smith
        label: Tie it to the smith
        goto: clurian-cow-smith
      - id: carter
        label: Tie it to the carter
        goto: clurian-cow-wrong

  - id: clurian-cow-wrong
    text: >
      He swears on his children that it is false, and the widow, feeling his hand, says that it is
      too smooth. She will not ride on a wrong knot. When the wagons pull out she is still in the mill
      yard, on her chair. The smith looks back more than once.
    effects: [{standing: {clurian: -1}}, {fail: clurian-widows-cow}]

  - id: clurian-cow-smith
    text: >
      "I put shoes on that cow," says the smith. "It was all I had to give. That milk raised my girl." He
      pulls back his wagon sheet. There are five children under it, and his anvil. "It's the widow or the
      anvil, and without the anvil they don't eat."
    choices:
      - id: anvil
        label: Make him leave the anvil, and take her
        text: >
          He sets it down in the yard, and lifts her up in its place. Having no more use for them, he
          gives you his tools.
        effects:
          - {item: spanner-roll}
          - {item: crowbar}
          - {deed: "You found who had the Widow Comfrey's cow, and it cost him his anvil."}
          - {complete: clurian-widows-cow}
      - id: axle
        label: Build the wagon up to carry both
        check: {skill: might, difficulty: average}
        success:
          text: >
            {hero} holds up the loaded wagon while he fits a mill shaft under it. She rides out
            sitting on the anvil. From beneath the seat he gives you the best thing he ever made.
          effects:
            - {item: piston-glove}
            - {standing: {clurian: 1}}
            - {deed: "You sent the Widow Comfrey to safety on top of an anvil."}
            - {complete: clurian-widows-cow}
        failure:
          text: >
            The wagon comes down on {hero}, and the mending takes all next day. But it rolls, with
            everyone aboard, and he finds you something for your pains.
          effects:
            - {harm: light}
            - {days: 1}
            - {loot: fine}
            - {deed: "You lay under a wagon so that the Widow Comfrey could ride in it."}
            - {complete: clurian-widows-cow}
