"""What a fight leaves in the player's lists."""

from collections.abc import Mapping

from solo.model.world import World
from solo.story.open_table import lists

_NOTES = {
    "dead": "Killed",
    "fled": "Ran from the party",
    "surrendered": "Gave up to the party",
    "": "Fought the party",
}


def record_fight(world: World, fates: Mapping[str, str]) -> None:
    """`fates` is by creature. A listed person who fought is no longer standing about in the scene."""
    lists.swing(world, {"won": 2, "stalemate": 0}.get(world.outcome or "", -2))
    for key in world.chronicle.opponents:
        if key in world.chronicle.entries:
            fate, number = fates.get(lists.id_in(key), ""), world.chronicle.number
            note = _NOTES[fate] + (f" in scene {number}." if number else ".")
            lists.revise(world, key, note, closed="dead" if fate == "dead" else "")
            lists.show_out(world, key)
    lists.change(world, opponents=(), cost=None)
