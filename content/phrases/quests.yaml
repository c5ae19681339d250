# Quests, the rival, the Cosmos and the end.
phrases:
  - {id: quest-begins-main, lines: ["A new quest, for a piece of the Governor: {title}"]}
  - {id: quest-begins-side, lines: ["A new errand: {title}"]}
  - {id: quest-begins-ambition, lines: ["An ambition: {title}"]}
  - {id: quest-begins-finale, lines: ["The way is open: {title}"]}
  - {id: quest-begins-tutorial, lines: ["Your task: {title}"]}
  - {id: lead, lines: ["{lead} ({site}, {way}.)"]}
  - {id: way, lines: ["{hexes|hex|hexes} {bearing}"]}
  - {id: way-here, lines: ["here"]}
  - {id: quest-done, lines: ["Done: {title}"]}
  - {id: quest-failed, lines: ["Lost: {title}"]}
  - {id: quest-late, lines: ["You have been slow about {title}."]}
  - {id: piece-won-short, lines: ["You hold {piece}. That makes {held}; {short} more for a majority."]}
  - id: piece-won
    lines:
      - "You hold {piece}. With {held} you have a majority, and every further piece is strength to spare."
  - {id: piece-deed, lines: ["You won {piece}."]}

  - id: rival-warning
    lines:
      - "The Receiver will take {piece} in {days|day|days}, unless you get to {site} and take a hand first."
  - {id: rival-foiled, lines: ["With you on the trail of {piece}, the Receiver withdraws his notice."]}
  - {id: piece-stolen, lines: ["The Receiver has {piece}. It can be won back."]}
  - {id: rival-delayed, lines: ["The Receiver is set back {days|day|days}."]}
  - {id: rival-hastened, lines: ["The Receiver gains {days|day|days}."]}

  - {id: site-marked, lines: ["Buttons are leaving their holes at {site}: the Cosmos will take it in {days|day|days}."]}
  - {id: site-falls, lines: ["The Cosmos has taken {site}."]}
  - {id: ground-falls-tonight, lines: ["Your bootlaces will not stay tied. This ground goes tomorrow night."]}
  - id: cosmos-overtakes
    lines:
      - "You wake to a smell of oranges, with the ground tilting up under your blankets. You run inward from slab to slab, and jump the last gap in the dark."
  - id: loosens
    lines:
      - "It has reached everywhere now, a little. Knots creep, hafts turn in the hand, and people lose the ends of their sentences. From today, whatever you attempt in a scene is a step harder."
  - id: loosens-further
    lines:
      - "Nothing stays done up for an hour. You walk with one hand on your belt, over ground that gives like a mattress. Whatever you attempt in a scene is another step harder."
  - {id: days-left, lines: ["The world has {days|day|days} left."]}

  - {id: afterwards, lines: ["Afterwards"]}
  - {id: deeds, lines: ["What is told of you"]}
  - {id: deed, lines: ["Day {day}: {deed}"]}
  - {id: remember-the-dead, lines: ["{hero}, who died on day {day}, is spoken of often."]}
  - {id: victory, lines: ["You have won, on day {day}, with {pieces} of the {drawn} pieces."]}
  - {id: defeat, lines: ["You have lost, on day {day}, with {pieces} of the {drawn} pieces."]}
