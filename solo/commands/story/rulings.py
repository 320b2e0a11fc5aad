"""Applying content/parser/rulings.yaml to a line. That file begins with its notation."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from zlib import crc32

from solo.commands.english.language import word_list
from solo.commands.english.nouns import Noun, mentions
from solo.commands.english.words import words_of
from solo.commands.moves import story_line
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Do, NotUnderstood, Reading, Refuse, Show, propose
from solo.commands.story import advice, choosing, talking
from solo.commands.story.choosing import Written
from solo.commands.story.gist import BLANK, Gist
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import passages, told_of
from solo.commands.story.vocabulary import bearing, deeds_in, vocabulary
from solo.model.english import listed

_FREE = ("examine", "talk", "ask")
_MOST_NEAR = 3


def apply(
    gist: Gist, sections: tuple[str, ...], near: Sequence[Written] = (), by_name_only: bool = False
) -> Reading | None:
    """What the first row that can be done comes to. `by_name_only` wants a command on something named."""
    for key, outcome in _rows(sections, gist.kinds if "question" in sections else {gist.kind}):
        gist.explained, gist.is_a_guess = set(), False
        # Names go first, so that the first found is what {id} stands for.
        found = [gist.find(part) for part in sorted(key.split(), key=str.islower) if part != "else"]
        if not all(found):
            continue
        if not isinstance(outcome, str):
            outcome = outcome[crc32(ascii(gist.words).encode()) % len(outcome)]
        if by_name_only and not (outcome[0].islower() and any(map(str.isupper, key.split()))):
            break
        with suppress(NotUnderstood):
            if outcome[0].islower():
                return carry_out(gist, outcome, found[0] if found else [])
            if gist.opens or gist.is_asked or not (key == "else" or "{deed}" in outcome):
                return _say(gist, outcome, found[0] if found else [], near)
    return None


def _rows(sections: tuple[str, ...], kinds: set[str]) -> Iterator[tuple[str, str | tuple[str, ...]]]:
    for entry in (entry for name in sections for entry in vocabulary().rulings[name]):
        for heading, rows in entry.items():
            if kinds.intersection(heading.split(", ")):
                yield from rows.items()


def _filled(gist: Gist, text: str, found: list[Noun]) -> str:
    ctx = gist.ctx

    def one() -> Noun:
        if found[0] in nouns(ctx, "PERSON"):
            return talking.likeliest(ctx, found)
        return ctx.pick((), found, "way" if found[0].id in ctx.story.scene.exits else "one")

    values: dict[str, Callable[[], str]] = {
        "{id}": lambda: one().id,
        "{name}": lambda: one().called,
        "{person}": lambda: talking.likeliest(ctx, gist.find("any-PERSON")).id,
        "{hero}": lambda: gist.find("HERO")[0].id,
        "{every}": lambda: " and ".join(one.nouns[0].id for one in mentions(gist.rest, nouns(ctx, "WARE"))),
        "{count}": lambda: str(gist.count) * (gist.count > 1),
        "{unseen}": lambda: listed([f"`examine {noun.id}`" for noun in found], "or"),
        "{ways}": lambda: advice.ways_on(ctx, gist.words),
        "{told}": lambda: told_of(ctx, gist.rest)[0],
        "{words}": lambda: " ".join(gist.words),
        "{rest}": lambda: " ".join(word for word in gist.rest if word != BLANK),
        "{deed}": lambda: gist.deed or "do so",
    }
    for name, value in values.items():
        text = text.replace(name, value()) if name in text else text
    return " ".join(text.split())


def _say(gist: Gist, text: str, found: list[Noun], near: Sequence[Written]) -> Reading:
    """Nothing changes. Offers that the line is near are pointed out, or any if they are the only way on."""
    later, sight = gist.clauses[1], "".join(one.id for one in gist.find("SIGHT")[:1])
    then = later and f"{gist.sentence.phrase.actor} {later}".strip()
    if (later or gist.sentence.rest) and gist.kind in word_list("preamble-kinds"):
        return Show("", then=then)
    if "{deed}" in text and (absent := gist.find("ABSENT")):
        text, found = "You see no {name} here. {ways}", absent
    if "{ways}" in text:
        # What comes to nothing gives way to the next deed, unless that would be to act on part of the line.
        is_idle = (
            later
            and gist.opens
            and word_list("changing-kinds").isdisjoint(one.kind for one in deeds_in(words_of(later)))
        )
        return Show("", sight, then=then) if is_idle else Refuse(_filled(gist, text, found))
    if "{deed}" in text and gist.sentence.mood == "wondering":
        text = "You could, though nothing would come of it."
    elif later or gist.sentence.rest:
        return Show(
            _filled(gist, "You {deed}." * bool(gist.deed) if text.startswith("You {deed}") else text, found),
            sight,
            then=then,
        )
    near = near or ([] if gist.ctx.story.scene.exits else choosing.written(gist.ctx))
    lines = [f"`{story_line(one.command)}` ({one.head})" for one in near[:_MOST_NEAR]]
    lines += [f"`examine {one.id}`" for one in gist.find("UNEXAMINED")[:1] if "{unseen}" not in text]
    return Show(_filled(gist, text, found) + f" You could {listed(lines, 'or')}." * bool(lines), sight)


def carry_out(gist: Gist, outcome: str, found: list[Noun]) -> Reading:
    ctx, phrase = gist.ctx, gist.sentence.phrase
    line = f"{phrase.actor} {_filled(gist, outcome.rstrip('?!'), found)}{' with luck' * phrase.lucky}"
    meant = grammar_for(ctx).first_sentence(line)
    assert meant.verb, outcome
    reading = by_verb(ctx, meant, meant.verb)
    if not isinstance(reading, Do) or _is_sure(gist, outcome, reading.commands[0].verb):
        return reading
    return propose(line.strip()) if reading.commands[1:] else choosing.proposal(ctx, reading.commands[0])


def _is_sure(gist: Gist, outcome: str, verb: str) -> bool:
    if outcome[-1] == "?" or verb in _FREE or "{rest}" in outcome:
        return outcome[-1] != "?"
    if "{words}" in outcome or verb == "scout":
        return gist.ctx.presentation.terminal  # There the verb has shown its stakes, and had a yes.
    others = mentions(gist.left_over, nouns(gist.ctx, "THING", "PERSON", "ITEM"))
    ctx = gist.ctx
    told = " ".join((ctx.story.scene.called, *(one.text for one in passages(ctx))))
    plain = word_list("passages") | word_list("inward")
    is_strange = any(word not in plain and not bearing((word,), told) for word in gist.left_over)
    is_a_guess = verb == "travel" or (verb == "go" and gist.is_a_guess)
    is_in_doubt = others or (is_a_guess and is_strange) if outcome[-1] == "!" else gist.left_over
    return gist.opens and not is_in_doubt
