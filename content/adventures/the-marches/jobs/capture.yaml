edition: 2
jobs:
  capture:
    pay: 60
    stake: 6
    before: [approach]
    dangers: [easy, fair, fair]
    fight:
      chief: true
      goal: Take {person} alive, by `subdue` or `demand`. Stand close, or {person} may run.
      win: chief.surrendered
      lose: chief.dead or chief.fled
    tales:
      paymaster:
        title: Take their paymaster alive at {place}
        threat: their wages go out on time
        ignored: '{Faction} have been paid, and have been seen whistling.'
        text: '{Person} keeps the accounts of {faction} by heart, so as to be worth looking after. It has to be the whole head, and working.'
        done: The reeve gets it all down in two days, and finds that {leader} has been overcharged.
        failed: The accounts are closed.
      turncoat:
        title: Bring back the gatekeeper from {place}
        threat: the gate key is copied
        ignored: The town has had to change the lock. The new key has been left under the same stone.
        text: '{Person} kept the gate of {home} for twenty years, and went over to {faction} after a remark about the hinges.'
        choices:
          parley:
            text: Say that the hinges have never been the same
            test: {attribute: presence, aptitude: persuasion, against: 16}
            success: '"They''ll be using lard," says {person}, going white, and gets a coat.'
            failure: '"Good," says {person}.'
        done: There is a trial, and a sentence of twenty years, to be served at the gate.
        failed: The town orders a new lock.
      poisoner:
        title: Arrest a well-poisoner at {place}
        threat: another well goes bad
        ignored: Another well has gone bad. People are drinking beer, and bearing it.
        text: Five wells have been done and there is a sixth that has not started to show. Only {person} knows which.
        done: It was the reeve's. He puts down his cup.
        failed: The whole country will be boiling its water until spring.
      guide:
        title: Take their guide alive at {place}
        if: not sister-bought
        threat: the hiding places are shown
        ignored: '{Faction} went straight to the cave where {place} had hidden its seed corn. Somebody walked in front.'
        text: '{Person} was born here, and knows where everyone hides things. There is a sister, whom {faction} are keeping somewhere. A lock of her hair comes every week.'
        choices:
          sister:
            text: Put down 40 coins for the sister's ransom
            if: coins >= 40
            coins: -40
            add: mercy
            let: {sister-bought: day, sister-with: against}
            say: '{Person} counts it twice, and walks over to your side without looking back at the others.'
        done: Nobody in {home} spits. They have all been asking themselves what they would have done.
        failed: People are digging things up tonight, and burying them somewhere worse.
      coiner:
        title: Arrest a coiner at {place}
        threat: the market fills with lead
        ignored: The baker has broken a tooth on his takings.
        text: '{Person} makes the money that {faction} spend. It has one king on each side, and is accepted in neither direction.'
        choices:
          samples: {text: 'Let a bagful be pressed on you first, and be seen to take it', coins: 35, add: {mercy: -1, roused: 1}, let: {bad-coin: day}, say: It was only to hold you until a friend came. Some of it is even silver., result: fight}
        done: The reeve impounds the dies, and asks in an offhand way how they work.
        failed: You are advised to bite your pay from now on.
      murderer:
        title: Bring in a murderer from {place}
        threat: the wrong man hangs
        ignored: They hanged the carter's lad for the killing at the mill. He kept saying that there had been a mistake, quite politely.
        text: A carter's lad is to hang for what {person} did at the mill. A corpse cannot confess. You have been told that twice, by his father.
        done: It takes four words. The lad is let out, and has to be shown which way his house is.
        failed: His father is waiting at the first milestone. He sees how many of you there are, and goes home.
      preacher:
        title: Take a preacher alive at {place}
        if: against == 'kindling'
        threat: the choir goes over to them
        ignored: The whole choir has gone to the Kindling. You can hear them at night, and they have never been better.
        text: '"Do kill me," says {person}, from a barrel. "It would be worth two hundred souls. Is everybody able to see?"'
        done: '{Person} is put in a damp cell, and gets a cold. It converts nobody.'
        failed: They are selling pieces of the barrel.
      herald:
        title: Seize the envoy at {place}
        if: against == 'underfoot'
        threat: both kings recognise Nib
        ignored: One of the kingdoms has recognised King Nib, under the impression that it would annoy the other.
        text: '{Person} is on the way to two courts, with credentials on a slate. "Immunity!" cries the escort, who have been told that it works on arrows.'
        done: King Nib breaks off relations. It had not been known that there were any.
        failed: It is being described abroad as an incident.
      draughtsman:
        title: Take their draughtsman at {place}
        if: against == 'improvers'
        threat: the new lake is pegged out
        ignored: There are pegs all round {place}, and a man has been to ask about swans.
        text: '{Person} does the pictures with a flap. You lift the flap, and the village is gone, and there is a deer. Only {person} knows which village is next.'
        done: It was to have been {target}. You lift the flap a few times. It is undeniably better.
        failed: You find one of the pictures in a ditch. You do not lift the flap.
