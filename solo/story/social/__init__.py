"""Pressing people: who can be pressed, what a try would come to, and making it."""
