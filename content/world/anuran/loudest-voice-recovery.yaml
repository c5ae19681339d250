# Winning the Whistle back from the Counting Barge.
scenes:
  - id: anuran-barge-bilge
    kind: quest
    title: The Deposit
    tags: [beast, dark]
    text: >
      Oolumba does not trust locks. The Whistle has been fed to the Deposit, a mud gulper that she put in the
      bilge as a tiddler and that now fits it exactly. You can hear a faint toot through the planks whenever
      it breathes. A chute leads down from the deck, worn smooth by debtors who could no longer pull.
    again: >
      The bailiffs are hosing down the chute. Under the planks, something toots.
    choices:
      - id: storm
        label: Fight your way to the chute
        fight:
          foes: [bailiff, bailiff, bailiff]
          won: {goto: anuran-barge-gullet}
          lost:
            text: >
              You are too bruised to be wholesome, and are put over the side.
            effects: [{days: 1}, {coin: -6}]
          fled:
            text: >
              A tongue takes the hat off the last of you over the rail.
      - id: fodder
        label: Pass yourselves off as bad debts
        check: {skill: deceit, difficulty: very-difficult}
        success:
          text: >
            A clerk stamps you WRITTEN OFF, and another butters you.
          goto: anuran-barge-gullet
        failure:
          text: >
            The clerk finds that you still have assets, and has you shaken until you do not.
          effects: [{coin: -10}, {harm: light}]
      - id: turned
        label: Ask the Dowager for a withdrawal
        when: {flag: oolumba-turned}
        text: >
          She looks a while at her jam jars. Then she sends down a hundredweight of mustard, and advises you
          to stand to one side.
        goto: anuran-barge-out
      - id: crew
        label: Work as her deckhands until feeding day
        cost: {days: 2, coin: 8}
        text: >
          The Dowager charges her hands for their berths and their mops. On the third morning you are
          given the slop buckets, and left alone with the chute.
        goto: anuran-barge-gullet

  - id: anuran-barge-gullet
    text: >
      The chute ends on a lip. Beyond it the mouth stands open from wall to wall, ribbed and dripping, with
      belt buckles in the gums. Far down, past a ring of muscle that opens every sixth breath, there is a
      gleam of brass.
    again: >
      The lip again, and the stink, and the brass a little farther down than it was.
    choices:
      - id: dash
        label: In and out between two swallows
        check: {skill: athletics, difficulty: very-difficult, timed: true}
        success:
          text: >
            {hero} goes down the tongue like an otter down a bank, and is back with the ring closing on one
            heel.
          goto: anuran-barge-out
        failure:
          text: >
            It swallows early. You get {hero} back with a boathook, smoking, and climb out ahead of the watch.
          effects: [{harm: serious}]
      - id: dead
        label: Go down as a corpse; it hates them cold
        when: {heritage: xagzan}
        check: {skill: still-pulse, difficulty: difficult}
        success:
          text: >
            {hero} lies in the acid with both hearts stopped and both arms round the Whistle, until sent back.
          effects: [{harm: light}]
          goto: anuran-barge-out
        failure:
          text: >
            One heart gives a thump. The Deposit chews, and it is all you can do to get {hero} away.
          effects: [{harm: serious}]
      - id: swallowed
        label: Be swallowed, and blow it from inside
        cost: {harm: grave, days: 1}
        text: >
          You wait all night with the rope. Toward dawn there is a muffled shriek of brass, and the Deposit
          turns itself very nearly inside out. {hero} has been partly digested.
        goto: anuran-barge-out
      - id: butcher
        label: Kill the Deposit, and cut the Whistle out
        fight:
          foes: [mud-gulper, mud-gulper, bolster-leech]
          range: close
          won:
            text: >
              When nothing in the pit is moving any more, you go in with a lantern and a saw.
            goto: anuran-barge-out
          lost:
            text: >
              It has been fed already, and only sucks you. The bailiffs rake you out next day, and throw
              you overboard.
            effects: [{days: 1}]
          fled:
            text: >
              You go up the chute with its tongue slapping at the boards behind you.

  - id: anuran-barge-out
    text: >
      You leave by the scuppers, on a wave. When you shake out the Whistle a scrap of oilskin drops from
      the bore, from the Anuran delegate to the great vote: "I left my ballot blank. Open the Glass, and
      they would have made us give the water back."
    effects:
      - {flag: anuran-blank-known}
      - {condition-all: reeking}
      - {deed: "You fetched the Whistle out of the belly of Oolumba's strongroom."}
      - {complete: anuran-loudest-voice}
