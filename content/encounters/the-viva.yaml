# Spells: casters on both sides, and a third hero who does little else.
title: The Examination
difficulty: easy
intro: >
  Master Quill was failed in this hall twenty years ago, and has come back to
  appeal. He has locked the examiners in a cupboard and got the anatomy
  specimens down off their hooks. Sister Anwen came to return a book.

party:
  brea: {is: brea}
  wick: {is: wick, mana: 8, spells: [mend, ward, ember, tangle, thunderclap, unravel]}
  anwen:
    name: Anwen
    pronoun: she
    text: A lay sister with a carrying voice. The book is four years overdue.
    hp: 12
    hit_dice: 2d8
    luck: 2
    mana: 8
    zone: backline
    might: 1
    presence: 3
    wits: 1
    armor: 1
    aptitudes: {spell: trained, blunt: trained, resolve: trained, endure: trained, medicine: trained}
    attacks:
      book: {damage: 1d4, type: bludgeoning, tags: [blunt]}
    spells: [rebuke, bless, kind-word, hush, glare, absolve]

map: |
  ################
  #...o..o..o....#
  #.@......2...3.#
  >.@.......2..1.>
  #.@......2.....#
  #...o..o..o..4.#
  ################
legend:
  o: {terrain: cover, name: desk}

foes:
  quill:
    is: hedge-mage
    name: Master Quill
    leader: true
    hp: 28
    morale: 8
    mana: 10
    spells: [dart, ember, rime, slumber, blink, quicken]
    at: 1
  specimen: {is: skeleton, hp: 14, skill: 13, at: 2}
  familiar: {is: imp, at: 3}
  pupil: {is: hedge-mage, hp: 14, at: 4}

won: {say: 'The examiners are let out. After conferring, they award him a narrow pass.'}
lost: {say: 'You wake on a hook, with a label on your toe. The spelling is poor.'}
fled: {say: The book is going to be later still.}
surrendered: {say: You are made to sit through the whole thesis.}
