# The skills that belong to no one people. Each heritage's own are in heritages/.
skills:
  - id: hand-to-hand
    name: Combat (Hand-to-Hand)
    text: Fists, knees, teeth and wrestling holds. What you fight with when you have nothing else.
    talent: might
    field: physical
    combat: unarmed
  - id: blades
    name: Combat (Blades)
    text: Sabres, spears, clubs and any other weapon that is swung or thrown.
    talent: might
    field: physical
    combat: melee
  - id: shooting
    name: Combat (Shooting)
    text: Rayguns, rifles, bows and slings.
    talent: agility
    field: physical
    combat: ranged
  - id: gunnery
    name: Gunnery
    text: Laying and firing a gun that is bolted to something.
    talent: agility
    field: technical
    access: training
    combat: gunnery

  - id: mountains
    name: Survival (Mountains)
    text: Finding the way, and supper, in hills, peaks, badlands and ice.
    talent: endurance
    field: physical
  - id: wastes
    name: Survival (Wastes)
    text: Finding the way, and water, on sand, salt and glass, and among the slabs of the Cosmos.
    talent: endurance
    field: knowledge
  - id: wilds
    name: Survival (Wilds)
    text: Tracking, snaring and finding the way through plains, forest and fungus.
    talent: senses
    field: stealth
  - id: waters
    name: Survival (Waters)
    text: Swimming, poling, fishing and finding the way by swamp and sea.
    talent: endurance
    field: physical

  - id: stealing
    name: Rogue (Stealing)
    text: Picking pockets, palming keys and leaving something of the same weight.
    talent: agility
    field: stealth
  - id: sneaking
    name: Rogue (Sneaking)
    text: Hiding, shadowing and getting past whoever is paid to stop you.
    talent: agility
    field: stealth
  - id: locks
    name: Rogue (Locks)
    text: Opening locks, safes and hatches, and drawing the teeth of traps.
    talent: agility
    field: technical
    access: training
  - id: deceit
    name: Rogue (Deceit)
    text: Lies, disguises, forged papers and a fifth ace.
    talent: presence
    field: social

  - id: persuasion
    name: Persuasion
    text: Winning people over with the truth, more or less. Also used to parley in a fight.
    talent: presence
    field: social
  - id: haggling
    name: Haggling
    text: Knowing what a thing is worth, and paying less.
    talent: wits
    field: social
  - id: intimidation
    name: Intimidation
    text: Threats, glares and the slow drawing of a sabre.
    talent: might
    field: social
  - id: insight
    name: Insight
    text: Telling what someone wants, fears or is leaving out.
    talent: senses
    field: social
  - id: performance
    name: Performance
    text: Songs, speeches, dances and any other way of holding a crowd.
    talent: presence
    field: social

  - id: athletics
    name: Athletics
    text: Running, climbing, jumping and ducking. Also used to flee a fight.
    talent: agility
    field: physical
  - id: might
    name: Might
    text: Lifting, hauling, holding on and breaking down.
    talent: might
    field: physical
  - id: endurance
    name: Endurance
    text: Outlasting heat, cold, poison, strong drink and long roads.
    talent: endurance
    field: physical
  - id: notice
    name: Notice
    text: Seeing the tripwire, the loose flagstone or the ambush in time.
    talent: senses
    field: stealth
  - id: nerve
    name: Nerve
    text: Keeping your head in the face of terror, temptation or something else that wants it.
    talent: presence
    field: physical

  - id: beasts
    name: Beasts
    text: Riding, calming and outguessing animals, however many legs they have.
    talent: senses
    field: social
  - id: customs
    name: Customs
    text: The laws, manners and sore points of the nine peoples.
    talent: wits
    field: knowledge
  - id: lore
    name: Lore
    text: History, old scripts and the science of the people who packed the world.
    talent: wits
    field: knowledge
    access: training
  - id: medicine
    name: Medicine
    text: Stitching wounds, breaking fevers and knowing which side each people keeps its liver.
    talent: wits
    field: technical
    access: training
  - id: machines
    name: Machines
    text: Starting, stopping and mending engines, vehicles and Automatons.
    talent: wits
    field: technical
    access: training
  - id: piloting
    name: Piloting
    text: Steering skiffs, crawlers and sky-ships, and walking away afterwards.
    talent: agility
    field: space
    access: training
