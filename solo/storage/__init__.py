"""Saves, as folders of small TinyDB files. Nothing here knows the game: a state is any JSON data."""
