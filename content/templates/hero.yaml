# A hero. Playing this file starts a practice bout.
# To take the hero elsewhere, list the file in a party: `party: [hero.yaml, wick]`.
edition: 2
name: Tamsin
pronoun: she
text: A bell-ringer, with the shoulders to prove it.

# A class supplies a whole stat block: `solo schema --stock classes` lists them.
class: fighter
level: 1

# Any other key overrides the class: `solo schema --keys creature` lists them.
aptitudes: {blunt: expert, perception: trained}
attacks:
  clapper: {damage: 1d8, type: bludgeoning, tags: [blunt]}
  sword: none
