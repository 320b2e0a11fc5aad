items:
  bandage:
    text: Boiled linen, most of it clean.
    price: 3
    use: {target: ally, heal: 1d4, cures: [bleeding]}
  healing-potion:
    text: Red, and tastes of pennies.
    price: 20
    use: {target: ally, heal: 2d4+2}
