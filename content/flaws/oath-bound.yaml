flaws:
  - id: oath-bound
    name: Oath-Bound
    text: >
      You will promise anything to anyone who looks at you hopefully, and you have never broken your word.
      Oaths, beggars and children bring it on.
    triggers: [{tag: oath}, {tag: beggar}, {tag: child}]
    scenes: [oath-bound-chair, oath-bound-supper, oath-bound-boots]
    reckoning: oath-bound-last-promise

scenes:
  - id: oath-bound-chair
    kind: flaw
    title: The Chair
    text: >
      {hero} has never broken a promise, or managed to refuse one. An old woman is dragging an oak armchair
      away from the rim, a yard at a time. Her name is Dorcas Thrupp. "It's my Edwin's. He went back to shut
      the gate, and he'll want a sit down." She looks past everyone else, straight at {hero}. "You'd see it as
      far as my sister's turning, wouldn't you? Promise?"
    choices:
      - id: promise
        label: Give your word
        flaw: give-in
        text: >
          Her sister has moved. So has the next sister. Dorcas rides the last miles in the chair, telling you
          all about Edwin.
        effects: [{haste: -2}, {flag: oath-bound-knows-edwin}]
      - id: carter
        label: Talk a passing carter into it
        flaw: resist
        check: {skill: persuasion}
        success:
          text: >
            She goes off on the tailboard, with one hand on the chair. The carter hangs back to tell you that
            he saw Edwin's farm go up, three weeks ago, with Edwin at the gate.
        failure:
          text: >
            {hero} ends by promising to help with the cart as well. It has lost a wheel.
          effects: [{haste: -3}, {condition: weary}]
      - id: castors
        label: Invent the self-propelled armchair
        when: {heritage: great-brain}
        cost: {coin: 2}
        text: >
          {hero} needs only castors, a sail and a bedspring. She departs at a frightening speed, unpromised.
  - id: oath-bound-supper
    kind: flaw
    title: Edwin's Supper
    text: >
      Here is Dorcas Thrupp again, thinner, with her lost husband's armchair set facing the rim. A full plate
      stands on the seat, going cold. She has been giving him her own. "I've run out," she says to {hero}. "He
      can't come home to nothing. Say that he'll have his supper."
    choices:
      - id: swear
        label: Swear that he will
        flaw: give-in
        text: >
          {hero} leaves enough for a week of Edwins, on condition that she tastes each one for salt.
        effects: [{supplies: -3}]
      - id: forage
        label: Show her what she can gather
        flaw: resist
        check: {skill: wilds}
        success:
          text: >
            There are roots within a stone's throw. She says that he will not like them, and eats two. "You
            didn't say that he'd come," she remarks, not looking up. "Everyone else says it."
        failure:
          text: >
            {hero} demonstrates on the wrong root, and between spasms promises her everything.
          effects: [{supplies: -3}, {condition: poisoned}]
  - id: oath-bound-boots
    kind: flaw
    title: Edwin's Boots
    text: >
      Dorcas Thrupp is sitting on the ground beside the armchair, with a split lip. Robbers have taken the
      boots that she was keeping warm for her Edwin. They are still in sight, arguing over who gets which. She
      does not even ask. She just turns her face to {hero}.
    choices:
      - id: vow
        label: Vow to bring them back
        flaw: give-in
        fight:
          foes: [bandit, bandit]
          range: close
          won:
            text: >
              She sets the boots side by side under the chair, toes outward.
      - id: buy
        label: Promise nothing, and try an offer
        flaw: resist
        check: {skill: haggling}
        success:
          text: >
            The boots fit none of them, and go for a pinch of tobacco. Dorcas holds them in her lap. "He
            went out in his slippers," she says. "He was only going to be a minute."
        failure:
          text: >
            They take the money, and whistle for their chief.
          effects: [{coin: -3}]
          fight: {foes: [bandit-chief, bandit], range: close}
  - id: oath-bound-last-promise
    kind: flaw
    title: One More Thing
    text: >
      The last refugee wagon is waiting, and Dorcas Thrupp will not get on. She has turned the armchair to the
      wind and stands behind it. The frost is already in her shawl.

      "They all say things," she tells {hero}, "but your word's good. Everyone knows that. Promise me that my
      Edwin's coming back, and I'll wait here quite happy."
    choices:
      - id: no-promise
        label: Say no, and make her hear it
        check: {skill: persuasion, difficulty: difficult}
        success: {goto: oath-bound-refused}
        failure:
          text: >
            "No," says {hero}, and then, seeing her face, "doubt." The wagon leaves without her.
          effects: [{condition: shaken}, {standing: {clurian: -1}}]
      - id: edwin
        label: Say no, and say what Edwin would say
        when: {flag: oath-bound-knows-edwin}
        cost: {grit: 1}
        text: >
          {hero} heard enough on that long carry to get it right. "Get in the cart, you daft besom."
        goto: oath-bound-refused
      - id: sit
        label: Say no, and stay while she takes it in
        cost: {days: 1}
        text: >
          She calls {hero} several things. The wagoner is persuaded to unhitch. It takes until the next
          evening.
        goto: oath-bound-refused
      - id: promise
        label: Promise, and leave her to the frost
        text: >
          She is radiant. She gives you what was under the cushion, since Edwin will be bringing his wages.
          Now {hero} has that to keep as well.
        effects: [{loot: fine}, {grit: 1}]
  - id: oath-bound-refused
    text: >
      Dorcas walks round to the front of the chair, lowers herself into it, and considers. "It's not even
      comfortable," she says. She leaves it in the road. {hero} tries saying no again, privately, and finds
      that it still works.
    effects: [{overcome: oath-bound}, {deed: "{hero} refused Dorcas Thrupp a promise, and she lived."}]

epilogues:
  - id: oath-bound-overcome
    hero: true
    when: {overcame: oath-bound, won: true}
    text: >
      Asked to be mayor, godparent and treasurer of the drainage fund, {hero} said no to all three, with
      relish. Nobody asked {hero} to call on Dorcas Thrupp every week, so that is what {hero} does.
