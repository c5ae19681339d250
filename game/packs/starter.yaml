# yaml-language-server: $schema=schema.json
# The line above gives completion and help in editors that know YAML schemas.
# A pack is a folder of files like this one. Any file may hold any section.

scenes:
  - id: starter-echo-seller
    kind: encounter           # drawn on the road
    where: [hills, mountains] # leave this out for anywhere
    title: The Echo Seller
    text: >
      A woman sits under the cliff among corked jars, each holding something that was shouted here
      long ago. One jar has got loose and is rolling for the edge, muttering. She looks at it, then
      at her knees, then at you.
    choices:
      - id: chase
        label: Dive for the jar
        check: {skill: athletics, difficulty: average}
        success:
          text: >
            {hero} stops it with one finger over the drop. The woman is so pleased that she lets
            you keep it.
          effects: [{item: starter-bottled-shout}]
        failure:
          text: >
            Jar and {hero} go down the scree together. At the bottom a dead general orders
            everybody to charge.
          effects: [{harm: light}]
      - id: buy
        label: Buy a quieter one
        cost: {coin: 3}
        text: She wraps it in a sock, and tells you never to shake it indoors.
        effects: [{item: starter-bottled-shout}]
      - id: listen
        label: Let it fall, and listen
        text: It breaks far below. Some lost surveyor calls out the bearings of the whole district.
        effects: [{survey: 3}]

items:
  - id: starter-bottled-shout
    name: bottled shout
    text: Uncork it in a fight, and every foe loses a round.
    price: 3
    consumed: true
    power:
      use: fight
      text: "{hero} draws the cork, and a sergeant three centuries dead demands attention."
      effects: [{stun: all}]
