# Tchakka Rock: its streets, its audiences and its fall.
scenes:
  - id: lacertilian-town-ledges
    kind: town
    title: A Place in the Sun
    where: [tchakka-rock]
    tags: [height, authority]
    text: >
      A chief has hung a great bronze balcony from his ledge, and its shadow falls on the foot of the Rock,
      where beaten duellists lie until their tails grow back. Without sun they cannot wake enough to eat. They
      lie in grey rows, with food beside them, and two were carried out this morning.

      Only someone with a tail may complain. A boy who has been rubbing his mother's hands asks whether
      foreigners count.
    choices:
      - id: climb
        label: Challenge the chief's champion for them
        fight:
          foes: [clan-duellist, painted-youth]
          range: close
          won:
            text: >
              The chief has to knock out the pins himself. Light slides down the rows, and one after another
              the grey heads lift.
            effects:
              - {standing: {lacertilian: 1}}
              - {condition: celebrated}
              - {deed: "You won back the sun for the tailless of Tchakka Rock."}
      - id: tail
        label: Hang beneath it, and draw the pins
        when: {heritage: lacertilian}
        check: {skill: tail-work}
        success:
          text: >
            The balcony drops past {hero} with the chief's dinner on it. His kin will not forget. The tailless
            break up the bronze, and bring you the first share.
          effects: [{coin: 9}, {standing: {lacertilian: -1}}]
        failure:
          text: >
            The last pin comes out too soon. The balcony falls clear of the sleepers, with {hero} still
            attached.
          effects: [{harm: serious}]
      - id: bottom
        label: Carry them all round to the sunny side
        check: {skill: endurance}
        success:
          text: >
            Each weighs as much as a calf. By noon they are all awake, and an old surgeon among them insists
            on going over your wounds.
          effects: [{heal-all: light}]
        failure:
          text: >
            There are too many, and you are at it until the sun has left that side too. You must wait and do
            it again by firelight.
          effects: [{haste: -2}, {condition: weary}]

  - id: lacertilian-town-dawn-market
    kind: town
    title: The Early Market
    where: [tchakka-rock]
    tags: [bargain]
    text: >
      Foreign dealers do their buying at the cold cellars, where the Lacertilians who work there are slow all
      day. One has a widow nodding along as he explains that three coins are more than thirty, being shinier.
      She is about to hand over her wife's sword.

      "Plenty for everyone," he tells you. "It won't bind, but we'll be over the border."
    choices:
      - id: warm
        label: Haul her up into the sun, sword and all
        check: {skill: might, difficulty: routine}
        success:
          text: >
            You watch the arithmetic arrive. She goes back down the steps, and there is a short noise.
            Afterwards she gives you his hat, and what was hidden in it.
          effects: [{coin: 4}, {standing: {lacertilian: 1}}]
        failure: {text: "She takes you for robbers, slowly but with great force. He gets away with it.", effects: [{harm: light}]}
      - id: argue
        label: Prove to him that he owes her the thirty
        when: {heritage: great-brain}
        check: {skill: overbear, difficulty: routine}
        success:
          text: >
            {hero} takes his own theorem and runs it backwards. By the fifth point he has left the sword and
            paid you to stop. He warns every dealer on the road about you.
          effects: [{coin: 6}, {condition: marked}]
        failure:
          text: >
            The cellar is so deliciously cool that {hero} dozes off, and is sold something.
          effects: [{coin: -4}]
      - id: outbid
        label: "Cheat her yourselves: four coins for it"
        cost: {coin: 4}
        text: >
          She is delighted, and it is a magnificent sword. Toward noon, from far behind you, comes a cry.
        effects: [{item: noon-sword}, {standing: {lacertilian: -2}}]

  - id: lacertilian-town-burning-glass
    kind: town
    title: The Scraping
    where: [tchakka-rock]
    tags: [crowd, authority]
    text: >
      A girl has been tied to a post for wearing paint, which hides a Lacertilian's feelings and so makes lying
      possible. The clan Scraper is whetting a flint. It will take the scales with it. "I only wanted one day," she
      says, "when he could not see that I was afraid of him." She is looking at the Scraper, who is her father. He
      is a deep, contented green.
    choices:
      - id: challenge
        label: Challenge him, with her as the stake
        fight:
          foes: [clan-duellist]
          range: close
          won:
            text: >
              He drops his tail and runs, bright yellow, past everyone he has ever scraped. The girl watches until
              he is out of sight. Then she washes her own face, and gives you the pot.
            effects: [{item: face-paint}, {standing: {lacertilian: 1}}, {deed: "You beat the Scraper of Tchakka Rock at his own post."}]
      - id: expose
        label: Make the crowd look at his colour
        check: {skill: performance}
        success:
          text: >
            They have been looking politely away for years. "LOOK at him!" shouts {hero}. "He likes it!" One head
            turns, then hundreds. An old woman walks up and takes the flint.
          effects: [{standing: {lacertilian: 1}}]
        failure:
          text: >
            To point at a colour is worse than paint. You are beaten out of the square with tails, and hear the rest
            from the next street.
          effects: [{harm-all: graze}, {standing: {lacertilian: -1}}]
      - id: blame
        label: Say that you painted her, and take the flint
        cost: {harm: light}
        text: >
          Foreigners are known to lie, but nobody can prove it. He does {hero} slowly. By the time he has finished,
          the girl is on the road out of town, and has left you all that she had saved.
        effects: [{coin: 5}, {deed: "You took a scraping in place of a painted girl."}]

  - id: lacertilian-town-after-hunt
    kind: encounter
    title: The Far Clan
    when: {any: [{flag: lacertilian-beast-slain}, {flag: lacertilian-warriors-brood}, {flag: lacertilian-paint-washed}]}
    tags: [child, oath]
    text: >
      Three Lacertilian nurses have dragged a sledge after you all the way from the Griddle. On it are the
      eggs of a clan that lived too far off to hear of your dragon hunt. They reached the Warm Canyon after
      the Spark had gone, and the eggs are turning grey.

      "A day and a night beside the Spark would hatch them," says the eldest. "We know that the world is
      waiting for you. We have also brought swords."
    also:
      - when: {flag: lacertilian-beast-slain}
        text: >
          They have seen the carcass, and know whose work it was.
      - when: {flag: lacertilian-warriors-brood}
        text: >
          Every warrior in the canyon was already lying on all the eggs that he could cover.
      - when: {flag: lacertilian-paint-washed}
        text: >
          It was Skerrik who told them which way you had gone.
    choices:
      - id: bleat
        label: Stop, and hatch them round the Spark
        cost: {days: 1}
        text: >
          You build a wall of eggs about it, and turn them every hour. Towards dawn the whole wall begins to
          tap. All but two come out, and the nurses give you the clan's one treasure.
        effects:
          - {standing: {lacertilian: 2}}
          - {loot: fine}
          - {deed: "You stopped for a day to hatch a far clan's eggs beside the Spark."}
      - id: improve
        label: Pack them round it, and nurse them as you go
        check: {skill: beasts, difficulty: difficult}
        success:
          text: >
            {hero} slings them about the Spark like onions, and judges the heat of each by touch. They hatch
            on the march, and are handed down to the nurses one by one.
          effects: [{standing: {lacertilian: 1}}, {grit: 1}]
        failure:
          text: >
            Half hatch, and half are cooked. {hero} is burnt trying to pull them away. The nurses take the
            living, and say nothing.
          effects: [{harm: light}, {standing: {lacertilian: -1}}]
      - id: refuse
        label: Refuse, and meet their swords
        fight:
          foes: [clan-duellist, painted-youth]
          range: close
          won:
            text: >
              They are cold and spent, and it does not take long. They leave their swords on the ground, and
              lie down on the eggs.
            effects: [{item: sabre}, {standing: {lacertilian: -1}}]

  - id: lacertilian-town-sabres-undone
    kind: town
    title: Every Hilt on the Rock
    where: [tchakka-rock]
    when: {doom: 50}
    weight: 3
    tags: [cosmos]
    text: >
      In the night, every sabre in town came out of its hilt. The warriors are sitting on their ledges with
      the pieces in their laps. Nobody is any colour at all.

      Then a lookout screams. Things like hats with legs are pouring up the east road, and they have started
      on the great bolts that hold the Rock to the world.
    choices:
      - id: sally
        label: Go out and fight the things yourselves
        fight:
          foes: [bolt-mite, bolt-mite, bolt-mite, vacuum-eel]
          won:
            text: >
              Partway through you hear a roar behind you. They have wrapped the bare blades in their own
              shirts, and are coming down.
            effects: [{doom: -1}, {standing: {lacertilian: 1}}, {deed: "You led the sally from Tchakka Rock when the hilts came off."}]
      - id: rally
        label: Rally them to fight with their tails
        when: {heritage: lacertilian}
        check: {skill: true-colours, difficulty: average}
        success:
          text: >
            {hero} throws away a good sword, turns scarlet, and bursts the first mite with a tail. Two
            thousand tails rise.
          effects: [{doom: -2}]
        failure: {text: "{hero} goes down the east road alone, and is some time being joined.", effects: [{harm: serious}]}
      - id: bind
        label: Stay, and bind hilts for those who will go
        cost: {supplies: 2}
        text: >
          You use your own straps, and flour paste. Most of them hold for one blow, and there are a great many
          warriors.
        effects: [{standing: {lacertilian: 1}}]

  - id: lacertilian-audience-sword-mistress
    kind: audience
    title: Ask a lesson of the Sword-Mistress
    where: [tchakka-rock]
    tags: [duel]
    text: >
      She is ninety, and is carried into the yard on a tray. Her sabre has been sharpened so often that it is
      a kind of wire.

      "I have killed sixteen and regret five," she says. "There is a slow lesson, which costs money, and a
      quick one."
    choices:
      - id: slow
        label: Pay for the slow, safe lesson
        cost: {coin: 10, days: 1}
        text: >
          From dawn to dusk {hero} draws, and is told to put it back. At sunset she says, "There."
        effects: [{teach: blades}]
      - id: quick
        label: Fence her now, with sharp blades
        check: {skill: blades, difficulty: difficult}
        success:
          text: >
            {hero} never sees her leave the tray, but something parries, and it is {hero}, who could not have done
            so this morning.
          effects: [{teach: blades}]
        failure: {text: "\"Six,\" she says, and then, as {hero} stirs, \"No, five.\"", effects: [{harm: serious}]}
      - id: five
        label: Ask about the five that she regrets
        text: >
          Nobody has ever asked. She tells you where each is buried, in case you should be passing. Two lie beside
          ruins that no one has dared to rob.
        effects: [{rumour: 1}, {reveal: singing-kilns}, {reveal: kneeling-colossus}]

  - id: lacertilian-audience-top-ledge
    kind: audience
    title: Bask with the clan chiefs
    where: [tchakka-rock]
    when: {standing: {lacertilian: 2}}
    tags: [authority, oath]
    text: >
      The top ledge is as hot as a skillet, and you can see the world curling at every edge. Twelve chiefs lie
      with their chins on the stone. They wait until noon exactly, so that there shall be no doubt of their
      wits.

      "We like you a good deal," says the eldest, and it goes over all twelve like a blush. "Ask once."
    choices:
      - id: spears
        label: Ask for war on the Receiver
        text: >
          Twelve tails come down together. By evening every road to his outposts has a warrior standing in it,
          asking people their business.
        effects: [{rival: 5}, {deed: "You brought the clans of the Griddle out against the Receiver."}]
      - id: armoury
        label: Ask for something from the tombs
        text: >
          A chief goes down on a rope, and you hear her apologising to her ancestors.
        effects: [{loot: rare}, {standing: {lacertilian: -1}}]
      - id: stone
        label: Ask only to lie here a while
        text: >
          The heat goes into you like a long drink, and finds every place that hurt.
        effects: [{heal-all: full}, {cure: band}]

  - id: lacertilian-fall
    kind: fall
    title: The Rock Goes Up
    where: [tchakka-rock]
    tags: [cosmos]
    text: >
      In the south-east a red crag is climbing the sky, turning slowly. The young and the eggs were sent away.
      The rest went to their ledges, and drew their swords, and as the frost takes them you see one colour
      spread from the bottom of Tchakka Rock to the top.

      It is the yellow of fear. They have let it show, and nobody has left their place.
    effects: [{condition-all: emboldened}]
