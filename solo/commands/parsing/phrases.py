"""Reading a sentence by the rows of content/parser: the first that fits, and that the game can act on."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from solo.commands.anywhere import questions
from solo.commands.context import LineContext
from solo.commands.english.language import Row, language
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.patterns import Fit, Match, Matcher, patterns
from solo.commands.english.sentences import Sentence
from solo.commands.fight import advice, written
from solo.commands.parsing import pointing, slots
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Ask, NotUnderstood, Reading, Refuse, Show, joined, propose
from solo.commands.story.naming import is_open_table
from solo.errors import Refusal

_SLOT = re.compile(r"( at| on| to| with)? ?\{(?!line)([a-z2/]+)\}")
_SEVERAL = re.compile(r"(?:a )?([\w-]+)\+[\w+-]*|\b(?:a )?(?:them|him|her|it)$")  # The first is the nearest.
_WRITTEN = {"written": written.powers_and_stunts, "tricks": written.tricks}
_MOODS = {  # The other headings that hold for each.
    "order": "any otherwise command",
    "question": "any otherwise",
    "wondering": "any otherwise question order",
    "forbidding": "any otherwise",
    "speech": "",
}


class Phrasing:
    """One sentence, against the rows that hold now."""

    def __init__(self, ctx: LineContext, sentence: Sentence) -> None:
        self.ctx, self.sentence = ctx, sentence
        words = (*sentence.lead, *sentence.words)
        finder = slots.finder(ctx, sentence.phrase.actor, words)
        self.matcher = Matcher(words, len(sentence.lead), finder, ctx.mode == "fight")
        self.refusal: Refusal | None = None  # Of a trick, which gives way to any other reading.
        self.note = ""  # Why what is offered is not what was asked for.
        self.others: list[str] = []  # Commands that the line is nearly as like.
        self.is_by_a_row = False
        self.rest = sentence.rest  # What is left of the line.

    def fits(self, example: str) -> bool:
        return self.matcher.best(patterns(language().examples[example])) is not None

    def is_one_trick(self) -> bool:
        return any(one.fit.sure for one in self._written("tricks"))

    def typed(self, match: Match) -> str:
        """The first of a row's commands that the rules in play have. It names a foe only if one is meant."""
        foe = match.fit.slots.get("foe", "")
        foe = "" if foe in PRONOUNS or foe.endswith("+") else foe
        named = match.fit.slots | {"foe": foe, "nearest": foe}
        lines = (_filled(one.rstrip("?!"), named, "") for one in match.row.do.split(" | ") if one)
        return next((line for line in lines if pointing.is_a_command(self.ctx, line)), "")

    def matches(self, first: bool = False) -> Iterator[Match]:
        ctx, sentence = self.ctx, self.sentence
        now = _situation(ctx, sentence) | {"first", "last"}
        for heading, rows in language().rows.items():
            for row in rows if now.issuperset(heading.split()) and heading.endswith("first") == first else ():
                if row.use in _WRITTEN:
                    yield from self._written(row.use)
                elif fit := self.matcher.best(patterns(row.to)) if row.to else Fit(False, 0, {}):
                    yield Match(row, fit, heading == "question" or heading.endswith("last"))

    def _written(self, source: str) -> list[Match]:
        """The one that explains most comes first."""
        sentence = self.sentence
        found = _WRITTEN[source](self.ctx, sentence.phrase.actor, sentence.words)
        matches = [Match(Row(do=line), fit) for line, own in found if (fit := self.matcher.best(own))]
        matches = [one for one in matches if one.fit.sure or sentence.mood != "speech"]
        return sorted(matches, key=lambda one: (one.row.do[-1] != "?", *one.fit[:2]), reverse=True)

    def first_of(self, matches: Iterable[Match]) -> Reading | None:
        ctx, sentence = self.ctx, self.sentence
        for row, fit, _ in matches:
            if row.show:
                return Show(pointing.pointer(ctx, sentence, row.show), aside=True)
            if row.say and not row.do:
                text = str(self.refusal or pointing.pointer(ctx, sentence, row.say))
                return pointing.the_rest_alone(ctx, sentence) or Refuse(text)
            try:
                if reading := questions.answer(ctx, sentence) if row.use else self._one_of(row.do, fit):
                    return reading
            except Refusal as refusal:
                if row.to or row.like:
                    raise
                self.refusal = self.refusal or refusal
        return None

    def _one_of(self, lines: str, fit: Fit) -> Reading | None:
        """The first of a row's commands that is legal. If it is a later one, the player is told why."""
        refused: list[Refusal] = []
        for line in lines.split(" | "):
            if refused and "{foe}" not in line and fit.slots.get("foe"):
                break
            if refused and not lines.startswith("improvise"):
                self.note = f"{str(refused[0]).partition('. ')[0].rstrip('.')}. "
            try:
                return self._meant(line, fit)
            except NotUnderstood:
                continue
            except Refusal as refusal:
                refused.append(refusal)
        if refused:
            raise refused[0]
        return None

    def _meant(self, template: str, fit: Fit) -> Reading:
        """A look is given at once. A deed is asked about, unless the row explains every word."""
        ctx, sentence = self.ctx, self.sentence
        actor, is_sure = sentence.phrase.actor, template[-1] == "!" or (fit.sure and template[-1] != "?")
        named = fit.slots if is_sure or template.startswith("roll-call") else _any_one(fit.slots)
        line = _filled(template.rstrip("?!"), named).replace("{line}", sentence.order)
        prefix = "" if "{archer}" in template else actor
        line = joined(*(f"{prefix} {one}".strip() for one in line.split("; ")))
        meant = grammar_for(ctx).first_sentence(line + " with luck" * sentence.phrase.lucky)
        if (verb := meant.verb) is None:
            raise NotUnderstood()  # The rules in play lack it.
        if verb.name == "improvise":
            meant = meant._replace(phrase=meant.phrase._replace(raw=sentence.order))
        reading, self.is_by_a_row = by_verb(ctx, meant, verb), True
        if isinstance(reading, Ask | Refuse):
            return reading
        is_free = verb.is_("anytime") and verb.name != "help"
        if isinstance(reading, Show) or is_free or is_sure or ctx.is_agreed:
            return replace(reading, then=joined(reading.then, meant.rest))
        if ctx.mode == "fight" and reading.commands and not meant.rest:
            return advice.offer(ctx, reading.commands[0], bool(actor))
        return propose(_SEVERAL.sub(lambda found: found[1] or "", line).strip())


