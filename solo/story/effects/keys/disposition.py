"""The key that changes what someone makes of the party."""

from collections.abc import Iterable, Mapping

from solo.model.manners import Mind
from solo.story.effects.base import EffectKey, Run, Subject


class Disposition(EffectKey[Mapping[str, int]]):
    """People, or scenes for their foes, each to the steps by which it warms; with a minus, cools."""

    name, value, order = "disposition", "dispositions", 13

    def apply(self, run: Run, value: Mapping[str, int]) -> None:
        state = run.story.state
        state.minds = state.minds | {id: state.minds.get(id, Mind()).moved(n) for id, n in value.items()}

    def writes(self, value: Mapping[str, int]) -> Iterable[Subject]:
        return [("person", id) for id in value]
