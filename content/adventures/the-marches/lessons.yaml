# One who comes back with a grudge has a scar, and has learnt something by it.
lessons:
  mail: {text: 'There is a bad seam along one shoulder now, and a mail shirt over it.', armor: 2}
  legs: {text: 'The limp is yours. So is the new habit of never standing still.', feats: [slippery], dexterity: 1}
  friends: {text: 'One ear is gone, and with it any taste for fighting alone.', feats: [pack-tactics]}
  drill: {text: 'The jaw has set crooked. It has been giving orders, and they are good ones.', feats: [close-order]}
  hamstrings: {text: 'Two fingers short, and has been practising on the wounded.', feats: [hamstring], might: 1}
  bulk: {text: 'A month in bed on broth and spite has added a good deal of weight.', hp: 12}
  left-hand: {text: 'The right hand never mended. The left turns out to be worse for you.', might: 2, dexterity: 2}
