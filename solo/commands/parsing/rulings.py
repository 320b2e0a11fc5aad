"""What comes of a line's label, by content/parser/rulings. Its anywhere.yaml begins with the notation."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from zlib import crc32

from msgspec.structs import replace

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.english.language import Outcome, language, word_list
from solo.commands.english.scorer import Ranking
from solo.commands.fight import written
from solo.commands.parsing.gist import Found, Gist
from solo.commands.parsing.outcomes import Ruling
from solo.commands.parsing.scoring import UNKNOWN
from solo.commands.readings import Ask, Do, Lacking, NotUnderstood, Reading, Refuse, Unclear
from solo.commands.story import likeness
from solo.commands.story.naming import is_open_table
from solo.errors import Refusal
from solo.model.english import listed
from solo.narration.text import message

_OVER_A_VERB, _LIKELY = 0.85, 0.5
_WORTH_TRYING, _WORTH_NAMING = 0.3, 0.1  # Of the likeliest label's chance.
_MOST_LABELS, _MOST_OTHERS = 5, 2


def outranks_its_verb(gist: Gist) -> bool:
    """Whether the line means something that its verb would misread: "hit on him", or "lie down"."""
    verb, phrase = gist.sentence.verb, gist.sentence.phrase
    if not verb or verb.is_("text") or not phrase.words or gist.ctx.question or is_open_table(gist.ctx):
        return False
    if verb.is_("speech") or verb.is_("loose"):
        is_by_name = phrase.said == verb.name or verb.is_("anytime")
        if gist.ctx.mode != "scene" or (is_by_name and (gist.is_plain or "about" in phrase.words)):
            return False
        is_other = not _comes_to_its_verb(gist)
        if verb.name == "go":  # "Swim the river" is not the way called The River Road.
            is_other = gist.label not in word_list("going-labels") and (is_other or likeness.is_offered(gist))
        return is_other and gist.ranked[0][1] >= (_OVER_A_VERB if is_by_name else _LIKELY)
    if gist.sentence.mood == "wondering" and gist.chance("outlook-labels") >= _OVER_A_VERB:
        return True  # "What if we kill the leader?" does not ask for the odds of an attack.
    is_exact = phrase.said == verb.name and "your" not in phrase.words
    return not is_exact and gist.chance("talk-labels") >= _OVER_A_VERB and not _comes_to_its_verb(gist)


def _comes_to_its_verb(gist: Gist) -> bool:
    rows = islice(_rows_that_hold(gist, *gist.ranked[0]), 1)
    return any(ruling.verb == gist.sentence.verb for row in rows for ruling in row)


def read(gist: Gist, refusal: Refusal) -> Reading | None:
    """None leaves the line to `refusal`, which is why its verb could not read it."""
    ctx, sentence, (label, chance) = gist.ctx, gist.sentence, gist.ranked[0]
    is_harmless = label in word_list("idle-labels") | word_list("game-labels")
    if not gist.words or (sentence.mood == "forbidding" and not is_harmless):
        return None
    if ctx.mode == "scene" and not ctx.question and (reading := likeness.authors_own(gist, refusal)):
        return reading
    is_by_name = sentence.verb and sentence.verb.name == sentence.phrase.said
    if not isinstance(refusal, NotUnderstood):
        if (
            is_by_name
            or not (sentence.verb and sentence.words[2:])
            or chance < _OVER_A_VERB
            or _comes_to_its_verb(gist)
        ):
            return None
    elif not (sentence.verb or str(refusal)) and gist.is_a_name and not gist.spans("SPELL"):
        return examining.look(ctx, sentence.phrase)
    # A word or two is little to go on, so a verb's own complaint counts for more.
    has_cause = not sentence.words[2:] and (str(refusal) or ctx.other_lexicon.exact(gist.words))
    is_doubtful = label in word_list("vague-labels") or chance < _WORTH_TRYING
    if (has_cause and is_doubtful) or ((ctx.question or is_open_table(ctx)) and chance < _LIKELY):
        return None
    with suppress(NotUnderstood):
        return _first_of(gist, refusal)
    return None


def _first_of(gist: Gist, refusal: Refusal) -> Reading | None:
    """The game's own content gives way if it is refused. So does a row, if its commands have no use here."""
    refused: list[Refuse] = []
    for line, explained in written.like(gist) if gist.ctx.mode == "fight" and not gist.ctx.question else ():
        reading = _by_row([Ruling(gist, gist.label, 1, line, {"": Found([], explained)})], refusal)
        if isinstance(reading, Refuse):
            refused.append(reading)
        elif reading:
            return reading
    last = [(UNKNOWN, 0.0)] * (gist.sentence.mood == "order")
    for label, chance in dict([*_near(gist, _WORTH_TRYING), *last]).items():
        for row in _rows_that_hold(gist, label, chance):
            # Labels that come to the same thing leave no doubt between them.
            alike = sum(one.chance for one in _rivals(gist, label) if one.outcome == row[0].outcome)
            row = [dataclasses.replace(one, chance=chance + alike) for one in row]
            if reading := _by_row(row, refusal):
                return refused[0] if refused and isinstance(reading, Refuse) else reading
    return next(iter(refused), None)


