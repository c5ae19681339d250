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
    tags: [authority, praise]
    text: >
      {hero} opens a door by mistake, and five examiners look up. "You are three years late," says one.
      "However. Defend your thesis." The real candidate is under the table, and presses both hands together at you.
    choices:
      - id: bluff
        label: Bluff through her examination for her
        check: {skill: performance}
        success:
          text: >
            {hero} says that it depends what one means, and keeps this up until lunch. The candidate gets a
            distinction, and you get the prize money.
          effects: [{coin: 6}, {condition: celebrated}]
        failure:
          text: >
            It was about lichen. They take {hero} apart for five hours, and charge for the room.
          effects: [{coin: -2}, {condition: shaken}]
      - id: out
        label: Fish out the candidate, and stand by her
        check: {skill: nerve}
        success:
          text: >
            With {hero} staring down the chairman, she tells them that she went outside and measured things. She is
            failed on the spot, and has never felt better. Her name is Sic. She asks where you are going.
          effects: [{recruit: great-brain-sic}, {rumour: 1}]
        failure:
          text: >
            The chairman says "Really?" and {hero} ends up under the table too. It is dark before they leave.
          effects: [{haste: -2}]

  - id: great-brain-town-citation
    kind: town
    title: Op. Cit.
    where: [ibid]
    tags: [beggar, bargain]
    text: >
      "Cite me, kind people." He is sitting in a bucket by the gate, since he can no longer afford a bearer. "Anywhere. In
      conversation. I am down to two, and one of those is a denial." At none, he will be reclassified as a vegetable. His
      life's work is on the load-bearing properties of custard.
    choices:
      - id: use
        label: Find an honest use for his work
        check: {skill: machines}
        success:
          text: >
            It goes hard when struck. {hero} quilts some into a waistcoat, hits it with a hammer before witnesses, and gives
            the reference. He is carried off shoulder high.
          effects: [{item: cloth}, {standing: {great-brain: 1}}]
        failure:
          text: >
            It does not go hard when struck. He counts the inquest as a citation.
          effects: [{harm: light}]
      - id: wall
        label: Cite him on the Senate wall, in tar
        check: {skill: sneaking}
        success:
          text: >
            The college denounces the outrage in a blizzard of pamphlets, all giving his name. He tells you everything that he
            has overheard from the bucket.
          effects: [{rumour: 2}]
        failure:
          text: >
            The proctors fine you for the tar, and again for omitting the page number.
          effects: [{coin: -4}]
      - id: buy
        label: Buy the book
        cost: {coin: 2}
        text: >
          He has to be told twice. It comes with samples, and they are quite good.
        effects: [{supplies: 1}, {grit: 1}]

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
            All down the hill, employers are set gently in the gutter. Two hundred bearers go up the steps together,
            and the apparatus leaves by the window. You are not allowed to pay for anything all day.
          effects: [{supplies: 3}, {standing: {clurian: 1}}]
        failure:
          text: >
            Half of those who turn round have stitches. You get the boy away through a hail of well-aimed masonry.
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
            {hero} makes up a riddle with no answer, and has the professors ranged round the court. In ten minutes
            it is like a bakehouse, and someone is doing eggs on the Dean.
          effects: [{heal-all: light}, {grit: 1}]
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
      The Committee cannot support saving the world, which is applied. It has money left over this year, however, and if
      that is not spent it will be given to History. "Is there anything," the chairman pleads, "of no use, that you might
      be doing on the way?"
    choices:
      - id: propose
        label: Propose a study of things passed
        check: {skill: deceit}
        success:
          text: >
            You undertake to go to several places and be in them. It is thought bold.
          effects: [{coin: 10}]
        failure:
          text: >
            {hero} lets slip that someone might benefit. You are asked to leave by the back.
          effects: [{standing: {great-brain: -1}}]
      - id: subject
        label: Volunteer to have something tested on you
        cost: {harm: light}
        text: >
          They do not say what it is for. {hero} tastes purple for an hour, and is allowed to keep the apparatus.
        effects: [{loot: fine}]
      - id: report
        label: Tell them plainly what you have seen
        text: >
          It is minuted as a folk tale. Afterwards the youngest member has herself carried past you in the corridor, and
          drops a map.
        effects: [{reveal: thinking-engine}, {reveal: frozen-expedition}]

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
