edition: 2
creatures:
  brother-ember: {is: cult-priest, name: Brother Ember, hp: 26, leader: true, text: He has no eyebrows and a lovely speaking voice.}
  convert: {is: cultist, name: convert, surrenders: true, morale: 8, text: Had a shop until Lent.}
feats:
  tinder: {text: It goes up when it dies., when: {death: {say: The robes were soaked in something., to: {who: enemies, within: 1}, damage: 2, type: fire}}}
factions:
  kindling:
    name: the Kindling
    text: The Kindling have it from Brother Ember that the world ends at harvest, and are helping. Do not be next to one when it dies.
    leader: brother-ember
    troops: [convert, hedge-mage, imp]
    veterans: [alchemist, living-flame]
    sergeants: [cult-priest]
    feats: [tinder]
    plan:
      - threat: burn {target}
        days: 14
        text: They go through {target} singing, and help the old people out first. Everyone says how polite they were.
        full: {season: burn}
        last: One of the people of {target} has decided that it must have been for something.
        brings: [convert]
      - threat: convert a rival
        days: 28
        text: Brother Ember walks into an enemy's camp alone, with a candle. He is there three days. They come out without eyebrows.
        full: {season: [swallow, reveal]}
        last: The newest converts are the keenest, and have brought the oil.
        brings: [alchemist]
      - threat: light the great fire
        days: 30
        text: There is a second sunset, in the north, and it stays. Something has been seen walking about in it.
        last: What was in the fire has come with them.
        brings: [living-flame]
    lair: It is very warm. Brother Ember is so glad that you could come, and asks if that cloak is wool.
    broken: The fire goes out. They stand round it for a while, and then one of them asks whether anybody got the hay in.
    arrives: They come up the road with a torch each, in broad day. Brother Ember calls out that nobody need do anything.
