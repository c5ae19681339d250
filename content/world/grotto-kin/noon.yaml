# The ambition: whose thought of noon is it?
quests:
  - id: grotto-kin-noon
    kind: ambition
    people: grotto-kin
    title: Somebody's Noon
    starts: {heritage: grotto-kin, day: 7}
    summary: >
      At five years old {hero} heard a stranger's thought through the rock: a hilltop, a thorn tree, noon.
      It came for four days, fainter each day. It was so lovely that {hero} kept it, and told nobody. It
      is time to find out whose it was.
    stages:
      - {scene: grotto-kin-noon-asking, site: pottle-cross, lead: Find someone in Pottle Cross who knows the hill.}
      - {scene: grotto-kin-noon-hole, site: manhole-nine, lead: Search the hill above Manhole Nine.}

scenes:
  - id: grotto-kin-noon-asking
    kind: quest
    title: The Thorn Tree
    tags: [home]
    text: >
      {hero} sits by the pump, wrapped to the eyes, and shows every passing mind the sunlit hill that came
      through the rock in childhood.

      A woman drops her eggs.

      "That's ours," she says. "That's from low down, though. That's how high my brother Jem was." She has
      an unlit lantern on her belt, worn bright. "He went up after a lamb, years ago, and we never found
      him. Where did you get it? Is he all right?"
    choices:
      - id: truth
        label: Admit that he called, and you told nobody
        text: >
          {hero} understands it now: a trapped boy, calling for four days. She counts on her fingers. "We
          stopped looking on the third," she says. She tells you where the hill is. She does not look at
          {hero} again.
        effects: [{flag: grotto-kin-sister-told}, {standing: {clurian: -1}}, {stage: grotto-kin-noon-hole}]
      - id: spare
        label: Say that it came to you in a dream
        check: {skill: deceit, difficulty: average}
        success:
          text: >
            "Then he's thinking of home," she says, and fills your arms with food to take to him.
          effects: [{supplies: 3}, {stage: grotto-kin-noon-hole}]
        failure:
          text: >
            The truth leaks round the edges. She gets all four days of it, at once, in the market.
          effects: [{flag: grotto-kin-sister-told}, {condition: shaken}, {stage: grotto-kin-noon-hole}]

  - id: grotto-kin-noon-hole
    kind: quest
    title: Under the Hill
    tags: [dark, child]
    text: >
      You reach the hill by night, and {hero} knows the thorn tree at once. This is where the boy Jem
      vanished. Turf has grown over whatever he fell into, and the ground sags and creaks wherever you
      tread. Somewhere underneath, a pebble drops a long way.

      Then the thought strikes {hero} again, straight up through the rock, as it did in childhood: the
      hill, the thorn, noon. Something down there is still calling.
    choices:
      - id: listen
        label: Cross the rotten turf, listening for him
        check: {skill: stone-ear, difficulty: average}
        success:
          text: >
            {hero} hears the hollow just in time: a shaft as narrow as a coffin, one step ahead. {hero}
            sinks through the solid rock beside it, following the call.
        failure:
          text: >
            The turf rips. {hero} drops down the shaft as Jem did, striking one side and then the other,
            and lands hard in the dark.
          effects: [{harm: serious}]
        goto: grotto-kin-noon-jem
      - id: dig
        label: Dig for the shaft, slowly and safely
        cost: {days: 1}
        text: >
          You rope up and cut trenches all the next day. At dusk the spade breaks through, and foul air
          gusts out. {hero} squeezes down alone.
        goto: grotto-kin-noon-jem

  - id: grotto-kin-noon-jem
    tags: [dark, corpse]
    text: >
      Jem's bones are sitting up, with the lamb's in their lap. He scratched off four days.

      A little of his mind is left, in the stone round his head. It has had nothing to think about. It
      sent its one good thing away for help.

      "You heard," it thinks. "I felt you hear. Are they coming?"
    choices:
      - id: give
        label: Give him his noon back
        check: {skill: mind-touch, difficulty: average}
        success:
          text: >
            It comes out by the roots. For a moment the drain is full of larks. Then the stone is only
            stone, and {hero} cannot remember what the fuss was about.
        failure:
          text: >
            He snatches. He takes the noon and whatever was next to it. {hero} had a brother once, or
            perhaps a cat.
          effects: [{grit: -1}, {condition: shaken}]
        effects: [{flag: grotto-kin-noon-returned}]
        goto: grotto-kin-noon-hilltop
      - id: carry
        label: Say yes, and carry him up
        cost: {harm: light}
        text: >
          Bones will not pass through rock. {hero} climbs the drain the solid way, with a small cold mind
          holding on round the neck.
        goto: grotto-kin-noon-hilltop

  - id: grotto-kin-noon-hilltop
    text: >
      It is late morning when {hero} comes out. The thorn's shadow is drawing in. There is just time to
      get under cover.
    also:
      - when: {flag: grotto-kin-sister-told}
        text: >
          Jem's sister is climbing the hill with a lantern. She has lit it. She has brought a small coat.
        effects: [{standing: {clurian: 2}}]
    choices:
      - id: stay
        label: Unwrap your face, and stay for noon
        cost: {harm: serious}
        text: >
          It is like being shouted at by gold. The skin lifts. {hero} kneels, to get the height right, and
          keeps both eyes open. There is a pond. He never mentioned the pond.
        effects:
          - {teach: endurance}
          - {grit: 2}
          - {deed: "You found Jem under the hill, and stood in his noon."}
          - {complete: grotto-kin-noon}
      - id: shade
        label: Watch through another's eyes
        text: >
          {hero} lies in the rock and borrows it from {other}. It is a good noon. It will keep.
        effects:
          - {teach: mind-touch}
          - {deed: "You found Jem under the hill, years too late."}
          - {complete: grotto-kin-noon}
