flaws:
  - id: coward
    name: Coward
    text: >
      You ran from Harrow Gap before the first shot, and were given a medal for being the only survivor.
      Beasts and challenges turn you to water.
    triggers: [{tag: beast}, {tag: duel}]
    scenes: [coward-admirer, coward-challenge, coward-noise]
    reckoning: coward-the-gap
    not-for: [lacertilian]

scenes:
  - id: coward-admirer
    kind: flaw
    title: The Hero of Harrow Gap
    text: >
      {hero} fled Harrow Gap before the first shot, and was given a medal for being the only survivor. Now a
      girl with a dented bugle has recognised it. She is Pim Sallow, and her father fell there. She has told
      her whole wagon train not to worry about the thing in the culvert, since the hero of the Gap is here.
      They have brought a lantern. The culvert is breathing.
    choices:
      - id: excuse
        label: Hire someone, as it is beneath you
        flaw: give-in
        text: >
          A drover does it with a shovel. Pim writes in a notebook: "Lets others have a turn."
        effects: [{coin: -4}]
      - id: venture
        label: Take the lantern and look
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            It is a calf, stuck. {hero} stays in there until the shaking stops, and comes out to cheers. Pim
            writes it in a notebook, in which her father has one page and {hero} has all the rest.
        failure:
          text: >
            {hero} comes out of the far end at great speed, through brambles, having thrown the nearest thing
            at it.
          effects: [{harm: light}, {lose-gear: 1}]
  - id: coward-challenge
    kind: flaw
    title: A Meeting Is Arranged
    text: >
      Pim Sallow, the girl with the bugle, has caught up, glowing. She heard a Lacertilian doubt the story of
      Harrow Gap, and has challenged him to a duel on {hero}'s behalf. He is over there, cutting a boulder
      into slices to warm up. "Was Dad near you, at the end?" she asks. "I expect that you were too busy to
      see."
    choices:
      - id: hide
        label: Hide until he has gone
        flaw: give-in
        text: >
          {hero} spends hours under a tarpaulin, remembering. Sergeant Sallow had seen the running start. He
          had called out, "Good, go on, somebody should."
        effects: [{standing: {lacertilian: -1}}, {flag: coward-remembered}]
      - id: meet
        label: Turn up, and last one pass
        flaw: resist
        check: {skill: blades}
        success:
          text: >
            The blades ring once, and honour is satisfied. The sound brings something back. At the Gap,
            Sergeant Sallow saw {hero} turn to flee, and called out, "Good, go on, somebody should."
          effects: [{flag: coward-remembered}]
        failure:
          text: >
            He reports, with scrupulous accuracy, where the wound is: behind.
          effects: [{harm: light}, {standing: {lacertilian: -1}}]
      - id: colours
        label: Show him your scales, and ask a favour
        when: {heritage: lacertilian}
        check: {skill: true-colours}
        success:
          text: >
            {hero} turns the colour of pity, and nods towards the child. He discovers a cramp.
        failure:
          text: >
            {hero} turns the wrong colour, and has to fight him instead.
          effects: [{harm: light}]
  - id: coward-noise
    kind: flaw
    title: The Alarm
    text: >
      Somewhere behind you a bugle is blowing the alarm, badly. It is the same call that they blew at the Gap.
      It may only be Pim Sallow, practising. {hero} has already picked up the lightest of the bags, and is
      facing the other way.
    choices:
      - id: run
        label: Announce a forced march
        flaw: give-in
        text: >
          You leave the heavy food behind. It was practice, you hear later. She had wanted {hero} to know that
          she could do it.
        effects: [{supplies: -3}, {haste: 1}]
      - id: back
        label: Creep back and see
        flaw: resist
        check: {skill: sneaking}
        success:
          text: >
            She is alone on a rock, going over the hard bit. "Next time they'll hear it," she tells the bugle.
            "Next time I'll stay, like {hero}." {hero} creeps away, feeling ill.
        failure:
          text: >
            She was practising, but the noise has drawn a pack, and {hero} crawls right into it.
          fight: {foes: [dune-yapper, dune-yapper, dune-yapper], range: close, ambush: foes}
  - id: coward-the-gap
    kind: flaw
    title: The Gap
    text: >
      Raiders are coming down on the wagon train, and everyone has fled but one. Pim Sallow has planted
      herself between two overturned carts, with a bugle and a bread knife. She has the notebook open at her
      feet. She is doing exactly what {hero} did, according to the citation.

      The way behind you is perfectly clear.
    choices:
      - id: stand
        label: Go and stand in the gap
        fight:
          foes: [bandit-chief, bandit, bandit]
          won:
            text: >
              {hero} whimpers from start to finish, and does not give an inch. "Was it like that?" asks Pim.
              "No," says {hero}, and tells her.
            effects: [{overcome: coward}, {deed: "{hero} held a gap, some years late."}]
          lost:
            text: >
              They ride over {hero} and take what they like. It lasts long enough for Pim to be dragged clear.
            effects: [{coin: -6}, {overcome: coward}]
      - id: truth
        label: Shout the truth, so that she will run
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            Everyone hears. Pim stares, drops the knife, and runs, and lives. {hero} leaves the medal in the
            road.
          effects: [{overcome: coward}]
        failure:
          branch:
            - when: {flag: coward-remembered}
              text: >
                She will not believe it, until {hero} shouts her father's last words in her father's voice.
                She goes. {hero}, coming behind her, takes the spear.
              effects: [{harm: serious}, {overcome: coward}]
            - text: >
                She thinks that it is modesty. You get her out at last, with a ruined arm, and she apologises
                for letting {hero} down.
              effects: [{harm-all: light}, {condition: shaken}]
      - id: run
        label: Run again, and leave her there
        text: >
          You make wonderful time, and the fleeing wagons have dropped things. The bugle goes on for longer
          than you would have thought.
        effects: [{haste: 4}, {coin: 5}, {deed: "{hero} left Pim Sallow in the gap."}]

epilogues:
  - id: coward-overcome
    hero: true
    when: {overcame: coward, won: true}
    text: >
      Pim Sallow's history of Harrow Gap has one chapter that nobody likes, and {hero} checked it for errors.
      They meet on the anniversary. {hero} is still afraid of geese.
