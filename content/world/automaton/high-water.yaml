# The main quest, a siege: the first night, at the harbour wall.
# Crabs that get past tick `automaton-breach`. At 2 the pier buckles, and at 4 it falls.
quests:
  - id: automaton-high-water
    kind: main
    people: automaton
    title: High Water
    piece: the Float
    summary: >
      The Float is a copper ball that hangs in the air where the top of the sea used to be. The Harbourmaster
      of Port Punctual will give it to anyone who makes her harbour safe. The salt crabs are moulting, and for
      three nights they will come in off the flats, looking for iron to wear.
    stages:
      - {scene: automaton-siege-muster, site: port-punctual, lead: Report to the Harbourmaster at Port Punctual for the first night.}
      - {scene: automaton-siege-idle, site: dry-dock, lead: Hold the Dry Dock through the second night.}
      - {scene: automaton-siege-caretaker, site: waiting-room, lead: Hold the Waiting Room through the second night.}
      - {scene: automaton-siege-turnstiles, site: long-pier, lead: Stand by the Float on the Long Pier for the last night.}
    deadline:
      days: 14
      text: >
        Port Punctual regrets to announce that the crabs have not waited for you. They have had the railings,
        the tram and six legs of the Long Pier.
      effects: [{clock: {automaton-breach: 1}}]
    threat: >
      "To the Harbourmaster. A vessel will call at your Long Pier in four days, at noon, to take off the
      Float. I understand that it will be the first in some time. I am sorry that it should be mine.
      Ugzor-Imm, Receiver."
    theft: >
      The Receiver's marines have brought a cruiser alongside the Long Pier, and left with the Float in a cargo
      net. Nobody fired. The dockers had turned out in fresh paint to catch her ropes.
    recovery:
      scene: automaton-anchor-hill
      site: mooring-mast
      lead: Get the Float out from under Haggerty's cruiser at the Mooring Mast.

