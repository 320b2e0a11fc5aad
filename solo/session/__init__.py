"""One game in progress: commands and answers go in, events come out."""

from solo.session.session import Session
from solo.session.snapshot import Settings, Snapshot

__all__ = ["Session", "Settings", "Snapshot"]
