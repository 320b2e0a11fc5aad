"""What `solo check` finds beyond the loader: content that plays, but surely not as it was meant to."""

from solo.authoring.faults import Fault
from solo.authoring.layout import is_file_name
from solo.authoring.loading import Reading, no_collection
from solo.authoring.reader import Reader
from solo.authoring.review.clocks import idle_clocks
from solo.authoring.review.fights import fight_warnings
from solo.authoring.review.routes import route_warnings
from solo.authoring.review.slips import slips


@no_collection()
def review(reading: Reading) -> list[Fault]:
    """The loader's faults and the warnings, in the order of their places."""
    content, reader = reading
    faults = [*slips(reader), *fight_warnings(reading)]
    if content and not _story_has_holes(reader):
        faults += [*idle_clocks(content, reader), *route_warnings(content, reader)]
    return reader.all_faults(faults)


def _story_has_holes(reader: Reader) -> bool:
    """Whether something left out for a fault may have led on. What lies beyond it would seem cut off."""
    return reader.unread or any(
        word == "ending"
        or is_file_name(word)
        or any(reader.knows(noun, word) for noun in ("scene", "flag", "item", "clock"))
        for word in reader.dropped_words()
    )
