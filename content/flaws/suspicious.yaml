flaws:
  - id: suspicious
    name: Suspicious
    text: >
      Somebody tried to poison you once, and you have trusted nothing since, least of all kindness. Feasts and
      whispers set you sniffing.
    triggers: [{tag: secret}, {tag: feast}]
    scenes: [suspicious-cake, suspicious-crumbs, suspicious-warning]
    reckoning: suspicious-baker
    not-for: [automaton]

scenes:
  - id: suspicious-cake
    kind: flaw
    title: From a Well-Wisher
    text: >
      Somebody once tried to poison {hero} with a seed cake, and was never caught. Today there is a seed cake
      in your provisions that nobody bought. It is still warm. It has a paper frill, and a card with {hero}'s
      name on it. It has been lying against the cheese, and the cheese has been touching everything.
    choices:
      - id: bury
        label: Bury it, and all that it touched
        flaw: give-in
        text: >
          {hero} watches the spot from hiding. Something digs up the cake, eats it, and trots off in the best
          of health. Very cunning.
        effects: [{supplies: -3}, {flag: suspicious-saw-it-eaten}]
      - id: examine
        label: Examine the stores sensibly
        flaw: resist
        check: {skill: notice}
        success:
          text: >
            The stores are sound, and so, by every test, is the cake. But the frill is crimped just as the
            poisoned one was. The same hand made both. {hero} leaves it on a rock.
        failure:
          text: >
            {hero} finds a speck, feels the symptoms, and takes every antidote at once.
          effects: [{supplies: -2}, {condition: poisoned}]
      - id: taste
        label: Put a tongue to the air above it
        when: {heritage: lacertilian}
        check: {skill: taste-the-air, difficulty: routine}
        success:
          text: >
            "Butter, caraway and remorse," says {hero}, and eats it.
          effects: [{condition: well-fed}, {flag: suspicious-saw-it-eaten}]
        failure:
          text: >
            {hero} inhales a seed, and the choking confirms the worst. Out goes the cheese.
          effects: [{supplies: -2}]
  - id: suspicious-crumbs
    kind: flaw
    title: An Inside Job
    text: >
      Another nameless seed cake has come, iced this time, and was found inside {hero}'s own blanket. No
      stranger could have got so close. {hero} has drawn a chart of everyone's movements, with string, and all
      the string leads to {other}, who has been acting normally for weeks.
    choices:
      - id: search
        label: Have every bag turned out
        flaw: give-in
        text: >
          It takes hours. {hero} finds a half-knitted muffler, in {hero}'s favourite colour, and demands to
          know who was to be strangled.
        effects: [{haste: -2}]
      - id: enquire
        label: Simply ask, and watch the answer
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            {other} cannot bake, and is touched to be thought capable. Together you find the real trail:
            small, neat shoes, which stopped on the way out to tuck in {hero}'s blanket.
        failure:
          text: >
            The denial is just what a poisoner would say. After the shouting, nobody dares to sleep first.
          effects: [{condition-all: weary}, {haste: -2}]
  - id: suspicious-warning
    kind: flaw
    title: Piped in Pink
    text: >
      Today's cake from {hero}'s unknown well-wisher has writing on it: AVOID THE LOW ROAD. Plainly, then, the
      trap is on the high road. Unless that is what {hero} is meant to think. There is a small floury
      thumbprint on the frill, and next to it a spot of blood.
    choices:
      - id: low
        label: Outwit them, by the low road
        flaw: give-in
        text: >
          There is an ambush on the low road. One footpad already lies in the ditch, felled with a
          rolling pin.
        fight: {foes: [bandit, bandit], range: close}
      - id: scout
        label: Scout it, in case the cake is honest
        flaw: resist
        check: {skill: sneaking}
        success:
          text: >
            Footpads are waiting on the low road, just as the cake said. One of them is nursing a head broken
            by a rolling pin. You go quietly by above. Somebody is guarding {hero}.
        failure:
          text: >
            {hero} is so busy looking behind as to back into the whole gang.
          fight: {foes: [bandit-chief, bandit, bandit], range: close, ambush: foes}
  - id: suspicious-baker
    kind: flaw
    title: The Well-Wisher
    text: >
      {hero}'s tripwire has caught someone at last: a small, neat woman with a cake tin. "Mrs Orpiment," she
      says, upside down. "Poisoner. You were my only failure. The client died years ago, but I'd got into the
      way of following you, and one sees such a lot of a person. I have given up the other ingredient."

      She holds out the tin. "Nobody who knows me will try them. I don't even know if they're nice."
    also:
      - when: {flag: suspicious-saw-it-eaten}
        text: >
          The first cake did no harm to the one that ate it. {hero} has been unable to explain that away.
        effects: [{condition: inspired}]
    choices:
      - id: eat
        label: Eat a slice
        check: {skill: nerve}
        success:
          text: >
            A minute goes by, and another. "It's a bit dry," says {hero}. Mrs Orpiment bursts into happy
            tears, and writes it down.
          effects: [{overcome: suspicious}, {deed: "{hero} took tea with a poisoner."}]
        failure:
          text: >
            It is harmless, but {hero} has all the convulsions anyway. When they pass she has gone, and left
            the tin.
          effects: [{harm: light}, {condition: fevered}]
      - id: purse
        label: Set her up in a shop, on no security
        cost: {coin: 10}
        text: >
          {hero} does not even ask for a receipt, and has to lie down afterwards. It feels like taking off
          tight boots.
        effects: [{overcome: suspicious}, {deed: "{hero} lent a poisoner the price of a tea shop."}]
      - id: interrogate
        label: Make her tell who else is watching you
        text: >
          She knows of several, and where they wait. {hero} was right all along, and will never be told
          otherwise. There are no more cakes.
        effects: [{foresee: 3}, {rival: 2}]

epilogues:
  - id: suspicious-overcome
    hero: true
    when: {overcame: suspicious, won: true}
    text: >
      {hero} has the window table at Orpiment's, and eats whatever is brought, facing away from the door. It
      is thought to be the best advertisement in the trade.
