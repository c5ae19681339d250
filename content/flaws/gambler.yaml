flaws:
  - id: gambler
    name: Gambler
    text: >
      You are always one throw from getting even. Any wager sets you off, and so does a town.
    triggers: [{tag: wager}, {in-town: true}]
    scenes: [gambler-table, gambler-credit, gambler-beetles]
    reckoning: gambler-bank

scenes:
  - id: gambler-table
    kind: flaw
    title: No Cash Value
    text: >
      {hero} has been one throw from getting even for years. An Automaton comes wading towards you with a dice
      table bolted round his waist. The baize is worn to the wood. "No Cash Value, late of the first-class
      saloon," he announces. He looks over the band, and slides two amber dice to exactly where {hero} can
      reach them.
    choices:
      - id: throw
        label: One throw, to be sociable
        flaw: give-in
        text: >
          The first throw wins. The next dozen do not. He enters {hero}'s name on a brass roll, under a great
          many that are crossed out.
        effects: [{coin: -4}, {flag: gambler-enrolled}]
      - id: reckon
        label: Work out the house's cut, aloud
        flaw: resist
        check: {skill: haggling}
        success:
          text: >
            It comes to a third, and {hero} leaves the dice alone. "Correct," he says. "I am not permitted to
            sit down until a guest beats it and leaves." He bows, and follows at a distance.
        failure:
          text: >
            Halfway through the sum, {hero} discovers a system. It takes most of the afternoon's
            money to disprove.
          effects: [{coin: -7}]
      - id: count
        label: Time the dice, and bet on the wobble
        when: {heritage: automaton}
        check: {skill: exact-record}
        success:
          text: >
            One corner is chipped. {hero} takes him for a small, exact sum.
          effects: [{coin: 3}]
        failure:
          text: >
            He changes dice, as one professional to another.
          effects: [{coin: -5}]

  - id: gambler-credit
    kind: flaw
    title: The House Accepts Goods
    text: >
      You hear the rattle before you see him. No Cash Value, the croupier with the table round his waist, has
      walked all night to get ahead of you, and has laid out the unclaimed stakes of three centuries: tiaras,
      a glass eye, a beautiful raygun. Coin is unnecessary, he tells {hero}. The house will look at whatever
      is in the pack.
    choices:
      - id: stake
        label: Stake something on the raygun
        flaw: give-in
        text: >
          Four, needing five. He ties a ticket on your property. "It is very rare," he says quietly,
          "for a guest to come so close."
        effects: [{lose-gear: 1}, {flag: gambler-pawned}]
      - id: watch
        label: Watch his face instead of the dice
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            He is tired to death, and his knees are worn to the spindle. He wants {hero} to win, and is built
            so that he cannot help. It quite spoils the game.
        failure:
          text: >
            It is a tin face, and {hero} is certain that it is bluffing. Twice.
          effects: [{lose-gear: 1}, {coin: -4}]

  - id: gambler-beetles
    kind: flaw
    title: Form
    text: >
      Two beetles are climbing the same tent peg. There is a familiar rattle, and a folded slip arrives at
      {hero}'s elbow on the end of No Cash Value's rake. The house offers three to one against the blue,
      payable in groceries. The blue has wonderful shoulders.
    choices:
      - id: back
        label: Back the blue
        flaw: give-in
        text: >
          An inch from the top, it remembers that it can fly, and is disqualified.
        effects: [{supplies: -3}]
      - id: study
        label: Look the runners over properly
        flaw: resist
        check: {skill: beasts}
        success:
          text: >
            They are courting. {hero} declares the race void. "That is the first stake ever returned," says
            the croupier, and his voice skips. "The guest might be the one."
        failure:
          text: >
            {hero} backs the blue heavily, then leans in to give it advice. It is the kind that
            stings.
          effects: [{supplies: -3}, {condition: poisoned}]

  - id: gambler-bank
    kind: flaw
    title: The Table Closes
    text: >
      No Cash Value sets up his dice table again. This time the first throw is on the house, and {hero} cannot
      lose. The heap grows until his knees creak. "The table closes when a guest leaves it while winning," he
      says. "I may then sit down. It has not yet occurred." He holds out the dice. They are warm, and anyone
      could feel that there is one more win in them.
    also:
      - when: {flag: gambler-pawned}
        text: >
          Something with a pawn ticket on it has already come back across the baize.
        effects: [{loot: common}]
    choices:
      - id: leave
        label: Leave the heap, and tip the house
        cost: {coin: 5}
        text: >
          {hero} puts down the dice and says good night. Four bolts drop out. The table falls off,
          and No Cash Value sits down on the ground beside it.
        effects: [{overcome: gambler}, {deed: "You left a table while winning, and let the croupier sit down."}]
      - id: cash
        label: Take the winnings, and really stop
        check: {skill: nerve, difficulty: difficult}
        success:
          text: >
            "Enough," says {hero}, trying the word out. The croupier pays, folds at the knees and is
            asleep.
          effects: [{overcome: gambler}, {coin: 8}]
        failure:
          text: >
            Just one more. It is a pair of ones, and he rakes in the heap without looking up.
          effects: [{coin: -5}]
      - id: ride
        label: Let it ride, and stay a gambler
        text: >
          There was one more win in them. He pays it, and asks when he may expect you next.
        effects: [{coin: 12}]
        also:
          - when: {flag: gambler-enrolled}
            text: >
              Members on the roll receive a gift.
            effects: [{loot: common}]

epilogues:
  - id: gambler-after
    hero: true
    when: {overcame: gambler, won: true}
    text: >
      {hero} owns a dice table, and grows cress on it. An old Automaton comes round on fine days to
      sit. Asked whether it will rain, {hero} says that it might.