def _any_one(named: dict[str, str]) -> dict[str, str]:
    """For a deed that will be asked about, there is no need to ask at whom first."""
    foe = named.get("foe", "them")
    return named | ({"them": foe} if foe == "them" else {"foe": f"a {foe.removeprefix('a ')}"})


def _filled(template: str, named: dict[str, str], anyone: str = "them") -> str:
    """A slot that is empty takes with it the "at" or "with" before it."""

    def value(found: re.Match[str]) -> str:
        slots = (*found[2].split("/"), anyone * ("foe" in found[2]))
        name = next((named[slot] for slot in slots if named.get(slot)), "")
        return f"{found[1] or ''} {name}" if name else ""

    return _SLOT.sub(value, template).strip()


def _situation(ctx: LineContext, sentence: Sentence) -> set[str]:
    """The words that may head a section of rows, and hold now."""
    now = {ctx.mode, "asked" if ctx.question else "free", sentence.mood, *_MOODS[sentence.mood].split()}
    now |= set() if ctx.story.adventure.open else {"authored"}
    if ctx.mode == "scene":
        now.add("standoff" if ctx.story.confronted else "open" if is_open_table(ctx) else "peace")
    return now | ({"prisoners"} if ctx.world.story.prisoners and ctx.mode != "fight" else set())
