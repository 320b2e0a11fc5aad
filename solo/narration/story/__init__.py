"""Words for what happens outside a fight."""

from solo.model.events import Event
from solo.narration.telling import Teller

TELLERS: dict[type[Event], Teller] = {}
