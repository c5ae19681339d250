# The last chambers of the Griddle's two delves.
scenes:
  - id: lacertilian-site-colossus
    kind: site
    title: Terms
    where: [kneeling-colossus]
    tags: [machine, relic]
    text: >
      Inside the helmet a skeleton sits strapped before the red light, with one hand on a lever. Through the
      eye slits you see what she saw: the stumps of a village, very small, just in front of the knee. She
      stopped in time for half of it.

      "SURRENDER OFFERED," says the machine. "IF NOT ACCEPTED, HOSTILITIES RESUME." Your climb has woken it.
      Far below, the great fingers are turning the sword around.
    choices:
      - id: accept
        label: Go out along its arm; accept its surrender
        check: {skill: nerve, difficulty: average}
        success:
          text: >
            {hero} lays one palm on a pommel the size of a house, and says that it will do. The light goes
            out. A locker falls open, with the pilot's side arm in it.
          effects: [{loot: rare}, {deed: "You accepted the surrender of the Kneeling Colossus."}]
        failure:
          text: >
            {hero}'s voice is too small. The arm shakes you off into the dunes, strikes one blow at nothing,
            and seizes for ever.
          effects: [{harm: serious}, {loot: common}]
      - id: speak
        label: Tell it that the war is over
        when: {heritage: automaton}
        check: {skill: machine-speech, difficulty: routine}
        success:
          text: >
            It asks you to bury the pilot somewhere with a view, and to keep her things. That takes the rest
            of the day. When the last stone is on her, the red light goes out.
          effects: [{loot: rare}, {haste: -2}]
        failure:
          text: >
            It has been warned about enemy broadcasts.
          fight:
            foes: [brass-sentry, watch-eye]
            won:
              effects: [{loot: fine}]
      - id: gut
        label: Cut its nerves, and fight what comes
        fight:
          foes: [brass-sentry, tinker-spider]
          range: close
          won:
            text: >
              The sword drops from its hand and stands quivering in the desert. You leave with all the silver
              wire that you can wear.
            effects: [{coin: 14}, {loot: fine}]

  - id: lacertilian-site-kilns
    kind: site
    title: Kept for Later
    where: [singing-kilns]
    tags: [relic, duel]
    text: >
      An ancient champion sits in the last kiln with his knees drawn up, glazed all over like a
      jar. He rings faintly when he moves. He has opened every other door, and laid the shards out in rows.

      "We were to be woken when the clan had need," he says. "I am the only one that did not crack. Where is
      the clan? What is the need?"
    choices:
      - id: need
        label: Show him the Cosmos, and give him a post
        check: {skill: persuasion, difficulty: average}
        success:
          text: >
            He shades his eyes at it, and says that it is about his size. He walks to the rim, takes a grip on
            two hills, and holds.
          effects: [{doom: -2}, {deed: "You set the last champion of the Kilns to hold the edge of the world."}]
        failure:
          text: >
            He asks again where the clan is, and you have to tell him. The note that he gives brings the roof
            down.
          effects: [{harm-all: light}, {condition-all: deafened}, {loot: common}]
      - id: scent
        label: Taste his glaze for living kin
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: average}
        success:
          text: >
            It is faint, and it is {hero}'s own. "Then there is one," he says, "and you have need." He hands
            over the clan's whole treasure, and goes quietly to pieces.
          effects: [{loot: rare}, {coin: 10}]
        failure:
          text: >
            There is nobody, and {hero}'s colour tells him so. He asks to be broken properly.
          fight: {foes: [clan-champion], range: close, won: {effects: [{loot: fine}]}}
      - id: duel
        label: Give him the fight that he was saved for
        fight:
          foes: [clan-champion]
          range: close
          won:
            text: >
              The last blow rings through all the towers. You lay his pieces at the end of the row, and find
              the clan's gold where he had been sitting.
            effects: [{coin: 12}, {loot: fine}]
