# For the riposte rules: a boss who gets up again, and a caster worth standing next to.
title: The Sitting Tenant
difficulty: hard
rules: riposte
intro: >
  The new road is to go through the barrow, and you have been sent to give notice.
  The king inside has taken advice. His counsel is the living one, at the back,
  and cannot finish a sentence with somebody at her elbow. The king himself has
  been put down before, and did not regard it as final.

map: |
  ###############
  ####..o...o.###
  ###....2....3.#
  >.@...........#
  #.@......1....>
  ###...........#
  ####..o...o.###
  ###############
legend:
  o: {terrain: cover, name: urn}

foes:
  king: {is: barrow-king, name: the king, hp: 44, skill: 14, ac: 13, at: 1}
  porter: {is: skeleton, at: 2}
  counsel: {is: hedge-mage, name: the counsel, pronoun: she, text: Paid by the hour. Wants an adjournment., at: 3}

won: {say: 'You leave the notice on his chest. In the end the road goes round.'}
lost: {say: You wake on the grass with a counter-notice. It is carved in stone and lying on your legs.}
fled: {say: The surveyor asks whether you got a signature.}
surrendered: {say: 'Judgment is given against you, with costs.'}
