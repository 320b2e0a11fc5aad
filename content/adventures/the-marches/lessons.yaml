# One who comes back with a grudge has a scar, and has learnt something by it.
lessons:
  mail: {text: 'There is a bad seam along one shoulder now, and a mail shirt over it.', armor: 2}
  legs: {text: 'The limp is your work. So is the new habit of never standing still.', feats: [slippery], dexterity: 1}
  friends: {text: 'One ear is gone, and with it any taste for fighting alone.', feats: [pack-tactics]}
  drill: {text: 'The jaw has set crooked. It has been giving orders, and they are good ones.', feats: [close-order]}
  hamstrings: {text: 'The hand is two fingers short, and has been practising on the wounded.', feats: [hamstring], might: 1}
  bulk: {text: 'Lying up on broth and spite has added a good deal of weight.', hp: 12}
  left-hand: {text: 'The right hand never mended. The left turns out to be worse for you.', might: 2, dexterity: 2}
  shield: {text: 'The burnt arm is no good for anything now but getting between you and a friend.', feats: [bodyguard], hp: 6}
  flasks: {text: 'That cough is not going to get better. The coat clinks: do not be near at the end.', feats: [volatile], hp: 4}
  dying: {text: 'The wound has not closed, and being killed is no longer expected to get in the way.', feats: [last-lunge], hp: 4}
  helmet: {text: 'The dent in the skull would hold an egg. The helmet over it cost a year''s wages.', armor: 1, hp: 6}
