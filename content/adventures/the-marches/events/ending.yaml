edition: 2
events:
  morning:
    at: eve
    if: plans >= 3 and plans < 6
    text: The harvest is in, what there is. The children have been put in the crypt with a cheese. From the wall you can see how the season went.
  good-harvest:
    at: eve
    if: plans < 3
    text: The barns are full, and most of the country is where you found it. That is why they are coming. The baker has been up since two, and sends a loaf to each of you on the wall.
  bad-harvest:
    at: eve
    if: plans >= 6
    text: There was no harvest to speak of. All that is left of the Marches is inside the wall, sitting on its bundles, and it has gone very quiet. Somebody asks if there is anything that they should be doing.

  # A line for each hero who lives.
  inn: {at: hero, if: won, text: '{Hero} takes an inn, and sits facing the door.'}
  statue: {at: hero, if: won, text: '{Hero} is given a statue. It was already in stock, but the name is right.'}
  stays: {at: hero, if: won, text: '{Hero} means to leave after the winter, and says so for thirty-one years.'}
  reeve: {at: hero, if: won, text: '{Hero} is made reeve, and hires a company that is smaller than hoped.'}
  hives: {at: hero, if: won, text: '{Hero} keeps bees, and is not asked about it.'}
  book: {at: hero, if: won, text: '{Hero} writes it all down. The others do not recognise any of it.'}
  again: {at: hero, if: won, text: '{Hero} signs for next season before the ink is dry on this one.'}
  door: {at: hero, if: won, text: '{Hero} goes home, and is asked to wipe those feet.'}
  happy: {at: hero, if: won, text: '{Hero} marries late, and is happy, and never gets over the surprise.'}
  rebuilds: {at: hero, if: won and ruins > 0, text: '{Hero} goes out to {ruin} with a spade. In ten years there are six houses.'}
  godparent: {at: hero, if: won and mercy >= 2, text: '{Hero} stands godparent to nine children whose parents were let go.'}
  bogey: {at: hero, if: won and mercy <= -2, text: '{Hero} is given the freedom of {home}, and is used to frighten its children.'}
  tends: {at: hero, if: graves > 0, text: '{Hero} goes out to {fallen} every spring, and pulls up the docks.'}
  saves-up: {at: hero, if: graves > 0, text: '{Hero} still saves up things to tell {fallen}.'}
  counts: {at: hero, if: mercy <= -4, text: '{Hero} sleeps well for twenty years, and then begins to remember faces.'}
  south: {at: hero, if: not won, text: '{Hero} gets out with the last cart, and pulls it.'}
  ferryman: {at: hero, if: not won, text: '{Hero} works a ferry a long way south, under another name.'}
  argues: {at: hero, if: not won, text: '{Hero} can show you with the salt cellars how it could have been held.'}
  key: {at: hero, if: not won, text: '{Hero} still has the key of the gate.'}
  back: {at: hero, if: not won, text: '{Hero} goes back once, and cannot find where the street was.'}
  crypt: {at: hero, if: not won, text: '{Hero} gets the children out of the town, and is stuck with two of them.'}
  lists: {at: hero, if: not won, text: '{Hero} spends years finding where everyone from {home} went, and telling the others.'}
  harvests: {at: hero, if: not won, text: '{Hero} does well enough, but goes indoors when they bring the harvest home.'}
  spared: {at: hero, if: not won and mercy >= 2, text: '{Hero} is found in the ruins by one of the enemy, who says that there is nobody here.'}
  hunted: {at: hero, if: not won and mercy <= -2, text: '{Hero} never sleeps twice in one place. Too many people had brothers.'}

  # A line for each thing that is remembered.
  spoon: {at: after, if: foundling, text: The girl from the hollow tree grows up tall. She always sits where she can see a wood.}
  dog-stays: {at: after, if: kept-dog, text: 'The dog lives to be fourteen, and goes through a good deal of ribbon.'}
  stone: {at: after, if: headstone, text: 'The stone for {headstone} can still be read.'}
  grandmother: {at: after, if: lifted-cart, text: 'The grandmother is got down from the cart at last, in another kingdom, and does not like it.'}
  spy-unmarked: {at: after, if: shot-spy, text: The town's spy is put down in the records as killed by the enemy.}
  bracken: {at: after, if: let-burn, text: Nobody takes on the farm that you let burn. The bracken has it now.}
  chandler: {at: after, if: took-share, text: The corn chandler endows a window.}
  armourer: {at: after, if: stood-in, text: 'The boy from the dairy dies at eighty-one, never having fought anybody.'}
  hedge: {at: after, if: finished-off, text: 'Somewhere a family is still expecting the boy from under the hedge.'}
  hedger: {at: after, if: nursed, text: The boy from under the hedge shows people the hole.}
  nineteen: {at: after, if: dug-graves, text: 'Your names are read out each year with the nineteen of the militia, as the ones who dug.'}