def _by_row(row: list[Ruling], refusal: Refusal) -> Reading | None:
    """The first of its commands that is legal. If it is a later one, the player is told why."""
    note = f"{refusal} " * isinstance(refusal, Lacking)
    refused: list[Refuse] = []
    for ruling in row:
        if ruling.verb == ruling.gist.sentence.verb and ruling.verb and not (ruling.left_over or refused):
            note = ""  # What the verb took for a weapon was part of a name.
        if isinstance(refusal, NotUnderstood) and refusal.cause and ruling.is_no_better:
            raise refusal
        try:
            reading = ruling.reading(is_instead=bool(note))
        except Unclear as unclear:
            others = "" if unclear.choices else _others(ruling, " If not, there is {}.")
            raise Unclear(f"{note}{unclear}{others}", unclear.about, unclear.choices) from None
        except NotUnderstood:
            continue
        except Refusal as problem:
            taken = f"(Taking that as `{ruling.line}`.) " * bool(ruling.chance < _LIKELY and ruling.line)
            refused.append(Refuse(f"{taken}{problem}{_others(ruling, ' Or there is {}.')}"))
            if ruling.outcome.partition(" ")[0] in word_list("explained-refusals"):
                note = f"{str(problem).partition('. ')[0].rstrip('.')}. "
            continue
        if reading:
            return _with_others(reading, note or ruling.doubt, ruling)
    return next(iter(refused), None)


def _near(gist: Gist, share: float) -> Ranking:
    """The labels that have at least this share of the best one's chance."""
    best = max(chance for _, chance in gist.ranked)
    return [one for one in gist.ranked[:_MOST_LABELS] if one[1] >= best * share or one[0] == UNKNOWN]


def _rows_that_hold(gist: Gist, label: str, chance: float) -> Iterator[list[Ruling]]:
    for key, outcome in _rows(_sections(gist.ctx), label):
        # Names go first, so that the first found is what {id} stands for.
        parts = [part for part in sorted(key.split(), key=str.islower) if part not in ("else", "ALONE")]
        if all(gist.find(part).nouns for part in parts):
            if not isinstance(outcome, str):
                outcome = outcome[crc32(ascii(gist.words).encode()) % len(outcome)]
            found = {part: gist.find(part) for part in parts}
            row = [Ruling(gist, label, chance, line, found) for line in outcome.split(" | ")]
            if "ALONE" not in key or row[0].explained.issuperset(gist.objects):
                yield row


def _sections(ctx: LineContext) -> tuple[str, ...]:
    held = ("prisoners",) * bool(ctx.world.story.prisoners)
    if ctx.mode != "scene":
        return ("fight", "anywhere") if ctx.mode == "fight" else (*held, "anywhere")
    if is_open_table(ctx) and not ctx.story.confronted:
        return ("open", "anywhere")
    if ctx.story.confronted:
        return (*held, "scene", "standoff", "anywhere")
    is_a_fork = ctx.menu and not (ctx.story.scene.exits or ctx.story.scene.people)
    return (*held, "scene", *["fork"] * bool(is_a_fork), "peace", "anywhere")


@cache
def _rows(sections: tuple[str, ...], label: str) -> list[tuple[str, Outcome]]:
    entries = (item for name in sections for entry in language().rulings[name] for item in entry.items())
    found = (rows for heading, rows in entries if label in heading.split(", "))
    return [row for rows in found for row in ({"else": rows} if isinstance(rows, str) else rows).items()]


def _rivals(gist: Gist, label: str) -> list[Ruling]:
    """The first ruling on each other label that comes near."""
    near = (one for one in _near(gist, _WORTH_NAMING) if one[0] != label)
    return [row[0] for one in near for row in islice(_rows_that_hold(gist, *one), 1)]


def _others(taken: Ruling, form: str) -> str:
    """A sentence with the commands of the labels that come near, if any do."""
    rivals = (
        one for one in _rivals(taken.gist, taken.label) if one.label not in word_list("catch-all-labels")
    )
    lines = [
        f"`{line}`" for line in dict.fromkeys(one.line for one in rivals) if line not in ("", taken.line)
    ]
    return form.format(listed(lines[:_MOST_OTHERS], "or")) if lines else ""


def _with_others(reading: Reading, note: str, taken: Ruling) -> Reading:
    if isinstance(reading, Ask):
        return reading._replace(prompt=note + reading.prompt + _others(taken, " If not, there is {}."))
    if isinstance(reading, Refuse):
        return reading._replace(text=reading.text + _others(taken, " Or there is {}."))
    is_sure = isinstance(reading, Do) or taken.chance >= _LIKELY or not reading.text
    if is_sure or not (others := _others(taken, "See also {}.")):
        return reading
    text = message(reading.text) if isinstance(reading.text, str) else reading.text
    return replace(reading, text=text + message(others, "dim"))
