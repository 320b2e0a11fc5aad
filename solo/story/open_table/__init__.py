"""The procedures of a story that the player tells. See docs/open-table.md."""
