# A side quest: one real surprise.
quests:
  - id: mantic-hundredth
    title: Many Happy Returns
    people: mantic
    rumoured: true
    summary: >
      Old Auaia of Already is about to be a hundred, and has never once been surprised. Her family offer
      the best thing in the house to anyone who can manage it. She has sent you a kind note, thanking you
      for trying.
    stages:
      - {scene: mantic-hundredth-call, site: already, lead: Call on Auaia in Already.}
      - {scene: mantic-hundredth-hole, site: house-of-surprises, lead: Search the wood by the House of Surprises for what no Mantic has foreseen.}

scenes:
  - id: mantic-hundredth-call
    kind: quest
    title: She Has Been Expecting You
    text: >
      "The cake with the ape in it," says Auaia, who is nearly a hundred and has foreseen all your
      attempts to surprise her, "then the false telegram, and then you give up. I enjoy the ape." She lies
      by the window.

      Her grandson takes you aside. There is a hollow near the House of Surprises that no Mantic has ever
      foreseen anyone coming out of. He had assumed the obvious. But suppose that foresight simply does
      not work there? Something from that hollow might take her unawares.
    choices:
      - id: listen
        label: Find out what she would really like
        check: {skill: insight, difficulty: average}
        success:
          text: >
            She talks about the weather, and twice her hand goes to a toy boat on the sill. She had a
            brother, who went into that wood at twenty. She has never been able to see what became of him.
          effects: [{flag: mantic-hundredth-brother}, {stage: mantic-hundredth-hole}]
        failure:
          text: >
            She answers all your questions in a lump, and then you have to stay and ask them.
          effects: [{haste: -1}, {stage: mantic-hundredth-hole}]
      - id: ape
        label: Go through with the ape, to lull her
        cost: {coin: 3}
        text: >
          She claps just before it comes out. The family, who had not foreseen enjoying it, load you with
          the leftovers.
        effects: [{supplies: 2}, {condition-all: well-fed}, {stage: mantic-hundredth-hole}]

  - id: mantic-hundredth-hole
    kind: quest
    title: The Blind Spot
    tags: [dark]
    text: >
      You find the hollow that no Mantic can see into, where Auaia's birthday surprise may be. It is
      perfectly round. At the bottom lies a fallen star of black iron, humming, and round it nothing has a
      future: dead leaves hang where they were let go. A very old Mantic has a hut here. He shrieks with
      delight at the sight of you.

      Between you and him, some shadows with nobody to cast them peel themselves off the iron.
    choices:
      - id: fight
        label: Fight your way down to the hut
        fight:
          foes: [leftover, leftover, leftover]
          won: {text: "The last one tears like wet paper.", goto: mantic-hundredth-hermit}
          lost:
            text: >
              You crawl up over the lip of the hollow, and it is the day after the party.
            effects: [{days: 1}, {fail: mantic-hundredth}]
          fled:
            text: >
              You go back and try the telegram.
            effects: [{fail: mantic-hundredth}]
      - id: sense
        label: Find the seam in the stopped air
        when: {heritage: xagzan}
        check: {skill: gate-sense, difficulty: routine}
        success: {text: "It is a spiral, like a snail's. {hero} leads you in along it, and the shadows cannot cross.", goto: mantic-hundredth-hermit}
        failure:
          text: >
            One of {hero}'s hearts crosses the seam a second before the other.
          effects: [{harm: serious}]
          goto: mantic-hundredth-hermit
      - id: creep
        label: Keep to the shade, where they cannot stand
        check: {skill: sneaking, difficulty: difficult}
        success: {text: "You go from trunk to trunk, while they grope along the edges of the light.", goto: mantic-hundredth-hermit}
        failure:
          text: >
            There is a gap of one sunlit yard, and the shadows catch you in it. They pass through you like
            icy knives.
          effects: [{harm-all: light}]
          goto: mantic-hundredth-hermit

  - id: mantic-hundredth-hermit
    text: >
      "Visitors! I had no idea!" He came in for a moment, eighty years ago, and found that he did not know
      what would happen next. He has been happy ever since. A chip of the iron hangs at his neck, and
      whoever wears it cannot be foreseen. He would part with it. He is terrified of going outside.
    choices:
      - id: chip
        label: Wear the chip, and jump out at Auaia
        text: >
          {hero} comes out of the wardrobe. Auaia screams, throws her tea over the ceiling, and has to be
          fanned. "How horrible," she says. "Do it again."
        effects: [{loot: fine}, {coin: 6}, {deed: "You made a Mantic jump on her hundredth birthday."}, {complete: mantic-hundredth}]
      - id: brother
        label: Tell him his sister still has his toy boat
        when: {flag: mantic-hundredth-brother}
        text: >
          He is out of the hollow before you have finished.
        goto: mantic-hundredth-door
      - id: coax
        label: Coax him to come to the party himself
        check: {skill: persuasion, difficulty: difficult}
        success: {text: "He asks whose party it is. Then he goes to look for a clean collar.", goto: mantic-hundredth-door}
        failure:
          text: >
            He bolts the hut. You take her one of the hanging leaves, which stays where she puts it, and
            she raises an eyebrow. The family allow half marks.
          effects: [{coin: 4}, {complete: mantic-hundredth}]

  - id: mantic-hundredth-door
    text: >
      You bring the hermit to the party in Already. He knocks, and Auaia says, "Who's that?" The whole
      family turns to stare at her. She has never used the words before.

      Her lost brother stands on the mat with the iron at his neck. She opens her mouth, and waits to find
      out what she will say.
    effects:
      - {loot: rare}
      - {standing: {mantic: 1}}
      - {flag: mantic-brother-home}
      - {deed: "You brought Auaia her brother, unforeseen, after eighty years."}
      - {complete: mantic-hundredth}
