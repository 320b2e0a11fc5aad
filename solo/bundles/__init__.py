"""Content as one file: reading and writing zips, their manifests, and the player's shelf of them."""
