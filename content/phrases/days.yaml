# Planning, marching, camp, towns and delves.
phrases:
  - id: plan
    lines:
      - "Where to, today?"
      - "What is the plan?"
      - "How do you spend the day?"
  - {id: plan-at, lines: ["You are at {site}. What is the plan?"]}
  - {id: day-lost, lines: ["The day goes by."]}
  - {id: quest-here-first, lines: ["Make a start on {quest}"]}
  - {id: quest-here, lines: ["Go on with {quest}"]}
  - {id: go-main, lines: ["{site}: {quest}"]}
  - {id: go-finale, lines: ["{site}: {quest}"]}
  - {id: go-tutorial, lines: ["{site}: {quest}"]}
  - {id: go-side, lines: ["{site}: {quest} (errand)"]}
  - {id: go-ambition, lines: ["{site}: {quest} (ambition)"]}
  - {id: go-town, lines: ["{site} (town)"]}
  - {id: go-delve, lines: ["{site} (delve)"]}
  - {id: go-landmark, lines: ["{site}"]}
  - {id: go-gate, lines: ["{site} (gate)"]}
  - {id: go-under-road, lines: ["{site} (under-road)"]}
  - {id: go-hex, lines: ["Hex {hex}"]}
  - {id: head, lines: ["March {bearing}"]}
  - {id: go-elsewhere, lines: ["Travel somewhere else…"]}
  - {id: go-where, lines: ["Where to?"]}
  - {id: closed-here, lines: ["you are here"]}
  - {id: closed-cosmos, lines: ["needs a sky-ship and air"]}
  - {id: which-route, lines: ["By which way?"]}
  - {id: route-direct, lines: ["The straight way"]}
  - {id: route-safe, lines: ["The safer way round"]}
  - {id: route-gate, lines: ["Through the warp gates"]}
  - {id: route-under-road, lines: ["By the under-roads"]}
  - {id: use-menu, lines: ["Use a gift or an item…"]}
  - {id: use-which, lines: ["Which?"]}

  - id: guides
    lines:
      - "{hero} looks for a way through the {terrain}"
      - "{hero} leads you into the {terrain}"
      - "{hero} takes the lead across the {terrain}"
  - {id: steers, lines: ["{hero} steers the {vehicle} over the {terrain}"]}
  - id: puts-down
    lines:
      - "You put down to tighten the bolts, and go on a little way on foot."
      - "The boiler wants water. You moor, and walk to look for some."
      - "Something below is worth a closer look. You make fast and climb down."
      - "A headwind grounds you for an hour, and you stretch your legs."
  - id: astray
    lines:
      - "You go astray, and lose hours."
      - "You pass the same rock twice."
      - "It was the other fork."
      - "Half the afternoon goes in turning back."
      - "The short cut is not one."
  - id: short-cut
    lines:
      - "You make fine time."
      - "A short cut saves you miles."
      - "The going is better than anyone hoped."
  - {id: marched, lines: ["{sight}"]}
  - {id: marched-on, lines: ["{sight} {hexes|hex|hexes} to go."]}
  - {id: way-cut, lines: ["The Cosmos has cut the way."]}
  - {id: hard-ground, lines: ["A day in the {terrain} tells on {hero}."]}
  - {id: through-gate, lines: ["You step through the gate, and out of {site}."]}
  - {id: through-under-road, lines: ["After miles of dripping dark you climb out at {site}."]}
  - {id: arrived, lines: ["You are back at {site}."]}
  - id: arrived-adrift
    lines:
      - "{site} hangs among the stars on a slab of its own. You make fast, check each other's helmets and go across."
  - {id: moved, lines: ["You find yourselves at {site}."]}
  - {id: site-sighted, lines: ["You sight {site}, {way}."]}
  - {id: sites-sighted, lines: ["{count} new places go on your map. The nearest are {nearest}."]}
  - {id: site-revealed, lines: ["New on your map: {site}, {way}."]}
  - {id: surveyed, lines: ["You map the land for {hexes|hex|hexes} around."]}

  - {id: explore, lines: ["Explore hereabouts"]}
  - id: explore-about
    lines:
      - "Spend the day searching this hex. You map the land around, may turn something up, and are sure to meet someone."
  - {id: explores, lines: ["{hero} quarters the ground"]}
  - {id: forage, lines: ["Forage"]}
  - {id: forage-yield, lines: ["finds {days} supplies"]}
  - {id: forages, lines: ["{hero} looks for something to eat"]}
  - {id: rest, lines: ["Rest"]}
  - {id: rest-about, lines: ["Spend the day mending. It lifts ailments, and does most good in a town."]}
  - id: rested
    lines:
      - "You spend the day with your boots off."
      - "Nobody goes anywhere. Things get washed, darned and slept on."
      - "You rest, and try not to look at the horizon."
  - {id: tends, lines: ["{hero} sees to {patient}"]}
  - {id: repairs, lines: ["{hero} gets out a spanner for {patient}"]}
  - {id: own-hurts, lines: ["a few running repairs"]}
  - {id: supplies-low, lines: ["You are down to {days|day's|days'} food."]}
  - {id: hungry, lines: ["There is nothing to eat, and nobody heals on an empty stomach."]}
  - {id: starving, lines: ["You are starving."]}

  - {id: enter-town, lines: ["Go into {site}"]}
  - {id: town, lines: ["What is your business in {site}?"]}
  - {id: leave-town, lines: ["Be on your way"]}
  - {id: audience, lines: ["An audience: {title}"]}
  - {id: provision, lines: ["Buy {days|day's|days'} supplies"]}
  - id: provision-about
    lines:
      - "The band eats one supply a day. Without any, wounds do not heal, and then you starve."
  - {id: healer, lines: ["Have {heroes} seen to"]}
  - {id: healer-about, lines: ["Every wound and ailment is mended tonight."]}
  - {id: rumours, lines: ["Stand a round and listen"]}
  - {id: rumours-about, lines: ["Talk may turn up an errand, or a place that is on no map."]}
  - {id: kin-gossip, lines: ["A cousin has been saving up the news."]}
  - {id: gossip, lines: ["Someone tells you: {talk}"]}
  - {id: nothing-new, lines: ["It is nothing that you did not know."]}
  - {id: hire, lines: ["Hire another hero"]}
  - id: hire-about
    lines:
      - "One of the townsfolk joins the band for good. A bigger band knows more, and draws bigger trouble."
  - {id: market, lines: ["Go round the market"]}
  - {id: market-ask, lines: ["You have {coin} coin."]}
  - {id: leave-market, lines: ["Leave the market"]}
  - {id: buy, lines: ["Buy: {item}"]}
  - {id: sell, lines: ["Sell: {item}"]}
  - {id: suits, lines: ["suits {hero}"]}
  - {id: closed-worthless, lines: ["nobody wants it"]}
  - {id: haggle, lines: ["Haggle"]}
  - {id: haggle-about, lines: ["Prices fall by a fifth for this visit, or rise if you make a hash of it."]}
  - {id: haggles, lines: ["{hero} haggles"]}
  - {id: prices-fall, lines: ["Prices come down {percent}%."]}
  - {id: prices-rise, lines: ["Word gets round, and prices go up {percent}%."]}

  - {id: enter-delve, lines: ["Go down into {site}"]}
  - id: delve-about
    lines:
      - "A few rooms, each worse and richer than the last. Clear them all for a prize and an advance. You get one try."
  - {id: haul, lines: ["You pick up salvage worth {coin} coin (haul {haul})."]}
  - {id: delve-ask, lines: ["You are through {room} of {rooms} chambers."]}
  - {id: deeper, lines: ["Press on"]}
  - {id: deepest, lines: ["Press on to the last chamber"]}
  - id: deeper-about
    lines:
      - "The next is richer and more dangerous. If you are beaten or run, you drop your haul of {haul} coin."
  - {id: delve-leave, lines: ["Leave with the haul"]}
  - {id: delve-left, lines: ["You climb back out into the air."]}
  - {id: haul-lost, lines: ["You get out, leaving {haul} coin of salvage on the floor."]}
