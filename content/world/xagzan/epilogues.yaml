epilogues:
  - id: xagzan-after-stopped
    when: {won: true, flag: xagzan-hearts-stopped}
    text: >
      The Savings Vault is kept dusted, and the old still go down on visiting days. They say that if you
      press hard enough against a jar you can hear something. It is their own blood, and they know it.
  - id: xagzan-after-carried
    when: {won: true, flag: xagzan-hearts-carried}
    text: >
      The sixty lasted fourteen months. They were seen paddling, quarrelling and riding on drommets.
      Mozg-Ixxa went last, on the Spenders' Floor, in the middle of a figure that his wife had always
      wanted to try.
  - id: xagzan-after-paced
    when: {won: true, flag: xagzan-hearts-paced}
    text: >
      The widowed of Zug-Azzam followed the whole of your last battle with their ears to the jars. It
      was the most that their dead had done in years. They write often, to ask that you wrap up warmly.
  - id: xagzan-after-lost
    when: {won: false, any: [{played: xagzan-pulse-asking}, {met: zixa}, {standing: {xagzan: 1}}]}
    text: >
      When there was nothing left to save for, the Xagzan added up what they had, and spent it together.
      For most of one night there was a second sun over the Glaze. It was seen from Xag.
