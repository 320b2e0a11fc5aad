"""Events to prose, and the state to views: the only place that words what happened."""
