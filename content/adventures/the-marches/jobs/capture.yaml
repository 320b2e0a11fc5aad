edition: 2
jobs:
  capture:
    pay: 60
    stake: 6
    before: [approach]
    dangers: [easy, fair, fair]
    fight:
      chief: true
      goal: Take {person} alive. `subdue` or `demand` will do it.
      win: chief.surrendered
      lose: chief.dead or chief.fled
    tales:
      paymaster:
        title: Take their paymaster alive at {place}
        threat: their wages go out on time
        ignored: '{Faction} have been paid, and have been seen whistling.'
        text: '{Person} keeps the accounts of {faction} by heart, so as to be worth looking after. It has to be the whole head, and working.'
        done: The reeve gets it all down in two days, and finds that {leader} has been overcharged.
        failed: That was the only copy.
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
      poisoner:
        title: Arrest a well-poisoner at {place}
        threat: another well goes bad
        ignored: Another well has gone bad. People are drinking beer, and bearing it.
        text: Five wells have been done and there is a sixth that has not started to show. Only {person} knows which.
        done: It was the reeve's. He puts down his cup.
        failed: The whole country will be boiling its water until spring.
