conditions:
  # Mild: a botch can bring these.
  - id: shaken
    name: Shaken
    text: Your voice wobbles. Nerve, persuasion and intimidation are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [nerve, persuasion, intimidation]}]
  - id: lamed
    name: Lamed
    text: Something went click in a joint. Athletics and sneaking are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [athletics, sneaking]}]

  - id: fevered
    name: Fevered
    text: You burn and shiver by turns. Every roll is harder until it breaks.
    days: 3
    traits:
      edges: [{by: -1}]
  - id: poisoned
    name: Poisoned
    text: Your limbs belong to someone slower. Close fighting, might and endurance are harder.
    days: 3
    traits:
      edges: [{by: -1, skills: [hand-to-hand, blades, might, endurance]}]
  - id: dazzled
    name: Dazzled
    text: A green blot sits on whatever you look at. Shooting, gunnery, piloting and notice are harder.
    days: 1
    traits:
      edges: [{by: -1, skills: [shooting, gunnery, piloting, notice]}]
  - id: hungover
    name: Hungover
    text: The Lamp is very loud today. Notice, endurance, lore and haggling are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [notice, endurance, lore, haggling]}]
  - id: star-sick
    name: Star-sick
    text: >-
      You looked too long, and your fingers have forgotten knots. Nerve, locks, machines and
      medicine are harder, but you have an edge on finding the way in the Cosmos.
    days: 4
    traits:
      edges:
        - {by: -1, skills: [nerve, locks, machines, medicine]}
        - {skills: [wastes], when: {at: cosmos}}
  - id: marked
    name: Marked
    text: Your description has gone ahead of you. Sneaking, stealing and deceit are harder.
    days: 5
    traits:
      edges: [{by: -1, skills: [sneaking, stealing, deceit]}]
  - id: chilled
    name: Chilled
    text: You cannot feel your fingers. Stealing, locks, shooting and endurance are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [stealing, locks, shooting, endurance]}]
  - id: weary
    name: Weary
    text: You could sleep on a rake. Might, athletics and every kind of survival are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [might, athletics, mountains, wastes, wilds, waters]}]
  - id: reeking
    name: Reeking
    text: >-
      It does not wash off. Persuasion, haggling and sneaking are harder, but you have an edge on
      intimidation.
    days: 3
    traits:
      edges:
        - {by: -1, skills: [persuasion, haggling, sneaking]}
        - {skills: [intimidation]}
  - id: deafened
    name: Deafened
    text: One long bell is ringing. Notice, insight and performance are harder.
    days: 2
    traits:
      edges: [{by: -1, skills: [notice, insight, performance]}]

  - id: inspired
    name: Inspired
    text: For once you can see how it all might go right. You have an edge on every roll.
    days: 2
    good: true
    traits:
      edges: [{by: 1}]
  - id: well-fed
    name: Well-fed
    text: There were seconds. You have an edge on might, endurance and athletics.
    days: 3
    good: true
    traits:
      edges: [{skills: [might, endurance, athletics]}]
  - id: disguised
    name: Disguised
    text: Your own mother would ask your business. You have an edge on deceit, sneaking and stealing.
    days: 3
    good: true
    traits:
      edges: [{skills: [deceit, sneaking, stealing]}]
  - id: emboldened
    name: Emboldened
    text: Your blood is up. You have an edge on fighting by hand, blade or gun, and on nerve.
    days: 1
    good: true
    traits:
      edges: [{skills: [hand-to-hand, blades, shooting, nerve]}]
  - id: keen-eyed
    name: Keen-eyed
    text: Everything has a line drawn round it. You have an edge on notice, insight and shooting.
    days: 3
    good: true
    traits:
      edges: [{skills: [notice, insight, shooting]}]
  - id: celebrated
    name: Celebrated
    text: People have heard good things. You have an edge on persuasion, haggling and performance.
    days: 4
    good: true
    traits:
      edges: [{skills: [persuasion, haggling, performance]}]
