persons:
  - id: skip
    name: Skip Nakamura
    about: Tellurian captain of the Second Notice. She will fly anywhere that her creditors will not.
  - id: marge
    name: Purser Marge Dubrowski
    about: A Tellurian with a docket. Somebody has to sign for the world.
  - id: zixa
    name: Zixa-Zixa
    about: A young Xagzan, new to Ephaphus, who wants her father stopped and her mother alive.
  - id: gubbolo
    name: Gubbolo
    about: An elderly Anuran assassin with borrowed dentures and one great bite left in him.
  - id: mub
    name: Mub
    about: An Anuran who got her legs last month. She is interviewing for a parent.
  - id: nuil
    name: Nuil
    about: One of the Grotto Kin. He carries a green door on his back, and hopes that someone will knock.
  - id: perpetua
    name: Aunt Perpetua Dabbery
    about: A Clurian who means to have every refugee fed, counted and slightly in her debt.
  - id: wick
    name: Wick Pottle
    about: A Clurian who sells insurance against the Cosmos, and wishes that people would not trust him.
  - id: tib
    name: Tib Marrowby
    about: Nine years old, with a goose and a spyglass. Her parents are Adrift, and she wants them down.
  - id: eudoa
    name: Eudoa
    about: A Mantic who failed to die on the day. She is legally late, and has nothing planned.
  - id: ferryman
    name: Do Not Immerse
    about: The Automaton pilot of a ferry on dry salt. He would like to cross water once.
  - id: postie
    name: This Side Up
    about: An Automaton with one letter left in her bag, addressed to the Blank.
  - id: krakkat
    name: Krakkat Short-Tail
    about: A Lacertilian who has lost thirty-one duels, and goes pink with hope before each.
  - id: quintillibus
    name: Doctor Quintillibus
    about: A Great Brain in a wheelbarrow, drafting an apology to the bearer who left him.
  - id: receiver
    name: Ugzor-Imm, the Receiver
    about: A courteous Xagzan sorcerer who gives notice of each theft, and stops in mid-sentence to count.
  - id: haggerty
    name: Commodore Dot Haggerty
    about: The Receiver's Tellurian air pirate. She comes at noon, by the front door.
  - id: sundries
    name: Mister Sundries
    about: The Receiver's impersonator, an Automaton made wholly of other people's parts.
  - id: oolumba
    name: The Dowager Oolumba
    about: The Receiver's Anuran moneylender, who buys the guard, the building and the law.
