flaws:
  - id: homesick
    name: Homesick
    text: >
      You carry one evening of home in a jar, and every mile is a mile from it. Other people's homes
      set you off, and so does a wet camp.
    triggers: [{tag: home}, {weather: rain, phase: camp}, {weather: downpour, phase: camp}]
    scenes: [homesick-jar, homesick-neighbour, homesick-smoke]
    reckoning: homesick-dregs

scenes:
  - id: homesick-jar
    kind: flaw
    title: The Echo Jar
    text: >
      The night before {hero} left home, somebody stood an echo jar on the table, and corked it at bedtime.
      The whole evening is in there: the door that sticks, the argument about the shelf, the one who hums.
      Whatever is let out is gone. {hero} has been saving it, and has just noticed that the cork is loose.
    choices:
      - id: listen
        label: Let out an hour
        flaw: give-in
        text: >
          It is three hours. Nobody says anything important. Near the end a voice comes close to the
          glass and begins, "Now, when you get to the bottom of this," and {hero} jams in the cork.
        effects: [{condition: weary}, {haste: -1}, {flag: homesick-message}]
      - id: seal
        label: Press the cork home, unheard
        flaw: resist
        check: {skill: nerve}
        success:
          text: >
            One clink of a spoon escapes. Holding the jar to the light, {hero} can see that the last inch is a
            different colour. Somebody stayed up after the others, and spoke into it alone.
          effects: [{flag: homesick-message}]
        failure:
          text: >
            It slips, and the whole argument about the shelf goes off across country. {hero} chases
            it until it fades.
          effects: [{condition: weary}, {condition: shaken}, {haste: -2}]
      - id: spell
        label: Seal it with a few heartbeats
        when: {heritage: xagzan}
        cost: {harm: graze}
        text: >
          {hero} runs a finger round the rim, and the glass closes like a lip. It should hold for a
          week.

  - id: homesick-neighbour
    kind: flaw
    title: From Our Way
    text: >
      The tinker says "mind how you go" exactly as they say it where {hero} comes from. He proves to have
      lived two doors down, and {hero} could never stand him. He has news, a year old, and some of those
      dreadful hard biscuits, and he sees the echo jar and puts up his prices.
    choices:
      - id: buy
        label: Buy every biscuit, and all the news
        flaw: give-in
        text: >
          They still lay {hero}'s place, he says. They have an empty jar on the table, and they sit
          and look at it. He goes back that way, if there is ever anything to carry.
        effects: [{coin: -4}, {flag: homesick-carrier}]
      - id: recall
        label: Remember what he is really like
        flaw: resist
        check: {skill: insight}
        success:
          text: >
            He borrowed the family's ladder, and still has it. Reminded of this, he drops the patter, and
            offers to carry anything home for {hero}, any time, at the usual rate.
          effects: [{flag: homesick-carrier}]
        failure:
          text: >
            {hero} weeps on his neck, and he goes off with the money and the loan of something that you will
            never see again.
          effects: [{coin: -4}, {lose-gear: 1}]

  - id: homesick-smoke
    kind: flaw
    title: You Could See It from There
    text: >
      There is a crag not far off the way, and {hero} has worked out that from the top, on a clear day, one
      might just see the smoke of home. It would only be to know that it is still there. The echo jar knocks
      in the pack at every step, like someone at a door.
    choices:
      - id: climb
        label: Climb up and look
        flaw: give-in
        text: >
          There are a dozen smokes. {hero} picks one, and watches it until the light goes.
        effects: [{haste: -2}, {survey: 2}]
      - id: bearing
        label: Take a proper bearing first
        flaw: resist
        check: {skill: mountains}
        success:
          text: >
            A whole range stands in the way, so that is that. Turning back, {hero} sees the smoke of your own
            fire, with {other} beside it, and is surprised to be glad.
        failure:
          text: >
            From the top there is a better crag. {hero} comes down the third one in the dark, mostly
            by rolling.
          effects: [{haste: -2}, {harm: light}]

  - id: homesick-dregs
    kind: flaw
    title: The Bottom of the Jar
    text: >
      The echo jar has cracked, and home is leaking out of it in a whisper. There is a minute left,
      perhaps. A dab of pitch would keep that minute for ever, so long as it was never heard. Behind
      {hero}, {other} is making a mess of the fire, and humming, and has evidently been doing so
      every night for weeks.
    choices:
      - id: hear
        label: Hear the message at the bottom
        when: {flag: homesick-message}
        text: >
          "Now, when you get to the bottom of this, rinse it out and send us some of yours. We want to know
          who you've got." Then a yawn, and the door that sticks. {hero} is no use to anyone for a while, and
          then goes to rinse the jar.
        effects: [{condition: shaken}, {haste: -2}, {overcome: homesick}, {deed: "You got to the bottom of the echo jar."}]
      - id: send
        label: Fill it with tonight, and send it home
        when: {flag: homesick-carrier}
        cost: {coin: 6}
        text: >
          {hero} lets the minute go, patches the jar and stands it by the fire. It gets a quarrel
          about socks. The tinker overcharges, and swears to deliver it.
        effects: [{overcome: homesick}]
      - id: join
        label: Let it run out, and join in the humming
        check: {skill: performance}
        success:
          text: >
            The two tunes nearly fit. When the one in the jar stops, {hero} is some bars further on
            before noticing.
          effects: [{overcome: homesick}]
        failure:
          text: >
            It is the wrong tune, and {hero} has hummed over the last of the right one.
          effects: [{condition: shaken}]
      - id: pitch
        label: Seal it up, and hurry to get home
        text: >
          The minute is safe. {hero} has everyone up before dawn, and sets a pace like someone who
          has left a pot on.
        effects: [{haste: 4}, {grit: 1}]

epilogues:
  - id: homesick-after
    hero: true
    when: {overcame: homesick, won: true}
    text: >
      {hero} goes home, where the shelf is still not up, and is happy. There is a new jar under the
      bed. It holds wind, a badly made fire and some people complaining about their feet.
