"""The first reading of a line, by its verbs. It begins in `line`, which hands each `sentence` on."""
