# The named steps of the riposte feats table are ranks, and serve in every ruleset.
feats:
  weapon-proficiency:
    text: Trained with every kind of weapon.
    aptitudes: {blade: trained, blunt: trained, ranged: trained, special: trained, polearm: trained}
  dragon-arts: {text: Trained with bare hands., aptitudes: {unarmed: trained}}
  school-knowledge: {text: Trained with spells., aptitudes: {spell: trained}}
  spell-caster: {text: Expert with spells., aptitudes: {spell: expert}}
  martial-artist: {text: Expert with bare hands., aptitudes: {unarmed: expert}}
  blade-wielder: {text: Expert with blades., aptitudes: {blade: expert}}
  bone-crusher: {text: Expert with blunt weapons., aptitudes: {blunt: expert}}
  dead-eye: {text: Expert with ranged weapons., aptitudes: {ranged: expert}}
  specialist: {text: Expert with special weapons., aptitudes: {special: expert}}
  long-reach: {text: Expert with polearms., aptitudes: {polearm: expert}}
  mundane-master:
    text: Master of every weapon, and of bare hands, in which you are already expert.
    grants: [weapon-mastery]
  spell-master:
    text: Master of spells. Under riposte it unlocks expert and master spells.
    aptitudes: {spell: master}
    grants: [high-spells]
  dual-wield:
    text: Under riposte, an attack with a light weapon is followed by one with another light weapon.
    grants: [dual-wield]
  double-up: {text: "Under riposte, the bonus action can pay for an action.", grants: [double-up]}
  assassin: {text: An attack from hiding deals 1d6 more., grants: [assassin]}
  sentinel: {text: "Under riposte, opportunity attacks reach 10 feet.", grants: [sentinel]}
  snapshot: {text: "Under riposte, interrupt a spell anywhere in range of your shot.", grants: [snapshot]}
  on-guard: {text: "Does nothing more: under facing, every hero has this bonus to AC."}
  keen: {text: "Under facing, a 20 on the d20 is also a critical.", grants: [keen]}
  watchful: {text: "Under facing, your sides and rear are never exposed.", grants: [all-round]}
