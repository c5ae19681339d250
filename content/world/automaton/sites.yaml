# The lesser sites of the Ebb.
scenes:
  - id: automaton-liner-saloon
    kind: site
    title: The Last Waltz
    where: [stranded-liner]
    tags: [corpse, treasure]
    text: >
      The saloon slopes like a roof. The passengers were asked to remain calm and await instructions, and they
      did. The stewards have kept them in evening dress, wired at the joints, and are dancing them round the
      floor. Diamonds rattle on their collarbones.

      The Chief Steward glides up with a coil of wire over his arm, like a napkin. "You will be joining us,"
      he says. Behind you the doors are being locked.
    choices:
      - id: dance
        label: Dance to the far door, lifting jewels
        check: {skill: stealing, difficulty: difficult}
        success:
          text: >
            {hero} changes partners five times, and leaves each a little plainer. You waltz out through the
            pantry.
          effects: [{coin: 16}, {loot: fine}]
        failure:
          text: >
            A necklace comes away with the head in it. The band stops.
          fight: &stewards
            foes: [ticket-inspector, ticket-inspector, tinker-spider, floor-polisher]
            range: close
            won:
              text: >
                With no one to hold them up, the passengers slide down the floor and collect in one corner.
                You pick through the heap.
              effects: [{coin: 14}, {loot: fine}]
      - id: fight
        label: Decline, with weapons
        fight: *stewards
      - id: abandon
        label: Give the order to abandon ship
        when: {heritage: automaton}
        check: {skill: machine-speech}
        success:
          text: >
            {hero} has a word with the alarm gongs. The stewards carry everyone to the boats, children first,
            and lower them to the salt. The Chief hands you the purser's keys, and stays aboard.
          effects: [{loot: rare}, {standing: {automaton: 1}}, {deed: "You got the passengers off the Stranded Liner."}]
        failure:
          text: >
            The gongs say that they take orders only from the Captain, and tell the stewards.
          fight: *stewards
      - id: chandelier
        label: Shoot down the chandelier on the lot
        when: {heritage: tellurian}
        check: {skill: dead-eye}
        success:
          text: >
            It swings down the slope of the room like a ton of hail, and takes the stewards out through the
            stern windows. A good deal of jewellery is left behind.
          effects: [{coin: 18}]
        failure:
          text: >
            It hangs crooked, as everything does here, and comes down where {hero} had not allowed. You leave
            by the hole.
          effects: [{harm-all: light}]

  - id: automaton-bell-slate
    kind: site
    title: News from Above
    where: [diving-bell]
    when: {not: {done: automaton-left-hand}}
    tags: [secret]
    text: >
      The diver wipes his slate and writes again. He was sent down to look at a crack in the sea bed, and he is still
      over it. He has measured it every day. For three hundred years it did nothing, and since the spring he
      has been able to get his arm in. There are stars at the bottom.

      SHOULD I BE DOING SOMETHING, he writes. I HAVE SOME PUTTY.
    choices:
      - id: pump
        label: Man his pump while he stops the crack
        check: {skill: endurance}
        success:
          text: >
            He needs no air, but will not work without the bubbles. {hero} cranks until nightfall. The smell
            of oranges fades, and the slate comes up with a tick on it.
          effects: [{doom: -2}]
        failure:
          text: >
            {hero} drops at the handle in the heat. He downs tools at once, by the book, with the job half
            done.
          effects: [{condition: fevered}, {doom: -1}]
      - id: reach
        label: Step through the wall and lend a hand
        when: {heritage: grotto-kin}
        cost: {harm: graze}
        check: {skill: pass-through, difficulty: routine}
        success:
          text: >
            {hero} works the putty in from the far side of the rock, with both arms out among the stars. The
            crack closes. It is days before the feeling comes back.
          effects: [{doom: -2}, {condition: chilled}]
        failure:
          text: >
            {hero} reaches a little too deep, and the hand comes back white with frost.
          effects: [{harm: light}, {condition: star-sick}]
      - id: finds
        label: Say all's well, and ask for his best find
        text: >
          He passes a pearl out through the waste lock. OH GOOD, says the slate. He holds it there after you have
          turned to go.
        effects: [{item: salt-pearl}]
