"""`solo sim`."""
