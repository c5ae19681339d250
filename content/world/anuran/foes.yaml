foes:
  - id: anuran-heckler
    name: Heckler
    text: A blind white eel as long as a street. It wears the throats of those it has eaten, and they still work.
    threat: 3
    weapon: {force: common}
    hunts: weakest
    follower: bolster-leech
    tags: [beast]
    drops: salt-pearl
    trick:
      intent: is calling to {hero} like a lost child
      text: "{hero} answers without meaning to, and it knows just where to bite."
      save: {skill: nerve}
      effects: [{harm: light}]
      every: 2
