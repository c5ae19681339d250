# A hero's name must fit the side panel: fourteen characters at most.
tables:
  - id: tellurian-name
    name: Tellurian names
    about: A first name or a nickname, as painted on the suitcase.
    rows: [Buzz, Midge, Hank, Trixie, Rusty, Peg, Chet, Wanda, Dutch, Babs, Gus, Lorna, Scooter,
      Mavis, Lefty, Roz, Duke, Fran, Mack, Velma, Ziggy, Inez, Chuck, Yuki, Red, Dolores, Tex,
      Bunny, Kofi, Maxine, Slim, Lupe, Augie, Nan, Sanjay, Flo, Wheels, Rita, Deke, Ngozi, Cookie,
      Hal, Gladys, Tailwind, Lou, Jinx, Mitzi, Carmine, Bev, Standby]

  - id: xagzan-name
    name: Xagzan names
    about: One name for each heart. The single have the same one twice.
    rows: [Vuzzo-Vuzzo, Axxi-Axxi, Zagra-Zagra, Kux-Kux, Ozmu-Gezz, Izzug-Izzug, Xull-Xull,
      Grazz-Ommix, Zemm-Zemm, Uxa-Uxa, Nuzg-Ilza, Ozzet-Ozzet, Vixx-Gorza, Zoggu-Zoggu, Exxa-Exxa,
      Muzz-Azgi, Xan-Xan, Igzo-Igzo, Druzg-Umma, Zazz-Zazz, Oggix-Oggix, Ruzga-Zel, Xomm-Xomm,
      Azzu-Azzu, Gozz-Nixa, Ezgar-Ezgar, Zuvv-Zuvv, Ullix-Mazz, Xiggo-Xiggo, Bazg-Bazg, Zorra-Kax,
      Ixum-Ixum, Gezza-Gezza, Oxxo-Zimm, Zulg-Zulg, Maxxa-Maxxa, Xeb-Ozga, Yazz-Yazz, Uzzi-Grox,
      Zegg-Zegg, Ogza-Ogza, Lozz-Axum, Nuxx-Nuxx, Izmu-Zogg, Xarra-Xarra, Tozg-Tozg]

  - id: anuran-name
    name: Anuran names
    about: Best said from the bottom of the throat.
    rows: [Blorp, Umbollo, Gloob, Wubba, Bolgum, Oomba, Glumba, Plob, Mubbolo, Dolb, Ulumbo,
      Bubbagul, Gomb, Lobbo, Wolloba, Obbo, Blumma, Gulloob, Moolb, Bogga, Umpa, Globbet, Dubbalo,
      Poomb, Olgub, Bulbo, Gwomp, Lumbubba, Oggolo, Mombul, Bloom-Bloom, Gollub, Ubbom, Wombolo,
      Dumbula, Plumbo, Goobala, Blub, Mogub, Oolp, Bombula, Glub, Ulbo, Hobbalub, Drubbo, Pogolub]

  - id: grotto-kin-name
    name: Grotto Kin names
    about: One breath each.
    rows: [Sool, Hesh, Fenn, Luth, Weil, Shoal, Hael, Thoo, Nesh, Eth, Huil, Suth, Loon, Whin,
      Faal, Neth, Yew, Seil, Houl, Liss, Thael, Oosh, Foon, Hith, Wael, Shui, Noth, Hewl, Fuil,
      Sael, Lhu, Thiss, Yeth, Whoal, Ness, Soth, Ahl, Lael, Fith, Hiu, Swaith, Thuil, Wun, Shev,
      Yool, Neff]

  - id: clurian-name
    name: Clurian names
    about: Somebody's cousin.
    rows: [Ned Furrow, Posy Tuckett, Barnaby Oats, Dilly Pottle, Jem Dabbery, Hetty Crumb,
      Wilf Marrowby, Nan Thimble, Cob Widdery, Tansy Gudge, Pip Harrowby, Maud Kettle, Lob Hatchett,
      Bettany Rusk, Odo Pickerel, Sukey Bunce, Dob Tillery, Prue Haycock, Abel Dumpley, Lettie Sprat,
      Noll Barleymow, Effie Trug, Sim Puddock, Clemmy Wort, Gil Mangold, Dorcas Pew, Tam Dibble,
      Minty Gosling, Bram Stook, Hepsy Clodd, Wat Nubbin, Cissy Tuppen, Jory Chaff, Marl Pottle,
      Nettie Bodkin, Ike Dabbery, Tilly Gammon, Perkin Swede, Bess Hurdle, Rafe Muddle, Winnow Tuckett,
      Dunny Cobb, Joan Pipkin, Alby Yarrow, Queenie Mudge, Hodge Larder]

  - id: mantic-name
    name: Mantic names
    about: Mostly vowels. They knew you would get it wrong.
    rows: [Aeolu, Ouria, Iliao, Eoa, Uaneo, Aiomi, Oelia, Euio, Iovae, Auroe, Oaia, Eleou, Uioni,
      Aeia, Iomea, Ouleo, Eirua, Aoue, Ualia, Ioseo, Oiane, Eumae, Aluio, Ieoma, Oeru, Uleia, Aioa,
      Eolio, Iuae, Onoea, Aunia, Eiluo, Uoro, Iareu, Oumai, Aevoa, Euni, Ioleia, Uaia, Oiseu, Ariou,
      Eoui, Iaulo, Ueme, Oenai, Aisuo]

  - id: automaton-name
    name: Automaton names
    about: The first words found stamped on them.
    rows: [Keep Upright, Use No Hooks, Fragile, Lift Here, Best Before, No Step, Inspected By,
      Tare Weight, Shake Well, Batch Nine, Keep Dry, Made In, See Reverse, Max Load, Keep Off,
      Not A Toy, Pull To Start, Hot Surface, Void If Opened, Reject, Left Hand, Tighten, Drain Plug,
      May Settle, Sample Only, Wind Daily, Mind The Gears, Fill To Line, Passed, Slight Second,
      Sold As Seen, Do Not Stack, Return Empty, Other Way, Two Of Three, Net Contents, Press Firmly,
      Store Cool, All Rights, Serial Number, Insert Coin, Grease Here, Caution, Wipe Clean,
      Approx, For Export, Tear Along, Actual Size]

  - id: lacertilian-name
    name: Lacertilian names
    about: Said quickly, it sounds like a stick along a fence.
    rows: [Tchikka, Rekkat, Skarrak, Kitcha, Akkarit, Trakka, Kerrik, Ikkatch, Rikkit, Takkar,
      Skitcha, Karakka, Etchik, Krikkarat, Tekka, Rakkik, Chakkit, Skakka, Irrak, Tarrakit, Kekkek,
      Atchak, Rettik, Krotcha, Tikkatak, Sekkar, Katchak, Ukkarat, Trikkit, Rakra, Chekkerik,
      Skrit, Okkatch, Kirrakka, Tchak, Arrakat, Kettik, Stakkar, Ritcha, Ekkarak, Tukkit, Krekka,
      Sakkatch, Itchikar, Rokkika, Takatakka]

  - id: great-brain-name
    name: Great Brain names
    about: Without their titles, which they will supply.
    rows: [Axiomus, Corollaria, Ergonius, Scholia, Postulus, Theorema, Addendus, Errata Minor,
      Syllogius, Parabola, Quotientus, Abscissa, Colophonus, Marginalia, Radixus, Tangentia,
      Paradoxus, Ellipsia, Rubricus, Mantissa, Modulus, Glossaria, Vinculus, Asymptota, Exemplus,
      Caesura, Integrus, Apocrypha, Dividendus, Cosecanta, Appendicus, Sequentia, Logarithmus,
      Minutia, Passimus, Formulina, Quodlibet, Rhombula, Octavius Folio, Premissa, Digressus,
      Inversia, Nonsequitus, Conjectura, Pilcrovius, Vizzia]

  - id: companion
    name: Companions
    about: Someone to carry the bags and go a little way ahead.
    rows: [Pim, Odge, Tuppence, Nib, Bodger, Mossop, Widget, Crumpet, Dabs, Little Oom, Tagalong,
      Fitch, Snib, Old Pew, Gannet, Mumchance, Spud, Toggle, Wicket, Dimmock, Thrupp, Kettle, Half-Pint,
      Ullo, Scrimp, Bobbin, Gumption, Tack, Perch, Natter]
