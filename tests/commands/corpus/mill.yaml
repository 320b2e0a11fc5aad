title: The Mill
party: [brea, wick]
start: yard
items:
  lamp: {text: It has oil in it.}
scenes:
  yard:
    text: A mill, a well and a miller.
    safe: true
    exits: {north: lane}
    things:
      well: {text: It is dry.}
      lamp: {text: A brass lamp., item: lamp}
    people:
      miller:
        text: He is white to the elbows.
        greeting: Morning.
        topics:
          flour: {say: It has gone up.}
    choices:
      climb: {text: Climb the mill wheel, goto: loft}
      knock: {text: Give the carter's knock, say: No one comes.}
  lane:
    text: The lane runs back to the mill.
    exits: {south: yard}
  loft: {text: Sacks., ending: aloft}
