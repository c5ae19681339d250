# What a player is told when a save meets content that has changed.
phrases:
  - id: mended-lost
    lines: ["The world has changed since this was saved, and no longer has {things}."]
  - id: mended-sites
    lines: ["The map has changed since this was saved: {count|place is|places are} new, or moved."]
  - id: mended-stowed
    lines: ["{item} cannot be used as it was, so {hero} puts it in the pack."]
  - id: mended-fight
    lines: ["The fight is called off, at no cost."]
  - id: mended-stage
    lines: ["{title} has changed since this was saved, so you take it up afresh: {lead}"]
  - id: mended-piece
    lines: ["{title} takes the place of a quest that is gone."]
  - id: mended-piece-held
    lines: ["You hold {piece}, in place of the piece whose quest is gone."]
  - id: mended-doom
    lines: ["The rules now give this world fewer days than have passed. It has one more."]
