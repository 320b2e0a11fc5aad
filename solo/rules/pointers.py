"""What to try in place of riposte's own verbs, for the rulesets that lack them."""

FOR_RIPOSTE_VERBS = {
    "load": "Bows load themselves here: just `attack`.",
    "fetch": "Any item is to hand: `use` it.",
    "recover": "A Staggered hero gets up when healed: `cast` a spell or `use` a potion on them.",
    "glance": "Try `search`.",
    "drag": "Try `cover`, which finds some.",
}
