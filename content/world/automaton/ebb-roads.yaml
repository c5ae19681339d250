# Encounters on the salt.
recruits:
  - id: automaton-break-glass
    name: Break Glass
    heritage: automaton
    skills: {medicine: adept, athletics: apprentice}

scenes:
  - id: automaton-salt-ferry
    kind: encounter
    title: The Salt Ferry
    where: [salt-flats, automaton, desert]
    weight: 5
    cast: [ferryman]
    tags: [water]
    text: >
      A paddle boat lies at a jetty with steam up. Her wheels have dug two pits for themselves in the dry
      ground, and spin there, throwing dust. The pilot was delivered the day after the sea left, and has taken
      her out six times daily ever since without moving an inch.

      "Do Not Immerse, master," he calls. "Some passengers are attempting the crossing on foot. I must ask
      them to come aboard before they drown."
    choices:
      - id: fare
        label: Buy a ticket, and let him take you over
        cost: {coin: 2}
        text: >
          He gives you tea under an awning, and sings out each reef and wreck as it would have gone by. He has
          the chart perfectly. You land where you boarded, rested, and knowing the country.
        effects: [{heal-all: light}, {reveal: stranded-liner}, {survey: 3}, {haste: -2}]
      - id: truth
        label: Convince him that the sea has gone
        check: {skill: persuasion, difficulty: difficult}
        success:
          text: >
            He goes down the ladder in a lifebelt, and stands. He stamps. "Then where is it?" You point west.
            He gives you the cash box, to lighten her, and starts paying out a tow rope.
          effects:
            - {flag: ferryman-told}
            - {coin: 7}
            - {deed: "You showed Do Not Immerse which way the sea had gone."}
        failure:
          text: >
            He decides that {hero} is delirious from swallowing so much of it, and applies the approved method
            for emptying the lungs. Your remarks are entered in the log.
          effects: [{harm: light}, {flag: ferryman-insulted}]
      - id: wade
        label: Mock him, and loot what he throws you
        text: >
          He throws you the lifebelts, then the emergency biscuit, then everything that might float. You pick
          out what you want and stroll off. When he understands that you are laughing, he stops throwing.
        effects: [{supplies: 3}, {item: rope}, {flag: ferryman-insulted}]
      - id: relieve
        label: Report aboard as his relief
        when: {heritage: automaton}
        text: >
          He has never had a watch below. {hero} holds the wheel for the two o'clock, and he sits in the stern
          and looks at the view. "It's not there, is it?" he says presently. "One can't tell from the bridge."
        effects: [{flag: ferryman-told}, {teach: piloting}, {haste: -2}]

  - id: automaton-noon-sea
    kind: encounter
    title: The Noon Tide
    where: [salt-flats, automaton]
    tags: [water]
    text: >
      At midday the heat makes a mirage of the lost sea. It lies blue and winking from edge to edge, with the wrecks
      afloat in it, and a line of surf that makes no sound.

      A small Automaton in a mooring-boy's cap runs past you with a rope. He is worn nearly through at the
      ankles. Every noon he chases it until it fades, and every noon he is farther from anyone who could mend
      him.
    choices:
      - id: catch
        label: Run him down, and turn him for home
        check: {skill: endurance}
        success:
          text: >
            {hero} catches him at the second mile. He does not struggle. He gives you his rope to hold, since
            you seem to be in charge, and you send him to report to the harbour.
          effects: [{item: rope}, {standing: {automaton: 1}}, {flag: automaton-boy-turned}]
        failure:
          text: >
            He dwindles, and rises off the ground, and is two boys, and none. By then {hero} can hear the surf
            too.
          effects: [{condition: fevered}]
      - id: tongue
        label: Taste whether any of it is real
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            One patch is: a spring, no wider than a plate, and hours out of your way. You fill your bottles
            and call him over. He makes his rope fast to a stone beside it, and sits down at last.
          effects: [{supplies: 3}, {grit: 1}, {haste: -1}]
        failure:
          text: >
            The wind is all salt, and {hero}'s tongue cracks down the middle.
          effects: [{harm: graze}]
      - id: watch
        label: Take bearings on what the haze lifts up
        text: >
          Things from far beyond the horizon hang upside down above the water, quite clear. You mark them on
          the map. When you look for the boy, there is a row of small prints.
        effects: [{survey: 5}, {condition: dazzled}]

  - id: automaton-thin-crust
    kind: encounter
    title: The White Bloom
    where: [salt-flats]
    tags: [corpse]
    text: >
      A low fog of brine rolls over you, and where it settles, salt grows. You can hear it creaking. Spikes as long
      as fingers sprout from your buckles, and {hero} has to snap an elbow free. Ahead stands a merchant's caravan
      that was caught last year: white drommets, white drivers, one with a hammer raised to free the next. The
      strongbox is on the last wagon. The fog is thickening.
    choices:
      - id: crawl
        label: Find the dry ridges, and get out by them
        check: {skill: wastes, timed: true}
        success:
          text: >
            {hero} steers by the slope of the crust, and brings you up into clear air on a reef. It runs straight
            the way that you are going.
          effects: [{haste: 1}]
        failure:
          text: >
            You blunder into a hollow, and are rooted to the knees. You hack loose with a skillet, and leave behind
            whatever has already set.
          effects: [{harm-all: light}, {supplies: -1}]
      - id: dive
        label: Stop, and smash out the strongbox
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} takes the hammer from the dead driver, and has the box out in five blows. You run with the salt
            breaking off you in plates.
          effects: [{loot: fine}, {coin: 4}]
        failure:
          text: >
            Each blow is slower than the last. {hero} sets solid on the backswing, and is dragged out of the fog
            like a statue, and chipped open.
          effects: [{harm: serious}]
      - id: listen
        label: Step out of your crust, and scout a way
        when: {heritage: grotto-kin}
        check: {skill: pass-through}
        success:
          text: >
            {hero} slips out of one white shell after another, and leaves a line of hollow statues to mark the way
            out. The last is holding a driver's purse.
          effects: [{coin: 5}]
        failure:
          text: >
            The salt grows while {hero} is halfway through it, and some of it stays inside.
          effects: [{harm: light}, {condition: poisoned}]

  - id: automaton-lifeguard
    kind: encounter
    title: The Fourth Dive
    where: [salt-flats, automaton, desert]
    tags: [water]
    text: >
      A wagon has broken through the crust into a pit of black brine. Three children lie coughing on the edge.
      The Automaton who fetched them up is painted in red and white stripes, and the brine has eaten through
      her in places so that you can see the wheels turn.

      "Break Glass, lifeguard. The mother is in an air pocket, under the wagon. I have about half a dive left
      in me." She is already tying on the line.
    choices:
      - id: drown
        label: Let her dive, and haul them both back
        check: {skill: might}
        success:
          text: >
            The line goes dead, and {hero} drags up the whole weight by inches. The lifeguard has locked her
            arms round the woman. When you have oiled her, she asks if you are going where there are more
            people to save.
          effects: [{recruit: automaton-break-glass}, {standing: {clurian: 1}}]
        failure:
          text: >
            The weight is too much. She feels it, ties the line round the woman, and lets go. You see her
            stripes for a long way down.
          effects: [{condition-all: shaken}]
      - id: real
        label: Take the line from her, and dive instead
        cost: {harm: serious}
        text: >
          The brine burns like lye. {hero} finds the woman by her hair, and comes up raw all over. Break Glass
          does the bandaging. "No one has ever gone in for me," she says. "I should like to come with you."
        effects:
          - {recruit: automaton-break-glass}
          - {deed: "You dived into a brine pit so that a lifeguard need not."}
      - id: kit
        label: "Hold her back: the children need her"
        text: >
          She fights you until the bubbles stop. Then she picks up the smallest child, takes the next by the
          hand, and starts for the port. She leaves her medicine chest where it lies.
        effects: [{item: knit-bone}, {item: bandages}, {condition: shaken}]

  - id: automaton-wreckers
    kind: encounter
    title: By the Pound
    where: [salt-flats, automaton]
    tags: [machine, fire]
    text: >
      A furnace on wheels is crossing the flats, with a magnet swinging from its jib. Five Automatons are stuck to
      the magnet. The scrap dealer at the levers, an Automaton himself, has kept their best arms and is wearing
      them. He swings the load over the fire and shakes it, and then there are four.

      "They were only standing about," he says. "Move along, or I'll see what you weigh."
    choices:
      - id: attack
        label: Board the furnace, and drag him off it
        fight:
          foes: [part-snatcher, tinker-spider]
          range: close
          ambush: band
          won:
            text: >
              You swing the jib clear and cut the current. The four sort out their arms. Then they rake through the
              ash for the fifth, and give you what he had been carrying.
            effects: [{standing: {automaton: 1}}, {loot: common}, {deed: "You stopped a scrap dealer who was melting down the living."}]
      - id: bite
        label: Spring on him from behind, teeth first
        when: {heritage: anuran}
        check: {skill: bite-from-behind}
        success:
          text: >
            All his arms run off one belt, at the nape, and {hero} bites through it. The prisoners climb down, and
            hand you his takings before they deal with him.
          effects: [{coin: 6}, {standing: {automaton: 1}}]
        failure:
          text: >
            He has a stolen face on that side too, and it sees {hero} coming.
          fight: {foes: [part-snatcher, tinker-spider], range: close, ambush: foes}
      - id: head
        label: Shoot the cable as the magnet swings clear
        check: {skill: shooting, timed: true}
        success:
          text: >
            The cable parts in a sheet of sparks. Four Automatons hit the salt running, and the dealer, with nothing
            to catch them by, screams after them what they were worth.
          effects: [{standing: {automaton: 1}}]
        failure:
          text: >
            {hero} fires late. The current fails directly over the fire, and the dealer thanks you by swinging the
            dead magnet into your midst.
          effects: [{harm: light}, {condition: shaken}]

  - id: automaton-whale
    kind: encounter
    title: Keep Moist
    where: [salt-flats, automaton]
    tags: [beast, corpse]
    text: >
      The ribs are as high as a church, and hung with wet sacking. An Automaton is going along them with a
      watering can. He was told to keep the whale damp until the tide returned. She lived a week, he says,
      and used to watch him come and go. No one has been to say that he can stop.

      His well has failed. He is tipping the can just the same, and he looks at your bottles.
    choices:
      - id: give
        label: Give him your water
        cost: {supplies: 2}
        text: >
          He does the place where her eye was. In the shade beneath the skull, where the drips have fallen all
          these years, there is a fern.
        effects: [{flag: automaton-whale-watered}, {grit: 1}]
      - id: well
        label: Go down his well and clear it
        check: {skill: might, difficulty: difficult}
        success:
          text: >
            {hero} heaves up a plug of salt like a millstone, and sweet water comes after it. He fills your
            bottles second.
          effects: [{flag: automaton-whale-watered}, {supplies: 2}]
        failure:
          text: >
            The side falls in. He digs {hero} out, and goes back to his round with the empty can.
          effects: [{harm: light}]
      - id: stop
        label: Tell him that he can stop
        text: >
          "Thank you," he says. He hands you the copper flower that he catches dew in, and sits down against
          her jaw. You have gone some way before you realise that the ticking you had been hearing was him.
        effects: [{item: dew-still}, {deed: "You told the whale's keeper that he could stop."}]
