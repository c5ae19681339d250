# The oracle rolls on these by id. A pack may add rows to them or replace them.
tables:
  - id: yes-and
    name: Yes, and
    about: What follows the oracle's best yes.
    rows:
      - more so than anyone guessed
      - it has been so for years
      - there is a second one
      - it is happening now
      - everybody here knows it
      - you can prove it
      - it settles another question too
      - someone is on the way to tell you so
      - it will last
      - the same goes for the next place you try
      - it is written down, with a stamp on it
      - you are the first to find out
  - id: yes-but
    name: Yes, but
    about: What takes the shine off a yes.
    rows:
      - only until the Lamp goes down
      - not in the way you meant
      - somebody saw
      - only half of it
      - it is coming loose
      - there is a form to fill in
      - someone else knew first
      - it will cost a favour
      - nobody will believe you
      - only for one of you
      - it was truer yesterday
      - not here
  - id: no-but
    name: No, but
    about: What softens a no.
    rows:
      - something very like it is
      - somebody's cousin would know more
      - it could be arranged
      - it was once, and there are traces
      - ask again after dark
      - it is a near thing
      - everyone believes otherwise
      - you learn something else by asking
      - it is so a day's march from here
      - one hard shove would change that
      - a child thinks so, and has a reason
      - there is time yet
  - id: no-and
    name: No, and
    about: What follows the oracle's flattest no.
    rows:
      - it never was
      - the very opposite is true
      - somebody has taken pains to make sure
      - asking has drawn attention
      - the last chance of it has just gone by
      - it is no use trying next door
      - something else you assumed is wrong too
      - there is a by-law about it
      - whoever suggested it knew better
      - it is getting less so by the hour
      - a Mantic could have told you
      - people here have strong feelings on the matter
  - id: twist
    name: Twists
    about: Something that nobody asked about.
    rows:
      - every knot in sight lets go at once
      - the Lamp stops overhead, and stays there
      - a sky-ship comes in far too low, with nobody at the wheel
      - the quietest person present has been giving the orders
      - a voice from the nearest well asks you to repeat that
      - this has all been a rehearsal, and the real one starts now
      - a written notice arrives, correctly addressed, four days late
      - the ground here is a lid
      - the other side wants exactly what you want
      - one of the Adrift comes gently down, feet first
      - a machine that has been dead for three centuries clears its throat
      - you have been mistaken for the people who were expected
      - refugees arrive, two hundred of them, with a piano
      - the dead party sits up, and is embarrassed
      - there are two of the thing, and one is ticking
      - somebody calls for a vote
      - the weather arrives all at once
      - it smells of oranges, much too far inland
      - the animals have already left
      - an old debt is sold, and the buyer is at the door
  - id: twist-hero
    name: Twists for a hero
    about: What catches up with one of the band.
    rows:
      - someone here knew them under another name
      - a thing that they carry turns out to be stolen
      - their face is on a poster, above the wrong crime
      - a relative arrives, with luggage
      - they have been left something in a will, and it eats
      - an old wound starts to hum
      - a promise made lightly is called in, word for word
      - they have been here before, as a very small child
      - a stranger has been copying them, and doing it better
      - a machine takes them for its owner
      - they talked in their sleep, and it was taken down
      - the Receiver has made them a private offer
      - their shadow is running a few seconds late
      - somebody has fallen in love with them on no evidence
      - a Mantic greets them with condolences
      - their home has sent for them, by name, urgently
      - the one thing they are sure that they cannot do is needed now
      - a child has decided to be their apprentice
      - they alone can hear the knocking
      - their buttons have started going, and nobody else's have
  - id: twist-person
    name: Twists for a person
    about: What someone you know has been up to.
    rows:
      - they are here, in a poor disguise
      - they have been arrested, and have named you as next of kin
      - they have changed sides, and feel dreadful
      - they sent a warning, which is only now arriving
      - they were seen in two places on the same night
      - they have sold what they knew about you, and want to split the fee
      - they are hurt, close by, and too proud to shout
      - they have got what they wanted, and it is no good
      - they have been paying your bills in secret
      - they set out for the rim alone, three days ago
      - they are related to the last person you offended
      - they got here first, and left something for you
      - they have been put in charge
      - they are about to marry your problem
      - they lied about one small thing, and it has grown
      - they need to be hidden until morning
      - they have been following you, to see how it is done
      - they are said to be dead, by someone wearing their hat
      - they hold the other half of it
      - they have told everyone that you will save them
  - id: twist-place
    name: Twists for a place
    about: News from somewhere on the map.
    rows:
      - smoke is rising from it, in a colour that means come at once
      - it has been bought, with everyone in it
      - something has been dug up there, and is asking for you
      - nobody has come from it for a week
      - the answer is there, in use as a doorstop
      - it has shifted a mile in the night
      - a crowd is marching on it with ropes and glue
      - rocket marines have been measuring it
      - there is a way to it from here that is on no map
      - you are wanted there, as witnesses
      - its wells have begun taking messages
      - a copy of it has been seen among the stars
      - everyone there has had the same dream, with you in it
      - it has shut itself up, and hung out a fever flag
      - something is nesting under it
      - the next person you meet has just fled from it
      - it has declared itself a separate world
      - a parcel is being held for you there, and is getting warm
      - its story is a fake, got up for visitors
      - there is to be a fair there, and your enemies have taken a stall
  - id: twist-thread
    name: Twists for a thread
    about: How unfinished business changes.
    rows:
      - somebody else has been hired for the same job
      - there is much less time than you were told
      - it is tangled up with the matter in hand
      - the person behind it has changed their mind
      - a witness turns up, aged six
      - you have had the key to it all along, in the wrong pocket
      - it was settled years ago, and hushed up
      - the injured party did it
      - there is a song about it now, which gives away your plans
      - the price has doubled, and so has the reward
      - one word in the message was misheard
      - it matters terribly to someone you had overlooked
      - an enemy offers to help, and means it
      - it has happened before, and there is a survivor
      - finishing it will ruin a friend
      - the evidence is on a cart, going the other way
      - it was bait
      - somebody has confessed who cannot have done it
      - it is one of nine such cases
      - it has come looking for you
