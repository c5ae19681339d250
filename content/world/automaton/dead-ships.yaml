# The great wrecks of the Ebb.
scenes:
  - id: automaton-guardship
    kind: encounter
    title: The Round Shot
    where: [salt-flats, automaton]
    tags: [machine, fire]
    text: >
      Something screams overhead and takes the top off a stranded battleship's mast. It is her own shell. She
      fired it on the day that the sea left, and it has been flying off one edge of the world and in at the
      other ever since, a little lower each time.

      Salt-diggers have built their village in her hull, round the powder magazine. "That was the last of the
      mast," says their headwoman. "It comes by every hour."
    choices:
      - id: arc
        label: Meet it with the ship's last loaded gun
        check: {skill: gunnery}
        success:
          text: >
            {hero} lays the gun along the line of broken masts, and fires at a speck. The flash prints your
            shadows on the turret. The diggers break open the armoury for you.
          effects:
            - {item: rivet-gun}
            - {deed: "You shot down a shell that had been circling the world for three centuries."}
        failure:
          text: >
            The old breech bursts. The diggers drag you clear, and you all watch from a trench as their
            village goes up.
          effects: [{harm-all: light}, {condition-all: deafened}]
      - id: under
        label: Let them flee, and loot the ship
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} goes in against the crowd, finds the paymaster's safe, and drops from a porthole as the
            scream begins. The diggers have saved nothing, and see what you are carrying.
          effects: [{coin: 12}, {standing: {clurian: -1}}]
        failure:
          text: >
            {hero} is still on the ladder when the shell arrives, and is blown out across the salt with a
            piece of the deck.
          effects: [{harm: serious}]
      - id: admiral
        label: Stand in its path, and shoot the fuse
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            The fuse is as wide as a thumbnail, and in range for one second. It bursts a furlong short. The
            diggers carry {hero} round the deck, singed and stone deaf.
          effects: [{condition: deafened}, {condition-all: celebrated}, {coin: 5}]
        failure:
          text: >
            {hero} hits it too late. The village is saved, and the splinters sweep the deck where {hero} is
            standing.
          effects: [{harm: serious}]
      - id: code
        label: Time it, and tilt a plate to glance it off
        when: {heritage: automaton}
        check: {skill: exact-record}
        success:
          text: >
            {hero} holds a hatch cover at the exact angle. The shell skips off it and climbs for another three
            centuries. The headwoman gives you her chart of the flats.
          effects: [{harm: light}, {survey: 5}, {standing: {clurian: 1}}]
        failure:
          text: >
            The angle is a degree out. The shell glances into the salt, and takes the hatch cover and {hero}
            with it.
          effects: [{harm: serious}]
      - id: round
        label: Stay, and carry out the old and the sick
        text: >
          You get the last bed behind a reef with a minute in hand. The ship opens like a red flower. All of
          them are alive, and you spend the afternoon rigging shelters.
        effects: [{haste: -2}, {standing: {clurian: 1}}]

  - id: automaton-wrecks-rise
    kind: encounter
    title: All Afloat
    where: [salt-flats, automaton, desert]
    when: {doom: 50}
    tags: [cosmos, height]
    text: >
      The air smells of oranges. All across the flats the wrecks are pulling out of the ground, streaming
      salt: colliers, trawlers, things with oars. They rise on an even keel into a green and purple sky.

      One is going by just overhead, with her anchor dragging a furrow. Her rivets patter round you. An
      Automaton at the wheel is sounding the siren, over and over, for pure joy.
    choices:
      - id: ride
        label: Catch the anchor, and ride it a few miles
        check: {skill: nerve}
        success:
          text: >
            You skim the salt faster than any drommet, and let go at the last moment that is not too high. He
            dips his flag. The frost has already reached his elbows.
          effects: [{haste: 4}]
        failure:
          text: >
            {hero} looks up at the ringed planets, and forgets to let go until the ground is a long way down.
          effects: [{harm: serious}]
      - id: cargo
        label: Run beneath, for what drops out of her
        check: {skill: notice, difficulty: difficult}
        success:
          text: >
            Her bottom plates open like a book. {hero} picks out the one crate marked with red, and is not
            under the boiler.
          effects: [{loot: rare}]
        failure:
          text: >
            Her hold bursts directly overhead. She was carrying flat-irons.
          effects: [{harm-all: light}]
      - id: set
        label: Read the set of the Cosmos from their drift
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success:
          text: >
            The ships all swing to one current. {hero} traces it back to a split in the air, and spends an
            hour's heartbeats pinching it shut.
          effects: [{doom: -1}, {harm: graze}]
        failure:
          text: >
            {hero} follows it too far out, and comes back with the stars still showing in both eyes.
          effects: [{condition: star-sick}]
