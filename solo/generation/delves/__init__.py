"""A dungeon from a seed: `plans` joins the rooms, `casting` picks the parts, and `scenes` writes them up."""
