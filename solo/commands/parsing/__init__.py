"""From a line to a reading. It begins in `reader`."""
