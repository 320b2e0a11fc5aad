title: The Jetty
intro: Brea has a letter to deliver by dark.
party: [brea, wick]
start: jetty
clocks:
  dark: {size: 6}
items:
  herring: {name: pickled herring, price: 2}
scenes:
  jetty:
    text: A river, a post, and on the far bank a man. There is no bell.
    exits: {north: lane}
    things:
      post: {text: It is tarred.}
    people:
      fishwife:
        sells: [herring]
        topics:
          tides: {say: They come and go., set: {told: true}}
    choices:
      shout: {text: Shout anyway, say: He does not turn.}
      hope: {text: Sit down and hope, say: It gets later.}
  lane:
    text: Mud.
    exits: {south: jetty}
