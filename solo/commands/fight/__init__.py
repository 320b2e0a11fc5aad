"""The verbs of a fight. Most are the actions of the ruleset, so a new action needs nothing here."""
