"""A fight, and everything that the rulesets share.

`table` and `fight` hold the state and answer questions about it; the other modules are the rules, as
functions that take one of them. `ruleset` declares what a ruleset must provide, and `flow` runs it all.
"""
