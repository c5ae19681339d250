# Pages for the `rules` command that hold under every engine. Each engine's file has its own.
topics:
  - id: goal
    title: Winning and losing
    text: >
      The Governor, the engine that could save the world, lies in pieces. A campaign has three, five
      or seven that matter, each at the end of its own quest. Hold more than half of them and the
      last quest opens, at the Governor's House. Every piece beyond that makes the end easier, and
      better.

      You lose if the Cosmos takes the last hex first, or if no hero is left alive. Losing a fight
      or failing a roll is never the end by itself.
  - id: day
    title: The six phases of a day
    text: >
      Dawn brings weather, omens, deadlines and the Receiver's moves. At Plan you decide how to
      spend the day. If you travel, a March follows, and perhaps an Encounter. At Camp you eat, heal
      and take advances, and flaws come out. At Night the Cosmos feeds.

      Travelling, exploring, foraging, resting, delving and working at a quest each take the day.
      Going into a town where you stand, using a gift and sharing out gear take no time.
  - id: cosmos
    title: The Cosmos and the doom clock
    text: >
      The bar at the top shows how many days the world has left. The Cosmos takes a little land at
      first, and more every night. A hex is marked on the map a few days before it falls. The
      Governor's House and Layover go last.

      If the ground falls under you, everyone is hurt in the scramble inward. A fallen place can
      still be reached, but only in a sky-ship that is sealed, or with air for every hero.

      Waiting costs more than land. Foes grow stronger as the bar fills. Late on, the whole world
      loosens, and every roll in a scene is a step harder; under some rules this happens twice. You
      are told when it does, and the odds that you see allow for it. It comes later to a small band.
  - id: checks
    title: Rolls, odds and stakes
    text: >
      Beside a risky choice you see who would roll, with which skill, and the exact chance of
      success. "Risks" names what a failure would cost. Trouble named without that word comes
      whatever you roll. "Quest waits" means that the choice leaves the quest where it is, and CAN
      KILL means what it says. Type 'why 2' for the sums behind choice 2, and 'why' for the last roll.

      The likeliest hero rolls, unless you have another step up. A second hero who knows the skill
      can assist where a wound is at stake, and shares it.

      Some rules have degrees. A triumph earns Grit, a partial success is a failure at a lower price,
      and a botch adds a mishap, except where the scene has something of its own in store. Undoing
      and choosing the same again gives the same dice.
  - id: skills
    title: Skills and their levels
    text: >
      A skill is feeble, novice, apprentice, adept or fantastic. Anyone may try a mundane skill, as
      a novice. One that needs training, a heritage or an inborn gift is closed to those without it,
      and the choice says so.

      Gear, heritage, conditions and a helper can each give an edge, or take one away. Of the tools
      in the pack, only the best for the job counts. Weather makes some work harder out of doors.
  - id: grit
    title: Grit and second chances
    text: >
      When a roll that matters fails, the hero may spend Grit to roll again, or to improvise with
      another skill at one step harder. A skill that has been improvised with cannot serve so again
      for a week. Some gifts and items can rescue a roll as well. There is one second chance for
      each roll, and none for chores or for resisting a flaw.

      Grit comes from giving in to flaws, and from triumphs. A hero can hold only a little, so spend
      it. Some rules call it by another name.
  - id: flaws
    title: Flaws and temptation
    text: >
      Every few days something sets off a hero's flaw. It comes out that night at camp, and that
      hero's player decides. Give in, and you take the trouble, earn Grit, and move the flaw's own
      story on. Resist, and you roll with no help: a failure brings worse trouble and earns nothing.

      Give in often enough and a reckoning comes, at which the flaw can be overcome for good.
  - id: gifts
    title: Gifts and powers
    text: >
      Each heritage has gifts of its own, and learns more with advances. Some are orders in a fight,
      some are used when you plan the day, and some rescue a failed roll. The game offers each
      whenever it can be used. Most then need some days to come back; 'band' shows when.
  - id: travel
    title: Travel and routes
    text: >
      Pick a place when you plan the day, or type 'go' and its name, a hex such as 0712, or a
      direction such as ne. The band marches on, day after day, until it arrives or there is
      something to decide. Where a safer way, a gate or an under-road is worth taking, you are asked.

      On foot, a day's march is two hexes of open ground. Rough ground and bad weather slow you, and
      a vehicle speeds you. Each day your best guide rolls. A failure costs a little distance and
      makes an encounter likelier, but never loses a goal that is in reach. The more dangerous the
      ground, the more you meet.
  - id: map
    title: Reading the map
    text: >
      You are the @, and ! is where a quest goes on. T is a town, D a delve, G a warp gate, U an
      under-road and + a landmark. Solid shading is the Cosmos, and a hex with a shaded edge is about
      to fall. The full map has a key to the ground that you have seen.

      Exploring takes a day. It lifts the fog for some way around, may turn up gear, and is sure to
      bring an encounter. A ship that can sail the Cosmos may fly off one edge and in at the other.
  - id: supplies
    title: Supplies, foraging and hunger
    text: >
      The band eats one supply a day, or less if some of it does not eat. Buy more in towns, or spend
      a day foraging once you are running low. A vehicle doubles what you can carry.

      With nothing to eat, nobody heals overnight, and from the third day hunger wounds. A hungry
      band forages a little as it marches.
  - id: healing
    title: Wounds, healing and death
    text: >
      A hero is fine, hurt, critical or out. A night's sleep mends a little, and your best medic
      sees to the worst hurt; a mechanical hero needs a mechanic instead. A day's rest does more, most
      of all in a town, and lifts ailments. A town's healer mends everything, for a fee.

      A hero who is out gets up again after the fight, or at camp. Nobody dies except through a
      choice or a fight marked CAN KILL. A player who loses their last hero makes another at once.
  - id: fights
    title: Fights and orders
    text: >
      Each hero attacks, guards an ally, uses a gift or an item, or changes range. Orders stand, so
      "Fight on" plays a few rounds, and stops when there is something new to decide. A foe turns on
      whoever attacks it; one that is left alone picks its own target.

      A foe's trick is announced before it comes, and stunning or felling the foe spoils it. Most
      foes run once enough of their side is down. Foes are matched to the size of the band, and grow
      stronger as the world's days run out.

      You can always run, at the cost of some supplies. Foes that listen can be talked to once, more
      easily after they are bloodied, and will let you yield. Defeat means robbery, capture or lost
      days. In a fight marked CAN KILL, it costs one hero's life unless you yield.
  - id: quests
    title: Quests, deadlines and the Receiver
    text: >
      A quest goes on at the place marked ! on the map, and 'quests' lists every lead. If a visit
      leaves it waiting, you can try again another day, though seldom with the same roll. Some quests
      turn worse if you are slow.

      The Receiver wants the pieces too. He serves notice on one that you have neglected, and takes
      it a few days later unless you get there and take a hand first. A piece that he has taken can
      be won back.
  - id: towns
    title: Towns, markets and standing
    text: >
      A town sells supplies and gear, buys what you do not need, heals, and has heroes for hire. A
      round of drinks buys rumours, which put errands and places on your map. Prices climb as the
      world shrinks.

      Your standing with each people runs from -3 to +3. It moves their prices, opens and closes
      choices, and is remembered at the end. Nobody will join a band that their people shun.
  - id: delves
    title: Delves and salvage
    text: >
      A ruin or derelict takes a day, and you get one try at it. Each chamber adds to your haul, and
      after each you may leave with what you have. If you run or are beaten, you drop it all. The last
      chamber is the hardest, and holds a prize and an advance for everyone.
  - id: advances
    title: Advances and growth
    text: >
      A hero earns an advance by making rolls that matter, and by winning fights. Winning a piece
      earns one for everyone, and an errand or an ambition earns one for its hero. Advances are taken
      at camp: a better skill, a new gift, or something that the rules in play offer. It is those who
      roll that grow, so let others step up now and then.
  - id: players
    title: Several players at one keyboard
    text: >
      Each player decides for their own heroes: orders, Grit, flaws, advances and ambitions. The lead
      decides for the band, and passes after each scene or plan to whoever has had the least say.

      To join, leave or come back, pick the last choice when you plan the day. The lead plays the
      heroes of anyone who is away, and whoever arrives gets a recap.
  - id: dice
    title: Rolling your own dice
    text: >
      Type 'dice on', and the game asks you to roll for the heroes. Type the faces with spaces between
      them, or press Enter to have that one rolled for you. The game still rolls for the foes and the
      world. 'dice off' hands the dice back.
