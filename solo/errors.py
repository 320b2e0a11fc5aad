"""Failures that are the user's to fix. Each message gives the cause, the place and the fix."""


class SoloError(Exception):
    """A fault in a file or a save."""

    exit_status = 1


class UsageError(SoloError, ValueError):
    """A wrong call: a bad flag, number or name."""

    exit_status = 2


class Refusal(Exception):
    """A command that is not understood or not legal. It changed nothing, and says what would work."""
