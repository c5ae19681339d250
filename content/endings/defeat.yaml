# The two endings that the procedures reach by themselves.
endings:
  - id: last-hex
    title: Adrift
    won: false
    text: >
      The last ground goes at breakfast time. Your bootlaces slide from their eyelets, the nails
      walk out of the Governor's House, and its steps go up one after another into the plum-coloured
      dark. There is a smell of oranges. You have just had an idea.

      The frost keeps you like that: half turned, on the point of saying it. Two hundred thousand
      people hang around you among the ringed planets, with their doors and kettles and dogs. The
      Lamp goes on making its rounds, and lights each of you once a day.

  - id: no-one-left
    title: Apologies for Absence
    won: false
    text: >
      A drommet driver finds your gear, and stacks it by the road in case you should want it. Nobody
      else takes up the errand. Everyone had understood that it was being seen to.


      In the autumn a stooped gentleman in a frost-burnt overcoat climbs the Governor's steps. He
      waits a full quarter of an hour, in case you are only late. Then he puts his motion, and the
      Lamp goes out like a cart turning a corner. In Pottle Cross an Aunt still wears a knot for
      what she lent you. She keeps it pinched tight between finger and thumb, in the dark.
