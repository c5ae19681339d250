quests:
  - id: tellurian-last-bean
    title: The Last Bean
    people: tellurian
    rumoured: true
    summary: >
      Layover owns one real coffee bean, and once a year the whole crew files past and sniffs it. The Sniffing is almost
      due, and the safe is empty. The Quartermaster is offering the pick of the armoury.
    stages:
      - {scene: tellurian-bean-safe, site: layover, lead: "Look at the safe from which the coffee bean was stolen."}
      - {scene: tellurian-bean-gantry, site: the-tug, lead: "Catch the thief who took the Bean up the Tug."}

scenes:
  - id: tellurian-bean-safe
    kind: quest
    title: The Empty Cushion
    tags: [relic]
    text: >
      The safe that held the world's last coffee bean has a round hole in it, still warm. So has the roof.
      Quartermaster Reyes shows you a velvet cushion with a tiny dent, and has to sit down. On the floor are two
      scorch marks side by side, and a hospital slipper. The street outside is filling with people who have brought a
      rope for the thief.
    choices:
      - id: line-up
        label: Work out where the thief flew
        check: {skill: notice}
        success:
          text: >
            {hero} lines up the two holes and looks through. They frame the nose of the Tug. You slip out by the back,
            with an hour's start on the rope.
          effects: [{stage: tellurian-bean-gantry}]
        failure:
          text: >
            You are still measuring when someone outside spots a light on top of the Tug. The whole street sets off
            with you.
          effects: [{flag: tellurian-bean-mob}, {stage: tellurian-bean-gantry}]
      - id: taste
        label: Follow the smell of it through the air
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            It hangs over the town like a brown rope, leading to the Tug. There is liniment in it too, and somebody
            very near death.
          effects: [{condition: keen-eyed}, {stage: tellurian-bean-gantry}]
        failure:
          text: >
            {hero} licks the cushion, turns a colour like a fire alarm and runs all the way round the town, shouting
            "The Tug!" Everybody hears.
          effects: [{flag: tellurian-bean-mob}, {stage: tellurian-bean-gantry}]
      - id: orderly
        label: Bribe the hospital to say who is missing
        cost: {coin: 3}
        text: >
          Chief Stoker Abara, ninety-four, who was not expected to see the weekend. Also her granddaughter Jo, and a
          rocket belt. The old lady always wanted to go up the Tug.
        effects: [{stage: tellurian-bean-gantry}]

  - id: tellurian-bean-gantry
    kind: quest
    title: A Quarter of a Mile Up
    tags: [height]
    text: >
      Whoever stole the coffee bean has lit a spirit stove on the very nose of the ship. You are two-thirds of the way
      up the service ladder when a girl in a rocket belt drops out of the glare and hangs in front of you, with a
      cutting torch.

      "Ten minutes," she says. "That's all we need. Come any higher and I'll cut the ladder."
    choices:
      - id: climb
        label: Climb faster than she can cut
        check: {skill: athletics}
        success:
          text: >
            The ladder falls away under the last heel. She swears, and beats you to the top by a second.
        failure:
          text: >
            Sixty feet of ladder swing out with you on it, and slam back. Horrified, she ferries you up one at a time.
          effects: [{harm-all: light}]
        goto: tellurian-bean-cup
      - id: promise
        label: Swear not to take the Bean, and be let up
        text: >
          She looks hard at {hero}, and shuts off the torch.
        effects: [{flag: tellurian-bean-sworn}]
        goto: tellurian-bean-cup

  - id: tellurian-bean-cup
    text: >
      An old woman in one slipper is roped to the nose cone, with all Ephaphus spread under her. Her breath comes like
      a saw. The water has boiled. On her knee are a thimble, a hammer and the Bean.

      "Ninety-four years I've smelled it," says Chief Stoker Abara. "I want to know what it tastes like." The girl,
      her granddaughter Jo, stands over her with the torch.
    also:
      - when: {flag: tellurian-bean-mob}
        text: >
          Far below, the crowd has reached the foot of the ladder.
    choices:
      - id: take
        label: Take it back for everybody else
        text: >
          She does not close her hand. The Sniffing is held on time, and the Quartermaster throws open the armoury.
          Jo Abara does not attend.
        effects:
          - {loot: rare}
          - {standing: {tellurian: 1}}
          - {complete: tellurian-last-bean}
          - {deed: "You brought the last coffee bean home to its cushion."}
        also:
          - when: {flag: tellurian-bean-sworn}
            text: >
              {hero} had promised, and does not sleep well.
            effects: [{condition: shaken}]
      - id: brew
        label: Let her drink it, and face the town
        text: >
          She holds it in her mouth with her eyes shut. "Ours is better," she says, astonished, and is dead by sunset.
          Jo cannot go home now. She offers you the belt, and herself along with it.
        effects:
          - {recruit: tellurian-jo}
          - {item: rocket-belt}
          - {standing: {tellurian: -1}}
          - {complete: tellurian-last-bean}
          - {deed: "You let Chief Stoker Abara drink the last real coffee in the world."}
        also:
          - when: {flag: tellurian-bean-mob}
            text: >
              You have to come down through the crowd, who can smell what has happened.
            effects: [{harm-all: light}]
      - id: forge
        label: Let her drink it, and carve a new one
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            The Stoker has her thimbleful, and dies with her eyebrows up. {hero} whittles a boot heel and rubs it in
            the grounds. The crew agree that it is a particularly good year.
          effects:
            - {loot: rare}
            - {item: rocket-belt}
            - {complete: tellurian-last-bean}
            - {deed: "You replaced the last coffee bean with a piece of boot."}
        failure:
          text: >
            The Stoker dies content. Your forgery lasts until the third sniffer, who is a cobbler.
          effects: [{standing: {tellurian: -2}}, {fail: tellurian-last-bean}]

recruits:
  - id: tellurian-jo
    name: Jo Abara
    heritage: tellurian
    skills: {piloting: adept, machines: apprentice, locks: apprentice}
