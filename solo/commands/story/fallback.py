"""What a line outside a fight may mean, beyond its verb and the example phrases."""

from solo.commands.context import LineContext
from solo.commands.english.sentences import Sentence
from solo.commands.readings import Reading
from solo.errors import Refusal


def first(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """Tried before the verb."""
    return None


def last(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading | None:
    """Tried once no verb or phrase has given a deed or a look, and before any pointer."""
    return None
