edition: 2
events:
  morning:
    at: eve
    text: The harvest is in, what there is. The children have been put in the crypt with a cheese. From the wall you can see how the season went.

  # A line for each hero who lives.
  inn: {at: hero, if: won, text: '{Hero} takes an inn, and sits facing the door.'}
  statue: {at: hero, if: won, text: '{Hero} is given a statue. It was already in stock, but the name is right.'}
  stays: {at: hero, if: won, text: '{Hero} means to leave after the winter, and says so for thirty-one years.'}
  reeve: {at: hero, if: won, text: '{Hero} is made reeve, and hires a company that is smaller than hoped.'}
  bees: {at: hero, if: won, text: '{Hero} keeps bees, and is not asked about it.'}
  book: {at: hero, if: won, text: '{Hero} writes it all down. The others do not recognise any of it.'}
  again: {at: hero, if: won, text: '{Hero} signs for next season before the ink is dry on this one.'}
  tends: {at: hero, if: graves > 0, text: '{Hero} goes out to {fallen} every spring, with a pot of paint for the board.'}
  door: {at: hero, if: won, text: '{Hero} goes home, and is asked to wipe those feet.'}
  south: {at: hero, if: not won, text: '{Hero} gets out with the last cart, and pulls it.'}
  ferry: {at: hero, if: not won, text: '{Hero} works a ferry a long way south, under another name.'}
  argues: {at: hero, if: not won, text: '{Hero} can show you with the salt cellars how it could have been held.'}
  key: {at: hero, if: not won, text: '{Hero} still has the key of the gate.'}
  back: {at: hero, if: not won, text: '{Hero} goes back once, and cannot find where the street was.'}
  children: {at: hero, if: not won, text: '{Hero} gets the children out of the crypt, and is stuck with two of them.'}
