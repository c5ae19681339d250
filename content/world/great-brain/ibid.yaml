# The college town: its streets, its audiences and its fall.
recruits:
  - id: great-brain-sic
    name: Postulant Sic
    heritage: great-brain
    skills: {shooting: apprentice, notice: adept}

scenes:
  - id: great-brain-town-viva
    kind: town
    title: The Candidate
    where: [ibid]
    tags: [authority, height]
    text: >
      At Ibid a thesis is defended on a plate of ice, over a shaft. The harder the candidate thinks, the
      faster it melts. Most are let off after ten minutes.

      This one is named Sic, and has been there for three hours, because she went outside and measured the
      Cosmos and will not say that she did not. You can see the dark through the ice beneath her. "Just one
      more question," says the chairman.
    choices:
      - id: out
        label: Go out on the ice, and bring her off
        check: {skill: nerve}
        success:
          text: >
            {hero} slides out flat, and has her by the collar as the plate drops away. She is failed for
            leaving the room. She has kept hold of her notebook, and asks where you are going.
          effects: [{recruit: great-brain-sic}, {rumour: 1}]
        failure:
          text: >
            The plate breaks under both. {hero} hits a ledge well down the shaft, and she lands on top. Her
            family come and take her home.
          effects: [{harm: serious}]
      - id: bluff
        label: Turn the questions on the chairman
        check: {skill: performance, difficulty: difficult}
        success:
          text: >
            {hero} asks from the gallery where the north went, and goes on asking. His own chair begins to
            sink into the floor. He passes her in a hurry, and she splits the prize with you.
          effects: [{coin: 6}, {condition: celebrated}]
        failure:
          text: >
            He has you removed and fined. From the corridor you hear the ice go, and the clerk calling the
            next name.
          effects: [{coin: -3}, {condition: shaken}]
      - id: recant
        label: Beg her to recant, and live
        text: >
          She looks at you, and says that her ruler must have been wrong. They pass her with distinction. On
          the way out she drops the notebook at your feet.
        effects: [{survey: 4}, {grit: -1}]

  - id: great-brain-town-citation
    kind: town
    title: Priority
    where: [ibid]
    tags: [bargain, secret]
    text: >
      Lung frost is going through the bearers' dormitory, and you can hear the coughing from the street.
      Doctor Serum found the cure last month. She will not release it until her paper is printed in the
      spring, in case a rival should get the credit.

      "Firstly, I am not a monster," she says. "Secondly, I was robbed once before." The flask is in a cage
      behind her. The man who is holding her up has blue lips.
    choices:
      - id: wall
        label: Steal the flask tonight
        check: {skill: stealing}
        success:
          text: >
            Her bearer sees {hero} take it, and turns so that she is facing the window. There is enough for
            the whole dormitory, and a dose over. The college posts your description.
          effects: [{item: knit-bone}, {standing: {clurian: 2, great-brain: -1}}]
        failure:
          text: >
            The cage is wired. {hero} is thrown across the room, and she has the flask moved to the college
            vault.
          effects: [{harm: light}, {standing: {great-brain: -1}}]
      - id: use
        label: Work out the cure from her rubbish
        check: {skill: medicine, difficulty: difficult}
        success:
          text: >
            It is a mould, boiled with salt. {hero} chalks the recipe on the dormitory door, unsigned, and by
            morning the coughing has stopped.
          effects: [{teach: medicine}, {deed: "You chalked the cure for lung frost on a door at Ibid."}]
        failure:
          text: >
            {hero} tries the first batch personally, and it is well that no bearer did. Three more are carried
            out that night.
          effects: [{condition: poisoned}]
      - id: buy
        label: Pay a printer to bring out her paper today
        cost: {coin: 7}
        text: >
          She corrects the proofs twice while her bearer sways. Then she unlocks the cage. He drinks first,
          and sets her down on the floor, and goes to dose the others.
        effects: [{standing: {clurian: 1, great-brain: 1}}]
      - id: nurse
        label: Sit up with the sick, and save whom you can
        text: >
          You keep kettles boiling until dawn, and lose only two. The bearers tell you what they have
          overheard in every study in Ibid.
        effects: [{rumour: 2}, {condition-all: weary}]

  - id: great-brain-town-vacancy
    kind: town
    title: Light Duties
    where: [ibid]
    tags: [secret, machine]
    text: >
      The card says STRONG PERSONS WANTED, NO CARRYING. A girl has been waiting outside since her brother went in on
      Saturday. Now he comes down the steps, placing his feet like a man on stilts, with a ring of stitches round his
      scalp and a wire running from it to an upstairs window.

      Some scholar up there is wearing him. "Firstly, go away, child," he says. Tears are pouring down his face. He
      wipes them, and examines the hand with interest.
    choices:
      - id: raid
        label: Follow the wire, with weapons out
        fight:
          foes: [brass-sentry, college-proctor]
          range: close
          won:
            text: >
              Upstairs there are six Brains in a row with their eyes shut, and six wires. You pull them all. From
              around the town comes the sound of people starting to scream in their own voices.
            effects: [{loot: fine}, {standing: {clurian: 1}}, {deed: "You cut the wires by which six scholars of Ibid were wearing their bearers."}]
      - id: cut
        label: Get the wire out of him, here and now
        check: {skill: medicine}
        success:
          text: >
            There is a foot and a half of it. "Dilly," he says, "I could see you the whole time." The college pays
            you to agree that it was a student prank.
          effects: [{coin: 7}]
        failure:
          text: >
            It comes out, but for one second {hero} is holding the live end, and is somebody else's glove.
          effects: [{harm: light}, {condition: shaken}]
      - id: kin
        label: Raise every cousin in the street
        when: {heritage: clurian}
        check: {skill: cousinry, difficulty: routine}
        success:
          text: >
            All down the hill, employers are set gently in the gutter. Two hundred bearers go up the steps
            together, and the apparatus leaves by the window. The bearers feast you, and the college knows who
            began it.
          effects: [{supplies: 3}, {standing: {clurian: 2, great-brain: -1}}]
        failure:
          text: >
            Half of those who turn round have stitches. You get the boy away through a hail of well-aimed
            masonry.
          effects: [{harm-all: light}]
      - id: lease
        label: Buy out what is left of his lease
        cost: {coin: 6}
        text: >
          He drops like a coat. His sister takes him home in a handcart, and the card stays in the window.
        effects: [{grit: 1}]
      - id: yank
        label: Grab the wire, and haul the scholar out
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            A Great Brain comes through the upstairs window on the end of it, and lands in a drift. The boy says
            "Dilly?" in his own voice. The bearers in the street see nothing, warmly.
          effects: [{standing: {clurian: 1}}]
        failure:
          text: >
            The boy's own fists beat {hero} off it, while he weeps. Then he is walked back indoors.
          effects: [{harm: light}, {condition: shaken}]

  - id: great-brain-town-hypothetical
    kind: town
    title: Supposed Persons
    where: [ibid]
    when: {doom: 50, not: {flag: great-brain-library-lost}}
    tags: [crowd, beggar]
    text: >
      Four hundred people from the rim are sitting in the Great Court, in the snow. As there is no Cosmos they
      cannot have fled from it, and the kitchens have no form under which to feed them. Litters go carefully round
      the places where they would be. A woman asks you whether she might be allowed to be here until the baby is
      warm.
    choices:
      - id: experiment
        label: Get them fed, as an experiment
        check: {skill: customs}
        success:
          text: >
            "On the Effect of Soup" is funded within the hour. There is to be no control group.
          effects: [{supplies: 2}, {standing: {clurian: 1}}, {deed: "You got four hundred refugees fed at Ibid, as an experiment."}]
        failure:
          text: >
            It is approved, but you are to find the materials.
          effects: [{supplies: -3}]
      - id: buttery
        label: Break into the larder for them
        check: {skill: locks}
        success:
          text: >
            Nobody can have eaten the Founder's Feast, so no inquiry is possible.
          effects: [{condition-all: well-fed}, {supplies: 2}]
        failure:
          text: >
            You break the door instead. They are fed, but you exist, and can be prosecuted.
          effects: [{coin: -5}, {standing: {great-brain: -1}}]
      - id: warm
        label: Warm them with overheated professors
        when: {heritage: great-brain}
        check: {skill: invention, difficulty: routine}
        success:
          text: >
            {hero} makes up a riddle with no answer, and has the professors ranged round the court. In ten
            minutes it is like a bakehouse. When they learn what they were used for, they are not amused.
          effects: [{heal-all: light}, {standing: {clurian: 1, great-brain: -1}}]
        failure:
          text: >
            {hero} becomes interested in it too. The baby, at least, is warm.
          effects: [{condition: fevered}]
      - id: blankets
        label: Give the mother your fuel and your place
        text: >
          You sit out in the snow all night, being real enough for two, while she has your bed at the inn. In the
          morning other travellers are doing the same.
        effects: [{condition-all: chilled}, {standing: {clurian: 1}}]

  - id: great-brain-town-et-al
    kind: encounter
    title: Et Al.
    when: {flag: great-brain-bearers-credited, not: {at: sea}}
    text: >
      A Great Brain has been left on a milestone. Since Nan Tuckett spoke at your trial, every bearer has been
      asking who really wrote what, and Professor Gnomon's did all of his Optics. He told her on this spot that she
      was getting above herself. That was two days ago. She is sitting behind a rock a little way off, where she can
      keep the birds away from him without being seen.
    choices:
      - id: broker
        label: Negotiate terms between them
        check: {skill: haggling}
        success:
          text: >
            She will carry him, and he will do her filing. Your fee is a spyglass of her own design, the first thing
            that she has ever put her name to.
          effects: [{item: spyglass}]
        failure:
          text: >
            He opens by offering to forgive her, and she leaves for good. You have to carry him to the nearest inn.
          effects: [{condition: weary}, {haste: -1}]
      - id: lecture
        label: Tell her to go, and hear her first lecture
        text: >
          She gives it as you go along, since she cannot think sitting still. It is about how to look at things, and
          you understand every word. Behind you the birds are coming down.
        effects: [{condition-all: keen-eyed}, {standing: {great-brain: -1}}]
      - id: carry
        label: Carry him to an inn, so that she is free
        text: >
          He complains of your gait for half a day, and pays by the mile. She watches you out of sight, and then
          stretches.
        effects: [{haste: -1}, {coin: 4}]

  - id: great-brain-audience-grants
    kind: audience
    title: The Committee for Grants
    where: [ibid]
    tags: [authority, bargain]
    text: >
      The Committee has a bag of money on the table, and a paper beside it. The paper says that you have
      travelled widely, and seen no Cosmos. It will be posted in the ice villages along the rim, whose people
      have begun to leave, and who supply the college with fish.

      "They will believe travellers," says the chairman. "We should only need them to stay until the end of
      term."
    choices:
      - id: propose
        label: Sign, and take the grant
        text: >
          The money is counted out at once. As you leave, a sledge is already going north with a bundle of
          posters and a pot of paste.
        effects:
          - {coin: 16}
          - {standing: {clurian: -2}}
          - {deed: "You signed a paper that kept the ice villages at the rim."}
      - id: subject
        label: Sign, but word it as a hidden warning
        check: {skill: deceit, difficulty: difficult}
        success:
          text: >
            {hero} adds a line advising everyone to stay as snug as a Dabbery's dish. No scholar knows that
            the dish went missing, and every fisherman does. You are paid, and the villages empty.
          effects: [{coin: 10}, {standing: {clurian: 1}}]
        failure:
          text: >
            The chairman's bearer laughs at the wrong moment, and is made to explain. The proctors throw you
            down the steps.
          effects: [{harm-all: graze}, {standing: {great-brain: -1}}]
      - id: report
        label: Tear it up, and tell them what you have seen
        text: >
          You are shouted down. In the corridor the youngest member has herself carried past you, and drops a
          map. "Others tried to tell them," she whispers. "That is where they went."
        effects: [{reveal: thinking-engine}, {reveal: frozen-expedition}, {grit: 1}]

  - id: great-brain-audience-cupboard
    kind: audience
    title: The Keeper of Successes
    where: [ibid]
    when: {standing: {great-brain: 2}}
    tags: [machine, secret]
    text: >
      "The Errata is for things that went wrong," says the Keeper, unlocking a seventh door. "These went right." She
      has no bearer; they will not come down here. You pass a jar with a small grey town in it, where someone is
      waving a sheet. You pass a switch labelled TUESDAYS, taped on.

      "The college trusts you with one thing. Do not tell me what for."
    choices:
      - id: knife
        label: Take the gun that won an argument
        text: >
          She asks if you have heard of the School of Perhaps. You have not. "No," she says, and wraps it up.
        effects: [{item: refuter}]
      - id: tape
        label: Take something to hold back the Cosmos
        text: >
          It is the end of a roll, left by the Packers. Two Keepers were lost finding where it started.
        effects: [{item: packing-tape}]
      - id: jar
        label: Take the town in the jar, and let it out
        text: >
          You unstop it on the open ice, and run. It is a long while growing. The mayor, when he is big enough to
          hear, asks what year it is; then they all turn out to help you on your way.
        effects: [{supplies: 5}, {haste: 3}, {standing: {clurian: 2}}, {deed: "You let a town out of a jar in the cellars of Ibid."}]

  - id: great-brain-fall-ibid
    kind: fall
    title: Ibid Rises
    where: [ibid]
    text: >
      Low in the north a new constellation is going up, blue and many-windowed, trailing towels. Its bell is still ringing
      for a lecture.

      Later a paper dart comes down near you. "1. It appears that we were mistaken. 2. We told the bearers to run, and
      some did. 3. It is really extraordinarily beautiful, and if the following measurements are of any use to"
    effects: [{survey: 2}]
