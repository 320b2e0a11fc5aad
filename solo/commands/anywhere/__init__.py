"""The verbs that serve both in a fight and out of one."""
