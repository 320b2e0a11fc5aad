"""Words, names and sentences, with no knowledge of the game in hand."""
