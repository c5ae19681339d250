epilogues:
  - id: lacertilian-after-slain
    when: {won: true, flag: lacertilian-beast-slain}
    text: >
      The dragon's skull is set over the gate of Tchakka Rock, and your names are cut between the eyes. No
      greater deed was ever done on the Griddle. One ledge of the Rock is kept empty, for those who would have
      hatched that year.
  - id: lacertilian-after-brood
    when: {won: true, flag: lacertilian-warriors-brood}
    text: >
      Rank on the Griddle now goes by eggs hatched. Rakatcha has two hundred and six, who follow him into
      battle and have to be taken home. Old Furnace, cold and enormous, is hauled out each morning to bask on
      the top ledge.
  - id: lacertilian-after-washed
    when: {won: true, flag: lacertilian-paint-washed}
    text: >
      The Field of Tails lasted exactly until the last egg opened. With no record of who had beaten whom, the
      clans had to choose a ruler by asking who had been most afraid for them. Skerrik reigns still, in
      blotches.
