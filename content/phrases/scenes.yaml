# Choices, checks, second chances and what they cost.
phrases:
  - {id: what-do-you-do, lines: ["What do you do?"]}
  - {id: only-one-way, lines: ["Only one way is open. Closed: {closed}."]}
  - {id: closed-because, lines: ["{label} ({reason})"]}
  - {id: back, lines: ["Back"]}
  - {id: a-stranger, lines: ["a stranger"]}
  - {id: the-terrain, lines: ["the {terrain}"]}
  - {id: the-enemy, lines: ["the enemy"]}
  - id: step-restarted
    lines:
      - "The world or its rules have changed since this was saved, so this part begins again."

  - {id: who-rolls, lines: ["Someone else steps up, or helps…"]}
  - id: who-rolls-ask
    lines:
      - "Whoever rolls takes the risk and the practice. A helper who knows the skill adds an edge to a roll that risks a wound, and shares the wound."
  - {id: best-rolls, lines: ["Leave it to whoever is best"]}
  - {id: steps-up, lines: ["{hero} steps up"]}
  - {id: assists, lines: ["{hero} helps"]}
  - {id: with-helper, lines: ["{helper} helps"]}
  - {id: by-heritage, lines: ["{hero} ({heritage})"]}

  - {id: closed-mundane, lines: ["nobody can try {skill}"]}
  - {id: closed-training, lines: ["{skill} needs training"]}
  - {id: closed-heritage, lines: ["{skill} needs the heritage"]}
  - {id: closed-innate, lines: ["{skill} is inborn"]}
  - {id: closed-hurt, lines: ["whoever could is down"]}
  - {id: closed-tried, lines: ["already tried"]}
  - {id: closed-hopeless, lines: ["no chance"]}
  - {id: needs-coin, lines: ["needs {coin} coin"]}
  - {id: needs-supplies, lines: ["needs {supplies|supply|supplies}"]}
  - {id: needs-spirit, lines: ["needs {points} {spirit}"]}
  - {id: needs-item, lines: ["needs {item}"]}
  - {id: gives-up, lines: ["costs {item}"]}

  - {id: tries, lines: ["{hero} tries {skill}"]}
  - {id: certain, lines: ["{attempt}, and needs no roll."]}
  - {id: near-miss, lines: ["A near thing: it goes wrong, but costs half as much."]}
  - {id: overran, lines: ["It took hours, and the next march will be shorter."]}
  - {id: second-chance, lines: ["{hero} is about to fail, and has {points} {spirit}."]}
  - {id: accept, lines: ["Take what comes"]}
  - {id: reroll, lines: ["Grit your teeth and try again"]}
  - {id: improvise, lines: ["Improvise, a step harder"]}
  - {id: improvise-menu, lines: ["Improvise some other way, and say how…"]}
  - id: improvise-which
    lines:
      - "With which skill? The wrong tool makes it a step harder, and each serves once in a week."
  - {id: improvise-how, lines: ["How does {hero} go about it? This is for the journal, and may be left empty."]}
  - {id: improvised, lines: ["{hero} improvises: {how}"]}
  - {id: spends, lines: ["{hero} spends {points} {spirit}"]}
  - {id: spends-improvising, lines: ["{hero} spends {points} {spirit}, and improvises with {skill}"]}

  - {id: power-label, lines: ["{hero}: {power}"]}
  - {id: uses, lines: ["{hero} uses {power}"]}
  - {id: used, lines: ["{hero} uses {power}."]}
  - {id: power-fails, lines: ["Nothing comes of it."]}
  - {id: used-up, lines: ["one use"]}
  - {id: recharges, lines: ["recharges in {days|day|days}"]}

  - {id: coin, lines: ["{change} coin ({left})."]}
  - {id: supplies, lines: ["{sign}{count|supply|supplies} ({left})."]}
  - {id: supplies-full, lines: ["You can carry no more food."]}
  - {id: days-lost, lines: ["This costs {days|day|days}."]}
  - {id: item-gained, lines: ["Gained: {item}. {about}"]}
  - {id: item-lost, lines: ["Lost: {item}."]}
  - {id: item-taken-up, lines: ["{hero} takes it."]}
  - {id: standing-rises, lines: ["The {people} think better of you (standing now {standing})."]}
  - {id: standing-falls, lines: ["The {people} think worse of you (standing now {standing})."]}
  - {id: doom-hurried, lines: ["The Cosmos gains {days|day|days}."]}
  - {id: doom-slowed, lines: ["The Cosmos is held back {days|day|days}."]}
  - {id: hastened, lines: ["Your next march will be {hexes|hex|hexes} longer."]}
  - {id: slowed, lines: ["Your next march will be {hexes|hex|hexes} shorter."]}
  - {id: foresight, lines: ["You will see trouble coming on the road, for {count|meeting|meetings}."]}
  - {id: foresee, lines: ["You have seen what lies ahead, and there is time to choose. Which way?"]}
  - {id: foresee-neither, lines: ["Go round, and meet nothing"]}
