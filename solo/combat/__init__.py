"""A fight, and everything that the rulesets share.

`core` has the types, and the other modules are the rules, as functions of a context. `flow` runs it all.
"""
