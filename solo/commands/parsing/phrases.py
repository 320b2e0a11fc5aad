"""Reading a sentence by the rows of content/parser: the first that fits, and that the game can act on."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from msgspec.structs import replace

from solo.commands.anywhere import questions
from solo.commands.context import LineContext
from solo.commands.english.language import Row, language
from solo.commands.english.patterns import Fit, Match, Matcher, patterns
from solo.commands.english.sentences import Sentence
from solo.commands.fight import advice, written
from solo.commands.parsing import likeness, pointing, slots
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Ask, Lacking, NotUnderstood, Reading, Refuse, Show, joined, propose
from solo.commands.story import fallback
from solo.commands.story.naming import is_open_table
from solo.errors import Refusal

_SLOT = re.compile(r"( at| on| to| with)? ?\{(?!line)([a-z2/]+)\}")
_MOST_OTHERS = 2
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
        self.rest = sentence.rest  # What is left of the line.

    def fits(self, example: str) -> bool:
        return self.matcher.best(patterns(language().examples[example])) is not None

    def is_one_trick(self) -> bool:
        return any(one.fit.sure for one in self._written("tricks"))

    def before_the_verb(self) -> Reading | None:
        return self._first_of(self._matches(first=True))

    def after_the_verb(self, refusal: Refusal) -> Reading:
        ctx, sentence = self.ctx, self.sentence
        is_final = not isinstance(refusal, NotUnderstood)
        if isinstance(refusal, Lacking):
            self.note = f"{refusal} "
        if ctx.mode == "fight":
            reading = None if is_final else self._in_a_fight()
        else:
            matches = [one for one in self._matches() if not is_final or (one.fit.sure and one.fit.size > 2)]
            reading = self._first_of(iter(one for one in matches if one.fit.sure))
            reading = reading or fallback.ruling(ctx, sentence, refusal) or self._first_of(iter(matches))
            reading = reading or fallback.last(ctx, sentence, refusal)
        return reading or pointing.no_reading(ctx, sentence, self.refusal or refusal)

    def _in_a_fight(self) -> Reading | None:
        """An author's row stands, as do advice and a real order that is sure. Any other is one opinion."""
        matches, unsure = self._matches(), []
        for match in matches:
            row, is_sure = match.row, match.fit.sure and not (match.is_last and self.sentence.rest)
            if row.to and row.do and not self._lines([match]):
                continue  # The rules in play lack it.
            stands = is_sure and not _is_a_ruling(row) if row.do else is_sure or not match.is_last
            if stands or not (row.to or row.use):
                if reading := self._first_of(iter([match])):
                    return reading
                continue
            unsure.append(match)
            if not match.is_last:
                break
        fitted = [one for one in unsure if not one.is_last]
        is_open = self.ctx.question or self.ctx.story.adventure.open  # To an answer, or to the story.
        is_weighed = not is_open or self.sentence.mood == "question" or (fitted and not self.ctx.question)
        return (self._by_likeness(fitted) if is_weighed else None) or self._first_of(chain(unsure, matches))

    def _by_likeness(self, fitted: list[Match]) -> Reading | None:
        """Clauses that "and" joins are weighed together, and the last often says what they are for."""
        ctx, whole, sentence = self.ctx, self, self.sentence
        if joined_up := grammar_for(ctx).with_next_clauses(sentence):
            whole, last = (
                Phrasing(ctx, joined_up),
                Phrasing(ctx, grammar_for(ctx).first_sentence(sentence.rest)),
            )
            ending = [one for one in islice(last._matches(), 1) if not one.is_last]
            kept = (one for one in fitted if _is_a_ruling(one.row) or not ending)
            fitted = [*(Match(row, fit._replace(sure=False)) for row, fit, _ in kept), *ending]
        if sentence.mood == "question" and questions.answer(ctx, sentence):
            fitted = [*fitted, Match(Row(use="prose"), Fit(False, 0, {}))]
        ranked = likeness.ranked(whole.matcher, whole.sentence, fitted)
        is_settled = any(one.fit.sure and one.row == ranked[0].row for one in fitted) and whole is self
        for at, (row, fit, _) in enumerate(ranked):
            own = whole._lines(ranked[at : at + 1])
            others = [line for line in whole._lines(ranked[at + 1 :]) if line not in own]
            self.others, self.rest = [] if is_settled else others, whole.rest
            whole.note = self.note = self.note or f"{row.say} " * bool(row.do and row.say)
            try:
                if reading := whole._first_of(iter([Match(row, fit)])):
                    is_answered = isinstance(reading, Show) and any(row == one.row for one in fitted)
                    self.note, self.others = whole.note, [] if is_answered else self.others
                    return reading
            except Refusal as refusal:
                if any(row == one.row for one in fitted):
                    raise
                taken = "".join(f"(Taking that as `{line}`.) " for line in own)
                return Refuse(f"{taken}{refusal}")
            self.refusal = self.refusal or whole.refusal
        self.others, self.rest = [], sentence.rest
        return None

    def _lines(self, matches: list[Match]) -> list[str]:
        """What to type for each, with a foe's name only if one is meant."""
        lines = []
        for row, fit, _ in matches:
            foe = "".join(re.findall(r"^(?!(?:him|her|it|them)$)[\w-]+$", fit.slots.get("foe", "")))
            named = fit.slots | {"foe": foe, "nearest": foe}
            own = (_filled(one.rstrip("?!"), named, "") for one in row.do.split(" | ") if one)
            lines += [line for line in own if pointing.is_a_command(self.ctx, line)][:1]
        return list(dict.fromkeys(lines))[:_MOST_OTHERS]

    def _matches(self, first: bool = False) -> Iterator[Match]:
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

    def _first_of(self, matches: Iterator[Match]) -> Reading | None:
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
        reading = by_verb(ctx, meant, verb)
        if isinstance(reading, Ask | Refuse):
            return reading
        is_free = verb.is_("anytime") and verb.name != "help"
        if isinstance(reading, Show) or is_free or is_sure or ctx.is_agreed:
            return replace(reading, then=joined(reading.then, meant.rest))
        if ctx.mode == "fight" and reading.commands and not meant.rest:
            return advice.offer(ctx, reading.commands[0], bool(actor))
        return propose(line)


def _is_a_ruling(row: Row) -> bool:
    return row.do.removeprefix("{archer} ").startswith("improvise")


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
