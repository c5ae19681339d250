# Fights.
phrases:
  - {id: fight-begins, lines: ["A fight, at {range} range: {foes}."]}
  - {id: foe-count, lines: ["{foe} ({count} of them)"]}
  - {id: foe-described, lines: ["{foe}: {about}"]}
  - {id: sole-foe-described, lines: ["{about}"]}
  - {id: fight-deadly, lines: ["This fight can kill. If you are all beaten down, one of you will not get up."]}
  - {id: ambush-sprung, lines: ["You have the drop on them."]}
  - {id: keeps-watch, lines: ["{hero} is keeping watch"]}
  - {id: ambush-seen, lines: ["You see them in time."]}
  - {id: ambushed, lines: ["They have the drop on you."]}

  - {id: fight-ask, lines: ["Round {round}. Your orders?"]}
  - {id: fight-deadly-ask, lines: ["Round {round}, and this fight can kill. Your orders?"]}
  - {id: fight-on, lines: ["Fight on"]}
  - {id: focus, lines: ["All on {foe}"]}
  - {id: attack, lines: ["Attack {foe}"]}
  - {id: to-hit, lines: ["{chances} to hit"]}
  - {id: other-orders, lines: ["Give other orders…"]}
  - {id: orders-are, lines: ["{orders}."]}
  - {id: orders-whose, lines: ["Whose orders?"]}
  - {id: orders-what, lines: ["{hero} is at {range} range."]}
  - {id: order-attack, lines: ["{hero} attacks {foe} ({chance})"]}
  - {id: order-guard, lines: ["{hero} guards {ward}"]}
  - {id: order-advance, lines: ["{hero} closes in"]}
  - {id: order-withdraw, lines: ["{hero} falls back"]}
  - {id: order-power, lines: ["{hero} readies something"]}
  - {id: order-held, lines: ["{hero} is held"]}
  - id: guard-about
    lines:
      - "The guard stops attacking, and meets every blow and trick aimed at either of them with an edge."
  - {id: move-advance, lines: ["Close to {range} range"]}
  - {id: move-withdraw, lines: ["Fall back to {range} range"]}
  - {id: changes-range, lines: ["{hero} is now at {range} range."]}

  - {id: intent-attack, lines: ["is going for {hero}"]}
  - {id: intent-charge, lines: ["is closing on {hero}"]}
  - {id: intent-reel, lines: ["is reeling"]}
  - {id: intent-trick, lines: ["is up to something"]}
  - {id: foe-intends, lines: ["{foe} {intent}."]}
  - {id: foe-tricks, lines: ["{foe}: {trick}"]}
  - {id: saves, lines: ["{hero} tries {skill} to foil {foe}"]}
  - {id: saved, lines: ["The trick fails."]}
  - id: foe-slain
    lines:
      - "{foe} is down."
      - "{foe} drops."
      - "{foe} is out of the fight."
  - {id: foe-maimed, lines: ["{foe} is maimed, and out of the fight."]}
  - {id: foe-fled, lines: ["{foe} makes off."]}
  - {id: foes-break, lines: ["That is enough for {foes}."]}
  - {id: all-of-them, lines: ["the lot of them"]}
  - {id: foes-stunned, lines: ["That stops {foes} for a moment."]}
  - {id: foes-exposed, lines: ["You have the measure of {foes}."]}
  - {id: foes-shaken, lines: ["Their nerve is shaken."]}
  - {id: foes-rallied, lines: ["They take heart."]}
  - {id: foe-joins, lines: ["{foe} joins in."]}
  - {id: foe-mended, lines: ["{foe} recovers."]}
  - {id: warded, lines: ["The band is shielded this round."]}
  - {id: held, lines: ["No action next round for {heroes}."]}
  - {id: range-opens, lines: ["The range opens."]}
  - {id: range-closes, lines: ["The range closes."]}

  - {id: flee, lines: ["Run for it"]}
  - id: flee-about
    lines:
      - "You get away, dropping some supplies. If the roll fails, they get a round of blows in first."
  - {id: flee-fails, lines: ["They are on you before you are clear."]}
  - {id: parley, lines: ["Parley"]}
  - id: parley-about
    lines:
      - "Talk them out of it. You get one try, and if it fails they have a round of blows for nothing."
  - {id: parley-fails, lines: ["They are not listening."]}
  - {id: yield, lines: ["Yield"]}
  - {id: yield-about, lines: ["Lose the fight with no more wounds. Nobody dies."]}
  - {id: stalemate, lines: ["Neither side can finish it, and both are too tired to go on trying."]}
  - {id: fight-won, lines: ["The fight is yours."]}
  - {id: fight-deserted, lines: ["There is nobody left to fight."]}
  - {id: fight-lost, lines: ["You are beaten."]}
  - {id: fight-fled, lines: ["You get away."]}
  - {id: fight-parley, lines: ["The weapons come down."]}
  - {id: prisoner, lines: ["There is a bounty on {foe}, taken alive."]}
