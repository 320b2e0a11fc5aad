"""The verbs for between fights, and for the solo player's table."""
