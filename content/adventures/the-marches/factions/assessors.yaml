edition: 2
creatures:
  mr-quillon: {is: duellist, name: Mr Quillon, hp: 28, leader: true, text: He has never raised his voice or lost a case.}
  bailiff: {is: bandit, name: bailiff, text: Has a paper. Has a stick in case you can read.}
feats:
  distraint: {text: Its melee attacks are Favored while a friend is also next to the target., grants: [pack-tactics]}
factions:
  assessors:
    name: the Assessors
    text: The Assessors have bought the country's debts, and Mr Quillon has come to realise them. They pick one of you and all press the claim.
    leader: mr-quillon
    troops: [bailiff, crossbowman, cutpurse]
    veterans: [bounty-hunter, assassin]
    sergeants: [duellist]
    feats: [distraint]
    plan:
      - threat: freeze your credit
        days: 13
        text: It appears that one of you once guaranteed a loan for a horse. The horse has been compounding.
        full: {coins: 0 - coins / 3}
        last: Your own coins have hired a bailiff.
        brings: [bailiff]
      - threat: foreclose on {target}
        days: 29
        text: '{Target} is sold in lots. The church goes for a folly, and the green is rolled up and taken away on a cart.'
        full: {season: [burn, reveal]}
        last: '{Target} fetched enough for a professional.'
        brings: [bounty-hunter]
      - threat: buy out a rival
        days: 30
        text: There is a short meeting in a field. One side brings two hundred spears, and the other a folder.
        full: {season: swallow}
        last: Mr Quillon has retained counsel.
        brings: [assassin]
    lair: Mr Quillon has your file open. "I had hoped that we could settle," he says, and takes off his cuffs.
    broken: The ledgers burn for two days. People come from miles off to warm their hands at their own page.
    arrives: Mr Quillon nails a notice to the gate, and then puts a small numbered label on the nail.
