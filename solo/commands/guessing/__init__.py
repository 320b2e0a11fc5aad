"""The second reading of a line, by its gist. It begins in `rereading`."""
