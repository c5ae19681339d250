endings:
  - id: unanimous
    title: Carried Unanimously
    won: true
    text: >
      With every living piece in its place, the Governor does the thing properly. The Glass opens
      like a flower. The lost land comes home in order, each field to its own hedge, and the Adrift
      finish their sentences. Even the sea gets up, shakes itself, and goes back to bed in the
      south.

      The Lamp is sent through the gate to Xag with a ribbon on it. Then a fat yellow star comes up
      over the edge of the world, and two hundred thousand people find that they have been cold all
      their lives.

      "There being no other business," says the Governor, and you hear it take off its shoes.
  - id: delivered
    title: Delivered
    won: true
    text: >
      The Glass parts from rim to rim, and the Porch Light shines in. The Cosmos draws off like dew.
      Slab by slab the lost country settles, with frost running from its eaves, and on a thousand
      doorsteps the Adrift blink and ask who left the gate open.

      The old Lamp comes down the sky for the last time, no bigger than a haystack after all, and is
      rolled through the gate to Xag.

      In the wrecked chamber a man sits with two fingers on his chest. "Five," he says. And
      presently, "Nine." And then he cannot see to count.
  - id: porch-light
    title: The Porch Light
    won: true
    text: >
      The sky comes off. Nobody breathes, and then everybody does, and the air stays where it is.
      The Cosmos thins to a smell of oranges and is gone.

      You sit on the Governor's steps and watch the first real dawn. It is slower than the Lamp's,
      and untidy, and goes on getting better for nearly an hour. Birds that have never had a reason
      to sing at this time of day try a few notes. The little Lamp, which would have saved Xag,
      burns down to a red spark by noon, with no way to send it. One old man watches that instead.

      Ephaphus has arrived.
  - id: snug
    title: Snug
    won: true
    text: >
      The crack closes with a squeak like a finger on a clean plate. All over the world, buttons
      slide back into their holes. The slabs come down during the afternoon, roughly where they
      were: there is a glacier in the Slop now, and one village is on its side. The Adrift thaw out,
      and complain.

      That evening the Lamp goes down on time. Beyond the Glass a fat yellow star is still waiting,
      and people draw their curtains on it. The question has been left to the grandchildren, who are
      thought to be very bright. Frost goes on coming through the crack of the gate to Xag. For a
      while, so does a sound of knocking.
  - id: room-for-more
    title: Room for More
    won: true
    text: >
      The Glass heals, the land comes down, and the Shut Gate opens inward. They come through for
      ninety days, wrapped in carpets, walking slowly so as to save their hearts. Each one stops on
      the threshold and looks up at the Lamp, and has to be moved along.

      There are twenty Xagzan for every bed. The wheat is sown on roofs, the bread is half bran, and
      nobody has been alone in a room since. It is a hungry, quarrelsome, deafening little world,
      and nobody in it froze.
  - id: tenth-piece
    title: The Tenth Piece
    won: true
    text: >
      The engine finds a strength that it was never built with. It opens the Glass as you would
      shell an egg, gathers in the lost land, wakes the Adrift, and bowls the old Lamp through the
      gate to Xag. Two worlds have a morning.

      There is nothing to bury. But the wells have a different voice now, and you would know it
      anywhere. It tells children to stand back from the edge. It asks after old friends. On warm
      evenings people bring their chairs out and sit round, so that it can hear how things are
      going.
  - id: lamp-for-xag
    title: Forwarding Address
    won: true
    text: >
      The nine peoples go through the gate with what they can carry: tadpoles in churns, a green
      door, the dish. You go last, with the Lamp on a hay wagon. Behind you the Glass bursts, quite
      softly, and Ephaphus scatters like a dandelion.

      Xag is black and enormous. You haul the Lamp up a mountain and let it go, and see cities come
      dripping out of the ice. Everyone lives. They are given a quarter of their own, and are
      thought quaint. The children soon lose the accent.
  - id: last-ship-out
    title: The Last Ship Out
    won: false
    text: >
      The mail ship has room for forty, and there are more than that on the roof. You do the
      choosing. You are quick about it, and will have leisure to go over it again.

      She scrapes through the crack with her paint screaming. From outside, Ephaphus is a glass ball
      that you could cover with a hat, with one small light in it. Then it is a glass ball. The
      yellow star is a long way off, and somebody aboard has begun counting the biscuits.
  - id: paid-in-full
    title: Paid in Full
    won: false
    text: >
      He is as good as his word. You have a cabin on the Dowager's barge, with a porthole, and
      through it you watch the Lamp being taken down. People have come out of their houses to see
      why it is dark. Some of them, recognising the barge, wave.

      Xag thaws. You are given a flat there, and a small pension, and schoolchildren are brought to
      thank you once a year. You keep the receipt in a drawer. It is perfectly in order.
  - id: wound-up
    title: Wound Up
    won: false
    text: >
      "Carried," says the Governor.

      The Lamp stops in the middle of the sky. It backs a little, turns, and goes away north-east,
      dwindling, with the shadows of all the trees swinging round to follow it. The Receiver puts on
      his overcoat. He stops beside you on his way out, and spreads a delegate's coat over your
      legs.

      You hear the Glass go a few minutes later. It is a lovely note.
  - id: burst
    title: Beyond Repair
    won: false
    text: >
      "I am so sorry," says the Governor. "It was a good motion."

      They see the flash from Tchakka Rock. A piston comes down in the Spill, and the dome is never
      found. For a moment the whole Glass glows like a bulb, with every crack picked out in gold,
      and then the Cosmos comes in from all sides without any hurry. Two worlds needed that engine.
      It had taken one knock too many on the way to the table.
  - id: adjourned
    title: Adjourned
    won: false
    text: >
      The Governor looks at both sides of the paper. "The meeting is adjourned," it says, "until
      people feel ready." One by one the pieces stop humming.

      Outside, they ask you how it went. You look at all the faces, and hear yourselves say that it
      was very close: a tie, in fact, with one abstention. They nod. It is nobody's fault, then.
      They go home to what is left, and are kind to each other for the rest of the time.
