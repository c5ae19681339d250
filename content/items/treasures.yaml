# Mostly for selling, though each gives some reason to hold on to it.
items:
  - id: dropped-tail
    name: champion's tail
    text: Dried, mounted and still faintly purple. It sells well, and gives an edge on intimidation while you keep it.
    price: 12
    rarity: common
    traits:
      edges: [{skills: [intimidation]}]
  - id: salt-pearl
    name: salt pearl
    text: Grown by an oyster that has waited three centuries for the tide. It is good only for selling.
    price: 10
    rarity: common
  - id: tellus-postcard
    name: postcard of Tellus
    text: A pier, in the rain. It sells well, and gives an edge on persuasion on the Apron while you keep it.
    price: 18
    rarity: fine
    traits:
      edges: [{skills: [persuasion], when: {at: tellurian}}]
  - id: pocket-planet
    name: small ringed planet
    text: It was as close as it looked. It is worth a great deal, and makes nerve harder while you carry it.
    price: 44
    rarity: rare
    traits:
      edges: [{by: -1, skills: [nerve]}]
  - id: musk-gland
    name: royal musk gland
    text: Perfumers pay handsomely for it. Until one does, persuasion is harder and you have an edge with beasts.
    price: 20
    rarity: fine
    traits:
      edges:
        - {by: -1, skills: [persuasion]}
        - {skills: [beasts]}
  - id: receivers-receipt
    name: Receiver's receipt book
    text: Collectors want the signature. While you keep it, you have an edge on deceit and persuasion with his people.
    price: 14
    traits:
      edges: [{skills: [deceit, persuasion], when: {tag: rival}}]
