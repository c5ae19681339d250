flaws:
  - id: vengeful
    name: Vengeful
    text: >
      Captain Sarn burnt your village from the air, and you keep a knife that is for nothing else. Every
      insult sounds like his voice.
    triggers: [{tag: insult}, {tag: home}]
    scenes: [vengeful-postcard, vengeful-gunner, vengeful-parcel]
    reckoning: vengeful-captain

scenes:
  - id: vengeful-postcard
    kind: flaw
    title: Wish You Were Here
    text: >
      Captain Sarn, the air pirate, burnt Withy End to the ground, and {hero} is all that is left of the
      village. Now a boy has been paid to deliver a postcard of it, as it was. On the back, in green ink:
      "Still alive. Had you given up? Your people were quitters too. Sarn." The boy says that the gentleman
      was at the crossroads not an hour ago.
    choices:
      - id: chase
        label: Race to the crossroads, and kill him
        flaw: give-in
        text: >
          There is only a folding stool, and a handkerchief with blood coughed into it. He had waited as long
          as he could sit up.
        effects: [{haste: -2}, {flag: vengeful-knows-ill}]
      - id: question
        label: Question the boy before running
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            It was three days ago, the boy admits. The gentleman had to be lifted down from his cart, and
            coughed blood, and asked twice whether {hero} was sure to be angry.
          effects: [{flag: vengeful-knows-ill}]
        failure:
          text: >
            {hero} shakes him until he names a crossroads, any crossroads. His mother catches up with you
            there.
          effects: [{haste: -3}, {coin: -2}]
      - id: ink
        label: Deduce the writer from the writing
        when: {heritage: great-brain}
        check: {skill: deduction}
        success:
          text: >
            "Firstly, it is stale. Secondly, written lying down. Thirdly," says {hero}, "this is a fair copy.
            He took pains."
          effects: [{flag: vengeful-knows-ill}]
        failure:
          text: >
            {hero} proves that the writer is a left-handed dentist, nearby. Finding that he is not takes
            hours.
          effects: [{haste: -2}]
  - id: vengeful-gunner
    kind: flaw
    title: The Bomb-Aimer
    text: >
      A second postcard comes from Captain Sarn, who burnt {hero}'s village. It says only, "The pedlar in the
      yellow scarf worked my bomb doors. He whistled." And here comes the pedlar, stout and grey, with a tray
      of ribbons and a large son. He is whistling. The knife that {hero} keeps for Sarn is out of its oilcloth
      before {hero} has finished reading.
    choices:
      - id: strike
        label: Make him pay for Withy End
        flaw: give-in
        text: >
          He remembers it well. He has a cosh under the ribbons.
        fight:
          foes: [bandit, deserter]
          range: close
          won:
            text: >
              {hero} stands over him, and does not use the knife. It is spoken for.
      - id: pass
        label: Buy a ribbon, and let him pass
        flaw: resist
        check: {skill: deceit}
        success:
          text: >
            He says that it is a nice day, and {hero} agrees. His hands shake. He has had a postcard too,
            telling him where to walk, and when. Sarn is keeping {hero} in practice.
        failure:
          text: >
            He has been watching for that look for years, and has friends in the ditch.
          fight: {foes: [sky-pirate, deserter, bandit], range: close, ambush: foes}
  - id: vengeful-parcel
    kind: flaw
    title: By Parcel Post
    text: >
      Captain Sarn has sent a parcel. Inside is the door knocker from {hero}'s own burnt house, run like wax.
      "Thought you might need stirring up," says the green ink, which now wanders badly. The carrier mentions
      that he could be induced to remember where he collected it.
    choices:
      - id: induce
        label: Pay whatever he asks
        flaw: give-in
        text: >
          It was a fever hospital, since evacuated. The carrier knows every road that it might have taken.
        effects: [{coin: -4}, {survey: 2}]
      - id: bury
        label: Bury the knocker decently
        flaw: resist
        check: {skill: customs}
        success:
          text: >
            {hero} remembers all the words, and all the names. It is the first time in years that {hero} has
            thought about the people of Withy End, and left Sarn out of it.
        failure:
          text: >
            {hero} sticks at the third name, and attacks a rock until something breaks.
          effects: [{harm: light}, {lose-gear: 1}]
  - id: vengeful-captain
    kind: flaw
    title: Captain Sarn
    text: >
      The man who burnt {hero}'s village has had his sickbed carried out and set across your road. He weighs
      about as much as his greatcoat. What is left of his crew stands by, armed.

      "At last," says Captain Sarn. "The terror of the skies, and they have me down for a ward, with a number.
      It ought to be you. I have sent the notice to the papers." He unbuttons the coat, and shows {hero} the
      place.
    also:
      - when: {flag: vengeful-knows-ill}
        text: >
          {hero} has known since the first postcard that he was dying, and has had time to think what he might
          be after.
        effects: [{condition: inspired}]
    choices:
      - id: forget
        label: "Deny him his death: pretend to forget him"
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            "Sarn," he says. "Sarn! Withy End!" {hero} is sorry, but it does not ring a bell. You can hear him
            for half a mile. At supper the knife is used on an onion.
          effects: [{overcome: vengeful}, {deed: "{hero} failed to recognise Captain Sarn."}]
        failure:
          text: >
            {hero}'s voice cracks. He dies of laughing, then and there, and now it can never be finished.
          effects: [{condition: shaken}, {grit: -1}]
      - id: nurse
        label: Fight his guards, and put him back to bed
        fight:
          foes: [sky-pirate, deserter]
          range: close
          won:
            text: >
              His crew did their best. He is bed nineteen. {hero} leaves the knife with the nurse, for cutting
              up his food.
            effects: [{overcome: vengeful}, {deed: "{hero} sentenced Captain Sarn to die in bed."}]
      - id: kill
        label: Use the knife
        text: >
          He says thank you. The crewmen salute, and hand over his effects, among them the muster roll of his
          ship. There are thirty more names on it.
        effects: [{loot: fine}, {condition: celebrated}, {deed: "{hero} killed Captain Sarn, by appointment."}]

epilogues:
  - id: vengeful-overcome
    hero: true
    when: {overcame: vengeful, won: true}
    text: >
      {hero} rebuilt Withy End from a postcard, so that it has only fronts on one side of the street and the
      colours are too bright. People have moved in all the same.
