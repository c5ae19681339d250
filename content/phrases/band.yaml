# Making heroes, their growth and wounds, and the players at the table.
phrases:
  - {id: sole-player, lines: ["You"]}
  - {id: band-how, lines: ["Who sets out? The band has room for {heroes|hero|heroes}."]}
  - {id: band-roll, lines: ["Roll me a band"]}
  - {id: band-roll-about, lines: ["Heritages, names, skills and flaws come from the dice, and play begins at once."]}
  - {id: band-choose, lines: ["Make each hero myself"]}
  - id: band-choose-about
    lines:
      - "Pick a heritage, a name, a flaw and a few skills for each. It takes about two minutes."
  - {id: the-band, lines: ["The band"]}
  - {id: hero-heritage, lines: ["Of which people is hero {number}?"]}
  - {id: hero-name, lines: ["What is this {heritage} called?"]}
  - id: hero-flaw
    lines:
      - "What is the matter with {hero}? Giving in to a flaw brings trouble, and earns second chances."
  - id: lone-hero-flaw
    lines:
      - "What is the matter with {hero}? Flaws bring trouble, and earn second chances. A lone hero has a second, drawn by lot."
  - {id: hero-born-with, lines: ["{hero} is already good at {skills}."]}
  - {id: hero-two-flaws, lines: ["Two of these, by lot, for an extra skill"]}
  - {id: hero-skill, lines: ["What else is {hero} good at? {left|pick|picks} left."]}
  - {id: nobody-has-it, lines: ["new to the band"]}
  - {id: hero-joins, lines: ["{hero}, {heritage}. Gifts: {gifts}. Weakness: {flaws}."]}
  - id: companion
    lines:
      - "{companion} comes too, to carry and scout for {hero}, on the understanding that there will be no fighting."
  - {id: no-room, lines: ["There is no room in the band for {hero}, who wishes you luck."]}

  - {id: advance-earned, lines: ["An advance for {heroes}, to take at camp."]}
  - id: advance
    lines:
      - "{hero} has learnt something from all this. What?"
      - "The road has changed {hero}. How?"
      - "{hero} sits up late, practising. At what?"
  - {id: advance-skill, lines: ["{skill}: {level}"]}
  - {id: advance-gift, lines: ["New gift: {gift}"]}
  - {id: rating-change, lines: ["{old} to {new}"]}
  - {id: skill-raised, lines: ["{hero} is now {level} at {skill}."]}
  - {id: flaw-fires, lines: ["That night, {hero}'s flaw comes out: {flaw}."]}
  - {id: flaw-overcome, lines: ["{hero} has overcome a flaw: {flaw}."]}

  - {id: healed, lines: ["{hero} mends ({label} {value})."]}
  - {id: afflicted, lines: ["{heroes}: {condition} for {days|day|days}. {about}"]}
  - {id: cured, lines: ["{hero} is no longer {condition}."]}
  - {id: hero-out, lines: ["{hero} is down."]}
  - {id: all-out, lines: ["Nobody is left standing. When you come round, a day has gone."]}
  - {id: hero-dies, lines: ["{hero} is dead."]}
  - {id: spirit, lines: ["{hero}: {change} {spirit} ({left})."]}

  - {id: matters, lines: ["Gear, standing orders and players…"]}
  - {id: matters-ask, lines: ["What needs seeing to?"]}
  - {id: equip, lines: ["Change {hero}'s gear"]}
  - {id: equip-ask, lines: ["What is {hero} to carry?"]}
  - {id: take-up, lines: ["Take up: {item}"]}
  - {id: stow, lines: ["Put away: {item}"]}
  - {id: stance, lines: ["{hero}: {stance}"]}
  - {id: seat-join, lines: ["A new player joins"]}
  - {id: seat-leave, lines: ["{player} leaves the table"]}
  - {id: seat-return, lines: ["{player} comes back"]}
  - {id: seat-left, lines: ["{player} leaves the table. Whoever leads will speak for their heroes."]}
  - {id: seat-name, lines: ["Player {number}"]}
  - {id: seat-ask, lines: ["What is the new player called?"]}
  - {id: seat-whom, lines: ["Whom will you play?"]}
  - {id: seat-take, lines: ["Take over {hero}"]}
  - {id: seat-new-hero, lines: ["Make a new hero"]}
  - {id: recap, lines: ["The story so far, for {player}"]}
  - id: recap-state
    lines:
      - "It is day {day}, with {left|day|days} of world left. The band holds {pieces} of the {drawn} pieces."
  - {id: recap-quest, lines: ["{title}: {lead}"]}

  - {id: vehicle-gained, lines: ["The {vehicle} is yours. {about}"]}
  - {id: vehicle-sold, lines: ["You can drive only one, so the {vehicle} goes for {coin} coin."]}
  - {id: vehicle-lost, lines: ["The {vehicle} is gone. You go on foot."]}
  - {id: vehicle-repaired, lines: ["The {vehicle} runs as it should again."]}
