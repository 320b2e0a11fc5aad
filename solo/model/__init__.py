"""Plain typed state. Saves omit a field that holds its default, so a released default never changes."""
