"""Typed lines at the open table, where a line that is no command is the story."""
