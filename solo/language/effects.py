"""Looking inside an effect without carrying it out."""

from collections.abc import Iterator

from solo.model.effects import Effect


def parts(effect: Effect) -> list[tuple[Effect, str]]:
    """The effects written directly inside one, bar its `else`, each with the `if` that offers it."""
    asked = [*effect.ask.answers.values(), effect.ask.otherwise] if effect.ask else []
    inner = (effect.success, effect.failure, *effect.one_of, *asked, *effect.then)
    offered = [(choice.effect, choice.when) for choice in effect.choices.values()]
    return [(part, "") for part in inner if part] + offered


def nested(effect: Effect) -> Iterator[Effect]:
    """The effect, and every one written inside it."""
    yield effect
    if effect.otherwise:
        yield from nested(effect.otherwise)
    for part, _ in parts(effect):
        yield from nested(part)