scenes:
  - id: automaton-siege-muster
    kind: quest
    title: The First Night
    tags: [authority]
    text: >
      Harbourmaster Patent Pending has polished the claw mark on her chest. "Hold off the salt crabs for three
      nights, and the Float is yours," she announces. "They will arrive here at eight-fifteen. They then call at the
      outstations, and terminate at the Long Pier, where the Float is kept. Each that you let by will gnaw the pier.
      Let by too many, and it falls."

      Beyond the wall the white flats wobble in the heat. There is daylight left for one job.
    choices:
      - id: boom
        label: Haul the boom chain across the harbour
        check: {skill: might}
        success:
          text: >
            Each link is the size of a calf. By dusk it hangs from mole to mole, dripping rust on the salt.
          effects: [{clock: {automaton-breach: -1}}]
        failure:
          text: >
            The capstan kicks, and the whole length runs out over {hero}'s foot and down into the harbour.
          effects: [{harm: light}]
        goto: automaton-siege-wall
      - id: gun
        label: Buy live shot for the saluting gun
        cost: {coin: 9}
        text: >
          The chandler has one round, which he has been using as a doorstop. It takes four dockers to ram it
          home.
        effects: [{flag: automaton-gun-loaded}]
        goto: automaton-siege-wall
      - id: enquire
        label: Find out why crabs keep to a timetable
        check: {skill: insight, difficulty: difficult}
        success:
          text: >
            {hero} asks how she knows the minute. Her hand goes to a small key at her neck, stamped VOLUME. Her
            wires run out to loudspeakers on the pier. She is calling the crabs herself.
          effects: [{flag: automaton-hum-known}]
        failure:
          text: >
            She refers you to Enquiries, which refers you to her. The afternoon is gone, and the dockers who
            went round with you have not been sandbagging.
          effects: [{clock: {automaton-breach: 1}}]
        goto: automaton-siege-wall
      - id: ditch
        label: Dig a ditch, as you would for drommets
        when: {heritage: clurian}
        cost: {harm: graze}
        check: {skill: hard-graft, difficulty: routine}
        effects: [{condition: weary}]
        success:
          text: >
            {hero} cuts salt in blocks for five hours, under a sky like a stove lid, and is left raw with
            blisters. The dockers fall in behind, to learn the stroke.
          effects: [{clock: {automaton-breach: -1}}]
        failure:
          text: >
            A yard down, the spade rings on something that pulls it out of {hero}'s hands.
        goto: automaton-siege-wall

  - id: automaton-siege-wall
    text: >
      A low note starts up, far out on the pier, and the horizon gets to its feet. The crabs come in line abreast,
      wearing what they took last time: boilers, tramcars, a bandstand. The salt smokes under them. Two hundred
      dockers stand along the wall with cargo hooks, and there is a gap in the line at the lifeboat slip, where the
      ramp runs down. The Harbourmaster has put your names against it.
    choices:
      - id: slip
        label: Fight the crabs on the ramp
        fight:
          foes: [salt-crab, brine-tick]
          range: medium
          won:
            text: >
              The leading crab dies across the ramp with its legs drawn in, and corks it. Those behind climb on each
              other, slide off, and go along the wall, tapping.
            goto: automaton-siege-culvert
          lost:
            text: >
              A docker drags you under a crane and lies on top of you. You count legs going by until you lose
              your place.
            effects: [{clock: {automaton-breach: 2}}]
            goto: automaton-siege-culvert
          fled:
            text: >
              The dockers on either side spread their arms to cover the gap. It is too wide.
            effects: [{clock: {automaton-breach: 2}}]
            goto: automaton-siege-culvert
      - id: fire
        label: Fire the saluting gun down the ramp
        when: {flag: automaton-gun-loaded}
        text: >
          The shot goes through a tramcar from end to end, ringing the bell, and through two more behind it.
          The gun splits like a pea pod. Nothing else tries the slip.
        effects: [{condition: deafened}]
        goto: automaton-siege-culvert
      - id: crane
        label: Ride a crane hook out and drop anchors
        check: {skill: athletics, difficulty: difficult, timed: true}
        success:
          text: >
            {hero} swings out over a field of claws, kicking the pin from one anchor after another. They go
            through boiler plate like spoons through eggs.
          effects: [{clock: {automaton-breach: -1}}]
        failure:
          text: >
            Something reaches up and snips the cable. By the time you have got {hero} back, the slip is a
            thoroughfare.
          effects: [{harm: serious}, {clock: {automaton-breach: 1}}]
        goto: automaton-siege-culvert
      - id: gate
        label: Bolt yourself across the ramp, as a gate
        when: {heritage: automaton}
        check: {skill: iron-frame}
        success:
          text: >
            {hero} locks every joint, and has a hand shackled to each wall. They try the obstacle for five
            hours, with increasing respect.
          effects: [{harm: light}, {clock: {automaton-breach: -1}}]
        failure:
          text: >
            {hero} holds. The walls come out, and {hero} is worn up the High Street with a piece on each
            wrist.
          effects: [{harm: serious}, {clock: {automaton-breach: 1}}]
        goto: automaton-siege-culvert
      - id: yield
        label: Save your strength, and let the pier suffer
        text: >
          You climb a signal mast and watch them go under you, through the town and out at the other side. One
          is wearing a docker, who is still giving directions.
        effects: [{clock: {automaton-breach: 2}}, {standing: {automaton: -1}}, {condition-all: shaken}]
        goto: automaton-siege-culvert

  - id: automaton-siege-culvert
    text: >
      At two in the morning the street bulges, and the crabs come up through the storm drain, behind everyone.
      Three iron buildings stand on that street. A foreman with no arms left runs up to you. "We can get
      enough of us round one," he says. "Please state your preference. The others will be withdrawn."
    choices:
      - id: shop
        label: Save the Repair Shop, and the wounded
        text: >
          You hold the doors while the fitters work on behind you. Afterwards they see to you as well, gently,
          with the wrong tools. The Tide Office goes past the window, shedding paper.
        effects: [{heal-all: serious}, {standing: {automaton: 1}}]
        goto: automaton-siege-dawn
      - id: magazine
        label: Save the gunpowder, for the last night
        text: >
          You keep them off twelve kegs of blasting powder. Across the street the Repair Shop is lifted from
          its footings, and the patients, who cannot walk, apologise for the noise.
        effects: [{flag: automaton-powder-saved}]
        goto: automaton-siege-dawn
      - id: office
        label: Save the Tide Office; learn why crabs come
        text: >
          You read by the light of the burning Magazine. No crab came here for two centuries. Then there is an order
          for loudspeakers, in the Harbourmaster's writing, and a week later: "Attacked. All berths occupied. A full
          day." She is calling them.
        effects: [{flag: automaton-hum-known}]
        goto: automaton-siege-dawn

  - id: automaton-siege-dawn
    text: >
      The note stops at dawn, and the crabs sink into the salt where they stand. Dockers go about with
      baskets, picking up their friends.

      From the wall you can see the tracks divide. One set makes for the Dry Dock, where the whole fleet is
      laid up. The other makes for the Waiting Room and its five hundred sleepers. You can be at one of them
      for the second night.
    choices:
      - id: dock
        label: Defend the fleet, and leave the sleepers
        text: >
          The foreman telephones the Waiting Room to say that nobody is coming. The caretaker thanks him for
          letting her know.
        effects: [{flag: automaton-room-abandoned}, {stage: automaton-siege-idle}]
      - id: room
        label: Defend the sleepers, and leave the fleet
        text: >
          A painter who has given the same thirty hulls a coat every year since the Stop hears you decide. He
          goes and washes his brush.
        effects: [{flag: automaton-dock-abandoned}, {stage: automaton-siege-caretaker}]
      - id: pier
        label: Leave both, and go straight to the pier
        text: >
          It will save you a march and a battle. It also means that whatever reaches the pier will be rested,
          and very well dressed.
        effects:
          - {flag: automaton-room-abandoned}
          - {flag: automaton-dock-abandoned}
          - {clock: {automaton-breach: 2}}
          - {standing: {automaton: -2}}
          - {stage: automaton-siege-turnstiles}
