# Where a rule takes hold, or would have done and cannot.
phrases:
  notice.no-free-attack: ["That earns {subject} a free attack, but nothing {subject.they} {~has} will reach {other}."]
  notice.first-though-surprised: ["Surprised as they are, they start this fight, with no Quick actions."]
  notice.first-though-surprised.heroes: ["Surprised as you are, you start this fight, with no Quick actions."]
  notice.no-death-roll: ["The fight is over before {subject} {subject~is} due a roll against death."]
  notice.no-ammo: ["That was the last shot for {subject's} {about}."]
  notice.noise: ["The noise carries.", "Nobody for a long way off can have missed that."]
  notice.warned: ["{subject} {~is} on guard now."]
  notice.climbing.up: ["{subject} {~climbs}, with {amount} feet still to go."]
  notice.climbing.down: ["{subject} {~climbs} down, with {amount} feet still to go."]
  notice.grid-kept: ["This fight turns on its map, so it is played on squares."]
