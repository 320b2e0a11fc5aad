"""A tabletop adventure for one player, with no game master."""
