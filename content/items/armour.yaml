items:
  - id: jack
    name: jack
    text: A quilted coat of drommet hide. Light armour, and warm enough for an edge on endurance on the ice.
    price: 3
    staple: true
    armour: {protection: light}
    traits:
      edges: [{skills: [endurance], when: {at: ice}}]
  - id: mesh
    name: mesh
    text: A shirt of fine grey links. Light armour, which gives an edge on sneaking in the dark.
    price: 5
    sold: [grotto-kin, mantic]
    rarity: common
    armour: {protection: light}
    traits:
      edges: [{skills: [sneaking], when: {tag: dark}}]
  - id: cloth
    name: cloth armour
    text: Forty layers of spider linen, cut like a good overcoat. Medium armour.
    price: 18
    sold: [clurian, xagzan, great-brain]
    armour: {protection: medium}
  - id: flack
    name: flack jacket
    text: Crew issue, with a name tape. Medium armour, and the best bargain in the world, if you can get to Layover.
    price: 16
    sold: [tellurian]
    armour: {protection: medium}
  - id: vacc-suit
    name: vacc suit
    text: Silver rubber, concertina knees and a bubble helmet. Medium armour, and its wearer can breathe in the Cosmos.
    price: 70
    sold: [tellurian]
    rarity: rare
    armour: {protection: medium}
    traits:
      perks: [air]
  - id: reflec
    name: reflec
    text: A suit of flexible mirror. Heavy armour against beams, and none at all against a stick.
    price: 15
    sold: [xagzan]
    rarity: fine
    armour: {protection: heavy, lasers-only: true}
  - id: combat-armour
    name: combat armour
    text: Sealed plate from the Governor's own guardroom. Heavy armour, and its wearer can breathe in the Cosmos.
    price: 2000
    armour: {protection: heavy}
    traits:
      perks: [air]
  - id: battle-armour
    name: battle armour
    text: Eight feet of powered steel, with you in the middle. Hardly anything gets through; it gives air and an edge on might.
    price: 20000
    armour: {protection: powered}
    traits:
      perks: [air]
      edges: [{skills: [might]}]
  - id: crab-shield
    name: crab-shell shield
    text: Last year's moult, with a strap. It turns blows like medium armour, and makes sneaking harder.
    price: 2
    sold: [anuran, lacertilian]
    armour: {protection: medium, shield: true}
    traits:
      edges: [{by: -1, skills: [sneaking]}]
  - id: boiler-plate
    name: boiler plate
    text: A boiler with armholes. Heavy armour, which makes athletics, sneaking and swimming harder.
    price: 24
    sold: [automaton]
    armour: {protection: heavy}
    traits:
      edges: [{by: -1, skills: [athletics, sneaking, waters]}]
  - id: force-belt
    name: force belt
    text: Its humming bubble turns blows like medium armour. Turned right up, it shelters the whole band for a round.
    price: 36
    rarity: rare
    armour: {protection: medium, shield: true}
    power:
      use: fight
      text: Everyone's hair stands on end, and the blows skid off a yard of nothing.
      effects: [{ward: band}]
      recharge: 2

  # Implants
  - id: neural-comm
    name: neural comm
    text: A wireless set behind the ear, tuned to an encyclopaedia. Its host has an edge on customs, lore and haggling.
    price: 50
    sold: [great-brain]
    implant: true
    traits:
      edges: [{skills: [customs, lore, haggling]}]
  - id: subdermal-armour
    name: subdermal armour
    text: Small plates that crawl under the skin and settle. Medium armour that can never be taken off.
    price: 1000
    rarity: rare
    implant: true
    armour: {protection: medium}
  - id: augmented-stat
    name: augmented sinews
    text: Piano wire, threaded through every limb. Its host has an edge on might, athletics and endurance.
    price: 10000
    rarity: rare
    implant: true
    traits:
      edges: [{skills: [might, athletics, endurance]}]
  - id: augmented-skill
    name: augmented reflexes
    text: A dead fencing master on a spool of tape. Its host has an edge on fighting by hand, blade or gun.
    price: 500
    rarity: rare
    implant: true
    traits:
      edges: [{skills: [hand-to-hand, blades, shooting]}]
  - id: wafer-jack
    name: wafer jack
    text: A socket in the neck, for hearing machines think. Its host has an edge on machines, piloting and gunnery.
    price: 100
    sold: [automaton]
    rarity: rare
    implant: true
    traits:
      edges: [{skills: [machines, piloting, gunnery]}]
  - id: augmented-vision
    name: augmented vision
    text: Two lenses that see warmth. In delves and the dark, their host has an edge on notice, sneaking, locks and shooting.
    price: 100
    sold: [grotto-kin]
    rarity: rare
    implant: true
    traits:
      edges:
        - {skills: [notice, sneaking, locks, shooting], when: {any: [{in-delve: true}, {tag: dark}]}}
