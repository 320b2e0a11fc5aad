"""Choosing a reading for a line that its verb, if it has one, could not read."""

from itertools import chain, islice

from msgspec.structs import replace

from solo.commands.anywhere import questions
from solo.commands.english.language import Row, described_as, is_of, stems, weighty, word_list
from solo.commands.english.patterns import Fit, Match
from solo.commands.english.words import quoted, words_of
from solo.commands.parsing import likeness, pointing
from solo.commands.parsing.phrases import Phrasing
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Lacking, NotUnderstood, Reading, Refuse, Show
from solo.commands.story import fallback
from solo.errors import Refusal
from solo.model.english import listed
from solo.narration.layout import plain
from solo.narration.text import message

_MOST_OTHERS = 2


def after_the_verb(phrasing: Phrasing, refusal: Refusal) -> Reading:
    ctx, sentence = phrasing.ctx, phrasing.sentence
    if isinstance(refusal, Lacking):
        phrasing.note = f"{refusal} "
    if ctx.mode != "fight":
        reading = _in_a_scene(phrasing, refusal)
    else:
        reading = _in_a_fight(phrasing) if isinstance(refusal, NotUnderstood) else None
    return reading or pointing.no_reading(ctx, sentence, phrasing.refusal or refusal)


def _in_a_scene(phrasing: Phrasing, refusal: Refusal) -> Reading | None:
    ctx, sentence, is_final = phrasing.ctx, phrasing.sentence, not isinstance(refusal, NotUnderstood)
    matches = [one for one in phrasing.matches() if not is_final or (one.fit.sure and one.fit.size > 2)]
    return (
        phrasing.first_of(one for one in matches if one.fit.sure)
        or fallback.ruling(ctx, sentence, refusal)
        or phrasing.first_of(matches)
        or fallback.last(ctx, sentence, refusal)
    )


def _in_a_fight(phrasing: Phrasing) -> Reading | None:
    ctx, matches, unsure = phrasing.ctx, phrasing.matches(), []
    for match in matches:
        if match.row.to and match.row.do and not phrasing.typed(match):
            continue  # The rules in play lack it.
        if not _stands(match, has_more=bool(phrasing.sentence.rest)):
            unsure.append(match)
            if not match.is_last:
                break
        elif reading := phrasing.first_of([match]):
            return reading
    fitted = [one for one in unsure if not one.is_last]
    # Under a question a stray line may be an answer, and at the open table it may be the story.
    is_free = not ctx.question and (fitted or not ctx.story.adventure.open)
    reading = _by_likeness(phrasing, fitted) if is_free or phrasing.sentence.mood == "question" else None
    return reading or phrasing.first_of(chain(unsure, matches))


def _stands(match: Match, has_more: bool) -> bool:
    """An author's phrase does, as do a pointer and a real order that is sure. Any other is one opinion."""
    row, is_sure = match.row, match.fit.sure and not (match.is_last and has_more)
    if not row.do:
        return is_sure or not match.is_last
    return not row.to or (is_sure and not _is_a_ruling(row))


def _is_a_ruling(row: Row) -> bool:
    return row.do.removeprefix("{archer} ").startswith("improvise")


def _by_likeness(phrasing: Phrasing, fitted: list[Match]) -> Reading | None:
    whole, fitted = _with_next_clauses(phrasing, fitted)
    if whole.sentence.mood == "question" and questions.answer(whole.ctx, whole.sentence):
        fitted = [*fitted, Match(Row(use="prose"), Fit(False, 0, {}))]
    ranked = likeness.ranked(whole.matcher, whole.sentence, fitted)
    for at, match in enumerate(ranked):
        row, line = match.row, whole.typed(match)
        fits = [one.fit for one in fitted if one.row == row]
        others = dict.fromkeys(
            other for other in map(whole.typed, ranked[at + 1 :]) if other not in ("", line)
        )
        # They are set first, since a deed that must be agreed to is raised, and not returned.
        phrasing.others = (
            [] if whole is phrasing and any(fit.sure for fit in fits) else [*others][:_MOST_OTHERS]
        )
        phrasing.rest = whole.rest
        phrasing.note = whole.note = phrasing.note or f"{row.say} " * bool(row.do and row.say)
        try:
            reading = whole.first_of([match])
        except Refusal as refusal:
            return Refuse(f"(Taking that as `{line}`.) {refusal}" if line and not fits else str(refusal))
        if reading:
            phrasing.note = whole.note
            phrasing.others = [] if isinstance(reading, Show) and (fits or row.show) else phrasing.others
            return reading if any(fit.sure for fit in fits) else _owning_up(whole, line, reading)
    phrasing.others, phrasing.rest = [], phrasing.sentence.rest
    return None


def _owning_up(phrasing: Phrasing, line: str, reading: Reading) -> Reading:
    """A card or a page that says nothing of most of a question's words is not passed off as its answer."""
    if not (isinstance(reading, Show) and line.startswith(("roll-call", "look ", "rules"))):
        return reading
    text = message(reading.text) if isinstance(reading.text, str) else reading.text
    shown = {stem for word in words_of(plain(text, None)) for stem in stems(word)}
    asked = [word for word in weighty(phrasing.matcher.with_names(("FOE", "HERO"))[0]) if word.islower()]
    idle = word_list("question-words") | word_list("asking") | word_list("colour")
    asked = [word for word in asked if not (word in idle or described_as(word) or is_of((word,), "strike"))]
    missing = [quoted([word]) for word in asked if shown.isdisjoint(stems(word))]
    if 2 * len(missing) <= len(asked) or (line.startswith("rules") and not missing[1:]):
        return reading
    unknown = f"This says nothing of {listed(missing[:3], 'or')}. `oracle` answers any yes or no."
    return replace(reading, text=text + message(unknown, "dim"))


def _with_next_clauses(phrasing: Phrasing, fitted: list[Match]) -> tuple[Phrasing, list[Match]]:
    """Clauses that "and" joins are weighed together, and the last often says what they are for."""
    ctx, grammar = phrasing.ctx, grammar_for(phrasing.ctx)
    if (whole := grammar.with_next_clauses(phrasing.sentence)) is None:
        return phrasing, fitted
    last = Phrasing(ctx, grammar.first_sentence(phrasing.sentence.rest))
    ending = [one for one in islice(last.matches(), 1) if not one.is_last]
    kept = (one for one in fitted if _is_a_ruling(one.row) or not ending)
    return Phrasing(ctx, whole), [*(Match(row, fit._replace(sure=False)) for row, fit, _ in kept), *ending]
