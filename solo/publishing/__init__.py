"""From content to a checked file with all that it needs, and from there to the player's shelf."""
