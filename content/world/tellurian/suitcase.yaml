quests:
  - id: tellurian-suitcase
    kind: ambition
    people: tellurian
    title: This End Down
    starts: {heritage: tellurian, day: 6}
    summary: >
      {hero} has slept beside the family suitcase since birth, like eleven generations before. It is locked, and is to
      be delivered on getting home. Last night the old tape came unstuck from its label, and showed half a route
      number. Somewhere there is a machine that can read it.
    stages:
      - {scene: tellurian-suitcase-sorter, site: mail-rocket, lead: "Have the label on {hero}'s suitcase read by the sorting machine."}
      - {scene: tellurian-suitcase-door, site: model-home, lead: "Deliver {hero}'s suitcase to Number One, Arrival Avenue."}

scenes:
  - id: tellurian-suitcase-sorter
    kind: quest
    title: The Sorter
    tags: [machine, relic]
    text: >
      {hero} holds up the family suitcase, to have its old label read. A steel arm shoots out of the hatch, snatches
      it and slaps it on a belt. You tumble in after it. The belt runs down the whole length of the rocket, under a
      row of stamps like pile-drivers, to a furnace marked UNDELIVERABLE. The suitcase has a good start.
    choices:
      - id: run
        label: Run the belt, between the stamps
        check: {skill: athletics, timed: true}
        success:
          text: >
            Duck, wait, dive. {hero} has the handle as the far end of the case is beginning to smoke, and holds it up
            to the reading lens.
        failure:
          text: >
            {hero} reaches it, and is franked twice on the way. The lens reads the label, and then reads {hero}.
          effects: [{harm: light}]
        goto: tellurian-suitcase-address
      - id: lever
        label: Shoot the lever that switches the belt
        check: {skill: dead-eye}
        success:
          text: >
            The lever is the size of a match from here. It clangs across, and the suitcase sails round to First Class,
            bringing a registered packet with it.
          effects: [{loot: common}]
        failure:
          text: >
            {hero} hits a different lever. The belt stops, and the staff come out of the walls to see why.
          fight:
            foes: [tinker-spider, tinker-spider]
            won: {text: "You lift the case off the belt and show it to the lens.", goto: tellurian-suitcase-address}
            lost: {text: "You are all parcelled up and left at the counter.", effects: [{days: 1}], goto: tellurian-suitcase-address}
            fled: {text: "You are barely outside when the case is flung after you.", goto: tellurian-suitcase-address}
        goto: tellurian-suitcase-address
      - id: postage
        label: Pay a thousand years' excess postage
        cost: {coin: 6}
        text: >
          The last coin drops. The stamps rise, the belt slows, and a lens comes down respectfully on a stalk.
        goto: tellurian-suitcase-address

  - id: tellurian-suitcase-address
    text: >
      A ticket curls from the slot. NUMBER ONE, ARRIVAL AVENUE, EPHAPHUS. LOCAL. {hero} asks for it to be done again,
      and gets the same. Twelve generations have been keeping this thing dry for the voyage to Tellus, and it is going
      about a day's walk.
    effects: [{stage: tellurian-suitcase-door}]

  - id: tellurian-suitcase-door
    kind: quest
    title: Number One
    tags: [home]
    text: >
      This is the address on {hero}'s suitcase: there is a 1 on the gate. There is also a tow chain round the porch,
      and at the other end of it Tellurian deserters are gunning a stolen tractor. They mean to drag the only real
      Tellurian house in the world to the Receiver's pirates, and trade it for a way out. The porch is starting to
      come away.
    choices:
      - id: stand
        label: Stroll in front of the tractor
        check: {skill: sheer-nerve}
        success:
          text: >
            {hero} sets the suitcase down in its path and sits on it. "Delivery," says {hero}. The tracks stop an inch
            short. They unhook the chain themselves.
        failure:
          text: >
            The driver has her eyes shut. {hero} is carried through the fence on the radiator before the chain snaps
            and the deserters bolt.
          effects: [{harm: serious}]
        goto: tellurian-suitcase-opened
      - id: draw
        label: Draw, and drive them off
        fight:
          foes: [deserter, deserter, deserter]
          won: {text: "They run for it, leaving the tractor to wander off by itself."}
          lost:
            text: >
              The chain parts, and they make do with the mailbox and your purse. You come round on the lawn.
            effects: [{coin: -6}]
            goto: tellurian-suitcase-opened
          fled:
            text: >
              When you creep back next morning they have given up, and the house is forty feet from its doorstep.
            effects: [{days: 1}]
            goto: tellurian-suitcase-opened
        goto: tellurian-suitcase-opened

  - id: tellurian-suitcase-opened
    text: >
      {hero} carries the suitcase over the step, and its locks spring open. Curtains. A doormat. A raygun
      in oiled silk, and a note.

      "Whoever you are by now: there was never fuel for a return trip, and we all knew when we signed. We hadn't the
      heart to tell the kids. I have measured the windows. Love, Gran."
    choices:
      - id: curtains
        label: Hang the curtains, and stay the night
        cost: {days: 1}
        text: >
          They fit. {hero} sleeps in a bed, with nothing standing ready by the door, and wakes up not knowing what
          time it is on Tellus.
        effects:
          - {item: tellurian-grans-raygun}
          - {heal-all: serious}
          - {advance: hero}
          - {complete: tellurian-suitcase}
          - {deed: "{hero} delivered the family suitcase, and hung the curtains."}
      - id: onward
        label: Take the gun, and come back when it is safe
        text: >
          {hero} puts the mat outside the door and the door key under it. The suitcase stays on the kitchen table,
          open.
        effects:
          - {item: tellurian-grans-raygun}
          - {grit: 1}
          - {complete: tellurian-suitcase}
          - {deed: "{hero} delivered the family suitcase, twelve generations late."}

items:
  - id: tellurian-grans-raygun
    name: Gran's raygun
    text: Made on Tellus, with five fins and a true sight. It hits hard to long range, and gives an edge on Dead-Eye.
    weapon: {force: elite, reach: long, skill: shooting, laser: true}
    traits:
      edges: [{skills: [dead-eye]}]

epilogues:
  - id: tellurian-end-hero-home
    hero: true
    when: {heritage: tellurian, won: true, done: tellurian-suitcase}
    text: >
      {hero} moves into Number One, Arrival Avenue, and shifts the plaster family to the spare room. Within five years
      there is a Number Two.
