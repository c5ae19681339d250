scenes:
  - id: mantic-observatory-floor
    kind: site
    title: The Lowest Floor
    where: [drowned-observatory]
    tags: [water, machine, treasure]
    text: >
      The astronomers are at their desks, three centuries dead, each with a note for you under one hand.
      "Mind the step." "Not that lever." The last says, "Sorry about the window."

      The window is twenty feet across, and the whole green weight of the sea leans on it. An eye rises
      outside and fills it. A crack starts, with a tick. There is time to carry off one thing.
    choices:
      - id: charts
        label: Copy their chart of where the Glass fails
        check: {skill: lore, difficulty: average, timed: true}
        success: {text: "They plotted every crack before it came, and marked the few that could be stopped. You reach the stairs with the sea at your heels.", effects: [{doom: -2}, {deed: "You brought the drowned astronomers' chart up to the air."}]}
        failure: {text: "{hero} is still working out which way up it goes when the window comes in.", effects: [{harm-all: light}]}
      - id: safe
        label: Wrench the instrument case off the wall
        check: {skill: might, difficulty: average}
        success: {text: "The bolts have been loosened for you. It floats, too, which is how you get out.", effects: [{loot: rare}]}
        failure: {text: "Behind it is another note: \"Too heavy.\" You leave by way of the dome, in a column of foam, clutching the handle and a spyglass.", effects: [{harm: serious}, {item: spyglass}]}
      - id: parcel
        label: Play safe with the parcel by the door
        text: >
          It is labelled "For the sensible ones". You are two floors up when you hear the glass go.
        effects: [{loot: common}, {coin: 5}]

  - id: mantic-unbuilt-fire
    kind: site
    title: The Night of the Fire
    where: [unbuilt-city]
    tags: [fire]
    text: >
      You have come on the day that it would have burned. At dusk the strings begin to smoke. Then the
      city stands up round you, drawn in flame on nothing: domes, arcades, a thousand lit windows, the
      loveliest place you ever saw. The heat is real.

      The woman in the nettles is climbing a staircase that is only fire. She would have had a baby, on
      the second floor.
    choices:
      - id: fetch
        label: Climb the burning stair and bring her down
        check: {skill: endurance, difficulty: difficult}
        success:
          text: >
            The stairs bear as long as they burn. {hero} gets her down as the roof falls. Her arms are
            curved round nothing, and blistered on the inside. She gives you what she snatched from the
            mantelpiece, which stays.
          effects: [{loot: rare}, {deed: "You carried a woman out of a house that was never built."}]
        failure: {text: "The landing burns through, and there has never been a landing. You both come down in the nettles from twenty feet.", effects: [{harm: serious}]}
      - id: catch
        label: Stand where she is going to fall
        when: {heritage: mantic}
        check: {skill: already-moving, difficulty: routine}
        success: {text: "She has her minute at the cradle. When the city goes out, {hero} is underneath, with a heap of bracken.", effects: [{standing: {mantic: 2}}]}
        failure: {text: "{hero} catches her, and then the chimney comes down on them both, as hot as if it had been built.", effects: [{harm: light}, {standing: {mantic: 1}}]}
      - id: pegs
        label: Pull up the pegs, and put the city out
        text: >
          Street by street it vanishes, and she sinks to the ground with the stair. The pegs are silver.
          The residents, who had waited all their lives to see it, watch you put them in your bag.
        effects: [{coin: 10}, {standing: {mantic: -1}}]
