# One season in a border country that the seed makes. docs/countries.md explains these files.
edition: 2
title: The Marches
intro: >-
  Two kingdoms meet here, and each has agreed that it is the other's problem. The town has hired a company until
  harvest. It had hoped for a larger one.
include: [people.yaml, places.yaml, lessons.yaml, factions, jobs, events]
coins: 40

country:
  days: 84
  levels: [2, 4, 6, 8, 11, 14, 17, 20, 23]
  foe_level: 9
  bite: [-2, -1, 1, 2, 4, 6, 7, 9, 10]
  bite_under: {facing: 140, riposte: 130}
  lair_level: 6
  wage: 3
  wound: wounded
  staples: [healing-potion]
  names: [Abney, Aldith, Annis, Bartle, Bettris, Cade, Clem, Corrin, Dimmock, Dorrit, Dunn, Edda, Elkin, Emmet, Fenn,
          Frith, Garrow, Gilly, Godwin, Hesper, Hob, Huld, Ibbot, Isaude, Ivo, Jessop, Joss, Judd, Kester, Kit, Lark,
          Lovell, Lunt, Maud, Merrick, Mott, Ness, Noll, Nye, Odile, Orrin, Osk, Parnel, Pell, Piers, Quarrie, Quill,
          Rafe, Rook, Rudd, Sabeth, Sim, Sorrel, Tam, Tibb, Tolliver, Ulla, Una, Usher, Varley, Vesper, Vick, Wat, Wyn,
          Yarrow, Yeo, Zillah, Alys, Amabel, Bevis, Brack, Cecily, Colley, Daw, Denzil, Ebba, Ellis, Faro, Fulke, Gervase,
          Grizel, Hamo, Hawise, Idony, Inch, Jennet, Jolyon, Keble, Kenna, Lettice, Linn, Mabb, Mungo, Nance, Nicol, Oda,
          Ormer, Perrin, Prue, Ranulf, Rohese, Sayer, Sib, Thirza, Trill, Udall, Urry, Vane, Verity, Warin, Wilmot,
          Yelland, Ysolt]
  pasts:
    - Left the last company shortly before it was hanged.
    - Has a farm to go back to, under someone else's sheep.
    - Was the town's whole garrison until you came.
    - Owes money in both kingdoms.
    - Came for a funeral, and has not been able to afford the road home.
    - Sleeps in boots. Will not say since when.
    - Has a reference from a bishop, with the name changed.
    - Was a hostage for six years. Nobody sent for the change.
    - Carries a letter to be posted in the event. It has been rewritten twice.
    - Was struck off the parish roll as dead, and finds it restful.
    - Knows every ford in the country, from having been chased over them.
    - The last of five who signed up together for a joke.
    - Has been promised that it is mostly walking.
    - Used to collect the tolls, and wants to be liked.
    - Buried a family in the spring, and has not been told what to do next.
    - Was a ferryman until they built the bridge, and a bridge guard until they burnt it.
    - Sends every coin to an address in the south. Nothing comes back.
    - Ran away from a battle once, and it turned out to be the right thing to do.
    - Can read, and asks you not to let it get about.
    - Was brought up by an army, and is not sure which.
    - Has come to find a brother, and looks at the face of everyone you kill.
    - Was very good at something that is no longer done.
  works:
    stakes:
      text: Stake the ditch, for 120 coins. Every foe at the gate will start hurt
      if: not staked
      coins: -120
      set: staked
      say: It takes every bean pole in the town. There will be no beans.
    militia:
      text: Arm two of the townsfolk, for 150 coins. They will fight beside you
      if: militia < 2
      coins: -150
      add: {militia: 2}
      say: The cooper and the cooper's aunt. The aunt is the one to watch.
    infirmary:
      text: Stock the infirmary, for 100 coins. Each hero will start with 10 HP to spare
      if: not stocked
      coins: -100
      set: stocked
      say: Lint, spirits, and a saw that you are asked not to look at.
  last_fight:
    layout: hold
    danger: hard
    strength: 135
    spot: gate
    waves: [2, 3, 4]
    goal: Hold the gate of {home}. They will be coming for four rounds.
    win: round > 3 and foes.standing == 0
    allies:
      militia: {is: pikeman, name: volunteer, count: militia}
    when:
      fight-start:
        - {if: staked, say: They find the ditch., to: foes, damage: 4, type: piercing}
        - {if: stocked, to: heroes, temp_hp: 10}

flags: {militia: 0}

clocks:
  noise:
    name: Noise
    threat: they will ambush you, with one more foe
    size: 6
    waits: true
    ticks_on: [failed-test, short-rest, foe-fled]
    full: {say: 'Somewhere ahead a voice says "Hush," and everything does.', add: roused, surprise: heroes}

conditions:
  wounded:
    text: Stitched up, and pulling at the stitches. It mends with days of rest in town.
    bonus: {attack: -2, defense: -1, speed: -1}

scenes:
  contract:
    title: The Contract
    text: >-
      Twelve weeks, and pay by the job. There will be more jobs than days. Whatever you have not stopped by harvest
      will come to the gate, and clause four says that you will be standing in it.

      Pick by number. Enter marks a sensible choice, and `map` shows the country.
    choices:
      usual: {text: Sign for the usual season, set: {difficulty: usual, strength: 100}, season: begin}
      gentle: {text: 'Sign for a gentle one: weaker foes, and a lower score', set: {difficulty: gentle, strength: 75}, coins: 60, season: begin}
      grim: {text: 'Sign for a grim one: stronger foes, and a higher score', set: {difficulty: grim, strength: 125}, season: begin}
